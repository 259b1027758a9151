"""What happened. The log words these, and the screen animates them."""

from typing import Literal

from game.geometry.squares import Space, Square
from game.model.commands import Rest, Travel
from game.model.creature import Health
from game.model.knowledge import Perceived
from game.model.notices import Notice
from game.model.objective import Progress
from game.model.record import Record, Tagged
from game.model.rolls import DamagePart, Roll
from game.model.srd_terms import DamageType, Status, Wound

MoveKind = Literal["walk", "crawl", "jump", "fell", "dismounted", "pushed", "dragged", "lifted", "teleport", "placed"]


class InitiativeRolled(Tagged, frozen=True, tag="initiative"):
    rolls: tuple[Roll, ...]
    """In the order of play."""


class TurnBegan(Tagged, frozen=True, tag="turn"):
    who: str
    round: int


class Moved(Tagged, frozen=True, tag="moved"):
    who: str
    start: Space
    end: Space
    how: MoveKind = "walk"
    feet: int = 0


class Attacked(Tagged, frozen=True, tag="attacked"):
    who: str
    target: str
    target_at: Square
    using: str
    name: str
    roll: Roll
    ranged: bool = False
    opportunity: bool = False
    type: DamageType | None = None
    spell: bool = False


class Rolled(Tagged, frozen=True, tag="rolled"):
    """A save, a check or a death save."""

    who: str
    roll: Roll


class Adjustment(Record, frozen=True):
    """Something that changed how much damage was taken."""

    rule: Literal["halved", "immune", "resist", "vulnerable", "temp-hp", "worsened", "dropped", "lent"]
    type: DamageType | None = None
    amount: int = 0
    wound: Wound | None = None
    """The tier of which there are three already."""


class Damaged(Tagged, frozen=True, tag="harmed"):
    who: str
    health: Health
    """Afterwards."""
    amount: int = 0
    wound: Wound | None = None
    parts: tuple[DamagePart, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    by: str | None = None


class Healed(Tagged, frozen=True, tag="healed"):
    who: str
    health: Health
    amount: int = 0
    wound: Wound | None = None
    temporary: bool = False
    by: str | None = None
    parts: tuple[DamagePart, ...] = ()
    """What was rolled for it, and any bonus."""


class StatusChanged(Tagged, frozen=True, tag="status"):
    who: str
    status: Status


class EffectChanged(Tagged, frozen=True, tag="effect"):
    who: str
    trait: str
    name: str
    began: bool
    marked: str | None = None
    """Whom it is on, if it is a mark."""


class PowerUsed(Tagged, frozen=True, tag="power"):
    who: str
    power: str
    name: str
    spell: bool = False
    level: int = 0
    """Only if it was upcast."""
    targets: tuple[str, ...] = ()
    squares: tuple[Square, ...] = ()
    type: DamageType | None = None


class ZoneChanged(Tagged, frozen=True, tag="zone"):
    who: str
    zone: str
    name: str
    began: bool


class GateMoved(Tagged, frozen=True, tag="gate"):
    who: str
    gate: str
    kind: str
    open: bool


class GoalAnnounced(Tagged, frozen=True, tag="goal"):
    progress: Progress


class TimePassed(Tagged, frozen=True, tag="time"):
    minutes: int
    spent: Rest | Travel | None = None


class BattleEnded(Tagged, frozen=True, tag="ended"):
    winner: str | None


Event = (
    InitiativeRolled | TurnBegan | Moved | Attacked | Rolled | Damaged | Healed | StatusChanged | EffectChanged
    | PowerUsed | ZoneChanged | GateMoved | GoalAnnounced | TimePassed | BattleEnded | Perceived | Notice
)  # fmt: skip
