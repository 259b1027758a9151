"""A forecast as a card shows it: for each target, the roll that decides it, what follows, and the chance to drop it."""

from typing import NamedTuple, cast

from msgspec.structs import replace

from game.forecast.forecast import Forecast
from game.forecast.kill_chance import kill_chance
from game.geometry.squares import Space
from game.model.definitions import Lift
from game.model.english import joined
from game.model.events import PowerUsed
from game.model.turn import BATTLE
from game.model.view import View
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import PowerPlan
from game.rules.combat.target_odds import TargetOdds
from game.rules.d20.odds import percent
from game.rules.damage import DamagePacket
from game.rules.health import health_policy
from game.rules.movement.falling import Fall
from game.rules.operations.outcomes import (
    ChangeTrigger,
    Decision,
    DiceRoll,
    Movement,
    MoveOffer,
    RunOperations,
    SetZone,
)
from game.rules.operations.predictions import Prediction, Predictions, every_prediction, sketch, sketch_power
from game.rules.operations.prompts import Prompt
from game.rules.operations.zones import caught_in
from game.rules.powers.resources import uses_left
from game.text.actions import action_aim
from game.text.health import packet_words
from game.text.outcomes import Wording

INCOMPLETE = "These rolls bear on one another, and not every combination of them is shown."


class TargetSummary(NamedTuple):
    odds: TargetOdds
    text: str
    times: int = 1
    """How many rays or darts are aimed at it."""
    notes: tuple[str, ...] = ()
    """What comes before the roll, and who may answer."""
    drop: str = ""
    landing: Space | None = None
    later: float | None = None
    """The chance that the area which it leaves would take hold, as things stand."""
    complete: bool = True
    """False if the rolls can combine in more ways than were explored."""
    fall: Fall | None = None

    @property
    def target(self) -> str:
        return self.odds.target


def target_summaries(forecast: Forecast) -> list[TargetSummary]:
    return [summary_for(forecast, who) for who in forecast.targets]


def summary_for(forecast: Forecast, who: str) -> TargetSummary:
    view, plan, predictions = forecast.view_for_words, forecast.plan, _from_its_use(forecast, forecast.about(who))
    wording = Wording(view, who, None if forecast.trigger else forecast.by)
    times = plan.targets.count(who) if isinstance(plan, PowerPlan) else 1
    before, roll, after = _around_the_roll(predictions, who, forecast.by)
    odds, notes = TargetOdds(who, 1.0), [f"First: {first}" for first in [wording.of(before)] if first and roll]
    if roll and isinstance(roll.what, TargetOdds):
        odds, text = roll.what, wording.follows(roll) or ("no damage" if roll.what.attack else "no effect")
        chances = {each.chance for each in (odds, *roll.variants)}
        notes += [f"{percent(min(chances))} to {percent(max(chances))}, by what comes first"] * (len(chances) > 1)
        rays = [each for each in after if times > 1 and isinstance(each.what, TargetOdds) and each.what.attack]
        if rays := [each for each in rays if each.certainty != "if-dropped"]:
            second = cast("TargetOdds", rays[0].what).chance
            notes += [f"{percent(second)} after the first"] * (second != odds.chance)
        text += "".join(f"; then {rest}" for rest in [wording.of(each for each in after if each not in rays)] if rest)
    elif pool := next((each for each in before if isinstance(each.what, DiceRoll) and each.what.steps), None):
        odds = TargetOdds(who, sum(branch.chance for branch in pool.branches if wording.of(branch.then)))
        text = next(filter(None, (wording.of(branch.then) for branch in pool.branches)), "no effect")
    else:
        zones = (wording.zone(each.what.zone) for each in before if isinstance(each.what, SetZone))
        text = wording.of(before[:1] if times > 1 and len({str(e.what) for e in before}) == 1 else before)
        text = text or next(zones, "") or "no effect"
    if isinstance(plan, ActionPlan) and plan.odds:
        odds, text = plan.odds, action_aim(view, plan) or text
    every = [each for each in every_prediction(predictions) if each.certainty != "if-dropped"]
    notes += dict.fromkeys(_may_answer(view, each.what) for each in every if isinstance(each.what, Prompt))
    moves = [each.what for each in every if isinstance(each.what, Movement) and each.what.who == who]
    ends = [move.path[-1] for move in moves if move.how in ("pushed", "teleport")]
    landing, later = ends[-1] if ends else None, None if odds.test else _zone_chance(forecast, who)
    fall = next((Fall(move.path[-1], move.feet) for move in moves if move.how == "fell"), None)
    return TargetSummary(
        odds,
        text,
        times,
        tuple(filter(None, notes)),
        _drop_text(forecast, who),
        landing,
        later,
        forecast.complete,
        fall,
    )


