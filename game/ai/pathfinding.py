"""Where a creature can get to, by the path that risks least."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from game.geometry.pathfinding import Trail, nodes_along, search
from game.geometry.squares import Cube, Square
from game.model.commands import Waypoint
from game.model.srd_terms import FEET
from game.rules.movement.mover import Mover

Spot = Square | Cube
"""A place to be. A square alone means wherever a move to it would end."""

Perils = Callable[[Square, Square], list[float]]
"""What each thing that a step sets off would cost."""

# One number ranks a path by its risk, then by feet, and last by whether its next diagonal would cost more.
_FOOT, _GRAIN = 2, 1 << 20
_GRAINS_IN_A_POINT = 1 << 32
_CHEAPEST_STEP = FEET * _FOOT


class Paths(Protocol):
    """The best way to each spot within a move."""

    def __contains__(self, spot: Spot, /) -> bool: ...

    def __iter__(self) -> Iterator[Spot]: ...

    def risk(self, spot: Spot) -> float: ...

    def feet(self, spot: Spot) -> int: ...

    def rank(self, spot: Spot) -> float:
        """Sorts by risk, and then by feet."""

    def to(self, spot: Spot) -> tuple[Waypoint, ...]: ...


class SquarePaths(dict[Spot, Trail[int, Square]]):
    """Safest and then nearest first."""

    def risk(self, spot: Spot) -> float:
        return self[spot][3] // _GRAIN / _GRAINS_IN_A_POINT

    def feet(self, spot: Spot) -> int:
        return self[spot][3] % _GRAIN // _FOOT

    def rank(self, spot: Spot) -> int:
        return self[spot][3] // _FOOT

    def to(self, spot: Spot) -> tuple[Square, ...]:
        return nodes_along(self[spot])


def safest_paths(mover: Mover, feet: int, odd: bool, perilous: set[Spot], perils: Perils) -> SquarePaths:
    """`perils` is asked only about steps out of `perilous` squares."""
    start, extra, edges = mover.start.square, mover.second_diagonal, mover.edges_past
    settled, longest = set[Square](), feet * _FOOT + 1

    def steps(here: Square, rank: int) -> Sequence[tuple[Square, int]]:
        if (left := longest - rank % _GRAIN) < _CHEAPEST_STEP:
            return ()
        settled.add(here)
        found, wary = [], here in perilous
        for to, price, diagonal in edges(here, settled):
            price *= _FOOT
            if extra and diagonal:
                price += extra * _FOOT - 1 if rank % _FOOT else 1
            if price <= left:
                if wary:
                    # Rounded one by one, so that the same perils come to the same sum in any order.
                    for peril in perils(here, to):
                        price += round(peril * _GRAINS_IN_A_POINT) * _GRAIN
                found.append((to, price))
                # No later path can beat the cheapest step, taken at no risk.
                if price == _CHEAPEST_STEP:
                    settled.add(to)
        return found

    return SquarePaths({trail[2]: trail for trail in search([start], steps, spent=int(odd and extra > 0))})
