"""From a command to its plan. Previews, the AI, questions and the systems all come through here."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.model import commands
from game.model.commands import (
    AttackCommand,
    BaseCommand,
    Begin,
    Command,
    CreatureCommand,
    DmCommand,
    DowntimeCommand,
    EndTurn,
)
from game.model.creature import Budget
from game.model.definitions import WeaponAttack
from game.model.effects import ActiveEffects, Effect, GrantedPower
from game.model.spellcasting import Resources
from game.model.view import View, memoized
from game.rules.action_economy import check_turn
from game.rules.actions import basic, maneuvers, skill_actions, stealth
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import (
    PowerPlan,
    activation_of,
    check_may_cast,
    check_usable,
    pay_for_power,
    plan_activation,
    plan_power_command,
)
from game.rules.actions.interact import plan_interact
from game.rules.actions.jump import plan_jump
from game.rules.actions.mounting import plan_dismount, plan_mount
from game.rules.actions.move import MovePlan, check_affordable, plan_move
from game.rules.actions.ready import plan_ready
from game.rules.combat.attack import AttackPlan, pay_for_attack, plan_attack_command
from game.rules.combat.multiattack import attacks_left
from game.rules.combat.weapons import attacks_of
from game.rules.dm_commands import check_dm_command
from game.rules.dm_override import can_walk, lifted, overruled
from game.rules.downtime.plan import DowntimePlan, plan_downtime
from game.rules.powers.known import find_power
from game.rules.refusal import Refusal, forbid


class FreePlan(NamedTuple):
    """The plan of a command that costs nothing and has no terms."""

    command: Begin | EndTurn | DmCommand


Plan = MovePlan | AttackPlan | PowerPlan | ActionPlan | DowntimePlan | FreePlan


def _extra_attack(view: View, who: str, name: str) -> GrantedPower | None:
    """One that an effect such as Pounce grants, once the action holds no more."""
    grants, budget = view.get(who, ActiveEffects).grants, view.get(who, Budget)
    if not grants or budget.action or view.turn.active != who or attacks_left(view, who):
        return None
    payable = (grant for grant in grants if grant.power.cost == "free" or budget.bonus_action)
    return next((grant for grant in payable if grant.power.do[:1] == (WeaponAttack(name),)), None)


def _plan_strike(view: View, strike: AttackCommand) -> AttackPlan | PowerPlan:
    """`with` may name a spell, or an attack that is a power because it must recharge."""
    who, name = strike.by, strike.using
    if name and not strike.offhand and (extra := _extra_attack(view, who, name)):
        return plan_activation(view, activation_of(view, who, extra), (strike.target,))
    if (
        name
        and all(attack.id != name for attack in attacks_of(view, who))
        and (grant := find_power(view, who, name, False))
    ):
        use = activation_of(view, who, grant)._replace(heard=frozenset(("knockout",) * strike.knockout))
        check_may_cast(view, use)
        return plan_activation(view, use, (strike.target,))
    return plan_attack_command(view, strike)


_PLANNERS: dict[type[CreatureCommand], Callable[[View, Any], Plan]] = {
    commands.Move: plan_move,
    commands.Jump: plan_jump,
    commands.Mount: plan_mount,
    commands.Dismount: plan_dismount,
    commands.AttackCommand: _plan_strike,
    commands.Cast: lambda view, cast: plan_power_command(view, cast, cast.power),
    commands.UseFeature: lambda view, feature: plan_power_command(view, feature, feature.power),
    commands.Dash: basic.plan_dash,
    commands.Disengage: basic.plan_disengage,
    commands.Dodge: basic.plan_dodge,
    commands.Help: basic.plan_help,
    commands.DropProne: basic.plan_drop_prone,
    commands.Stand: basic.plan_stand,
    commands.Interact: plan_interact,
    commands.Hide: stealth.plan_hide,
    commands.Search: stealth.plan_search,
    commands.Ready: plan_ready,
    commands.Grapple: maneuvers.plan_grapple,
    commands.Shove: maneuvers.plan_shove,
    commands.Disarm: maneuvers.plan_disarm,
    commands.Overrun: maneuvers.plan_break_through,
    commands.Tumble: maneuvers.plan_break_through,
    commands.Escape: maneuvers.plan_escape,
    commands.Release: maneuvers.plan_release,
    commands.Stabilize: skill_actions.plan_stabilize,
    commands.Improvise: skill_actions.plan_improvise,
}


@memoized
def plan(view: View, command: Command | CreatureCommand) -> Plan | Refusal:
    """What the command would do right now, or why it cannot be given."""
    try:
        if command.inspiration:
            view = _inspired(view, command)
        if isinstance(command, DowntimeCommand):
            return plan_downtime(view, command)
        if not isinstance(command, CreatureCommand):
            _check_order(view, command)
            return FreePlan(command)
        if command.overrule:
            return plan_overruled(view, command)[0]
        check_turn(view, command.by)
        return plan_action(view, command)
    except Refusal as refusal:
        return refusal.with_traceback(None)


def plan_overruled(view: View, command: CreatureCommand) -> tuple[Plan, list[str]]:
    """The plan, and each refusal that the DM sets aside for it. Raises `Refusal` if it has no meaning."""
    lenient = overruled(view, command.by)
    check_turn(lenient, command.by)
    planned: Plan
    try:
        planned = plan_action(lenient, command)
    except Refusal as refusal:
        if not isinstance(command, commands.Move):
            raise
        forbid(lenient, refusal.reason)
        planned = FreePlan(lifted(view, command))
    if isinstance(command, commands.Move) and not can_walk(view, command):
        planned = FreePlan(lifted(view, command))
    return planned, list(dict.fromkeys(lenient.waived or ()))


def plan_action(view: View, command: CreatureCommand, paid: bool = False) -> Plan:
    """Whoever's turn it is. Raises `Refusal`. A power is `paid` if it was readied."""
    planned = _PLANNERS[type(command)](view, command)
    if isinstance(planned, MovePlan):
        check_affordable(view, planned)
    elif isinstance(planned, AttackPlan):
        pay_for_attack(view, planned.by, planned.attack, planned.ranged, planned.offhand)
    elif isinstance(planned, PowerPlan) and not paid:
        power = planned.use.power
        if power.triggers:
            raise Refusal(f"{power.name} is not used on a turn: it comes up when its moment does.")
        check_usable(view, planned.use, next(iter(planned.targets), None))
        pay_for_power(view, planned.use)
    return planned


