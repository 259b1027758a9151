"""What a creature could be told to do, for the action bar. The screen shows these and knows no rules."""

from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from msgspec.structs import replace

from game.geometry.squares import Square
from game.model import commands
from game.model.commands import AttackCommand, Cast, CreatureCommand, Help, Improvise, Interact, Shove, UseFeature
from game.model.creature import Budget, Gear, Health
from game.model.definition_terms import Cost, Quickened
from game.model.definitions import kinds_in
from game.model.effects import GrantedPower
from game.model.equipment import UNARMED
from game.model.map_objects import Dropped, Gate, Lever
from game.model.srd_terms import title
from game.model.view import View
from game.preview.action_menu.choice import Aim, Choice, Group, whole, why_not
from game.preview.action_menu.moving import ways_to_move
from game.rules.action_economy import pay
from game.rules.actions.basic import action_or_bonus
from game.rules.actions.casting import activation_of, check_usable, commanded, is_cast, pay_for_power
from game.rules.actions.casting import activation_of as power_use
from game.rules.actions.interact import at_hand, away, can_touch, squares_at, to_draw
from game.rules.actions.maneuvers import restraint_on
from game.rules.actions.skill_actions import against_the_computer, open_stunts
from game.rules.combat.attack import farthest, pay_for_attack
from game.rules.combat.multiattack import pay_attack
from game.rules.combat.weapons import attacks_of, offhand_weapon
from game.rules.creature.conditions import has
from game.rules.creature.grappling import grappled_by
from game.rules.creature.riding import steed_of
from game.rules.d20.checks import allows_taking_ten
from game.rules.powers.activation import Activation
from game.rules.powers.known import powers_of
from game.rules.powers.metamagic import metamagic_of
from game.rules.powers.resources import levels_open, usual_level
from game.rules.powers.targeting import most_targets
from game.rules.refusal import Refusal
from game.text.power_cards import power_text, range_text

_MANEUVERS = {
    "grapple": ("Grapple", "A contest to hold a foe: its speed is 0, and you can drag it."),
    "shove": ("Shove", "A contest to push a foe 5 ft straight back."),
    "trip": ("Shove prone", "A contest to knock a foe prone."),
    "shove-aside": ("Shove aside", "With disadvantage, a push to any free square next to it."),
    "disarm": ("Disarm", "An attack roll against its check, to make it drop its weapon."),
    "overrun": ("Overrun", "Strength against Strength, to cross its space this turn."),
    "tumble": ("Tumble", "Dexterity against Dexterity, to cross its space this turn."),
}


def choices(view: View, who: str) -> list[Choice]:
    return [
        *_attacks(view, who),
        *_powers(view, who),
        *_actions(view, who),
        *_maneuvers(view, who),
        *_objects(view, who),
        *ways_to_move(view, who),
    ]


def target_count(view: View, choice: Choice) -> int:
    if choice.grant:
        return most_targets(view, power_use(view, choice.command.by, choice.grant, choice.level))
    return 2 if choice.aim == "ally-and-foe" else 1


def things(view: View, who: str) -> Iterator[tuple[Square, Choice]]:
    """The levers, dropped weapons and stunts on the map, however far off."""
    cost = _interaction_cost(view, who)
    for key, lever in view.all(Lever):
        yield lever.at, whole(view, f"lever:{key}", "Pull lever", cost, Interact(who, lever.at), "object")
    for key, (at, weapon) in ((key, (each.at, each.weapon)) for key, each in view.all(Dropped)):
        name = f"Pick up {weapon.name.lower()}"
        yield at, whole(view, f"pick-up:{key}", name, cost, Interact(who, at), "object")._replace(attack=weapon)
    for key, stunt in open_stunts(view):
        yield stunt.at, whole(view, f"improvise:{key}", stunt.name, "action", Improvise(who, at=stunt.at), "object")


def use_of(gate: Gate, who: str) -> Interact:
    return Interact(who, min(squares_at(gate), key=lambda square: (min(square) < 0, away(gate, square))))


