"""The visible layers, as a picture that needs none of the map's files."""

from dataclasses import replace

from msgspec import structs

from game.content.maps.tiled.frame import Frame
from game.content.maps.tiled.images import Image
from game.content.maps.tiled.layers import MapLayer
from game.content.maps.tiled.sprites import Cut, SpriteCutter
from game.content.maps.tiled.terrain import terrain_of
from game.content.maps.tiled.tilesets import Tile
from game.geometry.squares import Square
from game.model import limits
from game.model.errors import BadInput
from game.model.map_art import Layer, Light, Picture, Sprite, Stamp
from game.model.terrain import Point, Terrain

_MOST_REPEATS = limits.SQUARES_A_SIDE**2


class Painter:
    def __init__(self, frame: Frame, infinite: bool) -> None:
        self._frame, self._infinite = frame, infinite
        self._sprites: dict[Sprite, int] = {}
        self._cutter = SpriteCutter(frame)

    def paint(self, layers: list[MapLayer], lights: tuple[Light, ...]) -> Picture:
        shown = [_drawn(layer) for layer in layers if layer.visible]
        shown = [layer for layer in shown if layer.tiles or layer.objects or layer.image]
        cells = [self._frame.cells(layer, self._shift(layer)) if layer.tiles else [] for layer in shown]
        painted = tuple(map(self._layer, shown, cells, self._cutter.cut(shown, cells)))
        return Picture(self._frame.tile_size, self._cutter.images, tuple(self._sprites), painted, lights)

    def _shift(self, layer: MapLayer) -> Square:
        """An infinite map is cropped to where its tiles end up, so whole squares of an offset move the tiles."""
        return self._frame.shift(layer) if self._infinite else (0, 0)

    def _sprite(self, sprite: Sprite, terrain: Terrain | None = None) -> int:
        return self._sprites.setdefault(
            structs.replace(sprite, terrain=terrain.id if terrain else ""), len(self._sprites)
        )

    def _tile_sprite(self, sprite: Sprite, tile: Tile, terrain: Terrain | None) -> int:
        frames = tuple(
            (self._sprite(self._cutter.frame(sprite, sheet, index), terrain), lasts)
            for sheet, index, lasts in tile.frames
        )
        return self._sprite(structs.replace(sprite, frames=frames, cliffs=tile.cliffs), terrain)

    def _layer(self, layer: MapLayer, gids: list[int], cut: Cut) -> Layer:
        plain = Layer(layer.name, offset=self._frame.offset(layer), opacity=layer.opacity, tint=layer.tint)
        if layer.image and cut.image:
            return structs.replace(plain, stamps=self._backdrop(layer, layer.image, self._sprite(cut.image)))
        if layer.objects:
            return structs.replace(plain, stamps=self._objects(layer, cut), objects=True)
        return self._tiles(plain, layer, gids, cut)

    def _tiles(self, plain: Layer, layer: MapLayer, gids: list[int], cut: Cut) -> Layer:
        size = width, height = self._frame.tile_size
        sprites = {
            gid: self._tile_sprite(sprite, layer.tiles[gid], layer.tiles[gid].terrain or layer.terrain)
            for gid, sprite in dict(zip(gids, cut.cells, strict=True)).items()
            if sprite
        }
        # A tile is drawn at its own size, so one that its tileset scales to the grid becomes a stamp.
        scaled = {gid for gid, tile in layer.tiles.items() if tile.fills_square and tile.sheet.tile_size != size}
        stamps = []
        for index, gid in enumerate(gids if scaled else ()):
            if gid in scaled:
                y, x = divmod(index, self._frame.width)
                stamps.append(_stamp(sprites[gid], layer.tiles[gid], (x * width, y * height), size, (0.0, 0.0)))
        numbers = {gid: sprite + 1 for gid, sprite in sprites.items() if gid not in scaled}
        dx, dy = self._shift(layer)
        offset = layer.offset[0] - dx * width, layer.offset[1] - dy * height
        return structs.replace(
            plain, tiles=tuple([numbers.get(g, 0) for g in gids]), stamps=tuple(stamps), offset=offset
        )

    def _objects(self, layer: MapLayer, cut: Cut) -> tuple[Stamp, ...]:
        return tuple(
            structs.replace(
                _stamp(self._tile_sprite(sprite, t.tile, terrain_of(t, layer)), t.tile, t.at, t.size, t.tile.anchor),
                rotation=t.rotation,
                opacity=t.opacity,
            )
            for t, sprite in zip(layer.objects, cut.objects, strict=True)
            if t.tile
        )

    def _backdrop(self, layer: MapLayer, image: Image, sprite: int) -> tuple[Stamp, ...]:
        frame = self._frame
        board = frame.width * frame.tile_size[0], frame.height * frame.tile_size[1]
        xs, ys = (
            range(int(-offset // step) * step, int(length - offset) + 1, step) if repeats else range(1)
            for repeats, offset, step, length in zip(layer.repeats, frame.offset(layer), image.size, board, strict=True)
        )
        if (len(xs) - 1) * (len(ys) - 1) > _MOST_REPEATS or max(len(xs), len(ys)) > _MOST_REPEATS:
            raise BadInput(f"its image repeats more than the limit of {_MOST_REPEATS:,} times", layer.place)
        return tuple(Stamp(sprite, (float(x), float(y))) for y in ys for x in xs)


def _drawn(layer: MapLayer) -> MapLayer:
    """Keeps the tile objects, in drawing order. A creature's is left out, since its token moves."""
    things = [thing for thing in layer.objects if thing.tile and thing.visible and thing.kind != "creature"]
    return replace(layer, objects=tuple(sorted(things, key=lambda thing: thing.at[1]) if layer.sorted_by_y else things))


def _stamp(sprite: int, tile: Tile, at: Point, size: tuple[float, float], anchor: Point) -> Stamp:
    width, height = size
    if tile.keeps_shape:
        scale = min(width / tile.sheet.tile_size[0], height / tile.sheet.tile_size[1])
        fitted = max(1.0, tile.sheet.tile_size[0] * scale), max(1.0, tile.sheet.tile_size[1] * scale)
        anchor = 0.5 + (anchor[0] - 0.5) * width / fitted[0], 0.5 + (anchor[1] - 0.5) * height / fitted[1]
        width, height = fitted
    return Stamp(sprite, (float(at[0]), float(at[1])), (float(width), float(height)), anchor)
