"""One battle: commands go in, events and prompts come out."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from game.battle.history import Entry, packed, unpacked
from game.content.scenarios.bestiary import Bestiary
from game.model.commands import Begin, Command, DmCommand, Move
from game.model.components import COMPONENTS, Entities
from game.model.creature import Identity
from game.model.dice import Roller
from game.model.events import Event
from game.model.scenario import FAIR, Forced, Scenario, Setting
from game.model.turn import BATTLE, Turn
from game.model.view import View
from game.model.world import EsperWorld
from game.rules.operations.prompts import Answer, Prompt
from game.rules.plans import plan
from game.rules.refusal import Refusal
from game.rules.wary_moves import plan_warily
from game.systems.context import Context
from game.systems.dispatch import carry_out
from game.systems.driver import Driven, drive
from game.systems.processors import processors
from game.systems.resync import resync
from game.text.prompts import prompt_title


@dataclass(slots=True)
class _Underway:
    command: Command
    forced: Forced
    flow: Driven
    rolled: int
    answers: list[Answer] = field(default_factory=list)


class Battle:
    def __init__(self, setting: Setting, entities: Entities, roller: Roller, remembers: bool = True) -> None:
        """A battle as it stands. One that does not remember keeps no history, for simulation."""
        self.setting, self.roller, self._remembers = setting, roller, remembers
        self._world = EsperWorld(setting.book, setting.ground, entities, processors())
        self._world.bestiary = Bestiary(setting.book)
        self._context = Context(self._world, roller)
        self._underway: _Underway | None = None
        self.prompt: Prompt | None = None
        self.history: list[Entry] = []
        self.undone: list[Entry] = []

    @classmethod
    def begin(cls, scenario: Scenario, seed: int, remembers: bool = True) -> "Battle":
        battle = cls(scenario.setting, scenario.entities, Roller(seed), remembers)
        battle.submit(Begin(scenario.rolls_initiative))
        return battle

    @property
    def view(self) -> View:
        return self._world

    @property
    def decider(self) -> str | None:
        """Whoever must answer or act now."""
        turn = self._world.turn
        return self.prompt.who if self.prompt else None if turn.over else turn.active

    @property
    def events(self) -> list[Event]:
        return [event for entry in self.history for event in entry.events] + self._context.events

    @property
    def founders(self) -> set[str]:
        """The creatures that were there from the start. Half of a pudding joins later."""
        entries = filter(None, [*self.history, self.unfinished()])
        made = ((who, tag) for entry in entries for who, tag, before in entry.changes if before is None)
        return set(self._world.turn.order) - {who for who, tag in made if COMPONENTS[tag] is Identity}

    def submit(self, command: Command, forced: Forced = FAIR) -> list[Event] | Refusal:
        """Returns what happened up to the command's end, or up to a prompt."""
        if self.prompt:
            return Refusal(
                f"{self._world.name(self.prompt.who)} must decide first: {prompt_title(self.prompt).lower()}."
            )
        if isinstance(command, Move) and command.wary:
            planned = plan_warily(self._world, command)
        else:
            planned = plan(self._world, command)
        if isinstance(planned, Refusal):
            return planned
        self._underway = _Underway(
            command, forced, drive(self._context, carry_out(self._context, command, planned)), self.roller.count
        )
        self.roller.force(forced.d20, forced.dice)
        return self._advance(self._underway, None)

    def answer(self, answer: Answer) -> list[Event]:
        if not self.prompt or not self._underway or answer not in (None, *range(len(self.prompt.options))):
            raise ValueError(f"{answer!r} answers no open prompt")
        self._underway.answers.append(answer)
        return self._advance(self._underway, answer)

    def amend(self, ruling: DmCommand | None = None) -> None:
        """Brings all that is derived up to date after an edit. It is no command, and leaves no history."""
        self._world.touch(BATTLE, Turn)
        for _ in drive(self._context, resync(self._context, ruling)):
            pass
        self._world.commit()
        self._rest()

    @property
    def can_undo(self) -> bool:
        """The first entry began the battle, and stays."""
        return len(self.history) > (0 if self.prompt else 1)

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and not self.prompt

    def undo(self) -> None:
        """Takes back one command: at a prompt, the one that is under way."""
        if self.can_undo and self._underway:
            self._abandon(self._underway)
        elif self.can_undo:
            self.undone.append(self._flip(self.history.pop()))

    def redo(self) -> None:
        if self.can_redo:
            self.history.append(self._flip(self.undone.pop()))

    def snapshot(self) -> Entities:
        return self._world.snapshot()

    def unfinished(self) -> Entry | None:
        """The command that is waiting at a prompt, as far as it has got."""
        now = self._underway
        if now is None:
            return None
        return Entry(now.command, tuple(now.answers), (), packed(self._world.uncommitted), now.rolled, now.forced)

    def rewind(self, entry: Entry) -> None:
        """Returns to the state before an entry that is not in the history."""
        self._flip(entry)

    def _advance(self, now: _Underway, answer: Answer) -> list[Event]:
        context = self._context
        told = len(context.events)
        try:
            self.prompt = now.flow.send(answer)
            return context.events[told:]
        except StopIteration:
            pass
        except BaseException:
            self._abandon(now)
            raise
        events, changes = context.events, self._world.commit()
        if self._remembers:
            entry = Entry(now.command, tuple(now.answers), tuple(events), packed(changes), now.rolled, now.forced)
            self.history.append(entry)
            self.undone.clear()
        self._rest()
        return events[told:]

    def _abandon(self, now: _Underway) -> None:
        now.flow.close()
        self._world.restore(self._world.commit())
        self.roller.count = now.rolled
        self._rest()

    def _rest(self) -> None:
        self._underway = self.prompt = None
        self._context.reset()
        self.roller.force()

    def _flip(self, entry: Entry) -> Entry:
        flipped = replace(entry, changes=packed(self._world.restore(unpacked(entry.changes))), rolled=self.roller.count)
        self.roller.count = entry.rolled
        return flipped
