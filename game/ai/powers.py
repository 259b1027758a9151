"""Ideas for spells and features: whom to aim them at, and from where."""

from collections.abc import Iterator
from itertools import combinations, islice
from math import dist, hypot
from operator import mul

from game.ai.evaluation import evaluate
from game.ai.pathfinding import Spot
from game.ai.positioning import Candidate, Positioning
from game.ai.threat_map import ThreatMap, fall_value
from game.geometry.areas import rim_point
from game.geometry.squares import DIRECTIONS, Cube, Space, centre, outward, squares_apart
from game.model.commands import Cast, UseFeature
from game.model.creature import Health
from game.model.definitions import Power, Teleport, operations_in
from game.model.effects import GrantedPower
from game.model.spellcasting import Concentration
from game.model.srd_terms import FEET
from game.rules.actions.casting import PowerPlan, activation_of, is_cast, pay_for_power
from game.rules.creature.conditions import flagged
from game.rules.grid.area_of_effect import AT_A_POINT
from game.rules.operations.predictions import sketch_power
from game.rules.plans import is_legal, plan
from game.rules.powers.activation import Activation
from game.rules.powers.known import powers_of
from game.rules.powers.resources import levels_open, takes_slot
from game.rules.powers.targeting import most_targets, why_spared
from game.rules.refusal import Refusal

Aim = tuple[Spot, tuple[str, ...], Spot | None]
"""Where it stands, its targets and its point."""

_A_SLOT_LEVEL = 1.0
_A_USE = 0.5
_BREAKING_CONCENTRATION = 25.0
_TARGETS = 3
_UPCAST = 2
_FAR_REACHING = 100
_WHILE_IT_IS_READY = 1.6
"""A breath cannot recharge until it is spent, and the blows that it replaces could all fall on one who drops."""
_IN_A_CONE = 0.9
"""The cosine of half its angle."""


def power_candidates(places: Positioning) -> Iterator[Candidate | None]:
    view, who, found = places.threats.view, places.threats.who, []
    for grant in powers_of(view, who):
        power = grant.power
        unlimited = power.cost in ("free", "movement") and not (power.uses or power.recharge) and power.deals_damage
        if power.triggers or power.alters or power.turns > 1 or unlimited:
            continue
        if not (levels := levels_open(view, who, grant)):
            continue
        if candidate := _best_aim(places, grant, levels[0]):
            found.append((candidate, grant, levels))
        yield candidate
    found.sort(key=lambda entry: -entry[0].score)
    yield from (_best_aim(places, grant, levels[-1]) for _, grant, levels in found[:_UPCAST] if levels[1:])


def _best_aim(places: Positioning, grant: GrantedPower, level: int) -> Candidate | None:
    threats = places.threats
    use = activation_of(threats.view, threats.who, grant, level)
    try:
        pay_for_power(threats.view, use)
    except Refusal:
        return None
    price = _A_SLOT_LEVEL * level if takes_slot(grant) else _A_USE * bool(grant.power.uses) * (1 + use.steps)
    if grant.power.concentration and threats.view.find(threats.who, Concentration):
        price += _BREAKING_CONCENTRATION
        if flagged(threats.view, threats.who, "hovers"):
            price += fall_value(threats.me, (threats.me.space.z - threats.board.ground_under(threats.me.space)) * FEET)
    options = (_candidate(places, use, aim, price) for aim in _aims(places, use))
    return max(filter(None, options), key=lambda candidate: candidate.score, default=None)


def _candidate(places: Positioning, use: Activation, aim: Aim, price: float) -> Candidate | None:
    threats, (spot, targets, point), power = places.threats, aim, use.power
    there, command = (
        places.view_from(spot),
        _command(use, targets, point),
    )
    if (power.cost == "bonus" and places.needs_bonus(spot)) or not isinstance(
        result := plan(there, command), PowerPlan
    ):
        return None
    if point and _teleports(power):
        gain = places.exposure(spot) - places.exposure(point) + threats.me.profile.might * (spot in places.beside_foes)
    else:
        gain = evaluate(threats, there, sketch_power(there, result.use, result.targets))
    if power.recharge and power.area:
        gain *= _WHILE_IT_IS_READY
    gain *= places.arrives(spot)
    if gain <= price:
        return None
    cost = (
        places.price(places.here) + places.toll(spot)
        if power.cost == "bonus" and threats.budget.action
        else places.price(spot)
    )
    return Candidate(gain - price - cost, spot, command, _reason(threats, result), gain - price)


