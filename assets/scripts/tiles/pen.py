"""Inked shapes, drawn as SVG for their smooth edges."""

import io
from collections.abc import Sequence
from math import cos, sin, tau
from random import Random

import numpy as np
import pygame

from .paint import INK, SIZE, Pixels, shade

Point = tuple[float, float]


class Pen:
    def __init__(self, seed: str, columns: int = 1, rows: int = 1) -> None:
        self.random = Random(seed)
        self.size = (columns * SIZE, rows * SIZE)
        self.shapes: list[str] = []

    def about(self, middle: float, spread: float) -> float:
        return self.random.uniform(middle - spread, middle + spread)

    def path(self, d: str, fill: str = "none", ink: float = 0, colour: str = INK, opacity: float = 1) -> None:
        stroke = f'stroke="{colour}" stroke-width="{ink}" stroke-linejoin="round" stroke-linecap="round"' if ink else ""
        self.shapes.append(f'<path d="{d}" fill="{fill}" opacity="{opacity}" {stroke}/>')

    def line(self, points: Sequence[Point], width: float, colour: str = INK, opacity: float = 1) -> None:
        self.path(_through(points), "none", width, colour, opacity)

    def polygon(self, points: Sequence[Point], fill: str, ink: float = 0, opacity: float = 1) -> None:
        self.path(_through(points) + "Z", fill, ink, INK, opacity)

    def box(self, x: float, y: float, w: float, h: float, fill: str, ink: float = 0, opacity: float = 1) -> None:
        self.polygon([(x, y), (x + w, y), (x + w, y + h), (x, y + h)], fill, ink, opacity)

    def disc(
        self, x: float, y: float, r: float, fill: str, ink: float = 0, colour: str = INK, opacity: float = 1
    ) -> None:
        arc = f"A{r} {r} 0 0 1"
        self.path(f"M{x - r} {y}{arc} {x + r} {y}{arc} {x - r} {y}Z", fill, ink, colour, opacity)

    def block(
        self, x: float, y: float, w: float, h: float, fill: str, ink: float = 1.6, relief: float = 1, chip: float = 2.4
    ) -> None:
        """A dressed stone with chipped corners, lit on its upper left."""
        a, b, c, d = (self.about(chip, chip / 2) for _ in range(4))
        corners = [(0, h - d), (0, a), (a, 0), (w - b, 0), (w, b), (w, h - c), (w - c, h), (d, h)]
        rim = [(x + self.about(dx, 0.6), y + self.about(dy, 0.6)) for dx, dy in corners]
        inset = 1 + ink / 2
        inner = [
            (px + (inset if px < x + w / 2 else -inset), py + (inset if py < y + h / 2 else -inset)) for px, py in rim
        ]
        self.polygon(rim, fill)
        self.line(inner[4:], 2.2, INK, 0.26 * relief)
        self.line(inner[:4], 1.6, "#fff6e6", 0.32 * relief)
        if ink:
            self.polygon(rim, "none", ink)

    def ring(self, x: float, y: float, r: float, count: int, rough: float) -> list[Point]:
        turn = self.random.random()
        spokes = [((turn + self.about(i, 0.22) / count) * tau, r * self.about(1, rough)) for i in range(count)]
        return [(x + cos(angle) * reach, y + sin(angle) * reach) for angle, reach in spokes]

    def rock(self, x: float, y: float, r: float, fill: str) -> None:
        rim = self.ring(x, y, r, 6 if r < 8 else 7, 0.16)
        self.polygon(rim, shade(fill, 0.66))
        self.polygon([(x + (px - x) * 0.7 - r * 0.17, y + (py - y) * 0.7 - r * 0.2) for px, py in rim], fill)
        self.polygon(rim, "none", 1.7 if r > 4 else 1)

    def plank(self, x: float, y: float, w: float, h: float, fill: str, ink: float = 1.3) -> None:
        self.box(x, y, w, h, shade(fill, self.about(1, 0.09)))
        for _ in range(3):
            start, length, side = self.about(0.25, 0.2), self.about(0.35, 0.15), self.about(0.55, 0.3)
            ends = [(start, side), (start + length, self.about(side, 0.05))]
            self.line([(x + w * a, y + h * b) if w > h else (x + w * b, y + h * a) for a, b in ends], 0.8, INK, 0.22)
        self.line([(x + 1.4, y + h - 1.4), (x + 1.4, y + 1.4), (x + w - 1.4, y + 1.4)], 1, "#ffe9c4", 0.2)
        if ink:
            self.box(x, y, w, h, "none", ink)

    def pixels(self) -> Pixels:
        width, height = self.size
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{"".join(self.shapes)}</svg>'
        image = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), self.size)
        return np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(height, width, 4) / 255


def _through(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)
