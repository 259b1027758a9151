"""Looking ahead: whom a creature could attack after a move, and where its foes could strike next turn."""

import math
from collections.abc import Iterator, Sequence

from game.geometry.squares import Square, squares_apart, squares_of
from game.model.creature import Budget
from game.model.effects import Conditions
from game.model.view import View
from game.model.vocabulary import FEET
from game.rules.attack import AttackPlan, farthest
from game.rules.casting import PowerPlan
from game.rules.choice import Choice
from game.rules.cover import cover, walled_off
from game.rules.distance import feet_between
from game.rules.economy import current_speed, why_idle
from game.rules.flags import has
from game.rules.movement import reachable
from game.rules.mover import Mover
from game.rules.odds import odds
from game.rules.outlook import Outlook
from game.rules.plans import plan
from game.rules.previews import Route
from game.rules.routines import attacks_left
from game.rules.threat import reaches
from game.rules.weapons import attacks_of

Prospect = tuple[Choice, Outlook]


def prospects(view: View, route: Route, weapons: Sequence[Choice]) -> Iterator[Prospect | None]:
    """For each foe in range of the route's end, nearest first: the first of the weapons that could be used on it."""
    if not route.move or route.refusal or any(step.falls for step in route.move.steps):
        return
    who = route.move.by
    there = route.move.after(view.supposing(who, route.dash.budget) if route.dash else view)
    if route.dash and not route.dash.budget.action:
        weapons = [weapon for weapon in weapons if weapon.cost != "action" or attacks_left(there, who)]
    foes = (body for body in view.bodies.values() if body.up and body.side != view.side(who))
    ranged = [(weapon, _range(view, who, weapon)) for weapon in weapons]
    for feet, foe in sorted((feet_between(view.rules, there.space(who), body.space), body.id) for body in foes):
        if near := [weapon for weapon, limit in ranged if feet <= limit]:
            yield _first_open(there, near, foe)


def _range(view: View, who: str, weapon: Choice) -> float:
    """Only to spare planning what is plainly too far."""
    return farthest(view, who, weapon.attack) if weapon.attack and not weapon.grant else math.inf


def _first_open(view: View, weapons: list[Choice], foe: str) -> Prospect | None:
    for weapon in weapons:
        if outlook := _outlook(view, weapon, foe):
            return weapon, outlook
        if weapon is weapons[0] and weapons[1:] and cover(view, weapon.command.by, foe).level == "total":
            break
    return None


def _outlook(view: View, weapon: Choice, foe: str) -> Outlook | None:
    planned = plan(view, weapon.at(foe))
    if isinstance(planned, AttackPlan):
        return Outlook(foe, odds(planned.test).success, "", planned.test, attack=planned)
    return next(iter(planned.outlooks), None) if isinstance(planned, PowerPlan) else None


def menace(view: View, who: str) -> set[Square]:
    """The squares that it could walk to and strike in melee on a fresh turn, were nobody else to move."""
    feet = max(reaches(view, who).values(), default=0)
    if why_idle(view, who) or not feet:
        return set()
    fresh = _afoot(view, who)
    mover, out = Mover(fresh, who), feet // FEET
    spaces = [space for space in map(mover.space_at, reachable(fresh, who)) if not mover.in_the_way(space)]
    struck = {square for space in spaces for square in squares_of(space)}
    for space in spaces:
        for square in set(mover.board.squares_in((space[0] - out, space[1] - out, space[2] + 2 * out))) - struck:
            there = (*square, 1)
            near = squares_apart(space, there) == 1 or feet_between(view.rules, space, there) <= feet
            if near and mover.board.fits(there) and not walled_off(view, space, there):
                struck.add(square)
    return struck


def shoots(view: View, who: str) -> bool:
    return not why_idle(view, who) and any(attack.range for attack in attacks_of(view, who))


def _afoot(view: View, who: str) -> View:
    speed = current_speed(view, who)
    if not speed or not has(view, who, "prone"):
        return view.supposing(who, Budget())
    rest = tuple(effect for effect in view.get(who, Conditions).effects if effect.trait.id != "prone")
    return view.supposing(who, Budget(moved=speed // 2), Conditions(rest))
