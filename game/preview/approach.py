"""The move that makes an order possible: a walk, a climb or a flight to within range, or the run before a jump."""

from collections.abc import Iterator
from itertools import islice
from math import inf

from game.geometry.squares import Space, Square, apart_on_the_map, squares_apart, squares_of
from game.model.commands import AttackCommand, CreatureCommand, Interact, Jump, Maneuver, Mount, Move, UsePower
from game.model.creature import Budget
from game.model.map_objects import Gate
from game.model.srd_terms import FEET
from game.model.view import View, memoized
from game.preview.pointer import Ranges, first_odds
from game.rules.action_economy import usable_speed
from game.rules.actions.interact import is_known
from game.rules.actions.jump import jump_feet
from game.rules.actions.move import RUN_UP, MovePlan, slowed_short
from game.rules.actions.move_search import reachable
from game.rules.combat.attack import farthest
from game.rules.combat.weapons import attacks_of
from game.rules.creature.riding import steed_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.movement.mover import Mover, mover_of
from game.rules.plans import plan
from game.rules.powers.zones import moved_to
from game.rules.refusal import Refusal

_SHORTLIST, _SHOTS, _TAKE_OFFS = 12, 5, 6
_LONGEST_REACH = 4
_MOST_TRACED = 24
"""Squares from which a line over uneven ground is tried. That many of the cheapest, and that many of the rest."""


def approach(view: View, act: CreatureCommand, known: Ranges) -> MovePlan | None:
    """A move after which the act is legal. It ends at another height than usual only if it must."""
    mover = mover_of(view, steed_of(view, act.by))
    if isinstance(act, Jump):
        return _run_up(view, act, mover, known)
    if (there := _target_of(view, act)) and _is_too_far(view, there, _range(view, act), mover):
        return None
    moves = (_best(view, act, _stops(view, act.by, known, z), z) for z in _layers(view, act, mover))
    return next(filter(None, moves), None)


def refusal_up_close(view: View, act: CreatureCommand, known: Ranges) -> str | None:
    """Why the act would fail even beside its target, where a move could get there: distance is then not the cause."""
    there = _target_of(view, act)
    if there is None or _is_too_far(view, there, FEET, mover_of(view, steed_of(view, act.by))):
        return None
    for space in _stops(view, act.by, known, None):
        if feet_between(view.rules, space, there) <= FEET:
            planned = plan(moved_to(view, act.by, space), act)
            return planned.reason if isinstance(planned, Refusal) else None
    return None


def _target_of(view: View, act: CreatureCommand) -> Space | None:
    target = getattr(act, "target", None) or next(iter(getattr(act, "targets", ())), None)
    return view.space(target) if target in view.bodies else None


