"""Words laid across the screen: a notice, a step's caption, and the call for initiative."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from game.ui.kit import palette, panels, text, vector
from game.ui.kit.fonts import Face
from game.ui.widgets.frame import Frame
from game.ui.widgets.page import OFFER, Page


def draw_notice(page: Page, words: str) -> None:
    """Below an offer that is in its place, which waits for an answer."""
    area, picture = page.frame.map, _plaque(page.frame, words, 17)
    rect = picture.get_rect(midtop=(area.centerx, area.top + page.frame.px(14)))
    for spot in page.hotspots:
        if spot.name == OFFER and spot.rect.colliderect(rect):
            rect.top = spot.rect.bottom + page.frame.px(6)
    page.surface.blit(picture, rect)


def draw_caption(page: Page, words: str) -> None:
    """In place of the action bar, where it hides nothing of the board or the card."""
    frame, bar = page.frame, page.frame.bottom
    page.surface.blit(panels.bar(bar.size, "bottom", frame.scale), bar)
    room = bar.inflate(-frame.px(60), -frame.px(16)).move(0, frame.px(4))
    page.put(fitted([text.Run(words, face=Face.SEMIBOLD)], frame.px(26), frame.least, room.size), center=room.center)


def fitted(runs: Sequence[text.Run], largest: int, least: int, room: tuple[int, int]) -> Surface:
    """In the largest type that fits. Only past the least is the end cut off."""
    words, (width, height) = "".join(run.text for run in runs), room
    size = least
    for size in range(largest, least - 1, -max(1, largest // 24)):
        most = height // text.line_height(size)
        if len(text.wrap(words, size, width, Face.BOLD, most + 1)) <= most:
            break
    return text.runs(runs, size, width, max(1, height // text.line_height(size)))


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
