"""What a creature could be told to do, for the action bar. The screen shows these and knows no rules."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.geometry.squares import Square
from game.model import commands
from game.model.commands import Act, Cast, Feature, Help, Interact, Invoke, Shove, Strike
from game.model.creature import Budget, Gear, Health
from game.model.effects import Grant
from game.model.equipment import UNARMED, Attack
from game.model.fixtures import Dropped, Gate, Lever
from game.model.view import View
from game.model.words import Cost, Flag
from game.rules.actions import ActionPlan, quick_cost
from game.rules.aiming import most_targets
from game.rules.attack import farthest, pay_for_attack
from game.rules.casting import check_usable, is_cast, pay_for_power
from game.rules.casting import use_of as power_use
from game.rules.deeds import against_the_computer, open_stunts
from game.rules.economy import check_turn, pay
from game.rules.flags import has
from game.rules.holds import held_by
from game.rules.maneuvers import bond_on
from game.rules.objects import at_hand, can_touch, squares_at
from game.rules.plans import plan
from game.rules.powers import powers_of
from game.rules.refusal import Refusal
from game.rules.resources import levels_open, usual_level
from game.rules.routines import pay_attack
from game.rules.weapons import attacks_of, offhand_weapon

Aim = Literal["none", "creature", "creatures", "point", "square", "ally-and-foe", "creature-and-square", "ready"]
Group = Literal["attack", "spell", "feature", "action", "maneuver", "object"]


class Choice(NamedTuple):
    id: str
    name: str
    cost: Cost
    text: str
    """What it does, in a sentence."""
    command: Act
    """Whole, unless it needs aiming."""
    aim: Aim = "none"
    refusal: str | None = None
    """Why it is greyed out."""
    attack: Attack | None = None
    in_hand: bool = False
    group: Group = "action"
    grant: Grant | None = None
    levels: tuple[int, ...] = ()
    """At which a power can be paid for. The command has the first."""

    def at(self, *targets: str, point: Square | None = None) -> Act:
        """`point` is a grid point for an area, and otherwise a square."""
        command = self.command
        if isinstance(command, Invoke):
            return replace(command, targets=targets, point=point)
        if isinstance(command, Help):
            return replace(command, ally=targets[0], target=targets[1] if targets[1:] else None)
        if isinstance(command, Shove):
            return replace(command, target=targets[0], to=point)
        return replace(command, target=targets[0])

    def at_level(self, level: int) -> "Choice":
        return self._replace(command=replace(self.command, level=level))


def target_count(view: View, choice: Choice) -> int:
    command = choice.command
    if choice.grant and isinstance(command, Invoke):
        return most_targets(power_use(view, command.by, choice.grant, command.level))
    return 1


def choices(view: View, who: str) -> list[Choice]:
    return [
        *attack_choices(view, who),
        *power_choices(view, who),
        *_actions(view, who),
        *_maneuvers(view, who),
        *_objects(view, who),
    ]


def attack_choices(view: View, who: str) -> Iterator[Choice]:
    attacks, gear = attacks_of(view, who), view.get(who, Gear)
    for attack in [attack for attack in attacks if attack != UNARMED] or attacks:
        in_hand = not attack.held or attack.id in gear.holding
        text = f"{'Range' if attack.range else 'Reach'} {farthest(view, who, attack)} ft."
        text += "" if in_hand else " Changing to it is the turn’s free interaction."
        refusal = _why_not(view, who, pay_for_attack, attack, attack.reach is None)
        yield Choice(
            attack.id,
            attack.name,
            "action",
            text,
            Strike(who, "", attack.id),
            "creature",
            refusal,
            attack,
            in_hand,
            "attack",
        )
    try:
        spare = offhand_weapon(view, who, None)
    except Refusal:
        return
    text = f"After the Attack action, the {spare.name.lower()} strikes too, with no ability bonus to its damage."
    refusal = _why_not(view, who, pay_for_attack, spare, False, True)
    yield Choice(
        "offhand", "Off hand", "bonus", text, Strike(who, "", offhand=True), "creature", refusal, spare, True, "attack"
    )


def power_choices(view: View, who: str) -> Iterator[Choice]:
    """Those that wait for a trigger are left out."""
    for grant in powers_of(view, who):
        power, cast = grant.power, is_cast(grant)
        if power.triggers:
            continue
        levels = tuple(levels_open(view, who, grant))
        level = levels[0] if levels else usual_level(view, who, grant)
        command = (Cast if cast else Feature)(who, power.id, level=level)
        aim: Aim = "none" if power.aim == "self" else power.aim
        if aim == "creature" and (power.targets > 1 or power.upcast_targets):
            aim = "creatures"
        refusal = _why_not(view, who, _check_power, grant, level)
        cost: Cost = "action" if power.cost == "attack" else power.cost
        key = power.id if cast or not power.school else f"{power.id}:again"
        yield Choice(
            key,
            power.name,
            cost,
            power.text,
            command,
            aim,
            refusal,
            None,
            False,
            "spell" if cast else "feature",
            grant,
            levels,
        )


def use_of(gate: Gate, who: str) -> Interact:
    squares = squares_at(gate)
    return Interact(who, squares[len(squares) // 2])


def _check_power(view: View, who: str, grant: Grant, level: int) -> None:
    use = power_use(view, who, grant, level)
    pay_for_power(view, use)
    if grant.power.aim == "self":
        check_usable(view, use, who)
    else:
        check_usable(view, use._replace(power=replace(grant.power, when=())))


def _actions(view: View, who: str) -> Iterator[Choice]:
    quick: dict[Flag, commands.Quick] = {
        "bonus-dash": commands.Dash(who),
        "bonus-disengage": commands.Disengage(who),
        "bonus-hide": commands.Hide(who),
    }
    for flag, command in quick.items():
        key = flag.removeprefix("bonus-")
        yield _whole(view, key, key.capitalize(), quick_cost(view, command, flag), command)
    yield _whole(view, "dodge", "Dodge", "action", commands.Dodge(who))
    if has(view, who, "prone"):
        yield _whole(view, "stand", "Stand", "movement", commands.Stand(who))
    else:
        yield _whole(view, "drop-prone", "Drop prone", "free", commands.DropProne(who))
    no_action, by_the_foe = _why_not(view, who, pay, "action"), view.rules.help_needs_foe
    text = "An ally’s next attack on a foe beside you" if by_the_foe else "An adjacent ally’s next attack or check"
    yield Choice(
        "help",
        "Help",
        "action",
        f"{text} has advantage.",
        Help(who, ""),
        "ally-and-foe" if by_the_foe else "creature",
        no_action,
    )
    yield _whole(view, "search", "Search", "action", commands.Search(who))
    text = "Name a trigger and an action or a move, for the reaction to take."
    yield Choice("ready", "Ready", "action", text, commands.Ready(who, "in-reach", Strike(who, "")), "ready", no_action)
    if any(health.status == "dying" for _, health in view.all(Health)):
        text = "DC 10 Medicine on a dying creature beside you."
        yield Choice("stabilize", "Stabilize", "action", text, commands.Stabilize(who, ""), "creature", no_action)


def _maneuvers(view: View, who: str) -> Iterator[Choice]:
    no_action, extra = _why_not(view, who, pay, "action"), view.rules.extra_maneuvers
    no_attack = (
        no_action if view.rules.maneuvers_take_action else _why_not(view, who, pay_attack, ("shove", "maneuver"))
    )
    aimed: list[tuple[str, str, str, Act, str | None]] = [
        (
            "grapple",
            "Grapple",
            "A contest to hold a foe: its speed is 0, and you can drag it.",
            commands.Grapple(who, ""),
            no_attack,
        ),
        ("shove", "Shove", "A contest to push a foe 5 ft straight back.", Shove(who, "", "push"), no_attack),
        ("trip", "Shove prone", "A contest to knock a foe prone.", Shove(who, "", "prone"), no_attack),
        (
            "shove-aside",
            "Shove aside",
            "With disadvantage, a push to any free square next to it.",
            Shove(who, ""),
            no_attack,
        ),
        (
            "disarm",
            "Disarm",
            "An attack roll against its check, to make it drop its weapon.",
            commands.Disarm(who, ""),
            no_action,
        ),
        (
            "overrun",
            "Overrun",
            "Strength against Strength, to cross its space this turn.",
            commands.Overrun(who, ""),
            no_action,
        ),
        (
            "tumble",
            "Tumble",
            "Dexterity against Dexterity, to cross its space this turn.",
            commands.Tumble(who, ""),
            no_action,
        ),
    ]
    for key, name, text, command, refusal in aimed:
        if key in ("grapple", "shove", "trip", *extra):
            aim: Aim = "creature-and-square" if key == "shove-aside" else "creature"
            yield Choice(key, name, "action", text, command, aim, refusal, group="maneuver")
    if bond_on(view, who):
        yield _whole(view, "escape", "Escape", "action", commands.Escape(who), "maneuver")
    if held_by(view, who):
        yield _whole(view, "release", "Let go", "free", commands.Release(who), "maneuver")


def _objects(view: View, who: str) -> Iterator[Choice]:
    cost: Cost = "interaction" if view.get(who, Budget).interaction else "action"
    for _, gate in view.all(Gate):
        if gate.kind == "door" and can_touch(view, who, gate):
            yield _whole(view, "door", "Close door" if gate.open else "Open door", cost, use_of(gate, who), "object")
    loose = [("lever", "Pull lever", lever.at) for _, lever in view.all(Lever)]
    loose += [("pick-up", f"Pick up {dropped.weapon.name.lower()}", dropped.at) for _, dropped in view.all(Dropped)]
    for key, name, square in loose:
        if at_hand(view, who, square):
            yield _whole(view, key, name, cost, Interact(who, square), "object")
    for _, stunt in open_stunts(view):
        if at_hand(view, who, stunt.at):
            yield _whole(view, "stunt", stunt.name, "action", commands.Improvise(who, at=stunt.at), "object")
            if view.rules.checks == "tiers" and against_the_computer(view, who):
                sure = commands.Improvise(who, at=stunt.at, take10=True)
                yield _whole(view, "take-10", f"Take 10: {stunt.name}", "action", sure, "object")


def _why_not(view: View, who: str, check: Callable[..., object], *arguments: object) -> str | None:
    try:
        check_turn(view, who)
        check(view, who, *arguments)
    except Refusal as refusal:
        return refusal.reason
    return None


def _whole(view: View, key: str, name: str, cost: Cost, command: Act, group: Group = "action") -> Choice:
    planned = plan(view, command)
    text = planned.summary if isinstance(planned, ActionPlan) else ""
    return Choice(
        key, name, cost, text, command, "none", planned.reason if isinstance(planned, Refusal) else None, group=group
    )
