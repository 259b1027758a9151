"""The lesser events, which say why something happened or did not. `text.notices` words them."""

from typing import Literal

from game.geometry.squares import Space, Square
from game.model.commands import Ready
from game.model.dice import Dice
from game.model.record import Tagged
from game.model.srd_terms import Wound

Merit = Literal["dm", "stunt", "check", "rescue", "story"]


class Acted(Tagged, frozen=True, tag="acted"):
    who: str
    action: Literal[
        "dash", "flee", "help", "grapple", "shove", "disarm", "overrun", "tumble", "pull-lever", "leave",
        "decline-opportunity", "take-readied", "lapse-readied", "split", "wake", "fail-save", "sleep-badly",
        "summon", "mount", "dismount", "thrown", "keep-seat", "ridden",
    ]  # fmt: skip
    target: str | None = None


class FormChanged(Tagged, frozen=True, tag="form"):
    who: str
    into: str = ""
    """The monster's name, or nothing for its own form."""


class Prevented(Tagged, frozen=True, tag="prevented"):
    who: str
    what: Literal[
        "attack", "aim", "power", "countered", "effect", "healing", "temp-hp", "condition", "push", "growth",
        "closing", "readied", "finishing", "turn", "rest", "chain", "summoning", "upright-push",
    ]  # fmt: skip
    name: str = ""
    """Of the power, trait or thing concerned."""
    reason: str = ""
    """A refusal's."""


class Overruled(Tagged, frozen=True, tag="overruled"):
    who: str
    reason: str


class BudgetChanged(Tagged, frozen=True, tag="budget-changed"):
    who: str
    what: Literal["action", "bonus_action", "reaction", "movement"]
    gained: bool


class GearChanged(Tagged, frozen=True, tag="gear-changed"):
    who: str
    how: Literal["swap", "draw", "pick-up", "drop", "don", "doff", "corrode", "destroy"]
    name: str


class HidingChanged(Tagged, frozen=True, tag="hiding"):
    who: str
    how: Literal["hid", "failed", "revealed", "seen", "felt", "sensed"]
    noticed_by: tuple[str, ...] = ()


class Spotted(Tagged, frozen=True, tag="spotted"):
    """Only in one side's account of a battle with fog of war."""

    who: str
    space: Space
    seen: bool = True


class Found(Tagged, frozen=True, tag="found"):
    who: str
    creature: str | None = None
    trapdoor: Square | None = None


class ConcentrationEnded(Tagged, frozen=True, tag="concentration-ended"):
    who: str
    name: str


class NumberChanged(Tagged, frozen=True, tag="number"):
    who: str
    what: Literal["exhaustion", "max-hp", "strength", "hit-dice", "awake"]
    value: int


class DeathSavesCounted(Tagged, frozen=True, tag="death-saves"):
    who: str
    successes: int
    failures: int
    doubled: bool = False


class CaughtInZone(Tagged, frozen=True, tag="caught"):
    who: str
    power: str
    name: str


class MoveCutShort(Tagged, frozen=True, tag="cut-short"):
    who: str
    why: Literal["prone", "moved", "blocked", "slowed", "spotted", "unforeseen"]
    goes_on: bool = False


class ActionReadied(Tagged, frozen=True, tag="action-readied"):
    who: str
    command: Ready


class DiceRolled(Tagged, frozen=True, tag="dice"):
    """Dice that are neither a d20 test nor damage."""

    who: str
    name: str
    dice: Dice
    total: int
    recharge: int = 0
    """The face that a recharge needs."""


class ContestDecided(Tagged, frozen=True, tag="contest"):
    who: str
    tie: Literal["none", "wins", "stands"] = "none"


class CheckDecided(Tagged, frozen=True, tag="check-decided"):
    who: str
    success: bool
    margin: int | None
    stunt: str = ""


class WorkDone(Tagged, frozen=True, tag="work"):
    """On a long action. With no turns done, it is given up."""

    who: str
    name: str
    done: int = 0
    turns: int = 0


class InspirationGained(Tagged, frozen=True, tag="inspiration"):
    who: str
    why: Merit


class Regained(Tagged, frozen=True, tag="regained"):
    who: str
    long_rest: bool
    hit_dice: int = 0
    slots: int = 0
    points: int = 0
    powers: tuple[str, ...] = ()


class EffectEased(Tagged, frozen=True, tag="eased"):
    who: str
    name: str


class WoundsChanged(Tagged, frozen=True, tag="wounds"):
    who: str
    how: Literal["healed", "treated", "fatal"]
    wounds: tuple[Wound, ...] = ()


class Noted(Tagged, frozen=True, tag="noted"):
    """Words that are no ruling: the computer's reason for a move, or a line of an older save's log."""

    who: str
    rule: str
    text: str


Notice = (
    Acted | Prevented | Overruled | BudgetChanged | GearChanged | HidingChanged | Found | ConcentrationEnded
    | NumberChanged | DeathSavesCounted | CaughtInZone | MoveCutShort | ActionReadied | DiceRolled | ContestDecided
    | CheckDecided | WorkDone | InspirationGained | Regained | EffectEased | WoundsChanged | FormChanged | Noted
    | Spotted
)  # fmt: skip
