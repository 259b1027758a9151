"""What outcomes are worth to the side that brings them about. A new spell or operation needs no code here."""

from game.ai.foe_reach import is_beyond
from game.ai.profiles import TYPICAL_AC, Profile, profile_of
from game.ai.threat_map import WORTH, Combatant, ThreatMap, fall_value
from game.geometry.squares import Space, squares_apart
from game.model.components import Component
from game.model.creature import Budget, Health, Stats
from game.model.definitions import (
    Modifier,
    Trait,
    damage_in,
    traits_in,
)
from game.model.effects import ActiveEffects, Effect, Traits
from game.model.spellcasting import Zone
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import can_react, movement_left
from game.rules.combat.attack import AttackPlan
from game.rules.combat.multiattack import attacks_left
from game.rules.combat.target_odds import TargetOdds
from game.rules.creature.conditions import has, is_flying
from game.rules.d20.odds import odds
from game.rules.damage import Damage
from game.rules.grid.board import board_of
from game.rules.health import health_policy
from game.rules.movement.falling import must_fall
from game.rules.movement.mover import mover_of
from game.rules.movement.step_costs import Gait
from game.rules.operations.expected_damage import average_taken
from game.rules.operations.outcomes import (
    Decision,
    EndZone,
    GainEffect,
    Healing,
    LoseEffect,
    Movement,
    NewStatus,
    Result,
    SetZone,
    Spawn,
    Update,
)
from game.rules.operations.predictions import Predictions, sketch, sketch_hit
from game.rules.operations.zones import caught_in
from game.rules.powers.resources import levels_open
from game.rules.powers.zones import acts_on
from game.rules.traits.derived_stats import current_ac, speed_of
from game.rules.traits.predicates import matches
from game.rules.traits.situation import Situation

_HORIZON = 3.0
"""Rounds over which a lasting effect is counted."""
_EDGE = {"advantage": 0.35, "disadvantage": -0.35, "normal": 0.0}
_WARY = 0.9
"""The chance that a foe who can ward off a blow does."""
_A_POINT = 0.08
"""The share of a roll's worth that +1 adds."""
_PASSED_ON = 0.4
"""What is left of the worth of escaping blows, when they will fall on friends instead."""
_OFFENCE = {
    "cannot-act": -1.0,
    "spares-source": -0.2,
    "shuns-source": -0.25,
    "blind": -0.35,
    "invisible": 0.35,
}
_EXPOSURE = {"blind": 0.35, "invisible": -0.35}


def combatant_of(threats: ThreatMap, who: str) -> Combatant:
    """Also for the fallen, and those too far off to have been weighed."""
    view = threats.view
    return threats.combatants.get(who) or Combatant(
        who, view.space(who), profile_of(view, who), max(1, view.get(who, Health).hp), 1.0, 10
    )


def damage_value(combatant: Combatant, average: float) -> float:
    """Dice scatter, so a blow near what is left is counted as less than all of it."""
    low, high, left = average * 0.5, average * 1.5, combatant.stamina
    dealt = average if high <= left else left if low >= left else left - (left - low) ** 2 / (2 * (high - low))
    return dealt * combatant.weight


def attack_value(threats: ThreatMap, view: View, plan: AttackPlan, hit: Predictions | None = None) -> float:
    target, chances, hit = combatant_of(threats, plan.target), odds(plan.test), hit or sketch_hit(view, plan)
    own = hit[0].what if plan.packet.parts else None
    parried = sum(modifier.add for modifier in _wards(view, target) if modifier.on == "ac") / 20 * _WARY
    hits = max(chances.critical, chances.success - parried) + chances.critical * 0.3
    average = average_taken(view, own) if isinstance(own, Damage) else 0.0
    value = hits * damage_value(target, average) * _against(threats, plan.target)
    return value + chances.success * evaluate(threats, view, hit[bool(own) :]) if plan.attack.riders else value


