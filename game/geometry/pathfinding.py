"""The game's one search for cheapest paths, and its use on a grid."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Any, TypeVar

from game.geometry.squares import Cube, Square

Node = TypeVar("Node", bound=Hashable)
Cost = TypeVar("Cost", int, float)

Trail = tuple[Cost, Cost, Node, Cost, Any]
"""A path so far: its rank, the estimate of what is left, its last node, its cost, and the trail before it or None.

A plain tuple, because the search makes thousands of them for every turn of a simulated battle."""


def search(
    starts: Iterable[Node],
    steps: Callable[[Node, Cost], Iterable[tuple[Node, Cost]]],
    estimate: Callable[[Node], Cost] | None = None,
    spent: Cost = 0,
) -> Iterator[Trail[Cost, Node]]:
    """Dijkstra's search, or A* with an `estimate` that never overstates. Yields each node's best trail, best first.

    `steps` is told a node and the cost of getting there, and gives each next node with the price of the step.
    Every path begins at the cost `spent`. A node is anything that can be hashed and sorted: of equal trails, the one
    to the lesser node comes first.
    """
    best: dict[Node, Cost] = dict.fromkeys(starts, spent)
    heap: list[Trail[Cost, Node]] = sorted([(spent, 0, start, spent, None) for start in best])
    while heap:
        _, _, here, cost, _ = trail = heappop(heap)
        if cost > best[here]:
            continue
        yield trail
        for to, price in steps(here, cost):
            if to not in best or cost + price < best[to]:
                best[to] = total = cost + price
                ahead = estimate(to) if estimate else 0
                heappush(heap, (total + ahead, ahead, to, total, trail))


def cheapest_costs(
    starts: Iterable[Node], steps: Callable[[Node, Cost], Iterable[tuple[Node, Cost]]]
) -> dict[Node, Cost]:
    """Of every node that can be reached, cheapest first."""
    return {node: cost for _, _, node, cost, _ in search(starts, steps)}


def nodes_along(trail: Trail[Any, Node]) -> tuple[Node, ...]:
    """Each node entered, in order."""
    nodes = []
    while trail[4] is not None:
        nodes.append(trail[2])
        trail = trail[4]
    return tuple(reversed(nodes))


Place = TypeVar("Place", Square, Cube)
EdgeTo = tuple[Place, int, int]
"""The place entered, its cost in feet, and how the step bends: 1 if it is diagonal, and 2 more if it changes height."""
Edge = EdgeTo[Square]

Box = tuple[int, int, int, int]
"""Left, top, right and bottom squares, inclusive."""

_Walker = tuple[Place, bool, int]
"""All that the next step's price depends on: the square, whether a diagonal would be a second, and the risks run."""

TrailOver = Trail[int, _Walker[Place]]
GridTrail = TrailOver[Square]

# One number ranks a path by feet, then by risks run, then by diagonals, which makes it look straight.
_FOOT, _RISK = 1 << 24, 1 << 14
_RISK_BEFORE_FEET = 1 << 48
_MOST_RIVALS = 8
"""Paths followed from one square. Every set of foes passed would otherwise be a path of its own."""


def search_paths(
    start: Place,
    edges: Callable[[Place], Iterable[EdgeTo[Place]]],
    *,
    least: int,
    toward: Box | None = None,
    second_diagonal: int = 0,
    odd: bool = False,
    risks: Callable[[Place, Place], int] | None = None,
    safest_within: int | None = None,
    left_to_go: Callable[[Place, bool], tuple[int, int]] | None = None,
) -> Iterator[TrailOver[Place]]:
    """Yields trails best first, heading for `toward` if it is given. The first to reach a square is its best.

    No step costs less than `least`. Every second diagonal costs `second_diagonal` more. `risks` gives a step's risks
    as a bit mask, and each counts once on a path. The best path is the shortest, and then the safest. With
    `safest_within`, it is the safest that is no longer than so many feet, and then the shortest.

    `left_to_go` stands in for `toward`. Told a place, and whether a diagonal would be a second, it gives the least feet
    and bends to the goal.
    """
    left, top, right, bottom = toward or (0, 0, 0, 0)
    done: set[Place] = set()
    rivals: dict[tuple[Place, bool], list[tuple[int, int]]] = {}

    def estimate(walker: _Walker[Place]) -> int:
        if left_to_go:
            # The feet count once more, so that among equals the search presses on and does not try every one.
            feet, bends = left_to_go(walker[0], walker[1])
            return feet * _FOOT + min(feet + bends, _RISK // 2)
        x, y = walker[0][:2]
        dx = left - x if x < left else x - right if x > right else 0
        dy = top - y if y < top else y - bottom if y > bottom else 0
        return dx * least * _FOOT + dy if dx > dy else dy * least * _FOOT + dx

    def plain_steps(walker: _Walker[Place], _: int) -> list[tuple[_Walker[Place], int]]:
        done.add(here := walker[0])
        return [((to, odd, 0), feet * _FOOT + diagonal) for to, feet, diagonal in edges(here) if to not in done]

    def is_beaten(square: Place, odd: bool, run: int, feet: int) -> bool:
        if not (earlier := rivals.get((square, odd))):
            return False
        if len(earlier) == _MOST_RIVALS or (safest_within is None and earlier[0][1] < feet):
            return True
        # A path that has run more risks may still draw level, if the others must run them later.
        return any(other & run == other and paid <= feet for other, paid in earlier)

    def steps(walker: _Walker[Place], rank: int) -> Iterator[tuple[_Walker[Place], int]]:
        (here, odd, run), spent = walker, rank % _RISK_BEFORE_FEET // _FOOT
        if is_beaten(here, odd, run, spent):
            return
        rivals.setdefault((here, odd), []).append((run, spent))
        for to, feet, diagonal in edges(here):
            turns = second_diagonal > 0 and diagonal % 2 == 1
            feet += second_diagonal * (turns and odd)
            if is_beaten(to, odd != turns, run, spent + feet):
                continue
            if safest_within is None or spent + feet + estimate((to, odd, run)) // _FOOT <= safest_within:
                now = run | risks(here, to) if risks else run
                risked = (now ^ run).bit_count() * (_RISK if safest_within is None else _RISK_BEFORE_FEET)
                yield (to, odd != turns, now), feet * _FOOT + risked + diagonal

    plain = not (risks or second_diagonal) and safest_within is None
    return search([(start, odd, 0)], plain_steps if plain else steps, estimate if toward or left_to_go else None)


def end_of(trail: TrailOver[Place]) -> Place:
    return trail[2][0]


def cost_of(trail: TrailOver[Place]) -> int:
    return trail[3] % _RISK_BEFORE_FEET // _FOOT


def risks_run(trail: TrailOver[Place]) -> int:
    return trail[2][2].bit_count()


def squares_along(trail: TrailOver[Place]) -> tuple[Place, ...]:
    """Each square entered, in order."""
    return tuple([walker[0] for walker in nodes_along(trail)])
