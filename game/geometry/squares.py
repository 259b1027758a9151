"""Squares, and the spaces that creatures fill."""

from collections.abc import Iterator
from functools import lru_cache

Square = tuple[int, int]
"""Counted from the top left, from 0. As a grid point, the top-left corner of that square."""

Space = tuple[int, int, int]
"""The top-left square, and how many squares a side."""

DIRECTIONS: tuple[Square, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


@lru_cache(maxsize=1 << 14)
def squares_of(space: Space) -> tuple[Square, ...]:
    x, y, span = space
    return tuple((x + dx, y + dy) for dy in range(span) for dx in range(span))


@lru_cache(maxsize=1 << 12)
def squares_on_map(box: Space, width: int, height: int) -> tuple[Square, ...]:
    """For a box drawn by a reach or a speed, which a user's monster can make far wider than any map."""
    x, y, span = box
    columns = range(max(0, x), min(width, x + span))
    return tuple((column, row) for row in range(max(0, y), min(height, y + span)) for column in columns)


def gap(a: Space, b: Space) -> tuple[int, int]:
    """Columns and rows between the nearest squares of two spaces: (0, 0) if they overlap."""
    ax, ay, a_span = a
    bx, by, b_span = b
    dx = bx - ax - a_span + 1 if bx > ax else ax - bx - b_span + 1
    dy = by - ay - a_span + 1 if by > ay else ay - by - b_span + 1
    return (dx if dx > 0 else 0), (dy if dy > 0 else 0)


def squares_apart(a: Space, b: Space) -> int:
    """The larger part of `gap`, written out because nothing is asked more often."""
    ax, ay, a_span = a
    bx, by, b_span = b
    dx = bx - ax - a_span if bx > ax else ax - bx - b_span
    dy = by - ay - a_span if by > ay else ay - by - b_span
    apart = dx if dx > dy else dy
    return apart + 1 if apart >= 0 else 0


def centre(space: Space) -> tuple[float, float]:
    x, y, span = space
    return x + span / 2, y + span / 2


def direction_from(a: Space, b: Space) -> Square:
    """The grid direction nearest the line from the centre of `a` through the centre of `b`."""
    (ax, ay), (bx, by) = centre(a), centre(b)
    return max(DIRECTIONS, key=lambda d: (d[0] * (bx - ax) + d[1] * (by - ay)) / (d[0] ** 2 + d[1] ** 2) ** 0.5)


def on_opposite_sides(a: Space, b: Space, middle: Space) -> bool:
    """Whether `a` and `b` touch opposite sides, or opposite corners, of `middle`."""
    x, y, span = middle

    def sides(space: Space) -> set[Square]:
        touching = (s for s in squares_of(space) if squares_apart((*s, 1), middle) == 1)
        return {((sx >= x + span) - (sx < x), (sy >= y + span) - (sy < y)) for sx, sy in touching}

    return any((-dx, -dy) in sides(b) for dx, dy in sides(a))


def outward(start: Square, radius: int) -> Iterator[Square]:
    """Every square within `radius`, ring by ring, the straighter ones first."""
    x, y = start
    for ring in range(radius + 1):
        rim = {(d, edge) for d in range(-ring, ring + 1) for edge in (-ring, ring)}
        for dx, dy in sorted(rim | {(b, a) for a, b in rim}, key=lambda d: (abs(d[0]) + abs(d[1]), d[1], d[0])):
            yield x + dx, y + dy
