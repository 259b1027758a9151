"""Rules as data: the vocabulary of conditions, traits, features and spells. `docs/definitions.md` explains it.

Traits grant powers, powers are made of operations, and operations apply traits: hence the one module.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from game.model.definition_terms import (
    Cost,
    Duration,
    Flag,
    ModifierTarget,
    RuleName,
    SpendingEvent,
    TriggerPoint,
    When,
    ZoneTerrain,
)
from game.model.dice import Dice
from game.model.record import Id, Record
from game.model.srd_terms import Ability, DamageType, Mode, School, Skill, Wound

Feet = Annotated[int, Meta(ge=0, le=10_000)]
Few = Annotated[int, Meta(ge=0, le=1_000)]
Amount = Annotated[int, Meta(ge=-10_000, le=10_000)]
Rounds = Annotated[int, Meta(ge=0, le=1_000_000)]

POTION = "potion-of-"
"""How the id of every potion begins."""


class DamageDice(Record, frozen=True):
    dice: Dice
    type: DamageType | None
    """Nothing resists the loss of blood, which has none."""
    upcast: Dice | None = None
    when: When = ()


class Variant(Record, frozen=True):
    """A definition's text under other rules."""

    when: When
    text: str


class Modifier(Record, frozen=True):
    """Changes one kind of roll or number for whoever has it."""

    on: ModifierTarget
    when: When = ()
    mode: Mode = "normal"
    add: int = 0
    times: Annotated[float, Meta(ge=-1, le=10)] = 1.0
    dice: Dice | None = None
    note: str = ""
    """Added to the trait's name where the term is shown."""
    per_level: int = 0
    """Added for each level of the spell."""
    type: DamageType | None = None
    """Of extra damage. Without it, the attack's own."""
    once: bool = False
    """Extra damage once a turn."""
    wound: Wound | None = None
    """What extra damage raises a wound to."""
    reroll: Few = 0
    """Each of the attack's own damage dice that shows this or less is rolled again, once."""
    rule: RuleName | None = None
    """What is ignored, forbidden or made a bonus action."""
    dim: Annotated[int, Meta(ge=0, le=300)] | None = None
    """Of a light: the feet of dim light beyond the bright. Without it, as many again."""


class Trait(Record, frozen=True):
    """A condition, or anything else that is true of a creature for a while or for good."""

    id: str = ""
    name: str = ""
    text: str = ""
    implies: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    powers: tuple[Power, ...] = ()
    routines: tuple[Annotated[tuple[str, ...], Meta(max_length=12)], ...] = ()
    """What one Attack action may hold. Each place is such as "bite", "claw or tail", "melee", "ranged" or "any"."""
    ends_when: When = ()
    spent_by: tuple[SpendingEvent, ...] = ()
    stacks: bool = False
    quiet: bool = False
    """Bookkeeping, which the log and previews leave out."""
    variants: tuple[Variant, ...] = ()

    @property
    def is_potion(self) -> bool:
        return self.id.startswith(POTION)

    @property
    def marks(self) -> bool:
        """Whether it is about another creature than its bearer, as Hunter's Mark is about the quarry."""
        whens = [each.when for each in self.modifiers] + [each.when + each.target_when for each in self.powers]
        return any("marked" in clause.split() for when in whens for clause in when)


class Area(Record, frozen=True):
    shape: Literal["sphere", "cylinder", "square", "cone", "line", "cube", "aura", "wall"]
    feet: Feet
    width: Feet = 5
    upcast: Feet = 0
    spreads: bool = False
    """Round corners."""
    height: Annotated[int, Meta(ge=5, le=1_000)] = 10
    """Of a cylinder or a wall."""
    ground: bool = False
    """Whether it only covers the ground, and so touches nobody above that."""
    strung: bool = False
    """Whether it leaves the ground only where it is strung between two walls or cliffs."""


class Operation(Record, frozen=True, tag_field="op", kw_only=True):
    when: When = ()
    on: Literal["target", "self", "source", "other"] = "target"


class AttackRoll(Operation, frozen=True, tag="attack"):
    damage: tuple[DamageDice, ...] = ()
    hit: Operations = ()
    melee: bool = False
    bonus: int | None = None
    """Without it, the user's spell attack bonus."""
    normal_range: Feet | None = None
    modifiers: tuple[Modifier, ...] = ()


