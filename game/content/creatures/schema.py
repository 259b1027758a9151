"""The keys of a creature and of a class, as users write them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from game.geometry.squares import Square
from game.model.build import Choices, Count, Gain, HitDie, Ids, Label, Level
from game.model.record import Id, Record
from game.model.srd_terms import Ability, AiLevel, Condition, CoverLevel
from game.model.terrain import Elevation

Files = Annotated[tuple[str, ...], Meta(max_length=100)]


class ClassForm(Record, frozen=True):
    hit_die: HitDie
    name: Label = ""
    saves: tuple[Ability, ...] = ()
    trained_weapons: Ids = ("simple",)
    casting: Ability | None = None
    levels: dict[Level, Gain] = {}
    multiclass_weapons: Ids = ()
    """The training that it gives to one who began in another class."""
    multiclass_casting: Annotated[int, Meta(ge=0, le=20)] = 1
    """How many of its levels make one on the table of slots that classes share. With 0 it has no part in that."""


class CreatureForm(Choices, frozen=True):
    """A key that is left out keeps the value that `kind` gives it."""

    kind: str | None = None
    definitions: Files = ()
    class_: Id | None = field(default=None, name="class")
    classes: Annotated[dict[Id, Level], Meta(min_length=1)] | None = None

    side: Id | None = None
    at: Square | None = None
    elevation: Elevation | None = None
    riding: str | None = None
    independent: bool | None = None
    """Whether the mount that it rides takes its own turns."""
    name: Label | None = None
    control: Literal["human", "ai"] | None = None
    ai: AiLevel | None = None
    lurks: bool | None = None
    portrait: Id | None = None

    hp: Annotated[int, Meta(ge=0, le=1_000_000)] | None = None
    conditions: tuple[Condition, ...] | None = None
    exhaustion: Annotated[int, Meta(ge=0, le=6)] | None = None
    surprised: bool | None = None
    cover: CoverLevel | None = None
    hit_dice: Count | None = None
    inspiration: bool | None = None


def given(form: Record, *keys: str) -> dict[str, Any]:
    """Those of the keys that the user wrote."""
    return {key: getattr(form, key) for key in keys if getattr(form, key) is not None}
