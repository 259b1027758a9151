"""The cheapest way toward a foe, through doors if need be."""

from collections.abc import Callable

from msgspec.structs import replace

from game.geometry.paths import Trail, end_of, squares_along
from game.geometry.squares import Space, Square, squares_apart
from game.model.commands import Command, Move
from game.model.fixtures import Gate, Layout, lay_out
from game.model.view import View
from game.rules.actions import can_touch
from game.rules.choices import use_of
from game.rules.cover import walled_off
from game.rules.movement import PlannedStep, affordable_steps, plan_steps, trails
from game.rules.mover import Mover
from game.rules.plans import plan
from game.rules.refusal import Refusal

Path = tuple[Square, ...]


def with_doors_open(view: View) -> Layout:
    gates = [gate for _, gate in view.all(Gate)]
    if all(gate.open or gate.kind != "door" for gate in gates):
        return view.layout
    return lay_out(view.layout.ground, [replace(gate, open=True) if gate.kind == "door" else gate for gate in gates])


def path_toward(view: View, who: str, foe: str, far_enough: Callable[[Space], bool]) -> tuple[Path, bool]:
    """A path to the first free square that is far enough, and True; or else as near as it can get, and False."""
    mover, there = Mover(view, who, with_doors_open(view)), view.space(foe)
    x, y, span = there
    box = (x - mover.gait.span, y - mover.gait.span, x + span, y + span)
    seen: list[tuple[int, Trail]] = []
    for trail in trails(mover, box):
        space = mover.space_at(end_of(trail))
        apart = squares_apart(space, there)
        if apart <= 1 and not mover.in_the_way(space) and not walled_off(view, space, there):
            path = squares_along(trail)
            stop = (n for n, square in enumerate(path, 1) if _may_stop(mover, square, far_enough))
            return path[: next(stop, len(path))], True
        seen.append((apart, trail))
    for _, trail in seen:
        if _may_stop(mover, end_of(trail), far_enough):
            return squares_along(trail), True
    free = (entry for entry in seen if not mover.in_the_way(mover.space_at(end_of(entry[1]))))
    return squares_along(min(free, key=lambda entry: entry[0], default=seen[0])[1]), False


def open_steps(mover: Mover, path: Path) -> tuple[PlannedStep, ...]:
    """The steps before the first closed door."""
    try:
        return plan_steps(mover, path)
    except Refusal:
        return open_steps(mover, path[:-1])


def follow(view: View, who: str, path: Path) -> Command | None:
    """The move, or the opening of a door, that gets it farthest along the path right now."""
    mover = Mover(view, who)
    steps = open_steps(mover, path)
    count = affordable_steps(view, mover, steps)
    while count and mover.in_the_way(steps[count - 1].end):
        count -= 1
    if count:
        return Move(who, path[:count])
    if len(steps) < len(path):
        for _, gate in view.all(Gate):
            if gate.kind == "door" and not gate.open and can_touch(view, who, gate):
                opening = use_of(gate, who)
                if not isinstance(plan(view, opening), Refusal):
                    return opening
    return None


def _may_stop(mover: Mover, square: Square, far_enough: Callable[[Space], bool]) -> bool:
    space = mover.space_at(square)
    return far_enough(space) and not mover.in_the_way(space)
