"""Keeping each side's knowledge up to date under fog of war. A rehearsal has no use for it."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from game.model.creature import Identity
from game.model.knowledge import Perceived, mind_of
from game.rules.fog.memory import Knowledge, given_away, hushed, knowledge_of, refreshed
from game.systems.context import Context

T = TypeVar("T")


def perceive(context: Context) -> None:
    for side in _sides(context):
        _learn(context, side, refreshed(context.world, side, knowledge_of(context.world, side)))


def give_away(context: Context, who: str, to: Collection[str]) -> None:
    """Its place, to the sides of those creatures."""
    world = context.world
    for side in _sides(context):
        if side != world.side(who) and who in world.bodies and side in map(world.side, to):
            _learn(context, side, refreshed(world, side, given_away(world, knowledge_of(world, side), who)))


def hush(context: Context, who: str) -> None:
    """It has hidden, so the noise that it made before no longer tells where it is."""
    for side in _sides(context):
        _learn(context, side, hushed(knowledge_of(context.world, side), who))


def _sides(context: Context) -> list[str]:
    world = context.world
    if not world.layout.ground.fog_of_war or world.rehearses:
        return []
    return sorted({one.side for _, one in world.all(Identity)})


def _learn(context: Context, side: str, new: Knowledge) -> None:
    world = context.world
    if new == (old := knowledge_of(world, side)):
        return
    for component in new:
        world.set(mind_of(side), component)
    was, now = old.contacts.creatures, new.contacts.creatures
    # Other events already tell where a located creature goes and how it fares.
    contacts = {
        who: each for who, each in _changes(was, now).items() if not (each and who in was and was[who].how == each.how)
    }
    spotted = tuple(
        who for who, each in contacts.items() if each and each.located and not (who in was and was[who].located)
    )
    survey, things = (
        None if new.survey == old.survey else new.survey,
        _changes(old.remembered.things, new.remembered.things),
    )
    if survey or contacts or things:
        context.emit(Perceived(side, survey, contacts, things, spotted))


def _changes(old: Mapping[str, T], new: Mapping[str, T]) -> dict[str, T | None]:
    return {key: new.get(key) for key in sorted(old.keys() | new.keys()) if old.get(key) != new.get(key)}
