"""Words laid across the map: a notice, a lesson's caption, and the call for initiative."""

from functools import lru_cache

from pygame import Surface

from game.ui.kit import palette, panels, text, vector
from game.ui.kit.fonts import Face
from game.ui.widgets.frame import Frame
from game.ui.widgets.page import Page


def draw_notice(page: Page, words: str) -> None:
    area = page.frame.map
    page.put(_plaque(page.frame, words, 17), midtop=(area.centerx, area.top + page.frame.px(14)))


def draw_caption(page: Page, words: str, at_top: bool) -> None:
    area, plaque = page.frame.map.inflate(0, -page.frame.px(20)), _plaque(page.frame, words, 20)
    page.put(plaque, **({"midtop": area.midtop} if at_top else {"midbottom": area.midbottom}))


def draw_opening(page: Page, words: str, opacity: float) -> None:
    picture = _ribbon(page.frame, words).copy()
    picture.set_alpha(round(255 * min(1, opacity)))
    page.put(picture, center=page.frame.map.center)


@lru_cache(maxsize=4)
def _plaque(frame: Frame, words: str, size: int) -> Surface:
    block = text.paragraph(
        words, frame.font(size), frame.map.w * 3 // 4, face=Face.SEMIBOLD, max_lines=6, align="centre"
    )
    whole = (block.width + frame.px(40), block.height + frame.px(20))
    picture = panels.box(whole, palette.PANEL_DARK, palette.GOLD, 8 * frame.scale, 2 * frame.scale).copy()
    vector.put(picture, block, (whole[0] / 2, whole[1] / 2))
    return picture


@lru_cache(maxsize=1)
def _ribbon(frame: Frame, words: str) -> Surface:
    px, width = frame.px, frame.map.w
    picture = vector.blank((width, px(110)))
    picture.fill((*palette.INK, 225))
    for y in (px(10), px(100)):
        vector.put(picture, panels.divider(width - px(120), frame.scale), (width / 2, y))
    vector.put(picture, text.heading(words, px(44), max_width=width), (width / 2, px(55)))
    return picture