def _command(use: Activation, targets: tuple[str, ...], point: Spot | None) -> Cast | UseFeature:
    kind = Cast if is_cast(GrantedPower(use.power, use.effect)) else UseFeature
    square, feet = (point[:2] if point else None), (point[2] * FEET if point and len(point) == 3 else None)
    return kind(use.by, use.power.id, targets=targets, point=square, elevation=feet, level=use.level)


def _teleports(power: Power) -> bool:
    return any(isinstance(op, Teleport) for op in operations_in(power.do))


def _aims(places: Positioning, use: Activation) -> Iterator[Aim]:
    power, threats = use.power, places.threats
    if power.aim == "creature":
        yield from _at_creatures(places, use)
    elif power.aim == "square" and not _teleports(power):
        for foe in threats.foes[:1]:
            free = (s for s in outward(foe.space.square, 2) if is_legal(threats.view, _command(use, (), s)))
            yield places.here, (), next(free, places.here[:2])
    elif power.aim == "square":
        if places.is_threatened(places.here):
            (x, y), out = places.here[:2], power.range // FEET
            spots = [
                (x + dx * out, y + dy * out)
                for dx, dy in DIRECTIONS
                if threats.board.fits(Space(x + dx * out, y + dy * out, 1))
            ]
            yield from ((places.here, (), spot) for spot in sorted(spots, key=places.exposure)[:2])
    elif power.area is None:
        yield places.here, (), None
    elif power.area.shape in AT_A_POINT and power.aim == "point":
        yield from _at_points(places, use, power.area.feet / FEET / (1.7 if power.area.shape == "square" else 1))
    elif power.area.shape == "aura" and power.area.feet >= _FAR_REACHING and _all_within(threats, power.area.feet):
        # Tracing so wide an area is slow, and a few steps would hardly change it.
        yield places.here, (), None
    else:
        for foe in threats.foes[:_TARGETS]:
            squares = max(1, power.area.feet // FEET - 1)
            # A breath comes too seldom to spend on one foe from wherever is handiest.
            lined_up = _lining_up(places, foe.space, squares) if power.recharge and power.aim != "self" else []
            for spot in dict.fromkeys(_stands(places, foe.space, squares) + lined_up):
                yield spot, () if power.aim == "self" else (foe.id,), None


def _all_within(threats: ThreatMap, feet: int) -> bool:
    return all(squares_apart(foe.space, threats.me.space) * FEET <= feet for foe in threats.foes[:_TARGETS])


def _lining_up(places: Positioning, target: Space, squares: int) -> list[Spot]:
    """Places from which most foes lie roughly the same way as the target."""
    tx, ty = centre(target)

    def caught(spot: Spot) -> float:
        space = places.space_at(spot)
        rim = rim_point(space, (round(2 * tx), round(2 * ty)))
        mouth, total = (rim[0] / 2, rim[1] / 2, space.layer_nearest(target.z)), 0.0
        aim = _from(mouth, target)
        for foe in places.threats.foes:
            way = _from(mouth, foe.space)
            if (far := hypot(*way)) <= squares + 1 and sum(map(mul, way, aim)) >= _IN_A_CONE * far * hypot(*aim):
                total += foe.weight
        return total

    ranked = sorted(places.around(target, squares), key=lambda s: (-caught(s), places.toll(s)))
    seen = (s for s in ranked if places.threats.cover_from(places.space_at(s), target) != "total")
    return list(islice(seen, 2))


def _stands(places: Positioning, target: Space, squares: int, count: int = 2) -> list[Spot]:
    """The best few, and here too if leaving would provoke: it can act first, and run afterwards."""
    vantages = places.vantages(target, squares)
    ranked = sorted(vantages, key=lambda spot: places.price(spot) + 2 * (spot in places.beside_foes))
    best = list(islice((s for s in ranked if places.threats.cover_from(places.space_at(s), target) != "total"), count))
    return best + [places.here] * (
        places.here in vantages and places.here not in best and any(map(places.provokes, best))
    )


def _at_creatures(places: Positioning, use: Activation) -> Iterator[Aim]:
    threats, power = places.threats, use.power
    view, side = threats.view, threats.view.side(threats.who)
    span = 99 if power.from_zone or not power.range else (power.range + places.farthest) // FEET
    friends = [
        who
        for who in view.turn.order
        if view.side(who) == side and squares_apart(view.space(who), threats.me.space) <= span
    ]
    foes = sorted(
        (foe for foe in threats.foes if squares_apart(foe.space, threats.me.space) <= span), key=lambda foe: -foe.weight
    )
    hostile = [foe.id for foe in foes if not why_spared(view, use, foe.id)]
    if power.deals_damage:
        ranked = hostile
    else:
        pool = [who for who in friends[:12] if not why_spared(view, use, who)] + hostile[:_TARGETS]
        worth = {who: evaluate(threats, view, sketch_power(view, use, (who,))) for who in pool}
        ranked = sorted((who for who in pool if worth[who] > 0), key=lambda who: -worth[who])
    for first in ranked[: _TARGETS if ranked is hostile else 2]:
        stands = (
            [places.here]
            if power.from_zone or not power.range or first == threats.who
            else _stands(places, view.space(first), power.range // FEET, 1)
        )
        # A bonus action leaves the move for the action that follows.
        for spot in dict.fromkeys([places.here] * (power.cost == "bonus") + stands):
            yield spot, (first,), None
            if (count := most_targets(view, use)) > 1 and not power.repeats:
                near = (
                    who
                    for who in ranked
                    if who != first and squares_apart(view.space(who), places.space_at(spot)) * FEET <= power.range
                )
                yield spot, (first, *near)[:count], None


def _at_points(places: Positioning, use: Activation, radius: float) -> Iterator[Aim]:
    """Points on and around the foes are ranked by who stands within the radius, and only the best are planned."""
    threats, view = places.threats, places.threats.view
    span = (use.power.range + places.farthest) // FEET + radius
    board, area = threats.board, use.power.area
    assert area
    within = [foe.space for foe in threats.foes if squares_apart(foe.space, threats.me.space) <= span]
    foes = [(*centre(space), space.z) for space in within if not board.is_buried(space)][:6]
    if not foes:
        return
    points = [*foes, *(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) // 2) for a, b in combinations(foes, 2))]
    for x, y, z in foes:
        out = radius - 0.7
        points += [(x + dx * out / hypot(dx, dy), y + dy * out / hypot(dx, dy), z) for dx, dy in DIRECTIONS]
        # A burst overhead catches a flier, and spares those beneath it.
        points += [(x, y, min(board.ceiling - 1, z + rise)) for rise in {int(out), int(out) // 2} if not threats.flat]
    side = view.side(threats.who)
    stakes = [
        (body.space, -2.0 if body.side == side else threats.combatants[body.id].weight)
        for body in view.bodies.values()
        if (body.side == side or body.id in threats.combatants) and not why_spared(view, use, body.id)
    ]
    centres = [(centre(space), space, stake) for space, stake in stakes]

    def caught(point: Cube) -> float:
        square, z = point[:2], point[2]
        under = [(space, stake, far) for at, space, stake in centres if (far := dist(at, square)) <= radius]
        if threats.flat:
            return sum(stake for _, stake, _ in under)
        if area.ground:
            return sum(stake for space, stake, _ in under if space.z == board.ground_under(space))
        if area.shape == "cylinder":
            return sum(stake for space, stake, _ in under if -space.span < space.z - z < area.height // FEET)
        return sum(stake for space, stake, far in under if hypot(far, space.layer_nearest(z) - z) <= radius)

    squares = (((round(x), round(y)), z) for x, y, z in points)
    cubes = dict.fromkeys((*at, board.rim(at) if area.ground else max(z, board.rim(at))) for at, z in squares)
    tried = 0
    for point in sorted(cubes, key=lambda point: -caught(point))[:12]:
        there = Space.at(point[:2], 1, point[2])
        if board.fits(there):
            for spot in [places.here] if use.power.from_zone else _stands(places, there, use.power.range // FEET, 1):
                yield spot, (), point[:2] if threats.flat else point
                tried += 1
        if tried == 2:
            return


def _from(point: tuple[float, float, int], space: Space) -> tuple[float, float, float]:
    x, y = centre(space)
    return x - point[0], y - point[1], space.layer_nearest(point[2]) - point[2]


def _reason(threats: ThreatMap, result: PowerPlan) -> str:
    view, power = threats.view, result.use.power
    side = view.side(threats.who)
    foes = [who for who in dict.fromkeys(result.targets) if view.side(who) != side]
    if power.area and foes:
        caught = view.name(foes[0]) if len(foes) == 1 else f"{len(foes)} foes"
        rest = ", at some cost to its own side" if len(result.targets) > len(foes) else " and spare its own side"
        return f"aims {power.name} to catch {caught}{rest}"
    if foes:
        return f"singles out {view.name(foes[0])} for {power.name}"
    if fallen := [who for who in result.targets if view.get(who, Health).status != "up"]:
        return f"goes to save {view.name(fallen[0])} with {power.name}"
    if friends := [who for who in result.targets if who != threats.who]:
        return f"backs up {view.name(friends[0])} with {power.name}"
    return f"gets away with {power.name}" if _teleports(power) else f"judges this the moment for {power.name}"
