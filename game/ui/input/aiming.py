"""From where the pointer is to what a click would do, while no other order is being put together."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Vector2

from game.forecast.forecast import Forecast, foresee
from game.geometry.squares import Square, squares_of
from game.model.commands import CreatureCommand, Ready
from game.model.creature import Identity
from game.model.map_objects import Gate
from game.model.terrain import Point, Segment
from game.model.view import View
from game.preview.action_menu.choice import Choice
from game.preview.action_menu.choices import things, use_of
from game.preview.pointer import Ranges, Route, along, approach, as_set_off, readied_plan, refusal_up_close, route
from game.preview.targets_after_move import TargetAfterMove
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import PowerPlan
from game.rules.actions.move import MovePlan
from game.rules.combat.attack import AttackPlan
from game.rules.movement.mover import occupants
from game.rules.plans import Plan, ask, plan
from game.rules.refusal import Refusal
from game.text.actions import action_sentences
from game.text.targets import TargetSummary, target_summaries
from game.ui.input.waypoints import Waypoints
from game.ui.playback.shown_world import ShownWorld

_DOOR_GRIP = 0.2
"""How near to a thin door the pointer must be, in squares."""
_SIGNS = {"lever": ((0.5, 0.5), 0.3), "improvise": ((0.78, 0.22), 0.21), "pick-up": ((0.22, 0.78), 0.21)}
_ASIDE = ((0.78, 0.78), 0.21)
"""Where a lever's sign goes while someone stands there, so that a click on the creature is not a pull."""


class Thing(NamedTuple):
    """A sign on the map that can be clicked."""

    square: Square
    choice: Choice
    middle: Point
    radius: float


class Spot(NamedTuple):
    """What is under the pointer. A preview is made again only when this changes."""

    square: Square
    corner: Square
    """Where the mover's top left would be, were it centred on the pointer."""
    point: Square
    """The nearest grid point."""
    creature: str | None = None
    fallen: str | None = None
    door: Gate | None = None
    thing: Thing | None = None


class Order(NamedTuple):
    command: CreatureCommand
    promised: Plan
    """It is given only while its plan is still the one that was shown."""
    chances: tuple[float, ...] = ()


class Draft(NamedTuple):
    """An order that is being put together."""

    choice: Choice
    targets: tuple[str, ...] = ()
    squares: tuple[Square, ...] = ()


class Preview(NamedTuple):
    orders: tuple[Order, ...] = ()
    route: Route | None = None
    attack: AttackPlan | None = None
    action: ActionPlan | None = None
    power: PowerPlan | None = None
    choice: Choice | None = None
    creature: str | None = None
    square: Square | None = None
    refusal: str | None = None
    then: Draft | None = None
    """What a click makes of the draft, if it gives no order yet."""
    prospects: tuple[TargetAfterMove, ...] = ()
    """Whom it could attack from the end of the route."""
    way: Waypoints = Waypoints()
    targets: tuple[TargetSummary, ...] = ()
    """What the attack, power or action would do to each creature."""
    sentences: tuple[str, ...] = ()
    """Of the action."""
    hasty: Forecast | None = None
    """What the targets were read from, if that left out the combinations of their rolls."""


def things_on(view: View) -> list[Thing]:
    found, taken = [], occupants(view)
    for (x, y), choice in things(view, view.turn.active):
        kind = choice.id.partition(":")[0]
        (across, down), radius = _ASIDE if kind == "lever" and (x, y) in taken else _SIGNS[kind]
        found.append(Thing((x, y), choice, (x + across, y + down), radius))
    return found


def spot_at(shown: ShownWorld, point: Point, signs: Iterable[Thing]) -> Spot | None:
    ground, (x, y) = shown.layout.ground, point
    if not (0 <= x < ground.width and 0 <= y < ground.height):
        return None
    square, back = (int(x), int(y)), (shown.space(shown.turn.active).span - 1) / 2
    doors = (gate for _, gate in shown.all(Gate) if gate.kind == "door")
    gone = (who for who, _ in shown.all(Identity) if who not in shown.bodies and who not in shown.secrets)
    return Spot(
        square,
        (math.floor(x - back), math.floor(y - back)),
        (round(x), round(y)),
        occupants(shown).get(square),
        next((who for who in gone if square in squares_of(shown.space(who))), None),
        # An open doorway is somewhere to walk: the action bar closes it.
        next((d for d in doors if (d.at == square and not d.open) or any(_near(point, s) for s in d.along)), None),
        next((thing for thing in signs if math.dist(point, thing.middle) <= thing.radius), None),
    )


