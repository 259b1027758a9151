"""The cheapest way toward a foe, through doors if need be."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.ai.jumping import edges_with_jumps
from game.ai.off_the_ground import Path, climb_to, flight_to, has_the_air, is_beside, is_near, way_up
from game.geometry.pathfinding import GridTrail, end_of, squares_along
from game.geometry.squares import Space, squares_apart
from game.model.commands import Command, Move
from game.model.map_objects import Gate, Layout
from game.model.srd_terms import FEET
from game.model.view import View
from game.preview.action_menu.choices import use_of
from game.rules.action_economy import why_idle
from game.rules.actions.interact import can_touch, works_doors
from game.rules.actions.move import PlannedStep, affordable_steps, plan_move, waypoints
from game.rules.actions.move_search import paths_from
from game.rules.creature.grappling import grappled_by
from game.rules.creature.riding import controller_of, mount_of, steed_of
from game.rules.movement.mover import Mover, mover_of
from game.rules.plans import is_legal
from game.rules.refusal import Refusal


def with_doors_open(view: View, who: str) -> Layout:
    """Those that it could open."""
    gates = [gate for _, gate in view.all(Gate)]
    if all(gate.open or gate.stuck or gate.kind != "door" for gate in gates) or not works_doors(view, who):
        return view.layout
    return view.laid_out(
        view.layout.ground, [replace(g, open=True) if g.kind == "door" and not g.stuck else g for g in gates]
    )


def mover_through_doors(view: View, who: str) -> Mover:
    """Of whoever does the walking, as if the doors that it could open were open."""
    layout, steed = with_doors_open(view, who), steed_of(view, who)
    return mover_of(view, steed) if layout is view.layout else Mover(view, steed, layout)


def path_toward(
    view: View, who: str, foe: str, far_enough: Callable[[Space], bool], jumps: bool = False
) -> tuple[Path, bool]:
    """A path to the first free place that is far enough, and True; or else as near as it can get, and False."""
    mover, there = mover_through_doors(view, who), view.space(foe)
    board = mover.board
    if mover.course and mover.course.buried:
        return way_up(mover), True
    level = mover.on_the_flat and there.z == board.floor
    if not level and has_the_air(mover) and (flight := flight_to(mover, there)):
        return _until(mover, flight, far_enough), True
    box = (there.x - mover.gait.span, there.y - mover.gait.span, there.x + there.span, there.y + there.span)
    seen: list[tuple[int, Space, GridTrail]] = []
    # Only if there is no other way does it go through a pit.
    for edges in (edges_with_jumps(mover) if jumps else mover.edges, mover.edges_with_falls)[: 1 + board.pitted]:
        seen = []
        for trail in paths_from(mover, box, edges):
            space = mover.space_at(end_of(trail)) if seen else mover.start
            apart = squares_apart(space, there)
            if apart <= 1 and is_beside(mover, space, there):
                return _until(mover, squares_along(trail), far_enough), True
            seen.append((apart, space, trail))
        for _, space, trail in seen:
            if far_enough(space) and not mover.in_the_way(space):
                return squares_along(trail), True
        footholds = ((space, squares_along(trail)) for _, space, trail in seen if is_near(space, there))
        if not level and (climb := climb_to(mover, footholds, there, far_enough)) is not None:
            return climb, True
    free = (entry for entry in seen if not mover.in_the_way(entry[1]))
    return squares_along(min(free, key=lambda entry: entry[0], default=seen[0])[2]), False


def move_along(mover: Mover, path: Path, steps: Sequence[PlannedStep]) -> Move:
    """The command that takes those first steps of a path. They may end halfway up a cliff."""
    flat = mover.on_the_flat and all(len(waypoint) == 2 for waypoint in path)
    return Move(controller_of(mover.view, mover.who) or mover.who, waypoints(steps, flat))


def is_cut_short(path: Path, steps: Sequence[PlannedStep]) -> bool:
    """Whether a door or a fall ends the open steps before the path's end."""
    return bool(path) and (not steps or steps[-1].end.square != path[-1][:2])


def follow(mover: Mover, path: Path, steps: tuple[PlannedStep, ...], dashes: int = 0) -> Command | None:
    """The move, or the opening of a door, that gets it farthest along the path. `steps` are those that are open."""
    view = mover.view
    who = controller_of(view, mover.who) or mover.who
    count = affordable_steps(view, mover, steps, dashes) if can_steer(view, who) else 0
    while count and (mover.in_the_way(steps[count - 1].end) or _trips_on_its_load(mover, path, steps[:count])):
        count -= 1
    if count:
        return move_along(mover, path, steps[:count])
    if not dashes and is_cut_short(path, steps) and not (steps and steps[-1].falls) and works_doors(view, who):
        for _, gate in view.all(Gate):
            if gate.kind == "door" and not gate.open and can_touch(view, who, gate):
                opening = use_of(gate, who)
                if is_legal(view, opening):
                    return opening
    return None


def can_steer(view: View, who: str) -> bool:
    """Not if it rides a mount that goes its own way, or that cannot act."""
    mount = mount_of(view, who)
    return mount is None or (steed_of(view, who) == mount and not why_idle(view, mount))


def _trips_on_its_load(mover: Mover, path: Path, steps: Sequence[PlannedStep]) -> bool:
    """A search does not know where someone who is dragged along will come to lie."""
    if not grappled_by(mover.view, mover.who):
        return False
    try:
        plan_move(mover.view, move_along(mover, path, steps))
    except Refusal:
        return True
    return False


def _until(mover: Mover, path: Path, far_enough: Callable[[Space], bool]) -> Path:
    for count, (x, y, *feet) in enumerate(path, 1):
        space = mover.steps.filled((x, y, feet[0] // FEET)) if feet else mover.space_at((x, y))
        if far_enough(space) and not mover.in_the_way(space):
            return path[:count]
    return path
