"""Feeling others through the ground."""

from game.geometry.squares import Space
from game.model.creature import Speed, Stats
from game.model.view import View
from game.rules.creature.conditions import has
from game.rules.grid.board import Board, board_of
from game.rules.grid.distance import distance


def feels(view: View, who: str, other: str) -> bool:
    """Both must touch the ground. No cover and no hiding stops it, but it is not sight."""
    feet = view.get(who, Stats).senses.tremorsense
    if not feet or distance(view, who, other) > feet or has(view, who, "unconscious") or has(view, who, "petrified"):
        return False
    board = board_of(view.layout)
    return all(_touches_ground(view, board, each) for each in (who, other))


def _touches_ground(view: View, board: Board, who: str) -> bool:
    """It stands, burrows or clings. One that hovers never sets foot there, unless it is prone."""
    space, speed = view.space(who), view.get(who, Speed)
    if space.z <= board.ground_under(space):
        return space.z < board.ground_under(space) or not speed.hover or has(view, who, "prone")
    return not speed.fly and space.z < _highest_beside(board, space)


def _highest_beside(board: Board, space: Space) -> int:
    return max(map(board.rim, board.squares_in(space.grown(1))))
