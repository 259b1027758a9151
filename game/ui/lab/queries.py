"""Asking without playing: the selected creature's move to a square, or its attack on a foe."""

import math

from game.model.commands import AttackCommand, CreatureCommand, Move
from game.model.terrain import Point
from game.model.view import View
from game.rules.d20.odds import percent
from game.ui.input.aiming import Preview, passes_by
from game.ui.playback.seats import creature_at


def question_at(
    view: View, who: str | None, point: Point | None, elevation: int | None = None
) -> CreatureCommand | None:
    if who is None or who not in view.bodies or point is None:
        return None
    back = (view.space(who).span - 1) / 2
    to = math.floor(point[0] - back), math.floor(point[1] - back)
    if (other := creature_at(view, point)) and not passes_by(view, who, point, to, elevation):
        return AttackCommand(who, other) if view.side(other) != view.side(who) else None
    return Move(who, to=to, elevation=elevation)


def worded(view: View, question: CreatureCommand) -> str:
    if isinstance(question, AttackCommand):
        return f"{view.name(question.by)} attacks {view.name(question.target)}"
    if isinstance(question, Move) and question.to:
        height = "" if question.elevation is None else f" at elevation {question.elevation} ft"
        return f"{view.name(question.by)} moves to {list(question.to)}{height}"
    return f"{view.name(question.by)} acts"


def in_brief(view: View, answer: Preview) -> str:
    """To follow the question's words."""
    if answer.refusal:
        return f". {answer.refusal}"
    if answer.attack:
        return f": {percent(answer.targets[0].odds.chance)} · {answer.targets[0].text}"
    return f": {answer.route.move.cost} ft" if answer.route and answer.route.move else ""
