"""The `when` of a definition: a fixed table of tests, so that data can ask questions but never run code."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from game.model.creature import Speed
from game.model.definitions import When
from game.model.effects import Effect
from game.model.equipment import Property
from game.model.errors import BadInput, unknown
from game.model.ruleset import Ruleset
from game.model.view import View
from game.model.vocabulary import ABILITIES, CONDITIONS, DAMAGE_TYPES, SKILLS
from game.rules.distance import distance
from game.rules.flags import has
from game.rules.sight import sees


@dataclass(slots=True)
class Situation:
    view: View
    me: str
    """Whoever has the trait."""
    other: str | None = None
    """The target, the attacker, or the source of the danger."""
    tags: Collection[str] = ()
    """Words that describe the roll or the blow."""
    effect: Effect | None = None

    @property
    def source(self) -> str | None:
        return self.effect.source if self.effect else None


_ROLL_WORDS = ("melee", "ranged", "weapon", "spell", "initiative", "exhaustion", "critical", "opportunity")
TAGS = frozenset((*ABILITIES, *SKILLS, *DAMAGE_TYPES, *CONDITIONS, *get_args(Property), *_ROLL_WORDS))

_TESTS: dict[str, Callable[[Situation, str], bool]] = {
    "rule": lambda s, name: bool(getattr(s.view.rules, name)),
    "is": lambda s, condition: has(s.view, s.me, condition),
    "level": lambda s, least: s.effect is not None and s.effect.level >= int(least),
    "immobile": lambda s, _: s.view.get(s.me, Speed) == Speed(),
    "within": lambda s, feet: s.other is not None and distance(s.view, s.me, s.other) <= int(feet),
    "sees-other": lambda s, _: s.other is None or sees(s.view, s.me, s.other),
    "sees-source": lambda s, _: s.source is None or (s.source in s.view.bodies and sees(s.view, s.me, s.source)),
}
_NUMBERED = frozenset(("level", "within"))
_CHOICES: dict[str, Collection[str]] = {"rule": Ruleset.__struct_fields__}

Atom = tuple[bool, str, str]


def holds(when: When, situation: Situation) -> bool:
    for clause in when:
        for wanted, word, argument in _atoms(clause):
            test = _TESTS.get(word)
            if (test(situation, argument) if test else word in situation.tags) == wanted:
                break
        else:
            return False
    return True


def check(when: When) -> None:
    """Raises `BadInput` for a word that `holds` would not understand."""
    for clause in when:
        for _, word, argument in _atoms(clause):
            if word not in _TESTS and word not in TAGS:
                raise unknown("circumstance", word, TAGS | _TESTS.keys())
            if word in _NUMBERED and not (argument.isdecimal() and len(argument) < 6):
                raise BadInput(f"'{word}' needs a number, as in '{word}:5'")
            if word in _CHOICES and argument not in _CHOICES[word]:
                raise unknown(f"value for '{word}'", argument, _CHOICES[word])


@lru_cache(maxsize=4096)
def _atoms(clause: str) -> tuple[Atom, ...]:
    atoms = []
    for text in " ".join(clause.lower().split()).split(" or "):
        word, _, argument = text.removeprefix("not ").partition(":")
        atoms.append((not text.startswith("not "), word.strip(), argument.strip()))
    return tuple(atoms)
