"""Which cubes an area holds, once walls and ground have had their say, and what cover it leaves."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.geometry import areas
from game.geometry.areas import Half, Solid
from game.geometry.lines import UNIT, Dot, corners, middle
from game.geometry.squares import Cube, Space, Square, apart_on_the_map, overlaps, squares_of
from game.model.definitions import Area
from game.model.ruleset import Ruleset
from game.model.srd_terms import FEET
from game.model.terrain import PIT_LAYERS, Terrain
from game.model.view import View
from game.rules.grid.board import Board, board_cache, board_of
from game.rules.grid.cover import CoverResult, least_cover
from game.rules.grid.distance import feet_between
from game.rules.grid.line_of_sight import (
    WALLS,
    has_line,
    on_the_flat,
    reaches,
    reaches_over,
    sightlines_from,
    sloping_sightlines,
)
from game.rules.grid.walls import squares_through
from game.rules.refusal import Refusal

AT_A_POINT = ("sphere", "cylinder", "square", "wall")


class Columns(dict[Square, range]):
    """The layers held over each square. It is never changed, so plans that hold it can be remembered."""

    def __hash__(self) -> int:  # type: ignore[override]
        return len(self)


class AreaOfEffect(NamedTuple):
    squares: frozenset[Square]
    columns: Columns
    origin: Dot
    home: Square
    """The square on whose rim the origin lies, on the open side of any wall."""
    z: int
    """The layer in whose middle the origin lies."""
    start: Space | None = None
    """The user's space, if it starts there. It then leans over what is beside it, as an attack does."""

    def catches(self, space: Space) -> bool:
        return overlaps(self.columns, space)


def area_of(
    view: View, start: Space, area: Area, aim: Half | None, steps: int = 0, z: int | None = None
) -> AreaOfEffect:
    """`start` is the space that it comes from, `steps` how far it is upcast, and `z` the layer aimed at."""
    board, feet = board_of(view.layout), area.feet + steps * area.upcast
    if area.shape == "aura":
        return _aura(board, view.rules, start, area, feet)
    if aim is None:
        raise Refusal("An area needs a point to aim at.")
    return _spread(board, start, area, feet, aim, layer_at(board, aim) if z is None else z)


def layer_at(board: Board, point: Half) -> int:
    """That of a point on the ground: the ground of the square whose top-left corner it is, unless that is a wall.

    At the edge of a pit, it is on the rim.
    """
    x, y = point[0] // 2, point[1] // 2
    around = (x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)
    beside = [square for square in around if board.at(square) not in WALLS] or [(x, y)]
    sunk = all(board.at(square) is Terrain.PIT for square in beside)
    return board.ground(beside[0]) if sunk else board.rim(beside[0])


def wall_area(
    view: View, start: Space, points: tuple[Square, ...], aimed: tuple[Square, ...], height: int
) -> AreaOfEffect:
    """There must be a clear line to each of the points that were `aimed` at. The map's own walls interrupt it."""
    board = board_of(view.layout)
    home, *_ = [_home(board, start, (2 * x + 1, 2 * y + 1), board.rim((x, y))) for x, y in aimed]
    return _area(standing_on(board, squares_through(points), height), middle(home), home, board.rim(home))


