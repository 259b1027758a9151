"""The walk of a creature that is drawn toward another, whatever lies between."""

from contextlib import suppress

from game.geometry.squares import apart_on_the_map, squares_apart
from game.model.commands import Move, Waypoint
from game.model.creature import Budget
from game.model.definitions import Special
from game.model.effects import ActiveEffects
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import movement_left
from game.rules.actions.move import MovePlan, affordable_steps, plan_move
from game.rules.creature.riding import steed_of
from game.rules.grid.walls import squares_through
from game.rules.movement.mover import mover_of
from game.rules.operations.outcomes import Outcomes, RunOperations, Targets
from game.rules.powers.activation import Activation
from game.rules.refusal import Refusal


def approach(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    """`do` comes before a step that would end in a fall or a harmful spell, and may end the effect."""
    who, source = use.by, use.effect.source if use.effect else None

    def is_drawn() -> bool:
        present = who in view.bodies and source in view.bodies
        return present and use.effect in view.get(who, ActiveEffects).effects

    while source and is_drawn() and (move := _next_steps(view, who, source)):
        fall, spent = move.fall(view), view.get(move.by, Budget).moved
        if (fall and fall.packet.parts) or any(step.hazards for step in move.steps):
            yield RunOperations(use, op.do, (who,))
            if not is_drawn():
                return
        yield move
        if fall or view.get(move.by, Budget).moved == spent:
            return


def _next_steps(view: View, who: str, source: str) -> MovePlan | None:
    """To the next free square: straight on, over any edge, or else along the way round what bars that."""
    mover, there = mover_of(view, steed_of(view, who)), view.space(source)
    here = mover.start
    if squares_apart(here, there) <= 1 or not apart_on_the_map(here, there) or not movement_left(view, mover.who):
        return None
    line = tuple(squares_through((here.square, there.square))[1:])
    with suppress(Refusal):
        # A wall anywhere on the line would have it turn back and forth in front of that.
        if all(map(mover.rest, line)):
            return _first_stop(view, who, line, True)
    beside = mover.board.squares_in(there.grown(1))
    for square in sorted(beside, key=lambda square: squares_apart(mover.space_at(square), here)):
        with suppress(Refusal):
            way = plan_move(view, Move(who, to=square)).steps
            return _first_stop(view, who, tuple((*step.end.square, step.end.z * FEET) for step in way), False)
    return None


def _first_stop(view: View, who: str, path: tuple[Waypoint, ...], drop: bool) -> MovePlan | None:
    """It may pass through an ally, but not stop there."""
    mover = mover_of(view, steed_of(view, who))
    count = next((n for n, at in enumerate(path, 1) if not mover.in_the_way(mover.space_at((at[0], at[1])))), 1)
    plan = plan_move(view, Move(who, path=path[:count], drop=drop))
    return plan if 0 < affordable_steps(view, mover, plan.steps) == len(plan.steps) else None
