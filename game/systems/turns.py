"""Initiative, and one turn following another."""

from game.model.commands import Begin
from game.model.creature import Budget, Health, Stats
from game.model.events import InitiativeRolled, TurnBegan
from game.model.notices import Acted, Prevented
from game.model.turn import BATTLE, Turn
from game.model.view import View
from game.rules.action_economy import why_idle
from game.rules.creature.conditions import has, incapacitated
from game.rules.creature.riding import controller_of, steed_of
from game.rules.d20.checks import initiative_test
from game.rules.objectives import goal_of
from game.systems.context import Context
from game.systems.objectives import announce, close_turn
from game.systems.resync import resync
from game.systems.signals import Flow
from game.systems.upkeep import advance, end_of_turn, start_of_turn


def begin(context: Context, command: Begin) -> Flow[None]:
    world = context.world
    yield from resync(context)
    if command.roll:
        _roll_initiative(context)
    world.change(BATTLE, Turn, round=1, index=0)
    yield from _start_turn(context)


def next_turn(context: Context) -> Flow[None]:
    world = context.world
    who = world.turn.active
    for mover in (who, steed_of(world, who)):
        if world.get(mover, Budget).odd_diagonal:
            world.change(mover, Budget, odd_diagonal=False)
    yield from end_of_turn(context, who)
    if (goal := goal_of(world)) and not world.turn.over:
        yield from close_turn(context, goal)
    if not world.turn.over:
        advance(world)
        yield from _start_turn(context)


def pass_idle_turns(context: Context) -> Flow[None]:
    """If nobody at all can act, turns are left to be ended one by one, so that no command runs for ever."""
    world = context.world
    for _ in range(2 * len(world.turn.order)):
        who = world.turn.active
        why, rider = why_idle(world, who), controller_of(world, who)
        if world.turn.over or not (why or rider) or not _someone_will_act(world):
            return
        if not why:
            context.emit(Acted(who, "ridden", rider))
        elif world.get(who, Health).status == "up":
            context.emit(Prevented(who, "turn", why))
        yield from next_turn(context)


def _someone_will_act(view: View) -> bool:
    return any(
        not why_idle(view, who) or (has(view, who, "surprised") and not incapacitated(view, who)) for who in view.bodies
    )


def _start_turn(context: Context) -> Flow[None]:
    turn = context.world.turn
    if not turn.index:
        announce(context)
    if turn.active in context.world.bodies:
        context.emit(TurnBegan(turn.active, turn.round))
    yield from start_of_turn(context, turn.active)


def _roll_initiative(context: Context) -> None:
    world = context.world
    rolls = {who: context.roll(initiative_test(world, who)) for who in world.turn.order}
    ranks = {
        who: (roll.total, world.get(who, Stats).abilities.dex, context.roller.unforced(1 << 30))
        for who, roll in rolls.items()
    }
    order = tuple(sorted(rolls, key=ranks.__getitem__, reverse=True))
    world.change(BATTLE, Turn, order=order, initiative={who: rolls[who].total for who in order})
    context.emit(InitiativeRolled(tuple(rolls[who] for who in order)))
