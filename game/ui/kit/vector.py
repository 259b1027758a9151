"""Smooth shapes, drawn by writing SVG. Only numbers and colours go in, never anyone's text."""

import math
from collections.abc import Iterable
from io import BytesIO

import pygame
from pygame import Surface

from game.ui.kit.palette import Colour

Size = tuple[int, int]
Point = tuple[float, float]
Paint = Colour | str | None  # a string is a gradient's id


def blank(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def native(picture: Surface) -> Surface:
    """A copy in the pixel order that blits fastest. Unlike `convert_alpha`, it needs no window."""
    return pygame.image.frombytes(pygame.image.tobytes(picture, "BGRA"), picture.size, "BGRA")


def draw(size: Size, *parts: str) -> Surface:
    """Renders the parts, first at the back, with one unit to a pixel."""
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{max(1, size[0])}" height="{max(1, size[1])}">'
    return native(pygame.image.load(BytesIO(f"{head}{''.join(parts)}</svg>".encode()), "shape.svg"))


def _paint(paint: Paint) -> str:
    if paint is None:
        return "none"
    return f"url(#{paint})" if isinstance(paint, str) else "#{:02x}{:02x}{:02x}".format(*paint)


def style(fill: Paint = None, stroke: Paint = None, width: float = 1, opacity: float = 1) -> str:
    return (
        f'fill="{_paint(fill)}" stroke="{_paint(stroke)}" stroke-width="{width:.2f}" opacity="{opacity:.3f}" '
        'stroke-linejoin="round" stroke-linecap="round"'
    )


def fade(name: str, top: Colour, bottom: Colour, height: float) -> str:
    """Defines a vertical gradient, to be used as a paint by its name."""
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height:.2f}">'
        f'<stop offset="0" stop-color="{_paint(top)}"/><stop offset="1" stop-color="{_paint(bottom)}"/>'
        "</linearGradient></defs>"
    )


def halo(centre: Point, radius: float, colour: Colour, solid: float, opacity: float = 1) -> str:
    """A disc that is even out to the share `solid` of its radius, and then fades to nothing."""
    name, paint = f"halo{radius:.0f}{_paint(colour)[1:]}", _paint(colour)
    stops = "".join(
        f'<stop offset="{offset:.3f}" stop-color="{paint}" stop-opacity="{opacity * share:.3f}"/>'
        for offset, share in ((0, 1), (solid, 1), ((solid + 1) / 2, 0.35), (1, 0))
    )
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" '
        f'r="{radius:.2f}">{stops}</radialGradient></defs>{circle(centre, radius, style(name))}'
    )


def rect(x: float, y: float, width: float, height: float, radius: float, look: str) -> str:
    if width <= 0 or height <= 0:
        return ""
    radius = max(0, min(radius, width / 2, height / 2))
    return f'<rect x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" rx="{radius:.2f}" {look}/>'


def inset(size: Size, by: float, radius: float, look: str) -> str:
    """A rounded rectangle that lies `by` inside every edge."""
    return rect(by, by, size[0] - 2 * by, size[1] - 2 * by, radius, look)


def circle(centre: Point, radius: float, look: str) -> str:
    return f'<circle cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" r="{max(0, radius):.2f}" {look}/>'


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def polygon(points: Iterable[Point], look: str) -> str:
    return f'<polygon points="{_points(points)}" {look}/>'


def polyline(points: Iterable[Point], look: str) -> str:
    return f'<polyline points="{_points(points)}" {look}/>'


def diamond(centre: Point, radius: float, look: str) -> str:
    return polygon((around(centre, radius, turn) for turn in (0, 90, 180, 270)), look)


def around(centre: Point, radius: float, degrees: float) -> Point:
    """Angles run clockwise from the top, as on a clock."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def arc(centre: Point, radius: float, start: float, end: float, look: str) -> str:
    steps = max(1, math.ceil(abs(end - start) / 4))
    return polyline((around(centre, radius, start + (end - start) * i / steps) for i in range(steps + 1)), look)


def put(onto: Surface, picture: Surface, centre: Point) -> None:
    """Blits a picture by its centre."""
    onto.blit(picture, (round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2)))
