"""The rows over and under the map: the lenses' buttons, an offer to play or overrule, and a lesson's exercise."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.ui.hud.banners import fitted
from game.ui.kit import buttons, labels, palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.kit.palette import Colour
from game.ui.lab.lenses import LENSES, Lenses
from game.ui.widgets.dialog import Button
from game.ui.widgets.menu import columns
from game.ui.widgets.page import OFFER, Page, Press, Tip

LENS_HEIGHT = 48
LENS = "lens:"
_ICONS_FROM = 980
"""The designed width below which the lenses' names need the room more."""


def draw_lens_strip(page: Page, rect: Rect, lenses: Lenses, numbered: bool) -> None:
    frame, px = page.frame, page.frame.px
    page.add("lenses", rect)
    row = Rect(rect.x + px(2), rect.y + px(8), rect.w - px(4), px(36))
    places = columns(row, px(4), *(text.width(lens.name, 17, Face.SEMIBOLD) + 44 for lens in LENSES))
    for number, (lens, place) in enumerate(zip(LENSES, places, strict=True), 1):
        tip = Tip(lens.name + f" · {number}" * numbered, lens.tip)
        state = page.state(LENS + lens.id, place, partial(lenses.toggle, lens.id), tip)
        state, mark = "selected" if lenses.active == lens.id else state, lens.icon * (rect.w >= px(_ICONS_FROM))
        page.surface.blit(buttons.dark_button(place.size, lens.name, mark, state, frame.scale), place)


def draw_offer(page: Page, words: str, colour: Colour, ways: Sequence[Button], at_top: bool) -> None:
    """Each button's `detail` is its key."""
    frame, px, area = page.frame, page.frame.px, page.frame.map.inflate(0, -page.frame.px(16))
    width = px(150)
    room = area.w - px(64) - len(ways) * (width + px(6))
    block = text.paragraph(words, frame.font(17), room, face=Face.SEMIBOLD, max_lines=3)
    rect = Rect(0, 0, block.width + px(36) + len(ways) * (width + px(6)), max(px(52), block.height + px(16)))
    rect.midtop = area.centerx, area.top if at_top else area.bottom - rect.h
    page.surface.blit(panels.box(rect.size, palette.PANEL_DARK, colour, 8 * frame.scale, 2 * frame.scale), rect)
    page.add(OFFER, rect)
    left = page.put(block, midleft=(rect.x + px(16), rect.centery)).right + px(16)
    for number, (label, press, key) in enumerate(ways):
        place = Rect(left + number * (width + px(6)), rect.centery - px(18), width, px(36))
        page.button(label, place, press, f"{label} · {key}", main=number == 0)


def draw_exercise(page: Page, rect: Rect, words: str, close: Press) -> None:
    frame, px = page.frame, page.frame.px
    page.surface.blit(panels.box(rect.size, palette.PANEL_DARK, palette.GOLD, 8 * frame.scale, frame.scale), rect)
    page.add("exercise", rect)
    runs = [text.Run("Try it. ", palette.SELECTION, Face.BOLD), text.Run(words)]
    block = fitted(runs, frame.font(19), frame.least, (rect.w - px(70), rect.h))
    page.put(block, midleft=(rect.x + px(14), rect.centery))
    page.icon_button(
        "close", Rect(rect.right - px(44), rect.centery - px(16), px(32), px(32)), close, Tip("Put it away")
    )


def draw_hint(page: Page, words: str) -> None:
    frame, area = page.frame, page.frame.map
    if not (page.mouse and 0 <= area.bottom - page.mouse[1] < frame.px(32)):
        words = text.fit(words, frame.font(15), area.w - frame.px(200), Face.BOLD)
        pill = labels.pill(words, frame.font(15), palette.SECONDARY, palette.PANEL_DARK, palette.EDGE)
        page.put(pill, bottomright=(area.right - frame.px(2), area.bottom - frame.px(5)))


def frame_map(page: Page) -> None:
    """A large map would show between the buttons around it."""
    middle, area = page.frame.middle, page.frame.map
    for part in (
        (middle.topleft, (middle.w, area.top - middle.top)),
        ((0, area.bottom), (middle.w, middle.bottom - area.bottom)),
        ((0, area.top), (area.left, area.h)),
        (area.topright, (middle.right - area.right, area.h)),
    ):
        page.surface.fill(palette.PANEL_DARK, part)
