"""Using a power, from paying for it to concentrating on it."""

from game.model.definitions import MakeZone, Power, damage_in, traits_in
from game.model.effects import ActiveEffects
from game.model.events import PowerUsed
from game.model.notices import Prevented
from game.model.spellcasting import Concentration
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import why_idle
from game.rules.actions.casting import PowerPlan, first_attack, is_cast, pay_for_power, plan_activation, turns_done
from game.rules.creature.conditions import incapacitated
from game.rules.operations.effects import after_rounds
from game.rules.operations.outcomes import RunOperations
from game.rules.powers.activation import Activation
from game.rules.refusal import Refusal
from game.rules.traits.expiry import spent_by
from game.rules.triggers import Trigger
from game.systems import effects
from game.systems.attack import warded
from game.systems.context import Context
from game.systems.long_actions import finishes
from game.systems.outcomes import run_operations
from game.systems.perception import give_away
from game.systems.signals import Flow, ReadyTrigger
from game.systems.state_based_effects import settle

_NOT_A_HIT = 999


def use_power(
    context: Context, plan: PowerPlan, trigger: Trigger | None = None, paid: bool = False, lenient: View | None = None
) -> Flow[None]:
    use, power = plan.use, plan.use.power
    if power.turns > 1 and not _cast_at_length(context, use, lenient):
        return
    if not paid:
        pay_for(context, use, lenient)
    if power.concentration and context.world.find(use.by, Concentration):
        effects.end_concentration(context, use.by)
        yield from settle(context)
    cast, kind = is_cast(plan.grant), next((each.type for each in damage_in(power.do)), None)
    targets = tuple(dict.fromkeys(plan.targets))
    level = use.level if use.steps and not power.multiples else 0
    if not power.quiet:
        if not power.silent if cast else power.harmful:
            give_away(context, use.by, targets)
        context.emit(PowerUsed(use.by, power.id, power.name, cast, level, targets, plan.squares, kind))
    broken = spent_by(context.world, use.by, "cast") if cast else []
    if cast and any(context.world.side(who) != context.world.side(use.by) for who in targets):
        broken += spent_by(context.world, use.by, "cast-at-foe")
    if not cast or paid or (yield from goes_off(context, use)):
        yield from _take_effect(context, plan, trigger, cast)
    if cast:
        effects.end(context, use.by, broken.__contains__)
        if not power.silent:
            effects.reveal(context, use.by)
        yield from settle(context)
        yield from () if paid else context.notice(ReadyTrigger("casts", use.by))
    elif power.harmful and not power.triggers:
        effects.reveal(context, use.by)


def pay_for(context: Context, use: Activation, lenient: View | None = None) -> None:
    for component in pay_for_power(lenient or context.world, use):
        context.world.set(use.by, component)


def goes_off(context: Context, use: Activation) -> Flow[bool]:
    """Whether nobody counters the spell."""
    trigger = Trigger("casting", use.by, None, use.tags, use.level, name=use.power.name)
    yield from context.fire(trigger)
    if trigger.cancelled:
        context.emit(Prevented(use.by, "countered", use.power.name))
    return not trigger.cancelled


def _cast_at_length(context: Context, use: Activation, lenient: View | None) -> bool:
    """Returns whether this turn completes it. The slot is spent only then."""
    world, who, power = context.world, use.by, use.power
    if not turns_done(world, who, power.id):
        effects.end_concentration(context, who)
        effects.spend(context, who, "cast")
    if finishes(context, who, power.id, power.name, power.turns):
        world.remove(who, Concentration)
        return True
    world.set(who, pay_for_power(lenient or world, use)[0])
    world.set(who, Concentration(power.id, power.name, power.id))
    return False


def _take_effect(context: Context, plan: PowerPlan, trigger: Trigger | None, cast: bool) -> Flow[None]:
    world, use, power = context.world, plan.use, plan.use.power
    targets = plan.targets
    if cast and power.aim == "creature" and world.listeners("threatened") and _is_hostile(power):
        # An attack is warded off as it is rolled.
        for who in [who for who in dict.fromkeys(targets) if who != use.by and not first_attack(world, use, who)]:
            if (yield from warded(context, who, use.by, use.tags)):
                context.emit(Prevented(use.by, "aim", power.name, world.name(who)))
                targets = tuple(other for other in targets if other != who)
        if plan.targets and not targets:
            return
    if cast:
        for who in dict.fromkeys(targets):
            yield from context.fire(Trigger("targeted", who, use.by, use.tags, _NOT_A_HIT, name=power.name))
        try:
            if incapacitated(world, use.by):
                raise Refusal(f"It is {why_idle(world, use.by)}.")
            if not use.spread:
                plan_activation(world, use, targets if power.aim == "creature" else (), use.point)
        except Refusal as refusal:
            context.emit(Prevented(use.by, "power", power.name, refusal.reason))
            return
    if power.concentration or any(isinstance(op, MakeZone) for op in power.do):
        use = use._replace(origin=f"{power.id}#{context.new_id()}")
    unaffected = [who for who in targets if not any(use.allows(world, op.when, who) for op in power.do)]
    running = run_operations(context, RunOperations(use, power.do, targets), trigger)
    yield from _concentrate(context, use, running) if power.concentration else running
    for who in dict.fromkeys(targets) if power.aim == "creature" and not trigger else ():
        if who in unaffected:
            context.emit(Prevented(who, "effect", power.name))
        # A melee attack that hits is already answered as a hit.
        if power.range == FEET and not power.attacks and who != use.by:
            yield from context.fire(Trigger("touched", who, use.by, use.tags))


def _is_hostile(power: Power) -> bool:
    return power.harmful or any(trait.marks for trait in traits_in(power.do))


def _concentrate(context: Context, use: Activation, running: Flow[None]) -> Flow[None]:
    """It is held from the start, as a long casting is, since the caster may be hurt before it is all in place."""
    world, power = context.world, use.power
    world.set(use.by, casting := Concentration(power.id, power.name, power.id))
    yield from running
    if world.find(use.by, Concentration) == casting:
        world.change(use.by, Concentration, origin=use.origin, until=after_rounds(world, use.by, power.rounds))
        world.touch(use.by, ActiveEffects)
    else:
        effects.end_casting(context, use.origin)
