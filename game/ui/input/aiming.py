"""From where the pointer is to what a click would do, while no other order is being put together."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Vector2

from game.forecast.forecast import Forecast, foresee
from game.geometry.squares import Square, apart_on_the_map, squares_apart, squares_of
from game.model.commands import AttackCommand, CreatureCommand, Dash, Ready
from game.model.creature import Identity
from game.model.map_objects import Gate
from game.model.srd_terms import FEET
from game.model.terrain import Point, Segment, layer_of
from game.model.view import View
from game.preview.action_menu.choice import Choice
from game.preview.action_menu.choices import things, use_of
from game.preview.approach import approach, refusal_up_close
from game.preview.pointer import Ranges, Route, afforded, along, as_far_as_it_climbs, as_set_off, readied_plan, route
from game.preview.side_view import SideView, side_view
from game.preview.targets_after_move import TargetAfterMove
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import PowerPlan
from game.rules.actions.move import MovePlan
from game.rules.combat.attack import AttackPlan
from game.rules.combat.weapons import attacks_of
from game.rules.creature.riding import controller_of, mount_of, steed_of
from game.rules.grid.cover import CoverResult, cover, walled_off
from game.rules.movement.mover import mover_of, occupants
from game.rules.plans import Plan, ask, plan
from game.rules.refusal import Refusal
from game.text.actions import action_sentences
from game.text.targets import TargetSummary, target_summaries
from game.ui.input.waypoints import Waypoints
from game.ui.playback.seats import creature_at, on_token
from game.ui.playback.shown_world import ShownWorld

_DOOR_GRIP = 0.2
"""How near to a thin door the pointer must be, in squares."""
_NEAR = 6
"""Beyond so many squares, it is not height that puts a target out of range."""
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
    passes: bool = False
    """Whether the pointer is off that creature's token, and a move there would pass over or under it."""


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
    side: SideView | None = None
    """Of the attack, or of one that is refused, if height matters to it."""
    usual_layer: int | None = None
    """Where a move or an area there would be, were no height set."""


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
    who, corner = creature_at(shown, point), (math.floor(x - back), math.floor(y - back))
    return Spot(
        square,
        corner,
        (round(x), round(y)),
        who,
        next((who for who in gone if square in squares_of(shown.space(who))), None),
        # An open doorway is somewhere to walk: the action bar closes it.
        next((d for d in doors if (d.at == square and not d.open) or any(_near(point, s) for s in d.along)), None),
        next((thing for thing in signs if math.dist(point, thing.middle) <= thing.radius), None),
        who is not None and shown.turn.active in shown.bodies and passes_by(shown, shown.turn.active, point, corner),
    )


def preview(view: View, armed: Choice | None, spot: Spot | None, known: Ranges, way: Waypoints) -> Preview:
    """With a waypoint, anything but a move is done from there."""
    who = view.turn.active
    if spot is None:
        return Preview(route=_to_waypoint(view, who, known, way)) if way.via else Preview()

    def doing(act: CreatureCommand) -> Preview:
        return _from_waypoint(view, act, known, way) if way.via else from_near_enough(view, act, known, way.careful)

    if spot.thing:
        return doing(spot.thing.choice.command)._replace(square=spot.thing.square, choice=spot.thing.choice)
    mover = mover_of(way.via.after(view) if way.via else view, steed_of(view, who))
    other, usual = spot.creature, mover.space_at(spot.corner).z
    if other in (who, mount_of(view, who)):
        end = usual if way.elevation is None else way.elevation // FEET
        other = other if (*spot.corner, end) == view.space(who).cube else None
    elif other and (spot.passes if way.elevation is None else _has_room(view, mover.who, spot.corner, way.elevation)):
        other = None
    if armed and other and view.side(other) != view.side(who):
        shown = Preview(refusal=armed.refusal) if armed.refusal else doing(armed.at(other))
        return shown._replace(creature=other, usual_layer=usual)
    if spot.door and not spot.creature:
        return doing(use_of(spot.door, who))._replace(square=spot.square)
    if other:
        return Preview(creature=other, usual_layer=usual)
    found = route(view, who, spot.corner, known, way.via, way.careful, way.elevation, way.drop)
    found = (found.refusal and as_far_as_it_climbs(view, found)) or found
    return _walking(view, found)._replace(square=spot.square, usual_layer=usual)


def passes_by(view: View, who: str, point: Point, to: Square, elevation: int | None = None) -> bool:
    """Whether a point on a creature's square asks for a move over or under it: off its token, or with a height set."""
    return (elevation is not None or not on_token(view, point)) and _has_room(view, steed_of(view, who), to, elevation)


