"""How far a foe really has to come to strike, once cliffs, pits and the open air are counted."""

from collections.abc import Iterator

from game.geometry.pathfinding import cheapest_costs
from game.geometry.squares import DIRECTIONS, Space, Square, gap, squares_apart
from game.model.srd_terms import FEET
from game.rules.grid.board import Board, board_cache
from game.rules.movement.step_costs import Gait
from game.rules.movement.ways import ways_on

OUT_OF_REACH = 999


@board_cache(1 << 14)
def squares_to_strike(board: Board, gait: Gait, foe: Space, reach: int, stride: int, target: Space) -> int:
    """Its move and its reach together, as on level ground. Beyond one move of `stride` squares, it is only a guess."""
    apart = squares_apart(foe, target)
    if is_beyond(board, gait, reach, target) and (apart > reach or board.is_buried(target)):
        return OUT_OF_REACH
    if apart <= reach or apart > stride + reach or gait.flies or gait.walks_walls or board.is_buried(foe):
        return apart
    if board.level and foe.z == board.floor <= target.z:
        return apart
    walks, least = _walks(board, gait, foe.square, stride * FEET), (stride + 1) * FEET
    climb = FEET * (2 - gait.climbs) if target.z == board.ground_under(target) else least
    for square in board.squares_in(target.grown(reach).anchors(gait.span)):
        if (feet := walks.get(square, least)) < least:
            short = gap(board.standing(square, gait.span), target)[2] - reach
            least = min(least, feet + max(0, short) * climb)
    return reach + least // FEET


@board_cache(1 << 13)
def is_beyond(board: Board, gait: Gait, reach: int, target: Space) -> bool:
    """Whether no walk or climb would bring a blow to bear."""
    if board.is_buried(target):
        return True
    if gait.flies or (gait.walks_walls and board.roofed) or target.z <= board.ground_under(target):
        return False
    highest = max(map(board.rim, board.squares_in(target.grown(reach + 1).anchors(gait.span))))
    return target.z > highest + gait.span - 1 + reach


@board_cache(1 << 13)
def brinks(board: Board, space: Space) -> tuple[tuple[Square, int], ...]:
    """Each way in which a push would drop a creature that stands there, with the feet of the fall."""
    ends = ((way, space.shifted(*way)) for way in DIRECTIONS)
    drops = ((way, space.z - board.ground_under(end)) for way, end in ends if board.fits(end))
    return tuple((way, layers * FEET) for way, layers in drops if layers > 1)


@board_cache(256)
def _walks(board: Board, gait: Gait, start: Square, most: int) -> dict[Square, int]:
    ways = ways_on(board, gait)

    def steps(here: Square, spent: int) -> Iterator[tuple[Square, int]]:
        return ((to, feet) for to, feet, _ in (ways(here).edges if spent < most else ()) if spent + feet <= most)

    return cheapest_costs([start], steps)
