"""Lines that rise or fall, against columns and cubes. Heights are in dots too, so all of it is integers."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.geometry.lines import UNIT, Dot, Stroke, enters, outline, touched
from game.geometry.squares import Space, Square

Rise = tuple[int, int]
"""The heights at which a line starts and ends."""


class Stretch(NamedTuple):
    """The part of a line that lies over one square, or along its rim. Its ends are in `parts` of the whole."""

    square: Square
    first: int
    last: int
    inside: bool


def parts(a: Dot, b: Dot) -> int:
    return (abs(b[0] - a[0]) or 1) * (abs(b[1] - a[1]) or 1)


def stretches(a: Dot, b: Dot) -> list[Stretch]:
    x, y = a[0] // UNIT, a[1] // UNIT
    shape = _stretches((a[0] % UNIT, a[1] % UNIT), (b[0] - x * UNIT, b[1] - y * UNIT))
    return [Stretch((x + dx, y + dy), first, last, inside) for (dx, dy), first, last, inside in shape]


@lru_cache(maxsize=1 << 12)
def _stretches(a: Dot, b: Dot) -> tuple[Stretch, ...]:
    """A line has the same shape wherever it lies."""
    whole = parts(a, b)
    return tuple(
        Stretch(
            square, *_between(a, b, (square[0] * UNIT, square[1] * UNIT), UNIT, whole), enters(a, b, Space.at(square))
        )
        for square in touched(a, b)
    )


def _between(a: Iterable[int], b: Iterable[int], corner: Iterable[int], side: int, whole: int) -> tuple[int, int]:
    first, last = 0, whole
    for start, end, near in zip(a, b, corner, strict=True):
        if start != end:
            one, other = (near - start) * whole // (end - start), (near + side - start) * whole // (end - start)
            first, last = max(first, min(one, other)), min(last, max(one, other))
    return first, last


def enters_cube(a: Dot, b: Dot, rise: Rise, space: Space) -> bool:
    """Whether the line passes through the inside of a space."""
    start, end, side = (*a, rise[0]), (*b, rise[1]), space.span * UNIT
    corner = space.x * UNIT, space.y * UNIT, space.z * UNIT
    if any(max(u, v) <= near or min(u, v) >= near + side for u, v, near in zip(start, end, corner, strict=True)):
        return False
    first, last = _between(start, end, corner, side, parts(a, b) * (abs(rise[1] - rise[0]) or 1))
    return first < last


def grazed_by(a: Dot, b: Dot, rise: Rise, stretch: Stretch, low: int, high: int) -> tuple[Stroke, ...] | None:
    """None if the line passes through a column that fills the heights from `low` to just under `high`.

    Otherwise, the outline of as much of the column as the line touches, which may help to seal a seam.
    """
    whole, climb = parts(a, b), rise[1] - rise[0]
    near, far = rise[0] * whole + climb * stretch.first, rise[0] * whole + climb * stretch.last
    low, high = low * whole, high * whole
    if min(near, far) >= high or max(near, far) < low:
        return ()
    if stretch.inside:
        return None
    at_first, at_last = low <= near < high, low <= far < high
    if at_first and at_last:
        return outline(stretch.square)
    # A line along its side goes in or out through its top, and leaves the other end open.
    return _half(a, b, stretch, at_first) if a != b else ()


def _half(a: Dot, b: Dot, stretch: Stretch, first: bool) -> tuple[Stroke, ...]:
    axis = a[0] == b[0]
    cut = a[axis] + (b[axis] - a[axis]) * (stretch.first + stretch.last) // (2 * parts(a, b))
    box = [stretch.square[0] * UNIT, stretch.square[1] * UNIT]
    box += [box[0] + UNIT, box[1] + UNIT]
    box[axis + 2 * (first == (a[axis] < b[axis]))] = cut
    left, top, right, bottom = box
    ring = (left, top), (right, top), (right, bottom), (left, bottom)
    return tuple(zip(ring, (*ring[1:], ring[0]), strict=True))
