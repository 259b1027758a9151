"""A map's layers as one list, bottom first, each carrying what its groups add."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.maps.tiled.cells import Chunk, read_chunks
from game.content.maps.tiled.elevation import stated_height
from game.content.maps.tiled.images import Image, image_node
from game.content.maps.tiled.layer_names import Naming, is_of_stairs, naming_of
from game.content.maps.tiled.objects import MapObject, ObjectReader
from game.content.maps.tiled.tilesets import NUMBER, Numbering, Tile, TilesetCache
from game.content.maps.tiled.values import class_of, flag, number, place_of, properties, text, to_colour
from game.model.errors import within
from game.model.map_art import Colour
from game.model.terrain import Point, Terrain

_TAGS = ("layer", "objectgroup", "imagelayer", "group")


@dataclass(frozen=True, eq=False)
class MapLayer:
    name: str = ""
    place: str = ""
    visible: bool = True
    offset: Point = (0.0, 0.0)
    opacity: float = 1.0
    tint: Colour | None = None
    naming: Naming = field(default_factory=Naming)
    stairs: bool = False
    """Whether its name or class says so."""
    height: int | None = None
    """Of its tiles that have none of their own."""
    chunks: tuple[Chunk, ...] = ()
    tiles: dict[int, Tile] = field(default_factory=dict)
    """What each number in the chunks stands for."""
    objects: tuple[MapObject, ...] = ()
    sorted_by_y: bool = True
    image: Image | None = None
    repeats: tuple[bool, bool] = (False, False)

    @property
    def terrain(self) -> Terrain | None:
        return self.naming.terrain


class LayerReader:
    def __init__(self, root: Element, folder: Path, infinite: bool) -> None:
        self._root, self._folder, self._infinite = root, folder, infinite
        self._shelf = TilesetCache()
        self._numbering = Numbering(root, folder, self._shelf)
        self._objects = ObjectReader(folder, self._shelf, self._numbering)

    @property
    def paths(self) -> tuple[Path, ...]:
        """The tilesets, templates and images read so far."""
        return self._shelf.paths

    def read(self) -> list[MapLayer]:
        return list(self._children(self._root, MapLayer()))

    def _children(self, parent: Element, group: MapLayer) -> Iterator[MapLayer]:
        for node in (child for child in parent if child.tag in _TAGS):
            with within(place_of(node)):
                layer = self._fill(_inherit(node, group), node)
            if node.tag == "group":
                yield from self._children(node, layer)
            elif node.tag == "objectgroup":
                yield replace(layer, objects=tuple(map(self._objects.read, node.iterfind("object"))))
            else:
                yield layer

    def _fill(self, layer: MapLayer, node: Element) -> MapLayer:
        if node.tag == "layer":
            chunks = tuple(read_chunks(node, self._infinite))
            return replace(layer, chunks=chunks, tiles=self._tiles(chunks))
        if node.tag == "imagelayer" and layer.visible and (image := image_node(node)) is not None:
            repeats = flag(node, "repeatx"), flag(node, "repeaty")
            return replace(layer, image=self._shelf.album.read(image, self._folder), repeats=repeats)
        return layer

    def _tiles(self, chunks: tuple[Chunk, ...]) -> dict[int, Tile]:
        tiles = {}
        for chunk in chunks:
            index = 0
            for gid in dict.fromkeys(chunk.gids):
                if gid & NUMBER and gid not in tiles:
                    index = chunk.gids.index(gid, index)
                    y, x = divmod(index, chunk.width)
                    with within(f"tile number {gid & NUMBER} at [{chunk.x + x}, {chunk.y + y}]"):
                        tiles[gid] = self._numbering.tile(gid)
        return tiles


def _inherit(node: Element, group: MapLayer) -> MapLayer:
    name = text(node, "name")
    x, y = number(node, "offsetx"), number(node, "offsety")
    if node.tag == "imagelayer":  # Before Tiled 0.15 these placed the image.
        x, y = x or number(node, "x"), y or number(node, "y")
    kind, keys = class_of(node), properties(node)
    naming, height = naming_of(name, kind, keys, group.naming.inherited(group.name)), stated_height(keys)
    return MapLayer(
        name=name,
        place=place_of(node),
        visible=flag(node, "visible", True) and group.visible,
        offset=(group.offset[0] + x, group.offset[1] + y),
        opacity=group.opacity * min(1.0, number(node, "opacity", 1.0, low=0)),
        tint=_multiply(group.tint, to_colour(text(node, "tintcolor"), "tintcolor")),
        naming=naming,
        stairs=is_of_stairs(name, kind, naming_of(name, kind, keys, Naming()), group.stairs),
        height=group.height if height is None else height,
        sorted_by_y=text(node, "draworder").lower() != "index",
    )


def _multiply(one: Colour | None, other: Colour | None) -> Colour | None:
    if one is None or other is None:
        return one or other
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(one, other, strict=True))
    return red, green, blue, alpha
