"""A flier's positioning. The air has too many cubes to weigh, so it looks at a few heights over each square."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from game.ai.off_the_ground import FlightCosts, has_the_air
from game.ai.pathfinding import Paths, Spot
from game.ai.positioning import Positioning
from game.ai.profiles import TYPICAL_AC
from game.ai.threat_map import ThreatMap
from game.geometry.squares import DIRECTIONS, Cube, Space, Square, cubes_of, squares_apart
from game.model.commands import Waypoint
from game.model.creature import Speed
from game.model.spellcasting import Concentration
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.rules.action_economy import speed_by, usable_speed
from game.rules.actions.move_search import risks_of, routes_to
from game.rules.combat.opportunity_attacks import provoked
from game.rules.creature.conditions import flagged
from game.rules.creature.riding import mount_of, steed_of
from game.rules.grid.distance import feet_between
from game.rules.grid.walls import squares_through
from game.rules.movement.falling import FEET_A_DIE
from game.rules.movement.mover import mover_of

_CLOSE = 3
"""Within so many squares of a target it tries every square, and farther out only some."""
_DETOUR = 2 * FEET
"""How far it goes out of its way to pass a foe's reach."""
_SWOOP = 0.5
"""What a parting blow weighs when it buys a whole round out of reach, which a walker's retreat never does."""
_GROUNDED = 0.05
"""The share of the walkers' blows that it fears on the ground, however far off they are."""
_FELLED, _BY_A_SPELL, _LOSES_THE_SPELL = 0.02, 0.08, 0.15
"""The chances of a fall in each round: always, if a foe has powers, and if it flies by concentrating."""


def positioning_for(threats: ThreatMap) -> Positioning:
    """Marked ground and exits are on the ground, so one who makes for them moves by squares."""
    view, steed = threats.view, steed_of(threats.view, threats.who)
    mover, speed = mover_of(view, steed), view.get(steed, Speed)
    if not has_the_air(mover) or mount_of(view, steed) or (threats.objective and threats.goal and threats.goal.squares):
        return Positioning(threats)
    return Flight(threats) if mover.course or not 0 < speed.fly < speed.walk else Positioning(threats)


