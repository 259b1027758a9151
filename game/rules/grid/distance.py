"""How far apart things are."""

from game.geometry.squares import Space, gap, squares_apart
from game.model.ruleset import Ruleset
from game.model.srd_terms import FEET
from game.model.view import View


def feet_between(rules: Ruleset, a: Space, b: Space) -> int:
    if rules.diagonals == "alternating":
        return squares_across(rules, gap(a, b)) * FEET
    return squares_apart(a, b) * FEET


def squares_across(rules: Ruleset, gaps: tuple[int, int, int]) -> int:
    _, second, longest = sorted(gaps)
    return longest + second // 2 if rules.diagonals == "alternating" else longest


def distance(view: View, a: str, b: str) -> int:
    return feet_between(view.rules, view.space(a), view.space(b))
