"""Lays the rules' light over the map, and marks the lamps that its picture does not show."""

from functools import lru_cache
from math import dist

import pygame
from pygame import Rect, Surface

from game.geometry.squares import Space, centre
from game.model.map_art import Picture
from game.model.terrain import FLAME, Lamp
from game.model.view import View
from game.rules.grid.board import board_of
from game.rules.grid.light import lamp_source, light_map, moving_sources
from game.ui.board.camera import Camera
from game.ui.kit import palette, vector
from game.ui.kit.icons import icon
from game.ui.scenery.cache import SurfaceCache
from game.ui.scenery.light_texture import TEXELS, Rgb, light_texture
from game.ui.widgets.memo import Memo

_PATCH = 4
"""Squares along a piece of the light that is stretched and kept. A step changes only those near it."""
_KEPT_PIXELS = 8_000_000

Patches = list[tuple[Surface, int, int]]


class Lights:
    def __init__(self, camera: Camera) -> None:
        self._camera, self._patches = camera, Memo[Patches]()
        self._stretched = SurfaceCache[tuple[bytes, tuple[int, int], int]](_KEPT_PIXELS)
        self._unpictured = Memo[list[Lamp]]()

    def draw(self, surface: Surface, view: View, picture: Picture | None) -> None:
        camera, ground = self._camera, view.layout.ground
        clip, whole = surface.get_clip(), Rect(camera.origin, (ground.width * camera.side, ground.height * camera.side))
        if ground.lighting and (shown := clip.clip(whole)):
            step = _PATCH * camera.side
            left, top = (shown.x - whole.x) // step, (shown.y - whole.y) // step
            right, bottom = (shown.right - whole.x) // step + 1, (shown.bottom - whole.y) // step + 1
            area = Rect(left * _PATCH, top * _PATCH, (right - left) * _PATCH, (bottom - top) * _PATCH)
            area = area.clip(0, 0, ground.width, ground.height)
            key = view.layout, view.rules, moving_sources(view), view.seen_light, area, camera.side
            patches = self._patches.get(key, lambda: self._cut(view, area))
            surface.set_clip(shown)
            surface.fblits([(patch, (whole.x + x, whole.y + y)) for patch, x, y in patches], pygame.BLEND_RGB_MULT)
            surface.set_clip(clip)
        for lamp in self._unpictured.get((ground, id(picture)), lambda: _unpictured(ground.lamps, picture)):
            x, y = camera.middle(Space.at(lamp.at))
            vector.put(surface, _flame(round(camera.side * 0.5), lamp.colour), (x, y))

    def _cut(self, view: View, area: Rect) -> Patches:
        """Each with its place in pixels from the map's corner."""
        board, side = board_of(view.layout), self._camera.side
        flames = [(lamp_source(board, lamp), lamp.colour) for lamp in view.layout.ground.lamps]
        flames += [(source, FLAME) for source in moving_sources(view)]
        wider = area.inflate(2, 2).clip(0, 0, board.width, board.height)
        texture = _rimmed(light_texture(view.layout, light_map(view), flames, wider))
        patches = []
        for y in range(area.top, area.bottom + 1, _PATCH):
            for x in range(area.left, area.right + 1, _PATCH):
                # Stretching runs from the middle of the first texel to that of the last, which the next patch shares.
                part = Rect((x - wider.x) * TEXELS, (y - wider.y) * TEXELS, *(_PATCH * TEXELS + 1,) * 2)
                if min((part := part.clip(texture.get_rect())).size) > 1:
                    half = side // (2 * TEXELS)
                    patches.append((self._stretch(texture.subsurface(part), side), x * side - half, y * side - half))
        return patches

    def _stretch(self, part: Surface, side: int) -> Surface:
        size = [-(-(length - 1) * side // TEXELS) for length in part.size]
        key = pygame.image.tobytes(part, "RGBX"), part.size, side
        return self._stretched.get(key, lambda: pygame.transform.smoothscale(part, size))


def _rimmed(texture: Surface) -> Surface:
    """With its outermost texels repeated once all round."""
    rimmed = Surface((texture.width + 2, texture.height + 2), 0, 32)
    rimmed.fblits([(texture, at) for at in ((0, 0), (2, 0), (0, 2), (2, 2), (1, 0), (1, 2), (0, 1), (2, 1), (1, 1))])
    return rimmed


def _unpictured(lamps: tuple[Lamp, ...], picture: Picture | None) -> list[Lamp]:
    """An export's lights are no part of its painting, unless they were baked in."""
    drawn = picture.lights if picture and (picture.lit or not picture.painted) else ()
    return [lamp for lamp in lamps if all(dist(each.at, centre(Space.at(lamp.at))) > 1.2 for each in drawn)]


@lru_cache(maxsize=16)
def _flame(size: int, colour: Rgb) -> Surface:
    middle = size, size
    picture = vector.draw((2 * size, 2 * size), vector.halo(middle, size, colour, 0.1, 0.75))
    vector.put(picture, icon("fire", size, palette.INK), (size + 1, size + 1.5))
    vector.put(picture, icon("fire", size, palette.mix(colour, palette.WHITE, 0.55)), middle)
    return picture
