"""The SRD's monsters. They are read from the prose: the package's fields lack reach, and some contradict it."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from typing import Any

from msgspec.structs import replace

from game.content.creatures.defences import Defence, against_conditions, against_damage
from game.content.creatures.prose import Block, Passage, read_block, read_defence
from game.content.creatures.sheet import Sheet, in_hand, role_of
from game.content.creatures.srd.corrections import Entry
from game.content.creatures.srd.equipment import armors, weapon_id, weapons
from game.content.creatures.srd.passages import passages
from game.content.creatures.srd.source import entries
from game.content.definitions.library import Pack
from game.content.definitions.unenforced import Gaps, missing_clause
from game.content.io.files import ASSETS, DATA, read_table, shipped
from game.model.creature import Abilities, Form, Gear, Identity, Senses, Speed, Stats
from game.model.definitions import Modifier, Trait
from game.model.dice import Dice
from game.model.equipment import Attack
from game.model.srd_terms import ABILITY_NAMES, ABILITY_OF

_DEFENCES: dict[Defence, str] = {
    "resist": "damage_resistances",
    "immune": "damage_immunities",
    "vulnerable": "damage_vulnerabilities",
}
_EYELESS = Trait("eyeless", "Blind", "It perceives nothing beyond its blindsight.", flags=("blind",))
_HOVERING = Trait("hover", "Hover", "It stays in the air even when it is prone or cannot move.", flags=("hovers",))
_TRUE_FORMS = {
    "incubus": "succubus-incubus",
    "succubus": "succubus-incubus",
    "vampire": "vampire-vampire",
    "werebear": "werebear-human",
    "wereboar": "wereboar-human",
    "wererat": "wererat-human",
    "weretiger": "weretiger-human",
    "werewolf": "werewolf-human",
}
"""The shapechangers whose plain names are not among the package's ids."""


def monster_ids() -> Collection[str]:
    return entries("Monsters").keys()


@cache
def monster_kinds() -> Collection[str]:
    """Every name that `monster` takes: the ids, and the shapechangers' plain names."""
    return (*monster_ids(), *_TRUE_FORMS)


@lru_cache(maxsize=2048)
def monster(kind: str, pack: Pack) -> Sheet:
    """Its spells are the pack's."""
    if kind in _TRUE_FORMS:
        sheet = monster(_TRUE_FORMS[kind], pack)
        return replace(sheet, identity=replace(sheet.identity, name=kind.capitalize(), kind=kind))
    return sheet_of(kind, entries("Monsters")[kind], stat_block(kind, pack))


def sheet_of(kind: str, entry: Entry, block: Block) -> Sheet:
    defences, unread_defences = _defences(entry)
    worn = [piece["index"] for piece in _usual_ac(entry).get("armor", ())]
    armor = next((armors()[piece] for piece in worn if piece != "shield"), None)
    form = _form(kind, block, ())
    stats = replace(block.stats, attacks=form.attacks)
    if armor and armor.strength > stats.abilities.str_:
        # The printed speed already allows for the armour.
        armor = replace(armor, strength=0)
    return Sheet(
        Identity(
            entry["name"],
            "",
            kind=kind,
            portrait=_portrait(kind, stats),
            role=role_of(stats.size, entry["type"]),
        ),
        stats,
        Gear(form.weapons, in_hand(form.weapons, "shield" in worn), armor, "shield" in worn),
        (*defences, *block.traits),
        block.casting,
        unapplied={"kind": block.gaps, **unread_defences},
    )


def stat_block(kind: str, pack: Pack) -> Block:
    table = entries("Monsters")
    others = [form["index"] for form in table[kind].get("forms", ())]
    return with_other_forms(kind, lambda each, forms: block_of(table[each], passages(table[each]), pack, forms), others)


