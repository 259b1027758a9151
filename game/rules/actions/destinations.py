"""Where a creature might want to go, when a power lets it move: a short list to choose from."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from math import dist
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.squares import Space, squares_apart
from game.model.commands import Move
from game.model.creature import Budget, Reach
from game.model.definitions import Reposition
from game.model.srd_terms import FEET
from game.model.view import Body, View
from game.rules.action_economy import usable_speed, why_idle
from game.rules.actions.casting import PowerPlan
from game.rules.actions.move import MovePlan, affordable_steps, plan_move
from game.rules.actions.move_search import reachable
from game.rules.creature.riding import mount_of, steed_of
from game.rules.grid.vision import sees
from game.rules.movement.mover import Mover, mover_of
from game.rules.refusal import Refusal

_FOES_OFFERED = 3


class Destination(NamedTuple):
    purpose: str
    plan: MovePlan


class _Aim(NamedTuple):
    purpose: str
    z: int | None
    miss: Callable[[Space], int]
    """How far a space falls short of it."""


def own_move_in(plan: PowerPlan) -> Reposition | None:
    """The move that it offers its user."""
    alone = plan.targets == (plan.by,)
    return next((op for op in plan.use.power.do if isinstance(op, Reposition) and (alone or op.on == "self")), None)


def only_moves(plan: PowerPlan) -> bool:
    return own_move_in(plan) is not None and set(plan.targets) <= {plan.by}


def with_movement_lent(view: View, who: str, op: Reposition) -> tuple[str, Budget]:
    """Whoever does the moving, and its budget with just the power's movement in it."""
    mover, (whole, half) = steed_of(view, who), divmod(round(2 * op.speeds), 2)
    return mover, replace(view.get(mover, Budget), moved=0, dashes=whole - 1, strides=half, odd_diagonal=False)


def with_movement_back(now: Budget, own: Budget) -> Budget:
    return replace(now, moved=own.moved, dashes=own.dashes, strides=own.strides, odd_diagonal=own.odd_diagonal)


def destinations(view: View, who: str, op: Reposition) -> list[Destination]:
    """No two end in the same space. They take account only of the foes that it sees."""
    steed, budget = with_movement_lent(view, who, op)
    if who not in view.bodies or why_idle(view, who) or why_idle(view, steed) or mount_of(view, steed):
        return []
    if op.flying and not (usable_speed(view, steed).fly and mover_of(view, steed).gait.flies):
        return []
    view = view.with_components(steed, budget)
    mover, costs_at = mover_of(view, steed), cache(partial(reachable, view, steed, 0))
    found: dict[Space, Destination] = {}
    for purpose, z, miss in _aims(mover, who):
        spaces = ((mover.rest(s) if z is None else mover.steps.space((*s, z)), feet) for s, feet in costs_at(z).items())
        free = [
            (space.span < mover.gait.span, miss(space), feet, dist(space.square, mover.start.square), space)
            for space, feet in spaces
            if space and not mover.in_the_way(space)
        ]
        if free and (end := min(free)[-1]) != mover.start and end not in found and (plan := _to(mover, end, z)):
            found[end] = Destination(purpose, plan)
    return list(found.values())


def _aims(mover: Mover, who: str) -> Iterator[_Aim]:
    view, start, board = mover.view, mover.start, mover.board
    foes = [b for b in view.bodies.values() if b.up and b.side != view.side(who) and sees(view, who, b.id)]
    foes.sort(key=lambda foe: squares_apart(start, foe.space))
    nearest, flies, ground = foes[:_FOES_OFFERED], mover.gait.flies, board.rim_under(start)
    if flies:
        feet = view.get(mover.who, Budget).allows(usable_speed(view, mover.who).fly)
        top = min(start.z + feet // FEET, board.ceiling - start.span)
        if start.z < (safe := max((_over_the_reach_of(view, foe) for foe in nearest), default=start.z)) <= top:
            yield _Aim("Up out of reach", safe, lambda _: 0)
        yield _Aim("As high as it can", top, lambda _: 0)
    if foes:
        yield _Aim("Away from its foes", None, lambda space: -min(squares_apart(space, foe.space) for foe in foes))
    for foe in nearest:
        if squares_apart(start, foe.space) > 1:
            z = max(foe.space.z, board.rim_under(foe.space), start.z - feet // FEET) if flies else None
            yield _Aim(f"Toward {view.name(foe.id)}", z and min(z, top), partial(squares_apart, foe.space))
    if flies and start.z > ground:
        yield _Aim("Down to the ground", ground, lambda space: space.z - board.rim_under(space))


def _over_the_reach_of(view: View, foe: Body) -> int:
    return foe.space.z + foe.space.span + view.get(foe.id, Reach).feet // FEET


def _to(mover: Mover, end: Space, z: int | None) -> MovePlan | None:
    try:
        plan = plan_move(mover.view, Move(mover.who, to=end.square, elevation=None if z is None else z * FEET))
    except Refusal:
        return None
    return plan if 0 < affordable_steps(mover.view, mover, plan.steps) == len(plan.steps) else None
