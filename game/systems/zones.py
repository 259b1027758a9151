"""Keeping lasting spell areas in step with the creatures, and setting them off."""

from collections.abc import Iterable

from game.geometry.squares import Space
from game.model.creature import Budget
from game.model.magic import Zone
from game.rules.areas import spread_of
from game.rules.use import zone_use
from game.rules.zones import met_by_step, zone_changes, zones_at
from game.systems import effects
from game.systems.signals import Flow, Sequel
from game.systems.stage import Stage


def keep_up(stage: Stage) -> None:
    """Auras follow their owners, and whoever is in a zone has its trait for just that long."""
    world = stage.world
    for key, zone in world.all(Zone):
        if zone.follows and zone.power.area:
            area = spread_of(world, world.space(zone.owner), zone.power.area, None, zone_use(zone).steps)
            world.change(key, Zone, squares=tuple(sorted(area.squares)))
    for who in list(world.bodies):
        left, gained = zone_changes(world, who)
        effects.end(stage, who, left.__contains__)
        for effect in gained:
            effects.apply(stage, who, effect)


def on_step(stage: Stage, who: str, start: Space) -> Flow[None]:
    world = stage.world
    marks = world.get(who, Budget).once
    met = met_by_step(world, who, start, world.space(who), marks)
    world.change(who, Budget, once=tuple(dict.fromkeys((*marks, *met))))
    yield from _set_off(stage, who, met.values())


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
            yield Sequel(zone_use(zone), zone.rules.do, (who,), unopposed=True)
