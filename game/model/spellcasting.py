"""The components of spellcasting: spells, what has been spent, concentration and lasting areas."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from game.geometry.squares import Space, Square, overlaps
from game.model.definition_terms import TriggerPoint
from game.model.definitions import MakeZone, Power
from game.model.effects import Until
from game.model.record import Tagged
from game.model.srd_terms import Ability
from game.model.terrain import Height


class Casting(Tagged, frozen=True, tag="casting", dict=True):
    ability: Ability = "int"
    spells: tuple[Power, ...] = ()
    slots: tuple[int, ...] = ()
    """When it is rested."""
    level: int | None = None
    """As a caster, if that is not its own level."""
    dc: int | None = None
    bonus: int | None = None
    """A stat block's printed numbers."""

    @cached_property
    def trigger_points(self) -> frozenset[TriggerPoint]:
        return frozenset(point for spell in self.spells for point in spell.triggers)


class Resources(Tagged, frozen=True, tag="resources"):
    """What it has spent since it rested, and its Inspiration."""

    slots: tuple[int, ...] = ()
    points: int = 0
    uses: dict[str, int] = {}
    hit_dice: int = 0
    inspiration: bool = False
    awake: int = 0
    """Minutes since its last long rest."""


class Concentration(Tagged, frozen=True, tag="concentration"):
    spell: str
    name: str
    origin: str
    """Shared by every effect and zone of this casting."""
    until: Until | None = None


class Zone(Tagged, frozen=True, tag="zone", dict=True):
    """A spell's area that lasts."""

    owner: str
    power: Power
    rules: MakeZone
    squares: tuple[Square, ...]
    origin: str
    level: int = 0
    dc: int = 0
    until: Until | None = None
    point: Square | None = None
    z: Height = 0
    """The layer of its point."""
    layers: tuple[tuple[Height, Height], ...] = ()
    """Over each of its squares, the lowest that it fills and the one above the highest. Without them, it fills all."""

    @cached_property
    def columns(self) -> dict[Square, range]:
        if not self.layers:
            return dict.fromkeys(self.squares, range(-200, 200))
        return {square: range(*ends) for square, ends in zip(self.squares, self.layers, strict=False)}

    @property
    def anchor(self) -> Space:
        """Where it is, for a zone that is moved about or that strikes."""
        return Space.at(self.point or self.squares[0], 1, self.z)

    def catches(self, space: Space) -> bool:
        return overlaps(self.columns, space)

    def filling(self, columns: Mapping[Square, range]) -> "Zone":
        squares = tuple(sorted(columns))
        return replace(self, squares=squares, layers=tuple((columns[s].start, columns[s].stop) for s in squares))

    @property
    def follows(self) -> bool:
        return self.power.area is not None and self.power.area.shape == "aura"
