"""Whom and where a power may be aimed at."""

from itertools import combinations, cycle, islice

from game.geometry.areas import Half
from game.geometry.squares import Space, Square, outward, squares_apart, squares_of
from game.model.creature import Cover, Health
from game.model.definitions import Area, Heal, MakeZone, Remove
from game.model.english import counted
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import limited_to_one_attack
from game.rules.creature.conditions import check_uncharmed, flagged
from game.rules.grid.area_of_effect import AT_A_POINT, area_of, feet_to_point, layer_at, wall_area
from game.rules.grid.board import board_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import distance, feet_between
from game.rules.grid.vision import sees, why_obscured, why_unseen
from game.rules.grid.walls import ends_across, squares_through
from game.rules.movement.mover import occupant
from game.rules.movement.placement import room_at
from game.rules.powers.activation import Activation, zone_of
from game.rules.powers.known import is_healing, leaves_out
from game.rules.refusal import Refusal, forbid
from game.rules.traits.predicates import matches


def most_targets(view: View, use: Activation) -> int:
    if use.power.attacks and limited_to_one_attack(view, use.by):
        return 1
    return use.power.targets + use.steps * use.power.upcast_targets


def aim(
    view: View, use: Activation, targets: tuple[str, ...], point: Square | None
) -> tuple[Activation, tuple[str, ...]]:
    """The use with its point and area, and the creatures that it reaches."""
    power = use.power
    if power.aim == "creature":
        return _at_creatures(view, use, targets, point)
    if power.aim == "square":
        return _at_square(view, use, point), (use.by,)
    if power.area is None:
        return use, (use.by,)
    start, toward, z = view.space(use.by), None, view.space(use.by).z
    if power.area.shape == "wall":
        use = _as_a_wall(view, use, power.area, targets, point)
    elif power.area.shape != "aura":
        toward = _aimed_at(view, use, targets, point)
        point, z = (toward[0] // 2, toward[1] // 2), _layer_aimed_at(view, use, targets, point)
        if power.area.shape in AT_A_POINT and power.aim == "point":
            start = _source(view, use)
            _check_range(view, use, feet_to_point(view, start, point, z), f"[{point[0]}, {point[1]}]")
    if power.area.shape != "wall":
        use = use._replace(point=point, z=z, spread=area_of(view, start, power.area, toward, use.steps, z))
    if (
        power.sight
        and power.aim == "point"
        and use.spread
        and (why := why_obscured(view, use.by, Space.at(use.spread.home, 1, use.spread.z)))
    ):
        forbid(view, f"{view.name(use.by)} cannot see that point: {why}.")
    inside = caught(view, use)
    for who in inside if power.harmful and not power.triggers else ():
        check_uncharmed(view, use.by, who)
    return use, inside


def caught(view: View, use: Activation) -> tuple[str, ...]:
    """In initiative order."""
    spread, bodies = use.spread, view.bodies
    inside = [who for who in view.turn.order if spread and who in bodies and spread.catches(bodies[who].space)]
    inside = [who for who in inside if why_spared(view, use, who) is None and view.get(who, Cover).granted != "total"]
    if use.power.school == "evocation" and flagged(view, use.by, "sculpts"):
        friends = [who for who in inside if who != use.by and view.side(who) == view.side(use.by)]
        friends = [who for who in friends if sees(view, use.by, who)]
        inside = [who for who in inside if who not in friends[: 1 + use.level]]
    return tuple(inside)


def why_spared(view: View, use: Activation, who: str) -> str | None:
    power, health = use.power, view.get(who, Health)
    if health.absent:
        return f"{view.name(who)} has {health.status}."
    tended = health.status == "defeated" and any(is_healing(op) and op.on == "target" for op in power.do)
    if (power.affects == "dead") != health.gone and not tended:
        return f"{view.name(who)} is {'not dead' if power.affects == 'dead' else 'out of the fight'}."
    if leaves_out(view, power, use.by, who):
        return f"{power.name} affects only {power.affects}."
    if power.target_when and not matches(power.target_when, use.situation(view, who)):
        return f"{power.name} needs {power.needs or 'another target'}."
    return None


def _at_creatures(
    view: View, use: Activation, targets: tuple[str, ...], point: Square | None
) -> tuple[Activation, tuple[str, ...]]:
    power, most = use.power, most_targets(view, use)
    summons = power.from_zone and (use.effect or any(isinstance(op, MakeZone) for op in power.do))
    if not targets and power.affects == "allies":
        targets = (use.by,)
    if not targets and not (summons and point):
        raise Refusal(f"{power.name} needs a target.")
    if len(targets) > most:
        forbid(view, f"{power.name} has at most {counted(most, 'target')}.")
    if len(set(targets)) < len(targets) and not power.repeats:
        raise Refusal(f"{power.name} cannot take the same target twice.")
    if power.apart and any(distance(view, a, b) > power.apart for a, b in combinations(targets, 2)):
        forbid(view, f"{power.name}’s targets must be within {power.apart} ft of each other.")
    for target in dict.fromkeys(targets):
        _check_creature(view, use, target, ranged=not summons)
    if summons:
        there = _summoned_at(view, use, targets, point)
        use = use._replace(point=there.square, z=there.z)
    return use, tuple(islice(cycle(targets), most)) if power.repeats else targets


def _check_creature(view: View, use: Activation, target: str, ranged: bool) -> None:
    if why := why_spared(view, use, target):
        raise Refusal(why)
    if target == use.by:
        return
    start, end, name = view.space(use.by), view.space(target), view.name(target)
    if not all(isinstance(op, Heal | Remove) for op in use.power.do):
        check_uncharmed(view, use.by, target)
    if ranged and use.power.range:
        _check_range(view, use, feet_between(view.rules, start, end), name)
        if walled_off(view, start, end) or view.get(target, Cover).granted == "total":
            forbid(view, f"{name} has total cover from {view.name(use.by)}.")
    if use.power.sight and (why := why_unseen(view, use.by, target)):
        forbid(view, f"{view.name(use.by)} cannot see {name}: {why}.")


def _summoned_at(view: View, use: Activation, targets: tuple[str, ...], point: Square | None) -> Space:
    """Where a thing that strikes for its caster goes: the square given, or one beside its target and not its caster."""
    start, board = _source(view, use), board_of(view.layout)
    there = view.space(targets[0]) if targets else None
    floats = not use.power.unoccupied
    least = use.z if use.z is not None else there.layer_nearest(start.z) if there and floats else -1_000

    def space_at(square: Square) -> Space:
        return Space.at(square, 1, max(least, board.ground(square)))

    if use.power.unoccupied and not there and point and (other := occupant(view, space_at(point))):
        raise Refusal(f"{use.power.name} needs a free square, and {view.name(other)} is there.")
    if there and point in squares_of(there):
        point = None
    beside = [point] if point else list(outward(there.square, there.span)) if there else []

    def awkwardness(space: Space) -> tuple[bool, bool, int]:
        return bool(occupant(view, space)), squares_apart(space, view.space(use.by)) <= 1, squares_apart(space, start)

    for space in sorted(map(space_at, beside), key=awkwardness):
        if (
            board.fits(space)
            and space.z < board.ceiling
            and not (use.power.unoccupied and occupant(view, space))
            and feet_between(view.rules, start, space) <= use.power.range
            and not walled_off(view, start, space)
            and (not there or (feet_between(view.rules, space, there) == FEET and not walled_off(view, space, there)))
        ):
            return space
    raise Refusal(f"{use.power.name} cannot get there: it goes {use.power.range} ft, to a square beside its target.")


def _as_a_wall(view: View, use: Activation, area: Area, targets: tuple[str, ...], point: Square | None) -> Activation:
    """Through the command's points, or else straight across the one point that it is aimed at."""
    start, feet = view.space(use.by), area.feet + use.steps * area.upcast
    x, y = _aimed_at(view, use, targets, use.points[0] if use.points else point)
    aimed = use.points or ((x // 2, y // 2),)
    for each in aimed:
        if not board_of(view.layout).holds(each):
            raise Refusal(f"{list(each)} is off the map.")
        _check_range(view, use, feet_between(view.rules, start, board_of(view.layout).standing(each)), str(list(each)))
    points = use.points if len(set(use.points)) > 1 else ends_across(start, aimed[0], feet)
    if (length := FEET * len(squares_through(points))) > max(FEET, feet):
        forbid(view, f"That wall is {length} ft long, and {use.power.name} makes at most {feet} ft.")
    spread = wall_area(view, start, points, aimed, area.height)
    return use._replace(point=aimed[0], z=spread.z, points=points, spread=spread)


def _at_square(view: View, use: Activation, point: Square | None) -> Activation:
    if point is None:
        raise Refusal(f"{use.power.name} needs a square.")
    end = room_at(view, use.by, point, use.z)
    start = Space.at(view.space(use.by).square, 1, view.space(use.by).z)
    _check_range(view, use, feet_between(view.rules, start, Space.at(point, 1, end.z)), str(list(point)))
    if use.power.sight and (why := why_obscured(view, use.by, end)):
        forbid(view, f"{view.name(use.by)} cannot see {list(point)}: {why}.")
    return use._replace(point=point, z=end.z)


def _aimed_at(view: View, use: Activation, targets: tuple[str, ...], point: Square | None) -> Half:
    if point:
        return 2 * point[0], 2 * point[1]
    if not targets and use.power.aim == "point":
        raise Refusal(f"{use.power.name} needs a point to aim at.")
    space = view.space(targets[0] if targets else use.by)
    if use.power.area and use.power.area.shape in AT_A_POINT and targets:
        return 2 * (space.x + space.span // 2), 2 * (space.y + space.span // 2)
    return 2 * space.x + space.span, 2 * space.y + space.span


def _layer_aimed_at(view: View, use: Activation, targets: tuple[str, ...], point: Square | None) -> int:
    if use.z is not None:
        return use.z
    if point:
        return layer_at(board_of(view.layout), (2 * point[0], 2 * point[1]))
    there, area = view.space(targets[0] if targets else use.by), use.power.area
    # What stands on the ground or covers it goes at the creature's feet.
    return there.z if area and (area.ground or area.shape == "cylinder") else there.layer_nearest(view.space(use.by).z)


def _source(view: View, use: Activation) -> Space:
    found = zone_of(view, use.origin) if use.power.from_zone else None
    return found[1].anchor if found else view.space(use.by)


def _check_range(view: View, use: Activation, feet: int, what: str) -> None:
    if feet > use.power.range:
        forbid(view, f"{what} is {feet} ft away, beyond {use.power.name}’s range of {use.power.range} ft.")
