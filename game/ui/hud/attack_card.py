"""The chance to hit, and every term behind it."""

from game.model.english import sentence
from game.model.rolls import D20Test, Term
from game.model.srd_terms import title
from game.preview.attack_hints import attack_hints
from game.preview.side_view import SideView
from game.rules.actions.move import MovePlan
from game.rules.combat.attack import AttackPlan, changes_weapon
from game.rules.d20.odds import odds, percent
from game.text.health import health_gauge
from game.text.plans import need_text, what_ifs
from game.text.targets import TargetSummary
from game.ui.hud.side_view import write_side_view
from game.ui.kit import meters, palette, text
from game.ui.kit.fonts import Face
from game.ui.kit.palette import Colour
from game.ui.playback.appearance import rule_icon, token_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.sheet import Sheet

_ALWAYS_COUNTED = ("ability", "rank", "attack")


def write_attack(
    sheet: Sheet,
    shown: ShownWorld,
    plan: AttackPlan,
    summary: TargetSummary,
    move: MovePlan | None,
    side: SideView | None = None,
) -> None:
    target, there = plan.target, move.after(shown) if move else shown
    away = f"{title(plan.band)}, {plan.distance} ft" if plan.band else f"{plan.distance} ft away"
    subtitle = f"{shown.name(target)} · {health_gauge(shown, target)[1]} · {away.replace(' ', chr(0xA0))}"
    sheet.header(token_of(shown, target, sheet.frame.px(58)), plan.attack.name, subtitle)
    _write_odds(sheet, plan.test, summary.text + f", {summary.times} times" * (summary.times > 1), summary.drop)
    write_side_view(sheet, shown, side)
    _write_sum(sheet, plan.test, ", after moving" if move else "")
    write_notes(sheet, summary)
    if changes_weapon(there, plan):
        sheet.say("Changing weapon uses the free interaction", palette.SECONDARY, size=15)
    for words, chance in attack_hints(there, plan):
        sheet.say(f"{words}: {percent(chance)}", palette.SECONDARY, size=15)


def write_notes(sheet: Sheet, summary: TargetSummary) -> None:
    for words in summary.notes:
        sheet.row("warning", words, colour=palette.ENEMY)


def write_chance(sheet: Sheet, chance: float, what: str, needs: str, outcome: str) -> None:
    font, side = sheet.frame.font, sheet.frame.px(92)
    sheet.beside(
        meters.chance_ring(chance, side, label=percent(chance)),
        side,
        lambda room: [
            text.shrunk(what, font(16), palette.SECONDARY, Face.REGULAR, room),
            text.paragraph(needs, font(17), room, face=Face.BOLD),
            text.paragraph(outcome, font(17), room, face=Face.SEMIBOLD, max_lines=10),
        ],
    )
    sheet.gap(7)


def write_terms(sheet: Sheet, test: D20Test, sign: int = 1) -> None:
    """`sign` is -1 for a roll that the player wants to fail."""
    for term in test.terms:
        sheet.row(rule_icon(term.rule), term.source, _amount(term), _colour(term, sign), topic=term)
    for number, term in enumerate(test.against):
        shown = (str(term.value), palette.TEXT) if number == 0 else (_amount(term), _colour(term, -sign))
        sheet.row(rule_icon(term.rule), term.source, *shown, topic=term)


def write_test(sheet: Sheet, test: D20Test, outcome: str) -> None:
    _write_odds(sheet, test, outcome)
    _write_sum(sheet, test)
    for term, chance in what_ifs(test):
        without = "cover" if term.rule == "cover" else f"“{term.source}”"
        sheet.say(f"{percent(chance)} without {without}", palette.SECONDARY, size=15)


def _write_odds(sheet: Sheet, test: D20Test, outcome: str, drop: str = "") -> None:
    chances = odds(test)
    what = f"Chance to {'hit' if test.kind == 'attack' else 'succeed'}"
    write_chance(sheet, chances.success, what, need_text(test), outcome)
    critical = f"{percent(chances.critical)} crit" * bool(chances.critical)
    if more := list(filter(None, [critical, drop])):
        sheet.say("  ·  ".join(more), palette.SELECTION, Face.BOLD, 17)
        sheet.gap(5)
    write_terms(sheet, test)


def _write_sum(sheet: Sheet, test: D20Test, when: str = "") -> None:
    sheet.divider()
    mode, against = f", {test.mode}" if test.mode != "normal" else "", "AC" if test.kind == "attack" else "DC"
    sheet.say(f"{test.bonus_text} vs {against} {test.needed}{mode}{when}", face=Face.BOLD, size=17)
    if test.mode == "normal" and any(term.mode != "normal" for term in test.terms):
        sheet.say("Advantage and disadvantage cancel", palette.SECONDARY, size=15)


def _amount(term: Term) -> str:
    informs = term.mode == "normal" and not term.value and not term.dice and term.rule not in _ALWAYS_COUNTED
    return "" if informs else sentence(term.amount)


def _colour(term: Term, sign: int) -> Colour:
    """Blue for what helps the roller, orange for what hinders."""
    lean = {"advantage": 1, "disadvantage": -1}.get(term.mode) or (
        -1 if term.subtract else 1 if term.dice else term.value
    )
    return palette.TEXT if not lean else palette.ALLY if lean * sign > 0 else palette.ENEMY
