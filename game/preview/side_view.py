"""A ruling on cover as seen from the side. Its lines, and which are blocked, are the ruling's own.

Places are in squares: along the way from the attacker to the target, and up. The lines fan out, so each passes over
ground of its own, and a strip of ground has both a lowest and a highest top.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from game.geometry.lines import UNIT, Dot, Stroke, enters, meets
from game.geometry.slopes import Stretch, parts, stretches
from game.geometry.squares import Space, Square, centre
from game.model.srd_terms import CoverLevel
from game.model.terrain import Point, Terrain
from game.model.view import View
from game.rules.grid.board import Board, board_of
from game.rules.grid.cover import CoverLine, CoverResult
from game.rules.grid.line_of_sight import COVERING, GROUND, WALLS, Blocker

Kind = Literal["ground", "wall", "bars", "low-wall"]
_Tracks = dict[Stroke, list[Stretch]]
"""Each line as seen from above, with the squares that it passes."""
_Box = tuple[Sequence[float], Sequence[float]]
_DEEP, _MARGIN, _HAIR = 1_000, 0.5, 1e-6


class Strip(NamedTuple):
    left: float
    right: float
    low: int
    high: int


class Block(NamedTuple):
    left: float
    right: float
    bottom: int
    top: int
    kind: Kind
    lines: int = 1
    """How many of the four, as seen from above, cross its square."""


class Figure(NamedTuple):
    who: str | None
    """None for the place where a creature might stand."""
    left: float
    right: float
    space: Space
    blocks: bool = False


class Ray(NamedTuple):
    start: Point
    end: Point
    blocker: str | None
    stop: Point
    """Where it meets its blocker, or else its end."""


class SideView(NamedTuple):
    level: CoverLevel
    reason: str
    attacker: Figure
    target: Figure
    others: tuple[Figure, ...]
    ground: tuple[Strip, ...]
    blocks: tuple[Block, ...]
    rays: tuple[Ray, ...]

    @property
    def matters(self) -> bool:
        """Whether it shows anything that the map does not."""
        z = self.attacker.space.z
        return z != self.target.space.z or any(not strip.low == strip.high == z for strip in self.ground)


class _Axis(NamedTuple):
    x: float
    y: float

    def along(self, point: Point) -> float:
        return point[0] * self.x + point[1] * self.y

    def figure(self, who: str | None, space: Space, blocks: bool = False) -> Figure:
        middle, half = self.along(centre(space)), space.span * (abs(self.x) + abs(self.y)) / 2
        return Figure(who, middle - half, middle + half, space, blocks)

    def between(self, a: Dot, b: Dot, first: int, last: int) -> tuple[float, float]:
        start, end = (self.along((x / UNIT, y / UNIT)) for x, y in (a, b))
        one, other = (round(start + (end - start) * part / parts(a, b), 6) for part in (first, last))
        return min(one, other), max(one, other)


def side_view(view: View, cover: CoverResult, by: str, target: str | Space) -> SideView:
    board, aim, start = board_of(view.layout), cover.aim, view.space(by)
    who, end = (target, view.space(target)) if isinstance(target, str) else (None, target)
    x, y = (round(at / UNIT) for at in aim.origin)
    # A spiritual weapon strikes for its caster from a square of its own.
    own = 0 <= x - start.x <= start.span and 0 <= y - start.y <= start.span
    if not own:
        start = Space(
            x - (x > end.x), y - (y > end.y), 1, max(end.z, aim.rises[0][0] // UNIT - 1) if aim.rises else end.z
        )
    angle = math.atan2(centre(end)[1] - centre(start)[1], centre(end)[0] - centre(start)[0])
    axis, tracks = _Axis(math.cos(angle), math.sin(angle)), [(aim.origin, to) for to in aim.ends[:4]]
    ends = axis.figure(by if own else None, start), axis.figure(who, end)
    over = {track: stretches(*track) for track in tracks}
    blocks, rays, blockers = _obstacles(board, axis, over), [], set()
    between = [
        body
        for body in view.bodies.values()
        if body.space not in (start, end) and any(a != b and enters(a, b, body.space) for a, b in tracks)
    ]
    for line, to, terrain in zip(cover.lines, aim.ends, aim.blockers, strict=True):
        line = line._replace(heights=line.heights or (end.z + 0.5, end.z + 0.5))
        share = 1.0
        if terrain and (met := _first_met(board, line, (aim.origin, to), over, terrain)):
            share, bottom, top = met
            at = _point(axis, line, share)[0]
            if not any(block.left - _HAIR <= at <= block.right + _HAIR and block.top == top for block in blocks):
                blocks.append(Block(at, at, bottom, top, _kind(terrain)))
        for body in between if line.blocker and not terrain else ():
            if view.name(body.id) == line.blocker and (inside := _entry(line, _box(body.space))) is not None:
                share = min(share, inside)
                blockers.add(body.id)
        rays.append(Ray(_point(axis, line, 0), _point(axis, line, 1), line.blocker, _point(axis, line, share)))
    others = tuple(axis.figure(body.id, body.space, body.id in blockers) for body in between)
    ground = tuple(_ground(board, axis, over, ends))
    # Ground needs a block of its own only where a line is caught between two corners.
    blocks = [
        block
        for block in blocks
        if block.kind != "ground"
        or not any(s.left - _HAIR <= block.left <= s.right + _HAIR and s.high >= block.top for s in ground)
    ]
    return SideView(cover.level, cover.reason, *ends, others, ground, tuple(blocks), tuple(rays))


def _ground(board: Board, axis: _Axis, over: _Tracks, ends: tuple[Figure, Figure]) -> Iterator[Strip]:
    columns = [(round(end.left, 6), round(end.right, 6), board.ground_under(end.space)) for end in ends]
    for (a, b), along in over.items():
        # A line that runs between two squares has the lower one to pass over.
        lowest: dict[tuple[int, int], int] = {}
        for square, first, last, _ in along:
            if first < last and board.holds(square):
                lowest[first, last] = min(board.ground(square), lowest.get((first, last), _DEEP))
        for top, run in groupby(sorted(lowest), lowest.__getitem__):
            level = list(run)
            columns.append((*axis.between(a, b, level[0][0], level[-1][1]), top))
    cuts = sorted({at for column in columns for at in column[:2]})
    strips: list[Strip] = []
    for left, right in pairwise(cuts):
        tops = [top for first, last, top in columns if first <= left and right <= last]
        low, high = (min(tops), max(tops)) if tops else strips[-1][2:]
        joins = bool(strips) and strips[-1][2:] == (low, high)
        strips.append(Strip(strips.pop().left if joins else left, right, low, high))
    strips[0] = strips[0]._replace(left=strips[0].left - _MARGIN)
    strips[-1] = strips[-1]._replace(right=strips[-1].right + _MARGIN)
    yield from strips


def _obstacles(board: Board, axis: _Axis, over: _Tracks) -> list[Block]:
    found: dict[Square, Block] = {}
    for (a, b), along in over.items():
        for square, first, last, inside in along:
            if inside and a != b and (terrain := board.at(square)) in COVERING:
                left, right = axis.between(a, b, first, last)
                block = found.get(square) or Block(left, right, *_layers(board, square, terrain), _kind(terrain), 0)
                left, right = min(left, block.left), max(right, block.right)
                found[square] = block._replace(left=left, right=right, lines=block.lines + 1)
    return list(found.values())


def _kind(blocker: Blocker) -> Kind:
    if blocker == GROUND:
        return "ground"
    return "wall" if blocker in WALLS else "low-wall" if blocker is Terrain.LOW_WALL else "bars"


def _layers(board: Board, square: Square, blocker: Blocker) -> tuple[int, int]:
    ground = board.ground(square)
    if blocker == GROUND or square in board.conjured:
        return -_DEEP, ground
    return (ground, ground + 1) if blocker is Terrain.LOW_WALL else (-_DEEP, board.ceiling)


def _first_met(
    board: Board, line: CoverLine, track: Stroke, over: _Tracks, blocker: Blocker
) -> tuple[float, int, int] | None:
    """How far along the line, and the bottom and top of what it meets there. What it enters counts before a seam."""
    found, lowest = [], min(line.heights or (0,))
    for square, *_ in over[track]:
        if blocker == GROUND:
            same = board.ground(square) > lowest
        else:
            same = board.at(square) in COVERING and _kind(board.at(square)) == _kind(blocker)
        if same or (blocker is Terrain.WALL and square in board.conjured):
            (x, y), (bottom, top) = square, _layers(board, square, blocker)
            share = _entry(line, ((x - _HAIR, y - _HAIR, bottom), (x + 1 + _HAIR, y + 1 + _HAIR, top - _HAIR)))
            if share is not None:
                grazed = _entry(line, ((x + _HAIR, y + _HAIR, bottom), (x + 1 - _HAIR, y + 1 - _HAIR, top - _HAIR)))
                leaned = blocker is Terrain.LOW_WALL and share * math.dist(line.start, line.end) < 1
                found.append((grazed is None, leaned, share, bottom, top))
        for wall in board.thin.get(square, ()) if blocker in WALLS else ():
            if meets(*track, wall):
                share = _crossing(track, wall)
                found.append((not 0 < share < 1, False, share, -_DEEP, board.ceiling))
    return min(found)[2:] if found else None


def _crossing(track: Stroke, wall: Stroke) -> float:
    ((ax, ay), (bx, by)), ((px, py), (qx, qy)) = track, wall
    turn = (bx - ax) * (qy - py) - (by - ay) * (qx - px)
    return ((px - ax) * (qy - py) - (py - ay) * (qx - px)) / turn if turn else 1


def _box(space: Space) -> _Box:
    return space.cube, [at + space.span for at in space.cube]


def _entry(line: CoverLine, box: _Box) -> float | None:
    """The share of the line after which it is in the box."""
    assert line.heights
    first, last = 0.0, 1.0
    for start, end, low, high in zip((*line.start, line.heights[0]), (*line.end, line.heights[1]), *box, strict=True):
        if start != end:
            one, other = sorted(((low - start) / (end - start), (high - start) / (end - start)))
            first, last = max(first, one), min(last, other)
        elif not low <= start <= high:
            return None
    return first if first <= last else None


def _point(axis: _Axis, line: CoverLine, share: float) -> Point:
    assert line.heights
    (start, end), (low, high) = map(axis.along, line[:2]), line.heights
    return start + (end - start) * share, low + (high - low) * share