class Flight(Positioning):
    """Its spots are cubes."""

    def __init__(self, threats: ThreatMap) -> None:
        super().__init__(threats)
        view, mover, profile = threats.view, self.mover, threats.me.profile
        self.here, self._takes_shelter = mover.start.cube, True
        self.speed = min(self.speed, speed_by(usable_speed(view, mover.who), "air", Terrain.FLOOR))
        self.left = min(self.left, max(0, self.legs.allows(self.speed) - self.legs.moved))
        self.farthest = self.left + self.speed * self.darts
        self._threatened = self._cubes_within((z.threat.body.space, z.threat.longest // FEET) for z in self._zones)
        walkers = [threat.foe for threat in threats.foe_threats if not threats.gait(threat.foe.id).flies]
        self._clearance = max((foe.space.span + foe.profile.melee.squares for foe in walkers), default=0)
        self._above_all = max((foe.space.z for foe in walkers), default=mover.board.floor) + self._clearance
        arms = (
            (foe.space.z + foe.space.span, foe.profile.ranged.squares) for foe in walkers if foe.profile.ranged.blow
        )
        outranged = [head + squares for head, squares in arms if squares + 1 < profile.ranged.squares]
        self.highest = max(
            self._above_all, min(max(outranged, default=self._above_all), mover.start.z + self.left // FEET)
        )
        """It may climb until throws fall short and its own shots do not."""
        blows = sum(foe.profile.melee.a_turn(TYPICAL_AC) for foe in walkers)
        self._grounded = _GROUNDED * blows * threats.me.weight * bool(profile.ranged.blow or profile.blast)
        self._fall_chance = self._chance_of_a_fall()

    def reached_with(self, feet: int) -> Paths:
        return _AirPaths(self, feet)

    def space_at(self, spot: Spot) -> Space:
        return self.mover.steps.filled(spot) if len(spot) == 3 else self.mover.space_at(spot)

    def spot_of(self, space: Space) -> Spot | None:
        return space.cube

    def is_free(self, spot: Spot) -> bool:
        return spot == self.here or (spot in self.paths and not self.mover.in_the_way(self.space_at(spot)))

    def exposure_at(self, space: Space) -> float:
        me, aloft = self.threats.me, space.z - self.mover.board.ground_under(space)
        fall = self._fall_chance * min(me.stamina, 3.5 * aloft * FEET / FEET_A_DIE) * me.weight
        return super().exposure_at(space) + (fall + self._grounded * (aloft < self._clearance)) * self.threats.patience

    @cached_property
    def beside_foes(self) -> set[Spot]:
        return self._cubes_within((foe.space, 1) for foe in self.threats.foes)

    def around(self, target: Space, squares: int) -> list[Spot]:
        """On the ground, as high as it could be, and as near to its own height as it could be."""
        board, start = self.mover.board, self.mover.start
        if squares_apart(start, target) > squares + self.mover.gait.span - 1 + self.farthest // FEET:
            return []
        box, every = target.grown(squares).anchors(self.mover.gait.span), 1 + squares // (_CLOSE + 1)
        columns = (s for s in board.squares_in(box) if not ((s[0] - start.x) % every or (s[1] - start.y) % every))
        if squares > _CLOSE:
            return self._within(self._over(columns), target, squares)
        top = min(box.layers[-1], board.ceiling - start.span)
        heights = top, min(top, max(start.z, box.z))
        return self._within(((*s, z) for s in columns for z in (self._skimming(s), *heights)), target, squares)

    def risk_of_going(self, to: Cube) -> float:
        """From the foes whose reach it leaves, and the spells on the straight line. Others it can fly round."""
        view, start, end = self.threats.view, self.mover.start, self.space_at(to)
        risk = 0.0
        for zone in self._zones if self.here in self._threatened else ():
            after = min(feet_between(view.rules, zone.threat.body.space, end), zone.threat.longest + FEET)
            if (key := (zone.threat.body.id, str(after))) not in self._blows:
                attacks = provoked(view, zone.threat, self.mover.who, start, end)
                self._blows[key] = self._parting_blow(zone, attacks) * max(0.3, self.threats.patience)
            risk += self._blows[key]
        if risk and not self.threats.budget.action and to not in self._threatened:
            risk *= _SWOOP
        for spell, harm in self._harms:
            risk += harm * any(spell.catches(self.space_at(cube)) for cube in self._line_to(to))
        return risk

    def risks_of_a_step(self, start: Cube, to: Cube) -> int:
        """As a bit mask: the harmful spells that it flies into, and the foes that it provokes."""
        foes, end = risks_of(self.threats.view, self.mover.who), self.space_at(to)
        spells = sum(spell.catches(end) << number for number, (spell, _) in enumerate(self._harms))
        return spells | (foes(start, to) if foes else 0) << len(self._harms)

    def _over(self, squares: Iterable[Square]) -> Iterator[Spot]:
        """Skimming, just out of the walkers' reach, out of their range, and at the height that it has."""
        start, top = self.mover.start, self.mover.board.ceiling - self.mover.gait.span
        for square in squares:
            low = self._skimming(square)
            for z in dict.fromkeys((low, low + self._clearance, self._above_all, self.highest, start.z)):
                if z >= low:
                    yield (*square, min(z, top))

    def _nooks(self) -> list[Spot]:
        cubes = ((*square, self._skimming(square)) for square in self._nook_squares())
        return [cube for cube in cubes if cube in self.paths]

    def _further_ideas(self) -> list[Spot]:
        return list(self._over([self.mover.start.square]))

    def _closer(self, target: Space, squares: int) -> list[Spot]:
        start, box = self.mover.start, target.grown(squares).anchors(self.mover.gait.span)
        if squares_apart(start, target) <= squares:
            return []
        x, y = (min(max(own, low), low + box.span - 1) for own, low in ((start.x, box.x), (start.y, box.y)))
        near = [(x + dx, y + dy) for dx, dy in ((0, 0), *DIRECTIONS)]
        level = min(max(start.z, box.z), box.layers[-1])
        spots = self._within((*self._over(near), *((*square, level) for square in near)), target, squares)
        return sorted(spots, key=self.paths.rank)[:8]

    def _price(self, spot: Spot) -> float:
        """Having struck, it may climb out of reach with what is left of its move."""
        spare, z = (self.left - self.paths.feet(spot)) // FEET, self.space_at(spot).z
        price = super()._price(spot)
        for up in map(self.space_at, self._over([spot[:2]]) if self.slips or spot not in self._threatened else ()):
            if 0 < up.z - z <= spare:
                price = min(price, self.toll(spot) + self.exposure_at(up))
        return price

    def _trail_to(self, spot: Spot) -> tuple[Square, ...]:
        return tuple(squares_through((self.here[:2], spot[:2]))[:-1])

    def _line_to(self, to: Cube) -> Iterator[Cube]:
        start = self.mover.start
        dx, dy, dz = to[0] - start.x, to[1] - start.y, to[2] - start.z
        steps = max(abs(dx), abs(dy), abs(dz))
        for share in (count / steps for count in range(1, steps + 1)):
            yield start.x + round(dx * share), start.y + round(dy * share), start.z + round(dz * share)

    def _skimming(self, square: Square) -> int:
        return self.mover.board.rim_under(Space.at(square, self.mover.gait.span))

    def _within(self, spots: Iterable[Spot], target: Space, squares: int) -> list[Spot]:
        free = filter(self.is_free, dict.fromkeys(spots))
        return [spot for spot in free if squares_apart(self.space_at(spot), target) <= squares]

    def _cubes_within(self, reaches: Iterable[tuple[Space, int]]) -> set[Spot]:
        span = self.mover.gait.span
        return {cube for space, squares in reaches for cube in cubes_of(space.grown(squares).anchors(span))}

    def _chance_of_a_fall(self) -> float:
        view, who = self.threats.view, self.mover.who
        if flagged(view, who, "hovers") and view.find(who, Concentration):
            return _LOSES_THE_SPELL
        if view.get(who, Speed).hover or flagged(view, who, "hovers"):
            return _FELLED
        return _FELLED + _BY_A_SPELL * any(threat.foe.profile.casts for threat in self.threats.foe_threats)


class _AirPaths:
    """Costs come from one flood of the air. Only the path that is taken is searched for."""

    def __init__(self, flight: Flight, most: int) -> None:
        self._flight, self._most, self._costs = flight, most, FlightCosts(flight.mover, most, flight.highest)
        self._feet: dict[Spot, int | None] = {}
        self._risks: dict[Spot, float] = {flight.here: 0.0}

    def __contains__(self, spot: Spot) -> bool:
        if spot not in self._feet:
            inside = len(spot) == 3 and self._flight.mover.board.holds(spot[:2])
            self._feet[spot] = self._costs.feet(self._flight.space_at(spot).cube) if inside else None
        return self._feet[spot] is not None

    def __iter__(self) -> Iterator[Spot]:
        """Only those at the flier's own height."""
        mover = self._flight.mover
        squares = mover.board.squares_in(mover.start.grown(self._most // FEET))
        return (cube for square in squares if (cube := mover.space_at(square).cube) in self)

    def feet(self, spot: Spot) -> int:
        return (self._feet[spot] or 0) if spot in self else self._most + FEET

    def risk(self, spot: Spot) -> float:
        if spot not in self._risks:
            self._risks[spot] = self._flight.risk_of_going(self._flight.space_at(spot).cube)
        return self._risks[spot]

    def rank(self, spot: Spot) -> float:
        return self.risk(spot) * 1_000 + self.feet(spot)

    def to(self, spot: Spot) -> tuple[Waypoint, ...]:
        flight, end, feet = self._flight, self._flight.space_at(spot), self.feet(spot)
        routes, risks, here, run = (
            routes_to(flight.mover, end, end.z),
            flight.risks_of_a_step,
            flight.mover.start.cube,
            0,
        )
        path = routes.cheapest(end, risks) or ()
        for x, y, elevation in path:
            run |= risks(here, here := (x, y, elevation // FEET))
        if run.bit_count() > bool(self.risk(spot)):
            most = min(feet + _DETOUR, flight.left if feet <= flight.left else self._most)
            return routes.safest(end, risks, most, run.bit_count()) or path
        return path