def _has_room(view: View, who: str, square: Square, elevation: int | None) -> bool:
    mover, z = mover_of(view, who), layer_of(elevation)
    end = mover.rest(square) if z is None else mover.steps.space((*square, z))
    return end is not None and not mover.in_the_way(end) and (z is not None or bool(squares_apart(end, mover.start)))


def _walking(view: View, found: Route) -> Preview:
    if found.refusal or not found.move:
        return Preview(route=found, refusal=found.refusal)
    who = controller_of(view, found.move.by) or found.move.by
    dash = (Order(Dash(who), found.dash),) if found.dash else ()
    return Preview((*dash, Order(along(view, found.move), found.move)), found)


def _to_waypoint(view: View, who: str, known: Ranges, way: Waypoints) -> Route:
    return route(view, who, way.stops[-1], known, way.via, elevation=way.last_elevation)


def _from_waypoint(view: View, act: CreatureCommand, known: Ranges, way: Waypoints) -> Preview:
    found = _to_waypoint(view, act.by, known, way)
    assert found.move
    dashed = view.with_components(found.move.by, found.dash.budget) if found.dash else view
    then = from_here(found.move.after(dashed), act)
    return then._replace(orders=then.orders and (*_walking(view, found).orders, *then.orders), route=found)


def answer_to(view: View, question: CreatureCommand) -> Preview:
    """A script's question, as if it were hovered."""
    planned = ask(view, question)
    answer = _showing(view, Preview(creature=getattr(question, "target", None)), planned)
    return answer._replace(side=side_of_refusal(view, question)) if answer.refusal else answer


def side_of_refusal(view: View, act: object) -> SideView | None:
    if not isinstance(act, AttackCommand) or len({act.by, act.target} & view.bodies.keys()) < 2:
        return None
    start, end = view.space(act.by), view.space(act.target)
    shoots = any(attack.range for attack in attacks_of(view, act.by) if act.using in (None, attack.id))
    if apart_on_the_map(start, end) > _NEAR and not (shoots and walled_off(view, start, end)):
        return None
    side = _side(view, cover(view, act.by, act.target), act.by, act.target)
    if side and side.level != "total":
        # It is not the lines that refuse it.
        return side._replace(rays=(), others=tuple(each._replace(blocks=False) for each in side.others))
    return side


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
            end = move.steps[-1].end
            elevation = None if move.flat else end.z * FEET
            move = route(view, act.by, end.square, known, careful=True, elevation=elevation).move or move
        then = from_here(move.after(view), act)
        whole = _with_jump(move, then.route.move) if then.route and then.route.move else move
        return then._replace(orders=(Order(along(view, move), move), *then.orders), route=afforded(view, whole))
    if not here.refusal:
        return here
    return here._replace(refusal=refusal_up_close(view, act, known) or here.refusal, side=side_of_refusal(view, act))


def _with_jump(run: MovePlan, jump: MovePlan) -> MovePlan:
    """Only to be shown as one. As in any move, a foe is named at the first step that provokes it."""
    met = {each.by for step in run.steps for each in step.provokes}
    leaps = (
        step._replace(total=run.cost + step.total, provokes=tuple(each for each in step.provokes if each.by not in met))
        for step in jump.steps
    )
    return jump._replace(steps=(*run.steps, *leaps))


def _showing(view: View, base: Preview, planned: Plan | Refusal, command: CreatureCommand | None = None) -> Preview:
    if isinstance(planned, Refusal):
        return Preview(creature=base.creature, refusal=planned.reason)
    if isinstance(planned, MovePlan):
        return base._replace(route=afforded(view, planned))
    if isinstance(planned, ActionPlan):
        base = base._replace(action=planned, sentences=tuple(action_sentences(view, planned)))
    if not (isinstance(planned, AttackPlan | PowerPlan) or getattr(planned, "odds", None)):
        return base
    targets = tuple(target_summaries(forecast := foresee(view, planned, command, thorough=False)))
    base = base._replace(hasty=None if forecast.complete else forecast)
    attack = planned if isinstance(planned, AttackPlan) else None
    if isinstance(planned, PowerPlan):
        attack = targets[0].odds.attack if len(targets) == 1 and not planned.use.spread else None
        base = base._replace(power=planned)
    side = _side(view, attack.cover, attack.by, attack.target) if attack else None
    return base._replace(attack=attack, targets=targets, side=side)


def _side(view: View, ruling: CoverResult, by: str, target: str) -> SideView | None:
    side = side_view(view, ruling, by, target) if ruling.aim.rises else None
    return side if side and side.matters else None


def _near(point: Point, segment: Segment) -> bool:
    start, way = Vector2(segment[0]), Vector2(segment[1]) - segment[0]
    share = min(1, max(0, (point - start).dot(way) / (way.length_squared() or 1)))
    return (start + way * share).distance_to(point) <= _DOOR_GRIP
