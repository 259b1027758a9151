"""The wilds: woods, crags, flowers and fallen trunks."""

from collections.abc import Iterator
from functools import partial
from math import cos, sin, tau

from game.ui.scenery.neighbours import AROUND

from .camp import camp
from .debris import pebbles, rubble, undergrowth, waterside
from .floors import meadow
from .gates import gates
from .masonry import EAST, NORTH, SOUTH, WEST
from .paint import INK, Pixels, Tile, ramp, shade, sliced, stack, wash
from .patches import depth, dirt, family, fence, ledge, veils, water
from .pen import Pen
from .rock import chasm, cliff
from .ruins import stone_circle
from .stairs import stairs

BARK = "#7d5a3a"
HEARTWOOD = "#dcb87c"
LEAVES = ("#4c9250", "#3c8468", "#659a46", "#3c8468", "#559044", "#b08a3a")


def _oak(pen: Pen, x: float, y: float, r: float, leaf: str) -> None:
    clumps = [(a, b, r * pen.about(0.3, 0.03)) for a, b in pen.ring(x, y, r * 0.66, 11, 0.04)]
    for a, b, size in clumps:
        pen.disc(a, b, size + 1.9, INK)
    for a, b, size in [*clumps, (x, y, r * 0.7)]:
        pen.disc(a, b, size, shade(leaf, 0.58))
    for lift, reach, count, light in ((0.06, 0.54, 10, 0.82), (0.14, 0.33, 7, 1.08), (0.22, 0.1, 3, 1.36)):
        tier = pen.ring(x - r * lift, y - r * lift, r * reach, count, 0.12)
        for a, b in tier:
            pen.disc(a + 1, b + 1.7, r * 0.25, "#0e2018", opacity=0.45)
        for a, b in tier:
            pen.disc(a, b, r * 0.24, shade(leaf, light))
    for a, b in pen.ring(x - 2, y - 2, r * 0.45, 10, 0.5):
        pen.path(f"M{a - 2:.1f} {b:.1f}q2 2.5 4.5 0", "none", 1, shade(leaf, 1.75), 0.55)


def _pine(pen: Pen, x: float, y: float, r: float, leaf: str) -> None:
    for tier, (reach, light) in enumerate(((1, 0.6), (0.77, 0.84), (0.53, 1.12), (0.28, 1.45))):
        turn, count = pen.random.random(), 2 * (13 - 2 * tier)
        spokes = [
            ((turn + i / count) * tau, r * reach * (0.76 if i % 2 else pen.about(0.96, 0.04))) for i in range(count)
        ]
        star = [(x - tier * 1.3 + cos(angle) * far, y - tier * 1.5 + sin(angle) * far) for angle, far in spokes]
        if tier:
            pen.polygon([(a + 1.5, b + 2.2) for a, b in star], "#0e2018", opacity=0.5)
        pen.polygon(star, shade(leaf, light), 0.6 if tier else 2)


def _forest(joins: int, variant: int) -> Pixels:
    """A crown on each square, and lower ones that close the gaps between. Both neighbours draw those alike."""
    pen = Pen("forest")
    for bit in (1, 3, 5, 7, 0, 2, 4, 6):
        if joins >> bit & 1:
            dx, dy = AROUND[bit]
            pen.random.seed(f"gap{abs(dx)}{abs(dy)}")
            _oak(pen, 32 + 32 * dx, 32 + 32 * dy, 21 if bit % 2 else 23, "#1f4432" if bit % 2 else "#2b5636")
    pen.random.seed(f"crown{joins}/{variant}")
    leaf = pen.random.choice(LEAVES)
    if leaf == LEAVES[1]:
        _pine(pen, 32, 32, 31, leaf)
    else:
        shift = 1.5 if joins else 0
        _oak(pen, pen.about(32, shift), pen.about(32, shift), 31 - shift, leaf)
    return stack(wash("#0f1c17", ramp(depth(joins, 34), 4, 14)), pen.pixels())


