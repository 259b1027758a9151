"""The SRD's weapons and armour."""

from functools import cache
from typing import get_args

from game.content.creatures.srd.corrections import Entry
from game.content.creatures.srd.source import entries
from game.content.io.files import slug
from game.model.definitions import Apply, DamageDice, Modifier
from game.model.dice import Dice
from game.model.equipment import Armor, Attack, Property
from game.model.errors import BadInput, unknown
from game.model.srd_terms import FEET

_NETTED = Apply(("restrained",), escape=("str",), dc=10, when=("other-size:large", "not other-is:amorphous"))


@cache
def weapons() -> dict[str, Attack]:
    return {name: _weapon(entry) for name, entry in entries("Equipment").items() if "weapon_category" in entry}


@cache
def armors() -> dict[str, Armor]:
    worn = (entry for entry in entries("Equipment").values() if entry.get("armor_category", "Shield") != "Shield")
    return {entry["index"]: _armor(entry) for entry in worn}


def special_weapons() -> frozenset[str]:
    """Those with a rule of their own that an `Attack` does not hold in full: a net cannot be cut."""
    return frozenset(name for name in weapons() if "special" in entries("Equipment")[name] and name != "lance")


def weapon_id(name: str) -> str | None:
    """Stat blocks and people say "Light Crossbow" for `crossbow-light`."""
    words = slug(name).replace(",", " ").replace("-", " ").split()
    return next((found for found in ("-".join(words), "-".join(words[::-1])) if found in weapons()), None)


def find_weapon(name: str) -> Attack:
    if found := weapon_id(name):
        return weapons()[found]
    raise unknown("weapon", name, weapons())


def find_armor(name: str) -> Armor:
    """By id, with or without its "-armor"."""
    if name == "shield":
        raise BadInput("a shield is not armor here; write shield = true")
    short = name.removesuffix("-armor").removesuffix("-armour")
    if found := armors().get(short) or armors().get(f"{short}-armor"):
        return found
    raise unknown("armor", name, armors())


def _weapon(entry: Entry) -> Attack:
    marks = [entry["weapon_category"].lower(), *(mark["index"] for mark in entry["properties"])]
    melee = entry["weapon_range"] == "Melee"
    ranges = entry.get("throw_range") if melee else entry["range"]
    damage, both_hands = entry.get("damage"), entry.get("two_handed_damage")
    modifiers: tuple[Modifier, ...] = ()
    if entry["index"] == "lance":
        # Its special rule. Only a rider uses it in one hand.
        marks += ["two-handed", "cavalry"]
        modifiers = (Modifier("attack", ("within:5",), "disadvantage", note="within 5 ft"),)
    return Attack(
        entry["index"],
        " ".join(reversed(entry["name"].split(", "))).capitalize(),
        (DamageDice(Dice.parse(damage["damage_dice"]), damage["damage_type"]["index"]),) if damage else (),
        reach=FEET * (1 + ("reach" in marks)) if melee else None,
        range=(ranges["normal"], ranges["long"]) if ranges else None,
        properties=tuple(mark for mark in marks if mark in get_args(Property)),
        versatile=Dice.parse(both_hands["damage_dice"]) if both_hands else None,
        held=True,
        modifiers=modifiers,
        riders=(_NETTED,) * (entry["index"] == "net"),
    )


def _armor(entry: Entry) -> Armor:
    ac = entry["armor_class"]
    return Armor(
        entry["index"],
        entry["name"].capitalize(),
        entry["armor_category"].lower(),
        ac["base"],
        ac.get("max_bonus") if ac["dex_bonus"] else 0,
        entry["str_minimum"],
        entry["stealth_disadvantage"],
    )
