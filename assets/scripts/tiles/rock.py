"""Living rock: cliffs, cave walls, chasms and cave floors."""

from itertools import product
from random import Random

import numpy as np

from .paint import INK, SIZE, Field, Pixels, X, Y, band, cut, noise, ramp, shade, stack, varied, wash, weather
from .patches import WHOLE, depth, slope
from .pen import Pen


def _cells(seed: str, count: int, x: Field, y: Field, side: int = SIZE) -> tuple[Field, Field]:
    """Cracks that wrap round: how far each pixel is from one, and a tone from -1 to 1 for each piece between them."""
    random, step = Random(seed), side / count
    pieces = [
        ((column + row % 2 / 2 + random.uniform(0.15, 0.85)) * step, (row + random.uniform(0.15, 0.85)) * step)
        for column, row in product(range(count), repeat=2)
    ]
    away = np.array([np.hypot(*((d + side / 2) % side - side / 2 for d in (x - a, y - b))) for a, b in pieces])
    nearest = np.sort(away, axis=0)
    tones = np.array([random.uniform(-1, 1) for _ in pieces])
    return (nearest[1] - nearest[0]) / 2, tones[away.argmin(axis=0)]


def _boulders(seed: str, count: int) -> tuple[Field, Field]:
    """Bent in the middle of the tile only, so that no two tiles are alike and any two meet."""
    bend = np.sin(np.pi * X / SIZE) * np.sin(np.pi * Y / SIZE) * 5
    return _cells("boulders", count, X + bend * noise(f"{seed}x", 11), Y + bend * noise(f"{seed}y", 11))


def cliff(face: str, core: str, joins: int, variant: int) -> Pixels:
    """Pale boulders round a dark heart, as a built wall has its capstones."""
    crack, tone = _boulders(f"{joins}/{variant}", 3)
    bays = 3.4 * ramp(varied("bays", variant + joins, 8), -0.6, 1.6) * bool(joins)
    inside = depth(joins, 40 if joins else 26) - 1.4 - bays - 5 * ramp(crack, 8, 0) ** 2
    lit = slope(np.minimum(np.minimum(crack, inside), 4.2))
    stone = stack(
        wash(face, WHOLE),
        wash(shade(face, 0.74), ramp(tone, 1, -1) * 0.8),
        wash("#fff6e6", 0.3 * ramp(lit, 0.35, 0.7)),
        wash(INK, 0.36 * ramp(lit, -0.25, -0.6)),
        wash(INK, 0.9 * ramp(crack, 1.3, 0.4)),
        wash(core, 0.66 * ramp(depth(joins, 48) + 4 * tone, 13, 39) * bool(joins)),
    )
    return stack(cut(stone, ramp(inside, -0.5, 0.5)), wash(INK, band(inside, 0, 2.6)))


def chasm(face: str, joins: int, variant: int) -> Pixels:
    """Ledge below ledge, down to nothing."""
    within = depth(joins, 34)
    lit = ramp(-slope(within), -1.2, 1)
    layers, edges = [], []
    for level, (drop, light) in enumerate(((4, 0.95), (10.5, 0.6), (16.5, 0.34), (22.5, 0.14))):
        crack, tone = _boulders(f"{joins}/{variant}", 4 + level % 2)
        inside = within - drop + 1.3 * varied(f"ledge{level}", variant, 3.5) + 1.1 * tone * ramp(crack, 0, 1.5)
        ledge = stack(
            wash(shade(face, light * 0.55), WHOLE),
            wash(shade(face, light), lit),
            wash(
                "#07050a", 0.45 * ramp(inside, 0, 7) + 0.3 * ramp(crack, 0.9, 0.2) if level < 3 else ramp(inside, -3, 5)
            ),
        )
        layers += [cut(ledge, ramp(inside, -0.5, 0.5)), wash(INK, band(inside, 0, 1.2 if level else 2.4) * light)]
        edges.append(inside)
    return stack(wash("#d9ccb0", 0.5 * band(edges[0], -2, 1.6)), *layers)


def cave_floor() -> Pixels:
    """Five squares a side. It is kept quiet, so that whatever stands on it shows."""
    side = 5 * SIZE
    y, x = np.mgrid[:side, :side] + 0.5
    bent = x + 2.2 * noise("bend x", 6, side), y + 2.2 * noise("bend y", 6, side)
    crack, tone = _cells("slabs", 8, *bent, side)
    silt = noise("silt", 17, side) + 0.25 * noise("silt edge", 3, side)
    bare = ramp(silt, 0.7, -0.1)
    pen = Pen("grit", 5, 5)
    for _ in range(150):
        a, b, r = pen.about(side / 2, side / 2 - 4), pen.about(side / 2, side / 2 - 4), pen.about(1.2, 0.6)
        pen.disc(a + 0.6, b + 0.8, r, INK, opacity=0.3)
        pen.disc(a, b, r, "#b3a794", opacity=0.7)
    lit = slope(np.minimum(crack, 2.4))
    floor = stack(
        wash("#8f8472", np.ones_like(silt)),
        wash("#827c7a", bare * (0.75 + 0.25 * tone)),
        wash("#5f5a60", bare * 0.13 * (1 - tone)),
        wash("#fff6e6", 0.1 * bare * ramp(lit, 0.3, 0.8)),
        wash(INK, 0.3 * bare * ramp(crack, 1.1, 0.2)),
        pen.pixels(),
    )
    return weather(floor, "cave", 0.015, 0)
