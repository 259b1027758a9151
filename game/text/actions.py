"""Dash, Help, Ready, stunts and the other actions in sentences, before they are taken."""

from game.model import commands
from game.model.commands import (
    AttackCommand,
    Enters,
    Help,
    Improvise,
    Interact,
    Ready,
    ReadyCondition,
    TurnAction,
    UseFeature,
    UsePower,
)
from game.model.creature import Budget, Position, Speed, Stats
from game.model.effects import ActiveEffects, Effect
from game.model.english import joined
from game.model.map_objects import Dropped, Gate, Lever, Stunt
from game.model.rolls import D20Test, Tier
from game.model.spellcasting import Concentration
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.action_economy import current_speed
from game.rules.actions.basic import ActionPlan, roused_by
from game.rules.actions.casting import is_cast, turns_done
from game.rules.actions.interact import falls_through, in_doorway, is_known, squares_at, to_draw
from game.rules.actions.maneuvers import released, restraint_on
from game.rules.actions.ready import readied_power
from game.rules.actions.skill_actions import long_action_id
from game.rules.actions.stealth import TRAPDOOR_DC
from game.rules.combat.weapons import attacks_of
from game.rules.creature.riding import can_be_controlled
from game.rules.d20.odds import percent, tier_odds
from game.rules.grid.board import board_of
from game.rules.movement.falling import fall_from, must_fall
from game.rules.movement.mover import Mover, gait_of
from game.rules.movement.step_costs import has_hold
from game.rules.powers.known import find_power
from game.rules.traits.modifiers import modifiers_for
from game.text.places import fall_harm, fall_text, place_text

_WATCHING = {
    "in-reach": "comes within reach",
    "in-sight": "comes into sight",
    "attacks": "attacks",
    "casts": "casts a spell",
}
_GROUND = {
    Terrain.DIFFICULT: "difficult terrain",
    Terrain.LOW_WALL: "a low wall, for half cover",
    Terrain.PIT: "a pit",
    Terrain.CLIMB: "a climb",
    Terrain.DIM: "dimly lit",
}


def action_summary(view: View, plan: ActionPlan) -> str:
    return " ".join(action_sentences(view, plan))


def action_sentences(view: View, plan: ActionPlan) -> list[str]:
    command, who, conditions = plan.command, plan.command.by, view.book.conditions
    test, rival = (plan.odds.test, plan.odds.rival) if plan.odds else (None, None)
    match command:
        case commands.Dash():
            return [f"Adds {current_speed(view, who)} ft to this turn’s movement."]
        case commands.Dodge() if view.get(who, Speed).stopped:
            return ["It gains nothing: Dodge is lost at speed 0."]
        case commands.Dodge() | commands.Disengage() | commands.DropProne():
            named = {"dodge": "dodging", "disengage": "disengaged"}.get(str(command.__struct_config__.tag), "prone")
            return [conditions[named].text, *(_lying_down(view, who) if named == "prone" else ())]
        case commands.Stand():
            return [f"Costs {plan.budget.moved - view.get(who, Budget).moved} ft, half the speed."]
        case commands.Mount() | commands.Dismount():
            return _riding(view, plan)
        case Help():
            return [_help(view, command)]
        case commands.Hide():
            return [
                "Needs three-quarters cover from each foe that sees it (our ruling). "
                "Stealth must beat passive Perception."
            ]
        case commands.Search() if test:
            sought = f"hidden creatures’ Stealth, and DC {TRAPDOOR_DC} for trapdoors in sight"
            return [f"{test.name} ({test.bonus_text}) against {sought}."]
        case commands.Escape() if bond := restraint_on(view, who):
            return [f"Tries to stop being {bond.trait.name.lower()}."]
        case commands.Release():
            return [f"Lets go of {joined(map(view.name, released(view, command)))}, for free."]
        case commands.Maneuver(_, target) if test and rival:
            tie = "wins" if view.rules.starter_wins_ties else "changes nothing"
            return [f"{test.name} against {view.name(target)}’s {rival.name}. A tie {tie}."]
        case commands.Maneuver(_, target):
            return [f"{view.name(target)} is incapacitated and cannot resist."]
        case Improvise() if test:
            return _stunt(view, command, plan.thing, test)
        case commands.Stabilize() if test:
            return [f"{_difficulty(test)}.", *_tier_risks(view, test)]
        case Interact():
            return _interaction(view, who, plan.thing)
        case Ready():
            return _ready(view, command)
    return []