def _zone_chance(forecast: Forecast, who: str) -> float | None:
    zones = (each.what.zone for each in forecast.predictions if isinstance(each.what, SetZone))
    turn = forecast.view.turn
    its_turn = forecast.view.with_components(BATTLE, replace(turn, index=turn.order.index(who)))
    rolls = (each.what for zone in zones for each in sketch(its_turn, caught_in(zone, who)))
    return next((roll.chance for roll in rolls if isinstance(roll, TargetOdds) and not roll.attack), None)


def _from_its_use(forecast: Forecast, predictions: Predictions) -> Predictions:
    """Without the spell that it ends first, which the plan's own summary names."""
    events = [getattr(each.what, "event", None) for each in predictions]
    used = (n for n, event in enumerate(events) if isinstance(event, PowerUsed) and event.who == forecast.by)
    return predictions[next(used, -1) + 1 :] if isinstance(forecast.plan, PowerPlan) else predictions


def _around_the_roll(predictions: Predictions, who: str, by: str) -> tuple[Predictions, Prediction | None, Predictions]:
    """The first roll for or against the target, even if another's roll must first let it be made."""
    for place, each in enumerate(predictions):
        what, after = each.what, predictions[place + 1 :]
        if not isinstance(what, TargetOdds) or each.certainty == "if-dropped":
            continue
        if what.target == who and what.test and not any(term.rule == "concentration" for term in what.test.against):
            return predictions[:place], each, after
        for branch in each.branches:
            before, roll, rest = _around_the_roll(branch.then, who, by)
            if roll:
                others = each._replace(branches=tuple(other for other in each.branches if other is not branch))
                return (*predictions[:place], others, *before), roll, rest + after
    return predictions, None, ()


def _only_lifts(run: RunOperations) -> bool:
    """Such an option's name says it all."""
    return [type(op) for op in run.operations] == [Lift]


def _may_answer(view: View, prompt: Prompt) -> str:
    if isinstance(offer := prompt.cause, MoveOffer):
        return f"{view.name(prompt.who)} may then {'fly' if offer.op.flying else 'move'}"
    if prompt.rule == "opportunity":
        return f"{view.name(prompt.who)} may make an opportunity attack"
    if isinstance(choice := prompt.cause, Decision):
        wording = Wording(view, prompt.who)
        ways = (
            name if _only_lifts(run) else f"{name} ({wording.of(sketch(view, run)) or 'nothing'})"
            for name, run in choice.options[1:]
        )
        return f"That is if {view.name(prompt.who)} chooses {choice.options[0][0]}, and not {joined(ways, 'or')}"
    plans = {plan.use.power.name: plan for plan in reversed(prompt.options) if isinstance(plan, PowerPlan)}
    said = []
    for name, plan in plans.items():
        outcomes = (each.what for each in sketch_power(view, plan.use, plan.targets))
        parts = [part for what in outcomes if isinstance(what, ChangeTrigger) for part in what.parts]
        more = packet_words(view, DamagePacket(tuple(parts))) if health_policy(view).rolls_damage else ""
        left = uses_left(view, prompt.who, plan.use.power)
        said.append(name + (f" for {more} more" if more else f" ({left} left)" if left else ""))
    return f"{view.name(prompt.who)} may use {joined(said, 'or')}" * bool(said)


def _drop_text(forecast: Forecast, who: str) -> str:
    found = kill_chance(forecast, who)
    return f"{'About ' * (not found.exact)}{percent(found.chance)} to drop it" if found else ""
