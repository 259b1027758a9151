"""The dialogs that the battle itself raises: a reaction, a wasted action, and the ending."""

from functools import partial

from pygame import Rect

from game.model.creature import Health, Identity
from game.model.english import sentence
from game.preview.reaction_preferences import reaction_behind
from game.rules.actions.move import MovePlan
from game.rules.operations.prompts import Prompt
from game.text.prompts import DECLINE, option_texts, prompt_question, prompt_title
from game.ui.board.camera import Camera
from game.ui.hud.reactions_panel import draw_habits, height_of
from game.ui.kit import palette
from game.ui.playback.appearance import token_of
from game.ui.session.session import Session
from game.ui.widgets.dialog import Button, Dialog
from game.ui.widgets.frame import Frame
from game.ui.widgets.page import Page, Press

_MOST_PORTRAITS = 5


def draw_prompt(page: Page, camera: Camera, session: Session, prompt: Prompt) -> Dialog:
    """With the habits that would answer it next time."""
    dialog = _prompt_dialog(session, prompt)
    names = list(dict.fromkeys(filter(None, (reaction_behind(prompt, each) for each in prompt.options))))
    tall, area = height_of(page, len(names)) * bool(names), page.frame.map
    dialog.draw(page, _clear_of(camera, session, prompt, page.frame.px(dialog.width + 12)).move(0, -tall // 2))
    if names:
        above = next(spot.rect for spot in page.hotspots if spot.name == "dialog")
        rect = Rect(above.x, above.bottom + page.frame.px(4), above.w, tall)
        if rect.bottom > area.bottom:
            rect.bottomleft = above.right if above.centerx < area.centerx else above.left - rect.w, above.bottom
        draw_habits(page, session, rect.clamp(area), "From now on", names)
    return dialog


def doubt_dialog(session: Session) -> Dialog:
    buttons = [Button("End the turn", session.end_turn), Button("Keep playing", session.play_on)]
    return Dialog("End the turn?", session.doubt, buttons, session.play_on, width=420)


def _prompt_dialog(session: Session, prompt: Prompt) -> Dialog:
    options = [
        Button(o.label, partial(session.answer, n), sentence(o.detail))
        for n, o in enumerate(option_texts(session.shown, prompt))
    ]
    decline = [Button(DECLINE, partial(session.answer, None))] * prompt.declinable
    whose = f"For the {session.shown.side(prompt.who)} to decide.\n" * session.is_shared
    return Dialog(
        prompt_title(prompt),
        whose + prompt_question(session.shown, prompt),
        options + decline,
        colour=palette.ENEMY,
        title_size=24,
        width=440,
    )


def _clear_of(camera: Camera, session: Session, prompt: Prompt, least: int) -> Rect:
    """The part of the map that hides the fewest of both creatures and the places on offer, and is farthest off."""
    spaces = [session.shown.space(who) for who in (prompt.who, prompt.about) if who]
    spaces += [move.steps[-1].end for move in prompt.options if isinstance(move, MovePlan) and move.steps]
    view, xs = camera.view, [camera.middle(space).x for space in spaces]
    width = max(view.w * 2 // 5, least)
    parts = (Rect(x, view.y, width, view.h) for x in (view.right - width, view.x, view.centerx - width // 2))

    def clearance(part: Rect) -> tuple[bool, int, float]:
        gaps = [abs(part.centerx - x) for x in xs]
        return gaps[0] > least / 2, sum(gap > least / 2 for gap in gaps), min(gaps)

    return max(parts, key=clearance)


def ending_dialog(frame: Frame, session: Session, again: Press, leave: Press, menu: Press) -> Dialog:
    shown = session.shown
    turn, sides = shown.turn, {one.side for _, one in shown.all(Identity) if one.control == "human"}
    standing = [who for who in turn.order if shown.get(who, Health).status == "up"]
    if len(sides) != 1:
        title, colour = f"{turn.winner.capitalize()} won" if turn.winner else "Nobody won", palette.GOLD
    else:
        title, colour = ("Victory", palette.SELECTION) if turn.winner in sides else ("Defeat", palette.RED)
    names = ", ".join(map(shown.name, standing[:_MOST_PORTRAITS]))
    more = f" and {len(standing) - _MOST_PORTRAITS} more" * (len(standing) > _MOST_PORTRAITS)
    words = f"The battle ended in round {turn.round}.\n" + (f"Still standing: {names}{more}." if standing else "")
    buttons = [
        Button("Play again", again),
        Button("Undo", session.undo if session.can_undo else None),
        Button("Title screen", leave),
    ]
    pictures = [token_of(shown, who, frame.px(58)) for who in standing[:_MOST_PORTRAITS]]
    return Dialog(title, words.strip(), buttons, menu, colour, pictures, title_size=54)
