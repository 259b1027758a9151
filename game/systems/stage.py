"""What a system works on: the world, the dice, and the record of what has happened."""

from collections.abc import Generator, Iterable
from typing import TypeVar

from msgspec.structs import replace

from game.model.dice import Roller
from game.model.events import Event, Noted
from game.model.prompts import Answer, Prompt
from game.model.rolls import D20Test, DamagePart, Roll
from game.model.world import World
from game.rules.harm import harm_policy
from game.rules.odds import judge

T = TypeVar("T")
Flow = Generator[Prompt, Answer, T]
"""A system at work. It pauses whenever someone must choose."""


class Stage:
    def __init__(self, world: World, roller: Roller) -> None:
        self.world, self.roller = world, roller
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def note(self, who: str, rule: str, text: str) -> None:
        self.events.append(Noted(who, rule, text))

    def roll(self, test: D20Test) -> Roll:
        roller = self.roller
        faces = (roller.d20(),) if test.mode == "normal" else (roller.d20(), roller.d20())
        extra = 0
        for term in test.terms:
            if term.dice:
                extra += (sum(roller.faces(term.dice)) + term.dice.plus) * (-1 if term.subtract else 1)
        return judge(test, faces, extra)

    def roll_damage(self, parts: Iterable[DamagePart]) -> tuple[DamagePart, ...]:
        if not harm_policy(self.world).rolls_damage:
            return tuple(parts)
        return tuple([replace(part, faces=self.roller.faces(part.dice)) for part in parts])
