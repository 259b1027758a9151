"""One function judges a d20 test, for real dice and for the odds, so the two cannot disagree."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.model.dice import Dice
from game.model.rolls import D20Test, Roll
from game.model.vocabulary import Mode

# How many of the 400 pairs of faces keep each natural roll.
_WEIGHTS: dict[Mode, list[int]] = {
    "normal": [20] * 20,
    "advantage": [2 * face - 1 for face in range(1, 21)],
    "disadvantage": [41 - 2 * face for face in range(1, 21)],
}


class Odds(NamedTuple):
    success: float
    critical: float
    least_face: int | None
    """The lowest natural roll that can succeed."""


def judge(test: D20Test, faces: tuple[int, ...], extra: int = 0) -> Roll:
    """`extra` is what the terms' own dice came to."""
    natural = faces[0] if len(faces) == 1 else max(faces) if test.mode == "advantage" else min(faces)
    total = natural + test.bonus + extra
    success = natural >= test.sure_from or (total >= test.needed and not (test.one_fails and natural == 1))
    return Roll(test, faces, natural, total, success, success and natural >= test.critical_from)


def odds(test: D20Test) -> Odds:
    extras = spread(tuple((term.dice, term.subtract) for term in test.terms if term.dice))
    success = critical = 0
    least = None
    for face, weight in enumerate(_WEIGHTS[test.mode], 1):
        for extra, ways in extras.items():
            roll = judge(test, (face,), extra)
            success += weight * ways * roll.success
            critical += weight * ways * roll.critical
            if roll.success and least is None:
                least = face
    outcomes = 400 * sum(extras.values())
    return Odds(success / outcomes, critical / outcomes, least)


@lru_cache(maxsize=256)
def spread(pool: tuple[tuple[Dice, bool], ...]) -> dict[int, int]:
    """The ways to reach each total with these dice, each added or subtracted."""
    ways = Counter({0: 1})
    for dice, subtract in pool:
        for faces in [range(1, dice.sides + 1)] * dice.count + [range(dice.plus, dice.plus + 1)]:
            before, ways = ways, Counter()
            for total, count in before.items():
                for face in faces:
                    ways[total - face if subtract else total + face] += count
    return dict(ways)


def percent(chance: float) -> str:
    """Never rounds a doubt to a certainty."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return f"{chance:.2%}"
    return f"{int(chance * 100 + 0.5)}%"
