"""Small signs. Each differs from its fellows in shape, so none relies on colour alone."""

from functools import lru_cache
from typing import Literal

from pygame import Surface

from game.ui.kit import palette, vector
from game.ui.kit.palette import Colour
from game.ui.kit.vector import style

Cost = Literal["action", "bonus", "reaction"]
Swatch = Literal["move", "dash", "reach"]

COST_COLOURS: dict[Cost, Colour] = {"action": palette.ALLY, "bonus": palette.SELECTION, "reaction": palette.VIOLET}


@lru_cache(maxsize=64)
def cost(kind: Cost, size: int, spent: bool = False) -> Surface:
    """The action circle, bonus triangle or reaction diamond; hollow once spent."""
    colour, middle = COST_COLOURS[kind], (size / 2, size / 2)
    look = style(None, palette.DISABLED, size * 0.11) if spent else style(colour, colour, size * 0.11)
    shapes = {
        "action": vector.circle(middle, size * 0.38, look),
        "bonus": vector.polygon([(size * x, size * y) for x, y in ((0.5, 0.13), (0.92, 0.85), (0.08, 0.85))], look),
        "reaction": vector.diamond(middle, size * 0.43, look),
    }
    return vector.draw((size, size), shapes[kind])


@lru_cache(maxsize=16)
def warning(size: int, colour: Colour = palette.ENEMY) -> Surface:
    corners = [(size * x, size * y) for x, y in ((0.5, 0.07), (0.95, 0.86), (0.05, 0.86))]
    return vector.draw(
        (size, size),
        vector.polygon(corners, style(colour, palette.INK, size * 0.07)),
        vector.polyline([(size / 2, size * 0.36), (size / 2, size * 0.56)], style(None, palette.INK, size * 0.11)),
        vector.circle((size / 2, size * 0.72), size * 0.062, style(palette.INK)),
    )


@lru_cache(maxsize=16)
def pointer(width: int, colour: Colour = palette.SELECTION) -> Surface:
    """A triangle that points down, under a label or the current creature."""
    corners = [(width * x, width * y) for x, y in ((0.06, 0.06), (0.94, 0.06), (0.5, 0.62))]
    return vector.draw((width, round(width * 0.7)), vector.polygon(corners, style(colour, palette.INK, width * 0.08)))


@lru_cache(maxsize=16)
def swatch(kind: Swatch, size: int) -> Surface:
    """A sample of a map overlay, for the legend: solid, dashed or hatched."""
    square, thick = (size, size), size / 12
    if kind == "move":
        return vector.draw(
            square, vector.inset(square, thick, thick * 2, style(palette.ALLY_DARK, palette.ALLY, thick))
        )
    near, far = thick, size - thick
    if kind == "dash":
        dashes = (
            f'{style(None, palette.ALLY, thick)} stroke-dasharray="{(far - near) / 7:.2f} {(far - near) / 5.25:.2f}"'
        )
        return vector.draw(square, vector.inset(square, thick, 0, dashes))
    look, middle = style(None, palette.ENEMY, thick * 0.8), size / 2
    hatching = [[(near, middle), (middle, near)], [(near, far), (far, near)], [(middle, far), (far, middle)]]
    return vector.draw(square, vector.inset(square, thick, 0, look), *(vector.polyline(h, look) for h in hatching))
