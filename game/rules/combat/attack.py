"""Planning an attack: whether it can be made, every term of its roll, and what a hit would do."""

from typing import NamedTuple

from msgspec.structs import replace

from game.model.commands import AttackCommand
from game.model.creature import Budget, Gear, Position, Reach, Stats
from game.model.definition_terms import Ignored
from game.model.definitions import Trait
from game.model.effects import ActiveEffects, ActiveModifier, Traits
from game.model.equipment import Attack
from game.model.rolls import D20Test, Term, net_mode
from game.model.view import View
from game.rules.action_economy import check_attack_limit, pay
from game.rules.combat.damage_rolls import attack_damage
from game.rules.combat.multiattack import pay_attack
from game.rules.combat.ranges import range_policy
from game.rules.combat.weapons import (
    ability_for,
    find_attack,
    holding_for,
    is_light_melee,
    lacks_a_hand,
    offhand_weapon,
    to_hit_terms,
    uses_both_hands,
)
from game.rules.creature.conditions import check_uncharmed, flagged
from game.rules.creature.grappling import hands_grappling
from game.rules.d20.advantage import exposure_terms, position_terms
from game.rules.damage import DamagePacket
from game.rules.grid.area_of_effect import area_cover
from game.rules.grid.cover import CoverResult, cover
from game.rules.grid.distance import distance
from game.rules.grid.water import fights_underwater, underwater_terms
from game.rules.powers.activation import Activation, spell_attack_terms
from game.rules.refusal import Refusal, forbid
from game.rules.traits.derived_stats import armor_class, weapon_reach
from game.rules.traits.exceptions import forbidden, ignores
from game.rules.traits.modifiers import modifiers_for, terms_from
from game.rules.traits.predicates import matches, matching
from game.rules.traits.situation import Situation

_IGNORABLE: dict[str, Ignored] = {"range": "long-range", "ranged-in-reach": "close-combat"}


class AttackPlan(NamedTuple):
    by: str
    target: str
    attack: Attack
    ranged: bool
    distance: int
    band: str | None
    cover: CoverResult
    test: D20Test
    packet: DamagePacket
    opportunity: bool = False
    offhand: bool = False
    use: Activation | None = None
    """The power that it is part of."""


def plan_attack_command(view: View, strike: AttackCommand) -> AttackPlan:
    find = offhand_weapon if strike.offhand else find_attack
    plan = plan_attack(view, strike.by, strike.target, find(view, strike.by, strike.using), offhand=strike.offhand)
    if not strike.knockout:
        return plan
    if plan.ranged:
        raise Refusal("Only a melee attack can knock a creature out.")
    return plan._replace(packet=plan.packet._replace(tags=plan.packet.tags | {"knockout"}))


def plan_attack(
    view: View,
    by: str,
    target: str,
    attack: Attack,
    opportunity: bool = False,
    offhand: bool = False,
    use: Activation | None = None,
) -> AttackPlan:
    """Whoever's turn it is, and whatever the attacker has left to spend."""
    # A floating weapon has its own reach and lines. All else is asked of its caster, who makes the attack.
    afloat = use and use.power.from_zone and not use.spread and use.point
    there = view.with_components(by, Position(*afloat, z=use.z or 0)) if use and afloat else view
    feet, spread = distance(there, by, target), use and use.spread
    if spread:
        ranged, cover_result = True, area_cover(view, spread, by, target)
    else:
        ranged, cover_result = check_attack(there, by, target, attack, feet), cover(there, by, target)
        if cover_result.level == "total":
            forbid(view, f"{view.name(target)} has total cover from {view.name(by)}: {cover_result.reason}.")
    ability = ability_for(view, by, attack)
    words = [*(use.tags if use else (ability,))] + ["opportunity"] * opportunity + ["offhand"] * offhand
    if use and "knockout" in use.heard and not ranged:
        words.append("knockout")
    tags = attack_tags(view, by, attack, ranged, words)
    if use and attack.bonus is None:
        terms = spell_attack_terms(view, use)
    else:
        terms = to_hit_terms(view, by, attack, ability, ranged)
    terms += _trait_terms(view, by, target, attack, tags)
    if spread or afloat:
        terms += exposure_terms(view, by, target)
    else:
        terms += position_terms(view, by, target, ranged)
        terms += range_policy(view).terms(attack, feet) if ranged else ()
    submerged = not (use or attack.spell) and fights_underwater(view, by)
    terms += underwater_terms(view, by, attack, ranged) if submerged else ()
    if view.get(by, Traits).exceptions or view.get(by, ActiveEffects).exceptions:
        terms, cover_result = _less_what_it_ignores(view, by, target, tags, terms, cover_result)
    packet = attack_damage(view, by, target, attack, None if use else ability, tags | {net_mode(terms)}, use)
    test = attack_test(view, by, target, attack.name, terms, cover_result, tags)
    if attack.sure_when and matches(attack.sure_when, Situation(view, by, target, tags)):
        test = replace(test, terms=(*test.terms, Term("Cannot miss", attack.id)), sure_from=1, one_fails=False)
    if submerged and ranged and feet > (normal := range_policy(view).normal_range(attack)):
        why = Term(f"Under water, it misses beyond its normal range of {normal} ft", "underwater")
        test = replace(test, terms=(*test.terms, why), hopeless=True)
    band = range_policy(view).band(feet)
    return AttackPlan(by, target, attack, ranged, feet, band, cover_result, test, packet, opportunity, offhand, use)


