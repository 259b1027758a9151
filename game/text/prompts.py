"""Prompts in words: the question, and what each option would do."""

from typing import NamedTuple, cast

from game.forecast.forecast import foresee_option
from game.model.creature import Health
from game.model.english import joined, sentence
from game.model.turn_state import Readied
from game.model.view import View, memoized
from game.rules.actions.casting import PowerPlan
from game.rules.actions.destinations import only_moves, own_move_in, with_movement_lent
from game.rules.actions.move import MovePlan
from game.rules.combat.attack import AttackPlan
from game.rules.combat.damage_rolls import critical
from game.rules.combat.target_odds import TargetOdds
from game.rules.creature.riding import mount_of, rider_of
from game.rules.d20.odds import percent
from game.rules.damage import damage_to
from game.rules.operations.outcomes import Decision, Healing, MoveOffer, RunOperations
from game.rules.operations.prompts import Prompt
from game.rules.plans import Plan
from game.rules.triggers import Trigger
from game.text.actions import readied_text, trigger_text
from game.text.health import damage_words
from game.text.outcomes import for_anyone
from game.text.places import place_text
from game.text.plans import explain, power_summary
from game.text.power_cards import power_words
from game.text.targets import target_summaries

OPPORTUNITY, READIED, DECLINE = "Opportunity attack", "Readied action", "Decline"
_TITLES = {"opportunity": OPPORTUNITY, "ready": READIED, "temp-hp": "Temporary hit points"}
_TITLES["dismount"] = "Leap clear"
_PRICES = {
    "reaction": "Spend the reaction?",
    "legendary": "Take a legendary action?",
    "bonus": "Spend the bonus action?",
}
_CAUSES = {
    "near-threatened": "{other} is attacking {who}.",
    "casting": "{who} is casting {name}.",
    "targeted": "{other} aims {name}.",
    "damaged": "{who} has been hurt.",
    "failed-save": "{who} has failed a save.",
    "falling": "{who} is falling.",
    "near-falling": "{who} is falling.",
    "near-turn-end": "{who}’s turn has ended.",
}


class OptionText(NamedTuple):
    label: str
    outcome: str
    odds: TargetOdds | None = None

    @property
    def detail(self) -> str:
        if not (self.odds and (test := self.odds.test)):
            return self.outcome
        chance = percent(self.odds.chance)
        roll = f"DC {test.needed} {test.name}, {chance} to fail" if self.odds.resisted else chance
        return f"{roll} · {self.outcome}"


def prompt_title(prompt: Prompt) -> str:
    if isinstance(prompt.cause, Decision):
        return prompt.cause.options[0][1].use.power.name
    if isinstance(prompt.cause, MoveOffer):
        return prompt.cause.name
    powers = [option.use.power for option in prompt.options if isinstance(option, PowerPlan)]
    if prompt.rule in _TITLES:
        return _TITLES[prompt.rule]
    names = {power.name for power in powers}
    return "Legendary action" if powers[0].cost == "legendary" else names.pop() if len(names) == 1 else "Reaction"


def prompt_question(view: View, prompt: Prompt) -> str:
    cause, name, about = prompt.cause, view.name(prompt.who), view.name(prompt.about or prompt.who)
    if isinstance(cause, Trigger):
        cost = cast("PowerPlan", prompt.options[0]).use.power.cost
        return f"{_cause_text(view, cause)} {_PRICES.get(cost, 'Use it?')}".strip()
    if isinstance(cause, Decision):
        return f"{name} faces {about}. " * (cause.op.by == "target") + (cause.op.text or "Which is it to be?")
    if isinstance(cause, MoveOffer):
        return f"{name} may {'fly' if cause.op.flying else 'move'} now. Where to?"
    if isinstance(cause, Readied):
        return f"{about} has set it off: {trigger_text(cause.when)}. Spend the reaction?"
    if prompt.rule == "dismount":
        return f"{about} is going down under {name}. Spend the reaction to land standing, and not prone?"
    if prompt.rule == "opportunity":
        return f"{about} is leaving {name}’s reach. Spend the reaction to strike?"
    return "They never add up. Which are kept?"


