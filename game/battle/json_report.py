"""A battle's state, rolls and answers in the shape of `run --json`. Its keys are public."""

from collections.abc import Iterable
from typing import Any

from game.forecast.forecast import foresee
from game.model.commands import AttackCommand, CreatureCommand, Move, Travel, UsePower
from game.model.creature import Budget, Gear, Health, Position, Stats
from game.model.effects import ActiveEffects
from game.model.events import Attacked, Event, Rolled
from game.model.spellcasting import Concentration, Resources
from game.model.srd_terms import CONDITIONS, WOUNDS
from game.model.view import View
from game.rules.action_economy import current_speed, movement_left
from game.rules.actions.casting import PowerPlan
from game.rules.actions.move import MovePlan
from game.rules.actions.stealth import is_hidden
from game.rules.combat.attack import AttackPlan
from game.rules.combat.ranges import range_policy
from game.rules.creature.conditions import has
from game.rules.creature.riding import mount_of
from game.rules.d20.odds import odds
from game.rules.downtime.clock import clock
from game.rules.downtime.travel import PACES, covered, passive_on_the_road
from game.rules.grid.cover import cover
from game.rules.grid.distance import distance
from game.rules.health import health_policy
from game.rules.plans import Plan
from game.rules.powers.resources import points_left, slots_left
from game.rules.refusal import Refusal
from game.rules.traits.derived_stats import current_ac, exhaustion, max_hp
from game.text.targets import summary_for

Json = dict[str, Any]


def state_of(view: View) -> Json:
    turn = view.turn
    return {
        "round": turn.round,
        "turn": turn.active,
        "winner": turn.winner,
        "clock": clock(view),
        "creatures": {who: _creature(view, who) for who in turn.order},
    }


def rolls_in(events: Iterable[Event]) -> list[Json]:
    return [_roll(event) for event in events if isinstance(event, Attacked | Rolled)]


def answer_to(view: View, question: CreatureCommand, planned: Plan | Refusal) -> Json:
    answer: Json = {"legal": not isinstance(planned, Refusal)}
    if isinstance(question, Move):
        answer |= {"cost": None, "provokes": []}
    elif isinstance(question, AttackCommand):
        feet = distance(view, question.by, question.target)
        answer |= {"distance": feet, "cover": cover(view, question.by, question.target).level}
        if band := range_policy(view).band(feet):
            answer["band"] = band
    elif isinstance(question, UsePower):
        caught = planned if isinstance(planned, PowerPlan) else None
        answer["squares"] = [list(square) for square in caught.squares] if caught else []
        answer["creatures"] = sorted(set(caught.targets)) if caught else []
    if isinstance(planned, PowerPlan) and isinstance(question, AttackCommand) and planned.targets:
        first = summary_for(foresee(view, planned), planned.targets[0]).odds
        answer["hit"], planned = first.chance, first.attack or planned
    if isinstance(planned, MovePlan):
        provokes = [{"by": p.by, "at": list(step.start.square)} for step in planned.steps for p in step.provokes]
        answer |= {"cost": planned.cost, "provokes": provokes}
    elif isinstance(planned, AttackPlan):
        test, chances = planned.test, odds(planned.test)
        answer |= {"mode": test.mode, "bonus": test.bonus, "ac": test.needed, "cover": planned.cover.level}
        answer |= {"hit": chances.success, "critical": chances.critical}
    return answer


def journey(view: View, travel: Travel) -> Json:
    unit, far = covered(travel)
    watch = {who: passive_on_the_road(view, who, travel.pace) for who in view.bodies}
    return {unit: far, "stealth": PACES[travel.pace].stealthy, "passive_perception": watch}


def _creature(view: View, who: str) -> Json:
    health, budget, resources = view.get(who, Health), view.get(who, Budget), view.get(who, Resources)
    state: Json = {
        "at": list(view.space(who).square),
        "elevation": view.get(who, Position).elevation,
        "riding": mount_of(view, who),
        "status": health.status,
        "hp": health.hp,
        "max_hp": max_hp(view, who),
        "temp_hp": health.temp_hp,
        "ac": current_ac(view, who),
        "speed": current_speed(view, who),
        "movement_left": movement_left(view, who),
        "action": budget.action,
        "bonus_action": budget.bonus_action,
        "reaction": budget.reaction and not has(view, who, "surprised"),
        "conditions": [] if health.gone else sorted(view.get(who, ActiveEffects).ids.intersection(CONDITIONS)),
        "exhaustion": exhaustion(view, who),
        "holding": list(view.get(who, Gear).holding),
        "death_saves": list(health.death_saves),
        "hidden": is_hidden(view, who),
        "concentrating": held.spell if (held := view.find(who, Concentration)) else None,
        "slots": slots_left(view, who),
        "hit_dice": view.get(who, Stats).level - resources.hit_dice,
        "inspiration": resources.inspiration,
    }
    if view.rules.spell_cost == "points":
        state["spell_points"] = points_left(view, who)
    if not health_policy(view).rolls_damage:
        state["wounds"] = dict(zip(WOUNDS, health.wounds, strict=True))
    return state


def _roll(event: Attacked | Rolled) -> Json:
    roll, test = event.roll, event.roll.test
    entry = {"kind": test.kind, "by": test.by, "mode": test.mode, "total": roll.total, "success": roll.success}
    if isinstance(event, Attacked):
        entry |= {"target": event.target, "target_at": list(event.target_at), "with": event.using}
        entry |= {"critical": roll.critical, "opportunity": event.opportunity}
    elif test.against:
        entry |= {"dc": test.needed, "margin": roll.total - test.needed}
    elif roll.tier:
        entry["tier"] = roll.tier
    return entry
