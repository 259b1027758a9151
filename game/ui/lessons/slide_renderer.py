"""Draws a slide in large type: the board, its card and its caption, none of them over another."""

from collections.abc import Collection
from functools import partial

from pygame import Rect, Surface

from game.battle.battle import Battle
from game.geometry.squares import centre
from game.model.commands import Move
from game.ui.board.markers import NO_MARKERS, Markers
from game.ui.hud.banners import fitted
from game.ui.kit import palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.lessons.board import SlideBoard
from game.ui.lessons.cards import says_nothing, write_names, write_slide
from game.ui.lessons.slides import Slide
from game.ui.session.session import Session
from game.ui.settings import Settings
from game.ui.widgets.frame import DESIGNED, Frame
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Page
from game.ui.widgets.sheet import card

_LARGER = 1.35
"""Than the battle screen's type."""
_LEAST_SQUARE, _MOST_SQUARE = 20, 110


class LargeFrame(Frame):
    """Thin bars, since there is little to press."""

    __slots__ = ()

    @classmethod
    def filling(cls, size: tuple[int, int]) -> "LargeFrame":
        scale = _LARGER * min(size[0] / DESIGNED[0], size[1] / DESIGNED[1])
        return cls(*size, scale, Frame.of(size).least)

    @property
    def top(self) -> Rect:
        return Rect(0, 0, self.width, self.px(50))

    @property
    def bottom(self) -> Rect:
        return Rect(0, self.height - self.px(116), self.width, self.px(116))


class SlideRenderer:
    def __init__(self, battle: Battle, settings: Settings | None = None, humans: Collection[str] = ()) -> None:
        """What is hidden from `humans` is left out."""
        # Only its playback is ever advanced: the table itself would let the computer play.
        self._session = Session(battle, humans, settings)
        self.playback, self.board = self._session.playback, SlideBoard(self._session)
        self.camera = self.board.camera
        self._card, self._names = Memo[Surface](), Memo[Surface]()
        self._logged = 0

    def play(self, slide: Slide) -> None:
        """Animates the way to a slide. Its card tells of each thing only as it is seen."""
        self._logged = len(self.playback.log)
        self.playback.floaters.clear()
        self.playback.play(list(slide.events))

    def draw(self, page: Page, slide: Slide, markers: Markers = NO_MARKERS) -> None:
        """The bars are left bare. The page takes the large frame, for whoever fills them."""
        frame = page.frame = LargeFrame.filling(page.surface.size)
        if self.camera.frame(frame):
            self.fit(frame)
            self.look_at(slide, at_once=True)
        shown, settled = self.playback.shown, not self.playback.busy
        # The board outlines the range of the table's player, which only a question about a move wants.
        mover = slide.question.by if isinstance(slide.question, Move) else ""
        self._session.humans = shown.turn.order if slide.is_exercise else (mover,)
        self._session.selection.set_height(slide.question.elevation if isinstance(slide.question, Move) else None)
        self.board.slide = slide if settled else Slide("")
        self.board.lead = slide.question.by if slide.question and settled else ""
        self.board.draw(page.surface, frame, self.board.slide.preview, markers)
        page.surface.set_clip(frame.middle)
        self.board.draw_over(page.surface)
        page.surface.set_clip(None)
        if not settled:
            slide = Slide("", lines=tuple(self.playback.log[self._logged :]) if slide.lines else ())
        self._draw_cards(page, slide, settled)
        page.surface.blit(panels.bar(frame.top.size, "top", frame.scale), frame.top)
        page.surface.blit(panels.bar(frame.bottom.size, "bottom", frame.scale), frame.bottom)
        page.add("top", frame.top)
        page.add("bottom", frame.bottom)

    def draw_title(self, page: Page, left: int, right: int) -> None:
        frame, shown, y = page.frame, self.playback.shown, page.frame.px(23)
        name, turn = self._session.battle.setting.title or "The board", shown.turn
        title = page.put(
            text.shrunk(name, frame.px(24), palette.GOLD, Face.HEADING, (right - left) * 3 // 5), midleft=(left, y)
        )
        facts = [f"{shown.rules.name} rules"]
        facts += [] if turn.over or turn.active in shown.secrets else [f"{shown.name(turn.active)}’s turn"]
        x = title.right + frame.px(18)
        said = "  ·  ".join(facts)
        said = said if text.width(said, frame.font(16)) <= right - x else facts[-1]
        words = text.line(said, frame.font(16), palette.SECONDARY, max_width=right - x)
        page.put(words, midleft=(x, y + frame.px(1)))

    def draw_caption(self, page: Page, slide: Slide, right: int) -> None:
        px, bar = page.frame.px, page.frame.bottom
        room = Rect(px(22), bar.y + px(12), right - px(22), bar.h - px(16))
        runs = [text.Run("Try it. ", palette.SELECTION, Face.BOLD)] * slide.is_exercise
        runs.append(text.Run(slide.caption, face=Face.SEMIBOLD))
        page.add("caption", page.put(fitted(runs, px(25), px(12), room.size), midleft=room.midleft))

    def fit(self, frame: Frame) -> None:
        """The whole board, as large as it can be, unless its squares would then be specks."""
        ground, view = self._session.battle.setting.ground, self.camera.view
        whole = min((view.w - frame.px(8)) // ground.width, (view.h - frame.px(8)) // ground.height)
        if whole >= frame.px(_LEAST_SQUARE):
            self.camera.side = min(whole, frame.px(_MOST_SQUARE))
            self.camera.pan((0, 0))

    def look_at(self, slide: Slide, at_once: bool = False) -> None:
        shown = self.playback.shown
        about = [slide.question and slide.question.by, slide.preview.creature, *(line.who for line in slide.lines[:1])]
        points = [centre(shown.space(who)) for who in about if who and who in shown.bodies]
        if not points and shown.turn.active in shown.bodies:
            points = [centre(shown.space(shown.turn.active))]
        if points:
            x, y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
            self.camera.follow((x, y), at_once)

    def _draw_cards(self, page: Page, slide: Slide, settled: bool) -> None:
        """The tokens' names stand at the foot of the column, when the card leaves room."""
        frame, column, shown = page.frame, page.frame.column, self.playback.shown
        key, top = (frame, self.playback.version), column.top
        if settled or slide.lines:
            write = partial(write_slide, shown=shown, slide=slide)
            picture = self._card.get((key, slide), lambda: card(frame, column.w, column.h, write))
            page.add("card", rect := page.put(picture, topleft=column.topleft))
            top = column.bottom if says_nothing(slide) else rect.bottom + frame.px(8)
        names = self._names.get(key, lambda: card(frame, column.w, column.h, partial(write_names, shown=shown)))
        if top + names.height <= column.bottom:
            page.add("names", page.put(names, bottomleft=column.bottomleft))


def picture_of(battle: Battle, slide: Slide, size: tuple[int, int], humans: Collection[str] = ()) -> Surface:
    """A slide with nothing to press."""
    page, renderer = Page(Surface(size, 0, 32)), SlideRenderer(battle, humans=humans)
    renderer.draw(page, slide)
    margin = page.frame.px(22)
    renderer.draw_title(page, margin, size[0] - margin)
    renderer.draw_caption(page, slide, size[0] - margin)
    return page.surface
