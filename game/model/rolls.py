"""A d20 test before and after it is rolled, with every term that bears on it."""

from typing import Literal

from game.model.dice import Dice
from game.model.record import Record
from game.model.srd_terms import DamageType, Mode

Tier = Literal["disaster", "failure", "upside", "downside", "success", "flawless", "rousing"]


class Term(Record, frozen=True):
    """A number, a die, advantage or disadvantage, with its source: "+2, half cover, the low wall"."""

    source: str
    rule: str
    """The id of the rule, condition or trait behind it."""
    value: int = 0
    mode: Mode = "normal"
    dice: Dice | None = None
    """Rolled and added; or subtracted, if `subtract`."""
    subtract: bool = False
    cause: str = ""
    """What lies behind it, such as the fog that hides or the level of cover; "target" for the target's own traits."""

    @property
    def amount(self) -> str:
        if self.mode != "normal":
            return self.mode
        if self.dice:
            return f"{'-' if self.subtract else '+'}{self.dice}"
        return f"{self.value:+}"


class D20Test(Record, frozen=True):
    kind: Literal["attack", "save", "check", "death"]
    by: str
    name: str
    terms: tuple[Term, ...]
    against: tuple[Term, ...] = ()
    """The parts of the number to meet. Empty for a test that only needs a total."""
    sure_from: int = 21
    """A natural roll this high succeeds whatever its total."""
    critical_from: int = 21
    """A success with a natural roll this high is critical."""
    one_fails: bool = False
    tiered: bool = False
    """Whether it is read from the tier table."""
    takes_ten: bool = False
    hopeless: bool = False
    """It fails whatever is rolled."""

    @property
    def bonus(self) -> int:
        return sum([term.value for term in self.terms])

    @property
    def extra_dice(self) -> str:
        """Such as " + 1d4" for Bless."""
        return "".join(f" {'−' if term.subtract else '+'} {term.dice}" for term in self.terms if term.dice)

    @property
    def bonus_text(self) -> str:
        return f"{self.bonus:+}{self.extra_dice}"

    @property
    def needed(self) -> int:
        return sum([term.value for term in self.against])

    @property
    def mode(self) -> Mode:
        return net_mode(self.terms)


def net_mode(terms: tuple[Term, ...] | list[Term]) -> Mode:
    """Any number of advantages cancels any number of disadvantages."""
    mode: Mode = "normal"
    for term in terms:
        if term.mode != "normal":
            if mode not in ("normal", term.mode):
                return "normal"
            mode = term.mode
    return mode


class Roll(Record, frozen=True):
    test: D20Test
    faces: tuple[int, ...]
    natural: int
    total: int
    success: bool
    critical: bool = False
    tier: Tier | None = None


class DamagePart(Record, frozen=True):
    """Dice of one type from one source and, once they are rolled, what they showed."""

    source: str
    dice: Dice
    type: DamageType | None
    faces: tuple[int, ...] = ()
    reroll: int = 0
    """A die that shows this or less is rolled again, once."""

    @property
    def amount(self) -> int:
        return max(0, sum(self.faces) + self.dice.plus)
