"""Questions that a pointer asks: one click may mean a Dash and a move, or a move and an attack."""

from contextlib import suppress
from typing import NamedTuple

from game.geometry.squares import Space, Square, squares_of
from game.model.commands import (
    CreatureCommand,
    Dash,
    Help,
    Jump,
    Move,
    Ready,
    Shove,
    Stabilize,
    UsePower,
    Waypoint,
)
from game.model.srd_terms import FEET
from game.model.terrain import Terrain, layer_of
from game.model.view import View
from game.preview.action_menu.choice import Choice, why_not
from game.preview.action_menu.ready import on_reaction
from game.preview.reach_map import level_of, reach_map
from game.preview.safest_path import safest_path
from game.rules.action_economy import movement_left
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import PowerPlan, is_cast
from game.rules.actions.jump import jump_feet
from game.rules.actions.move import MovePlan, PlannedStep, affordable_steps, check_affordable, slowed_short
from game.rules.actions.move_search import reachable
from game.rules.actions.ready import readied_power
from game.rules.combat.attack import AttackPlan
from game.rules.combat.opportunity_attacks import threats_to
from game.rules.combat.target_odds import TargetOdds, odds_of
from game.rules.creature.riding import controller_of, steed_of
from game.rules.grid.board import board_of
from game.rules.grid.distance import feet_between
from game.rules.grid.light import light_map
from game.rules.movement.falling import Fall
from game.rules.movement.mover import mover_of
from game.rules.operations.predictions import sketch_power
from game.rules.plans import Plan, ask, plan, plan_action
from game.rules.projection import without_spell
from game.rules.refusal import Refusal

_TRIED_FEET, _OUTLINED_FEET = 60, 300
_ASIDE_FEET = 15
"""As far off as a shove can leave the top left of a Large creature."""
_SEARCHED_WHOLE = 2500
"""On a map of more squares, looking for a way to somewhere sealed off takes longer than a frame."""


class Ranges(NamedTuple):
    move: dict[Square, int]
    dash: dict[Square, int]
    """Empty if it cannot Dash."""
    threatened: dict[str, set[Square]]
    """The reach of each foe that could make an opportunity attack on it."""
    z: int | None = None
    """The layer that they are for, if not wherever a plain move ends."""
    drop: bool = False


class Route(NamedTuple):
    move: MovePlan | None
    within: int = 0
    """How many steps need no Dash."""
    dash: ActionPlan | None = None
    refusal: str | None = None
    rest: tuple[PlannedStep, ...] = ()
    """What a climb that stops part way leaves for later."""
    fall: Fall | None = None


def dash_feet(view: View, who: str) -> int | None:
    """The movement that it would have left after a Dash, if it can Dash."""
    dash = plan(view, Dash(who))
    who = steed_of(view, who)
    return movement_left(view.with_components(who, dash.budget), who) if isinstance(dash, ActionPlan) else None


def ranges(view: View, who: str, elevation: int | None = None, drop: bool = False) -> Ranges:
    ground, z = view.layout.ground, layer_of(elevation)
    foes = [threat.body.id for threat in threats_to(view, steed_of(view, who), ground.width + ground.height)]
    level = level_of(view, who, z)
    threatened = {foe: reach_map(view, foe, level) for foe in foes}
    dash = reachable(view, who, 1, z) if dash_feet(view, who) else {}
    found = Ranges(reachable(view, who, 0, z), dash, threatened, z, drop)
    return _with_drops(view, who, found) if drop else found


def _with_drops(view: View, who: str, known: Ranges) -> Ranges:
    """Adds the squares below each edge that it can get to."""
    mover, move, dash = mover_of(view, steed_of(view, who)), dict(known.move), dict(known.dash)
    below = {
        square
        for edge in map(mover.space_at, move | dash)
        for square in mover.board.squares_in(Space.at(edge.square).grown(1))
        if square not in move and mover.space_at(square).z < edge.z - 1
    }
    for square in below:
        way = route(view, who, square, known, drop=True)
        if way.move and not way.refusal:
            for costs in [dash] * bool(known.dash) + [move] * (not way.dash):
                costs[square] = way.move.cost
    return known._replace(move=move, dash=dash)


