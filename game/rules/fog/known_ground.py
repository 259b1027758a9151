"""The map as a side knows it. Whatever it has not explored is taken to be open floor."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, floor

from msgspec.structs import replace

from game.geometry.square_sets import SquareSets, square_sets, unpacked
from game.model.knowledge import Survey
from game.model.map_objects import Layout
from game.model.terrain import Ground, Segment, Terrain
from game.rules.fog.ground_senses import levels_of
from game.rules.fog.memory import beside_walls
from game.rules.grid.board import board_cache, board_of
from game.rules.grid.light import ambient_light


@board_cache(16)
def known_ground(ground: Ground, explored: int) -> Ground:
    sets = square_sets(ground.width, ground.height)
    if not sets.all & ~explored:
        return ground
    marks = sets.rows(explored)
    heights = _heights(ground, sets, explored) if ground.heights else ()
    return replace(
        ground,
        rows=_masked(ground.rows, marks),
        shade=_masked(ground.shade, marks),
        walls=tuple(wall for wall, beside in _pieces(ground) if beside & explored),
        lamps=tuple(lamp for lamp in ground.lamps if sets.has(explored, lamp.at)),
        heights=heights,
        ceiling=ground.ceiling if replace(ground, heights=heights).top == ground.top else ground.top,
    )


def known_light(ground: Ground, survey: Survey) -> tuple[str, ...]:
    """Rows of the light as it was last seen, and of the ambient light where it never was."""
    sets, ambient = square_sets(ground.width, ground.height), ambient_light(ground)
    unexplored = sets.all & ~unpacked(survey.explored)
    dim = unpacked(survey.dim) | unexplored * (ambient is Terrain.DIM)
    return _light_rows(sets, dim, unpacked(survey.dark) | unexplored * (ambient is Terrain.DARKNESS))


@lru_cache(maxsize=4)
def _light_rows(sets: SquareSets, dim: int, dark: int) -> tuple[str, ...]:
    levels = {("0", "0"): Terrain.FLOOR, ("1", "0"): Terrain.DIM}
    rows = zip(sets.rows(dim), sets.rows(dark), strict=True)
    return tuple("".join([levels.get(pair, Terrain.DARKNESS) for pair in zip(*row, strict=True)]) for row in rows)


def _masked(rows: tuple[str, ...], marks: list[str]) -> tuple[str, ...]:
    bare = Terrain.FLOOR.value
    return tuple(
        "".join([each if mark == "1" else bare for each, mark in zip(row, known, strict=False)])
        for row, known in zip(rows, marks, strict=False)
    )


@board_cache(4)
def _pieces(ground: Ground) -> list[tuple[Segment, int]]:
    """The thin walls, each with the squares beside it. Those that run with the grid are learnt a square at a time."""
    sets, pieces = square_sets(ground.width, ground.height), list[Segment]()
    for start, end in (sorted(wall) for wall in ground.walls):
        points = [start, end]
        if start[0] == end[0]:
            points[1:1] = [(start[0], y) for y in range(floor(start[1]) + 1, ceil(end[1]))]
        elif start[1] == end[1]:
            points[1:1] = [(x, start[1]) for x in range(floor(start[0]) + 1, ceil(end[0]))]
        pieces += pairwise(points)
    return [(piece, beside_walls(sets, (piece,))) for piece in pieces]


def _heights(ground: Ground, sets: SquareSets, explored: int) -> tuple[tuple[int, ...], ...]:
    """An unexplored region is as low as the lowest open ground beside it, so it stops no line that is really clear."""
    levels, walls = _levels(ground)
    unknown, rows = sets.all & ~explored, [list(row) for row in ground.heights]
    known = [(z, level & explored) for z, level in levels.items() if level & explored]
    regions = []
    for z, level in known:
        region, edge = 0, level & ~walls
        while edge := sets.beside(edge) & unknown:
            region, unknown = region | edge, unknown & ~edge
        regions.append((z, region))
    for z, region in (*regions, (known[0][0] if known else 0, unknown)):
        for y, digits in enumerate(sets.rows(region) if region else ()):
            if "1" in digits:
                rows[y] = [z if digit == "1" else each for each, digit in zip(rows[y], digits, strict=True)]
    return tuple(map(tuple, rows))


@board_cache(4)
def _levels(ground: Ground) -> tuple[dict[int, int], int]:
    walls = square_sets(ground.width, ground.height).of_rows(ground.rows, Terrain.WALL, False)
    return levels_of(board_of(Layout(ground))), walls