def push_value(view: View, combatant: Combatant, end: Space) -> float:
    """Of its being pushed there."""
    drop = end.z - board_of(view.layout).ground_under(end)
    return fall_value(combatant, drop * FEET) if drop > 1 and mover_of(view, combatant.id).falls_at(end) else 0.0


def felling_value(view: View, combatant: Combatant, effect: Effect) -> float:
    """Of the fall that an effect would give a flier or a climber, by knocking it prone or holding it."""
    who, space = combatant.id, combatant.space
    if (drop := space.z - board_of(view.layout).ground_under(space)) <= 1:
        return 0.0
    after = view.with_components(who, ActiveEffects((*view.get(who, ActiveEffects).effects, effect)))
    return fall_value(combatant, drop * FEET) * must_fall(after.with_components(who, speed_of(after, who)), who)


def evaluate(threats: ThreatMap, view: View, predictions: Predictions) -> float:
    total = 0.0
    for each in predictions:
        what = each.what
        if isinstance(what, TargetOdds) and what.attack:
            total += attack_value(threats, view, what.attack, each.after("lands"))
        elif isinstance(what, Decision):
            best = max if view.side(what.who) == view.side(threats.who) else min
            total += best(evaluate(threats, view, branch.then) for branch in each.branches)
        elif each.branches:
            total += sum(
                [branch.chance * evaluate(threats, view, branch.then) for branch in each.branches if branch.then]
            )
        elif isinstance(what, Result):
            total += _value(threats, view, what)
    return total


def _as_quarry(threats: ThreatMap, who: str) -> float:
    """A mark pays only on a foe, for as long as that lasts, and most on the one that it is fighting."""
    quarry = combatant_of(threats, who)
    at_hand = who == threats.budget.target or squares_apart(quarry.space, threats.me.space) <= 1
    return (
        max(0.0, _against(threats, who))
        * min(1.0, quarry.stamina / (2 * threats.me.profile.might))
        * (1 if at_hand else 0.6)
    )


def _wards(view: View, combatant: Combatant) -> list[Modifier]:
    """What a reaction such as Shield could still put in the way."""
    grants = combatant.profile.wards
    if not grants or not can_react(view, combatant.id):
        return []
    usable = (grant for grant in grants if levels_open(view, combatant.id, grant))
    return [modifier for grant in usable for trait in traits_in(grant.power.do) for modifier in trait.modifiers]


def _against(threats: ThreatMap, who: str) -> float:
    """1 if harm to it is good for us. Finishing off the fallen is worth nothing."""
    view = threats.view
    if view.side(who) == view.side(threats.who):
        return -1.2
    return 1.0 if view.get(who, Health).status == "up" else 0.0


def _value(threats: ThreatMap, view: View, outcome: Result) -> float:
    if isinstance(outcome, Spawn):
        return _HORIZON * profile_of(view.with_components(outcome.who, *outcome.components), outcome.who).might * WORTH
    combatant, against = combatant_of(threats, outcome.who), _against(threats, outcome.who)
    match outcome:
        case Damage(who, packet):
            situation = Situation(view, who, packet.source, packet.tags)
            stopped = any(ward.on == "immune" and matches(ward.when, situation) for ward in _wards(view, combatant))
            return against * damage_value(combatant, average_taken(view, outcome)) * (1 - _WARY * stopped)
        case Healing(_, parts):
            return -against * _healing(view, combatant, sum(part.dice.average for part in parts), outcome.temporary)
        case GainEffect(_, effect):
            return against * (felling_value(view, combatant, effect) - _gained(threats, view, effect, combatant))
        case LoseEffect(_, trait):
            return against * _benefit(threats, view, trait, combatant) * 2
        case Movement(_, path, "pushed") if path:
            return against * push_value(view, combatant, path[-1])
        case SetZone(_, zone, key):
            return _zone_value(threats, view, zone) - (_zone_value(threats, view, view.get(key, Zone)) if key else 0)
        case EndZone(_, key):
            return -_zone_value(threats, view, view.get(key, Zone))
        case NewStatus(_, "up"):
            return (against < 0) * combatant.profile.might * WORTH * 2
        case NewStatus(_, status):
            return (against < 0) * 1.5 if status == "stable" else against * combatant.stamina * combatant.weight
        case Update(who, changes):
            return -against * _changed(threats, view, combatant, [part for owner, part in changes if owner == who])
    return 0.0


