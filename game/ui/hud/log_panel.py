"""The combat log: newest at the bottom, scrolled by whole lines. A line opens its dice and its rule."""

from functools import lru_cache, partial

from pygame import Rect, Surface

from game.text.log import Bookmark, Line
from game.ui.kit import palette, panels, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.playback.appearance import colour_of, token_of
from game.ui.playback.player import Playback
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.frame import Frame
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Page

_LEAST_HEIGHT, _TITLED_HEIGHT = 56, 112
_LINES_KEPT = 48
"""More than fit, so that a new line is the only one to be drawn."""


class LogPanel:
    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._back, self._length = 0, 0
        self._picture = Memo[tuple[Surface, dict[int, Rect]]]()

    def scroll(self, lines: int) -> None:
        self._back = max(0, min(self._back + lines, len(self._playback.log) - 1))

    def explain(self, page: Page) -> None:
        """Opens the lowest line in view that tells of more than a new turn."""
        log = self._playback.log
        if log:
            told = [at for at, line in enumerate(log[: len(log) - self._back]) if line.rule != "turns"]
            page.explain(Bookmark(log, max(told, default=0)))

    def draw(self, page: Page, rect: Rect) -> None:
        log, frame = self._playback.log, page.frame
        if len(log) != self._length:
            self._back, self._length = 0, len(log)
        if rect.h >= frame.px(_LEAST_HEIGHT):
            key = (frame, rect.size, self._back, len(log), log[-1:])
            picture, places = self._picture.get(key, lambda: self._paint(frame, rect.size))
            page.surface.blit(picture, rect)
            page.add("log", rect)
            for at, inside in places.items():
                place = inside.move(rect.topleft)
                if page.add(f"log:{at}", place, partial(page.explain, Bookmark(log, at)), stop=False):
                    page.surface.blit(panels.row(place.size, frame.scale, True), place)
                    if _titled(frame, rect.h):
                        hint = text.line("Click for the rule", frame.font(15), palette.SECONDARY)
                        page.put(hint, topright=(rect.right - frame.px(24), rect.y + frame.px(16)))

    def _paint(self, frame: Frame, size: tuple[int, int]) -> tuple[Surface, dict[int, Rect]]:
        """With the place of each line that is in view."""
        px, (width, height), log = frame.px, size, self._playback.log
        picture = panels.panel(size, frame.scale).copy()
        top = px(10)
        if _titled(frame, height):
            picture.blit(text.heading("Combat Log", frame.font(19)), (px(24), px(12)))
            vector.put(picture, panels.divider(width - px(44), frame.scale), (width / 2, px(44)))
            top = px(52)
        room = Rect(px(16), top, width - px(34), height - top - px(12))
        entries: list[Surface] = []
        spare, last = room.h, len(log) - self._back
        for line in reversed(log[:last]):
            if spare <= 0:
                break
            entries.append(_entry(frame, self._playback.shown, line, room.w))
            spare -= entries[-1].height
        picture.set_clip(room)
        y, places = room.top + min(0, spare), {}
        for at, entry in enumerate(reversed(entries), last - len(entries)):
            places[at] = entry.get_rect(topleft=(room.x, y)).clip(room)
            picture.blit(entry, (room.x, y))
            y += entry.height
        for down in range(px(16) if spare < 0 else 0):
            strip = Rect(room.x, room.y + down, room.w, 1)
            picture.blit(_faded(panels.panel(size, frame.scale).subsurface(strip), 1 - down / px(16)), strip)
        picture.set_clip(None)
        if len(entries) < len(log):
            long = max(px(14), room.h * len(entries) // len(log))
            down = (room.h - px(12) - long) * (last - len(entries)) // (len(log) - len(entries))
            picture.blit(panels.box((px(4), long), palette.GOLD_DARK, None, px(2)), (width - px(13), room.y + down))
        return picture, places


def _titled(frame: Frame, height: int) -> bool:
    """Under a tall card, the last line matters more than the title."""
    return height >= frame.px(_TITLED_HEIGHT)


def _faded(picture: Surface, opacity: float) -> Surface:
    picture = picture.copy()
    picture.set_alpha(round(255 * opacity))
    return picture


def _entry(frame: Frame, shown: ShownWorld, line: Line, width: int) -> Surface:
    # Under fog of war, the log also names foes that have since been lost.
    px, who = frame.px, line.who if shown.knows(line.who) or shown.viewer else None
    if line.rule == "turns" and who:
        return _turn_heading(frame, shown.name(who), width)
    if line.rule == "tactics":
        return _aside(frame, line.text, width)
    name = shown.name(who) if who and line.text.startswith(shown.name(who)) else ""
    runs = [text.Run(name, colour_of(shown, who), Face.BOLD)] if who and name else []
    runs.append(text.Run(line.text[len(name) :].removesuffix(".")))
    mark = token_of(shown, who, px(26), health=False) if who else icon("d20", px(24), palette.GOLD)
    return _sentence(frame, mark, tuple(runs), _kept_whole(line), width)


@lru_cache(maxsize=_LINES_KEPT)
def _sentence(frame: Frame, mark: Surface, runs: tuple[text.Run, ...], detail: str, width: int) -> Surface:
    px = frame.px
    room = width - px(42)
    blocks = [text.runs(runs, frame.font(16), room, 5)]
    if detail:
        blocks.append(text.paragraph(detail, frame.font(15), room, palette.SECONDARY, max_lines=4))
    tall = sum(block.height for block in blocks)
    picture = vector.blank((width, max(px(32), tall) + px(5)))
    vector.put(picture, mark, (px(18), px(19)))
    y = (picture.height - tall) // 2
    for block in blocks:
        picture.blit(block, (px(42), y))
        y += block.height
    return picture


def _kept_whole(line: Line) -> str:
    """A name stays with its initiative."""
    if line.rule != "initiative":
        return line.detail
    return ", ".join(each.replace(" ", "\xa0") for each in line.detail.split(", "))


@lru_cache(maxsize=_LINES_KEPT)
def _aside(frame: Frame, words: str, width: int) -> Surface:
    """The computer's reason, which is no event."""
    px = frame.px
    block = text.paragraph(
        words, frame.font(15), width - px(42), palette.mix(palette.SECONDARY, palette.DISABLED, 0.45), max_lines=4
    )
    picture = vector.blank((width, block.height + px(4)))
    picture.fill((*palette.EDGE, 255), (px(30), px(3), max(1, px(2)), block.height - px(4)))
    picture.blit(block, (px(42), 0))
    return picture


@lru_cache(maxsize=_LINES_KEPT)
def _turn_heading(frame: Frame, name: str, width: int) -> Surface:
    words = text.line(f"{name}’s turn", frame.font(15), palette.GOLD, Face.SEMIBOLD, width)
    picture, gap = vector.blank((width, words.height + frame.px(2))), frame.px(8)
    picture.blit(words, (frame.px(4), 0))
    picture.fill((*palette.GOLD_DARK, 110), (words.width + 2 * gap, words.height // 2 + 1, width, 1))
    return picture
