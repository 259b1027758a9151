"""The terrain as it stands: what is where and how high, what fits, and which steps the walls allow."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from game.geometry.lines import Dot, Stroke, corners, dot_at, meets, middle, short_of, touched
from game.geometry.squares import Space, Square, squares_of, squares_on_map
from game.model.map_objects import Layout
from game.model.terrain import BARE, PIT_LAYERS, Segment, Terrain

NO_ENTRY = frozenset((Terrain.WALL, Terrain.DOOR, Terrain.PORTCULLIS, Terrain.ARROW_SLIT))
_TERRAIN = {terrain.value: terrain for terrain in Terrain}
_Question = TypeVar("_Question", bound=Callable[..., Any])
_forgetters: list[Callable[[], None]] = []


class Board:
    def __init__(self, layout: Layout) -> None:
        ground = layout.ground
        self.width, self.height = ground.width, ground.height
        self.rows = list(ground.rows)
        for (x, y), terrain in layout.changed:
            self.rows[y] = self.rows[y][:x] + terrain + self.rows[y][x + 1 :]
        self.terrains = frozenset(_TERRAIN[mark] for mark in set("".join(self.rows)))
        self.foggy = Terrain.FOG in self.terrains or bool(layout.fog)
        self.rough, self.dark = layout.rough, frozenset(square for square, _ in layout.dark)
        self.looks = list(self.rows)
        """The same, with spells' fog and darkness over all but walls."""
        for y, (drawn, shades) in enumerate(zip(ground.rows, ground.shade, strict=False)):
            if self.rows[y] != shades:
                self.looks[y] = "".join(map(_shaded, drawn, self.rows[y], shades.ljust(self.width, Terrain.FLOOR)))
        self._own_looks = list(self.looks)
        self.clouds: dict[Square, list[tuple[Terrain, range]]] = {}
        """The layers that those spells fill."""
        for veil, cloud in ((Terrain.DARKNESS, layout.dark), (Terrain.FOG, layout.fog)):
            for (x, y), layers in cloud:
                if self._own_looks[y][x] not in (Terrain.WALL, Terrain.DOOR, Terrain.FOG):
                    self.clouds.setdefault((x, y), []).insert(0, (veil, layers))
                    self.looks[y] = self.looks[y][:x] + veil + self.looks[y][x + 1 :]
        self.thin = dict(_by_square(ground.walls))
        for square, strokes in _by_square(layout.doors).items():
            self.thin[square] = self.thin.get(square, ()) + strokes
        self.leaves = {(dot_at(a), dot_at(b)) for a, b in layout.doors}
        """Those of the thin walls that are closed doors."""
        self.windows = _by_square(layout.windows)
        self._nooks: dict[Square, tuple[Dot, ...]] = {}
        self.ceiling, self.roofed = ground.top, not (ground.sunlit or ground.outdoors) or ground.ceiling is not None
        self.rims = [list(row) for row in ground.heights or [(0,) * self.width] * self.height]
        """Rows of the ground's height in layers, were there no pits. A conjured wall counts as ground."""
        for (x, y), layers in layout.conjured:
            self.rims[y][x] = max(self.rims[y][x], min(layers.stop, self.ceiling))
        self.conjured = frozenset(square for square, _ in layout.conjured)
        self.floor, self.summit = min(map(min, self.rims)), max(map(max, self.rims))
        self.level = self.floor == self.summit
        """Whether all of the ground is at one height, but for pits."""
        self.pitted = Terrain.PIT in self.terrains
        self.fog_lies_low = all(self.rim(square) in layers for square, layers in layout.fog)

    def squares_in(self, box: Space) -> tuple[Square, ...]:
        return squares_on_map(box, self.width, self.height)

    def at(self, square: Square) -> Terrain:
        x, y = square
        return _TERRAIN[self.rows[y][x]] if 0 <= x < self.width and 0 <= y < self.height else Terrain.WALL

    def look(self, square: Square, z: int | None = None) -> Terrain:
        """In one layer or, without `z`, from above."""
        x, y = square
        if z is not None and square in self.clouds:
            return next((veil for veil, layers in self.clouds[square] if z in layers), self.own_look(square))
        return _TERRAIN[self.looks[y][x]] if 0 <= x < self.width and 0 <= y < self.height else Terrain.WALL

    def own_look(self, square: Square) -> Terrain:
        """Without any spell."""
        return _TERRAIN[self._own_looks[square[1]][square[0]]] if self.holds(square) else Terrain.WALL

    def rim(self, square: Square) -> int:
        x, y = square
        return self.rims[y][x] if 0 <= x < self.width and 0 <= y < self.height else self.floor

    def ground(self, square: Square) -> int:
        """The layer that lies on it."""
        return self.rim(square) - PIT_LAYERS * (self.pitted and self.at(square) is Terrain.PIT)

    def ground_under(self, space: Space) -> int:
        """The highest."""
        if self.level and not self.pitted:
            return self.floor
        return self.ground((space.x, space.y)) if space.span == 1 else max(map(self.ground, squares_of(space)))

    def rim_under(self, space: Space) -> int:
        """The height at which a flier skims, which is never down in a pit."""
        return self.floor if self.level else max(map(self.rim, squares_of(space)))

    def standing(self, square: Square, span: int = 1) -> Space:
        """The space of whoever stands there, whether or not it fits."""
        return Space(square[0], square[1], span, self.ground_under(Space(square[0], square[1], span)))

    def is_buried(self, space: Space) -> bool:
        """Whether all of it is below the ground."""
        return space.z < self.summit and space.z + space.span <= min(map(self.ground, squares_of(space)))

    def rims_around(self, a: Space, b: Space) -> tuple[int, int]:
        """The lowest and the highest in and beside the box round both spaces."""
        if self.level:
            return self.floor, self.floor
        left, right = max(0, min(a.x, b.x) - 1), max(a.x + a.span, b.x + b.span) + 1
        rows = self.rims[max(0, min(a.y, b.y) - 1) : max(a.y + a.span, b.y + b.span) + 1]
        rims = {rim for row in rows for rim in row[left:right]} or {self.floor}
        return min(rims), max(rims)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def is_all(self, space: Space, terrain: Terrain) -> bool:
        return terrain in self.terrains and all(self.at(square) is terrain for square in squares_of(space))

    def is_firm(self, space: Space) -> bool:
        """Whether none of it is over a pit or a trapdoor."""
        return all(self.at(square) not in (Terrain.PIT, Terrain.TRAPDOOR) for square in squares_of(space))

    def fits(self, space: Space) -> bool:
        """Between the walls, which are the same at every height."""
        if self._any_solid(space):
            return False
        squares = squares_of(space)
        # A wall through a square's very centre leaves it on neither side.
        return not (self.thin or self.windows) or not any(
            self.fenced((x, y), beside)
            for x, y in squares
            for beside in ((x, y), (x + 1, y), (x, y + 1))
            if beside in squares
        )

    def space_at(self, square: Square, span: int, z: int | None = None, burrows: bool = False) -> Space | None:
        """The space that a creature would fill there: its own or, squeezing, one size less. Without `z`, it stands."""
        for fills in (span, span - 1):
            if fills and self.fits(flat := Space.at(square, fills)):
                ground = self.ground_under(flat)
                layer = ground if z is None else z
                if (layer >= ground or burrows) and layer + fills <= self.ceiling:
                    return flat.in_layer(layer) if layer else flat
                # Only a gap makes it squeeze, and not a wish to get nearer the ceiling.
                if layer > ground and ground + fills <= self.ceiling:
                    return None
        return None

    def bars_step(self, start: Space, end: Space) -> str | None:
        """What stands between two neighbouring spaces that both fit, if anything does."""
        dx, dy, span = end.x - start.x, end.y - start.y, min(start.span, end.span)
        if dx and dy and (self._any_solid(Space(end.x, start.y, span)) or self._any_solid(Space(start.x, end.y, span))):
            return "a diagonal step cannot cut a corner"
        if dx and dy and (self.pitted or not self.level) and self._cuts_ground(start, end, span):
            return "a diagonal step cannot cut the corner of higher ground"
        if self.thin and any(self.parted(s, (s[0] + dx, s[1] + dy)) for s in squares_of(Space.at(start.square, span))):
            return "a wall or closed door is in the way"
        if self.windows and self.window_between(Space.at(start.square, span), Space.at(end.square, span)):
            return "a window is in the way"
        return None

    def parted(self, a: Square, b: Square) -> bool:
        """Whether a thin wall meets the line between the centres of two neighbouring squares."""
        return any(meets(middle(a), middle(b), wall) for wall in self.thin.get(a, ()) + self.thin.get(b, ()))

    def fenced(self, a: Square, b: Square) -> bool:
        """Whether a thin wall or a window keeps a creature from passing between two neighbouring squares."""
        return self.parted(a, b) or (bool(self.windows) and self.window_between(Space.at(a), Space.at(b)))

    def window_between(self, start: Space, end: Space) -> bool:
        """Whether a creature that went straight from one to the other would pass through a window."""
        dx, dy = end.x - start.x, end.y - start.y
        lines = ((middle((x, y)), middle((x + dx, y + dy))) for x, y in squares_of(start))
        return any(
            meets(*line, window)
            for line in lines
            for square in touched(*line)
            for window in self.windows.get(square, ())
        )

    def corners_of(self, square: Square) -> tuple[Dot, ...]:
        """Clockwise from the top left. One that an off-grid wall cuts off is drawn in to the centre's side of it."""
        if square not in self.thin:
            return corners(Space.at(square))
        if square not in self._nooks:
            centre, walls = middle(square), self.thin[square]
            self._nooks[square] = tuple(short_of(centre, corner, walls) for corner in corners(Space.at(square)))
        return self._nooks[square]

    def _cuts_ground(self, start: Space, end: Space, span: int) -> bool:
        corner = max(self.ground_under(Space(end.x, start.y, span)), self.ground_under(Space(start.x, end.y, span)))
        return corner > max(start.z, end.z) and all(each.z >= self.ground_under(each) for each in (start, end))

    def _any_solid(self, space: Space) -> bool:
        if space.span == 1:
            return self.at(space.square) in NO_ENTRY
        return any(self.at(square) in NO_ENTRY for square in squares_of(space))


