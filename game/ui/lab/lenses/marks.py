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
_Border = tuple[Surface, Surface]


class Mark(NamedTuple):
    colour: Colour
    pattern: Pattern = "wash"
    label: str = ""


Marks = Callable[[Square], Mark | None]
_WASH: dict[Pattern, float] = {"wash": 0.17, "bare": 0, "dots": 0.14, "stripes": 0.16, "mesh": 0.2, "shade": 0}


def laid_out(camera: Camera, seen: Rect, size: Square, marks: Marks) -> Blits:
    """The squares in view, then their borders."""
    side, (left, top) = camera.side, camera.origin
    columns = range(max(0, (seen.left - left) // side), min(size[0], (seen.right - left) // side + 1))
    rows = range(max(0, (seen.top - top) // side), min(size[1], (seen.bottom - top) // side + 1))
    thick, xs = max(2, round(side / 22)), [left + x * side for x in (*columns, columns.stop)]
    tiles: Blits = []
    borders: Blits = []
    # A lens gives the same few objects again and again, and their ids hash far quicker than they do.
    looks: dict[int, tuple[Mark | None, Surface | None, _Border | None]] = {id(None): (None, None, None)}
    above: list[_Border | None] = [None] * len(columns)
    for y in (*rows, rows.stop):
        row = [marks((x, y)) for x in columns] if y in rows else [None] * len(columns)
        for mark in row:
            if mark and id(mark) not in looks:
                border = None if mark.pattern == "bare" else _border(mark.colour, mark.pattern, side, thick)
                looks[id(mark)] = mark, tile(mark, side), border
        shown, at = [looks[id(mark)] for mark in row], top + y * side
        tiles += [(look[1], (x, at)) for look, x in zip(shown, xs, strict=False) if look[1]]
        here = [look[2] for look in shown]
        for x, own, upper, before in zip(xs, [*here, None], [*above, None], [None, *here], strict=True):
            if own is not upper:
                if own:
                    borders.append((own[0], (x, at)))
                if upper:
                    borders.append((upper[0], (x, at - thick)))
            if own is not before:
                if own:
                    borders.append((own[1], (x, at)))
                if before:
                    borders.append((before[1], (x - thick, at)))
        above = here
    return tiles + borders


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
    dark = 0.62 if pattern == "shade" else 0.14 if pattern in ("wash", "bare") else 0.28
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
def _border(colour: Colour, pattern: Pattern, side: int, thick: int) -> _Border:
    """Each pattern has its own, so that a line is drawn between two of one colour."""
    flat, upright = Surface((side, thick), 0, 32), Surface((thick, side), 0, 32)
    flat.fill(colour)
    upright.fill(colour)
    return flat, upright
