"""What the mouse, the AI and a script can ask for. Each has the shape of a scenario's `do` step."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.geometry.squares import Square
from game.model.record import Id, Record
from game.model.srd_terms import Ability, Condition, DamageType, Skill, Wound
from game.model.terrain import Elevation

Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Waypoint = Annotated[tuple[int, ...], Meta(min_length=2, max_length=3)]
"""A square, and perhaps an elevation in feet."""
Pace = Literal["fast", "normal", "slow"]


class BaseCommand(Record, frozen=True, tag_field="do", kw_only=True):
    inspiration: bool = False
    """Spends it, for advantage on the next roll."""
    why: str = ""
    """The computer's reason, for the log."""
    overrule: bool = False
    """The DM has it carried out though a rule forbids it."""


class CreatureCommand(BaseCommand, frozen=True):
    """Something that a creature does on its turn."""

    by: str


class Move(CreatureCommand, frozen=True, tag="move"):
    path: tuple[Waypoint, ...] | None = None
    to: Square | None = None
    elevation: Elevation | None = None
    drop: bool = False
    """It falls from the edge that the last step leaves, in place of climbing down."""
    wary: bool = False
    """Under fog of war: it was planned on what its side knows, and stops at a new foe or anything unforeseen."""

    @property
    def end(self) -> Square | None:
        return self.to or ((self.path[-1][0], self.path[-1][1]) if self.path else None)


class Jump(CreatureCommand, frozen=True, tag="jump"):
    to: Square


class Mount(CreatureCommand, frozen=True, tag="mount"):
    target: str
    independent: bool = False
    """The mount is left to take its own turns."""


class Dismount(CreatureCommand, frozen=True, tag="dismount"):
    to: Square | None = None


class AttackCommand(CreatureCommand, frozen=True, tag="attack"):
    target: str
    using: str | None = field(default=None, name="with")
    offhand: bool = False
    knockout: bool = False
    """A melee attack that drops its target leaves it stable."""


class UsePower(CreatureCommand, frozen=True, kw_only=True):
    """Using a power. `target` is short for one of `targets`, and aims an area at that creature."""

    target: str | None = None
    targets: Annotated[tuple[str, ...], Meta(max_length=200)] = ()
    point: Square | None = None
    points: Annotated[tuple[Square, ...], Meta(max_length=50)] = ()
    """That a wall runs through."""
    into: Id | None = None
    """The kind of creature to become or to summon."""
    metamagic: Annotated[tuple[Id, ...], Meta(max_length=10)] = ()
    level: Annotated[int, Meta(ge=0, le=1_000)] | None = None
    elevation: Elevation | None = None
    """The bottom of the point's layer."""


class Cast(UsePower, frozen=True, tag="cast"):
    power: str = field(name="spell")


class UseFeature(UsePower, frozen=True, tag="feature"):
    power: str = field(name="name")


class BonusEligible(CreatureCommand, frozen=True, kw_only=True):
    """An action that some can take as a bonus action. They do so while they have one, unless `bonus` says."""

    bonus: bool | None = None


class Dash(BonusEligible, frozen=True, tag="dash"):
    pass


class Disengage(BonusEligible, frozen=True, tag="disengage"):
    pass


class Hide(BonusEligible, frozen=True, tag="hide"):
    pass


class Search(CreatureCommand, frozen=True, tag="search"):
    skill: Literal["perception", "investigation"] | None = None


class Help(CreatureCommand, frozen=True, tag="help"):
    ally: str
    target: str | None = None


class Maneuver(CreatureCommand, frozen=True):
    """A contest against a creature within reach."""

    target: str


class Grapple(Maneuver, frozen=True, tag="grapple"):
    pass


class Shove(Maneuver, frozen=True, tag="shove"):
    effect: Literal["prone", "push"] = "push"
    to: Square | None = None


class Disarm(Maneuver, frozen=True, tag="disarm"):
    pass


class Overrun(Maneuver, frozen=True, tag="overrun"):
    pass


class Tumble(Maneuver, frozen=True, tag="tumble"):
    pass


class Escape(CreatureCommand, frozen=True, tag="escape"):
    pass


class Release(CreatureCommand, frozen=True, tag="release"):
    target: str | None = None


class Stabilize(CreatureCommand, frozen=True, tag="stabilize"):
    target: str


class Improvise(CreatureCommand, frozen=True, tag="improvise"):
    """The map's stunt `at` a square, or one that the DM names."""

    skill: Skill | None = None
    ability: Ability | None = None
    dc: Annotated[int, Meta(ge=0, le=100)] | None = None
    take10: bool = False
    at: Square | None = None
    turns: Annotated[int, Meta(ge=1, le=10_000)] = 1


