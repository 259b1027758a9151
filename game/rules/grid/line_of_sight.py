"""What the terrain does to lines between spaces. Creatures are tested later, against these cached lines."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import Final, Literal, NamedTuple

from game.geometry.bitmasks import Bitmasks
from game.geometry.lines import UNIT, Dot, Stroke, corners, enters, first_crossed, middle, outline, stopped, touched
from game.geometry.slopes import Rise, enters_cube
from game.geometry.squares import Space, Square, apart_on_the_map, squares_apart, squares_of
from game.model.srd_terms import COVER_LEVELS, CoverLevel
from game.model.terrain import Terrain
from game.rules.grid.board import Board, board_cache
from game.rules.grid.ground_profile import ground_along

WALLS = frozenset((Terrain.WALL, Terrain.DOOR))
_BARS = frozenset((Terrain.PORTCULLIS, Terrain.ARROW_SLIT))
_LEANED_OVER = frozenset((Terrain.LOW_WALL, Terrain.ARROW_SLIT))
COVERING = WALLS | _BARS | _LEANED_OVER
_OPAQUE = WALLS | {Terrain.FOG}
_OBSTACLE = re.compile(f"[{re.escape(''.join(sorted(_OPAQUE | _BARS | _LEANED_OVER)))}]")
GROUND: Final = "ground"
_SOLID = WALLS | {GROUND}
_RANK_BY_WALLS = (0, 1, 1, 1, 1, 2, 2, 2, 3)
"""The level of cover, by how many of eight lines walls and ground stop. On the flat, each of four stands for two."""

Blocker = Terrain | Literal["ground"] | None
Blockers = tuple[Blocker, ...]
_CLEAR: Blockers = (None, None, None, None)


class _Line(NamedTuple):
    """What lies along a line, whoever draws it."""

    pierced: bool
    """Whether it passes through a wall or door, thick or thin, after which the rest does not matter."""
    kind: Terrain
    walls: list[Square]
    thin: set[Stroke]
    others: dict[Square, Terrain]


class _Obstacles(NamedTuple):
    """As stencils."""

    grid: Bitmasks
    stone: int
    solid: int
    anything: int


_UNTOUCHED = _Line(False, Terrain.WALL, [], set(), {})
_PIERCED = {kind: _Line(True, kind, [], set(), {}) for kind in WALLS}


class Sightlines(NamedTuple):
    """From one origin to the corners of one square, clockwise from its top left.

    Where height matters there are eight: to the bottom corners of one cube, and then to its top ones.
    """

    origin: Dot
    square: Square
    blockers: Blockers
    level: CoverLevel
    ends: tuple[Dot, ...]
    rises: tuple[Rise, ...] = ()
    """Of each of eight lines."""


def sightlines_between(board: Board, attacker: Space, target: Space, low: bool = True) -> Iterable[Sightlines]:
    """Every choice of corner and square that the attacker has.

    The `low` corners can be spared unless a creature is in the way, or there are bars: a line that the ground stops
    first counts for less than one through bars.
    """
    if on_the_flat(board, attacker, target):
        return _flat_sightlines(board, attacker, target)
    layer, low = attacker.layer_nearest(target.z), low or not _BARS.isdisjoint(board.terrains)
    return (
        sloping_sightlines(board, home, origin, height * UNIT, square, attacker, target)
        for height in (layer + 1, layer)[: 1 + low]
        for home, origin in _corners(board, attacker)
        for square in squares_of(target)
    )


@board_cache(1 << 15)
def _flat_sightlines(board: Board, attacker: Space, target: Space) -> tuple[Sightlines, ...]:
    if _in_the_open(board, attacker, target):
        return tuple(
            Sightlines(origin, square, _CLEAR, "none", corners(Space.at(square)))
            for origin in corners(attacker)
            for square in squares_of(target)
        )
    return tuple(
        sightlines_from(board, home, origin, square, attacker, target)
        for home, origin in _corners(board, attacker)
        for square in squares_of(target)
    )


def sightlines_from(
    board: Board, home: Square, origin: Dot, square: Square, attacker: Space | None, target: Space
) -> Sightlines:
    """`home` is the square on whose rim the origin lies: it settles which side of a wall the lines start on."""
    start, end, ends = middle(home), middle(square), board.corners_of(square)
    blockers = tuple([_blocker(board, (start, origin, to, end), attacker, target) for to in ends])
    return Sightlines(origin, square, blockers, _level(blockers), ends)


def on_the_flat(board: Board, a: Space, b: Space) -> bool:
    """Whether both stand on one stretch of level ground, so that four lines say all that eight would."""
    return a.z == b.z and board.rims_around(a, b) == (a.z, a.z)


@board_cache(1 << 14)
def sloping_sightlines(
    board: Board, home: Square, origin: Dot, height: int, square: Square, attacker: Space | None, target: Space
) -> Sightlines:
    """From that `height`, in dots, to the target's nearest layer. An area has no attacker, or starts in its layer."""
    own = attacker.layer_nearest(target.z) if attacker and not height % UNIT else height // UNIT
    layer, ends = target.layer_nearest(own), board.corners_of(square) * 2
    rises = ((height, layer * UNIT),) * 4 + ((height, (layer + 1) * UNIT),) * 4
    if own < board.ground(home) or layer < board.ground(square):
        return Sightlines(origin, square, (GROUND,) * 8, "total", ends, rises)
    start, end, bottoms, tops = middle(home), middle(square), list[Blocker](), list[Blocker]()
    for to in ends[:4]:
        bottoms.append(_blocker(board, route := (start, origin, to, end), attacker, target, rises[0]))
        # A line above a clear one is clear too, unless that one ran along the foot of a low wall.
        settled = not bottoms[-1] and not _line(board, origin, to).others
        tops.append(None if settled else _blocker(board, route, attacker, target, rises[4]))
    blockers = (*bottoms, *tops)
    return Sightlines(origin, square, blockers, _level(blockers), ends, rises)


