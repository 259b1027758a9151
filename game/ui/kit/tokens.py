"""Creatures' tokens. Allies have a smooth blue ring and foes a spiked orange one."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Surface

from game.ui.kit import art, labels, palette, vector
from game.ui.kit.icons import icon
from game.ui.kit.palette import Colour
from game.ui.kit.vector import Point, style

Look = Literal["normal", "dimmed", "ghost"]

FALLBACK = "humanoid"
MOST_BADGES = 3

_HEALTH_STEPS = 40
_HEALTH_SWEEP = 124
_GROUNDS: dict[bool, tuple[Colour, Colour]] = {
    True: ((52, 118, 172), (16, 44, 76)),
    False: ((140, 62, 44), (58, 22, 22)),
}


def portrait_name(names: Sequence[str]) -> str:
    """The first of the names that has a portrait."""
    return next((name for name in names if name in art.listing("portraits")), FALLBACK)


def token(
    portraits: Sequence[str],
    diameter: int,
    ally: bool,
    *,
    health: float | None = None,
    badges: Sequence[str] = (),
    look: Look = "normal",
    selected: bool = False,
) -> Surface:
    """A token whose ring is `diameter` across; 0.9 of its space suits the map.

    Blit it by its centre: the Surface is larger, to hold spikes, shadow and glow. `health` runs from 0 to 1, and
    `badges` are icon names, such as conditions' ids.
    """
    steps = None if health is None else _steps(health)
    return _token(portrait_name(portraits), max(4, diameter), ally, steps, tuple(badges), look, selected)


@lru_cache(maxsize=128)
def badge(name: str, diameter: int, colour: Colour | None = None) -> Surface:
    """A dark icon on a bright disc, which stays sharp where a pale icon would blur."""
    middle, rim = (diameter / 2, diameter / 2), max(1, diameter / 16)
    disc = vector.circle(middle, (diameter - rim) / 2, style(colour or palette.condition(name), palette.INK, rim))
    picture = vector.draw((diameter, diameter), disc)
    # Equal margins keep the icon on whole pixels.
    vector.put(picture, icon(name, diameter - 2 * round(diameter * 0.15), palette.INK), middle)
    return picture


def _steps(health: float) -> int:
    """Few steps keep the cache useful; only the dead look empty, and only the unhurt full."""
    if health <= 0 or health >= 1:
        return 0 if health <= 0 else _HEALTH_STEPS
    return min(_HEALTH_STEPS - 1, math.ceil(health * _HEALTH_STEPS))


def _ring_width(diameter: int) -> float:
    return 2.2 + diameter * 0.04


@lru_cache(maxsize=128)
def _face(name: str, diameter: int, ally: bool) -> Surface:
    """The portrait on its ground, cut to a disc."""
    large = diameter * (3 if diameter < 100 else 1)
    light, dark = _GROUNDS[ally]
    picture = vector.blank((large, large))
    picture.fill(dark)
    picture.blit(vector.draw(picture.size, vector.halo((large / 2, large * 0.42), large * 0.62, light, 0.3)))
    vector.put(picture, art.load("portraits", name, round(large * 1.05)), (large / 2, large * 0.51))
    square = (diameter, diameter)
    picture = pygame.transform.smoothscale(picture, square)
    disc = vector.draw(square, vector.circle((diameter / 2, diameter / 2), diameter / 2, style(palette.WHITE)))
    picture.blit(disc, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _ring(middle: Point, diameter: int, ally: bool) -> str:
    radius, colour, ink = diameter / 2, palette.side(ally), max(1, diameter / 48)
    paint = vector.fade(
        "ring", palette.mix(colour, palette.WHITE, 0.2), palette.mix(colour, palette.INK, 0.1), middle[1] * 2
    )
    if ally:
        return paint + vector.circle(middle, radius, style("ring", palette.INK, ink))
    count, spike = 12 if diameter < 44 else 16 if diameter < 90 else 24, 2.6 + diameter * 0.055
    corners = [
        vector.around(middle, radius + rise, (number + shift) * 360 / count)
        for number in range(count)
        for shift, rise in ((-0.3, 0), (0, spike), (0.3, 0))
    ]
    return paint + vector.polygon(corners, style("ring", palette.INK, ink))


def _health(middle: Point, diameter: int, steps: int) -> str:
    thick = 1.4 + diameter * 0.042
    radius, start = diameter / 2 - _ring_width(diameter) * 0.9, 180 + _HEALTH_SWEEP / 2
    end = start - _HEALTH_SWEEP * steps / _HEALTH_STEPS
    track = ((palette.INK, thick + max(2, diameter / 26)), (palette.EDGE, thick))
    parts = [vector.arc(middle, radius, start, start - _HEALTH_SWEEP, style(None, *each)) for each in track]
    if steps:
        parts.append(vector.arc(middle, radius, start, end, style(None, palette.WHITE, thick)))
    return "".join(parts)


def _pin_badges(picture: Surface, middle: Point, diameter: int, names: tuple[str, ...]) -> None:
    size = round(min(diameter * 0.42, 14 + diameter * 0.17))
    radius = diameter * 0.52
    turn = math.degrees(size * 0.92 / radius)
    shown = [badge(name, size) for name in names[:MOST_BADGES]]
    if len(names) > MOST_BADGES:
        shown[-1] = labels.pill(f"+{len(names) - MOST_BADGES + 1}", round(size * 0.55))
    first = 45 if len(shown) < MOST_BADGES else 45 - turn * 0.6
    for number, each in enumerate(shown):
        vector.put(picture, each, vector.around(middle, radius, first + number * turn))


@lru_cache(maxsize=256)
def _token(
    name: str, diameter: int, ally: bool, steps: int | None, badges: tuple[str, ...], look: Look, selected: bool
) -> Surface:
    side = diameter + 2 * math.ceil(diameter * 0.25 + 3)
    size, middle, radius = (side, side), (side / 2, side / 2), diameter / 2
    inner = diameter - 2 * round(_ring_width(diameter))
    under = ""
    if selected:
        under = vector.halo(middle, radius * 1.45, palette.SELECTION, 0.7, 0.9)
    elif look != "ghost":
        under = vector.halo((side / 2 + radius * 0.08, side / 2 + radius * 0.14), radius * 1.3, (0, 0, 0), 0.7, 0.65)
    picture = vector.draw(size, under, _ring(middle, diameter, ally))
    vector.put(picture, _face(name, max(1, inner), ally), middle)
    rim = vector.circle(middle, inner / 2, style(None, palette.INK, max(0.8, diameter / 56)))
    picture.blit(vector.draw(size, rim, "" if steps is None else _health(middle, diameter, steps)))
    _pin_badges(picture, middle, diameter, badges)
    if look == "dimmed":
        grey = pygame.transform.grayscale(picture)
        grey.fill((105, 105, 105, 0), special_flags=pygame.BLEND_RGBA_MULT)
        picture.fill((70, 70, 76, 255), special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(grey, special_flags=pygame.BLEND_RGBA_ADD)
    elif look == "ghost":
        picture.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
