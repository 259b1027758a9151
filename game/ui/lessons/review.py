"""A recording, to be given its words, played back and saved as a lesson."""

from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from game.battle.battle import Battle
from game.lab import saving, settings_edits
from game.lab.editor import Editor
from game.lab.forum_export import file_name
from game.lab.state import battle_of
from game.model.commands import BaseCommand, EndTurn, UsePower
from game.model.english import counted, sentence
from game.model.errors import BadInput
from game.model.scenario import ScriptStep
from game.model.srd_terms import title
from game.model.view import View
from game.ui import menus
from game.ui.files import kinds
from game.ui.files.picker import FilePicker
from game.ui.kit import palette, text
from game.ui.lessons.exports import LONGEST_CAPTION
from game.ui.lessons.presenter import Presenter
from game.ui.lessons.slide_renderer import picture_of
from game.ui.lessons.slides import Deck, end_of
from game.ui.scene import Host, Scene
from game.ui.widgets.field import TextField
from game.ui.widgets.listing import Item, ScrollList
from game.ui.widgets.memo import Memo
from game.ui.widgets.menu import columns, draw_menu, draw_panel, main_button
from game.ui.widgets.page import Page, Press, Tip


def described(view: View, command: BaseCommand, asks: bool = False) -> str:
    """Such as "Ask: Wren, attack Orc"."""
    by, target = (getattr(command, key, None) for key in ("by", "target"))
    words = [str(command.__struct_config__.tag).replace("-", " ")]
    words += [title(getattr(command, "power", ""))] if isinstance(command, UsePower) else []
    words += [view.name(target)] if target in view.turn.order else []
    if end := end_of(command):
        words.append(f"to {list(end)}")
    if (elevation := getattr(command, "elevation", None)) is not None:
        words.append(f"at elevation {elevation} ft")
    said = "end the turn" if isinstance(command, EndTurn) else " ".join(words)
    return "Ask: " * asks + (f"{view.name(by)}, {said}" if by in view.turn.order else sentence(said))


