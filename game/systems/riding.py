"""Getting on and off a mount, and being thrown from it."""

from game.geometry.squares import Space
from game.model.commands import Dismount, Mount
from game.model.creature import Budget, Health, Position, Riding, Stats
from game.model.events import MoveKind
from game.model.notices import Acted
from game.model.world import Touched
from game.rules.action_economy import can_react, pay
from game.rules.actions.basic import ActionPlan
from game.rules.actions.mounting import seat_test, thrown_to, why_unfit
from game.rules.creature.conditions import has
from game.rules.creature.riding import can_be_controlled, mount_of, rider_of
from game.rules.objectives import has_escaped
from game.rules.operations.prompts import Prompt
from game.systems import effects
from game.systems.context import Context
from game.systems.d20 import saving_throw
from game.systems.placement import put
from game.systems.signals import Flow


def mount(context: Context, command: Mount) -> None:
    """A mount that has had no turn in this round can move at once."""
    world, who, steed = context.world, command.by, command.target
    controls = not command.independent and can_be_controlled(world.get(steed, Stats))
    context.emit(Acted(who, "mount", steed))
    world.set(who, world.get(steed, Position))
    world.set(who, Riding(steed, controls))
    if controls and (old := world.get(steed, Budget)).round != world.turn.round:
        world.set(steed, Budget(world.turn.round, fought=old.fought))


def dismount(context: Context, who: str, end: Space, thrown: bool = False) -> None:
    context.emit(Acted(who, "thrown" if thrown else "dismount", mount_of(context.world, who)))
    put(context, who, end, "dismounted")
    if thrown and not has(context.world, who, "prone"):
        effects.inflict(context, who, "prone")


def put_by_force(context: Context, who: str, end: Space, how: MoveKind) -> None:
    """A rider who is pushed or dragged falls off."""
    steed = mount_of(context.world, who)
    put(context, who, end, how)
    if steed and how in ("pushed", "dragged"):
        context.emit(Acted(who, "thrown", steed))
        effects.inflict(context, who, "prone")


def jolt(context: Context, steed: str) -> Flow[None]:
    """The mount has been moved against its will."""
    if rider := rider_of(context.world, steed):
        yield from _keep_seat(context, rider)


def check_riders(context: Context, touched: Touched) -> Flow[None]:
    world = context.world
    for who, riding in world.all(Riding):
        steed = riding.mount
        if world.find(who, Riding) != riding:
            continue
        if world.space(who) != world.space(steed):
            # One of the two has changed its size or its form.
            if steed not in touched.get(Position, ()):
                world.remove(who, Riding)
                continue
            world.set(who, world.get(steed, Position))
        if world.get(who, Health).absent:
            world.remove(who, Riding)
        elif has_escaped(world, steed) and who in world.bodies:
            dismount(context, who, thrown_to(world, who) or world.space(who))
        elif who not in world.bodies:
            put(context, who, thrown_to(world, who) or world.space(who), "dismounted")
        elif steed not in world.bodies or has(world, steed, "prone") or why_unfit(world, who, steed):
            yield from _leap_clear(context, who, steed)
        elif has(world, who, "prone") and (yield from _keep_seat(context, who)):
            context.emit(Acted(who, "keep-seat"))
            effects.end(context, who, lambda effect: effect.trait.id == "prone", quietly=True)


def _keep_seat(context: Context, who: str) -> Flow[bool]:
    world = context.world
    with context.scope:
        kept = not (yield from saving_throw(context, who, seat_test(world, who)))
        if not kept and mount_of(world, who):
            dismount(context, who, thrown_to(world, who) or world.space(who), thrown=True)
    return kept


def _leap_clear(context: Context, who: str, steed: str) -> Flow[None]:
    """As the mount goes down, a reaction lands its rider on its feet."""
    world = context.world
    end, lands = thrown_to(world, who) or world.space(who), False
    if can_react(world, who) and not has(world, who, "prone"):
        leap = ActionPlan(Dismount(who, end.square), pay(world, who, "reaction"), to=end)
        if lands := (yield Prompt(who, "dismount", (leap,), steed)) is not None:
            world.set(who, leap.budget)
    dismount(context, who, end, thrown=not lands)
