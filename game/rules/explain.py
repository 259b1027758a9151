"""Plans in sentences, for questions in scripts and for the screen."""

from msgspec.structs import replace

from game.model.creature import Position
from game.model.rolls import D20Test, Term
from game.model.view import View
from game.rules.actions import ActionPlan
from game.rules.attack import AttackPlan, plan_attack
from game.rules.harm import harm_policy
from game.rules.movement import MovePlan, PlannedStep, Provocation
from game.rules.odds import odds, percent
from game.rules.plans import Plan
from game.rules.weapons import find_attack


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
    return f"Need {least}{'+' if least < 20 else ''} on {dice}"


def damage_text(view: View, plan: AttackPlan) -> str:
    return harm_policy(view).forecast(view, plan.target, plan.blow)


def what_ifs(test: D20Test) -> list[tuple[Term, float]]:
    """The chance of success without each hindrance that position or timing could remove."""
    found = []
    for term in (*test.against[1:], *test.terms):
        if term.mode == "disadvantage" or term.rule == "cover":
            terms, against = (tuple(t for t in group if t is not term) for group in (test.terms, test.against))
            found.append((term, odds(replace(test, terms=terms, against=against)).success))
    return [(term, chance) for term, chance in found if chance > odds(test).success]


def opportunity_plans(view: View, mover: str, step: PlannedStep, provocation: Provocation) -> list[AttackPlan]:
    """The attacks on offer to a foe, with the mover in the square that it is leaving."""
    there, by = view.supposing(mover, Position(*step.start)), provocation.by
    return [
        plan_attack(there, by, mover, find_attack(view, by, name), opportunity=True) for name in provocation.attacks
    ]


def attack_summary(view: View, plan: AttackPlan) -> str:
    return f"{percent(odds(plan.test).success)} · {damage_text(view, plan)}"


def explain(view: View, plan: Plan) -> list[str]:
    if isinstance(plan, MovePlan):
        return explain_move(view, plan)
    if isinstance(plan, AttackPlan):
        return explain_attack(view, plan)
    return [plan.summary] if isinstance(plan, ActionPlan) else []


def explain_attack(view: View, plan: AttackPlan) -> list[str]:
    test, chances = plan.test, odds(plan.test)
    band = f" ({plan.band})" if plan.band else ""
    mode = f", with {test.mode}" if test.mode != "normal" else ""
    armor, *others = test.against
    return [
        f"{view.name(plan.by)} can attack {view.name(plan.target)} with {plan.attack.name.lower()} "
        f"at {plan.distance} ft{band}: {test.bonus:+} against AC {test.needed}{mode}.",
        f"The roll: {'; '.join(map(term_text, test.terms))}.",
        f"The defence: {'; '.join([f'{armor.source} {armor.value}', *map(term_text, others)])}.",
        f"{need_text(test)}: {percent(chances.success)} to hit, {percent(chances.critical)} for a critical hit.",
        f"A hit deals {damage_text(view, plan)}.",
    ]


def explain_move(view: View, plan: MovePlan) -> list[str]:
    name = view.name(plan.by)
    if not plan.steps:
        return [f"{name} is already there."]
    lines = [f"{name} can move to {list(plan.steps[-1].end[:2])} for {plan.cost} ft."]
    for step in plan.steps:
        if step.causes:
            lines.append(
                f"The step to {list(step.end[:2])} costs {step.feet} ft: {'; '.join(map(term_text, step.causes))}."
            )
        for provocation in step.provokes:
            attack = opportunity_plans(view, plan.by, step, provocation)[0]
            lines.append(
                f"Leaving {list(step.start[:2])} provokes an opportunity attack from {view.name(provocation.by)}: "
                f"{attack.attack.name.lower()} · {attack_summary(view, attack)}."
            )
        if step.falls:
            lines.append(f"{name} falls into the pit at {list(step.end[:2])}, and the move ends there.")
    if not any(step.provokes for step in plan.steps):
        lines.append("It provokes no opportunity attack.")
    return lines
