"""The spots worth considering this turn, and what it costs to get to each and to stay there."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from math import inf
from operator import sub
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.approach import can_steer
from game.ai.high_ground import lips, nearness_to_a_ledge
from game.ai.pathfinding import Paths, Spot, safest_paths
from game.ai.profiles import TYPICAL_AC
from game.ai.threat_map import Stance, ThreatMap
from game.geometry.squares import DIRECTIONS, Space, Square, squares_apart, squares_of
from game.model.commands import Command, Dash, Disengage, Move
from game.model.creature import Budget, Position, Speed
from game.model.spellcasting import Zone
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.action_economy import current_speed, movement_left, speed_over
from game.rules.combat.opportunity_attacks import ThreatZone, threats_to
from game.rules.creature.riding import rider_of, steed_of
from game.rules.grid.board import NO_ENTRY, Board, board_cache
from game.rules.grid.water import underwater_terms
from game.rules.movement.mover import mover_of
from game.rules.movement.step_costs import Gait
from game.rules.operations.expected_damage import expected_damage
from game.rules.operations.predictions import sketch
from game.rules.operations.zones import caught_in
from game.rules.powers.zones import acts_on
from game.rules.traits.exceptions import as_bonus_action

_SHELTER = NO_ENTRY | {Terrain.LOW_WALL}
_UNSEEN = NO_ENTRY | {Terrain.FOG, Terrain.DARKNESS}
_NOOKS, _ONWARD = 10, 6
_BONUS_ACTION = 0.3
_A_FOOT = 0.002
_HIGH_GROUND, _WADING = 0.5, 0.4
"""In turns of damage: a ledge to a shooter, and water to one whose attacks it hinders."""


class Candidate(NamedTuple):
    """Something to do, after going to a spot."""

    score: float
    spot: Spot
    command: Command | None
    reason: str
    gain: float = 0.0
    """The part of the score that the command itself earns."""


class Intent(NamedTuple):
    """Commands that can follow one another with nothing new to think about in between."""

    commands: list[Command]
    reason: str


class Positioning:
    """For a creature that moves by squares."""

    def __init__(self, threats: ThreatMap) -> None:
        view, who, budget = threats.view, threats.who, threats.budget
        steed, steers = steed_of(view, who), can_steer(view, who)
        self.threats, self.mover = threats, mover_of(view, steed)
        self.here: Spot = threats.me.space.square
        self.legs = view.get(steed, Budget)
        """The budget that pays for its moves."""
        self.rides = steed != who
        self.speed, self.left = current_speed(view, steed) * steers, movement_left(view, steed) * steers
        if self.rides:
            self.slips = self.darts = steers and self.legs.action
        else:
            self.slips = steers and budget.bonus_action and as_bonus_action(view, who, "disengage") is not None
            self.darts = steers and budget.bonus_action and as_bonus_action(view, who, "dash") is not None
        self.farthest = self.left + self.speed * self.darts
        self._zones = self._threat_zones()
        self._threatened: set[Spot] = {spot for zone in self._zones for spot in zone.feet}
        self._blows: dict[tuple[str, ...], float] = {}
        self._harms = self._harmful_zones()
        self._takes_shelter = threats.me.profile.ranged.blow > 0 or threats.me.profile.melee.squares > 1
        self._partner = rider_of(view, steed)
        self._takes_shelter |= self.rides
        self._wets = Terrain.WATER in threats.board.terrains and view.rules.underwater_combat
        self._wets &= not (self.rides or self.mover.gait.flies)
        self._ledges = self._nearness_to_ledges()
        self._prices: dict[Spot, float] = {}
        self._exposures: dict[Spot, float] = {}

    @cached_property
    def paths(self) -> Paths:
        return self.reached_with(self.farthest)

    def reached_with(self, feet: int) -> Paths:
        perilous = self._threatened | {(x + dx, y + dy) for x, y in self._hazards for dx, dy in DIRECTIONS}
        return safest_paths(self.mover, feet, self.legs.odd_diagonal, perilous, self._perils)

    def survey(self) -> Iterator[None]:
        """Weighs ahead, a little at a time, the spots that choosing a shelter would weigh all at once."""
        if self._takes_shelter and self.threats.budget.action:
            for spot in self.shortlist:
                yield
                self.exposure(spot)

    def space_at(self, spot: Spot) -> Space:
        if spot == self.here:
            return self.mover.start
        return self.mover.rest(spot[:2]) or self.mover.space_at(spot[:2])

    def spot_of(self, space: Space) -> Spot | None:
        """None halfway up a cliff."""
        return space.square if self.space_at(space.square) == space else None

    def is_free(self, spot: Spot) -> bool:
        return spot == self.here or spot in self.stops

    @cached_property
    def stops(self) -> set[Spot]:
        """Where it can get to and stay."""
        mover, paths = self.mover, self.paths
        taken = [s for s in mover.busy if s in paths and s != self.here and mover.in_the_way(self.space_at(s))]
        free, speed = set(paths).difference(taken), self.threats.view.get(mover.who, Speed)
        return {spot for spot in free if self._can_afford(spot, speed)} if self.speed > speed.pace else free

    def _can_afford(self, spot: Spot, speed: Speed) -> bool:
        """For a swimmer or a climber, which is slower once it is on its feet."""
        dashes, at = int(self.paths.feet(spot) > self.left), self.threats.board.at
        return all(
            self.legs.moved + self.paths.feet((x, y)) <= self.legs.allows(speed_over(speed, at((x, y))), dashes)
            for x, y, *_ in self.paths.to(spot)
        )

    def view_from(self, spot: Spot) -> View:
        """With the trail that it would leave, which a charge needs."""
        threats = self.threats
        if spot == self.here:
            return threats.view
        there = threats.view.with_components(
            self.mover.who, at := Position.of(self.space_at(spot)), replace(self.legs, trail=self._trail_to(spot))
        )
        return there.with_components(self._partner, at) if self._partner else there

    def toll(self, spot: Spot) -> float:
        """For getting there."""
        if spot == self.here:
            return 0.0
        risk, feet = self.paths.risk(spot), self.paths.feet(spot)
        if feet > self.left:
            return risk + _BONUS_ACTION + feet * _A_FOOT
        return (min(risk, _BONUS_ACTION) if self.slips and not self._harms else risk) + feet * _A_FOOT

    def provokes(self, spot: Spot) -> bool:
        return spot != self.here and not self.slips and self.is_free(spot) and self.paths.risk(spot) > 0

    def arrives(self, spot: Spot) -> float:
        """Roughly, the chance that it is still up when it gets there. A blow as big as its stamina drops it by half."""
        me = self.threats.me
        return 1 - min(1.0, self.toll(spot) / (2 * me.stamina * me.weight)) ** 2 / 2

    def danger(self, spot: Spot, stance: Stance = "standing") -> float:
        return self.threats.danger(self.space_at(spot), stance)

    def exposure(self, spot: Spot) -> float:
        """For ending the turn there."""
        if (known := self._exposures.get(spot)) is None:
            known = self._exposures[spot] = self.exposure_at(self.space_at(spot))
        return known

    def exposure_at(self, space: Space) -> float:
        span, threats = self.mover.gait.span, self.threats
        danger = threats.danger(space) + (
            threats.detour(space.square) if threats.objective else threats.idleness(space)
        )
        if self._ledges and space.z == threats.board.ground_under(space):
            danger -= _HIGH_GROUND * threats.me.profile.might * self._ledges.get(space.square, 0.0)
        if self._wets and self._is_hampered_in_water and self.wades(space):
            danger += _WADING * threats.me.profile.might * threats.patience
        if span == 1 and not self._harms:
            return danger
        harm = max((harm for zone, harm in self._harms if zone.catches(space)), default=0.0)
        return danger + 2 * harm + (space.span < span) * threats.me.profile.might

    def wades(self, space: Space) -> bool:
        """Whether it would fight under water there."""
        return self._wets and self.threats.board.is_all(space, Terrain.WATER)

    def price(self, spot: Spot) -> float:
        """For acting from there, and then taking shelter if the movement allows."""
        if spot not in self._prices:
            self._prices[spot] = self._price(spot)
        return self._prices[spot]

    def _price(self, spot: Spot) -> float:
        exposure = self.exposure(spot)
        if (self.slips or spot not in self._threatened) and self._shelters:
            spare = (self.left - self.paths.feet(spot)) // FEET
            for least, shelter in self._shelters:
                if least < exposure and max(map(abs, map(sub, shelter, spot))) <= spare:
                    exposure = least + (exposure - least) * 0.1
                    break
        elif spot == self.here and self._takes_shelter:
            exposure = min([exposure, *(self.toll(s) + self.exposure(s) for s in self.shortlist if self.provokes(s))])
        return self.toll(spot) + exposure

    def needs_bonus(self, spot: Spot) -> bool:
        risk, feet = self.paths.risk(spot), self.paths.feet(spot)
        return feet > self.left or (self.slips and risk > _BONUS_ACTION and bool(self._zones))

    @cached_property
    def beside_foes(self) -> set[Spot]:
        own = self.mover.gait.span
        if self.threats.flat:
            return {s for foe in self.threats.foes for s in squares_of(foe.space.grown(1).anchors(own))}
        near = ((s, foe.space) for foe in self.threats.foes for s in squares_of(foe.space.grown(1).anchors(own)))
        return {spot for spot, there in near if squares_apart(self.space_at(spot), there) <= 1}

    def is_threatened(self, spot: Spot) -> bool:
        return spot in self._threatened

    def around(self, target: Space, squares: int) -> list[Spot]:
        """The free spots that it can get to within so many of a space."""
        own = self.mover.gait.span
        if squares_apart(self.threats.me.space, target) > squares + own - 1 + self.farthest // FEET:
            return []
        box = self.threats.board.squares_in(target.grown(squares).anchors(own))
        free, plain = self.stops, own == 1 and self.threats.flat
        return [s for s in box if s in free and (plain or squares_apart(self.space_at(s), target) <= squares)]

    def candidates(self, target: Space, squares: int) -> list[Spot]:
        """Spots worth trying for something of that range. Some may be too far, or have no line."""
        if squares <= 2:
            return self.around(target, squares)
        near = [*self.shortlist, *self._closer(target, squares)]
        if self.threats.guess_cover(self.threats.me.space, target) != "none":
            flanks = ((target.x + dx * out, target.y + dy * out) for out in (2, 4) for dx, dy in DIRECTIONS)
            near += filter(self.is_free, self._over(flanks))
            near += self._lips_toward(target)
        return near

    def vantages(self, target: Space, squares: int) -> list[Spot]:
        """Spots within range of a space that seem to have a line to it."""
        return [
            spot
            for spot in dict.fromkeys(self.candidates(target, squares))
            if squares_apart(space := self.space_at(spot), target) <= squares
            and (spot == self.here or self.threats.guess_cover(space, target) != "total")
        ]

    @cached_property
    def shortlist(self) -> list[Spot]:
        """Here, some steps in each direction, and the nearest places beside something to hide behind."""
        (x, y), most = self.here[:2], self.farthest // FEET
        rays = ((x + dx * n, y + dy * n) for n in sorted({1, (most + 1) // 2, most}) for dx, dy in DIRECTIONS)
        nooks = sorted(self._nooks(), key=self.paths.rank)
        spaced = nooks[:_NOOKS] + nooks[_NOOKS :: max(1, len(nooks) // _NOOKS * 2)]
        spots = dict.fromkeys((self.here, *spaced, *self._further_ideas(), *self._over(rays)))
        return [spot for spot in spots if self.is_free(spot)]

    def intent(self, candidate: Candidate) -> Intent:
        then = [candidate.command] if candidate.command else []
        return Intent(self.going_to(candidate.spot) + then, candidate.reason)

    def going_to(self, spot: Spot) -> list[Command]:
        if spot == self.here:
            return []
        who = self.threats.who
        move = Move(who, self.paths.to(spot))
        if not self.needs_bonus(spot):
            return [move]
        return [(Dash if self.paths.feet(spot) > self.left else Disengage)(who, bonus=not self.rides), move]

    @cached_property
    def _shelters(self) -> list[tuple[float, Spot]]:
        if not self._takes_shelter:
            return []
        return sorted([(self.exposure(spot), spot) for spot in self.shortlist if not self.paths.risk(spot)])[:6]

    def _over(self, squares: Iterable[Square]) -> Iterable[Spot]:
        """The spots worth trying over those squares."""
        return squares

    def _nooks(self) -> list[Spot]:
        return [square for square in self._nook_squares() if square in self.paths]

    def _nook_squares(self) -> list[Square]:
        return _nooks_near(self.threats.board, self.mover.start.square, self.farthest // FEET)

    def _further_ideas(self) -> list[Spot]:
        """Toward its errand, or toward a ledge."""
        found, rank = list[Spot](), self.paths.rank
        if objective := self.threats.objective:
            onward = sorted(self.stops, key=lambda spot: (objective.cost(spot[:2]), rank(spot), spot))
            found += onward[:_ONWARD] + [spot for spot in onward if not self.paths.risk(spot)][:2]
        if ledges := self._ledges:
            found += sorted(self.stops, key=lambda spot: (-ledges.get(spot[:2], 0.0), rank(spot), spot))[:_ONWARD]
        return found

    def _lips_toward(self, target: Space) -> list[Spot]:
        """From the edge of a ledge, there is a line to those below."""
        near = (lip for lip in lips(self.threats.board) if self.is_free(lip))
        return list(sorted(near, key=lambda lip: squares_apart(self.space_at(lip), target))[:_ONWARD])

    def _nearness_to_ledges(self) -> dict[Square, float]:
        threats, gait = self.threats, self.mover.gait
        if threats.board.level or gait.flies or not (threats.me.profile.shoots and threats.foes) or threats.objective:
            return {}
        lowest = min(threats.board.ground_under(foe.space) for foe in threats.foes[:2])
        return nearness_to_a_ledge(threats.board, Gait(gait.span, climbs=gait.climbs), lowest)

    @cached_property
    def _is_hampered_in_water(self) -> bool:
        view, me = self.threats.view, self.threats.me
        best, _ = max(me.profile.attacks, key=lambda pair: pair[1].a_turn(TYPICAL_AC))
        return bool(underwater_terms(view, me.id, best, best.reach is None))

    def _trail_to(self, spot: Spot) -> tuple[Square, ...]:
        return (self.here[:2], *[(step[0], step[1]) for step in self.paths.to(spot)[:-1]])

    def _closer(self, target: Space, squares: int) -> list[Spot]:
        """The cheapest few from which it would be in range, if it is not now."""
        if squares_apart(self.threats.me.space, target) <= squares:
            return []
        inside = (spot for spot in self.paths if squares_apart(self.space_at(spot), target) <= squares)
        return list(filter(self.is_free, islice(inside, 4)))

    def _threat_zones(self) -> list[ThreatZone]:
        """Of the foes that could strike as it passes."""
        threats = self.threats
        near = threats_to(threats.view, self.mover.who, self.farthest // FEET)
        return [ThreatZone(self.mover, threat) for threat in near if threat.body.id in threats.combatants]

    def _harmful_zones(self) -> list[tuple[Zone, float]]:
        view, me, harms = self.threats.view, self.threats.me, []
        for _, zone in view.all(Zone):
            if zone.rules.do and acts_on(view, zone, me.id):
                dealt = expected_damage(view, sketch(view, caught_in(zone, me.id)), me.id)
                harm = (dealt or me.profile.might / 2) * me.weight
                harms.append((zone, harm * (1 if "step" in zone.rules.at else 0.4) * max(0.1, self.threats.patience)))
        return harms

    @cached_property
    def _hazards(self) -> dict[Square, float]:
        return {s: harm for zone, harm in self._harms for s in zone.squares if zone.catches(self.space_at(s))}

    def _perils(self, start: Square, end: Square) -> list[float]:
        perils = [self._hazards[end]] if end in self._hazards else []
        for zone, costs in self._costs_by_distance:
            if (before := zone.feet.get(start)) is None or (after := zone.feet.get(end, inf)) <= before:
                continue
            if costs is None:
                perils.append(self._cost_of_a_step(zone, start, end))
                continue
            if (before, after) not in costs:
                costs[before, after] = self._cost_of_a_step(zone, start, end)
            perils.append(costs[before, after])
        return perils

    @cached_property
    def _costs_by_distance(self) -> list[tuple[ThreatZone, dict[tuple[int, float], float] | None]]:
        """Where nothing could hide one square and not the next, what a step provokes hangs on distances alone."""
        board, ground = self.threats.board, self.threats.view.layout.ground
        clear = self.threats.flat and ground.lighting is None and not (board.thin or board.clouds)

        def is_open(zone: ThreatZone) -> bool:
            box = board.squares_in(zone.threat.body.space.grown(zone.threat.longest // FEET + self.mover.gait.span - 1))
            return clear and _UNSEEN.isdisjoint(map(board.look, box))

        return [(zone, {} if is_open(zone) else None) for zone in self._zones]

    def _cost_of_a_step(self, zone: ThreatZone, start: Square, end: Square) -> float:
        if not (attacks := zone.provoked(start, end)):
            return 0.0
        if (key := (zone.threat.body.id, *attacks)) not in self._blows:
            self._blows[key] = self._cost_of_provoking(zone, attacks)
        return self._blows[key]

    def _cost_of_provoking(self, zone: ThreatZone, attacks: list[str]) -> float:
        """A foe strikes only once: if the way here has left a shorter reach of its, only a worse blow costs more."""
        reach, began = zone.threat.reach, zone.feet.get(self.here[:2], inf)
        shortest = min(reach[attack] for attack in attacks)
        paid = self._parting_blow(zone, [attack for attack, feet in reach.items() if began <= feet < shortest])
        return max(0.0, self._parting_blow(zone, attacks) - paid) * max(0.3, self.threats.patience)

    def _parting_blow(self, zone: ThreatZone, ready: list[str]) -> float:
        foe, me = self.threats.combatants[zone.threat.body.id], self.threats.me
        arms = (arm._replace(blows=1) for attack, arm in foe.profile.attacks if attack.id in ready)
        # A blow that could drop it costs the rest of its turn too.
        losses = (arm.a_turn(me.ac, most=me.stamina) * (1 + min(1.0, arm.blow / me.stamina) ** 2) for arm in arms)
        return max(losses, default=0.0) * me.weight


@board_cache(1 << 12)
def _nooks_near(board: Board, middle: Square, squares: int) -> list[Square]:
    box = board.squares_in(Space.at(middle).grown(squares))
    return [square for square in box if _is_nook(board, square)]


@board_cache(1 << 14)
def _is_nook(board: Board, square: Square) -> bool:
    x, y = square
    beside = [(x + dx, y + dy) for dx, dy in DIRECTIONS[:4]]
    return square in board.thin or any(board.holds(s) and board.at(s) in _SHELTER for s in beside)
