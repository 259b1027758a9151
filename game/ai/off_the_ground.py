"""Paths that squares alone cannot give: through the air, up out of the earth, and to a hold on a cliff."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import inf

from game.geometry.pathfinding import nodes_along, search
from game.geometry.squares import Cube, Space, apart_on_the_map, outward, squares_apart
from game.model.commands import Waypoint
from game.model.creature import Budget
from game.model.srd_terms import FEET
from game.model.terrain import PIT_LAYERS
from game.rules.grid.line_of_sight import has_line
from game.rules.movement.airspace import Airspace
from game.rules.movement.mover import Mover
from game.rules.movement.routes import Routes
from game.rules.movement.step_costs import Stride

Path = tuple[Waypoint, ...]

_HEADROOM = 4
"""Layers above the tallest creature, beyond which there is nothing to gain by flying."""
_SHAFTS_TRIED = 3


class FlightCosts:
    """What it costs a flier to get to each cube, up to so many feet. It looks as high as it is told to."""

    def __init__(self, mover: Mover, most: float = inf, highest: int | None = None) -> None:
        board, start = mover.board, mover.start
        tallest = max((body.space.z + body.space.span for body in mover.others), default=board.floor)
        top = min(
            board.ceiling, max(start.z, board.summit, tallest + _HEADROOM, start.z if highest is None else highest)
        )
        self.layers = range(board.floor - PIT_LAYERS * board.pitted, top + 1)
        odd = mover.view.get(mover.who, Budget).odd_diagonal and bool(mover.second_diagonal)
        self._costs = Airspace(mover, self.layers, False).costs_from(start.cube, odd, most)
        self._parities = (False, True)[: 1 + bool(mover.second_diagonal)]

    def feet(self, cube: Cube) -> int | None:
        return min((feet for odd in self._parities if (feet := self._costs.feet(cube, odd)) is not None), default=None)


def has_the_air(mover: Mover) -> bool:
    """Whether `FlightCosts` can answer for it."""
    start = mover.start
    free = mover.gait.flies and not mover.feared and not mover.gait.drags
    return free and start.z >= mover.board.ground_under(start) and mover.steps.space(start.cube) is not None


def is_beside(mover: Mover, space: Space, there: Space) -> bool:
    """Free to stop in, and with nothing solid between."""
    return (
        squares_apart(space, there) <= 1
        and not mover.in_the_way(space)
        and has_line(mover.board, space, there.square, True, there.layer_nearest(space.z))
    )


def flight_to(mover: Mover, there: Space) -> Path | None:
    """To the nearest cube beside a space."""
    box, costs = there.grown(1).anchors(mover.gait.span), FlightCosts(mover)
    spaces = (mover.steps.space((x, y, z)) for x, y in mover.board.squares_in(box) for z in box.layers)
    ends = [(feet, abs(s.z - there.z), s) for s in spaces if s and (feet := costs.feet(s.cube)) is not None]
    end = next((space for *_, space in sorted(ends) if is_beside(mover, space, there)), None)
    return Routes(mover, end.z).cheapest(end, None) if end else None


def way_up(mover: Mover) -> Path:
    """Of a burrower, to the nearest free ground."""
    board, start = mover.board, mover.start
    spaces = (board.space_at(square, mover.gait.span) for square in outward(start.square, 2 * mover.gait.span + 2))
    free = (space for space in spaces if space and not mover.in_the_way(space))
    paths = (Routes(mover, end.z, True).cheapest(end, None) for end in islice(free, _SHAFTS_TRIED))
    return next(filter(None, paths), ())


def climb_to(
    mover: Mover, footholds: Iterable[tuple[Space, Path]], there: Space, far_enough: Callable[[Space], bool]
) -> Path | None:
    """To a hold on a cliff or in a pit. `footholds` are the places near a foe that it can walk to, with their paths."""
    tried: set[Cube] = set()

    def climbs(here: Cube, _: int) -> Iterator[tuple[Cube, int]]:
        for rise in (1, -1, 0):
            for to in (edge[0] for edge, _ in mover.steps.out_of(here, rise)):
                step = mover.try_step(here, to) if to not in tried else ""
                if isinstance(step, Stride) and step.way == "climb" and not step.falls and is_near(step.end, there):
                    yield to, step.feet

    for foothold, path in footholds:
        for trail in search([foothold.cube], climbs):
            tried.add(trail[2])
            if far_enough(space := mover.steps.filled(trail[2])) and not mover.in_the_way(space):
                return path + tuple((x, y, z * FEET) for x, y, z in nodes_along(trail))
    return None


def is_near(space: Space, there: Space) -> bool:
    """As seen from above: whether a climb to strike could start or pass there."""
    return apart_on_the_map(space, there) <= 2