def standing_on(board: Board, squares: Iterable[Square], height: int) -> Solid:
    """Columns so many feet high."""
    return {s: range(board.ground(s), board.rim(s) + height // FEET) for s in squares if board.at(s) not in WALLS}


def area_on(space: Space) -> AreaOfEffect:
    """The area of what has reached a creature already, so that nothing lies between."""
    return _area(dict.fromkeys(squares_of(space), space.layers), middle(space.square), space.square, space.z)


def area_cover(view: View, spread: AreaOfEffect, by: str, target: str) -> CoverResult:
    board, space, home = board_of(view.layout), view.space(target), Space.at(spread.home, 1, spread.z)
    if on_the_flat(board, home, space):
        aims = [sightlines_from(board, spread.home, spread.origin, s, spread.start, space) for s in squares_of(space)]
    else:
        origin = spread.home, spread.origin, _middle_of(spread.z)
        aims = [sloping_sightlines(board, *origin, square, spread.start, space) for square in squares_of(space)]
    cover_result = least_cover(view, aims, home, by, target)
    # Only what spreads round corners gets here.
    return cover_result._replace(level="three-quarters") if cover_result.level == "total" else cover_result


def feet_to_point(view: View, start: Space, point: Square, z: int) -> int:
    """From the nearest corner of the space, in its nearest layer, counted like any other range."""
    corners = Space.at(start.square, start.span + 1, start.z - (z > start.z))
    return feet_between(view.rules, corners, Space.at(point, 1, z))


def _area(columns: Solid, origin: Dot, home: Square, z: int, start: Space | None = None) -> AreaOfEffect:
    return AreaOfEffect(frozenset(columns), Columns(columns), origin, home, z, start)


def _middle_of(layer: int) -> int:
    return layer * UNIT + UNIT // 2


@board_cache(256)
def _aura(board: Board, rules: Ruleset, start: Space, area: Area, feet: int) -> AreaOfEffect:
    solid, most = {}, feet // FEET
    for square in board.squares_in(start.grown(most)):
        gaps = (n for n in range(most, -1, -1) if feet_between(rules, start, Space.at(square, 1, start.z - n)) <= feet)
        if (out := next(gaps, None)) is not None:
            solid[square] = range(-out, start.span + out)
    # What spreads goes over ground as it goes round walls, and a song of 300 ft has too many sloping lines to trace.
    floods = area.spreads and not board.level and not board.is_buried(start)

    def is_reached(square: Square, z: int) -> bool:
        return square in squares_of(start) if floods else has_line(board, start, square, True, z)

    columns = _shielded(board, area, solid, start.z, is_reached)
    return _area(columns, middle(start.square), start.square, start.z, start)


@board_cache(2048)
def _spread(board: Board, start: Space, area: Area, feet: int, aim: Half, aimed_z: int) -> AreaOfEffect:
    bounds, length = (board.width, board.height), 2 * feet // FEET
    if area.shape in AT_A_POINT:
        origin, z = aim, aimed_z
        home = _home(board, start, aim, z)
        solid = (areas.block if area.shape == "square" else areas.sphere)(aim, length, bounds)
        if area.shape == "cylinder":
            solid = dict.fromkeys(solid, range(area.height // FEET))
    else:
        origin, z = areas.rim_point(start, aim), start.layer_nearest(aimed_z)
        home = min(squares_of(start), key=lambda s: abs(2 * s[0] + 1 - origin[0]) + abs(2 * s[1] + 1 - origin[1]))
        solid = _from_the_user(board, start, area, length, origin, z, (*aim, aimed_z))
    dot, level = (origin[0] * UNIT // 2, origin[1] * UNIT // 2), board.level and z >= board.floor

    def is_reached(square: Square, layer: int) -> bool:
        routes = ((middle(home), dot, end, middle(square)) for end in board.corners_of(square))
        if level and layer >= board.floor:
            return any(reaches(board, route) for route in routes)
        rise = _middle_of(z), (layer + 1) * UNIT
        return z >= board.ground(home) and any(reaches_over(board, route, rise) for route in routes)

    columns = _shielded(board, area, solid, z, is_reached)
    columns = _strung(board, columns) if area.strung else columns
    return _area(columns, dot, home, z, None if area.shape in AT_A_POINT else start)


def _from_the_user(board: Board, start: Space, area: Area, length: int, origin: Half, z: int, aim: Cube) -> Solid:
    """A cone, a line or a cube, which leaves out the user's own cubes."""
    centre, bounds = (2 * start.x + start.span, 2 * start.y + start.span), (board.width, board.height)
    heading = aim[0] - origin[0], aim[1] - origin[1], 2 * (aim[2] - z)
    if not any(heading):
        heading = aim[0] - centre[0], aim[1] - centre[1], 0
    layers = range(board.floor - PIT_LAYERS - z, board.ceiling - z)
    if area.shape == "cone":
        solid = areas.cone(origin, heading, length, bounds, layers)
    else:
        width = length if area.shape == "cube" else 2 * area.width // FEET
        solid = areas.strip(origin, heading, length, width, centre, bounds, layers)
    for square in squares_of(start):
        if (held := solid.pop(square, None)) and heading[2]:
            above, below = (
                range(max(held.start, start.z + start.span - z), held.stop),
                range(held.start, min(held.stop, start.z - z)),
            )
            solid[square] = above if heading[2] > 0 else below
    return solid


def _shielded(board: Board, area: Area, solid: Solid, z: int, is_reached: Callable[[Square, int], bool]) -> Solid:
    """What is left of a solid whose origin is in layer `z`. Ground shields from below, and walls at every height."""
    open_air, reached = {}, dict[Square, range]()
    for square, layers in solid.items():
        ground = board.ground(square)
        low, high = max(z + layers.start, ground), min(z + layers.stop, ground + 1 if area.ground else board.ceiling)
        if low < high and board.at(square) not in WALLS:
            open_air[square] = range(low, high)
    for square, column in open_air.items():
        if square in reached:
            continue
        low, high = column.start, column.stop
        if is_reached(square, low):
            reached[square] = column
        elif high - 1 > low and not (board.level and min(low, z) >= board.floor) and is_reached(square, high - 1):
            reached[square] = column[bisect_left(column, True, 1, key=partial(is_reached, square)) :]
        # Spreading at once spares the tracing of a line to all that it gets to.
        if area.spreads and square in reached:
            reached |= _round_corners(board, square, open_air)
    return reached


def _strung(board: Board, columns: Solid) -> Solid:
    """What lies on the ground, and what has something solid at both ends of its row or its column."""

    def anchor(x: int, y: int, dx: int, dy: int, z: int) -> bool:
        while not (board.at(on := (x + dx, y + dy)) in WALLS or board.parted((x, y), on) or board.ground(on) > z):
            if on not in columns:
                return False
            x, y = on
        return board.holds(on)

    def holds(square: Square, z: int) -> bool:
        spans = (anchor(*square, dx, dy, z) and anchor(*square, -dx, -dy, z) for dx, dy in ((1, 0), (0, 1)))
        return z == board.ground(square) or any(spans)

    kept = {square: [z for z in layers if holds(square, z)] for square, layers in columns.items()}
    return {square: range(layers[0], layers[-1] + 1) for square, layers in kept.items() if layers}


def _home(board: Board, start: Space, point: Half, z: int) -> Square:
    x, y = point
    dot, own_z = (x * UNIT // 2, y * UNIT // 2), start.layer_nearest(z)
    beside = {(sx // 2, sy // 2) for sx in (x - 1, x) for sy in (y - 1, y)}
    rise, level = ((own_z + 1) * UNIT, _middle_of(z)), board.level and min(z, own_z) >= board.floor
    mine = [own for own in squares_of(start) if own_z >= board.ground(own)]
    for home in sorted(beside, key=lambda square: (apart_on_the_map(Space.at(square), start), square)):
        routes = ((middle(own), end, dot, middle(home)) for own in mine for end in corners(Space.at(own)))
        if (
            board.at(home) not in WALLS
            and board.ground(home) <= z < board.ceiling
            and not board.parted(home, home)
            and any(reaches(board, route) if level else reaches_over(board, route, rise) for route in routes)
        ):
            return home
    height = f" at elevation {z * FEET} ft" * (not board.level or z != board.floor)
    raise Refusal(f"There is no clear line to [{x // 2}, {y // 2}]{height}.")


def _round_corners(board: Board, start: Square, open_air: Solid) -> Solid:
    edge, reached = [start], {start: open_air[start]}
    for x, y in edge:
        for beside in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            column, here = open_air.get(beside), reached[x, y]
            meets = column and column.start < here.stop and here.start < column.stop
            if column and meets and beside not in reached and not (board.thin and board.parted((x, y), beside)):
                reached[beside] = column
                edge.append(beside)
    return reached