def route(
    view: View,
    who: str,
    to: Square,
    known: Ranges,
    via: MovePlan | None = None,
    careful: bool = False,
    elevation: int | None = None,
    drop: bool = False,
) -> Route:
    """The way to a square, with a Dash if it needs one. A way that is too long comes with its refusal.

    It begins with the steps of `via`. A `careful` one goes round to provoke less, but never spends a Dash on that."""
    board = board_of(view.layout)
    far = to not in known.move and to not in known.dash and board.at(to) is not Terrain.PIT
    if far and not drop and board.width * board.height > _SEARCHED_WHOLE and board.fits(Space.at(to)):
        return Route(None, refusal=f"{view.name(who)} cannot get there with the {movement_left(view, who)} ft left.")
    there = via.after(view) if via else view
    leg = ask(there, Move(who, to=to, elevation=elevation, drop=drop))
    if isinstance(leg, Refusal):
        return Route(None, refusal=leg.reason)
    assert isinstance(leg, MovePlan)
    way = _priced(view, _joined(view, via, leg.path, drop) if via else leg)
    if careful and not drop and not way.refusal and (count := provocations(leg)):
        feet = (dash_feet(there, who) if way.dash else movement_left(there, leg.by)) or 0
        if path := safest_path(there, leg.by, to, feet, count, layer_of(elevation)):
            detour = _priced(view, _joined(view, via, path))
            return way if detour.refusal or (detour.dash and not way.dash) else detour
    return way


def as_far_as_it_climbs(view: View, too_far: Route) -> Route | None:
    """If the turn would end on a cliff. It spends a Dash only if it could not start the climb without one."""
    if not (move := too_far.move):
        return None
    mover, who = mover_of(view, move.by), controller_of(view, move.by) or move.by
    for dashes in range(1 + bool(dash_feet(view, who))):
        count = affordable_steps(view, mover, move.steps, dashes)
        if count and move.steps[count - 1].way == "climb" and mover.falls_at(move.steps[count - 1].end):
            part = _priced(view, ask(view, Move(who, path=move.path[:count])))
            if not part.refusal:
                return part._replace(rest=move.steps[count:])
    return None


def afforded(view: View, move: MovePlan) -> Route:
    """Of a move that needs no Dash."""
    return Route(move, len(move.steps), fall=move.fall(view))


def provocations(move: MovePlan) -> int:
    return sum(len(step.provokes) for step in move.steps)


def _joined(view: View, via: MovePlan | None, path: tuple[Waypoint, ...], drop: bool = False) -> Plan | Refusal:
    return ask(view, Move(view.turn.active, path=(via.path if via else ()) + path, drop=drop))


def _priced(view: View, move: Plan | Refusal) -> Route:
    if isinstance(move, Refusal):
        return Route(None, refusal=move.reason)
    assert isinstance(move, MovePlan)
    who, rider = move.by, controller_of(view, move.by) or move.by
    within = affordable_steps(view, mover_of(view, who), move.steps)

    def why_too_long(now: View) -> str | None:
        return why_not(now, rider, lambda *_: check_affordable(now, move)) or slowed_short(now, move)

    if not (refusal := why_too_long(view)):
        return Route(move, within, fall=move.fall(view))
    dash = plan(view, Dash(rider))
    if isinstance(dash, ActionPlan) and not why_too_long(view.with_components(who, dash.budget)):
        return Route(move, within, dash, fall=move.fall(view))
    return Route(move, within, refusal=refusal)


def along(view: View, move: MovePlan) -> Move | Jump:
    """The command for exactly these steps."""
    who, last = controller_of(view, move.by) or move.by, move.steps[-1] if move.steps else None
    if last and move.jumps:
        return Jump(who, last.end.square)
    if last and last.start == last.end:
        return Move(who, to=last.end.square, drop=True)
    return Move(who, path=move.path, drop=bool(last and last.falls and not move.flat))


def readied_plan(view: View, ready: Ready) -> Plan | Refusal | None:
    """What a readied deed would do, were it set off now. None if that depends on who comes, and where."""
    action = ready.then
    if isinstance(action, Shove) and action.to:
        fits = action.to in _around(view, ready.by, _ASIDE_FEET) and board_of(view.layout).fits(Space.at(action.to))
        return None if fits else Refusal(f"{view.name(ready.by)} could shove nobody to there.")
    # A foe may yet come into range; a place, an ally or the dying will not.
    if (
        isinstance(action, Move | Stabilize)
        or getattr(action, "point", None)
        or (isinstance(action, Help) and not action.target)
    ):
        return _set_off_now(view, ready)
    later = (
        _set_off_now(view, ready)
        if isinstance(action, Help) or (isinstance(action, UsePower) and action.targets)
        else None
    )
    return None if isinstance(later, Refusal) else later


def as_set_off(view: View, ready: Ready) -> View:
    """The world in which the readied action would be taken. Readying a spell has ended any other."""
    then = on_reaction(view, ready.by)
    with suppress(Refusal):
        if (grant := readied_power(view, ready.then)) and is_cast(grant):
            return without_spell(then, ready.by)
    return then


