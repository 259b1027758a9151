"""Chooses and writes the card above the log: it answers whatever the pointer asks."""

from collections import Counter

from game.model.prompts import Option
from game.rules.explain import attack_summary, opportunity_plans
from game.rules.movement import MovePlan
from game.ui.hud.attack_card import write_attack, write_test
from game.ui.hud.creature_card import movement_of, write_creature, write_state
from game.ui.kit import palette
from game.ui.kit.fonts import Face
from game.ui.table.aiming import Preview
from game.ui.table.looks import rule_icon, token_of
from game.ui.table.shown import Shown
from game.ui.widgets.sheet import Sheet


def write_preview(sheet: Sheet, shown: Shown, preview: Preview, hints: list[str]) -> None:
    route, attack = preview.route, preview.attack
    move = route.move if route and route.move and route.move.steps else None
    if attack:
        write_attack(sheet, shown, attack, move is not None)
        sheet.divider()
        sheet.say(f"{shown.name(attack.target)}: {movement_of(shown, attack.target)}", palette.SECONDARY, size=15)
        write_state(sheet, shown, attack.target)
    elif route and move:
        name = "Too far" if route.refusal else "Dash and move" if route.dash else "Move"
        price = " · uses the action" if route.dash else ""
        sheet.header(
            token_of(shown, move.by, sheet.frame.px(58)), name, f"{shown.name(move.by)} · {move.cost} ft{price}"
        )
        if not route.refusal:
            _write_steps(sheet, shown, move)
    else:
        write_creature(sheet, shown, preview.creature or shown.turn.active, whole=bool(preview.creature))
    if preview.refusal:
        sheet.gap(3)
        sheet.row("warning", preview.refusal, colour=palette.ENEMY)
    elif preview.action:
        sheet.gap(3)
        sheet.row("door", f"{'Then: ' if move else ''}{preview.action.summary}", colour=palette.SELECTION)
    elif preview == Preview():
        for hint in filter(None, hints):
            sheet.divider()
            sheet.say(hint, palette.SECONDARY, most=7)


def write_option(sheet: Sheet, shown: Shown, who: str, option: Option) -> None:
    sheet.header(token_of(shown, who, sheet.frame.px(58)), option.label, shown.name(who))
    if option.test:
        # The detail begins with the chance, which the ring shows.
        write_test(sheet, option.test, option.detail.rpartition(" · ")[2])
    else:
        sheet.say(option.detail)


def _write_steps(sheet: Sheet, shown: Shown, move: MovePlan) -> None:
    causes = Counter(cause for step in move.steps for cause in step.causes)
    plain, count = move.cost - sum(cause.value * times for cause, times in causes.items()), len(move.steps)
    sheet.row("disengage", f"{count} square{'s' * (count != 1)}", f"{plain} ft", palette.ALLY)
    for cause, times in causes.items():
        words = cause.source + (f" × {times}" if times > 1 else "")
        sheet.row(rule_icon(cause.rule), words, f"{cause.value * times:+} ft", palette.SELECTION)
    for step in move.steps:
        for provocation in step.provokes:
            plans = opportunity_plans(shown, move.by, step, provocation)
            note = "\n".join(f"{plan.attack.name} · {attack_summary(shown, plan)}" for plan in plans)
            sheet.row("warning", f"Provokes {shown.name(provocation.by)}", colour=palette.ENEMY, note=note)
        if step.falls:
            sheet.row("pit", "Falls into the pit, and the move ends", colour=palette.ENEMY)
    if not any(step.provokes for step in move.steps):
        sheet.gap(2)
        sheet.say("Provokes no opportunity attack", palette.SECONDARY, Face.REGULAR, 15)
