"""A burrower that feels its prey comes at it under the ground, where nothing can touch it."""

from collections.abc import Iterator
from itertools import islice

from game.ai.off_the_ground import way_up
from game.ai.positioning import Intent, Positioning
from game.ai.threat_map import Combatant, ThreatMap
from game.geometry.pathfinding import end_of, squares_along
from game.geometry.squares import apart_on_the_map, squares_apart
from game.model.commands import Dash, EndTurn, Move
from game.model.creature import Speed, Stats
from game.model.srd_terms import FEET
from game.rules.action_economy import movement_left
from game.rules.actions.move import MovePlan, affordable_steps, plan_steps, waypoints
from game.rules.actions.move_search import paths_from
from game.rules.combat.multiattack import attacks_left
from game.rules.movement.mover import Mover, mover_of
from game.rules.plans import is_legal, plan

_SLOWEST = 0.6
"""Of its speed on the surface. Any slower, and digging costs more turns than it saves blows."""
_HUNTED, _TRIED = 3, 3


def dig_in(places: Positioning) -> Move | None:
    """Straight down, if that takes it out of harm's way and it can still find its prey."""
    threats, mover = places.threats, places.mover
    if not mover.gait.burrows or places.rides or mover.gait.drags or threats.objective:
        return None
    start, speed = mover.start, threats.view.get(threats.who, Speed)
    if speed.burrow < _SLOWEST * speed.pace or not _prey(threats) or not places.danger(places.here):
        return None
    shaft = tuple((start.x, start.y, (start.z - depth) * FEET) for depth in range(1, start.span + 1))
    down = plan(threats.view, move := Move(threats.who, shaft))
    if not isinstance(down, MovePlan) or any(step.provokes for step in down.steps):
        return None
    return move if mover.board.is_buried(down.steps[-1].end) else None


def from_below(threats: ThreatMap) -> Intent:
    """It comes up beside its prey if it can, tunnels toward it if not, and comes up anyway if it has none."""
    view, who = threats.view, threats.who
    mover, prey = mover_of(view, who), _prey(threats)
    if not (threats.budget.action or attacks_left(view, who)):
        return Intent([EndTurn()], "")
    for foe in prey[:_HUNTED]:
        for move in islice(_breaches(threats, mover, foe), _TRIED):
            if is_legal(view, move):
                return Intent([move], f"bursts out of the ground at {view.name(foe.id)}")
    if prey and (onward := _tunnel(threats, mover, prey[0])):
        return onward
    steps = plan_steps(mover, way_up(mover))
    count = affordable_steps(view, mover, steps)
    up = Move(who, waypoints(steps[:count]))
    return Intent([up if count and is_legal(view, up) else EndTurn()], "comes up")


def _prey(threats: ThreatMap) -> list[Combatant]:
    """Those whom it feels through the ground. Once its patience wears, it stays on the surface."""
    board, me = threats.board, threats.me.space
    felt = threats.view.get(threats.who, Stats).senses.tremorsense // FEET if threats.patience == 1 else -1
    return [f for f in threats.foes if f.space.z == board.ground_under(f.space) and squares_apart(f.space, me) <= felt]


def _breaches(threats: ThreatMap, mover: Mover, foe: Combatant) -> Iterator[Move]:
    board, span, left = mover.board, mover.gait.span, movement_left(threats.view, threats.who)
    spaces = filter(None, (board.space_at(s, span) for s in board.squares_in(foe.space.grown(1).anchors(span))))
    for steps, space in sorted(
        (max(abs(a - b) for a, b in zip(s.cube, mover.start.cube, strict=True)), s) for s in spaces
    ):
        if steps * FEET <= left and squares_apart(space, foe.space) == 1 and not mover.in_the_way(space):
            yield Move(threats.who, to=space.square, elevation=space.z * FEET)


def _tunnel(threats: ThreatMap, mover: Mover, foe: Combatant) -> Intent | None:
    view, who, there = threats.view, threats.who, foe.space
    trails = paths_from(mover, (*there.square, *there.square))
    trail = next((each for each in trails if apart_on_the_map(mover.space_at(end_of(each)), there) <= 1), None)
    steps = plan_steps(mover, squares_along(trail)) if trail else ()
    count = affordable_steps(view, mover, steps, 1)
    while count and mover.in_the_way(steps[count - 1].end):
        count -= 1
    if count and is_legal(view, dash := Dash(who, bonus=False)):
        return Intent([dash, Move(who, waypoints(steps[:count]))], f"tunnels toward {view.name(foe.id)}")
    # Under its prey with no movement left, it waits for its next turn.
    return Intent([EndTurn()], "") if trail and threats.budget.moved else None
