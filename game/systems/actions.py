"""Carrying out what needs no roll."""

from game.model.commands import Dash, Disengage, Dodge, DropProne, Interact, Stand
from game.model.effects import Until
from game.model.events import GateMoved
from game.model.fixtures import Gate
from game.rules.actions import ActionPlan
from game.systems import effects
from game.systems.stage import Stage


def act(stage: Stage, plan: ActionPlan) -> None:
    world, who = stage.world, plan.command.by
    turn = world.turn
    world.set(who, plan.budget)
    match plan.command:
        case Dash():
            stage.note(who, "dash", "dashes.")
        case Disengage():
            effects.inflict(stage, who, "disengaged", until=Until("end", turn.active, turn.round))
        case Dodge():
            effects.inflict(stage, who, "dodging", until=Until("start", who, turn.next_round_of(who)))
        case DropProne():
            effects.inflict(stage, who, "prone")
        case Stand():
            effects.cure(stage, who, "prone")
        case Interact() if plan.gate:
            gate = world.get(plan.gate, Gate)
            world.change(plan.gate, Gate, open=not gate.open)
            stage.emit(GateMoved(who, plan.gate, gate.kind, not gate.open))
