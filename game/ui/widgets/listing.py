"""A list that scrolls. It is one stop for the keyboard, and Up and Down move within it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, Rect, Surface

from game.ui.kit import palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.widgets.focus import ENTER
from game.ui.widgets.page import Page


class Item(NamedTuple):
    name: str
    """Of its hotspot."""
    label: str
    detail: str = ""
    note: str = ""
    """At the right."""
    picture: Callable[[int], Surface] | None = None
    """Given its side in pixels, and only for rows that are in view."""


class ScrollList:
    def __init__(
        self,
        name: str,
        row: int = 48,
        activate: Callable[[int], object] | None = None,
        changed: Callable[[int], object] | None = None,
        one_click: bool = False,
    ) -> None:
        """A click selects. Enter activates, as does a click on the selected row or, with `one_click`, on any."""
        self.name, self.selected, self.first = name, 0, 0
        self._row, self._activate, self._changed, self._one_click = row, activate, changed, one_click
        self._count, self._fits, self._seen = 0, 1, -1

    def reset(self) -> None:
        self.selected = self.first = 0

    def draw(self, page: Page, rect: Rect, items: Sequence[Item], empty: str = "") -> None:
        for number, place in self.rows(page, rect, [item.name for item in items]):
            _draw_item(page, place, items[number], number == self.selected)
        if not items:
            words = text.paragraph(empty, page.frame.font(17), rect.w, palette.SECONDARY, align="centre")
            page.put(words, center=rect.center)

    def rows(self, page: Page, rect: Rect, names: Sequence[str]) -> list[tuple[int, Rect]]:
        """Draws the bar and the ground of each row in view, and returns those rows for the caller to fill."""
        px, scale = page.frame.px, page.frame.scale
        self._count, self._fits = len(names), max(1, (rect.h + px(4)) // px(self._row))
        self.selected = max(0, min(self.selected, self._count - 1))
        if self._seen != self.selected:
            self._seen = self.selected
            self.first = max(min(self.first, self.selected), self.selected - self._fits + 1)
        self._scroll(0)
        if names:
            page.add(self.name, rect, handle=self.handle)
        width = rect.w - (self._bar(page, rect) if self._count > self._fits else 0)
        step, rows = (rect.h + px(4)) / self._fits, []
        for number in range(self.first, min(self._count, self.first + self._fits)):
            place = Rect(rect.x, rect.y + round((number - self.first) * step), width, int(step) - px(4))
            hovered = page.add(names[number], place, partial(self._click, number), stop=False)
            chosen = number == self.selected
            ground = panels.highlight(place.size, scale) if chosen else panels.row(place.size, scale, hovered)
            page.surface.blit(ground, place)
            rows.append((number, place))
        return rows

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y * max(1, self._fits // 4))
            return True
        if event.type != pygame.KEYDOWN or not self._count:
            return False
        if event.key in ENTER and self._activate:
            self._activate(self.selected)
            return True
        steps = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -self._fits, pygame.K_PAGEDOWN: self._fits}
        steps |= {pygame.K_HOME: -self._count, pygame.K_END: self._count}
        return self._select(max(0, min(self._count - 1, self.selected + steps.get(event.key, 0))))

    def _select(self, number: int) -> bool:
        """Returns whether that was a change."""
        if number == self.selected:
            return False
        self.selected = number
        if self._changed:
            self._changed(number)
        return True

    def _click(self, number: int) -> None:
        if (not self._select(number) or self._one_click) and self._activate:
            self._activate(number)

    def _scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, self._count - self._fits))

    def _bar(self, page: Page, rect: Rect) -> int:
        """Returns the width that it takes. A click on it jumps there."""
        px = page.frame.px
        track = Rect(rect.right - px(8), rect.y, px(8), rect.h)
        thumb = Rect(track.x, 0, track.w, max(px(28), track.h * self._fits // self._count))
        thumb.y = track.y + (track.h - thumb.h) * self.first // (self._count - self._fits)

        def jump() -> None:
            if page.mouse:
                self._scroll((page.mouse[1] - track.y) * self._count // track.h - self._fits // 2 - self.first)

        hovered = page.add(f"{self.name}:bar", track.inflate(px(8), 0), jump, stop=False)
        page.surface.blit(panels.box(track.size, palette.INK, None, px(4)), track)
        page.surface.blit(panels.box(thumb.size, palette.GOLD if hovered else palette.GOLD_DARK, None, px(4)), thumb)
        return px(16)


def _draw_item(page: Page, rect: Rect, item: Item, selected: bool) -> None:
    frame, px = page.frame, page.frame.px
    left, right = rect.x + px(14), rect.right - px(14)
    if item.picture:
        side = rect.h - px(8)
        page.put(item.picture(side), center=(rect.x + px(8) + side // 2, rect.centery))
        left = rect.x + side + px(18)
    if item.note:
        note = text.line(item.note, frame.font(16), palette.SECONDARY, max_width=rect.w // 2)
        right = page.put(note, midright=(right, rect.centery)).left - px(10)
    ink = palette.SELECTION if selected else palette.TEXT
    label = text.shrunk(item.label, frame.font(18), ink, Face.SEMIBOLD, right - left)
    page.put(label, midleft=(left, rect.centery - px(10) * bool(item.detail)))
    if item.detail:
        detail = text.line(item.detail, frame.font(15), palette.SECONDARY, max_width=right - left)
        page.put(detail, topleft=(left, rect.centery))