def with_other_forms(kind: str, read: Callable[[str, tuple[Form, ...]], Block], others: list[str]) -> Block:
    """`read` gives the block of a kind, told what forms it has."""
    if not others:
        return read(kind, ())
    blocks = {each: read(each, ()) for each in (kind, *others)}
    shared = [trait for trait in blocks[kind].traits if all(trait in block.traits for block in blocks.values())]
    return read(kind, tuple(_form(each, block, shared) for each, block in blocks.items()))


def block_of(entry: Entry, prose: Iterable[Passage], pack: Pack, forms: tuple[Form, ...] = ()) -> Block:
    return read_block(entry["name"], _stats(entry, _usual_ac(entry)["value"]), prose, pack, _as_weapon, forms)


def _form(kind: str, block: Block, shared: Collection[Trait]) -> Form:
    stats, attacks = block.stats, block.attacks.values()
    natural, weapons = (tuple(attack for attack in attacks if attack.held == held) for held in (False, True))
    own = tuple(trait for trait in block.traits if trait not in shared)
    return Form(kind.rpartition("-")[2], stats.size, stats.ac, stats.speed, natural, weapons, own)


def _usual_ac(entry: Entry) -> Entry:
    """Where there are two, the second is with its shield."""
    lasting: list[Entry] = [ac for ac in entry["armor_class"] if ac["type"] not in ("spell", "condition")]
    return lasting[-1]


def _as_weapon(attack: Attack) -> Attack:
    if not (name := weapon_id(attack.name)):
        return attack
    return replace(attack, id=name, properties=weapons()[name].properties, held=True)


def _defences(entry: Entry) -> tuple[tuple[Trait, ...], dict[str, Gaps]]:
    traits = against_conditions(condition["index"] for condition in entry["condition_immunities"])
    unread: dict[str, Gaps] = {}
    for defence, key in _DEFENCES.items():
        read = {text: read_defence(text) for text in entry[key]}
        traits += against_damage(defence, {text: when for text, when in read.items() if when})
        why = missing_clause("this defence, which was not understood", "it takes such damage as usual")
        unread[defence] = {f"{defence.capitalize()}: {text}": why for text, when in read.items() if not when}
    if "blind beyond" in entry["senses"].get("blindsight", ""):
        traits += (_EYELESS,)
    if entry["speed"].get("hover"):
        traits += (_HOVERING,)
    # An AC that comes of a spell is left to the spell.
    for ac in (ac for ac in entry["armor_class"] if ac["type"] == "condition"):
        change = Modifier("ac", (f"is:{ac['condition']['index']}",), add=ac["value"] - _usual_ac(entry)["value"])
        traits += (Trait("soft-underside", "Soft underside", f"AC {ac['value']} while prone.", modifiers=(change,)),)
    return traits, unread


def _stats(entry: Entry, ac: int) -> Stats:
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
        speed=Speed(
            **_feet(entry["speed"], ("walk", "fly", "swim", "climb", "burrow")), hover=bool(entry["speed"].get("hover"))
        ),
        senses=_senses(entry["senses"]),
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
    )


def _senses(printed: dict[str, Any]) -> Senses:
    deafened = re.search(r"(\d+) ?f\w+\.? while deafened", printed.get("blindsight", ""))
    return Senses(**_feet(printed, Senses.__struct_fields__), deafened_blindsight=deafened and int(deafened[1]))


def _feet(distances: dict[str, Any], wanted: tuple[str, ...]) -> dict[str, int]:
    return {name: int(distances[name].split()[0]) for name in wanted if name in distances}


def _portrait(kind: str, stats: Stats) -> str:
    """The last words say what it is: a winter wolf is a wolf, and a giant rat is no giant."""
    words = ["swarm"] if kind.startswith("swarm") else kind.split("-")
    endings = ("-".join(words[first:]) for first in range(len(words)))
    return next((_portraits()[ending] for ending in endings if ending in _portraits()), stats.type)


@cache
def _portraits() -> dict[str, str]:
    """By the ending of an id."""
    own = {name: name for name in shipped(ASSETS / "art" / "portraits", "*.svg")}
    return {ending: name for name, kin in read_table(DATA / "portraits.toml").items() for ending in kin} | own
