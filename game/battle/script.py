"""Performing a scenario's steps."""

from typing import Any, NamedTuple

from msgspec import to_builtins

from game.battle.battle import Battle
from game.battle.json_report import answer_to, journey
from game.model.commands import CreatureCommand, Travel
from game.model.creature import Identity
from game.model.events import Event
from game.model.scenario import ScriptStep
from game.rules.actions.casting import PowerPlan
from game.rules.actions.destinations import only_moves
from game.rules.operations.outcomes import MoveOffer
from game.rules.operations.prompts import Answer, Prompt
from game.rules.plans import Plan, ask
from game.rules.refusal import Refusal
from game.text.log import narrate
from game.text.plans import explain

_NAMING = ("by", "target", "targets", "source", "ally", "decline", "helper", "others", "spend")


class StepResult(NamedTuple):
    ok: bool
    text: list[str]
    events: list[Event]
    plan: Plan | None = None
    """Of a question."""
    answer: dict[str, Any] | None = None


def perform(battle: Battle, step: ScriptStep) -> StepResult:
    view, command = battle.view, step.command
    if absent := next((who for who in creatures_named(to_builtins(command)) if not view.find(who, Identity)), None):
        return StepResult(False, [f"There is no creature called {absent}."], [])
    if step.asks and isinstance(command, CreatureCommand):
        planned = ask(view, command)
        answer = answer_to(view, command, planned)
        if isinstance(planned, Refusal):
            return StepResult(True, [planned.reason], [], None, answer)
        return StepResult(True, explain(view, planned), [], planned, answer)
    answers = iter(step.answers)

    def reply(prompt: Prompt, declines: bool) -> Answer:
        # Under other rules the prompts may differ, so an option that is not on offer is the last one.
        # No creature moves out of its turn unless the script says where.
        first = prompt.options[0]
        moves = isinstance(prompt.cause, MoveOffer) or (isinstance(first, PowerPlan) and only_moves(first))
        option = min(next(answers, not (declines or moves)), len(prompt.options))
        return option - 1 if option else None

    while battle.prompt:
        battle.answer(reply(battle.prompt, False))
    road = journey(view, command) if isinstance(command, Travel) else None
    events = battle.submit(command, step.forced)
    if isinstance(events, Refusal):
        return StepResult(False, [events.reason], [])
    while battle.prompt:
        events += battle.answer(reply(battle.prompt, battle.prompt.who in step.decline))
    text = [str(line) for line in narrate(view, events)] or ["Nothing changes."]
    return StepResult(True, text, events, None, road)


def creatures_named(value: Any, key: str = "") -> set[str]:
    """The creatures in a step's table."""
    if isinstance(value, dict) and key != "spend":
        return {who for name, each in value.items() for who in creatures_named(each, name)}
    if isinstance(value, tuple | list | dict):
        return {who for each in value for who in creatures_named(each, key)}
    return {value} if value and key in _NAMING else set()
