"""Squares, cubes, and the spaces that creatures fill."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

Square = tuple[int, int]
"""Counted from the top left, from 0. As a grid point, the top-left corner of that square."""

Cube = tuple[int, int, int]
"""A square and a layer. Layers are as high as a square is wide, and layer 0 lies on ground of height 0."""

DIRECTIONS: tuple[Square, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


class Space(Struct, frozen=True, order=True, array_like=True, forbid_unknown_fields=True, gc=False, cache_hash=True):
    """A cube: its top-left square, how many squares a side, and its lowest layer.

    Its hash differs from run to run, so nothing may depend on the order of a set of spaces.
    """

    x: int
    y: int
    span: int
    z: int = 0

    @staticmethod
    def at(square: Square, span: int = 1, z: int = 0) -> "Space":
        return Space(square[0], square[1], span, z)

    @property
    def cube(self) -> Cube:
        return self.x, self.y, self.z

    @property
    def layers(self) -> range:
        return range(self.z, self.z + self.span)

    def layer_nearest(self, z: int) -> int:
        return self.z if z <= self.z else min(z, self.z + self.span - 1)

    def in_layer(self, z: int) -> "Space":
        return Space(self.x, self.y, self.span, z)

    @property
    def square(self) -> Square:
        return self.x, self.y

    @property
    def corner_squares(self) -> tuple[Square, Square, Square, Square]:
        """Clockwise from the top left."""
        far_x, far_y = self.x + self.span - 1, self.y + self.span - 1
        return (self.x, self.y), (far_x, self.y), (far_x, far_y), (self.x, far_y)

    def shifted(self, dx: int, dy: int) -> "Space":
        return Space(self.x + dx, self.y + dy, self.span, self.z)

    def grown(self, squares: int) -> "Space":
        """Wider by that much on every side."""
        return Space(self.x - squares, self.y - squares, self.span + 2 * squares, self.z - squares)

    def anchors(self, span: int) -> "Space":
        """The box of squares on which the top left of a space of that span would make the two overlap."""
        return Space(self.x - span + 1, self.y - span + 1, self.span + span - 1, self.z - span + 1)


@lru_cache(maxsize=1 << 14)
def squares_of(space: Space) -> tuple[Square, ...]:
    return tuple((space.x + dx, space.y + dy) for dy in range(space.span) for dx in range(space.span))


def cubes_of(space: Space) -> list[Cube]:
    return [(x, y, z) for x, y in squares_of(space) for z in space.layers]


@lru_cache(maxsize=1 << 12)
def squares_on_map(box: Space, width: int, height: int) -> tuple[Square, ...]:
    """For a box drawn by a reach or a speed, which a user's monster can make far wider than any map."""
    x, y, span = box.x, box.y, box.span
    columns = range(max(0, x), min(width, x + span))
    return tuple((column, row) for row in range(max(0, y), min(height, y + span)) for column in columns)


def overlaps(columns: Mapping[Square, range], space: Space) -> bool:
    """Whether any cube of the space is among the layers given for its square."""
    for square in squares_of(space):
        if (layers := columns.get(square)) and layers.start < space.z + space.span and space.z < layers.stop:
            return True
    return False


def meet(a: Mapping[Square, range], b: Mapping[Square, range]) -> bool:
    """Whether two solids, each given as its layers over each square, share a cube."""
    return any(max(own.start, b[at].start) < min(own.stop, b[at].stop) for at, own in a.items() if at in b)


def gap(a: Space, b: Space) -> tuple[int, int, int]:
    """Columns, rows and layers between the nearest cubes of two spaces: all 0 if they overlap."""
    dx = b.x - a.x - a.span + 1 if b.x > a.x else a.x - b.x - b.span + 1
    dy = b.y - a.y - a.span + 1 if b.y > a.y else a.y - b.y - b.span + 1
    dz = b.z - a.z - a.span + 1 if b.z > a.z else a.z - b.z - b.span + 1
    return (dx if dx > 0 else 0), (dy if dy > 0 else 0), (dz if dz > 0 else 0)


def squares_apart(a: Space, b: Space) -> int:
    """The largest part of `gap`, written out because nothing is asked more often."""
    dx = b.x - a.x - a.span if b.x > a.x else a.x - b.x - b.span
    dy = b.y - a.y - a.span if b.y > a.y else a.y - b.y - b.span
    apart = dx if dx > dy else dy
    if a.z != b.z:
        apart = max(apart, b.z - a.z - a.span if b.z > a.z else a.z - b.z - b.span)
    return apart + 1 if apart >= 0 else 0


def apart_on_the_map(a: Space, b: Space) -> int:
    """As seen from above, whatever their heights."""
    return max(gap(a, b)[:2])


def centre(space: Space) -> tuple[float, float]:
    return space.x + space.span / 2, space.y + space.span / 2


def is_near_the_way(a: Space, b: Space, space: Space) -> bool:
    """As seen from above. If not, no line between the two can pass through it."""
    x, y = 2 * a.x + a.span, 2 * a.y + a.span
    run, rise = 2 * b.x + b.span - x, 2 * b.y + b.span - y
    offset = run * (2 * space.y + space.span - y) - rise * (2 * space.x + space.span - x)
    return abs(offset) <= (space.span + max(a.span, b.span)) * (abs(run) + abs(rise))


def direction_from(a: Space, b: Space) -> Square:
    """The grid direction nearest the line from the centre of `a` through the centre of `b`."""
    (ax, ay), (bx, by) = centre(a), centre(b)
    return max(DIRECTIONS, key=lambda d: (d[0] * (bx - ax) + d[1] * (by - ay)) / (d[0] ** 2 + d[1] ** 2) ** 0.5)


def on_opposite_sides(a: Space, b: Space, middle: Space) -> bool:
    """Whether `a` and `b` touch opposite sides, or opposite corners, of `middle`, as seen from above."""
    x, y, span = middle.x, middle.y, middle.span

    def sides(space: Space) -> set[Square]:
        touching = (s for s in squares_of(space) if apart_on_the_map(Space.at(s), middle) == 1)
        return {((sx >= x + span) - (sx < x), (sy >= y + span) - (sy < y)) for sx, sy in touching}

    return any((-dx, -dy) in sides(b) for dx, dy in sides(a))


def outward(start: Square, radius: int) -> Iterator[Square]:
    """Every square within `radius`, ring by ring, the straighter ones first."""
    x, y = start
    for ring in range(radius + 1):
        rim = {(d, edge) for d in range(-ring, ring + 1) for edge in (-ring, ring)}
        for dx, dy in sorted(rim | {(b, a) for a, b in rim}, key=lambda d: (abs(d[0]) + abs(d[1]), d[1], d[0])):
            yield x + dx, y + dy
