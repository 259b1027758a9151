"""The caverns: rock, stalagmites, crystals, fungi and a hoard."""

from collections.abc import Iterator
from functools import partial
from math import cos, radians, sin

import numpy as np

from game.ui.scenery.neighbours import AROUND

from .camp import camp
from .debris import pebbles, rubble
from .gates import gates
from .paint import INK, Pixels, Tile, X, Y, cut, ramp, shade, sliced, stack, varied, wash
from .patches import WHOLE, depth, family, fence, ledge, veils, water
from .pen import Pen
from .rock import cave_floor, chasm, cliff
from .stairs import stairs

ROCK = "#a397ab"
DRIPSTONE = "#c9bcb8"
GOLD = "#f0c24a"
GEMS = {"blue": "#62c8f0", "violet": "#b889f2"}


def _glow(colour: str, strength: float) -> Pixels:
    return wash(colour, strength * ramp(np.hypot(X - 32, Y - 34), 31, 4) ** 1.5)


def _spire(pen: Pen, x: float, y: float, r: float, height: float) -> None:
    """Shown from the side, as from above it would be only a disc."""
    tip, stone = (pen.about(x, 1.5), y - height), shade(DRIPSTONE, pen.about(1, 0.07))
    foot = [(x + r, y), (x + r * 0.55, y + r * 0.45), (x - r * 0.5, y + r * 0.45), (x - r, y)]
    flank = ((0.72, 0.16), (0.66, 0.3), (0.44, 0.44), (0.4, 0.62), (0.2, 0.76), (0.12, 0.96))
    left, right = ([(x + side * r * pen.about(out, 0.04), y - height * up) for out, up in flank] for side in (-1, 1))
    lee = [tip, *reversed(right), *foot[:2]]
    outline = [*left, *lee, *foot[2:]]
    pen.polygon(outline, stone)
    pen.polygon([*lee, (x + r * 0.2, y + r * 0.45)], shade(stone, 0.6))
    for out, part in flank[::2]:
        half = r * out
        pen.path(f"M{x - half:.1f} {y - height * part:.1f}q{half:.1f} 3.5 {2 * half:.1f} 0", "none", 0.9, opacity=0.4)
    pen.polygon(outline, "none", 1.8)


def _stalagmites(joins: int) -> Pixels:
    """Teeth on a sill that runs on to the next square."""
    pen = Pen(f"stalagmites{joins}")
    ways = [AROUND[bit] for bit in range(0, 8, 2) if joins >> bit & 1]
    for width, colour in ((25, INK), (21.5, shade(DRIPSTONE, 0.55))):
        for dx, dy in [*ways, (0.42, 0), (-0.42, 0)]:
            pen.line([(32, 40), (32 + dx * 40, 40 + dy * 44)], width, colour)
    spires = [(32.0, 37.0, 11.0, 31.0), (15, 43, 9, 22), (49, 44, 9, 24)]
    spires += [(32 + 3 * dy, 37 + 20 * dy, 8, 15) for _, dy in ways if dy]
    for x, y, r, height in sorted(spires, key=lambda spire: spire[1]):
        _spire(pen, x, y, r, pen.about(height, 2))
    return pen.pixels()


def _column(variant: int) -> Pixels:
    """One great stalagmite, which fills its square."""
    pen = Pen(f"column{variant}")
    _spire(pen, 32, 48, 25, 46)
    _spire(pen, 11 + 42 * variant, 56, 8, 20)
    return stack(cliff(ROCK, INK, 0, variant), pen.pixels())


def _outcrop() -> Pixels:
    """Two squares a side. Plain rock of that size has a dark middle, and could be taken for a pit."""
    quarters = ((0b00011100, 0b01110000), (0b00000111, 0b11000001))
    base = np.vstack([np.hstack([cliff(ROCK, shade(ROCK, 0.6), joins, 0) for joins in row]) for row in quarters])
    pen = Pen("outcrop", 2, 2)
    for x, y, r, height in ((34, 58, 17, 42), (96, 62, 17, 46), (64, 84, 28, 78), (30, 102, 15, 34), (94, 104, 18, 42)):
        pen.disc(x + 4, y - 1, r, INK, opacity=0.35)
        _spire(pen, x, y, r, height)
    return stack(base, pen.pixels())


