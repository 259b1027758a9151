"""Plans in sentences, for questions in scripts and for the screen."""

from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from game.forecast.forecast import Forecast, foresee
from game.model.definitions import MakeZone, Summon
from game.model.english import joined, sentence
from game.model.rolls import D20Test, Term
from game.model.spellcasting import Concentration, Zone
from game.model.view import View, memoized
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import PowerPlan, turns_done
from game.rules.actions.jump import landing_test
from game.rules.actions.move import MovePlan, PlannedStep, Provocation, opportunity_plans, seen_on_the_way, slowed_short
from game.rules.actions.reactions import reaction_plans
from game.rules.combat.attack import AttackPlan
from game.rules.combat.opportunity_attacks import enters_reach
from game.rules.creature.riding import rider_of
from game.rules.d20.odds import odds, passing_total, percent
from game.rules.damage import damage_to
from game.rules.downtime.plan import DowntimePlan
from game.rules.health import health_policy
from game.rules.operations.zones import caught_in
from game.rules.plans import Plan
from game.rules.powers.known import powers_of
from game.rules.powers.zones import moved_to
from game.rules.triggers import Trigger
from game.text.actions import action_summary
from game.text.downtime import describe_downtime
from game.text.health import damage_words
from game.text.outcomes import Wording, for_anyone
from game.text.places import fall_harm, fall_text, place_text
from game.text.targets import INCOMPLETE, TargetSummary, summary_for, target_summaries


def term_text(term: Term) -> str:
    """A term with no amount only informs."""
    silent = (
        term.mode == "normal" and not term.value and not term.dice and term.rule not in ("ability", "rank", "attack")
    )
    return term.source if silent else f"{term.source} ({term.amount})"


def need_text(test: D20Test) -> str:
    least = odds(test).least_face
    if least is None:
        return "No roll can succeed"
    dice = {"normal": "the d20", "advantage": "either d20", "disadvantage": "both d20s"}[test.mode]
    if test.extra_dice:
        return f"Need {max(1, passing_total(test) - test.bonus)}+ on {dice}{test.extra_dice}"
    return f"Need {least}{'+' if least < 20 else ''} on {dice}"


def what_ifs(test: D20Test) -> list[tuple[Term, float]]:
    """The chance of success without each hindrance that position or timing could remove."""
    found = []
    for term in (*test.against[1:], *test.terms):
        if term.mode == "disadvantage" or term.rule == "cover":
            terms, against = (tuple(t for t in group if t is not term) for group in (test.terms, test.against))
            found.append((term, odds(replace(test, terms=terms, against=against)).success))
    return [(term, chance) for term, chance in found if chance > odds(test).success]


class Opportunity(NamedTuple):
    plan: AttackPlan
    text: str
    brief: str
    """Only the chance and the damage, for the board."""
    at: str = ""
    """Follows the attack's name, where the foe may choose between a mount and its rider."""


@memoized
def opportunity_summaries(view: View, provoked: tuple[str, PlannedStep, Provocation]) -> list[Opportunity]:
    there, found = moved_to(view, provoked[0], provoked[1].start), []
    plans = list(opportunity_plans(view, *provoked))
    for plan in plans:
        at = f" at {view.name(plan.target)}" * any(other.target != plan.target for other in plans)
        summary = summary_for(foresee(there, plan), plan.target)
        chance, damage = percent(summary.odds.chance), damage_words(there, damage_to(there, plan.target, plan.packet))
        found.append(Opportunity(plan, f"{chance} · {summary.text}", f"{chance} · {damage}", at))
    return found


def explain(view: View, plan: Plan) -> list[str]:
    if isinstance(plan, DowntimePlan):
        said = describe_downtime(view, plan)
        terms = [f"The roll: {'; '.join(map(term_text, plan.test.terms))}."] if plan.test else []
        return [said.summary, *terms, *(note.text for note in said.notes)]
    if isinstance(plan, MovePlan):
        return explain_move(view, plan)
    if isinstance(plan, AttackPlan):
        return explain_attack(view, summary_for(foresee(view, plan), plan.target), plan)
    if isinstance(plan, PowerPlan):
        summaries = target_summaries(forecast := foresee(view, plan))
        told = (_target_text(view, each) for each in summaries)
        return [power_summary(view, plan), *told, *[INCOMPLETE] * (not forecast.complete)]
    if isinstance(plan, ActionPlan):
        summaries = target_summaries(foresee(view, plan)) if plan.odds else []
        return [action_summary(view, plan), *(_target_text(view, each) for each in summaries)]
    return []


def power_summary(view: View, plan: PowerPlan) -> str:
    use, power = plan.use, plan.use.power
    said = [f"{power.name}{f' at level {use.level}' if use.steps and not power.multiples else ''}"]
    if use.metamagic:
        said[0] += f" with {joined(each.name for each in use.metamagic)}"
    if use.spread:
        said[0] += f" covers {len(use.spread.squares)} squares and catches {len(plan.targets) or 'nobody'}"
    zones = (for_anyone(view, use, (op,)) for op in power.do if isinstance(op, MakeZone))
    said += [f"It leaves: {text}" for text in zones if text]
    said += [sentence(for_anyone(view, use, (op,))) for op in power.do if isinstance(op, Summon) and not plan.targets]
    if (left := power.turns - turns_done(view, use.by, power.id)) > 1:
        said.append(f"It takes the action of {left} more turns, under concentration")
    if (power.concentration or left > 1) and (held := view.find(use.by, Concentration)) and held.origin != power.id:
        said.append(f"It ends {held.name}")
    return ". ".join(said) + "."