@cache
def _level(blockers: Blockers) -> CoverLevel:
    otherwise = 2 if not _BARS.isdisjoint(blockers) else any(blockers)
    stopped = sum(blocker in _SOLID for blocker in blockers) * 8 // len(blockers)
    return COVER_LEVELS[max(_RANK_BY_WALLS[stopped], otherwise)]


@board_cache(1 << 16)
def has_line(board: Board, start: Space, square: Square, through_fog: bool, z: int | None = None) -> bool:
    """Whether any line to a cube passes no wall, closed door or ground and, unless `through_fog`, no fog.

    Without `z`, it is the cube on the ground.
    """
    layer = board.ground(square) if z is None else z
    own, end = start.layer_nearest(layer), Space.at(square, 1, layer)
    lowest, highest = board.rims_around(start, end)
    clouded = not through_fog and board.clouds and not (board.fog_lies_low and lowest == highest == own == layer)
    if clouded or highest > min(own, layer):
        return _has_sloping_line(board, start, own, end, through_fog)
    if _in_the_open(board, start, Space.at(square)):
        return True
    solid = WALLS if through_fog else _OPAQUE
    there, ends = middle(square), board.corners_of(square)
    return board.look(square) not in solid and any(
        reaches(board, (middle(home), origin, end, there), solid)
        for home, origin in _corners(board, start)
        if board.look(home) not in solid
        for end in ends
        if not _line(board, origin, end).pierced
    )


def _has_sloping_line(board: Board, start: Space, own: int, end: Space, through_fog: bool) -> bool:
    square, solid = end.square, WALLS if through_fog else _OPAQUE
    if end.z < board.ground(square) or board.look(square, end.z) in solid:
        return False
    # Ground and walls never stop a line between two top corners and spare the one below it. A cloud may.
    drops = (1,) if through_fog or board.fog_lies_low else (1, 0)
    rises = [((own + a) * UNIT, (end.z + b) * UNIT) for a in drops for b in drops]
    there, ends = middle(square), board.corners_of(square)
    return any(
        reaches_over(board, (middle(home), origin, to, there), rise, through_fog)
        for home, origin in _corners(board, start)
        if own >= board.ground(home) and board.look(home, own) not in solid
        for to in ends
        for rise in rises
    )


def reaches_over(board: Board, route: Sequence[Dot], rise: Rise, through_fog: bool = True) -> bool:
    """As `reaches`, for a line at those heights."""
    a, b = route[1], route[2]
    if (line := _line(board, a, b)).pierced:
        return False
    fog = [s for s in touched(a, b) if board.own_look(s) is Terrain.FOG] if board.foggy and not through_fog else []
    if _pierces(a, b, fog) or (grazed := ground_along(board, a, b, rise, not through_fog)) is None:
        return False
    return not (_joins(board, route, grazed, fog) if grazed or fog else _sealed(route, line.walls, line.thin))


