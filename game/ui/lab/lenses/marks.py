"""How an overlay marks squares. Each meaning has a pattern or a label as well as a colour."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from game.geometry.squares import Square
from game.ui.board.camera import Camera
from game.ui.kit import palette, panels, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.palette import Colour
from game.ui.kit.vector import style

Pattern = Literal["wash", "bare", "dots", "rings", "stripes", "mesh", "shade", "half", "three-quarters"]
Blits = list[tuple[Surface, tuple[int, int]]]


class Mark(NamedTuple):
    colour: Colour
    pattern: Pattern = "wash"
    label: str = ""
    zone: str = ""
    """A line is drawn round squares whose pattern, colour and zone are alike."""


Marks = Callable[[Square], Mark | None]
_WASH: dict[Pattern, float] = {"wash": 0.24, "bare": 0, "dots": 0.14, "stripes": 0.16, "mesh": 0.2, "shade": 0}


def laid_out(camera: Camera, seen: Rect, size: Square, marks: Marks) -> Blits:
    """The squares in view, then their borders."""
    side, (left, top) = camera.side, camera.origin
    columns = range(max(0, (seen.left - left) // side), min(size[0], (seen.right - left) // side + 1))
    rows = range(max(0, (seen.top - top) // side), min(size[1], (seen.bottom - top) // side + 1))
    found = {(x, y): mark for y in rows for x in columns if (mark := marks((x, y)))}
    kinds = set(found.values())
    tiles = {mark: tile(mark, side) for mark in kinds}
    zones = {mark: (mark.colour, mark.pattern, mark.zone) for mark in kinds}
    zone_at = {square: zones[mark] for square, mark in found.items()}
    blits = [(tiles[mark], (left + x * side, top + y * side)) for (x, y), mark in found.items()]
    thick = max(2, round(side / 22))
    for (x, y), zone in zone_at.items():
        if zone[1] == "bare":
            continue
        at_x, at_y = left + x * side, top + y * side
        if zone_at.get((x, y - 1)) != zone:
            blits.append((_bar(side, thick, zone[0]), (at_x, at_y)))
        if zone_at.get((x, y + 1)) != zone:
            blits.append((_bar(side, thick, zone[0]), (at_x, at_y + side - thick)))
        if zone_at.get((x - 1, y)) != zone:
            blits.append((_bar(thick, side, zone[0]), (at_x, at_y)))
        if zone_at.get((x + 1, y)) != zone:
            blits.append((_bar(thick, side, zone[0]), (at_x + side - thick, at_y)))
    return blits


@lru_cache(maxsize=512)
def tile(mark: Mark, side: int) -> Surface:
    picture = _ground(mark.colour, mark.pattern, side)
    if mark.label:
        picture, size = picture.copy(), max(11, round(side * 0.34))
        x, shift = side / 2, max(1, size // 12)
        shadow = text.line(mark.label, size, palette.INK, Face.BOLD)
        for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, 1.5)):
            vector.put(picture, shadow, (x + dx * shift, x + dy * shift))
        vector.put(
            picture, text.line(mark.label, size, palette.mix(mark.colour, palette.WHITE, 0.7), Face.BOLD), (x, x)
        )
    return picture


@lru_cache(maxsize=32)
def swatch(mark: Mark, side: int) -> Surface:
    """On a floor's grey, so that it looks as it does on the map."""
    edge = palette.EDGE if mark.pattern == "bare" else mark.colour
    picture = panels.box((side, side), (104, 100, 100), edge, 2, side / 14).copy()
    picture.blit(tile(mark, side))
    return picture


@lru_cache(maxsize=64)
def _ground(colour: Colour, pattern: Pattern, side: int) -> Surface:
    size, middle = (side, side), (side / 2, side / 2)
    dark = 0.62 if pattern == "shade" else 0.2 if pattern in ("wash", "bare") else 0.28
    parts = [vector.inset(size, 0, 0, style(palette.INK, opacity=dark))]
    parts.append(vector.inset(size, 0, 0, style(colour, opacity=_WASH.get(pattern, 0.2))))
    look = style(None, colour, max(1, side / 36), 0.35 if pattern == "shade" else 0.7)
    steps = [side * n / 3 for n in range(-3, 4)]
    if pattern in ("stripes", "mesh", "shade"):
        parts += [vector.polyline([(at, side), (at + side, 0)], look) for at in steps]
    if pattern in ("mesh", "shade"):
        parts += [vector.polyline([(at, 0), (at + side, side)], look) for at in steps]
    if pattern == "dots":
        spots = [(side * x, side * y) for x in (0.2, 0.8) for y in (0.2, 0.8)]
        parts += [vector.circle(spot, max(1.3, side / 22), style(colour, palette.INK, 0.5)) for spot in spots]
    if pattern == "rings":
        parts.append(vector.circle(middle, side / 5, look))
    if pattern in ("half", "three-quarters"):
        radius, turn = side * 0.2 + 1.5, 180 if pattern == "half" else 270
        parts.append(vector.circle(middle, radius, style(palette.INK, colour, max(1.2, side / 36))))
        rim = (vector.around(middle, radius, angle) for angle in range(0, turn + 1, 10))
        parts.append(vector.polygon([middle, *rim], style(colour)))
    return vector.draw(size, *parts)


@lru_cache(maxsize=64)
def _bar(width: int, height: int, colour: Colour) -> Surface:
    picture = Surface((width, height), 0, 32)
    picture.fill(colour)
    return picture
