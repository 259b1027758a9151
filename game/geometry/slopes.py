"""Lines that rise or fall, against columns and cubes. Heights are in dots too, so all of it is integers."""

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
    return [stretch_over(a, b, square) for square in touched(a, b)]


def stretch_over(a: Dot, b: Dot, square: Square) -> Stretch:
    """For a square that the line touches."""
    space = Space(square[0], square[1], 1)
    return Stretch(square, *_over(a, b, space, parts(a, b)), enters(a, b, space))


def _over(a: Dot, b: Dot, space: Space, whole: int) -> tuple[int, int]:
    first, last = _within(a[0], b[0], space.x * UNIT, space.span * UNIT, whole)
    enter, leave = _within(a[1], b[1], space.y * UNIT, space.span * UNIT, whole)
    return first if first > enter else enter, last if last < leave else leave


def _within(start: int, end: int, near: int, side: int, whole: int) -> tuple[int, int]:
    """The part of a line that lies between two parallel faces, given that some of it does."""
    if start == end:
        return 0, whole
    first, last = (near - start) * whole // (end - start), (near + side - start) * whole // (end - start)
    if first > last:
        first, last = last, first
    return first if first > 0 else 0, last if last < whole else whole


def enters_cube(a: Dot, b: Dot, rise: Rise, space: Space) -> bool:
    """Whether the line passes through the inside of a space."""
    if not enters(a, b, space):
        return False
    whole, climb = parts(a, b), rise[1] - rise[0]
    first, last = _over(a, b, space, whole)
    near, far = rise[0] * whole + climb * first, rise[0] * whole + climb * last
    return max(near, far) > space.z * UNIT * whole and min(near, far) < (space.z + space.span) * UNIT * whole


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
