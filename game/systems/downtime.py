"""Carrying out an `DowntimePlan`."""

from game.model.commands import ChangeArmor, Check, Don, FirstAid, OutOfCombatUse, Rest, Travel
from game.model.creature import Budget, Gear, Health
from game.model.effects import ActiveEffects
from game.model.events import TimePassed
from game.model.notices import Acted, CheckDecided, GearChanged, Prevented, WoundsChanged
from game.model.rolls import D20Test
from game.model.spellcasting import Zone
from game.model.turn import BATTLE, Turn
from game.rules.actions.skill_actions import HARD
from game.rules.creature.conditions import incapacitated
from game.rules.creature.riding import mount_of
from game.rules.creature.wounds import treated
from game.rules.downtime.plan import DowntimePlan, all_but_done, changed, dressers, plan_out_of_combat
from game.rules.grid.board import board_of
from game.rules.health import health_policy
from game.rules.movement.placement import nearest_room
from game.rules.refusal import Refusal
from game.systems import effects
from game.systems.casting import use_power
from game.systems.clock import pass_time
from game.systems.context import Context, Stakes
from game.systems.d20 import check
from game.systems.damage import set_status
from game.systems.inspiration import reward
from game.systems.placement import put
from game.systems.rests import long_rest, short_rest
from game.systems.signals import Flow
from game.systems.skill_actions import read_tier
from game.systems.state_based_effects import settle


def spend_time(context: Context, plan: DowntimePlan) -> Flow[None]:
    command, minutes = plan.command, plan.minutes
    if isinstance(command, Rest | Travel):
        yield from _come_to_the_ground(context)
    match command:
        case Rest(kind):
            context.emit(TimePassed(minutes, command))
            yield from (long_rest if kind == "long" else short_rest)(context, command, minutes)
        case Travel():
            yield from _travel(context, command, minutes)
        case ChangeArmor():
            yield from _change_armor(context, command, minutes)
        case FirstAid() | Check() if plan.test:
            _attempt(context, command, plan.test)
            yield from _wait(context, minutes)
        case OutOfCombatUse():
            yield from _out_of_combat(context, command, plan)
        case _:
            yield from _wait(context, minutes)


def _come_to_the_ground(context: Context) -> Flow[None]:
    """So that nobody falls when a spell runs out on the way, or in their sleep."""
    world = context.world
    for who in list(world.bodies):
        space = world.space(who)
        if space.z != board_of(world.layout).ground_under(space) and not mount_of(world, who):
            put(context, who, nearest_room(world, who, space.square, grounded=True) or space, "placed")
    yield from settle(context)


def _wait(context: Context, minutes: int) -> Flow[None]:
    if minutes:
        context.emit(TimePassed(minutes))
        yield from pass_time(context, minutes)


def _travel(context: Context, travel: Travel, minutes: int) -> Flow[None]:
    world = context.world
    context.emit(TimePassed(minutes, travel))
    for key, zone in world.all(Zone):
        if not zone.follows:
            effects.end_zone(context, key, zone)
    for who in world.turn.order:
        if not incapacitated(world, who):
            effects.cure(context, who, "prone")
    yield from pass_time(context, minutes)


def _change_armor(context: Context, command: ChangeArmor, minutes: int) -> Flow[None]:
    world = context.world
    yield from _wait(context, minutes)
    for who in dressers(command):
        gear = world.get(who, Gear)
        if (armor := gear.armor or gear.stowed) and not incapacitated(world, who):
            world.set(who, changed(gear))
            world.touch(who, ActiveEffects)
            context.emit(GearChanged(who, "don" if isinstance(command, Don) else "doff", armor.name))


def _attempt(context: Context, command: FirstAid | Check, test: D20Test) -> None:
    world, who = context.world, command.by
    if command.helper:
        context.emit(Acted(command.helper, "help", who))
    roll = check(context, test, Stakes(exact=not test.tiered))
    # A downside costs movement, and there is none to lose.
    if roll.tier != "downside":
        read_tier(
            context, roll, "medicine" if isinstance(command, FirstAid) else command.skill or command.ability or ""
        )
    if isinstance(command, Check):
        if not roll.tier:
            context.emit(CheckDecided(who, roll.success, abs(roll.total - test.needed)))
        if roll.success and command.dc >= HARD:
            reward(context, who, "check")
    elif roll.success and health_policy(world).rolls_damage:
        set_status(context, command.target, "stable")
    elif roll.success:
        world.set(command.target, treated(world.get(command.target, Health)))
        context.emit(WoundsChanged(command.target, "treated"))


def _out_of_combat(context: Context, command: OutOfCombatUse, plan: DowntimePlan) -> Flow[None]:
    world, who = context.world, command.then.by
    if plan.to:
        put(context, who, plan.to, "placed")
    if plan.minutes:
        effects.end_concentration(context, who)
    yield from _wait(context, plan.minutes)
    try:
        planned = plan_out_of_combat(world, command.then)
    except Refusal as refusal:
        context.emit(Prevented(who, "finishing", reason=refusal.reason))
        return
    index, budget = world.turn.index, world.get(who, Budget)
    # The turn is only lent, so that what lasts a minute is dated from now.
    world.set(who, Budget(world.turn.round))
    world.change(BATTLE, Turn, index=world.turn.order.index(who))
    if planned.use.power.turns > 1:
        world.set(who, all_but_done(world, planned))
    yield from use_power(context, planned)
    yield from settle(context)
    world.change(BATTLE, Turn, index=index)
    world.set(who, budget)