def _joins(board: Board, route: Sequence[Dot], grazed: list[Stroke], solids: list[Square]) -> bool:
    """Whether the ground that a line grazes seals its way, together with the walls and those other squares."""
    walls, thin = _beside(board, route[1], route[2])
    return bool(thin or walls or solids or grazed[4:]) and stopped(
        route, thin.union(grazed, *map(outline, walls + solids))
    )


@board_cache(1 << 14)
def _beside(board: Board, a: Dot, b: Dot) -> tuple[list[Square], set[Stroke]]:
    squares = list(touched(a, b))
    return [square for square in squares if board.at(square) in WALLS], _thin(board, squares)


def reaches(board: Board, route: Sequence[Dot], solid: frozenset[Terrain] = WALLS) -> bool:
    """For a route of a centre, a line and perhaps another centre."""
    if solid == WALLS or not board.foggy:
        line = _line(board, route[1], route[2])
        return not (line.pierced or _sealed(route, line.walls, line.thin))
    squares = list(touched(route[1], route[2]))
    solids = [square for square in squares if board.look(square) in solid]
    return not (_pierces(route[1], route[2], solids) or _sealed(route, solids, _thin(board, squares)))


@board_cache(1 << 15)
def terrain_cover(board: Board, attacker: Space, target: Space) -> CoverLevel:
    """The least that terrain alone gives. It traces only the lines that could be the best."""
    if not on_the_flat(board, attacker, target):
        return _sloping_cover(board, attacker, target)
    if _in_the_open(board, attacker, target):
        return "none"
    grid, _, solid, anything = _obstacles(board)
    hopes = []
    for square in squares_of(target):
        shift, fans = grid.fans(attacker, square)
        walls, others = solid >> shift, anything >> shift
        # A corner that a thin wall has moved is not where the stencils have it.
        if board.thin and any(each in board.thin for each in (square, *squares_of(attacker))):
            walls = 0
        for (touches, insides), corner in zip(fans, _corners(board, attacker), strict=True):
            if not touches & others:
                return "none"
            hopes.append((_RANK_BY_WALLS[2 * [not inside & walls for inside in insides].count(False)], corner, square))
    best = len(COVER_LEVELS) - 1
    for least, (home, origin), square in sorted(hopes):
        if least < best:
            best = min(best, COVER_LEVELS.index(sightlines_from(board, home, origin, square, attacker, target).level))
    return COVER_LEVELS[best]


def _sloping_cover(board: Board, attacker: Space, target: Space) -> CoverLevel:
    best, lowest = len(COVER_LEVELS) - 1, min(attacker.layer_nearest(target.z), target.layer_nearest(attacker.z))
    if board.rims_around(attacker, target)[1] <= lowest and _in_the_open(board, attacker, target):
        return "none"
    for aim in sightlines_between(board, attacker, target, low=False):
        if not (best := min(best, COVER_LEVELS.index(aim.level))):
            break
    return COVER_LEVELS[best]


@board_cache(1 << 14)
def meets_only_pillars(board: Board, a: Dot, b: Dot) -> bool:
    """Whether it passes through wall squares, and each of them stands alone."""
    (a, b), (grid, _, solid, _) = sorted((a, b)), _obstacles(board)
    pierced = grid.holds(a, b) and grid.of_line(a, b)[1] & solid
    return bool(pierced) and not pierced & _masonry(board)


@board_cache(16)
def _masonry(board: Board) -> int:
    """Where a wall square would be joined to something."""
    grid = _obstacles(board).grid
    return grid.beside(grid.of_rows(board.rows, WALLS | _BARS, False))


@board_cache(16)
def _obstacles(board: Board) -> _Obstacles:
    grid = Bitmasks(board.width, board.height)
    stone, walls, covering = (grid.of_rows(board.rows, kinds, True) for kinds in (Terrain.WALL, WALLS, COVERING))
    return _Obstacles(grid, stone, walls, covering | grid.of_squares(board.thin))


def _line(board: Board, a: Dot, b: Dot) -> _Line:
    return _traced(board, a, b) if a < b else _traced(board, b, a)


