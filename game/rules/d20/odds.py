"""One function judges a d20 test, for real dice and for the odds, so the two cannot disagree."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.model.dice import Dice, Roller
from game.model.rolls import D20Test, Roll, Term, Tier
from game.model.srd_terms import Mode

# How many of the 400 pairs of faces keep each natural roll.
_WEIGHTS: dict[Mode, list[int]] = {
    "normal": [20] * 20,
    "advantage": [2 * face - 1 for face in range(1, 21)],
    "disadvantage": [41 - 2 * face for face in range(1, 21)],
}
_TIERS: dict[Tier, int] = {"rousing": 26, "flawless": 21, "success": 16, "downside": 11, "upside": 6, "failure": 2}
TEN = 10

Pool = tuple[tuple[Dice, bool], ...]


class Odds(NamedTuple):
    success: float
    critical: float
    least_face: int | None
    """The lowest natural roll that can succeed."""


def judge(test: D20Test, faces: tuple[int, ...], extra: int = 0) -> Roll:
    """`extra` is what the terms' own dice came to."""
    natural = faces[0] if len(faces) == 1 else max(faces) if test.mode == "advantage" else min(faces)
    total = natural + test.bonus + extra
    if test.tiered:
        tier: Tier = next((tier for tier, least in _TIERS.items() if total >= least or natural == 20), "disaster")
        return Roll(test, faces, natural, total, _TIERS.get(tier, 0) >= _TIERS["downside"], tier=tier)
    success = natural >= test.sure_from or (total >= test.needed and not (test.one_fails and natural == 1))
    success = success and not test.hopeless
    return Roll(test, faces, natural, total, success, success and natural >= test.critical_from)


def roll_test(test: D20Test, roller: Roller) -> Roll:
    faces = (TEN,) if test.takes_ten else tuple([roller.d20() for _ in range(1 + (test.mode != "normal"))])
    extra = 0
    for term in test.terms:
        if term.dice:
            extra += (sum(roller.faces(term.dice)) + term.dice.plus) * (-1 if term.subtract else 1)
    return judge(test, faces, extra)


def passing_total(test: D20Test) -> int:
    return _TIERS["downside"] if test.tiered else test.needed


def odds(test: D20Test) -> Odds:
    return _odds(_bare(test))


def tier_odds(test: D20Test) -> dict[Tier, float]:
    """Of each tier that it can come to. Empty unless it is read from the table."""
    outcomes, ways_to = _outcomes(_bare(test)) if test.tiered else [], Counter[Tier]()
    for roll, ways in outcomes:
        if roll.tier:
            ways_to[roll.tier] += ways
    return {tier: ways / ways_to.total() for tier, ways in ways_to.items()}


def bare_test(test: D20Test) -> D20Test:
    """Only its numbers, with no names."""
    dice = tuple(Term("", "", dice=term.dice, subtract=term.subtract) for term in test.terms if term.dice)
    against = (Term("", "", test.needed),) * bool(test.against)
    return replace(test, by="", name="", terms=(Term("", "", test.bonus, test.mode), *dice), against=against)


def possible_rolls(test: D20Test) -> list[Roll]:
    """Of a test with the same numbers."""
    return [roll for roll, _ in _outcomes(_bare(test))]


def contest_odds(starter: D20Test, other: D20Test, wins_ties: bool) -> float:
    return _contest_odds(_bare(starter), _bare(other), wins_ties)


def wins(total: int, against: int, wins_ties: bool) -> bool:
    return total + wins_ties > against


@lru_cache(maxsize=256)
def dice_totals(pool: Pool) -> dict[int, int]:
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


_Bare = tuple[int, Mode, Pool, int, int, int, bool, bool, bool, bool]


def _bare(test: D20Test) -> _Bare:
    """Only its numbers, so that tests alike share their odds."""
    pool = tuple([(term.dice, term.subtract) for term in test.terms if term.dice])
    rules = test.sure_from, test.critical_from, test.one_fails, test.tiered, test.takes_ten, test.hopeless
    return test.bonus, test.mode, pool, test.needed, *rules


def _outcomes(bare: _Bare) -> list[tuple[Roll, int]]:
    bonus, mode, pool, needed = bare[:4]
    test = D20Test("check", "", "", (Term("", "", bonus, mode),), (Term("", "", needed),), *bare[4:])
    faces = [(TEN, 1)] if test.takes_ten else enumerate(_WEIGHTS[mode], 1)
    return [(judge(test, (face,), extra), w * ways) for face, w in faces for extra, ways in dice_totals(pool).items()]


@lru_cache(maxsize=4096)
def _odds(bare: _Bare) -> Odds:
    outcomes = _outcomes(bare)
    every = sum(ways for _, ways in outcomes)
    return Odds(
        sum(ways for roll, ways in outcomes if roll.success) / every,
        sum(ways for roll, ways in outcomes if roll.critical) / every,
        min((roll.natural for roll, _ in outcomes if roll.success), default=None),
    )


@lru_cache(maxsize=1024)
def _contest_odds(starter: _Bare, other: _Bare, wins_ties: bool) -> float:
    pairs = [(a.total, b.total, m * n) for a, m in _outcomes(starter) for b, n in _outcomes(other)]
    return sum(ways for a, b, ways in pairs if wins(a, b, wins_ties)) / sum(ways for _, _, ways in pairs)
