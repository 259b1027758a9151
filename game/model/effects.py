"""The components that hold traits: those a creature always has, and those that come and go."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.model.definitions import Flag, Modifier, Subject, Trait
from game.model.record import Record, Tagged


class Until(Record, frozen=True):
    """The start or end of a creature's turn, in a given round."""

    edge: Literal["start", "end"]
    of: str
    round: int


class Effect(Record, frozen=True):
    """One cause of a trait. A creature poisoned twice has two, and stays poisoned until both end."""

    traits: Annotated[tuple[Trait, ...], Meta(min_length=1)]
    """The trait itself, then those that it implies."""
    source: str | None = None
    until: Until | None = None
    origin: str = ""
    level: int = 0

    @property
    def trait(self) -> Trait:
        return self.traits[0]


class Sourced(NamedTuple):
    modifier: Modifier
    trait: Trait
    effect: Effect | None


class Bearer(Tagged, frozen=True, dict=True):
    """Indexes its traits once, since rules ask about them far more often than they change."""

    def each(self) -> Iterable[tuple[Trait, Effect | None]]:
        raise NotImplementedError

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(trait.id for trait, _ in self.each())

    @cached_property
    def flags(self) -> dict[Flag, Trait]:
        """Each with the trait to blame for it."""
        return {flag: effect.trait if effect else trait for trait, effect in self.each() for flag in trait.flags}

    @cached_property
    def modifiers(self) -> dict[Subject, list[Sourced]]:
        index: dict[Subject, list[Sourced]] = {}
        for trait, effect in self.each():
            for modifier in trait.modifiers:
                index.setdefault(modifier.on, []).append(Sourced(modifier, trait, effect))
        return index


class Traits(Bearer, frozen=True, tag="traits"):
    traits: tuple[Trait, ...] = ()

    def each(self) -> Iterable[tuple[Trait, Effect | None]]:
        return ((trait, None) for trait in self.traits)


class Conditions(Bearer, frozen=True, tag="conditions"):
    effects: tuple[Effect, ...] = ()

    @cached_property
    def can_lapse(self) -> bool:
        return any(effect.trait.ends_when for effect in self.effects)

    def each(self) -> Iterable[tuple[Trait, Effect | None]]:
        return ((trait, effect) for effect in self.effects for trait in effect.traits)
