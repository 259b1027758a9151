"""What the terrain does to lines between spaces. Creatures are tested later, against these cached lines."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.geometry.lines import Dot, Stroke, corners, enters, middle, outline, stopped, touched
from game.geometry.squares import Space, Square, squares_apart, squares_of
from game.model.ground import Terrain
from game.model.vocabulary import CoverLevel
from game.rules.board import Board

WALLS = frozenset((Terrain.WALL, Terrain.DOOR))
_BARS = frozenset((Terrain.PORTCULLIS, Terrain.ARROW_SLIT))
_LEANED_OVER = frozenset((Terrain.LOW_WALL, Terrain.ARROW_SLIT))
_OPAQUE = WALLS | {Terrain.FOG}
_OBSTACLE = re.compile(f"[{re.escape(''.join(sorted(_OPAQUE | _BARS | _LEANED_OVER)))}]")

Blockers = tuple[Terrain | None, ...]
_CLEAR: Blockers = (None, None, None, None)


class Aim(NamedTuple):
    """Four lines: from one origin to the corners of one square, clockwise from its top left."""

    origin: Dot
    square: Square
    blockers: Blockers
    level: CoverLevel


@lru_cache(maxsize=1 << 15)
def aims(board: Board, attacker: Space, target: Space) -> tuple[Aim, ...]:
    """Every choice of corner and square that the attacker has."""
    if _in_the_open(board, attacker, target):
        return tuple(
            Aim(origin, square, _CLEAR, "none") for origin in corners(attacker) for square in squares_of(target)
        )
    return tuple(
        aim_from(board, home, origin, square, attacker, target)
        for home, origin in _corners(attacker)
        for square in squares_of(target)
    )


def aim_from(board: Board, home: Square, origin: Dot, square: Square, attacker: Space | None, target: Space) -> Aim:
    """`home` is the square on whose rim the origin lies: it settles which side of a wall the lines start on."""
    blockers = tuple(
        _blocker(board, (middle(home), origin, end, middle(square)), attacker, target) for end in corners((*square, 1))
    )
    walls = sum(blocker in WALLS for blocker in blockers)
    level: CoverLevel = "half" if any(blockers) else "none"
    if walls == 4:
        level = "total"
    elif walls == 3 or not _BARS.isdisjoint(blockers):
        level = "three-quarters"
    return Aim(origin, square, blockers, level)


@lru_cache(maxsize=1 << 16)
def has_line(board: Board, start: Space, square: Square, through_fog: bool) -> bool:
    """Whether any of the lines to a square passes no wall or closed door and, unless `through_fog`, no fog."""
    if _in_the_open(board, start, (*square, 1)):
        return True
    solid = WALLS if through_fog else _OPAQUE
    return board.look(square) not in solid and any(
        reaches(board, (middle(home), origin, end, middle(square)), solid)
        for home, origin in _corners(start)
        if board.look(home) not in solid
        for end in corners((*square, 1))
    )


def reaches(board: Board, route: Sequence[Dot], solid: frozenset[Terrain] = WALLS) -> bool:
    """For a route of a centre, a line and perhaps another centre."""
    squares = list(touched(route[1], route[2]))
    return not _sealed(route, [square for square in squares if board.look(square) in solid], _thin(board, squares))


def _blocker(board: Board, route: Sequence[Dot], attacker: Space | None, target: Space) -> Terrain | None:
    squares = list(touched(route[1], route[2]))
    thin = _thin(board, squares)
    near = {square: terrain for square in squares if (terrain := board.at(square)) is not Terrain.FLOOR}
    walls = [square for square, terrain in near.items() if terrain in WALLS]
    if _sealed(route, walls, thin):
        return Terrain.DOOR if walls and all(near[square] is Terrain.DOOR for square in walls) else Terrain.WALL
    counted = {s: t for s, t in near.items() if t not in _LEANED_OVER or not _ignored((*s, 1), attacker, target)}
    bars = [square for square, terrain in counted.items() if terrain in _BARS]
    if bars and _sealed(route, walls + bars, thin):
        return counted[bars[0]]
    if any(t is Terrain.LOW_WALL and enters(route[1], route[2], (*s, 1)) for s, t in counted.items()):
        return Terrain.LOW_WALL
    return None


def _ignored(obstacle: Space, attacker: Space | None, target: Space) -> bool:
    from_target = squares_apart(obstacle, target)
    from_attacker = squares_apart(obstacle, attacker) if attacker else 2
    return from_target == 0 or from_attacker == 0 or (from_attacker == 1 and from_target > 1)


def _sealed(route: Sequence[Dot], solids: list[Square], thin: set[Stroke]) -> bool:
    if any(enters(route[1], route[2], (*square, 1)) for square in solids):
        return True
    # One square that is only touched cannot stop anything.
    if len(solids) < 2 and not thin:
        return False
    return stopped(route, thin.union(*map(outline, solids)))


def _thin(board: Board, squares: Iterable[Square]) -> set[Stroke]:
    return {stroke for square in squares for stroke in board.thin.get(square, ())} if board.thin else set()


def _corners(space: Space) -> Iterable[tuple[Square, Dot]]:
    x, y, span = space
    far_x, far_y = x + span - 1, y + span - 1
    return zip(((x, y), (far_x, y), (far_x, far_y), (x, far_y)), corners(space), strict=True)


def _in_the_open(board: Board, a: Space, b: Space) -> bool:
    """Whether nothing lies in or beside the box round both spaces, so that no line needs tracing."""
    left, right = max(0, min(a[0], b[0]) - 1), max(a[0] + a[2], b[0] + b[2]) + 1
    top, bottom = max(0, min(a[1], b[1]) - 1), max(a[1] + a[2], b[1] + b[2]) + 1
    if any(_OBSTACLE.search(row, left, right) for rows in (board.rows, board.looks) for row in rows[top:bottom]):
        return False
    return not board.thin or not any((x, y) in board.thin for x in range(left, right) for y in range(top, bottom))
