"""From a build to components. Levelling up, or changing to another pack, is compiling again."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from game.content.creatures import srd
from game.content.creatures.classes import ClassLevels, classes_of, gains_up_to, hit_points, keys_given_by
from game.content.creatures.defences import DEFENCES, against_damage
from game.content.creatures.features import with_features
from game.content.creatures.gear import gear_of, trained_weapons
from game.content.creatures.schema import given
from game.content.creatures.sheet import PLAIN, Sheet, role_of
from game.content.definitions.library import Library
from game.content.definitions.unenforced import LACKED, Gaps, missing_clause
from game.content.io.decoding import override
from game.model.build import Build, Choices
from game.model.components import Component
from game.model.creature import Gear, Health, Identity, Speed, Stats
from game.model.definitions import Trait
from game.model.effects import Traits
from game.model.errors import BadInput, within
from game.model.spellcasting import Casting
from game.rules.traits.derived_stats import SHIELD_BONUS


def compile_build(build: Build, library: Library, base: Sheet = PLAIN) -> Sheet:
    """`base` has all that the build does not decide, such as a name, or a monster's stat block."""
    classes, chosen = classes_of(build, build.level or base.stats.level, library), build
    if classes:
        usual = keys_given_by(classes) | {"hero": base.stats.challenge is None}
        chosen = replace(build, **usual | given(build, *usual))
    gear, stats = gear_of(base.gear, chosen), _stats(base, chosen, classes)
    sheet = replace(
        base,
        identity=replace(base.identity, role=_role(base, build, stats, classes)),
        stats=stats,
        gear=gear,
        traits=_defended(base.traits, build),
        unapplied=base.unapplied | _unapplied(build, gear),
        build=build,
        base=base,
        definitions=library.own,
    )
    return with_features(sheet, chosen, classes, library)


def recompiled(now: Iterable[Component], before: Iterable[Component], after: Iterable[Component]) -> list[Component]:
    """A creature in play, with what differs between two compilings of it. What it has spent or lost stays so."""
    parts, old, new = (dict[type, Any]((type(part), part) for part in each) for each in (now, before, after))
    most, health = parts[Stats].max_hp, parts[Health]
    for kind in (Identity, Stats, Traits, Casting):
        changed = (field for field in kind.__struct_fields__ if getattr(old[kind], field) != getattr(new[kind], field))
        parts[kind] = replace(parts[kind], **{field: getattr(new[kind], field) for field in changed})
    parts[Gear] = parts[Gear] if old[Gear] == new[Gear] else new[Gear]
    parts[Health] = replace(health, hp=health.hp and max(1, health.hp + parts[Stats].max_hp - most))
    return list(filter(None, (parts | {Build: new.get(Build)}).values()))


def fixed_ac(sheet: Sheet, choices: Choices) -> int | None:
    """A shield changes a printed or given Armor Class, and new armour does away with it."""
    if choices.ac is not None or sheet.stats.ac is None or choices.armor is not None:
        return choices.ac
    shields = 0 if choices.shield is None else choices.shield - sheet.gear.shield
    return max(0, sheet.stats.ac + SHIELD_BONUS * shields)


def _role(base: Sheet, build: Build, stats: Stats, classes: list[ClassLevels]) -> str:
    if build.role is not None:
        return build.role
    if base.identity.role not in ("", role_of(base.stats.size, base.stats.type)):
        return base.identity.role
    return " / ".join(f"{form.name} {level}" for form, level in classes) or role_of(stats.size, stats.type)


def _defended(traits: tuple[Trait, ...], build: Build) -> tuple[Trait, ...]:
    for defence in DEFENCES:
        if (kinds := getattr(build, defence)) is not None:
            traits = tuple(trait for trait in traits if trait.id != defence)
            traits += against_damage(defence, {kind: (kind,) for kind in kinds})
    return traits


def _stats(base: Sheet, build: Build, classes: list[ClassLevels]) -> Stats:
    stats = replace(base.stats, **given(build, "hero", "level", "hit_die", "size", "type", "max_hp", "check_abilities"))
    if build.check_abilities and len(set(build.check_abilities)) != 2:
        raise BadInput('must name two abilities, such as ["str", "dex"]', "check_abilities")
    for scores in (build.abilities, *(gain.abilities for gain in gains_up_to(stats.level, build.levels))):
        stats = replace(stats, abilities=override(stats.abilities, scores)) if scores else stats
    if classes and build.max_hp is None and stats.challenge is None:
        stats = replace(stats, max_hp=hit_points(classes, stats.hit_die, stats.abilities.modifier("con")))
    if build.trained_weapons is not None:
        with within("trained_weapons"):
            stats = replace(stats, trained_weapons=trained_weapons(build.trained_weapons))
    return replace(
        _trained(stats, build),
        max_hp=max(stats.max_hp, build.least_max_hp),
        ac=fixed_ac(base, build),
        speed=stats.speed if build.speed is None else _at_speed(stats.speed, build.speed),
        senses=replace(stats.senses, **given(build, "darkvision")),
        ranks={**stats.ranks, **{str(rank): value for rank, value in build.ranks.items()}},
    )


def _at_speed(speed: Speed, feet: int) -> Speed:
    """It keeps its ways of moving, all at the speed given."""
    fly, swim, climb, burrow = (other and feet for other in (speed.fly, speed.swim, speed.climb, speed.burrow))
    return Speed(feet, fly, swim, climb, burrow, speed.hover)


def _trained(stats: Stats, build: Build) -> Stats:
    """A monster's proficiency follows its challenge, and anyone else's its level."""
    bonus = stats.proficiency if stats.challenge is not None else 2 + (stats.level - 1) // 4

    def training(printed: dict[Any, int], listed: tuple[str, ...] | None) -> dict[Any, int]:
        return printed if listed is None else {name: printed.get(name, bonus) for name in listed}

    skills = training(stats.skills, build.skills) | dict.fromkeys(build.expertise or (), 2 * bonus)
    return replace(stats, proficiency=bonus, skills=skills, saves=training(stats.saves, build.saves))


def _unapplied(build: Build, gear: Gear) -> dict[str, Gaps]:
    """What the build's keys bring that no component holds."""
    uncut = missing_clause("cutting the net", "only the Strength check frees whoever is caught")
    names = {
        "unenforced": dict.fromkeys(build.unenforced or (), LACKED),
        "weapons": {weapon.name: uncut for weapon in gear.weapons if weapon.id in srd.special_weapons()},
    }
    return {key: names.get(key, {}) for key in given(build, *names, *DEFENCES)}
