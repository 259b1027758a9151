"""Terrain that spreads over many squares, with a tile for each way that it can meet its neighbours."""

from collections.abc import Callable, Iterator

import numpy as np

from game.ui.scenery.neighbours import AROUND, JOINS, SIDES, SURROUNDED

from .paint import INK, SIZE, Field, Pixels, Tile, X, Y, band, cut, noise, ramp, stack, varied, wash
from .pen import Pen

COMMON = (SURROUNDED, 0b00011111, 0b01111100, 0b11110001, 0b11000111, 0b00010001, 0b01000100)
"""The middle and the straight edges, which come in runs and so need variants."""

WHOLE = np.ones((SIZE, SIZE))


def depth(joins: int, rounding: float) -> Field:
    """How far inside the patch each pixel is, up to `rounding`, which is also the radius of its corners."""
    squeeze = np.zeros((SIZE, SIZE))
    for bit, (dx, dy) in enumerate(AROUND):
        flanked = bit % 2 == 0 or (joins >> (bit - 1) & 1 and joins >> (bit + 1) % 8 & 1)
        if flanked and not joins >> bit & 1:
            away = np.hypot((X, 0 * X, SIZE - X)[dx + 1], (Y, 0 * Y, SIZE - Y)[dy + 1])
            squeeze += np.maximum(rounding - away, 0) ** 2
    return np.asarray(rounding - np.sqrt(squeeze))


def slope(height: Field) -> Field:
    """How steeply it rises away from the light."""
    return np.asarray(np.gradient(height, axis=0) + np.gradient(height, axis=1))


def water(joins: int, variant: int) -> Pixels:
    inside = depth(joins, 46) - 5.5 + 1.7 * varied("shore", variant, 7) + 0.3 * noise("lapping", 2)
    swell = varied("swell", variant, 6)
    glints = band(swell * 7, 2, 0.6) * ramp(varied("glints", variant, 6), 0, 1) * ramp(inside, 8, 14)
    foam = band(inside, 6.5, 1) * ramp(varied("foam", variant, 4), -0.4, 0.5)
    pool = stack(
        wash("#5aa39a", WHOLE),
        wash("#2f7a80", ramp(inside, 1, 15)),
        wash("#1f5566", 0.9 * ramp(inside + 1.2 * swell, 10, 40)),
        wash("#d8f2e6", 0.3 * glints + 0.42 * foam + 0.6 * band(inside, 2, 1.5)),
    )
    bank = wash("#3a3424", 0.55 * ramp(inside, -5, -1.5))
    return stack(bank, cut(pool, ramp(inside, -0.5, 0.5)), wash(INK, 0.9 * band(inside, 0, 2)))


def dirt(joins: int, variant: int) -> Pixels:
    inside = depth(joins, 40) - 8 + 2.4 * varied("verge", variant, 5) + 1.1 * noise("tussock", 1.3)
    earth = stack(
        wash("#97805a", WHOLE),
        wash("#7d6848", 0.5 * ramp(varied("ruts", variant, 4), -0.6, 2)),
        wash("#54452f", 0.55 * ramp(varied("grit", variant, 0.9), 2.2, 2.7) + 0.3 * ramp(inside, 4, 0)),
    )
    return cut(earth, 0.94 * ramp(inside, -1, 1))


def _pit(joins: int, variant: int) -> Pixels:
    inside = depth(joins, 26) - 3.5 + 0.9 * noise("brink", 2.2)
    # The faces that look up and left catch the light.
    lit = ramp(-slope(depth(joins, 26)), -1, 1)
    shaft = stack(
        wash("#39333a", WHOLE),
        wash("#857a6c", lit),
        wash(INK, 0.55 * (band(inside + noise("strata", 3), 6, 1) + band(inside + noise("seams", 3), 11, 1))),
        wash("#08060b", ramp(inside, 0, 17)),
    )
    lip = wash("#c9c0ac", 0.55 * band(inside, -2, 1.6))
    return stack(lip, cut(shaft, ramp(inside, -0.5, 0.5)), wash(INK, band(inside, 0, 2.4)))


