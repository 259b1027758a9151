"""Dice expressions, and the only source of chance in a battle."""

import re
from collections.abc import Iterable

from game.model import limits
from game.model.errors import BadInput

_EXPRESSION = re.compile(r"(?:(\d{0,9})d([1-9]\d{0,3}))?(?:(?:^|(?=[+-]))([+-]?\d{1,6}))?")
_SPACING = re.compile(r"(?<![\d\s])\s++|(?<=\d)\s++(?!\d)")
"""Not that between two digits: "2d6 3" has lost its plus, and is no 2d63."""
_MINUSES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
_MASK = (1 << 64) - 1


class Dice:
    """Such as 2d6+3. Files hold it as that text, which is why it is not a record."""

    __slots__ = ("count", "plus", "sides")

    def __init__(self, count: int = 0, sides: int = 0, plus: int = 0) -> None:
        self.count, self.sides, self.plus = count, sides if count else 0, plus

    @classmethod
    def parse(cls, text: str) -> "Dice":
        found = _EXPRESSION.fullmatch(_SPACING.sub("", text.lower().translate(_MINUSES)))
        if not found or not found.group():
            raise ValueError(f"{text[:40]!r} is not dice such as 2d6+3")
        count, sides, plus = found.groups()
        if int(count or 1) > limits.DICE_IN_A_ROLL:
            raise ValueError(f"{text[:40]!r} is past the limit of {limits.DICE_IN_A_ROLL:,} dice in one roll")
        return cls(int(count or 1) if sides else 0, int(sides or 0), int(plus or 0))

    @property
    def average(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.plus

    def more(self, count: int = 0, plus: int = 0) -> "Dice":
        return Dice(self.count + count, self.sides, self.plus + plus)

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        return f"{self.count}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")

    def __repr__(self) -> str:
        return f"Dice({self})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and (self.count, self.sides, self.plus) == (other.count, other.sides, other.plus)

    def __hash__(self) -> int:
        return hash((self.count, self.sides, self.plus))


class Roller:
    """Its whole state is a seed and a count, so history can restore it and no undo buys a reroll."""

    def __init__(self, seed: int, count: int = 0) -> None:
        self.seed = seed
        self.count = count
        self._d20s: list[int] = []
        self._others: list[int] = []

    def force(self, d20s: Iterable[int] = (), others: Iterable[int] = ()) -> None:
        """Sets the next faces, dropping any spare ones from before."""
        self._d20s, self._others = list(d20s), list(others)

    def d20(self) -> int:
        return self._d20s.pop(0) if self._d20s else self.unforced(20)

    def die(self, sides: int) -> int:
        if not self._others:
            return self.unforced(sides)
        face = self._others.pop(0)
        if face > sides:
            raise BadInput(f"a d{sides} cannot show {face}", "dice")
        return face

    def faces(self, dice: Dice, reroll: int = 0) -> tuple[int, ...]:
        """Once all are rolled, each that shows `reroll` or less is rolled again."""
        faces = [self.die(dice.sides) for _ in range(dice.count)]
        return tuple([self.die(dice.sides) if face <= reroll else face for face in faces] if reroll else faces)

    def unforced(self, sides: int) -> int:
        self.count += 1
        return _mix(_mix(self.seed) + self.count * 0x9E3779B97F4A7C15) % sides + 1


def _mix(value: int) -> int:
    """SplitMix64's finaliser. The seed goes through it too, so that neighbouring seeds share no rolls."""
    value &= _MASK
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31
