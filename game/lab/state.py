"""The lab's truth. An edit is a function from one state to the next, which raises `Refusal` if it cannot be made."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.battle.battle import Battle
from game.battle.history import Entry
from game.content.creatures.schema import CreatureForm
from game.content.definitions.library import Library
from game.content.maps.battle_map import BattleMap
from game.content.scenarios.schema import ScenarioForm
from game.model.commands import Begin, DmCommand
from game.model.components import Component, Entities
from game.model.creature import Identity
from game.model.dice import Roller
from game.model.knowledge import MIND
from game.model.objective import Goal
from game.model.record import Record
from game.model.scenario import Forced, ScriptStep, Setting
from game.model.terrain import Ground
from game.model.turn import BATTLE, Turn
from game.model.view import C
from game.rules.refusal import Refusal
from game.simulation.initiative import FirstTurn, before_initiative, has_play_begun

BEGUN = Entry(Begin(roll=True), (), (), (), 0)
"""A battle's history starts with the entry that began it. It says to roll until the DM fixes the turn order."""


Stamps = tuple[tuple[Path, int, int], ...]


class Recording(Record, frozen=True):
    """A lesson that is being recorded."""

    opening: "State | None" = None
    """The board that its file will describe. Until there is a step, that is the board as it stands."""
    steps: tuple[ScriptStep, ...] = ()


class State(Record, frozen=True):
    setting: Setting
    entities: Entities
    seed: int
    library: Library
    rolled: int = 0
    history: tuple[Entry, ...] = (BEGUN,)
    form: ScenarioForm = ScenarioForm()
    """The keys that no component holds, such as `rules` and `map`. Paths are absolute, here and in `keys`."""
    keys: dict[str, CreatureForm] = {}
    drawn: BattleMap | None = None
    """The map as its file has it."""
    stamps: Stamps = ()
    steps: tuple[ScriptStep, ...] = ()
    """The script of the file that was opened."""
    question: ScriptStep | None = None
    forced: Forced = Forced()
    take: Recording | None = None
    first_turn: FirstTurn = FirstTurn()

    @property
    def ground(self) -> Ground:
        return self.setting.ground

    @property
    def turn(self) -> Turn:
        return self.get(BATTLE, Turn)

    @property
    def map_path(self) -> Path | None:
        return Path(self.form.map) if self.form.map else None

    def find(self, who: str, kind: type[C]) -> C | None:
        return next((part for part in self.entities.get(who, ()) if isinstance(part, kind)), None)

    def get(self, who: str, kind: type[C]) -> C:
        if (part := self.find(who, kind)) is None:
            raise Refusal(f"There is no {who.removeprefix('@')} on the board.")
        return part

    def all(self, kind: type[C]) -> Iterator[tuple[str, C]]:
        return ((who, part) for who, parts in self.entities.items() for part in parts if isinstance(part, kind))

    def put(self, who: str, *parts: Component) -> "State":
        kinds = set(map(type, parts))
        kept = (part for part in self.entities.get(who, ()) if type(part) not in kinds)
        return replace(self, entities=self.entities | {who: (*kept, *parts)})

    def change(self, who: str, kind: type[Component], /, **fields: Any) -> "State":
        return self.put(who, replace(self.get(who, kind), **fields))

    def drop(self, who: str, kind: type[Component] | None = None) -> "State":
        """One component, or the whole entity."""
        entities = dict(self.entities)
        parts = entities.pop(who, ())
        if kind and (kept := tuple(part for part in parts if not isinstance(part, kind))):
            entities[who] = kept
        return replace(self, entities=entities)


def battle_of(state: State) -> Battle:
    """A battle of its own, standing where the state does."""
    battle = Battle(state.setting, state.entities, Roller(state.seed, state.rolled))
    battle.history = list(state.history)
    return battle


def unrolled(state: State) -> State:
    """The board before initiative, for one on which nobody has acted."""
    return replace(state, entities=before_initiative(state.setting, state.entities, state.first_turn))


def settled(state: State, ruling: DmCommand | None = None) -> State:
    """With all that follows from an edit: speeds, reaches, lapsed holds, and who has won."""
    sides = {identity.side for _, identity in state.all(Identity)}
    if (goal := state.find(BATTLE, Goal)) and not _stands(goal, sides, state):
        state = replace(state.drop(BATTLE, Goal), form=replace(state.form, goal=None))
    # Nobody explores by being arranged, or keeps what the end of a battle showed.
    if state.turn.over or not (state.ground.fog_of_war and has_play_begun(state.history)):
        state = replace(state, entities={key: each for key, each in state.entities.items() if not key.startswith(MIND)})
    # An empty board counts as over, so that nobody is asked to decide.
    state = state.change(BATTLE, Turn, contested=len(sides) > 1, over=not sides, winner=None)
    if not sides:
        return state
    battle = battle_of(state)
    battle.amend(ruling)
    return replace(state, entities=battle.snapshot())


def stamps_of(state: State) -> Stamps:
    """They change when the map, or a file that it uses, is saved."""
    if not (state.drawn and state.map_path):
        return ()
    stamps = []
    for path in dict.fromkeys((state.map_path, *state.drawn.files)):
        try:
            found = path.stat()
            stamps.append((path, found.st_mtime_ns, found.st_size))
        except OSError:
            stamps.append((path, 0, -1))
    return tuple(stamps)


def _stands(goal: Goal, sides: set[str], state: State) -> bool:
    owner = goal.rival if goal.kind == "slay" else goal.side
    named = (state.find(who, Identity) for who in goal.creatures)
    inside = all(x < state.ground.width and y < state.ground.height for x, y in goal.squares)
    return inside and sides == {goal.side, goal.rival} and all(each and each.side == owner for each in named)
