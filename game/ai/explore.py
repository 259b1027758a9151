"""What to do under fog of war while no foe is located: follow a marker, explore, or patrol."""

from game.ai.approach import follow, mover_through_doors
from game.geometry.pathfinding import GridTrail, end_of, squares_along
from game.geometry.square_sets import unpacked
from game.geometry.squares import Space, Square, apart_on_the_map
from game.model.commands import Command, Dash, EndTurn, Search
from game.model.creature import Budget
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import current_speed, movement_left
from game.rules.actions.move import plan_steps
from game.rules.actions.move_search import paths_from
from game.rules.creature.riding import steed_of
from game.rules.fog.ground_senses import sets_of
from game.rules.fog.memory import knowledge_of
from game.rules.movement.mover import Mover
from game.rules.plans import is_legal

Path = tuple[Square, ...]

_FRESH, _NEAR = 6, 3
"""For how many rounds a marker is worth following, and how many squares from a hider's it stops to Search."""
_LEG, _LEGS = 4, 3
"""Each leg of a patrol lasts so many rounds, and one leg in so many leads to the middle of the map."""
_UNHURRIED = 2
"""For so many rounds it keeps its action, and does not Dash into the unknown."""


def follow_marker(view: View, who: str) -> Command | None:
    here, turn = view.space(who), view.turn
    contacts = knowledge_of(view, view.side(who)).contacts.creatures.values()
    markers = [c for c in contacts if not c.located and c.health.status == "up" and turn.round <= c.round + _FRESH]
    markers.sort(key=lambda marker: (apart_on_the_map(marker.space, here), marker.space))
    if any(m.how == "hid" and apart_on_the_map(m.space, here) <= _NEAR for m in markers) and is_legal(
        view, Search(who)
    ):
        return Search(who)
    return head_for(view, who, markers[0].space.square) if markers else None


def explore(view: View, who: str) -> Command | None:
    """Toward the nearest unexplored ground. From time to time it leaves that, to patrol."""
    if view.turn.round // _LEG % _LEGS == _LEGS - 1 or not _can_go_on(view, who):
        return None
    sets, mover = sets_of(view), mover_through_doors(view, who)
    explored = unpacked(knowledge_of(view, view.side(who)).survey.explored)
    fringe, nook = sets.grown(explored), None
    for trail in paths_from(mover) if sets.all & ~explored else ():
        if not sets.has(fringe, end_of(trail)):
            return _walk(view, who, squares_along(trail))
        nook = nook or (None if sets.has(explored, end_of(trail)) else trail)
    return _walk(view, who, squares_along(nook)) if nook else None


def patrol(view: View, who: str) -> Command | None:
    """The round picks the place, so two sides that have lost each other come to the same one."""
    leg, ground = view.turn.round // _LEG, view.layout.ground
    across, down = (0.5, 0.5) if leg % _LEGS == _LEGS - 1 else (leg * 0.7549 % 1, leg * 0.5698 % 1)
    step = head_for(view, who, (int(across * ground.width), int(down * ground.height)))
    return step or (Search(who) if is_legal(view, Search(who)) else None)


def head_for(view: View, who: str, goal: Square) -> Command | None:
    """Or for the nearest place to it that there is a way to."""
    if not _can_go_on(view, who):
        return None
    mover = mover_through_doors(view, who)
    best: tuple[int, GridTrail] | None = None
    for trail in paths_from(mover, (*goal, *goal)):
        space = mover.space_at(end_of(trail))
        apart = apart_on_the_map(space, Space.at(goal))
        if best is None or (apart < best[0] and not mover.in_the_way(space)):
            best = apart, trail
        if not apart:
            break
    return _walk(view, who, squares_along(best[1])) if best else None


def _can_go_on(view: View, who: str) -> bool:
    return movement_left(view, steed_of(view, who)) >= FEET or view.get(who, Budget).action


def _walk(view: View, who: str, path: Path) -> Command | None:
    mover = Mover(view, steed_of(view, who))
    steps = plan_steps(mover, mover.open_part(path))
    if step := follow(mover, path, steps):
        return step
    hurries = view.turn.round > _UNHURRIED and current_speed(view, mover.who) and is_legal(view, Dash(who))
    if hurries and follow(mover, path, steps, 1):
        return Dash(who)
    # It has a way and no movement left for it, so it does not turn to another errand.
    return EndTurn() if path and movement_left(view, mover.who) < 2 * FEET else None
