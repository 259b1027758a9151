"""Where a clear cover line seems to cross an obstacle, and why it is clear all the same."""

from collections.abc import Iterator
from itertools import combinations, zip_longest
from typing import NamedTuple

from game.geometry.lines import UNIT, Dot, enters, meets, middle, touched
from game.geometry.slopes import Rise, grazed_by, stretches
from game.geometry.squares import Space, Square, squares_apart
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.grid.board import Board, board_of
from game.rules.grid.cover import CoverResult
from game.rules.grid.line_of_sight import COVERING

BETWEEN, IGNORED = "Between two squares: clear", "Too close to hinder"


class CoverNote(NamedTuple):
    why: str
    squares: tuple[Square, ...]


def cover_notes(view: View, cover_result: CoverResult) -> list[CoverNote]:
    """One for each reason."""
    board, aim = board_of(view.layout), cover_result.aim
    found: dict[str, set[Square]] = {}
    for end, blocker, rise in zip_longest(aim.ends, cover_result.blockers, aim.rises):
        for why, squares in () if blocker else _along(board, aim.origin, end, rise):
            found.setdefault(why, set()).update(squares)
    return [CoverNote(why, tuple(sorted(squares))) for why, squares in found.items()]


def _along(board: Board, a: Dot, b: Dot, rise: Rise | None) -> Iterator[CoverNote]:
    near = [square for square in touched(a, b) if board.at(square) in COVERING]
    crossed = [square for square in near if a != b and enters(a, b, Space.at(square))]
    # A line over a low wall needs no excuse.
    over = [s for s in near if rise and board.at(s) is Terrain.LOW_WALL and _passes_over(board.standing(s), a, b, rise)]
    if through := tuple(square for square in crossed if square not in over):
        yield CoverNote(IGNORED, through)
    for pair in combinations([square for square in near if square not in crossed + over], 2):
        one, other = pair
        joined = squares_apart(Space.at(one), Space.at(other)) == 1 and Terrain.LOW_WALL in map(board.at, pair)
        bridge = middle(one), middle(other)
        # A line that only ends at the joint does not pass through it.
        if joined and meets(a, b, bridge) and not (meets(a, a, bridge) or meets(b, b, bridge)):
            yield CoverNote(BETWEEN, pair)


def _passes_over(wall: Space, a: Dot, b: Dot, rise: Rise) -> bool:
    stretch = next(each for each in stretches(a, b) if each.square == wall.square)
    return grazed_by(a, b, rise, stretch, wall.z * UNIT + 1, (wall.z + 1) * UNIT) == ()
