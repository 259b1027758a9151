"""One run of the systems on a scratch world, with chosen results in place of dice, and the steps that it took."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from game.model.creature import Health
from game.model.definitions import Trait, operations_in
from game.model.dice import Roller
from game.model.effects import ActiveEffects
from game.model.events import (
    Attacked,
    Damaged,
    EffectChanged,
    Event,
    Healed,
    InitiativeRolled,
    Moved,
    Rolled,
    StatusChanged,
    ZoneChanged,
)
from game.model.notices import ConcentrationEnded
from game.model.rolls import D20Test, DamagePart, Roll
from game.model.spellcasting import Zone
from game.model.srd_terms import DamageType
from game.model.transformation import TrueForm
from game.model.view import View
from game.model.world import ScratchWorld
from game.rules.combat.target_odds import TargetOdds, odds_of
from game.rules.d20.odds import bare_test, possible_rolls, wins
from game.rules.damage import Damage, DamagePacket
from game.rules.health import health_policy
from game.rules.operations.outcomes import (
    ChangeTrigger,
    DiceRoll,
    EndZone,
    GainEffect,
    Healing,
    LoseEffect,
    Movement,
    NewStatus,
    SetZone,
    Update,
)
from game.rules.operations.predictions import ranges_of
from game.rules.operations.prompts import Prompt
from game.rules.powers.activation import Activation
from game.rules.traits.predicates import matches
from game.rules.traits.situation import Situation
from game.rules.triggers import Trigger
from game.systems.context import Context, SharedDice, Stakes

T = TypeVar("T")
Chooser = Callable[[Hashable, int, int], int]
"""Given what is being decided, how many ways it can go and which is the worst for its target, picks one."""


@dataclass(slots=True)
class Step:
    what: Any
    subject: str | None
    dropped: bool
    """Whether it comes after its subject has dropped."""
    operation: int
    result: str | range | None = None
    badly: int = 0
    then: list["Step"] = field(default_factory=list)
    peers: Sequence[tuple["Step", set[str | None]]] = ()
    """The same roll in runs that have gone another way above it."""

    @property
    def key(self) -> tuple[object, ...]:
        """What it has in common with the same step of another run."""
        what = self.what
        match what:
            case TargetOdds(target, _, test) if test:
                name: object = target, test.by, test.name
            case Damage(who, packet):
                name = who, packet.parts[0].source if packet.parts else "", packet.halved
            case GainEffect(who, effect):
                name = who, effect.trait.id
            case LoseEffect(who, trait):
                name = who, trait.id
            case Update(who, _, event):
                name = who, type(event), *(getattr(event, each, None) for each in ("what", "action", "power"))
            case NewStatus(who, detail) | Prompt(who, detail) | DiceRoll(who, detail) | Movement(who, _, detail):
                name = who, detail
            case _:
                name = what.who
        return type(what), name, self.subject, self.dropped, self.operation


class _Scope(NamedTuple):
    depth: int
    subject: str | None
    operation: object
    shared: bool
    """Whether it is not yet about any one target."""


class Rehearsal(Context):
    def __init__(
        self,
        world: ScratchWorld,
        use: Activation | None,
        by: str,
        targets: Sequence[str],
        choose: Chooser,
        together: bool,
    ) -> None:
        """`together` makes each roll a new question for whatever has befallen any target, and not only its own."""
        super().__init__(world, Roller(0))
        self.steps: list[Step] = []
        self.dropped: set[str | None] = set()
        self.entangled = False
        """Whether something has happened, by the fall of the dice, that could bear on another target."""
        self.scope = self
        self._by, self._targets, self._choose, self._together = by, targets, choose, together
        self._operations = list(operations_in(use.power.do)) if use and targets[1:] else []
        self._subject = targets[0] if len(targets) == 1 else None
        self._open: list[Step] = []
        """The rolls on which what happens now may hang."""
        self._scopes: list[_Scope] = []
        self._lasting: list[tuple[str | None, Hashable]] = []
        self._spills: list[tuple[str | None, object]] = []
        """Each target in whose share something has happened that reaches beyond it, and in which operation."""
        self._foreseen: str | None = None
        self._times = Counter[Hashable]()

    def __enter__(self) -> None:
        here = self._open[self._scopes[-1].depth :] if self._scopes else []
        # What follows the saves of several may be for any of them.
        shared = self._subject is None or any(step.subject != here[0].subject for step in here)
        self._scopes.append(_Scope(len(self._open), self._subject, self.operation, shared))
        self._subject = None if shared else self._subject

    def __exit__(self, *_: object) -> None:
        depth, self._subject, self.operation, _shared = self._scopes.pop()
        del self._open[depth:]

    def roll(self, test: D20Test, stakes: Stakes | None = None) -> Roll:
        target, attack, badly, exact = stakes or Stakes()
        step = self.record(odds_of(target or test.by, test, attack), target or test.by, leads=True)
        ways, worst = _ways_to_roll(bare_test(test), badly, exact)
        step.result, roll = self._decide(step, ways, worst, (test.bonus, test.mode, test.needed, test.critical_from))
        step.badly = badly
        return replace(roll, test=test)

    def roll_contest(self, odds: TargetOdds, test: D20Test, rival: D20Test) -> tuple[Roll, Roll]:
        step, ties = self.record(odds, odds.target, leads=True), self.world.rules.starter_wins_ties
        won, tied = odds.chance > 0, abs(test.bonus - rival.bonus) < 20
        lead = self._decide(step, [1] * won + [-1] * (odds.chance < 1) + [0] * tied, 0, odds.chance)
        step.result = "lands" if wins(lead, 0, ties) else "misses"
        return Roll(test, (10,), 10, 10 + lead, True), Roll(rival, (10,), 10, 10, True)

    def roll_dice(self, roll: DiceRoll) -> int:
        step = self.record(DiceRoll(roll.who, roll.name, roll.dice, steps=roll.steps), None)
        ends = {
            total: span for span, _ in ranges_of(roll) for total in (span[0], span[-1 if roll.steps is None else 0])
        }
        total = self._decide(step, list(ends), len(ends) - 1, roll.dice)
        step.result = ends[total]
        return total

    def roll_amount(self, outcome: Damage | Healing, shared: SharedDice | None = None) -> tuple[DamagePart, ...]:
        """The least and the most, and those on either side of where it would drop its target."""
        world, who, policy = self.world, outcome.who, health_policy(self.world)
        parts = outcome.packet.parts if isinstance(outcome, Damage) else outcome.parts
        step, self._foreseen = (
            self.record(outcome, who, lasting=isinstance(outcome, Damage) and bool(outcome.packet.once), leads=True),
            who,
        )
        most = sum(p.dice.count * (p.dice.sides - 1) for p in parts if not p.faces) * policy.rolls_damage
        lethal = _least_to_drop(world, outcome, most) if isinstance(outcome, Damage) else most + 1
        may_drop = lethal <= most
        ways = sorted({0, most} if self._together else {0, most, max(0, lethal - 1), min(most, lethal)})
        # Whether there is a choice between temporary hit points depends on those that it has.
        had = world.get(who, Health).temp_hp if isinstance(outcome, Healing) and outcome.temporary else 0
        pips = self._decide(step, ways, len(ways) - 1, (lethal > 0, may_drop, had), opens=False)
        if pips < most and not self._together:
            # So that the heaviest blows are followed down every branch, to where they might add up to a kill.
            self._lasting.append((who, "not the most"))
        if pips >= lethal and not world.find(who, TrueForm):
            self.dropped.add(who)
        return _showing(parts, pips) if policy.rolls_damage else parts

    def change_trigger(self, trigger: Trigger, outcome: ChangeTrigger) -> None:
        super().change_trigger(trigger, outcome)
        self.record(outcome, None, lasting=True)

    def emit(self, event: Event) -> None:
        super().emit(event)
        match event:
            case Attacked(roll=roll) if self._open and (step := self._open[-1]).what.attack:
                # A reaction may have changed the Armor Class since the die fell.
                step.what, step.result = odds_of(event.target, roll.test, step.what.attack), result_of(roll, 0)
            case Damaged(who) | Healed(who) if who == self._foreseen:
                self._foreseen, now = None, Situation(self.world, who)
                self._lasting.append((who, ("fares", matches(("hurt",), now), matches(("bloodied",), now))))
            case Moved(who, _, end, how, feet):
                self.record(Movement(who, (end,), how, feet * (how == "fell")), who, lasting=True)
            case StatusChanged(who, status):
                self.record(NewStatus(who, status), who, lasting=True)
                self.dropped |= {who} if status != "up" else set()
            case EffectChanged(who, trait, name, began):
                effect = self.world.get(who, ActiveEffects).effects[-1:]
                change = GainEffect(who, effect[0]) if began else LoseEffect(who, Trait(trait, name))
                self.record(change, event.marked or who, lasting=True)
            case ZoneChanged(who, key, _, began):
                self.record(SetZone(who, self.world.get(key, Zone)) if began else EndZone(who, key), None, lasting=True)
            case Attacked() | Rolled() | InitiativeRolled():
                pass
            case _:
                self.record(Update(who := getattr(event, "who", ""), (), event), who)

    def record(self, what: Any, about: str | None, lasting: bool = False, leads: bool = False) -> Step:
        """All that a roll or damage `leads` to counts as its target's share, whomever it befalls."""
        if leads and about in self._targets and self._scopes and self._scopes[-1].shared:
            self._subject = about
        subject = self._subject or (about if about in self._targets else None)
        step = Step(what, subject, subject in self.dropped or about in self.dropped, id(self.operation))
        if self._spills and not self.entangled:
            self.entangled = any(other != subject and self._may_differ(what, op) for other, op in self._spills)
        siblings = self._siblings(subject)
        if siblings and _continues(siblings[-1].what, what):
            siblings[-1].what = (
                what._replace(path=siblings[-1].what.path + what.path) if isinstance(what, Movement) else what
            )
        else:
            siblings.append(step)
        if lasting or (about == self._by and isinstance(getattr(what, "event", None), ConcentrationEnded)):
            self._lasting.append((subject, (step.key, getattr(what, "path", None))))
            # Damage lasts only if it uses up a bonus that comes once a turn.
            spills = about == self._by or about != subject or isinstance(what, Movement | Damage)
            if spills and self._times:
                self._spills.append((subject, self.operation))
        return step

    def _may_differ(self, what: object, since: object) -> bool:
        """One operation plans all its saves and damage at once. Each attack and push is planned in its turn."""
        later = self.operation is not since and any(self.operation is own for own in self._operations)
        return later or isinstance(what, Movement) or (isinstance(what, TargetOdds) and what.attack is not None)

    def _siblings(self, subject: str | None) -> list[Step]:
        return next((each.then for each in reversed(self._open) if each.subject in (subject, None)), self.steps)

    def _decide(self, step: Step, ways: Sequence[T], worst: int, terms: Hashable, opens: bool = True) -> T:
        """It is a new question wherever the rolls above it, or what has befallen its subject, differ."""
        own = (*self._targets, None) if self._together else (step.subject, None)
        above = tuple([(each.key, each.result) for each in self._open if each.subject in own])
        self._times[place := (above, step.key)] += 1
        befallen = frozenset([change for subject, change in self._lasting if subject in own])
        if opens:
            self._open.append(step)
        return ways[self._choose((place, self._times[place], terms, befallen, len(ways)), len(ways), worst)]


