"""Outcomes as a tree with chances, and the quick way to get one: a sketch, for which nothing is applied.

A sketch misses what one operation does to the next and whatever answers them. Cards therefore use `game.forecast`.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from game.model.creature import Budget, Cover, Gear, Health, Identity, Position, Reach, Speed, Stats
from game.model.definitions import Operations
from game.model.effects import ActiveEffects, Traits
from game.model.spellcasting import Casting, Resources
from game.model.turn import BATTLE
from game.model.view import View
from game.rules.actions.move import MovePlan
from game.rules.combat.attack import AttackPlan
from game.rules.combat.target_odds import TargetOdds, odds_of
from game.rules.d20.checks import dc_term
from game.rules.d20.odds import dice_totals, odds, tier_odds
from game.rules.damage import damage_to
from game.rules.operations.interpreter import resolve
from game.rules.operations.outcomes import (
    Decision,
    DiceRoll,
    MoveOffer,
    Outcomes,
    Result,
    Rolls,
    RunOperations,
    Targets,
)
from game.rules.operations.prompts import Prompt
from game.rules.operations.rolls import riders_of
from game.rules.powers.activation import Activation

Certainty = Literal["always", "if-up", "if-dropped", "sometimes"]

ANYONE = "@anyone"
_LONGEST_CHAIN, _MOST_TOTALS = 3, 12


class Branch(NamedTuple):
    result: str | range
    """"lands", "critical", "badly" or "misses"; a tier; an option's name; or the totals of some dice."""
    chance: float
    then: "Predictions"


class Prediction(NamedTuple):
    what: Result | TargetOdds | DiceRoll | Decision | Prompt
    branches: tuple[Branch, ...] = ()
    subject: str | None = None
    """The target in whose share of the command it comes about."""
    certainty: Certainty = "always"
    """Within its branch. Two of these say that it hangs on whether the subject has dropped."""
    variants: tuple[Any, ...] = ()
    """What it may be instead, by the damage rolled or by what befalls others."""

    def after(self, *results: str) -> "Predictions":
        """The first of these results that can come about."""
        return next((branch.then for result in results for branch in self.branches if branch.result == result), ())


Predictions = tuple[Prediction, ...]


def sketch(view: View, run: RunOperations, depth: int = 0) -> Predictions:
    return tuple([each for _, outcomes in resolve(view, run) for each in _sketch(view, outcomes, depth)])


def sketch_power(view: View, use: Activation, targets: Targets) -> Predictions:
    return sketch(view, RunOperations(use, use.power.do, targets))


def sketch_hit(view: View, plan: AttackPlan, depth: int = 0) -> Predictions:
    damage = (Prediction(damage_to(view, plan.target, plan.packet)),) if plan.packet.parts else ()
    return damage + sketch(view, riders_of(plan), depth) if plan.attack.riders else damage


def sketch_for_anyone(view: View, use: Activation, operations: Operations) -> tuple[View, Predictions]:
    """On a plain creature that stands in for any target, with the view that holds it."""
    place = Position(*view.space(use.by).square, z=view.space(use.by).z)
    parts = Identity("the target", ANYONE), Stats(), Traits(), place, Speed(), Reach(), ActiveEffects()
    view = view.with_components(ANYONE, *parts, Cover(), Gear(), Health(30), Budget(), Casting(), Resources())
    view = view.with_components(BATTLE, replace(view.turn, order=(*view.turn.order, ANYONE)))
    view.waived = []
    return view, sketch(view, RunOperations(use._replace(anyone=True), operations, (ANYONE,)))


def ranges_of(roll: DiceRoll) -> list[tuple[range, float]]:
    """The totals that lead to the same thing, each with its chance."""
    ways = dice_totals(((roll.dice, False),))
    low, high, every = min(ways), max(ways), sum(ways.values())
    steps = range(low, high + 1, -(-len(ways) // _MOST_TOTALS)) if roll.steps is None else roll.steps
    edges = sorted({low, high + 1, *(step for step in steps if low < step <= high)})
    return [(range(a, b), sum(ways[total] for total in range(a, b)) / every) for a, b in pairwise(edges)]


def every_prediction(predictions: Predictions) -> Iterator[Prediction]:
    for each in predictions:
        yield each
        for branch in each.branches:
            yield from every_prediction(branch.then)


def chance_of(predictions: Predictions, happens: Callable[[Prediction], bool]) -> float:
    """That at least one such thing does."""
    never = 1.0
    for each in predictions:
        never *= 0 if happens(each) else 1 - sum(b.chance * chance_of(b.then, happens) for b in each.branches)
    return 1 - never


def _sketch(view: View, outcomes: Outcomes, depth: int) -> Predictions:
    found: list[Prediction] = []
    for outcome in outcomes:
        if isinstance(outcome, RunOperations):
            found += sketch(view, outcome, depth + outcome.chained) if depth < _LONGEST_CHAIN else ()
        elif isinstance(outcome, AttackPlan):
            hit = odds_of(outcome.target, outcome.test, outcome)
            found.append(Prediction(hit, (Branch("lands", hit.chance, sketch_hit(view, outcome, depth)),)))
        elif isinstance(outcome, Rolls):
            found += [_sketch_roll(view, outcome, outcome.odds_for(who), depth) for who in outcome.targets]
        elif isinstance(outcome, DiceRoll):
            branches = (Branch(r, p, _sketch(view, outcome.then(r[0]), depth)) for r, p in ranges_of(outcome))
            found.append(Prediction(outcome, tuple(branches)))
        elif isinstance(outcome, Decision):
            even = 1 / len(outcome.options)
            branches = (Branch(name, even, sketch(view, run, depth)) for name, run in outcome.options)
            found.append(Prediction(outcome, tuple(branches)))
        elif not isinstance(outcome, MovePlan | MoveOffer):
            found.append(Prediction(outcome))
    return tuple(found)


def _sketch_roll(view: View, rolls: Rolls, roll: TargetOdds, depth: int) -> Prediction:
    margins, chances = {"lands": 1, "badly": rolls.badly, "misses": 0}, chances_of(roll, rolls.badly)
    branches = [Branch(r, p, _sketch(view, rolls.then({roll.target: margins[r]}), depth)) for r, p in chances.items()]
    return Prediction(roll, tuple(branches))


def chances_of(roll: TargetOdds, badly: int = 0) -> dict[str, float]:
    test, chances = roll.test, {"lands": roll.chance, "misses": 1 - roll.chance}
    if test and test.tiered:
        return {str(tier): chance for tier, chance in tier_odds(test).items()}
    if test and not (test.against or roll.rival):
        return {"lands": 1.0}
    if test and badly and roll.resisted:
        worse = odds_of(roll.target, replace(test, against=dc_term(test.needed - badly + 1))).chance
        return chances | {"lands": roll.chance - worse, "badly": worse}
    if test and test.critical_from <= 20 and not roll.rival:
        return chances | {"lands": roll.chance - odds(test).critical, "critical": odds(test).critical}
    return chances
