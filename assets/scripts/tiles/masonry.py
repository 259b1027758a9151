"""Walls, low walls, pillars and arrow slits."""

from collections.abc import Iterator
from itertools import pairwise

from .paint import INK, SIZE, Pixels, Tile, both_ways, shade, weather
from .patches import family, fence
from .pen import Pen

CAP = "#8e8896"
COURSE = 17
"""The width of a capstone."""
NORTH, EAST, SOUTH, WEST = 1, 4, 16, 64


def _core(pen: Pen) -> None:
    pen.box(0, 0, SIZE, SIZE, "#1e1a26")
    for row in range(4):
        # A brick that runs off one side comes in on the other, so its tone is fixed.
        joints = (-12, 10, 31, 52, 74) if row % 2 else (0, 21, 43, 64)
        for left, right in pairwise(joints):
            tone = 1 if left < 0 or right > SIZE else pen.about(1, 0.13)
            pen.block(left + 0.8, row * 16 + 0.8, right - left - 1.6, 14.4, shade("#353040", tone), 0, 0.2, 1.8)


def _capstone(pen: Pen, x: float, y: float, w: float, h: float) -> None:
    stone = pen.random.choice((CAP, CAP, "#958d94", "#878496"))
    pen.block(x, y, w, h, shade(stone, pen.about(1.08, 0.11)), 1.7)


def _wall_pen(joins: int, variant: int) -> Pen:
    pen = Pen(f"wall{variant}")
    _core(pen)
    pen.random.seed(f"caps{joins}/{variant}")
    north, east, south, west = (not joins & side for side in (NORTH, EAST, SOUTH, WEST))
    far = SIZE - COURSE
    stones: list[tuple[float, float, float, float]] = []
    for exposed, y in ((north, 1), (south, far - 1)):
        if exposed:
            joints = (west, pen.about(22, 3), pen.about(43, 3), SIZE - east)
            stones += [(a, y, b - a, COURSE) for a, b in pairwise(joints)]
    for exposed, x in ((west, 1), (east, far - 1)):
        if exposed:
            top, bottom = (COURSE + 1) * north, SIZE - (COURSE + 1) * south
            count = 3 - north - south
            middle = [pen.about(top + (bottom - top) * i / count, 3) for i in range(1, count)]
            stones += [(x, a, COURSE, b - a) for a, b in pairwise((top, *middle, bottom))]
    for bit, x, y in ((1, far - 1, 0), (3, far - 1, far - 1), (5, 0, far - 1), (7, 0, 0)):
        if joins >> (bit - 1) & 1 and joins >> (bit + 1) % 8 & 1 and not joins >> bit & 1:
            stones.append((x, y, COURSE + 1, COURSE + 1))
    for left, upper, width, height in stones:
        pen.box(left - 1, upper - 1, width + 3.5, height + 4, INK, opacity=0.5)
    for stone in stones:
        _capstone(pen, *stone)
    edges = ((north, 0, 0, SIZE, 3), (south, 0, 61, SIZE, 3), (west, 0, 0, 3, SIZE), (east, 61, 0, 3, SIZE))
    for exposed, x, y, w, h in edges:
        if exposed:
            pen.box(x, y, w, h, INK)
    return pen


def _arrow_slit() -> Pixels:
    """Splayed on both faces, so that it suits a wall whichever side is indoors."""
    pen = _wall_pen(EAST | WEST, 0)
    pen.polygon([(13, -2), (51, -2), (36, 27), (36, 37), (51, 66), (13, 66), (28, 37), (28, 27)], "#5f5966")
    pen.polygon([(13, 0), (21, 0), (31, 27), (31, 37), (21, 64), (13, 64), (28, 37), (28, 27)], INK, opacity=0.3)
    for y, half in ((11, 12), (53, 12), (22, 6), (42, 6)):
        pen.line([(32 - half, y), (32 + half, y)], 1, INK, 0.45)
    for side in (-1, 1):
        cheek = [(32 + side * dx, y) for dx, y in ((19, 1), (4, 27), (4, 37), (19, 63), (28, 63), (17, 32), (28, 1))]
        pen.polygon(cheek, shade(CAP, 1.08 - side * 0.1), 2.2)
        pen.line([(32 + side * 4, 32), (32 + side * 17, 32)], 1.5)
    # A sill on each face shows that nobody walks through.
    for y in (1, 56):
        pen.block(13, y, 38, 7, shade(CAP, 0.95), 2, chip=1)
    pen.line([(32, 17), (32, 47)], 6)
    pen.line([(32, 18), (32, 46)], 2, "#ffe9b0")
    return pen.pixels()


def _pillar() -> Pixels:
    pen = Pen("pillar")
    pen.box(2, 2, 60, 60, shade(CAP, 1.3))
    pen.polygon([(62, 2), (62, 62), (2, 62), (10, 54), (54, 54), (54, 10)], shade(CAP, 0.6))
    pen.box(10, 10, 44, 44, shade(CAP, 1.05), 1.4)
    for a, b in ((2, 10), (62, 54)):
        pen.line([(a, a), (b, b)], 1.2)
        pen.line([(a, 64 - a), (b, 64 - b)], 1.2)
    pen.box(2, 2, 60, 60, "none", 3.6)
    pen.disc(33.5, 34, 19, INK, opacity=0.35)
    pen.disc(32, 32, 18, shade(CAP, 1.25), 2)
    pen.disc(32, 32, 13, "#3d3749", 1.3)
    pen.path("M32 21Q33.500 30.500 43 32Q33.500 33.500 32 43Q30.500 33.500 21 32Q30.500 30.500 32 21Z", "#c9c0cc")
    return weather(pen.pixels(), "pillar")


def _low_wall(joins: int) -> Pixels:
    """Narrow and pale, with floor on each side: nothing like a whole wall."""
    pen = Pen(f"low wall{joins}")
    if joins in (NORTH, SOUTH, NORTH | SOUTH):
        return _low_wall(WEST * bool(joins & NORTH) | EAST * bool(joins & SOUTH)).transpose(1, 0, 2)
    straight = not joins & (NORTH | SOUTH)
    left = 0 if joins & WEST else 4 if straight else 17
    right = SIZE if joins & EAST else 60 if straight else 47
    stones: list[tuple[float, float, float, float]] = []
    for y, count in ((17, 3), (32, 2)):
        count = min(count, (right - left) // 15)
        middle = [pen.about(left + (right - left) * i / count, 3) for i in range(1, count)]
        stones += [(a, y, b - a, 15) for a, b in pairwise((left, *middle, right))]
    stones += [(x, y, 15, 17) for side, y in ((NORTH, 0), (SOUTH, 47)) if joins & side for x in (17, 32)]
    for stone in stones:
        pen.box(*stone, INK, 2.6)
    for stone in stones:
        pen.block(*stone, shade("#b3ab9c", pen.about(1, 0.1)), 1.3)
    return weather(pen.pixels(), "low wall", grain=0)


def masonry() -> Iterator[Tile]:
    yield from family("wall", "wall", lambda joins, variant: _wall_pen(joins, variant).pixels())
    yield from fence("low-wall", _low_wall)
    yield Tile("pillar", _pillar(), "wall")
    yield from both_ways("arrow-slit", _arrow_slit(), "arrow-slit")
