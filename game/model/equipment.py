"""Weapons, natural attacks and armour."""

from functools import cached_property
from typing import Literal

from game.model.definition_terms import When
from game.model.definitions import DamageDice, Modifier, Operations
from game.model.dice import Dice
from game.model.record import Record

Property = Literal[
    "ammunition", "finesse", "heavy", "light", "loading", "martial", "simple", "thrown", "two-handed", "magic",
    "silvered", "adamantine", "unarmed", "long", "cavalry",
]  # fmt: skip


class Attack(Record, frozen=True, dict=True):
    id: str
    name: str
    damage: tuple[DamageDice, ...] = ()
    reach: int | None = None
    range: tuple[int, int] | None = None
    """Normal and long."""
    properties: tuple[Property, ...] = ()
    versatile: Dice | None = None
    bonus: int | None = None
    """A stat block's printed bonus, which comes with printed damage. Without it both follow from the wielder."""
    held: bool = False
    """Whether it is a weapon that must be in hand."""
    spell: bool = False
    modifiers: tuple[Modifier, ...] = ()
    riders: Operations = ()
    """What follows a hit."""
    when: When = ()
    needs: str = ""
    """`when` in words, to follow "needs"."""
    sure_when: When = ()
    """When it cannot miss."""

    @cached_property
    def tags(self) -> frozenset[str]:
        kind = ("spell", "magic") if self.spell else ("weapon",) if self.held else ("weapon", "natural")
        return frozenset((*self.properties, *kind, f"with:{self.id}"))


class Armor(Record, frozen=True):
    id: str
    name: str
    weight: Literal["light", "medium", "heavy"]
    base: int
    max_dexterity: int | None = None
    strength: int = 0
    noisy: bool = False


UNARMED = Attack("unarmed", "Unarmed strike", (DamageDice(Dice(plus=1), "bludgeoning"),), 5, properties=("unarmed",))
