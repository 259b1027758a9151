"""A script as slides: each step's caption, and what the engine made of the step."""

from collections.abc import Sequence
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.history import Entry
from game.battle.replay import Replay
from game.battle.script import perform
from game.geometry.squares import Square
from game.model.commands import (
    AttackCommand,
    BaseCommand,
    Begin,
    CreatureCommand,
    Dash,
    Dismount,
    DmCommand,
    DropProne,
    EndTurn,
    Jump,
    Mount,
    Move,
    Stand,
)
from game.model.errors import within
from game.model.events import Event
from game.model.scenario import ScriptStep
from game.model.view import View
from game.rules.plans import ask
from game.rules.refusal import Refusal
from game.text.log import Line, narrate
from game.text.plans import explain
from game.ui.input.aiming import Preview, answer_to, side_of_refusal


class Slide(NamedTuple):
    caption: str
    step: int = 0
    """How many steps have been performed."""
    entries: int = 0
    """How long the battle's history then is."""
    events: tuple[Event, ...] = ()
    """Since the slide before."""
    lines: tuple[Line, ...] = ()
    preview: Preview = Preview()
    question: CreatureCommand | None = None
    refusal: str = ""
    """Why a step was not carried out. A question's refusal is its answer, and is in the preview."""
    mover: str = ""
    """Whose movement the step was about."""
    is_exercise: bool = False


def copy_of(battle: Battle) -> Battle:
    """With its history. One that waits at a prompt is copied as it stood before that command."""
    twin = Replay(battle).twin
    if not battle.prompt:
        twin.roller.count = battle.roller.count
    return twin


def asking(view: View, question: CreatureCommand, caption: str = "") -> Slide:
    """With no caption, the engine's own explanation stands in."""
    if not caption:
        planned = ask(view, question)
        caption = planned.reason if isinstance(planned, Refusal) else " ".join(explain(view, planned))
    answer = answer_to(view, question)
    return Slide(
        caption, preview=answer._replace(square=end_of(question)) if answer.refusal else answer, question=question
    )


def end_of(command: BaseCommand) -> Square | None:
    """Of a move, a jump or a dismount."""
    return command.end if isinstance(command, Move) else command.to if isinstance(command, Jump | Dismount) else None


class Deck:
    """Every step is performed once, on a copy. Moving between slides is undo and redo, and runs no rules."""

    def __init__(self, battle: Battle, steps: Sequence[ScriptStep], every_step: bool = False) -> None:
        """Unless `every_step`, a turn's end or a DM's step that has no caption plays on into the next slide."""
        self.battle = twin = copy_of(battle)
        # The first entry of a history cannot be undone, so it must not be a step's.
        twin.history = twin.history or [Entry(Begin(roll=False), (), (), (), twin.roller.count)]
        self.slides = [Slide(twin.setting.text, entries=len(twin.history))]
        events: list[Event] = []
        for number, step in enumerate(steps, 1):
            with within(f"step {number}"):
                outcome = perform(twin, step)
            events += outcome.events
            quiet = outcome.ok and not step.say and isinstance(step.command, EndTurn | DmCommand)
            if quiet and not every_step and (number < len(steps) or twin.setting.exercise):
                continue
            slide = _slide(twin.view, step, events, "" if outcome.ok else outcome.text[0])
            self.slides.append(slide._replace(step=number, entries=len(twin.history), events=tuple(events)))
            events = []
        if steps and twin.setting.exercise:
            last = Slide(twin.setting.exercise, len(steps), len(twin.history), tuple(events), is_exercise=True)
            self.slides.append(last)
        self.place = 0
        self.seek(0)

    @property
    def slide(self) -> Slide:
        return self.slides[self.place]

    @property
    def at_end(self) -> bool:
        return self.place == len(self.slides) - 1

    def seek(self, place: int) -> None:
        self.place = max(0, min(place, len(self.slides) - 1))
        for _ in range(len(self.battle.history) - self.slide.entries):
            self.battle.undo()
        for _ in range(self.slide.entries - len(self.battle.history)):
            self.battle.redo()


def _slide(view: View, step: ScriptStep, events: list[Event], refusal: str) -> Slide:
    command = step.command
    if step.asks and isinstance(command, CreatureCommand):
        return asking(view, command, step.say)
    if refusal:
        # A move that is only too long still has a path and a cost to show.
        route = answer_to(view, command).route if isinstance(command, Move | Jump) else None
        square = None if route else end_of(command)
        tried = Preview(route=route, creature=getattr(command, "target", None), square=square, refusal=refusal)
        tried = tried._replace(side=side_of_refusal(view, command))
        attack = command if isinstance(command, AttackCommand) else None
        return Slide(step.say or refusal, preview=tried, question=attack, refusal=refusal)
    lines = tuple(narrate(view, events))
    mover = command.by if isinstance(command, Move | Jump | Mount | Dismount | Dash | Stand | DropProne) else ""
    return Slide(step.say or " ".join(line.text for line in lines) or "Nothing changes.", lines=lines, mover=mover)
