"""Tells two people who share the screen that it is now the other's turn."""

import pygame
from pygame import Event

from game.ui import keys
from game.ui.hud import banners
from game.ui.kit import palette
from game.ui.session.session import Session
from game.ui.widgets.dialog import Button, Dialog
from game.ui.widgets.page import Page, Press

_SECONDS, _FADE_SECONDS = 1.8, 0.3


class HotseatNotice:
    def __init__(self, session: Session) -> None:
        self._session, self.left = session, 0.0
        self._side = session.shown.side(session.shown.turn.active) if session.shown.turn.order else ""

    def advance(self, seconds: float) -> None:
        session, self.left = self._session, max(0, self.left - seconds)
        if session.curtain:
            self._side, self.left = session.curtain, 0
        elif (who := session.actor) and session.shown.side(who) != self._side:
            self._side, self.left = session.shown.side(who), _SECONDS * session.is_shared

    def draw(self, page: Page) -> None:
        if self.left and (who := self._session.actor):
            words = f"Over to the {self._side}: {self._session.shown.name(who)}"
            banners.draw_opening(page, words, self.left / _FADE_SECONDS)


def draw_curtain(page: Page, session: Session) -> None:
    """It hides everything, and says nothing of what is to be decided."""
    page.surface.fill(palette.INK)
    words = f"Pass the screen to whoever plays the {session.curtain}. Everyone else should look away."
    ready = [Button("Show my view", session.lift_curtain)]
    Dialog(f"Over to the {session.curtain}", words, ready, title_size=36).draw(page)


def handle_at_curtain(event: Event, page: Page, session: Session, menu: Press) -> None:
    """Not the key that ends a turn, or pressing it twice would lift the curtain."""
    if keys.is_click(event) and (spot := page.at(page.mouse)) and spot.press:
        spot.press()
    elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
        menu()
    elif event.type == pygame.KEYDOWN and (event.key == pygame.K_1 or keys.action(event, page.settings) == "confirm"):
        session.lift_curtain()
