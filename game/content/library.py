"""Spells and features, as TOML definitions with blanks that their owner's numbers fill."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from game.content.checking import check_definition
from game.content.conditions import shipped_conditions
from game.content.decoding import by_slug, convert
from game.content.files import DATA, read_table, shipped, slug
from game.model.creature import Stats
from game.model.definitions import Power, Trait
from game.model.errors import unknown, within
from game.model.magic import Casting
from game.model.vocabulary import ABILITIES, title

D = TypeVar("D", Power, Trait)
Numbers = tuple[tuple[str, int], ...]

_BLANK = re.compile(r"\{([\w -]+)\}")
_CANTRIP_STEPS = (5, 11, 17)


class Entry(NamedTuple):
    path: Path
    id: str
    table: Mapping[str, Any]


def numbers_of(stats: Stats, casting: Casting) -> Numbers:
    """What may stand in braces in a definition."""
    level = casting.level or stats.level
    return (
        ("level", stats.level),
        ("proficiency", stats.proficiency),
        ("mod", stats.abilities.modifier(casting.ability)),
        ("cantrip", 1 + sum(level >= step for step in _CANTRIP_STEPS)),
        *((ability, stats.abilities.modifier(ability)) for ability in ABILITIES),
    )


def entries_in(path: Path) -> dict[str, Entry]:
    table = read_table(path)
    with within(path):
        return {name: Entry(path, name, entry) for name, entry in by_slug(table).items()}


@cache
def shelf(folder: str) -> dict[str, Entry]:
    """All that is shipped in a folder of `assets/data`."""
    return {name: entry for path in shipped(DATA / folder).values() for name, entry in entries_in(path).items()}


@lru_cache(maxsize=2048)
def shipped_spell(name: str, numbers: Numbers) -> Power:
    return defined(shelf("spells")[name], Power, numbers)


def defined(entry: Entry, kind: type[D], numbers: Numbers) -> D:
    """An entry's `by_level` names more numbers, each a list by level whose last value holds from there on."""
    with within(entry.path), within(entry.id):
        table, known = by_slug(entry.table), dict(numbers)
        with within("by_level"):
            for name, values in convert(table.pop("by-level", {}), dict[str, tuple[int, ...]]).items():
                known[name] = values[: known["level"]][-1] if values else 0
        record = convert(_filled(table, known), kind)
        check_definition(record, shipped_conditions())
    record = replace(record, id=entry.id, name=record.name or title(entry.id))
    if isinstance(record, Trait):
        own = (
            replace(p, id=p.id or record.id, name=p.name or record.name, text=p.text or record.text)
            for p in record.powers
        )
        return replace(record, powers=tuple(own))
    return record


def _filled(value: Any, known: dict[str, int]) -> Any:
    def number(blank: re.Match[str]) -> int:
        if slug(blank[1]) not in known:
            raise unknown("number", slug(blank[1]), known)
        return known[slug(blank[1])]

    if isinstance(value, str):
        if whole := _BLANK.fullmatch(value.strip()):
            return number(whole)
        return _BLANK.sub(lambda blank: str(number(blank)), value).replace("+-", "-")
    if isinstance(value, Mapping):
        return {key: _filled(item, known) for key, item in value.items()}
    return [_filled(item, known) for item in value] if isinstance(value, list) else value
