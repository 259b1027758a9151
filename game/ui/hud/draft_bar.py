"""Takes the tiles' place while an order is being aimed: what to click, the level, and the ways out."""

from functools import partial

from pygame import Rect

from game.text.power_cards import price_of
from game.ui import keys
from game.ui.input.aiming import Draft
from game.ui.input.command_draft import instruction
from game.ui.kit import palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.playback.appearance import choice_icon
from game.ui.session.session import Session
from game.ui.widgets.page import Page, Tip


def draw_draft_bar(page: Page, room: Rect, session: Session, draft: Draft) -> None:
    frame, selection, choice = page.frame, session.selection, draft.choice
    px, room = frame.px, room.inflate(-frame.px(6), 0)
    page.surface.blit(panels.box(room.size, palette.PANEL_DARK, palette.SELECTION, 7 * frame.scale, px(2)), room)
    page.put(icon(choice_icon(choice), px(44), palette.SELECTION), center=(room.x + px(38), room.centery))
    left, right = room.x + px(74), room.right - px(10)
    name = f"Ready: {choice.name}" if choice.readied and choice.id != "ready" else choice.name
    runs = [text.Run(name, palette.SELECTION, Face.BOLD), text.Run(f"  ·  {instruction(session.shown, draft)}")]
    page.put(text.runs(runs, frame.font(18), right - left), midleft=(left, room.y + px(22)))

    top, tall = room.y + px(42), px(34)
    page.button("cancel", Rect(right - px(118), top, px(118), tall), selection.cancel, "Cancel · Esc")
    if selection.finished.orders or selection.finished.then:
        label = f"Confirm · {keys.label('end-turn', page.settings)}"
        page.button("confirm", Rect(right - px(274), top, px(150), tall), session.confirm, label, main=True)
    if choice.cost == "movement":
        words = text.paragraph(choice.text, frame.font(15), right - left - px(126), palette.SECONDARY, max_lines=2)
        page.put(words, midleft=(left, top + tall // 2))
    if not choice.grant:
        return
    price = price_of(session.shown, choice.command.by, choice.grant, choice.level)
    if not choice.levels[1:]:
        page.put(text.line(price, frame.font(16), palette.SECONDARY), midleft=(left, top + tall // 2))
        return
    for name, by, x in (("previous", -1, left), ("next", 1, left + px(222))):
        tip = Tip(("Less · Shift+" if by < 0 else "More · ") + keys.label("next", page.settings))
        page.icon_button(name, Rect(x, top, tall, tall), partial(selection.step_level, by), tip)
    words = text.shrunk(price, frame.font(17), palette.VIOLET, Face.SEMIBOLD, px(182))
    page.put(words, center=(left + px(128), top + tall // 2))
