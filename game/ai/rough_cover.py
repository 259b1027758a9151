"""A quick guess at cover across heights. Tracing it truly costs too much to do for every spot that is weighed."""

from msgspec.structs import replace

from game.geometry.squares import Space
from game.model.map_objects import Layout
from game.model.srd_terms import COVER_LEVELS, CoverLevel
from game.rules.grid.board import Board, board_cache, board_of
from game.rules.grid.line_of_sight import terrain_cover


@board_cache(8)
def floor_plan(layout: Layout) -> Board:
    """The same walls, on level ground."""
    ground = replace(layout.ground, heights=(), ceiling=None)
    return board_of(replace(layout, ground=ground, conjured=frozenset()))


@board_cache(1 << 14)
def rough_cover(board: Board, plan: Board, attacker: Space, target: Space) -> CoverLevel:
    """Walls as they are seen from above, and the ground along one line between the two."""
    if board.is_buried(attacker) or board.is_buried(target):
        return "total"
    ends = Space.at(_square_nearest(attacker, target)), Space.at(_square_nearest(target, attacker))
    if (walls := terrain_cover(plan, *ends)) == "total":
        # A big creature may see round what hides its nearest square.
        walls = terrain_cover(plan, attacker.in_layer(0), target.in_layer(0))
    if walls == "half" and target.z > board.rim_under(target):
        walls = "none"
    return walls if walls == "total" else max(walls, _from_the_ground(board, attacker, target), key=COVER_LEVELS.index)


def _from_the_ground(board: Board, attacker: Space, target: Space) -> CoverLevel:
    own = attacker.layer_nearest(target.z)
    eye, feet = own + 1, target.layer_nearest(own)
    x, y = _square_nearest(attacker, target)
    to_x, to_y = _square_nearest(target, attacker)
    length, hidden = max(abs(to_x - x), abs(to_y - y)), float(feet)
    for count in range(1, length if board.summit > min(eye, feet) else 0):
        rise = board.rim((x + round((to_x - x) * count / length), y + round((to_y - y) * count / length))) - eye
        # It looks over a crest from the back of its square, and over a lip from the front.
        hidden = max(hidden, eye + rise * (length if rise > 0 else length - 1) / count)
    if hidden > feet:
        return "total" if hidden > feet + 1 else "half"
    return "half" if feet > eye and feet == board.ground_under(target) else "none"


def _square_nearest(space: Space, other: Space) -> tuple[int, int]:
    return min(max(other.x, space.x), space.x + space.span - 1), min(max(other.y, space.y), space.y + space.span - 1)
