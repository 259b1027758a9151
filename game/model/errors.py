"""The one error that users see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class BadInput(Exception):
    """Something is wrong with what a user gave us. Reads as "file: place: cause"."""

    def __init__(self, cause: str, *places: object) -> None:
        super().__init__(cause, *places)
        self.cause = cause
        self.places = places

    def __str__(self) -> str:
        return ": ".join(_short(str(part)) for part in (*self.places, self.cause))


def _short(words: str) -> str:
    """A message may quote a file's text, which can be of any length."""
    return words if len(words) <= 700 else f"{words[:500]}…{words[-200:]}"


@contextmanager
def within(place: object) -> Iterator[None]:
    """Adds a file, or a place in it, to any `BadInput` raised inside."""
    try:
        yield
    except BadInput as error:
        raise BadInput(error.cause, place, *error.places) from None


@contextmanager
def in_file(path: object) -> Iterator[None]:
    """As `within`, unless the error names that file already."""
    try:
        yield
    except BadInput as error:
        raise error if path in error.places[:1] else BadInput(error.cause, path, *error.places) from None


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    """Names the nearest known word or, if there are only a few, all of them."""
    choices = sorted(known)
    if nearest := get_close_matches(name[:80], choices, n=1):
        hint = f"; did you mean '{nearest[0]}'?"
    else:
        hint = f"; choose from {', '.join(choices)}" if 0 < len(choices) <= 16 else ""
    return BadInput(f"unknown {what} {name[:80]!r}{hint}")
