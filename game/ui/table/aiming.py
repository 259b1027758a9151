"""From where the pointer is to what a click would do. Each kind of `Choice.aim` has one function here."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from game.geometry.squares import Square
from game.model.commands import Act
from game.model.fixtures import Gate
from game.model.ground import Point, Segment
from game.model.view import View
from game.rules.actions import ActionPlan
from game.rules.attack import AttackPlan
from game.rules.choices import Choice, use_of
from game.rules.movement import MovePlan
from game.rules.mover import occupants
from game.rules.plans import Plan, ask, plan
from game.rules.previews import Ranges, Route, along, approach, route
from game.rules.refusal import Refusal

_DOOR_GRIP = 0.2
"""How near to a thin door the pointer must be, in squares."""


class Spot(NamedTuple):
    """What is under the pointer. A preview is made again only when this changes."""

    square: Square
    corner: Square
    """Where the mover's top left would be, were it centred on the pointer."""
    creature: str | None = None
    door: Gate | None = None


class Order(NamedTuple):
    command: Act
    promised: Plan
    """It is given only while its plan is still the one that was shown."""


class Preview(NamedTuple):
    orders: tuple[Order, ...] = ()
    route: Route | None = None
    attack: AttackPlan | None = None
    action: ActionPlan | None = None
    creature: str | None = None
    square: Square | None = None
    refusal: str | None = None


def spot_at(view: View, point: Point) -> Spot | None:
    ground, (x, y) = view.layout.ground, point
    if not (0 <= x < ground.width and 0 <= y < ground.height):
        return None
    square, back = (int(x), int(y)), (view.space(view.turn.active)[2] - 1) / 2
    doors = (gate for _, gate in view.all(Gate) if gate.kind == "door")
    # An open doorway is somewhere to walk: the action bar closes it.
    door = next((d for d in doors if (d.at == square and not d.open) or any(_near(point, s) for s in d.along)), None)
    return Spot(square, (math.floor(x - back), math.floor(y - back)), occupants(view).get(square), door)


def preview(view: View, who: str, choice: Choice | None, spot: Spot, known: Ranges) -> Preview:
    aimer = _AIMERS.get(choice.aim) if choice else None
    if choice and aimer and (aimed := aimer(view, who, choice, spot, known)):
        return aimed
    if spot.door and not spot.creature:
        return _from_near_enough(view, use_of(spot.door, who), known)._replace(square=spot.square)
    if spot.creature and (spot.creature != who or spot.corner == view.space(who)[:2]):
        return Preview(creature=spot.creature)
    way = route(view, who, spot.corner, known)
    if way.refusal or not way.move:
        return Preview(route=way, square=spot.square, refusal=way.refusal)
    dash = (Order(way.dash.command, way.dash),) if way.dash else ()
    return Preview((*dash, Order(along(way.move), way.move)), way, square=spot.square)


def answer_to(view: View, question: Act) -> Preview:
    """A script's question, as if it were hovered."""
    planned, target = ask(view, question), getattr(question, "target", None)
    if isinstance(planned, MovePlan):
        return Preview(route=Route(planned, len(planned.steps)))
    return _of(question, planned)._replace(orders=(), creature=target)


def _at_creature(view: View, who: str, choice: Choice, spot: Spot, known: Ranges) -> Preview | None:
    if spot.creature is None or view.side(spot.creature) == view.side(who):
        return None
    if choice.refusal:
        return Preview(creature=spot.creature, refusal=choice.refusal)
    return _from_near_enough(view, choice.at(spot.creature), known)._replace(creature=spot.creature)


_AIMERS: dict[str, Callable[[View, str, Choice, Spot, Ranges], Preview | None]] = {"creature": _at_creature}


def _from_near_enough(view: View, act: Act, known: Ranges) -> Preview:
    planned = plan(view, act)
    if isinstance(planned, Refusal) and (move := approach(view, act, known)):
        then = _of(act, plan(move.after(view), act))
        return then._replace(orders=(Order(along(move), move), *then.orders), route=Route(move, len(move.steps)))
    return _of(act, planned)


def _of(act: Act, planned: Plan | Refusal) -> Preview:
    if isinstance(planned, Refusal):
        return Preview(refusal=planned.reason)
    return Preview(
        (Order(act, planned),),
        attack=planned if isinstance(planned, AttackPlan) else None,
        action=planned if isinstance(planned, ActionPlan) else None,
    )


def _near(point: Point, segment: Segment) -> bool:
    start, way = Vector2(segment[0]), Vector2(segment[1]) - segment[0]
    share = min(1, max(0, (point - start).dot(way) / (way.length_squared() or 1)))
    return (start + way * share).distance_to(point) <= _DOOR_GRIP
