"""What a tile number stands for. A tile or image is checked only when the map uses it."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.io.files import slug
from game.content.maps.tiled.document import linked_file, read_document
from game.content.maps.tiled.elevation import stated_cliffs, stated_height
from game.content.maps.tiled.images import Image, ImageCache, image_node
from game.content.maps.tiled.terrain_names import named_terrain, stated_terrain
from game.content.maps.tiled.values import Properties, class_of, number, place_of, properties, text, whole
from game.model import limits
from game.model.errors import BadInput, unknown, within
from game.model.map_art import Cliffs
from game.model.terrain import Point, Terrain

FLIPS = 0xE0000000
NUMBER = 0x0FFFFFFF
"""The bit between the two turns hexagonal tiles, and may be left set on other maps."""

_MOST_FRAMES = 1_000
_ANCHORS = {"unspecified": (0.0, 1.0)} | {
    row + column or "center": (x / 2, y / 2)
    for y, row in enumerate(("top", "", "bottom"))
    for x, column in enumerate(("left", "", "right"))
}


@dataclass(frozen=True, eq=False)
class Sheet:
    """An image cut into equal tiles. In a collection of images, each tile is a sheet of one."""

    image: Image
    tile_size: tuple[int, int]
    offset: tuple[int, int]
    columns: int = 1
    rows: int = 1
    corner: tuple[int, int] = (0, 0)
    spacing: int = 0


@dataclass(frozen=True, eq=False)
class Tile:
    sheet: Sheet
    index: int
    """Of what is shown: an animation's first frame."""
    kind: str
    properties: Properties
    terrain: Terrain | None
    anchor: Point
    fills_square: bool
    keeps_shape: bool
    frames: tuple[tuple[Sheet, int, int], ...] = ()
    """Of its animation: each one's sheet, index and milliseconds."""
    height: int | None = None
    cliffs: Cliffs | None = None
    usual_cliffs: Cliffs | None = None
    """Its own, and its tileset's."""


class Tileset:
    def __init__(self, node: Element, folder: Path, album: ImageCache, place: object) -> None:
        self._node, self._folder, self._album, self._place = node, folder, album, place
        self._sheet: Sheet | None = None
        self._tiles: dict[int, Tile] = {}
        with within(place):
            self._described = {whole(tile, "id"): tile for tile in node.iterfind("tile")}
            self._cliffs = stated_cliffs(properties(node))
            shift = next(node.iterfind("tileoffset"), Element("tileoffset"))
            self._offset = round(number(shift, "x")), round(number(shift, "y"))
            alignment = slug(text(node, "objectalignment")) or "unspecified"
            if alignment not in _ANCHORS:
                raise unknown("object alignment", alignment, _ANCHORS)
            self._anchor = _ANCHORS[alignment]

    def tile(self, index: int) -> Tile:
        if index not in self._tiles:
            with within(self._place):
                self._tiles[index] = self._read_tile(index)
        return self._tiles[index]

    def _read_tile(self, index: int) -> Tile:
        node = self._described.get(index, Element("tile"))
        with within(place_of(node)):
            keys = properties(node)
            terrain = stated_terrain(keys) or named_terrain(class_of(node))
            height, cliffs = stated_height(keys), stated_cliffs(keys)
            timed = [(whole(f, "tileid"), whole(f, "duration", 0)) for f in node.iterfind("animation/frame")]
            if len(timed) > _MOST_FRAMES:
                raise BadInput(f"its animation has {len(timed):,} frames; the limit is {_MOST_FRAMES:,}")
        frames = tuple((*self._locate(frame), lasts) for frame, lasts in timed)
        shown = frames[0][:2] if frames else self._locate(index)
        fills = slug(text(self._node, "tilerendersize")) == "grid"
        keeps = slug(text(self._node, "fillmode")) == "preserve-aspect-fit"
        return Tile(
            *shown, class_of(node), keys, terrain, self._anchor, fills, keeps, frames, height, cliffs, self._cliffs
        )

    def _locate(self, index: int) -> tuple[Sheet, int]:
        if (image := image_node(self._node)) is not None:
            self._sheet = self._sheet or self._cut(self._album.read(image, self._folder))
            if index >= (count := self._sheet.columns * self._sheet.rows):
                raise BadInput(f"has no tile {index}: it is out of range, as the image holds {count} tiles")
            return self._sheet, index
        node = self._described.get(index)
        if node is None or (image := image_node(node)) is None:
            raise BadInput(f"has no image for tile {index}")
        with within(place_of(node)):
            return self._single(node, self._album.read(image, self._folder)), 0

    def _cut(self, image: Image) -> Sheet:
        """As Tiled does, goes by the image as it is now, not by the size and count that were saved."""
        width, height = tile_size(self._node)
        margin, spacing = whole(self._node, "margin", 0), whole(self._node, "spacing", 0)
        columns = max(0, (image.size[0] - margin + spacing) // (width + spacing))
        rows = max(0, (image.size[1] - margin + spacing) // (height + spacing))
        return Sheet(image, (width, height), self._offset, columns, rows, (margin, margin), spacing)

    def _single(self, node: Element, image: Image) -> Sheet:
        width, height = image.size
        x, y = whole(node, "x", 0, high=width - 1), whole(node, "y", 0, high=height - 1)
        size = min(whole(node, "width", 0) or width, width - x), min(whole(node, "height", 0) or height, height - y)
        return Sheet(image, size, self._offset, corner=(x, y))


class TilesetCache:
    """Opens tilesets, so that a map and its templates share those that they both name."""

    def __init__(self) -> None:
        self.album = ImageCache()
        self.templates: list[Path] = []
        self._files: dict[Path, Tileset] = {}

    @property
    def paths(self) -> tuple[Path, ...]:
        return (*self._files, *self.templates, *self.album.paths)

    def open(self, node: Element, folder: Path) -> Tileset:
        if not (source := text(node, "source")):
            return Tileset(node, folder, self.album, place_of(node))
        with within(place_of(node)):
            path = linked_file(folder, source, "tileset")
            if path not in self._files:
                root = read_document(path, "tileset")
                if text(root, "source"):
                    raise BadInput("refers to a tileset file, itself or another, in place of holding tiles", path)
                self._files[path] = Tileset(root, path.parent, self.album, path)
        return self._files[path]


class Numbering:
    """The tile numbers of one map or template."""

    def __init__(self, root: Element, folder: Path, shelf: TilesetCache) -> None:
        self._tilesets: dict[int, Tileset] = {}
        for node in root.iterfind("tileset"):
            with within(place_of(node)):
                first = whole(node, "firstgid", low=1, high=NUMBER)
            # Tiled's built-in automapping tileset is no file.
            if not text(node, "source").startswith((":/", "qrc:")):
                self._tilesets[first] = shelf.open(node, folder)
        self._firsts = sorted(self._tilesets)

    def tile(self, gid: int) -> Tile:
        if not (after := bisect_right(self._firsts, gid & NUMBER)):
            raise BadInput(f"tile number {gid & NUMBER} is in no tileset")
        first = self._firsts[after - 1]
        return self._tilesets[first].tile((gid & NUMBER) - first)


def tile_size(node: Element) -> tuple[int, int]:
    width, height = (whole(node, key, low=1, high=limits.PIXELS_A_SIDE) for key in ("tilewidth", "tileheight"))
    return width, height