class Dodge(CreatureCommand, frozen=True, tag="dodge"):
    mount: bool = False
    """Whether it is the mount that it controls that dodges."""


class DropProne(CreatureCommand, frozen=True, tag="drop-prone"):
    pass


class Stand(CreatureCommand, frozen=True, tag="stand"):
    pass


class Interact(CreatureCommand, frozen=True, tag="interact"):
    at: Square


TurnAction = (
    Move | AttackCommand | Cast | UseFeature | Dash | Disengage | Dodge | Hide | Search | Help | Grapple | Shove
    | Disarm | Overrun | Tumble | Escape | Release | Stabilize | Improvise | DropProne | Stand | Interact
    | Jump | Mount | Dismount
)  # fmt: skip


class Enters(Record, frozen=True):
    enters: tuple[Square, ...]


ReadyCondition = Literal["in-reach", "in-sight", "attacks", "casts"] | Enters


class Ready(CreatureCommand, frozen=True, tag="ready"):
    when: ReadyCondition
    then: TurnAction
    """Unless it names a target, it is aimed at whoever sets it off."""


class EndTurn(BaseCommand, frozen=True, tag="end"):
    by: str | None = None


class Begin(BaseCommand, frozen=True, tag="begin"):
    """Rolls initiative and starts the first turn. A battle gives this order itself."""

    roll: bool


class DmCommand(BaseCommand, frozen=True):
    """Something that the DM does, at any time."""

    target: str


class Place(DmCommand, frozen=True, tag="place"):
    at: Square
    elevation: Elevation | None = None


class DmDamage(DmCommand, frozen=True, tag="damage"):
    amount: Amount | None = None
    type: DamageType | None = None
    wound: Wound | None = None


class DmHeal(DmCommand, frozen=True, tag="heal"):
    amount: Amount | None = None
    wound: Wound | None = None


class GrantTempHp(DmCommand, frozen=True, tag="temp-hp"):
    amount: Amount | None = None
    wound: Wound | None = None


class SetCondition(DmCommand, frozen=True, tag="condition"):
    add: Condition | None = None
    remove: Condition | None = None
    source: str | None = None


class Exhaust(DmCommand, frozen=True, tag="exhaust"):
    levels: Annotated[int, Meta(ge=-6, le=100)] = 1


class Revive(DmCommand, frozen=True, tag="revive"):
    pass


class Fate(DmCommand, frozen=True, tag="fate"):
    """What becomes of a defeated creature."""

    fate: Literal["fled", "dead"] = field(name="is")


class Inspire(DmCommand, frozen=True, tag="inspire"):
    pass


class DowntimeCommand(BaseCommand, frozen=True):
    """Something done between battles, whoever's turn it is."""


class TimeSpan(DowntimeCommand, frozen=True, kw_only=True):
    minutes: Amount | None = None
    hours: Amount | None = None
    days: Amount | None = None


class Travel(TimeSpan, frozen=True, tag="travel"):
    pace: Pace = "normal"


class Wait(TimeSpan, frozen=True, tag="wait"):
    pass


class Rest(DowntimeCommand, frozen=True, tag="rest"):
    kind: Literal["short", "long"]
    spend: dict[str, Amount] = {}
    """Hit Dice."""
    fed: bool = True

    def __hash__(self) -> int:
        return hash((self.kind, *sorted(self.spend.items()), self.fed))


class ChangeArmor(DowntimeCommand, frozen=True):
    by: str
    others: Annotated[tuple[str, ...], Meta(max_length=200)] = ()
    """They change at the same time."""


class Don(ChangeArmor, frozen=True, tag="don"):
    pass


class Doff(ChangeArmor, frozen=True, tag="doff"):
    pass


class Attempt(DowntimeCommand, frozen=True, kw_only=True):
    """An ability check, and the time that it takes."""

    helper: str | None = None
    take10: bool = False
    minutes: Amount = 0


class FirstAid(Attempt, frozen=True, tag="first-aid"):
    by: str
    target: str


class Check(Attempt, frozen=True, tag="check"):
    by: str
    skill: Skill | None = None
    ability: Ability | None = None
    dc: Annotated[int, Meta(ge=0, le=100)] = 15


class OutOfCombatUse(DowntimeCommand, frozen=True, tag="at-leisure"):
    """A spell, feature or potion, used with no need of a turn or an action."""

    then: Cast | UseFeature


Step = (
    TurnAction | Ready | EndTurn | Place | DmDamage | DmHeal | GrantTempHp | SetCondition | Exhaust | Revive | Fate
    | Inspire | Travel | Wait | Rest | Don | Doff | FirstAid | Check | OutOfCombatUse
)  # fmt: skip
Command = Step | Begin
