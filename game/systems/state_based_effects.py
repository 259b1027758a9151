"""What follows by itself from any change: lapsed effects, lost concentration, lost cover, riders thrown, falls."""

from msgspec.structs import replace

from game.model.creature import Gear, Health, Position, Riding, Stats
from game.model.effects import ActiveEffects, Effect
from game.model.events import Adjustment, Damaged, Healed
from game.model.map_objects import Gate, Stunt
from game.model.notices import HidingChanged
from game.model.spellcasting import Concentration, Zone
from game.model.srd_terms import SPAN
from game.model.transformation import TrueForm
from game.model.turn_state import Hidden
from game.rules.creature.conditions import has, incapacitated
from game.rules.damage import DamagePacket
from game.rules.grid.tremorsense import feels
from game.rules.grid.vision import still_hidden_from
from game.rules.health import DamageResult, health_policy
from game.rules.movement.mover import Mover
from game.rules.operations.outcomes import RunOperations
from game.rules.powers.activation import Activation
from game.rules.traits.derived_stats import DEADLY_EXHAUSTION, exhaustion, max_hp
from game.rules.traits.modifiers import modifiers_for
from game.rules.traits.predicates import matches
from game.rules.traits.situation import Situation
from game.rules.triggers import Trigger
from game.systems import effects, zones
from game.systems.context import Context
from game.systems.damage import revert, set_status
from game.systems.falling import drop_the_unsupported, off_the_floor
from game.systems.perception import perceive
from game.systems.placement import put
from game.systems.riding import check_riders
from game.systems.signals import Flow

_TERRAIN = frozenset((Gate, Stunt, Zone))
_TELLING = _TERRAIN | {ActiveEffects, Position, Health, Stats}
_PASSES = 100
"""A bound, in case users' definitions undo one another for ever."""


def settle(context: Context) -> Flow[None]:
    world = context.world
    for _ in range(_PASSES):
        touched = world.process()
        if _TELLING.isdisjoint(touched):
            return
        changed, reshaped = touched.get(ActiveEffects, set()), not _TERRAIN.isdisjoint(touched)
        for who in sorted(changed):
            _follow_conditions(context, who)
        if reshaped:
            _fit_spaces(context)
        if not context.at_once:
            _end_lapsed(context)
        _end_spells(context)
        while context.fallen:
            yield Trigger("death", context.fallen.pop(0))
        while context.ended:
            yield from _after_effect(context, *context.ended.pop(0))
        if reshaped or world.all(Zone):
            zones.keep_up(context)
        _expose(context)
        if world.layout.ground.fog_of_war:
            perceive(context)
        if aloft := off_the_floor(world, world.turn.order if reshaped else touched.get(Health, ())):
            yield from drop_the_unsupported(context, aloft)
        if world.all(Riding):
            yield from check_riders(context, touched)


def _follow_conditions(context: Context, who: str) -> None:
    world = context.world
    if (true := world.find(who, TrueForm)) and not has(world, who, true.effect):
        revert(context, who)
    if who not in world.bodies:
        return
    conditions = world.get(who, ActiveEffects)
    # An effect of its own, so that whoever wakes is still lying down.
    if "topples" in conditions.flags and all(effect.trait.id != "prone" for effect in conditions.effects):
        effects.inflict(context, who, "prone")
    if "drops-weapons" in conditions.flags:
        world.change(who, Gear, holding=())
    if "current-hp" in conditions.modifiers or world.get(who, Health).lent:
        _settle_loan(context, who)
    most = max_hp(world, who)
    world.change(who, Health, hp=min(world.get(who, Health).hp, most))
    if not most or exhaustion(world, who) >= DEADLY_EXHAUSTION:
        set_status(context, who, "dead")


def _settle_loan(context: Context, who: str) -> None:
    """Hit points such as Aid's come and go with their effect. That is neither healing nor damage."""
    world = context.world
    health, lenders, policy = world.get(who, Health), modifiers_for(world, who, "current-hp"), health_policy(world)
    lent = sum(each.added for each in lenders)
    if not policy.rolls_damage or not (change := lent - health.lent):
        return
    world.set(who, health := replace(health, hp=max(0, health.hp + change), lent=lent))
    if change > 0:
        context.emit(Healed(who, health, change, by=lenders[0].effect.source if lenders[0].effect else None))
        set_status(context, who, "up")
    else:
        context.emit(Damaged(who, health, -change, adjustments=(Adjustment("lent"),)))
        set_status(context, who, policy.fate(world, who, DamageResult(health), DamagePacket(())).status)


def _after_effect(context: Context, who: str, effect: Effect) -> Flow[None]:
    """What follows is no part of the spell, so it cannot be dispelled."""
    for power in (power for trait in effect.traits for power in trait.powers if "effect-end" in power.triggers):
        use = Activation(who, replace(power, school=None, level=0), dc=effect.dc, effect=replace(effect, until=None))
        if who in context.world.bodies and matches(power.when, use.situation(context.world, effect.source)):
            yield RunOperations(use._replace(opposed=True), power.do, (who,))


def _fit_spaces(context: Context) -> None:
    """A door that opens gives a squeezed creature its room back."""
    world = context.world
    for who, body in list(world.bodies.items()):
        if body.space.span < SPAN[world.get(who, Stats).size]:
            mover = Mover(world, who)
            space = mover.steps.space(body.space.cube)
            if space and space != body.space and not mover.in_the_way(space):
                put(context, who, space, "placed")


def _end_lapsed(context: Context) -> None:
    world = context.world
    for who, conditions in world.all(ActiveEffects):
        if conditions.effects and conditions.can_lapse:
            lapsed = [effect for effect in conditions.effects if _has_lapsed(context, who, effect)]
            effects.end(context, who, lapsed.__contains__)


def _has_lapsed(context: Context, who: str, effect: Effect) -> bool:
    situation = Situation(context.world, who, effect.source, (), effect)
    return any(trait.ends_when and matches(trait.ends_when, situation) for trait in effect.traits)


def _end_spells(context: Context) -> None:
    """Concentration ends with its caster's wits, or when nothing of the spell is left."""
    world = context.world
    for who, held in world.all(Concentration):
        waiting = held.origin in (effects.READIED, held.spell)
        lasts = waiting or any(zone.origin == held.origin for _, zone in world.all(Zone))
        lasts = lasts or any(e.origin == held.origin for _, others in world.all(ActiveEffects) for e in others.effects)
        if not lasts or incapacitated(world, who):
            effects.end_concentration(context, who)


def _expose(context: Context) -> None:
    world = context.world
    for who, hidden in world.all(Hidden):
        still = still_hidden_from(world, who, hidden)
        if not still or world.get(who, Health).status != "up":
            effects.reveal(context, who)
        elif still != hidden.from_:
            world.change(who, Hidden, from_=still)
            finders = [foe for foe in hidden.from_ if foe not in still and foe in world.bodies]
            if feelers := tuple(foe for foe in finders if feels(world, foe, who)):
                context.emit(HidingChanged(who, "sensed", feelers))
            if seers := tuple(foe for foe in finders if foe not in feelers):
                context.emit(HidingChanged(who, "seen", seers))
