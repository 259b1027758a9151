"""What is underfoot: flagstones, boards, grass and moss."""

from collections.abc import Iterator

import numpy as np

from .paint import INK, SIZE, Pixels, Tile, X, Y, noise, ramp, shade, sliced, stack, wash, weather
from .pen import Pen

LAYOUTS = (
    ((0, 0, 64, 64),),
    ((0, 0, 64, 30), (0, 30, 36, 34), (36, 30, 28, 34)),
    ((0, 0, 28, 64), (28, 0, 36, 36), (28, 36, 36, 28)),
    ((0, 0, 38, 32), (38, 0, 26, 32), (0, 32, 24, 32), (24, 32, 40, 32)),
    ((0, 0, 40, 26), (40, 0, 24, 26), (0, 26, 64, 38)),
    ((0, 0, 64, 34), (0, 34, 64, 30)),
)


def flagstones(variant: int) -> Pixels:
    pen = Pen(f"flagstone{variant}")
    pen.box(0, 0, SIZE, SIZE, "#5b5753")
    for x, y, w, h in LAYOUTS[variant % len(LAYOUTS)]:
        stone = pen.random.choice(("#908b80", "#908b80", "#928b7e", "#8e8a81"))
        pen.block(x + 0.7, y + 0.7, w - 1.4, h - 1.4, shade(stone, pen.about(1.03, 0.07)), 0, 0.42, 2.2)
        if pen.random.random() < 0.2:
            start = pen.about(x + w / 2, w / 4)
            crack = [(pen.about(start + step * 1.5, 3), y + 1 + step * h / 6) for step in range(4)]
            pen.line(crack, 0.9, INK, 0.4)
    for _ in range(5):
        pen.disc(pen.about(32, 28), pen.about(32, 28), pen.about(0.9, 0.4), INK, opacity=0.16)
    return weather(pen.pixels(), f"flagstone{variant}", 0.022)


def _boards(variant: int) -> Pixels:
    pen = Pen(f"boards{variant}")
    for row, tone in enumerate((0.86, 0.78, 0.9, 0.82)):
        y = row * 16
        pen.box(0, y, SIZE, 16, shade("#9a7248", tone))
        for _ in range(4):
            x, level = pen.about(18, 16), pen.about(y + 8, 5)
            pen.line([(x, level), (x + pen.about(20, 8), pen.about(level, 0.8))], 0.8, INK, 0.17)
        pen.box(0, y, SIZE, 1.3, INK, opacity=0.65)
        pen.box(0, y + 1.3, SIZE, 1, "#ffe9c4", opacity=0.13)
        if (row + variant) % 3 == 0:
            x = pen.about(32, 20)
            pen.box(x, y, 1.2, 16, INK, opacity=0.6)
            for dx, dy in ((-3, 5), (-3, 12), (4, 5), (4, 12)):
                pen.disc(x + dx, y + dy, 0.8, INK, opacity=0.6)
    return weather(pen.pixels(), "boards", 0.015)


def meadow() -> Pixels:
    """Four squares a side, so that its patches are wider than a square."""
    side = 4 * SIZE
    lush = noise("meadow", 15, side) + 0.3 * noise("meadow edge", 3, side)
    pen = Pen("tufts", 4, 4)
    for _ in range(170):
        x, y = pen.about(side / 2, side / 2 - 5), pen.about(side / 2 + 3, side / 2 - 5)
        colour, opacity = pen.random.choice((("#28421f", 0.55), ("#28421f", 0.45), ("#b4c878", 0.5)))
        for lean in (-1, 0, 1):
            pen.line([(x + lean * 1.5, y), (x + lean * 3.5, y - pen.about(6 - abs(lean), 1.5))], 1, colour, opacity)
    for _ in range(12):
        pen.disc(pen.about(side / 2, 120), pen.about(side / 2, 120), 1.3, "#e9e2b4", opacity=0.8)
    grass = stack(
        wash("#4d7040", np.ones_like(lush)),
        wash("#7f9a4e", 0.5 * ramp(lush, -1.6, 1.8) + 0.16 * ramp(lush, -0.5, -0.4) + 0.2 * ramp(lush, 0.7, 0.8)),
        pen.pixels(),
    )
    return weather(grass, "meadow", 0.012)


def _moss(variant: int) -> Pixels:
    """Creeps down from the top edge."""
    growth = 2.7 - Y / 8 - (np.abs(X - 32) / 25) ** 6
    growth = growth + 0.85 * noise(f"moss{variant}", 3.5) + 0.35 * noise(f"fronds{variant}", 1)
    return stack(wash("#5f7c3a", 0.45 * ramp(growth, 0.3, 1.0)), wash("#486a30", 0.5 * ramp(growth, 1.7, 2.0)))


def floors() -> Iterator[Tile]:
    yield from sliced("grass", meadow(), "floor")
    for variant in range(18):
        yield Tile("flagstone", flagstones(variant), "floor")
    for variant in range(3):
        yield Tile("boards", _boards(variant), "floor")
    for variant in range(3):
        for turns, side in enumerate(("north", "west", "south", "east")):
            yield Tile(f"moss-{side}", np.rot90(_moss(variant), turns))
