"""Whom a creature could attack after a move."""

import math
from collections.abc import Iterator, Sequence

from game.model.view import View
from game.preview.action_menu.choice import Choice
from game.preview.pointer import Route, first_odds
from game.rules.combat.attack import farthest
from game.rules.combat.multiattack import attacks_left
from game.rules.combat.target_odds import TargetOdds
from game.rules.creature.riding import controller_of
from game.rules.grid.cover import cover
from game.rules.grid.distance import feet_between
from game.rules.plans import plan
from game.rules.refusal import Refusal

TargetAfterMove = tuple[Choice, TargetOdds]


def targets_after_move(view: View, route: Route, weapons: Sequence[Choice]) -> Iterator[TargetAfterMove | None]:
    """For each foe in range of the route's end, nearest first: the first of the weapons that could be used on it."""
    if not route.move or route.refusal or any(step.falls for step in route.move.steps):
        return
    who = route.move.by
    there = route.move.after(view.with_components(who, route.dash.budget) if route.dash else view)
    if route.dash and not route.dash.budget.action and not controller_of(view, who):
        weapons = [weapon for weapon in weapons if weapon.cost != "action" or attacks_left(there, who)]
    who = controller_of(view, who) or who
    foes = (body for body in view.bodies.values() if body.up and body.side != view.side(who))
    ranged = [(weapon, _range(view, who, weapon)) for weapon in weapons]
    for feet, foe in sorted((feet_between(view.rules, there.space(who), body.space), body.id) for body in foes):
        if near := [weapon for weapon, limit in ranged if feet <= limit]:
            yield _first_open(there, near, foe)


def _range(view: View, who: str, weapon: Choice) -> float:
    """Only to spare planning what is plainly too far."""
    return farthest(view, who, weapon.attack) if weapon.attack and not weapon.grant else math.inf


def _first_open(view: View, weapons: list[Choice], foe: str) -> TargetAfterMove | None:
    for weapon in weapons:
        if chances := _odds_against(view, weapon, foe):
            return weapon, chances
        if weapon is weapons[0] and weapons[1:] and cover(view, weapon.command.by, foe).level == "total":
            break
    return None


def _odds_against(view: View, weapon: Choice, foe: str) -> TargetOdds | None:
    planned = plan(view, weapon.at(foe))
    return None if isinstance(planned, Refusal) else first_odds(view, planned)
