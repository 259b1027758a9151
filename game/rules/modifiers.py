"""Which of a creature's modifiers apply, and the terms that they add."""

from collections.abc import Collection, Iterable

from game.model.effects import Conditions, Sourced, Traits
from game.model.rolls import Term
from game.model.view import View
from game.model.words import Subject
from game.rules.circumstances import Situation, holds


def applying(view: View, who: str, on: Subject, other: str | None = None, tags: Collection[str] = ()) -> list[Sourced]:
    innate, passing = view.get(who, Traits).modifiers.get(on), view.get(who, Conditions).modifiers.get(on)
    if not innate and not passing:
        return []
    return among((innate or []) + (passing or []), Situation(view, who, other, tags))


def among(candidates: Iterable[Sourced], situation: Situation) -> list[Sourced]:
    # The same trait from two causes counts once.
    found: dict[object, Sourced] = {}
    for sourced in candidates:
        situation.effect = sourced.effect
        if holds(sourced.modifier.when, situation):
            found[len(found) if sourced.trait.stacks else (sourced.trait.id, sourced.modifier)] = sourced
    return list(found.values())


def label(sourced: Sourced) -> str:
    note = sourced.modifier.note
    return f"{sourced.trait.name}, {note}" if note else sourced.trait.name


def added(sourced: Sourced) -> int:
    modifier = sourced.modifier
    return modifier.add + (modifier.per_level * sourced.effect.level if sourced.effect else 0)


def terms_from(found: Iterable[Sourced], whose: str = "") -> list[Term]:
    return [
        Term(whose + label(s), s.trait.id, added(s), s.modifier.mode, s.modifier.dice, s.modifier.times < 0)
        for s in found
    ]


def adjusted(number: int, found: Collection[Sourced]) -> int:
    """Additions first, then multipliers, each rounding down."""
    number += sum(map(added, found))
    for sourced in found:
        number = int(number * sourced.modifier.times)
    return max(0, number)
