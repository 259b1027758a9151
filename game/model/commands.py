"""What the mouse, the AI and a script can ask for. Each has the shape of a scenario's `do` step."""

from typing import Annotated

from msgspec import Meta, field

from game.geometry.squares import Square
from game.model.record import Record
from game.model.vocabulary import Condition, DamageType, Wound

Amount = Annotated[int, Meta(ge=0, le=1_000_000)]


class Order(Record, frozen=True, tag_field="do"):
    pass


class Act(Order, frozen=True):
    """Something that a creature does on its turn."""

    by: str


class Move(Act, frozen=True, tag="move"):
    path: tuple[Square, ...] | None = None
    to: Square | None = None


class Strike(Act, frozen=True, tag="attack"):
    target: str
    using: str | None = field(default=None, name="with")


class Dash(Act, frozen=True, tag="dash"):
    pass


class Disengage(Act, frozen=True, tag="disengage"):
    pass


class Dodge(Act, frozen=True, tag="dodge"):
    pass


class DropProne(Act, frozen=True, tag="drop-prone"):
    pass


class Stand(Act, frozen=True, tag="stand"):
    pass


class Interact(Act, frozen=True, tag="interact"):
    at: Square


class EndTurn(Order, frozen=True, tag="end"):
    by: str | None = None


class Begin(Order, frozen=True, tag="begin"):
    """Rolls initiative and starts the first turn. A battle gives this order itself."""

    roll: bool


class Ruling(Order, frozen=True):
    """Something that the DM does, at any time."""

    target: str


class Place(Ruling, frozen=True, tag="place"):
    at: Square


class Hurt(Ruling, frozen=True, tag="damage"):
    amount: Amount | None = None
    type: DamageType | None = None
    wound: Wound | None = None


class Heal(Ruling, frozen=True, tag="heal"):
    amount: Amount | None = None
    wound: Wound | None = None


class GrantTempHp(Ruling, frozen=True, tag="temp-hp"):
    amount: Amount | None = None
    wound: Wound | None = None


class SetCondition(Ruling, frozen=True, tag="condition"):
    add: Condition | None = None
    remove: Condition | None = None
    source: str | None = None


class Exhaust(Ruling, frozen=True, tag="exhaust"):
    levels: Annotated[int, Meta(ge=-6, le=100)] = 1


class Revive(Ruling, frozen=True, tag="revive"):
    pass


Step = (
    Move | Strike | Dash | Disengage | Dodge | DropProne | Stand | Interact | EndTurn
    | Place | Hurt | Heal | GrantTempHp | SetCondition | Exhaust | Revive
)  # fmt: skip
Command = Step | Begin
