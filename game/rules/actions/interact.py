"""Planning an interaction: a door, a lever, a dropped weapon."""

from math import dist

from game.geometry.lines import UNIT, Dot, Stroke, dot_at, meets, middle, short_of, touched
from game.geometry.squares import Space, Square, squares_apart, squares_of
from game.model.commands import Interact
from game.model.creature import Gear, Stats
from game.model.equipment import Attack
from game.model.map_objects import Dropped, Gate, Lever
from game.model.terrain import Segment, Terrain
from game.model.view import View
from game.rules.action_economy import pay
from game.rules.actions.basic import ActionPlan
from game.rules.creature.grappling import free_hands
from game.rules.creature.riding import steed_of
from game.rules.grid.board import board_of
from game.rules.grid.cover import walled_off
from game.rules.grid.line_of_sight import reaches
from game.rules.movement.mover import gait_of, occupants
from game.rules.perception import knows_of
from game.rules.refusal import Refusal, forbid

_HANDED, _HANDLESS = ("humanoid", "giant", "undead", "construct"), ("beast", "ooze", "plant")
_LEAST_WIT = 8


def plan_interact(view: View, interact: Interact) -> ActionPlan:
    thing = _thing_at(view, interact.by, interact.at)
    return ActionPlan(interact, pay(view, interact.by, "interaction"), thing=thing)


def works_doors(view: View, who: str) -> bool:
    """Whether it has the hands and the wit for a latch or a lever. A player or the DM may still have it try."""
    stats = view.get(who, Stats)
    if view.get(who, Gear).weapons or stats.type in _HANDED:
        return True
    return stats.type not in _HANDLESS and stats.abilities.int_ >= _LEAST_WIT


def is_known(view: View, who: str, gate: Gate) -> bool:
    return knows_of((view.side(who),), gate)


def falls_through(view: View, gates: list[Gate]) -> list[str]:
    """Whoever opening them would leave with nothing to stand on."""
    board, sprung = board_of(view.layout), {gate.at for gate in gates if gate.kind == "trapdoor" and not gate.open}
    floors = {b.id: {s for s in squares_of(b.space) if board.at(s) is not Terrain.PIT} for b in view.bodies.values()}
    afoot = (who for who in floors if view.space(who).z == board.ground_under(view.space(who)))
    return [
        who for who in afoot if floors[who] and floors[who] <= sprung and not gait_of(view, steed_of(view, who)).flies
    ]


def to_draw(view: View, who: str) -> Attack | None:
    """The carried weapon that a free hand would take: the first, or a second light one."""
    gear = view.get(who, Gear)
    stowed = list(gear.weapons)
    for name in gear.holding:
        stowed.pop([weapon.id for weapon in stowed].index(name))
    if not free_hands(view, who):
        return None
    return next((weapon for weapon in stowed if not gear.holding or pairs_with_held(gear, weapon)), None)


def pairs_with_held(gear: Gear, weapon: Attack) -> bool:
    return all("light" in each.properties for each in (weapon, *(w for w in gear.weapons if w.id in gear.holding)))


def squares_at(gate: Gate) -> list[Square]:
    """Its own square or, for a thin door, every square that it touches."""
    return [gate.at] if gate.at else [square for a, b in gate.along for square in touched(dot_at(a), dot_at(b))]


def away(gate: Gate, square: Square) -> float:
    """From the square's centre to a thin door's nearest handle, in dots. It tells the leaves of a double door apart."""
    return min((dist(middle(square), _handle(segment)) for segment in gate.along), default=0)


def _handle(segment: Segment) -> Dot:
    (ax, ay), (bx, by) = segment
    return dot_at(((ax + bx) / 2, (ay + by) / 2))


def at_hand(view: View, who: str, square: Square) -> bool:
    """From in or next to the square, with no wall between. What is set in a wall is reached from any side."""
    board, space = board_of(view.layout), view.space(who)
    there = board.standing(square)
    beside = (
        own for own in squares_of(space) if squares_apart(Space.at(own, 1, space.layer_nearest(there.z)), there) <= 1
    )
    near = any(own == square or not board.parted(own, square) for own in beside)
    return near and not (board.fits(there) and walled_off(view, view.space(who), there))


def can_touch(view: View, who: str, gate: Gate) -> bool:
    if gate.at:
        return at_hand(view, who, gate.at)
    space, board = view.space(who), board_of(view.layout)
    for a, b in gate.along:
        leaf, handle = (dot_at(a), dot_at(b)), _handle((a, b))
        for square in squares_of(space):
            if _within_arms_length(square, leaf) and abs(space.z - board.rim(square)) <= 1:
                # Rounding may put the middle of a slanted door just behind it.
                hand = middle(square)
                if reaches(board, (hand, hand, short_of(hand, handle, [leaf]))):
                    return True
    return False


def _within_arms_length(square: Square, leaf: Stroke) -> bool:
    """Whether it comes within a square of the centre. A door off the grid lines need not touch the square itself."""
    x, y = middle(square)
    left, top, right, bottom = x - UNIT, y - UNIT, x + UNIT, y + UNIT
    if any(left < u < right and top < v < bottom for u, v in leaf):
        return True
    spokes = ((left, y), (right, y)), ((x, top), (x, bottom))
    return square in touched(*leaf) or any(meets(*spoke, leaf) for spoke in spokes)


def in_doorway(view: View, gate: Gate) -> str | None:
    """Whoever keeps it from closing."""
    standing = occupants(view)
    if gate.at:
        return standing.get(gate.at)
    leaves = [(dot_at(a), dot_at(b)) for a, b in gate.along]
    for x, y in squares_at(gate):
        who = standing.get((x, y))
        for beside in ((x, y), (x + 1, y), (x, y + 1)):
            if who and standing.get(beside) == who and any(meets(middle((x, y)), middle(beside), at) for at in leaves):
                return who
    return None


def _thing_at(view: View, who: str, at: Square) -> str | None:
    """With no id, the creature takes up a weapon of its own."""
    name = view.name(who)
    loose = [key for key, each in view.all(Dropped) if each.at == at] + [
        k for k, each in view.all(Lever) if each.at == at
    ]
    if loose:
        if not at_hand(view, who, at):
            forbid(view, f"{name} is not next to {list(at)}.")
        return loose[0]
    here = [(key, gate) for key, gate in view.all(Gate) if at in squares_at(gate)]
    if not here:
        if at in squares_of(view.space(who)) and to_draw(view, who):
            return None
        raise Refusal(f"There is nothing at {list(at)} to use.")
    key, gate = max(here, key=lambda found: (can_touch(view, who, found[1]), -away(found[1], at), not found[1].open))
    if gate.kind != "door":
        forbid(view, f"The {gate.kind} cannot be worked by hand.")
    if not can_touch(view, who, gate):
        forbid(view, f"{name} is not next to that door.")
    if gate.stuck:
        forbid(view, "The door is stuck, and must be forced.")
    if gate.open and (blocker := in_doorway(view, gate)):
        raise Refusal(f"{view.name(blocker)} is in the doorway.")
    return key
