"""`fivefoot list`, and the tables that it shares with `check`."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.content.catalog import catalog


def list_things(what: str, as_json: bool) -> None:
    rows = catalog(what)
    if as_json:
        print(json.dumps(rows))
    elif rows:
        print_table([row | {"cr": Fraction(row["cr"])} if "cr" in row else row for row in rows])
    else:
        print(f"No {printable(what)} are shipped.")


def print_table(rows: Sequence[Mapping[str, object]]) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in rows[0]:
        # An id that was wrapped or cut short could not be copied.
        table.add_column(heading, no_wrap=heading == "id", overflow="fold")
    for row in rows:
        # `Text` keeps rich from reading brackets as markup.
        table.add_row(*(Text(printable(value)) for value in row.values()))
    Console().print(table)


def printable(value: object) -> str:
    """A user's text, with nothing left in it that a terminal would obey."""
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return "".join(c if c.isprintable() else " " if c.isspace() else ascii(c)[1:-1] for c in text)
