"""Where a creature can be put down."""

from game.geometry.paths import end_of, explore
from game.geometry.squares import Space, Square, outward
from game.model.view import View
from game.model.vocabulary import FEET
from game.rules.mover import Mover
from game.rules.refusal import Refusal
from game.rules.steps import ways_on


def room_at(view: View, who: str, square: Square) -> Space:
    mover = Mover(view, who)
    space = mover.board.space_at(square, mover.gait.span)
    if space is None:
        raise Refusal(f"{view.name(who)} cannot be at {list(square)}: {mover.why_no_room(square)}.")
    if other := mover.in_the_way(space):
        raise Refusal(f"{view.name(who)} cannot be at {list(square)}: {view.name(other)} is there.")
    return space


def nearest_room(view: View, who: str, square: Square) -> Space | None:
    """The nearest free space, on the same side of the walls if there is one."""
    mover = Mover(view, who)
    board, ways = mover.board, ways_on(mover.board, mover.gait)
    walked = map(end_of, explore(square, lambda here: ways(here).edges, least=FEET))
    for candidates in (walked, outward(square, max(board.width, board.height))):
        for there in candidates:
            if (space := board.space_at(there, mover.gait.span)) and not mover.in_the_way(space):
                return space
    return None