class WeaponAttack(Operation, frozen=True, tag="weapon"):
    """One of the user's own attacks."""

    using: str | None = None
    melee: bool = False
    """Whether it must be a melee attack."""


class SavingThrow(Operation, frozen=True, tag="save"):
    ability: Ability
    dc: Few = 0
    """Without it, the DC of the effect that this comes from, or else the user's spell save DC."""
    damage: tuple[DamageDice, ...] = ()
    half: bool = False
    fail: Operations = ()
    success: Operations = ()
    fail_by_five: Operations = ()
    """Follows `fail`."""
    plus_amount: bool = False
    """Adds the damage that triggered it to the DC."""
    ignores_cover: bool = False
    modifiers: tuple[Modifier, ...] = ()
    """To the target's roll. Their `when` is asked of the user."""


class DealDamage(Operation, frozen=True, tag="damage"):
    damage: tuple[DamageDice, ...]


class Heal(Operation, frozen=True, tag="heal"):
    dice: Dice = Dice()
    upcast: Dice | None = None
    temporary: bool = False
    share: Annotated[float, Meta(ge=0, le=10)] = 0.0
    """Of the damage that has just been dealt, in place of dice."""
    type: DamageType | None = None
    """The only type of that damage that counts."""


class Apply(Operation, frozen=True, tag="apply"):
    conditions: tuple[str, ...] = ()
    trait: Trait | None = None
    until: Duration | None = None
    rounds: Rounds = 0
    """With neither, it lasts as long as the power does."""
    repeat_save: bool = False
    """The save that led here, at the end of each of its turns."""
    escape: tuple[Ability | Skill, ...] = ()
    """An action and the best of these checks, against the DC, ends it."""
    dc: Few = 0


class Remove(Operation, frozen=True, tag="remove"):
    """With no traits, the effect that granted this power."""

    traits: tuple[str, ...] = ()
    only_one: bool = False
    one_cause: bool = False
    """Of two poisons, only the first."""


class Push(Operation, frozen=True, tag="push"):
    feet: Annotated[int, Meta(ge=-1_000, le=1_000)]
    """Negative to pull."""


class Teleport(Operation, frozen=True, tag="teleport"):
    pass


class Lift(Operation, frozen=True, tag="lift"):
    """Straight up or down. It does not keep the target there."""

    feet: Annotated[int, Meta(ge=-1_000, le=1_000)] = 0
    """Negative to lower."""
    at_most: bool = False
    either_way: bool = False
    """With one of these two, the user says how far."""
    lands: bool = False
    """Gently to the ground, in place of feet."""


class Reposition(Operation, frozen=True, tag="move"):
    """The target may move at once, at no cost to its turn's movement."""

    speeds: Annotated[float, Meta(ge=0.5, le=10, multiple_of=0.5)] = 1.0
    flying: bool = False
    """Whether it must be able to fly."""


class MakeZone(Operation, frozen=True, tag="zone"):
    """The power's area lasts."""

    terrain: tuple[ZoneTerrain, ...] = ()
    at: tuple[Literal["enter", "each-entry", "step", "start", "end"], ...] = ()
    do: Operations = ()
    inside: Trait | None = None
    until: Duration | None = None
    look: str = ""
    """A damage type or other word for the screen to colour it by."""
    ends_when: When = ()
    """Asked of its owner."""
    gas: bool = False
    disperses: bool = False
    """Whether it blows away the gas and fog that it touches."""
    dispels_light: Few | None = None
    """It ends spells up to this level whose light reaches it."""
    light: Annotated[int, Meta(ge=0, le=120)] = 0
    """Feet of bright light around it."""
    dim: Annotated[int, Meta(ge=0, le=120)] | None = None
    """Feet of dim light beyond that. Without it, as many again."""
    beyond: Annotated[int, Meta(ge=0, le=100)] = 0
    """In place of a wall's own squares, those within so many feet of it on the side away from the user."""

    @property
    def is_gas(self) -> bool:
        return self.gas or self.terrain == ("fog",)


class AbilityCheck(Operation, frozen=True, tag="check"):
    """The user's, once for each target."""

    check: Ability | Skill | Literal["casting"]
    dc: Few = 10
    plus_amount: bool = False
    against: Ability | Skill | None = None
    """The target's check, which makes it a contest."""
    success: Operations = ()
    fail: Operations = ()


