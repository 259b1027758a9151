"""The lit map, baked a chunk at a time as it comes into view."""

from collections.abc import Iterable, Mapping
from functools import cache, partial

import pygame

from game.geometry.squares import Square
from game.model.ground import Ground, Terrain
from game.model.picture import Picture
from game.ui.scenery.autotile import MASONRY, ON_THE_FLOOR, alteration, feature, lies_over, moss
from game.ui.scenery.cache import SurfaceCache
from game.ui.scenery.keep import keep
from game.ui.scenery.layers import Canvas, Layers, paint_sprites
from game.ui.scenery.lighting import light_up, shade_floor
from game.ui.scenery.sprites import Sprites
from game.ui.scenery.surround import paint_surround
from game.ui.scenery.thin_walls import paint_thin_walls

CHUNK_PIXELS = 384
CACHE_PIXELS = 12_000_000
_BEDROCK = (23, 18, 26)
_RIPPLE = 2
"""A change shows this many squares away: it reshapes a neighbour, whose shadow falls on the next."""

_TERRAIN = {terrain.value: terrain for terrain in Terrain}

Chunk = tuple[int, int, int]
"""Its column and row, and the pixels a square."""


class Scenery:
    def __init__(self, ground: Ground, picture: Picture | None) -> None:
        self._ground = ground
        self._size = ground.width, ground.height
        self._layers = None if picture is None else Layers(picture, self._size)
        self._lights = () if picture is None else picture.lights
        self._changed: dict[Square, Terrain] = {}
        self.chunks = SurfaceCache[Chunk](CACHE_PIXELS)

    def draw(
        self, surface: pygame.Surface, origin: tuple[int, int], square: int, changed: Mapping[Square, Terrain]
    ) -> None:
        """Fills the clip rect. `changed` holds the squares that now differ from the ground."""
        self._note(changed)
        board = pygame.Rect(origin, (self._size[0] * square, self._size[1] * square))
        paint_surround(surface, board)
        shown = board.clip(surface.get_clip()).move(-board.x, -board.y)
        if not shown:
            return
        step = _span(square) * square
        # A cache smaller than the view would bake every chunk on every frame.
        self.chunks.budget = max(CACHE_PIXELS, (shown.w + 2 * step) * (shown.h + 2 * step))
        for row in range(shown.top // step, (shown.bottom - 1) // step + 1):
            for column in range(shown.left // step, (shown.right - 1) // step + 1):
                chunk = self.chunks.get((column, row, square), partial(self._bake, (column, row, square)))
                surface.blit(chunk, (board.x + column * step, board.y + row * step))

    def _note(self, changed: Mapping[Square, Terrain]) -> None:
        if changed == self._changed:
            return
        moved = {square for square, _ in changed.items() ^ self._changed.items()}
        self._changed = dict(changed)
        self.chunks.forget(lambda chunk: any(map(_area(chunk).inflate(2 * _RIPPLE, 2 * _RIPPLE).collidepoint, moved)))

    def _was(self, square: Square) -> Terrain:
        """Unlike the rules, the picture sees open floor past the edge: walls are capped there, and pools end."""
        x, y = square
        return _TERRAIN[self._ground.rows[y][x]] if 0 <= x < self._size[0] and 0 <= y < self._size[1] else Terrain.FLOOR

    def _now(self, square: Square) -> Terrain:
        return self._changed.get(square) or self._was(square)

    def _bake(self, chunk: Chunk) -> pygame.Surface:
        area, side = _area(chunk).clip((0, 0), self._size), chunk[2]
        canvas = Canvas(pygame.Surface((area.w * side, area.h * side), 0, 32), area.topleft, (side, side))
        canvas.surface.fill(_BEDROCK)
        squares, near = list(canvas.squares(self._size)), list(canvas.squares(self._size, 1))
        altered = [square for square in near if square in self._changed and self._now(square) != self._was(square)]
        gone = {square: self._was(square) for square in altered if not lies_over(self._was(square), self._now(square))}

        if self._layers:
            _lay(canvas, ((square, "flagstone") for square, was in gone.items() if was in ON_THE_FLOOR))
            for number in range(len(self._layers.layers)):
                self._layers.paint(canvas, number, gone, shadows=True)
        else:
            _lay(canvas, ((square, "flagstone") for square in squares))
            _lay(canvas, ((square, moss(self._ground, square)) for square in squares))
            _lay(canvas, ((square, feature(self._was, square)) for square in near if square not in gone))
        for square in altered:
            for look in alteration(self._was, self._now, square):
                _lay(canvas, [(square, look)])

        shade_floor(canvas, squares, {s for s in near if (self._now(s) if s in gone else self._was(s)) in MASONRY})
        paint_thin_walls(canvas, self._ground.walls)
        light_up(canvas, self._lights)
        return canvas.surface


def _span(side: int) -> int:
    """Squares along a chunk."""
    return max(1, min(32, CHUNK_PIXELS // side))


def _area(chunk: Chunk) -> pygame.Rect:
    column, row, side = chunk
    span = _span(side)
    return pygame.Rect(column * span, row * span, span, span)


@cache
def _own_sprites() -> Sprites:
    return Sprites(keep().picture)


def _lay(canvas: Canvas, looks: Iterable[tuple[Square, str | None]]) -> None:
    """Paints tiles of our own."""
    placed = [(keep().pick(look, square), canvas.rect(square)) for square, look in looks if look]
    paint_sprites(canvas.surface, _own_sprites(), placed, shadows=True)