def _zone_value(threats: ThreatMap, view: View, zone: Zone) -> float:
    """To those who stand in it now."""
    slows, total = "difficult" in zone.rules.terrain or zone.rules.inside is not None, 0.0
    for body in view.bodies.values():
        if zone.catches(body.space) and acts_on(view, zone, body.id):
            slowed = 0.2 * combatant_of(threats, body.id).profile.might * WORTH * slows
            total += 1.5 * evaluate(threats, view, sketch(view, caught_in(zone, body.id)))
            total += _against(threats, body.id) * slowed
    return total


def _changed(threats: ThreatMap, view: View, combatant: Combatant, parts: list[Component]) -> float:
    """The worth to it of another action, or of another body."""
    who, profile, after = combatant.id, combatant.profile, view.with_components(combatant.id, *parts)
    if after.get(who, Budget).action > view.get(who, Budget).action:
        walk = movement_left(view, who) // FEET
        arm = profile.ranged.squares if profile.shoots else profile.melee.squares + walk
        near = any(squares_apart(foe.space, combatant.space) <= arm for foe in threats.foes)
        return profile.might * WORTH * (near and not attacks_left(view, who) and not has(view, who, "dodging"))
    if not any(isinstance(part, Stats | Traits) for part in parts):
        return 0.0
    tougher = (current_ac(after, who) - combatant.ac) * _A_POINT * profile.might
    return _HORIZON * WORTH * (profile_of(after, who).might - profile.might + tougher)


def _gained(threats: ThreatMap, view: View, effect: Effect, combatant: Combatant) -> float:
    """Its benefit to whoever bears it."""
    who, until, quarry = combatant.id, effect.until, effect.about if effect.trait.marks else None
    traits = [trait for trait in effect.traits if quarry or not has(view, who, trait.id)]
    rounds = min(_HORIZON, until.round - view.turn.round if until else _HORIZON)
    if rounds <= 1 or [trait.id for trait in traits] == ["prone"]:
        rounds = 0.8
    elif effect.repeat_save or effect.escape or any(trait.spent_by for trait in traits):
        rounds = 1.6 if effect.repeat_save or effect.escape else 0.7
    if view.side(who) != view.side(threats.who):
        # A foe that is about to drop is not worth hindering.
        rounds = min(rounds, combatant.stamina / threats.me.profile.might)
    lent = sum(m.add + m.per_level * effect.level for t in traits for m in t.modifiers if m.on == "current-hp")
    healing = _healing(view, combatant, lent, False) if lent and health_policy(view).rolls_damage else 0.0
    value = healing + rounds * sum(_benefit(threats, view, trait, combatant) for trait in traits)
    return value * _as_quarry(threats, quarry) if quarry else value


def _healing(view: View, combatant: Combatant, average: float, temporary: bool) -> float:
    health = view.get(combatant.id, Health)
    if temporary:
        return max(0.0, average - health.temp_hp) * 0.6
    if health.status in ("dying", "stable", "defeated"):
        return average + _HORIZON * 0.7 * combatant.profile.might * WORTH
    whole = combatant.profile.endurance or view.get(combatant.id, Stats).max_hp
    missing = whole - combatant.stamina
    return min(average, missing) * combatant.weight * 0.6 if missing >= min(0.7 * average, whole / 2) else 0.0


