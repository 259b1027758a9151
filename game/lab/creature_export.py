"""A creature's scenario keys, from its build or else worked back from its components."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from game.content.creatures.reader import sheet_from
from game.content.creatures.schema import CreatureForm
from game.content.creatures.sheet import Sheet
from game.content.definitions.library import Library
from game.content.io.decoding import convert
from game.model.build import Build, Choices
from game.model.creature import Gear, Identity, Stats
from game.model.definitions import POTION
from game.model.effects import Traits
from game.model.errors import BadInput
from game.model.spellcasting import Casting
from game.model.srd_terms import ABILITY_NAMES
from game.model.view import View


def keys_for(view: View, who: str, library: Library) -> CreatureForm:
    """For a creature that came from a save: its kind, and each key in which it differs from that."""
    identity, build = view.get(who, Identity), view.find(who, Build)
    known = library.pack.creature(identity.kind)
    keys: dict[str, Any] = {"side": identity.side} | ({"kind": identity.kind} if known else {})
    sheet, traits = _sheet(keys, library), view.get(who, Traits).traits
    actual = Sheet(identity, view.get(who, Stats), view.get(who, Gear), traits, view.get(who, Casting))
    # A build says most of it exactly. The components say the rest: what play has changed, and all of a monster.
    for said, wanted in ((_chosen, replace(sheet, build=build or sheet.build)), (_said, actual)):
        usual = said(sheet)
        for key, value in said(wanted).items():
            if value != usual[key] and value is not None:
                # What no key can say, such as a spell of its own, is reported when the board is saved.
                with suppress(BadInput):
                    sheet = _sheet(keys | {key: value}, library)
                    keys[key], usual = value, said(sheet)
    return convert(keys, CreatureForm)


def lean(keys: CreatureForm, library: Library) -> CreatureForm:
    """Without the keys that say what would hold anyway."""

    def meaning(form: CreatureForm) -> object:
        sheet = sheet_from(form, Path(), library)
        return sheet.identity, sheet.stats, sheet.gear, sheet.traits, sheet.features, sheet.casting

    whole = meaning(keys)
    for key in ("size", "speed", "max_hp", "ac", "weapons", "level", "darkvision", "hero", "shield", "armor"):
        if getattr(keys, key) is not None:
            shorter = replace(keys, **{key: None})
            with suppress(BadInput):
                keys = shorter if meaning(shorter) == whole else keys
    return keys


def _sheet(keys: dict[str, Any], library: Library) -> Sheet:
    return sheet_from(convert(keys, CreatureForm), Path(), library)


def _chosen(sheet: Sheet) -> dict[str, Any]:
    classes, choices = sheet.build.classes, {key: getattr(sheet.build, key) for key in Choices.__struct_fields__}
    named = {"class": classes[0] if len(classes) == 1 else None, "classes": Counter(classes) if classes[1:] else None}
    chosen: dict[str, Any] = to_builtins(named | choices, str_keys=True)
    return chosen


def _said(sheet: Sheet) -> dict[str, Any]:
    """Those that others follow from come first."""
    stats, gear, casting = sheet.stats, sheet.gear, sheet.casting
    traits = {trait.id: trait for trait in sheet.traits + sheet.features}
    potions = {key: trait.powers[0].uses for key, trait in traits.items() if trait.is_potion and trait.powers}
    said: dict[str, Any] = to_builtins(
        {
            "level": stats.level,
            "abilities": {ability: stats.abilities.score(ability) for ability in ABILITY_NAMES},
            "hero": stats.hero,
            "size": stats.size,
            "type": stats.type,
            "hit_die": stats.hit_die,
            "max_hp": stats.max_hp,
            "speed": stats.speed.walk,
            "darkvision": stats.senses.darkvision,
            "skills": sorted(stats.skills),
            "saves": sorted(stats.saves),
            "ranks": stats.ranks,
            "check_abilities": stats.check_abilities,
            "trained_weapons": stats.trained_weapons,
            "shield": gear.shield,
            "weapons": [weapon.id for weapon in gear.weapons],
            "long": [weapon.id for weapon in gear.weapons if "long" in weapon.properties],
            "armor": gear.armor.id if gear.armor else "none",
            "ac": stats.ac,
            "casting": casting.ability,
            "spells": [spell.id for spell in casting.spells],
            "slots": casting.slots,
            "potions": {key.removeprefix(POTION): count for key, count in potions.items()},
            **{
                key: traits[key].text.split("; ") if key in traits else [] for key in ("resist", "immune", "vulnerable")
            },
            "portrait": sheet.identity.portrait or None,
            "ai": sheet.identity.ai,
            "lurks": sheet.identity.lurks or None,
        }
    )
    return said
