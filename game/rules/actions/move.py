"""Planning a move: its path, each step's cost, and who may strike as it passes."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.squares import Space, squares_apart
from game.model.commands import Move, Waypoint
from game.model.creature import Budget, Way
from game.model.rolls import Term
from game.model.spellcasting import Zone
from game.model.srd_terms import FEET
from game.model.terrain import Terrain, layer_of
from game.model.turn_state import Hidden
from game.model.view import View
from game.rules.action_economy import current_speed, movement_left, speed_by, usable_speed, why_idle
from game.rules.actions.move_search import cheapest_path, check_stop
from game.rules.combat.attack import AttackPlan, plan_attack
from game.rules.combat.opportunity_attacks import provoked, threats_to
from game.rules.combat.weapons import find_attack
from game.rules.creature.conditions import flagged
from game.rules.creature.grappling import grappled_by
from game.rules.creature.riding import mount_of, rider_of, steed_of
from game.rules.grid.vision import sees
from game.rules.movement.falling import Fall, fall_from
from game.rules.movement.mover import Mover, mover_of
from game.rules.movement.step_costs import Stride
from game.rules.powers.zones import met_by_step, moved_to
from game.rules.projection import arrivals
from game.rules.refusal import Refusal, forbid
from game.rules.traits.modifiers import modifiers_for

LONGEST_CHARGE = 12
"""In squares."""
RUN_UP = 10
"""The feet of movement on foot that a running jump needs."""
_NO_FOOTING = (Terrain.WATER, Terrain.CLIMB, Terrain.LOW_WALL)


class Provocation(NamedTuple):
    by: str
    attacks: tuple[str, ...]


class PlannedStep(NamedTuple):
    start: Space
    end: Space
    feet: int
    total: int
    causes: tuple[Term, ...]
    odd_diagonal: bool
    """Afterwards."""
    falls: bool
    provokes: tuple[Provocation, ...]
    hazards: tuple[Zone, ...] = ()
    """The spells that the step sets off."""
    way: Way = "ground"
    afoot: bool = True


class MovePlan(NamedTuple):
    by: str
    """The mount, if a rider directs it."""
    steps: tuple[PlannedStep, ...]
    flat: bool = True
    """Whether squares alone describe it."""

    @property
    def path(self) -> tuple[Waypoint, ...]:
        """For a command that takes exactly these steps."""
        return waypoints(self.steps, self.flat)

    @property
    def jumps(self) -> bool:
        return bool(self.steps) and self.steps[0].way == "jump"

    def fall(self, view: View) -> Fall | None:
        """With which it ends."""
        return fall_from(view, self.by, self.steps[-1].end) if self.steps and self.steps[-1].falls else None

    @property
    def cost(self) -> int:
        return self.steps[-1].total if self.steps else 0

    def after(self, view: View) -> View:
        """The world once the mover has arrived, for previews of what it could do next."""
        if not self.steps:
            return view
        budget = view.get(self.by, Budget)
        for step in self.steps:
            budget = stepped(budget, step)
        *_, there = self.arrivals(view)
        there = moved_to(there, self.by, fall.end) if (fall := self.fall(view)) else there
        return there.with_components(self.by, budget)

    def arrivals(self, view: View) -> Iterator[View]:
        return arrivals(view, self.by, ((step.start, step.end) for step in self.steps))


def stepped(budget: Budget, step: PlannedStep) -> Budget:
    trail = (*budget.trail[1 - LONGEST_CHARGE :], step.start.square)
    run = min(budget.run + step.feet, RUN_UP) * step.afoot
    return replace(budget, moved=budget.moved + step.feet, odd_diagonal=step.odd_diagonal, trail=trail, run=run)


def waypoints(steps: Iterable[PlannedStep], flat: bool = False) -> tuple[Waypoint, ...]:
    return tuple([step.end.square if flat else (*step.end.square, step.end.z * FEET) for step in steps])


def mover_for(view: View, who: str) -> Mover:
    """Of the creature that does the moving: its mount, if it rides one."""
    if who not in view.bodies:
        raise Refusal(f"{view.name(who)} is out of the fight.")
    steed = steed_of(view, who)
    if steed == who and (mount := mount_of(view, who)):
        raise Refusal(f"{view.name(who)} is riding {view.name(mount)}, which goes its own way. It must dismount first.")
    if steed != who and (why := why_idle(view, steed)):
        raise Refusal(f"{view.name(steed)} is {why} and cannot move.")
    return mover_of(view, steed)


def plan_move(view: View, move: Move) -> MovePlan:
    """However long it is: `check_affordable` is asked apart."""
    mover, z = mover_for(view, move.by), layer_of(move.elevation)
    if move.path is None and move.to is None:
        raise Refusal("A move needs a path or a square to go to.")
    drop, start = move.drop and not (mover.gait.flies or mover.gait.floats), mover.start
    if drop and move.to == start.square and mover.falls_at(start):
        # Letting go takes no step.
        odd = view.get(mover.who, Budget).odd_diagonal
        return MovePlan(mover.who, (PlannedStep(start, start, 0, 0, (), odd, True, (), afoot=False),), False)
    path = move.path if move.path is not None else cheapest_path(mover, move.to or (0, 0), z, drop)
    # A fall ends the move, but the rest of the path must be legal all the same.
    strides = (
        mover.walk(path) if z is None and not drop else list(mover.strides_along(path, z if move.path else None, drop))
    )
    flat = mover.on_the_flat and z is None and max(map(len, path), default=0) < 3
    return checked(mover, MovePlan(mover.who, planned_steps(mover, strides), flat))


def checked(mover: Mover, plan: MovePlan) -> MovePlan:
    if plan.steps:
        check_stop(mover, plan.steps[-1].end)
    if plan.steps[1:] and grappled_by(mover.view, mover.who) and not plan.jumps:
        _check_towing(mover.view, plan)
    return plan


def _check_towing(view: View, plan: MovePlan) -> None:
    """Whoever is dragged follows, and may then be in the way of a later step."""
    for following, there in zip(plan.steps[1:], plan.arrivals(view), strict=False):
        mover = Mover(there, plan.by)
        mover.step(following.start.cube, following.end.cube, following.falls)
    check_stop(mover, plan.steps[-1].end)


def plan_steps(mover: Mover, path: tuple[Waypoint, ...], drop: bool = False) -> tuple[PlannedStep, ...]:
    return planned_steps(mover, list(mover.strides_along(path, drop=True)) if drop else mover.walk(path))


def planned_steps(mover: Mover, strides: Sequence[Stride]) -> tuple[PlannedStep, ...]:
    view, here, total = mover.view, mover.start, 0
    odd = view.get(mover.who, Budget).odd_diagonal
    threats = threats_to(view, mover.who, len(strides) + mover.board.pitted)
    steps, zones, marks = [], view.all(Zone), view.get(mover.who, Budget).once
    for stride in strides:
        end, feet, causes, falls, way = stride
        if mover.second_diagonal and mover.steps.bends(here.cube, end.cube, stride) % 2:
            if odd:
                feet += mover.second_diagonal
                causes += (Term("Second diagonal", "diagonals", mover.second_diagonal),)
            odd = not odd
        provokes: tuple[Provocation, ...] = ()
        for threat in threats:
            if attacks := provoked(view, threat, mover.who, here, end):
                provokes += (Provocation(threat.body.id, tuple(attacks)),)
                threats = [other for other in threats if other is not threat]
        total += feet
        hazards: tuple[Zone, ...] = ()
        if zones and (met := met_by_step(view, mover.who, here, end, marks)):
            hazards, marks = tuple(zone for _, zone in met.values()), (*marks, *met)
        afoot = (
            way == "ground" and not (mover.gait.crawl_feet or falls) and mover.board.at(end.square) not in _NO_FOOTING
        )
        steps.append(PlannedStep(here, end, feet, total, causes, odd, falls, provokes, hazards, way, afoot))
        here = end
        if falls:
            break
    return tuple(steps)


def affordable_steps(view: View, mover: Mover, steps: Iterable[PlannedStep], extra_dashes: int = 0) -> int:
    """How many of the steps fit in what is left. Each uses the best speed for the ground that it enters."""
    speed, budget = usable_speed(view, mover.who), view.get(mover.who, Budget)
    count, surely = 0, budget.allows(speed.pace, extra_dashes) - budget.moved
    for step in steps:
        if step.total > (surely if step.way == "ground" else 0):
            fastest = speed_by(speed, step.way, mover.board.at(step.end.square))
            if step.total and budget.moved + step.total > budget.allows(fastest, extra_dashes):
                break
        count += 1
    return count


def slowed_short(view: View, plan: MovePlan) -> str | None:
    """In a sentence, where a move that looks affordable will end because a zone lowers the speed on the way."""
    if not any(zone.rules.inside for _, zone in view.all(Zone)):
        return None
    mover = mover_of(view, plan.by)
    for step, there in zip(plan.steps[1:], plan.arrivals(view), strict=False):
        if affordable_steps(view, mover, [step]) > affordable_steps(there, mover, [step]):
            return f"{view.name(plan.by)} will be slowed on the way, and get no farther than {list(step.start.square)}."
    return None


def seen_on_the_way(view: View, plan: MovePlan) -> list[str]:
    """The foes to whom the move would give a hidden creature away."""
    if not (hidden := view.find(plan.by, Hidden)):
        return []
    still = plan.after(view).get(plan.by, Hidden).from_
    return [foe for foe in hidden.from_ if foe not in still]


def check_affordable(view: View, plan: MovePlan) -> None:
    mover = mover_of(view, plan.by)
    if (count := affordable_steps(view, mover, plan.steps)) < len(plan.steps):
        budget, ground = view.get(plan.by, Budget), mover.board.at(plan.steps[count].end.square)
        left = max(
            0, budget.allows(speed_by(usable_speed(view, plan.by), plan.steps[count].way, ground)) - budget.moved
        )
        held = next((each.trait.name for each in modifiers_for(view, plan.by, "speed") if each.modifier.times == 0), "")
        why = f": {held.lower()}" * bool(held)
        forbid(view, f"That move costs {plan.cost} ft, and {view.name(plan.by)} has {left} ft left{why}.")
    if plan.steps and (trait := flagged(view, plan.by, "advances")):
        _check_advance(view, plan, trait.name)


def _check_advance(view: View, plan: MovePlan, trait: str) -> None:
    who, start, end = plan.by, plan.steps[0].start, plan.steps[-1].end
    if plan.cost > movement_left(view, who) - current_speed(view, who):
        foes = (b.space for b in view.bodies.values() if b.side != view.side(who) and sees(view, who, b.id))
        if not any(squares_apart(end, foe) < squares_apart(start, foe) for foe in foes):
            forbid(view, f"The movement from {trait} must bring {view.name(who)} nearer to a foe in sight.")


def opportunity_plans(view: View, mover: str, step: PlannedStep, provocation: Provocation) -> list[AttackPlan]:
    """The attacks on offer to a foe, with the mover in the square that it is leaving. It may choose a mount's rider."""
    there, by = moved_to(view, mover, step.start), provocation.by
    attacks, rider, plans = [find_attack(view, by, name) for name in provocation.attacks], rider_of(view, mover), []
    for attack in attacks if rider and sees(there, by, rider) else ():
        with suppress(Refusal):
            plans.append(plan_attack(there, by, rider or mover, attack, opportunity=True))
    return plans + [plan_attack(there, by, mover, attack, opportunity=True) for attack in attacks]
