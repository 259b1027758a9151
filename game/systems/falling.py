"""Falling, and landing."""

from collections.abc import Iterable

from game.model.creature import Health, Position
from game.model.spellcasting import Zone
from game.model.terrain import PIT_LAYERS
from game.model.view import View
from game.rules.creature.conditions import flagged, has, incapacitated
from game.rules.creature.riding import rider_of
from game.rules.damage import damage_to
from game.rules.grid.board import board_of
from game.rules.movement.falling import FEET_A_DIE, fall_from, must_fall
from game.rules.traits.exceptions import ignores
from game.rules.triggers import Trigger
from game.systems import effects, zones
from game.systems.context import Context
from game.systems.damage import deal_damage
from game.systems.placement import put
from game.systems.signals import Flow, ReadyTrigger


def off_the_floor(view: View, stirred: Iterable[str]) -> list[str]:
    """Those that could have somewhere to fall to: any in the fight, and of the fallen those that have `stirred`."""
    board, bodies = board_of(view.layout), view.bodies
    lowest = board.floor - PIT_LAYERS * board.pitted
    fallen = [who for who in stirred if who not in bodies and (lies := view.find(who, Position)) and lies.z > lowest]
    return [body.id for body in bodies.values() if body.space.z > lowest] + fallen


def drop_the_unsupported(context: Context, creatures: list[str]) -> Flow[None]:
    """A body drops as well."""
    world = context.world
    for who in sorted(creatures, key=world.turn.order.index):
        leaps = who == context.jumping and not is_floored(world, who)
        if leaps or who in context.falling or world.get(who, Health).absent or not must_fall(world, who):
            continue
        if who in world.bodies:
            yield from fall(context, who)
        else:
            drop = fall_from(world, who, world.space(who))
            put(context, who, drop.end, "fell", drop.feet)


def is_floored(view: View, who: str) -> bool:
    return has(view, who, "prone") or incapacitated(view, who)


def fall(context: Context, who: str) -> Flow[None]:
    """It is immediate, and provokes nothing. A rider falls with its mount."""
    world = context.world
    start, pair = world.space(who), [who, *filter(None, [rider_of(world, who)])]
    if (feet := fall_from(world, who, start).feet) >= FEET_A_DIE:
        context.falling.append(who)
        for each in pair:
            for point in ("falling", "near-falling"):
                if not ignores(world, each, "falling"):
                    yield from context.fire(Trigger(point, each, amount=feet))
        context.falling.remove(who)
    drop = fall_from(world, who, world.space(who))
    if not drop.feet or flagged(world, who, "floats"):
        return
    put(context, who, drop.end, "fell", drop.feet)
    for each in pair:
        if drop.packet.parts and each in world.bodies and not ignores(world, each, "falling"):
            with context.scope:
                _, hurt = yield from deal_damage(context, damage_to(world, each, drop.packet))
                if hurt:
                    effects.inflict(context, each, "prone")
        effects.spend(context, each, "landed")
    for each in pair:
        if each in world.bodies:
            yield from zones.on_step(context, each, start, travelled=False) if world.all(Zone) else ()
            yield from context.notice(ReadyTrigger("steps", each, start))
