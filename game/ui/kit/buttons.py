"""The faces of buttons. Whoever owns the input says which state to show."""

from functools import lru_cache
from typing import Literal

from pygame import Surface

from game.ui.kit import labels, marks, palette, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.kit.palette import Colour
from game.ui.kit.vector import Size, style

State = Literal["normal", "hover", "selected", "disabled"]

# Fill, edge and ink.
_DARK: dict[State, tuple[Colour, Colour, Colour]] = {
    "normal": (palette.RAISED, palette.EDGE, palette.TEXT),
    "hover": (palette.mix(palette.RAISED, palette.EDGE, 0.5), palette.GOLD, palette.WHITE),
    "selected": (palette.SELECTION_DARK, palette.SELECTION, palette.SELECTION),
    "disabled": (palette.mix(palette.PANEL, palette.PANEL_DARK, 0.5), palette.RAISED, palette.DISABLED),
}
_GOLD: dict[State, Colour] = {
    "normal": (220, 182, 102),
    "hover": (244, 208, 126),
    "selected": palette.SELECTION,
    "disabled": (104, 98, 98),
}


def _dark_ground(size: Size, state: State, scale: float) -> Surface:
    fill, edge, _ = _DARK[state]
    thick = (2.2 if state == "selected" else 1.4) * scale
    return vector.draw(
        size,
        vector.fade("ground", palette.mix(fill, palette.WHITE, 0.03), palette.mix(fill, palette.INK, 0.2), size[1]),
        vector.inset(size, thick / 2, 7 * scale, style("ground", edge, thick)),
    )


@lru_cache(maxsize=32)
def gold_button(size: Size, label: str, hint: str = "", state: State = "normal", scale: float = 1) -> Surface:
    """The one main choice on a screen. `hint` is a smaller second line, such as its key."""
    width, height = size
    gold = _GOLD[state]
    picture = vector.draw(
        size,
        vector.fade("gold", palette.mix(gold, palette.WHITE, 0.22), palette.mix(gold, palette.INK, 0.08), height),
        vector.inset(size, scale, 8 * scale, style("gold", palette.INK, 2 * scale)),
        vector.inset(size, 5.5 * scale, 4 * scale, style(None, palette.mix(gold, palette.INK, 0.4), scale)),
    )
    room, large = round(width - 20 * scale), round(min(24 * scale, height * 0.48))
    words = text.shrunk(label, large, palette.INK, Face.HEADING, room)
    vector.put(picture, words, (width / 2, height * (0.37 if hint else 0.5)))
    if hint:
        words = text.line(hint, round(15 * scale), palette.mix(palette.INK, gold, 0.15), Face.BOLD, room)
        vector.put(picture, words, (width / 2, height * 0.72))
    return picture


@lru_cache(maxsize=128)
def dark_button(size: Size, label: str = "", icon_name: str = "", state: State = "normal", scale: float = 1) -> Surface:
    """A label, an icon, or the two side by side."""
    width, height = size
    picture, ink = _dark_ground(size, state, scale), _DARK[state][2]
    parts = [icon(icon_name, round(min(size) * 0.58), ink)] if icon_name else []
    gap = round(7 * scale)
    if label:
        room = width - 2 * gap - sum(part.width + gap for part in parts)
        parts.append(text.shrunk(label, round(17 * scale), ink, Face.SEMIBOLD, room))
    x = (width - sum(part.width + gap for part in parts) + gap) // 2
    for part in parts:
        picture.blit(part, (x, (height - part.height) // 2))
        x += part.width + gap
    return picture


@lru_cache(maxsize=128)
def tile(
    size: Size,
    label: str,
    icon_name: str,
    hotkey: str = "",
    cost: marks.Cost | None = None,
    state: State = "normal",
    count: str = "",
    opens: bool = False,
) -> Surface:
    """One choice on the action bar, designed at 92×84 and scaled by its height. One that `opens` holds others."""
    width, height = size
    scale, ink, off = height / 84, _DARK[state][2], state == "disabled"
    picture = _dark_ground(size, state, scale)
    least = min(text.LEAST_SIZE, round(17 * scale))
    room, large = round(width - 6 * scale), max(least, round(16 * scale))
    lines = [label] if text.width(label, large, Face.SEMIBOLD) <= room or " " not in label else _halves(label)
    rise = 13 * scale * (len(lines) - 1)
    vector.put(picture, icon(icon_name, round(40 * scale - rise * 0.6), ink), (width / 2, 36 * scale - rise / 2))
    for number, line in enumerate(lines):
        words = text.condensed(line, max(least, large - (len(lines) - 1)), ink, Face.SEMIBOLD, room)
        vector.put(picture, words, (width / 2, 70 * scale - rise + 15 * scale * number))
    if hotkey:
        key = labels.chip(hotkey, round(15 * scale), palette.DISABLED if off else palette.TEXT)
        picture.blit(key, (round(4 * scale), round(4 * scale)))
    if cost:
        vector.put(picture, marks.cost(cost, round(13 * scale), off), (width - 13 * scale, 14 * scale))
    if opens:
        corners = [(width - x * scale, y * scale) for x, y in ((19, 17), (14, 11), (9, 17))]
        picture.blit(vector.draw(size, vector.polyline(corners, style(None, ink if off else palette.GOLD, 2 * scale))))
    if count:
        chip = labels.chip(count, round(15 * scale), palette.DISABLED if off else palette.VIOLET)
        picture.blit(chip, chip.get_rect(bottomright=(width - 4 * scale, 59 * scale - rise * 0.8)))
    return picture


def _halves(label: str) -> list[str]:
    cut = min((n for n, letter in enumerate(label) if letter == " "), key=lambda n: abs(n - len(label) / 2))
    return [label[:cut], label[cut + 1 :]]
