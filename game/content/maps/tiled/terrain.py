"""Each square's terrain: what is higher in the stack of layers paints over what is lower."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from game.content.maps.battle_map import LayerReading
from game.content.maps.tiled.frame import Frame
from game.content.maps.tiled.layer_names import Naming
from game.content.maps.tiled.layers import MapLayer
from game.content.maps.tiled.objects import MapObject
from game.content.maps.tiled.outlines import outline_of
from game.content.maps.tiled.terrain_names import named_terrain, names_stairs, stated_terrain
from game.model.errors import within
from game.model.terrain import Terrain

STANDS_ON_TERRAIN = ("creature", "stunt", "start", "lever", "light")
CLASSES = (*STANDS_ON_TERRAIN, "wall", "door")
Said = TypeVar("Said")


def read_terrain(layers: list[MapLayer], frame: Frame, level: bool) -> tuple[tuple[str, ...], list[LayerReading]]:
    """The rows, and what each layer gave them. On a `level` map, what is only called stairs gives way to the rest."""
    squares, readings = _stacked(layers, frame, stairs=True)
    if level and Terrain.STAIRS in squares:
        without, _ = _stacked(layers, frame, stairs=False)
        squares = [own if other is Terrain.FLOOR else other for own, other in zip(squares, without, strict=True)]
    rows = tuple("".join(squares[start : start + frame.width]) for start in range(0, len(squares), frame.width))
    return rows, readings


def _stacked(layers: list[MapLayer], frame: Frame, stairs: bool) -> tuple[list[Terrain], list[LayerReading]]:
    squares, readings = [Terrain.FLOOR] * (frame.width * frame.height), []
    for layer in layers:
        tiles = {gid: tile.terrain or _unstated(tile.kind, layer, stairs) for gid, tile in layer.tiles.items()}
        said = said_by(layer, frame, tiles, {thing: terrain_of(thing, layer, stairs) for thing in layer.objects})
        squares = [own or below for own, below in zip(said, squares, strict=True)] if said else squares
        readings.append(_reading(layer, said))
    return squares, readings


def _unstated(kind: str, layer: MapLayer, stairs: bool) -> Terrain | None:
    return Terrain.STAIRS if stairs and (layer.stairs or names_stairs(kind)) else layer.terrain


def said_by(
    layer: MapLayer, frame: Frame, tiles: Mapping[int, Said | None], things: Mapping[MapObject, Said | None]
) -> list[Said | None]:
    """What its tiles and objects say of each square, or nothing if they say nothing of any."""
    speaks = any(each is not None for each in tiles.values())
    said = list(map(tiles.get, frame.cells(layer, frame.shift(layer)))) if speaks else []
    for thing, value in things.items():
        if value is not None:
            said = said or [None] * (frame.width * frame.height)
            for y, run in outline_of(thing, layer, frame).spans():
                said[y * frame.width + run.start : y * frame.width + run.stop] = [value] * len(run)
    return said


def _reading(layer: MapLayer, said: list[Terrain | None]) -> LayerReading:
    terrain, because, _, passed_over = Naming(Terrain.STAIRS, "its name") if layer.stairs else layer.naming
    plain = [thing for thing in layer.objects if not terrain_of(thing, layer, stairs=True)]
    objects = Counter(thing.kind for thing in plain if thing.kind in CLASSES)
    squares = Counter(filter(None, said))
    doubt = ""
    if passed_over and not (squares or objects):
        names = " and ".join(each.id for each in passed_over)
        doubt = f"mentions {names}, but was read as something else; a terrain property on the layer would settle it"
    elif terrain and (shapes := sum(not thing.tile and thing.kind not in CLASSES for thing in plain)):
        doubt = f"makes only its tiles {terrain.id}, and not its shapes ({shapes}); give each a terrain property"
    return LayerReading(layer.name, terrain, because, dict(squares), dict(objects), doubt)


def terrain_of(thing: MapObject, layer: MapLayer, stairs: bool = False) -> Terrain | None:
    """A tile placed as an object speaks as it would on a tile layer, unless it only pictures a creature or the like."""
    if thing.shape == "polyline" or (thing.tile and thing.kind in STANDS_ON_TERRAIN):
        return None
    with within(thing.place):
        stated = stated_terrain(thing.properties)
    return stated or ((named_terrain(thing.kind) or _unstated(thing.kind, layer, stairs)) if thing.tile else None)
