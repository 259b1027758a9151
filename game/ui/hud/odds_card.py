"""What a power or an action would do to each creature, and at what odds."""

from collections import Counter
from collections.abc import Sequence

from game.model.english import joined, sentence
from game.model.rolls import D20Test
from game.preview.heights import passed_by, span_text
from game.rules.actions.casting import PowerPlan
from game.rules.d20.odds import odds, percent
from game.text.health import health_gauge
from game.text.plans import need_text, power_summary
from game.text.power_cards import endangers
from game.text.targets import INCOMPLETE, TargetSummary
from game.ui.hud.attack_card import write_chance, write_notes, write_terms
from game.ui.input.aiming import Preview
from game.ui.kit import palette
from game.ui.kit.fonts import Face
from game.ui.playback.appearance import cover_in, token_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.sheet import Sheet

_MOST_LISTED = 7


def write_action(sheet: Sheet, shown: ShownWorld, name: str, by: str, preview: Preview) -> None:
    summary = next(iter(preview.targets), None)
    _write_heading(sheet, shown, name, summary.target if summary else by)
    if summary and (test := summary.odds.test):
        if test.against or summary.odds.rival or test.tiered:
            _write_roll(sheet, shown, summary, test)
        else:
            write_terms(sheet, test)
    sheet.say(" ".join(preview.sentences), palette.SECONDARY if summary else palette.TEXT)


def write_power(sheet: Sheet, shown: ShownWorld, plan: PowerPlan, targets: Sequence[TargetSummary]) -> None:
    name = plan.use.power.name
    if len(targets) == 1 and not plan.use.spread:
        (summary,) = targets
        _write_heading(sheet, shown, name, summary.target)
        if summary.odds.test:
            _write_roll(sheet, shown, summary, summary.odds.test)
        else:
            sheet.say(
                sentence(summary.text) + f", {summary.times} times" * (summary.times > 1), face=Face.SEMIBOLD, size=17
            )
            write_notes(sheet, summary)
        if summary.drop:
            sheet.say(summary.drop, palette.SELECTION, Face.BOLD, 17)
    else:
        friends = sum(endangers(shown, plan.use, each.target) for each in targets)
        count = f"{len(targets) or 'No'} creature{'s' * (len(targets) != 1)}"
        sheet.header(
            token_of(shown, plan.by, sheet.frame.px(58)), name, count + f", {friends} of them yours" * bool(friends)
        )
        _write_each(sheet, shown, plan, targets)
        if (spread := plan.use.spread) and (span := span_text(shown, spread)):
            passed = passed_by(shown, spread, plan.by).items()
            note = "\n".join(f"Passes {way} {joined(list(map(shown.name, each)))}" for way, each in passed)
            sheet.row("height", "Heights", span, note=note, topic="height")
    write_summary(sheet, shown, plan)
    if not all(each.complete for each in targets):
        sheet.say(INCOMPLETE, palette.SECONDARY, size=15)


def write_summary(sheet: Sheet, shown: ShownWorld, plan: PowerPlan) -> None:
    if (summary := power_summary(shown, plan)) != f"{plan.use.power.name}.":
        sheet.say(summary, palette.SECONDARY, size=15)


def write_save(sheet: Sheet, test: D20Test, outcome: str) -> None:
    """From the side of whoever forces it."""
    needs = need_text(test).replace("Need", "Saves with")
    write_chance(sheet, 1 - odds(test).success, "Chance of a failed save", needs, outcome)
    write_terms(sheet, test, -1)
    sheet.say(f"{test.name} {test.bonus_text} vs DC {test.needed}", face=Face.BOLD, size=17)


def _write_heading(sheet: Sheet, shown: ShownWorld, name: str, who: str) -> None:
    sheet.header(token_of(shown, who, sheet.frame.px(58)), name, f"{shown.name(who)} · {health_gauge(shown, who)[1]}")


def _write_roll(sheet: Sheet, shown: ShownWorld, summary: TargetSummary, test: D20Test) -> None:
    odds, outcome = summary.odds, sentence(summary.text)
    if odds.rival:
        write_chance(sheet, odds.chance, "Chance to win", "A contest", outcome)
        for each, sign in ((test, 1), (odds.rival, -1)):
            sheet.say(f"{shown.name(each.by)}’s {each.name} {each.bonus_text}", face=Face.BOLD)
            write_terms(sheet, each, sign)
    elif odds.resisted:
        write_save(sheet, test, outcome)
    else:
        write_chance(
            sheet, odds.chance, "Chance to succeed", "Takes 10" if test.takes_ten else need_text(test), outcome
        )
        write_terms(sheet, test)
    write_notes(sheet, summary)


def _write_each(sheet: Sheet, shown: ShownWorld, plan: PowerPlan, targets: Sequence[TargetSummary]) -> None:
    """What most would suffer is said once. Allies come first, so that none is left off the list."""
    targets = sorted(targets, key=lambda each: not endangers(shown, plan.use, each.target))
    commonest = Counter(each.text for each in targets).most_common(1)
    usual = next((words for words, times in commonest if times > 1 or not targets[1:]), "")
    if usual and usual not in power_summary(shown, plan):
        sheet.say(sentence(usual), face=Face.SEMIBOLD)
        sheet.gap(4)
    for each in targets[:_MOST_LISTED]:
        (who, chance, test, *_), resisted = each.odds, each.odds.resisted
        notes = [sentence(each.text)] * (each.text != usual)
        value = f"{each.times} ×" * (len(plan.targets) > 1 and plan.use.power.repeats)
        if test:
            roll = f"{test.name if resisted else 'Roll'} {test.bonus_text} vs {test.needed}"
            extras = [f"saves {percent(1 - chance)}" * resisted, test.mode * (test.mode != "normal")]
            notes.insert(0, " · ".join(filter(None, [roll, *extras, cover_in(test)])))
            value = f"{value} {percent(chance)} {'fails' if resisted else 'hit'}".strip()
        elif each.later is not None:
            value = f"{percent(each.later)} fails"
            notes.append("When the area takes hold, as things stand")
        elif chance < 1:
            value = percent(chance)
        friend = endangers(shown, plan.use, who)
        name = f"{shown.name(who)}{' (ally)' * friend} · {health_gauge(shown, who)[1].replace(' ', chr(0xA0))}"
        colour, note = (
            palette.RED if friend else palette.SELECTION,
            "\n".join(filter(None, [*notes, each.drop, *each.notes])),
        )
        sheet.row("warning" if friend else "range", name, value, colour, note)
    if more := len(targets[_MOST_LISTED:]):
        sheet.say(f"and {more} more, marked on the map", palette.SECONDARY, size=15)
