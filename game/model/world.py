"""Worlds that can be changed: a battle's own, which esper holds, and scratch copies for forecasts."""

import weakref
from abc import abstractmethod
from collections.abc import Collection, Hashable, Sequence
from itertools import count
from typing import Any

import esper
from msgspec.structs import replace

from game.model.components import Component, Entities
from game.model.creature import Health, Identity, Position
from game.model.definition_terms import TriggerPoint
from game.model.effects import ActiveEffects, Traits
from game.model.map_objects import Gate, Stunt
from game.model.ruleset import Rulebook
from game.model.spellcasting import Casting, Zone
from game.model.terrain import Ground
from game.model.turn import BATTLE, Turn
from game.model.view import BODY_PARTS, C, View

Changes = dict[tuple[str, type[Component]], Component | None]
"""What some components are or were. None stands for absent."""

Touched = dict[type, set[str]]

_serial = count()
_LAID_OUT = frozenset((Gate, Stunt, Zone))
_LISTENING: tuple[type[Traits | ActiveEffects | Casting], ...] = (Traits, ActiveEffects, Casting)


class Processor(esper.Processor):
    watches: tuple[type[Component], ...]
    """It has work only when one of these has changed."""


class World(View):
    """It journals each change, and keeps what follows from the components up to date."""

    def __init__(self, book: Rulebook, processors: Sequence[Processor]) -> None:
        self.book, self.rules, self.answers, self.last_damage = book, book.ruleset, {}, {}
        self._processors = processors
        self._watched = {kind for processor in processors for kind in processor.watches}
        self._queries: dict[type, list[Any]] = {}
        self._listeners: dict[TriggerPoint, set[str]] | None = None
        self._before: Changes = {}
        self.touched: Touched = {}
        """Whose components of each kind have changed since the processors last ran."""

    @abstractmethod
    def _store(self, who: str, kind: type[Component], component: Component | None) -> None: ...

    @abstractmethod
    def _run_processors(self) -> None: ...

    def listeners(self, point: TriggerPoint) -> Collection[str]:
        """Whoever has a power that this trigger point may set off."""
        if self._listeners is None:
            self._listeners = {}
            for kind in _LISTENING:
                for who, holder in self.all(kind):
                    for heard in holder.trigger_points:
                        self._listeners.setdefault(heard, set()).add(who)
        return self._listeners.get(point, ())

    def set(self, who: str, component: Component) -> None:
        self._put(who, type(component), component)

    def change(self, who: str, kind: type[C], **fields: Any) -> None:
        self.set(who, replace(self.get(who, kind), **fields))

    def remove(self, who: str, kind: type[Component]) -> None:
        self._put(who, kind, None)

    def touch(self, who: str, *kinds: type[Component]) -> None:
        """Has the processors treat these components as changed."""
        for kind in kinds:
            self.touched.setdefault(kind, set()).add(who)

    def touched_in(self, *kinds: type[Component]) -> list[str]:
        touched = self.touched
        if touched.keys().isdisjoint(kinds):
            return []
        return sorted({who for kind in kinds for who in touched.get(kind, ())})

    def process(self) -> Touched:
        """Runs the processors, which bring whatever is derived up to date. Returns all that had changed."""
        touched = self.touched
        if not self._watched.isdisjoint(touched):
            self._run_processors()
        self.touched = {}
        return touched

    @property
    def uncommitted(self) -> Changes:
        return dict(self._before)

    def commit(self) -> Changes:
        """What the components changed since the last commit were before it."""
        before, self._before, self.last_damage = self._before, {}, {}
        return before

    def restore(self, changes: Changes) -> Changes:
        """Puts components back as they were, running no rules. Returns the changes that would undo that."""
        for (who, kind), component in changes.items():
            self._put(who, kind, component)
        self.touched = {}
        return self.commit()

    def _answers_after(self, who: str, kind: type[Component], component: Component | None) -> dict[Hashable, Any]:
        return {}

    def _put(self, who: str, kind: type[Component], component: Component | None) -> None:
        old = self.find(who, kind)
        if old == component:
            return
        self._before.setdefault((who, kind), old)
        self.touched.setdefault(kind, set()).add(who)
        self._queries.pop(kind, None)
        self.answers = self._answers_after(who, kind, component)
        self._store(who, kind, component)
        if kind in BODY_PARTS:
            if self.find(who, Identity) and self.find(who, Position) and self.find(who, Health):
                self._place_body(who)
            else:
                self.bodies.pop(who, None)
        elif kind in _LISTENING and getattr(old, "trigger_points", 0) != getattr(component, "trigger_points", 0):
            self._listeners = None
        elif kind in _LAID_OUT:
            self.layout = self.laid_out(self.layout.ground)


