"""Whether the sides of a battle could ever come to blows.

Every doubt is settled in favour of meeting: if anyone can work a door then all that are not stuck open, each stunt
within reach succeeds, no spell runs out, and no creature is in another's way. Anyone who walks can climb any cliff, and
whoever is in the air or under the ground can come back, so height parts the sides only where it leaves no headroom.
So "they cannot" can be trusted, and "they can" is only a hope."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.best_attack import longest_range
from game.geometry.pathfinding import Edge, cheapest_costs, end_of, search, search_paths
from game.geometry.squares import DIRECTIONS, Space, Square, squares_apart, squares_of
from game.model.creature import Health, Speed, Stats
from game.model.definitions import Teleport
from game.model.map_objects import Gate, Lever, Stunt, lay_out
from game.model.srd_terms import FEET, SPAN
from game.model.view import Body, View
from game.rules.action_economy import speed_over
from game.rules.actions.interact import works_doors
from game.rules.grid.board import Board, board_of
from game.rules.grid.line_of_sight import WALLS, has_line
from game.rules.movement.step_costs import Gait
from game.rules.movement.ways import ways_on
from game.rules.objectives import goal_of
from game.rules.powers.known import powers_of


class _Legs(NamedTuple):
    """All that decides where a creature can get to, so that creatures alike share one search."""

    span: int
    speed: Speed
    teleports: frozenset[tuple[int, bool]]
    """Each range in squares, and whether it must see the square."""
    burrows: bool = False


def can_meet(view: View) -> bool:
    """Whether anyone could come to attack a foe."""
    fighters = _fighters(view)
    if _walks_up_to_a_foe(view, fighters):
        return True
    board, ground = _ground(view, fighters)
    reach: dict[tuple[str, frozenset[Square]], int] = {}
    for body in fighters:
        key = body.side, ground[body.id]
        reach[key] = max(reach.get(key, 0), longest_range(view, body.id) // FEET)
    for (side, own), squares in reach.items():
        foes = set[Square]().union(*{there for other, there in reach if other != side})
        if any(square in foes for square in _within(board, own, squares, needs_line=True)):
            return True
    return False


def can_reach_goal(view: View) -> bool:
    """Whether enough creatures could get to an exit, or an attacker to the ground that must be held."""
    if not (goal := goal_of(view)) or not goal.squares:
        return False
    _, ground = _ground(view, _fighters(view))
    arrive = {who for who, squares in ground.items() if not squares.isdisjoint(goal.squares)}
    if goal.kind != "escape":
        return any(view.side(who) == goal.rival for who in arrive)
    return sum(who in arrive or view.get(who, Health).status == "escaped" for who in goal.creatures) >= goal.needed


def _fighters(view: View) -> list[Body]:
    """The dying may yet roll a 20."""
    return [body for body in view.bodies.values() if body.up or view.get(body.id, Health).status == "dying"]


def _legs_of(view: View, who: str) -> _Legs:
    """In the best of its forms, and free of whatever holds it now."""
    stats = view.get(who, Stats)
    speeds = [stats.speed, *(form.speed for form in stats.forms)]
    span = min(SPAN[size] for size in (stats.size, *(form.size for form in stats.forms)))
    walks, swims, climbs = (int(any(getattr(each, way) for each in speeds)) for way in ("pace", "swim", "climb"))
    powers = (grant.power for grant in powers_of(view, who))
    teleports = ((p.range // FEET, p.sight) for p in powers if any(isinstance(op, Teleport) for op in p.do))
    burrows = any(each.burrow for each in speeds)
    return _Legs(span, Speed(1) if walks or burrows else Speed(swim=swims, climb=climbs), frozenset(teleports), burrows)


def _board(view: View, opened: set[str], levelled: bool = False) -> Board:
    """With these gates open and these stunts done, and without the walls that spells have raised for a while."""
    hands = any(works_doors(view, body.id) for body in _fighters(view))
    gates = [
        replace(gate, open=True) if key in opened or (hands and gate.kind == "door" and not gate.stuck) else gate
        for key, gate in view.all(Gate)
    ]
    stunts = [replace(stunt, done=True) if key in opened else stunt for key, stunt in view.all(Stunt)]
    ground = replace(view.layout.ground, heights=(), ceiling=None) if levelled else view.layout.ground
    return board_of(lay_out(ground, gates, stunts, []))


def _steps(board: Board, legs: _Legs) -> Callable[[Square], Iterable[Edge]]:
    # As a flier, so that the steps into pits and up cliffs are among them.
    ways = ways_on(board, Gait(legs.span, flies=True))
    if legs.speed.walk:
        return lambda square: ways(square).edges
    return lambda square: [edge for edge in ways(square).edges if speed_over(legs.speed, board.at(edge[0]))]


def _walks_up_to_a_foe(view: View, fighters: list[Body]) -> bool:
    """The usual case, which is settled without searching the whole map."""
    pairs = [(a, b) for a in fighters if view.get(a.id, Stats).speed.pace for b in fighters if a.side != b.side]
    if not pairs:
        return False
    body, foe = min(pairs, key=lambda pair: (pair[0].space.span, squares_apart(pair[0].space, pair[1].space)))
    legs, there = _legs_of(view, body.id), foe.space.square
    trails = search_paths(body.space.square, _steps(_board(view, set()), legs), least=FEET, toward=(*there, *there))
    return any(end_of(trail) == there for trail in trails)


def _ground(view: View, fighters: list[Body]) -> tuple[Board, dict[str, frozenset[Square]]]:
    """The squares that each could come to fill, once every lever and stunt that anyone can get to has been used."""
    opened: set[str] = set()
    while True:
        board, ground = _board(view, opened), dict[str, frozenset[Square]]()
        searched: list[tuple[_Legs, set[Square], frozenset[Square]]] = []
        for body in fighters:
            legs, start = _legs_of(view, body.id), body.space.square
            filled = next((squares for other, places, squares in searched if other == legs and start in places), None)
            if filled is None:
                # A burrower goes through ground of any height.
                its = _board(view, opened, levelled=True) if legs.burrows and not board.level else board
                places = _places(its, legs, start)
                spaces: Iterable[Space] = (its.space_at(place, legs.span) or its.standing(place) for place in places)
                filled = frozenset(square for space in spaces for square in squares_of(space))
                searched.append((legs, places, filled))
            own = squares_of(body.space)
            ground[body.id] = filled if filled.issuperset(own) else filled.union(own)
        anyone = set[Square]().union(*set(ground.values()))
        hands = set[Square]().union(*{squares for who, squares in ground.items() if works_doors(view, who)})
        used = {key for _, lever in view.all(Lever) if _is_at_hand(board, hands, lever.at) for key in lever.opens}
        for key, stunt in view.all(Stunt):
            used.update((key, *stunt.opens) if _is_at_hand(board, anyone, stunt.at) else ())
        if used <= opened:
            return board, ground
        opened |= used


def _is_at_hand(board: Board, ground: set[Square], at: Square) -> bool:
    return at in ground or any(beside in ground and not board.parted(beside, at) for beside in _around(at))


def _places(board: Board, legs: _Legs, start: Square) -> set[Square]:
    """Where its top-left square can come to be."""
    steps, places, landings = _steps(board, legs), set[Square](), [start]
    while landings:
        walked = cheapest_costs(landings, lambda here, _: [(to, 1) for to, _, _ in steps(here) if to not in places])
        places.update(walked)
        in_range = {to for squares, sight in legs.teleports for to in _within(board, walked, squares, sight)}
        landings = [to for to in in_range - places if board.space_at(to, legs.span)]
    return places


def _within(board: Board, start: Iterable[Square], squares: int, needs_line: bool) -> Iterator[Square]:
    """Those at most so far away. A line may bend round corners and over ground here, but no wall lets it through."""
    seen, top = set(start), board.summit

    def steps(here: Square, apart: int) -> Iterator[tuple[Square, int]]:
        for to in _around(here) if apart < squares else ():
            if to in seen or not board.holds(to):
                continue
            if not needs_line or (board.at(to) not in WALLS and has_line(board, Space.at(here, 1, top), to, True, top)):
                seen.add(to)
                yield to, 1

    return (square for _, _, square, _, _ in search(seen, steps))


def _around(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx, dy in DIRECTIONS]
