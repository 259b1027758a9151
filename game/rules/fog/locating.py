"""Whether a side knows where a creature is: by sight, by ear or through the ground."""

from typing import Literal, NamedTuple

from game.geometry.squares import cubes_of, squares_apart
from game.model.creature import Stats
from game.model.srd_terms import FEET
from game.model.view import Body, View
from game.rules.creature.conditions import has
from game.rules.fog.field_of_view import WIDEST, field_of_view
from game.rules.fog.ground_senses import sets_of, shade_of
from game.rules.grid.board import board_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.grid.light import DARK, light_at
from game.rules.grid.tremorsense import feels
from game.rules.grid.vision import blindsight, darksight, hidden_from, is_unaware, sees

EARSHOT = 15
"""In feet."""
_SURELY_SURVEYED = WIDEST // 2 - 8


class Watcher(NamedTuple):
    body: Body
    near_its_lines: int
    """Nothing that stands elsewhere has a line to it, which saves tracing most pairs."""
    in_the_dark: int
    """The most squares at which any of its senses sees there."""
    hears: bool
    has_tremorsense: bool


class Lookout:
    """Some creatures' senses together, for as long as nothing changes."""

    def __init__(self, view: View, bodies: list[Body]) -> None:
        self._view, self._board, self._sets, self._dark = view, board_of(view.layout), sets_of(view), shade_of(view)[1]
        self.watchers = [body for body in bodies if not is_unaware(view, body.id)]
        # The lines of whoever is moving have not been traced before, so it is asked last.
        active = view.turn.active if view.turn.order else None
        self._senses = [self._watcher(body) for body in sorted(self.watchers, key=lambda body: body.id == active)]
        self._surveyed = WIDEST if max(self._board.width, self._board.height) <= WIDEST else _SURELY_SURVEYED

    def locates(self, other: Body) -> Literal["seen", "heard"] | None:
        view, board, space, heard = self._view, self._board, other.space, False
        there = self._sets.under(space)
        # The field of view is of the ground, so it says nothing of one that is tall or aloft on uneven ground.
        low = space.layers[-1] <= board.rim(space.square) or (board.level and not board.pitted)
        unlit = not there & ~self._dark and all(light_at(view, (x, y), z) is DARK for x, y, z in cubes_of(space))
        for body, near, in_the_dark, hears, has_tremorsense in self._senses:
            heard = heard or (has_tremorsense and feels(view, body.id, other.id))
            apart = squares_apart(body.space, space)
            if low and not near & there and apart < self._surveyed and body.space.z >= board.floor:
                continue
            if (apart <= in_the_dark or not unlit) and sees(view, body.id, other.id):
                return "seen"
            if hears and not heard and apart * FEET <= EARSHOT and not hidden_from(view, body.id, other.id):
                in_earshot = feet_between(view.rules, body.space, space) <= EARSHOT
                heard = in_earshot and not walled_off(view, body.space, space)
        return "heard" if heard else None

    def _watcher(self, body: Body) -> Watcher:
        view, sets, senses = self._view, self._sets, self._view.get(body.id, Stats).senses
        lines = sets.grown(field_of_view(self._board, body.space, self._board.foggy) | sets.under(body.space))
        feet = max(senses.darkvision, senses.truesight, blindsight(view, body.id), darksight(view, body.id))
        return Watcher(body, lines, feet // FEET, not has(view, body.id, "deafened"), bool(senses.tremorsense))
