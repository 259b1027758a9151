"""Taking a ruling away: a picture of the board with its explanation, or a post for play-by-post."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.battle.battle import Battle
from game.content.io.files import write_whole
from game.lab import forum_export
from game.model.commands import CreatureCommand
from game.model.events import Event, TurnBegan
from game.text.log import narrate
from game.ui.files import kinds
from game.ui.files.picker import FilePicker
from game.ui.input.aiming import Preview
from game.ui.kit import palette, panels, text
from game.ui.kit.art import png_of
from game.ui.lessons.slide_renderer import picture_of
from game.ui.lessons.slides import Slide, asking, copy_of
from game.ui.playback.event_filter import witnessed_so_far
from game.ui.playback.shown_world import ShownWorld
from game.ui.playback.viewpoint import fogged_side, shown_to
from game.ui.scene import Host, Scene
from game.ui.widgets import forms
from game.ui.widgets.field import TextField
from game.ui.widgets.memo import Memo
from game.ui.widgets.menu import columns, draw_menu, draw_panel, main_button
from game.ui.widgets.page import Page

PICTURE_SIZE = (1920, 1080)
LONGEST_CAPTION = 280
_MARKUPS = {forum_export.MARKDOWN: kinds.MARKDOWN, forum_export.BBCODE: kinds.BBCODE}
_NOTHING = Preview()


class Exports(Scene):
    first_focus = "copy"

    def __init__(
        self,
        host: Host,
        battle: Battle,
        preview: Preview = _NOTHING,
        humans: Collection[str] = (),
        question: CreatureCommand | None = None,
        slide: Slide | None = None,
        whole: bool = False,
    ) -> None:
        """What is hidden from `humans` is left out. The picture explains the slide, question or preview, if any."""
        self._host, self._battle, self._humans = host, copy_of(battle), humans
        self._unseen = shown_to(self._battle.view, humans).secrets
        self._turns = forum_export.turns_of(self._battle.history)
        if fogged_side(self._battle.view, humans):
            seen = {event for event in witnessed_so_far(self._battle, humans) if isinstance(event, TurnBegan)}
            self._turns, self._unseen = [turn for turn in self._turns if turn.began in seen], {}
        self.markup, self.turn = forum_export.MARKDOWN, len(self._turns) - 1 if self._turns and not whole else None
        """`turn` is None for the whole log."""
        self._slide = slide or self._explanation(preview, question)
        self._caption = TextField("caption", hint="Your own words, for the picture and the post", limit=LONGEST_CAPTION)
        self._post, self._rows, self._small = Memo[str](), Memo[list[str]](), Memo[Surface]()
        self._first = 0

    @property
    def post(self) -> str:
        return self._post.get((self.markup, self.turn, self._caption.value), self._write)

    def picture(self, size: tuple[int, int] = PICTURE_SIZE) -> Surface:
        slide = self._slide._replace(caption=self._caption.value) if self._caption.value else self._slide
        return picture_of(self._battle, slide, size, self._humans)

    def draw(self, page: Page) -> None:
        px = page.frame.px
        body = draw_menu(page, "Export", self._host.back, self._battle.setting.title)
        left, right = columns(body, px(14), 1.1, 1)
        self._draw_picture(page, draw_panel(page, left, "A picture"))
        self._draw_post(page, draw_panel(page, right, "A post"))

    def _draw_picture(self, page: Page, room: Rect) -> None:
        frame, px = page.frame, page.frame.px
        size = room.w, room.w * PICTURE_SIZE[1] // PICTURE_SIZE[0]
        small = self._small.get((size, self._caption.value), lambda: self.picture(size))
        place = small.get_rect(midtop=(room.centerx, room.y + px(4)))
        page.surface.fill(palette.GOLD_DARK, place.inflate(px(4), px(4)))
        page.surface.blit(small, place)
        label = page.put(text.line("Caption", frame.font(17), palette.GOLD), topleft=(room.x, place.bottom + px(14)))
        self._caption.draw(page, Rect(room.x, label.bottom + px(4), room.w, px(42)))
        button = Rect(room.right - px(230), room.bottom - px(50), px(230), px(50))
        page.button("png", button, self._save_picture, "Save as PNG…")
        words = text.line("{} × {} pixels".format(*PICTURE_SIZE), frame.font(16), palette.SECONDARY)
        page.put(words, midleft=(room.x + px(4), button.centery))

    def _draw_post(self, page: Page, room: Rect) -> None:
        px = page.frame.px
        markup, span = columns(Rect(room.topleft, (room.w, px(40))), px(12), 1, 1.5)
        names = {each: each.name for each in _MARKUPS}
        forms.segmented(page, "markup", markup, names, self.markup, partial(setattr, self, "markup"))
        spans: dict[int | None, str] = {n: self._name(turn) for n, turn in enumerate(self._turns)}
        forms.cycle(page, "span", span, spans | {None: "The whole log"}, self.turn, partial(setattr, self, "turn"))
        self._draw_text(page, Rect(room.x, room.y + px(52), room.w, room.h - px(114)))
        copy, save = columns(Rect(room.x, room.bottom - px(50), room.w, px(50)), px(12), 1.4, 1)
        main_button(page, "copy", copy, self._copy, "Copy the post")
        page.button("file", save, self._save_post, "Save to a file…")

    def _draw_text(self, page: Page, rect: Rect) -> None:
        frame, px = page.frame, page.frame.px
        page.surface.blit(panels.box(rect.size, palette.INK, palette.EDGE, 7 * frame.scale, frame.scale), rect)
        room, size = rect.inflate(-px(28), -px(16)), frame.font(15)
        rows = self._rows.get((self.post, size, room.w), lambda: _wrapped(self.post, size, room.w))
        fits = room.h // text.line_height(size)
        self._first = max(0, min(self._first, len(rows) - fits))
        page.add("post", rect, handle=partial(self._scroll, fits, len(rows)))
        for at, row in enumerate(rows[self._first : self._first + fits]):
            y = room.y + at * text.line_height(size)
            if _is_grid(row):
                # The game has no fixed-width face, so the map's columns are set out by hand.
                for column, mark in enumerate(row[: 2 * room.w // size - 1]):
                    page.put(text.line(mark, size), midtop=(room.x + (column + 0.5) * size / 2, y))
            else:
                page.put(text.line(row, size, max_width=room.w), topleft=(room.x, y))
        if len(rows) > fits:
            tall = max(px(24), room.h * fits // len(rows))
            y = room.y + (room.h - tall) * self._first // (len(rows) - fits)
            page.surface.blit(panels.box((px(5), tall), palette.GOLD_DARK, None, px(3)), (rect.right - px(11), y))

    def _scroll(self, fits: int, count: int, event: pygame.Event) -> bool:
        steps = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -fits, pygame.K_PAGEDOWN: fits}
        by = -3 * event.y if event.type == pygame.MOUSEWHEEL else steps.get(getattr(event, "key", 0), 0)
        before, self._first = self._first, max(0, min(self._first + by, count - fits))
        return self._first != before

    def _name(self, turn: forum_export.Span) -> str:
        if not turn.began:
            return "The turn so far"
        who = "Someone unseen" if turn.began.who in self._unseen else self._battle.view.name(turn.began.who)
        return f"Round {turn.began.round}: {who}"

    def _explanation(self, preview: Preview, question: CreatureCommand | None) -> Slide:
        """With nothing asked, it is what happened last."""
        view = shown_to(self._battle.view, self._humans)
        if question := question or (preview.orders[0].command if len(preview.orders) == 1 else None):
            return asking(view, question)
        if preview.route or preview.attack or preview.power or preview.refusal:
            return Slide(preview.refusal or "", preview=preview)
        lines = narrate(view, self._witnessed(self._turns[-1])[1]) if self._turns else []
        told = [line.text for line in lines if line.rule not in ("turns", "tactics")]
        return Slide(" ".join(told) or self._battle.setting.text, lines=tuple(lines))

    def _witnessed(self, turn: forum_export.Span) -> tuple[Battle, list[Event]]:
        """The battle as that turn left it, and what the players saw of the turn."""
        battle = copy_of(self._battle)
        for _ in range(len(battle.history) - turn.start):
            battle.undo()
        earlier = witnessed_so_far(battle, self._humans)
        for _ in range(turn.end - turn.start):
            battle.redo()
        heading: list[Event] = [turn.began] if turn.began and turn.began in earlier else []
        return battle, heading + witnessed_so_far(battle, self._humans)[len(earlier) :]

    def _write(self) -> str:
        if self.turn is None:
            battle, events = self._battle, witnessed_so_far(self._battle, self._humans)
        else:
            battle, events = self._witnessed(self._turns[self.turn])
        # An edit in the lab leaves the log, but no way back to the boards before it.
        edited = not self._is_now and not battle.history[-1].changes
        shown = shown_to((self._battle if edited else battle).view, self._humans)
        traps, board = shown.trapdoors(found=False), "The board now" if edited else "The board"
        return forum_export.post(
            self.markup, battle.setting.title, shown, events, self._words(shown), shown.secrets, traps, board
        )

    def _words(self, shown: ShownWorld) -> list[str]:
        """The caption, then the answer, for which a post has no card."""
        slide, typed = self._slide, self._caption.value.strip()
        if not (slide.question and self._is_now):
            return [typed]
        return list(dict.fromkeys([typed or slide.caption, slide.refusal or asking(shown, slide.question).caption]))

    @property
    def _is_now(self) -> bool:
        return self.turn in (None, len(self._turns) - 1)

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.post)
        except pygame.error as error:
            self._host.tell(f"The clipboard did not take it ({error}). Save it to a file instead.")
        else:
            self._host.tell(f"Copied as {self.markup.name}. Paste it into your post.")

    def _save_post(self) -> None:
        began = None if self.turn is None else self._turns[self.turn].began
        what = f"round-{began.round}" if began else "log"
        self._save("Save the post", _MARKUPS[self.markup], what, self.markup.suffix, self.post.encode())

    def _save_picture(self) -> None:
        self._save("Save the picture", kinds.PNG, "board", ".png", png_of(self.picture()))

    def _save(self, title: str, kind: kinds.Kind, what: str, suffix: str, data: bytes) -> None:
        def write(path: Path) -> None:
            write_whole(path, data)
            self._host.tell(f"Saved {path}")

        name = forum_export.file_name(self._battle.setting.title, what, suffix)
        self._host.push(FilePicker(self._host, title, [kind], write, save_as=name))


def _is_grid(row: str) -> bool:
    """Nothing that a user wrote has two spaces together."""
    return row.startswith(" ") or (row[:3].isdigit() and "  " in row)


def _wrapped(post: str, size: int, width: int) -> list[str]:
    """Only long lines are measured, since a log can run to thousands."""
    rows: list[str] = []
    for row in post.splitlines():
        rows += [row] if _is_grid(row) or len(row) * size < 2 * width else text.wrap(row, size, width)
    return rows
