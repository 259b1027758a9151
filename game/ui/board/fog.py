"""Fog of war over the map: black where it is unexplored, dim where it is remembered, and the markers of lost foes.

The soft edge lies wholly on the better-known square, so nothing of an unexplored one shows through.
"""

from functools import lru_cache
from itertools import groupby, product
from math import hypot

import pygame
from pygame import Rect, Surface

from game.geometry.square_sets import square_sets, unpacked
from game.model.creature import Identity, Stats
from game.model.knowledge import Survey
from game.model.srd_terms import FEET
from game.model.terrain import Segment
from game.rules.fog.memory import beside_walls
from game.rules.grid.board import board_of
from game.ui.board.camera import Camera
from game.ui.kit import labels, palette, tokens, vector
from game.ui.playback.shown_world import ShownWorld

BLACK = (9, 7, 13)
_DIM = (13, 13, 26)
_WALL = (132, 126, 142)
_DIM_ALPHA = 150
_FEATHER = 0.6
"""How far into a square the edge fades, in squares."""
_TEXELS = 16
_UNEXPLORED, _REMEMBERED, _IN_SIGHT = "012"
_LEVELS = {("0", "0"): _UNEXPLORED, ("1", "0"): _REMEMBERED}
_CLEAR = _IN_SIGHT * 9


def draw_fog(surface: Surface, origin: tuple[int, int], side: int, survey: Survey) -> None:
    if not all(survey.size):
        return
    (left, top), clip = origin, surface.get_clip()
    across = range(max(0, (clip.left - left) // side), min(survey.size[0], (clip.right - left) // side + 1))
    rows, tiles = _rows(survey), []
    for y in range(max(0, (clip.top - top) // side), min(survey.size[1], (clip.bottom - top) // side + 1)):
        above, row, below = rows[y : y + 3]
        for level, run in groupby(across, row[1:].__getitem__):
            xs = list(run)
            if level == _UNEXPLORED:
                surface.fill(BLACK, Rect(left + xs[0] * side, top + y * side, len(xs) * side, side).clip(clip))
                continue
            for x in xs:
                if (around := above[x : x + 3] + row[x : x + 3] + below[x : x + 3]) != _CLEAR:
                    tiles.append((_tile(around, side), (left + x * side, top + y * side)))
    surface.fblits(tiles)


def trace_walls(surface: Surface, camera: Camera, shown: ShownWorld, survey: Survey) -> None:
    """A thin wall with unexplored ground behind it lies just where the fog's edge is blackest."""
    clip, width = surface.get_clip(), max(2, camera.side // 16)
    for start, end in _walls_at_the_edge(shown.layout.ground.walls, survey):
        if clip.clipline(a := camera.pixel(start), b := camera.pixel(end)):
            pygame.draw.line(surface, _WALL, a, b, width)


@lru_cache(maxsize=2)
def _walls_at_the_edge(walls: tuple[Segment, ...], survey: Survey) -> list[Segment]:
    sets = square_sets(*survey.size)
    unexplored = sets.all & ~unpacked(survey.explored)
    return [wall for wall in walls if beside_walls(sets, (wall,)) & unexplored]


def draw_markers(surface: Surface, camera: Camera, shown: ShownWorld) -> None:
    """A grey token with a question mark, and how high it was if that was off the ground."""
    board, side = board_of(shown.layout), camera.side
    for who, space in shown.markers.items():
        middle, size = camera.middle(space), round(side * (space.span - 0.3))
        identity, stats = shown.get(who, Identity), shown.get(who, Stats)
        names = identity.portrait, identity.kind, stats.type
        faded = pygame.transform.grayscale(tokens.token(names, size, identity.side == shown.home))
        faded.set_alpha(190)
        vector.put(surface, faded, (middle.x, middle.y))
        font = max(13, round(side * 0.26))
        vector.put(surface, labels.chip("?", font), vector.around((middle.x, middle.y), size / 2, -45))
        if space.z != board.ground_under(space):
            height = labels.dark_pill(f"{space.z * FEET} ft", font, palette.SECONDARY)
            vector.put(surface, height, (middle.x, middle.y + size / 2))


@lru_cache(maxsize=2)
def _rows(survey: Survey) -> list[str]:
    """How well each square is known, with the outermost repeated once all round."""
    sets = square_sets(*survey.size)
    pairs = zip(sets.rows(unpacked(survey.explored)), sets.rows(unpacked(survey.in_sight)), strict=True)
    rows = ["".join([_LEVELS.get(pair, _IN_SIGHT) for pair in zip(*each, strict=True)]) for each in pairs]
    return [row[0] + row + row[-1] for row in (rows[0], *rows, rows[-1])]


@lru_cache(maxsize=512)
def _tile(around: str, side: int) -> Surface:
    """For the middle one of nine squares."""
    return pygame.transform.smoothscale(_texels(around), (side, side))


@lru_cache(maxsize=1024)
def _texels(around: str) -> Surface:
    tile = _edge(tuple(level != _IN_SIGHT for level in around), _DIM, _DIM_ALPHA).copy()
    tile.blit(_edge(tuple(level == _UNEXPLORED for level in around), BLACK, 255))
    return tile


@lru_cache(maxsize=1024)
def _edge(covered: tuple[bool, ...], colour: palette.Colour, most: int) -> Surface:
    tile = Surface((_TEXELS, _TEXELS), pygame.SRCALPHA)
    tile.fill((*colour, most * covered[4]))
    near = [(n % 3 - 1, n // 3 - 1) for n, each in enumerate(covered) if each and not covered[4]]
    # A corner counts only where neither side beside it does.
    near = [(dx, dy) for dx, dy in near if not (dx and dy and (covered[4 + dx] or covered[4 + 3 * dy]))]
    for x, y in product(range(_TEXELS), repeat=2) if near else ():
        u, v, clear = x / (_TEXELS - 1), y / (_TEXELS - 1), 1.0
        for dx, dy in near:
            far = min(1, hypot((0, 1 - u, u)[dx], (0, 1 - v, v)[dy]) / _FEATHER)
            clear *= far * far * (3 - 2 * far)
        tile.set_at((x, y), (*colour, round(most * (1 - clear))))
    return tile
