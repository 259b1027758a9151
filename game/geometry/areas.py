"""The cubes whose centres lie in true solids. Points are in half squares, so that all of it is integers.

Each solid is given as the layers that it holds over each square, counted from the layer of its origin. Of two layers
whose centres lie exactly on its boundary, it holds the lower.
"""

from collections.abc import Callable, Iterator
from math import isqrt

from game.geometry.squares import Space, Square

Half = tuple[int, int]
"""Twice a point's coordinates."""
Heading = tuple[int, int, int]
Solid = dict[Square, range]


def rim_point(space: Space, toward: Half) -> Half:
    """The corner or mid-edge of a space that is nearest a point."""
    span = space.span
    middle = 2 * space.x + span, 2 * space.y + span
    rim = [(middle[0] + dx * span, middle[1] + dy * span) for dx in (0, -1, 1) for dy in (0, -1, 1) if dx or dy]
    return min(rim, key=lambda point: (point[0] - toward[0]) ** 2 + (point[1] - toward[1]) ** 2)


def sphere(centre: Half, radius: int, bounds: Square) -> Solid:
    """Lengths are in half squares too."""
    spare = ((square, radius * radius - dx * dx - dy * dy) for square, dx, dy in _around(centre, radius, bounds))
    return {square: _about_the_middle(left, 4) for square, left in spare if left >= 0}


def block(centre: Half, side: int, bounds: Square) -> Solid:
    layers = _about_the_middle(side * side, 16)
    near = _around(centre, side, bounds)
    return {square: layers for square, dx, dy in near if -side < 2 * dx <= side >= 2 * dy > -side}


def cone(origin: Half, heading: Heading, length: int, bounds: Square, layers: range) -> Solid:
    """As wide at each point as it is far from its origin. A tilted one is looked for only in those `layers`."""
    hx, hy, hz = heading
    scale = hx * hx + hy * hy + hz * hz
    longest = length * length * scale
    if not hz:
        return {
            square: _about_the_middle(along * along - 4 * across * across, 16 * scale)
            for square, along, across in _aligned(origin, (hx, hy), 2 * length, bounds)
            if along > 0 and along * along <= longest and 2 * abs(across) <= along
        }

    def holds(dx: int, dy: int, dz: int) -> bool:
        along = dx * hx + dy * hy + dz * hz
        return along > 0 and longest >= along * along and 4 * (dx * dx + dy * dy + dz * dz) * scale <= 5 * along * along

    return _tilted(origin, heading, length, length // 2 + 1, bounds, layers, holds)


def strip(origin: Half, heading: Heading, length: int, width: int, lean: Half, bounds: Square, layers: range) -> Solid:
    """A line or a cube. Of two rows whose centres lie exactly on its sides, it takes the one on the side of `lean`."""
    hx, hy, hz = heading
    ux, uy = (-hy, hx) if hx or hy else (1, 0)
    scale, level = hx * hx + hy * hy + hz * hz, ux * ux + uy * uy
    side = ux * (lean[0] - origin[0]) + uy * (lean[1] - origin[1]) or 1

    def abreast(along: int, across: int) -> bool:
        near = 4 * across * across < width * width * level + (across * side > 0)
        return near and along > 0 and along * along <= length * length * scale

    if not hz:
        tall, near = _about_the_middle(width * width, 16), _aligned(origin, (hx, hy), length + width, bounds)
        return {square: tall for square, along, across in near if abreast(along, across)}

    def holds(dx: int, dy: int, dz: int) -> bool:
        up = dz * (hx * uy - hy * ux) - hz * (dx * uy - dy * ux)
        near = 4 * up * up < width * width * scale * level + (up < 0)
        return near and abreast(dx * hx + dy * hy + dz * hz, dx * ux + dy * uy)

    return _tilted(origin, heading, length, width, bounds, layers, holds)


def _about_the_middle(spare: int, scale: int) -> range:
    """The layers n for which `scale` * n * n is within `spare`."""
    most = isqrt(spare // scale)
    return range(-most, most + (not most or scale * most * most < spare))


def _tilted(
    origin: Half,
    heading: Heading,
    length: int,
    girth: int,
    bounds: Square,
    layers: range,
    holds: Callable[[int, int, int], bool],
) -> Solid:
    """It tries the cubes in the box that holds all within `girth` of the axis."""
    size = isqrt(sum(part * part for part in heading))
    ends = [part * length // size for part in heading]
    (left, right), (top, bottom), (low, high) = ((min(0, end) - girth - 1, max(0, end) + girth + 1) for end in ends)
    tried, solid = range(max(layers.start, low // 2), min(layers.stop, high // 2 + 1)), {}
    for square, dx, dy in _around(origin, length + girth + 2, bounds):
        if left <= dx <= right and top <= dy <= bottom and (held := [z for z in tried if holds(dx, dy, 2 * z)]):
            solid[square] = range(held[0], held[-1] + 1)
    return solid


def _aligned(origin: Half, heading: Half, within: int, bounds: Square) -> Iterator[tuple[Square, int, int]]:
    """Each square's offset along and across the heading, both multiplied by the heading's length."""
    hx, hy = heading
    return ((square, dx * hx + dy * hy, hx * dy - hy * dx) for square, dx, dy in _around(origin, within, bounds))


def _around(centre: Half, within: int, bounds: Square) -> Iterator[tuple[Square, int, int]]:
    cx, cy = centre
    for y in range(max(0, (cy - within) // 2), min(bounds[1], (cy + within) // 2 + 1)):
        for x in range(max(0, (cx - within) // 2), min(bounds[0], (cx + within) // 2 + 1)):
            yield (x, y), 2 * x + 1 - cx, 2 * y + 1 - cy