def _benefit(threats: ThreatMap, view: View, trait: Trait, combatant: Combatant) -> float:
    """For one round, as shares of what it deals and of what it can expect to take."""
    ours = view.side(combatant.id) == view.side(threats.who)
    enemies, friends = (threats.foes, threats.friends) if ours else ([threats.me, *threats.friends], threats.foes[1:])
    takes = sum(enemy.profile.might for enemy in enemies) / (len(friends) + 1) * combatant.weight
    engaged = any(squares_apart(enemy.space, combatant.space) <= 1 for enemy in enemies)
    offence = sum(_OFFENCE.get(flag, 0.0) for flag in trait.flags)
    exposure = sum(_EXPOSURE.get(flag, 0.0) for flag in trait.flags)
    if "floats" in trait.flags or any(modifier.on == "fly-speed" for modifier in trait.modifiers):
        more, open_to = _shares_aloft(threats, combatant, enemies, "floats" in trait.flags)
        offence, exposure = offence + more, exposure + open_to * (_PASSED_ON if friends else 1)
    for modifier in trait.modifiers:
        more, open_to = _shares(modifier, combatant, engaged)
        share = _bearing(view, modifier, combatant, enemies) if more or open_to else 0.0
        offence, exposure = offence + share * more, exposure + share * open_to
    granted = 0.0
    for power in trait.powers:
        damage = sum(each.dice.average for each in damage_in(power.do))
        granted += damage * WORTH * (-0.8 if power.aim == "self" else 0.5)
    return max(-1.0, offence) * combatant.profile.might * WORTH - exposure * takes + granted


def _shares_aloft(
    threats: ThreatMap, combatant: Combatant, enemies: list[Combatant], floats: bool
) -> tuple[float, float]:
    """Of flying, or of hanging in the air: what it would deal, and what it would take."""
    view, board, space, profile = threats.view, threats.board, combatant.space, combatant.profile
    if not floats and is_flying(view, combatant.id):
        return 0.0, 0.0
    headroom = board.ceiling - board.ground_under(space) - space.span
    walkers = (e for e in enemies if not is_flying(view, e.id) and e.space.span + e.profile.melee.squares <= headroom)
    spared = sum(_without_melee(e.profile) for e in walkers) / (sum(e.profile.might for e in enemies) or 1)
    lost = _without_melee(profile) / profile.might
    if floats:
        return -lost * (headroom > 1), -spared
    if profile.shoots:
        return 0.0, -spared
    # Wings are worth something to a brawler only against those whom it cannot reach on foot.
    aloft = [enemy for enemy in enemies if is_beyond(board, Gait(space.span), profile.melee.squares, enemy.space)]
    return lost * (len(aloft) == len(enemies) and not any(board.is_buried(enemy.space) for enemy in aloft)), 0.0


def _without_melee(profile: Profile) -> float:
    """The damage a turn that it loses if it cannot close."""
    return max(0.0, profile.melee.a_turn(TYPICAL_AC) - profile.ranged.a_turn(TYPICAL_AC))


def _bearing(view: View, modifier: Modifier, combatant: Combatant, enemies: list[Combatant]) -> float:
    """The share of its enemies that it is about: a ward against fiends is worth nothing among orcs."""
    about_them = tuple(clause for clause in modifier.when if "other-" in clause)
    if not about_them or not enemies:
        return 1.0
    return sum(matches(about_them, Situation(view, combatant.id, enemy.id)) for enemy in enemies) / len(enemies)


def _shares(modifier: Modifier, combatant: Combatant, engaged: bool) -> tuple[float, float]:
    amount = modifier.add + (modifier.dice.average * modifier.times if modifier.dice else 0)
    edge = _EDGE[modifier.mode] + amount * _A_POINT
    match modifier.on:
        case "attack":
            return edge, 0.0
        case "damage":
            return amount / max(1.0, combatant.profile.melee.blow, combatant.profile.ranged.blow) + min(
                0, modifier.times - 1
            ), 0.0
        case "forbid" if modifier.rule == "attacks":
            return -0.9, 0.0
        case "attacked":
            return 0.0, edge
        case "critical-against":
            return 0.0, 0.4
        case "ac":
            return 0.0, -edge
        case "resist":
            return 0.0, -0.3
        case "speed" if modifier.times < 1 and not engaged and not combatant.profile.ranged.blow:
            return (modifier.times - 1) * 0.7, 0.0
    return 0.0, 0.0
