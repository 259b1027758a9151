"""Questions that a pointer asks: one click may mean a Dash and a move, or a move and an attack."""

from itertools import islice
from typing import NamedTuple

from game.geometry.squares import Square
from game.model.commands import Act, Dash, Move
from game.model.creature import Position
from game.model.ground import Terrain
from game.model.view import View
from game.rules.actions import ActionPlan
from game.rules.attack import AttackPlan
from game.rules.board import board_of
from game.rules.economy import movement_left
from game.rules.movement import MovePlan, affordable_steps, reachable
from game.rules.mover import Mover
from game.rules.odds import odds
from game.rules.plans import ask, plan
from game.rules.refusal import Refusal
from game.rules.threat import threatened_squares, threats_to

_SHORTLIST = 12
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
    return movement_left(view.supposing(who, dash.budget), who) if isinstance(dash, ActionPlan) else None


def ranges(view: View, who: str) -> Ranges:
    ground = view.layout.ground
    foes = [threat.body.id for threat in threats_to(view, who, ground.width + ground.height)]
    threatened = {foe: threatened_squares(view, foe) for foe in foes}
    return Ranges(reachable(view, who), reachable(view, who, 1) if dash_feet(view, who) else {}, threatened)


def route(view: View, who: str, to: Square, known: Ranges) -> Route:
    """The way to a square, with a Dash if it needs one. A way that is too long comes with its refusal."""
    board = board_of(view.layout)
    far = to not in known.move and to not in known.dash and board.at(to) is not Terrain.PIT
    if far and board.width * board.height > _SEARCHED_WHOLE and board.fits((*to, 1)):
        return Route(None, refusal=f"{view.name(who)} cannot get there with the {movement_left(view, who)} ft left.")
    move = ask(view, Move(who, to=to))
    if isinstance(move, Refusal):
        return Route(None, refusal=move.reason)
    assert isinstance(move, MovePlan)
    within = affordable_steps(view, Mover(view, who), move.steps)
    walked = plan(view, along(move))
    if not isinstance(walked, Refusal):
        return Route(move, within)
    dash = plan(view, Dash(who))
    if isinstance(dash, ActionPlan) and isinstance(plan(view.supposing(who, dash.budget), along(move)), MovePlan):
        return Route(move, within, dash)
    return Route(move, within, refusal=walked.reason)


def along(move: MovePlan) -> Move:
    """The command for exactly these steps."""
    return Move(move.by, path=tuple(step.end[:2] for step in move.steps))


def approach(view: View, act: Act, known: Ranges) -> MovePlan | None:
    """A move after which the act is legal: the safest of the nearest few, then the best odds, then the shortest."""
    mover = Mover(view, act.by)
    spaces = (mover.space_at(square) for square in sorted(known.move, key=known.move.__getitem__))
    tried = ((s, plan(view.supposing(act.by, Position(*s)), act)) for s in spaces if not mover.in_the_way(s))
    found = []
    for space, then in islice((pair for pair in tried if not isinstance(pair[1], Refusal)), _SHORTLIST):
        move = plan(view, Move(act.by, to=space[:2]))
        if isinstance(move, MovePlan):
            chance = odds(then.test).success if isinstance(then, AttackPlan) else 1
            found.append(((sum(len(step.provokes) for step in move.steps), -chance, move.cost), move))
    return min(found, key=lambda each: each[0])[1] if found else None
