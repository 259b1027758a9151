"""The SRD's monsters. Attacks come from the prose: the package's damage fields lack reach, and some contradict it."""

from collections.abc import Collection
from functools import cache
from typing import Any

from msgspec.structs import replace

from game.content.defences import Defence, against_conditions, against_damage
from game.content.files import ASSETS, shipped
from game.content.prose import read_attack, read_defence
from game.content.sheet import Sheet, in_hand, role_of
from game.content.srd.equipment import armors, weapon_id, weapons
from game.content.srd.source import Entry, entries
from game.model.creature import Abilities, Gear, Identity, Senses, Speed, Stats
from game.model.definitions import Trait
from game.model.dice import Dice
from game.model.equipment import Attack
from game.model.vocabulary import ABILITY_NAMES, ABILITY_OF

_DEFENCES: dict[Defence, str] = {
    "resist": "damage_resistances",
    "immune": "damage_immunities",
    "vulnerable": "damage_vulnerabilities",
}
_EYELESS = Trait("eyeless", "Blind", "It perceives nothing beyond its blindsight.", flags=("blind",))


def monster_ids() -> Collection[str]:
    return entries("Monsters").keys()


@cache
def monster(kind: str) -> Sheet:
    entry = entries("Monsters")[kind]
    attacks, unread_actions = _attacks(entry)
    traits, unread_defences = _defences(entry)
    sometimes = [ac for ac in entry["armor_class"] if ac["type"] in ("spell", "condition")]
    # Where there are two others, the second is with its shield.
    ac = [ac for ac in entry["armor_class"] if ac not in sometimes][-1]
    worn = [piece["index"] for piece in ac.get("armor", ())]
    held = tuple(attack for attack in attacks if attack.held)
    armor = next((armors()[piece] for piece in worn if piece != "shield"), None)
    stats = _stats(entry, ac["value"], tuple(attack for attack in attacks if not attack.held))
    if armor and armor.strength > stats.abilities.str_:
        # The printed speed already allows for the armour.
        armor = replace(armor, strength=0)
    unread = (
        *(trait["name"] for trait in entry.get("special_abilities", ())),
        *unread_actions,
        *(reaction["name"] for reaction in entry.get("reactions", ())),
        *(f"{action['name']} (legendary)" for action in entry.get("legendary_actions", ())),
        *(f"AC {other['value']} ({other[other['type']]['name']})" for other in sometimes),
        *(["Burrowing"] if "burrow" in entry["speed"] else []),
    )
    return Sheet(
        Identity(
            entry["name"], "", kind=kind, portrait=_portrait(kind, stats), role=role_of(stats.size, entry["type"])
        ),
        stats,
        Gear(held, in_hand(held, "shield" in worn), armor, "shield" in worn),
        traits,
        unapplied={"kind": unread, **unread_defences},
    )


def _attacks(entry: Entry) -> tuple[list[Attack], list[str]]:
    attacks, unread = [], []
    for action in entry.get("actions", ()):
        # Without its recharge or daily limit, an action would be too strong.
        read = None if "usage" in action else read_attack(action["name"], action["desc"])
        if read:
            attacks.append(_as_weapon(read.attack))
        if not read or read.unread:
            unread.append(action["name"])
    # One that is all rider would waste the action, and a roper would threaten 50 ft with it.
    return [attack for attack in attacks if attack.damage] or attacks, unread


def _as_weapon(attack: Attack) -> Attack:
    if not (name := weapon_id(attack.name)):
        return attack
    return replace(attack, id=name, properties=weapons()[name].properties, held=True)


def _defences(entry: Entry) -> tuple[tuple[Trait, ...], dict[str, tuple[str, ...]]]:
    traits = against_conditions(condition["index"] for condition in entry["condition_immunities"])
    unread: dict[str, tuple[str, ...]] = {}
    for defence, key in _DEFENCES.items():
        read = {text: read_defence(text) for text in entry[key]}
        traits += against_damage(defence, {text: when for text, when in read.items() if when})
        unread[defence] = tuple(f"{defence.capitalize()}: {text}" for text, when in read.items() if not when)
    if "blind beyond" in entry["senses"].get("blindsight", ""):
        traits += (_EYELESS,)
    return traits, unread


def _stats(entry: Entry, ac: int, natural: tuple[Attack, ...]) -> Stats:
    abilities = Abilities(*(entry[name.lower()] for name in ABILITY_NAMES.values()))
    printed = {item["proficiency"]["index"]: item["value"] for item in entry["proficiencies"]}
    hit_dice = Dice.parse(entry["hit_dice"])
    return Stats(
        size=entry["size"].lower(),
        type="beast" if entry["type"].startswith("swarm") else entry["type"],
        level=hit_dice.count,
        hit_die=hit_dice.sides,
        challenge=float(entry["challenge_rating"]),
        proficiency=entry["proficiency_bonus"],
        abilities=abilities,
        max_hp=entry["hit_points"],
        ac=ac,
        speed=Speed(**_feet(entry["speed"], Speed.__struct_fields__)),
        senses=Senses(**_feet(entry["senses"], Senses.__struct_fields__)),
        skills={
            skill: printed[f"skill-{skill}"] - abilities.modifier(ability)
            for skill, ability in ABILITY_OF.items()
            if f"skill-{skill}" in printed
        },
        saves={
            ability: printed[f"saving-throw-{ability}"] - abilities.modifier(ability)
            for ability in ABILITY_NAMES
            if f"saving-throw-{ability}" in printed
        },
        attacks=natural,
    )


def _feet(distances: dict[str, Any], wanted: tuple[str, ...]) -> dict[str, int]:
    return {name: int(distances[name].split()[0]) for name in wanted if name in distances}


def _portrait(kind: str, stats: Stats) -> str:
    """The last word says what it is: a dire wolf is a wolf, and a giant rat is no giant."""
    noun = "swarm" if kind.startswith("swarm") else kind.rpartition("-")[2]
    return noun if noun in _portraits() else stats.type


@cache
def _portraits() -> Collection[str]:
    return shipped(ASSETS / "art" / "portraits", "*.svg").keys()
