"""The `when` of a definition: a fixed table of tests, so that data can ask questions but never run code."""

from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import get_args

from game.model.creature import Health, Identity, Speed
from game.model.definition_terms import When
from game.model.effects import ActiveModifier, Traits, adjusted
from game.model.equipment import Property
from game.model.errors import BadInput, unknown
from game.model.ruleset import Ruleset
from game.model.spellcasting import Concentration, Zone
from game.model.srd_terms import (
    ABILITIES,
    CONDITIONS,
    CREATURE_TYPES,
    DAMAGE_TYPES,
    SCHOOLS,
    SIZES,
    SKILLS,
    WOUNDS,
    Status,
)
from game.model.terrain import TERRAIN_BY_ID
from game.model.turn_state import Hidden
from game.rules.action_economy import BONUS_ONLY, this_turn
from game.rules.creature.conditions import has, incapacitated, is_flying
from game.rules.creature.grappling import grappled_by
from game.rules.creature.materials import material_of, struck_with
from game.rules.creature.riding import mount_of
from game.rules.creature.wounds import endurance, wound_weight
from game.rules.grid.distance import distance
from game.rules.grid.vision import hidden_from, sees
from game.rules.traits import situation
from game.rules.traits.situation import Situation


def _immune(s: Situation, to: str) -> bool:
    found = (m for bearer in (s.view.get(s.me, Traits), s.conditions) for m in bearer.modifiers.get("immune", ()))
    return any(matches(m.modifier.when, Situation(s.view, s.me, s.other, (to, *s.tags), m.effect)) for m in found)


def _most_hp(s: Situation) -> int:
    """Aid raises it, and a drain lowers it. The tag stops a modifier that asks `hurt` from asking for ever."""
    if "max-hp" in s.tags:
        return s.stats.max_hp
    found = (m for bearer in (s.view.get(s.me, Traits), s.conditions) for m in bearer.modifiers.get("max-hp", ()))
    return adjusted(s.stats.max_hp, matching(found, Situation(s.view, s.me, None, ("max-hp",))))


def _hurt(s: Situation, _: str) -> bool:
    return any(s.health.wounds) if s.view.rules.harm == "wounds" else s.health.hp < _most_hp(s)


def _bloodied(s: Situation, _: str) -> bool:
    if s.view.rules.harm == "wounds":
        return 2 * wound_weight(s.health) >= endurance(s.stats)
    return 2 * s.health.hp <= _most_hp(s)


