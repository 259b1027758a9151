"""What the ground, and spells' fog, do to a line that rises or falls."""

from game.geometry.bitmasks import Bitmasks
from game.geometry.lines import UNIT, Dot, Stroke, touched
from game.geometry.slopes import Rise, Stretch, grazed_by, stretch_over
from game.model.terrain import Terrain
from game.rules.grid.board import Board, board_cache

_BEDROCK = -1_000 * UNIT
_Column = tuple[int, int, Stretch]
"""Its top and bottom, in dots, and the part of a line that is over it."""


def ground_along(board: Board, a: Dot, b: Dot, rise: Rise, with_fog: bool = False) -> list[Stroke] | None:
    """None if the line passes through the ground. Otherwise, the outlines of what it grazes below its top."""
    lowest, grazed = min(rise) // UNIT, list[Stroke]()
    columns = _ground_above(board, a, b, lowest) if lowest < board.summit else []
    for top, bottom, stretch in columns + _fog_along(board, a, b) if with_fog and board.clouds else columns:
        if (sides := grazed_by(a, b, rise, stretch, bottom, top)) is None:
            return None
        grazed += sides
    return grazed


@board_cache(1 << 15)
def _ground_above(board: Board, a: Dot, b: Dot, layer: int) -> list[_Column]:
    """Whatever the line touches that is higher than the bottom of that layer."""
    grid, higher = _higher_than(board, layer)
    squares = grid.squares(grid.of_line(*sorted((a, b)))[0] & higher) if grid.holds(*sorted((a, b))) else ()
    return [(board.ground(square) * UNIT, _BEDROCK, stretch_over(a, b, square)) for square in squares]


@board_cache(1 << 8)
def _higher_than(board: Board, layer: int) -> tuple[Bitmasks, int]:
    grid = Bitmasks(board.width, board.height)
    rows = ("".join(["01"[board.ground((x, y)) > layer] for x in range(board.width)]) for y in range(board.height))
    return grid, grid.of_rows(rows, "1", False)


@board_cache(1 << 12)
def _fog_along(board: Board, a: Dot, b: Dot) -> list[_Column]:
    """A cloud's top counts as inside it, so that even its thin rim hides what stands behind."""
    return [
        (layers.stop * UNIT + 1, layers.start * UNIT, stretch_over(a, b, square))
        for square in touched(a, b)
        for veil, layers in board.clouds.get(square, ())
        if veil is Terrain.FOG
    ]
