"""The ground to which a space has a line, for a whole board at once. The answers are bits of `SquareSets`.

On level ground with walls on the grid, they are those of `has_line`. A line that only squeezes between raised ground
and a thin wall may be let through, and one that touches a wall off the grid is stopped.
"""

from functools import lru_cache

from game.geometry.lines import UNIT, Stroke, corners, meets
from game.geometry.relief import TOWERING, blocks_of, relief_on
from game.geometry.square_sets import square_sets
from game.geometry.squares import Space, Square
from game.model.terrain import Terrain
from game.rules.grid.board import Board, board_cache
from game.rules.grid.line_of_sight import WALLS, has_line

WIDEST = 64
"""On a larger map, ground is seen only within so many squares a side, around the creature."""
_SHIFT = 8
_OUTWARD = (-1, -1), (1, -1), (1, 1), (-1, 1)
_HEMMED_IN = 8
"""How far lines are traced one by one, from a square that walls off the grid have cut every corner of."""


class _Window:
    """The surveyed part of a board. Its squares count from its own top left, and heights are in half layers."""

    def __init__(self, board: Board, left: int, top: int, through_fog: bool) -> None:
        self.board, self.left, self.top = board, left, top
        self.grid = grid = relief_on(min(board.width, WIDEST), min(board.height, WIDEST))
        self.solid = WALLS if through_fog else WALLS | {Terrain.FOG}
        near = {(x, y): (x + left, y + top) for y in range(-1, grid.height + 1) for x in range(-1, grid.width + 1)}
        walls = {square for square, outer in near.items() if board.own_look(outer) in self.solid}
        self.slanting: set[Stroke] = set()
        edges: tuple[set[Square], set[Square]] = set(), set()
        for wall in {wall for outer in near.values() for wall in board.thin.get(outer, ())}:
            self._sort(wall, *edges)
        self.obstacles = grid.obstacles(sorted(walls), sorted(edges[0]), sorted(edges[1]))
        tops = [[TOWERING] * grid.width for _ in range(grid.height)]
        self.levels: dict[int, int] = {}
        """The open squares, by the layer that lies on them. It is the mouth of a pit that is seen."""
        for (x, y), outer in near.items():
            if (x, y) not in walls and 0 <= x < grid.width and 0 <= y < grid.height:
                rim, clouds = board.rim(outer), () if through_fog else board.clouds.get(outer, ())
                if fog := [layers.stop for veil, layers in clouds if veil is Terrain.FOG and rim in layers]:
                    tops[y][x] = 2 * max(fog) + 1
                else:
                    tops[y][x] = 2 * board.ground(outer)
                    self.levels[rim] = self.levels.get(rim, 0) | 1 << y * grid.stride + x
        self._tops, self.blocks = tops, blocks_of(tops)
        self._under_ground = lru_cache(maxsize=256)(self._shadows_from)

    def seen_from(self, space: Space) -> int | None:
        """None if no corner of the space is left to look from."""
        board, grid, seen, hemmed = self.board, self.grid, 0, True
        for corner, (home, dot) in enumerate(zip(space.corner_squares, corners(space), strict=True)):
            if board.corners_of(home)[corner] != dot:
                continue
            origin, eyes = (dot[0] // UNIT - self.left, dot[1] // UNIT - self.top), space.layers[-1]
            if self.slanting and _on_a_slant(board, home, dot):
                continue
            hemmed = False
            if eyes < board.ground(home) or board.look(home, eyes) in self.solid:
                continue
            if self._is_pinched(home, corner, 2 * eyes + 2):
                continue
            stopped = grid.stopped(origin, (corner + 2) % 4, self.obstacles)
            for squares, points in zip(self.levels.values(), self._under_ground(origin, space.layers), strict=True):
                a, b, c, d = (one | other for one, other in zip(stopped, grid.by_corner([points] * 4), strict=True))
                seen |= squares & ~(a & b & c & d)
        return None if hemmed else seen

    def _is_pinched(self, home: Square, corner: int, height: int) -> bool:
        """Whether higher squares close in on both sides of that corner."""
        (x, y), (dx, dy) = (home[0] - self.left, home[1] - self.top), _OUTWARD[corner]
        if not (0 <= x + dx < self.grid.width and 0 <= y + dy < self.grid.height):
            return False
        return height < min(self._tops[y][x + dx], self._tops[y + dy][x]) < TOWERING

    def _shadows_from(self, origin: Square, layers: range) -> list[int]:
        """Lines run between the tops of the two nearest layers."""
        rises = [(2 * max(layers[0], min(z, layers[-1])) + 2, 2 * z + 2) for z in self.levels]
        crossed, touched = self.grid.crossing(origin, self.slanting) if self.slanting else (0, 0)
        shadows = self.grid.under_ground(origin, rises, self.blocks) if rises else []
        return [points | crossed | touched for points in shadows]

    def _sort(self, wall: Stroke, uprights: set[Square], flats: set[Square]) -> None:
        (ax, ay), (bx, by) = sorted((x - self.left * UNIT, y - self.top * UNIT) for x, y in wall)
        if any(at % UNIT for at in (ax, ay, bx, by)) or (ax == bx) == (ay == by):
            self.slanting.add(((ax, ay), (bx, by)))
        else:
            uprights.update((ax // UNIT, y) for y in range(ay // UNIT, by // UNIT))
            flats.update((x, ay // UNIT) for x in range(ax // UNIT, bx // UNIT))


def _on_a_slant(board: Board, home: Square, dot: tuple[int, int]) -> bool:
    """Such a corner is on neither side of the wall."""
    return any(p[0] != q[0] and p[1] != q[1] and meets(dot, dot, (p, q)) for p, q in board.thin.get(home, ()))


_window = board_cache(8)(_Window)


@board_cache(1 << 10)
def field_of_view(board: Board, space: Space, through_fog: bool) -> int:
    """Whatever the light. Walls and closed doors are not in it."""
    left, top = (
        max(0, min((at - WIDEST // 2 + _SHIFT // 2) // _SHIFT * _SHIFT, length - WIDEST))
        for at, length in ((space.x, board.width), (space.y, board.height))
    )
    sets, through_fog = square_sets(board.width, board.height), through_fog and board.foggy
    window = _window(board, left, top, through_fog)
    if (seen := window.seen_from(space)) is None:
        near = board.squares_in(space.grown(_HEMMED_IN))
        return sets.of_squares(s for s in near if has_line(board, space, s, through_fog, board.rim(s)))
    return sets.from_window(seen, window.grid.stride, left, top)
