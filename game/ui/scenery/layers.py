"""Paints a picture's layers as Tiled does, any part of them at any scale."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from math import ceil, floor

import pygame
from msgspec.structs import replace

from game.geometry.squares import Square
from game.imaging.visibility import middle_of
from game.model.errors import BadInput
from game.model.map_art import Cliffs, Colour, Layer, Picture, Stamp
from game.model.terrain import TERRAIN_BY_ID, Terrain
from game.ui.scenery.cache import SurfaceCache
from game.ui.scenery.scaling import blit_stretched, stretched
from game.ui.scenery.sprites import WHITE, Sprites

Placed = tuple[int, pygame.Rect]
"""A sprite's index, and where it goes."""

LYING = (Terrain.FLOOR, Terrain.WATER, Terrain.PIT, Terrain.STAIRS)
_LARGE = 1024
"""Pixels a side past which a sprite is not scaled whole."""


@dataclass(frozen=True)
class Canvas:
    """A surface that shows part of the map."""

    surface: pygame.Surface
    corner: Square
    """The square at its top left."""
    square: tuple[int, int]
    """A square's width and height on it."""
    frames: Mapping[int, int] = field(default_factory=dict)
    """The frame that each animated sprite has reached."""

    def pixel(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.corner[0]) * self.square[0], (y - self.corner[1]) * self.square[1]

    def rect(self, square: Square) -> pygame.Rect:
        return pygame.Rect(self.pixel(*square), self.square)

    def squares(self, within: tuple[int, int], margin: int = 0, shift: Square = (0, 0)) -> Iterator[Square]:
        """Row by row, those that it shows of a map of that size."""
        columns, rows = (
            range(max(0, start - margin - by), min(limit, start + ceil(length / step) + margin - by))
            for start, length, step, limit, by in zip(
                self.corner, self.surface.size, self.square, within, shift, strict=True
            )
        )
        return ((x, y) for y in rows for x in columns)


def paint_sprites(
    surface: pygame.Surface,
    sprites: Sprites,
    placed: list[Placed],
    tint: Colour = WHITE,
    shadows: bool = False,
    tall: Container[int] = (),
) -> None:
    if shadows:
        for index, rect in placed:
            if (index in sprites.props or index in tall) and max(rect.size) <= _LARGE:
                shadow = sprites.shadow(index, rect.size)
                unit = min(rect.size) / (30 if index in tall else 64)
                surface.blit(shadow, shadow.get_rect(center=rect.center).move(round(3 * unit), round(5 * unit)))
    for index, rect in placed:
        if max(rect.size) <= _LARGE:
            surface.blit(sprites.sized(index, rect.size, tint), rect)
        else:
            blit_stretched(surface, sprites.whole(index, tint), pygame.FRect(rect), sprites.crisp)


