"""The baseline: stand up, attack the nearest foe, or else walk toward it and dash if that is not enough."""

from game.ai.approach import Path, follow, open_steps, path_toward
from game.geometry.squares import Space
from game.model.commands import Command, Dash, EndTurn, Stand, Strike
from game.model.creature import Budget, Position
from game.model.prompts import Answer, Prompt
from game.model.view import View
from game.model.vocabulary import FEET
from game.rules.attack import AttackPlan, farthest
from game.rules.distance import distance, feet_between
from game.rules.economy import current_speed, movement_left, why_idle
from game.rules.flags import has
from game.rules.movement import affordable_steps
from game.rules.mover import Mover
from game.rules.plans import plan
from game.rules.refusal import Refusal
from game.rules.weapons import attacks_of
from game.rules.worth import blow_worth


def decide(view: View) -> Command:
    """It remembers nothing between commands, so a loaded battle goes on as it would have."""
    who = view.turn.active
    budget = view.get(who, Budget)
    if why_idle(view, who):
        return EndTurn()
    if has(view, who, "prone") and not isinstance(plan(view, Stand(who)), Refusal):
        return Stand(who)
    if not budget.action and (not budget.dashes or movement_left(view, who) < FEET):
        return EndTurn()
    side = view.side(who)
    foes = sorted(
        (distance(view, who, body.id), body.id) for body in view.bodies.values() if body.up and body.side != side
    )
    if budget.action:
        # Walking up to one foe may have made another the nearest, even through a wall.
        for feet, foe in foes:
            if (feet == foes[0][0] or budget.moved) and (strike := _best_strike(view, who, foe, feet)):
                return strike
    return _advance(view, who, foes, budget) or EndTurn()


def respond(prompt: Prompt) -> Answer:
    """It takes every reaction."""
    return max(range(len(prompt.options)), key=lambda index: prompt.options[index].worth)


def _best_strike(view: View, who: str, foe: str, feet: int) -> Strike | None:
    plans = [plan(view, Strike(who, foe, a.id)) for a in attacks_of(view, who) if feet <= farthest(view, who, a)]
    legal = [planned for planned in plans if isinstance(planned, AttackPlan)]
    best = max(legal, key=lambda planned: (blow_worth(view, foe, planned.blow), not planned.ranged), default=None)
    return best and Strike(who, foe, best.attack.id)


def _advance(view: View, who: str, foes: list[tuple[int, str]], budget: Budget) -> Command | None:
    limit = max(farthest(view, who, attack) for attack in attacks_of(view, who))
    unspent = view.supposing(who, Budget(budget.round))
    nearest: Path | None = None
    for feet, foe in foes:

        def can_attack_from(space: Space, foe: str = foe) -> bool:
            feet = feet_between(view.rules, space, view.space(foe))
            return feet <= limit and _best_strike(unspent.supposing(who, Position(*space)), who, foe, feet) is not None

        if can_attack_from(view.space(who)):
            return _best_strike(view, who, foe, feet)
        path, arrives = path_toward(view, who, foe, can_attack_from)
        if arrives:
            return _go(view, who, path, budget)
        nearest = path if nearest is None else nearest
    return _go(view, who, nearest, budget) if nearest else None


def _go(view: View, who: str, path: Path, budget: Budget) -> Command | None:
    if budget.action and current_speed(view, who):
        mover = Mover(view, who)
        steps = open_steps(mover, path)
        if affordable_steps(view, mover, steps) < len(steps):
            return Dash(who)
    return follow(view, who, path)