class Review(Scene):
    first_focus = "title"

    def __init__(self, host: Host, editor: Editor) -> None:
        """Raises BadInput if the recording makes no scenario."""
        self._host, self._editor, self._small = host, editor, Memo[Surface]()
        self._deck = Deck(*self._as_saved(), every_step=True)
        self._captions = [step.say for step in editor.recorded]
        self._words = {"title": editor.setting.title, "text": editor.setting.text, "exercise": editor.setting.exercise}
        self._fields = {
            label: TextField(key, self._words[key], hint, limit, partial(self._words.__setitem__, key))
            for key, label, hint, limit in (
                ("title", "Title", "What it is about", 60),
                ("text", "Introduction", "Shown before the first step", LONGEST_CAPTION),
                ("exercise", "Something to try", "Shown after the last, on the board that it leaves", LONGEST_CAPTION),
            )
        }
        self._steps = ScrollList("steps", 56, lambda _: host.focus("caption"), self._select)
        self._caption = TextField("caption", "", "What to say at this step", LONGEST_CAPTION, self._say, self._next)
        self._select(0)

    def leave(self, then: Press) -> None:
        self._keep_words()
        then()

    def draw(self, page: Page) -> None:
        px, count = page.frame.px, len(self._captions)
        body = draw_menu(page, "Your lesson", self._host.back, f"{counted(count, 'step')} recorded")
        left, right = columns(Rect(body.topleft, (body.w, body.h - px(66))), px(14), 1, 1.1)
        self._draw_lesson(page, draw_panel(page, left, "The lesson"))
        self._draw_steps(page, draw_panel(page, right, "Its steps"))
        more, stop, _, play, save = columns(Rect(body.x, body.bottom - px(52), body.w, px(52)), px(12), 1, 1, 2, 1, 1.3)
        page.button("more", more, self._host.back, "Keep recording")
        page.button("stop", stop, self._ask_to_stop, "Stop without saving")
        why = None if count else Tip("There are no steps yet", "Play a move, or add a question.")
        page.button("play", play, self._play if count else None, "Play back", why)
        main_button(page, "save", save, self._choose_file if count else None, "Save the lesson", why)

    def _draw_lesson(self, page: Page, room: Rect) -> None:
        px, y = page.frame.px, room.y
        for label, field in self._fields.items():
            _draw_field(page, Rect(room.x, y, room.w, px(68)), label, field)
            y += px(74)
        height = min(room.bottom - y - px(6), room.w * 9 // 16)
        size, place = (height * 16 // 9, height), min(self._steps.selected + 1, len(self._captions))
        self._deck.seek(place)
        slide = self._deck.slide
        slide = slide._replace(caption=self._captions[place - 1] or slide.caption) if place else slide
        small = self._small.get((size, slide), lambda: picture_of(self._deck.battle, slide, size))
        rect = small.get_rect(center=(room.centerx, (y + room.bottom) // 2 + px(3)))
        page.surface.fill(palette.GOLD_DARK, rect.inflate(px(4), px(4)))
        page.surface.blit(small, rect)

    def _draw_steps(self, page: Page, room: Rect) -> None:
        px, view = page.frame.px, self._editor.view
        items = [
            Item(f"step:{number}", f"{number}.  {described(view, step.command, step.asks)}", said or "No caption")
            for number, (step, said) in enumerate(zip(self._editor.recorded, self._captions, strict=True), 1)
        ]
        empty = "Go back to the board, and play a move or add a question."
        self._steps.draw(page, Rect(room.topleft, (room.w, room.h - px(78))), items, empty)
        if items:
            label = f"Caption for step {self._steps.selected + 1} (Enter goes on to the next)"
            _draw_field(page, Rect(room.x, room.bottom - px(68), room.w, px(68)), label, self._caption)

    def _as_saved(self) -> tuple[Battle, tuple[ScriptStep, ...]]:
        """What is played back is what its file will say."""
        lesson = saving.draft(self._editor.state, Path()).reopened
        if not lesson.turn.order:
            raise BadInput("A lesson needs someone on the board.")
        return battle_of(lesson), Editor(lesson).steps

    def _select(self, number: int) -> None:
        self._caption.offer(self._captions[number] if self._captions else "")

    def _say(self, words: str) -> None:
        self._captions[self._steps.selected] = words

    def _next(self) -> None:
        if self._steps.selected + 1 < len(self._captions):
            self._steps.selected += 1
            self._select(self._steps.selected)
        else:
            self._host.focus("play")

    def _keep_words(self) -> None:
        editor, words = self._editor, {key: value.strip() for key, value in self._words.items()}
        if words["title"]:
            editor.edit(settings_edits.retitle, words["title"])
        editor.edit(settings_edits.describe, words["text"], words["exercise"])
        for number, said in enumerate(self._captions if editor.recording else ()):
            editor.caption(said, number)

    def _play(self) -> None:
        self._keep_words()
        self._host.push(Presenter(self._host, *self._as_saved()))

    def _choose_file(self) -> None:
        self._keep_words()
        name = file_name(self._editor.setting.title, "lesson", ".toml")
        self._host.push(FilePicker(self._host, "Save the lesson", [kinds.SCENARIOS], self._save, save_as=name))

    def _save(self, path: Path) -> None:
        losses = self._editor.save(path)
        self._stop()
        if losses:
            menus.trouble(self._host, "Saved, but not all of it", "\n".join([str(path), *losses]), "Go on")
        else:
            self._host.tell(f"Saved the lesson as {path}")

    def _ask_to_stop(self) -> None:
        if self._captions:
            words = "The board stays as it is now, and the steps are dropped. Undo brings them back."
            menus.confirm(self._host, "Stop without saving?", words, "Drop the steps", self._stop)
        else:
            self._stop()

    def _stop(self) -> None:
        self._host.back()
        self._editor.stop_recording()


def _draw_field(page: Page, rect: Rect, label: str, field: TextField) -> None:
    page.put(text.line(label, page.frame.font(16), palette.GOLD, max_width=rect.w), topleft=rect.topleft)
    field.draw(page, Rect(rect.x, rect.bottom - page.frame.px(42), rect.w, page.frame.px(42)))