class EsperWorld(World):
    """esper's worlds are global to its module, so every entry switches to ours first."""

    def __init__(self, book: Rulebook, ground: Ground, entities: Entities, processors: Sequence[Processor]) -> None:
        super().__init__(book, processors)
        self._name = f"fivefoot-{next(_serial)}"
        weakref.finalize(self, _delete, self._name)
        self._enter()
        # esper's own ids change when a battle is loaded, so they never leave this class.
        self._entities = {who: esper.create_entity(*components) for who, components in entities.items()}
        self._ids = {entity: who for who, entity in self._entities.items()}
        self._held: dict[str, dict[type, Any]] = {who: {type(c): c for c in parts} for who, parts in entities.items()}
        """A copy of what esper holds. Rules read a hundred times for each write, and this is twice as quick."""
        for processor in processors:
            esper.add_processor(processor)
        self.bodies, self.layout = {}, self.laid_out(ground)
        for who, _ in self.all(Identity):
            self._place_body(who)

    def get(self, who: str, kind: type[C]) -> C:
        component: C = self._held[who][kind]
        return component

    @property
    def turn(self) -> Turn:
        turn: Turn = self._held[BATTLE][Turn]
        return turn

    def find(self, who: str, kind: type[C]) -> C | None:
        held = self._held.get(who)
        return held.get(kind) if held else None

    def all(self, kind: type[C]) -> list[tuple[str, C]]:
        if kind not in self._queries:
            self._enter()
            self._queries[kind] = sorted([(self._ids[entity], found) for entity, found in esper.get_component(kind)])
        return self._queries[kind]

    def snapshot(self) -> Entities:
        self._enter()
        return {
            who: tuple(sorted(esper.components_for_entity(entity), key=lambda component: type(component).__name__))
            for who, entity in sorted(self._entities.items())
        }

    def _store(self, who: str, kind: type[Component], component: Component | None) -> None:
        self._enter()
        if who not in self._entities:
            self._held[who] = {}
            self._entities[who] = esper.create_entity()
            self._ids[self._entities[who]] = who
        entity = self._entities[who]
        if component is not None:
            esper.add_component(entity, component)
            self._held[who][kind] = component
        else:
            esper.remove_component(entity, kind)
            del self._held[who][kind]
            if not self._held[who]:
                esper.delete_entity(entity, immediate=True)
                del self._entities[who], self._ids[entity], self._held[who]

    def _run_processors(self) -> None:
        self._enter()
        esper.process(self)

    def _enter(self) -> None:
        if esper.current_world is not self._name:
            esper.switch_world(self._name)


class ScratchWorld(World):
    """Changes laid over any view, which they leave as it was."""

    rehearses = True

    def __init__(self, base: View, processors: Sequence[Processor], answers: dict[Hashable, Any]) -> None:
        super().__init__(base.book, processors)
        self._base, self.layout, self.bodies = base, base.layout, dict(base.bodies)
        self.bestiary, self.seen_light = base.bestiary, base.seen_light
        self.answers = answers
        self._own: dict[type, dict[str, Any]] = {}

    def get(self, who: str, kind: type[C]) -> C:
        own = self._own.get(kind)
        return own[who] if own and who in own else self._base.get(who, kind)

    def find(self, who: str, kind: type[C]) -> C | None:
        own = self._own.get(kind)
        return own[who] if own and who in own else self._base.find(who, kind)

    def all(self, kind: type[C]) -> list[tuple[str, C]]:
        if kind not in self._queries:
            found = self._base.all(kind)
            if own := self._own.get(kind):
                found = sorted([pair for pair in (dict(found) | own).items() if pair[1] is not None])
            self._queries[kind] = found
        return self._queries[kind]

    def _answers_after(self, who: str, kind: type[Component], component: Component | None) -> dict[Hashable, Any]:
        """Rehearsals that make the same changes in the same order share what has been worked out."""
        assert self.answers is not None
        ways: list[tuple[Component | None, dict[Hashable, Any]]] = self.answers.setdefault((who, kind), [])
        if (found := next((answers for made, answers in ways if made == component), None)) is None:
            ways.append((component, found := {}))
        return found

    def _store(self, who: str, kind: type[Component], component: Component | None) -> None:
        self._own.setdefault(kind, {})[who] = component

    def _run_processors(self) -> None:
        for processor in self._processors:
            processor.process(self)


def _delete(name: str) -> None:
    if esper.current_world == name:
        esper.switch_world("default")
    esper.delete_world(name)
