"""What the ground, and spells' fog, do to a line that rises or falls."""

from game.geometry.lines import UNIT, Dot, Stroke
from game.geometry.slopes import Rise, Stretch, grazed_by, stretches
from game.model.terrain import Terrain
from game.rules.grid.board import Board, board_cache

_BEDROCK = -1_000 * UNIT


def ground_along(board: Board, a: Dot, b: Dot, rise: Rise, with_fog: bool = False) -> list[Stroke] | None:
    """None if the line passes through the ground. Otherwise, the outlines of what it grazes below its top."""
    lowest, grazed = min(rise), list[Stroke]()
    for top, bottom, stretch in _profile(board, a, b, with_fog and bool(board.clouds)):
        if top <= lowest:
            break
        if (sides := grazed_by(a, b, rise, stretch, bottom, top)) is None:
            return None
        grazed += sides
    return grazed


@board_cache(1 << 15)
def _profile(board: Board, a: Dot, b: Dot, with_fog: bool) -> list[tuple[int, int, Stretch]]:
    """The top and bottom of each column along the line, highest first."""
    along = [stretch for stretch in stretches(a, b) if board.holds(stretch.square)]
    columns = [(board.ground(stretch.square) * UNIT, _BEDROCK, stretch) for stretch in along]
    for stretch in along if with_fog else ():
        # A cloud's top counts as inside it, so that even its thin rim hides what stands behind.
        clouds = board.clouds.get(stretch.square, ())
        columns += [(z.stop * UNIT + 1, z.start * UNIT, stretch) for veil, z in clouds if veil is Terrain.FOG]
    return sorted(columns, reverse=True)
