"""The battle screen: puts the board and the bars together, and turns input into orders."""

from typing import NamedTuple

import pygame
from pygame import Event, Rect, Surface

from game.geometry.squares import centre
from game.model.prompts import Prompt
from game.ui.board.board import Board
from game.ui.board.steering import Steering
from game.ui.hud import banners
from game.ui.hud.action_bar import ActionBar
from game.ui.hud.bottom_bar import draw_bottom_bar
from game.ui.hud.cards import write_option, write_preview
from game.ui.hud.locator import draw_locator
from game.ui.hud.log_panel import LogPanel
from game.ui.hud.questions import clear_of, ending_dialog, prompt_dialog
from game.ui.hud.top_bar import CREATURE, TopBar
from game.ui.table import aiming, drafting
from game.ui.table.aiming import Preview, Spot
from game.ui.table.table import Table
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Page, Press
from game.ui.widgets.sheet import Sheet, card

_HINT = "Point at a square or a foe to see what would happen. Click to do it."
_OPENING_SECONDS, _FADE_SECONDS = 1.3, 0.3
_JITTER = 8
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Exits(NamedTuple):
    """What the screen's buttons ask of whoever opened it."""

    save: Press
    menu: Press
    again: Press
    leave: Press


class BattleScreen:
    def __init__(self, table: Table, exits: Exits, opening: bool = False) -> None:
        self.table, self.board = table, Board(table)
        self.camera = self.board.camera
        self.preview = Preview()
        self.pinned: Preview | None = None
        """A script's question, shown in place of what the pointer asks."""
        self.asker = self.caption = ""
        self._exits, self._steering = exits, Steering(self.camera)
        self._top, self._actions = TopBar(table, self._look_at, exits.save, exits.menu), ActionBar(table)
        self._log = LogPanel(table.playback)
        self._previews, self._card = Memo[Preview](), Memo[Surface]()
        self._opening = _OPENING_SECONDS * opening
        self._followed = self._dragged = 0
        self._pointed = ""
        self._dialog: Dialog | None = None

    def advance(self, seconds: float) -> bool:
        """Returns whether anything may have changed."""
        table, notice = self.table, self.table.notice
        moving = bool(self._opening or table.running or table.playback.floaters or self.camera.moving)
        if self._opening:
            self._opening = max(0, self._opening - seconds)
        else:
            table.advance(seconds)
        if (beat := table.playback.beat) and beat.missiles:
            self.camera.follow((beat.missiles[0][1].x, beat.missiles[0][1].y))
        elif self._followed != table.playback.version:
            self._followed = table.playback.version
            self._look_at(self._focus())
        return self._steering.advance(seconds) or moving or notice != table.notice

    def handle(self, event: Event, page: Page) -> None:
        """`page` is the frame that the player is looking at."""
        spot, table = page.at(page.mouse), self.table
        if self._is_right_click(event):
            self._actions.close()
        if self._steering.handle(event, page.mouse if spot is None else None):
            return
        if event.type == pygame.KEYDOWN and event.key not in _MODIFIERS:
            self._key(event.key, event.mod)
        elif event.type == pygame.MOUSEWHEEL and spot:
            if spot.name == "log":
                self._log.scroll(event.y)
            elif spot.rect.colliderect(page.frame.top):
                self._top.scroll(-event.y)
            elif self._actions.open:
                self._actions.turn_leaf(-1 if event.y > 0 else 1)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if spot and spot.press and (not table.running or spot.rect.colliderect(page.frame.top)):
                spot.press()
            elif not self._skip() and not spot:
                if self._actions.open:
                    self._actions.close()
                else:
                    table.act(self.preview)

    def draw(self, page: Page) -> None:
        self._compose(page)
        # What the pointer is on is known only once all is drawn, and it decides what the map and the card show.
        spot = page.at(page.mouse)
        if self._pointed != (pointed := spot.name if spot else ""):
            self._pointed = pointed
            page.hotspots.clear()
            self._compose(page)

    def _compose(self, page: Page) -> None:
        table, frame = self.table, page.frame
        if self.camera.frame(frame) and self._focus() not in table.shown.secrets:
            self.camera.follow(centre(table.shown.space(self._focus())), at_once=True)
        spot = self._spot(page)
        self.preview = self.pinned or self._aim(spot)
        self.board.draw(page.surface, frame, self.preview)
        if spot:
            draw_locator(page, table.shown, spot.square, self.board.changes.get(spot.square))
        self._top.draw(page)
        self._actions.draw(page, draw_bottom_bar(page, table, self.preview.route))
        self._dialog = None
        if prompt := table.prompt:
            self._dialog = prompt_dialog(table, prompt)
            self._dialog.draw(page, clear_of(self.camera, table, prompt))
        self._column(page, prompt)
        self._actions.draw_book(page)
        if table.over:
            self._dialog = ending_dialog(frame, table, self._exits.again, self._exits.leave, self._exits.menu)
            self._dialog.draw(page)
        if self.caption:
            low = self.camera.middle(table.shown.space(self._focus())).y > frame.map.centery
            banners.draw_caption(page, self.caption, at_top=low)
        if self._opening:
            words = "Roll for initiative" if table.shown.turn.initiative else table.battle.setting.title
            banners.draw_opening(page, words, self._opening / _FADE_SECONDS)

    def _spot(self, page: Page) -> Spot | None:
        if not page.mouse or self._pointed or self._opening or not page.frame.map.collidepoint(page.mouse):
            return None
        return aiming.spot_at(self.table.shown, self.camera.point(page.mouse), self.table.hand.things)

    def _aim(self, spot: Spot | None) -> Preview:
        table, shown, hand = self.table, self.table.shown, self.table.hand
        who, ranges, version = table.actor, table.ranges, table.playback.version
        if who is None or ranges is None:
            return Preview(creature=spot.creature if spot and not table.prompt else None)
        if choice := self._actions.pointed(self._pointed):
            return self._previews.get((version, choice), lambda: drafting.offered(shown, choice))
        if draft := hand.draft:
            return self._previews.get((version, draft, spot), lambda: drafting.preview(shown, draft, spot, ranges))
        if spot is None or self._actions.open:
            return Preview()
        key = (version, hand.armed, spot._replace(point=spot.square))
        return self._previews.get(key, lambda: aiming.preview(shown, who, hand.armed, spot, ranges))

    def _column(self, page: Page, prompt: Prompt | None) -> None:
        table, frame, shown = self.table, page.frame, self.table.shown
        pointed, column, preview = self._pointed, frame.column, self.preview
        if pointed.startswith(CREATURE):
            preview, prompt = Preview(creature=pointed.removeprefix(CREATURE)), None
        option = max(prompt.options, key=lambda option: option.label == pointed, default=None) if prompt else None
        starting = table.actor and shown.turn.round == 1 and not self.pinned
        hints = ["" if table.can_undo else table.battle.setting.text, _HINT] if starting else []

        def write(sheet: Sheet) -> None:
            if prompt and option:
                write_option(sheet, shown, prompt, option)
            else:
                write_preview(sheet, shown, preview, hints)

        key = (frame, table.playback.version, preview, option, hints)
        rect = page.put(self._card.get(key, lambda: card(frame, column.w, column.h, write)), topleft=column.topleft)
        page.add("card", rect)
        top = rect.bottom + frame.px(8)
        self._log.draw(page, Rect(column.x, top, column.w, column.bottom - top))

    def _key(self, key: int, modifiers: int) -> None:
        table = self.table
        if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            back = table.redo if modifiers & pygame.KMOD_SHIFT else table.undo
            if press := {pygame.K_z: back, pygame.K_y: table.redo, pygame.K_s: self._exits.save}.get(key):
                press()
        elif key == pygame.K_ESCAPE:
            if not self._actions.close():
                self._exits.menu()
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._log.scroll(3 if key == pygame.K_PAGEUP else -3)
        elif self._dialog:
            self._dialog.key(key)
        elif self._skip():
            return
        elif key == pygame.K_SPACE and not table.hand.draft:
            table.end_turn()
        else:
            self._actions.key(key, backward=bool(modifiers & pygame.KMOD_SHIFT))

    def _is_right_click(self, event: Event) -> bool:
        """As against a drag, which pans."""
        if event.type == pygame.MOUSEMOTION:
            self._dragged += abs(event.rel[0]) + abs(event.rel[1])
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._dragged = 0
        return event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT and self._dragged < _JITTER

    def _skip(self) -> bool:
        """Returns whether there was anything to skip."""
        if self._opening:
            self._opening = 0
        elif self.table.running:
            self.table.skip()
        else:
            return False
        return True

    def _focus(self) -> str:
        beat, prompt = self.table.playback.beat, self.table.prompt
        return self.asker or (beat and beat.who) or (prompt and prompt.who) or self.table.shown.turn.active

    def _look_at(self, who: str) -> None:
        if who not in self.table.shown.secrets:
            self.camera.follow(centre(self.table.shown.space(who)))