_TESTS: dict[str, Callable[[Situation, str], bool]] = {
    "rule": lambda s, name: bool(getattr(s.view.rules, name)),
    "wounds": lambda s, _: s.view.rules.harm == "wounds",
    "caster-rolls": lambda s, _: s.view.rules.spell_defence == "caster-rolls",
    "with": lambda s, name: f"with:{name}" in s.tags,
    "wound": lambda s, tier: f"wound:{tier}" in s.tags,
    "amount": lambda s, most: s.amount <= int(most),
    "within-level": lambda s, _: s.amount <= s.level,
    "spell-points": lambda s, _: s.view.rules.spell_cost == "points",
    "just-took": lambda s, kind: any(p.type == kind for p in getattr(s.view.last_damage.get(s.me), "parts", ())),
    "just-dropped": situation.just_dropped,
    # What it is.
    "is": lambda s, trait: has(s.view, s.me, trait) or trait in s.view.get(s.me, Traits).ids,
    "kind": lambda s, kind: s.view.get(s.me, Identity).kind == kind,
    "type": lambda s, kind: s.stats.type == kind,
    "size": lambda s, most: SIZES.index(s.stats.size) <= SIZES.index(most),
    "challenge": lambda s, most: (s.stats.level if s.stats.challenge is None else s.stats.challenge) <= float(most),
    "intelligence": lambda s, most: s.stats.abilities.int_ <= int(most),
    "immune": _immune,
    "always-immune": lambda s, to: _immune(Situation(s.view, s.me), to),
    # How it is faring.
    "fell-within": lambda s, rounds: s.view.turn.round - s.health.fell <= int(rounds),
    "flying": lambda s, _: is_flying(s.view, s.me),
    "concentrating": lambda s, _: s.view.find(s.me, Concentration) is not None,
    "status": lambda s, status: s.health.status == status,
    "hp": lambda s, most: s.health.hp <= int(most),
    "hurt": _hurt,
    "bloodied": _bloodied,
    "immobile": lambda s, _: s.view.get(s.me, Speed).stopped,
    "aloft": situation.aloft,
    "mounted": lambda s, _: mount_of(s.view, s.me) is not None,
    "hidden": lambda s, _: s.view.find(s.me, Hidden) is not None,
    "foe-hiding": lambda s, _: any(s.me in hidden.from_ for _, hidden in s.view.all(Hidden)),
    "concealed": situation.concealed,
    "foe-in-sight": situation.foe_in_sight,
    "sees-area": situation.sees_area,
    "sees-ally": situation.sees_ally,
    "zone": lambda s, power: any(zone.power.id == power for _, zone in s.view.all(Zone)),
    "in": situation.stands_in,
    "sunlit": situation.in_sunlight,
    # What it carries.
    "armor": situation.wears,
    "wields": lambda s, weapon: weapon in s.gear.holding or any(attack.id == weapon for attack in s.stats.attacks),
    "wields-melee": lambda s, _: any(w.reach is not None and w.id in s.gear.holding for w in s.gear.weapons),
    "wields-metal": lambda s, _: any(w.id in s.gear.holding and material_of(w) == "metal" for w in s.gear.weapons),
    "struck-with": lambda s, stuff: (w := struck_with(s.gear, s.tags)) is not None and material_of(w) == stuff,
    "shield": lambda s, _: s.gear.shield,
    "weapons": lambda s, least: len(s.gear.holding) >= int(least),
    "holds": lambda s, least: len(grappled_by(s.view, s.me)) >= int(least),
    # Its turn.
    "own-turn": lambda s, _: s.view.turn.active == s.me,
    "used-up": situation.used_up,
    "acted": lambda s, _: not s.budget.action,
    "attacked": lambda s, _: bool(s.budget.attacks or s.budget.attacked),
    "fought": lambda s, _: s.budget.fought,
    "may-act": lambda s, _: this_turn(s.view, BONUS_ONLY) not in s.budget.once,
    "had-turn": lambda s, _: s.budget.round > 0,
    "round": lambda s, most: s.view.turn.round <= int(most),
    # The other creature.
    "self": lambda s, _: s.other == s.me,
    "foe": lambda s, _: s.other is not None and s.view.side(s.other) != s.view.side(s.me),
    "within": lambda s, feet: s.other is not None and distance(s.view, s.me, s.other) <= int(feet),
    "sees-other": lambda s, _: s.other is None or sees(s.view, s.me, s.other),
    "holds-other": lambda s, _: s.other in grappled_by(s.view, s.me),
    "affected-by-other": lambda s, trait: any(
        e is not None and e.source == s.other and t.id == trait for t, e in s.conditions.each()
    ),
    "marking": lambda s, trait: any(e.about == s.other and e.trait.id == trait for e in s.conditions.effects),
    "unfooled": situation.unfooled,
    "ally-beside-other": situation.ally_beside_other,
    "foe-beside-other": situation.foe_beside_other,
    "hidden-from-other": lambda s, _: s.other is not None and hidden_from(s.view, s.other, s.me),
    "charged": situation.charged,
    # The effect that the trait comes with.
    "level": lambda s, least: s.effect is not None and s.effect.level >= int(least),
    "has-mark": lambda s, _: s.effect is not None and s.effect.about is not None,
    "marked": lambda s, _: s.effect is not None and s.effect.about == s.other is not None,
    "mark-down": lambda s, _: bool(s.effect and s.effect.about and s.view.get(s.effect.about, Health).status != "up"),
    "by-source": lambda s, _: s.source == s.other is not None,
    "by-sources-side": lambda s, _: bool(s.source and s.other and s.view.side(s.source) == s.view.side(s.other)),
    "with-that-weapon": lambda s, _: s.effect is not None and f"with:{s.effect.weapon}" in s.tags,
    "sees-source": lambda s, _: s.source is None or (s.source in s.view.bodies and sees(s.view, s.me, s.source)),
    "seen-by-source": lambda s, _: s.source is None or (s.source in s.view.bodies and sees(s.view, s.source, s.me)),
    "source-lost": situation.source_lost,
    "source-down": lambda s, _: s.source is not None and incapacitated(s.view, s.source),
    "near-source": lambda s, feet: s.source in s.view.bodies and distance(s.view, s.me, s.source or "") <= int(feet),
    "in-zone": situation.in_zone,
    "expiring": situation.expiring,
}
_NUMBERED = frozenset(
    (
        "amount", "challenge", "intelligence", "hp", "weapons", "holds", "round", "within", "charged", "level",
        "fell-within", "sees-ally", "near-source",
    )
)  # fmt: skip
_CHOICES: dict[str, Collection[str]] = {
    "rule": Ruleset.__struct_fields__,
    "type": CREATURE_TYPES,
    "size": SIZES,
    "just-took": DAMAGE_TYPES,
    "status": get_args(Status),
    "wound": WOUNDS,
    "in": TERRAIN_BY_ID.keys(),
}
_ROLL_WORDS = (
    "melee", "ranged", "weapon", "spell", "advantage", "disadvantage", "critical", "opportunity", "offhand",
    "both-hands", "initiative", "concentration", "death", "exhaustion", "push", "failed", "natural", "dual-wielding",
    "attack", "running", "falling",
)  # fmt: skip
TAGS = frozenset((*ABILITIES, *SKILLS, *SCHOOLS, *DAMAGE_TYPES, *CONDITIONS, *get_args(Property), *_ROLL_WORDS))

