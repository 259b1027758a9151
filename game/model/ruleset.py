"""A ruleset is values plus the names of a few policies. No code asks for one by name."""

from typing import Annotated, Literal

from msgspec import Meta

from game.model.definitions import Trait
from game.model.effects import Effect, Until
from game.model.record import Record


class Ruleset(Record, frozen=True, kw_only=True):
    """`docs/rules.md` explains each value."""

    id: str
    name: str
    text: str
    pack: str
    """Where its spells, classes, conditions and creatures come from: a shipped pack's id, or a user's folder."""

    diagonals: Literal["equal", "alternating"]
    flanking: bool
    creature_cover: bool
    high_ground: bool
    underwater_combat: bool

    crawl_extra_feet: Annotated[int, Meta(ge=0, le=100)]
    stand_needs_half_unspent: bool
    shot_hindered_by: Literal["watching-neighbour", "reach", "any-neighbour"]
    dodge_attacks_need_sight: bool
    dodge_saves_need_sight: bool
    all_weapons_proficient: bool
    weapon_ability: Literal["by-kind", "best"]
    criticals: bool
    natural_one_misses: bool
    help_needs_foe: bool
    offhand_adds_penalty: bool
    long_weapons: bool
    ability_proficiency: bool
    maneuvers_take_action: bool
    starter_wins_ties: bool
    small_loads_drag_free: bool
    extra_maneuvers: tuple[Literal["shove-aside", "disarm", "overrun", "tumble"], ...]
    opening_feet: Annotated[int, Meta(ge=0, le=1000)]

    harm: Literal["hit-points", "wounds"]
    attack_bonus: Literal["proficiency", "rank"]
    range: Literal["weapon", "bands"]
    spell_defence: Literal["saves", "caster-rolls"]
    checks: Literal["against-dc", "tiers"]
    spell_cost: Literal["slots", "points"]


class Rulebook(Record, frozen=True):
    ruleset: Ruleset
    conditions: dict[str, Trait]

    def with_implied(self, trait: Trait) -> tuple[Trait, ...]:
        """The trait, then every condition that it brings with it."""
        traits = [trait]
        for known in traits:
            traits += [self.conditions[name] for name in known.implies if self.conditions[name] not in traits]
        return tuple(traits)

    def surprise(self, who: str, in_round: int = 1) -> Effect:
        """It lasts until the creature's turn in that round ends."""
        return Effect(self.with_implied(self.conditions["surprised"]), until=Until("end", who, in_round))
