"""One battle's esper world. esper's worlds are global to the module, so every entry switches to ours first."""

import weakref
from collections.abc import Iterable
from itertools import count
from typing import Any

import esper
from msgspec.structs import replace

from game.model.components import Component, Entities
from game.model.creature import Health, Identity, Position
from game.model.fixtures import Gate, lay_out
from game.model.ground import Ground
from game.model.ruleset import Rulebook
from game.model.view import BODY_PARTS, C, View

Changes = dict[tuple[str, type[Component]], Component | None]
"""What some components are or were. None stands for absent."""

Touched = dict[type, set[str]]

_serial = count()


class World(View):
    def __init__(self, book: Rulebook, ground: Ground, entities: Entities, sweeps: Iterable[esper.Processor]) -> None:
        self.book, self.rules, self.bodies = book, book.ruleset, {}
        self._name = f"fivefoot-{next(_serial)}"
        weakref.finalize(self, _delete, self._name)
        self._enter()
        # esper's own ids change when a battle is loaded, so they never leave this class.
        self._entities = {who: esper.create_entity(*components) for who, components in entities.items()}
        self._ids = {entity: who for who, entity in self._entities.items()}
        self._before: Changes = {}
        self.touched: Touched = {}
        """Whose components of each kind have changed since the last sweep."""
        for sweep in sweeps:
            esper.add_processor(sweep)
        self._lay_out(ground)
        for who, _ in self.all(Identity):
            self._place_body(who)

    def get(self, who: str, kind: type[C]) -> C:
        if esper.current_world is not self._name:
            esper.switch_world(self._name)
        return esper.component_for_entity(self._entities[who], kind)

    def find(self, who: str, kind: type[C]) -> C | None:
        if esper.current_world is not self._name:
            esper.switch_world(self._name)
        return esper.try_component(self._entities.get(who, 0), kind)

    def all(self, kind: type[C]) -> list[tuple[str, C]]:
        self._enter()
        return sorted([(self._ids[entity], component) for entity, component in esper.get_component(kind)])

    def set(self, who: str, component: Component) -> None:
        self._put(who, type(component), component)

    def change(self, who: str, kind: type[C], **fields: Any) -> None:
        self.set(who, replace(self.get(who, kind), **fields))

    def remove(self, who: str, kind: type[Component]) -> None:
        self._put(who, kind, None)

    def touch(self, who: str, *kinds: type[Component]) -> None:
        """Has the next sweep treat these components as changed."""
        for kind in kinds:
            self.touched.setdefault(kind, set()).add(who)

    def touched_in(self, *kinds: type[Component]) -> list[str]:
        return sorted({who for kind in kinds if kind in self.touched for who in self.touched[kind]})

    def sweep(self) -> Touched:
        """Runs the processors, which bring whatever is derived up to date. Returns all that had changed."""
        touched = self.touched
        if touched:
            self._enter()
            esper.process(self)
            self.touched = {}
        return touched

    @property
    def uncommitted(self) -> Changes:
        return dict(self._before)

    def commit(self) -> Changes:
        """What the components changed since the last commit were before it."""
        before, self._before = self._before, {}
        return before

    def restore(self, changes: Changes) -> Changes:
        """Puts components back as they were, running no rules. Returns the changes that would undo that."""
        for (who, kind), component in changes.items():
            self._put(who, kind, component)
        self.touched = {}
        return self.commit()

    def snapshot(self) -> Entities:
        self._enter()
        return {
            who: tuple(sorted(esper.components_for_entity(entity), key=lambda component: type(component).__name__))
            for who, entity in sorted(self._entities.items())
        }

    def _put(self, who: str, kind: type[Component], component: Component | None) -> None:
        old = self.find(who, kind)
        if old == component:
            return
        self._before.setdefault((who, kind), old)
        self.touched.setdefault(kind, set()).add(who)
        if who not in self._entities:
            self._entities[who] = esper.create_entity()
            self._ids[self._entities[who]] = who
        entity = self._entities[who]
        if component is not None:
            esper.add_component(entity, component)
        else:
            esper.remove_component(entity, kind)
            if not esper.components_for_entity(entity):
                esper.delete_entity(entity, immediate=True)
                del self._entities[who], self._ids[entity]
        if kind in BODY_PARTS:
            if who in self._entities and esper.has_components(entity, Identity, Position, Health):
                self._place_body(who)
            else:
                self.bodies.pop(who, None)
        elif kind is Gate:
            self._lay_out(self.layout.ground)

    def _lay_out(self, ground: Ground) -> None:
        self.layout = lay_out(ground, [gate for _, gate in self.all(Gate)])

    def _enter(self) -> None:
        if esper.current_world is not self._name:
            esper.switch_world(self._name)


def _delete(name: str) -> None:
    if esper.current_world == name:
        esper.switch_world("default")
    esper.delete_world(name)