def _shard(pen: Pen, x: float, y: float, lean: float, length: float, colour: str) -> None:
    dx, dy, half = sin(radians(lean)), -cos(radians(lean)), 1.5 + length / 8

    def at(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x + dx * length * up - dy * half * out, y + dy * length * up + dx * half * out) for up, out in points]

    outline = at((0, -0.7), (0.76, -1), (1, 0), (0.76, 1), (0, 0.7))
    pen.polygon(outline, colour)
    pen.polygon(at((0, 0.25), (0.72, 0.3), (1, 0), (0.76, 1), (0, 0.7)), shade(colour, 0.6))
    pen.polygon(at((0, -0.7), (0.76, -1), (1, 0), (0.72, -0.35), (0, -0.25)), "#ffffff", opacity=0.55)
    pen.polygon(outline, "none", 1.7 if length > 18 else 1)


def _crystals(colour: str, variant: int) -> Pixels:
    """Fills its square, as a wall must."""
    pen = Pen(f"crystals{variant}")
    for x, lean, length in ((25, -24, 42), (39, 24, 43), (20, -52, 23), (44, 52, 23), (32, 0, 48)):
        _shard(pen, x, 51, pen.about(lean, 4), length, colour)
    for x in (13, 51, 25, 39):
        pen.rock(x, pen.about(52, 1.5), 9, ROCK)
    return stack(cliff(ROCK, INK, 0, variant), _glow(colour, 0.6), pen.pixels())


def _shards(colour: str, variant: int) -> Pixels:
    pen = Pen(f"shards{variant}")
    x, y = pen.about(32, 9), pen.about(40, 5)
    for shift, lean, length in ((-3, -40, 11), (3, 38, 12), (0, -3, 17)):
        _shard(pen, x + shift, y, pen.about(lean, 8), length, colour)
    return stack(_glow(colour, 0.3), pen.pixels())


def _toadstool(pen: Pen, x: float, y: float, r: float, colour: str) -> None:
    ink = 1.6 if r > 5 else 0.9
    pen.box(x - r * 0.24, y, r * 0.48, r * 0.95, "#e2dac2", ink * 0.8)
    dome = f"M{x - r:.1f} {y:.1f}a{r} {r * 0.95:.1f} 0 0 1 {2 * r} 0q{-r} {r * 0.6:.1f} {-2 * r} 0Z"
    pen.path(dome, shade(colour, pen.about(1, 0.1)), ink)
    for dx, dy, size in ((-0.45, -0.3, 0.17), (0.05, -0.6, 0.14), (0.45, -0.2, 0.15)):
        pen.disc(x + dx * r, y + dy * r, size * r, "#f4fff0", opacity=0.85)


def _fungi(variant: int) -> Pixels:
    pen = Pen(f"fungi{variant}")
    for x, y, r in ((18, 16, 10), (45, 15, 8), (33, 29, 12), (53, 33, 6), (11, 36, 7), (44, 48, 10), (21, 50, 8)):
        colour = pen.random.choice(("#4fbf9f", "#4fbf9f", "#a56cc4"))
        _toadstool(pen, pen.about(64 - x if variant % 2 else x, 2.5), pen.about(y, 2), r, colour)
    return stack(wash("#1f4a44", 0.5 * ramp(depth(0, 24), 1, 9)), pen.pixels())


def _glowcaps(variant: int) -> Pixels:
    pen = Pen(f"glowcaps{variant}")
    for x, y in sorted(pen.ring(pen.about(32, 8), pen.about(32, 8), 7, 3, 0.4), key=lambda point: point[1]):
        _toadstool(pen, x, y, round(pen.about(3.8, 1), 1), "#6fe6bc")
    return stack(_glow("#6fe6bc", 0.22), pen.pixels())


