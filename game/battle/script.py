"""Performing a scenario's steps."""

from typing import Any, NamedTuple

from game.battle.battle import Battle
from game.battle.log import narrate
from game.battle.report import answer_to
from game.model.commands import Act
from game.model.events import Event
from game.model.scenario import ScriptStep
from game.rules.explain import explain
from game.rules.plans import Plan, ask
from game.rules.refusal import Refusal


class Outcome(NamedTuple):
    ok: bool
    text: list[str]
    events: list[Event]
    plan: Plan | None = None
    """Of a question."""
    answer: dict[str, Any] | None = None


def perform(battle: Battle, step: ScriptStep) -> Outcome:
    view, command = battle.view, step.command
    if step.asks and isinstance(command, Act):
        planned = ask(view, command)
        answer = answer_to(view, command, planned)
        if isinstance(planned, Refusal):
            return Outcome(True, [planned.reason], [], None, answer)
        return Outcome(True, explain(view, planned), [], planned, answer)
    while battle.prompt:
        battle.answer(0)
    events = battle.submit(command, step.forced)
    if isinstance(events, Refusal):
        return Outcome(False, [events.reason], [])
    answers = iter(step.answers)
    while battle.prompt:
        # Under other rules the prompts may differ, so an option that is not on offer is the last one.
        option = min(next(answers, battle.prompt.who not in step.decline), len(battle.prompt.options))
        events += battle.answer(option - 1 if option else None)
    return Outcome(True, [str(line) for line in narrate(view, events)] or ["Nothing changes."], events)
