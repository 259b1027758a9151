"""The face of a drop along one side of a square, in its material. The taller it is, the wider it is drawn."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor
from random import Random
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.geometry.squares import Square
from game.model.map_art import Cliffs
from game.ui.kit import palette, vector
from game.ui.kit.palette import Colour
from game.ui.kit.vector import style
from game.ui.scenery.cache import SurfaceCache

TALLEST = 8
"""In layers. Any greater drop looks the same."""
_GLINT = (255, 246, 230)
_FACING: dict[Square, tuple[float, float]] = {
    (0, -1): (0.68, 1.08),
    (-1, 0): (0.85, 1.04),
    (0, 1): (1.15, 0.86),
    (1, 0): (0.85, 0.7),
}
"""How much of a face shows, seen from a little to the south, and how much light it gets from the upper left."""
_STONE: dict[Cliffs, Colour] = {
    "rock": (158, 144, 140),
    "earth": (172, 140, 100),
    "masonry": (158, 150, 146),
    "timber": (168, 124, 78),
}
_LIP: dict[Cliffs, Colour] = {"rock": (214, 203, 186), "earth": (150, 176, 88), "masonry": (196, 189, 176)}
_INSET, _CORNER, _COPING = 0.035, 0.12, 0.11

_drawn = SurfaceCache[object](4_000_000)
Points = list[tuple[float, float]]


class End(NamedTuple):
    """How a face meets the next."""

    turn: int
    """1 round an outer corner, -1 into an inner one, and 0 straight on."""
    drop: int
    """That of the next face."""


class Face(NamedTuple):
    way: Square
    """From the high square to the low one."""
    drop: int
    ends: tuple[End, End]
    """Clockwise round the high square."""
    variant: int


def clockwise(way: Square) -> Square:
    return -way[1], way[0]


def breadth(way: Square, drop: int) -> float:
    """In squares."""
    return _FACING[way][0] * 0.7 * (drop + 0.4) / (drop + 4)


def face_picture(face: Face, cliffs: Cliffs, side: int) -> tuple[Surface, Square]:
    """And where it goes, from the top left of the high square."""
    out, along = Vector2(face.way), Vector2(clockwise(face.way))
    a, b = (side * (Vector2(0.5) + out * x + along * y) for x, y in ((0.28, -1.1), (1.17, 1.1)))
    left, top = floor(min(a.x, b.x)), floor(min(a.y, b.y))
    box = Rect(left, top, ceil(abs(a.x - b.x)) + 1, ceil(abs(a.y - b.y)) + 1)

    def draw() -> Surface:
        sketch = _Sketch(face, cliffs, side, box.topleft)
        manner = {"masonry": sketch.built, "timber": sketch.timber}.get(cliffs, sketch.natural)
        return vector.draw(box.size, *manner())

    return _drawn.get((face, cliffs, side), draw), box.topleft


class _Sketch:
    """Its points are how far along the edge and how far out from it, in squares."""

    def __init__(self, face: Face, cliffs: Cliffs, side: int, corner: Square) -> None:
        self._face, self._cliffs, self._side = face, cliffs, side
        self._out, self._along = Vector2(face.way), Vector2(clockwise(face.way))
        self._origin = (Vector2(0.5) + self._out / 2 - self._along / 2) * side - Vector2(corner)
        self._about = Random(f"{face.way}{face.variant}").uniform
        self._breadth = breadth(face.way, face.drop)

    def natural(self) -> Iterator[str]:
        """Ledge under ledge of broken rock."""
        about, strata = self._about, min(3, 1 + self._face.drop // 3)
        (lip_a, foot_a), (lip_b, foot_b) = (self._end(sign, _INSET, _CORNER, 0.72) for sign in (-1, 1))
        cuts = [0.0, *(n / 4 + about(-0.07, 0.07) for n in range(1, 4)), 1.0]
        lip = [lip_a, *(Vector2(lip_a.lerp(lip_b, u).x, -about(0, 0.085)) for u in cuts[1:-1]), lip_b]
        foot = [Vector2(foot_a.lerp(foot_b, u).x, self._breadth * about(0.84, 1.14)) for u in cuts[1:-1]]
        foot = [foot_a, *foot, foot_b]
        rows = [lip]
        for row in range(1, strata):
            level = [top.lerp(low, row / strata) for top, low in zip(lip, foot, strict=True)]
            shifts = (Vector2(about(-0.06, 0.06), about(-0.42, 0.42) * self._breadth / strata) for _ in cuts[1:-1])
            rows.append([level[0], *map(Vector2.__add__, level[1:-1], shifts), level[-1]])
        rows.append(foot)
        yield self._fill([*lip, *foot[::-1]], self._stone(0.36))
        for row, (upper, lower) in reversed(list(enumerate(pairwise(rows)))):
            splits = [about(0.35, 0.65)] if row % 2 else [about(0.18, 0.36), about(0.6, 0.82)]
            cracks = [(0.0, 0.0), *((u, u + about(-0.08, 0.08)) for u in splits), (1.0, 1.0)]
            for (top_a, low_a), (top_b, low_b) in pairwise(cracks):
                tone = about(0.84, 1.16) * (1 - 0.42 * (row + 0.2) / strata)
                yield from self._boulder(_stretch(upper, top_a, top_b), _stretch(lower, low_a, low_b), tone)
        yield self._line(foot, palette.INK, 1.8, 0.85)
        yield from self._scree(foot[1:-1])
        yield from self._verge(lip)

    def built(self) -> Iterator[str]:
        """Courses of ashlar under a coping."""
        courses = min(5, 1 + (self._face.drop + 1) // 2)
        (lip_a, foot_a), (lip_b, foot_b) = (self._end(sign, 0, 0, 1) for sign in (-1, 1))
        for row in range(courses):
            (a, b), (d, c) = (
                (lip_a.lerp(foot_a, v / courses), lip_b.lerp(foot_b, v / courses)) for v in (row, row + 1)
            )
            joints = (0.25, 0.75) if row % 2 else (0.5,)
            yield from self._course((a, b, c, d), joints, self._stone(0.92 - 0.42 * (row + 0.4) / courses), 0.16)
        yield self._line([foot_a, foot_b], palette.INK, 1.6, 0.85)
        (back_a, _), (back_b, _) = (self._end(sign, _COPING, _COPING, 1) for sign in (-1, 1))
        yield from self._course((back_a, back_b, lip_b, lip_a), (0.5,), _LIP["masonry"], 0.4)
        yield self._line([back_a, back_b], palette.INK, 1, 0.5)
        yield self._line([lip_a, lip_b], palette.INK, 2.3)

    def timber(self) -> Iterator[str]:
        """The braced posts under a bridge."""
        lip_a, lip_b, down = Vector2(0, 0), Vector2(1, 0), Vector2(0, self._breadth)
        yield self._fill([lip_a, lip_b, lip_b + down, lip_a + down], palette.INK, 0.55)
        posts = [Vector2(x, 0.04) for x in (0.06, 0.5, 0.94)]
        braces = [([a, b + down * 0.75], 3, 0.62) for pair in pairwise(posts) for a, b in (pair, pair[::-1])]
        for beam, width, tone in (*braces, *(([top, top + down * 0.9], 5, 0.85) for top in posts)):
            yield self._line(beam, palette.INK, width + 2.4)
            yield self._line(beam, self._stone(tone), width)
        yield self._line([lip_a, lip_b], palette.INK, 2.3)

    def _end(self, sign: int, inset: float, corner: float, rounded: float) -> tuple[Vector2, Vector2]:
        """The lip and the foot at one end, which are also those of the face that it meets."""
        (turn, drop), at = self._face.ends[sign > 0], float(sign > 0)
        if not turn:
            return Vector2(at, -inset), Vector2(at, (self._breadth + breadth(self._face.way, drop)) / 2)
        dx, dy = clockwise(self._face.way)
        beside = breadth((dx * sign * turn, dy * sign * turn), drop)
        inset, share = (corner, rounded) if turn > 0 else (inset, 1)
        return Vector2(at - sign * turn * inset, -inset), Vector2(
            at + sign * turn * beside * share, self._breadth * share
        )

    def _course(
        self, box: tuple[Vector2, ...], joints: tuple[float, ...], stone: Colour, glint: float
    ) -> Iterator[str]:
        a, b, c, d = box
        inner = (u for u in joints if max(a.x, d.x) < u < min(b.x, c.x))
        cuts = [(a, d), *((_at(a, b, u), _at(d, c, u)) for u in inner), (b, c)]
        for (a, d), (b, c) in pairwise(cuts):
            yield self._fill([a, b, c, d], _toned(stone, self._about(0.92, 1.07)))
            yield self._line([a.lerp(d, 0.3), b.lerp(c, 0.3)], _GLINT, 1.1, glint)
            yield self._line([b, c, d], palette.INK, 1.3, 0.75)

    def _boulder(self, top: list[Vector2], low: list[Vector2], tone: float) -> Iterator[str]:
        """With its lower corners broken off, a lit brow and a flank in shade."""
        rim = [*top, top[-1].lerp(low[-1], 0.7), low[-1].lerp(low[-2], 0.35), *low[-2:0:-1]]
        rim += [low[0].lerp(low[1], 0.35), top[0].lerp(low[0], 0.7)]
        brow = [top[-1].lerp(low[-1], 0.25), top[0].lerp(top[-1], 0.4).lerp(low[0].lerp(low[-1], 0.4), 0.45)]
        ridge = self._about(0.55, 0.8)
        yield self._fill(rim, self._stone(tone))
        yield self._fill([*top, *brow, top[0].lerp(low[0], 0.3)], _GLINT, 0.22)
        yield self._fill(
            [brow[1].lerp(brow[0], ridge), brow[0], low[-1], low[0].lerp(low[-1], ridge - 0.2)], palette.INK, 0.2
        )
        yield self._line([*rim, rim[0]], palette.INK, 1.5, 0.85)

    def _scree(self, foot: list[Vector2]) -> Iterator[str]:
        about = self._about
        for place in (each for each in foot if self._face.drop > 1 and about(0, 1) < 0.45):
            middle, radius = place + Vector2(about(-0.08, 0.08), 0.02), about(0.03, 0.06)
            rim = [middle + Vector2(radius * about(0.8, 1.15), 0).rotate(turn) for turn in range(0, 360, 72)]
            look = style(self._stone(about(0.8, 1)), palette.INK, self._side / 56)
            yield vector.polygon(self._pixels(rim), look)

    def _verge(self, lip: list[Vector2]) -> Iterator[str]:
        """A pale edge, with turf that hangs over it on earth."""
        yield self._line([each - Vector2(0, 0.035) for each in lip], _LIP[self._cliffs], 3.6, 0.75)
        yield self._line(lip, palette.INK, 2.4)
        for a, b in pairwise(lip) if self._cliffs == "earth" else ():
            if self._about(0, 1) < 0.6:
                root, long = a.lerp(b, self._about(0.35, 0.65)), min(0.09, 0.6 * self._breadth)
                tuft = [root + Vector2(0.035 * n, -0.02 if n % 2 else long * (1 - abs(n) / 6)) for n in range(-3, 4)]
                yield self._line(tuft, palette.INK, 1.8, 0.8)
                yield self._fill([*tuft, root - Vector2(0, 0.05)], (122, 154, 76))

    def _stone(self, tone: float) -> Colour:
        return _toned(_STONE[self._cliffs], tone * _FACING[self._face.way][1])

    def _pixels(self, points: list[Vector2]) -> Points:
        placed = (self._origin + (self._along * each.x + self._out * each.y) * self._side for each in points)
        return [(each.x, each.y) for each in placed]

    def _fill(self, points: list[Vector2], colour: Colour, opacity: float = 1) -> str:
        return vector.polygon(self._pixels(points), style(colour, opacity=opacity))

    def _line(self, points: list[Vector2], colour: Colour, width: float, opacity: float = 1) -> str:
        """`width` is in pixels of a 64-pixel square."""
        return vector.polyline(self._pixels(points), style(None, colour, width * self._side / 64, opacity))


def _stretch(line: list[Vector2], start: float, end: float) -> list[Vector2]:
    """Part of a line, between two shares of the way along it."""
    last = len(line) - 1

    def point(share: float) -> Vector2:
        index = min(last - 1, int(share * last))
        return line[index].lerp(line[index + 1], share * last - index)

    return [point(start), *(line[n] for n in range(1, last) if start < n / last < end), point(end)]


def _at(a: Vector2, b: Vector2, x: float) -> Vector2:
    return a.lerp(b, (x - a.x) / (b.x - a.x))


def _toned(colour: Colour, tone: float) -> Colour:
    red, green, blue = (min(255, round(part * tone)) for part in colour[:3])
    return red, green, blue
