"""What it is worth to take a move that a power offers, as a dragon's Wing Attack does."""

from math import sqrt

from game.ai.profiles import profile_of
from game.geometry.squares import Space, apart_on_the_map, squares_apart
from game.model.creature import Speed
from game.model.srd_terms import FEET
from game.model.view import Body, View
from game.rules.actions.casting import PowerPlan
from game.rules.actions.destinations import destinations, only_moves, own_move_in
from game.rules.actions.move import MovePlan, opportunity_plans
from game.rules.grid.board import board_of
from game.rules.grid.vision import sees
from game.rules.operations.expected_damage import attack_worth, expected_damage
from game.rules.operations.predictions import sketch
from game.rules.operations.zones import caught_in
from game.rules.traits.derived_stats import current_ac

_AT_HAND = 0.3
"""The share of a turn's damage that it deals between its turns, to a foe within its reach."""
_BOTHER = 0.5
"""So that it stays put when there is nothing to gain."""


def move_worth(view: View, plan: MovePlan) -> float:
    """Roughly, in hit points, against staying where it is."""
    who = plan.by
    foes = [b for b in view.bodies.values() if b.up and b.side != view.side(who) and sees(view, who, b.id)]
    price = _BOTHER
    for step in plan.steps:
        seen = (each for each in step.provokes if sees(view, who, each.by))
        price += sum(max(attack_worth(view, a) for a in opportunity_plans(view, who, step, each)) for each in seen)
        price += sum(expected_damage(view, sketch(view, caught_in(zone, who)), who) for zone in step.hazards)
    return _standing(view, who, plan.steps[-1].end, foes) - _standing(view, who, view.space(who), foes) - price


def worth_of_moving_with(view: View, plan: PowerPlan) -> float:
    """What the move that comes with a power adds to it. One that does nothing else must be worth its price."""
    if not (op := own_move_in(plan)):
        return 0.0
    best = max((move_worth(view, each.plan) for each in destinations(view, plan.by, op)), default=-_BOTHER)
    return best if only_moves(plan) else max(0.0, best)


def _standing(view: View, who: str, space: Space, foes: list[Body]) -> float:
    """What it could deal from there, less what it could take."""
    if not foes:
        return 0.0
    profile, ac = profile_of(view, who), current_ac(view, who)
    gap = min(squares_apart(space, foe.space) for foe in foes)
    stride = max(1, view.get(who, Speed).pace // FEET)
    turns_away = -(-max(0, gap - max(stride + profile.melee.squares, profile.ranged.squares)) // stride)
    deals = profile.might * (_AT_HAND * (gap <= profile.melee.squares) - turns_away)
    return deals - sum(_danger(view, foe, space, ac) for foe in foes) / sqrt(len(foes))


def _danger(view: View, foe: Body, space: Space, ac: int) -> float:
    profile, speed = profile_of(view, foe.id), view.get(foe.id, Speed)
    footing = max(foe.space.z, board_of(view.layout).ground_under(space))
    low_enough = speed.fly > 0 or space.z - footing - foe.space.span < profile.melee.squares
    strikes = low_enough and apart_on_the_map(foe.space, space) <= speed.pace // FEET + profile.melee.squares
    shoots = squares_apart(foe.space, space) <= speed.pace // FEET + profile.ranged.squares
    return max(profile.melee.a_turn(ac) * strikes, profile.ranged.a_turn(ac) * shoots)
