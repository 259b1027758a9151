"""What the lab's panels share: the bench, the tool in hand, the selected creature and the pinned question."""

from typing import Any

from game.lab import settings_edits
from game.lab.editor import Editor
from game.lab.timeline import Edit
from game.model.commands import CreatureCommand
from game.ui.lab.play_session import Eyes, LabSession
from game.ui.lab.tools import ARRANGE, PLAY, Shaping, Tool
from game.ui.scene import Host

NOBODY = "Put a creature on the board first."
UNANSWERED = "Answer the question on the board first, or undo."


class Workspace:
    def __init__(self, host: Host, editor: Editor) -> None:
        self.host, self.editor = host, editor
        self.session = LabSession(editor, host.settings, host.tell)
        self.session.keep_settings = host.keep_settings
        self._tool = ARRANGE
        self.lamp = "torch"
        """The kind that the Light brush places."""
        self.shaping: Shaping = "raise"
        self.level = 10
        """What the height brush does, and the feet to which it sets the ground."""
        self._selected = editor.decider
        self._pinned: CreatureCommand | None = None

    @property
    def tool(self) -> Tool:
        return self._tool

    @property
    def selected(self) -> str | None:
        """It is remembered while an undo has taken it off the board."""
        return (
            self._selected
            if self._selected in self.session.humans and self.session.shown.knows(self._selected)
            else None
        )

    @property
    def pinned(self) -> CreatureCommand | None:
        """It is answered again after every edit, for as long as its creatures are there."""
        asked = self._pinned
        named = (asked.by, getattr(asked, "target", None) or asked.by) if asked else ()
        return asked if all(who in self.session.shown.bodies for who in named) else None

    def select(self, who: str | None) -> None:
        self._selected = who

    def shape_to(self, feet: int) -> None:
        self.shaping, self.level = "set", feet

    def pin(self, question: CreatureCommand | None) -> None:
        self._pinned = question

    def take(self, tool: Tool) -> None:
        if tool == PLAY and self.editor.empty:
            self.host.tell(NOBODY)
        elif tool != PLAY and self.editor.prompt:
            self.host.tell(UNANSWERED)
        else:
            self._tool, self.session.playing = tool, tool == PLAY
            self.session.selection.cancel()
            self.session.let_stand()
            self.session.playback.skip()
            # Brushes and play work on the whole board.
            if tool != ARRANGE:
                self.session.playback.eyes = None
            self.session.playback.suppose(None)

    def look_through(self, eyes: Eyes | None) -> None:
        """With None, the DM sees everything again."""
        self.take(ARRANGE)
        if self._tool == ARRANGE:
            self.session.playback.eyes = eyes
            self.session.playback.suppose(None)

    def edit(self, change: Edit, *arguments: Any, **keys: Any) -> bool:
        """Returns whether it was allowed. If not, the DM is told why."""
        refusal = self.editor.edit(change, *arguments, **keys)
        if refusal:
            self.host.tell(refusal.reason)
        self.sync()
        return not refusal

    def sync(self) -> bool:
        """Returns whether the bench had changed. An undo can empty the board, and a prompt must be seen."""
        changed = self.session.sync()
        if self.editor.empty and self._tool == PLAY:
            self.take(ARRANGE)
        elif (self.editor.prompt or self.session.playback.busy) and self._tool != PLAY:
            self._tool, self.session.playing = PLAY, True
            if self.session.playback.eyes:
                self.session.playback.eyes = None
                self.session.playback.suppose(None)
        return changed

    def play(self, question: CreatureCommand) -> None:
        """The asker is given the turn, if it is another's."""
        if self.editor.decider == question.by or self.edit(settings_edits.give_turn, question.by):
            self.pin(None)
            self.take(PLAY)
            self.session.play(question)
