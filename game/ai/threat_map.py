"""One creature's reading of the battle: who matters how much, and what each square would expose it to."""

import math
from functools import cached_property, lru_cache
from itertools import compress
from typing import Literal, NamedTuple

from game.ai.foe_reach import brinks, is_beyond, squares_to_strike
from game.ai.objectives import objective_of, stakes
from game.ai.pathfinding import Spot
from game.ai.profiles import TYPICAL_AC, Profile, profile_of, stamina
from game.ai.rough_cover import floor_plan, rough_cover
from game.geometry.squares import DIRECTIONS, Space, Square, gap, squares_apart
from game.model.creature import Budget
from game.model.spellcasting import Concentration
from game.model.srd_terms import FEET, CoverLevel, Mode
from game.model.view import View
from game.rules.action_economy import current_speed, why_idle
from game.rules.creature.conditions import is_flying
from game.rules.creature.riding import controller_of, mount_of, rider_of, steed_of
from game.rules.grid.board import Board, board_cache, board_of
from game.rules.grid.cover import BONUS
from game.rules.grid.line_of_sight import terrain_cover
from game.rules.movement.falling import FEET_A_DIE
from game.rules.movement.mover import gait_of
from game.rules.movement.step_costs import Gait
from game.rules.objectives import goal_of
from game.rules.powers.resources import levels_open
from game.rules.traits.derived_stats import current_ac

Stance = Literal["standing", "dodging", "prone"]

_MODES: dict[Stance, tuple[Mode, Mode]] = {
    "standing": ("normal", "normal"),
    "dodging": ("disadvantage", "disadvantage"),
    "prone": ("advantage", "disadvantage"),
}
_COVERS: tuple[CoverLevel, ...] = ("none", "half", "three-quarters")
WORTH = 2.0
"""The usual weight of a point of damage."""
_WEIGHED = 6
"""Only so many of the nearest foes and friends bear on a square."""
_SHOOTERS_TRACED = 3
_LEAST_MIGHT = 5.0
"""An errand matters as much to one who can hardly fight."""

# Fitted by playing against `simple`: `tests/benchmarks/strength.py` measures a change.
_CAUTION = 0.33
_PATIENT_ROUNDS, _RECKLESS_ROUND = 8, 24
_STRAY, _HABIT, _SWITCH = 0.12, 0.85, 0.25
"""The chances that a foe goes for one who is not its nearest, for its last target again, and for a new one."""
_MUST_WALK, _MUST_FIND_A_LINE, _QUEUE, _LATER = 0.8, 0.4, 0.7, 0.5
"""What is left of a foe's blow if it must first move, get a line, wait for room, or come a turn later."""
_BUNCHING, _GANGED, _RELIEF, _MOB = 0.3, 0.5, 0.3, 0.22
"""The weights of standing in one area, taking all the blows, drawing them off a friend, and joining an attack."""
_EAGER, _SURE_OF_A_DODGE = 1.0, 1.5
"""The weight of a turn that would be spent out of melee, and the margin by which a dodge must beat a blow."""
_SHOVED, _RIDDEN = 0.4, 0.5
"""The chance that a foe who can shove it off a drop does, and the weight of a mount that only carries."""
_BASE, _CARE, _FOCUS, _MOST_FOCUS = 0.2, 0.9, 1.8, 12.0
"""The curve that makes a point of damage worth more on a friend, or a foe, who is near to dropping."""


class Combatant(NamedTuple):
    id: str
    space: Space
    profile: Profile
    stamina: float
    weight: float
    """What each point of damage to it is worth. It is more than 1, since a creature that drops stops fighting."""
    ac: int


def fall_value(combatant: Combatant, feet: int) -> float:
    """The damage, and the turns that it spends getting up and getting back."""
    dice = feet // FEET_A_DIE
    return min(combatant.stamina, 3.5 * dice) * combatant.weight + 1.5 * combatant.profile.might * WORTH * bool(dice)


