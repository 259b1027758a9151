"""Ideas for a turn with nothing to attack: advancing, lying in wait, dodging, getting away."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.ai.approach import path_toward
from game.ai.evaluation import damage_value
from game.ai.high_ground import lips
from game.ai.off_the_ground import Path
from game.ai.pathfinding import Spot
from game.ai.positioning import Candidate, Positioning
from game.ai.profiles import chance
from game.ai.threat_map import WORTH, Combatant, FoeThreat, ThreatMap
from game.geometry.pathfinding import end_of, squares_along
from game.geometry.squares import Space, apart_on_the_map, squares_apart
from game.model.commands import AttackCommand, Disengage, Dodge, Ready
from game.model.creature import Budget
from game.model.srd_terms import FEET
from game.rules.action_economy import current_speed
from game.rules.actions.move_search import paths_from
from game.rules.creature.riding import steed_of
from game.rules.movement.mover import mover_of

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


def route_to_battle(threats: ThreatMap) -> Route | None:
    """Toward the nearest foe that it has a way to, as far as its best attack needs. None if all are out of reach."""
    profile, near = threats.me.profile, [foe for foe in threats.foes if threats.can_reach(foe)]
    if profile.ranged.blow and (profile.shoots or not near):
        exposed = [foe for foe in threats.foes if not threats.board.is_buried(foe.space)]
        me, squares = threats.me.space, profile.ranged.squares
        # With a foe in range and in the clear, and yet nothing to attack, it has run out of shots.
        if not any(_has_a_shot(threats, me, foe.space, squares) for foe in exposed[:_SOUGHT]):
            return _along_the_top(threats, exposed[:_SOUGHT], squares) or _route_within(threats, exposed, squares)
    return _route_within(threats, near, profile.melee.squares)


def _route_within(threats: ThreatMap, foes: list[Combatant], squares: int) -> Route | None:
    view, routes = threats.view, []
    for foe in foes[:_SOUGHT] + foes[_SOUGHT:][-1:]:
        near_enough = partial(_has_a_shot, threats, there=foe.space, squares=squares)
        # If its jumps have come to nothing for so long, it tries the long way round.
        routes.append(Route(foe.id, *path_toward(view, threats.who, foe.id, near_enough, threats.patience > 0)))
        if routes[-1].arrives:
            return routes[-1]
    return routes[0] if routes else None


def _along_the_top(threats: ThreatMap, foes: list[Combatant], squares: int) -> Route | None:
    """A shooter above its foes looks for a view from up there, before it thinks of going down."""
    mover = mover_of(threats.view, steed_of(threats.view, threats.who))
    top, edge = mover.start.z, set(lips(threats.board))
    if not edge or mover.gait.flies or any(foe.space.z >= top - 1 for foe in foes[:1]):
        return None
    for trail in paths_from(mover, edges=lambda here: [e for e in mover.edges(here) if mover.space_at(e[0]).z >= top]):
        space = mover.space_at(end_of(trail))
        for foe in foes if space.square in edge and not mover.in_the_way(space) else ():
            if _has_a_shot(threats, space, foe.space, squares):
                return Route(foe.id, squares_along(trail), True)
    return None


def _has_a_shot(threats: ThreatMap, space: Space, there: Space, squares: int) -> bool:
    return squares_apart(space, there) <= squares and threats.cover_from(space, there) in ("none", "half")


def swooper(threats: ThreatMap) -> FoeThreat | None:
    """The nearest foe that is out of its reach, above or below, and that must come within it to strike."""
    for threat in () if threats.flat else threats.foe_threats:
        foe = threat.foe
        close = foe.profile.melee.squares <= threats.me.profile.melee.squares or threats.board.is_buried(foe.space)
        if close and not foe.profile.shoots and not threats.can_reach(foe):
            return threat
    return None


def foes_are_coming(threats: ThreatMap) -> bool:
    """Whether waiting costs nothing: nobody is fighting yet, and the nearest foe came closer on its last turn."""
    if (
        not threats.foe_threats
        or threats.patience < 1
        or threats.is_aloft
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
            shots += threats.guess_cover(foe.space, me) != "total"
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


def guard_candidates(places: Positioning, ahead: dict[Spot, float]) -> Iterator[Candidate]:
    """Each spends the action. `ahead` is what some spots are worth for being on the way."""
    threats, who = places.threats, places.threats.who
    diving = swooper(threats)
    coming = threats.foe_threats[0] if foes_are_coming(threats) else diving
    for spot in ahead:
        base = ahead[spot] - places.toll(spot)
        safer = threats.dodging_saves(places.space_at(spot)) * _DODGE
        doorway = threats.foe_threats and threats.flat and threats.mouths(spot[:2], threats.foes[0].space) < 2
        verb = "holds the doorway" if doorway else "stands its ground" if spot == places.here else "moves up"
        yield Candidate(base - places.exposure(spot) + safer, spot, Dodge(who), f"{verb}, on its guard")
        if coming and spot not in places.beside_foes and (ambush := _ambush(places, spot, coming)):
            gain, ready = ambush
            reason = f"{verb}, ready for the first foe to come {'in sight' if ready.when == 'in-sight' else 'near'}"
            if coming is diving:
                reason = f"{verb}, ready for {threats.view.name(coming.foe.id)} to come within reach"
            yield Candidate(base - places.exposure(spot) + gain, spot, ready, reason, gain)


def escape_candidates(places: Positioning) -> Iterator[Candidate]:
    """Disengaging with the action, after which the way is safe."""
    if places.is_threatened(places.here) and not (places.slips or places.rides) and places.left:
        spot = min((s for s in places.shortlist if not places.needs_bonus(s)), key=places.exposure)
        if not places.is_threatened(spot):
            yield Candidate(
                -places.exposure(spot),
                places.here,
                Disengage(places.threats.who),
                "disengages, to get out of harm’s way",
            )


def _ambush(places: Positioning, spot: Spot, threat: FoeThreat) -> tuple[float, Ready] | None:
    threats, space = places.threats, places.space_at(spot)
    best: tuple[float, Ready] | None = None
    foe, stride, rival, *_ = threat
    apart, unseen = squares_apart(space, foe.space), threats.guess_cover(space, foe.space) == "total"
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