Atom = tuple[bool, bool, str, str]
"""Whether it must be true, whether it is asked of the other creature, its word, and its argument."""


def matches(when: When, now: Situation) -> bool:
    for clause in when:
        for wanted, of_other, word, argument in _atoms(clause):
            test = _TESTS.get(word)
            if test is None:
                found = word in now.tags
            elif of_other:
                s = now
                found = s.other is not None and test(
                    Situation(s.view, s.other, s.me, s.tags, s.effect, 0, s.area), argument
                )
            else:
                found = test(now, argument)
            if found == wanted:
                break
        else:
            return False
    return True


def matching(candidates: Iterable[ActiveModifier], situation: Situation) -> list[ActiveModifier]:
    """Those that apply. The same trait from two causes counts once, at its highest level."""
    found: dict[object, ActiveModifier] = {}
    for active in candidates:
        situation.effect = active.effect
        if matches(active.modifier.when, situation):
            key = len(found) if active.trait.stacks else (active.trait.id, active.modifier)
            if found.setdefault(key, active).level < active.level:
                found[key] = active
    return list(found.values())


def validate(when: When) -> None:
    """Raises `BadInput` for a word that `matches` would not understand."""
    for clause in when:
        for _, of_other, word, argument in _atoms(clause):
            if word not in _TESTS and (of_other or word not in TAGS):
                raise unknown("circumstance", word, _TESTS.keys() if of_other else TAGS | _TESTS.keys())
            digits = argument.replace(".", "", 1) if word == "challenge" else argument
            # A stat block's "less than 0" is "at most -1".
            digits = digits.removeprefix("-") if word in ("amount", "hp") else digits
            if (word in _NUMBERED or (word == "aloft" and argument)) and not (digits.isdecimal() and len(digits) < 7):
                raise BadInput(f"'{word}' needs a number, as in '{word}:5'")
            if word in _CHOICES and argument not in _CHOICES[word]:
                raise unknown(f"value for '{word}'", argument, _CHOICES[word])


@lru_cache(maxsize=4096)
def _atoms(clause: str) -> tuple[Atom, ...]:
    atoms = []
    for text in " ".join(clause.lower().split()).split(" or "):
        word, _, argument = (part.strip() for part in text.removeprefix("not ").partition(":"))
        atoms.append((not text.startswith("not "), word.startswith("other-"), word.removeprefix("other-"), argument))
    return tuple(atoms)
