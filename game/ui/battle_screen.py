"""The battle screen: puts the board and the bars together."""

from typing import NamedTuple

from pygame import Event

from game.geometry.squares import centre
from game.ui.board.board import Board
from game.ui.board.markers import Markers
from game.ui.controls import Controls, Parts
from game.ui.hud import banners, hints
from game.ui.hud.action_bar import ActionBar
from game.ui.hud.bottom_bar import draw_bottom_bar
from game.ui.hud.column import RULE, Column
from game.ui.hud.coordinates import draw_locator
from game.ui.hud.dialogs import doubt_dialog, draw_prompt, ending_dialog
from game.ui.hud.hotseat import HotseatNotice, draw_curtain, handle_at_curtain
from game.ui.hud.top_bar import TopBar
from game.ui.input import aiming
from game.ui.input.aiming import Preview, Spot
from game.ui.session.preview_cache import PreviewCache
from game.ui.session.session import Session
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import Page, Press

_OPENING_SECONDS, _FADE_SECONDS = 1.3, 0.3


class Exits(NamedTuple):
    """What the screen's buttons ask of whoever opened it."""

    save: Press
    menu: Press
    again: Press
    leave: Press


class BattleScreen:
    def __init__(
        self,
        session: Session,
        exits: Exits,
        opening: bool = False,
        board: Board | None = None,
        top: TopBar | None = None,
    ) -> None:
        self.session, self.board = session, board or Board(session)
        self.camera = self.board.camera
        self.preview = Preview()
        self.pinned: Preview | None = None
        """A script's question, shown in place of what the pointer asks."""
        self.asker = self.caption = ""
        self._exits, self._previews, self._handover = exits, PreviewCache(session), HotseatNotice(session)
        self._top, self._actions = top or TopBar(session, self._look_at, exits.save, exits.menu), ActionBar(session)
        self._column = Column(session)
        parts = Parts(self.camera, self._top, self._actions, self._column)
        self.controls = Controls(session, parts, self._skip, exits.save, exits.menu)
        self.markers = Markers()
        self._opening = _OPENING_SECONDS * opening
        self._followed = 0
        self._pointed = self._actor = ""
        self._dialog: Dialog | None = None

    def advance(self, seconds: float) -> bool:
        """Returns whether anything may have changed."""
        session, notice = self.session, self.session.notice
        if session.curtain:
            self._handover.advance(seconds)
            return False
        moving = bool(self._opening or session.running or session.playback.floaters or self.camera.moving)
        moving |= self.board.advance(seconds)
        moving |= bool(self._handover.left) or self._previews.unfinished
        if self._opening:
            self._opening = max(0, self._opening - seconds)
        else:
            session.advance(seconds)
            self._handover.advance(seconds)
        if session.actor and session.actor != self._actor:
            self._actor = session.actor
            self.controls.cursor.come_home()
        if sight := session.playback.sight:
            self.camera.follow(sight)
        elif self._followed != session.playback.version:
            self._followed = session.playback.version
            self._look_at(self._focus())
        return self.controls.steering.advance(seconds) or moving or notice != session.notice

    def handle(self, event: Event, page: Page) -> None:
        """`page` is the frame that the player is looking at."""
        if self.session.curtain:
            handle_at_curtain(event, page, self.session, self._exits.menu)
        else:
            self.controls.handle(event, page, self.preview, self._dialog)

    def draw(self, page: Page) -> None:
        """The keyboard's place among the buttons stands in for the mouse, so it gets the same cards and tips."""
        controls, mouse = self.controls, page.mouse
        if self.session.curtain:
            self._cover_up(page)
            return
        if controls.cursor.point or controls.focus.shown:
            page.mouse = None
        self._compose(page)
        focused = controls.focus.spot(controls.within_reach(page))
        focused = focused if controls.focus.shown else None
        page.mouse = focused.rect.center if focused else page.mouse
        # What the pointer is on is known only once all is drawn, and it decides what the map and the card show.
        spot = focused or page.at(page.mouse)
        if self._pointed != (pointed := spot.name if spot else ""):
            self._pointed = pointed
            page.hotspots.clear()
            self._compose(page)
        if focused:
            controls.focus.draw(controls.within_reach(page))
            page.draw_tip(focused)
        page.mouse = mouse

    def _cover_up(self, page: Page) -> None:
        """Where the last person left the camera and the cursor would tell the next where to look."""
        self.camera.frame(page.frame)
        self.camera.centre_on(centre(self.session.shown.space(self.session.battle.decider or self._focus())))
        self.controls.cursor.point, self.preview, self._pointed = None, Preview(), ""
        self._actions.close()
        draw_curtain(page, self.session)

    def _compose(self, page: Page) -> None:
        session, frame = self.session, page.frame
        if self.camera.frame(frame) and self._focus() not in session.shown.secrets:
            self.camera.follow(centre(session.shown.space(self._focus())), at_once=True)
        spot = self._spot(page)
        self.preview = self.pinned or self._asked(spot)
        self._draw_map(page, spot)
        self._top.draw(page)
        self._actions.draw(page, draw_bottom_bar(page, session, self.preview.route, self._actions.toggle_reactions))
        self._dialog = draw_prompt(page, self.camera, session, session.prompt) if session.prompt else None
        self._column.draw(page, self.preview, self._pointed, not self.pinned, spot.square if spot else None)
        self._actions.draw_book(page)
        self._handover.draw(page)
        if session.doubt:
            self._dialog = doubt_dialog(session)
            self._dialog.draw(page)
        if session.over:
            self._dialog = ending_dialog(frame, session, self._exits.again, self._exits.leave, self._exits.menu)
            self._dialog.draw(page)
        if self.caption:
            banners.draw_caption(page, self.caption)
        if self._opening:
            words = "Roll for initiative" if session.shown.turn.initiative else session.battle.setting.title
            banners.draw_opening(page, words, self._opening / _FADE_SECONDS)

    def _asked(self, spot: Spot | None) -> Preview:
        if self._column.pinned and self._pointed.startswith(("card", RULE)):
            return self._column.showing
        if prompt := self.session.prompt:
            return self._previews.offered_move(prompt, self._pointed)
        return self._previews.preview(spot, self._actions.pointed(self._pointed), bool(self._actions.open))

    def _draw_map(self, page: Page, spot: Spot | None) -> None:
        session, danger, creature = self.session, None, spot.creature if spot else None
        if self.controls.shows_danger and not session.playback.busy:
            danger = self._previews.danger(creature)
        self.markers = Markers(danger, spot.square if spot and self.controls.cursor.point else None)
        self._draw_board(page, self.preview if danger is None else Preview())
        if spot:
            draw_locator(page, session.shown, spot.square, self.board.changes.get(spot.square))
        if danger is not None:
            hints.draw_danger_key(page, session.shown, self._previews.foes, creature)
        else:
            self._draw_hint(page)

    def _draw_board(self, page: Page, preview: Preview) -> None:
        self.board.draw(page.surface, page.frame, preview, self.markers)

    def _draw_hint(self, page: Page) -> None:
        session = self.session
        if session.actor and not (self._actions.open or self.caption or self.pinned):
            hints.draw_hints(page, session.shown, session.selection, self.preview.route, not self._actions.is_busy)

    def _spot(self, page: Page) -> Spot | None:
        on_map = page.mouse and page.frame.map.collidepoint(page.mouse) and self.camera.point(page.mouse)
        point = self.controls.cursor.point or on_map
        if not point or self._pointed or self._opening:
            return None
        return aiming.spot_at(self.session.shown, point, self.session.selection.things)

    def _skip(self) -> bool:
        """Returns whether there was anything to skip."""
        if self._opening:
            self._opening = 0
        elif self.session.running:
            self.session.skip()
        else:
            return False
        return True

    def _focus(self) -> str:
        animation, prompt = self.session.playback.animation, self.session.prompt
        return self.asker or (animation and animation.who) or (prompt and prompt.who) or self.session.shown.turn.active

    def _look_at(self, who: str) -> None:
        if who not in self.session.shown.secrets:
            self.camera.follow(centre(self.session.shown.space(who)))
