"""Changes of place that are not a creature's own steps, and what meets it wherever it arrives."""

from game.geometry.squares import Space
from game.model.events import GateMoved, Moved
from game.model.notices import Prevented
from game.model.spellcasting import Zone
from game.model.turn_state import Readied
from game.rules.creature.riding import rider_of
from game.rules.movement.mover import Mover
from game.rules.operations.outcomes import Movement
from game.systems import zones
from game.systems.context import Context
from game.systems.falling import fall
from game.systems.riding import jolt, put_by_force
from game.systems.signals import Flow, ReadyTrigger
from game.systems.state_based_effects import settle


def arrive(context: Context, who: str, start: Space, travelled: bool = True) -> Flow[None]:
    world = context.world
    yield from settle(context)
    lasting, waiting = world.all(Zone), world.all(Readied)
    if lasting or waiting:
        for each in (who, rider) if (rider := rider_of(world, who)) else (who,):
            yield from zones.on_step(context, each, start, travelled) if world.all(Zone) else ()
            yield from context.notice(ReadyTrigger("steps", each, start))


def force_move(context: Context, movement: Movement) -> Flow[None]:
    """A push or a teleport. It provokes nothing."""
    world, who = context.world, movement.who
    if not movement.path:
        context.emit(Prevented(who, "upright-push" if movement.upright else "push"))
    for end in movement.path:
        start, told = world.space(who), len(context.events)
        put_by_force(context, who, end, movement.how)
        if movement.how == "pushed" and Mover(world, who).falls_at(end):
            yield from fall(context, who)
            yield from settle(context)
        else:
            yield from arrive(context, who, start, movement.how != "teleport")
        # Whatever happened on the way may have moved it, or put something in its path.
        moved = any(isinstance(event, Moved | GateMoved) for event in context.events[told + 1 :])
        if moved or who not in world.bodies:
            break
    if movement.path and movement.how == "pushed" and rider_of(world, who):
        yield from jolt(context, who)
        yield from settle(context)
