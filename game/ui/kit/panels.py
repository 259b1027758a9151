"""What other things are laid on: panels, bars, rows and dividers."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Surface

from game.ui.kit import palette, vector
from game.ui.kit.palette import Colour
from game.ui.kit.vector import Size, style


@lru_cache(maxsize=24)
def panel(size: Size, scale: float = 1) -> Surface:
    """Gold-trimmed, with corner ornaments. Keep content 14 × scale from the edges."""
    # Cards change height with every hover, and stretching one drawing is far quicker than making another.
    (width, height), cap = size, round(24 * scale)
    if height <= 2 * cap or width < 1:
        return _drawn_panel(size, scale)
    model, picture = _drawn_panel((width, round(160 * scale)), scale), vector.blank(size)
    middle = model.subsurface(0, cap, width, model.height - 2 * cap)
    pygame.transform.scale(middle, (width, height - 2 * cap), picture.subsurface(0, cap, width, height - 2 * cap))
    picture.blit(model, (0, 0), (0, 0, width, cap))
    picture.blit(model, (0, height - cap), (0, model.height - cap, width, cap))
    return picture


@lru_cache(maxsize=12)
def _drawn_panel(size: Size, scale: float) -> Surface:
    width, height = size
    parts = [
        vector.fade("ground", palette.PANEL, palette.PANEL_DARK, height),
        vector.inset(size, 0, 8 * scale, style(palette.INK)),
        vector.inset(size, 2 * scale, 6 * scale, style("ground", palette.GOLD_DARK, 2 * scale)),
    ]
    edge, arm, stud = 7.5 * scale, 12 * scale, 4.5 * scale
    for x, across in ((edge, 1), (width - edge, -1)):
        for y, down in ((edge, 1), (height - edge, -1)):
            bracket = [(x + across * arm, y), (x, y), (x, y + down * arm)]
            parts.append(vector.polyline(bracket, style(None, palette.GOLD, 1.4 * scale)))
            parts.append(vector.diamond((x + across * stud, y + down * stud), 2.4 * scale, style(palette.GOLD)))
    return vector.draw(size, *parts)


@lru_cache(maxsize=6)
def bar(size: Size, edge: Literal["top", "bottom"], scale: float = 1) -> Surface:
    """The bar along that edge of the screen, trimmed on the side that faces the map."""
    width, height = size
    trim = max(1, round(2 * scale))
    ink, gold = (height - trim, height - 2 * trim) if edge == "top" else (0, trim)
    picture = Surface((max(1, width), max(1, height)))
    for y in range(height):
        picture.fill(palette.mix(palette.PANEL, palette.PANEL_DARK, y / height), (0, y, width, 1))
    picture.fill(palette.INK, (0, ink, width, trim))
    picture.fill(palette.GOLD_DARK, (0, gold, width, trim))
    return picture


@lru_cache(maxsize=32)
def divider(width: int, scale: float = 1) -> Surface:
    half, thick = round(5 * scale), max(1, round(scale))
    return vector.draw(
        (width, 2 * half + thick),
        vector.rect(0, half, width, thick, 0, style(palette.GOLD_DARK, opacity=0.8)),
        vector.diamond((width / 2, half + thick / 2), 4.5 * scale, style(palette.GOLD)),
    )


@lru_cache(maxsize=128)
def box(size: Size, fill: Colour, edge: Colour | None = None, radius: float = 6, thickness: float = 2) -> Surface:
    """A plain rounded rectangle."""
    return vector.draw(size, vector.inset(size, thickness / 2 if edge else 0, radius, style(fill, edge, thickness)))


@lru_cache(maxsize=64)
def row(size: Size, scale: float = 1, hover: bool = False) -> Surface:
    """A faint band behind one line of a list. It is translucent, to suit any height on a panel's gradient."""
    return vector.draw(size, vector.inset(size, 0, 5 * scale, style(palette.WHITE, opacity=0.12 if hover else 0.05)))


@lru_cache(maxsize=4)
def outline(size: Size, scale: float = 1) -> Surface:
    """Laid over a panel that the pointer is on."""
    return vector.draw(size, vector.inset(size, 2 * scale, 6 * scale, style(None, palette.SELECTION, 3 * scale)))


def highlight(size: Size, scale: float = 1) -> Surface:
    """The frame behind whatever is chosen, such as the creature whose turn it is."""
    return box(size, palette.SELECTION_DARK, palette.SELECTION, 7 * scale, 2 * scale)


@lru_cache(maxsize=8)
def ring(size: Size, colour: Colour, scale: float = 1) -> Surface:
    """Laid round whatever the keyboard is on."""
    return vector.draw(size, vector.inset(size, 1.5 * scale, 10 * scale, style(None, colour, 2.5 * scale)))
