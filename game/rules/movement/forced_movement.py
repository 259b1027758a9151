"""Where a push takes a creature."""

from game.geometry.squares import Space, Square, apart_on_the_map, direction_from, squares_apart
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.creature.riding import mount_of
from game.rules.movement.mover import Mover


def push_path(view: View, source: Space, who: str, feet: int) -> list[Space]:
    """Each space entered, away from `source` or, for negative feet, toward it. It ends at an obstacle or a drop."""
    mover, path = Mover(view, who), list[Space]()
    here = mover.start
    if is_upright(source, here) or source == here:
        return path
    dx, dy = direction_from(source, here) if feet > 0 else direction_from(here, source)
    if mount_of(view, who):
        # A rider leaves the saddle by the mount's far side.
        spare = here.span - (span := min(here.span, mover.gait.span))
        here = Space(here.x + spare * (dx > 0), here.y + spare * (dy > 0), span, here.z)
    for _ in range(abs(feet) // FEET):
        end = forced_step(mover, here, (here.x + dx, here.y + dy))
        if end is None:
            break
        path.append(here := end)
        if mover.falls_at(end):
            break
    return path


def is_upright(source: Space, pushed: Space) -> bool:
    """Whether one is straight above the other, so that a level push has no direction."""
    return not apart_on_the_map(source, pushed) and squares_apart(source, pushed) > 0


def forced_step(mover: Mover, start: Space, to: Square) -> Space | None:
    """It is level, so higher ground stops it. So does a wall that would make the creature squeeze."""
    board = mover.board
    end = board.space_at(to, mover.gait.span, start.z, start.z < board.ground_under(start))
    if (
        end is None
        or end.span < start.span
        or squares_apart(Space.at(start.square), Space.at(to)) != 1
        or board.bars_step(start, end)
        or mover.in_the_way(end)
    ):
        return None
    return end