def preview(view: View, armed: Choice | None, spot: Spot | None, known: Ranges, way: Waypoints) -> Preview:
    """With a waypoint, anything but a move is done from there."""
    who = view.turn.active
    if spot is None:
        return Preview(route=route(view, who, way.stops[-1], known, way.via)) if way.via else Preview()

    def doing(act: CreatureCommand) -> Preview:
        return _from_waypoint(view, act, known, way) if way.via else from_near_enough(view, act, known, way.careful)

    if spot.thing:
        return doing(spot.thing.choice.command)._replace(square=spot.thing.square, choice=spot.thing.choice)
    if armed and spot.creature and view.side(spot.creature) != view.side(who):
        if armed.refusal:
            return Preview(creature=spot.creature, refusal=armed.refusal)
        return doing(armed.at(spot.creature))._replace(creature=spot.creature)
    if spot.door and not spot.creature:
        return doing(use_of(spot.door, who))._replace(square=spot.square)
    if spot.creature and (spot.creature != who or spot.corner == view.space(who).square):
        return Preview(creature=spot.creature)
    return _walking(view, route(view, who, spot.corner, known, way.via, way.careful))._replace(square=spot.square)


def _walking(view: View, found: Route) -> Preview:
    if found.refusal or not found.move:
        return Preview(route=found, refusal=found.refusal)
    dash = (Order(found.dash.command, found.dash),) if found.dash else ()
    return Preview((*dash, Order(along(view, found.move), found.move)), found)


def _from_waypoint(view: View, act: CreatureCommand, known: Ranges, way: Waypoints) -> Preview:
    found = route(view, act.by, way.stops[-1], known, way.via)
    assert found.move
    then = from_here(found.move.after(view.with_components(act.by, found.dash.budget) if found.dash else view), act)
    return then._replace(orders=then.orders and (*_walking(view, found).orders, *then.orders), route=found)


def answer_to(view: View, question: CreatureCommand) -> Preview:
    """A script's question, as if it were hovered."""
    return _showing(view, Preview(creature=getattr(question, "target", None)), ask(view, question))


def from_here(view: View, act: CreatureCommand) -> Preview:
    planned = plan(view, act)
    if isinstance(planned, Refusal):
        return Preview(refusal=planned.reason)
    shown = _showing(view, Preview(), planned, act)
    shown = shown._replace(orders=(Order(act, planned, tuple(each.odds.chance for each in shown.targets)),))
    if not isinstance(act, Ready) or (later := readied_plan(view, act)) is None:
        return shown
    then = _showing(as_set_off(view, act), shown, later)
    if isinstance(later, ActionPlan):
        return then._replace(action=shown.action, sentences=shown.sentences + then.sentences)
    return then


def from_near_enough(view: View, act: CreatureCommand, known: Ranges, careful: bool = False) -> Preview:
    here = from_here(view, act)
    if here.refusal and (move := approach(view, act, known)):
        if careful:
            move = route(view, act.by, move.steps[-1].end.square, known, careful=True).move or move
        then = from_here(move.after(view), act)
        return then._replace(orders=(Order(along(view, move), move), *then.orders), route=Route(move, len(move.steps)))
    return here._replace(refusal=here.refusal and (refusal_up_close(view, act, known) or here.refusal))


def _showing(view: View, base: Preview, planned: Plan | Refusal, command: CreatureCommand | None = None) -> Preview:
    if isinstance(planned, Refusal):
        return Preview(creature=base.creature, refusal=planned.reason)
    if isinstance(planned, MovePlan):
        return base._replace(route=Route(planned, len(planned.steps)))
    if isinstance(planned, ActionPlan):
        base = base._replace(action=planned, sentences=tuple(action_sentences(view, planned)))
    if not (isinstance(planned, AttackPlan | PowerPlan) or getattr(planned, "odds", None)):
        return base
    targets = tuple(target_summaries(forecast := foresee(view, planned, command, thorough=False)))
    base = base._replace(hasty=None if forecast.complete else forecast)
    if isinstance(planned, PowerPlan):
        alone = targets[0].odds.attack if len(targets) == 1 and not planned.use.spread else None
        return base._replace(power=planned, attack=alone, targets=targets)
    return base._replace(attack=planned if isinstance(planned, AttackPlan) else None, targets=targets)


def _near(point: Point, segment: Segment) -> bool:
    start, way = Vector2(segment[0]), Vector2(segment[1]) - segment[0]
    share = min(1, max(0, (point - start).dot(way) / (way.length_squared() or 1)))
    return (start + way * share).distance_to(point) <= _DOOR_GRIP
