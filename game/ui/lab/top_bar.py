"""The lab's top bar: the order of play, the ruleset, and the buttons that are about the whole board."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.lab import settings_edits
from game.ui import keys
from game.ui.hud.top_bar import TopBar
from game.ui.kit import palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.lab.session import Workspace
from game.ui.widgets import forms
from game.ui.widgets.menu import columns
from game.ui.widgets.page import Page, Press, Tip
from game.ui.widgets.ruleset_choice import short_names

_BUTTONS = 510


class Switch(NamedTuple):
    label: str
    press: Press
    tip: str
    """Empty while it would hide the card that the switch has opened."""
    on: bool = False


class LabTop(TopBar):
    def __init__(self, workspace: Workspace, pick: Callable[[str], None], save: Press, menu: Press) -> None:
        super().__init__(workspace.session, pick, save, menu)
        self._workspace = workspace
        self.switches: Sequence[Switch] = ()

    def draw(self, page: Page) -> None:
        page.add("top", page.frame.top)
        super().draw(page)

    def _moment(self) -> object:
        """A drag changes what is shown at every square, but nothing up here."""
        session, editor = self._workspace.session, self._workspace.editor
        return (
            session.playback.revision,
            session.playing and super()._moment(),
            session.shown.turn,
            session.playback.eyes,
            editor.unsaved,
            editor.path,
        )

    def _paint(self, page: Page) -> None:
        frame, shown, editor = page.frame, self._session.shown, self._workspace.editor
        px, bar, turn = frame.px, frame.top, shown.turn
        page.surface.blit(panels.bar(bar.size, "top", frame.scale), bar)
        if text.width(name := editor.setting.title, frame.font(21), Face.HEADING) <= px(232):
            title = text.shrunk(name, frame.font(24), palette.GOLD, Face.HEADING, px(232))
        else:
            title = text.condensed(name, frame.font(20), palette.GOLD, Face.BOLD, px(232))
        page.put(title, midleft=(px(20), px(21)))
        lines = (
            f"Round {turn.round}  ·  {shown.rules.name}" if turn.order else shown.rules.name,
            "Unsaved changes" if editor.unsaved else editor.path.name if editor.path else "The DM’s lab",
        )
        for y, words in zip((48, 70), lines, strict=True):
            page.put(text.line(words, frame.font(16), palette.SECONDARY, max_width=px(232)), midleft=(px(21), px(y)))
        if turn.order:
            self._initiative(page, Rect(px(260), px(2), bar.w - px(260 + _BUTTONS + 112), px(83)))

    def _buttons(self, page: Page, left: int) -> None:
        workspace, editor, px = self._workspace, self._workspace.editor, page.frame.px
        row = Rect(left - px(_BUTTONS + 10), px(7), px(_BUTTONS), px(34))
        forms.segmented(
            page, "rules", row, short_names(), editor.view.rules.id, partial(workspace.edit, settings_edits.set_rules)
        )
        places = columns(row.move(0, px(38)), px(4), *(len(each.label) + 4 for each in self.switches))
        for (label, press, tip, on), place in zip(self.switches, places, strict=True):
            page.button(label.lower(), place, press, label, Tip(label, tip) if tip else None, on)
        key = partial(keys.label, settings=page.settings)
        buttons = [
            (
                "undo",
                workspace.session.undo if editor.can_undo else None,
                Tip(f"Undo · {key('undo')}", editor.undo_label),
            ),
            (
                "redo",
                workspace.session.redo if editor.can_redo else None,
                Tip(f"Redo · {key('redo')}", editor.redo_label),
            ),
            ("save", self._save, Tip(f"Save as a scenario · {key('save')}")),
            ("menu", self._menu, Tip("Menu · Esc")),
        ]
        for number, (name, act, note) in enumerate(buttons):
            rect = Rect(left + px(42) * (number % 2), px(7) + px(38) * (number // 2), px(38), px(34))
            page.icon_button(name, rect, act, note)