@memoized
def option_texts(view: View, prompt: Prompt) -> list[OptionText]:
    return [_option_text(view, prompt, number) for number in range(len(prompt.options))]


def _option_text(view: View, prompt: Prompt, number: int) -> OptionText:
    option = prompt.options[number]
    if isinstance(offer := prompt.cause, MoveOffer):
        return OptionText(offer.purposes[number], _destination_text(view, offer, cast("MovePlan", option)))
    if isinstance(option, Healing):
        amount = option.parts[0].amount
        return OptionText(f"Keep the {'old' if amount == view.get(prompt.who, Health).temp_hp else 'new'} {amount}", "")
    if isinstance(option, AttackPlan):
        label = option.attack.name + f" at {view.name(option.target)}" * bool(
            mount_of(view, option.target) or rider_of(view, option.target)
        )
    elif isinstance(option, PowerPlan):
        use, power = option.use, option.use.power
        label = power.name + f", level {use.level}" * bool(use.level and not power.innate)
        label += f" on {view.name(option.targets[0])}" if power.cost == "legendary" and power.aim == "creature" else ""
        label += f" (costs {power.spends})" * (power.spends > 1)
        if (option.targets == (use.by,) and power.text) or only_moves(option):
            return OptionText(label, power_words(view, use))
    elif prompt.rule == "dismount":
        return OptionText("Land standing", explain(view, cast("Plan", option))[0])
    elif isinstance(option, RunOperations):
        label = cast("Decision", prompt.cause).options[number][0]
    else:
        return OptionText(sentence(readied_text(view, cast("Readied", prompt.cause).then)), explain(view, option)[0])
    if not (summaries := target_summaries(foresee_option(view, prompt, option))):
        return OptionText(label, power_summary(view, option) if isinstance(option, PowerPlan) else "")
    first, others = summaries[0], f", and {len(summaries) - 1} more" * bool(summaries[1:])
    if isinstance(option, PowerPlan) and (move := own_move_in(option)):
        others += f"; then {view.name(option.by)} {for_anyone(view, option.use, (move,))}"
    return OptionText(label, first.text + others, first.odds if first.odds.test else None)


def _destination_text(view: View, offer: MoveOffer, plan: MovePlan) -> str:
    """A button has room only for the first two sentences."""
    _, *details = explain(view.with_components(*with_movement_lent(view, offer.who, offer.op)), plan)
    foes = [view.name(each.by) for step in plan.steps for each in step.provokes]
    provokes = [f"It provokes {joined(foes)}."] if foes else []
    return " ".join([f"To {place_text(view, plan.steps[-1].end)}.", *provokes, *details])


def _cause_text(view: View, trigger: Trigger) -> str:
    who, other, roll, packet = (
        view.name(trigger.who),
        view.name(trigger.other or trigger.who),
        trigger.roll,
        trigger.packet,
    )
    if trigger.point == "hitting":
        return f"{who} {'critically hits' if 'critical' in trigger.tags else 'hits'} {other}."
    if roll and packet:
        cover = "".join(f", with {term.cause} cover" for term in roll.test.against if term.rule == "cover")
        damage = damage_to(view, trigger.who, critical(packet) if roll.critical else packet)
        stake = f" At stake: {damage_words(view, damage)}." * bool(packet.parts)
        numbers = f"{roll.total} against AC {roll.test.needed}{cover}"
        return f"{other}’s {trigger.name.lower()} is about to hit: {numbers}.{stake}"
    level = f" at level {trigger.amount}" * bool(trigger.amount and trigger.point == "casting")
    return _CAUSES.get(trigger.point, "").format(who=who, other=other, name=trigger.name + level)
