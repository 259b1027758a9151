"""A turn or a whole log as a forum post, with its rolls and a text map."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import count, product
from string import ascii_uppercase
from typing import NamedTuple

from game.battle.history import Entry
from game.geometry.squares import Square, squares_of
from game.model.creature import Health
from game.model.effects import ActiveEffects
from game.model.events import Event, TurnBegan
from game.model.map_objects import Lever
from game.model.srd_terms import FEET
from game.model.terrain import Ground, Point, Segment, Terrain
from game.model.view import View
from game.rules.creature.riding import mount_of
from game.text.health import health_gauge
from game.text.log import narrate

_MOST_SQUARES, _MARGIN, _MOST_WALLS, _LONGEST_NAME = 32, 3, 24, 48
_LEVER = "?"
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&$^@]|:(?=//|\w+:)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_UNSAFE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
"""Controls other than spaces, what turns the rest of a line round, and what is no character. Joiners are spelling."""
_NUMBERED = re.compile(r"^(\d+)([.)])")
_BRACKETS = re.compile(r"(\[\d+, \d+\])|[\[\]]")
_WIDE_BRACKETS = {"[": "\uff3b", "]": "\uff3d"}


def _one_line(words: str) -> str:
    return " ".join(_UNSAFE.sub("", words).split())


def _markdown_text(words: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", _one_line(words)))


def _bbcode_text(words: str) -> str:
    """Forums share no way to escape a tag, so brackets become their full-width twins. A square is no tag."""
    return _BRACKETS.sub(lambda found: found[1] or _WIDE_BRACKETS[found[0]], _one_line(words))


class Markup(NamedTuple):
    """Each string is a pattern with one place for text that has been through `text`."""

    name: str
    suffix: str
    text: Callable[[str], str]
    title: str
    heading: str
    bold: str
    italic: str
    item: str
    items: str
    code: str


MARKDOWN = Markup("Markdown", ".md", _markdown_text, "## {}", "### {}", "**{}**", "*{}*", "- {}", "{}", "```\n{}\n```")
BBCODE = Markup(
    "BBCode", ".txt", _bbcode_text,
    "[b][u]{}[/u][/b]", "[b]{}[/b]", "[b]{}[/b]", "[i]{}[/i]", "[*]{}", "[list]\n{}\n[/list]", "[code]\n{}\n[/code]",
)  # fmt: skip


class Span(NamedTuple):
    """A creature's turn: the entries of a history from `start` up to `end`. The last of them begins the next turn."""

    began: TurnBegan | None
    start: int
    end: int


def turns_of(history: Sequence[Entry]) -> list[Span]:
    """Those in which anything was done."""
    spans, began, start = [], None, 0
    for number, entry in enumerate(history, 1):
        turns = [event for event in entry.events if isinstance(event, TurnBegan)]
        if (turns or number == len(history)) and number > 1:
            spans.append(Span(began, start, number))
        if turns or number == 1:
            began, start = turns[-1] if turns else None, number
    return spans


def post(
    markup: Markup,
    title: str,
    view: View,
    events: Iterable[Event],
    paragraphs: Iterable[str] = (),
    unseen: Collection[str] = (),
    traps: Collection[Square] = (),
    board: str = "The board",
) -> str:
    """`board` heads the map of `view`. The creatures in `unseen` and the trapdoors in `traps` are left off it."""
    text = markup.text
    blocks = [markup.title.format(text(title) or "Battle"), markup.italic.format(text(f"{view.rules.name} rules"))]
    blocks += [*map(text, paragraphs), *_told(markup, view, events), markup.heading.format(board)]
    marks = dict(zip((who for who in view.turn.order if who not in unseen), _marks(), strict=False))
    drawn, key = text_map(view, marks, traps)
    # No user's text goes in the code block, where nothing can be escaped.
    blocks += [markup.code.format(drawn), text(key)]
    blocks.append(_list(markup, [f"{markup.bold.format(marks[who])} {text(_state(view, who))}" for who in marks]))
    return "\n\n".join(filter(None, blocks)) + "\n"


def file_name(title: str, what: str, suffix: str) -> str:
    """Letters, digits and hyphens. `what` follows the title, which also disarms device names such as CON."""
    marks = unicodedata.normalize("NFC", title).lower()
    # Many scripts write their vowels as marks, which are not letters to a regular expression.
    spelt = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in marks)
    words = [word for word in spelt.split() if any(map(str.isalnum, word))]
    stem = "-".join(words)[:_LONGEST_NAME].rstrip("-").removesuffix(f"-{what}")
    return f"{stem or 'battle'}-{what}{suffix}"