def _continues(last: object, what: object) -> bool:
    """A push is one step, however many squares it covers, and so is an effect of several traits."""
    if isinstance(last, Movement) and isinstance(what, Movement):
        return (last.who, last.how) == (what.who, what.how)
    return isinstance(what, GainEffect) and last == what


_SEVERITY = {"lands": 1, "critical": 2, "badly": 2}


@lru_cache(maxsize=1024)
def _ways_to_roll(test: D20Test, badly: int, exact: bool) -> tuple[list[tuple[str, Roll]], int]:
    """One for each result, or each total, with a plain success first. Also which is the worst for its target."""
    rolls = (replace(roll, test=test) for roll in possible_rolls(test))
    # Nobody parries a miss, so one is as good as another.
    totals = ((roll, roll.total * (exact and (roll.success or test.kind != "attack"))) for roll in rolls)
    found = {(result := result_of(roll, badly), total): (result, roll) for roll, total in totals}
    ways = sorted(found.values(), key=lambda way: way[0] != "lands")
    return ways, max(range(len(ways)), key=lambda n: _SEVERITY.get(ways[n][0], 0))


def result_of(roll: Roll, badly: int) -> str:
    if roll.test.kind == "save":
        return "misses" if roll.success else "badly" if 0 < badly <= roll.test.needed - roll.total else "lands"
    return roll.tier or (
        "critical" if roll.critical else "lands" if roll.success or not roll.test.against else "misses"
    )


