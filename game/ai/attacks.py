"""Ideas for weapon attacks and shoves."""

from collections.abc import Generator, Iterator
from math import inf
from typing import NamedTuple

from game.ai.best_attack import best_weapon_attack
from game.ai.evaluation import attack_value, damage_value, felling_value, push_value
from game.ai.foe_reach import brinks
from game.ai.pathfinding import Spot
from game.ai.positioning import Candidate, Positioning
from game.ai.profiles import AttackProfile, chance
from game.ai.threat_map import Combatant, ThreatMap
from game.geometry.squares import direction_from, squares_apart
from game.model.commands import AttackCommand, Shove
from game.model.creature import Gear
from game.model.effects import Effect
from game.model.equipment import Attack
from game.model.spellcasting import Resources
from game.model.srd_terms import FEET, Mode
from game.model.terrain import Terrain
from game.rules.actions.basic import ActionPlan
from game.rules.combat.attack import AttackPlan, pay_for_attack
from game.rules.combat.multiattack import attacks_left
from game.rules.combat.opportunity_attacks import can_strike
from game.rules.creature.conditions import is_flying, sources
from game.rules.d20.advantage import HIGH_GROUND_BONUS, HIGH_GROUND_FEET
from game.rules.grid.cover import BONUS
from game.rules.grid.distance import distance
from game.rules.grid.water import underwater_terms
from game.rules.plans import plan
from game.rules.refusal import Refusal

_TARGETS = 4
_KEPT, _PLANNED = 5, 3


class _Chance(NamedTuple):
    score: float
    spot: Spot
    foe: Combatant
    attack: Attack
    arm: AttackProfile
    offhand: bool


def attack_candidates(places: Positioning) -> Iterator[Candidate | None]:
    """Rough scores shortlist the few that are planned. None is a pause for breath."""
    threats = places.threats
    view, who, budget = threats.view, threats.who, threats.budget
    more = attacks_left(view, who)
    ways = [(attack, arm, False) for attack, arm in threats.me.profile.attacks] if budget.action or more else []
    if not ways and budget.attacks and budget.bonus_action and len(held := view.get(who, Gear).holding) == 2:
        ways = [(attack, arm, True) for attack, arm in threats.me.profile.attacks if attack.id == held[1]]
    if not (ways := _worth_trying(places, ways)):
        return
    planned = 0
    for _, spot, foe, attack, arm, offhand in (yield from _rough(places, ways)):
        there, strike = places.view_from(spot), AttackCommand(who, foe.id, None if offhand else attack.id, offhand)
        if not isinstance(result := plan(there, strike), AttackPlan):
            continue
        gain = attack_value(threats, there, result) * (more or (arm.blows if budget.action else 1))
        gain *= places.arrives(spot)
        if result.test.mode != "advantage" and view.get(who, Resources).inspiration:
            strike = AttackCommand(who, foe.id, strike.using, offhand, inspiration=True)
        yield Candidate(gain - places.price(spot), spot, strike, _reason(places, spot, foe, result), gain)
        planned += 1
        # With nothing against it, the rough score was right, and the rest are worse.
        plain = result.cover.level == "none" and result.test.mode != "disadvantage" and not attack.riders
        if planned == _PLANNED or (plain and places.arrives(spot) > 0.99):
            break
    if (threats.board.pitted or not threats.flat) and (budget.action or more):
        yield from _shoves(places)


def _without_backing_off(places: Positioning, squares: list[Spot], foe: Combatant, attack: Attack) -> list[Spot]:
    """A brawler that takes a blow to throw something, or throws with a foe beside it, picks its worse attack."""
    if not attack.range or places.threats.me.profile.shoots:
        return squares
    if places.threats.is_aloft and not places.mover.gait.flies:
        # Nor does it give up a climb that is half done.
        squares = [s for s in squares if s == places.here or squares_apart(places.space_at(s), foe.space) <= 1]
    return [
        spot
        for spot in squares
        if not (places.provokes(spot) or spot in places.beside_foes)
        or squares_apart(places.space_at(spot), foe.space) * FEET <= (attack.reach or 0)
    ]


