"""Who is in a battle: the creatures that a scenario lists and those drawn on its map, with their ids and names."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.creatures.reader import sheet_from
from game.content.creatures.schema import CreatureForm
from game.content.creatures.sheet import Sheet
from game.content.definitions.library import Library
from game.content.io.decoding import convert
from game.content.io.files import slug
from game.content.maps.battle_map import Marker
from game.content.scenarios.schema import ScenarioForm
from game.geometry.squares import Square
from game.model.build import Build
from game.model.components import Component
from game.model.creature import Budget, Cover, Health, Position, Reach
from game.model.effects import ActiveEffects, Effect, Traits
from game.model.english import sentence
from game.model.errors import BadInput, unknown
from game.model.ruleset import Rulebook
from game.model.spellcasting import Resources

HUMAN_SIDE = "party"
_LONGEST_ID = 80
_THE_SCENARIOS = {slug(key) for key in ScenarioForm.__struct_fields__ if key not in CreatureForm.__struct_fields__}


class Entrant(NamedTuple):
    sheet: Sheet
    at: Square | None
    named: bool
    """Whether the user gave it a name of its own."""
    places: tuple[object, ...]
    """Where it is written, for messages."""
    form: CreatureForm = CreatureForm()
    folder: Path = Path()
    """Its keys, and where their paths start."""


@contextmanager
def blaming(places: tuple[object, ...]) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(error.cause, *places, *error.places) from None


def listed(creatures: dict[str, object], folder: Path, library: Library) -> dict[str, Entrant]:
    entrants = {}
    for who, keys in creatures.items():
        with blaming(places := (f"creature {who[:_LONGEST_ID]!r}",)):
            if not who.strip() or who.strip().startswith("@") or not who.isprintable() or len(who) > _LONGEST_ID:
                raise BadInput(f"an id is 1 to {_LONGEST_ID} printable characters, and does not start with '@'")
            _check_not_adrift(who, keys)
            entrants[who] = _entrant(convert(keys, CreatureForm), folder, library, places)
    return entrants


def _check_not_adrift(who: str, keys: object) -> None:
    """TOML gives whatever follows a heading to that heading's table, which surprises whoever writes the steps last."""
    for key in map(slug, keys if isinstance(keys, dict) else [who]):
        if key in _THE_SCENARIOS:
            raise BadInput(f"{key!r} is a key of the scenario; move it above the first [heading]")


def drawn(
    markers: Sequence[Marker], map_path: Path, library: Library, taken: Collection[str] = ()
) -> dict[str, Entrant]:
    """A marker's id is its name, else its kind, with a number if that is not enough."""
    found = []
    for marker in markers:
        with blaming(places := (map_path, marker.place)):
            form = convert(marker.keys, CreatureForm, from_text=True)
            form = replace(form, at=marker.at, name=form.name or marker.name.strip()[:_LONGEST_ID] or None)
            entrant = _entrant(form, map_path.parent, library, places)
        stem = re.sub(r"[^\w-]", "", slug(form.name or entrant.sheet.identity.kind))
        found.append((stem or "creature", entrant))
    stems, used = Counter(stem for stem, _ in found), set(map(slug, taken))
    entrants = {}
    for stem, entrant in found:
        who = stem
        if stems[stem] > 1 or stem in used:
            who = next(name for number in count(1) if (name := f"{stem}-{number}") not in used and name not in stems)
        used.add(who)
        # Copying an object in Tiled copies its name, so a shared one is numbered like a kind's.
        entrants[who] = entrant._replace(named=entrant.named and stems[stem] == 1)
    ids = list(entrants)
    return {who: _mounted(entrants[who], marker, ids) for who, marker in zip(ids, markers, strict=True)}


def _mounted(entrant: Entrant, marker: Marker, ids: list[str]) -> Entrant:
    """A rider is on its mount wherever its marker is drawn, since one marker would hide the other."""
    mount = entrant.form.riding if marker.mount is None else ids[marker.mount]
    return entrant._replace(at=None, form=replace(entrant.form, riding=mount)) if mount else entrant


def _entrant(form: CreatureForm, folder: Path, library: Library, places: tuple[object, ...]) -> Entrant:
    sheet = sheet_from(form, folder, library)
    if not sheet.identity.side:
        raise BadInput('needs a \'side\', such as "party" or "foes"')
    return Entrant(sheet, form.at, bool(form.name), places, form, folder)


def names_of(entrants: dict[str, Entrant]) -> dict[str, str]:
    """Several of one kind are told apart: "Goblin 1", "Goblin 2"."""
    names, shared = {}, Counter(entrant.sheet.identity.name for entrant in entrants.values())
    for who, entrant in entrants.items():
        name = entrant.sheet.identity.name
        if not name:
            words = re.sub(r"[\s_-]+", " ", who).strip() or who
            names[who] = sentence(words)
        elif entrant.named:
            names[who] = name
        elif own := re.fullmatch(rf"{re.escape(slug(name))}-?(\d+)", slug(who)):
            names[who] = f"{name} {own[1]}"
        elif shared[name] == 1:
            names[who] = name
    for who, entrant in entrants.items():
        if who not in names:
            numbered = (f"{entrant.sheet.identity.name} {number}" for number in count(1))
            names[who] = next(name for name in numbered if name not in names.values())
    return names


class CreatureIds:
    """Finds the creature that a reference means, however it is spelt."""

    def __init__(self, ids: Iterable[str]) -> None:
        self._ids = {slug(who): who for who in ids}

    def find_or_await(self, name: str) -> str:
        """Also one that may be summoned, whose id is its summoner's, its kind and a number."""
        for key, who in self._ids.items() if slug(name) not in self._ids else ():
            if re.fullmatch(rf"{re.escape(key)}-.+-\d+", slug(name)):
                return who + slug(name)[len(key) :]
        return self.find(name)

    def find(self, name: str) -> str:
        if slug(name) not in self._ids:
            raise unknown("creature", name, self._ids.values())
        return self._ids[slug(name)]


def components_of(who: str, name: str, sheet: Sheet, position: Position, book: Rulebook) -> tuple[Component, ...]:
    def effect(condition: str) -> Effect:
        return Effect(book.with_implied(book.conditions[condition]))

    effects = [effect(condition) for condition in dict.fromkeys(sheet.conditions)]
    if sheet.exhaustion:
        effects.append(replace(effect("exhaustion"), level=sheet.exhaustion))
    if sheet.surprised:
        effects.append(book.surprise(who))
    control = sheet.control or ("human" if sheet.identity.side == HUMAN_SIDE else "ai")
    stats = sheet.stats
    return (
        *[sheet.build] * (stats.challenge is None and sheet.build != Build()),
        replace(
            sheet.identity, name=name, control=control, unenforced=sheet.unenforced, gaps=tuple(sheet.gaps.items())
        ),
        stats,
        Traits(sheet.traits + sheet.features),
        position,
        stats.speed,
        Reach(),
        ActiveEffects(tuple(effects)),
        Cover(granted=sheet.cover),
        sheet.gear,
        Health(stats.max_hp if sheet.hp is None else min(sheet.hp, stats.max_hp)),
        Budget(),
        sheet.casting,
        Resources(
            hit_dice=0 if sheet.hit_dice is None else max(0, stats.level - sheet.hit_dice),
            inspiration=sheet.inspiration,
        ),
    )