def _shaded(drawn: str, now: str, shade: str) -> str:
    """Whoever paints floor, dim light or darkness says what the light is there."""
    states_its_light = (drawn == now and now in BARE) or now in (Terrain.WALL, Terrain.DOOR, Terrain.FOG)
    return shade if shade in (Terrain.DIM, Terrain.DARKNESS) and not states_its_light else now


_BOARDS = 16
_known: dict[int, tuple[Layout, Board]] = {}
"""By the layout's identity, which holding the layout keeps from being reused."""


def board_cache(most: int) -> Callable[[_Question], _Question]:
    """A bounded cache of answers about boards, which `forget_boards` empties."""

    def cached(question: _Question) -> _Question:
        remembering = lru_cache(maxsize=most)(question)
        _forgetters.append(remembering.cache_clear)
        return cast("_Question", remembering)

    return cached


def forget_boards() -> None:
    """For when no board is in use. An evening of different maps would otherwise fill every cache to its bound."""
    for forget in (*_forgetters, _shared.cache_clear, _by_square.cache_clear, _known.clear):
        forget()


def board_of(layout: Layout) -> Board:
    """Equal layouts share one. Finding that two are equal compares every wall, so it is done once for each."""
    if (found := _known.get(id(layout))) is None:
        if len(_known) >= _BOARDS:
            _known.clear()
        found = _known[id(layout)] = layout, _shared(layout)
    return found[1]


@lru_cache(maxsize=_BOARDS)
def _shared(layout: Layout) -> Board:
    return Board(layout)


@lru_cache(maxsize=8)
def _by_square(segments: tuple[Segment, ...]) -> dict[Square, tuple[Stroke, ...]]:
    found: dict[Square, list[Stroke]] = {}
    for start, end in segments:
        stroke = dot_at(start), dot_at(end)
        for square in touched(*stroke):
            found.setdefault(square, []).append(stroke)
    return {square: tuple(strokes) for square, strokes in found.items()}
