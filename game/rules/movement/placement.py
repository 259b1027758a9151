"""Where a creature can be put down."""

from game.geometry.pathfinding import end_of, search_paths
from game.geometry.squares import Space, Square, outward, squares_apart
from game.model.creature import Position
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.creature.grappling import grappled_by
from game.rules.grid.cover import walled_off
from game.rules.movement.mover import Mover, gait_of
from game.rules.movement.step_costs import Gait
from game.rules.movement.ways import ways_on
from game.rules.refusal import Refusal


def room_at(view: View, who: str, square: Square, z: int | None = None) -> Space:
    """Without `z`, it is on the ground, or at the elevation that it is flying at."""
    mover = Mover(view, who)
    space = mover.rest(square) if z is None else mover.steps.space((*square, z))
    if space is None:
        raise Refusal(f"{view.name(who)} cannot be at {list(square)}: {mover.steps.why_no_room(square, z)}.")
    if other := mover.in_the_way(space):
        raise Refusal(f"{view.name(who)} cannot be at {list(square)}: {view.name(other)} is there.")
    return space


def nearest_room(view: View, who: str, square: Square, grounded: bool = False) -> Space | None:
    """The nearest free space, on the same side of the walls if there is one. Unless `grounded`, a flier stays up."""
    gait = gait_of(view, who)
    mover = Mover(view, who, gait=Gait(gait.span) if grounded else gait)
    board, start, ways = mover.board, mover.start, ways_on(mover.board, mover.gait, mover.course)
    if square == start.square and not grounded and (own := mover.steps.space(start.cube)) and not mover.in_the_way(own):
        return own
    walked = map(end_of, search_paths(square, lambda here: ways(here).edges, least=FEET))
    for candidates in (walked, outward(square, max(board.width, board.height))):
        for there in candidates:
            if (space := mover.rest(there)) and not mover.in_the_way(space):
                return space
    return None


def room_behind(view: View, who: str, holder: str, left: Space) -> Space | None:
    """Where a dragged creature follows to: the square just left, or else the nearest free space beside its holder."""
    mover, ahead = Mover(view, who), view.space(holder)
    span, board = mover.gait.span, mover.board
    level = left.z == ahead.z == mover.start.z and board.level
    layers = (
        [left.z] if level else sorted(range(ahead.z - span, ahead.z + ahead.span + 1), key=lambda z: abs(z - left.z))
    )
    spaces = (board.space_at(square, span, z) for z in layers for square in outward(left.square, span + left.span))
    free = [
        s
        for s in spaces
        if s and not mover.in_the_way(s) and squares_apart(s, ahead) == 1 and not walled_off(view, ahead, s)
    ]
    return min(
        (s for s in free if not mover.board.window_between(mover.start, s)),
        key=lambda s: (
            squares_apart(s, left),
            s.span < span and not level,
            abs(s.z - left.z),
            abs(s.x - mover.start.x) + abs(s.y - mover.start.y),
        ),
        default=None,
    )


def dragged_to(view: View, holder: str, left: Space) -> dict[str, Space]:
    """Where those whom it holds follow, once it has stepped out of that space."""
    spaces = {}
    for held in grappled_by(view, holder):
        if space := room_behind(view, held, holder, left):
            spaces[held], view = space, view.with_components(held, Position.of(space))
    return spaces
