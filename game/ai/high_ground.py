"""The ledges that a shooter makes for."""

from collections.abc import Iterator
from itertools import product

from game.ai.foe_reach import brinks
from game.geometry.pathfinding import cheapest_costs
from game.geometry.squares import Square
from game.model.srd_terms import FEET
from game.rules.grid.board import Board, board_cache
from game.rules.movement.step_costs import Gait
from game.rules.movement.ways import ways_on

_FARTHEST, _LONGEST_CLIMB = 14 * FEET, 6 * FEET
"""It goes no farther for a ledge, and takes no climb that would leave it hanging."""


@board_cache(8)
def lips(board: Board) -> tuple[Square, ...]:
    """Of cliffs. Whoever stands on one shoots down freely, and has cover from below."""
    squares = product(range(board.width), range(board.height)) if not board.level else ()
    spaces = (board.standing(square) for square in squares if square not in board.conjured)
    return tuple(
        space.square
        for space in spaces
        if board.fits(space)
        and any(board.rim(space.shifted(*way).square) < space.z - 1 for way, _ in brinks(board, space))
    )


@board_cache(32)
def nearness_to_a_ledge(board: Board, gait: Gait, above: int) -> dict[Square, float]:
    """From 1 on a lip that is 10 ft above that layer, down to 0. Measured outward, which is much like the way back."""
    ways = ways_on(board, gait)

    def steps(here: Square, spent: int) -> Iterator[tuple[Square, int]]:
        return ((to, feet) for to, feet, _ in ways(here).edges if feet <= min(_LONGEST_CLIMB, _FARTHEST - spent))

    starts = [lip for lip in lips(board) if board.ground(lip) > above + 1 and board.space_at(lip, gait.span)]
    return {square: 1 - feet / _FARTHEST for square, feet in cheapest_costs(starts, steps).items()}
