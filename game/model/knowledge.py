"""The components of what one side knows under fog of war."""

from typing import Annotated, Literal

from msgspec import Meta

from game.geometry.squares import Space
from game.model.creature import Health
from game.model.map_objects import Dropped, Gate, Lever, Stunt
from game.model.record import Record, Tagged
from game.model.spellcasting import Zone

Packed = Annotated[str, Meta(pattern=r"\A[0-9a-f]+\Z", max_length=20_000)]
"""A set of squares, as the bits of `SquareSets` in hexadecimal. JSON's numbers are too small for them."""
Thing = Gate | Lever | Stunt | Dropped | Zone
MIND = "@knows:"


def mind_of(side: str) -> str:
    """The entity that holds a side's knowledge."""
    return MIND + side


class Survey(Tagged, frozen=True, tag="survey", cache_hash=True):
    """The ground that it knows."""

    size: tuple[int, int] = (0, 0)
    explored: Packed = "0"
    in_sight: Packed = "0"
    dim: Packed = "0"
    dark: Packed = "0"
    """These two are the light as it was last seen."""


class Contact(Record, frozen=True):
    """A creature of another side, as it was last perceived."""

    how: Literal["seen", "heard", "lost", "hid"]
    """Tremorsense and giving itself away count as "heard"."""
    space: Space
    health: Health
    round: int = 0
    """In which it was lost."""
    noisy_until: int = 0
    """It has given its place away, until it moves or begins its turn in this round."""

    @property
    def located(self) -> bool:
        return self.how == "seen" or self.how == "heard"


class Contacts(Tagged, frozen=True, tag="contacts"):
    creatures: dict[str, Contact] = {}


class Remembered(Tagged, frozen=True, tag="remembered"):
    """Things on the map as they were last seen, by their entities. The side's own zones are not among them."""

    things: dict[str, Thing] = {}


class Perceived(Tagged, frozen=True, tag="perceived"):
    """The event of a change in what a side knows. It holds only what has changed, and None for what is forgotten."""

    side: str
    survey: Survey | None = None
    contacts: dict[str, Contact | None] = {}
    things: dict[str, Thing | None] = {}
    spotted: tuple[str, ...] = ()
    """Those of the contacts that have just been located."""
