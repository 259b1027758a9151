"""A Tiled map, from file to battle map."""

from pathlib import Path

from msgspec.structs import replace

from game.content.io.decoding import convert
from game.content.io.files import slug
from game.content.maps.battle_map import BattleMap, check_headroom
from game.content.maps.tiled.cells import check_unpacked_size
from game.content.maps.tiled.document import read_document
from game.content.maps.tiled.elevation import stated_cliffs, stated_height
from game.content.maps.tiled.frame import cropped_frame, declared_frame
from game.content.maps.tiled.heights import read_heights, with_heights
from game.content.maps.tiled.layers import LayerReader
from game.content.maps.tiled.map_objects import MapObjects
from game.content.maps.tiled.picture import Painter
from game.content.maps.tiled.terrain import read_terrain
from game.content.maps.tiled.values import flag, place_of, properties, text
from game.model import limits
from game.model.errors import BadInput, within
from game.model.map_art import WIDEST_FLAME
from game.model.terrain import Lighting


def read_tiled(path: Path) -> BattleMap:
    """Reads a .tmx or .tmj file. Whatever is wrong with it, or with a file that it names, raises `BadInput`."""
    root = read_document(path, "map")
    with within(path):
        with within(place_of(root)):
            _check_orientation(slug(text(root, "orientation")))
            infinite = flag(root, "infinite")
            with within("sunlit"):
                sunlit = convert(properties(root).get("sunlit", False), bool, from_text=True)
            with within("fog_of_war"):
                fog_of_war = convert(properties(root).get("fog-of-war", False), bool, from_text=True)
            with within("lighting"):
                lighting = convert(properties(root).get("lighting") or None, Lighting | None, from_text=True)
            ceiling = stated_height(properties(root), "ceiling", limits.HIGHEST_CEILING)
            declared = None if infinite else declared_frame(root)
        check_unpacked_size(root)
        reader = LayerReader(root, path.parent, infinite)
        layers = reader.read()
        with within(place_of(root)):
            frame = declared or cropped_frame(root, layers)
        furnishings = MapObjects(layers, frame)
        heights, counts = read_heights(layers, frame)
        rows, readings = read_terrain(layers, frame, level=not heights)
        battle_map = furnishings.furnish(rows, sunlit)
        ground = replace(battle_map.ground, heights=heights, ceiling=ceiling, fog_of_war=fog_of_war, lighting=lighting)
        with within(place_of(root)):
            check_headroom(ground)
            usual = (tile.usual_cliffs for layer in layers for tile in layer.tiles.values())
            cliffs = stated_cliffs(properties(root)) or next(filter(None, usual), None) or "rock"
        picture = Painter(frame, infinite).paint(layers, furnishings.lights())
        flames = (each for each in picture.lights if each.radius <= WIDEST_FLAME or each.bright or each.dim)
        battle_map = replace(battle_map, ground=ground, lights=tuple(flames))
        told = tuple(map(with_heights, readings, layers, counts))
        return replace(battle_map, picture=replace(picture, cliffs=cliffs), files=(path, *reader.paths), layers=told)


def _check_orientation(orientation: str) -> None:
    if orientation not in ("", "orthogonal"):
        name = "staggered isometric" if orientation == "staggered" else orientation[:40]
        raise BadInput(f"{name} maps are not supported; Fivefoot needs an orthogonal (square) grid")