class FoeThreat(NamedTuple):
    foe: Combatant
    stride: int
    """In squares."""
    rival: int
    """How far the nearest of our other creatures is from it."""
    tied: float
    """The chance that it picks us, if we are as near as that."""
    elsewhere: float
    """What it would do to one of them."""
    traced: bool


_Blows = tuple[int, int, int, int, int, int, float, dict[CoverLevel, float], FoeThreat]
"""The box in which we would overlap a menace, its reach from there and after a move, and what it would do in melee
and from afar through each cover."""


class ThreatMap:
    def __init__(self, view: View, who: str) -> None:
        self.view, self.who, self.board = view, who, board_of(view.layout)
        self.budget, here, side = view.get(who, Budget), view.space(who), view.side(who)
        up = sorted([(squares_apart(body.space, here), body) for body in view.bodies.values() if body.up])
        self.flat = self.board.level and all(body.space.z == self.board.floor for _, body in up)
        """Whether everyone stands on one level."""
        self.is_aloft = here.z > self.board.rim_under(here)
        self.foes = _combatants(
            view, [(body.id, body.space) for _, body in up if body.side != side][: 2 * _WEIGHED], _FOCUS
        )
        pair = who, mount_of(view, who), rider_of(view, who)
        ours = [(body.id, body.space) for _, body in up if body.side == side and body.id not in pair][: 2 * _WEIGHED]
        self.me, *self.friends = _combatants(view, [(who, here), *ours], _CARE)
        if view.find(who, Concentration):
            self.me = self.me._replace(weight=self.me.weight * 1.3)
        self.foes = [self._mobbed(foe) for foe in self.foes[:_WEIGHED]] + self.foes[_WEIGHED:]
        self.goal = goal = goal_of(view)
        self.objective = objective_of(view, goal, who) if goal else None
        if goal:
            self.foes, (self.me, *self.friends) = (
                [combatant._replace(weight=combatant.weight * stakes(goal, combatant.id, side)) for combatant in group]
                for group in (self.foes, [self.me, *self.friends])
            )
        self.combatants = {combatant.id: combatant for combatant in (*self.foes, *self.friends, self.me)}
        # Whoever waits for a better moment must stop waiting some time.
        spare = (_RECKLESS_ROUND - view.turn.round) / (_RECKLESS_ROUND - _PATIENT_ROUNDS)
        self.patience = max(0.0, min(1.0, spare))
        self._gaits: dict[str, Gait] = {}
        self._flies = is_flying(view, steed_of(view, who))
        self.foe_threats = self._foe_threats()
        self._blasts = self._blasts_ready()
        self._stride, (melee, ranged) = current_speed(view, steed_of(view, who)) // FEET, self.me.profile[:2]
        lost = max(0.0, melee.a_turn(TYPICAL_AC) - ranged.a_turn(TYPICAL_AC, "disadvantage")) * WORTH * _EAGER
        eager = self.foes and self._stride and ranged.blow and not self.me.profile.shoots and not self.objective
        self._eagerness = lost / self._stride if eager else 0.0
        self._dangers: dict[tuple[Space, Stance], float] = {}
        self._blows: dict[Stance, list[_Blows]] = {}

    def danger(self, space: Space, stance: Stance = "standing") -> float:
        """What our side stands to lose before its next turn, if it ends this one there."""
        return self._danger(space, stance) * _CAUTION * self.patience

    def detour(self, spot: Spot) -> float:
        """What its errand loses if it ends its turn there and not here. Less than 0 for progress."""
        if not (objective := self.objective):
            return 0.0
        return (
            (objective.cost(spot[:2]) - objective.cost(self.me.space.square))
            * max(_LEAST_MIGHT, self.me.profile.might)
            * WORTH
        )

    def idleness(self, space: Space) -> float:
        """What a creature that is at its best in melee loses by ending its turn too far off to get there next turn."""
        if not self._eagerness:
            return 0.0
        reach = self.me.profile.melee.squares
        short = min([squares_apart(space, foe.space) for foe in self.foes]) - reach - self._stride // 2
        return max(0, short) * self._eagerness

    def is_worth_dodging(self, space: Space, gain: float) -> bool:
        """Only to buy time for friends: it must save a larger share of our losses than it gives up of our damage."""
        friends = sum([friend.profile.might for friend in self.friends if not why_idle(self.view, friend.id)]) * WORTH
        losses = self._danger(space, "standing")
        return (losses - self._danger(space, "dodging")) * (friends + gain) > losses * gain * _SURE_OF_A_DODGE

    def dodging_saves(self, space: Space) -> float:
        """A dodge trades our blow for theirs, whoever is nearer to dropping: so both go at the same weight."""
        spared = (self._danger(space, "standing") - self._danger(space, "dodging")) / self.me.weight
        return spared * max(foe.weight for foe in self.foes[:2]) * self.patience

    def guess_cover(self, attacker: Space, target: Space) -> CoverLevel:
        board = self.board
        if board.level and attacker.z == target.z == board.floor:
            return terrain_cover(board, attacker, target)
        return rough_cover(board, self._floor_plan, attacker, target)

    def cover_from(self, space: Space, target: Space) -> CoverLevel:
        """Truly traced, unless it would have to move to a spot that looks hopeless."""
        hopeless = not self.flat and space != self.me.space and self.guess_cover(space, target) == "total"
        return "total" if hopeless else terrain_cover(self.board, space, target)

    @cached_property
    def _floor_plan(self) -> Board:
        return floor_plan(self.view.layout)

    def can_reach(self, foe: Combatant) -> bool:
        """Whether it could get a blow in melee on it, given the time."""
        reach = self.me.profile.melee.squares
        return self.flat or not is_beyond(self.board, self.gait(self.who), reach, foe.space)

    def mouths(self, square: Square, foe: Space) -> int:
        """How many open squares lead to it from the foe's side. A doorway has one."""
        return _mouths(_open_sides(self.board, square), foe.x - square[0], foe.y - square[1])

    def _mobbed(self, foe: Combatant) -> Combatant:
        """A foe that friends are at too will drop sooner. A mount that only carries strikes no blows."""
        at_it = sum([squares_apart(f.space, foe.space) <= f.profile.melee.squares for f in self.friends])
        share = (1 + _MOB * at_it) * (_RIDDEN if controller_of(self.view, foe.id) else 1)
        return foe._replace(weight=foe.weight * share) if share != 1 else foe

    def _foe_threats(self) -> list[FoeThreat]:
        foes = [
            foe for foe in self.foes[:_WEIGHED] if not (why_idle(self.view, foe.id) or controller_of(self.view, foe.id))
        ]
        strides = [current_speed(self.view, steed_of(self.view, foe.id)) // FEET for foe in foes]
        prey = [self._prey(foe, stride) for foe, stride in zip(foes, strides, strict=True)]
        loads: dict[str, float] = {}
        for _, harms in prey:
            for friend, harm in harms:
                loads[friend.id] = loads.get(friend.id, 0.0) + harm / len(harms)
        found, shooters = [], 0
        for foe, stride, (rival, harms) in zip(foes, strides, prey, strict=True):
            costs = [harm * f.weight * (1 + _RELIEF * loads[f.id] / f.stamina) for f, harm in harms]
            shooters += foe.profile.ranged.blow > 0
            traced = foe.profile.ranged.blow > 0 and shooters <= _SHOOTERS_TRACED
            last = self.view.get(foe.id, Budget).target
            kept = [friend.id for friend, _ in harms] == [last]
            tied = _HABIT if last == self.who else _SWITCH if kept else 1 / (1 + len(costs))
            found.append(FoeThreat(foe, stride, rival, tied, sum(costs) / (len(costs) or 1), traced))
        return found

    def _prey(self, foe: Combatant, stride: int) -> tuple[int, list[tuple[Combatant, float]]]:
        """How far the nearest of our other creatures are from a foe, and what it would do to each."""
        gaps = [squares_apart(friend.space, foe.space) for friend in self.friends]
        walks = gaps if self.flat else [self._walk(foe, stride, f.space) for f in self.friends]
        gaps = gaps if foe.profile.ranged.blow else walks
        rival, (melee, ranged), harms = min(gaps, default=999), foe.profile[:2], []
        for friend, apart, walk in zip(self.friends, gaps, walks, strict=True):
            if apart == rival:
                near = melee.a_turn(friend.ac, most=friend.stamina) if walk <= stride + melee.squares else 0.0
                shoots = ranged.blow and rival <= stride + ranged.longest
                harms.append((friend, max(near, ranged.a_turn(friend.ac, most=friend.stamina) * 0.7 if shoots else 0)))
        last = self.view.get(foe.id, Budget).target
        return rival, [pair for pair in harms if pair[0].id == last] or harms

    def gait(self, who: str) -> Gait:
        """Only what bears on where it can get to, so that foes share their searches."""
        if who not in self._gaits:
            gait = gait_of(self.view, steed_of(self.view, who))
            self._gaits[who] = Gait(gait.span, gait.flies, climbs=gait.climbs, walks_walls=gait.walks_walls)
        return self._gaits[who]

    def _walk(self, foe: Combatant, stride: int, target: Space) -> int:
        return squares_to_strike(self.board, self.gait(foe.id), foe.space, foe.profile.melee.squares, stride, target)

    def _shoved_off(self, space: Space) -> float:
        """The worst fall that a foe could get behind it to give it."""
        worst = 0
        for (dx, dy), feet in brinks(self.board, space) if not self._flies else ():
            behind = space.shifted(-dx, -dy)
            if feet > worst and self.board.fits(behind) and abs(self.board.ground_under(behind) - space.z) <= 1:
                shovers = (threat for threat in self.foe_threats if threat.foe.space.span + 1 >= space.span)
                if any(
                    squares_to_strike(self.board, self.gait(t.foe.id), t.foe.space, 0, t.stride, behind) <= t.stride
                    for t in shovers
                ):
                    worst = feet
        return _SHOVED * fall_value(self.me, worst)

    def _blasts_ready(self) -> list[tuple[int, float]]:
        """Each foe's area that could catch two of us: its width in squares, and its damage."""
        ready = []
        for foe, *_ in self.foe_threats:
            blast = foe.profile.blast
            if blast and blast[0].power.area and levels_open(self.view, foe.id, blast[0]):
                area = blast[0].power.area
                ready.append((area.feet // FEET * (2 if area.shape in ("sphere", "cylinder") else 1), blast[1]))
        return ready

    def _danger(self, space: Space, stance: Stance) -> float:
        if (total := self._dangers.get((space, stance))) is not None:
            return total
        me, x, y = self.me, space.x, space.y
        total, load, closing, sure = 0.0, 0.0, 0, 1 - _STRAY
        blows = self._blows.get(stance) or self._blows_at(stance)
        flat = self.flat and space.z == self.board.floor
        for left, top, right, bottom, reach, charge, near, far, threat in blows:
            across, down = left - x if x < left else x - right, top - y if y < top else y - bottom
            walk = apart = across if across > down else down
            if not flat:
                walk = self._walk(threat.foe, threat.stride, space)
                apart = squares_apart(threat.foe.space, space) if far else walk
            loss, rival, elsewhere = 0.0, threat.rival, threat.elsewhere
            if walk <= reach:
                loss = near
            elif walk <= charge:
                closing += 1
                if (
                    closing == 1
                    or (not flat and self.gait(threat.foe.id).flies)
                    or self.mouths((x, y), threat.foe.space) > 1
                ):
                    loss = near * _MUST_WALK
                elif apart < rival:
                    # It holds the only way in, and the way is taken.
                    elsewhere *= _QUEUE
            if far and 1 < apart <= threat.stride + (ranged := threat.foe.profile.ranged).longest:
                if not threat.traced:
                    shot = far["none"]
                else:
                    there = threat.foe.space
                    shot = far[terrain_cover(self.board, there, space) if flat else self.guess_cover(there, space)]
                nearest = apart
                if self._flies:
                    # It can walk under a flier, but get no nearer than that.
                    nearest = max(
                        apart - threat.stride, gap(threat.foe.space, space)[2] * (not self.gait(threat.foe.id).flies)
                    )
                shot *= 1 if nearest <= ranged.squares else 0.55 * (not self._flies or nearest <= ranged.longest)
                loss = shot if shot > loss else loss
            share = sure if apart < rival else threat.tied if apart == rival else 1 - sure
            if not loss:
                total += elsewhere
                load += share * near * _LATER * (walk <= charge + threat.stride)
            elif elsewhere:
                total += share * loss + (1 - share) * elsewhere
                load += share * loss
            else:
                total += loss
                load += loss
        # Blows that all fall on one creature cost more than the same blows shared out.
        total += _GANGED * load * min(1.0, load / (me.stamina * me.weight))
        if self.board.pitted or not self.board.level:
            total += self._shoved_off(space)
        for width, damage in self._blasts:
            crowd = sum([max(0.0, 1 - squares_apart(space, friend.space) / (width + 1)) for friend in self.friends])
            total += _BUNCHING * min(damage, me.stamina) * me.weight * min(1.5, crowd)
        self._dangers[space, stance] = total
        return total

    def _blows_at(self, stance: Stance) -> list[_Blows]:
        me, (close, distant) = self.me, _MODES[stance]
        self._blows[stance] = found = []
        for threat in self.foe_threats:
            there, (melee, ranged), own = threat.foe.space, threat.foe.profile[:2], me.space.span
            far: dict[CoverLevel, float] = {}
            if ranged.blow:
                far = {c: ranged.a_turn(me.ac + BONUS.get(c, 0), distant, me.stamina) * me.weight for c in _COVERS}
                far["total"] = far["none"] * _MUST_FIND_A_LINE
            near = melee.a_turn(me.ac, close, me.stamina) * me.weight
            box = there.x - own + 1, there.y - own + 1, there.x + there.span - 1, there.y + there.span - 1
            found.append((*box, melee.squares, melee.squares + threat.stride, near, far, threat))
        return found


@board_cache(1 << 13)
def _open_sides(board: Board, square: Square) -> bytes:
    """Whether it is open in each direction. Bytes remember their hash, so they make a quick key."""
    beside = ((square[0] + dx, square[1] + dy) for dx, dy in DIRECTIONS)
    return bytes(
        board.fits(Space.at(there))
        and not board.parted(square, there)
        and abs(board.rim(there) - board.rim(square)) <= 1
        for there in beside
    )


@lru_cache(1 << 13)
def _mouths(open_sides: bytes, across: int, down: int) -> int:
    if all(open_sides):
        return 3
    least = max(abs(across), abs(down)) * 0.6
    return sum([dx * across + dy * down > least for dx, dy in compress(DIRECTIONS, open_sides)])


def _weight(urgency: float, focus: float) -> float:
    return WORTH * (_BASE + math.pow(min(_MOST_FOCUS, urgency), focus)) / (_BASE + 1)


def _combatants(view: View, side: list[tuple[str, Space]], focus: float) -> list[Combatant]:
    """A side's strength is its damage times its stamina, so dropping one of it is worth a share of all its stamina."""
    profiles = [profile_of(view, who) for who, _ in side]
    staminas = [stamina(view, who, profile) for (who, _), profile in zip(side, profiles, strict=True)]
    lasts = sum(staminas) / (sum([profile.might for profile in profiles]) or 1)
    return [
        Combatant(
            who,
            space,
            profile,
            left,
            _weight(profile.might * lasts / left, focus),
            current_ac(view, who),
        )
        for (who, space), profile, left in zip(side, profiles, staminas, strict=True)
    ]
