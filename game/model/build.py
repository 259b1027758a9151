"""A character's build: what was chosen, by id. Every number and definition is compiled from it."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.record import Id, Record
from game.model.srd_terms import Ability, CreatureType, DamageType, School, Size, Skill

Label = Annotated[str, Meta(max_length=200)]
Feet = Annotated[int, Meta(ge=0, le=10_000)]
Count = Annotated[int, Meta(ge=0, le=1_000)]
Ids = Annotated[tuple[Id, ...], Meta(max_length=1_000)]
HIGHEST_LEVEL = 100
Level = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]
HitDie = Literal[4, 6, 8, 10, 12, 20]
Scores = dict[Ability, Annotated[int, Meta(ge=1, le=30)]]
Slots = Annotated[tuple[Count, ...], Meta(max_length=9)]


class Gain(Record, frozen=True):
    """What a level brings."""

    features: Ids = ()
    spells: Ids = ()
    abilities: Scores = {}
    slots: Slots | None = None


class Choices(Record, frozen=True):
    """The keys of a creature that its build keeps. One that is None is left to its class, or else its stat block."""

    role: Label | None = None
    hero: bool | None = None
    level: Level | None = None
    levels: dict[Level, Gain] | None = None
    features: Ids | None = None
    hit_die: HitDie | None = None
    size: Size | None = None
    type: CreatureType | None = None
    speed: Feet | None = None
    darkvision: Feet | None = None
    ac: Count | None = None
    max_hp: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    abilities: Scores = {}
    """Before `levels` raises them."""
    skills: tuple[Skill, ...] | None = None
    expertise: tuple[Skill, ...] | None = None
    check_abilities: tuple[Ability, ...] | None = None
    saves: tuple[Ability, ...] | None = None
    ranks: dict[Literal["melee", "ranged", Skill, School], Annotated[int, Meta(ge=-100, le=100)]] = {}

    weapons: Ids | None = None
    trained_weapons: Ids | None = None
    long: Ids | None = None
    potions: Count | dict[Id, Count] | None = None
    armor: Id | None = None
    shield: bool | None = None
    light: Id | None = None

    resist: tuple[DamageType, ...] | None = None
    immune: tuple[DamageType, ...] | None = None
    vulnerable: tuple[DamageType, ...] | None = None

    spells: Ids | None = None
    casting: Ability | None = None
    slots: Slots | None = None
    unenforced: tuple[Label, ...] | None = None


class Build(Choices, frozen=True, tag_field="is", tag="build"):
    """No rule reads this component. A monster has none, nor has anyone in a save from before there were builds."""

    classes: Ids = ()
    """The class that it takes at each level. The last holds from there on."""
    least_max_hp: int = 0
    """`hp` alone above the maximum raises it."""
