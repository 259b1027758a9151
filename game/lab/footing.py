"""Keeps creatures on their ground, in the air or in the saddle while the board is edited."""

from game.geometry.squares import Space, Square, squares_apart
from game.lab.state import State, battle_of, settled
from game.model.creature import Position, Riding, Stats
from game.model.srd_terms import SIZES
from game.model.view import View
from game.rules.creature.riding import mount_of, rider_of
from game.rules.grid.board import Board, board_of
from game.rules.movement.falling import must_fall
from game.rules.movement.mover import gait_of
from game.rules.movement.placement import nearest_room, room_at
from game.rules.refusal import Refusal


def carried_to(view: View, who: str, at: Square, z: int | None = None) -> dict[str, Position]:
    """A mount and its rider go together, whichever is picked up."""
    bearer = mount_of(view, who) or who
    return _with_rider(view, bearer, room_at(view, bearer, at, z))


def stood(state: State, positions: dict[str, Position]) -> State:
    for who, position in positions.items():
        state = state.put(who, position)
    return state


def mounts_for(view: View, who: str) -> list[str]:
    """Those of its side that are larger, and that neither ride nor carry another."""

    def bulk(creature: str) -> int:
        return SIZES.index(view.get(creature, Stats).size)

    allies = (other for other in view.bodies if view.side(other) == view.side(who) and bulk(other) > bulk(who))
    free = [other for other in allies if not mount_of(view, other) and rider_of(view, other) in (None, who)]
    return [] if rider_of(view, who) or who not in view.bodies else free


def unseated(state: State, who: str) -> State:
    """It stands in the nearest free space."""
    view = battle_of(state := state.drop(who, Riding)).view
    if (space := nearest_room(view, who, view.space(who).square, grounded=True)) is None:
        raise Refusal(f"There is no room for {view.name(who)} to dismount.")
    return state.put(who, Position.of(space))


def without_unfit_riders(state: State) -> State:
    for rider, riding in list(state.all(Riding)):
        state = state if riding.mount in mounts_for(battle_of(state).view, rider) else unseated(state, rider)
    return state


def refitted(state: State, before: State) -> State:
    """Creatures rise and sink with the ground that they had `before`, unhurt.

    Big ones squeeze, or have their room back. An edit that leaves one no room is refused.
    """
    view, old = battle_of(state).view, board_of(battle_of(before).view.layout)
    board, placed = board_of(view.layout), dict[str, Space]()
    for who in sorted((who for who in view.turn.order if not mount_of(view, who)), key=lambda who: view.space(who).z):
        was = view.space(who)
        if who not in view.bodies:
            state = state.put(who, Position.of(board.standing(was.square, was.span)))
            continue
        space = _following(view, who, old, board)
        while other := next((o for o, s in placed.items() if _newly_overlap(s, space, view.space(o), was)), None):
            if not gait_of(view, who).flies or space.z + space.span >= board.ceiling:
                raise Refusal(f"{view.name(who)} cannot be at {list(was.square)}: {view.name(other)} is there.")
            space = space.in_layer(space.z + 1)
        placed[who] = space
        state = stood(state, _with_rider(view, who, space))
    view = battle_of(state).view
    for who in (who for who in placed if must_fall(view, who)):
        state = stood(state, carried_to(view, who, placed[who].square))
    return settled(state)


def _following(view: View, who: str, old: Board, board: Board) -> Space:
    was, gait = view.space(who), gait_of(view, who)
    standing = board.space_at(was.square, gait.span) or room_at(view, who, was.square)
    if was.z < old.ground_under(was) and gait.burrows:
        z = was.z + standing.z - old.ground_under(was)
    elif gait.flies and was.z == old.rim_under(was):
        z = board.rim_under(standing)
    elif was.z == old.ground_under(was):
        z = standing.z
    else:
        z = max(was.z, standing.z)
    return standing.in_layer(min(z, board.ceiling - standing.span))


def _newly_overlap(a: Space, b: Space, a_before: Space, b_before: Space) -> bool:
    return not squares_apart(a, b) and (a, b) != (a_before, b_before)


def _with_rider(view: View, who: str, space: Space) -> dict[str, Position]:
    return dict.fromkeys(filter(None, (who, rider_of(view, who))), Position.of(space))
