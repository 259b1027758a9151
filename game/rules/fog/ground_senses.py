"""The ground that creatures see, by the light and their senses, and that they can touch."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from game.geometry.square_sets import SquareSets, square_sets
from game.geometry.squares import Space, squares_of
from game.model.creature import Stats
from game.model.map_objects import Layout
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.model.view import Body, View
from game.rules.creature.conditions import exceptions_of, flags_of
from game.rules.fog.field_of_view import field_of_view
from game.rules.grid.board import Board, board_cache, board_of
from game.rules.grid.light import light_map
from game.rules.grid.line_of_sight import WALLS
from game.rules.grid.vision import blindsight, darksight


def sets_of(view: View) -> SquareSets:
    return square_sets(view.layout.ground.width, view.layout.ground.height)


def shade_of(view: View) -> tuple[int, int]:
    """The dim squares and the dark ones."""
    return _shade(light_map(view))


def ground_in_sight(view: View, watchers: Iterable[Body]) -> int:
    """With the faces of the walls, doors, fog and magical darkness that bound it."""
    board, sets, dark, seen = board_of(view.layout), sets_of(view), shade_of(view)[1], 0
    for body in watchers:
        seen |= _seen_by(view, board, body, dark)
    return seen | sets.grown(seen) & _opaque(board)


@board_cache(1 << 10)
def within_touch(board: Board, space: Space) -> int:
    """Its own squares, and those next to them on this side of any thin wall."""
    sets = square_sets(board.width, board.height)
    if not board.thin:
        return sets.under(space.grown(1))
    steps = ((own, near) for own in squares_of(space) for near in board.squares_in(Space.at(own).grown(1)))
    return sets.of_squares({near for own, near in steps if own == near or not board.parted(own, near)})


def _seen_by(view: View, board: Board, body: Body, dark: int) -> int:
    who, space, alternating = body.id, body.space, view.rules.diagonals == "alternating"

    def within(feet: int) -> int:
        return _within(board, space, feet // FEET, alternating) if feet else 0

    sensed = within(blindsight(view, who))
    seen = sensed and sensed & field_of_view(board, space, board.foggy)
    if "blind" in flags_of(view, who):
        return seen
    lines = field_of_view(board, space, False)
    if not lines & dark:
        return seen | lines
    senses = view.get(who, Stats).senses
    night = within(senses.darkvision)
    if night and board.dark and not exceptions_of(view, who, "ignore", "magical-darkness"):
        night &= field_of_view(_darkness_as_fog(view.layout), space, False)
    return seen | lines & (~dark | night | within(max(senses.truesight, darksight(view, who))))


@board_cache(1 << 10)
def _within(board: Board, space: Space, squares: int, alternating: bool) -> int:
    """The ground that is at most so far away."""
    sets, found = square_sets(board.width, board.height), 0
    for z, level in levels_of(board).items():
        up = abs(z - space.layer_nearest(z))
        if up <= squares and not alternating:
            found |= level & sets.under(space.grown(squares))
        for down, across in enumerate(_disc(min(squares, 2 * (board.width + board.height)), up) if alternating else ()):
            found |= level & sets.box(space.x - across, space.y - down, space.span + 2 * across, space.span + 2 * down)
    return found


@lru_cache(maxsize=256)
def _disc(squares: int, up: int) -> list[int]:
    """With alternating diagonals: how far across is still in range, for each number of rows away."""
    widths, across = [], squares
    for down in range(squares + 1):
        while across >= 0 and (gaps := sorted((across, down, up)))[2] + gaps[1] // 2 > squares:
            across -= 1
        if across >= 0:
            widths.append(across)
    return widths


@board_cache(8)
def levels_of(board: Board) -> dict[int, int]:
    sets = square_sets(board.width, board.height)
    if board.level:
        return {board.floor: sets.all}
    heights = sorted({z for row in board.rims for z in row})
    return {
        z: sets.of_rows(("".join("01"[each == z] for each in row) for row in board.rims), "1", False) for z in heights
    }


@lru_cache(maxsize=16)
def _shade(rows: tuple[str, ...]) -> tuple[int, int]:
    sets = square_sets(len(rows[0]), len(rows))
    return sets.of_rows(rows, Terrain.DIM, False), sets.of_rows(rows, Terrain.DARKNESS, False)


@board_cache(8)
def _opaque(board: Board) -> int:
    sets = square_sets(board.width, board.height)
    return sets.of_rows(board.looks, WALLS | {Terrain.FOG}, False) | sets.of_squares(board.dark)


@board_cache(8)
def _darkness_as_fog(layout: Layout) -> Board:
    return board_of(replace(layout, fog=layout.fog | layout.dark))