def _log(joins: int) -> Pixels:
    """Alone, it is a short trunk."""
    pen = Pen(f"log{joins}")
    upright = _log(WEST * bool(joins & NORTH) | EAST * bool(joins & SOUTH)) if joins & (NORTH | SOUTH) else None
    if upright is not None and not joins & (EAST | WEST):
        return upright.transpose(1, 0, 2)
    left, right = -6 if joins & WEST else 7, 70 if joins & EAST else 56
    x = pen.about(32, 8)
    pen.polygon([(x - 5, 22), (x + 3, 8), (x + 9, 11), (x + 5, 22)], BARK, 2)
    pen.path(f"M{left} 19H{right}V45H{left}a5 13 0 0 1 0 -26Z", BARK, 2.4)
    pen.box(left, 21, right - left, 5, "#ffe9c4", opacity=0.2)
    pen.box(left, 37, right - left, 7, INK, opacity=0.3)
    for y in (24, 28, 32, 36, 40):
        x = pen.about(24, 14)
        pen.line([(x, y), (x + 9, pen.about(y, 1)), (x + pen.about(18, 3), y)], 1.1, INK, 0.5)
    for a, b in pen.ring(pen.about(26, 8), 24, 3.5, 4, 0.5):
        pen.disc(a, b, 3, "#74a350", opacity=0.85)
    if not joins & EAST:
        for size, ink in ((13, 2), (8, 0.8), (3.5, 0.8)):
            arc = f"a{size * 0.5} {size} 0 0 1 0"
            pen.path(f"M{right} {32 - size}{arc} {2 * size}{arc} {-2 * size}Z", HEARTWOOD, ink)
    return pen.pixels() if upright is None else stack(upright.transpose(1, 0, 2), pen.pixels())


def _stump() -> Pixels:
    pen = Pen("stump")

    for tip in pen.ring(32, 34, 27, 6, 0.06):
        dx, dy = (tip[0] - 32) / 3, (tip[1] - 34) / 3
        pen.polygon([(32 - dy * 1.4, 34 + dx * 1.4), tip, (32 + dy * 1.4, 34 - dx * 1.4)], shade(BARK, 0.8), 2)
    pen.disc(32, 33, 19, BARK, 2.2)
    pen.disc(31, 30, 15, HEARTWOOD, 1.4)
    for r in (10.5, 6.5, 2.5):
        pen.disc(31, 30, r, "none", 0.9, opacity=0.45)
    pen.line([(33, 29), (39, 25), (43, 24)], 1.3)
    return pen.pixels()


def _flowers(variant: int) -> Pixels:
    pen = Pen(f"flowers{variant}")
    petal = ("#f2ecd2", "#e9c95a", "#c9a6e0")[variant % 3]
    for x, y in pen.ring(pen.about(32, 12), pen.about(32, 12), 9, 4, 0.6):
        pen.line([(x, y), (x + 1, y + 6)], 1.2, "#28421f", 0.7)
        for a, b in pen.ring(x, y, 1.9, 5, 0):
            pen.disc(a, b, 1.3, petal)
        pen.disc(x, y, 1, "#b9762a")
    return pen.pixels()


def _leaves(variant: int) -> Pixels:
    pen = Pen(f"leaves{variant}")
    for x, y in pen.ring(32, 32, 15, 7, 0.7):
        dx, dy = pen.about(0, 5), pen.about(4, 1)
        blade = f"M{x:.1f} {y:.1f}q{dx + 3:.1f} 0 {dx:.1f} {dy:.1f}q{-dx - 3:.1f} 0 {-dx:.1f} {-dy:.1f}"
        pen.path(blade, pen.random.choice(("#b9863a", "#a8642e", "#c2ac4c")), opacity=0.85)
    return pen.pixels()


def wilds() -> Iterator[Tile]:
    yield from sliced("grass", meadow(), "floor")
    yield from fence("log", _log)
    yield Tile("stump", _stump(), "low-wall")
    yield from (Tile("flowers", _flowers(variant)) for variant in range(6))
    yield from (Tile("leaves", _leaves(variant)) for variant in range(3))
    yield from (*undergrowth(), *rubble(), *pebbles(), *waterside(), *camp(), *stone_circle(), *gates())
    yield from (Tile("forest-0", _forest(0, variant), "wall") for variant in range(1, 6))
    yield from family("forest", "wall", _forest, 4)
    yield from family("crag", "wall", partial(cliff, "#a5a39c", "#2c2f30"), 2)
    yield from family("water", "water", water, 3)
    yield from family("dirt", "floor", dirt, 2)
    yield from family("pit", "pit", partial(chasm, "#9a7c58"), 2)
    yield from family("climb", "climb", ledge, 1)
    yield from veils()
    yield from stairs("#b0a184", 1.2)
