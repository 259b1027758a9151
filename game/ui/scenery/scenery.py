"""The lit map, baked a chunk at a time as it comes into view."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from math import dist

import pygame
from msgspec.structs import replace

from game.geometry.squares import Square
from game.model.errors import BadInput
from game.model.map_art import WIDEST_FLAME, Cliffs, Colour, Picture
from game.model.terrain import Ground, Heights, Terrain
from game.ui.scenery.animation import Animations, Phase
from game.ui.scenery.autotile import MASONRY, ON_THE_FLOOR, alteration, feature, lies_over, moss
from game.ui.scenery.backdrop import paint_surround
from game.ui.scenery.cache import SurfaceCache
from game.ui.scenery.layers import LYING, Canvas, Layers, paint_sprites
from game.ui.scenery.lighting import light_up, overexpose, reach_of, shade_floor
from game.ui.scenery.relief import Relief
from game.ui.scenery.sprites import WHITE, Sprites
from game.ui.scenery.thin_walls import ThinWalls
from game.ui.scenery.tilesets import keep

CHUNK_PIXELS = 256
CACHE_PIXELS = 12_000_000
_VEILED = (255, 255, 255, 175)
"""Terrain that is marked on a painting lets the painting show through."""
_BEDROCK = (23, 18, 26)
_WHOLE = ("flagstone", "stairs")
"""The looks that hide all that was drawn on a square, its cliffs and shadows too."""
_FRAMES_BAKED = 6
_RIPPLE = 2
"""A change shows this many squares away: it reshapes a neighbour, whose shadow falls on the next."""

_TERRAIN = {terrain.value: terrain for terrain in Terrain}

Chunk = tuple[int, int, int]
"""Its column and row, and the pixels a square."""
Baked = tuple[Chunk, Phase]


class Scenery:
    def __init__(self, ground: Ground, picture: Picture | None, even: bool = False) -> None:
        """With `even`, it is made ready for whoever lays the rules' light over it."""
        self._ground = ground
        self._size = ground.width, ground.height
        self._rows = _pictured(ground, picture)
        self._repainted = {
            (x, y): _TERRAIN[now]
            for y, (old, new) in enumerate(zip(self._rows, ground.rows, strict=True))
            if old != new
            for x, (was, now) in enumerate(zip(old, new, strict=True))
            if was != now
        }
        self._painting = picture is not None and picture.painted
        self._walls = ThinWalls(ground.walls, fine=self._painting)
        self._animations = Animations(picture.sprites if picture else ())
        self.phase: Phase = ()
        self._animated: dict[Chunk, frozenset[int]] = {}
        self._last: dict[Chunk, Baked] = {}
        self._layers = None if picture is None else Layers(picture, self._size)
        lights = () if even or picture is None or picture.lit else picture.lights
        self._even = even
        self._night = not even and (ground.night or ground.lighting in ("dim", "dark"))
        self._lights = [light for light in lights if not self._night or light.radius <= WIDEST_FLAME]
        self._reaches = [reach_of(light) for light in self._lights]
        self._changed: dict[Square, Terrain] = {}
        self._board = pygame.Rect()
        self._usual_cliffs: Cliffs = picture.cliffs if picture else "masonry"
        self._relief = None if ground.is_level else Relief(ground, self._cliffs)
        self.chunks = SurfaceCache[Baked](CACHE_PIXELS)

    def reshape(self, heights: Heights) -> None:
        """Takes new heights for the same map, and bakes again only what they change."""
        old, before, self._ground = self._ground, self._relief, replace(self._ground, heights=heights)
        self._relief = now = None if self._ground.is_level else Relief(self._ground, self._cliffs)
        if not (before and now and before.usual == now.usual):
            self.chunks.forget(lambda _: True)
            return
        rows = ((y, was, row) for y, (was, row) in enumerate(zip(old.heights, heights, strict=True)) if was != row)
        moved = {(x, y) for y, was, row in rows for x, height in enumerate(row) if height != was[x]}
        self._forget(moved | (before.labels.keys() ^ now.labels.keys()))

    def animate(self, seconds: float) -> bool:
        """Sets the time since the tiles began to move. Returns whether that changes any of them."""
        before, self.phase = self.phase, self._animations.at(seconds)
        return self.phase != before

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
        wanted = _chunks_under(shown, square)
        ahead = _chunks_under(shown.move(self._heading(board) * step).clip((0, 0), board.size), square)
        # A cache smaller than the view would bake every chunk on every frame.
        self.chunks.budget = max(CACHE_PIXELS, len({*wanted, *ahead}) * step**2)
        ready = all(self._key(chunk) in self.chunks for chunk in wanted)
        for chunk, key in self._keys(wanted).items():
            baked = self.chunks.get(key, partial(self._bake, *key))
            surface.blit(baked, (board.x + chunk[0] * step, board.y + chunk[1] * step))
        if ready:
            self._bake_one(ahead, shown.center)
        self._board = board

    def annotate(self, surface: pygame.Surface, origin: tuple[int, int], square: int) -> None:
        """The heights' words and arrows of `even` scenery, which go on after the light so that it cannot dim them."""
        if self._relief and self._even:
            self._relief.annotate_over(surface, origin, square)

    def _key(self, chunk: Chunk) -> Baked:
        """A chunk is baked once for each state of the animated tiles that are in it."""
        if not (self.phase and self._layers):
            return chunk, ()
        if chunk not in self._animated:
            self._animated[chunk] = self._layers.animated_in(_area(chunk))
        return chunk, tuple(entry for entry in self.phase if entry[0] in self._animated[chunk])

    def _keys(self, wanted: list[Chunk]) -> dict[Chunk, Baked]:
        """Only a few chunks are baked afresh for a new frame. The others keep their last until their turn comes."""
        keys = {chunk: self._key(chunk) for chunk in wanted}
        if self.phase:
            due = [c for c, last in self._last.items() if c in keys and keys[c] not in self.chunks]
            waiting = {c: self._last[c] for c in due[_FRAMES_BAKED:] if self._last[c] in self.chunks}
            # Those that have waited come first next time.
            keys = waiting | {chunk: key for chunk, key in keys.items() if chunk not in waiting}
        self._last = keys
        return keys

    def _heading(self, board: pygame.Rect) -> pygame.Vector2:
        """Which way the view has scrolled since the last frame, as at most 1 across and 1 down."""
        moved = pygame.Vector2(self._board.topleft) - board.topleft
        return moved / max(abs(moved.x), abs(moved.y), 1)

    def _bake_one(self, chunks: list[Chunk], middle: tuple[int, int]) -> None:
        """One a frame of those that a scroll is heading for, so that a whole row does not fall due at once."""
        missing = [chunk for chunk in chunks if self._key(chunk) not in self.chunks]
        if missing:
            nearest = min(missing, key=lambda chunk: dist(_area(chunk).center, [at / chunk[2] for at in middle]))
            self.chunks.get(key := self._key(nearest), partial(self._bake, *key))

    def _note(self, changed: Mapping[Square, Terrain]) -> None:
        changed = {**self._repainted, **changed} if self._repainted else changed
        if changed == self._changed:
            return
        moved = {square for square, _ in changed.items() ^ self._changed.items()}
        self._changed = dict(changed)
        self._forget(moved)

    def _forget(self, moved: set[Square]) -> None:
        self.chunks.forget(lambda key: any(map(_area(key[0]).inflate(2 * _RIPPLE, 2 * _RIPPLE).collidepoint, moved)))

    def _was(self, square: Square) -> Terrain:
        """Unlike the rules, the picture sees open floor past the edge: walls are capped there, and pools end."""
        x, y = square
        return _TERRAIN[self._rows[y][x]] if 0 <= x < self._size[0] and 0 <= y < self._size[1] else Terrain.FLOOR

    def _now(self, square: Square) -> Terrain:
        return self._changed.get(square) or self._was(square)

    def _bake(self, chunk: Chunk, phase: Phase) -> pygame.Surface:
        area, side = _area(chunk).clip((0, 0), self._size), chunk[2]
        canvas = Canvas(pygame.Surface((area.w * side, area.h * side), 0, 32), area.topleft, (side, side), dict(phase))
        canvas.surface.fill(_BEDROCK)
        squares, near = list(canvas.squares(self._size)), list(canvas.squares(self._size, 1))
        altered = [square for square in near if square in self._changed and self._now(square) != self._was(square)]
        gone = {square: self._was(square) for square in altered if not lies_over(self._was(square), self._now(square))}

        if self._layers:
            _lay(canvas, ((square, "flagstone") for square, was in gone.items() if was in ON_THE_FLOOR))
            for number in range(self._layers.lying):
                self._layers.paint(canvas, number, gone, shadows=True)
            self._raise(canvas)
            for number in range(self._layers.lying, len(self._layers.layers)):
                self._layers.paint(canvas, number, gone, shadows=True)
        else:
            _lay(canvas, ((square, "flagstone") for square in squares))
            _lay(canvas, ((square, moss(self._ground, square)) for square in squares))
            looks = [(s, feature(self._was, s, self._height)) for s in near if s not in gone]
            _lay(canvas, ((square, look) for square, look in looks if self._was(square) in LYING))
            self._raise(canvas)
            _lay(canvas, ((square, look) for square, look in looks if self._was(square) not in LYING))
        for square in altered:
            floored = self._layers is not None and self._layers.keeps_floor(square, self._was(square))
            lasting = self._repainted.get(square) is self._now(square)
            for look in alteration(self._was, self._now, square, self._height, lasting):
                if not ((floored or self._painting) and look == "flagstone"):
                    _lay(canvas, [(square, look)], _VEILED if lasting and self._painting else WHITE)
                    if look.startswith(_WHOLE) and square in squares and not self._painting:
                        self._raise(Canvas(canvas.surface.subsurface(canvas.rect(square)), square, canvas.square))

        walls = {s for s in near if (self._now(s) if s in gone else self._was(s)) in MASONRY}
        blocks = {s for s in walls if s in gone or not (self._layers and self._layers.casts_own_shadow(s))}
        # Bare flagstones have nothing else to count squares by, and their joints look like a thin grid.
        shade_floor(canvas, squares, walls, blocks, bold=self._layers is None)
        self._walls.paint(canvas)
        # A map without lights is left evenly lit.
        if self._lights or self._night:
            near_lights = (self._lights[index] for index in pygame.FRect(area).collidelistall(self._reaches))
            light_up(canvas, near_lights, self._night)
        elif self._even:
            overexpose(canvas)
        if self._relief and not self._even:
            self._relief.annotate(canvas)
        return canvas.surface

    def _cliffs(self, square: Square) -> Cliffs:
        return (self._layers and self._layers.cliffs_at(square)) or self._usual_cliffs

    def _height(self, square: Square) -> int:
        return self._relief.height(square) if self._relief else 0

    def _raise(self, canvas: Canvas) -> None:
        if self._relief:
            walls = (square for square in canvas.squares(self._size, 2) if self._now(square) in MASONRY)
            self._relief.paint(canvas, {s for s in walls if not (self._layers and self._layers.casts_own_shadow(s))})