def _least_to_drop(view: View, damage: Damage, most: int) -> int:
    """In pips above all ones. One more than the most, if none would."""
    policy, health, packet = health_policy(view), view.get(damage.who, Health), damage.packet
    if policy.rolls_damage:
        return _least_for(
            damage._replace(who="", packet=DamagePacket(packet.parts, halved=packet.halved)),
            health.hp + health.temp_hp,
            most,
        )
    result = policy.take_damage(health, damage)
    return 0 if result.felt and not policy.share_left(view, damage.who, result.health) else 1


@lru_cache(maxsize=1024)
def _least_for(damage: Damage, hit_points: int, most: int) -> int:
    def taken(pips: int) -> int:
        amounts = Counter[DamageType | None]()
        for part in _showing(damage.packet.parts, pips):
            amounts[part.type] += part.amount
        return damage.taken(amounts.items())

    return bisect_left(range(most + 1), max(1, hit_points), key=taken)


@lru_cache(maxsize=1024)
def _showing(parts: tuple[DamagePart, ...], pips: int) -> tuple[DamagePart, ...]:
    """With so many pips above all ones."""
    shown = []
    for part in parts:
        faces = []
        for _ in range(0 if part.faces else part.dice.count):
            faces.append(face := 1 + min(pips, part.dice.sides - 1))
            pips -= face - 1
        shown.append(replace(part, faces=tuple(faces)) if faces else part)
    return tuple(shown)