def _set_off_now(view: View, ready: Ready) -> Plan | Refusal:
    action, then = ready.then, as_set_off(view, ready)
    if isinstance(action, Move) and action.to not in reachable(then, ready.by, 0, layer_of(action.elevation)):
        return Refusal(f"{view.name(ready.by)} cannot get there with one move.")
    try:
        return plan_action(then, action, paid=True)
    except Refusal as refusal:
        return refusal.with_traceback(None)


def valid_squares(view: View, choice: Choice, targets: tuple[str, ...]) -> set[Square]:
    """Where a choice can be aimed next, without moving."""
    who = choice.command.by
    feet = choice.grant.power.range if choice.grant else _ASIDE_FEET

    def legal(act: CreatureCommand) -> bool:
        if isinstance(act, Ready):
            return not isinstance((readied_plan if choice.aim == "square" else _set_off_now)(view, act), Refusal)
        return not isinstance(plan(view, act), Refusal)

    if isinstance(choice.action, Move):
        return set(reachable(on_reaction(view, who), who, 0, layer_of(choice.elevation)))
    if isinstance(choice.action, Jump):
        box = view.space(who).grown(jump_feet(view, steed_of(view, who), True) // FEET + 1)
        return {s for s in board_of(view.layout).squares_in(box) if legal(choice.at(point=s))}
    z = layer_of(choice.elevation)
    if choice.aim == "point":
        elsewhere = choice.grant and choice.grant.power.from_zone
        near = set() if choice.directed or elsewhere or feet > _OUTLINED_FEET else _within(view, who, feet, z)
        return near if len(near) < view.layout.ground.width * view.layout.ground.height else set()
    if choice.aim == "square":
        return {s for s in _around(view, who, feet) if legal(choice.at(point=s))} if feet <= _TRIED_FEET else set()
    if choice.aim == "creature-and-square" and targets:
        return {s for s in _around(view, targets[0], FEET) if legal(choice.at(*targets, point=s))}
    if choice.aim in ("none", "squares", "ready"):
        return set()
    if choice.grant and choice.grant.power.affects == "dead":
        dead = (each for each in view.turn.order if each not in view.bodies and legal(choice.at(each)))
        return {square for each in dead for square in squares_of(view.space(each))}
    if choice.aim == "ally-and-foe" and not targets:
        found = [body for body in view.bodies.values() if body.side == view.side(who) and body.id != who]
    else:
        before = targets if choice.aim == "ally-and-foe" else ()
        hostile = choice.group in ("attack", "maneuver") or bool(choice.grant and choice.grant.power.harmful)
        likely = (body for body in view.bodies.values() if not hostile or body.side != view.side(who))
        found = [body for body in likely if legal(choice.at(*before, body.id))]
    return {square for body in found for square in squares_of(body.space)}


def spared_by(view: View, plan: PowerPlan) -> list[str]:
    """Those who stand in an area and are not caught."""
    spread = plan.use.spread
    inside = (body.id for body in view.bodies.values() if spread and spread.catches(body.space))
    return [who for who in inside if who not in plan.targets and who != plan.by]


def lit_squares(view: View) -> dict[Square, Terrain]:
    """Those that lights have made brighter than the map has them."""
    rows = enumerate(zip(board_of(view.layout).looks, light_map(view), strict=True))
    return {
        (x, y): Terrain(now)
        for y, (looks, levels) in rows
        if Terrain.DIM in looks or Terrain.DARKNESS in looks
        for x, (look, now) in enumerate(zip(looks, levels, strict=True))
        if look in (Terrain.DIM, Terrain.DARKNESS) and now != look
    }


def _around(view: View, who: str, feet: int) -> set[Square]:
    """As seen from above."""
    return _within(view, who, feet, view.space(who).z)


def _within(view: View, who: str, feet: int, z: int | None = None) -> set[Square]:
    space = view.space(who)
    board = board_of(view.layout)
    near = board.squares_in(space.grown(feet // FEET))
    return {
        s for s in near if feet_between(view.rules, space, Space.at(s, 1, board.rim(s) if z is None else z)) <= feet
    }


def first_odds(view: View, planned: Plan | Refusal) -> TargetOdds | None:
    """Roughly, for comparing many squares or targets: from a sketch, not a forecast."""
    if isinstance(planned, AttackPlan):
        return odds_of(planned.target, planned.test, planned)
    if isinstance(planned, PowerPlan) and planned.targets:
        rolls = (each.what for each in sketch_power(view, planned.use, planned.targets[:1]))
        return next((roll for roll in rolls if isinstance(roll, TargetOdds)), TargetOdds(planned.targets[0], 1.0))
    return planned.odds if isinstance(planned, ActionPlan) else None