def ask(view: View, command: CreatureCommand) -> Plan | Refusal:
    """The plan of a move, an attack or a power, whoever's turn it is and whatever the asker has left to spend."""
    try:
        return _PLANNERS[type(command)](_inspired(view, command) if command.inspiration else view, command)
    except Refusal as refusal:
        return refusal.with_traceback(None)


def spender(view: View, command: BaseCommand) -> str:
    """Whose Inspiration a command spends: its actor's, else a target's, else that of the next in turn to have any."""
    turn = view.turn
    keys = ("by",) if isinstance(command, AttackCommand | commands.Attempt) else ("by", "target")
    named = [getattr(command, key, None) for key in keys] + list(getattr(command, "targets", ()))
    others = (
        () if any(named) and not isinstance(command, EndTurn) else turn.order[turn.index :] + turn.order[: turn.index]
    )
    for who in (*filter(None, named), *others):
        if view.get(who, Resources).inspiration:
            return str(who)
    raise Refusal(f"{view.name(next(filter(None, named), turn.active))} has no Inspiration to spend.")


def inspiration(view: View) -> Effect:
    return Effect((view.book.conditions["inspired"],))


def _inspired(view: View, command: BaseCommand) -> View:
    who = spender(view, command)
    return view.with_components(who, ActiveEffects((*view.get(who, ActiveEffects).effects, inspiration(view))))


def _check_order(view: View, command: Begin | EndTurn | DmCommand) -> None:
    turn = view.turn
    if isinstance(command, DmCommand):
        check_dm_command(view, command)
    elif isinstance(command, Begin):
        if turn.round:
            raise Refusal("The battle has already begun.")
    elif turn.over:
        raise Refusal("The battle is over.")
    elif command.by not in (None, turn.active):
        raise Refusal(f"It is {view.name(turn.active)}’s turn to end.")


def is_legal(view: View, command: Command) -> bool:
    return not isinstance(plan(view, command), Refusal)
