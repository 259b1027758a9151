"""The ways from square to square when no elevation is given: what a path of plain squares means."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.geometry.pathfinding import Edge, nodes_along, search
from game.geometry.squares import DIRECTIONS, Cube, Space, Square
from game.model.commands import Waypoint
from game.rules.grid.board import Board, board_cache
from game.rules.movement.step_costs import Gait, Stride, drops_in
from game.rules.movement.steps import Steps, steps_on


class Course(NamedTuple):
    """The layer that a flier aloft, or a burrower below the ground, keeps to."""

    z: int
    buried: bool = False


def course_of(board: Board, gait: Gait, space: Space) -> Course | None:
    ground = board.ground_under(space)
    if space.z < ground:
        return Course(space.z, True) if gait.burrows else None
    return Course(space.z) if gait.flies and ground != space.z != board.rim_under(space) else None


def resting(board: Board, gait: Gait, course: Course | None, square: Square) -> Space | None:
    """Where a move to that square ends, if there is room: on the ground, or else on its course."""
    stands = board.space_at(square, gait.span)
    if stands is None or not (course or gait.flies):
        return stands
    if course and course.buried:
        return board.space_at(square, gait.span, min(course.z, stands.z), True)
    rim = board.rim_under(stands)
    return board.space_at(square, gait.span, max(course.z, rim) if course else rim) or stands


def leg(steps: Steps, start: Cube, to: Cube) -> tuple[Cube, ...]:
    """The cheapest steps to a cube over the same or the next square, climbing as need be. Empty if there are none."""
    if isinstance(steps.between(start, to), Stride):
        return (to,)
    if abs(to[2] - start[2]) < 2:
        return ()
    squares, layers = (start[:2], to[:2]), range(min(start[2], to[2]), max(start[2], to[2]) + 1)
    digs = any(cube[2] < steps.board.ground_under(steps.filled(cube)) for cube in (start, to))

    def climbs(here: Cube, _: int) -> Iterator[tuple[Cube, int]]:
        for rise in (-1, 0, 1):
            for (end, feet, _), step in steps.out_of(here, rise) if here[2] + rise in layers else ():
                if end[:2] in squares and (end == to or not step.falls) and (digs or step.way != "burrow"):
                    yield end, feet

    return next((nodes_along(trail) for trail in search([start], climbs) if trail[2] == to), ())


def entry(steps: Steps, start: Cube, end: Space) -> Cube:
    """The cube to step to, in order to rest there. A walker who steps onto a pit drops in."""
    board, gait = steps.board, steps.gait
    rim = end.in_layer(board.rim_under(end))
    falls = (
        board.pitted and not (gait.flies or gait.floats) and start[2] >= rim.z - 1 and end.z == board.ground_under(end)
    )
    return rim.cube if falls and drops_in(board, steps.filled(start), rim) else end.cube


class Ways(NamedTuple):
    """Those out of one square on an empty board."""

    start: Cube
    legs: dict[Square, tuple[Cube, ...]]
    strides: dict[Waypoint, Stride]
    """Of the legs that are one step, with no fall."""
    with_falls: tuple[Edge, ...]
    edges: tuple[Edge, ...]
    """The same, less any that fall."""
    by_end: dict[Square, Edge]
    ends: frozenset[Square]


def ways_from(steps: Steps, start: Cube, rest: Callable[[Square], Space | None]) -> Ways:
    (x, y, _), legs, strides, every, edges = start, {}, dict[Waypoint, Stride](), list[Edge](), {}
    for dx, dy in DIRECTIONS:
        if (end := rest((x + dx, y + dy))) and (cubes := leg(steps, start, entry(steps, start, end))):
            taken = [s for s in map(steps.between, (start, *cubes), cubes) if isinstance(s, Stride)]
            to = _shared(end.square)
            legs[to] = cubes
            every.append((to, sum(step.feet for step in taken), dx != 0 != dy))
            if not taken[-1].falls:
                edges[to] = every[-1]
                strides |= {} if taken[1:] else {to: taken[0]}
    return Ways(start, legs, strides, tuple(every), tuple(edges.values()), edges, frozenset(edges))


@lru_cache(maxsize=1 << 14)
def _shared(square: Square) -> Square:
    """Sets and dictionaries find the same tuple sooner than an equal one."""
    return square


@board_cache(64)
def rests_on(board: Board, gait: Gait, course: Course | None) -> Callable[[Square], Space | None]:
    return lru_cache(maxsize=1 << 12)(lambda square: resting(board, gait, course, square))


@board_cache(32)
def ways_on(board: Board, gait: Gait, course: Course | None = None) -> Callable[[Square], Ways]:
    steps, rest = steps_on(board, gait), rests_on(board, gait, course)

    @lru_cache(maxsize=1 << 12)
    def ways(square: Square) -> Ways:
        return ways_from(steps, (rest(square) or board.standing(square)).cube, rest)

    return ways
