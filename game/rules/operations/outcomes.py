"""What operations come to. Systems apply these, cards word them, and the computer values them."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from game.geometry.squares import Space
from game.model.components import Component
from game.model.definitions import Choose, Interrupt, Operations, Reposition, Trait
from game.model.dice import Dice
from game.model.effects import Effect
from game.model.events import Event, MoveKind
from game.model.notices import Notice
from game.model.rolls import DamagePart, Term
from game.model.spellcasting import Zone
from game.model.srd_terms import Status, Wound
from game.model.view import View
from game.rules.actions.move import MovePlan
from game.rules.combat.attack import AttackPlan
from game.rules.combat.target_odds import TargetOdds
from game.rules.damage import Damage
from game.rules.powers.activation import Activation


class Healing(NamedTuple):
    who: str
    parts: tuple[DamagePart, ...]
    by: str | None = None
    magical: bool = False
    temporary: bool = False
    wound: Wound | None = None
    """The one to heal, if not the worst."""


class NewStatus(NamedTuple):
    who: str
    status: Status | Literal["down"]
    by: str | None = None


class GainEffect(NamedTuple):
    who: str
    effect: Effect


class LoseEffect(NamedTuple):
    who: str
    trait: Trait
    effects: tuple[Effect, ...] = ()
    """Without these, the trait is cured: of every cause, or of the first."""
    one_cause: bool = False
    quietly: bool = False


class EndConcentration(NamedTuple):
    who: str


class Movement(NamedTuple):
    who: str
    path: tuple[Space, ...]
    how: MoveKind
    feet: int = 0
    """How far a push would take it with nothing in the way. Negative for a pull. Or how far it falls."""
    together: bool = False
    """Whether others are moved by the same force."""
    upright: bool = False
    """Whether the push comes from straight above or below."""


class SetZone(NamedTuple):
    who: str
    zone: Zone
    key: str = ""
    """Of the zone that it replaces."""


class EndZone(NamedTuple):
    who: str
    key: str
    with_spell: bool = True


class Spawn(NamedTuple):
    """A new creature, which acts right after another."""

    who: str
    components: tuple[Component, ...]
    after: str


class Update(NamedTuple):
    """Any other change of components, and the event that reports it."""

    who: str
    changes: tuple[tuple[str, Component], ...] = ()
    event: Event | None = None


class ChangeTrigger(NamedTuple):
    who: str
    change: Interrupt
    parts: tuple[DamagePart, ...] = ()
    """Damage that joins the hit."""
    term: Term | None = None


class TakeAction(NamedTuple):
    who: str
    action: Literal["hide", "search"]


class Described(NamedTuple):
    """An author's words for operations that have no target yet."""

    who: str
    text: str


class RunOperations(NamedTuple):
    use: Activation
    operations: Operations
    targets: tuple[str, ...]
    chained: bool = False
    """Whether they are another power's, and so could lead back here."""


class Rolls(NamedTuple):
    """A save, a check or a contest for each creature, all made before anything follows."""

    targets: tuple[str, ...]
    odds_for: Callable[[str], TargetOdds]
    then: Callable[[dict[str, int]], "Outcomes"]
    """Given by how much it took effect on each: 0 if it did not."""
    saves_against: str | None = None
    badly: int = 0
    """The margin from which a failed save is worse."""


class DiceRoll(NamedTuple):
    who: str
    name: str
    dice: Dice
    then: Callable[[int], "Outcomes"] = lambda _: iter(())
    steps: tuple[int, ...] | None = None
    """The totals from which something else follows, if not each one."""


class Decision(NamedTuple):
    who: str
    op: Choose
    options: tuple[tuple[str, RunOperations], ...]


class MoveOffer(NamedTuple):
    """Where it could go is worked out only when it is put to the creature."""

    who: str
    op: Reposition
    name: str
    purposes: tuple[str, ...] = ()
    """Of the prompt's options."""


Result = (
    Damage | Healing | NewStatus | GainEffect | LoseEffect | EndConcentration | Movement | SetZone | EndZone | Spawn
    | Update | ChangeTrigger | TakeAction | Described
)  # fmt: skip
"""An outcome that hangs on no roll or choice."""
Outcome = Result | AttackPlan | MovePlan | RunOperations | Rolls | DiceRoll | Decision | MoveOffer
Outcomes = Iterator[Outcome]
Targets = tuple[str, ...]


def report(event: Notice) -> Update:
    return Update(event.who, (), event)


def flat_healing(who: str, amount: int, source: str = "") -> Healing:
    return Healing(who, (DamagePart(source, Dice(plus=amount), None),))


def in_order(view: View, targets: Targets) -> list[str]:
    """Those that are still in the fight, in the order of play."""
    living = [who for who in targets if who in view.bodies]
    return sorted(living, key=view.turn.order.index) if living[1:] else living
