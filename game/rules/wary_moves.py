"""A move that was planned on what a side knows, and that meets the world as it is."""

from msgspec.structs import replace

from game.model.commands import Move
from game.model.view import View
from game.rules.actions.move import MovePlan, waypoints
from game.rules.perception import as_known_to
from game.rules.plans import Plan, plan
from game.rules.refusal import Refusal

UNSEEN_OBSTACLE = "Something unseen is in the way."


def plan_warily(view: View, move: Move) -> Plan | Refusal:
    """It goes as far as its steps are those that were foreseen, so that trying a path is no way to scout it."""
    foreseen = plan(as_known_to(view, view.side(move.by)), move)
    if not isinstance(foreseen, MovePlan):
        return foreseen
    wanted = [(step.end, step.total, step.falls) for step in foreseen.steps]
    for count in range(len(wanted), 0, -1):
        path = waypoints(foreseen.steps[:count])
        whole = replace(move, path=foreseen.path, to=None) if move.to and wanted[0][0] != view.space(move.by) else move
        found = plan(view, whole if count == len(wanted) else Move(move.by, path, inspiration=move.inspiration))
        if isinstance(found, MovePlan) and [(s.end, s.total, s.falls) for s in found.steps] == wanted[:count]:
            return found
    # Whatever differs is within a step, where only what is hidden goes unnoticed.
    first = plan(view, Move(move.by, waypoints(foreseen.steps[:1])) if wanted else move)
    return Refusal(UNSEEN_OBSTACLE) if isinstance(first, Refusal) else first
