"""Ideas for a creature whose errand is to be somewhere else."""

from collections.abc import Iterator

from game.ai.approach import with_doors_open
from game.ai.positioning import Candidate, Positioning
from game.ai.seek_hidden import go_to
from game.model.commands import Command, Dash, Disengage, Dodge, Interact, Move
from game.model.map_objects import Gate
from game.rules.actions.interact import can_touch
from game.rules.objectives import goal_of


def objective_candidates(places: Positioning) -> Iterator[Candidate]:
    """Each spends the action. After a Dash or a Disengage, the move is chosen afresh."""
    threats = places.threats
    who = threats.who
    if not (objective := threats.objective):
        return
    spot = min(places.shortlist, key=lambda there: places.toll(there) + places.exposure(there))
    if objective.cost(spot[:2]) < objective.cost(places.here[:2]):
        yield Candidate(
            -places.toll(spot) - places.exposure(spot), spot, Dodge(who), f"{objective.reason}, on its guard"
        )
    walkable = [there for there in places.shortlist if places.paths.feet(there) <= places.left]
    spot = min(walkable, key=places.exposure)
    if places.rides:
        # The mount’s own action is already in the prices.
        return
    if places.paths.risk(spot) and not places.slips and objective.cost(spot[:2]) < objective.cost(places.here[:2]):
        yield Candidate(
            -places.exposure(spot), places.here, Disengage(who, bonus=False), f"disengages and {objective.reason}"
        )
    far = places.reached_with(places.left + places.speed)
    free = (there for there in far if not places.mover.in_the_way(places.space_at(there)))
    ends = [
        s
        for s in sorted(free, key=lambda s: objective.cost(s[:2]))[:6]
        if objective.cost(s[:2]) < objective.cost(places.here[:2])
    ]
    if scores := [-far.risk(there) - places.exposure(there) for there in ends if far.feet(there) > places.left]:
        yield Candidate(max(scores), places.here, Dash(who, bonus=False), f"dashes and {objective.reason}")


def open_the_door(places: Positioning) -> Command | None:
    """Opening one on its way out, or first walking up to it. The search for squares does not see past a closed door."""
    view, who, objective = places.threats.view, places.threats.who, places.threats.objective
    if not (
        objective and objective.leaves and (goal := goal_of(view)) and with_doors_open(view, who) is not view.layout
    ):
        return None
    step = go_to(view, who, min(goal.squares, key=objective.cost), 0)
    if isinstance(step, Move) and (end := step.end) and end in places.paths:
        risk, walked = places.paths.risk(end), places.paths.feet(end)
        shut = (gate for _, gate in view.all(Gate) if gate.kind == "door" and not gate.open)
        there = places.view_from(end)
        return (
            step if not risk and walked <= places.left and any(can_touch(there, who, gate) for gate in shut) else None
        )
    return step if isinstance(step, Interact) else None
