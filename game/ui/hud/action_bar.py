"""The tiles of the active creature's choices, a page at a time."""

import math
from functools import partial

import pygame
from pygame import Rect

from game.model.words import Cost
from game.rules.choices import Choice
from game.ui.kit import buttons, marks, palette, text
from game.ui.kit.fonts import Face
from game.ui.table.looks import choice_icon, colour_of
from game.ui.table.table import Table
from game.ui.widgets.dialog import DIGITS
from game.ui.widgets.page import Page, Tip

_ROOMY, _TIGHT = 97, 86
_MARKS: dict[Cost, marks.Cost] = {"action": "action", "bonus": "bonus", "reaction": "reaction"}
_PRICES: dict[Cost, str] = {"bonus": "bonus action", "interaction": "free interaction"}


class ActionBar:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._page, self._page_of, self._a_page = 0, "", len(DIGITS)

    def turn_page(self, pages: int = 1) -> None:
        self._page += pages

    def key(self, key: int) -> None:
        if key == pygame.K_TAB:
            self.turn_page()
        elif choice := dict(zip(DIGITS, self._on_page(), strict=False)).get(key):
            self._table.choose(choice)

    def draw(self, page: Page, room: Rect) -> None:
        table, px = self._table, page.frame.px
        who, count = table.shown.turn.active, len(table.choices)
        if who not in table.humans or table.over:
            self._spectate(page, room)
            return
        places = max(2, room.w // px(_TIGHT))
        self._a_page = count if count <= min(places, len(DIGITS)) else min(places - 1, len(DIGITS))
        paged = self._a_page < count
        step = min(px(_ROOMY), room.w // (self._a_page + paged))
        rects = [Rect(room.x + n * step, room.y, step - px(5), room.h) for n in range(self._a_page + 1)]
        for number, choice in enumerate(self._on_page()):
            self._tile(page, rects[number], choice, str((number + 1) % 10))
        if paged:
            pages = math.ceil(count / self._a_page)
            state = page.state("more", rects[-1], self.turn_page, Tip("More choices · Tab"))
            label = f"{self._page % pages + 1} of {pages}"
            page.surface.blit(buttons.tile(rects[-1].size, label, "more", "Tab", None, state), rects[-1])

    def _on_page(self) -> list[Choice]:
        choices, who = self._table.choices, self._table.shown.turn.active
        if self._page_of != who:
            self._page, self._page_of = 0, who
        first = self._page % math.ceil(len(choices) / self._a_page) * self._a_page
        return choices[first : first + self._a_page]

    def _tile(self, page: Page, rect: Rect, choice: Choice, hotkey: str) -> None:
        title = f"{choice.name} · {_PRICES.get(choice.cost, choice.cost)}"
        tip = Tip(title, choice.refusal or choice.text, palette.ENEMY if choice.refusal else palette.GOLD)
        state = page.state(f"choice:{choice.id}", rect, partial(self._table.choose, choice), tip)
        state = "disabled" if choice.refusal else "selected" if choice == self._table.armed else state
        tile = buttons.tile(rect.size, choice.name, choice_icon(choice), hotkey, _MARKS.get(choice.cost), state)
        page.surface.blit(tile, rect)

    def _spectate(self, page: Page, room: Rect) -> None:
        table, frame = self._table, page.frame
        if table.over:
            return
        who = table.shown.turn.active
        runs = [
            text.Run(table.shown.name(who), colour_of(table.shown, who), Face.BOLD),
            text.Run(" is taking its turn"),
        ]
        page.put(text.runs(runs, frame.font(20), room.w), midbottom=room.center)
        hint = "Your reaction is needed" if table.prompt else "Click or press a key to skip"
        page.put(text.line(hint, frame.font(16), palette.SECONDARY), midtop=room.center)
