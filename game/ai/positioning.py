"""The squares worth considering this turn, and what it costs to get to each and to stay there."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.approach import can_steer
from game.ai.pathfinding import Paths, safest_paths
from game.ai.threat_map import Combatant, Stance, ThreatMap
from game.geometry.squares import DIRECTIONS, Space, Square, squares_apart, squares_of
from game.model.commands import Command, Dash, Disengage, Move
from game.model.creature import Budget, Position
from game.model.spellcasting import Zone
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.action_economy import current_speed, movement_left
from game.rules.combat.opportunity_attacks import ThreatZone, threats_to
from game.rules.creature.riding import rider_of, steed_of
from game.rules.grid.board import NO_ENTRY, Board, board_cache
from game.rules.grid.line_of_sight import terrain_cover
from game.rules.movement.mover import mover_of
from game.rules.operations.expected_damage import expected_damage
from game.rules.operations.predictions import sketch
from game.rules.operations.zones import caught_in
from game.rules.powers.zones import acts_on
from game.rules.traits.exceptions import as_bonus_action

_SHELTER = NO_ENTRY | {Terrain.LOW_WALL}
_NOOKS, _ONWARD = 10, 6
_BONUS_ACTION = 0.3
_A_FOOT = 0.002


class Candidate(NamedTuple):
    """Something to do, after going to a square."""

    score: float
    square: Square
    command: Command | None
    reason: str
    gain: float = 0.0
    """The part of the score that the command itself earns."""


class Positioning:
    def __init__(self, threats: ThreatMap) -> None:
        view, who, budget = threats.view, threats.who, threats.budget
        steed, steers = steed_of(view, who), can_steer(view, who)
        self.threats, self.mover, self.here = threats, mover_of(view, steed), threats.me.space.square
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
        self._threatened = {square for zone in self._zones for square in zone.feet}
        self._blows: dict[tuple[str, ...], float] = {}
        self._hazards = self._zone_hazards()
        self._takes_shelter = threats.me.profile.ranged.blow > 0 or threats.me.profile.melee.squares > 1
        self._partner = rider_of(view, steed)
        self._prices: dict[Square, float] = {}

    @cached_property
    def paths(self) -> Paths:
        return self.reached_with(self.farthest)

    def reached_with(self, feet: int) -> Paths:
        perilous = self._threatened | {(x + dx, y + dy) for x, y in self._hazards for dx, dy in DIRECTIONS}
        return safest_paths(self.mover, feet, self.legs.odd_diagonal, perilous, self._perils)

    def survey(self) -> Iterator[None]:
        """Weighs ahead, a little at a time, the squares that choosing a shelter would weigh all at once."""
        if self._takes_shelter and self.threats.budget.action:
            for square in self.shortlist:
                yield
                self.exposure(square)

    def space_at(self, square: Square) -> Space:
        return self.mover.start if square == self.here else self.mover.space_at(square)

    def is_free(self, square: Square) -> bool:
        return square == self.here or square in self.stops

    @cached_property
    def stops(self) -> set[Square]:
        """Where it can get to and stay."""
        mover, paths = self.mover, self.paths
        taken = [s for s in mover.busy if s in paths and s != self.here and mover.in_the_way(self.space_at(s))]
        return paths.keys() - taken

    def view_from(self, square: Square) -> View:
        """With the trail that it would leave, which a charge needs."""
        threats = self.threats
        if square == self.here:
            return threats.view
        trail = (self.here, *self.paths.to(square)[:-1])
        there = threats.view.with_components(
            self.mover.who, at := Position.of(self.space_at(square)), replace(self.legs, trail=trail)
        )
        return there.with_components(self._partner, at) if self._partner else there

    def toll(self, square: Square) -> float:
        """For getting there."""
        if square == self.here:
            return 0.0
        risk, feet = self.paths.risk(square), self.paths.feet(square)
        if feet > self.left:
            return risk + _BONUS_ACTION + feet * _A_FOOT
        return (min(risk, _BONUS_ACTION) if self.slips and not self._hazards else risk) + feet * _A_FOOT

    def provokes(self, square: Square) -> bool:
        return square != self.here and not self.slips and square in self.stops and self.paths.risk(square) > 0

    def arrives(self, square: Square) -> float:
        """Roughly, the chance that it is still up when it gets there. A blow as big as its stamina drops it by half."""
        me = self.threats.me
        return 1 - min(1.0, self.toll(square) / (2 * me.stamina * me.weight)) ** 2 / 2

    def danger(self, square: Square, stance: Stance = "standing") -> float:
        return self.threats.danger(self.space_at(square), stance)

    def exposure(self, square: Square) -> float:
        """For ending the turn there."""
        return self.exposure_at(self.space_at(square))

    def exposure_at(self, space: Space) -> float:
        span, threats = self.mover.gait.span, self.threats
        danger = threats.danger(space) + (
            threats.detour(space.square) if threats.objective else threats.idleness(space)
        )
        if span == 1 and not self._hazards:
            return danger
        return danger + 2 * self._hazards.get(space.square, 0.0) + (space.span < span) * threats.me.profile.might

    def price(self, square: Square) -> float:
        """For acting from there, and then taking shelter if the movement allows."""
        if square not in self._prices:
            self._prices[square] = self._price(square)
        return self._prices[square]

    def _price(self, square: Square) -> float:
        exposure = self.exposure(square)
        if (self.slips or square not in self._threatened) and self._shelters:
            spare = (self.left - self.paths.feet(square)) // FEET
            x, y = square
            for least, (sx, sy) in self._shelters:
                if least < exposure and max(abs(sx - x), abs(sy - y)) <= spare:
                    exposure = least + (exposure - least) * 0.1
                    break
        elif square == self.here and self._takes_shelter:
            exposure = min([exposure, *(self.toll(s) + self.exposure(s) for s in self.shortlist if self.provokes(s))])
        return self.toll(square) + exposure

    def needs_bonus(self, square: Square) -> bool:
        risk, feet = self.paths.risk(square), self.paths.feet(square)
        return feet > self.left or (self.slips and risk > _BONUS_ACTION and bool(self._zones))

    @cached_property
    def beside_foes(self) -> set[Square]:
        own = self.mover.gait.span
        near = ((s, foe.space) for foe in self.threats.foes for s in squares_of(foe.space.grown(1).anchors(own)))
        if self.threats.flat:
            return {square for square, _ in near}
        return {square for square, there in near if squares_apart(self.space_at(square), there) <= 1}

    def is_threatened(self, square: Square) -> bool:
        return square in self._threatened

    def around(self, target: Space, squares: int) -> list[Square]:
        """The free squares that it can get to within so many of a space."""
        own = self.mover.gait.span
        if squares_apart(self.threats.me.space, target) > squares + own - 1 + self.farthest // FEET:
            return []
        box = self.threats.board.squares_in(target.grown(squares).anchors(own))
        free, plain = self.stops, own == 1 and self.threats.flat
        return [s for s in box if s in free and (plain or squares_apart(self.space_at(s), target) <= squares)]

    def candidates(self, target: Space, squares: int) -> list[Square]:
        """Squares worth trying for something of that range. Some may be too far, or have no line."""
        if squares <= 2:
            return self.around(target, squares)
        near = [*self.shortlist, *self._closer(target, squares)]
        if terrain_cover(self.threats.board, self.threats.me.space, target) != "none":
            flanks = ((target.x + dx * out, target.y + dy * out) for out in (2, 4) for dx, dy in DIRECTIONS)
            near += filter(self.is_free, flanks)
        return near

    def vantages(self, target: Space, squares: int) -> list[Square]:
        """Squares within range of a space that have a line to it."""
        board = self.threats.board
        return [
            square
            for square in dict.fromkeys(self.candidates(target, squares))
            if squares_apart(space := self.space_at(square), target) <= squares
            and terrain_cover(board, space, target) != "total"
        ]

    @cached_property
    def shortlist(self) -> list[Square]:
        """Here, some steps in each direction, and the nearest places beside something to hide behind."""
        (x, y), most = self.here, self.farthest // FEET
        rays = ((x + dx * n, y + dy * n) for n in sorted({1, (most + 1) // 2, most}) for dx, dy in DIRECTIONS)
        nooks = [square for square in _nooks_near(self.threats.board, self.here, most) if square in self.paths]
        nooks.sort(key=self.paths.rank)
        spaced = nooks[:_NOOKS] + nooks[_NOOKS :: max(1, len(nooks) // _NOOKS * 2)]
        if objective := self.threats.objective:
            onward = sorted(self.stops, key=lambda square: (objective.cost(square), self.paths.rank(square), square))
            spaced += onward[:_ONWARD] + [square for square in onward if not self.paths.risk(square)][:2]
        return [square for square in dict.fromkeys((self.here, *spaced, *rays)) if self.is_free(square)]

    def going_to(self, square: Square) -> list[Command]:
        if square == self.here:
            return []
        who = self.threats.who
        move = Move(who, self.paths.to(square))
        if not self.needs_bonus(square):
            return [move]
        return [(Dash if self.paths.feet(square) > self.left else Disengage)(who, bonus=not self.rides), move]

    @cached_property
    def _shelters(self) -> list[tuple[float, Square]]:
        if not self._takes_shelter:
            return []
        return sorted([(self.exposure(square), square) for square in self.shortlist if not self.paths.risk(square)])[:6]

    def _closer(self, target: Space, squares: int) -> list[Square]:
        """The cheapest few from which it would be in range, if it is not now."""
        if squares_apart(self.threats.me.space, target) <= squares:
            return []
        inside = (square for square in self.paths if squares_apart(self.space_at(square), target) <= squares)
        return list(filter(self.is_free, islice(inside, 4)))

    def _threat_zones(self) -> list[ThreatZone]:
        """Of the foes that could strike as it passes."""
        threats = self.threats
        near = threats_to(threats.view, self.mover.who, self.farthest // FEET)
        return [ThreatZone(self.mover, threat) for threat in near if threat.body.id in threats.combatants]

    def _zone_hazards(self) -> dict[Square, float]:
        view, me = self.threats.view, self.threats.me
        hazards: dict[Square, float] = {}
        for _, zone in view.all(Zone):
            if zone.rules.do and acts_on(view, zone, me.id):
                dealt = expected_damage(view, sketch(view, caught_in(zone, me.id)), me.id)
                harm = (dealt or me.profile.might / 2) * me.weight
                harm *= (1 if "step" in zone.rules.at else 0.4) * max(0.1, self.threats.patience)
                hazards |= {square: harm for square in zone.squares if zone.catches(self.space_at(square))}
        return hazards

    def _perils(self, start: Square, end: Square) -> list[float]:
        perils = [self._hazards[end]] if end in self._hazards else []
        for zone in self._zones:
            if start in zone.feet and (attacks := zone.provoked(start, end)):
                if (key := (zone.threat.body.id, *attacks)) not in self._blows:
                    self._blows[key] = self._cost_of_provoking(zone, attacks)
                perils.append(self._blows[key])
        return perils

    def _cost_of_provoking(self, zone: ThreatZone, attacks: list[str]) -> float:
        """A foe strikes only once: if the way here has left a shorter reach of its, only a worse blow costs more."""
        threats, reach = self.threats, zone.threat.reach
        foe, began = threats.combatants[zone.threat.body.id], zone.feet.get(self.here, inf)
        shortest = min(reach[attack] for attack in attacks)
        paid = _parting_blow(foe, threats.me, [attack for attack, feet in reach.items() if began <= feet < shortest])
        return max(0.0, _parting_blow(foe, threats.me, attacks) - paid) * max(0.3, threats.patience)


def _parting_blow(foe: Combatant, me: Combatant, ready: list[str]) -> float:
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
