"""A creature's keys, laid over its kind: a hero, an SRD monster, a file, or the plain creature."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content import srd
from game.content.decoding import convert, override
from game.content.defences import Defence, against_damage
from game.content.files import DATA, linked, names_a_file, read_table, shipped, slug
from game.content.forms import CreatureForm
from game.content.library import numbers_of, shelf, shipped_spell
from game.content.sheet import Sheet, in_hand, role_of
from game.model.creature import Gear, Speed, Stats
from game.model.errors import BadInput, unknown, within
from game.model.magic import Casting
from game.rules.derived import SHIELD_BONUS

_LONGEST_CHAIN = 32
_DEFENCES: tuple[Defence, ...] = ("resist", "immune", "vulnerable")


def shipped_heroes() -> dict[str, Path]:
    return shipped(DATA / "heroes")


def sheet_from(form: CreatureForm, folder: Path, heirs: tuple[Path, ...] = ()) -> Sheet:
    with within("kind"):
        base = Sheet() if form.kind is None else find_kind(form.kind, folder, heirs)
    gear = _gear(base.gear, form)
    stats = _stats(base, gear, form)
    identity = replace(base.identity, **_given(form, "name", "side", "portrait", "role"))
    if form.role is None and base.identity.role in ("", role_of(base.stats.size, base.stats.type)):
        identity = replace(identity, role=role_of(stats.size, stats.type))
    traits = base.traits
    for defence in _DEFENCES:
        if (kinds := getattr(form, defence)) is not None:
            traits = tuple(trait for trait in traits if trait.id != defence)
            traits += against_damage(defence, {kind: (kind,) for kind in kinds})
    state = _given(form, "control", "hp", "conditions", "exhaustion", "surprised", "cover", "inspiration", "hit_dice")
    state["casting"] = _casting(base, stats, form)
    unapplied = base.unapplied | _unapplied(form, gear)
    return replace(base, identity=identity, stats=stats, gear=gear, traits=traits, unapplied=unapplied, **state)


def find_kind(kind: str, folder: Path, heirs: tuple[Path, ...] = ()) -> Sheet:
    heroes = shipped_heroes()
    if slug(kind) in heroes:
        return read_sheet(heroes[slug(kind)], heirs)
    if slug(kind) in srd.monster_ids():
        return srd.monster(slug(kind))
    if names_a_file(folder, kind):
        return read_sheet(linked(folder, kind), heirs)
    raise unknown("hero or monster", slug(kind), [*heroes, *srd.monster_ids()])


def read_sheet(path: Path, heirs: tuple[Path, ...] = ()) -> Sheet:
    """A file of creature keys, such as a hero's."""
    table = read_table(path)
    with within(path):
        if path.resolve() in heirs:
            raise BadInput("is its own kind, directly or through other files")
        if len(heirs) == _LONGEST_CHAIN:
            raise BadInput(f"is past the limit of {_LONGEST_CHAIN} files that are one another's kind")
        form = convert(table, CreatureForm)
        if form.at is not None:
            raise BadInput("belongs in the scenario, not in a creature's own file", "at")
        sheet = sheet_from(form, path.parent, (*heirs, path.resolve()))
    kind = slug(path.stem)
    name = sheet.identity.name or kind.replace("-", " ").title()
    return replace(sheet, identity=replace(sheet.identity, kind=kind, name=name))


def _given(form: CreatureForm, *keys: str) -> dict[str, Any]:
    return {key: getattr(form, key) for key in keys if getattr(form, key) is not None}


def _gear(base: Gear, form: CreatureForm) -> Gear:
    gear = replace(base, **_given(form, "shield"))
    if form.weapons is not None:
        # A monster keeps its printed numbers for the weapons that it already has.
        own = {weapon.id: weapon for weapon in base.weapons}
        with within("weapons"):
            weapons = [srd.find_weapon(name) for name in form.weapons]
        gear = replace(gear, weapons=tuple(own.get(weapon.id, weapon) for weapon in weapons))
    if form.armor is not None:
        with within("armor"):
            gear = replace(gear, armor=None if form.armor == "none" else srd.find_armor(form.armor))
    return replace(gear, holding=in_hand(gear.weapons, gear.shield))


def _stats(base: Sheet, gear: Gear, form: CreatureForm) -> Stats:
    stats = replace(base.stats, **_given(form, "hero", "level", "hit_die", "size", "type", "max_hp"))
    if form.hp is not None and form.hp > stats.max_hp:
        if form.max_hp is not None:
            raise BadInput(f"{form.hp} is more than its max_hp of {form.max_hp}", "hp")
        stats = replace(stats, max_hp=form.hp)
    if form.trained_weapons is not None:
        with within("trained_weapons"):
            names = [
                name if name in ("simple", "martial") else srd.find_weapon(name).id for name in form.trained_weapons
            ]
        stats = replace(stats, trained_weapons=tuple(names))
    return replace(
        _trained(stats, form),
        ac=_printed_ac(base, gear, form),
        abilities=override(stats.abilities, form.abilities),
        speed=stats.speed if form.speed is None else _at_speed(stats.speed, form.speed),
        senses=replace(stats.senses, **_given(form, "darkvision")),
        ranks={**stats.ranks, **{str(rank): value for rank, value in form.ranks.items()}},
    )


def _at_speed(speed: Speed, feet: int) -> Speed:
    """It keeps its ways of moving, all at the speed given."""
    return Speed(feet, *(other and feet for other in (speed.fly, speed.swim, speed.climb)))


def _trained(stats: Stats, form: CreatureForm) -> Stats:
    """A monster's proficiency follows its challenge, and anyone else's its level."""
    printed = stats.challenge is not None
    bonus = stats.proficiency if printed else 2 + (stats.level - 1) // 4

    def training(old: dict[Any, int], listed: tuple[str, ...] | None) -> dict[Any, int]:
        return {name: old.get(name, bonus) if printed else bonus for name in (old if listed is None else listed)}

    skills, saves = training(stats.skills, form.skills), training(stats.saves, form.saves)
    return replace(stats, proficiency=bonus, skills=skills, saves=saves)


def _printed_ac(base: Sheet, gear: Gear, form: CreatureForm) -> int | None:
    if form.ac is not None:
        return form.ac
    if base.stats.ac is None or form.armor is not None:
        return None
    return base.stats.ac + SHIELD_BONUS * (gear.shield - base.gear.shield)


def _unapplied(form: CreatureForm, gear: Gear) -> dict[str, tuple[str, ...]]:
    """What the form's keys bring that no component holds."""
    names: dict[str, tuple[str, ...]] = {
        "unenforced": form.unenforced or (),
        "weapons": tuple(weapon.name for weapon in gear.weapons if weapon.id in srd.special_weapons()),
        "spells": tuple(_spell_name(spell) for spell in form.spells or () if _bare(spell) not in shelf("spells")),
    }
    return {key: names.get(key, ()) for key in _given(form, *names, *_DEFENCES)}


def _casting(base: Sheet, stats: Stats, form: CreatureForm) -> Casting:
    casting = replace(base.casting, **_given(form, "slots"))
    if form.spells is None:
        return casting
    known = [name for name in dict.fromkeys(map(_bare, form.spells)) if name in shelf("spells")]
    return replace(casting, spells=tuple(shipped_spell(name, numbers_of(stats, casting)) for name in known))


def _bare(spell: str) -> str:
    return spell.replace("'", "").replace("’", "")


def _spell_name(spell: str) -> str:
    names = srd.spell_names()
    if (bare := _bare(spell)) in names:
        return names[bare]
    with within("spells"):
        raise unknown("spell", spell, names)
