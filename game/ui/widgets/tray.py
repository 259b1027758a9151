"""A list that pops up above a button. Digits press its rows, a column at a time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.kit import labels, marks, palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.widgets.dialog import DIGITS
from game.ui.widgets.page import Page, Press

_ROW, _HEADING, _MARGIN, _WIDTH = 42, 46, 16, 330


class Row(NamedTuple):
    name: str
    label: str
    icon: str
    press: Press
    left: str = ""
    cost: marks.Cost | None = None
    greyed: bool = False
    """It can still be pressed, to be told why not."""


def leaf_of(rows: Sequence[Row], leaf: int) -> Sequence[Row]:
    """As many as there are digits."""
    first = leaf % max(1, math.ceil(len(rows) / len(DIGITS))) * len(DIGITS)
    return rows[first : first + len(DIGITS)]


def draw_tray(page: Page, title: str, rows: Sequence[Row], above: Rect, leaf: int, turn: Press) -> None:
    frame, shown = page.frame, leaf_of(rows, leaf)
    px, leaves = frame.px, math.ceil(len(rows) / len(DIGITS))
    rect = Rect(0, 0, px(_WIDTH), px(_HEADING + _MARGIN) + px(_ROW) * min(len(rows), len(DIGITS)))
    rect.midbottom = above.centerx, frame.bottom.top - px(4)
    rect.clamp_ip(frame.map)
    page.surface.blit(panels.panel(rect.size, frame.scale), rect)
    page.add("tray", rect)
    page.put(text.heading(title, frame.font(19), max_width=rect.w - px(48)), midleft=(rect.x + px(24), rect.y + px(26)))
    if leaves > 1:
        place = Rect(rect.right - px(134), rect.y + px(11), px(110), px(30))
        page.button("more", place, turn, f"{leaf % leaves + 1} of {leaves} · Tab")
    for number, row in enumerate(shown):
        top = rect.y + px(_HEADING) + number * px(_ROW)
        _draw_row(page, Rect(rect.x + px(_MARGIN), top, rect.w - 2 * px(_MARGIN), px(_ROW - 3)), row, number)


def _draw_row(page: Page, rect: Rect, row: Row, number: int) -> None:
    frame, ink = page.frame, palette.DISABLED if row.greyed else palette.TEXT
    px = frame.px
    page.surface.blit(panels.row(rect.size, frame.scale, page.add(row.name, rect, row.press)), rect)
    page.put(labels.chip(str((number + 1) % 10), frame.font(15), ink), midleft=(rect.x + px(7), rect.centery))
    page.put(icon(row.icon, px(26), ink), center=(rect.x + px(48), rect.centery))
    right = rect.right - px(8)
    if row.cost:
        right = page.put(marks.cost(row.cost, px(14), row.greyed), midright=(right, rect.centery)).left - px(5)
    if row.left:
        chip = labels.chip(row.left, frame.font(15), ink if row.greyed else palette.VIOLET)
        right = page.put(chip, midright=(right, rect.centery)).left - px(4)
    left = rect.x + px(69)
    page.put(text.shrunk(row.label, frame.font(17), ink, Face.SEMIBOLD, right - left), midleft=(left, rect.centery))
