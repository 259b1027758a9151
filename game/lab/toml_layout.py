"""A scenario's table as TOML for people: laid out afresh, or as changes to the text that its author wrote."""

import json
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import chain
from typing import Any

import tomlkit
from tomlkit import ws
from tomlkit.container import Container
from tomlkit.items import AoT, Array, InlineTable, Item, Null, Table, Trivia

from game.content.io.files import slug

_WIDTH = 100
_SECTIONS = ("paint", "creatures")


def updated(text: str, before: dict[str, Any], after: dict[str, Any]) -> str:
    """The text, with each difference between the two tables made in it. All else stays as it was typed."""
    document = tomlkit.parse(text)
    headings = list(_lift_headings(document, []))
    # As JSON, tuples are lists.
    _update_table(document, *json.loads(json.dumps([before, after], default=str)))
    for table, heading in headings:
        table.trivia.indent = heading
    # Half of a surrogate pair is no character, and TOML has no way to write it.
    return re.sub("[\ud800-\udfff]", "\ufffd", document.as_string())


def _lift_headings(container: Container, loose: list[tuple[Container, int]]) -> Iterator[tuple[Table, str]]:
    """Takes out the lines above each [header]. tomlkit counts them as the end of the table before."""
    for index, (key, item) in enumerate(container.body):
        if key is None:
            loose.append((container, index))
        elif not isinstance(item, AoT | Table):
            loose.clear()
        for table in item.body if isinstance(item, AoT) else [item] if isinstance(item, Table) else []:
            if not table.is_super_table():
                yield table, "".join(holder.body[at][1].as_string() for holder, at in loose) + table.trivia.indent
                for holder, at in loose:
                    holder.body[at] = None, Null()
                loose.clear()
            yield from _lift_headings(table.value, loose)


def _update_table(node: Any, before: dict[str, Any], after: dict[str, Any]) -> None:
    typed, was = {slug(key): key for key in node}, {slug(key): value for key, value in before.items()}
    has_sections = not isinstance(node, Container) and any(isinstance(each, Table) for each in node.values())
    for key, value in after.items():
        if (old := was.get(slug(key))) == value:
            continue
        if name := typed.get(slug(key)):
            _update(node, name, old, value)
        elif isinstance(value, dict) and has_sections:
            # On one line, it would have to go above them.
            node[key] = _section(value)
        else:
            node[key] = _entry(key, value)
    # Last, since tomlkit can lose its place in a table that is written in several parts, once a part has gone.
    for gone in (was.keys() & typed.keys()) - set(map(slug, after)):
        del node[typed[gone]]


def _update(parent: Any, key: Any, before: Any, after: Any) -> None:
    node = parent[key]
    if all(isinstance(each, dict) for each in (node, before, after)):
        keys = list(node)
        _update_table(node, before, after)
        if isinstance(node, InlineTable) and list(node) != keys:
            # tomlkit leaves stray spaces where a key comes or goes.
            parent[key] = _inline(node.unwrap())
    elif all(isinstance(each, list) for each in (node, before, after)) and len(node) == len(before) and _is_tall(node):
        _update_array(node, before, after)
    else:
        parent[key] = _entry(key, after)


def _is_tall(array: Item) -> bool:
    """Whether its items have lines of their own. Rows of squares are wrapped afresh, unless they have comments."""
    text = array.as_string()
    return isinstance(array, AoT) or ("\n" in text and any(mark in text for mark in "#{\"'"))


def _update_array(node: Any, before: list[Any], after: list[Any]) -> None:
    changes = SequenceMatcher(None, list(map(repr, before)), list(map(repr, after)), autojunk=False).get_opcodes()
    for _, start, end, first, last in reversed([change for change in changes if change[0] != "equal"]):
        paired = min(end - start, last - first)
        for offset in range(paired):
            _update(node, start + offset, before[start + offset], after[first + offset])
        del node[start + paired : end]
        for value in reversed(after[first + paired : last]):
            node.insert(end, _section(value) if isinstance(node, AoT) else _inline(value))


def _entry(key: object, value: Any) -> Item:
    if key in ("grid", "heights"):
        return tomlkit.string("\n".join(["", *value, ""]), multiline=True, escape=False)
    if key in _SECTIONS and isinstance(value, dict):
        return _section(value)
    if not isinstance(value, list) or (key not in ("steps", "tips") and len(f"{key} = {value}") <= _WIDTH):
        return _inline(value)
    # Squares share a line. Anything bigger has its own.
    each = 1 if re.match(r"\[(\[\[|\{)", str(value)) else 10
    # In one go, since `add_line` indexes the whole array again, and a map may have thousands of painted squares.
    parts = ((ws(" " if at % each else "\n  "), _inline(item), ws(",")) for at, item in enumerate(value))
    return Array([*chain.from_iterable(parts), ws("\n")], Trivia())


def _section(values: dict[str, Any]) -> Table:
    table = tomlkit.table()
    table.update({key: _entry(key, value) for key, value in values.items()})
    return table


def _inline(value: Any) -> Item:
    if isinstance(value, dict) and value:
        table = tomlkit.inline_table().add(ws(" "))
        table.update({key: _inline(each) for key, each in value.items()})
        return table.add(ws(" "))
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    if isinstance(value, dict):
        return tomlkit.inline_table()
    return tomlkit.item(int(value) if isinstance(value, float) and value.is_integer() else value)
