"""Draws the walls that run between squares."""

from collections.abc import Sequence

import pygame

from game.model.ground import Segment
from game.ui.scenery.layers import Canvas

_INK = (23, 18, 26)
_CAP = (160, 154, 168)

Stroke = tuple[pygame.Vector2, pygame.Vector2]


def paint_thin_walls(canvas: Canvas, walls: Sequence[Segment]) -> None:
    side = canvas.square[0]
    near = pygame.FRect(canvas.surface.get_rect()).inflate(2 * side, 2 * side)
    ends = ((canvas.pixel(*start), canvas.pixel(*end)) for start, end in walls)
    strokes = [(pygame.Vector2(a), pygame.Vector2(b)) for a, b in ends if near.clipline(a, b)]
    if not strokes:
        return
    shadow = pygame.Surface(canvas.surface.size, pygame.SRCALPHA)
    for reach, alpha in ((0.13, 30), (0.1, 60), (0.07, 90)):
        drop = pygame.Vector2(0.06, 0.09) * side
        _stroke(shadow, [(a + drop, b + drop) for a, b in strokes], reach * side, (*_INK, alpha))
    canvas.surface.blit(shadow)
    half = max(1.0, side * 0.06)
    _stroke(canvas.surface, strokes, half + max(1.0, side / 28), _INK)
    _stroke(canvas.surface, strokes, half, _CAP)
    for a, b in strokes:
        stones = min(round(a.distance_to(b) / side * 3), 1200) if side >= 24 else 0
        for joint in range(1, stones):
            middle, out = a.lerp(b, joint / stones), (b - a).normalize().rotate(90) * half
            if near.collidepoint(middle):
                pygame.draw.aaline(canvas.surface, _INK, middle - out, middle + out)


def _stroke(surface: pygame.Surface, strokes: list[Stroke], half: float, colour: tuple[int, ...]) -> None:
    for a, b in strokes:
        pygame.draw.circle(surface, colour, a, half)
        pygame.draw.circle(surface, colour, b, half)
        if a != b:
            out = (b - a).normalize().rotate(90) * half
            corners = [a + out, b + out, b - out, a - out]
            pygame.draw.polygon(surface, colour, corners)
            if len(colour) == 3:
                pygame.draw.aalines(surface, colour, True, corners)