def text_map(view: View, marks: dict[str, str], traps: Collection[Square] = ()) -> tuple[str, str]:
    """The grid with its numbers, and a key. A large map is cut down to where the creatures are."""
    layout, ground = view.layout, view.layout.ground
    # Of two over one square the higher shows, and a rider before its mount.
    stacked = sorted(marks.keys() & view.bodies, key=lambda who: (view.space(who).z, bool(mount_of(view, who)), who))
    standing = {square: marks[who] for who in stacked for square in squares_of(view.space(who))}
    across = _extent([x for x, _ in standing], ground.width)
    down = _extent([y for _, y in standing], ground.height)
    over = dict.fromkeys(traps, Terrain.FLOOR) | dict.fromkeys(layout.rough, Terrain.DIFFICULT)
    over |= dict.fromkeys(dict(layout.dark), Terrain.DARKNESS) | dict.fromkeys(dict(layout.fog), Terrain.FOG)
    over |= dict(layout.changed) | dict.fromkeys(dict(layout.conjured), Terrain.WALL)
    cells = {square: str(over.get(square, ground.at(square))) for square in product(across, down)}
    cells |= {lever.at: _LEVER for _, lever in view.all(Lever) if lever.at in cells} | standing
    wide = 1 + max(2, len(str(across[-1])), *map(len, standing.values()))
    rows = ["   " + "".join(f"{x:>{wide}}" for x in across)]
    rows += [f"{y:>3}" + "".join(f"{cells[x, y]:>{wide}}" for x in across) for y in down]
    names = {terrain.value: terrain.id.replace("-", " ") for terrain in Terrain} | {_LEVER: "lever"}
    used = set(cells.values())
    rows += ["", "   ".join(f"{mark} {name}" for mark, name in names.items() if mark in used)]
    rows += _height_rows(ground, across, down)
    key = ["A square is 5 ft, and is named by its column and then its row."]
    if len(across) < ground.width or len(down) < ground.height:
        key.append(f"This is part of a map of {ground.width} × {ground.height} squares.")
    key += [_thin("Thin walls", ground.walls, across, down), _thin("Closed thin doors", layout.doors, across, down)]
    key.append(_thin("Windows", layout.windows, across, down))
    return "\n".join(rows).rstrip(), " ".join(filter(None, key))


def _height_rows(ground: Ground, across: range, down: range) -> list[str]:
    feet = [[ground.height_at((x, y)) * FEET for x in across] for y in down]
    if not any(map(any, feet)):
        return []
    wide = 1 + max(len(str(each)) for row in (across, *feet) for each in row)
    lines = (
        f"{y:>3}" + "".join(f"{each:>{wide}}" for each in row)
        for y, row in zip(("", *down), (across, *feet), strict=True)
    )
    return ["", "Height of the ground, in feet", *lines]


def _told(markup: Markup, view: View, events: Iterable[Event]) -> Iterator[str]:
    items: list[str] = []
    for line in narrate(view, events):
        if isinstance(line.event, TurnBegan):
            yield _list(markup, items)
            yield markup.heading.format(markup.text(f"Round {line.event.round}: {view.name(line.event.who)}’s turn"))
            items = []
        elif line.rule != "tactics":
            dice = f" {markup.italic.format(f'({markup.text(line.detail)})')}" if line.detail else ""
            items.append(markup.text(line.text) + dice)
    yield _list(markup, items)


def _list(markup: Markup, items: list[str]) -> str:
    return markup.items.format("\n".join(map(markup.item.format, items))) if items else ""


def _marks() -> Iterator[str]:
    """A, B, C and so on, without the trapdoor's O."""
    letters = ascii_uppercase.replace(Terrain.TRAPDOOR, "")
    return ("".join(mark) for length in count(1) for mark in product(letters, repeat=length))


def _state(view: View, who: str) -> str:
    health = view.get(who, Health)
    facts = [health_gauge(view, who)[1], health.status * (health.status != "up")]
    facts += [effect.trait.name.lower() for effect in view.get(who, ActiveEffects).effects if not effect.trait.quiet]
    said = ", ".join(dict.fromkeys(filter(None, facts)))
    space, mount = view.space(who), mount_of(view, who)
    height = f", elevation {space.z * FEET} ft" * bool(space.z) + (f", riding {view.name(mount)}" if mount else "")
    return f"{view.name(who)} ({view.side(who)}) at {list(space.square)}{height}: {said}"


def _extent(taken: list[int], length: int) -> range:
    if length <= _MOST_SQUARES or not taken:
        return range(min(length, _MOST_SQUARES))
    return range(max(0, min(taken) - _MARGIN), min(length, max(taken) + _MARGIN + 1))


def _thin(name: str, segments: Iterable[Segment], across: range, down: range) -> str:
    def meets(start: float, end: float, squares: range) -> bool:
        return min(start, end) <= squares.stop and max(start, end) >= squares.start

    def named(point: Point) -> str:
        return f"({round(point[0], 1):g}, {round(point[1], 1):g})"

    near = [(a, b) for a, b in segments if meets(a[0], b[0], across) and meets(a[1], b[1], down)]
    listed = [f"{named(a)} to {named(b)}" for a, b in near[:_MOST_WALLS]]
    listed += [f"and {len(near) - _MOST_WALLS} more"] * (len(near) > _MOST_WALLS)
    return f"{name}, between the top-left corners of squares: {'; '.join(listed)}." if near else ""
