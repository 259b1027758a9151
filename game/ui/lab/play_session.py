"""The battle screen's table, with the DM playing everyone and taking anything back."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple, cast

from game.content.scenarios.skirmish_maps import FOES, PARTY
from game.lab.editor import Editor
from game.model.commands import Command, CreatureCommand, Dash, EndTurn, Move
from game.model.events import Event
from game.model.view import View
from game.preview.action_menu.choice import Choice
from game.preview.action_menu.choices import use_of
from game.preview.pointer import ranges, route
from game.rules.refusal import Refusal
from game.ui.input.aiming import Draft, Preview, Spot
from game.ui.input.selection import Selection
from game.ui.playback.fogged_world import FoggedWorld
from game.ui.playback.player import Playback
from game.ui.playback.shown_world import ShownWorld
from game.ui.session.session import Session
from game.ui.settings import Settings
from game.ui.widgets.page import Press


class Refused(NamedTuple):
    reason: str
    overrule: Press
    version: int
    """Of what was shown. The offer lapses when that changes."""


class Eyes(NamedTuple):
    side: str
    only: str = ""
    """One creature of it."""


class Everyone(Collection[str]):
    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    def __contains__(self, who: object) -> bool:
        return who in self._editor.view.turn.order

    def __iter__(self) -> Iterator[str]:
        return iter(self._editor.view.turn.order)

    def __len__(self) -> int:
        return len(self._editor.view.turn.order)


class LabPlayback(Playback):
    def __init__(self, editor: Editor, humans: Collection[str], settings: Settings) -> None:
        self._editor = editor
        self.eyes: Eyes | None = None
        """Through which the DM looks at the board, while arranging it."""
        super().__init__(editor, humans, settings)

    def reset(self) -> None:
        self.revision = self._editor.revision
        super().reset()

    def play(self, events: list[Event]) -> None:
        self.revision = self._editor.revision
        super().play(events)

    def suppose(self, view: View | None) -> None:
        """Shows a board that is not yet the bench's, or with None the bench's again."""
        view, eyes = view or self._editor.view, self.eyes
        if eyes and not any(b.id == eyes.only if eyes.only else b.side == eyes.side for b in view.bodies.values()):
            eyes = self.eyes = None
        if eyes:
            self.shown = FoggedWorld.at_a_glance(view, view.side(eyes.only) if eyes.only else eyes.side, eyes.only)
        else:
            self.shown = ShownWorld(view, ())
        self.version += 1
        # Or an orc alone on the board would be drawn as an ally, until the first hero came.
        sides = {body.side for body in view.bodies.values()}
        if PARTY in sides or sides == {FOES}:
            self.shown.home = PARTY

    def _catch_up(self) -> None:
        super()._catch_up()
        self.suppose(None)


class LabSession(Session):
    playback: LabPlayback

    def __init__(self, editor: Editor, settings: Settings, tell: Callable[[str], object]) -> None:
        super().__init__(editor, Everyone(editor), settings)
        self.editor, self._tell = editor, tell
        self.playback = LabPlayback(editor, self.humans, settings)
        self.selection = Selection(self.playback)
        self.playing = False
        """As against arranging the board, when nobody takes orders."""
        self.spot: Spot | None = None
        self._refused: Refused | None = None

    @property
    def actor(self) -> str | None:
        return super().actor if self.playing else None

    @property
    def doubt(self) -> str:
        """Nothing is wasted where everything can be undone."""
        return ""

    @property
    def why_no_undo(self) -> str:
        return "" if self.editor.can_undo else "There is nothing to undo."

    @property
    def refused(self) -> Refused | None:
        return self._refused if self._refused and self._refused.version == self.playback.version else None

    def sync(self) -> bool:
        """Shows the bench afresh if anything but play has changed it. Returns whether so."""
        if stale := self.playback.revision != self.editor.revision:
            self._jump()
        return stale

    def tell(self, words: str) -> None:
        self._tell(words)

    def end_turn(self) -> None:
        self._give(EndTurn(self.actor, inspiration=self.selection.inspired))

    def undo(self) -> None:
        self._tell(f"Undone: {self.editor.undo_label}" if self.editor.can_undo else self.why_no_undo)
        self.editor.undo()
        self.sync()

    def redo(self) -> None:
        self._tell(f"Redone: {self.editor.redo_label}" if self.editor.can_redo else "Nothing has been undone.")
        self.editor.redo()
        self.sync()

    def choose(self, choice: Choice) -> None:
        if not choice.refusal:
            super().choose(choice)
        elif choice.aim == "none":
            self._offer(choice.refusal, partial(self.overrule, choice.command))
        else:
            self._offer(choice.refusal, partial(self._take_anyway, choice))

    def act(self, preview: Preview) -> None:
        if preview.refusal and (meant := self._meant(preview)):
            self._offer(preview.refusal, partial(self.overrule, meant))
        else:
            super().act(preview)

    def play(self, command: CreatureCommand) -> None:
        """Gives an order that came from a question, whoever's turn it is. A long move Dashes, as its card said."""
        view = self.editor.view
        if isinstance(command, Move) and command.to:
            way = route(
                view, command.by, command.to, ranges(view, command.by), elevation=command.elevation, drop=command.drop
            )
            if way.dash and not isinstance(dashed := self.editor.submit(Dash(command.by)), Refusal):
                self.playback.play(dashed)
        result = self.editor.submit(cast("Command", command))
        if isinstance(result, Refusal):
            self._offer(result.reason, partial(self.overrule, command))
        else:
            self.playback.play(result)

    def overrule(self, command: CreatureCommand) -> None:
        self.let_stand()
        self.selection.cancel()
        result = self.editor.overrule(cast("Command", command))
        if isinstance(result, Refusal):
            self.tell(result.reason)
        else:
            self.playback.play(result)

    def let_stand(self) -> bool:
        """Returns whether there was a refusal to overrule."""
        was, self._refused = self.refused, None
        return bool(was)

    def _offer(self, reason: str, overrule: Press) -> None:
        self._refused = Refused(reason, overrule, self.playback.version)

    def _take_anyway(self, choice: Choice) -> None:
        self.let_stand()
        self.selection.draft = Draft(choice._replace(refusal=None))

    def _meant(self, preview: Preview) -> CreatureCommand | None:
        """A refused preview holds no order, so it is made again from what the pointer is on."""
        spot, draft, who = self.spot, self.selection.draft, self.shown.turn.active
        if draft and draft.choice.aim == "none":
            return draft.choice.command
        if spot is None:
            return None
        if draft and preview.creature:
            return draft.choice.at(*draft.targets, preview.creature)
        if draft:
            places = {"point": spot.point, "square": spot.corner, "creature-and-square": spot.square}
            place = places.get(draft.choice.aim)
            return draft.choice.at(*draft.targets, point=place) if place else None
        if spot.thing:
            return spot.thing.choice.command
        if preview.creature and spot.creature and spot.creature != who:
            return self.selection.armed.at(spot.creature) if self.selection.armed else None
        way = self.selection.way
        return (
            use_of(spot.door, who) if spot.door else Move(who, to=spot.corner, elevation=way.elevation, drop=way.drop)
        )
