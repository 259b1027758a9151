"""Cuts a picture's sprites out of its images."""

import io
from functools import lru_cache

import pygame

from game.model.errors import BadInput
from game.model.ground import TERRAIN_BY_ID, Terrain
from game.model.picture import Colour, Picture
from game.ui.scenery.cache import SurfaceCache
from game.ui.scenery.stretch import stretched

WHITE: Colour = (255, 255, 255, 255)
PIXEL_ART = 32
"""Tiles no wider than this are taken for pixel art."""

_PAINTING = 4096**2
_PROPS = {Terrain.LOW_WALL, Terrain.DIFFICULT, Terrain.DOOR, Terrain.PORTCULLIS, Terrain.CLIMB}


class Sprites:
    def __init__(self, picture: Picture) -> None:
        self.records = picture.sprites
        self.crisp = picture.tile_size[0] <= PIXEL_ART
        self._images = _decode_all(picture.images)
        if any(not 0 <= sprite.image < len(self._images) for sprite in self.records):
            raise BadInput("the map has a tile whose image is missing")
        if any(not 0 <= frame < len(self.records) or lasts < 0 for s in self.records for frame, lasts in s.frames):
            raise BadInput("the map has an animated tile whose frames are missing")
        self.props = {i for i, sprite in enumerate(self.records) if TERRAIN_BY_ID.get(sprite.terrain) in _PROPS}
        # Enough for a tinted copy of every image, so that a huge one is not cut afresh for each chunk.
        self._cut = SurfaceCache[object](4_000_000 + 2 * sum(image.width * image.height for image in self._images))
        self._sized = SurfaceCache[object](6_000_000)

    def is_ragged(self, index: int) -> bool:
        """Whether it leaves much of its square bare, as a tree does."""
        image = self.whole(index)
        return pygame.mask.from_surface(image, 200).count() < 0.85 * image.width * image.height

    def size(self, index: int) -> tuple[int, int]:
        sprite = self.records[index]
        width, height = sprite.rect[2:] if sprite.rect else self._images[sprite.image].size
        return (height, width) if sprite.flip_diagonal else (width, height)

    def whole(self, index: int, tint: Colour = WHITE) -> pygame.Surface:
        return self._cut.get((index, tint), lambda: self._cut_out(index, tint))

    def sized(self, index: int, size: tuple[int, int], tint: Colour = WHITE) -> pygame.Surface:
        return self._sized.get((index, size, tint), lambda: stretched(self.whole(index, tint), size, self.crisp))

    def shadow(self, index: int, size: tuple[int, int]) -> pygame.Surface:
        """The blurred silhouette, with the same margin on every side."""
        return self._sized.get((index, size), lambda: _silhouette(self.sized(index, size)))

    def _cut_out(self, index: int, tint: Colour) -> pygame.Surface:
        sprite = self.records[index]
        image = self._images[sprite.image]
        if sprite.rect and image.get_rect().contains(sprite.rect):
            image = _with_alpha(image.subsurface(sprite.rect))
        elif sprite.rect:
            sheet, image = image, pygame.Surface([max(0, side) for side in sprite.rect[2:]], pygame.SRCALPHA)
            image.blit(sheet, (-sprite.rect[0], -sprite.rect[1]))
        if sprite.colour_key:
            image = _with_alpha(image)
            with pygame.PixelArray(image) as pixels:
                pixels.replace((*sprite.colour_key[:3], 255), (0, 0, 0, 0))
        if sprite.flip_diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        if sprite.flip_x or sprite.flip_y:
            image = pygame.transform.flip(image, sprite.flip_x, sprite.flip_y)
        if tint != WHITE:
            image = _with_alpha(image)
            image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
        return image


@lru_cache(maxsize=2)
def _decode_all(images: tuple[bytes, ...]) -> list[pygame.Surface]:
    """Kept, since the lab makes new scenery after every edit. The game's own tiles take the second place."""
    return [_decode(data, number) for number, data in enumerate(images, 1)]


def _decode(data: bytes, number: int) -> pygame.Surface:
    try:
        loaded = pygame.image.load(io.BytesIO(data))
        # A copy of a large painting would double the time and memory that it takes.
        if loaded.width * loaded.height > _PAINTING and loaded.get_bitsize() >= 24 and not loaded.get_colorkey():
            return loaded
        return _with_alpha(loaded)
    except pygame.error as error:
        raise BadInput(f"image {number} of the map is damaged, or not a kind we can read ({error})") from None


def _with_alpha(image: pygame.Surface) -> pygame.Surface:
    """Not convert_alpha, which needs a window."""
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _silhouette(image: pygame.Surface) -> pygame.Surface:
    blur = max(1, min(image.width // 24, 6))
    shadow = pygame.Surface((image.width + 4 * blur, image.height + 4 * blur), pygame.SRCALPHA)
    body = pygame.mask.from_surface(image, 200)
    # A tile that fills its square has its own floor painted in, and so no outline to go by.
    if body.count() < image.width * image.height:
        body.to_surface(shadow, setcolor=(0, 0, 0, 125), unsetcolor=None, dest=(2 * blur, 2 * blur))
    return pygame.transform.box_blur(shadow, blur)