def _less_what_it_ignores(
    view: View, by: str, target: str, tags: frozenset[str], terms: list[Term], cover_result: CoverResult
) -> tuple[list[Term], CoverResult]:
    """What is ignored stays on the card, with the trait that lifts it."""

    def lifted(term: Term, rule: Ignored | None) -> Term:
        trait = ignores(view, by, rule, target, tags) if rule else None
        return Term(f"{trait.name} ignores: {term.source}", trait.id) if trait else term

    terms = [lifted(term, _IGNORABLE.get(term.rule)) for term in terms]
    if ignored := [new for term in cover_result.terms if (new := lifted(term, "cover")) is not term]:
        return terms + ignored, cover_result._replace(level="none")
    return terms, cover_result


def attack_tags(view: View, by: str, attack: Attack, ranged: bool, words: list[str]) -> frozenset[str]:
    own = ["attack", "ranged" if ranged else "melee"] + ["both-hands"] * uses_both_hands(view, by, attack, ranged)
    if len(holding_for(view.get(by, Gear), attack)) > 1:
        own.append("dual-wielding")
    if not attack.spell and flagged(view, by, "magic-weapons"):
        own.append("magic")
    return attack.tags.union(words, own)


def with_terms(view: View, plan: AttackPlan, added: tuple[Term, ...]) -> AttackPlan:
    """Its damage is planned again too, since Sneak Attack depends on the roll's mode."""
    test = replace(plan.test, terms=plan.test.terms + added)
    ability = None if plan.use else ability_for(view, plan.by, plan.attack)
    tags = plan.packet.tags - {plan.test.mode} | {test.mode}
    return plan._replace(
        test=test, packet=attack_damage(view, plan.by, plan.target, plan.attack, ability, tags, plan.use)
    )


def check_attack(view: View, by: str, target: str, attack: Attack, feet: int) -> bool:
    """All but cover. Returns whether it is a ranged attack."""
    check_target(view, by, target)
    ranged = is_ranged(view, by, attack, feet)
    if trait := forbidden(view, by, "attacks", target, attack.tags | {"attack", "ranged" if ranged else "melee"}):
        forbid(view, f"{view.name(by)} cannot attack: {trait.name.lower()}.")
    if ranged and feet > (limit := farthest(view, by, attack)):
        kind = "range" if attack.range else "reach"
        forbid(view, f"{view.name(target)} is {feet} ft away, beyond the {attack.name.lower()}’s {kind} of {limit} ft.")
        ranged = attack.range is not None
    if attack.when and not matches(attack.when, Situation(view, by, target, attack.tags)):
        forbid(view, f"{view.name(by)}’s {attack.name.lower()} needs {attack.needs or 'another target'}.")
    if lacks_a_hand(view, by, attack):
        forbid(view, f"The {attack.name.lower()} needs two hands, and one of {view.name(by)}’s is full.")
    return ranged


def check_target(view: View, by: str, target: str) -> None:
    if by == target:
        raise Refusal(f"{view.name(by)} cannot be both attacker and target.")
    for who in (by, target):
        if who not in view.bodies:
            raise Refusal(f"{view.name(who)} is out of the fight.")
    check_uncharmed(view, by, target)


