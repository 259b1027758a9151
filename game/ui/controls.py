"""Turns the mouse and the keys into orders for the battle screen."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

import pygame
from pygame import Event

from game.ui import keys
from game.ui.board.camera import Camera
from game.ui.board.camera_controls import WAYS, CameraControls
from game.ui.hud.action_bar import ActionBar
from game.ui.hud.column import RULE, Column
from game.ui.hud.top_bar import TopBar
from game.ui.input.aiming import Preview
from game.ui.playback.appearance import CHOICE
from game.ui.session.cursor import Cursor
from game.ui.session.session import Session
from game.ui.widgets.dialog import DIGITS, Dialog
from game.ui.widgets.focus import Focus
from game.ui.widgets.page import Hotspot, Page, Press

_JITTER = 8
_PANELS = ("dialog", "spellbook", "tray", "habits")
"""While one is open, the arrows stay inside it."""
_FOCUS_KEYS = {
    "left": pygame.K_LEFT, "right": pygame.K_RIGHT, "up": pygame.K_UP, "down": pygame.K_DOWN,
    "confirm": pygame.K_RETURN,
}  # fmt: skip


class Parts(NamedTuple):
    camera: Camera
    top: TopBar
    actions: ActionBar
    column: Column


class Controls:
    def __init__(self, session: Session, parts: Parts, skip: Callable[[], bool], save: Press, menu: Press) -> None:
        """`skip` returns whether there was anything to skip."""
        self._session, self._parts, self._skip, self._save, self._menu = session, parts, skip, save, menu
        self.steering, self.cursor, self.focus = CameraControls(parts.camera), Cursor(session), Focus()
        self.shows_danger = False
        self._dragged, self._panel = 0, ""

    def handle(self, event: Event, page: Page, preview: Preview, dialog: Dialog | None) -> None:
        spot, settings = page.at(page.mouse), self._session.settings
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.cursor.point, self.focus.shown = None, False
        self.shows_danger &= "danger" not in keys.released(event, settings)
        if self.is_right_click(event) and not self._back_out():
            self._parts.column.pin()
        if (steps := keys.height_steps(event, settings)) and not dialog and not self._session.running:
            self._session.step_height(steps, preview)
            return
        if self.steering.handle(event, page.mouse if spot is None else None, settings):
            return
        if event.type == pygame.KEYDOWN and event.key not in keys.MODIFIERS:
            self._key(event, page, preview, dialog)
        elif event.type == pygame.MOUSEWHEEL and spot:
            self.wheel(event.y, spot, page)
        elif keys.is_click(event):
            self._click(spot, page, preview)

    def within_reach(self, page: Page) -> Page:
        """The page with only the hotspots that the keyboard may walk among."""
        names = [spot.name for spot in page.hotspots]
        panel = "card" if self._parts.column.pinned else next((name for name in _PANELS if name in names), "")
        if panel != self._panel:
            self._panel, self.focus.shown = panel, self.focus.shown and panel == "card"
        if not panel:
            return page
        areas = [
            spot.rect for spot in page.hotspots if spot.name == panel or (panel, spot.name) == ("dialog", "habits")
        ]
        part = copy(page)
        part.hotspots = [spot for spot in page.hotspots[names.index(panel) :] if spot.rect.collidelist(areas) >= 0]
        return part

    def _click(self, spot: Hotspot | None, page: Page, preview: Preview) -> None:
        session = self._session
        if spot and spot.press and (not session.running or not spot.rect.colliderect(page.frame.bottom)):
            spot.press()
        elif self._skip() or spot:
            return
        elif self._parts.actions.open:
            self._parts.actions.close()
        else:
            session.act(preview)

    def wheel(self, notches: int, spot: Hotspot, page: Page) -> None:
        _, top, actions, column = self._parts
        if spot.name.startswith("log"):
            column.log.scroll(notches)
        elif spot.rect.colliderect(page.frame.top):
            top.scroll(-notches)
        elif actions.open:
            actions.turn_leaf(-1 if notches > 0 else 1)

    def _key(self, event: Event, page: Page, preview: Preview, dialog: Dialog | None) -> None:
        session, name = self._session, keys.action(event, self._session.settings) or ""
        backward = bool(event.mod & pygame.KMOD_SHIFT)
        if event.key == pygame.K_ESCAPE:
            # A menu would take the key's release.
            self.shows_danger = False
            if not self._back_out():
                self._menu()
        elif press := self._at_any_time(page, backward).get(name):
            press()
        elif self._walks_buttons(name, page) or (event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not name):
            return
        elif dialog:
            agrees = name == "confirm" or (name == "end-turn" and session.doubt)
            dialog.key(pygame.K_RETURN if agrees else event.key if event.key in DIGITS else 0)
        elif not self._skip():
            self._order(name, event.key, backward, preview)

    def _at_any_time(self, page: Page, backward: bool) -> dict[str, Press]:
        session, log = self._session, self._parts.column.log
        return {
            "undo": session.redo if backward else session.undo,
            "redo": session.redo,
            "save": self._save,
            "log-up": lambda: log.scroll(3),
            "log-down": lambda: log.scroll(-3),
            "log-rule": lambda: log.explain(page),
            "danger": lambda: setattr(self, "shows_danger", True),
            "pin": self._toggle_pin,
            "buttons": lambda: self._toggle_focus(page),
        }

    def _order(self, name: str, key: int, backward: bool, preview: Preview) -> None:
        session, selection, cursor = self._session, self._session.selection, self.cursor
        if name in WAYS or name == "target":
            self.focus.shown = False
            if name in WAYS:
                cursor.move(*WAYS[name])
            else:
                cursor.cycle(-1 if backward else 1)
            if cursor.point:
                self._parts.camera.follow(cursor.point)
        elif name == "confirm" and cursor.point and (preview.orders or preview.then or preview.refusal):
            session.act(preview)
        elif name == "confirm" or (name == "end-turn" and selection.draft):
            session.confirm()
        elif name == "end-turn":
            session.end_turn()
        elif name == "waypoint":
            session.add_waypoint(preview)
        elif name == "careful":
            selection.toggle_care()
        elif name == "drop":
            selection.toggle_drop()
        elif name != "next" or not self._sifts(backward):
            self._parts.actions.key(name, key, backward)

    def _sifts(self, backward: bool) -> bool:
        """Unless there is a page to turn or a level to step."""
        selection = self._session.selection
        taken = self._parts.actions.open or selection.steps or (selection.draft and selection.draft.choice.levels[1:])
        return not taken and self.cursor.sift(-1 if backward else 1)

    def _walks_buttons(self, name: str, page: Page) -> bool:
        part = self.within_reach(page)
        if name not in _FOCUS_KEYS or not (self.focus.shown or (name in WAYS and self._panel)):
            return False
        if self.focus.shown:
            self.focus.handle(Event(pygame.KEYDOWN, key=_FOCUS_KEYS[name], mod=0), part)
            # A choice is aimed on the map, so the arrows go back there.
            self.focus.shown = name != "confirm" or not self.focus.name.startswith(CHOICE)
        else:
            self._focus_on(part, CHOICE)
        return True

    def _toggle_focus(self, page: Page) -> None:
        if self.focus.shown:
            self.focus.shown = False
        else:
            self._focus_on(self.within_reach(page), CHOICE)

    def _focus_on(self, page: Page, prefix: str) -> None:
        names = (spot.name for spot in page.stops() if spot.name.startswith(prefix))
        self.focus.name, self.focus.shown = next(names, ""), True

    def _toggle_pin(self) -> None:
        if not self._parts.column.unpin():
            self._parts.column.pin()
            if self.cursor.point or self.focus.shown:
                self.focus.name, self.focus.shown = f"{RULE}0", True

    def _back_out(self) -> bool:
        """Puts away the latest thing that was taken up. Returns whether there was one."""
        session, focused, self.focus.shown = self._session, self.focus.shown, False
        selection, (_, _, actions, column) = session.selection, self._parts
        ways = (session.play_on, column.unpin, selection.reset_height, actions.close, selection.drop_waypoint)
        return any(way() for way in ways) or focused

    def is_right_click(self, event: Event) -> bool:
        """As against a drag, which pans."""
        if event.type == pygame.MOUSEMOTION:
            self._dragged += abs(event.rel[0]) + abs(event.rel[1])
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._dragged = 0
        return event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT and self._dragged < _JITTER