def _target_text(view: View, summary: TargetSummary) -> str:
    def roll(test: D20Test) -> str:
        terms = "; ".join(map(term_text, test.terms + test.against[1:]))
        return f"{view.name(test.by)}’s {test.name}{f' against {test.needed}' * bool(test.against)}: {terms}"

    odds, times = summary.odds, f", {summary.times} times" * (summary.times > 1)
    more = [*(roll(test) for test in (odds.test, odds.rival) if test), *summary.notes]
    return ". ".join([f"{view.name(odds.target)}, {percent(odds.chance)}: {summary.text}{times}", *more]) + "."


@memoized
def hazard_text(view: View, meeting: tuple[Zone, str]) -> str:
    """What a zone does to a creature that sets it off."""
    forecast = Forecast(view, caught_in(*meeting))
    return Wording(forecast.view_for_words, meeting[1], forecast.by).of(forecast.predictions) or "no effect"


def reach_warnings(view: View, plan: MovePlan) -> list[tuple[PlannedStep, str]]:
    """What foes can do about a step into their reach. Each power is named at the first such step."""
    found: dict[tuple[str, str], tuple[PlannedStep, str]] = {}
    waiting = [(foe, g) for foe in view.bodies for g in powers_of(view, foe) if "enters-reach" in g.power.triggers]
    for step, there in zip(plan.steps, plan.arrivals(view) if waiting else (), strict=False):
        for foe, grant in (each for each in waiting if enters_reach(there, plan.by, each[0], step.start)):
            trigger = Trigger("enters-reach", foe, plan.by)
            for answer in islice(reaction_plans(there, foe, grant, plan.by, trigger), 1):
                forecast = Forecast(there, answer, trigger=trigger)
                said = Wording(forecast.view_for_words, plan.by, foe).of(forecast.predictions) or answer.use.power.name
                found.setdefault((foe, grant.power.id), (step, f"{view.name(foe)}’s {said}"))
    return list(found.values())


def explain_attack(view: View, summary: TargetSummary, plan: AttackPlan) -> list[str]:
    test = summary.odds.test or plan.test
    chances = odds(test)
    band = f" ({plan.band})" if plan.band else ""
    mode = f", with {test.mode}" if test.mode != "normal" else ""
    armor, *others = test.against
    article = "a " * bool(plan.packet.parts and not health_policy(view).rolls_damage and summary.text[0].isupper())
    return [
        f"{view.name(plan.by)} can attack {view.name(plan.target)} with {plan.attack.name.lower()} "
        f"at {plan.distance} ft{band}: {test.bonus_text} against AC {test.needed}{mode}.",
        f"The roll: {'; '.join(map(term_text, test.terms))}.",
        f"The defence: {'; '.join([f'{armor.source} {armor.value}', *map(term_text, others)])}.",
        f"{need_text(test)}: {percent(chances.success)} to hit, {percent(chances.critical)} for a critical hit.",
        f"A hit deals {article}{summary.text}.",
        *(f"{note}." for note in summary.notes),
    ]


def landing_warnings(view: View, plan: MovePlan) -> list[str]:
    """Of a fall or a jump with which the move ends."""
    name, said = view.name(plan.by), []
    if fall := plan.fall(view):
        harm = fall_harm(view, plan.by, fall)
        said.append(f"{name} {fall_text(view, fall.end, fall.feet)}, and the move ends there: {harm}.")
        if rider := rider_of(view, plan.by):
            said.append(f"{view.name(rider)} falls with it: {fall_harm(view, rider, fall)}.")
    if test := landing_test(view, plan):
        chance = percent(1 - odds(test).success)
        said.append(f"It lands in difficult terrain: a DC {test.needed} {test.name} ({chance} fails) or prone.")
    return said


def explain_move(view: View, plan: MovePlan) -> list[str]:
    name = view.name(plan.by)
    if not plan.steps:
        return [f"{name} is already there."]
    verb = "jump" if plan.jumps else "move"
    lines = [f"{name} can {verb} to {place_text(view, plan.steps[-1].end)} for {plan.cost} ft."]
    for step in plan.steps:
        if step.causes:
            causes = "; ".join(map(term_text, step.causes))
            lines.append(f"The step to {place_text(view, step.end)} costs {step.feet} ft: {causes}.")
        for provocation in step.provokes:
            attack, summary, _, at = opportunity_summaries(view, (plan.by, step, provocation))[0]
            lines.append(
                f"Leaving {place_text(view, step.start)} provokes an opportunity attack from "
                f"{view.name(provocation.by)}: {attack.attack.name.lower()}{at} · {summary}."
            )
        for zone in step.hazards:
            lines.append(
                f"The step to {list(step.end.square)} meets {zone.power.name}: {hazard_text(view, (zone, plan.by))}."
            )
    lines += landing_warnings(view, plan)
    lines += [f"The step to {list(step.end.square)} sets off {text}." for step, text in reach_warnings(view, plan)]
    if slowed := slowed_short(view, plan):
        lines.append(slowed)
    if seers := seen_on_the_way(view, plan):
        lines.append(f"{joined(map(view.name, seers))} will see {name}.")
    if not any(step.provokes for step in plan.steps):
        lines.append("It provokes no opportunity attack.")
    return lines
