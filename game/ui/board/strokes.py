"""Smooth thick lines, straight onto the screen: an SVG the size of the map is too slow to draw on every hover."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import Surface, Vector2

from game.ui.kit import palette
from game.ui.kit.palette import Colour

Line = tuple[Vector2, Vector2]
_MOST_DASHES = 14
"""They are drawn afresh in every frame."""
_ROUNDED_FROM = 3.5


def shape(surface: Surface, corners: Sequence[Vector2], colour: Colour) -> None:
    pygame.draw.aalines(surface, colour, True, corners)
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in corners])


def stroke(surface: Surface, line: Line, width: float, colour: Colour) -> None:
    start, end = line
    if way := end - start:
        # pygame measures a line's width along an axis, and puts an even width's spare pixel on one side.
        across = max(2, round(width * way.length() / max(abs(way.x), abs(way.y))))
        shift = Vector2((0.5, 0) if abs(way.y) > abs(way.x) else (0, 0.5)) * (across % 2 - 1)
        pygame.draw.aaline(surface, colour, start + shift, end + shift, across)
    # Round ends fall on whole pixels, and would be lumps on a thin line.
    for tip in line if width >= _ROUNDED_FROM else ():
        pygame.draw.aacircle(surface, colour, (round(tip.x), round(tip.y)), width / 2)


def inked(surface: Surface, lines: Sequence[tuple[Line, Colour]], width: float) -> None:
    """With a dark stroke beneath, so that they read on any ground."""
    for line, _ in lines:
        stroke(surface, line, width + max(2.5, width * 0.7), palette.INK)
    for line, colour in lines:
        stroke(surface, line, width, colour)


def dashes(line: Line, period: float) -> Iterator[Line]:
    start, end = line
    count = max(1, min(_MOST_DASHES, round(start.distance_to(end) / period)))
    for number in range(count):
        yield start.lerp(end, (number + 0.25) / count), start.lerp(end, (number + 0.75) / count)


def dot(surface: Surface, at: Vector2, radius: float, colour: Colour) -> None:
    pygame.draw.aacircle(surface, palette.INK, at, radius * 1.4)
    pygame.draw.aacircle(surface, colour, at, radius)


def arrowhead(surface: Surface, tip: Vector2, way: Vector2, size: float, colour: Colour) -> None:
    for grow, paint in ((size * 0.2, palette.INK), (0, colour)):
        back, out = tip - way * (size + grow * 0.6), way.rotate(90) * (size * 0.55 + grow)
        shape(surface, [tip + way * grow * 1.3, back + out, back - out], paint)
