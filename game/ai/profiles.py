"""A rough idea of how each creature fights, for weighing squares and targets before any plan is made."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.model.creature import Gear, Health, Reach, Stats
from game.model.definitions import damage_in
from game.model.effects import ActiveEffects, GrantedPower, Traits
from game.model.equipment import Attack
from game.model.rolls import D20Test, Term
from game.model.spellcasting import Casting
from game.model.srd_terms import FEET, Mode
from game.model.view import View
from game.rules.combat.attack import farthest
from game.rules.combat.damage_rolls import base_damage
from game.rules.combat.multiattack import longest_routine_with
from game.rules.combat.weapons import ability_for, attacks_of, to_hit_terms
from game.rules.d20.odds import odds
from game.rules.health import health_left, health_policy
from game.rules.operations.expected_damage import LIGHT_WOUND
from game.rules.powers.activation import Activation, spell_attack_terms

TYPICAL_AC = 14
_SPARING = 0.8
"""Of a spell that takes a slot, which it may have run out of."""
_REMEMBERED = 2048


class AttackProfile(NamedTuple):
    """Its best way to do damage, near or far."""

    blow: float = 0.0
    """The average of one hit."""
    bonus: int = 0
    blows: int = 1
    squares: int = 0
    """Its reach, or normal range."""
    longest: int = 0
    cramped: int = 0
    """Within so many squares it has disadvantage, as a lance does."""

    def a_turn(self, ac: int, mode: Mode = "normal", most: float = 1e9) -> float:
        return (self.blow if self.blow < most else most) * self.blows * chance(self.bonus, ac, mode)


class Profile(NamedTuple):
    melee: AttackProfile
    ranged: AttackProfile
    attacks: tuple[tuple[Attack, AttackProfile], ...]
    blast: tuple[GrantedPower, float] | None
    """Its worst area, and the damage."""
    might: float
    """Damage a turn."""
    endurance: float
    """Under wounds, what it can bear when whole."""
    wards: tuple[GrantedPower, ...]
    """Its reactions to being attacked."""
    shoots: bool
    """Whether it does at least as well from afar."""
    casts: bool


@lru_cache(maxsize=4096)
def chance(bonus: int, ac: int, mode: Mode = "normal") -> float:
    return odds(D20Test("attack", "", "", (Term("", "", bonus, mode),), (Term("", "", ac),), 20, 21, True)).success


_known: dict[tuple[int, ...], tuple[Profile, tuple[object, ...]]] = {}


def profile_of(view: View, who: str) -> Profile:
    """Keyed by the identity of components that seldom change. They are kept, so that their ids are not reused."""
    parts = view.get(who, Stats), view.get(who, Gear).weapons, view.get(who, Traits), view.get(who, Casting), view.rules
    key = id(parts[0]), id(parts[1]), id(parts[2]), id(parts[3]), id(parts[4])
    if key not in _known:
        if len(_known) >= _REMEMBERED:
            _known.clear()
        _known[key] = _profile(view, who), parts
    return _known[key][0]


def stamina(view: View, who: str, profile: Profile) -> float:
    """What it can still take, in hit points or their like."""
    health = view.get(who, Health)
    if profile.endurance:
        return max(1.0, health_left(view, who) * profile.endurance)
    return max(1, health.hp + health.temp_hp)


def _profile(view: View, who: str) -> Profile:
    # Nothing that passes may count, or the answer would depend on when it was first asked.
    view = view.with_components(who, Reach(), ActiveEffects(), Health(view.get(who, Stats).max_hp))
    policy, traits = health_policy(view), view.get(who, Traits)
    attacks = tuple((attack, _arm(view, who, attack)) for attack in attacks_of(view, who))
    melee = [arm._replace(squares=(a.reach or 0) // FEET, longest=0) for a, arm in attacks if a.reach is not None]
    ranged = [arm for attack, arm in attacks if attack.range]
    blast = None
    grants = (*traits.grants, *map(GrantedPower, view.get(who, Casting).spells))
    for grant in grants:
        power = grant.power
        blow = sum(each.dice.average for op in power.do if op.on == "target" for each in getattr(op, "damage", ())) * (
            power.targets if power.repeats else 1
        )
        blow = blow if policy.rolls_damage or not blow else LIGHT_WOUND
        if not blow or power.triggers:
            continue
        if power.area and (blast is None or blow > blast[1]):
            blast = grant, blow
        if power.range > FEET and power.aim != "self":
            bonus = sum(term.value for term in spell_attack_terms(view, Activation(who, power)))
            ranged.append(
                AttackProfile(
                    blow * (_SPARING if power.level else 1), bonus, 1, power.range // FEET, power.range // FEET
                )
            )
    best = [max(arms, key=lambda arm: arm.a_turn(TYPICAL_AC), default=AttackProfile()) for arms in (melee, ranged)]
    might = max(0.5, *(arm.a_turn(TYPICAL_AC) for arm in best), blast[1] / 2 if blast else 0)
    endurance = 0.0
    if not policy.rolls_damage:
        endurance = LIGHT_WOUND / (1 - policy.share_left(view, who, Health(1, wounds=(1, 0, 0, 0))))
    wards = tuple(grant for grant in grants if "being-hit" in grant.power.triggers)
    shoots = best[1].a_turn(TYPICAL_AC) >= best[0].a_turn(TYPICAL_AC)
    return Profile(
        best[0], best[1], attacks, blast, might, endurance, wards, shoots, bool(view.get(who, Casting).spells)
    )


def _arm(view: View, who: str, attack: Attack) -> AttackProfile:
    ability, ranged = ability_for(view, who, attack), attack.reach is None
    parts = base_damage(view, who, attack, ability, frozenset(("ranged" if ranged else "melee",)))
    blow = sum(max(0.0, part.dice.average) for part in parts)
    blow += sum(each.dice.average for each in damage_in(attack.riders)) / 2
    blows = longest_routine_with(view.get(who, Traits).routines, (attack.id, "ranged" if ranged else "melee"))
    if not health_policy(view).rolls_damage:
        blow = LIGHT_WOUND + blow / 100
    bonus = sum(term.value for term in to_hit_terms(view, who, attack, ability, ranged))
    longest = farthest(view, who, attack) // FEET
    clauses = (clause for each in attack.modifiers if each.mode == "disadvantage" for clause in each.when)
    cramped = max((int(found[1]) for clause in clauses if (found := re.fullmatch(r"within:(\d+)", clause))), default=0)
    normal = min(longest, attack.range[0] // FEET) if attack.range else longest
    return AttackProfile(blow, bonus, blows, normal, longest, cramped // FEET)
