"""Whether a side knows where a creature is: by sight, by ear or through the ground."""

from typing import Literal, NamedTuple

from game.geometry.squares import squares_apart
from game.model.creature import Stats
from game.model.srd_terms import FEET
from game.model.view import Body, View
from game.rules.creature.conditions import has
from game.rules.fog.field_of_view import WIDEST, field_of_view
from game.rules.fog.ground_senses import sets_of
from game.rules.grid.board import board_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.grid.tremorsense import feels
from game.rules.grid.vision import hidden_from, is_unaware, sees

EARSHOT = 15
"""In feet."""
_SURELY_SURVEYED = WIDEST // 2 - 8


class Watcher(NamedTuple):
    body: Body
    near_its_lines: int
    """Nothing that stands elsewhere has a line to it, which saves tracing most pairs."""
    hears: bool
    has_tremorsense: bool


def watchers_among(view: View, bodies: list[Body]) -> list[Watcher]:
    board, sets = board_of(view.layout), sets_of(view)
    return [
        Watcher(
            body,
            sets.grown(field_of_view(board, body.space, board.foggy) | sets.under(body.space)),
            not has(view, body.id, "deafened"),
            bool(view.get(body.id, Stats).senses.tremorsense),
        )
        for body in bodies
        if not is_unaware(view, body.id)
    ]


def how_located(view: View, watchers: list[Watcher], other: Body) -> Literal["seen", "heard"] | None:
    board, there, heard = board_of(view.layout), sets_of(view).under(other.space), False
    # The field of view is of the ground, so it says nothing of one that is tall or aloft on uneven ground.
    low = board.level or other.space.layers[-1] <= board.rim(other.space.square)
    small = max(board.width, board.height) <= WIDEST
    for body, near, hears, has_tremorsense in watchers:
        heard = heard or (has_tremorsense and feels(view, body.id, other.id))
        apart = squares_apart(body.space, other.space)
        if low and not near & there and (small or apart < _SURELY_SURVEYED) and body.space.z >= board.floor:
            continue
        if sees(view, body.id, other.id):
            return "seen"
        if hears and not heard and apart * FEET <= EARSHOT and not hidden_from(view, body.id, other.id):
            in_earshot = feet_between(view.rules, body.space, other.space) <= EARSHOT
            heard = in_earshot and not walled_off(view, body.space, other.space)
    return "heard" if heard else None
