"""Numbers that follow from a creature's stat block, gear and conditions."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.model.creature import Gear, Reach, Speed, Stats
from game.model.definition_terms import ModifierTarget
from game.model.effects import ActiveEffects, adjusted
from game.model.equipment import UNARMED, Armor, Attack
from game.model.rolls import Term
from game.model.view import View
from game.rules.traits.modifiers import modifiers_for, terms_from

SHIELD_BONUS = 2
LONG_REACH_FEET = 10
ARMOR_BURDEN_FEET = 10
_WAYS: tuple[ModifierTarget, ...] = ("fly-speed", "swim-speed", "climb-speed")


def speed_of(view: View, who: str) -> Speed:
    stats, armor = view.get(who, Stats), view.get(who, Gear).armor
    base, found = stats.speed, modifiers_for(view, who, "speed")
    burden = ARMOR_BURDEN_FEET if armor and stats.abilities.str_ < armor.strength else 0
    walk, (fly, swim, climb) = base.walk, (_granted(view, who, base, way) for way in _WAYS)
    if not found and not burden and (fly, swim, climb) == (base.fly, base.swim, base.climb):
        return base
    walk, fly, swim, climb, burrow = (f and adjusted(f - burden, found) for f in (walk, fly, swim, climb, base.burrow))
    return Speed(walk, fly, swim, climb, burrow, base.hover)


def has_climbing_speed(view: View, who: str) -> bool:
    """Even while something holds it still."""
    return _granted(view, who, view.get(who, Stats).speed, "climb-speed") > 0


def _granted(view: View, who: str, base: Speed, way: ModifierTarget) -> int:
    """A speed that is granted with no number equals the walking speed."""
    own: int = getattr(base, way.removesuffix("-speed"))
    return max([own, *(each.added or base.walk for each in modifiers_for(view, who, way))])


def reach_of(view: View, who: str) -> Reach:
    ready = {attack.id: weapon_reach(view, attack) for attack in ready_attacks(view, who) if attack.reach is not None}
    return Reach(ready or {UNARMED.id: UNARMED.reach or 0})


def weapon_reach(view: View, attack: Attack) -> int:
    reach = attack.reach or 0
    return max(reach, LONG_REACH_FEET) if view.rules.long_weapons and "long" in attack.properties else reach


def ready_attacks(view: View, who: str) -> list[Attack]:
    """The weapons in hand, then natural attacks."""
    gear = view.get(who, Gear)
    held = [next(weapon for weapon in gear.weapons if weapon.id == name) for name in gear.holding]
    return [*held, *view.get(who, Stats).attacks]


def armor_class(
    view: View, who: str, attacker: str | None = None, tags: frozenset[str] = frozenset(), cover: Sequence[Term] = ()
) -> list[Term]:
    stats, gear = view.get(who, Stats), view.get(who, Gear)
    terms = [Term(f"{view.name(who)}’s Armor Class", "armor-class", _worn_ac(stats, gear))]
    terms += _raised(view, who, "base-ac", terms, stats.abilities.modifier("dex") + SHIELD_BONUS * gear.shield)
    terms += [*terms_from(modifiers_for(view, who, "ac", attacker, tags)), *cover]
    return terms + _raised(view, who, "least-ac", terms)


def _raised(view: View, who: str, subject: ModifierTarget, terms: list[Term], plus: int = 0) -> list[Term]:
    """What brings the terms up to the best such number, so that it never adds to armour."""
    if not (found := modifiers_for(view, who, subject)):
        return []
    best = max(terms_from(found), key=lambda term: term.value)
    short = best.value + plus - sum(term.value for term in terms)
    return [replace(best, value=short)] if short > 0 else []


def current_ac(view: View, who: str) -> int:
    return sum(term.value for term in armor_class(view, who))


def _worn_ac(stats: Stats, gear: Gear) -> int:
    if stats.ac is None:
        return _ac_in(stats, gear.armor) + SHIELD_BONUS * gear.shield
    # A printed Armor Class counts the armour.
    return stats.ac - max(0, _ac_in(stats, gear.stowed) - _ac_in(stats, None)) if gear.stowed else stats.ac


def _ac_in(stats: Stats, armor: Armor | None) -> int:
    dexterity = stats.abilities.modifier("dex")
    if armor and armor.max_dexterity is not None:
        dexterity = 0 if armor.weight == "heavy" else min(dexterity, armor.max_dexterity)
    return (armor.base if armor else 10) + dexterity


def max_hp(view: View, who: str) -> int:
    return adjusted(view.get(who, Stats).max_hp, modifiers_for(view, who, "max-hp"))


DEADLY_EXHAUSTION = 6


def exhaustion(view: View, who: str) -> int:
    return next((effect.level for effect in view.get(who, ActiveEffects).effects if effect.trait.id == "exhaustion"), 0)
