"""The steps that walls and ground allow one kind of mover, from cube to cube, on an empty board."""

from functools import lru_cache

from game.geometry.pathfinding import EdgeTo
from game.geometry.squares import DIRECTIONS, Cube, Space, Square
from game.model.limits import HIGHEST_FEET, LOWEST_FEET
from game.model.srd_terms import FEET
from game.model.terrain import PIT_LAYERS, Terrain
from game.rules.grid.board import Board, board_cache
from game.rules.movement.step_costs import Gait, Stride, drops_in, has_hold, stride

LOWEST, HIGHEST = LOWEST_FEET // FEET - PIT_LAYERS, HIGHEST_FEET // FEET
NO_HOLD = "there is nothing to stand on or cling to"
_KEPT = 1 << 14


class Steps:
    def __init__(self, board: Board, gait: Gait) -> None:
        self.board, self.gait = board, gait
        keep = lru_cache(maxsize=_KEPT)
        self.space, self.between, self.out_of = keep(self._space), keep(self._between), keep(self._out_of)
        self.is_supported, self.among = keep(self._is_supported), keep(self._among)

    def filled(self, cube: Cube) -> Space:
        """Whether or not there is room."""
        return self.space(cube) or Space(cube[0], cube[1], self.gait.span, cube[2])

    def landed(self, step: Stride) -> Cube:
        return (step.end.x, step.end.y, self.board.ground_under(step.end)) if step.falls else step.end.cube

    def bends(self, start: Cube, to: Cube, step: Stride) -> int:
        """As the search counts them. A walker's change of height makes no diagonal."""
        rises = to[2] != start[2]
        changes = (to[0] != start[0]) + (to[1] != start[1]) + (rises and (self.gait.flies or step.way == "burrow"))
        # A step aside costs a rising flier or a climber nothing, so only this keeps them from zigzagging.
        wanders = changes > 2 or (rises and changes > 0 and step.way == "climb")
        return (changes > 1) + 2 * rises + 2 * wanders

    def why_no_room(self, square: Square, z: int | None = None) -> str:
        board = self.board
        if not board.holds(square):
            return "it is off the map"
        if z is not None and board.space_at(square, self.gait.span):
            if z < board.ground(square):
                return f"the ground there is {board.ground(square) * FEET} ft high"
            return f"the ceiling is at {min(board.ceiling, HIGHEST + self.gait.span) * FEET} ft"
        if board.fits(Space.at(square)):
            return "there is no room, even squeezing"
        if board.fenced(square, square):
            return f"a {'wall' if board.parted(square, square) else 'window'} runs through the middle of it"
        return f"the {board.at(square).id.replace('-', ' ')} there allows no entry"

    def _space(self, cube: Cube) -> Space | None:
        x, y, z = cube
        return self.board.space_at((x, y), self.gait.span, z, self.gait.burrows) if LOWEST <= z <= HIGHEST else None

    def _is_supported(self, cube: Cube) -> bool:
        if (space := self.space(cube)) is None:
            return False
        return self.gait.flies or space.z <= self.board.ground_under(space) or has_hold(self.board, self.gait, space)

    def _between(self, start: Cube, to: Cube) -> Stride | str:
        """The step, or what bars it. One that `falls` is a drop unless it is onto a pit."""
        board, begin, end = self.board, self.filled(start), self.space(to)
        across, rise = max(abs(to[0] - start[0]), abs(to[1] - start[1])), to[2] - start[2]
        if (
            across > 1
            or not (across or rise)
            or (abs(rise) > 1 and not (across and end and self._leaves_pit(begin, end)))
        ):
            return f"it is not next to {list(start[:2])}" + f" at elevation {start[2] * FEET} ft" * (abs(rise) > 1)
        if end is None:
            return self.why_no_room(to[:2], to[2])
        if across and (why := board.bars_step(begin, end)):
            return why
        if end.z > begin.z and to[:2] in board.conjured and not (self.gait.flies or self.gait.walks_walls):
            return "a conjured wall cannot be climbed"
        step = stride(board, self.gait, begin, end)
        hangs = step.falls and rise and not drops_in(board, begin, end)
        return NO_HOLD if hangs or (self.gait.floats and not self.is_supported(to)) else step

    def _leaves_pit(self, start: Space, end: Space) -> bool:
        """The way out is one step, so that even a crawler can take it."""
        board = self.board
        at_the_bottom = board.is_all(start, Terrain.PIT) and start.z == board.ground_under(start)
        return at_the_bottom and not self.gait.flies and end.z == board.ground_under(end) == start.z + PIT_LAYERS

    def _out_of(self, start: Cube, rise: int) -> tuple[tuple[EdgeTo[Cube], Stride], ...]:
        """Those that rise by so many layers, less any drop but into a pit."""
        board, (x, y, z), found = self.board, start, []
        for dx, dy in (*DIRECTIONS, (0, 0)):
            to = x + dx, y + dy, z + rise
            if not (self.is_supported(to) or (board.pitted and board.at(to[:2]) is Terrain.PIT)):
                continue
            step = self.between(start, to)
            if isinstance(step, Stride) and (not step.falls or drops_in(board, self.filled(start), step.end)):
                found.append(((to, step.feet, self.bends(start, to, step)), step))
        return tuple(found)

    def _among(self, start: Cube, end: Space, crowded: tuple[Square, ...]) -> Stride:
        """Remembered for searches, which pass the same creatures turn after turn."""
        return stride(self.board, self.gait, self.filled(start), end, crowded)


@board_cache(32)
def steps_on(board: Board, gait: Gait) -> Steps:
    return Steps(board, gait)
