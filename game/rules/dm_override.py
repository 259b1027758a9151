"""The DM's word: a command planned as if the rules that merely forbid it did not hold."""

from msgspec.structs import replace

from game.model.commands import CreatureCommand, Move, Place
from game.model.creature import Budget
from game.model.terrain import layer_of
from game.model.view import View
from game.rules.action_economy import why_idle
from game.rules.actions.move import MovePlan
from game.rules.creature.riding import steed_of
from game.rules.movement.placement import room_at
from game.rules.refusal import Refusal


def overruled(view: View, who: str) -> View:
    """The same world, in which `forbid` only takes note."""
    if who not in view.bodies:
        raise Refusal(f"{view.name(who)} is out of the fight, and must be brought back first.")
    lenient = view.with_components(who)
    lenient.waived = []
    return lenient


def can_walk(view: View, command: CreatureCommand) -> bool:
    """A walk ends at once for one who cannot act."""
    return not view.turn.over and not why_idle(view, command.by)


def lifted(view: View, move: Move) -> Place:
    """A move that cannot be walked still means going there."""
    if (to := move.to or next(reversed(move.path or ()), None)) is None:
        raise Refusal("A move needs a path or a square to go to.")
    who, elevation = steed_of(view, move.by), to[2] if len(to) > 2 and move.elevation is None else move.elevation
    room_at(view, who, (to[0], to[1]), layer_of(elevation))
    return Place(who, (to[0], to[1]), elevation)


def stretched(budget: Budget, speed: int, plan: MovePlan) -> Budget:
    """With just enough movement for the whole plan."""
    return replace(budget, moved=min(budget.moved, budget.allows(speed) - plan.cost))
