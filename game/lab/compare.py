"""One question, answered under each ruleset."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, cast

from game.content.definitions.library import numbers_of
from game.content.rulesets import default_first, library_of
from game.forecast.forecast import foresee
from game.geometry.squares import Square
from game.lab.settings_edits import set_rules
from game.lab.state import State, battle_of
from game.model.commands import CreatureCommand
from game.model.creature import Stats
from game.model.definitions import Power
from game.model.errors import BadInput
from game.model.spellcasting import Casting
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.model.view import View
from game.preview.range_maps import lay_area
from game.rules.actions.casting import PowerPlan
from game.rules.actions.move import MovePlan
from game.rules.combat.attack import AttackPlan
from game.rules.combat.target_odds import TargetOdds
from game.rules.d20.odds import odds, percent
from game.rules.grid.board import board_of
from game.rules.plans import Plan, ask
from game.rules.powers.known import powers_of
from game.rules.refusal import Refusal
from game.text.plans import explain, term_text
from game.text.targets import target_summaries

NOTHING = "–"


class Template(NamedTuple):
    """The area of a spell that the creature need not know."""

    by: str
    power: Power
    point: Square
    z: int | None = None


class Row(NamedTuple):
    label: str
    cells: tuple[str, ...]

    @property
    def marked(self) -> tuple[bool, ...]:
        """Which cells differ from the first, the rules in use."""
        return tuple(cell != self.cells[0] for cell in self.cells)


def under_each(state: State) -> dict[str, View]:
    """By ruleset. The first, under "", is the board as it stands; a shipped ruleset equal to it is left out."""
    views = {"": battle_of(state).view}
    for name in default_first():
        # Nor can the question be asked under a ruleset that lacks one of the creatures, or has no room for it.
        with suppress(BadInput, Refusal):
            if (view := battle_of(set_rules(state, name)).view).rules != views[""].rules:
                views[name] = view
    return views


def compare(views: Sequence[View], question: CreatureCommand | Template) -> list[Row]:
    plans = [lay_area(view, *question) if isinstance(question, Template) else ask(view, question) for view in views]
    answers = [_answer(view, plan) for view, plan in zip(views, plans, strict=True)]
    labels = dict.fromkeys(label for answer in sorted(answers, key=len, reverse=True) for label in answer)
    rows = [Row(label, tuple(answer.get(label, NOTHING) for answer in answers)) for label in labels]
    return [row for row in rows if row.label != "Allowed" or set(row.cells) != {"Yes"}]


def area_powers(view: View, who: str) -> list[Power]:
    """Those that it has, then every other spell of the ruleset's pack that has an area."""
    numbers, library = numbers_of(view.get(who, Stats), view.get(who, Casting)), library_of(view.rules)
    names = [name for name, entry in library.entries("spells").items() if "area" in entry.table]
    names.sort(key=lambda name: (name != "fireball", name))
    found: dict[str, Power] = {}
    for power in [grant.power for grant in powers_of(view, who)] + [library.spell(name, numbers) for name in names]:
        if power.area and not power.triggers and power.aim in ("point", "self"):
            found.setdefault(power.id, power)
    return list(found.values())


def _answer(view: View, plan: Plan | Refusal) -> Mapping[str, str]:
    if isinstance(plan, Refusal):
        return {"Allowed": f"No. {plan.reason}"}
    if isinstance(plan, MovePlan):
        return {"Allowed": "Yes"} | _move(view, plan)
    if isinstance(plan, AttackPlan | PowerPlan):
        targets = target_summaries(foresee(view, plan))
        if isinstance(plan, PowerPlan) and (plan.use.spread or not targets or not targets[0].odds.attack):
            return {"Allowed": "Yes"} | _power(view, plan, [each.odds for each in targets])
        return {"Allowed": "Yes"} | _attack(targets[0].odds.attack or cast("AttackPlan", plan), targets[0].text)
    return {"Allowed": "Yes", "Outcome": " ".join(explain(view, plan))}


def _move(view: View, plan: MovePlan) -> dict[str, str]:
    causes = dict.fromkeys(term_text(cause) for step in plan.steps for cause in step.causes)
    foes = [f"{view.name(each.by)} at {list(step.start.square)}" for step in plan.steps for each in step.provokes]
    return {
        "Cost": f"{plan.cost} ft",
        "Extra": ", ".join(causes) or "None",
        "Provokes": ", ".join(foes) or "Nobody",
    } | _ending(view, plan)


def _ending(view: View, plan: MovePlan) -> dict[str, str]:
    board = board_of(view.layout)
    if (fall := plan.fall(view)) and board.is_all(fall.end, Terrain.PIT):
        return {"Ends": f"In the pit at {list(fall.end.square)}"}
    if fall:
        return {"Ends": f"After a fall of {fall.feet} ft, at {list(fall.end.square)}"}
    z = plan.steps[-1].end.z if plan.steps else view.space(plan.by).z
    return {} if z == view.space(plan.by).z else {"Ends": f"At a height of {z * FEET} ft"}


def _attack(plan: AttackPlan, deals: str) -> dict[str, str]:
    test, chances = plan.test, odds(plan.test)
    reasons = "; ".join(term.source for term in test.terms if term.mode != "normal")
    return {
        "Distance": f"{plan.distance} ft" + (f", {plan.band.replace('-', ' ')}" if plan.band else ""),
        "Cover": plan.cover.level.capitalize(),
        "Roll": f"{test.bonus_text} against AC {test.needed}",
        "Mode": test.mode.capitalize() + f": {reasons}" * bool(reasons),
        "To hit": f"{percent(chances.success)}, {percent(chances.critical)} critical",
        "Deals": deals,
    }


def _power(view: View, plan: PowerPlan, targets: list[TargetOdds]) -> dict[str, str]:
    rows = {"Squares": str(len(plan.squares))} if plan.use.spread else {}
    rows["Catches"] = ", ".join(map(view.name, plan.targets)) or "Nobody"
    for chances in targets:
        if not (test := chances.test):
            continue
        name = view.name(chances.target)
        label = f"{name} ({chances.target})" if name in rows or name == "Allowed" else name
        rows[label] = (
            f"{percent(chances.chance)} to work"
            + f": {test.kind} {test.bonus_text} against {test.needed}" * bool(test.against)
        )
    return rows