def attack_test(
    view: View, by: str, target: str, name: str, terms: list[Term], cover_result: CoverResult, tags: frozenset[str]
) -> D20Test:
    rules = view.rules
    critical_from, sure_from = 21, 20
    if rules.criticals:
        for keen in modifiers_for(view, by, "critical", target, tags):
            sure_from += keen.modifier.add
            terms = [*terms, Term(f"{keen.trait.name}, critical from {sure_from}", keen.trait.id)]
        critical_from = sure_from
        if helpless := modifiers_for(view, target, "critical-against", by, tags):
            critical_from = 1
            terms = [*terms, Term(f"Target: {helpless[0].trait.name}, any hit is critical", helpless[0].trait.id)]
    against = armor_class_terms(view, by, target, cover_result, tags)
    return D20Test("attack", by, name, tuple(terms), against, sure_from, critical_from, rules.natural_one_misses)


def armor_class_terms(
    view: View, by: str, target: str, cover_result: CoverResult, tags: frozenset[str]
) -> tuple[Term, ...]:
    return tuple(armor_class(view, target, by, tags, cover_result.terms))


def is_ranged(view: View, by: str, attack: Attack, feet: int) -> bool:
    return feet > _reach(view, by, attack)


def farthest(view: View, by: str, attack: Attack) -> int:
    """The greatest distance at which the attack is legal."""
    reach = _reach(view, by, attack)
    return max(reach, range_policy(view).farthest(attack)) if attack.range else reach


def pay_for_attack(view: View, by: str, attack: Attack, ranged: bool, offhand: bool = False) -> Budget:
    gear, before, name = view.get(by, Gear), view.get(by, Budget), view.name(by)
    if offhand:
        light = {weapon.id for weapon in gear.weapons if is_light_melee(weapon)}
        if light.isdisjoint((*before.attacked, *dict(before.attacks))):
            forbid(view, f"{name} must first take the Attack action with the other light weapon.")
        check_attack_limit(view, by)
        return pay(view, by, "bonus")
    budget = pay_attack(view, by, (attack.id, "ranged" if ranged else "melee"))
    printed = attack.bonus is not None
    if "loading" in attack.properties and not printed and any(made == attack.id for made, _ in budget.attacks[:-1]):
        if not before.action:
            forbid(view, f"The {attack.name.lower()} must be loaded, and shoots once in an action.")
        budget = replace(pay(view, by, "action"), attacks=budget.attacks[-1:])
    # A Multiattack allows for its own changes of weapon.
    if holding_for(gear, attack) == gear.holding or (printed and len(budget.attacks) > 1):
        return budget
    if gear.shield and hands_grappling(view, by):
        forbid(view, f"{name} has no hand free for the {attack.name.lower()}.")
    if not budget.interaction:
        forbid(view, f"{name} has used the free interaction, and cannot change to the {attack.name.lower()} as well.")
    return replace(budget, interaction=False)


def changes_weapon(view: View, plan: AttackPlan) -> bool:
    """Whether making it now would spend the free interaction."""
    if plan.use or plan.opportunity or view.turn.active != plan.by:
        return False
    try:
        after = pay_for_attack(view, plan.by, plan.attack, plan.ranged, plan.offhand)
    except Refusal:
        return False
    return view.get(plan.by, Budget).interaction and not after.interaction


def _reach(view: View, by: str, attack: Attack) -> int:
    if attack.reach is None:
        return -1
    feet = view.get(by, Reach).attacks.get(attack.id) or weapon_reach(view, attack)
    return min(feet, range_policy(view).longest_reach)


def _trait_terms(view: View, by: str, target: str, attack: Attack, tags: frozenset[str]) -> list[Term]:
    terms = terms_from(modifiers_for(view, by, "attack", target, tags))
    terms += terms_from(modifiers_for(view, target, "attacked", by, tags), of_target=True)
    if attack.modifiers:
        own = Trait(attack.id, attack.name)
        candidates = [ActiveModifier(modifier, own, None) for modifier in attack.modifiers if modifier.on == "attack"]
        terms += terms_from(matching(candidates, Situation(view, by, target, tags)))
    if "heavy" in tags and attack.bonus is None and view.get(by, Stats).size in ("tiny", "small"):
        terms.append(Term("Too small for a heavy weapon", "heavy", mode="disadvantage"))
    return terms
