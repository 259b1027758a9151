"""Shows the ground's heights from above: paler ground higher up, cast shadows, cliff faces, arrows and labels."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from itertools import chain, product

import pygame
from pygame import Surface, Vector2

from game.geometry.squares import Square
from game.model.map_art import Cliffs
from game.model.terrain import Ground, Terrain
from game.ui.kit import palette, vector
from game.ui.kit.vector import style
from game.ui.scenery import height_labels
from game.ui.scenery.cache import SurfaceCache
from game.ui.scenery.cliffs import TALLEST, End, Face, breadth, clockwise, face_picture
from game.ui.scenery.layers import Canvas
from game.ui.scenery.stairs import WAYS, way_up
from game.ui.scenery.tilesets import scatter

_SHADOW = (10, 8, 26)
_DRAFT = 20
"""Pixels a square at which shadows are blurred."""
_CASTERS = tuple(product(range(-2, 2), repeat=2))
"""The squares from which a shadow, or the gloom at the foot of a cliff, can reach."""
_VARIANTS = 5

_shadows = SurfaceCache[tuple[tuple[int, ...], int]](4_000_000)


class Relief:
    def __init__(self, ground: Ground, cliffs: Callable[[Square], Cliffs]) -> None:
        self._ground, self._cliffs = ground, cliffs
        self._size = ground.width, ground.height
        self.usual = Counter(chain(*ground.heights)).most_common(1)[0][0]
        """The height that keeps the map's own colours."""
        self.labels = height_labels.label_squares(ground)
        stairs = ((x, y) for y, row in enumerate(ground.rows) for x, mark in enumerate(row) if mark == Terrain.STAIRS)
        self._up = {square: way for square in stairs if (way := way_up(ground.at, self.height, square))}

    def height(self, square: Square) -> int:
        """The ground runs on past the edge of the map."""
        (x, y), (width, height) = square, self._size
        return self._ground.heights[min(max(y, 0), height - 1)][min(max(x, 0), width - 1)]

    def paint(self, canvas: Canvas, walls: Collection[Square]) -> None:
        """`walls` fill their squares from floor to ceiling, so the ground's height under them does not show."""
        surface, side = canvas.surface, canvas.square[0]
        for square in canvas.squares(self._size):
            if square not in walls:
                _tint(surface.subsurface(canvas.rect(square)), self.height(square) - self.usual)
                others = ((square[0] + dx, square[1] + dy) for dx, dy in _CASTERS)
                if any(rises := tuple(self._drop(other, square, walls) for other in others)):
                    surface.blit(_shadow(rises, side), canvas.pixel(*square))
        near = sorted(canvas.squares(self._size, 1), key=self.height)
        for square, face in ((high, each) for high in near for each in self._faces(high, walls)):
            if (cliffs := self._cliffs(square)) != "none":
                picture, offset = face_picture(face, cliffs, side)
                surface.blit(picture, Vector2(canvas.pixel(*square)) + offset)

    def annotate(self, canvas: Canvas) -> None:
        """After the lighting, which must not dim the words."""
        side, (x, y) = canvas.square[0], canvas.pixel(0, 0)
        self.annotate_over(canvas.surface, (round(x), round(y)), side)

    def annotate_over(self, surface: pygame.Surface, origin: tuple[int, int], side: int) -> None:
        """`origin` is where the map's corner lies on the surface."""
        clip = surface.get_clip()
        for square in self._up.keys() | self.labels.keys():
            place = pygame.Rect(origin[0] + square[0] * side, origin[1] + square[1] * side, side, side)
            if not clip.colliderect(place):
                continue
            if way := self._up.get(square):
                surface.blit(_arrow(way, side), place)
            elif side >= height_labels.SMALLEST:
                words = height_labels.label(self.labels[square], side)
                surface.blit(words, words.get_rect(midbottom=(place.centerx, place.bottom - side // 7)))

    def _drop(self, high: Square, low: Square, walls: Collection[Square]) -> int:
        """In layers, as far as it is drawn. There is none along a flight of stairs."""
        drop = self.height(high) - self.height(low)
        if drop <= 0 or high in walls or low in walls:
            return 0
        dx, dy = high[0] - low[0], high[1] - low[1]
        way = self._up.get(low) or self._up.get(high)
        if (
            way
            and drop == dx * way[0] + dy * way[1]
            and (not dx * dy or self._up.keys() & {(high[0], low[1]), (low[0], high[1])})
        ):
            return 0
        return min(drop, TALLEST)

    def _faces(self, high: Square, walls: Collection[Square]) -> Iterator[Face]:
        for number, way in enumerate(WAYS):
            low, (dx, dy) = (high[0] + way[0], high[1] + way[1]), clockwise(way)
            if drop := self._drop(high, low, walls):
                ends = self._end(high, low, (-dx, -dy), walls), self._end(high, low, (dx, dy), walls)
                yield Face(way, drop, ends, scatter(high, number) % _VARIANTS)

    def _end(self, high: Square, low: Square, along: Square, walls: Collection[Square]) -> End:
        beside, ahead = ((x + along[0], y + along[1]) for x, y in (high, low))
        for turn, pair in ((-1, (ahead, low)), (0, (beside, ahead))):
            if drop := self._drop(*pair, walls):
                return End(turn, drop)
        # The face round the corner must turn to meet it, and not run on.
        runs_on = self._drop(ahead, beside, walls) or self._drop(low, ahead, walls)
        if not runs_on and (drop := self._drop(high, beside, walls)):
            return End(1, drop)
        return End(0, self._drop(high, low, walls))


def _tint(square: Surface, above: int) -> None:
    """Warmer and paler going up, and cooler and darker going down, by less and less."""
    strength = abs(above) / (abs(above) + 3.5)
    if above > 0:
        gain = square.copy()
        gain.fill([round(part * strength) for part in (80, 72, 52)], special_flags=pygame.BLEND_RGB_MULT)
        square.blit(gain, special_flags=pygame.BLEND_RGB_ADD)
        square.fill([round(part * strength) for part in (32, 28, 17)], special_flags=pygame.BLEND_RGB_ADD)
    elif above:
        square.fill([255 - round(part * strength) for part in (120, 112, 80)], special_flags=pygame.BLEND_RGB_MULT)


def _shadow(rises: tuple[int, ...], side: int) -> Surface:
    """What falls on a square from the higher ones round it. The taller they are, the further it reaches."""

    def make() -> Surface:
        cast, gloom = (Surface((2 * _DRAFT, 2 * _DRAFT), pygame.SRCALPHA) for _ in range(2))
        for draft in (cast, gloom):
            draft.fill((*_SHADOW, 0))
        for (dx, dy), rise in zip(_CASTERS, rises, strict=True):
            if rise:
                box = pygame.Rect((dx + 0.5) * _DRAFT, (dy + 0.5) * _DRAFT, _DRAFT, _DRAFT)
                far = box.move(Vector2(0.12 + 0.15 * rise, 0.18 + 0.18 * rise) * _DRAFT)
                outline = box.topleft, box.topright, far.topright, far.bottomright, far.bottomleft, box.bottomleft
                pygame.draw.polygon(cast, (*_SHADOW, 92), outline)
                foot = round(2 * _DRAFT * breadth((1, 0), rise))
                pygame.draw.rect(gloom, (*_SHADOW, 105), box.inflate(foot, foot))
        both = pygame.transform.box_blur(pygame.transform.box_blur(gloom, 2), 2)
        both.blit(pygame.transform.box_blur(cast, 1))
        return pygame.transform.smoothscale(both.subsurface(_DRAFT // 2, _DRAFT // 2, _DRAFT, _DRAFT), (side, side))

    return _shadows.get((rises, side), make)


@lru_cache(maxsize=32)
def _arrow(way: Square, side: int) -> Surface:
    """It points up the stairs."""
    up, across = Vector2(way) * side, Vector2(clockwise(way)) * side
    corners = (Vector2(side / 2) + up * a + across * b for a, b in ((-0.07, -0.15), (0.08, 0), (-0.07, 0.15)))
    points = [(each.x, each.y) for each in corners]
    strokes = style(None, palette.INK, side / 9, 0.6), style(None, palette.TEXT, side / 19, 0.9)
    return vector.draw((side, side), *(vector.polyline(points, stroke) for stroke in strokes))