def _is_too_far(view: View, there: Space, feet: float, mover: Mover) -> bool:
    """Plainly so. Where diagonals alternate, a walker's step down can shorten a distance by more than it costs."""
    speed, budget = usable_speed(view, mover.who), view.get(mover.who, Budget)
    left = max(0, budget.allows(max(speed.pace, speed.swim, speed.climb, speed.burrow)) - budget.moved)
    return (
        feet_between(view.rules, mover.start, there) > feet + (left * 3 // 2 if mover.second_diagonal else left) + FEET
    )


@memoized
def _reachable(view: View, question: tuple[str, int | None]) -> dict[Square, int]:
    return reachable(view, question[0], 0, question[1])


def _stops(view: View, who: str, known: Ranges, z: int | None) -> Iterator[Space]:
    """The cheapest first."""
    mover, costs = mover_of(view, steed_of(view, who)), known.move if z == known.z else _reachable(view, (who, z))
    squares = sorted(costs, key=costs.__getitem__)
    spaces = map(mover.space_at, squares) if z is None else (mover.steps.filled((*square, z)) for square in squares)
    return (space for space in spaces if not mover.in_the_way(space))


def _layers(view: View, act: CreatureCommand, mover: Mover) -> list[int | None]:
    """After the usual one: the nearest that brings the target within range, its own, and the one above its head."""
    start, board, there = mover.start, mover.board, _target_of(view, act)
    if there is None and isinstance(act, Interact) and mover.course:
        there = board.standing(act.at)
    if there is None or (board.level and start.z == there.z):
        return [None]
    feet = _range(view, act)
    out = 1 if feet == inf else int(feet) // FEET
    nearest = min(max(start.z, there.z - start.span + 1 - out), there.z + there.span - 1 + out)
    layers = dict.fromkeys([nearest, there.z, *[there.z + there.span] * mover.gait.flies])
    if mover.gait.flies or mover.gait.burrows or mover.gait.walks_walls:
        return [None, *layers]
    # A walker does not hang from a cliff to shoot, and needs one to hang from.
    near = board.squares_in(there.grown(out + start.span)) if out <= _LONGEST_REACH else ()
    grounds = {board.ground(square) for square in near}
    return [None, *(z for z in layers if grounds and min(grounds) < z < max(grounds))]


def _range(view: View, act: CreatureCommand) -> float:
    """Only to spare planning what is plainly too far."""
    attacks = attacks_of(view, act.by)
    if isinstance(act, AttackCommand):
        named = [attack for attack in attacks if attack.id == act.using] or attacks
        return max(farthest(view, act.by, attack) for attack in named)
    if isinstance(act, Maneuver):
        return max([FEET, *(farthest(view, act.by, attack) for attack in attacks if not attack.range)]) + FEET
    return FEET if isinstance(act, Mount) else inf


def _best(view: View, act: CreatureCommand, spaces: Iterator[Space], z: int | None) -> MovePlan | None:
    """The safest of the nearest few, then the best odds, then the shortest."""
    most, there, feet = _SHOTS if isinstance(act, UsePower) else _SHORTLIST, _target_of(view, act), _range(view, act)
    if there and feet < inf:
        spaces = (space for space in spaces if feet_between(view.rules, space, there) <= feet)
    if there and not (mover_of(view, steed_of(view, act.by)).board.level and z is None):
        every, most = list(spaces), _SHOTS
        nearest = sorted(every[_MOST_TRACED:], key=lambda space: (-space.z, squares_apart(space, there)))
        spaces = iter(every[:_MOST_TRACED] + nearest[:_MOST_TRACED])
    if isinstance(act, AttackCommand) and there:
        # Tracing lines is the slow part, and a shot has many squares that are as good as each other.
        if any(attack.id == act.using and attack.reach is None for attack in attacks_of(view, act.by)):
            most = _SHOTS
        spaces = (space for space in spaces if not walled_off(view, space, there))
    elif isinstance(act, Interact):
        # Not under the portcullis that the lever would drop, if there is anywhere else to stand.
        gates = {gate.at for _, gate in view.all(Gate) if is_known(view, act.by, gate)}
        spaces = iter(sorted(spaces, key=lambda space: not gates.isdisjoint(squares_of(space))))
    tried = ((s, plan(moved_to(view, act.by, s), act)) for s in spaces)
    shortlist = islice((pair for pair in tried if not isinstance(pair[1], Refusal)), most)
    rated = [(first_odds(moved_to(view, act.by, s), planned), s) for s, planned in shortlist]
    found = []
    for _, space in sorted(rated, key=lambda pair: -pair[0].chance if pair[0] else -1):
        move = plan(view, Move(act.by, to=space.square, elevation=None if z is None else z * FEET))
        if isinstance(move, MovePlan) and move.steps and not slowed_short(view, move):
            if not (risks := sum(len(step.provokes) + len(step.hazards) for step in move.steps)):
                return move
            found.append((risks, move))
    return min(found, key=lambda each: each[0])[1] if found else None


def _run_up(view: View, jump: Jump, mover: Mover, known: Ranges) -> MovePlan | None:
    """The cheapest in all that makes the jump, from where a walk alone would not do as well."""
    costs = known.move if known.z is None else reachable(view, jump.by)
    end, longest = mover.board.standing(jump.to, mover.gait.span), jump_feet(view, mover.who, True) // FEET + 1

    def length(square: Square) -> int:
        return apart_on_the_map(Space.at(square), Space.at(jump.to))

    take_offs = [s for s in costs if costs[s] and 0 < length(s) <= longest and mover.space_at(s).z >= end.z]
    take_offs.sort(key=lambda s: (costs[s] < RUN_UP, costs[s] + length(s) * FEET, -length(s)))
    for square in take_offs[:_TAKE_OFFS]:
        move = plan(view, Move(jump.by, to=square))
        if isinstance(move, MovePlan) and not isinstance(plan(move.after(view), jump), Refusal):
            return move
    return None