class RandomTable(Operation, frozen=True, tag="roll"):
    """One of its operations, by a die with a face for each."""

    do: Operations
    text: str = ""
    """What the roll is for."""


class Alternative(Record, frozen=True):
    name: str
    do: Operations = ()
    when: When = ()


class Choose(Operation, frozen=True, tag="choose"):
    options: Annotated[tuple[Alternative, ...], Meta(min_length=1, max_length=9)]
    by: Literal["user", "target"] = "user"
    text: str = ""
    """The question."""


class Group(Operation, frozen=True, tag="group"):
    do: Operations
    text: str = ""
    """What it does, for a card that has no target yet."""
    by: Literal["user", "source", "other"] = "user"
    apart: bool = False
    """Whether it is no part of the power, so that what it leaves outlasts that and cannot be dispelled."""


class FollowUp(Operation, frozen=True, tag="use"):
    """Another of the user's powers, for nothing."""

    power: str


class Interrupt(Operation, frozen=True, tag="interrupt"):
    """Changes whatever triggered the power."""

    cancel: bool = False
    halve: bool = False
    harmless: bool = False
    wound: Wound | None = None
    mode: Mode = "normal"


class SetStatus(Operation, frozen=True, tag="status"):
    to: Literal["up", "down", "stable", "dead", "vanished"]


class Drain(Operation, frozen=True, tag="drain"):
    """Lowers the hit point maximum by the damage that has just been dealt."""

    type: DamageType | None = None


class AddExhaustion(Operation, frozen=True, tag="exhaust"):
    levels: Amount = 1


class EndSpells(Operation, frozen=True, tag="end"):
    what: Literal["concentration", "earlier-castings", "gas"]


class MoveMark(Operation, frozen=True, tag="mark"):
    pass


class MoveZone(Operation, frozen=True, tag="move-zone"):
    feet: Amount = 0
    """How far it reaches around its square, if the power has no area."""


Kinds = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=200)]
"""Monsters, of which the command's `into` picks one. The first is the default."""


class Summon(Operation, frozen=True, tag="summon"):
    """They fight for the user, act right after it, and vanish when the power ends."""

    kinds: Kinds
    count: Annotated[int, Meta(ge=1, le=50)] = 1
    upcast: Annotated[int, Meta(ge=0, le=50)] = 0


class Transform(Operation, frozen=True, tag="transform"):
    """The target has a monster's numbers until the power ends or that form drops."""

    kinds: Kinds
    keeps: tuple[Literal["mind", "features", "spells"], ...] = ()


class DropWeapons(Operation, frozen=True, tag="disarm"):
    pass


class FreeAction(Operation, frozen=True, tag="action"):
    take: Literal["dash", "disengage", "dodge", "hide", "search"]


class ChangeBudget(Operation, frozen=True, tag="budget"):
    """Gives or takes what a turn has to spend."""

    action: bool | None = None
    bonus_action: bool | None = None
    reaction: bool | None = None
    strides: Few = 0


class SpendUses(Operation, frozen=True, tag="spend"):
    """More of the power's uses, or fewer if it is negative."""

    uses: Amount
    pool: str = ""
    per_level: Amount = 0
    """Taken off the price for each level that the power is used at."""


class Special(Operation, frozen=True, tag="special"):
    """What no other operation can say: a key in the table of `rules.operations.specials`."""

    name: str
    text: str = ""
    """What it does, for a card that has no target yet."""
    amount: Amount = 0
    dice: Dice | None = None
    upcast: Dice | None = None
    do: Operations = ()


AnyOperation = (
    AttackRoll | WeaponAttack | SavingThrow | AbilityCheck | RandomTable | Choose | Group | FollowUp | Interrupt
    | DealDamage | Heal | SetStatus | Drain | Apply | Remove | AddExhaustion | EndSpells | MoveMark | Push | Teleport
    | Lift | Reposition | MakeZone | MoveZone | DropWeapons | FreeAction | ChangeBudget | SpendUses | Summon | Transform
    | Special
)  # fmt: skip
Operations = tuple[AnyOperation, ...]


def operations_in(operations: Operations) -> Iterator[AnyOperation]:
    """Each one, and then all that it may lead to."""
    for op in operations:
        yield op
        for holder in (op, *getattr(op, "options", ())):
            for key in ("do", "hit", "fail", "fail_by_five", "success"):
                yield from operations_in(getattr(holder, key, ()))


