"""The features, potions and spells that a creature has at its level, with its own numbers in them."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec.structs import replace

from game.content.creatures import srd
from game.content.creatures.classes import ClassLevels, class_gaps, gains_up_to, slots_of, without_slots
from game.content.creatures.sheet import Sheet
from game.content.creatures.srd.source import entries
from game.content.definitions.library import Entry, Library, Numbers, bare, numbers_of
from game.content.definitions.unenforced import LACKED, UNCASTABLE, missing_clause
from game.model.build import Build, Gain
from game.model.definitions import POTION, Trait
from game.model.errors import unknown, within
from game.model.spellcasting import Casting

_HANDS_FREE = missing_clause(
    "the hand that it needs, and dropping it", "both hands stay free, and it goes out if its bearer dies"
)


def with_features(sheet: Sheet, build: Build, classes: list[ClassLevels], library: Library) -> Sheet:
    for level, gain in (build.levels or {}).items():
        with within("levels"), within(level):
            check_gain(gain, library)
    stats, own = sheet.stats, gains_up_to(sheet.stats.level, build.levels)
    gains = [*(gain for each in classes for gain in each.gains), *own]
    casting = _casting(sheet.casting, build, classes, own)
    numbers = numbers_of(stats, casting)

    with within("spells"):
        listed = [*(build.spells or ()), *(name for gain in gains for name in gain.spells)]
        spells, lacking_spells = _spells(listed, library)
    with within("features"):
        listed = [*(name for gain in gains for name in gain.features), *(build.features or ())]
        features, lacking_features = _features(listed, library)
    with within("light"):
        carried = _light(build.light, library, numbers)
        features += [name for name in carried if name not in features]
    with within("potions"):
        counts = {"healing": build.potions} if isinstance(build.potions, int) else build.potions or {}
        potions = [_potions(name, count, library, numbers) for name, count in counts.items()]

    # A feature that two classes give goes by the higher of its levels.
    levels = {
        name: each.level
        for each in sorted(classes, key=lambda each: each.level)
        for name in _features((name for gain in each.gains for name in gain.features), library)[0]
    }
    traits = [library.feature(name, numbers_of(stats, casting, levels.get(name, 0))) for name in features]
    if without_slots(classes):
        traits = [trait for trait in traits if "pact-slots" not in trait.flags]
    if stats.ac is not None:
        traits = [_under_a_fixed_ac(trait) for trait in traits]
    if 0 < (caster_level := sum(level for form, level in classes if form.casting)) < stats.level:
        casting = replace(casting, level=caster_level)
    known = {spell.id: spell for spell in casting.spells} | {name: library.spell(name, numbers) for name in spells}
    lacking = dict.fromkeys(lacking_features, LACKED) | dict.fromkeys(lacking_spells, UNCASTABLE)
    lacking |= {f"Holding the {trait.name.lower()}": _HANDS_FREE for trait in traits if trait.id in carried}
    return replace(
        sheet,
        casting=replace(casting, spells=tuple(known.values())),
        features=(*traits, *filter(None, potions)),
        unapplied=sheet.unapplied | {"build": lacking | class_gaps(classes, stats.hit_die, casting.ability)},
    )


def _casting(printed: Casting, build: Build, classes: list[ClassLevels], own: list[Gain]) -> Casting:
    slots = [slots_of(classes) if classes else printed.slots, *(gain.slots for gain in own), build.slots]
    spells = printed.spells if build.spells is None else ()
    casting = replace(printed, spells=spells, slots=[each for each in slots if each is not None][-1])
    return casting if build.casting is None else replace(casting, ability=build.casting, dc=None, bonus=None)


def check_gain(gain: Gain, library: Library) -> None:
    """Even if the level is not reached yet."""
    with within("spells"):
        _spells(gain.spells, library)
    with within("features"):
        _features(gain.features, library)


def _spells(names: Iterable[str], library: Library) -> tuple[list[str], list[str]]:
    return _sorted_out("spell", names, library.entries("spells"), srd.spell_names())


def _features(names: Iterable[str], library: Library) -> tuple[list[str], list[str]]:
    return _sorted_out("feature", names, library.entries("features"), _srd_features())


def _sorted_out(
    what: str, names: Iterable[str], defined: Mapping[str, Entry], printed: Mapping[str, str]
) -> tuple[list[str], list[str]]:
    """The ids of those with a definition, and the names of those that only the SRD has."""
    ids = list(dict.fromkeys(defined[name].id if name in defined else name for name in map(bare, names)))
    for name in ids:
        if name not in defined and name not in printed:
            raise unknown(what, name, {*defined, *printed})
    return [name for name in ids if name in defined], [printed[name] for name in ids if name not in defined]


@cache
def _srd_features() -> dict[str, str]:
    """By the name that players use: "Fighting Style: Protection" is `protection`."""
    names = (entry["name"].split(" (")[0].split(": ")[-1] for entry in entries("Features").values())
    return {bare(name): name for name in names}


def _light(name: str | None, library: Library, numbers: Numbers) -> list[str]:
    """Any feature that shines can be carried."""

    def shines(feature: str) -> bool:
        return any(modifier.on == "light" for modifier in library.feature(feature, numbers).modifiers)

    if name is None or name == "none":
        return []
    if name not in library.entries("features") or not shines(name):
        raise unknown("light", name, ["none", *filter(shines, library.entries("features"))])
    return [name]


def _potions(name: str, count: int, library: Library, numbers: Numbers) -> Trait | None:
    kinds = [known.removeprefix(POTION) for known in library.entries("features") if known.startswith(POTION)]
    if (kind := name.removeprefix(POTION)) not in kinds:
        raise unknown("potion", kind, kinds)
    trait = library.feature(POTION + kind, numbers)
    return replace(trait, powers=tuple(replace(power, uses=count) for power in trait.powers)) if count else None


def _under_a_fixed_ac(trait: Trait) -> Trait:
    """A given Armor Class already counts what is worn, or not worn."""
    kept = (
        m for m in trait.modifiers if m.on not in ("ac", "base-ac") or not any("armor" in clause for clause in m.when)
    )
    return replace(trait, modifiers=tuple(kept))
