"""What a creature could be told to do, for the action bar. The screen shows these and knows no rules."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.model.commands import Act, Dash, Disengage, Dodge, DropProne, Interact, Stand, Strike
from game.model.creature import Budget, Gear
from game.model.equipment import UNARMED, Attack
from game.model.fixtures import Gate
from game.model.view import View
from game.rules.actions import ActionPlan, can_touch, squares_at
from game.rules.attack import farthest
from game.rules.economy import Cost, check_turn, pay
from game.rules.flags import has
from game.rules.plans import plan
from game.rules.refusal import Refusal
from game.rules.weapons import attacks_of


class Choice(NamedTuple):
    id: str
    name: str
    cost: Cost
    text: str
    """What it does, in a sentence."""
    command: Act
    """Whole, unless it needs aiming."""
    aim: Literal["none", "creature"] = "none"
    refusal: str | None = None
    """Why it is greyed out."""
    attack: Attack | None = None
    in_hand: bool = False

    def at(self, target: str) -> Act:
        return replace(self.command, target=target)


def choices(view: View, who: str) -> list[Choice]:
    attacks = attacks_of(view, who)
    armed = [attack for attack in attacks if attack != UNARMED] or attacks
    posture = (
        ("stand", "Stand", "movement", Stand(who))
        if has(view, who, "prone")
        else ("drop-prone", "Drop prone", "free", DropProne(who))
    )
    return [
        *(_attack(view, who, attack) for attack in armed),
        _action(view, "dash", "Dash", "action", Dash(who)),
        _action(view, "disengage", "Disengage", "action", Disengage(who)),
        _action(view, "dodge", "Dodge", "action", Dodge(who)),
        _action(view, *posture),
        *(
            _action(view, "door", "Close door" if gate.open else "Open door", _door_cost(view, who), use_of(gate, who))
            for _, gate in view.all(Gate)
            if gate.kind == "door" and can_touch(view, who, gate)
        ),
    ]


def use_of(gate: Gate, who: str) -> Interact:
    squares = squares_at(gate)
    return Interact(who, squares[len(squares) // 2])


def _door_cost(view: View, who: str) -> Cost:
    return "interaction" if view.get(who, Budget).interaction else "action"


def _attack(view: View, who: str, attack: Attack) -> Choice:
    refusal = None
    try:
        check_turn(view, who)
        pay(view, who, "action")
    except Refusal as refused:
        refusal = refused.reason
    in_hand = not attack.held or attack.id in view.get(who, Gear).holding
    text = f"{'Range' if attack.range else 'Reach'} {farthest(view, who, attack)} ft."
    if not in_hand:
        text += " Changing to it is the turn’s free interaction."
    return Choice(
        attack.id, attack.name, "action", text, Strike(who, "", attack.id), "creature", refusal, attack, in_hand
    )


def _action(view: View, key: str, name: str, cost: Cost, command: Act) -> Choice:
    planned = plan(view, command)
    text = planned.summary if isinstance(planned, ActionPlan) else ""
    return Choice(key, name, cost, text, command, refusal=planned.reason if isinstance(planned, Refusal) else None)
