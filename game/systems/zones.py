"""Keeping lasting spell areas in step with the creatures, and setting them off."""

from collections.abc import Iterable

from game.geometry.squares import Space, meet, squares_of
from game.model.creature import Budget
from game.model.effects import ActiveEffects
from game.model.notices import CaughtInZone
from game.model.spellcasting import Zone
from game.rules.grid.light import glow_source, shines_into, zone_sources
from game.rules.operations.zones import caught_in
from game.rules.powers.zones import around_its_owner, met_by_step, zone_changes, zones_at
from game.rules.traits.predicates import matches
from game.rules.traits.situation import Situation
from game.systems import effects
from game.systems.context import Context
from game.systems.signals import Flow


def keep_up(context: Context) -> None:
    """Auras follow their owners, and whoever is in a zone has its trait for just that long."""
    world = context.world
    for key, zone in world.all(Zone):
        if zone.rules.ends_when and matches(zone.rules.ends_when, Situation(world, zone.owner)):
            effects.end_zone_spell(context, key, zone)
        elif zone.follows:
            world.set(key, around_its_owner(world, zone))
    for _, zone in world.all(Zone):
        _clear_away(context, zone)
    covered = {square for _, zone in world.all(Zone) if zone.rules.inside for square in zone.squares}
    for who, body in list(world.bodies.items()):
        if not world.get(who, ActiveEffects).effects and covered.isdisjoint(squares_of(body.space)):
            continue
        left, gained = zone_changes(world, who)
        effects.end(context, who, left.__contains__)
        for effect in gained:
            effects.apply(context, who, effect)


def _clear_away(context: Context, zone: Zone) -> None:
    world, level = context.world, zone.rules.dispels_light
    for key, other in world.all(Zone) if zone.rules.disperses else ():
        if other.rules.is_gas and meet(zone.columns, other.columns):
            effects.end_zone_spell(context, key, other)
    for key, other in world.all(Zone) if level is not None else ():
        if other.level <= (level or 0) and any(shines_into(world, source, zone) for source in zone_sources(other)):
            effects.end_zone_spell(context, key, other)
    for who in list(world.bodies) if level is not None else ():
        for glow in world.get(who, ActiveEffects).modifiers.get("light", ()):
            lit = shines_into(world, glow_source(world.space(who), glow), zone)
            if lit and glow.effect and glow.effect.spell and glow.level <= (level or 0):
                effects.end(context, who, [glow.effect].__contains__)


def on_step(context: Context, who: str, start: Space, travelled: bool) -> Flow[None]:
    world = context.world
    marks = world.get(who, Budget).once
    met = met_by_step(world, who, start, world.space(who), marks, travelled)
    world.change(who, Budget, once=tuple(dict.fromkeys((*marks, *met))))
    yield from _set_off(context, who, met.values())


def on_turn_edge(context: Context, who: str, edge: str) -> Flow[None]:
    world = context.world
    if world.all(Zone):
        yield from _set_off(
            context, who, [found for found in zones_at(world, who, world.space(who)) if edge in found[1].rules.at]
        )


def _set_off(context: Context, who: str, zones: Iterable[tuple[str, Zone]]) -> Flow[None]:
    for key, zone in zones:
        if who in context.world.bodies and context.world.find(key, Zone):
            context.emit(CaughtInZone(who, zone.power.id, zone.power.name))
            yield caught_in(zone, who)
