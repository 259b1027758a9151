"""An encounter to be fought many times, and the playing of one of its battles."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from game.ai.player import Level, play_out
from game.battle.battle import Battle
from game.battle.script import perform
from game.content.decoding import dec_hook, enc_hook
from game.model.commands import Begin
from game.model.creature import Identity
from game.model.dice import Roller
from game.model.errors import BadInput, unknown
from game.model.events import Event
from game.model.record import Record
from game.model.scenario import Scenario, ScriptStep
from game.model.view import View
from game.model.world import World
from game.rules.refusal import Refusal

MOST_BATTLES = 1_000_000
_SEEDS = 10**18


class Trial(Record, frozen=True):
    scenario: Scenario
    levels: dict[str, Level]
    """For every side."""
    seed: int = 0

    def seed_of(self, number: int) -> int:
        """Trials with different seeds share no battle."""
        return (self.seed * MOST_BATTLES + number) % _SEEDS

    def play(self, number: int, remembers: bool = False) -> tuple[Battle, list[Event]]:
        scenario = self.scenario
        battle = Battle(scenario.setting, scenario.entities, Roller(self.seed_of(number)), remembers)
        begun = [] if battle.view.turn.round else battle.submit(Begin(scenario.rolls_initiative))
        assert not isinstance(begun, Refusal)
        scripted = [event for step in scenario.steps for event in perform(battle, step).events]
        return battle, begun + scripted + play_out(battle, sides=self.levels)

    def opening(self) -> View:
        """The board before anything has happened."""
        setting = self.scenario.setting
        return World(setting.book, setting.ground, self.scenario.entities, ())

    def packed(self) -> bytes:
        """For a worker, which draws nothing."""
        bare = replace(self.scenario, setting=replace(self.scenario.setting, picture=None))
        return msgspec.json.encode(replace(self, scenario=bare), enc_hook=enc_hook)

    @staticmethod
    def unpacked(data: bytes) -> "Trial":
        return msgspec.json.decode(data, type=Trial, dec_hook=dec_hook)


def trial_of(scenario: Scenario, seed: int, levels: Mapping[str, Level] = {}, others: Level = "tactical") -> Trial:
    trial = Trial(replace(scenario, steps=tuple(step for step in scenario.steps if not step.asks)), {}, seed)
    view = trial.opening()
    sides = sorted({identity.side for _, identity in view.all(Identity)})
    for side in levels:
        if side not in sides:
            raise unknown("side", side, sides)
    if len(standing := {body.side for body in view.bodies.values() if body.up}) < 2:
        which = f"only one side ({min(standing)})" if standing else "no side"
        raise BadInput(f"has {which} able to fight, and a battle needs two")
    return replace(trial, levels={side: levels.get(side, others) for side in sides})


def as_it_stands(battle: Battle) -> Scenario:
    """A command that waits at a prompt is made again in each battle, with that battle's dice."""
    copy = Battle(battle.setting, battle.snapshot(), Roller(0))
    if (waiting := battle.unfinished()) is None:
        return Scenario(battle.setting, copy.snapshot())
    copy.rewind(waiting)
    steps = () if isinstance(waiting.command, Begin) else (ScriptStep(waiting.command),)
    return Scenario(battle.setting, copy.snapshot(), steps=steps)


def unenforced_in(view: View) -> dict[str, tuple[str, ...]]:
    return {who: identity.unenforced for who, identity in view.all(Identity) if identity.unenforced}
