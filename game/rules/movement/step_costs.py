"""What one step costs, and why."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.geometry.squares import Cube, Space, Square, squares_of
from game.model.creature import Way
from game.model.rolls import Term
from game.model.srd_terms import FEET
from game.model.terrain import PIT_LAYERS, Terrain
from game.rules.grid.board import NO_ENTRY, Board

CLIMB_OUT_FEET = 20

_CLIMBING = Term("Climbing", "climbing", FEET)
_GROUND = {
    Terrain.DIFFICULT: Term("Difficult terrain", "difficult", FEET),
    Terrain.WATER: Term("Swimming", "swimming", FEET),
    Terrain.CLIMB: _CLIMBING,
    Terrain.LOW_WALL: _CLIMBING,
}
_CROWDED = Term("Another creature’s space", "difficult", FEET)
_SQUEEZING = Term("Squeezing", "squeezing", FEET)
_CLIMBING_OUT = Term("Climbing out of the pit", "pit", CLIMB_OUT_FEET - FEET)
_SCALING_OUT = Term("Climbing out of the pit", "pit", (PIT_LAYERS - 1) * FEET)


class Gait(NamedTuple):
    """Everything about a mover that bears on a step's cost, so that movers alike share their cached steps."""

    span: int
    flies: bool = False
    swims: bool = False
    climbs: bool = False
    crawl_feet: int = 0
    sure_footed: bool = False
    amorphous: bool = False
    drags: bool = False
    burrows: bool = False
    clings: bool = True
    """Whether it could hold on to a cliff."""
    walks_walls: bool = False
    """Whether it can hold on to walls and the ceiling too."""
    floats: bool = False
    """It never falls, and has no way to move through the air."""


class Stride(NamedTuple):
    end: Space
    feet: int
    causes: tuple[Term, ...]
    """Whatever raises the cost above 5 ft."""
    falls: bool
    way: Way = "ground"


def stride(board: Board, gait: Gait, start: Space, end: Space, crowded: Collection[Square] = ()) -> Stride:
    """The cost of a step that the walls and the ground allow, before any alternation of diagonals."""
    way, falls = way_of(board, gait, start, end), False
    if not gait.flies and not gait.floats and end.z > board.ground_under(end):
        falls = drops_in(board, start, end) or not has_hold(board, gait, end)
        if falls and start.z == board.ground_under(start) >= end.z:
            way = "ground"
    entered = cubes_entered(start, end)
    causes = max((_surcharges(board, gait, (x, y), z, (x, y) in crowded) for x, y, z in entered), key=len)
    if gait.crawl_feet:
        causes.append(Term("Crawling", "prone", gait.crawl_feet))
    if end.span < gait.span and not gait.amorphous:
        causes.append(_SQUEEZING)
    if end.z - start.z == PIT_LAYERS:
        causes.append(_SCALING_OUT if gait.climbs else _CLIMBING_OUT)
    elif way == "climb" and not gait.climbs and _CLIMBING not in causes:
        causes.append(_CLIMBING)
    if gait.drags:
        causes.append(Term("Dragging", "grapple", FEET + sum(cause.value for cause in causes)))
    return Stride(end, FEET + sum(cause.value for cause in causes), tuple(causes), falls, way)


def cubes_entered(start: Space, end: Space) -> Sequence[Cube]:
    if end.span == 1:
        return (end.cube,)
    # One that only stops squeezing has entered nothing over the squares that it had.
    behind, layers = squares_of(start), end.layers if start.z == end.z else start.layers
    new = [(*s, z) for s in squares_of(end) for z in end.layers if s not in behind or z not in layers]
    return new or (end.cube,)


def drops_in(board: Board, start: Space, end: Space) -> bool:
    """Whether the step is one onto a pit, from outside it."""
    return board.is_all(end, Terrain.PIT) and not board.is_all(start, Terrain.PIT) and end.z == board.rim_under(end)


def has_hold(board: Board, gait: Gait, space: Space) -> bool:
    """Whether there is something to cling to. A conjured wall is as sheer as the map's own."""
    x, y, span = space.x, space.y, space.span
    beside = [s for n in range(span) for s in ((x + n, y - 1), (x + n, y + span), (x - 1, y + n), (x + span, y + n))]
    faces = (s for s in beside if board.holds(s) and board.ground(s) > space.z)
    if not gait.walks_walls:
        return gait.clings and any(square not in board.conjured for square in faces)
    walled = (board.holds(s) and (board.at(s) in NO_ENTRY or s in board.thin) for s in beside)
    return gait.clings and (any(faces) or any(walled) or (board.roofed and space.z + span == board.ceiling))


def way_of(board: Board, gait: Gait, start: Space, end: Space) -> Way:
    under_start, under_end = board.ground_under(start), board.ground_under(end)
    if start.z < under_start or end.z < under_end:
        return "burrow"
    if gait.flies:
        return "air" if end.z > board.rim_under(end) else "ground"
    if start.z > under_start or end.z > under_end:
        return "climb"
    stairs = (board.at(square) is Terrain.STAIRS for space in (start, end) for square in squares_of(space))
    return "ground" if end.z <= start.z or (end.z == start.z + 1 and any(stairs)) else "climb"


def _surcharges(board: Board, gait: Gait, square: Square, z: int, crowded: bool) -> list[Term]:
    afoot = not gait.flies and z == board.ground(square)
    term = _GROUND.get(board.at(square)) if afoot else None
    spared = {"swimming": gait.swims, "climbing": gait.climbs, "difficult": gait.sure_footed}
    causes = [term] if term and not spared[term.rule] else []
    if not (causes and causes[0].rule == "difficult"):
        if crowded:
            causes.append(_CROWDED)
        elif square in board.rough and afoot and not gait.sure_footed:
            causes.append(_GROUND[Terrain.DIFFICULT])
    return causes
