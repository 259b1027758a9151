"""Each square's height, which is found as its terrain is."""

from collections import Counter

from msgspec.structs import replace

from game.content.maps.battle_map import LayerReading
from game.content.maps.tiled.elevation import stated_height
from game.content.maps.tiled.frame import Frame
from game.content.maps.tiled.layers import MapLayer
from game.content.maps.tiled.objects import MapObject
from game.content.maps.tiled.terrain import CLASSES, STANDS_ON_TERRAIN, said_by
from game.model.errors import within
from game.model.terrain import Heights

_HAS_ITS_OWN = ("creature", "light")
"""The elevation of these is theirs, and not the ground's."""


def read_heights(layers: list[MapLayer], frame: Frame) -> tuple[Heights, list[Counter[int]]]:
    """The rows, or none if all is at 0, and how many squares each layer gave each height."""
    squares, counts = [0] * (frame.width * frame.height), []
    for layer in layers:
        tiles = {gid: layer.height if tile.height is None else tile.height for gid, tile in layer.tiles.items()}
        if said := said_by(layer, frame, tiles, {thing: _height_of(thing, layer) for thing in layer.objects}):
            squares = [below if own is None else own for own, below in zip(said, squares, strict=True)]
        counts.append(Counter(height for height in said if height is not None))
    starts = range(0, len(squares), frame.width) if any(squares) else ()
    return tuple(tuple(squares[start : start + frame.width]) for start in starts), counts


def with_heights(reading: LayerReading, layer: MapLayer, heights: Counter[int]) -> LayerReading:
    plain = (thing for thing in layer.objects if not thing.tile and thing.kind not in CLASSES)
    shapes = sum(_height_of(thing, layer) is None for thing in plain) if layer.height is not None else 0
    doubt = f"raises only its tiles, and not its shapes ({shapes}); give each an elevation property" * bool(shapes)
    return replace(reading, heights=dict(sorted(heights.items())), doubt=reading.doubt or doubt)


def _height_of(thing: MapObject, layer: MapLayer) -> int | None:
    if thing.shape == "polyline" or thing.kind in (STANDS_ON_TERRAIN if thing.tile else _HAS_ITS_OWN):
        return None
    with within(thing.place):
        stated = stated_height(thing.properties)
    return layer.height if stated is None and thing.tile else stated
