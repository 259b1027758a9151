"""Planning what is done between battles: its time, its terms and its odds."""

from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.squares import Space
from game.model import commands
from game.model.commands import (
    ChangeArmor,
    Check,
    Don,
    DowntimeCommand,
    FirstAid,
    OutOfCombatUse,
    Rest,
    TimeSpan,
    Travel,
)
from game.model.creature import Budget, Gear, Health, Position, Speed
from game.model.rolls import D20Test, Term
from game.model.srd_terms import FEET, Ability, Skill
from game.model.turn import BATTLE
from game.model.turn_state import LongAction
from game.model.view import View
from game.rules.action_economy import why_idle
from game.rules.actions.casting import PowerPlan, check_usable, pay_for_power, plan_power_command
from game.rules.actions.skill_actions import EASY, skill_check
from game.rules.creature.conditions import incapacitated
from game.rules.creature.wounds import fatal_wound
from game.rules.d20.odds import odds
from game.rules.downtime.clock import DAY, HOUR, ROUNDS_A_MINUTE
from game.rules.downtime.rests import REST_MINUTES, check_rest, sleepers
from game.rules.grid.board import board_of
from game.rules.grid.distance import distance
from game.rules.health import health_policy
from game.rules.movement.placement import nearest_room
from game.rules.refusal import Refusal

DON = {"light": 1, "medium": 5, "heavy": 10}
DOFF = {"light": 1, "medium": 1, "heavy": 5}
"""Minutes."""


class DowntimePlan(NamedTuple):
    command: DowntimeCommand
    minutes: int
    test: D20Test | None = None
    to: Space | None = None
    """Where a caster walks, to reach its target."""

    @property
    def chance(self) -> float:
        return odds(self.test).success if self.test else 1.0


def plan_downtime(view: View, command: DowntimeCommand) -> DowntimePlan:
    if view.turn.contested:
        raise Refusal("That is done between battles, and this one began with more than one side.")
    match command:
        case Travel():
            return _travel(view, command)
        case TimeSpan():
            return DowntimePlan(command, _minutes(command))
        case Rest(kind):
            check_rest(view, command)
            return DowntimePlan(command, REST_MINUTES[kind])
        case ChangeArmor():
            return _change_armor(view, command)
        case FirstAid():
            _check_first_aid(view, command.target)
            return _attempt(view, command, "medicine", EASY)
        case Check(_, skill, ability, dc):
            if not (what := skill or ability):
                raise Refusal("A check needs a skill or an ability.")
            return _attempt(view, command, what, dc, ability)
        case OutOfCombatUse():
            return _out_of_combat(view, command)
    raise AssertionError(command)


def asleep_in(view: View, command: DowntimeCommand) -> tuple[str, ...]:
    return sleepers(view) if isinstance(command, Rest) and command.kind == "long" else ()


def dressers(command: ChangeArmor) -> list[str]:
    return list(dict.fromkeys((command.by, *command.others)))


def changed(gear: Gear) -> Gear:
    return replace(gear, armor=gear.stowed, stowed=gear.armor)


def plan_out_of_combat(view: View, action: commands.Cast | commands.UseFeature) -> PowerPlan:
    """As on the user's own turn, with all of it left, and on the last turn of a long casting."""
    who = action.by
    _check_able(view, who)
    view = view.with_components(BATTLE, replace(view.turn, index=view.turn.order.index(who))).with_components(
        who, Budget()
    )
    plan = plan_power_command(view, action, action.power)
    if plan.use.power.triggers:
        raise Refusal(f"{plan.use.power.name} comes up when its moment does.")
    check_usable(view, plan.use, next(iter(plan.targets), None))
    pay_for_power(view, plan.use)
    return plan


def all_but_done(view: View, plan: PowerPlan) -> LongAction:
    power = plan.use.power
    return LongAction(power.id, power.name, power.turns - 1, view.turn.round)


def _minutes(span: TimeSpan) -> int:
    if not (minutes := (span.minutes or 0) + (span.hours or 0) * HOUR + (span.days or 0) * DAY):
        raise Refusal("That takes no time: give some minutes, hours or days.")
    return minutes


def _check_able(view: View, who: str) -> None:
    if incapacitated(view, who):
        raise Refusal(f"{view.name(who)} is {why_idle(view, who)} and cannot act.")


def _travel(view: View, travel: Travel) -> DowntimePlan:
    minutes = _minutes(travel)
    if sum(map(bool, (travel.minutes, travel.hours, travel.days))) > 1:
        raise Refusal("Travel is counted in minutes, in hours or in days: give only one of them.")
    if not any(view.get(who, Speed).pace for who in view.turn.order if not incapacitated(view, who)):
        raise Refusal("Nobody is able to walk.")
    return DowntimePlan(travel, minutes)


def _change_armor(view: View, command: ChangeArmor) -> DowntimePlan:
    donning, minutes = isinstance(command, Don), 0
    for who in dressers(command):
        _check_able(view, who)
        name, gear = view.name(who), view.get(who, Gear)
        armor = gear.stowed if donning else gear.armor
        if donning and gear.armor:
            raise Refusal(f"{name} is already wearing {gear.armor.name.lower()}.")
        if armor is None:
            raise Refusal(f"{name} has no armour to put on." if donning else f"{name} is wearing no armour.")
        minutes = max(minutes, (DON if donning else DOFF)[armor.weight])
    return DowntimePlan(command, minutes)


def _check_first_aid(view: View, who: str) -> None:
    name, health = view.name(who), view.get(who, Health)
    if health.status in ("dead", "escaped", "vanished"):
        raise Refusal(f"{name} is {health.status}.")
    if health_policy(view).rolls_damage and health.status != "dying":
        raise Refusal(f"{name} is not dying, and needs no first aid.")
    if health.status != "dying" and not fatal_wound(health):
        raise Refusal(f"{name} has no wound that needs first aid.")


def _attempt(
    view: View, command: FirstAid | Check, what: Ability | Skill, dc: int, ability: Ability | None = None
) -> DowntimePlan:
    who, helper = command.by, command.helper
    _check_able(view, who)
    test, _ = skill_check(view, who, what, dc, command.take10, Budget(), ability)
    if helper == who:
        raise Refusal(f"Help must come from someone other than {view.name(who)}.")
    if helper:
        _check_able(view, helper)
        test = replace(test, terms=(*test.terms, Term(f"Help from {view.name(helper)}", "help", mode="advantage")))
    return DowntimePlan(command, command.minutes, test)


def _out_of_combat(view: View, command: OutOfCombatUse) -> DowntimePlan:
    action, to = command.then, None
    who, target = action.by, action.target or next(iter(action.targets), None)
    if target and who in view.bodies and distance(view, who, target) > FEET:
        there = view.space(target)
        to = nearest_room(view, who, there.square, grounded=there.z == board_of(view.layout).ground_under(there))
    plan = plan_out_of_combat(view.with_components(who, Position.of(to)) if to else view, action)
    return DowntimePlan(command, plan.use.power.turns // ROUNDS_A_MINUTE, to=to)
