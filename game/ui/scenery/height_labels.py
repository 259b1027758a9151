"""Where the height of each plateau is written."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from pygame import SRCALPHA, Surface, draw

from game.geometry.squares import Square
from game.model.srd_terms import FEET
from game.model.terrain import BARE, Ground, Terrain
from game.ui.kit import palette, text
from game.ui.kit.fonts import Face
from game.ui.scenery.stairs import WAYS

SMALLEST = 28
"""Pixels a square, below which a label would cover too much."""
_APART = 8
"""In squares, so that a wide plateau has one wherever the view is."""
_UNLABELLED = (Terrain.WALL, Terrain.STAIRS, Terrain.DOOR, Terrain.PORTCULLIS, Terrain.ARROW_SLIT, Terrain.PIT)


def label_squares(ground: Ground) -> dict[Square, int]:
    """Each with its height. They keep beside a change of height, and to bare floor where they can."""
    squares = product(range(ground.height), range(ground.width))
    heights = {(x, y): ground.heights[y][x] for y, x in squares if ground.rows[y][x] not in _UNLABELLED}
    found: dict[Square, int] = {}

    def rises(square: Square) -> list[int]:
        own = heights[square]
        return [heights.get(other, own) - own for other in _beside(square)]

    def awkwardness(square: Square) -> tuple[bool, bool, bool, Square]:
        """A label lies at the foot of its square, where only a cliff to the north leaves it clear."""
        north, east, south, west = rises(square)
        cluttered = max(east, south, west) > 0 or ground.at(square) not in (*BARE, Terrain.TRAPDOOR)
        return cluttered, not (north or east or south or west), south == 0, square

    for plateau in _plateaus(heights):
        rim = {square for square in plateau if any(rises(square))}
        rim = rim or {s for s in plateau if Terrain.STAIRS in map(ground.at, _beside(s))}
        near = rim | {other for square in rim for other in _beside(square)}.intersection(plateau)
        placed: list[Square] = []
        for cluttered, _, _, (x, y) in sorted(map(awkwardness, near)):
            if not (cluttered and placed) and all(max(abs(x - a), abs(y - b)) >= _APART for a, b in placed):
                placed.append((x, y))
        found |= {square: heights[square] for square in placed}
    return found


def _beside(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx, dy in WAYS]


def _plateaus(heights: dict[Square, int]) -> Iterator[list[Square]]:
    left = dict(heights)
    while left:
        start, height = left.popitem()
        plateau = [start]
        for square in plateau:
            for other in _beside(square):
                if left.get(other) == height:
                    del left[other]
                    plateau.append(other)
        yield plateau


@lru_cache(maxsize=256)
def label(height: int, side: int) -> Surface:
    size = max(12, min(20, round(side * 0.3)))
    words = text.line(f"{height * FEET} ft".replace("-", "−"), size, palette.TEXT, Face.SEMIBOLD)
    plate = Surface((words.width + size // 2, size + 2), SRCALPHA)
    draw.rect(plate, (*palette.INK, 135), plate.get_rect(), border_radius=size // 3)
    plate.blit(words, words.get_rect(center=plate.get_rect().center))
    return plate
