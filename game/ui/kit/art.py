"""The shipped SVG pictures. A name is looked up in a folder's listing, so that it never becomes a path."""

from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from game.content.files import ASSETS
from game.ui.kit.vector import native


@cache
def listing(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "art" / folder).glob("*.svg"))}


def load(folder: str, name: str, size: int) -> Surface:
    square = (max(1, size), max(1, size))
    picture = native(pygame.image.load_sized_svg(listing(folder)[name], square))
    # The loader rounds its scale up, which now and then adds a pixel.
    return picture if picture.size == square else pygame.transform.smoothscale(picture, square)