def _coin(pen: Pen, x: float, y: float) -> None:
    pen.disc(x, y, 2.9, shade(GOLD, pen.about(1, 0.18)), 0.9, "#6e4614")
    pen.disc(x - 0.7, y - 0.8, 0.9, "#fff6c8")


def _coins(joins: int, variant: int) -> Pixels:
    """A carpet of them, which thins out at its edge."""
    pen, inside = Pen(f"coins{joins}/{variant}"), depth(joins, 40) - 11 + 2.5 * varied("spill", variant, 5)
    for _ in range(34):
        x, y = pen.about(32, 29), pen.about(32, 29)
        if inside[int(y), int(x)] > pen.about(-2, 7):
            _coin(pen, x, y)
    x, y = pen.about(32, 14), pen.about(32, 14)
    if variant == 1 and inside[int(y), int(x)] > 2:
        pen.rock(x, y, 4.5, pen.random.choice(("#f0506a", *GEMS.values())))
    return stack(cut(wash("#8a6a34", WHOLE), 0.75 * ramp(inside, -3, 8)), pen.pixels())


def _heap(variant: int) -> Pixels:
    pen = Pen(f"heap{variant}")
    pen.path("M4 50Q14 40 20 26Q30 4 42 24Q50 40 60 50Q32 68 4 50Z", "#c2922e", 2)
    for row in range(8):
        for column in range(min(row + 2, 8)):
            _coin(pen, pen.about(31.5 + (column - min(row + 1, 7) / 2) * 5.8, 1.2), pen.about(20 + row * 4.6, 1.2))
    pen.path("M3 50Q13 40 19 25Q30 2 43 23Q51 40 61 50Q32 70 3 50Z", "none", 2.4)
    pen.path("M36 17Q50 40 60 50Q50 57 38 58Z", INK, opacity=0.22)
    if variant:
        pen.polygon([(38, 34), (47, 12), (51, 14), (42, 36)], "#d5d9e4", 1.3)
        pen.path("M43 10l12 5M49 12l3 -8", "none", 3, "#6e4614")
    pen.rock(24, 42, 4.5, ("#f0506a", "#62c8f0")[variant])
    return pen.pixels()


def _chest() -> Pixels:
    pen = Pen("chest")
    pen.path("M7 54V24Q7 11 20 11H44Q57 11 57 24V54Z", "#8a5230", 2.4)
    pen.box(8, 31, 48, 22, INK, opacity=0.25)
    for y in (18, 24, 42):
        pen.line([(9, y), (55, y)], 1, INK, 0.4)
    for x, y, w, h in ((14, 12, 6, 42), (44, 12, 6, 42), (7, 29, 50, 4), (27, 27, 10, 13)):
        pen.box(x, y, w, h, GOLD, 1.3)
    pen.disc(32, 34, 1.9, INK)
    return pen.pixels()


def caverns() -> Iterator[Tile]:
    yield from sliced("stone", cave_floor(), "floor")
    yield from fence("stalagmites", _stalagmites)
    yield from (Tile("column", _column(variant), "wall") for variant in range(2))
    yield from sliced("outcrop", _outcrop(), "wall")
    for name, colour in GEMS.items():
        yield from (Tile(f"{name}-crystals", _crystals(colour, variant), "wall") for variant in range(2))
        yield from (Tile(f"{name}-shards", _shards(colour, variant)) for variant in range(2))
    yield from (Tile("fungi", _fungi(variant), "difficult") for variant in range(4))
    yield from (Tile("glowcaps", _glowcaps(variant)) for variant in range(3))
    yield from (Tile("heap", _heap(variant), "difficult") for variant in range(2))
    yield Tile("chest", _chest(), "furniture")
    yield from (*rubble(), *pebbles(), *camp(), *gates())
    yield from family("rock", "wall", partial(cliff, ROCK, "#120e1c"), 4)
    yield from family("water", "water", water, 2)
    yield from family("pit", "pit", partial(chasm, "#8a8088"), 2)
    yield from family("climb", "climb", ledge, 1)
    yield from family("coins", "floor", _coins, 3)
    yield from veils()
    yield from stairs("#978d88", 1.1)
