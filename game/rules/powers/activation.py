"""One use of a power: who, at what level, and the numbers that follow from that."""

from collections.abc import Iterable
from typing import NamedTuple

from game.geometry.squares import Square
from game.model.creature import Stats
from game.model.definition_terms import TriggerPoint, When
from game.model.definitions import DamageDice, Power, SavingThrow
from game.model.dice import Dice
from game.model.effects import Effect
from game.model.rolls import DamagePart, Term
from game.model.spellcasting import Casting, Zone
from game.model.view import View
from game.rules.d20.checks import ability_term, training_terms
from game.rules.damage import DamagePacket
from game.rules.grid.area_of_effect import AreaOfEffect
from game.rules.traits.modifiers import modifiers_for
from game.rules.traits.predicates import matches
from game.rules.traits.situation import Situation


class Activation(NamedTuple):
    by: str
    power: Power
    level: int = 0
    dc: int = 0
    """If something other than the user's spellcasting has set it."""
    origin: str = ""
    effect: Effect | None = None
    """That granted the power."""
    point: Square | None = None
    spread: AreaOfEffect | None = None
    heard: frozenset[str] = frozenset()
    amount: int = 0
    packet: DamagePacket | None = None
    trigger: TriggerPoint | None = None
    other: str | None = None
    """These five describe whatever triggered it."""
    save: SavingThrow | None = None
    """The one that led here, or that an attack stands in for. What follows keeps its DC, and its repeats."""
    opposed: bool = False
    """Whether a roll has led here."""
    marked: str | None = None
    """The target, for an operation on the user."""
    points: tuple[Square, ...] = ()
    into: str | None = None
    metamagic: tuple[Power, ...] = ()
    """These three are as the command chose them. `power` is already altered."""
    z: int | None = None
    """The layer of its point. Until it is aimed, None leaves that to the ground or the target."""
    anyone: bool = False
    """Whether it is only being described, with every `when` taken to hold."""

    @property
    def steps(self) -> int:
        """How far it is upcast."""
        steps = max(0, self.level - self.power.level) // self.power.upcast_every
        return min(steps, self.power.upcast_most or steps)

    @property
    def tags(self) -> frozenset[str]:
        power = self.power
        magic = ("spell", "magic", power.school) if power.school else ("magic",) if power.magical else ()
        return frozenset((f"with:{power.id}", *magic))

    def situation(self, view: View, target: str | None) -> Situation:
        area = self.spread.squares if self.spread else ()
        return Situation(view, self.by, target, self.tags | self.heard, self.effect, self.amount, area, self.level)

    def creature(self, role: str) -> str:
        """The `source` of its effect, or the `other` creature in its trigger. Failing those, the user."""
        source = self.effect.source if self.effect and role == "source" else None
        return source or (self.other if role == "other" else None) or self.by

    def allows(self, view: View, when: When, target: str | None) -> bool:
        return not when or self.anyone or matches(when, self.situation(view, target))

    def scaled(self, dice: Dice, upcast: Dice | None) -> Dice:
        if not upcast or not self.steps:
            return dice
        count = dice.count + self.steps * upcast.count
        return Dice(count, dice.sides or upcast.sides, dice.plus + self.steps * upcast.plus)

    def parts(self, view: View, damage: Iterable[DamageDice], target: str | None) -> tuple[DamagePart, ...]:
        return tuple(
            DamagePart(self.power.name, self.scaled(each.dice, each.upcast), each.type)
            for each in damage
            if not each.when or matches(each.when, self.situation(view, target))
        )


def save_dc(view: View, use: Activation, printed: int = 0) -> int:
    casting, stats = view.get(use.by, Casting), view.get(use.by, Stats)
    return printed or use.dc or casting.dc or 8 + stats.proficiency + stats.abilities.modifier(casting.ability)


def spell_attack_terms(view: View, use: Activation) -> list[Term]:
    casting, stats = view.get(use.by, Casting), view.get(use.by, Stats)
    if casting.bonus is not None:
        return [Term("Spell attack bonus", "attack", casting.bonus)]
    return [ability_term(stats, casting.ability), *training_terms(view, stats, use.power.school or "spell", True)]


def zone_use(zone: Zone) -> Activation:
    return Activation(zone.owner, zone.power, zone.level, zone.dc, zone.origin)


def zone_of(view: View, origin: str) -> tuple[str, Zone] | None:
    return next(((key, zone) for key, zone in view.all(Zone) if origin and zone.origin == origin), None)


def healing_bonus(view: View, use: Activation, target: str | None) -> int:
    found = modifiers_for(view, use.by, "healing", target, use.tags) if use.level else []
    return sum(each.modifier.add + each.modifier.per_level * use.level for each in found)
