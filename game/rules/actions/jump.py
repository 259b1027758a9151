"""Planning a long jump."""

from game.geometry.squares import Square, squares_of
from game.model.commands import Jump
from game.model.creature import Budget, Stats
from game.model.effects import adjusted
from game.model.english import counted
from game.model.rolls import D20Test
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.actions.move import RUN_UP, MovePlan, checked, mover_for, planned_steps
from game.rules.creature.conditions import has
from game.rules.d20.checks import check_test, dc_term
from game.rules.grid.board import board_of
from game.rules.grid.walls import squares_through
from game.rules.grid.water import is_underwater
from game.rules.movement.mover import Mover
from game.rules.refusal import Refusal, forbid
from game.rules.traits.exceptions import ignores
from game.rules.traits.modifiers import modifiers_for

LANDING_DC = 10


def has_run(view: View, who: str) -> bool:
    return view.get(who, Budget).run >= RUN_UP


def jump_feet(view: View, who: str, running: bool) -> int:
    """Its Strength score with a run, and half of that without."""
    tags = ("running",) * running
    least = max((each.added for each in modifiers_for(view, who, "least-jump", None, tags)), default=0)
    feet = max(least, view.get(who, Stats).abilities.str_ // (2 - running))
    return adjusted(feet, modifiers_for(view, who, "jump", None, tags))


def high_jump_feet(view: View, who: str) -> int:
    """Only a trait such as Standing Leap lets a jump land higher than it left."""
    feet = max((each.added for each in modifiers_for(view, who, "high-jump")), default=0)
    return feet and adjusted(feet, modifiers_for(view, who, "jump"))


def plan_jump(view: View, jump: Jump) -> MovePlan:
    mover = mover_for(view, jump.by)
    who, board, start, name = mover.who, mover.board, mover.start, view.name(mover.who)
    if start.z != board.ground_under(start) or has(view, who, "prone") or is_underwater(view, who):
        raise Refusal(f"{name} must be standing on the ground to jump.")
    if jump.to == start.square or (end := board.space_at(jump.to, mover.gait.span)) is None:
        why = "it is there already" if jump.to == start.square else mover.steps.why_no_room(jump.to)
        raise Refusal(f"{name} cannot jump to {list(jump.to)}: {why}.")
    if end.z > start.z and (end.z - start.z) * FEET > (most := high_jump_feet(view, who)):
        why = f"it jumps at most {most} ft high" if most else "a long jump lands no higher than it left"
        raise Refusal(f"{name} cannot jump to {list(jump.to)}: {why}.")
    squares = squares_through((start.square, jump.to))[1:]
    _check_length(view, who, squares)
    # In the air it meets what a flier would.
    leaper = Mover(view, who, gait=mover.gait._replace(flies=True, burrows=False))
    path = [(*start.square, z * FEET) for z in range(start.z + 1, end.z)]
    path += [(*start.square, end.z * FEET)] * (end.z > start.z and len(squares) > 1)
    path += [(*square, max(start.z, end.z) * FEET) for square in squares]
    strides = [stride._replace(way="jump") for stride in leaper.strides_along(path)]
    strides[-1] = strides[-1]._replace(falls=mover.falls_at(strides[-1].end))
    return checked(mover, MovePlan(who, planned_steps(mover, strides), flat=False))


def landing_test(view: View, plan: MovePlan) -> D20Test | None:
    """To keep its feet, if it comes down in difficult terrain."""
    board, who = board_of(view.layout), plan.by
    if not plan.jumps or ignores(view, who, "difficult-terrain"):
        return None
    rough = any(board.at(s) is Terrain.DIFFICULT or s in board.rough for s in squares_of(plan.steps[-1].end))
    return check_test(view, who, "acrobatics", dc_term(LANDING_DC, "Landing DC")) if rough else None


def _check_length(view: View, who: str, squares: list[Square]) -> None:
    running, cleared = has_run(view, who), len(squares) - 1
    if cleared > (feet := jump_feet(view, who, running)) // FEET:
        how = "with a run" if running else "from standing"
        better = not running and cleared <= jump_feet(view, who, True) // FEET
        hint = f" After {RUN_UP} ft on foot, it could." * better
        forbid(view, f"{view.name(who)} jumps {feet} ft {how}, and so cannot clear {counted(cleared, 'square')}.{hint}")