def action_aim(view: View, plan: ActionPlan) -> str:
    """What its roll is for. Empty for a contest, whose forecast says that."""
    match plan.command:
        case Improvise() if plan.thing:
            stunt = view.get(plan.thing, Stunt)
            shut, known = _opened_by(view, plan.command.by, stunt)
            said = [f"opens {_gate_names(shut, known)}"] * bool(shut)
            said += [f"its square becomes {_GROUND.get(stunt.becomes, stunt.becomes.id)}"] if stunt.becomes else []
            return ", and ".join(said) or "succeeds"
    aims = {"improvise": "succeeds", "hide": "hidden from every foe", "search": "searches", "escape": "breaks free"}
    return (aims | {"stabilize": "stable: no more death saves"}).get(str(plan.command.__struct_config__.tag), "")


def trigger_text(watch: ReadyCondition) -> str:
    if isinstance(watch, Enters):
        return f"a foe enters {' or '.join(str(list(square)) for square in watch.enters[:4])}"
    return f"a foe {_WATCHING[watch]}"


def readied_text(view: View, action: TurnAction) -> str:
    """By the name of the weapon or the power, which its id may put in another order."""
    if isinstance(action, Interact):
        names = [f"the dropped {each.weapon.name.lower()}" for _, each in view.all(Dropped) if each.at == action.at]
        names += ["the lever" for _, lever in view.all(Lever) if lever.at == action.at]
        names += [f"the {gate.kind}" for _, gate in view.all(Gate) if action.at in squares_at(gate)]
        return names[0] if names else "drawing a weapon"
    named = (
        action.power if isinstance(action, UsePower) else action.using if isinstance(action, AttackCommand) else None
    )
    if named and (grant := find_power(view, action.by, named, not isinstance(action, UseFeature))):
        return grant.power.name
    attack = next((attack for attack in attacks_of(view, action.by) if attack.id == named), None)
    return attack.name.lower() if attack else (named or str(action.__struct_config__.tag)).replace("-", " ")


def _riding(view: View, plan: ActionPlan) -> list[str]:
    command, who = plan.command, plan.command.by
    feet = plan.budget.moved - view.get(who, Budget).moved
    said = [f"Costs {feet} ft, half the speed."] * bool(feet)
    if isinstance(command, commands.Mount):
        name = view.name(command.target)
        if command.independent or not can_be_controlled(view.get(command.target, Stats)):
            return [*said, f"{name} takes its own turns, and carries {view.name(who)} where it will."]
        return [*said, f"{name} then moves, dashes and disengages on {view.name(who)}’s turn, and does not attack."]
    assert plan.to
    there = view.with_components(who, Position.of(plan.to))
    drops = Mover(there, who).falls_at(plan.to) and not has_hold(board_of(view.layout), gait_of(view, who), plan.to)
    return [*said, f"Lands at {place_text(view, plan.to)}.", *([_fall(there, who)] if drops else ())]


def _lying_down(view: View, who: str) -> list[str]:
    prone = Effect(view.book.with_implied(view.book.conditions["prone"]))
    there = view.with_components(who, ActiveEffects((*view.get(who, ActiveEffects).effects, prone)))
    return [_fall(there, who)] if must_fall(there, who) else []


def _fall(view: View, who: str) -> str:
    fall = fall_from(view, who, view.space(who))
    return f"{view.name(who)} {fall_text(view, fall.end, fall.feet)}: {fall_harm(view, who, fall)}."


