"""What a battle's goal asks of one creature: who matters more than usual, and where it should be."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.ai.approach import with_doors_open
from game.geometry.pathfinding import cheapest_costs
from game.geometry.squares import Space, Square, apart_on_the_map, squares_of
from game.model.creature import Stats
from game.model.objective import Goal
from game.model.srd_terms import FEET, SPAN
from game.model.view import View
from game.rules.action_economy import current_speed
from game.rules.creature.riding import steed_of
from game.rules.grid.board import Board, board_cache, board_of
from game.rules.movement.step_costs import Gait
from game.rules.movement.ways import ways_on
from game.rules.objectives import is_inside

_DEAR, _HUNTED = 3.0, 2.5
"""How much more a point of damage matters on someone who must live, to its friends and to its foes."""
_HASTE, _DUTY, _LEASH = 1.6, 3.0, 0.12
"""In turns of fighting: a move toward the exit, standing on ground that would else be lost, and a square astray."""
_ESCORT = 3
"""How many squares a guard strays for nothing."""


class Objective(NamedTuple):
    cost: Callable[[Square], float]
    """Of ending the turn on a square, in turns of fighting."""
    reason: str
    leaves: bool = False


def stakes(goal: Goal, who: str, side: str) -> float:
    """What a creature's weight is multiplied by, in the eyes of a side."""
    if who not in goal.creatures or (goal.kind == "escape" and len(goal.creatures) > 1):
        return 1.0
    return _DEAR if (side == goal.side) != (goal.kind == "slay") else _HUNTED


def keeps_out_of_it(goal: Goal | None, who: str) -> bool:
    return goal is not None and goal.kind == "protect" and who in goal.creatures


def objective_of(view: View, goal: Goal, who: str) -> Objective | None:
    ours = view.side(who) == goal.side
    if goal.kind == "escape" and who in goal.creatures:
        return _way_out(view, goal, who)
    if goal.kind == "hold" and goal.squares:
        return _ground(view, goal, who, ours)
    guards = ours != (goal.kind == "slay")
    spaces = [view.space(other) for other in goal.creatures if other != who and other in view.bodies]
    if not spaces or who in goal.creatures or (not guards and goal.kind == "protect" and not goal.rounds):
        return None
    # Hunters close in only as time runs short.
    leash = _LEASH if guards else _LEASH * view.turn.round / goal.rounds if goal.rounds else _LEASH / 2

    def astray(square: Square) -> float:
        return leash * max(0, min(apart_on_the_map(Space.at(square), space) for space in spaces) - _ESCORT)

    return Objective(astray, "keeps close to its charge" if guards else "gives chase")


def _way_out(view: View, goal: Goal, who: str) -> Objective | None:
    """None while there is no way: then it fights, or looks for a lever."""
    feet = _feet_from(view, goal.squares, who)
    if (here := view.space(who).square) not in feet:
        return None
    speed, haste = max(FEET, current_speed(view, steed_of(view, who))), _HASTE
    if goal.rounds and feet[here] > speed * (goal.rounds - view.turn.round):
        haste *= 2
    return Objective(lambda square: haste * feet.get(square, feet[here] + speed) / speed, "makes for the exit", True)


def _ground(view: View, goal: Goal, who: str, ours: bool) -> Objective | None:
    feet = _feet_from(view, goal.squares, who)
    if view.space(who).square not in feet:
        return None
    holders = sum(
        b.up and b.side == goal.side and b.id != who and is_inside(goal, b.space) for b in view.bodies.values()
    )
    # One holder could be struck down before the round ends.
    duty = (_DUTY, _DUTY / 6, 0.0)[min(2, holders)] if ours else _DUTY * (not holders)

    def astray(square: Square) -> float:
        squares = feet.get(square, 1000) // FEET
        return duty * (squares > 0) + _LEASH * max(0, squares - (_ESCORT if holders else 0))

    return Objective(astray, "holds the marked ground" if ours else "makes for the marked ground")


def _feet_from(view: View, squares: tuple[Square, ...], who: str) -> dict[Square, int]:
    return _distances(board_of(with_doors_open(view, who)), squares, SPAN[view.get(steed_of(view, who), Stats).size])


@board_cache(16)
def _distances(board: Board, squares: Collection[Square], span: int) -> dict[Square, int]:
    """Walking on an empty board. They are measured outward, which is near enough to the way back."""
    ways = ways_on(board, Gait(span))
    corners = {corner for square in squares for corner in squares_of(Space.at(square).anchors(span))}
    starts = [corner for corner in corners if board.fits(Space.at(corner, span))]
    return cheapest_costs(starts, lambda here, _: [edge[:2] for edge in ways(here).edges])
