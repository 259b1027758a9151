"""Words on their own ground, legible over any terrain. Each takes its text size and grows to fit."""

from functools import lru_cache
from typing import Literal

from pygame import Surface

from game.ui.kit import palette, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.kit.palette import Colour
from game.ui.kit.vector import style


@lru_cache(maxsize=256)
def pill(
    words: str, size: int, colour: Colour = palette.INK, fill: Colour = palette.TEXT, edge: Colour = palette.INK
) -> Surface:
    """By default dark on ivory, as for a step's cost."""
    label = text.line(words, size, colour, Face.BOLD, size * 30)
    height, thick = label.height + 2 * round(size * 0.14), size / 9
    whole = (max(height, label.width + round(size * 1.05)), height)
    picture = vector.draw(whole, vector.inset(whole, thick / 2, height, style(fill, edge, thick)))
    vector.put(picture, label, (whole[0] / 2, height / 2))
    return picture


def dark_pill(words: str, size: int, colour: Colour = palette.SELECTION) -> Surface:
    """Coloured words and rim on a dark ground, as for "Dash" or "20% · half cover"."""
    return pill(words, size, palette.mix(colour, palette.WHITE, 0.3), palette.mix(palette.INK, colour, 0.12), colour)


@lru_cache(maxsize=128)
def chip(words: str, size: int, colour: Colour = palette.TEXT) -> Surface:
    """A small dark tag, for a hotkey or an initiative roll."""
    label = text.line(words, size, colour, Face.BOLD, size * 8)
    whole = (max(label.height, label.width + round(size * 0.6)), label.height)
    picture = vector.draw(whole, vector.inset(whole, 0.5, size * 0.3, style(palette.INK, palette.EDGE)))
    vector.put(picture, label, (whole[0] / 2, whole[1] / 2))
    return picture


@lru_cache(maxsize=64)
def callout(
    title: str,
    detail: str,
    size: int,
    colour: Colour = palette.ENEMY,
    points: Literal["up", "down"] = "up",
    offset: int = 0,
) -> Surface:
    """A titled note. Its tip is at the middle of the top or bottom edge, moved right by `offset`.

    The detail wraps, and may be empty or hold line breaks.
    """
    blocks = [text.paragraph(title, round(size * 1.1), size * 22, colour, Face.BOLD, 2, "centre")]
    if detail:
        blocks.append(text.paragraph(detail, size, size * 22, palette.TEXT, Face.SEMIBOLD, 16, "centre"))
    tip, pad, rim = round(size * 0.7), round(size * 0.3), size / 16
    width = max(block.width for block in blocks) + 2 * size
    height = sum(block.height for block in blocks) + 2 * pad + tip + round(2 * rim)
    x = min(max(width / 2 + offset, tip + rim), width - tip - rim)
    left, right, top, bottom = rim, width - rim, tip + rim, height - rim
    outline = [(left, top), (x - tip * 0.8, top), (x, rim), (x + tip * 0.8, top), (right, top)]
    outline += [(right, bottom), (left, bottom)]
    if points == "down":
        outline = [(across, height - down) for across, down in outline]
    look = style(palette.mix(palette.INK, colour, 0.08), colour, 2 * rim)
    picture = vector.draw((width, height), vector.polygon(outline, look))
    y = pad + round(rim) + (tip if points == "up" else 0)
    for block in blocks:
        picture.blit(block, ((width - block.width) // 2, y))
        y += block.height
    return picture


@lru_cache(maxsize=128)
def signed(sign: str, words: str, size: int, colour: Colour = palette.SELECTION, tight: bool = False) -> Surface:
    """A dark pill with an icon before its words."""
    ink = palette.mix(colour, palette.WHITE, 0.4)
    label, mark, pad = (
        text.line(words, size, ink, Face.BOLD, size * 40),
        round(size * 0.95),
        size * (0.3 if tight else 0.5),
    )
    height, thick = label.height + 2 * round(size * (-0.06 if tight else 0.14)), size / (12 if tight else 9)
    whole = (round(2 * pad + mark + size * 0.2 + label.width), height)
    look = style(palette.mix(palette.INK, colour, 0.12), colour, thick)
    picture = vector.draw(whole, vector.inset(whole, thick / 2, height, look))
    vector.put(picture, icon(sign, mark, ink), (pad + mark / 2, height / 2))
    vector.put(picture, label, (whole[0] - pad - label.width / 2, height / 2))
    return picture
