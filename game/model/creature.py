"""The components that say what a creature is and how it is faring."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.geometry.squares import Space, Square
from game.model.definitions import Trait
from game.model.equipment import Armor, Attack
from game.model.record import Record, Tagged
from game.model.srd_terms import FEET, Ability, AiLevel, CoverLevel, CreatureType, Size, Skill, Status, Wound
from game.model.terrain import Height


class Identity(Tagged, frozen=True, tag="identity"):
    name: str
    side: str
    control: Literal["human", "ai"] = "ai"
    kind: str = ""
    portrait: str = ""
    role: str = ""
    """Such as "Ranger 3" or "Small humanoid"."""
    unenforced: tuple[str, ...] = ()
    """What its stat block says that the game does not apply in full."""
    gaps: tuple[tuple[str, str], ...] = ()
    """For each of those: its name, and sentences that say which part is missing and what happens instead."""
    ai: AiLevel = "tactical"
    """How the computer plays it in the window."""
    lurks: bool = False
    """Under fog of war, the computer keeps it in its place until it notices a foe."""


def modifier_of(score: int) -> int:
    return (score - 10) // 2


class Abilities(Record, frozen=True, rename={"str_": "str", "int_": "int"}):
    str_: int = 10
    dex: int = 10
    con: int = 10
    int_: int = 10
    wis: int = 10
    cha: int = 10

    def score(self, ability: Ability) -> int:
        score: int = getattr(self, _FIELDS.get(ability, ability))
        return score

    def modifier(self, ability: Ability) -> int:
        return modifier_of(self.score(ability))


_FIELDS = {"str": "str_", "int": "int_"}


class Speed(Tagged, frozen=True, tag="speed"):
    """In feet. As a component, the speeds right now."""

    walk: int = 0
    fly: int = 0
    swim: int = 0
    climb: int = 0
    burrow: int = 0
    hover: bool = False

    @property
    def stopped(self) -> bool:
        return not (self.walk or self.fly or self.swim or self.climb or self.burrow)

    @property
    def pace(self) -> int:
        return self.fly if self.fly > self.walk else self.walk


Way = Literal["ground", "climb", "air", "burrow", "jump"]
"""How a step is taken, which decides the speed that it uses."""


class Senses(Record, frozen=True):
    darkvision: int = 0
    blindsight: int = 0
    tremorsense: int = 0
    truesight: int = 0
    deafened_blindsight: int | None = None
    """If deafness shortens it."""


class Form(Record, frozen=True):
    """What differs between a shapechanger's forms."""

    name: str
    size: Size
    ac: int | None
    speed: Speed
    attacks: tuple[Attack, ...] = ()
    weapons: tuple[Attack, ...] = ()
    traits: tuple[Trait, ...] = ()


class Stats(Tagged, frozen=True, tag="stats"):
    """The stat block, which a battle does not change."""

    size: Size = "medium"
    type: CreatureType = "humanoid"
    hero: bool = False
    level: int = 1
    """A monster's is its number of Hit Dice."""
    hit_die: int = 8
    challenge: float | None = None
    proficiency: int = 2
    abilities: Abilities = Abilities()
    max_hp: int = 30
    ac: int | None = None
    """A printed Armor Class. Without it, it follows from gear."""
    speed: Speed = Speed(30)
    senses: Senses = Senses()
    skills: dict[Skill, int] = {}
    """What training adds to the ability modifier."""
    saves: dict[Ability, int] = {}
    ranks: dict[str, int] = {}
    check_abilities: tuple[Ability, ...] = ()
    """Where the ruleset allows it, proficiency goes to every check with these, in place of skills."""
    trained_weapons: tuple[str, ...] = ("simple", "martial")
    attacks: tuple[Attack, ...] = ()
    """Natural ones."""
    forms: tuple[Form, ...] = ()


