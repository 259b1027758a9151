"""The cheapest and the safest paths of one mover, in three dimensions."""

from collections.abc import Callable, Iterator
from functools import cached_property
from math import inf

from game.geometry.pathfinding import EdgeTo, TrailOver, cost_of, end_of, risks_run, search_paths, squares_along
from game.geometry.squares import Cube, Space, Square
from game.model.commands import Waypoint
from game.model.creature import Budget
from game.model.srd_terms import FEET
from game.model.terrain import PIT_LAYERS, Terrain
from game.rules.movement.airspace import Airspace, skimming_heights
from game.rules.movement.mover import Mover
from game.rules.movement.planes import unless_sealed
from game.rules.movement.step_costs import Stride, drops_in
from game.rules.movement.steps import HIGHEST, steps_on

Risks = Callable[[Cube, Cube], int] | None
_FAR = 100_000
_OVERHEAD = 3
"""Layers above the tallest creature, in which a flier may pass out of its reach."""


class Routes:
    """To the layer `z` or, without it, to wherever a move to each square ends."""

    def __init__(self, mover: Mover, z: int | None, sinks: bool = False) -> None:
        """Only one that `sinks`, to below the surface, begins to burrow or climbs down into a pit."""
        self._mover, self._z, self._sinks = mover, z, sinks
        board, gait, start, course = mover.board, mover.gait, mover.start, mover.course
        self._odd = mover.view.get(mover.who, Budget).odd_diagonal
        ends = [start.z, start.z if z is None else z]
        self._digs = gait.burrows and (sinks or bool(course and course.buried))
        self._steps = mover.steps if self._digs else steps_on(board, gait._replace(burrows=False))
        tallest = max((body.space.z + body.space.span for body in mover.others), default=board.floor)
        high = max(*ends, board.summit, tallest + _OVERHEAD if gait.flies or gait.walks_walls else board.summit)
        self._skims = z is None and not course and (gait.flies or gait.walks_walls)
        self._layers = range(min(*ends, board.floor - PIT_LAYERS * board.pitted), min(high, board.ceiling, HIGHEST) + 1)
        if self._skims:
            self._layers = range(self._layers.start, max(start.z, board.summit) + 1)
        self._deepest = min(*ends, board.floor if z is None else z) if self._digs else None
        self._widest: tuple[int, dict[Square, int]] = -1, {}
        self._brinks: dict[Cube, Cube] = {}
        """Each cube of the last search from which it would fall, with where it would land."""

    def within(self, most: int) -> dict[Square, int]:
        """`costs`, for a mover that has one speed for every step. A Dash's answer holds that of a plain move."""
        if most > self._widest[0]:
            self._widest = most, self.costs(lambda *_: most, most)
        return {square: feet for square, feet in self._widest[1].items() if feet <= most}

    def end_at(self, square: Square) -> Space | None:
        return self._mover.rest(square) if self._z is None else self._mover.steps.space((*square, self._z))

    def cheapest(self, end: Space, risks: Risks, drop: bool = False) -> tuple[Waypoint, ...] | None:
        """It goes through a pit only if that is where it is going, or there is no other way."""
        for through_pits in (False, True)[: 1 + self._mover.board.pitted]:
            for trail in self._trails(end, risks, drop, through_pits):
                if self._arrives(end_of(trail), end):
                    return _waypoints(trail)
        return None

    def safest(self, end: Space, risks: Risks, feet: int, fewer_than: int) -> tuple[Waypoint, ...] | None:
        """Within so many feet, the cheapest of those that provoke the fewest. None unless it beats `fewer_than`."""
        for trail in self._trails(end, risks, within=feet):
            if risks_run(trail) >= fewer_than:
                break
            if end_of(trail) == end.cube:
                return _waypoints(trail)
        return None

    def costs(self, allows: Callable[[Space, Space], float], most: float = inf) -> dict[Square, int]:
        """Of each square that it can get to without a fall. `allows` gives the most feet that may end with a step."""
        mover, board, costs = self._mover, self._mover.board, {}
        if air := self._air:
            found = air.costs_from(mover.start.cube, self._odd, most)
            out = int(min(most / FEET, max(board.width, board.height)))
            for end in filter(None, map(self.end_at, board.squares_in(mover.start.grown(out)))):
                feet = found.feet(end.cube, False)
                if mover.second_diagonal and (other := found.feet(end.cube, True)) is not None:
                    feet = other if feet is None else min(feet, other)
                if feet is not None and feet <= allows(end, end):
                    costs[end.square] = feet
            return costs
        reached = {mover.start.cube}

        def edges(here: Cube) -> Iterator[EdgeTo[Cube]]:
            return (edge for edge, step in self._strides(here) if not step.falls) if here in reached else iter(())

        for trail in search_paths(
            mover.start.cube, edges, least=FEET, second_diagonal=mover.second_diagonal, odd=self._odd
        ):
            if (feet := cost_of(trail)) > most:
                break
            here = self._steps.filled(end_of(trail))
            if trail[4] is None or feet <= allows(self._steps.filled(end_of(trail[4])), here):
                reached.add(here.cube)
                if (rests := self.end_at(here.square)) and rests.z == here.z:
                    costs.setdefault(here.square, feet)
        return costs

    @cached_property
    def _air(self) -> Airspace | None:
        mover = self._mover
        aloft = mover.gait.flies and not self._digs and self._steps.space(mover.start.cube)
        return Airspace(mover, self._layers, self._skims) if aloft else None

    def _arrives(self, cube: Cube, end: Space) -> bool:
        """On it, or above it with nothing to hold on to."""
        return cube[:2] == end.square and (cube[2] == end.z or cube in self._brinks)

    def _trails(
        self, end: Space, risks: Risks, drop: bool = False, through_pits: bool = False, within: int | None = None
    ) -> Iterator[TrailOver[Cube]]:
        mover, steps, goal = self._mover, self._steps, end.cube
        costs = self._air.costs_to(goal, mover.start.cube, self._odd, within or 0) if self._air else None
        if costs and costs.feet(mover.start.cube, self._odd) is None:
            return iter(())
        brinks = self._brinks = {}

        def edges(here: Cube) -> Iterator[EdgeTo[Cube]]:
            here = brinks.get(here, here)
            for edge, step in self._strides(here):
                if step.falls and (through_pits or (self._z is None and edge[0][:2] == end.square)):
                    brinks[edge[0]] = steps.landed(step)
                    yield edge
                elif not step.falls or edge[0] == goal:
                    yield edge
            edge_off = (end.x, end.y, here[2])
            if drop and here[2] > end.z + 1 and isinstance(off := mover.try_step(here, edge_off, True), Stride):
                brinks[edge_off] = goal
                yield edge_off, off.feet, steps.bends(here, edge_off, off)

        def left_to_go(here: Cube, odd: bool) -> tuple[int, int]:
            dx, dy, dz = abs(here[0] - goal[0]), abs(here[1] - goal[1]), abs(here[2] - goal[2])
            if costs:
                feet = costs.feet(here, odd)
                return _FAR if feet is None else feet, sorted((dx, dy, dz))[1] + 2 * dz
            # A fall is free, and the way out of a pit is two layers in one step.
            rise = 0 if drop else max(0, dz - PIT_LAYERS * mover.board.pitted)
            second = (min(dx, dy) + odd) // 2 * bool(mover.second_diagonal)
            return max(max(dx, dy) + second, rise) * FEET, min(dx, dy)

        trails = search_paths(
            mover.start.cube,
            edges,
            least=FEET,
            second_diagonal=mover.second_diagonal,
            odd=self._odd,
            risks=risks,
            safest_within=within,
            left_to_go=left_to_go,
        )
        return unless_sealed(trails, mover.board, mover.gait.span, mover.start.square, end.square)

    def _strides(self, here: Cube) -> Iterator[tuple[EdgeTo[Cube], Stride]]:
        mover, steps, board = self._mover, self._steps, self._mover.board
        in_pit = board.pitted and board.at(here[:2]) is Terrain.PIT
        for rise in (0, 1, -1, PIT_LAYERS)[: 3 + in_pit]:
            for edge, step in steps.out_of(here, rise) if here[2] + rise in self._layers else ():
                to = edge[0]
                if self._is_unasked(here, step):
                    continue
                if to[:2] not in mover.busy and not mover.feared:
                    yield edge, step
                elif isinstance(among := mover.try_step(here, to), Stride):
                    yield (to, among.feet, edge[2]), among

    def _is_unasked(self, here: Cube, step: Stride) -> bool:
        """No path climbs down into a pit, digs deeper or leaves the ground unless its elevation says so."""
        mover, board, end = self._mover, self._mover.board, step.end
        if self._skims and mover.start.z < end.z > skimming_heights(board, mover.gait.span)[end.y][end.x]:
            return True
        # Where others squeeze past higher ground, a burrower would be digging.
        if mover.gait.burrows and end.span < mover.gait.span and mover.steps.space(end.cube) != end:
            return True
        if self._deepest is not None and end.z < min(self._deepest, board.ground_under(end)):
            return True
        if not board.pitted or mover.gait.flies or step.way != "climb" or end.z == board.ground_under(end):
            return False
        return not self._sinks and drops_in(board, self._steps.filled(here), end.in_layer(end.z + 1))


def _waypoints(trail: TrailOver[Cube]) -> tuple[Waypoint, ...]:
    return tuple((x, y, z * FEET) for x, y, z in squares_along(trail))
