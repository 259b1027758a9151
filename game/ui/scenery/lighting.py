"""What is laid over the tiles: the shadows of walls, the grid, and torchlight."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import hypot

import pygame

from game.geometry.squares import Square
from game.model.map_art import Colour, Light
from game.ui.scenery.cache import SurfaceCache
from game.ui.scenery.layers import Canvas
from game.ui.scenery.neighbours import AROUND, around
from game.ui.scenery.scaling import blit_stretched

AMBIENT, MOONLIGHT = (166, 174, 194), (92, 108, 168)
_SHADOW = (10, 8, 22)
_DRAFT = 32
"""Pixels a square at which shadows are blurred."""
_SMALLEST_GRID = 12
_BOLD_GRID = 24
"""Pixels a square for each pixel of a bold line's width."""

_shades = SurfaceCache[tuple[int, int, bool]](4_000_000)


def shade_floor(
    canvas: Canvas, squares: Iterable[Square], walls: set[Square], casting: set[Square], bold: bool
) -> None:
    """The grid and the shadows of the walls in `casting`, on every square that is not itself a wall."""
    side = canvas.square[0]
    for square in squares:
        if square not in walls:
            canvas.surface.blit(_shade(around(square, casting.__contains__), side, bold), canvas.pixel(*square))


def _shade(walls: int, side: int, bold: bool) -> pygame.Surface:
    def make() -> pygame.Surface:
        shade = pygame.transform.smoothscale(_shadow_of(walls), (side, side))
        if side >= _SMALLEST_GRID:
            grid = pygame.Surface((side, side), pygame.SRCALPHA)
            width, alpha = (max(1, round(side / _BOLD_GRID)), 170) if bold else (1, 95)
            grid.fill((*_SHADOW, alpha))
            grid.fill((*_SHADOW, 0), (width // 2 or 1, width // 2 or 1, side - width, side - width))
            shade.blit(grid)
        return shade

    return _shades.get((walls, side, bold), make)


@cache
def _shadow_of(walls: int) -> pygame.Surface:
    """What falls on a square from the walls around it: a cast shadow, and gloom at their feet."""
    shadow = pygame.Surface((_DRAFT, _DRAFT), pygame.SRCALPHA)
    for offset, blur, alpha in (((5, 7), 2, 120), ((0, 0), 5, 135)):
        draft = pygame.Surface((2 * _DRAFT, 2 * _DRAFT), pygame.SRCALPHA)
        draft.fill((*_SHADOW, 0))
        for bit, (dx, dy) in enumerate(AROUND):
            if walls >> bit & 1:
                wall = pygame.Rect((dx + 0.5) * _DRAFT, (dy + 0.5) * _DRAFT, _DRAFT, _DRAFT)
                draft.fill((*_SHADOW, alpha), wall.move(offset).clip(draft.get_rect()))
        draft = pygame.transform.box_blur(pygame.transform.box_blur(draft, blur), blur)
        shadow.blit(draft, (-_DRAFT // 2, -_DRAFT // 2))
    return shadow


def reach_of(light: Light) -> pygame.FRect:
    """In squares."""
    return pygame.FRect(light.at, (0, 0)).inflate(2 * light.radius, 2 * light.radius)


def light_up(canvas: Canvas, lights: Iterable[Light], night: bool) -> None:
    """Dims the canvas, but for the pools of these lights."""
    # Held at half strength and doubled afterwards, so that a flame can make stone brighter than it was drawn.
    glow = pygame.Surface(canvas.surface.size, 0, 32)
    glow.fill([part // 2 for part in (MOONLIGHT if night else AMBIENT)])
    for light in lights:
        reach = light.radius * canvas.square[0]
        x, y = canvas.pixel(*light.at)
        place = pygame.FRect(x - reach, y - reach, 2 * reach, 2 * reach)
        blit_stretched(glow, _pool(light.colour), place, blend=pygame.BLEND_RGB_ADD)
    ceiling = pygame.Surface(glow.size, 0, 32)
    ceiling.fill((178, 162, 132))
    glow.blit(ceiling, special_flags=pygame.BLEND_RGB_MIN)
    canvas.surface.blit(glow, special_flags=pygame.BLEND_RGB_MULT)
    canvas.surface.blit(canvas.surface.copy(), special_flags=pygame.BLEND_RGB_ADD)


def overexpose(canvas: Canvas) -> None:
    """A third brighter, so that light which only multiplies it can still make stone brighter than it was drawn."""
    third = pygame.Surface(canvas.surface.size, 0, 32)
    third.fill((85, 85, 85))
    third.blit(canvas.surface, special_flags=pygame.BLEND_RGB_MULT)
    canvas.surface.blit(third, special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=32)
def _pool(colour: Colour) -> pygame.Surface:
    pool = _falloff().copy()
    # Its weakest part is cut back, since the blue ambient would otherwise turn a warm light pink.
    weakest = min(colour[:3])
    strength = [(part * part // 255 if part == weakest else part) * colour[3] // 255 for part in colour[:3]]
    pool.fill(strength, special_flags=pygame.BLEND_RGB_MULT)
    return pool


@cache
def _falloff() -> pygame.Surface:
    radius = 32
    pool = pygame.Surface((2 * radius + 1, 2 * radius + 1), 0, 32)
    for y in range(pool.height):
        for x in range(pool.width):
            level = round(104 * max(0, 1 - hypot(x - radius, y - radius) / radius) ** 1.7)
            pool.set_at((x, y), (level, level, level))
    return pygame.transform.smoothscale(pool, (384, 384))
