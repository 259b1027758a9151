"""The chart's inks, and strokes that look drawn with a nib. Pictures stand on the origin, with y running down."""

from collections.abc import Sequence

from pygame import Surface, Vector2

from game.ui.kit import palette, vector
from game.ui.kit.palette import Colour
from game.ui.kit.vector import Point, style

INK: Colour = (62, 42, 30)
PAPER: Colour = (232, 212, 166)
CREAM: Colour = (248, 238, 210)
STONE: Colour = (196, 188, 172)
ROCK: Colour = (184, 164, 134)
TIMBER: Colour = (140, 98, 60)
TILE: Colour = (178, 78, 54)
THATCH: Colour = (208, 164, 80)
SLATE: Colour = (84, 104, 132)
GRASS: Colour = (160, 172, 96)
LEAF: Colour = (112, 144, 72)
PINE: Colour = (72, 114, 80)
WATER: Colour = (118, 164, 170)
FLAME: Colour = (255, 190, 70)
DARK: Colour = (40, 30, 30)


def shape(path: str, fill: Colour, width: float = 1.5) -> str:
    return f'<path d="{path}Z" {style(fill, INK, width)}/>'


def wash(path: str, fill: Colour = INK, opacity: float = 0.24) -> str:
    """By default, a shadow."""
    return f'<path d="{path}Z" {style(fill, opacity=opacity)}/>'


def line(path: str, width: float = 1.2, colour: Colour = INK, opacity: float = 1) -> str:
    return f'<path d="{path}" {style(None, colour, width, opacity)}/>'


def oval(x: float, y: float, across: float, down: float) -> str:
    return f"M{x - across} {y}a{across} {down} 0 1 0 {2 * across} 0a{across} {down} 0 1 0 {-2 * across} 0"


def through(points: Sequence[Point | Vector2]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def at(x: float, y: float, scale: float, *parts: str) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.3f})">{"".join(parts)}</g>'


def lighter(colour: Colour, share: float = 0.3) -> Colour:
    return palette.mix(colour, CREAM, share)


def stamp(drawing: str, reach: float, scale: float) -> Surface:
    """A square picture with the drawing's origin at its centre."""
    half = round(reach * scale) + 1
    return vector.draw((2 * half, 2 * half), at(half, half, scale, drawing))
