"""What a goal does as turns and rounds end."""

from game.model.events import GoalAnnounced
from game.model.objective import Goal
from game.model.turn import BATTLE
from game.rules.creature.riding import mount_of, rider_of
from game.rules.objectives import goal_of, is_overrun, progress_of, would_escape
from game.systems.context import Context
from game.systems.damage import set_status
from game.systems.signals import Flow
from game.systems.state_based_effects import settle


def announce(context: Context) -> None:
    """As the first round starts, and each later one if time matters."""
    if (goal := goal_of(context.world)) and (goal.rounds or context.world.turn.round == 1):
        context.emit(GoalAnnounced(progress_of(context.world, goal)))


def close_turn(context: Context, goal: Goal) -> Flow[None]:
    world = context.world
    turn = world.turn
    if would_escape(world, turn.active):
        partner = rider_of(world, turn.active) or mount_of(world, turn.active)
        for who in (turn.active, partner) if partner and partner in goal.creatures else (turn.active,):
            set_status(context, who, "escaped")
        yield from settle(context)
    if turn.active == turn.order[-1] and not world.turn.over:
        if is_overrun(world, goal):
            world.change(BATTLE, Goal, closed="overrun")
        elif 0 < goal.rounds <= turn.round:
            world.change(BATTLE, Goal, closed="time")
        yield from settle(context)
