"""A d20, and the plate that says what it needed and what came of it."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.ui.kit import palette, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.palette import Colour
from game.ui.kit.vector import style


class Reading(NamedTuple):
    faces: tuple[int, ...]
    kept: int
    """Which of the faces counts."""
    need: str
    result: str
    colour: Colour


@lru_cache(maxsize=128)
def d20(size: int, colour: Colour, face: int | None = None, degrees: int = 0) -> Surface:
    middle, radius = (size / 2, size / 2), size * 0.48
    rim = [vector.around(middle, radius, degrees + 60 * n) for n in range(6)]
    front = [vector.around(middle, radius * 0.76, degrees + 120 * n) for n in range(3)]
    seam, parts = palette.mix(colour, palette.INK, 0.45), []
    for n, shade in enumerate((0.26, 0.36, 0.1)):
        a, b, between = front[n], front[(n + 1) % 3], rim[2 * n + 1]
        facets = (([a, between, b], 0), ([a, rim[2 * n], between], 0.14), ([b, between, rim[(2 * n + 2) % 6]], 0.14))
        parts += [vector.polygon(f, style(palette.mix(colour, palette.INK, shade + more))) for f, more in facets]
    parts.append(vector.polygon(front, style(palette.mix(colour, palette.WHITE, 0.35), seam, size / 70)))
    picture = vector.draw((size, size), *parts, vector.polygon(rim, style(None, palette.INK, size / 28)))
    if face is not None:
        vector.put(picture, text.line(str(face), round(size * 0.4), palette.INK, Face.BOLD), (size / 2, size * 0.51))
    return picture


@lru_cache(maxsize=32)
def plate(reading: Reading, size: int, font: int, spin: int | None) -> Surface:
    """While it has a `spin` in degrees its dice are blank, so that no face is ever seen but the real one."""
    gap, settled = round(size * 0.1), spin is None
    need = text.line(reading.need, font, palette.TEXT, Face.BOLD)
    result = text.line(reading.result, font, reading.colour, Face.BOLD)
    left = gap + len(reading.faces) * size + gap
    whole = left + max(need.width, result.width) + 2 * gap, size + gap
    edge = reading.colour if settled else palette.GOLD_DARK
    picture = vector.draw(whole, vector.inset(whole, 1, size / 5, style(palette.PANEL_DARK, edge, size / 36, 0.94)))
    for number, face in enumerate(reading.faces):
        middle = gap + size * (number + 0.5), whole[1] / 2
        if spin is not None:
            vector.put(picture, d20(size, palette.TEXT, None, (spin + 40 * number) % 120), middle)
        elif number == reading.kept:
            vector.put(picture, d20(size, reading.colour, face), middle)
        else:
            vector.put(picture, d20(round(size * 0.74), palette.SECONDARY, face), middle)
    picture.blit(need, (left, whole[1] // 2 - need.height))
    if settled:
        picture.blit(result, (left, whole[1] // 2))
    return picture
