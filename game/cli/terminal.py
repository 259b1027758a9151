"""Printing users' text safely."""

import errno
import sys
from collections.abc import Mapping, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

_JOINERS = "\u200c\u200d"
"""Python calls them unprintable, but Persian and emoji are spelt with them."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with status 1."""
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")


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
    _Console(width=None if sys.stdout.isatty() else 160).print(table)


def printable(value: object) -> str:
    """A user's text, with nothing left in it that a terminal would obey."""
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return "".join(c if c.isprintable() or c in _JOINERS else " " if c.isspace() else ascii(c)[1:-1] for c in text)