def ledge(joins: int, variant: int) -> Pixels:
    inside = depth(joins, 24) - 3.2 + 1.0 * noise("crag", 3)
    pen = Pen(f"crag{variant}")
    for column, row in ((22, 24), (42, 38), (26, 44)):
        x, y = pen.about(column, 5), pen.about(row, 4)
        ledge = [(x - 8, y + 2), (x - 2, pen.about(y + 3, 2)), (x + 4, y), (x + 7, y - 5)]
        pen.line([(px - 1, py - 1.4) for px, py in ledge], 1.6, "#e6d8bc", 0.5)
        pen.line(ledge, 1.2, INK, 0.55)
    lower, upper = inside + 1.2 * noise("step", 2.5) - 6, inside + 1.2 * noise("top", 2.5) - 12.5
    rock = stack(
        wash("#55483f", WHOLE),
        wash("#9a8770", ramp(slope(depth(joins, 24)), -1, 1.2)),
        wash("#a08e76", 0.6 * ramp(lower, 0, 1)),
        wash("#b09f84", ramp(upper, 0, 1)),
        wash("#8b7a64", 0.4 * ramp(varied("lichen", variant, 3), 0.5, 0.7) * ramp(upper, 0, 1)),
        cut(pen.pixels(), ramp(upper, 0, 2)),
        wash(INK, 0.65 * (band(lower, 0, 1.3) + band(upper, 0, 1.3))),
    )
    return stack(cut(rock, ramp(inside, -0.5, 0.5)), wash(INK, band(inside, 0, 2.3)))


def _fog(joins: int, variant: int) -> Pixels:
    billow = varied("billow", variant, 4.5)
    body = ramp(depth(joins, 40) + 2.4 * billow, 1, 19)
    curls = band(billow * 5, 2, 1.2) * ramp(varied("curls", variant, 7), -0.3, 0.8)
    cloud = stack(wash("#c9cbcd", WHOLE), wash("#fffcf4", 0.15 + 0.4 * ramp(billow, -0.2, 0.8) + 0.6 * curls))
    return cut(cloud, body * (0.76 + 0.02 * billow))


def _darkness(joins: int, variant: int) -> Pixels:
    smoke = varied("smoke", variant, 6)
    body = ramp(depth(joins, 22) + 1.2 * smoke, 0, 9)
    curls = band(smoke * 7, 2, 1.2) * ramp(varied("wisps", variant, 7), -0.3, 1)
    return cut(
        stack(wash("#0c0818", WHOLE), wash("#7a5cc0", 0.55 * curls + 0.1 + 0.2 * ramp(smoke, 0, 2))), 0.88 * body
    )


def _dim(joins: int, variant: int) -> Pixels:
    """Stippled, so that it cannot be taken for a wall's shadow."""
    dots = ramp(np.hypot((X + Y) % 16 - 8, (X - Y) % 16 - 8), 2.6, 1.2)
    return wash("#15142e", ramp(depth(joins, 18), 0, 8) * (0.45 + 0.3 * dots))


def family(look: str, terrain: str, draw: Callable[[int, int], Pixels], variants: int = 3) -> Iterator[Tile]:
    for joins in JOINS:
        for variant in range(variants if joins in COMMON else 1):
            yield Tile(f"{look}-{joins}", draw(joins, variant), terrain)


def fence(look: str, draw: Callable[[int], Pixels], terrain: str = "low-wall") -> Iterator[Tile]:
    """For what joins at its sides only."""
    return (Tile(f"{look}-{joins}", draw(joins), terrain) for joins in JOINS if not joins & ~SIDES)


def patches() -> Iterator[Tile]:
    yield from family("water", "water", water, 4)
    yield from family("dirt", "floor", dirt, 2)
    yield from family("pit", "pit", _pit, 1)
    yield from family("climb", "climb", ledge, 2)
    yield from veils()


def veils() -> Iterator[Tile]:
    yield from family("fog", "fog", _fog, 2)
    yield from family("darkness", "darkness", _darkness, 2)
    yield from family("dim", "dim", _dim, 1)
