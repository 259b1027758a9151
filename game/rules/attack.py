"""Planning an attack: whether it can be made, every term of its roll, and what a hit would do."""

from typing import NamedTuple

from msgspec.structs import replace

from game.model.commands import Strike
from game.model.creature import Budget, Gear, Reach, Stats
from game.model.definitions import Trait
from game.model.effects import Sourced
from game.model.equipment import Attack
from game.model.rolls import D20Test, DamagePart, Term
from game.model.view import View
from game.model.vocabulary import SIZES
from game.rules.advantage import position_terms
from game.rules.circumstances import Situation
from game.rules.cover import Finding, cover
from game.rules.derived import armor_class
from game.rules.distance import distance
from game.rules.economy import pay
from game.rules.flags import sources
from game.rules.harm import Blow, wound_for_average
from game.rules.modifiers import among, applying, terms_from
from game.rules.ranges import range_policy
from game.rules.refusal import Refusal
from game.rules.weapons import ability_for, base_damage, find_attack, holding_for, to_hit_terms, two_handed


class AttackPlan(NamedTuple):
    by: str
    target: str
    attack: Attack
    ranged: bool
    distance: int
    band: str | None
    cover: Finding
    test: D20Test
    blow: Blow
    opportunity: bool = False


def plan_strike(view: View, strike: Strike) -> AttackPlan:
    return plan_attack(view, strike.by, strike.target, find_attack(view, strike.by, strike.using))


def plan_attack(view: View, by: str, target: str, attack: Attack, opportunity: bool = False) -> AttackPlan:
    """Whoever's turn it is, and whatever the attacker has left to spend."""
    check_target(view, by, target)
    feet = distance(view, by, target)
    ranged = _is_ranged(view, by, target, attack, feet)
    finding = cover(view, by, target)
    if finding.level == "total":
        raise Refusal(f"{view.name(target)} has total cover from {view.name(by)}: {finding.reason}.")
    gear = view.get(by, Gear)
    both_hands = two_handed(gear, attack, ranged)
    if both_hands and gear.shield and attack.bonus is None:
        raise Refusal(f"The {attack.name.lower()} needs two hands, and {view.name(by)} carries a shield.")
    ability = ability_for(view, by, attack)
    tags = attack.tags | {"ranged" if ranged else "melee", ability, *(("opportunity",) if opportunity else ())}
    terms = to_hit_terms(view, by, attack, ability, ranged) + _circumstances(view, by, target, attack, feet, tags)
    parts = base_damage(view, by, attack, ability, both_hands)
    tier = wound_for_average(parts) if attack.bonus is not None else "light"
    test = attack_test(view, by, target, attack.name, terms, finding, tags)
    band = range_policy(view).band(feet)
    return AttackPlan(
        by, target, attack, ranged, feet, band, finding, test, Blow(tuple(parts), tier, tags, by), opportunity
    )


def check_target(view: View, by: str, target: str) -> None:
    if by == target:
        raise Refusal(f"{view.name(by)} cannot attack itself.")
    for who in (by, target):
        if who not in view.bodies:
            raise Refusal(f"{view.name(who)} is out of the fight.")
    if target in sources(view, by, "spares-source"):
        raise Refusal(f"{view.name(by)} is charmed by {view.name(target)} and will not harm it.")


def attack_test(
    view: View, by: str, target: str, name: str, terms: list[Term], finding: Finding, tags: frozenset[str]
) -> D20Test:
    rules = view.rules
    critical_from = 21
    if rules.criticals:
        critical_from = 20
        if helpless := applying(view, target, "critical-against", by, tags):
            critical_from = 1
            terms = [*terms, Term(f"Target: {helpless[0].trait.name}, any hit is critical", helpless[0].trait.id)]
    against = (*armor_class(view, target, by, tags), *finding.terms)
    return D20Test("attack", by, name, tuple(terms), against, 20, critical_from, rules.natural_one_misses)


def farthest(view: View, by: str, attack: Attack) -> int:
    """The greatest distance at which the attack is legal."""
    return max(_reach(view, by, attack), range_policy(view).farthest(attack))


def pay_for_attack(view: View, plan: AttackPlan) -> Budget:
    budget = pay(view, plan.by, "action")
    gear = view.get(plan.by, Gear)
    if holding_for(gear, plan.attack) == gear.holding:
        return budget
    if not budget.interaction:
        name = plan.attack.name.lower()
        raise Refusal(f"{view.name(plan.by)} has used the free interaction, and cannot change to the {name} as well.")
    return replace(budget, interaction=False)


def critical_parts(parts: tuple[DamagePart, ...]) -> tuple[DamagePart, ...]:
    return tuple(replace(part, dice=part.dice.more(part.dice.count)) for part in parts)


def _reach(view: View, by: str, attack: Attack) -> int:
    if attack.reach is None:
        return -1
    return min(view.get(by, Reach).attacks.get(attack.id, attack.reach), range_policy(view).longest_reach)


def _is_ranged(view: View, by: str, target: str, attack: Attack, feet: int) -> bool:
    if feet <= _reach(view, by, attack):
        return False
    if feet <= (limit := farthest(view, by, attack)):
        return True
    kind = "range" if attack.range else "reach"
    raise Refusal(f"{view.name(target)} is {feet} ft away, beyond the {attack.name.lower()}’s {kind} of {limit} ft.")


def _circumstances(view: View, by: str, target: str, attack: Attack, feet: int, tags: frozenset[str]) -> list[Term]:
    ranged = "ranged" in tags
    terms = terms_from(applying(view, by, "attack", target, tags))
    terms += terms_from(applying(view, target, "attacked", by, tags), "Target: ")
    terms += position_terms(view, by, target, ranged)
    if ranged:
        terms += range_policy(view).terms(attack, feet)
    if attack.modifiers:
        own = Trait(attack.id, attack.name)
        candidates = [Sourced(modifier, own, None) for modifier in attack.modifiers if modifier.on == "attack"]
        terms += terms_from(among(candidates, Situation(view, by, target, tags)))
    if "heavy" in tags and attack.bonus is None and SIZES.index(view.get(by, Stats).size) < SIZES.index("medium"):
        terms.append(Term("Too small for a heavy weapon", "heavy", mode="disadvantage"))
    return terms
