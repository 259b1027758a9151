"""The read-only face of a world, which is all that rules, the AI and the screen get."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from game.geometry.squares import Space
from game.model.components import Component
from game.model.creature import Health, Identity, Position
from game.model.events import Damaged
from game.model.map_objects import Gate, Layout, Stunt, lay_out
from game.model.ruleset import Rulebook, Ruleset
from game.model.spellcasting import Zone
from game.model.terrain import Ground
from game.model.turn import BATTLE, Turn

C = TypeVar("C", bound=Component)
Q = TypeVar("Q", bound=Hashable)
A = TypeVar("A")
P = ParamSpec("P")


class Body(NamedTuple):
    """A creature that takes up space: what nearly every rule needs to know about bystanders."""

    id: str
    side: str
    space: Space
    up: bool


class View(ABC):
    book: Rulebook
    rules: Ruleset
    layout: Layout
    bodies: dict[str, Body]
    answers: dict[Hashable, Any] | None = None
    """What `memoized` questions gave since the last change, if this view can tell when that was."""
    rehearses = False
    """Whether the same command is run on it again and again."""
    waived: list[str] | None = None
    """While the DM overrules a command: the refusals that have been set aside."""

    seen_light: tuple[str, ...] | None = None
    """In one side's view under fog of war: rows of the light as it was seen, since not all its sources are known."""

    bestiary: Mapping[str, tuple[Component, ...]] = {}
    """Each monster that can be summoned or become, as a whole creature."""

    last_damage: dict[str, Damaged] = {}
    """To each creature, in the command that is under way."""

    @abstractmethod
    def get(self, who: str, kind: type[C]) -> C: ...

    @abstractmethod
    def find(self, who: str, kind: type[C]) -> C | None: ...

    @abstractmethod
    def all(self, kind: type[C]) -> list[tuple[str, C]]:
        """Sorted by id."""

    @property
    def turn(self) -> Turn:
        return self.get(BATTLE, Turn)

    def name(self, who: str) -> str:
        return self.get(who, Identity).name

    def side(self, who: str) -> str:
        return self.get(who, Identity).side

    def space(self, who: str) -> Space:
        return body.space if (body := self.bodies.get(who)) else self.get(who, Position).space

    def laid_out(self, ground: Ground, gates: list[Gate] | None = None) -> Layout:
        gates, zones = gates or [gate for _, gate in self.all(Gate)], [zone for _, zone in self.all(Zone)]
        return lay_out(ground, gates, (stunt for _, stunt in self.all(Stunt)), zones)

    def with_components(self, who: str, *components: Component) -> "View":
        """The same world, but for these components."""
        return _Overlay(self, who, components)

    def _place_body(self, who: str) -> None:
        health = self.get(who, Health)
        if health.gone:
            self.bodies.pop(who, None)
            return
        known = who in self.bodies
        self.bodies[who] = Body(who, self.side(who), self.get(who, Position).space, health.status == "up")
        if not known:
            # The order must not depend on history, or a loaded battle could differ from its twin.
            self.bodies = dict(sorted(self.bodies.items()))


BODY_PARTS = frozenset((Identity, Position, Health))


def memoized(ask: Callable[[View, Q], A]) -> Callable[[View, Q], A]:
    """For a pure question that is asked by whoever chooses, and again by the battle that obeys."""

    @wraps(ask)
    def asking(view: View, question: Q) -> A:
        if (answers := view.answers) is None:
            return ask(view, question)
        answer: A | None = answers.get(key := (ask, question))
        if answer is None:
            answer = answers[key] = ask(view, question)
        return answer

    return asking


def memoized_in_rehearsal(ask: Callable[Concatenate[View, P], A]) -> Callable[Concatenate[View, P], A]:
    """For a costly pure question that each rehearsal of a command asks again. In a real battle it is asked but once."""

    @wraps(ask)
    def asking(view: View, /, *args: P.args, **keys: P.kwargs) -> A:
        if not view.rehearses or (answers := view.answers) is None:
            return ask(view, *args, **keys)
        answer: A | None = answers.get(key := (ask, args, *keys.items()))
        if answer is None:
            answer = answers[key] = ask(view, *args, **keys)
        return answer

    return asking


class _Overlay(View):
    def __init__(self, base: View, who: str, components: tuple[Component, ...]) -> None:
        self._base, self._who = base, who
        self._instead: dict[type, Component] = {type(component): component for component in components}
        self.book, self.rules, self.layout, self.bodies = base.book, base.rules, base.layout, base.bodies
        self.waived, self.last_damage, self.bestiary = base.waived, base.last_damage, base.bestiary
        self.seen_light = base.seen_light
        if not BODY_PARTS.isdisjoint(self._instead):
            self.bodies = dict(base.bodies)
            self._place_body(who)

    def get(self, who: str, kind: type[C]) -> C:
        if who == self._who and kind in self._instead:
            return cast("C", self._instead[kind])
        return self._base.get(who, kind)

    def find(self, who: str, kind: type[C]) -> C | None:
        return self.get(who, kind) if who == self._who and kind in self._instead else self._base.find(who, kind)

    def all(self, kind: type[C]) -> list[tuple[str, C]]:
        if kind not in self._instead:
            return self._base.all(kind)
        return sorted((dict(self._base.all(kind)) | {self._who: self.get(self._who, kind)}).items())
