"""What to do when no foe can be got at: look for the hidden, or work a lever."""

from itertools import islice

from game.ai.approach import follow, mover_through_doors
from game.ai.explore import explore, follow_marker, patrol
from game.geometry.pathfinding import end_of, squares_along
from game.geometry.squares import Space, Square, apart_on_the_map
from game.model.commands import Command, Improvise, Interact, Search
from game.model.creature import Budget
from game.model.map_objects import Gate, Lever
from game.model.turn_state import Hidden
from game.model.view import View
from game.rules.actions.interact import works_doors
from game.rules.actions.move import plan_steps
from game.rules.actions.move_search import paths_from
from game.rules.actions.skill_actions import open_stunts
from game.rules.creature.riding import steed_of
from game.rules.grid.board import board_of
from game.rules.grid.vision import why_obscured
from game.rules.movement.mover import Mover
from game.rules.plans import is_legal

_FARTHEST_LOOKED = 600
"""Squares searched for a place to go."""


def seek_hidden(view: View, who: str) -> Command | None:
    """It searches, and walks to where a foe was last seen or, from there on, to somewhere that it cannot see into."""
    if view.layout.ground.fog_of_war:
        return follow_marker(view, who) or explore(view, who) or open_the_way(view, who) or patrol(view, who)
    budget = view.get(who, Budget)
    if budget.action:
        return Search(who)
    if budget.moved and budget.interaction:
        return None
    lairs = [hidden.last_seen for other, hidden in view.all(Hidden) if view.side(other) != view.side(who)]
    here = view.space(who)
    lair = min(lairs, key=lambda at: apart_on_the_map(Space.at(at), here), default=here.square)
    if (
        why_obscured(view, who, board_of(view.layout).standing(lair))
        and apart_on_the_map(Space.at(lair), here) > 0
        and view.turn.round % 8 < 5
    ):
        return go_to(view, who, lair, 0)
    mover = mover_through_doors(view, who)
    trails = islice(paths_from(mover), _FARTHEST_LOOKED)
    unseen = [trail for trail in trails if why_obscured(view, who, mover.board.standing(end_of(trail)))][1:]
    # It keeps to one goal for a few rounds, and remembers nothing, so the round picks it.
    return _along(view, who, squares_along(unseen[view.turn.round // 3 * 37 % len(unseen)])) if unseen else None


def open_the_way(view: View, who: str) -> Command | None:
    """Toward, and then at, a lever or stunt that opens something which is in the way."""

    def bars(gates: tuple[str, ...]) -> bool:
        return any(not (gate := view.get(key, Gate)).open and gate.kind != "trapdoor" for key in gates)

    levers = view.all(Lever) if works_doors(view, who) else ()
    ways: list[Interact | Improvise] = [Interact(who, lever.at) for _, lever in levers if bars(lever.opens)]
    ways += [Improvise(who, at=stunt.at) for _, stunt in open_stunts(view) if bars(stunt.opens)]
    for way in ways:
        if is_legal(view, way):
            return way
    for way in ways[:4]:
        if way.at and (move := go_to(view, who, way.at, 1)):
            return move
    return None


def go_to(view: View, who: str, goal: Square, within: int) -> Command | None:
    mover = mover_through_doors(view, who)
    for trail in paths_from(mover, (*goal, *goal)):
        space = mover.space_at(end_of(trail))
        if apart_on_the_map(space, Space.at(goal)) <= within and not mover.in_the_way(space):
            return _along(view, who, squares_along(trail))
    return None


def _along(view: View, who: str, path: tuple[Square, ...]) -> Command | None:
    mover = Mover(view, steed_of(view, who))
    return follow(mover, path, plan_steps(mover, mover.open_part(path)))