def _attacks(view: View, who: str) -> Iterator[Choice]:
    attacks, gear = attacks_of(view, who), view.get(who, Gear)
    for attack in [attack for attack in attacks if attack != UNARMED] or attacks:
        in_hand = not attack.held or attack.id in gear.holding
        text = f"{'Range' if attack.range else 'Reach'} {range_text(view, farthest(view, who, attack))}."
        text += "" if in_hand else " Changing to it is the turn’s free interaction."
        refusal = why_not(view, who, pay_for_attack, attack, attack.reach is None)
        choice = Choice(attack.id, attack.name, "action", text, AttackCommand(who, "", attack.id), "creature", refusal)
        yield choice._replace(group="attack", attack=attack, in_hand=in_hand, staple=True)
    try:
        spare = offhand_weapon(view, who, None)
    except Refusal:
        return
    text = f"After the Attack action, the {spare.name.lower()} strikes too, with no ability bonus to its damage."
    refusal = why_not(view, who, pay_for_attack, spare, False, True)
    yield Choice(
        "offhand", "Off hand", "bonus", text, AttackCommand(who, "", offhand=True), "creature", refusal, "attack", spare
    )


def _powers(view: View, who: str) -> Iterator[Choice]:
    """Of those that wait for a trigger, only spells are listed, for the spellbook."""
    for grant in powers_of(view, who):
        power, spell = grant.power, is_cast(grant)
        if power.quiet or power.alters or (power.triggers and not spell):
            continue
        levels = tuple(levels_open(view, who, grant))
        level = levels[0] if levels else usual_level(view, who, grant)
        aim: Aim = "none" if power.aim == "self" else power.aim
        if aim == "creature" and power.from_zone:
            aim = "creature-or-square"
        elif aim == "creature" and (power.targets > 1 or power.upcast_targets):
            aim = "creatures"
        group: Group = "spell" if spell else "object" if power.is_potion else "feature"
        choice = Choice(
            power.id if spell or not power.school else f"{power.id}:again",
            power.name,
            "action" if power.cost == "attack" else power.cost,
            power_text(view, who, grant, level),
            (Cast if spell else UseFeature)(who, power.id, level=level),
            aim,
            why_not(view, who, _check_power, grant, level),
            group,
            grant=grant,
            levels=levels,
            staple=spell and not power.level and aim == "creature" and power.deals_damage,
        )
        yield choice
        yield from _variations(view, choice, grant)


def _variations(view: View, choice: Choice, grant: GrantedPower) -> Iterator[Choice]:
    """With each metamagic that can alter it, and with each other creature that it can bring."""
    who, plain = choice.command.by, cast("commands.UsePower", choice.command)
    ways = {title(kind): replace(plain, into=kind) for kind in kinds_in(grant.power.do)[1:]}
    ways |= {each.name: replace(plain, metamagic=(key,)) for key, each in metamagic_of(view, who).items()}
    for name, command in ways.items() if not grant.power.triggers else ():
        with suppress(Refusal):
            use = commanded(view, grant, command)
            yield choice._replace(
                id=f"{choice.id}:{command.into or command.metamagic[0]}",
                name=f"{choice.name}: {name}",
                cost="action" if use.power.cost == "attack" else use.power.cost,
                command=command,
                aim="creatures" if use.power.targets > 1 and choice.aim == "creature" else choice.aim,
                refusal=why_not(view, who, _check_use, use),
                grant=grant._replace(power=use.power),
                staple=False,
            )


def _check_power(view: View, who: str, grant: GrantedPower, level: int) -> None:
    if grant.power.triggers:
        raise Refusal("It is offered when its moment comes.")
    _check_use(view, who, activation_of(view, who, grant, level))


def _check_use(view: View, who: str, use: Activation) -> None:
    pay_for_power(view, use)
    if use.power.aim == "self":
        check_usable(view, use, who)
    else:
        check_usable(view, use._replace(power=replace(use.power, when=())))


