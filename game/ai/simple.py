"""The baseline: stand up, attack the nearest foe, or else walk toward it and dash if that is not enough."""

from typing import cast

from game.ai.approach import can_steer, follow, path_toward
from game.ai.best_attack import can_attack, longest_range, most_damaging
from game.ai.off_the_ground import Path
from game.ai.repositioning import move_worth, worth_of_moving_with
from game.ai.riding import go_on_foot, step_down
from game.geometry.squares import Space
from game.model.commands import Command, Dash, EndTurn, Escape, Stand
from game.model.creature import Budget, Position
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import current_speed, movement_left, why_idle
from game.rules.actions.casting import PowerPlan
from game.rules.actions.move import MovePlan, affordable_steps, plan_steps
from game.rules.combat.attack import AttackPlan
from game.rules.combat.multiattack import attacks_left
from game.rules.combat.target_odds import TargetOdds
from game.rules.creature.conditions import has
from game.rules.creature.riding import steed_of
from game.rules.grid.distance import distance, feet_between
from game.rules.movement.mover import mover_of
from game.rules.operations.expected_damage import attack_worth, expected_damage, power_worth
from game.rules.operations.outcomes import Healing, MoveOffer, RunOperations
from game.rules.operations.predictions import sketch
from game.rules.operations.prompts import Answer, Option, Prompt
from game.rules.plans import is_legal


def decide(view: View) -> list[Command]:
    """One command, or a Dash and its move. It remembers nothing, so a loaded battle goes on as it would have."""
    who = view.turn.active
    budget, side, steed = view.get(who, Budget), view.side(who), steed_of(view, who)
    legs = view.get(steed, Budget)
    if why_idle(view, who):
        return [EndTurn()]
    if has(view, who, "prone") and is_legal(view, Stand(who)):
        return [Stand(who)]
    foes = sorted((distance(view, who, b.id), b.id) for b in view.bodies.values() if b.up and b.side != side)
    for feet, foe in foes:
        # Walking up to one foe may have made another the nearest, even through a wall.
        if feet > foes[0][0] and not (legs.moved and budget.action):
            break
        if attack := most_damaging(view, who, foe, feet):
            return [attack]
    if not (budget.action or legs.dashes or attacks_left(view, who)):
        return [EndTurn()]
    if budget.action and not current_speed(view, who) and is_legal(view, Escape(who)):
        return [Escape(who)]
    if down := step_down(view, who):
        return [down]
    if not can_steer(view, who):
        return [EndTurn()]
    return ((budget.action or movement_left(view, steed) >= FEET) and _advance(view, who, foes, budget)) or [EndTurn()]


def respond(view: View, prompt: Prompt) -> Answer:
    """It takes every reaction that does not hurt its own side more."""
    worths = [option_worth(view, prompt, option) for option in prompt.options]
    return worths.index(max(worths)) if max(worths) >= 0 or not prompt.declinable else None


def option_worth(view: View, prompt: Prompt, option: Option) -> float:
    """Roughly, in hit points. Of two ways to be beset, it prefers the one that leaves least to the dice."""
    if isinstance(option, RunOperations):
        predictions = sketch(view, option)
        sign = {who: -1 if view.side(who) == view.side(prompt.who) else 1 for who in option.targets}
        dealt = sum(expected_damage(view, predictions, who) * sign[who] for who in sign)
        return dealt - any(isinstance(each.what, TargetOdds) and each.what.target == prompt.who for each in predictions)
    if isinstance(prompt.cause, MoveOffer):
        return move_worth(view, cast("MovePlan", option))
    if isinstance(option, PowerPlan) and (moving := worth_of_moving_with(view, option)):
        return moving + power_worth(view, option)
    if prompt.rule in ("ready", "dismount") or isinstance(option, Healing):
        return 1.0
    return (
        attack_worth(view, option) if isinstance(option, AttackPlan) else power_worth(view, cast("PowerPlan", option))
    )


def _advance(view: View, who: str, foes: list[tuple[int, str]], budget: Budget) -> list[Command]:
    able = view if budget.action or attacks_left(view, who) else view.with_components(who, Budget(budget.round))
    limit = longest_range(able, who)
    nearest: Path | None = None
    for feet, foe in foes:

        def can_attack_from(space: Space, foe: str = foe) -> bool:
            feet = feet_between(view.rules, space, view.bodies[foe].space)
            return feet <= limit and can_attack(able.with_components(who, Position.of(space)), who, foe, feet)

        if can_attack_from(view.space(who)):
            return [attack] if (attack := most_damaging(view, who, foe, feet)) else []
        path, arrives = path_toward(view, who, foe, can_attack_from)
        if arrives:
            return _go(view, who, path)
        nearest = path if nearest is None else nearest
    if foes and not nearest and (down := go_on_foot(view, who, foes[0][1])):
        return [down]
    return _go(view, who, nearest) if nearest else []


def _go(view: View, who: str, path: Path) -> list[Command]:
    mover = mover_of(view, steed_of(view, who))
    steps = plan_steps(mover, mover.open_part(path))
    short = affordable_steps(view, mover, steps) < len(steps)
    dashes: list[Command] = (
        [Dash(who)] if short and current_speed(view, mover.who) and is_legal(view, Dash(who)) else []
    )
    return dashes + ([step] if (step := follow(mover, path, steps, len(dashes))) else [])