def _worth_trying(
    places: Positioning, ways: list[tuple[Attack, AttackProfile, bool]]
) -> list[tuple[Attack, AttackProfile, bool]]:
    """Those that it can pay for. Fists are for when there is no other melee attack."""
    view, who = places.threats.view, places.threats.who
    usable: list[tuple[Attack, AttackProfile, bool]] = []
    for attack, arm, offhand in ways:
        if attack.id == "unarmed" and any(other.reach and not other.when for other, _, _ in usable):
            continue
        try:
            pay_for_attack(view, who, attack, attack.reach is None, offhand)
        except Refusal:
            continue
        usable.append((attack, arm, offhand))
    return usable


def _could_hurt(threats: ThreatMap, foe: Combatant, attack: Attack) -> bool:
    """A bite that needs a held victim would otherwise fill the shortlist, and leave no room for what is legal."""
    view, who = threats.view, threats.who
    return not (attack.when and not can_strike(view, who, foe.id, attack)) and foe.id not in sources(
        view, who, "spares-source"
    )


def attack_from_here(places: Positioning) -> Candidate | None:
    """Its best blow without a step, on whoever matters most."""
    threats = places.threats
    view, who = threats.view, threats.who
    for foe in sorted(threats.foes[:_TARGETS], key=lambda foe: -foe.weight):
        strike = best_weapon_attack(view, who, foe.id, distance(view, who, foe.id))
        if strike and (gain := attack_value(threats, view, strike)) > 0:
            command = AttackCommand(who, foe.id, strike.attack.id, strike.offhand)
            return Candidate(
                gain - places.price(places.here), places.here, command, _reason(places, places.here, foe, strike), gain
            )
    return None


def _rough(places: Positioning, ways: list[tuple[Attack, AttackProfile, bool]]) -> Generator[None, None, list[_Chance]]:
    """The best few, best first."""
    threats = places.threats
    stride, longest = places.farthest // FEET, max((arm.longest for _, arm, _ in ways), default=-99)
    within = [foe for foe in threats.foes if squares_apart(foe.space, threats.me.space) <= stride + longest]
    if not threats.flat:
        shoots = any(attack.range for attack, _, _ in ways)
        within = [
            foe for foe in within if threats.can_reach(foe) or (shoots and not threats.board.is_buried(foe.space))
        ]
    targets = within[:2] + sorted(within[2:], key=lambda foe: -foe.weight)[: _TARGETS - 2]
    pairs = [
        (damage_value(foe, way[1].blow) * way[1].blows, foe, way)
        for way in ways
        for foe in targets
        if _could_hurt(threats, foe, way[0])
    ]
    found: list[_Chance] = []
    for worth, foe, (attack, arm, offhand) in sorted(pairs, key=lambda pair: -pair[0]):
        reach, floor = (attack.reach or 0) // FEET, found[-1].score if len(found) == _KEPT else -inf
        squares = places.candidates(foe.space, arm.squares)
        if attack.range and reach:
            squares += places.around(foe.space, reach)
        squares = _without_backing_off(places, squares, foe, attack)
        best = _best_squares(places, squares, foe, (attack, arm), worth, (reach, arm.squares), floor)
        if attack.range and not best and floor == -inf:
            squares = _without_backing_off(places, places.candidates(foe.space, arm.longest), foe, attack)
            best = _best_squares(places, squares, foe, (attack, arm), worth, (reach, arm.longest), floor)
        found += [_Chance(score, spot, foe, attack, arm, offhand) for score, spot in best]
        found = sorted(found, key=lambda entry: -entry.score)[:_KEPT]
        yield
    return found


