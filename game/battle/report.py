"""A battle's state, rolls and answers in the shape of `run --json`. Its keys are public."""

from collections.abc import Iterable
from typing import Any

from game.model.commands import Act, Move, Strike
from game.model.creature import Budget, Gear, Health
from game.model.effects import Conditions
from game.model.events import Attacked, Event, Rolled
from game.model.view import View
from game.model.vocabulary import CONDITIONS, WOUNDS
from game.rules.attack import AttackPlan
from game.rules.cover import cover
from game.rules.derived import current_ac, exhaustion, max_hp
from game.rules.distance import distance
from game.rules.economy import current_speed, movement_left
from game.rules.harm import harm_policy
from game.rules.movement import MovePlan
from game.rules.odds import odds
from game.rules.plans import Plan
from game.rules.ranges import range_policy
from game.rules.refusal import Refusal

Json = dict[str, Any]
ROUNDS_A_MINUTE = 10


def state_of(view: View) -> Json:
    turn = view.turn
    return {
        "round": turn.round,
        "turn": turn.active,
        "winner": turn.winner,
        "clock": (turn.round - 1) // ROUNDS_A_MINUTE,
        "creatures": {who: _creature(view, who) for who in turn.order},
    }


def rolls_in(events: Iterable[Event]) -> list[Json]:
    return [_roll(event) for event in events if isinstance(event, Attacked | Rolled)]


def answer_to(view: View, question: Act, planned: Plan | Refusal) -> Json:
    answer: Json = {"legal": not isinstance(planned, Refusal)}
    if isinstance(question, Move):
        answer |= {"cost": None, "provokes": []}
    elif isinstance(question, Strike):
        feet = distance(view, question.by, question.target)
        answer |= {"distance": feet, "cover": cover(view, question.by, question.target).level}
        if band := range_policy(view).band(feet):
            answer["band"] = band
    if isinstance(planned, MovePlan):
        provokes = [{"by": p.by, "at": list(step.start[:2])} for step in planned.steps for p in step.provokes]
        answer |= {"cost": planned.cost, "provokes": provokes}
    elif isinstance(planned, AttackPlan):
        test, chances = planned.test, odds(planned.test)
        answer |= {"mode": test.mode, "bonus": test.bonus, "ac": test.needed, "cover": planned.cover.level}
        answer |= {"hit": chances.success, "critical": chances.critical}
    return answer


def _creature(view: View, who: str) -> Json:
    health, budget = view.get(who, Health), view.get(who, Budget)
    state: Json = {
        "at": list(view.space(who)[:2]),
        "status": health.status,
        "hp": health.hp,
        "max_hp": max_hp(view, who),
        "temp_hp": health.temp_hp,
        "ac": current_ac(view, who),
        "speed": current_speed(view, who),
        "movement_left": movement_left(view, who),
        "action": budget.action,
        "bonus_action": budget.bonus_action,
        "reaction": budget.reaction,
        "conditions": sorted(view.get(who, Conditions).ids.intersection(CONDITIONS)),
        "exhaustion": exhaustion(view, who),
        "holding": list(view.get(who, Gear).holding),
        "death_saves": list(health.death_saves),
    }
    if not harm_policy(view).rolls_damage:
        state["wounds"] = dict(zip(WOUNDS, health.wounds, strict=True))
    return state


def _roll(event: Attacked | Rolled) -> Json:
    roll, test = event.roll, event.roll.test
    entry = {"kind": test.kind, "by": test.by, "mode": test.mode, "total": roll.total, "success": roll.success}
    if isinstance(event, Attacked):
        entry |= {"target": event.target, "target_at": list(event.target_at), "with": event.using}
        entry |= {"critical": roll.critical, "opportunity": event.opportunity}
    elif test.against:
        entry["dc"] = test.needed
    return entry
