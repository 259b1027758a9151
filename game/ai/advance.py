"""Ideas for a turn with nothing to attack: advancing, lying in wait, dodging, getting away."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.ai.approach import path_toward
from game.ai.evaluation import damage_value
from game.ai.off_the_ground import Path
from game.ai.positioning import Candidate, Positioning
from game.ai.profiles import chance
from game.ai.threat_map import WORTH, ThreatMap
from game.geometry.squares import Space, Square, apart_on_the_map, squares_apart
from game.model.commands import AttackCommand, Disengage, Dodge, Ready
from game.model.creature import Budget
from game.model.srd_terms import FEET
from game.rules.action_economy import current_speed
from game.rules.creature.riding import steed_of
from game.rules.grid.line_of_sight import terrain_cover

_SOUGHT = 3
_WAITING, _PRESSING, _WITHIN = 0.1, 1.0, 0.15
"""The worth of headway while foes are coming, while they are not, and once they are within a move."""
_SPRINGS, _COMPANY = 0.7, 0.45
"""The chance that a readied blow is set off, and what is left of that when a friend is nearer to the foe."""
_DODGE = 0.33


class Route(NamedTuple):
    foe: str
    path: Path
    arrives: bool


def route_to_battle(threats: ThreatMap) -> Route:
    """Toward the nearest foe that it has a way to, as far as its best attack needs."""
    profile, view = threats.me.profile, threats.view
    squares = profile.ranged.squares if profile.shoots else profile.melee.squares
    routes = []
    for foe in threats.foes[:_SOUGHT] + threats.foes[_SOUGHT:][-1:]:

        def near_enough(space: Space, there: Space = foe.space) -> bool:
            return squares_apart(space, there) <= squares and terrain_cover(threats.board, space, there) in (
                "none",
                "half",
            )

        routes.append(Route(foe.id, *path_toward(view, threats.who, foe.id, near_enough)))
        if routes[-1].arrives:
            return routes[-1]
    return routes[0]


def foes_are_coming(threats: ThreatMap) -> bool:
    """Whether waiting costs nothing: nobody is fighting yet, and the nearest foe came closer on its last turn."""
    if (
        not threats.foe_threats
        or threats.patience < 1
        or any(threat.elsewhere and threat.rival <= 2 for threat in threats.foe_threats)
    ):
        return False
    me, shots = threats.me.space, 0.0
    for foe, stride, *_ in threats.foe_threats:
        # One that would rather fight in melee still throws what it has, at anyone who stands and waits.
        ranged = foe.profile.ranged
        if (
            ranged.blow
            and squares_apart(foe.space, me) <= (ranged.longest if foe.profile.shoots else ranged.squares) + stride
        ):
            shots += terrain_cover(threats.board, foe.space, me) != "total"
    foe = threats.foe_threats[0].foe
    last = threats.view.get(steed_of(threats.view, foe.id), Budget)
    ours = [me, *(friend.space for friend in threats.friends)]
    came = last.trail and min(apart_on_the_map(Space.at(last.trail[0]), s) for s in ours) > min(
        apart_on_the_map(foe.space, s) for s in ours
    )
    return not shots and (last.round == 0 or bool(came))


def _worth_of_a_square(threats: ThreatMap) -> float:
    """Of coming one nearer to the fight."""
    urgency = _WAITING if foes_are_coming(threats) else _PRESSING
    return (
        urgency
        * threats.me.profile.might
        * WORTH
        / max(1, 2 * current_speed(threats.view, steed_of(threats.view, threats.who)) // FEET)
        * 1.5
    )


def headway(threats: ThreatMap, squares_left: int) -> Callable[[int], float]:
    """What so many squares of the route are worth. Those that next turn's move would cover anyway count for little."""
    rate = _worth_of_a_square(threats)
    needed = max(0, squares_left - current_speed(threats.view, steed_of(threats.view, threats.who)) // FEET)
    return lambda squares: rate * (min(squares, needed) + _WITHIN * max(0, squares - needed))


def guard_candidates(places: Positioning, ahead: dict[Square, float]) -> Iterator[Candidate]:
    """Each spends the action. `ahead` is what some squares are worth for being on the way."""
    threats, who = places.threats, places.threats.who
    coming = foes_are_coming(threats)
    for square in ahead:
        base = ahead[square] - places.toll(square)
        safer = threats.dodging_saves(places.space_at(square)) * _DODGE
        doorway = threats.foe_threats and threats.mouths(square, threats.foes[0].space) < 2
        verb = "holds the doorway" if doorway else "stands its ground" if square == places.here else "moves up"
        yield Candidate(base - places.exposure(square) + safer, square, Dodge(who), f"{verb}, on its guard")
        if coming and square not in places.beside_foes and (ambush := _ambush(places, square)):
            gain, ready = ambush
            reason = f"{verb}, ready for the first foe to come {'in sight' if ready.when == 'in-sight' else 'near'}"
            yield Candidate(base - places.exposure(square) + gain, square, ready, reason, gain)


def escape_candidates(places: Positioning) -> Iterator[Candidate]:
    """Disengaging with the action, after which the way is safe."""
    if places.is_threatened(places.here) and not (places.slips or places.rides) and places.left:
        square = min((s for s in places.shortlist if not places.needs_bonus(s)), key=places.exposure)
        if not places.is_threatened(square):
            yield Candidate(
                -places.exposure(square),
                places.here,
                Disengage(places.threats.who),
                "disengages, to get out of harm’s way",
            )


def _ambush(places: Positioning, square: Square) -> tuple[float, Ready] | None:
    threats, space = places.threats, places.space_at(square)
    best: tuple[float, Ready] | None = None
    foe, stride, rival, *_ = threats.foe_threats[0]
    apart, unseen = squares_apart(space, foe.space), terrain_cover(threats.board, space, foe.space) == "total"
    for attack, arm in threats.me.profile.attacks:
        if attack.reach is None:
            likely = 0.5 * (unseen and apart <= arm.squares + stride)
        else:
            likely = (apart <= 2 * stride + 1) * (1.0 if apart <= rival else _COMPANY)
        gain = _SPRINGS * likely * damage_value(foe, arm.blow) * chance(arm.bonus, foe.ac)
        if gain > (best[0] if best else 0):
            best = (
                gain,
                Ready(
                    threats.who, "in-reach" if attack.reach else "in-sight", AttackCommand(threats.who, "", attack.id)
                ),
            )
    return best
