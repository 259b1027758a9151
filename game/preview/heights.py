"""The heights in a preview: where a move rises or sinks, and what an area spans."""

from itertools import groupby
from typing import NamedTuple

from game.geometry.squares import squares_of
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.actions.move import MovePlan, PlannedStep
from game.rules.grid.area_of_effect import AreaOfEffect
from game.rules.grid.board import board_of
from game.rules.movement.mover import gait_of

_VERBS = {"climb": "Climbs", "fly": "Flies", "burrow": "Burrows", "height": "Steps"}


class Rise(NamedTuple):
    """The steps that take a move up, or down, in one manner."""

    icon: str
    steps: tuple[PlannedStep, ...]

    @property
    def words(self) -> str:
        start, end = self.steps[0].start.z, self.steps[-1].end.z
        return f"{_VERBS[self.icon]} {'up' if end > start else 'down'} to {end * FEET} ft"

    @property
    def extra(self) -> int:
        """The feet that climbing adds."""
        return sum(cause.value for step in self.steps for cause in step.causes if cause.rule in ("climbing", "pit"))


def rises_of(view: View, move: MovePlan) -> list[Rise]:
    changes = [step for step in move.steps if step.start.z != step.end.z]
    flies = bool(changes) and gait_of(view, move.by).flies

    def manner(step: PlannedStep) -> tuple[str, bool]:
        """Of plain steps up and down, only the sum is worth telling."""
        icon = step.way if step.way in _VERBS else "fly" if flies else "height"
        return icon, icon == "height" or step.end.z > step.start.z

    rises = (Rise(icon, tuple(run)) for (icon, _), run in groupby(changes, manner))
    return [rise for rise in rises if rise.steps[0].start.z != rise.steps[-1].end.z]


def is_flat(view: View) -> bool:
    """Whether everyone stands on one level."""
    board = board_of(view.layout)
    return board.level and all(body.space.z == board.floor for body in view.bodies.values())


def span_text(view: View, spread: AreaOfEffect) -> str:
    """Nothing where height goes without saying."""
    if not spread.columns or (is_flat(view) and spread.z == board_of(view.layout).floor):
        return ""
    columns = spread.columns.values()
    return f"{min(c.start for c in columns) * FEET} to {max(c.stop for c in columns) * FEET} ft"


def passed_by(view: View, spread: AreaOfEffect, by: str) -> dict[str, list[str]]:
    """Those whom it passes "over" and "under", though they are on its squares."""
    found: dict[str, list[str]] = {}
    for body in view.bodies.values():
        column = next(filter(None, map(spread.columns.get, squares_of(body.space))), None)
        if column and body.id != by and not spread.catches(body.space):
            found.setdefault("over" if column.start > body.space.z else "under", []).append(body.id)
    return found
