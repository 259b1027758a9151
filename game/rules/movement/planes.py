"""Sets of squares as the bits of one number, and what walls seal off."""

from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from itertools import islice
from operator import and_
from typing import TypeVar

from game.geometry.squares import DIRECTIONS, Space, Square, squares_of
from game.rules.grid.board import NO_ENTRY, Board, board_cache

_Trail = TypeVar("_Trail")
_PATIENCE = 1500
"""Most searches arrive in fewer trails, and never pay for asking whether they can."""


class Planes:
    """Sets of squares for one board. A rim of one square keeps a step from wrapping round."""

    def __init__(self, board: Board) -> None:
        self.board, self.row = board, board.width + 2
        self.size = self.row * (board.height + 2)
        self.open = self.where([mark not in NO_ENTRY for mark in row] for row in board.rows)

    @cached_property
    def grounds(self) -> list[list[int]]:
        return [[self.board.ground((x, y)) for x in range(self.board.width)] for y in range(self.board.height)]

    def where(self, rows: Iterable[Iterable[bool]]) -> int:
        digits = "".join(["0" + "".join(["01"[each] for each in row]) + "0" for row in rows])
        return int(digits[::-1], 2) << self.row

    def bit(self, square: Square) -> int:
        return (square[1] + 1) * self.row + square[0] + 1

    def anchors(self, plane: int, span: int) -> int:
        """Of the spaces that lie wholly on those squares."""
        return reduce(and_, (plane >> y * self.row + x for x, y in squares_of(Space(0, 0, span))))


@board_cache(8)
def planes_of(board: Board) -> Planes:
    return Planes(board)


@board_cache(16)
def fenced_off(board: Board, span: int) -> dict[Square, int]:
    """For each heading, where thin walls bar a step that ends there. For none, where they leave no room."""
    planes, barred = planes_of(board), dict.fromkeys((*DIRECTIONS, (0, 0)), 0)
    near = {
        s for wall in (*board.thin, *board.windows) for s in board.squares_in(Space.at(wall).grown(1).anchors(span))
    }
    for end in (Space.at(square, span, board.summit) for square in near):
        bit = 1 << planes.bit(end.square)
        barred[0, 0] |= bit * (not board.fits(end))
        for dx, dy in DIRECTIONS:
            barred[dx, dy] |= bit * bool(board.bars_step(end.shifted(-dx, -dy), end))
    return barred


def sealed_off(board: Board, span: int, start: Square, goal: Square) -> bool:
    """Whether walls leave a creature of that span no way, even squeezing, whatever the ground and whoever is about."""
    planes, fenced = planes_of(board), fenced_off(board, least := max(1, span - 1))
    room, moves = planes.anchors(planes.open, least), []
    for dx, dy in DIRECTIONS:
        corners = shifted(room, dx) & shifted(room, dy * planes.row) if dx and dy else room
        moves.append((dy * planes.row + dx, room & corners & ~fenced[dx, dy]))
    before, reached = 0, 1 << planes.bit(start)
    while before != reached and not reached >> planes.bit(goal) & 1:
        before = reached
        for offset, ends in moves:
            reached |= shifted(reached, offset) & ends
    return not reached >> planes.bit(goal) & 1


def unless_sealed(trails: Iterator[_Trail], board: Board, span: int, start: Square, goal: Square) -> Iterator[_Trail]:
    """Ends a search that would otherwise try every square of a large map in vain."""
    yield from islice(trails, _PATIENCE)
    if (trail := next(trails, None)) is not None and not sealed_off(board, span, start, goal):
        yield trail
        yield from trails


def shifted(bits: int, by: int) -> int:
    return bits << by if by > 0 else bits >> -by