def trapdoors_hidden(ground: Ground) -> dict[Square, Terrain]:
    """The changes with which to draw a map for those who have not yet found its trapdoors."""
    rows = ((y, row) for y, row in enumerate(ground.rows) if Terrain.TRAPDOOR in row)
    return {(x, y): Terrain.FLOOR for y, row in rows for x, mark in enumerate(row) if mark == Terrain.TRAPDOOR}


def _pictured(ground: Ground, picture: Picture | None) -> tuple[str, ...]:
    """The terrain that is drawn before anything is painted over it."""
    if picture is None or not picture.rows:
        return ground.rows
    if list(map(len, picture.rows)) != list(map(len, ground.rows)) or not set("".join(picture.rows)) <= set(_TERRAIN):
        raise BadInput("the map's picture does not match its terrain")
    return picture.rows


def _span(side: int) -> int:
    """Squares along a chunk."""
    return max(1, min(32, CHUNK_PIXELS // side))


def _chunks_under(pixels: pygame.Rect, side: int) -> list[Chunk]:
    step = _span(side) * side
    columns = range(pixels.left // step, (pixels.right - 1) // step + 1)
    rows = range(pixels.top // step, (pixels.bottom - 1) // step + 1)
    return [(column, row, side) for row in rows for column in columns] if pixels else []


def _area(chunk: Chunk) -> pygame.Rect:
    column, row, side = chunk
    span = _span(side)
    return pygame.Rect(column * span, row * span, span, span)


@cache
def _own_sprites() -> Sprites:
    return Sprites(keep().picture)


def _lay(canvas: Canvas, looks: Iterable[tuple[Square, str | None]], tint: Colour = WHITE) -> None:
    """Paints tiles of our own."""
    placed = [(keep().pick(look, square), canvas.rect(square)) for square, look in looks if look]
    paint_sprites(canvas.surface, _own_sprites(), placed, tint, shadows=tint == WHITE)
