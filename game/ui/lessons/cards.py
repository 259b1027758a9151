"""The card beside a slide: a question's answer, what happened, why not, or who is on the board."""

from game.model.commands import AttackCommand, Jump, Move
from game.model.events import Damaged, Healed
from game.model.srd_terms import FEET
from game.preview.heights import is_flat
from game.rules.action_economy import current_speed, movement_left
from game.rules.creature.riding import mount_of, steed_of
from game.text.health import health_gauge
from game.text.log import Line
from game.ui.hud.cards import write_preview
from game.ui.hud.side_view import write_side_view
from game.ui.input.aiming import Preview
from game.ui.kit import palette, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.lessons.slides import Slide
from game.ui.playback.appearance import colour_of, conditions_of, token_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.sheet import Sheet

_MOST_LINES, _MOST_CAST, _MOST_NAMED, _MOST_SUMS = 9, 9, 12, 3


def says_nothing(slide: Slide) -> bool:
    """Whether its card is only the cast."""
    return not slide.lines and slide.preview._replace(creature=None) == Preview()


def write_slide(sheet: Sheet, shown: ShownWorld, slide: Slide) -> None:
    if slide.refusal:
        _write_refusal(sheet, "Not allowed", slide.refusal)
        write_side_view(sheet, shown, slide.preview.side)
    elif slide.question and slide.preview.refusal:
        what = {Move: "No such move", Jump: "No such jump", AttackCommand: "No attack"}.get(
            type(slide.question), "Not allowed"
        )
        _write_refusal(sheet, what, slide.preview.refusal)
        write_side_view(sheet, shown, slide.preview.side)
    elif says_nothing(slide):
        _write_cast(sheet, shown)
    elif slide.lines:
        _write_lines(sheet, shown, slide.lines, slide.mover)
    else:
        write_preview(sheet, shown, slide.preview, [])


def write_names(sheet: Sheet, shown: ShownWorld) -> None:
    """Who is who, in little room."""
    px, cast = sheet.frame.px, [who for who in shown.turn.order if who in shown.bodies][:_MOST_NAMED]
    for first in range(0, len(cast), 2):
        row = vector.blank((sheet.inner, px(38)))
        for left, who in zip((px(4), sheet.inner // 2), cast[first : first + 2], strict=False):
            vector.put(row, token_of(shown, who, px(32), health=False), (left + px(18), px(19)))
            room = sheet.inner // 2 - px(46)
            name = text.condensed(shown.name(who), sheet.frame.font(17), colour_of(shown, who), Face.SEMIBOLD, room)
            row.blit(name, name.get_rect(midleft=(left + px(41), px(19))))
        sheet.centred(row)


def _write_title(sheet: Sheet, words: str) -> None:
    sheet.centred(sheet.title(words, 22, sheet.inner))
    sheet.divider()


def _write_refusal(sheet: Sheet, title: str, reason: str) -> None:
    side = sheet.frame.px(48)
    sheet.beside(icon("warning", side, palette.ENEMY), side, lambda room: [sheet.title(title, 24, room, palette.ENEMY)])
    sheet.divider()
    sheet.gap(4)
    sheet.say(reason, face=Face.SEMIBOLD, size=20)
    sheet.gap(4)


def _write_lines(sheet: Sheet, shown: ShownWorld, lines: tuple[Line, ...], mover: str) -> None:
    _write_title(sheet, "What happens")
    # Of the turns that pass, only the last matters.
    last_turn = next((line for line in reversed(lines) if line.rule == "turns"), None)
    told = [line for line in lines if line.rule not in ("turns", "tactics") or line is last_turn]
    for line in told[:_MOST_LINES]:
        _write_entry(sheet, shown, line.who, line.text.removesuffix("."), line.detail)
    if more := len(told[_MOST_LINES:]):
        sheet.say(f"and {more} more", palette.SECONDARY)
    hurt = dict.fromkeys(line.who for line in lines if isinstance(line.event, Damaged | Healed))
    sums = [f"{shown.name(who)}: {health_gauge(shown, who)[1]}" for who in hurt if who and who in shown.bodies][
        :_MOST_SUMS
    ]
    if mover == shown.turn.active and mover in shown.bodies:
        steed = steed_of(shown, mover)
        sums.append(f"{shown.name(steed)} has {movement_left(shown, steed)} ft left")
    if sums:
        sheet.divider()
        sheet.say("\n".join(sums), palette.SELECTION, Face.BOLD, 18)


def _write_cast(sheet: Sheet, shown: ShownWorld) -> None:
    _write_title(sheet, "On the board")
    cast = [who for who in shown.turn.order if who in shown.bodies]
    for who in cast[:_MOST_CAST]:
        facts = [health_gauge(shown, who)[1], f"speed {current_speed(shown, who)} ft"]
        facts += [f"elevation {shown.space(who).z * FEET} ft"] * (not is_flat(shown))
        facts += [f"rides {shown.name(mount)}"] if (mount := mount_of(shown, who)) in shown.bodies else []
        facts += [trait.name.lower() for trait in conditions_of(shown, who)]
        _write_entry(sheet, shown, who, shown.name(who), " · ".join(facts))
    if more := len(cast[_MOST_CAST:]):
        sheet.say(f"and {more} more", palette.SECONDARY)


def _write_entry(sheet: Sheet, shown: ShownWorld, who: str | None, words: str, detail: str) -> None:
    font, side = sheet.frame.font, sheet.frame.px(40)
    name = shown.name(who) if who and shown.knows(who) else ""
    mark = token_of(shown, who, side - 2, health=False) if who and name else icon("d20", side * 3 // 4, palette.GOLD)
    runs = [text.Run(words)]
    if who and name and words.startswith(name):
        runs = [text.Run(name, colour_of(shown, who), Face.BOLD), text.Run(words[len(name) :])]
    sheet.beside(
        mark,
        side,
        lambda room: (
            [text.runs(runs, font(18), room, 5)]
            + [text.paragraph(detail, font(16), room, palette.SECONDARY, max_lines=4)] * bool(detail)
        ),
    )
    sheet.gap(7)