def _best_squares(
    places: Positioning,
    squares: list[Spot],
    foe: Combatant,
    way: tuple[Attack, AttackProfile],
    worth: float,
    span: tuple[int, int],
    floor: float,
) -> list[tuple[float, Spot]]:
    """The cheapest are tried first, so that no lines are traced from those that could not score above the floor."""
    threats, (attack, arm), (reach, farthest) = places.threats, way, span
    edge = HIGH_GROUND_BONUS * (threats.view.rules.high_ground and attack.range is not None)
    most = worth * chance(arm.bonus + edge, foe.ac)
    best: list[tuple[float, Spot]] = []
    for spot in sorted(dict.fromkeys(squares), key=places.price):
        price, space = places.price(spot), places.space_at(spot)
        if most - price <= floor:
            break
        apart = squares_apart(space, foe.space)
        hindered = apart <= arm.cramped or (apart > reach and (apart > arm.squares or spot in places.beside_foes))
        if places.wades(space):
            hindered = hindered or bool(underwater_terms(threats.view, threats.who, attack, apart > reach))
        bonus = arm.bonus + edge * ((space.z - foe.space.z) * FEET >= HIGH_GROUND_FEET)
        if apart > farthest or (hindered and worth * chance(bonus, foe.ac, "disadvantage") - price <= floor):
            continue
        mode: Mode = "disadvantage" if hindered else "normal"
        guess = "none" if threats.flat else threats.guess_cover(space, foe.space)
        if guess != "none" and worth * chance(bonus, foe.ac + BONUS["half"], mode) - price <= floor:
            continue
        if (cover := threats.cover_from(space, foe.space)) != "total":
            score = worth * chance(bonus, foe.ac + BONUS.get(cover, 0), mode)
            best = sorted([*best, (score - price, spot)], reverse=True)[:_PLANNED]
            floor = max(floor, best[-1][0]) if len(best) == _PLANNED else floor
    return best


def _shoves(places: Positioning) -> Iterator[Candidate]:
    """Over an edge, or prone and so out of the air."""
    threats, board = places.threats, places.threats.board
    view, prone = threats.view, Effect((threats.view.book.conditions["prone"],))
    for foe in threats.foes[:_TARGETS]:
        drops, felled, name = dict(brinks(board, foe.space)), felling_value(view, foe, prone), view.name(foe.id)
        if not felled and (not drops or is_flying(view, foe.id)):
            continue
        spots = (
            s for s in places.around(foe.space, 1) if felled or direction_from(places.space_at(s), foe.space) in drops
        )
        for spot in sorted(spots, key=places.price)[:_PLANNED]:
            shove = Shove(threats.who, foe.id, "prone" if felled else "push")
            if not (isinstance(result := plan(places.view_from(spot), shove), ActionPlan) and result.odds):
                continue
            gain = result.odds.chance * (push_value(view, foe, result.to) if result.to else felled)
            where = "into the pit" if result.to and board.is_all(result.to, Terrain.PIT) else "over the edge"
            reason = f"goes to knock {name} down, for the fall" if felled else f"goes to shove {name} {where}"
            yield Candidate(gain - places.price(spot), spot, shove, reason, gain)


def _reason(places: Positioning, spot: Spot, foe: Combatant, attack: AttackPlan) -> str:
    threats = places.threats
    name = threats.view.name(foe.id)
    if len(threats.foes) > 1 and foe.stamina < min(other.stamina for other in threats.foes if other is not foe):
        name += ", who is nearest to dropping"
    if spot == places.here:
        return f"holds its ground to {'shoot' if attack.ranged else 'strike'} {name}"
    rise = places.space_at(spot).z - threats.me.space.z
    if places.mover.gait.flies and attack.ranged and rise > 0:
        return f"flies up out of reach to shoot {name}"
    if places.mover.gait.flies and not attack.ranged and rise < 0:
        return f"swoops on {name}"
    if attack.ranged and rise > 0 and places.space_at(spot).z > foe.space.z + 1:
        return f"takes the high ground to shoot {name}"
    if places.rides and not attack.ranged and places.paths.feet(spot) > 2 * FEET:
        return f"charges {name}"
    if not attack.ranged:
        return (
            f"keeps {attack.distance} ft off to strike {name}" if attack.distance > FEET else f"closes to strike {name}"
        )
    if places.here in places.beside_foes and spot not in places.beside_foes:
        return f"gets out of reach to shoot without disadvantage at {name}"
    if threats.guess_cover(threats.me.space, foe.space) != "none":
        return f"goes round the cover to shoot {name}"
    if threats.guess_cover(foe.space, places.space_at(spot)) != "none":
        return f"takes cover to shoot {name}"
    return f"finds a better place to shoot {name}"
