"""What a system works on: the world, the dice, and the record of what has happened."""

from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from msgspec.structs import replace

from game.model.definition_terms import BYSTANDER_TRIGGERS
from game.model.dice import Roller
from game.model.effects import Effect
from game.model.events import Event
from game.model.rolls import D20Test, DamagePart, Roll
from game.model.srd_terms import WOUNDS
from game.model.turn import BATTLE, Turn
from game.model.turn_state import Readied
from game.model.world import World
from game.rules.combat.attack import AttackPlan
from game.rules.combat.target_odds import TargetOdds
from game.rules.d20.odds import roll_test
from game.rules.damage import Damage
from game.rules.health import health_policy
from game.rules.operations.outcomes import ChangeTrigger, DiceRoll, Healing, Update
from game.rules.triggers import Trigger
from game.systems.signals import ReadyTrigger

SharedDice = dict[tuple[DamagePart, int], DamagePart]
"""What one operation has rolled, so that all its targets take the same."""


class Stakes(NamedTuple):
    """What hangs on a d20 roll, which a forecast must know and the dice need not."""

    target: str | None = None
    attack: AttackPlan | None = None
    badly: int = 0
    exact: bool = False
    """Whether its very total matters, beyond success and failure."""


class Context:
    """All chance comes through here, so that a forecast can stand in for the dice."""

    scope: AbstractContextManager[None] = nullcontext()
    """Encloses a roll and all that hangs on it."""

    operation: object = None
    """The one being run."""

    def __init__(self, world: World, roller: Roller) -> None:
        self.world, self.roller = world, roller
        self.reset()

    def reset(self) -> None:
        self.events: list[Event] = []
        self.ended: list[tuple[str, Effect]] = []
        """Effects that have ended and do something when they do, until `settle` runs it."""
        self.fallen: list[str] = []
        """Likewise, those who have died of something other than damage."""
        self.at_once = False
        """While several creatures are moved by one force, no hold between them is tested."""
        self.wary: str | None = None
        """Whoever stops walking when its side locates a new foe."""
        self.jumping: str | None = None
        self.falling: list[str] = []
        """These are in the air while others react, and are not dropped meanwhile."""

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def update(self, update: Update) -> None:
        for who, component in update.changes:
            self.world.set(who, component)
        if update.event:
            self.emit(update.event)

    def change_trigger(self, trigger: Trigger, outcome: ChangeTrigger) -> None:
        change = outcome.change
        trigger.cancelled |= change.cancel
        trigger.terms += (outcome.term,) if outcome.term else ()
        if packet := trigger.packet:
            tier = max(packet.tier, change.wound or "light", key=WOUNDS.index)
            parts = () if change.harmless else packet.parts + outcome.parts
            trigger.packet = packet._replace(parts=parts, tier=tier, halved=packet.halved + change.halve)

    def fire(self, trigger: Trigger) -> tuple[Trigger, ...]:
        """To `yield from`. Most trigger points concern nobody, and then cost nothing more."""
        listeners = self.world.listeners(trigger.point)
        return (trigger,) if listeners and (trigger.point in BYSTANDER_TRIGGERS or trigger.who in listeners) else ()

    def notice(self, noticed: ReadyTrigger) -> tuple[ReadyTrigger, ...]:
        return (noticed,) if self.world.all(Readied) else ()

    def new_id(self) -> int:
        self.world.change(BATTLE, Turn, made=self.world.turn.made + 1)
        return self.world.turn.made

    def roll(self, test: D20Test, stakes: Stakes | None = None) -> Roll:
        return roll_test(test, self.roller)

    def roll_contest(self, odds: TargetOdds, test: D20Test, rival: D20Test) -> tuple[Roll, Roll]:
        return self.roll(test), self.roll(rival)

    def roll_dice(self, roll: DiceRoll) -> int:
        return sum(self.roller.faces(roll.dice)) + roll.dice.plus

    def roll_amount(self, outcome: Damage | Healing, shared: SharedDice | None = None) -> tuple[DamagePart, ...]:
        parts = outcome.packet.parts if isinstance(outcome, Damage) else outcome.parts
        if isinstance(outcome, Damage) and not health_policy(self.world).rolls_damage:
            return parts
        if shared is None:
            return tuple(map(self.roll_part, parts))
        keys = [(part, parts[:n].count(part)) for n, part in enumerate(parts)]
        return tuple([shared.get(key) or shared.setdefault(key, self.roll_part(key[0])) for key in keys])

    def roll_part(self, part: DamagePart) -> DamagePart:
        return part if part.faces else replace(part, faces=self.roller.faces(part.dice, part.reroll))
