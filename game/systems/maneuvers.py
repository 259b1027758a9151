"""Rolling contests, and what winning one does."""

from typing import Any, cast

from game.model.commands import Disarm, Grapple, Overrun, Shove
from game.model.effects import Effect, Until
from game.model.notices import Acted, Prevented
from game.model.rolls import D20Test
from game.rules.actions.basic import ActionPlan
from game.rules.combat.target_odds import TargetOdds
from game.rules.creature.conditions import incapacitated
from game.rules.movement.forced_movement import is_upright
from game.rules.operations.outcomes import Movement
from game.rules.operations.turn import dropping
from game.rules.triggers import Trigger
from game.systems import effects
from game.systems.attack import count_attack, warded
from game.systems.context import Context
from game.systems.d20 import roll_against
from game.systems.forced_movement import force_move
from game.systems.perception import give_away
from game.systems.signals import Flow, ReadyTrigger
from game.systems.state_based_effects import settle


def maneuver(context: Context, plan: ActionPlan, odds: TargetOdds) -> Flow[None]:
    world, command, turn = context.world, plan.command, context.world.turn
    who, target, verb = command.by, odds.target, cast("Any", command.__struct_config__.tag)
    give_away(context, who, (target,))
    context.emit(Acted(who, verb, target))
    is_attack = isinstance(command, Grapple | Shove | Disarm)
    if is_attack:
        count_attack(context, who, verb)
        if (yield from warded(context, target, who, frozenset(("melee",)))):
            context.emit(Prevented(who, "attack"))
            return
    if (yield from roll_against(context, odds)):
        if isinstance(command, Grapple | Shove | Overrun):
            yield from context.fire(Trigger("touched", target, who))
        match command:
            case _ if incapacitated(world, who) or target not in world.bodies:
                pass
            case Grapple():
                effects.inflict(context, target, "grappled", who)
            case Shove(effect="prone"):
                effects.inflict(context, target, "prone")
            case Shove():
                path, upright = (plan.to,) if plan.to else (), is_upright(world.space(who), world.space(target))
                yield from force_move(context, Movement(target, path, "pushed", upright=upright))
            case Disarm() if plan.thing:
                context.update(dropping(world, target, plan.thing))
            case _:
                passing = (world.book.conditions["breaking-through"],)
                effects.apply(
                    context, who, Effect(passing, target, Until("end", turn.active, turn.round), about=target)
                )
    if is_attack:
        effects.spend(context, who, "attack", odds.test or D20Test("check", who, "", ()))
        effects.reveal(context, who)
        yield from settle(context)
        yield from context.notice(ReadyTrigger("attacks", who))