def traits_in(operations: Operations) -> list[Trait]:
    """Those that they could apply."""
    return [op.trait for op in operations_in(operations) if isinstance(op, Apply) and op.trait]


def kinds_in(operations: Operations) -> list[str]:
    """The monsters that they could summon, or turn someone into."""
    return list(dict.fromkeys(kind for op in operations_in(operations) for kind in getattr(op, "kinds", ())))


def damage_in(operations: Operations) -> list[DamageDice]:
    """All that they could deal to a target."""
    return [dice for op in operations_in(operations) if op.on == "target" for dice in getattr(op, "damage", ())]


class Alteration(Record, frozen=True):
    """What metamagic does to a spell as it is cast."""

    cost: Cost | None = None
    """In place of one action."""
    range_times: Annotated[int, Meta(ge=1, le=10)] = 1
    touch_range: Feet = 0
    rounds_times: Annotated[int, Meta(ge=1, le=10)] = 1
    targets: Annotated[int, Meta(ge=0, le=10)] = 0
    """More, for a spell that has only one."""
    silent: bool = False
    modifiers: tuple[Modifier, ...] = ()
    """On `attack` for its attack rolls, and on `save` for the first saves against it."""


class Power(Record, frozen=True, dict=True):
    """A spell, a breath, a class feature, a potion: anything that a creature uses, or that a moment sets off."""

    id: str = ""
    name: str = ""
    text: str = ""
    do: Operations = ()
    variants: tuple[Variant, ...] = ()
    unenforced: str = ""
    """The clause that the game leaves out, and what happens instead."""
    alters: Alteration | None = None
    """It makes the power metamagic, which a casting names and which is never used alone."""

    cost: Cost = "action"
    turns: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    triggers: tuple[TriggerPoint, ...] = ()
    optional: bool = False
    """Whether a trigger that costs nothing still asks."""
    quiet: bool = False
    """Bookkeeping, which the log leaves out."""
    when: When = ()
    needs: str = ""
    """`when` and `target_when` in words, to follow "needs"."""

    aim: Literal["self", "creature", "point", "square"] = "self"
    range: Feet = 5
    from_zone: bool = False
    """Whether range and attacks start at the zone that it came with."""
    unoccupied: bool = False
    """Whether that zone needs a square with nobody in it."""
    sight: bool = False
    targets: Annotated[int, Meta(ge=1, le=100)] = 1
    upcast_targets: Few = 0
    repeats: bool = False
    """Whether one creature may be several of the targets."""
    apart: Feet = 0
    """How far its targets may be from one another, if that is limited."""
    area: Area | None = None
    affects: Literal["any", "others", "foes", "allies", "dead"] = "any"
    target_when: When = ()

    school: School | None = None
    """Only a spell has one."""
    level: Annotated[int, Meta(ge=0, le=9)] = 0
    """It takes a slot of this level or higher, unless it is `innate`."""
    innate: bool = False
    upcast_every: Annotated[int, Meta(ge=1, le=9)] = 1
    upcast_most: Few = 0
    """The most steps that count, if there is a limit."""
    silent: bool = False
    magical: bool = False
    concentration: bool = False
    rounds: Rounds = 0

    uses: Few = 0
    """0 for no limit."""
    pool: str = ""
    """Powers with the same pool share their uses."""
    spends: Annotated[int, Meta(ge=1, le=1_000)] = 1
    multiples: bool = False
    """Whether it may spend several times as much, and count as upcast for it."""
    refresh: Literal["turn", "short", "long", "never"] = "long"
    recharge: Annotated[int, Meta(ge=0, le=6)] = 0
    """The least d6, at the start of its turn, that restores it."""

    @property
    def pool_id(self) -> str:
        return self.pool or self.id

    @property
    def is_potion(self) -> bool:
        return self.id.startswith(POTION)

    @property
    def attacks(self) -> bool:
        return any(isinstance(op, AttackRoll | WeaponAttack) for op in self.do)

    @cached_property
    def harmful(self) -> bool:
        kinds = AttackRoll | WeaponAttack | SavingThrow | DealDamage | Push
        return any(isinstance(op, kinds) and op.on == "target" for op in self.do)

    @cached_property
    def deals_damage(self) -> bool:
        return bool(damage_in(self.do)) or any(isinstance(op, WeaponAttack) for op in operations_in(self.do))
