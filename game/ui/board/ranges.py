"""Where a creature can go, and where foes reach: solid, dashed and hatched."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.geometry.squares import DIRECTIONS, Space, Square, squares_of
from game.model.terrain import Terrain
from game.model.view import View
from game.preview.pointer import Ranges
from game.rules.creature.riding import steed_of
from game.rules.movement.mover import Mover
from game.ui.board.camera import Camera
from game.ui.kit import palette, vector
from game.ui.kit.vector import style

Edge = tuple[Square, Square]
"""A square, and the way to the neighbour beyond the edge."""

_SIDES = DIRECTIONS[:4]
_PALE = palette.mix(palette.ALLY, palette.WHITE, 0.45)


class Borders(NamedTuple):
    """In squares, so that they outlast a pan or a zoom."""

    threatened: set[Square]
    dash: list[Edge]
    glow: list[Edge]
    move: list[Edge]


def borders_of(view: View, who: str, ranges: Ranges) -> Borders:
    mover = Mover(view, steed_of(view, who))
    board = mover.board

    def barred(square: Square) -> bool:
        cube = Space.at(square, 1, mover.space_at(square).z if ranges.z is None else ranges.z)
        return not board.fits(cube) or mover.in_the_way(cube) is not None

    move, dash = (_filled(mover, squares, barred) for squares in (ranges.move, ranges.dash))
    # A wall or a pit already shows where a Dash ends, and a line along a thin wall would hide it.
    ends = [(s, d) for s, d in _edges(dash) if s not in move and not board.fenced(s, _past(s, d))]
    ends = [edge for edge in ends if not barred(_past(*edge)) and board.at(_past(*edge)) is not Terrain.PIT]
    edges = list(_edges(move)) if len(ranges.move) > 1 else []
    lines = [(s, d) for s, d in edges if not board.fenced(s, _past(s, d))]
    return Borders(set().union(*ranges.threatened.values()), ends, edges, lines)


def draw_ranges(surface: Surface, camera: Camera, borders: Borders) -> None:
    thick = max(2, round(camera.side / 20))
    hatch(surface, camera, borders.threatened, bright=False)
    _outline(surface, camera, borders.dash, thick, _PALE, dashed=True)
    surface.blits([(_glow(camera.side, side), camera.pixel(square)) for square, side in borders.glow], False)
    _outline(surface, camera, borders.move, thick, palette.mix(palette.ALLY, _PALE, 0.4))


def region(surface: Surface, camera: Camera, squares: Collection[Square], colour: palette.Colour, wash: int) -> None:
    """An outline round some squares, with a wash of that opacity inside."""
    if wash:
        tint = _wash(camera.side, colour, wash)
        surface.blits([(tint, camera.pixel(square)) for square in squares], False)
    _outline(surface, camera, list(_edges(squares)), max(2, round(camera.side / 24)), colour)


def hatch(surface: Surface, camera: Camera, squares: Iterable[Square], bright: bool) -> None:
    surface.blits([(_hatching(camera.side, bright), camera.pixel(square)) for square in squares], False)


def _filled(mover: Mover, corners: Iterable[Square], barred: Callable[[Square], bool]) -> set[Square]:
    """Every square that it could cover, and the lone obstacles among them, which would only add clutter."""
    squares = {square for corner in corners for square in squares_of(mover.space_at(corner))}
    rim = {_past(*edge) for edge in _edges(squares)}
    return squares | {(x, y) for x, y in rim if all((x + i, y + j) in squares for i, j in _SIDES) and barred((x, y))}


def _edges(squares: Collection[Square]) -> Iterator[Edge]:
    return (((x, y), (dx, dy)) for x, y in squares for dx, dy in _SIDES if (x + dx, y + dy) not in squares)


def _past(square: Square, side: Square) -> Square:
    return square[0] + side[0], square[1] + side[1]


def _outline(
    surface: Surface, camera: Camera, edges: list[Edge], thick: int, colour: palette.Colour, dashed: bool = False
) -> None:
    side, (left, top) = camera.side, camera.origin
    starts = [(bool(dx), left + (x + (dx > 0)) * side, top + (y + (dy > 0)) * side) for (x, y), (dx, dy) in edges]
    for width, paint in ((thick + 2, palette.mix(palette.INK, palette.ALLY_DARK, 0.6)), (thick, colour)):
        strokes = [_stroke(side, upright, width, paint, dashed) for upright in (False, True)]
        surface.blits([(strokes[upright], (x - width // 2, y - width // 2)) for upright, x, y in starts], False)


@lru_cache(maxsize=32)
def _stroke(side: int, upright: bool, width: int, colour: palette.Colour, dashed: bool) -> Surface:
    """One square's edge."""
    picture = vector.blank((side + width, width))
    for at, length in [(at * side, side / 9) for at in (0.06, 0.31, 0.56, 0.81)] if dashed else [(0, side)]:
        pygame.draw.rect(picture, colour, Rect(at, 0, length + width, width), border_radius=width // 2)
    return pygame.transform.rotate(picture, -90) if upright else picture


@lru_cache(maxsize=16)
def _wash(side: int, colour: palette.Colour, opacity: int) -> Surface:
    picture = vector.blank((side, side))
    picture.fill((*colour, opacity))
    return picture


@lru_cache(maxsize=16)
def _glow(side: int, toward: Square) -> Surface:
    picture, depth = vector.blank((side, side)), max(1, side // 4)
    for step in range(depth):
        at = side - 1 - step if sum(toward) > 0 else step
        colour = (*palette.ALLY, round(130 * (1 - step / depth) ** 2))
        picture.fill(colour, (at, 0, 1, side) if toward[0] else (0, at, side, 1))
    return picture


@lru_cache(maxsize=8)
def _hatching(side: int, bright: bool) -> Surface:
    near, far, count = side * 0.05, side * 0.95, 3
    marks = [near + (far - near) * number / count for number in range(1, count + 1)]
    lines = [[(near, at), (at, near)] for at in marks] + [[(at, far), (far, at)] for at in marks[:-1]]
    thick = side / (26 if bright else 44)
    parts = [vector.inset((side, side), near, near, style(palette.ENEMY, opacity=0.26 if bright else 0.1))]
    for look in (
        style(None, palette.INK, thick + 1.8, 0.7 if bright else 0.42),
        style(None, palette.ENEMY, thick, 1 if bright else 0.78),
    ):
        parts += [vector.inset((side, side), near, near, look), *(vector.polyline(line, look) for line in lines)]
    return vector.draw((side, side), *parts)