def _actions(view: View, who: str) -> Iterator[Choice]:
    quick: dict[Quickened, commands.BonusEligible] = {
        "dash": commands.Dash(who),
        "disengage": commands.Disengage(who),
        "hide": commands.Hide(who),
    }
    slowly = []
    for key, command in quick.items():
        cost = action_or_bonus(view, command, key)
        yield whole(view, key, key.capitalize(), cost, command)
        if cost == "bonus":
            name = f"{key.capitalize()} as an action"
            slowly.append(whole(view, f"{key}:action", name, "action", replace(command, bonus=False)))
    yield whole(view, "dodge", "Dodge", "action", commands.Dodge(who))
    if steed_of(view, who) != who:
        yield whole(view, "dodge:mount", "Mount dodges", "action", commands.Dodge(who, mount=True))
    no_action, by_the_foe = why_not(view, who, pay, "action"), view.rules.help_needs_foe
    text = "An ally’s next attack on a foe beside you" if by_the_foe else "An adjacent ally’s next attack or check"
    aim: Aim = "ally-and-foe" if by_the_foe else "creature"
    yield Choice("help", "Help", "action", f"{text} has advantage.", Help(who, ""), aim, no_action)
    yield whole(view, "search", "Search", "action", commands.Search(who))
    text = "Name a trigger and an action or a move, for the reaction to take."
    yield Choice(
        "ready", "Ready", "action", text, commands.Ready(who, "in-reach", AttackCommand(who, "")), "ready", no_action
    )
    if has(view, who, "prone"):
        yield whole(view, "stand", "Stand", "movement", commands.Stand(who))
    else:
        yield whole(view, "drop-prone", "Drop prone", "free", commands.DropProne(who))
    if any(health.status == "dying" for _, health in view.all(Health)):
        text = "A Medicine check on a dying creature beside you."
        yield Choice("stabilize", "Stabilize", "action", text, commands.Stabilize(who, ""), "creature", no_action)
    yield from slowly


def _maneuvers(view: View, who: str) -> Iterator[Choice]:
    no_action = no_attack = why_not(view, who, pay, "action")
    if not view.rules.maneuvers_take_action:
        no_attack = why_not(view, who, pay_attack, ("shove", "maneuver"))
    aimed: dict[str, tuple[CreatureCommand, str | None]] = {
        "grapple": (commands.Grapple(who, ""), no_attack),
        "shove": (Shove(who, "", "push"), no_attack),
        "trip": (Shove(who, "", "prone"), no_attack),
        "shove-aside": (Shove(who, ""), no_attack),
        "disarm": (commands.Disarm(who, ""), no_action),
        "overrun": (commands.Overrun(who, ""), no_action),
        "tumble": (commands.Tumble(who, ""), no_action),
    }
    for key in ("grapple", "shove", "trip", *view.rules.extra_maneuvers):
        (name, text), (command, refusal) = _MANEUVERS[key], aimed[key]
        aim: Aim = "creature-and-square" if key == "shove-aside" else "creature"
        yield Choice(key, name, "action", text, command, aim, refusal, "maneuver")
    if restraint_on(view, who):
        yield whole(view, "escape", "Escape", "action", commands.Escape(who), "maneuver")
    if grappled_by(view, who):
        yield whole(view, "release", "Let go", "free", commands.Release(who), "maneuver")


def _objects(view: View, who: str) -> Iterator[Choice]:
    cost = _interaction_cost(view, who)
    for key, gate in view.all(Gate):
        if gate.kind == "door" and can_touch(view, who, gate):
            name = "Close door" if gate.open else "Open door"
            yield whole(view, f"door:{key}", name, cost, use_of(gate, who), "object")
    if weapon := to_draw(view, who):
        name = f"Draw {weapon.name.lower()}"
        yield whole(view, "pick-up", name, cost, Interact(who, view.space(who).square), "object")
    sure = allows_taking_ten(view) and against_the_computer(view, who)
    # Each square of a portcullis offers the same stunt.
    for choice in {each.name: each for square, each in things(view, who) if at_hand(view, who, square)}.values():
        yield choice
        if sure and isinstance(choice.command, Improvise):
            key, command = choice.id.replace("improvise", "take-10"), replace(choice.command, take10=True)
            yield whole(view, key, f"Take 10: {choice.name}", "action", command, "object")


def _interaction_cost(view: View, who: str) -> Cost:
    return "interaction" if view.get(who, Budget).interaction else "action"
