"""Questions that a pointer asks: one click may mean a Dash and a move, or a move and an attack."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.geometry.squares import Space, Square, squares_of
from game.model.commands import (
    AttackCommand,
    CreatureCommand,
    Dash,
    Help,
    Interact,
    Jump,
    Move,
    Ready,
    Shove,
    Stabilize,
    UsePower,
    Waypoint,
)
from game.model.map_objects import Gate
from game.model.srd_terms import FEET
from game.model.terrain import Terrain, layer_of
from game.model.view import View
from game.preview.action_menu.choice import Choice, why_not
from game.preview.action_menu.ready import on_reaction
from game.preview.safest_path import safest_path
from game.rules.action_economy import movement_left
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import PowerPlan, is_cast
from game.rules.actions.interact import is_known
from game.rules.actions.move import MovePlan, affordable_steps, check_affordable, reachable, slowed_short
from game.rules.actions.ready import readied_power
from game.rules.combat.attack import AttackPlan
from game.rules.combat.opportunity_attacks import threatened_squares, threats_to
from game.rules.combat.target_odds import TargetOdds, odds_of
from game.rules.combat.weapons import attacks_of
from game.rules.creature.riding import controller_of, steed_of
from game.rules.grid.board import board_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.grid.light import light_map
from game.rules.movement.mover import Mover, mover_of
from game.rules.operations.predictions import sketch_power
from game.rules.plans import Plan, ask, plan, plan_action
from game.rules.powers.zones import moved_to
from game.rules.projection import without_spell
from game.rules.refusal import Refusal

_SHORTLIST, _SHOTS = 12, 5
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


class Route(NamedTuple):
    move: MovePlan | None
    within: int = 0
    """How many steps need no Dash."""
    dash: ActionPlan | None = None
    refusal: str | None = None


def dash_feet(view: View, who: str) -> int | None:
    """The movement that it would have left after a Dash, if it can Dash."""
    dash = plan(view, Dash(who))
    who = steed_of(view, who)
    return movement_left(view.with_components(who, dash.budget), who) if isinstance(dash, ActionPlan) else None


def ranges(view: View, who: str, elevation: int | None = None) -> Ranges:
    ground, z = view.layout.ground, layer_of(elevation)
    foes = [threat.body.id for threat in threats_to(view, steed_of(view, who), ground.width + ground.height)]
    threatened = {foe: threatened_squares(view, foe) for foe in foes}
    return Ranges(reachable(view, who, 0, z), reachable(view, who, 1, z) if dash_feet(view, who) else {}, threatened)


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
    if far and board.width * board.height > _SEARCHED_WHOLE and board.fits(Space.at(to)):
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


def provocations(move: MovePlan) -> int:
    return sum(len(step.provokes) for step in move.steps)


def _joined(view: View, via: MovePlan | None, path: tuple[Waypoint, ...], drop: bool = False) -> Plan | Refusal:
    return ask(view, Move(view.turn.active, path=(via.path if via else ()) + path, drop=drop))


def _priced(view: View, move: Plan | Refusal) -> Route:
    if isinstance(move, Refusal):
        return Route(None, refusal=move.reason)
    assert isinstance(move, MovePlan)
    who = move.by
    within = affordable_steps(view, mover_of(view, who), move.steps)

    def why_too_long(now: View) -> str | None:
        return why_not(now, who, lambda *_: check_affordable(now, move)) or slowed_short(now, move)

    if not (refusal := why_too_long(view)):
        return Route(move, within)
    dash = plan(view, Dash(controller_of(view, who) or who))
    if isinstance(dash, ActionPlan) and not why_too_long(view.with_components(who, dash.budget)):
        return Route(move, within, dash)
    return Route(move, within, refusal=refusal)


def along(view: View, move: MovePlan) -> Move | Jump:
    """The command for exactly these steps."""
    who, last = controller_of(view, move.by) or move.by, move.steps[-1] if move.steps else None
    if last and move.jumps:
        return Jump(who, last.end.square)
    if last and last.start == last.end:
        return Move(who, to=last.end.square, drop=True)
    return Move(who, path=move.path, drop=bool(last and last.falls and not move.flat))


def approach(view: View, act: CreatureCommand, known: Ranges) -> MovePlan | None:
    """A move after which the act is legal: the safest of the nearest few, then the best odds, then the shortest."""
    mover = Mover(view, steed_of(view, act.by))
    spaces = (mover.space_at(square) for square in sorted(known.move, key=known.move.__getitem__))
    most = _SHORTLIST
    if isinstance(act, AttackCommand) and act.target in view.bodies:
        # Tracing lines is the slow part, and a shot has many squares that are as good as each other.
        there = view.space(act.target)
        most = (
            _SHOTS
            if any(attack.id == act.using and attack.reach is None for attack in attacks_of(view, act.by))
            else most
        )
        spaces = (space for space in spaces if not walled_off(view, space, there))
    elif isinstance(act, UsePower):
        most = _SHOTS
    elif isinstance(act, Interact):
        # Not under the portcullis that the lever would drop, if there is anywhere else to stand.
        gates = {gate.at for _, gate in view.all(Gate) if is_known(view, act.by, gate)}
        spaces = (space for space in sorted(spaces, key=lambda space: not gates.isdisjoint(squares_of(space))))
    tried = ((s, plan(moved_to(view, act.by, s), act)) for s in spaces if not mover.in_the_way(s))
    found = []
    shortlist = islice((pair for pair in tried if not isinstance(pair[1], Refusal)), most)
    rated = [(first_odds(moved_to(view, act.by, s), planned), s) for s, planned in shortlist]
    for _, space in sorted(rated, key=lambda pair: -pair[0].chance if pair[0] else -1):
        move = plan(view, Move(act.by, to=space.square))
        if isinstance(move, MovePlan) and not slowed_short(view, move):
            if not (risks := sum(len(step.provokes) + len(step.hazards) for step in move.steps)):
                return move
            found.append((risks, move))
    return min(found, key=lambda each: each[0])[1] if found else None


def refusal_up_close(view: View, act: CreatureCommand, known: Ranges) -> str | None:
    """Why the act would fail even beside its target, where a move could get there: distance is then not the cause."""
    if (target := getattr(act, "target", None) or next(iter(getattr(act, "targets", ())), None)) not in view.bodies:
        return None
    mover, there = Mover(view, steed_of(view, act.by)), view.space(str(target))
    for space in map(mover.space_at, sorted(known.move, key=known.move.__getitem__)):
        if feet_between(view.rules, space, there) <= FEET and not mover.in_the_way(space):
            planned = plan(moved_to(view, act.by, space), act)
            return planned.reason if isinstance(planned, Refusal) else None
    return None


def readied_plan(view: View, ready: Ready) -> Plan | Refusal | None:
    """What a readied deed would do, were it set off now. None if that depends on who comes, and where."""
    action = ready.then
    if isinstance(action, Shove) and action.to:
        fits = action.to in _within(view, ready.by, _ASIDE_FEET) and board_of(view.layout).fits(Space.at(action.to))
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
    if isinstance(action, Move) and action.to not in reachable(then, ready.by):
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
        return set(reachable(on_reaction(view, who), who))
    if choice.aim == "point":
        elsewhere = choice.grant and choice.grant.power.from_zone
        near = set() if choice.directed or elsewhere or feet > _OUTLINED_FEET else _within(view, who, feet)
        return near if len(near) < view.layout.ground.width * view.layout.ground.height else set()
    if choice.aim == "square":
        return {s for s in _within(view, who, feet) if legal(choice.at(point=s))} if feet <= _TRIED_FEET else set()
    if choice.aim == "creature-and-square" and targets:
        return {s for s in _within(view, targets[0], FEET) if legal(choice.at(*targets, point=s))}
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


def _within(view: View, who: str, feet: int) -> set[Square]:
    space = view.space(who)
    board = board_of(view.layout)
    near = board.squares_in(space.grown(feet // FEET))
    return {s for s in near if feet_between(view.rules, space, Space.at(s, 1, board.rim(s))) <= feet}


def first_odds(view: View, planned: Plan | Refusal) -> TargetOdds | None:
    """Roughly, for comparing many squares or targets: from a sketch, not a forecast."""
    if isinstance(planned, AttackPlan):
        return odds_of(planned.target, planned.test, planned)
    if isinstance(planned, PowerPlan) and planned.targets:
        rolls = (each.what for each in sketch_power(view, planned.use, planned.targets[:1]))
        return next((roll for roll in rolls if isinstance(roll, TargetOdds)), TargetOdds(planned.targets[0], 1.0))
    return planned.odds if isinstance(planned, ActionPlan) else None
