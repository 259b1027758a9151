"""How a square meets the eight around it, as a bit for each."""

from collections.abc import Callable

from game.geometry.squares import Square

AROUND: tuple[Square, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""Clockwise from north, as in Tiled's Wang sets."""

SURROUNDED = 0b11111111
SIDES = 0b01010101


def around(square: Square, alike: Callable[[Square], bool]) -> int:
    x, y = square
    return sum([1 << bit for bit, (dx, dy) in enumerate(AROUND) if alike((x + dx, y + dy))])


def _without_loose_corners(bits: int) -> int:
    """A corner shows only when both sides next to it join, which leaves 47 cases of 256."""
    return bits & (SIDES | (bits << 1) & (bits >> 1 | bits << 7))


def joins(square: Square, alike: Callable[[Square], bool]) -> int:
    return _without_loose_corners(around(square, alike))


JOINS = tuple(sorted({_without_loose_corners(bits) for bits in range(256)}))
