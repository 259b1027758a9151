"""Carrying out an `ActionPlan`."""

from game.model import commands
from game.model.commands import Help, Ready
from game.model.effects import Effect, Until
from game.model.notices import Acted, ActionReadied
from game.model.spellcasting import Concentration
from game.model.turn_state import Readied
from game.model.view import View
from game.rules.actions.basic import ActionPlan, roused_by
from game.rules.actions.casting import commanded, is_cast, resources_after_use
from game.rules.actions.maneuvers import released, restraint_on
from game.rules.actions.ready import readied_power
from game.rules.creature.grappling import grapples_on
from game.rules.operations.turn import stance
from game.systems import effects, riding, skill_actions, stealth
from game.systems.casting import goes_off
from game.systems.context import Context
from game.systems.d20 import roll_against
from game.systems.forced_movement import arrive
from game.systems.interact import interact
from game.systems.maneuvers import maneuver
from game.systems.signals import Flow, ReadyTrigger
from game.systems.state_based_effects import settle


def act(context: Context, plan: ActionPlan, lenient: View | None = None) -> Flow[None]:
    world, command, who = context.world, plan.command, plan.command.by
    turn, test = world.turn, plan.odds.test if plan.odds else None
    world.set(who, plan.budget)
    match command:
        case commands.Dash():
            context.emit(Acted(who, "dash"))
        case commands.Disengage():
            effects.apply_result(context, stance(world, who, "disengage"))
        case commands.Dodge():
            effects.apply_result(context, stance(world, who, "dodge"))
        case commands.DropProne():
            effects.inflict(context, who, "prone")
        case commands.Stand():
            effects.cure(context, who, "prone")
        case commands.Mount() | commands.Dismount() if plan.to:
            start = world.space(who)
            if isinstance(command, commands.Mount):
                riding.mount(context, command)
            else:
                riding.dismount(context, who, plan.to)
            yield from arrive(context, who, start)
        case commands.Interact():
            interact(context, who, plan.thing)
        case Help(_, ally) if roused_by(world, command):
            context.emit(Acted(who, "help", ally))
            effects.spend(context, ally, "helped")
        case Help(_, ally, foe):
            context.emit(Acted(who, "help", ally))
            until, about = Until("start", who, turn.next_round_of(who)), foe if world.rules.help_needs_foe else None
            effects.apply(context, ally, Effect((world.book.conditions["helped"],), who, until, about=about))
        case commands.Hide() if test:
            stealth.hide(context, test)
        case commands.Search() if test:
            stealth.search(context, test)
        case commands.Improvise() if test:
            skill_actions.improvise(context, plan, command, test)
        case commands.Stabilize(_, target) if test:
            skill_actions.stabilize(context, target, test)
        case commands.Escape() if plan.odds:
            bond = restraint_on(world, who)
            if (yield from roll_against(context, plan.odds)):
                effects.end(context, who, lambda effect: effect == bond)
        case commands.Release():
            for held in released(world, command):
                effects.end(
                    context, held, [hold for hold in grapples_on(world, held) if hold.source == who].__contains__
                )
        case commands.Maneuver() if plan.odds:
            yield from maneuver(context, plan, plan.odds)
        case Ready():
            yield from _ready(context, command, lenient)


def _ready(context: Context, ready: Ready, lenient: View | None) -> Flow[None]:
    world, who, action = context.world, ready.by, ready.then
    context.emit(ActionReadied(who, ready))
    grant = readied_power(world, action)
    if (held := world.find(who, Concentration)) and held.origin == effects.READIED:
        effects.end_concentration(context, who)
    if grant and is_cast(grant):
        use = commanded(world, grant, action)
        world.set(who, resources_after_use(lenient or world, use))
        effects.end_concentration(context, who)
        if not use.power.silent:
            effects.reveal(context, who)
        if (yield from goes_off(context, use)):
            world.set(who, Concentration(use.power.id, use.power.name, effects.READIED))
            world.set(who, Readied(ready.when, action))
        # It is cast now, and only let go of later.
        effects.spend(context, who, "cast")
        yield from settle(context)
        yield from context.notice(ReadyTrigger("casts", who))
    else:
        world.set(who, Readied(ready.when, action))
