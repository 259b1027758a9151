"""The keyboard's place among a page's hotspots, and how mouse and keys work a menu."""

import pygame
from pygame import Event, Rect

from game.ui import keys, sound
from game.ui.kit import palette, panels
from game.ui.widgets.page import Hotspot, Page, Press

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_SIDEWAYS = 4
"""How much farther a thing seems for being out of line."""


class Focus:
    def __init__(self, name: str = "") -> None:
        self.name = name
        self.shown = False
        """Only while the keyboard is in use."""

    def spot(self, page: Page) -> Hotspot | None:
        """Where it was left or, if that is gone, the first stop."""
        stops = page.stops()
        return next((stop for stop in stops if stop.name == self.name), stops[0] if stops else None)

    def handle(self, event: Event, page: Page) -> bool:
        """Returns whether it used the event."""
        if keys.is_click(event):
            return self._click(page)
        if event.type == pygame.MOUSEWHEEL:
            under = (spot for spot in reversed(page.live()) if page.mouse and spot.rect.collidepoint(page.mouse))
            return any(spot.handle and spot.handle(event) for spot in under)
        if event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT) or not (spot := self.spot(page)):
            return False
        self.shown, self.name = True, spot.name
        if spot.handle and spot.handle(event):
            return True
        return event.type == pygame.KEYDOWN and self._key(event, spot, page)

    def draw(self, page: Page) -> None:
        if self.shown and (spot := self.spot(page)):
            scale, rect = page.frame.scale, spot.rect.inflate(page.frame.px(8), page.frame.px(8))
            page.surface.blit(panels.ring(rect.size, palette.WHITE, scale), rect)

    def _click(self, page: Page) -> bool:
        self.shown = False
        for stop in page.stops():
            if page.mouse and stop.rect.collidepoint(page.mouse):
                self.name = stop.name
        if (spot := page.at(page.mouse)) and spot.press:
            _press(spot.press, page)
            return True
        return False

    def _key(self, event: Event, spot: Hotspot, page: Page) -> bool:
        stops = page.stops()
        if event.key == pygame.K_TAB:
            self.name = stops[(stops.index(spot) + (-1 if event.mod & pygame.KMOD_SHIFT else 1)) % len(stops)].name
        elif way := ARROWS.get(event.key):
            ahead = {stop.name: far for stop in stops if (far := _distance(spot.rect, stop.rect, way)) is not None}
            self.name = min(ahead, key=ahead.__getitem__, default=spot.name)
        elif event.key in (*ENTER, pygame.K_SPACE) and spot.press:
            _press(spot.press, page)
        else:
            return False
        return True


def _press(press: Press, page: Page) -> None:
    sound.play("click", page.settings.volume)
    press()


def _distance(start: Rect, end: Rect, way: tuple[int, int]) -> float | None:
    """None unless `end` lies that way."""
    across = max(end.left - start.right, start.left - end.right)
    down = max(end.top - start.bottom, start.top - end.bottom)
    along, aside = (across, down) if way[0] else (down, across)
    dx, dy = end.centerx - start.centerx, end.centery - start.centery
    if dx * way[0] + dy * way[1] <= 0 or along < -2:
        return None
    return along + _SIDEWAYS * max(0, aside) + (abs(dx) + abs(dy)) / 1000
