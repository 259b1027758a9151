"""Brings the JSON of an older save up to today's format, one small step at a time.

A step finds records by their tags, wherever they are, so that one chain serves battles, their history and expeditions.
Steps work on plain JSON and never on today's records, which will have changed again.
"""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import to_builtins

from game.content.io.named_definitions import expand_flags, expand_special
from game.content.rulesets import read_ruleset
from game.model.errors import BadInput

FORMAT = 4
Json = dict[str, Any]

_HIDING = {"is hidden.": "hid", "is no longer hidden.": "revealed", "is not hidden from anyone.": "failed"}


def upgrade(save: Json, written_in: int) -> None:
    try:
        for since, step in STEPS:
            if written_in < since:
                step(save)
        complete_each_ruleset(save)
    except (AttributeError, IndexError, KeyError, TypeError, ValueError):
        raise BadInput(f"is a damaged save: part of it does not follow format {written_in}") from None


def tables_in(tree: object) -> Iterator[Json]:
    holders = [tree]
    for holder in holders:
        if isinstance(holder, dict):
            yield holder
            holders += [value for value in holder.values() if isinstance(value, dict | list)]
        elif isinstance(holder, list):
            holders += [value for value in holder if isinstance(value, dict | list)]


def tagged(tree: object, tag: str) -> list[Json]:
    return [table for table in tables_in(tree) if table.get("is") == tag]


def complete_each_ruleset(save: Json) -> None:
    """For every format, so that a new value needs no step: the default ruleset must keep to how the game was before."""
    usual = {key: value for key, value in to_builtins(read_ruleset()).items() if key not in ("id", "name", "text")}
    for book in (table["book"] for table in tables_in(save) if isinstance(table.get("book"), dict)):
        if isinstance(book.get("ruleset"), dict):
            book["ruleset"] = usual | book["ruleset"]


def name_the_spell_behind_each_effect(save: Json) -> None:
    spells = {spell.get("id") for casting in tagged(save, "casting") for spell in casting.get("spells", ())}
    for effect in (effect for conditions in tagged(save, "conditions") for effect in conditions.get("effects", ())):
        name = effect.get("origin", "").partition("#")[0] or effect["traits"][0].get("id", "")
        if effect.get("magical") and effect.get("source") and (effect.get("level") or name in spells):
            effect["spell"] = name


def turn_sentences_into_records(save: Json) -> None:
    """A line that nothing but the log reads stays as it was written."""
    for table in tables_in(save):
        tag, rule = table.get("is"), table.get("rule")
        if tag in ("turn", "ended"):
            table.pop("why", None)
        elif tag == "harmed":
            table["adjustments"] = [_adjustment(note) for note in table.pop("notes", ())]
        elif tag in ("goal", "time") and "text" in table:
            _become(table, {"is": "noted", "who": "", "rule": rule or "goals", "text": table["text"]})
        elif tag == "noted" and (how := _HIDING.get(table["text"])):
            _become(table, {"is": "hiding", "who": table["who"], "how": how})
        elif rule == "gaze" and "entry" in table:
            table["rule"] = "choice"
        elif rule == "cover" and "source" in table:
            table["cause"] = table["source"].partition(" cover")[0].lower()
        elif "do" in table and " Not enforced: " in table.get("text", ""):
            table["text"], _, table["unenforced"] = table["text"].partition(" Not enforced: ")


def _adjustment(note: str) -> Json:
    words = note.split()
    if defence := {"immune": "immune", "resists": "resist", "vulnerable": "vulnerable"}.get(words[0]):
        return {"rule": defence, "type": None if words[-1] == "it" else words[-1]}
    if "temporary" in words:
        return {"rule": "temp-hp", "amount": int(words[0]) if words[0].isdecimal() else 0}
    if "three" in words:
        return {"rule": "worsened", "wound": words[words.index("three") + 1].lower()}
    return {"rule": {"halved": "halved", "drops": "dropped"}.get(words[0], "lent")}


def give_pits_their_depth(save: Json) -> None:
    for position in tagged(save, "position"):
        if position.pop("sunk", False):
            position["z"] = -2
    for event in tagged(save, "acted"):
        if event["action"] == "fall":
            _become(event, {"is": "noted", "who": event["who"], "rule": "pit", "text": "falls into the pit."})


def keep_water_harmless(save: Json) -> None:
    """A battle keeps the rules that it began with."""
    for book in (table["book"] for table in tables_in(save) if isinstance(table.get("book"), dict)):
        if isinstance(book.get("ruleset"), dict):
            book["ruleset"].setdefault("underwater_combat", False)


def expand_named_definitions(save: Json) -> None:
    """It gives words their meaning of today, so it comes last. The innermost go first."""
    for table in reversed(list(tables_in(save))):
        if table.get("op") == "special":
            _become(table, dict(expand_special(table)))
        elif "flags" in table:
            _become(table, dict(expand_flags(table)))


def _become(table: Json, other: Json) -> None:
    table.clear()
    table.update(other)


STEPS: tuple[tuple[int, Callable[[Json], None]], ...] = (
    (3, name_the_spell_behind_each_effect),
    (3, turn_sentences_into_records),
    (4, give_pits_their_depth),
    (4, keep_water_harmless),
    (3, expand_named_definitions),
)
"""Each with the first format that needs no such step. Format 2 only added to format 1."""
