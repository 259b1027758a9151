"""What the commands share: printing users' text safely, and checking where output is to go."""

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.model.errors import BadInput


def complain(message: object) -> None:
    print(f"fivefoot: {printable(message)}", file=sys.stderr)


def print_table(rows: Sequence[Mapping[str, object]]) -> None:
    table = Table(box=None, pad_edge=False)
    # `Text` keeps rich from reading brackets as markup.
    for heading in rows[0]:
        # An id that was wrapped or cut short could not be copied.
        table.add_column(Text(printable(heading)), no_wrap=heading == "id", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(value)) for value in row.values()))
    Console(width=None if sys.stdout.isatty() else 160).print(table)


def printable(value: object) -> str:
    """A user's text, with nothing left in it that a terminal would obey."""
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text)


def check_writable(path: Path) -> None:
    if os.path.isdir(path) or not os.path.isdir(path.parent) or not os.access(path.parent, os.W_OK):  # noqa: PTH112
        raise BadInput("cannot be written: it needs a file's name, in a folder that exists and is writable", path)
