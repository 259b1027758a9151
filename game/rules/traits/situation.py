"""What a definition's `when` is asked about, and the longer of the questions in `circumstances`."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain

from game.geometry.squares import Space, Square, apart_on_the_map, squares_apart, squares_of
from game.model.creature import Budget, Gear, Health, Stats
from game.model.effects import ActiveEffects, Effect, Traits
from game.model.spellcasting import Resources, Zone
from game.model.srd_terms import FEET
from game.model.terrain import TERRAIN_BY_ID, Terrain
from game.model.view import View
from game.rules.creature.conditions import incapacitated
from game.rules.creature.materials import is_metal
from game.rules.creature.riding import steed_of
from game.rules.grid.board import board_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import distance
from game.rules.grid.light import light_at
from game.rules.grid.vision import blindsight, concealed_from, sees, why_eyes_miss
from game.rules.grid.water import is_underwater


@dataclass(slots=True)
class Situation:
    view: View
    me: str
    """Whoever has the trait or uses the power."""
    other: str | None = None
    """The target, the attacker, or the source of the danger."""
    tags: Collection[str] = ()
    """Words that describe the roll or the blow."""
    effect: Effect | None = None
    amount: int = 0
    """The damage, or by how much an attack beat the AC."""
    area: Collection[Square] = ()
    level: int = 0
    """At which the power is used."""

    @property
    def source(self) -> str | None:
        return self.effect.source if self.effect else None

    @property
    def stats(self) -> Stats:
        return self.view.get(self.me, Stats)

    @property
    def gear(self) -> Gear:
        return self.view.get(self.me, Gear)

    @property
    def health(self) -> Health:
        return self.view.get(self.me, Health)

    @property
    def conditions(self) -> ActiveEffects:
        return self.view.get(self.me, ActiveEffects)

    @property
    def budget(self) -> Budget:
        return self.view.get(self.me, Budget)


def ally_beside_other(s: Situation, _: str) -> bool:
    return s.view.side(s.me) in _sides_beside_other(s)


def foe_beside_other(s: Situation, _: str) -> bool:
    """A foe of the other creature's, on whatever side."""
    return any(side != s.view.side(s.other or s.me) for side in _sides_beside_other(s))


def _sides_beside_other(s: Situation) -> Iterator[str]:
    if s.other is not None:
        view, there = s.view, s.view.space(s.other)
        for body in view.bodies.values():
            near = s.me != body.id != s.other and squares_apart(body.space, there) <= 1
            if near and not incapacitated(view, body.id) and not walled_off(view, body.space, there):
                yield body.side


def charged(s: Situation, feet: str) -> bool:
    """On a grid, straight toward means that each of the last steps came a square nearer."""
    steps, here = int(feet) // FEET, s.view.space(s.me)
    trail = s.view.get(steed_of(s.view, s.me), Budget).trail
    if s.other is None or s.view.turn.active != s.me or len(trail) < steps:
        return False
    there = s.view.space(s.other)
    return apart_on_the_map(Space.at(trail[-steps], here.span), there) - apart_on_the_map(here, there) >= steps


def source_lost(s: Situation, _: str) -> bool:
    if s.effect is None or s.source is None:
        return False
    view = s.view
    return (
        incapacitated(view, s.source)
        or distance(view, s.me, s.source) > s.effect.reach
        or walled_off(view, view.space(s.source), view.space(s.me))
    )


def stands_in(s: Situation, terrain: str) -> bool:
    board, wanted = board_of(s.view.layout), TERRAIN_BY_ID[terrain]
    squares = squares_of(s.view.space(s.me))
    if wanted in (Terrain.DIM, Terrain.DARKNESS):
        return all(light_at(s.view, square, s.view.space(s.me).z) is wanted for square in squares)
    if wanted is Terrain.WATER:
        return is_underwater(s.view, s.me)
    z = s.view.space(s.me).z
    touches = wanted is Terrain.FOG or z <= board.rim_under(s.view.space(s.me))
    return touches and all(wanted in (board.at(square), board.look(square, z)) for square in squares)


def aloft(s: Situation, feet: str) -> bool:
    """More than so many feet above the ground."""
    here = s.view.space(s.me)
    return (here.z - board_of(s.view.layout).ground_under(here)) * FEET > int(feet or 0)


def in_sunlight(s: Situation, _: str) -> bool:
    shade, board = (Terrain.DIM, Terrain.DARKNESS, Terrain.FOG), board_of(s.view.layout)
    here = s.view.space(s.me)
    lit = (board.look(square, here.z) not in shade for square in squares_of(here))
    return s.view.layout.ground.sunlit and any(lit) and not board.is_buried(here)


def in_zone(s: Situation, _: str) -> bool:
    zones = (zone for _, zone in s.view.all(Zone) if s.effect and zone.origin == s.effect.origin)
    return any(zone.catches(s.view.space(s.me)) for zone in zones)


def unfooled(s: Situation, _: str) -> bool:
    feet = max(blindsight(s.view, s.me), s.stats.senses.truesight)
    return s.other is not None and max(1, distance(s.view, s.me, s.other)) <= feet


def wears(s: Situation, kind: str) -> bool:
    armor = s.gear.armor
    return armor is not None and (is_metal(armor) if kind == "metal" else kind in ("", armor.weight, armor.id))


def sees_ally(s: Situation, feet: str) -> bool:
    view, side = s.view, s.view.side(s.me)
    allies = (body.id for body in view.bodies.values() if body.side == side and body.id != s.me and body.up)
    return any(distance(view, s.me, ally) <= int(feet) and sees(view, s.me, ally) for ally in allies)


def sees_area(s: Situation, _: str) -> bool:
    """With its eyes. Its own squares come first, since they nearly always settle it."""
    here = s.view.space(s.me)
    cubes = chain((Space.at(own, 1, here.z) for own in squares_of(here)), map(board_of(s.view.layout).standing, s.area))
    return any(why_eyes_miss(s.view, s.me, cube) is None for cube in cubes)


def foe_in_sight(s: Situation, _: str) -> bool:
    view, side = s.view, s.view.side(s.me)
    return any(body.up and body.side != side and sees(view, s.me, body.id) for body in view.bodies.values())


def concealed(s: Situation, _: str) -> bool:
    view, side = s.view, s.view.side(s.me)
    return all(concealed_from(view, body.id, s.me) for body in view.bodies.values() if body.up and body.side != side)


def used_up(s: Situation, pool: str) -> bool:
    grants = s.view.get(s.me, Traits).grants + s.conditions.grants
    most = max((grant.power.uses for grant in grants if grant.power.pool_id == pool), default=0)
    return 0 < most <= s.view.get(s.me, Resources).uses.get(pool, 0)


def expiring(s: Situation, _: str) -> bool:
    """Asked as its bearer's turn ends: whether the effect will not see the end of another."""
    until = s.effect and s.effect.until
    return bool(until and until.round <= s.view.turn.round + (until.edge == "start"))


def just_dropped(s: Situation, _: str) -> bool:
    """By the last damage that it took in this command."""
    last = s.view.last_damage.get(s.me)
    return last is not None and last.health.status == "up" and s.health.status in ("dying", "dead")