class Position(Tagged, frozen=True, tag="position"):
    x: int
    y: int
    span: Annotated[int, Meta(ge=1, le=4)] = 1
    """Squares a side: one less than its size gives while it squeezes."""
    z: Height = 0
    """The layer of its feet."""

    @staticmethod
    def of(space: Space) -> "Position":
        return Position(space.x, space.y, space.span, space.z)

    @property
    def elevation(self) -> int:
        return self.z * FEET

    @property
    def square(self) -> Square:
        return self.x, self.y

    @property
    def space(self) -> Space:
        return Space(self.x, self.y, self.span, self.z)


class Riding(Tagged, frozen=True, tag="riding"):
    """A rider's `Position` is always its mount's."""

    mount: str
    controls: bool = True
    """If not, the mount takes its own turns."""


class Reach(Tagged, frozen=True, tag="reach"):
    """The melee attacks that it could make without changing weapons, each with its reach in feet."""

    attacks: dict[str, int] = {}

    @property
    def feet(self) -> int:
        return max(self.attacks.values(), default=0)


class Cover(Tagged, frozen=True, tag="cover"):
    gives: CoverLevel = "half"
    """To those behind it."""
    granted: CoverLevel = "none"
    """To itself, by the DM."""


class Gear(Tagged, frozen=True, tag="gear"):
    weapons: tuple[Attack, ...] = ()
    holding: tuple[str, ...] = ()
    armor: Armor | None = None
    shield: bool = False
    stowed: Armor | None = None
    """Its armour, while that is off."""


class WoundTimer(Record, frozen=True):
    """The clock of one wound."""

    wound: Wound
    minutes: int = 0
    treated: bool = False


class Health(Tagged, frozen=True, tag="health"):
    hp: int
    status: Status = "up"
    temp_hp: int = 0
    death_saves: tuple[int, int] = (0, 0)
    """Successes and failures."""
    wounds: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Light to Grave."""
    fell: int = 0
    """The round in which it left the fight."""
    wound_timers: tuple[WoundTimer, ...] = field(default=(), name="sores")
    """A wound that has none here is fresh."""
    waking: int = 0
    """Minutes until it comes round, if it is stable and they have been rolled."""
    lent: int = 0
    """How many of its hit points will go when the effects that gave them end."""

    @property
    def gone(self) -> bool:
        """Out of the fight, and taking no space."""
        return self.status in ("dead", "defeated", "escaped", "vanished")

    @property
    def absent(self) -> bool:
        """Gone, and with no body left behind."""
        return self.status in ("escaped", "vanished")


SpellPace = Literal["bonus", "cantrip", "other"]
"""What the limit on bonus-action spells needs to know of a spell."""


class Budget(Tagged, frozen=True, tag="budget"):
    """What it has spent since its turn last began."""

    round: int = 0
    """The round in which that was."""
    moved: int = 0
    dashes: int = 0
    odd_diagonal: bool = False
    action: bool = True
    bonus_action: bool = True
    reaction: bool = True
    interaction: bool = True
    attacks: tuple[tuple[str, str], ...] = ()
    """What its Attack action has held so far: each id, and "melee", "ranged", "maneuver" or "power"."""
    spells: tuple[SpellPace, ...] = ()
    trail: tuple[Square, ...] = ()
    """The last squares that it left, for charges."""
    once: tuple[str, ...] = ()
    """Marks of what may happen only once in a turn."""
    target: str | None = None
    """Whom it last attacked. Anyone at the table would remember, so the computer may too."""
    strides: int = 0
    """Each adds half of its speed to this turn's movement, as Rampage does."""
    attacked: tuple[str, ...] = ()
    """Everything that it has attacked with on this turn, in an Attack action or not."""
    fought: bool = False
    """Whether it has attacked or been damaged since its last turn ended."""
    run: int = 0
    """How many of its last feet of movement were on foot, up to those that a running jump needs."""

    def allows(self, speed: int, extra_dashes: int = 0) -> int:
        """This turn's whole movement at that speed."""
        return speed * (1 + self.dashes + extra_dashes) + speed // 2 * self.strides
