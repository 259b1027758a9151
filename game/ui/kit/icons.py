"""Single-colour icons, by the name of their file in `assets/art/icons`."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.kit import art, palette
from game.ui.kit.palette import Colour

GENERIC = "feature"


def has_icon(name: str) -> bool:
    return name in art.listing("icons")


def icon(name: str, size: int, colour: Colour = palette.TEXT) -> Surface:
    """A square icon. An unknown name gets the generic one, since users' content brings its own names."""
    return _tinted(name if has_icon(name) else GENERIC, size, colour)


@lru_cache(maxsize=512)
def _tinted(name: str, size: int, colour: Colour) -> Surface:
    picture = art.load("icons", name, size)
    picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    picture.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return picture
