"""Changing where a creature is."""

from game.geometry.squares import Space
from game.model.creature import Position, Riding
from game.model.events import Moved, MoveKind
from game.rules.creature.riding import rider_of
from game.systems.context import Context


def put(context: Context, who: str, end: Space, how: MoveKind, feet: int = 0) -> None:
    """A mount takes its rider along. A rider who is moved alone has left the saddle."""
    world = context.world
    context.emit(Moved(who, world.space(who), end, how, feet))
    world.set(who, Position.of(end))
    if world.all(Riding):
        world.remove(who, Riding)
        if rider := rider_of(world, who):
            world.set(rider, Position.of(end))
