"""Keeping lasting spell areas in step with the creatures, and setting them off."""

from collections.abc import Iterable

from game.geometry.squares import Space
from game.model.creature import Budget
from game.model.effects import Conditions, Effect
from game.model.magic import Zone
from game.rules.areas import spread_of
from game.rules.economy import this_turn
from game.rules.use import Use
from game.rules.zones import met_by_step, zones_at
from game.systems import effects
from game.systems.signals import Flow, Sequel
from game.systems.stage import Stage

ZONE = "@zone-"


def keep_up(stage: Stage) -> None:
    """Auras follow their owners, and whoever is in a zone has its trait for just that long."""
    world = stage.world
    for key, zone in world.all(Zone):
        if zone.follows and zone.power.area:
            area = spread_of(world, world.space(zone.owner), zone.power.area, None, _use(zone).steps)
            world.change(key, Zone, squares=tuple(sorted(area.squares)))
    for who, body in list(world.bodies.items()):
        inside = {key: zone for key, zone in zones_at(world, who, body.space) if zone.rules.inside}
        left = [e for e in world.get(who, Conditions).effects if e.origin.startswith(ZONE) and e.origin not in inside]
        effects.end(stage, who, left.__contains__)
        known = {effect.origin for effect in world.get(who, Conditions).effects}
        for key, zone in inside.items():
            if key not in known and zone.rules.inside:
                traits = world.book.with_implied(zone.rules.inside)
                effects.apply(stage, who, Effect(traits, zone.owner, None, key, zone.level, dc=zone.dc))


def on_step(stage: Stage, who: str, start: Space) -> Flow[None]:
    world = stage.world
    met = []
    for key, zone in met_by_step(world, who, start, world.space(who)):
        marks, mark = world.get(who, Budget).once, this_turn(world, key)
        if "step" in zone.rules.at or mark not in marks:
            world.change(who, Budget, once=marks if mark in marks else (*marks, mark))
            met.append((key, zone))
    yield from _set_off(stage, who, met)


def on_turn_edge(stage: Stage, who: str, edge: str) -> Flow[None]:
    world = stage.world
    if world.all(Zone):
        yield from _set_off(
            stage, who, [found for found in zones_at(world, who, world.space(who)) if edge in found[1].rules.at]
        )


def _set_off(stage: Stage, who: str, zones: Iterable[tuple[str, Zone]]) -> Flow[None]:
    for key, zone in zones:
        if who in stage.world.bodies and stage.world.find(key, Zone):
            stage.note(who, zone.power.id, f"is caught in {zone.power.name}.")
            yield Sequel(_use(zone), zone.rules.do, (who,), unopposed=True)


def _use(zone: Zone) -> Use:
    return Use(zone.owner, zone.power, zone.level, zone.dc, zone.origin)
