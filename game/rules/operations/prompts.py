"""A choice that someone must make before a command can go on."""

from dataclasses import dataclass

from game.model.turn_state import Readied
from game.rules.operations.outcomes import Decision, Healing, MoveOffer, RunOperations
from game.rules.plans import Plan
from game.rules.triggers import Trigger

Option = Plan | Healing | RunOperations
Answer = int | None
"""An option's index, or None to decline."""


@dataclass(frozen=True)
class Prompt:
    who: str
    rule: str
    """"opportunity", "ready", "dismount", "destination", "temp-hp", "choice", or else the first power's id."""
    options: tuple[Option, ...]
    about: str | None = None
    """The other creature concerned."""
    cause: Trigger | Decision | MoveOffer | Readied | None = None

    def __hash__(self) -> int:
        return hash((self.who, self.rule))

    @property
    def declinable(self) -> bool:
        """If not, its options are all that there is, and to decline is to take the first."""
        return self.rule not in ("temp-hp", "choice")
