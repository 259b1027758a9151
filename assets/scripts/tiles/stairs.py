"""Flights of steps, named for the way that they rise."""

from collections.abc import Iterator

import numpy as np

from .paint import INK, SIZE, Pixels, Tile, shade, weather
from .pen import Pen

_TREAD = SIZE // 4


def _flight(stone: str, rough: float, variant: int) -> Pixels:
    """It rises to the north. Each tread lies in the shade of the one above, and has a worn, pale nose."""
    pen = Pen(f"stairs{stone}{variant}")
    pen.box(0, 0, SIZE, SIZE, shade(stone, 0.5))
    for step in reversed(range(4)):
        top = step * _TREAD
        nose = [(x, top + _TREAD - 1 - (pen.about(rough, rough) if 0 < x < SIZE else rough)) for x in range(0, 65, 16)]
        pen.polygon(
            [(0, top - 4), (SIZE, top - 4), *reversed(nose)], shade(stone, pen.about(1.04 - 0.025 * step, 0.03))
        )
        for depth in (3, 5, 7.5):
            pen.box(0, top - 4, SIZE, 4 + depth, INK, opacity=0.17)
        joint = pen.about(20 if (step + variant) % 2 else 44, 7)
        pen.line([(joint, top), (pen.about(joint, 2 * rough), top + _TREAD - 2 - rough)], 1.1, INK, 0.5)
        pen.line([(x, y - 2) for x, y in nose], 2, "#fff6e6", 0.45)
        pen.line(nose, 1.9, INK, 0.9)
        for _ in range(2):
            pen.disc(pen.about(32, 28), pen.about(top + 9, 3), pen.about(0.9, 0.3), INK, opacity=0.2)
    return weather(pen.pixels(), f"stairs{variant}", 0.02)


def stairs(stone: str, rough: float = 0) -> Iterator[Tile]:
    for turns, way in enumerate(("north", "west", "south", "east")):
        for variant in range(2):
            yield Tile(f"stairs-{way}", np.rot90(_flight(stone, rough, variant), turns), "stairs")
