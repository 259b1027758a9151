"""Looking ahead: whom a creature could attack after a move, and where its foes could strike next turn."""

from collections.abc import Sequence

from game.geometry.squares import Square, squares_apart, squares_of
from game.model.creature import Budget
from game.model.effects import Conditions
from game.model.view import View
from game.model.vocabulary import FEET
from game.rules.attack import AttackPlan, farthest
from game.rules.casting import PowerPlan
from game.rules.choice import Choice
from game.rules.cover import walled_off
from game.rules.distance import feet_between
from game.rules.economy import current_speed, why_idle
from game.rules.flags import has
from game.rules.movement import reachable
from game.rules.mover import Mover
from game.rules.odds import odds
from game.rules.outlook import Outlook
from game.rules.plans import plan
from game.rules.previews import Route
from game.rules.threat import reaches
from game.rules.weapons import attacks_of

Prospect = tuple[Choice, Outlook]


def prospects(view: View, route: Route, weapons: Sequence[Choice]) -> tuple[Prospect, ...]:
    """Each foe, with the first of the weapons that could be used on it from the route's end. Best odds first."""
    if not route.move or route.refusal or any(step.falls for step in route.move.steps):
        return ()
    who, found = route.move.by, list[Prospect]()
    there = route.move.after(view.supposing(who, route.dash.budget) if route.dash else view)
    limits = [farthest(view, who, w.attack) if w.attack and not w.grant else None for w in weapons]
    for foe in view.bodies.values():
        if foe.up and foe.side != view.side(who):
            feet = feet_between(view.rules, there.space(who), foe.space)
            near = (weapon for weapon, limit in zip(weapons, limits, strict=True) if limit is None or feet <= limit)
            tried = ((weapon, outlook) for weapon in near if (outlook := _outlook(there, weapon, foe.id)))
            found += filter(None, [next(tried, None)])
    return tuple(sorted(found, key=lambda prospect: -prospect[1].chance))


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
        for square in set(squares_of((space[0] - out, space[1] - out, space[2] + 2 * out))) - struck:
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
