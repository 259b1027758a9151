"""How a target resists an operation: the spell defence policy, and the rolls that follow from it."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from game.model.creature import Stats
from game.model.definitions import (
    AnyOperation,
    Apply,
    AttackRoll,
    DealDamage,
    Operations,
    Push,
    SavingThrow,
    Trait,
    WeaponAttack,
)
from game.model.effects import ActiveModifier
from game.model.equipment import Attack
from game.model.rolls import D20Test, Term
from game.model.spellcasting import Casting
from game.model.srd_terms import ABILITY_NAMES, FEET, Mode, title
from game.model.view import View, memoized_in_rehearsal
from game.rules.combat.attack import AttackPlan, plan_attack
from game.rules.combat.target_odds import TargetOdds, odds_of
from game.rules.combat.weapons import find_attack
from game.rules.creature.conditions import flagged
from game.rules.d20.checks import dc_term, save_test, without_fleeting
from game.rules.grid.area_of_effect import area_cover, area_on
from game.rules.grid.cover import cover
from game.rules.powers.activation import Activation, save_dc, zone_of
from game.rules.refusal import Refusal
from game.rules.traits.modifiers import modifiers_for, terms_from
from game.rules.traits.predicates import matching

_OPPOSITE: dict[Mode, Mode] = {"advantage": "disadvantage", "disadvantage": "advantage"}
_PRINTED_DC_BASE = 8


def caster_rolls(view: View, use: Activation) -> bool:
    return view.rules.spell_defence == "caster-rolls" and use.power.school is not None


def as_played(view: View, use: Activation, op: AnyOperation) -> AnyOperation:
    """Where casters roll, damage is an attack."""
    if view.rules.spell_defence != "caster-rolls" or (use.effect and use.power.aim == "self" and not use.power.area):
        return op
    if isinstance(op, SavingThrow) and op.damage:
        bonus = None if use.power.school else save_dc(view, use, op.dc) - _PRINTED_DC_BASE
        return AttackRoll(op.damage, op.fail, bonus=bonus, when=op.when, on=op.on)
    if isinstance(op, DealDamage) and use.power.school and not use.opposed and use.trigger != "hitting":
        return AttackRoll(op.damage, when=op.when, on=op.on)
    return op


@memoized_in_rehearsal
def plan_power_attack(view: View, use: Activation, op: AttackRoll | WeaponAttack, target: str) -> AttackPlan:
    power = use.power
    if isinstance(op, WeaponAttack):
        plan = plan_attack(view, use.by, target, find_attack(view, use.by, op.using))
        if op.melee and plan.ranged:
            raise Refusal(f"{power.name} needs a melee attack.")
        return plan
    # What rides on a hit, or waits in a zone, has reached its target already: no range or cover is left to count.
    if not (op.melee or use.spread) and (power.aim != "creature" or not power.range or "hit" in power.triggers):
        use = use._replace(spread=area_on(view.space(target)))
    if power.from_zone and not use.spread:
        zone = zone_of(view, use.origin)
        use = use._replace(point=zone[1].squares[0], z=zone[1].z) if zone and not use.point else use
    feet = FEET if power.from_zone else power.range
    reach, span = (feet, None) if op.melee else (None, (op.normal_range or feet, feet))
    spell = power.school is not None or power.magical
    attack = Attack(
        power.id, power.name, op.damage, reach, span, (), None, op.bonus, False, spell, op.modifiers, op.hit
    )
    return plan_attack(view, use.by, target, attack, use=use)


@memoized_in_rehearsal
def plan_save(view: View, use: Activation, op: SavingThrow, target: str) -> TargetOdds:
    dc = save_dc(view, use, op.dc) + (use.amount if op.plus_amount else 0)
    shelter: list[Term] = []
    if op.ability == "dex" and not op.ignores_cover and target != use.by:
        if use.spread:
            shelter = area_cover(view, use.spread, use.by, target).terms
        elif use.power.aim == "creature" and use.power.range:
            shelter = cover(view, use.by, target).terms
    tags = {*use.tags, *(damage.type or "" for damage in op.damage), *_threatened(op.fail + op.fail_by_five)}
    test = save_test(view, target, op.ability, dc_term(dc, f"{use.power.name} DC"), use.by, tags, shelter)
    if test and op.modifiers:
        own = [ActiveModifier(modifier, Trait(use.power.id, use.power.name), None) for modifier in op.modifiers]
        test = replace(test, terms=(*test.terms, *terms_from(matching(own, use.situation(view, target)))))
    if test is None or (use.effect and target == use.by) or not caster_rolls(view, use):
        return odds_of(target, test)
    return odds_of(target, _casters_test(view, use, op, target, test))


def share_taken(view: View, op: SavingThrow, target: str, failed: bool) -> Literal["all", "half", "none"]:
    """Of a save's damage."""
    evades = op.half and op.ability == "dex" and flagged(view, target, "evasion")
    if failed:
        return "half" if evades else "all"
    return "half" if op.half and not evades else "none"


def _casters_test(view: View, use: Activation, op: SavingThrow, target: str, save: D20Test) -> D20Test:
    """What would help the target's save hinders the caster's roll."""
    stats, school = view.get(use.by, Stats), use.power.school or ""
    score = stats.abilities.modifier(view.get(use.by, Casting).ability)
    lower = min(score, stats.ranks.get(school, stats.proficiency))
    terms = [Term(f"The lower of casting score and {title(school)} rank", "rank", lower)]
    # Inspiration and its like go to a creature's own next roll, whatever that is.
    terms += terms_from(each for each in modifiers_for(view, use.by, "check") if "save" in each.trait.spent_by)
    lasting = without_fleeting(view, save).terms
    terms += [Term(f"Target: {t.source}", t.rule, mode=_OPPOSITE[t.mode]) for t in lasting if t.mode in _OPPOSITE]
    twice = 2 * view.get(target, Stats).abilities.modifier(op.ability)
    words = f"To beat {twice}, twice {view.name(target)}’s {ABILITY_NAMES[op.ability]}"
    against = (Term(words, "save-spells", twice + 1, cause=ABILITY_NAMES[op.ability]),)
    return D20Test("check", use.by, f"{use.power.name} roll against {view.name(target)}", tuple(terms), against)


def _threatened(operations: Operations) -> Iterator[str]:
    for op in operations:
        if isinstance(op, Apply):
            yield from (*op.conditions, *(op.trait.implies if op.trait else ()))
        elif isinstance(op, Push):
            yield "push"
