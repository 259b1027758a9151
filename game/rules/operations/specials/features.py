"""Preserve Life, and the flight of the turned and the terrified."""

from functools import partial

from msgspec.structs import replace

from game.geometry.squares import squares_apart
from game.model.commands import Move, Stand
from game.model.creature import Budget, Health
from game.model.definitions import Special
from game.model.dice import Dice
from game.model.notices import Acted
from game.model.rolls import DamagePart
from game.model.view import View
from game.rules.action_economy import movement_left, why_idle
from game.rules.actions.basic import ActionPlan
from game.rules.actions.move import MovePlan
from game.rules.actions.move_search import reachable
from game.rules.creature.conditions import has
from game.rules.creature.riding import steed_of
from game.rules.health import bars_healing, health_left, health_policy
from game.rules.movement.mover import mover_of
from game.rules.operations.outcomes import Healing, LoseEffect, Outcomes, Targets, Update, report
from game.rules.operations.turn import stance
from game.rules.plans import plan
from game.rules.powers.activation import Activation
from game.rules.traits.derived_stats import max_hp

_POINTS_A_WOUND = 5


def share_healing(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    """A point at a time to whoever has the fewest, up to half of its maximum."""

    def healing(who: str, points: int) -> Healing:
        return Healing(who, (DamagePart(use.power.name, Dice(plus=points), None),), use.by, magical=True)

    if not health_policy(view).rolls_damage:
        for _ in range(op.amount // _POINTS_A_WOUND):
            if needy := [who for who in targets if health_left(view, who) <= 0.5]:
                yield healing(min(needy, key=partial(health_left, view)), _POINTS_A_WOUND)
        return
    before = {who: view.get(who, Health).hp for who in targets if not bars_healing(view, who, magical=True)}
    hp, halves = dict(before), {who: max_hp(view, who) // 2 for who in before}
    for _ in range(op.amount):
        if needy := [who for who in hp if hp[who] < halves[who]]:
            hp[min(needy, key=hp.__getitem__)] += 1
    yield from (healing(who, hp[who] - before[who]) for who in hp if hp[who] > before[who])


def run_away(view: View, use: Activation, op: Special, targets: Targets) -> Outcomes:
    """It dashes as far from the source as it can, or else dodges. One that cannot move keeps its action, to escape.

    With an `amount`, so does one that is cornered."""
    who, source = use.by, use.effect.source if use.effect else None
    if source is None or source not in view.bodies or why_idle(view, who) or not movement_left(view, who):
        return
    if has(view, who, "prone") and isinstance(stand := plan(view, Stand(who)), ActionPlan):
        yield Update(who, ((who, stand.budget),))
        yield LoseEffect(who, view.book.conditions["prone"])
    if op.amount and not _farthest_move(view, who, source):
        return
    yield Update(who, ((who, replace(view.get(who, Budget), action=False, dashes=1)),))
    if move := _farthest_move(view, who, source):
        yield report(Acted(who, "flee", source))
        yield move
    else:
        yield stance(view, who, "dodge")


def _farthest_move(view: View, who: str, source: str) -> MovePlan | None:
    mover, there, costs = mover_of(view, steed_of(view, who)), view.space(source), reachable(view, who)
    apart = {square: squares_apart(mover.space_at(square), there) for square in costs}
    for square in sorted(costs, key=lambda square: (-apart[square], costs[square], square)):
        if not costs[square]:
            break
        if isinstance(move := plan(view, Move(who, to=square)), MovePlan):
            return move
    return None
