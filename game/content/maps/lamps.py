"""A map's lights, as the rules take them."""

from collections.abc import Iterable
from math import dist, floor

from game.geometry.lines import dot_at, meets, middle
from game.geometry.squares import Square, outward
from game.model import limits
from game.model.map_art import Light
from game.model.map_objects import Layout
from game.model.srd_terms import FEET
from game.model.terrain import Lamp, Point, Terrain, layer_of
from game.rules.grid.board import Board

_FAINT = 170
"""Of 255. A light that is fainter is only dim."""


def radii(bright: int | None, dim: int | None, otherwise: tuple[int, int]) -> tuple[int, int]:
    """Bright light alone brings as much dim light, as most of the SRD's do."""
    if bright is None:
        return otherwise if dim is None else (0, dim)
    return bright, bright if dim is None else dim


def lamps_of(lights: Iterable[Light], layout: Layout) -> tuple[Lamp, ...]:
    """One that has only a radius is bright for the inner half of it. One that is off or out of reach is left out."""
    board, lamps = Board(layout), []
    for light in lights:
        x, y = light.at
        near = min(max(0.01, x), board.width - 0.01), min(max(0.01, y), board.height - 0.01)
        squares = round(min(light.radius, limits.LIGHT_FEET // FEET)) if light.colour[3] else 0
        inner = squares // 2 if light.colour[3] >= _FAINT else 0
        bright, dim = radii(light.bright, light.dim, (inner * FEET, (squares - inner) * FEET))
        # One beside the map has spent some of its reach before it gets there.
        spent = round(dist(near, light.at)) * FEET
        bright, reach = max(0, bright - spent), bright + dim - spent
        if reach > 0 and (square := _square_lit_first(board, near)):
            lamps.append(Lamp(square, bright, reach - bright, layer_of(light.elevation), light.colour[:3]))
    return tuple(lamps)


def _square_lit_first(board: Board, point: Point) -> Square | None:
    """A torch is often drawn on its wall, or in a square whose centre is on the wall's other side."""
    dot, near = dot_at(point), list(outward((floor(point[0]), floor(point[1])), 1))
    walls = {wall for square in near for wall in board.thin.get(square, ())}
    free = [square for square in near if board.at(square) not in (Terrain.WALL, Terrain.DOOR)]

    def remoteness(square: Square) -> tuple[bool, float]:
        return any(meets(dot, middle(square), wall) for wall in walls), dist(dot, middle(square))

    return min(free, key=remoteness, default=None)
