"""Sentences in a box that scrolls, by the wheel and by Up and Down."""

from collections.abc import Sequence

import pygame
from pygame import Event, Rect

from game.ui.kit import labels, palette, text
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Page

_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -8, pygame.K_PAGEDOWN: 8}


class Scroll:
    def __init__(self, name: str) -> None:
        self._name, self._first, self._last = name, 0, 0
        self._rows = Memo[list[tuple[bool, str]]]()

    def height(self, page: Page, width: int, sentences: Sequence[str]) -> int:
        """That would show all of them."""
        return len(self._wrapped(page, width, sentences)) * _step(page)

    def draw(self, page: Page, rect: Rect, sentences: Sequence[str]) -> None:
        frame, step, rows = page.frame, _step(page), self._wrapped(page, rect.w, sentences)
        # The last row's room goes to the sign that there is more.
        fits = len(rows) if len(rows) * step <= rect.h else max(1, rect.h // step - 1)
        self._last = len(rows) - fits
        self._first = min(self._first, self._last)
        for number, (opens, words) in enumerate(rows[self._first : self._first + fits]):
            y = rect.y + number * step + step // 2
            if opens:
                page.put(text.line("•", frame.font(17), palette.GOLD), center=(rect.x + frame.px(10), y))
            page.put(text.line(words, frame.font(17)), midleft=(rect.x + frame.px(24), y))
        if self._last:
            page.add(self._name, rect, handle=self._handle)
            words = f"Lines {self._first + 1} to {self._first + fits} of {len(rows)} · scroll for more"
            page.put(labels.dark_pill(words, frame.font(15), palette.GOLD), midbottom=rect.midbottom)

    def _wrapped(self, page: Page, width: int, sentences: Sequence[str]) -> list[tuple[bool, str]]:
        def wrap() -> list[tuple[bool, str]]:
            self._first, size, room = 0, page.frame.font(17), width - page.frame.px(30)
            return [(not n, row) for each in sentences if each for n, row in enumerate(text.wrap(each, size, room))]

        return self._rows.get((page.frame, width, sentences), wrap)

    def _handle(self, event: Event) -> bool:
        rows = -event.y if event.type == pygame.MOUSEWHEEL else _STEPS.get(getattr(event, "key", 0), 0)
        before, self._first = self._first, max(0, min(self._last, self._first + rows))
        return before != self._first


def _step(page: Page) -> int:
    return text.line_height(page.frame.font(17)) + page.frame.px(3)