class Layers:
    def __init__(self, picture: Picture, squares: tuple[int, int]) -> None:
        self._tile = picture.tile_size
        self._squares = squares
        self._sprites = Sprites(picture)
        self._turned = SurfaceCache[tuple[Stamp, Colour]](8_000_000)
        self._sizes = [self._sprites.size(index) for index in range(len(picture.sprites))]
        self._overhangs: dict[int, int] = {}
        self.layers = picture.layers
        if not picture.fits(*squares):
            raise BadInput("the map's picture does not match its tiles")
        self._ragged = [self._ragged_walls(layer) for layer in self.layers]

    @cached_property
    def lying(self) -> int:
        """How many layers, from the bottom, hold the ground. Cliffs go over those, and under trees and the like."""
        records = self._sprites.records
        terrains = [
            {TERRAIN_BY_ID.get(records[tile - 1].terrain) for tile in set(layer.tiles) - {0}} for layer in self.layers
        ]
        if not any(Terrain.FLOOR in each for each in terrains):
            return len(terrains)
        top = max(n for n, each in enumerate(terrains, 1) if not each.isdisjoint(LYING) or self.layers[n - 1].stamps)
        # Litter lies on the ground too.
        return next((n for n in range(top, len(terrains)) if any(terrains[n])), len(terrains))

    def cliffs_at(self, square: Square) -> Cliffs | None:
        """As the topmost tile there that has a look for them."""
        at = square[1] * self._squares[0] + square[0]
        tiles = (layer.tiles[at] for layer in reversed(self.layers) if layer.tiles)
        return next(filter(None, (self._sprites.records[tile - 1].cliffs for tile in tiles if tile)), None)

    def casts_own_shadow(self, square: Square) -> bool:
        """A square shadow would not suit the wall that stands there."""
        at = square[1] * self._squares[0] + square[0]
        return any(
            walls and layer.tiles[at] - 1 in walls for layer, walls in zip(self.layers, self._ragged, strict=True)
        )

    def animated_in(self, area: pygame.Rect) -> frozenset[int]:
        """The animated sprites that may show in these squares."""
        found: set[int] = set()
        (tile_w, tile_h), records = self._tile, self._sprites.records
        for number, layer in enumerate(self.layers):
            own = area.move(-round(layer.offset[0] / tile_w), -round(layer.offset[1] / tile_h))
            if layer.tiles:
                reach = self._overhang(number) - (1 if layer.offset == (0, 0) else 0)
                near = own.inflate(2 * reach, 2 * reach).clip((0, 0), self._squares)
                for start in range(near.top * self._squares[0], near.bottom * self._squares[0], self._squares[0]):
                    found.update(tile - 1 for tile in layer.tiles[start + near.left : start + near.right] if tile)
            for stamp in (stamp for stamp in layer.stamps if records[stamp.sprite].frames):
                reach = 1 + ceil(sum(stamp.size or self._sizes[stamp.sprite]) / min(self._tile))
                if own.inflate(2 * reach, 2 * reach).collidepoint(stamp.at[0] / tile_w, stamp.at[1] / tile_h):
                    found.add(stamp.sprite)
        return frozenset(index for index in found if records[index].frames)

    def keeps_floor(self, square: Square, was: Terrain) -> bool:
        """Whether what stood there was a tile of its own, over a floor tile that will show once it is gone."""
        at = square[1] * self._squares[0] + square[0]
        tiles = (layer.tiles[at] for layer in self.layers if layer.tiles)
        return {Terrain.FLOOR.id, was.id} <= {self._sprites.records[tile - 1].terrain for tile in tiles if tile}

    def _ragged_walls(self, layer: Layer) -> set[int]:
        """All of the layer's walls or none: the middle of a wood is as whole as masonry."""
        walls = {
            tile - 1 for tile in set(layer.tiles) - {0} if self._sprites.records[tile - 1].terrain == Terrain.WALL.id
        }
        return walls if any(map(self._sprites.is_ragged, walls)) else set()

    def paint(self, canvas: Canvas, number: int, gone: Mapping[Square, Terrain], shadows: bool = False) -> None:
        """Paints one layer. `gone` names the terrain whose own tile is to be left out of each square."""
        layer = self.layers[number]
        if layer.tiles:
            tint = layer.tint_for(1)
            placed = list(self._tiles(canvas, number, gone))
            paint_sprites(canvas.surface, self._sprites, placed, tint, shadows and tint[3] == 255, self._ragged[number])
        for stamp in layer.stamps:
            self._stamp(canvas, layer, stamp, layer.tint_for(stamp.opacity), gone)

    def _overhang(self, number: int) -> int:
        """How many squares beyond its own a tile of that layer can reach, with its shadow."""
        if number not in self._overhangs:
            reaches = (
                (size + abs(offset)) / tile
                for index in set(self.layers[number].tiles) - {0}
                for size, offset, tile in zip(
                    self._sizes[index - 1], self._sprites.records[index - 1].offset, self._tile, strict=True
                )
            )
            self._overhangs[number] = ceil(max(reaches, default=0))
        return self._overhangs[number]

    def _is_gone(self, index: int, square: Square, gone: Mapping[Square, Terrain]) -> bool:
        """Floor tiles always stay, under whatever has come. Dim light that was painted under darkness lifts with it."""
        was = gone.get(square, Terrain.FLOOR)
        if was is Terrain.FLOOR:
            return False
        own = TERRAIN_BY_ID.get(self._sprites.records[index].terrain)
        return own is was or (was is Terrain.DARKNESS and own is Terrain.DIM)

    def _floor_round(self, layer: Layer, x: int, y: int) -> int:
        """The layer's commonest floor tile there, or -1: any other would give a trapdoor away."""
        width, height = self._squares
        near = product(range(max(0, x - 1), min(width, x + 2)), range(max(0, y - 1), min(height, y + 2)))
        tiles = (layer.tiles[row * width + column] - 1 for column, row in near)
        floors = Counter(n for n in tiles if n < 0 or self._sprites.records[n].terrain in ("", Terrain.FLOOR.id))
        return max(floors, key=floors.__getitem__, default=-1)

    def _tiles(self, canvas: Canvas, number: int, gone: Mapping[Square, Terrain]) -> Iterator[Placed]:
        layer = self.layers[number]
        (tile_w, tile_h), (square_w, square_h) = self._tile, canvas.square
        across, down = square_w / tile_w, square_h / tile_h
        shift = round(layer.offset[0] / tile_w), round(layer.offset[1] / tile_h)
        shapes: dict[int, pygame.Rect] = {}
        for x, y in canvas.squares(self._squares, self._overhang(number), shift):
            index = layer.tiles[y * self._squares[0] + x] - 1
            if gone and index >= 0 and self._is_gone(index, (x, y), gone):
                index = self._floor_round(layer, x, y) if gone[x, y] is Terrain.TRAPDOOR else -1
            if index < 0:
                continue
            index = canvas.frames.get(index, index)
            if index not in shapes:
                (width, height), (dx, dy) = self._sizes[index], self._sprites.records[index].offset
                left, top = dx + layer.offset[0], dy + layer.offset[1] + tile_h - height
                size = round(width * across), round(height * down)
                shapes[index] = pygame.Rect((floor(left * across + 0.5), floor(top * down + 0.5)), size)
            if min(shapes[index].size) > 0:
                yield index, shapes[index].move(canvas.pixel(x, y))

    def _stamp(self, canvas: Canvas, layer: Layer, stamp: Stamp, tint: Colour, gone: Mapping[Square, Terrain]) -> None:
        own = self._sizes[stamp.sprite]
        width, height = stamp.size or own
        if min(width, height, *own) <= 0:
            return
        middle = middle_of(stamp, own, self._sprites.records[stamp.sprite].offset) + layer.offset
        x, y = middle.x / self._tile[0], middle.y / self._tile[1]
        side, end = pygame.Vector2(width, 0).rotate(stamp.rotation), pygame.Vector2(0, height).rotate(stamp.rotation)
        place = pygame.FRect()
        place.w = (abs(side.x) + abs(end.x)) * canvas.square[0] / self._tile[0]
        place.h = (abs(side.y) + abs(end.y)) * canvas.square[1] / self._tile[1]
        place.center = canvas.pixel(x, y)
        if not place.colliderect(canvas.surface.get_rect()) or self._is_gone(stamp.sprite, (floor(x), floor(y)), gone):
            return
        stamp = replace(stamp, sprite=canvas.frames.get(stamp.sprite, stamp.sprite))
        image = self._sprites.whole(stamp.sprite, tint)
        if stamp.rotation:
            shrink = min(1, 2 * _LARGE / max(width, height))
            upright, size = image, (ceil(width * shrink), ceil(height * shrink))
            image = self._turned.get(
                (stamp, tint),
                lambda: pygame.transform.rotate(stretched(upright, size, self._sprites.crisp), -stamp.rotation),
            )
        blit_stretched(canvas.surface, image, place, self._sprites.crisp)


def map_only(picture: Picture, squares: tuple[int, int]) -> pygame.Surface:
    """The tile and image layers at the map's own size, unlit and on a transparent background."""
    layers = Layers(picture, squares)
    size = squares[0] * picture.tile_size[0], squares[1] * picture.tile_size[1]
    try:
        surface = pygame.Surface(size, pygame.SRCALPHA)
    except (pygame.error, MemoryError):
        raise BadInput(f"the map is too large to draw whole, at {size[0]} × {size[1]} pixels") from None
    for number, layer in enumerate(picture.layers):
        if not layer.objects:
            layers.paint(Canvas(surface, (0, 0), picture.tile_size), number, {})
    return surface
