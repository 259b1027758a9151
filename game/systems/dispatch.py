"""From a plan to the system that carries it out."""

from game.model.commands import Begin, EndTurn
from game.model.events import BattleEnded
from game.rules.actions import ActionPlan
from game.rules.attack import AttackPlan
from game.rules.movement import MovePlan
from game.rules.plans import Plan
from game.systems import turns
from game.systems.actions import act
from game.systems.aftermath import settle
from game.systems.attack import strike
from game.systems.movement import walk
from game.systems.rulings import rule
from game.systems.stage import Flow, Stage


def carry_out(stage: Stage, plan: Plan) -> Flow[None]:
    """One whole command: the plan, its aftermath, and the turns of anyone who is then unable to act."""
    was_over = stage.world.turn.over
    if isinstance(plan, MovePlan):
        yield from walk(stage, plan)
    elif isinstance(plan, AttackPlan):
        yield from strike(stage, plan)
    elif isinstance(plan, ActionPlan):
        act(stage, plan)
    elif isinstance(plan.command, EndTurn):
        yield from turns.next_turn(stage)
    elif isinstance(plan.command, Begin):
        yield from turns.begin(stage, plan.command)
    else:
        yield from rule(stage, plan.command)
    yield from settle(stage)
    yield from turns.pass_idle_turns(stage)
    turn = stage.world.turn
    if turn.over and not was_over:
        stage.emit(BattleEnded(turn.winner))
