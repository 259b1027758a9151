"""The pictures on the lab's brushes."""

from functools import lru_cache

from pygame import Surface

from game.model.terrain import Ground, Terrain
from game.ui.board.map_objects import GLASS, WOOD
from game.ui.kit import palette, vector
from game.ui.kit.icons import icon
from game.ui.kit.vector import style
from game.ui.lab.tools import Tool
from game.ui.scenery import Scenery

_ICONS = {"lever": "lever", "swing": "door", "light": "fire", "erase": "close", "height": "height"}
_LINES = {"link": palette.GOLD, "wall": palette.TEXT, "door": WOOD, "window": GLASS}


@lru_cache(maxsize=64)
def terrain_swatch(terrain: Terrain, side: int) -> Surface:
    """A square of it as the map draws it."""
    picture = Surface((side, side), 0, 32)
    # Alone, a wall is drawn as a pillar and a low wall as a crate.
    row = terrain * 3 if terrain in (Terrain.WALL, Terrain.LOW_WALL) else f".{terrain}."
    Scenery(Ground((row,)), None).draw(picture, (-side, 0), side, {})
    return picture


@lru_cache(maxsize=64)
def swatch(tool: Tool, side: int) -> Surface:
    if tool.use == "paint":
        return terrain_swatch(tool.terrain, side)
    if tool.use in _ICONS:
        return icon(_ICONS[tool.use], round(side * 0.8), palette.RED if tool.use == "erase" else palette.GOLD)
    unit, link = side / 10, tool.use == "link"
    ends = [(2 * unit, 8 * unit), (8 * unit, 2 * unit)] if link else [(1.5 * unit, 5 * unit), (8.5 * unit, 5 * unit)]
    colour = _LINES[tool.use]
    return vector.draw(
        (side, side),
        vector.polyline(ends, style(None, colour, unit * (0.6 if link else 1.4))),
        *(vector.circle(end, unit * 1.2, style(palette.GOLD if link else palette.SECONDARY)) for end in ends),
        *[vector.circle((5 * unit, 5 * unit), unit * 1.3, style(palette.SELECTION))] * (tool.use == "door"),
    )
