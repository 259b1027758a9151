"""What a move costs, and what may befall the mover."""

from collections import Counter

from game.forecast.forecast import foresee
from game.model.creature import Budget
from game.model.english import counted, joined, sentence
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.preview.heights import rises_of
from game.preview.pointer import Route
from game.rules.actions.jump import landing_test
from game.rules.actions.move import MovePlan, seen_on_the_way
from game.rules.creature.conditions import squeezing
from game.rules.creature.riding import controller_of, rider_of
from game.rules.d20.odds import odds, percent
from game.rules.fog.memory import is_explored
from game.rules.grid.board import board_of
from game.text.places import fall_harm
from game.text.plans import hazard_text, opportunity_summaries, reach_warnings
from game.text.power_cards import SQUEEZING
from game.text.targets import summary_for
from game.ui.kit import palette
from game.ui.kit.fonts import Face
from game.ui.playback.appearance import rule_icon, token_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.sheet import Sheet

_TOPICS = {"climb": "climbing", "fly": "flying", "burrow": "flying", "height": "height"}


def write_move(sheet: Sheet, shown: ShownWorld, route: Route, move: MovePlan) -> None:
    name = "Too far" if route.refusal else "Climb part way" if route.rest else "Dash and move" if route.dash else "Move"
    if move.steps[-1].way == "jump":
        name = "Jump" if move.jumps else "Run and jump"
    quick = route.dash and route.dash.budget.action == shown.get(move.by, Budget).action
    price = f" · uses the {'bonus action' if quick else 'action'}" if route.dash else ""
    price = price.replace("the", "its") if controller_of(shown, move.by) else price
    sheet.header(token_of(shown, move.by, sheet.frame.px(58)), name, f"{shown.name(move.by)} · {move.cost} ft{price}")
    if not route.refusal:
        _write_steps(sheet, shown, move)
    if route.rest:
        left = f"{route.rest[-1].total - move.cost} ft"
        note = f"It hangs on the cliff at {move.steps[-1].end.z * FEET} ft until it moves again."
        sheet.row("time", "Still to go", left, palette.SECONDARY, note, "climbing")


def _write_steps(sheet: Sheet, shown: ShownWorld, move: MovePlan) -> None:
    causes = Counter(cause for step in move.steps for cause in step.causes)
    plain, count = move.cost - sum(cause.value * times for cause, times in causes.items()), len(move.steps)
    if move.cost:
        level = all(step.start.square != step.end.square for step in move.steps)
        sheet.row("disengage", counted(count, "square" if level else "step"), f"{plain} ft", palette.ALLY)
    for cause, times in causes.items():
        words = cause.source + (f" × {times}" if times > 1 else "")
        sheet.row(rule_icon(cause.rule), words, f"{cause.value * times:+} ft", palette.SELECTION, topic=cause)
    write_dangers(sheet, shown, move)
    if not any(step.provokes for step in move.steps):
        sheet.gap(2)
        sheet.say("Provokes no opportunity attack", palette.SECONDARY, Face.REGULAR, 15)


def write_dangers(sheet: Sheet, shown: ShownWorld, move: MovePlan | None) -> None:
    """Those of a move, alone or on the way to something else."""
    if move is None:
        return
    for rise in rises_of(shown, move):
        sheet.row(rise.icon, rise.words, colour=palette.ALLY, topic=_TOPICS[rise.icon])
    if squeezing(move.after(shown), move.by):
        sheet.row("squeezing", "Ends the move squeezing", colour=palette.ENEMY, note=SQUEEZING, topic="squeezing")
    if watchers := seen_on_the_way(shown, move):
        sheet.row(
            "hide", f"Seen on the way by {joined(list(map(shown.name, watchers)))}", colour=palette.ENEMY, topic="hide"
        )
    for step in move.steps:
        for provocation in step.provokes:
            offered = opportunity_summaries(shown, (move.by, step, provocation))
            note = "\n".join(f"{plan.attack.name}{at} · {summary}" for plan, summary, _, at in offered)
            sheet.row(
                "warning",
                f"Provokes {shown.name(provocation.by)}",
                colour=palette.ENEMY,
                note=note,
                topic="opportunity",
            )
    _write_landing(sheet, shown, move)
    if shown.survey and not all(is_explored(shown.survey, step.end.square) for step in move.steps):
        sheet.row("unseen", "Unexplored: the move may stop short", colour=palette.SECONDARY, topic="fog-of-war")
    for _, words in reach_warnings(shown, move):
        sheet.row("warning", words, colour=palette.ENEMY)
    for zone, times in Counter(zone for step in move.steps for zone in step.hazards).items():
        words = f"{zone.power.name}: {hazard_text(shown, (zone, move.by))}"
        sheet.row("warning", words, f"× {times}" * (times > 1), palette.ENEMY)


def _write_landing(sheet: Sheet, shown: ShownWorld, move: MovePlan) -> None:
    if fall := move.fall(shown):
        notes = [sentence(fall_harm(shown, move.by, fall))]
        if rider := rider_of(shown, move.by):
            notes.append(f"{shown.name(rider)} falls with it: {fall_harm(shown, rider, fall)}")
        if fall.packet.parts:
            # From the brink, so that the odds are the fall's alone.
            last = move.steps[-1]
            brink = move._replace(steps=move.steps[:-1]).after(shown)
            plunge = move._replace(steps=(last._replace(provokes=(), hazards=(), total=last.feet),))
            notes.append(summary_for(foresee(brink, plunge), move.by).drop)
        pit = board_of(shown.layout).is_all(fall.end, Terrain.PIT)
        words = f"Falls {'into the pit' if pit else f'{fall.feet} ft'}, and the move ends"
        note = "\n".join(filter(None, notes))
        sheet.row("pit" if pit else "fall", words, colour=palette.ENEMY, note=note, topic="pit" if pit else "falling")
    if test := landing_test(shown, move._replace(steps=tuple(step for step in move.steps if step.way == "jump"))):
        fails, note = f"{percent(1 - odds(test).success)} prone", f"{test.name} {test.bonus_text} vs DC {test.needed}"
        sheet.row("jump", "Rough landing", fails, palette.ENEMY, note, "jumping")