@board_cache(1 << 16)
def _traced(board: Board, a: Dot, b: Dot) -> _Line:
    """Sixteen pairs of squares share each line between grid points."""
    grid, stone, solid, anything = _obstacles(board)
    if not grid.holds(a, b):
        return _PIERCED[Terrain.WALL]
    if board.thin and (crossed := first_crossed(a, b, board.thin)):
        return _PIERCED[Terrain.DOOR if crossed in board.leaves else Terrain.WALL]
    touches, inside = grid.of_line(a, b)
    if not (met := touches & anything):
        return _UNTOUCHED
    kind = Terrain.DOOR if met & solid and not met & stone else Terrain.WALL
    if inside & solid:
        return _PIERCED[kind]
    near = {square: board.at(square) for square in sorted(grid.squares(met))}
    walls = [square for square, terrain in near.items() if terrain in WALLS]
    thin, others = _thin(board, near), {s: t for s, t in near.items() if t in COVERING and t not in WALLS}
    return _Line(False, kind, walls, thin, others) if thin or others or _adjoin(walls) else _UNTOUCHED


def _blocker(
    board: Board, route: Sequence[Dot], attacker: Space | None, target: Space, rise: Rise | None = None
) -> Blocker:
    a, b = route[1], route[2]
    if (line := _line(board, a, b)) is _UNTOUCHED and not rise:
        return None
    pierced, kind, walls, thin, others = line
    if pierced or _sealed(route, walls, thin):
        return kind
    grazed = ground_along(board, a, b, rise) if rise else []
    if grazed is None or (grazed and _joins(board, route, grazed, [])):
        return GROUND if board.conjured.isdisjoint(touched(a, b)) else Terrain.WALL
    if not others:
        return None
    counted = {s: t for s, t in others.items() if t not in _LEANED_OVER or not _ignored(board, s, attacker, target)}
    bars = [square for square, terrain in counted.items() if terrain in _BARS]
    if bars and (
        _pierces(a, b, bars) or (_joins(board, route, grazed, bars) if grazed else _sealed(route, walls + bars, thin))
    ):
        return counted[bars[0]]
    low_walls = (board.standing(square) for square, terrain in counted.items() if terrain is Terrain.LOW_WALL)
    if any(enters_cube(a, b, rise, cube) if rise else enters(a, b, cube) for cube in low_walls):
        return Terrain.LOW_WALL
    return None


@board_cache(1 << 10)
def _ignored(board: Board, square: Square, attacker: Space | None, target: Space) -> bool:
    obstacle, apart = (
        board.standing(square),
        squares_apart if board.at(square) is Terrain.LOW_WALL else apart_on_the_map,
    )
    from_target, from_attacker = apart(obstacle, target), apart(obstacle, attacker) if attacker else 2
    return from_target == 0 or from_attacker == 0 or (from_attacker == 1 and from_target > 1)


def _pierces(a: Dot, b: Dot, solids: list[Square]) -> bool:
    return any(enters(a, b, Space.at(square)) for square in solids)


def _sealed(route: Sequence[Dot], solids: list[Square], thin: set[Stroke]) -> bool:
    return bool(thin or _adjoin(solids)) and stopped(route, thin.union(*map(outline, solids)))


def _adjoin(solids: list[Square]) -> bool:
    """Squares that are only touched stop nothing, unless two of them meet."""
    return len(solids) > 1 and any(abs(x - u) < 2 > abs(y - v) for (x, y), (u, v) in combinations(solids, 2))


def _thin(board: Board, squares: Iterable[Square]) -> set[Stroke]:
    return {stroke for square in squares for stroke in board.thin.get(square, ())} if board.thin else set()


def _corners(board: Board, space: Space) -> Iterable[tuple[Square, Dot]]:
    homes = space.corner_squares
    if board.thin:
        return [(home, board.corners_of(home)[which]) for which, home in enumerate(homes)]
    return zip(homes, corners(space), strict=True)


def _in_the_open(board: Board, a: Space, b: Space) -> bool:
    """Whether nothing lies in or beside the box round both spaces, so that no line needs tracing."""
    left, right = max(0, min(a.x, b.x) - 1), max(a.x + a.span, b.x + b.span) + 1
    top, bottom = max(0, min(a.y, b.y) - 1), max(a.y + a.span, b.y + b.span) + 1
    if any(_OBSTACLE.search(row, left, right) for rows in (board.rows, board.looks) for row in rows[top:bottom]):
        return False
    return not board.thin or not any((x, y) in board.thin for x in range(left, right) for y in range(top, bottom))
