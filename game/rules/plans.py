"""From a command to its plan. Previews, the AI, questions and the systems all come through here."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.model.commands import (
    Act,
    Begin,
    Command,
    Dash,
    Disengage,
    Dodge,
    DropProne,
    EndTurn,
    Interact,
    Move,
    Ruling,
    Stand,
    Strike,
)
from game.model.view import View
from game.rules import actions
from game.rules.actions import ActionPlan
from game.rules.attack import AttackPlan, pay_for_attack, plan_strike
from game.rules.economy import check_turn
from game.rules.movement import MovePlan, check_affordable, plan_move
from game.rules.refusal import Refusal
from game.rules.rulings import check_ruling


class Granted(NamedTuple):
    """The plan of a command that costs nothing and has no terms."""

    command: Begin | EndTurn | Ruling


Plan = MovePlan | AttackPlan | ActionPlan | Granted

_PLANNERS: dict[type[Act], Callable[[View, Any], Plan]] = {
    Move: plan_move,
    Strike: plan_strike,
    Dash: actions.plan_dash,
    Disengage: actions.plan_disengage,
    Dodge: actions.plan_dodge,
    DropProne: actions.plan_drop_prone,
    Stand: actions.plan_stand,
    Interact: actions.plan_interact,
}


def plan(view: View, command: Command | Act) -> Plan | Refusal:
    """What the command would do right now, or why it cannot be given."""
    try:
        if not isinstance(command, Act):
            _check_order(view, command)
            return Granted(command)
        check_turn(view, command.by)
        planned = _PLANNERS[type(command)](view, command)
        if isinstance(planned, MovePlan):
            check_affordable(view, planned)
        elif isinstance(planned, AttackPlan):
            pay_for_attack(view, planned)
        return planned
    except Refusal as refusal:
        return refusal.with_traceback(None)


def ask(view: View, command: Act) -> Plan | Refusal:
    """The plan of a move or an attack, whoever's turn it is and whatever the asker has left to spend."""
    try:
        return _PLANNERS[type(command)](view, command)
    except Refusal as refusal:
        return refusal.with_traceback(None)


def _check_order(view: View, command: Begin | EndTurn | Ruling) -> None:
    turn = view.turn
    if isinstance(command, Ruling):
        check_ruling(view, command)
    elif isinstance(command, Begin):
        if turn.round:
            raise Refusal("The battle has already begun.")
    elif turn.over:
        raise Refusal("The battle is over.")
    elif command.by not in (None, turn.active):
        raise Refusal(f"It is {view.name(turn.active)}’s turn to end.")
