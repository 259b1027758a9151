"""Rules as data: the vocabulary in which conditions and traits are written."""

from typing import Literal

from game.model.dice import Dice
from game.model.record import Record
from game.model.vocabulary import DamageType, Mode

When = tuple[str, ...]
"""Clauses that must all hold, such as "melee" or "not prone or within:5". See `rules.circumstances`."""

Subject = Literal[
    "attack", "attacked", "damage", "critical-against", "ac", "save", "fail-save", "check",
    "speed", "max-hp", "resist", "immune", "vulnerable",
]  # fmt: skip

Flag = Literal[
    "cannot-act", "cannot-react", "blind", "invisible", "never-provokes", "topples", "drops-weapons",
    "shuns-source", "spares-source",
]  # fmt: skip


class Damage(Record, frozen=True):
    dice: Dice
    type: DamageType


class Modifier(Record, frozen=True):
    """Changes one kind of roll or number for whoever has it."""

    on: Subject
    when: When = ()
    mode: Mode = "normal"
    add: int = 0
    times: float = 1.0
    dice: Dice | None = None
    note: str = ""
    """Added to the trait's name where the term is shown."""


class Trait(Record, frozen=True):
    """A condition, or anything else that is true of a creature for a while or for good."""

    id: str = ""
    name: str = ""
    text: str = ""
    implies: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    ends_when: When = ()
