"""Everything in the window: a battle, the dialog over it, and its files."""

import random
import sys
from collections.abc import Iterable
from functools import partial

import pygame
from pygame import Event, Surface

from game.battle.battle import Battle
from game.battle.opening import open_battle
from game.model.commands import Begin
from game.model.errors import BadInput, within
from game.model.scenario import Scenario
from game.ui import menus, storage
from game.ui.hud.banners import draw_notice
from game.ui.kit import palette
from game.ui.screen import BattleScreen, Exits
from game.ui.table.table import Table
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import Page, Pixel

BAD_INPUT = 2
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


class Shell:
    def __init__(self) -> None:
        self.screen: BattleScreen | None = None
        self.dialog: Dialog | None = None
        self.page = Page(Surface((1, 1)))
        self.status, self.done = 0, False
        self._exits = Exits(self._save, self._pause, self._again, self.leave)
        self._mouse: Pixel | None = None
        self._stale = True
        self._autosaved: object = None

    def open(self, name: str) -> None:
        """A bad file leaves the battle in play as it was. With none in play, closing its dialog ends the game."""
        try:
            opened = open_battle(name, default_seed=random.getrandbits(32))
            with within(name):
                self._begin(opened.battle)
        except BadInput as error:
            print(error, file=sys.stderr)
            self.stop("That cannot be opened", str(error), BAD_INPUT)
            return
        assert self.screen
        self.screen.table.tell(" ".join(opened.notices))
        battle, path = opened.battle, storage.autosave_path(opened.battle)
        if _is_new(battle) and (saved := storage.saves().get(path)) and name != str(path):
            self.show(menus.resuming(battle.setting.title, saved, partial(self.open, str(path)), self._close))

    def stop(self, title: str, message: str, status: int) -> None:
        if self.screen:
            self.show(menus.trouble(title, message, "Back", self._close))
        else:
            self.status = status
            self.show(menus.trouble(title, message, "Quit", self.leave))

    def show(self, dialog: Dialog | None) -> None:
        self.dialog, self._stale = dialog, True

    def leave(self) -> None:
        self._autosave()
        self.done = True

    def step(self, surface: Surface, events: Iterable[Event], seconds: float) -> bool:
        """One frame. Returns whether it drew: while nothing changes, nothing is."""
        for event in events:
            self._handle(surface, event)
        if self.screen and not self.dialog:
            self._stale |= self.screen.advance(seconds)
            table = self.screen.table
            moment = (table.shown.turn.round, table.shown.turn.index, table.over)
            if moment != self._autosaved and not table.playback.busy:
                self._autosaved = moment
                self._autosave()
        if not self._stale and surface.size == self.page.frame[:2]:
            return False
        self._draw(surface)
        return True

    def _handle(self, surface: Surface, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.WINDOWLEAVE):
            mouse = getattr(event, "pos", None)
            self._stale |= mouse != self._mouse
            self._mouse = self.page.mouse = mouse
        if self._stale and event.type in _PRESSES:
            # Several events may come in one frame, and each must meet the screen that the last one left.
            self._draw(surface)
        self._stale = True
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.leave()
        elif event.type == pygame.DROPFILE:
            self.open(event.file)
        elif self.dialog and event.type == pygame.KEYDOWN:
            self.dialog.key(event.key)
        elif self.dialog and event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if (spot := self.page.at(self._mouse)) and spot.press:
                spot.press()
        elif self.screen and (not self.dialog or event.type == pygame.KEYUP):
            self.screen.handle(event, self.page)

    def _draw(self, surface: Surface) -> None:
        page = Page(surface, None if self.dialog else self._mouse)
        if self.screen:
            self.screen.draw(page)
        else:
            surface.fill(palette.PANEL)
        page.mouse = self._mouse
        if self.dialog:
            self.dialog.draw(page)
        elif self.screen and self.screen.table.notice:
            draw_notice(page, self.screen.table.notice)
        page.draw_tip()
        self.page, self._stale = page, False

    def _begin(self, battle: Battle) -> None:
        screen = BattleScreen(Table(battle), self._exits, opening=_is_new(battle))
        self._autosave()
        self.screen, self.status = screen, 0
        self._close()

    def _close(self) -> None:
        self.show(None)

    def _pause(self) -> None:
        self.show(
            menus.pause(self._exits, self._close, lambda: self.show(menus.loading(self.open, self.show, self._pause)))
        )

    def _again(self) -> None:
        if self.screen:
            self._autosave()
            # Put aside first, or the battle would be autosaved again after it is wound back.
            battle, self.screen = self.screen.table.battle, None
            self._begin(_afresh(battle))

    def _save(self) -> None:
        if self.screen:
            try:
                self.screen.table.tell(f"Saved to {storage.save(self.screen.table.battle)}")
                self._close()
            except BadInput as error:
                self.stop("The battle was not saved", str(error), BAD_INPUT)

    def _autosave(self) -> None:
        """Not before the player has acted: a glance at a new battle must not cost the unfinished one."""
        if self.screen and self.screen.table.touched:
            try:
                storage.autosave(self.screen.table.battle)
            except BadInput as error:
                print(error, file=sys.stderr)
                self.screen.table.tell(f"No autosave: {error}")


def _is_new(battle: Battle) -> bool:
    return len(battle.history) <= 1 and not battle.prompt


def _afresh(battle: Battle) -> Battle:
    """Winds it back to before initiative, so that a battle loaded from a save can start again too."""
    while battle.can_undo:
        battle.undo()
    first = battle.history[0]
    battle.rewind(first)
    rolls = not isinstance(first.command, Begin) or first.command.roll
    return Battle.begin(Scenario(battle.setting, battle.snapshot(), rolls), random.getrandbits(32))
