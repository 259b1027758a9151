"""Whose reach a creature is in, and which steps provoke."""

from typing import NamedTuple

from game.geometry.squares import Space, Square, squares_apart
from game.model.creature import Cover, Gear, Reach
from game.model.equipment import UNARMED, Attack
from game.model.srd_terms import FEET
from game.model.view import Body, View, memoized
from game.rules.action_economy import can_react, why_idle
from game.rules.combat.ranges import range_policy
from game.rules.combat.weapons import find_attack, lacks_a_hand
from game.rules.creature.conditions import exceptions_of, sources
from game.rules.creature.grappling import grappled_by
from game.rules.grid.board import board_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.grid.vision import sees
from game.rules.movement.mover import Mover
from game.rules.powers.zones import moved_to
from game.rules.traits.exceptions import exceptions_to, forbidden, ignores
from game.rules.traits.predicates import matches
from game.rules.traits.situation import Situation


class Threat(NamedTuple):
    """A foe that could make an opportunity attack."""

    body: Body
    reach: dict[str, int]
    longest: int


def reaches(view: View, who: str) -> dict[str, int]:
    """One whose weapon lacks its second hand can still strike unarmed."""
    longest, ready = range_policy(view).longest_reach, view.get(who, Reach).attacks
    for weapon in view.get(who, Gear).weapons:
        if weapon.id in ready and lacks_a_hand(view, who, weapon):
            ready = {name: feet for name, feet in ready.items() if name != weapon.id} or {UNARMED.id: FEET}
    return {attack: min(feet, longest) for attack, feet in ready.items()}


def threats_to(view: View, mover: str, within_squares: int) -> list[Threat]:
    """In initiative order. Only foes whose reach comes that near to the mover are looked at."""
    return _threats_to(view, (mover, within_squares))


@memoized
def _threats_to(view: View, question: tuple[str, int]) -> list[Threat]:
    mover, within_squares = question
    side, space = view.side(mover), view.space(mover)
    near = [
        Threat(body, reach := reaches(view, body.id), max(reach.values(), default=0))
        for body in view.bodies.values()
        if body.side != side
        and squares_apart(body.space, space) - within_squares <= view.get(body.id, Reach).feet // FEET
        and can_react(view, body.id)
        and all(ban.modifier.when for ban in exceptions_of(view, body.id, "forbid", "attacks"))
        and mover not in sources(view, body.id, "spares-source")
    ]
    near = [threat for threat in near if not _slips_past(view, mover, threat.body.id)]
    if not near or view.get(mover, Cover).granted == "total":
        return []
    order, held = view.turn.order, grappled_by(view, mover)
    return sorted(
        (threat for threat in near if threat.body.id not in held), key=lambda threat: order.index(threat.body.id)
    )


def _slips_past(view: View, mover: str, foe: str) -> bool:
    ways = exceptions_to(view, mover, "ignore", "opportunity-attacks", foe)
    return any(trait.id != "disengaged" or not ignores(view, foe, "disengage", mover) for trait in ways)


def provoked(view: View, threat: Threat, mover: str, start: Space, end: Space) -> list[str]:
    """The attacks of this foe whose reach the step leaves."""
    before = feet_between(view.rules, threat.body.space, start)
    if before > threat.longest:
        return []
    after = feet_between(view.rules, threat.body.space, end)
    left = [attack for attack, feet in threat.reach.items() if before <= feet < after]
    if not left or not sees(there := moved_to(view, mover, start), threat.body.id, mover):
        return []
    by = threat.body.id
    usable = (attack for name in left if can_strike(there, by, mover, attack := find_attack(view, by, name)))
    return [each.id for each in usable if not forbidden(there, by, "attacks", mover, (*each.tags, "attack", "melee"))]


def enters_reach(view: View, mover: str, foe: str, start: Space) -> bool:
    """Whether the step from there has brought it within the reach of a foe that sees it."""
    if mover not in view.bodies or foe not in view.bodies or view.side(foe) == view.side(mover):
        return False
    feet, there = max(reaches(view, foe).values(), default=0), view.space(foe)
    before, after = feet_between(view.rules, there, start), feet_between(view.rules, there, view.space(mover))
    return after <= feet < before and sees(view, foe, mover)


class ThreatZone:
    """One foe's reach around a mover, for a search that tries many steps: `provoked` is asked once for steps alike."""

    def __init__(self, mover: Mover, threat: Threat) -> None:
        self.threat, self._mover = threat, mover
        self._space_at = mover.space_at if mover.on_the_flat else self._start_or_space_at
        box = mover.board.squares_in(threat.body.space.grown(threat.longest // FEET).anchors(mover.gait.span))
        apart = [(square, feet_between(mover.view.rules, threat.body.space, self._space_at(square))) for square in box]
        self.feet = {square: feet for square, feet in apart if feet <= threat.longest}
        """How far from the foe the mover would be, on each square within its reach."""
        self._answers: dict[tuple[Square, int], list[str]] = {}

    def provoked(self, start: Square, to: Square) -> list[str]:
        before, after = self.feet.get(start), self.feet.get(to, self.threat.longest + FEET)
        if before is None or after <= before:
            return []
        if (start, after) not in self._answers:
            mover = self._mover
            ends = self._space_at(start), self._space_at(to)
            self._answers[start, after] = provoked(mover.view, self.threat, mover.who, *ends)
        return self._answers[start, after]

    def _start_or_space_at(self, square: Square) -> Space:
        """A climber starts above its square's ground."""
        start = self._mover.start
        return start if square == start.square else self._mover.space_at(square)


def can_strike(view: View, by: str, target: str, attack: Attack) -> bool:
    return not attack.when or matches(attack.when, Situation(view, by, target, attack.tags))


def threatens(view: View, who: str, space: Space) -> bool:
    own, feet = view.space(who), max(reaches(view, who).values(), default=0)
    return not why_idle(view, who) and feet_between(view.rules, own, space) <= feet and not walled_off(view, own, space)


def threatened_squares(view: View, who: str) -> set[Square]:
    """The open squares whose ground is within a creature's reach, for the map to show."""
    if why_idle(view, who):
        return set()
    board, space = board_of(view.layout), view.space(who)
    feet = max(reaches(view, who).values(), default=0)
    near = [board.standing(square) for square in board.squares_in(space.grown(feet // FEET))]
    return {
        there.square
        for there in near
        if 0 < feet_between(view.rules, space, there) <= feet
        and board.fits(there)
        and not walled_off(view, space, there)
    }