def _help(view: View, help_: Help) -> str:
    ally = view.name(help_.ally)
    if slumber := roused_by(view, help_):
        return f"{ally} is no longer {slumber[0].trait.name.lower()}."
    what = (
        "attack or check"
        if not view.rules.help_needs_foe
        else f"attack on {view.name(help_.target)}"
        if help_.target
        else "check"
    )
    return f"{ally}’s next {what} has advantage, if made before {view.name(help_.by)}’s next turn."


def _ready(view: View, ready: Ready) -> list[str]:
    said = [f"When {trigger_text(ready.when)}, the reaction goes on: {readied_text(view, ready.then)}."]
    if (grant := readied_power(view, ready.then)) and is_cast(grant):
        said.append("The spell is paid for now, and held by concentration.")
        said += [f"That ends {spell.name}."] if (spell := view.find(ready.by, Concentration)) else []
    return said


def _stunt(view: View, command: Improvise, key: str | None, test: D20Test) -> list[str]:
    stunt = view.get(key, Stunt) if key else None
    said = [f"{stunt.name if stunt else 'The stunt'}: {_difficulty(test)}."]
    if (left := (stunt or command).turns - turns_done(view, command.by, long_action_id(command, key))) > 1:
        said.append(f"It takes the action of {left} more turns, and is rolled on the last.")
    return [*said, *(_falls(view, _opened_by(view, command.by, stunt)[1]) if stunt else ()), *_tier_risks(view, test)]


def _opened_by(view: View, who: str, stunt: Stunt) -> tuple[list[Gate], list[Gate]]:
    """And those of them that it knows of. The stunt's own sign gives away a trapdoor beneath it."""
    shut = [gate for key in stunt.opens if not (gate := view.get(key, Gate)).open]
    return shut, [gate for gate in shut if gate.at == stunt.at or is_known(view, who, gate)]


def _difficulty(test: D20Test) -> str:
    return f"{test.name}, {'on the tier table' if test.tiered else f'DC {test.needed}'}"


def _tier_risks(view: View, test: D20Test) -> list[str]:
    risks: dict[Tier, str] = {"downside": "a success that costs the turn’s movement"}
    if not modifiers_for(view, test.by, "immune", None, ("prone",)):
        risks["disaster"] = "a failure that leaves it prone"
    chances = tier_odds(test)
    return [f"{percent(chances[tier])}: {words}." for tier, words in risks.items() if tier in chances]


def _interaction(view: View, who: str, thing: str | None) -> list[str]:
    price = "the free interaction" if view.get(who, Budget).interaction else "the action, as a second interaction"
    if thing is None:
        return [f"Takes up the {drawn.name.lower()}, with {price}."] if (drawn := to_draw(view, who)) else []
    if dropped := view.find(thing, Dropped):
        return [f"Picks up the {dropped.weapon.name.lower()}, with {price}."]
    if not (lever := view.find(thing, Lever)):
        return [f"{'Closes' if view.get(thing, Gate).open else 'Opens'} the door, with {price}."]
    gates = [view.get(key, Gate) for key in lever.opens]
    known, moved, held = [gate for gate in gates if is_known(view, who, gate)], dict[str, list[Gate]](), []
    for gate in gates:
        if gate.open and (blocker := in_doorway(view, gate)):
            held.append(f"{view.name(blocker)} keeps the {gate.kind} from closing there.")
        else:
            moved.setdefault("closes" if gate.open else "opens", []).append(gate)
    worked = (f"It {verb} {_gate_names(each, known)}." for verb, each in moved.items())
    return [f"Pulls the lever, with {price}.", *worked, *dict.fromkeys(held), *_falls(view, known)]


def _gate_names(gates: list[Gate], known: list[Gate]) -> str:
    return joined(dict.fromkeys(f"the {gate.kind}" if gate in known else "something unseen" for gate in gates))


def _falls(view: View, gates: list[Gate]) -> list[str]:
    return [f"{view.name(who)} falls in." for who in falls_through(view, gates)]
