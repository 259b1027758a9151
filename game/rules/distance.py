"""How far apart things are."""

from game.geometry.squares import Space, gap
from game.model.ruleset import Ruleset
from game.model.view import View
from game.model.vocabulary import FEET


def feet_between(rules: Ruleset, a: Space, b: Space) -> int:
    dx, dy = gap(a, b)
    if dx < dy:
        dx, dy = dy, dx
    return (dx + dy // 2 if rules.diagonals == "alternating" else dx) * FEET


def distance(view: View, a: str, b: str) -> int:
    return feet_between(view.rules, view.space(a), view.space(b))
