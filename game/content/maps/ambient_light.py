"""An export's ambient light, as dim or dark squares."""

from collections.abc import Iterable, Iterator
from math import ceil, floor, sqrt

from game.geometry.squares import Space, Square
from game.model.errors import BadInput
from game.model.map_art import Colour, Light
from game.model.map_objects import Layout
from game.model.terrain import LIGHT_LEVELS, Ground, Lighting, Segment, Terrain
from game.rules.grid.board import Board
from game.rules.grid.line_of_sight import has_line

_DARK_BELOW, _DIM_BELOW = 1 / 4, 2 / 3
_MOST_LIT = 500_000


def level_of(colour: Colour | None) -> Lighting:
    """The colour multiplies the picture. Some exporters write a transparent black for none."""
    red, green, blue, alpha = (part / 255 for part in colour or (0, 0, 0, 0))
    brightness = 1 - alpha * (1 - (0.299 * red + 0.587 * green + 0.114 * blue))
    return "dark" if brightness < _DARK_BELOW else "dim" if brightness < _DIM_BELOW else "bright"


def shaded_rows(
    size: tuple[int, int], level: Lighting, lights: Iterable[Light], walls: tuple[Segment, ...]
) -> tuple[str, ...]:
    """Squares whose centres lie in a light's pool are left bright, unless one of the walls is between."""
    width, height = size
    rows = [[LIGHT_LEVELS[level]] * width for _ in range(height)]
    shining = [light for light in lights if light.colour[3] and level != "bright"]
    board, traced = Board(Layout(Ground((Terrain.FLOOR * width,) * height, walls if shining else ()))), 0
    for light in shining:
        lamp = Space(min(max(0, floor(light.at[0])), width - 1), min(max(0, floor(light.at[1])), height - 1), 1)
        for x, y in _pool(light, width, height):
            if (traced := traced + 1) > _MOST_LIT:
                raise BadInput(f"its lights reach more than the limit of {_MOST_LIT:,} squares between them", "lights")
            if rows[y][x] is not Terrain.FLOOR and has_line(board, lamp, (x, y), False):
                rows[y][x] = Terrain.FLOOR
    return tuple("".join(row) for row in rows)


def _pool(light: Light, width: int, height: int) -> Iterator[Square]:
    x, y, radius = light.at[0] - 0.5, light.at[1] - 0.5, light.radius
    for row in range(max(0, ceil(y - radius)), min(height, floor(y + radius) + 1)):
        reach = sqrt(max(0, radius**2 - (row - y) ** 2))
        yield from ((column, row) for column in range(max(0, ceil(x - reach)), min(width, floor(x + reach) + 1)))
