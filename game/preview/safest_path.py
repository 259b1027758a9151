"""The path that provokes least, where a move usually takes the cheapest."""

from game.geometry.pathfinding import end_of, risks_run, squares_along
from game.geometry.squares import Square
from game.model.commands import Waypoint
from game.model.view import View
from game.rules.actions.move_search import paths_from, risks_of, routes_to
from game.rules.movement.mover import mover_of


def safest_path(
    view: View, who: str, to: Square, feet: int, fewer_than: int, z: int | None = None
) -> tuple[Waypoint, ...] | None:
    """Within so many feet, the cheapest of those that provoke the fewest foes. None unless it beats `fewer_than`."""
    mover = mover_of(view, who)
    if z is not None or not mover.on_the_flat:
        end = mover.rest(to) if z is None else mover.steps.space((*to, z))
        return routes_to(mover, end, z).safest(end, risks_of(view, who), feet, fewer_than) if end else None
    for trail in paths_from(mover, (*to, *to), risks=risks_of(view, who), safest_within=feet):
        if risks_run(trail) >= fewer_than:
            break
        if end_of(trail) == to:
            return squares_along(trail)
    return None
