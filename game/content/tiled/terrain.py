"""Each square's terrain: what is higher in the stack of layers paints over what is lower."""

from game.content.tiled.frame import Frame
from game.content.tiled.layers import MapLayer
from game.content.tiled.objects import MapObject
from game.content.tiled.outlines import outline_of
from game.content.tiled.terrain_names import named_terrain, stated_terrain
from game.model.errors import within
from game.model.ground import Terrain

_STANDS_ON_TERRAIN = ("creature", "stunt", "start", "lever", "light")


def read_rows(layers: list[MapLayer], frame: Frame) -> tuple[str, ...]:
    squares = [Terrain.FLOOR] * (frame.width * frame.height)
    for layer in layers:
        says = {gid: terrain for gid, tile in layer.tiles.items() if (terrain := tile.terrain or layer.terrain)}
        if says:
            cells = frame.cells(layer, frame.shift(layer))
            squares = [says.get(gid, below) for gid, below in zip(cells, squares, strict=True)]
        for thing in layer.objects:
            if terrain := terrain_of(thing, layer):
                for y, run in outline_of(thing, layer, frame).spans():
                    squares[y * frame.width + run.start : y * frame.width + run.stop] = [terrain] * len(run)
    return tuple("".join(squares[start : start + frame.width]) for start in range(0, len(squares), frame.width))


def terrain_of(thing: MapObject, layer: MapLayer) -> Terrain | None:
    """A tile placed as an object speaks as it would on a tile layer, unless it only pictures a creature or the like."""
    if thing.shape == "polyline" or (thing.tile and thing.kind in _STANDS_ON_TERRAIN):
        return None
    with within(thing.place):
        stated = stated_terrain(thing.properties)
    return stated or ((named_terrain(thing.kind) or layer.terrain) if thing.tile else None)
