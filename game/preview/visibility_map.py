"""Cover and sight from one creature to every square, quickly enough to follow a drag.

Shadows settle most squares at once. Those that they leave in doubt are asked of the rules that an attack uses, and
tests hold the rest to the same answers. Walls off the grid leave hundreds in doubt, so a survey comes in instalments,
each a few milliseconds' work. On most boards the first is the whole. Shadows know nothing of height, so wherever the
creature and a square are not on one level stretch, the rules are asked too.
"""

from collections.abc import Generator, Iterable, Iterator
from functools import lru_cache, reduce
from itertools import product
from operator import and_, or_
from typing import Generic, NamedTuple, TypeVar

from game.geometry.lines import UNIT, Stroke
from game.geometry.shadows import Four, Obstacles, shadows_on
from game.geometry.squares import Space, Square, apart_on_the_map, squares_apart, squares_of
from game.model.creature import Cover, Stats
from game.model.srd_terms import COVER_LEVELS, CoverLevel
from game.model.terrain import Terrain
from game.model.view import Body, View
from game.rules.grid.board import NO_ENTRY, Board, board_of
from game.rules.grid.cover import cover, cover_at, screening
from game.rules.grid.distance import feet_between
from game.rules.grid.light import DARK, avoids_magical_darkness, light_map
from game.rules.grid.line_of_sight import WALLS, has_line, on_the_flat, terrain_cover
from game.rules.grid.vision import blindsight, darksight, why_obscured

WIDEST = 64
"""On a larger map, only so many squares a side are surveyed, around the creature."""
_BARS, _OPAQUE = NO_ENTRY - WALLS, WALLS | {Terrain.FOG}
_SHIFT = 8
_QUICK_STROKES, _COVERS_AT_ONCE, _LINES_AT_ONCE, _SLOPES_AT_ONCE = 200, 20, 50, 25

T = TypeVar("T")


class SquareMap(NamedTuple, Generic[T]):
    found: dict[Square, T]
    whole: bool = False
    """Until it is, a square that is missing may yet be found."""


class _Lines(NamedTuple):
    """From one corner of a creature."""

    origin: Square
    stopped: Four
    doubtful: int

    @property
    def sealed(self) -> int:
        a, b, c, d = self.stopped
        return a & b & c & d


class _Window:
    """The surveyed part of a board. Its squares count from its own top left."""

    def __init__(self, board: Board, left: int, top: int) -> None:
        self.board, self.left, self.top = board, left, top
        self.grid = grid = shadows_on(min(board.width, WIDEST), min(board.height, WIDEST))
        near = [(x, y) for y in range(-1, grid.height + 1) for x in range(-1, grid.width + 1)]
        self._looks = {s: (board.at(self.outer(s)), board.look(self.outer(s))) for s in near}
        self._every = [self.outer(square) for square in grid.every]
        self._uprights: set[Square] = set()
        self._flats: set[Square] = set()
        self._slanting: set[Stroke] = set()
        slanted = [s for s in near if [True for wall in board.thin.get(self.outer(s), ()) if self._sort(wall)]]
        self._slanted = grid.bits(slanted) & grid.all
        self.low = self.of(frozenset((Terrain.LOW_WALL,)))
        self.slits = self.of(frozenset((Terrain.ARROW_SLIT,)))
        self.pits = grid.bits(self.of(frozenset((Terrain.PIT,)))) & grid.all
        self.unwalled = grid.all & ~grid.bits(self.of(WALLS))
        self.floor = grid.bits(s for s in near if board.fits(Space.at(self.outer(s)))) & grid.all
        self.fog = grid.bits(self.of(_OPAQUE, seen=True))
        self.obstacles = lru_cache(maxsize=8)(self._obstacles)

    def outer(self, square: Square) -> Square:
        return square[0] + self.left, square[1] + self.top

    def inner(self, space: Space) -> Space:
        return space.shifted(-self.left, -self.top)

    def squares(self, bits: int) -> list[Square]:
        return list(self.grid.squares(bits, self._every))

    def of(self, kinds: frozenset[Terrain], seen: bool = False) -> list[Square]:
        return [square for square, terrain in self._looks.items() if terrain[seen] in kinds]

    def cast_shadows(self, space: Space) -> Iterator[None]:
        """Pauses before each corner's, where there are so many walls off the grid that they are slow."""
        own = self.inner(space)
        origins = product((own.x, own.x + own.span), (own.y, own.y + own.span))
        for origin in origins if len(self._slanting) > _QUICK_STROKES else ():
            yield
            _crossing(self, origin)

    def lines(self, space: Space, obstacles: Obstacles) -> list[_Lines]:
        grid, own, found = self.grid, self.inner(space), []
        for corner, (dx, dy) in enumerate(((0, 0), (1, 0), (1, 1), (0, 1))):
            origin, home = (own.x + dx * own.span, own.y + dy * own.span), own.corner_squares[corner]
            crossed, touched = _crossing(self, origin)
            a, b, c, d = grid.stopped(origin, (corner + 2) % 4, obstacles)
            e, f, g, h = grid.by_corner([crossed] * 4)
            doubt = grid.all if grid.bits([home]) & self._slanted else self._slanted
            for touching in grid.by_corner([touched] * 4):
                doubt |= touching
            lines = _Lines(origin, (a | e, b | f, c | g, d | h), 0)
            found.append(lines._replace(doubtful=doubt & ~lines.sealed))
        return found

    def crossing(self, origin: Square) -> tuple[int, int]:
        return self.grid.crossing(origin, self._slanting)

    def _obstacles(self, kinds: frozenset[Terrain], seen: bool, besides: frozenset[Square]) -> Obstacles:
        squares = [square for square in self.of(kinds, seen) if square not in besides]
        return self.grid.obstacles(squares, sorted(self._uprights), sorted(self._flats))

    def _sort(self, wall: Stroke) -> bool:
        """Returns whether it leaves the grid's lines."""
        (ax, ay), (bx, by) = sorted((x - self.left * UNIT, y - self.top * UNIT) for x, y in wall)
        if any(at % UNIT for at in (ax, ay, bx, by)) or (ax == bx) == (ay == by):
            self._slanting.add(((ax, ay), (bx, by)))
            return True
        self._uprights.update((ax // UNIT, y) for y in range(ay // UNIT, by // UNIT))
        self._flats.update((x, ay // UNIT) for x in range(ax // UNIT, bx // UNIT))
        return False


_windows = lru_cache(maxsize=4)(_Window)
_crossing = lru_cache(maxsize=64)(_Window.crossing)
_NONE = frozenset[Square]()


def cover_map(view: View, who: str) -> Iterator[SquareMap[CoverLevel]]:
    """What a creature of one square would have wherever it could stand, and what those on the board have."""
    start = view.space(who)
    if not (window := _window_for(view, start)):
        yield SquareMap({}, True)
        return
    yield from (SquareMap({}) for _ in window.cast_shadows(start))
    board, grid, own = window.board, window.grid, window.inner(start).in_layer(0)
    leaned = frozenset(s for s in window.slits if squares_apart(Space.at(s), own) <= 1)
    walled = window.lines(start, window.obstacles(WALLS, False, _NONE))
    barred = window.lines(start, window.obstacles(NO_ENTRY, False, leaned)) if window.board.terrains & _BARS else walled
    screens = [body for body in view.bodies.values() if body.space != start and screening(view, body.id)]
    screens = screens if view.rules.creature_cover else []
    low = [(squares_apart(Space.at(s), own), s) for s in window.low]
    at_least, doubt, clear = [grid.all] * len(COVER_LEVELS), 0, 0
    for lines, bars in zip(walled, barred, strict=True):
        a, b, c, d = lines.stopped
        levels = [grid.all, a | b | c | d, a & b & (c | d) | c & d & (a | b), lines.sealed]
        for by_walls, by_either in zip(lines.stopped, bars.stopped, strict=True):
            levels[2] |= by_either & ~by_walls
        levels[1] |= grid.entering(lines.origin, [Space.at(s) for apart, s in low if apart > 1])
        for x, y in (s for apart, s in low if apart == 1):
            levels[1] |= grid.entering(lines.origin, [Space(x, y, 1)]) & grid.bits(squares_of(Space(x - 1, y - 1, 3)))
        for body in (body for body in screens if start.z in body.space.layers):
            gives = COVER_LEVELS.index(view.get(body.id, Cover).gives)
            space = window.inner(body.space)
            if -space.span < space.x < grid.width and -space.span < space.y < grid.height:
                levels[gives] |= grid.entering(lines.origin, [space])
        for rank in (3, 2, 1):
            at_least[rank] &= levels[rank]
            levels[rank - 1] |= levels[rank]
        doubt |= lines.doubtful
        clear |= ~lines.doubtful & ~levels[1]
    doubt = doubt & ~clear | grid.bits(s for slit in leaned for s in squares_of(Space.at(slit).grown(1)))
    found: dict[Square, CoverLevel] = {}
    for level, squares, more in zip(COVER_LEVELS, at_least, [*at_least[1:], 0], strict=True):
        found |= dict.fromkeys(window.squares(squares & ~more & ~doubt & window.floor), level)
    # A creature's squares may yet change, so they wait for the end.
    taken = [square for body in view.bodies.values() for square in squares_of(body.space)]
    sloping = _sloping(window, start) & window.floor & ~_sealed(walled)
    shaded = _shaded(window, start, walled, screens) if sloping else 0
    doubtful = sorted(
        window.squares((doubt | sloping) & window.floor), key=lambda s: apart_on_the_map(Space.at(s), start)
    )
    quick, work = {square: found.pop(square) for square in doubtful if square in found}, 0.0
    for square in doubtful:
        if work >= _COVERS_AT_ONCE:
            yield SquareMap(_without(found, taken))
            work = 0
        there = board.standing(square)
        if on_the_flat(board, start, there):
            work += 0.1 if square in quick else 1
            found[square] = quick.get(square) or cover_at(view, who, there).level
            continue
        found[square], work = terrain_cover(board, start, there), work + 1
        if found[square] != "total" and shaded & grid.bits([window.inner(there).square]):
            found[square], work = cover_at(view, who, there).level, work + 3
    for body in sorted(view.bodies.values(), key=lambda body: body.space.z):
        held = [square for square in squares_of(body.space) if square in found]
        shares = any(taken.count(square) > 1 for square in held)
        if body.space != start and held and (shares or not on_the_flat(board, start, body.space)):
            found |= dict.fromkeys(held, cover(view, who, body.id).level)
            yield from [SquareMap(_without(found, taken))] * (not board.level)
        elif body.id != who and held and (body.space.span > 1 or view.get(body.id, Cover).granted != "none"):
            # A big creature has the least cover of its squares, unless some obstacle is too near to count.
            plain = view.get(body.id, Cover).granted == "none" and squares_apart(body.space, start) > 2
            plain &= len(held) == body.space.span**2 and not doubt & grid.bits(squares_of(window.inner(body.space)))
            plain &= all(window.board.at(square) is not Terrain.LOW_WALL for square in held)
            least = min((found[square] for square in held), key=COVER_LEVELS.index)
            found |= dict.fromkeys(held, least if plain else cover(view, who, body.id).level)
    yield SquareMap(
        _without(found, (s for s in squares_of(start) if not squares_apart(board.standing(s), start))), True
    )


def _sloping(window: _Window, start: Space) -> int:
    """The squares to which a line may rise or fall."""
    board = window.board
    return window.pits if board.level and start.z == board.floor else window.grid.all


def _sealed(lines: list[_Lines]) -> int:
    """The squares that walls hide from every corner, and so at every height."""
    return reduce(and_, (each.sealed for each in lines))


def _shaded(window: _Window, start: Space, lines: list[_Lines], screens: list[Body]) -> int:
    """The squares to which a line may pass through, over or under another creature."""
    grid, spaces = window.grid, [window.inner(body.space) for body in screens]
    if any(not apart_on_the_map(body.space, start) for body in screens):
        return grid.all
    spaces = [space for space in spaces if -space.span < space.x < grid.width and -space.span < space.y < grid.height]
    own = (s for space in spaces for s in squares_of(space) if 0 <= s[0] < grid.width and 0 <= s[1] < grid.height)
    return reduce(or_, (grid.entering(each.origin, spaces) for each in lines), grid.bits(own))


def sight_map(view: View, who: str) -> Iterator[SquareMap[str | None]]:
    """What hides each square that is not a wall, or None if it is in sight."""
    start = view.space(who)
    if not (window := _window_for(view, start)):
        yield SquareMap({}, True)
        return
    yield from (SquareMap({}) for _ in window.cast_shadows(start))
    board, senses, sensed = window.board, view.get(who, Stats).senses, blindsight(view, who)
    sloping = (_sloping(window, start) if board.fog_lies_low else window.grid.all) & window.unwalled
    found: dict[Square, str | None] = {}
    yield from _sight_over_ground(view, who, window, sloping, found)
    if not (level := window.unwalled & ~sloping):
        yield SquareMap(found, True)
        return
    unwalled = yield from _with_a_line(window, start, True)
    unfogged = (yield from _with_a_line(window, start, False)) if board.foggy else unwalled
    levels = light_map(view)
    rows = ((y, row) for y, row in enumerate(levels) if DARK in row)
    unlit = window.grid.bits(
        (x - window.left, y - window.top) for y, row in rows for x, level in enumerate(row) if level == DARK
    )
    for bits in (~unwalled, unwalled & ~unfogged, unfogged):
        # Squares alike in all that sight depends on share one answer.
        answers: dict[object, str | None] = {}
        special = window.unwalled if sensed else unlit & unfogged
        if plain := window.squares(bits & level & ~special):
            nearest = min(plain[:: len(plain) // 16 + 1], key=lambda s: apart_on_the_map(Space.at(s), start))
            found |= dict.fromkeys(plain, why_obscured(view, who, board.standing(nearest)))
        for square in window.squares(bits & level & special):
            feet, dark = feet_between(view.rules, start, board.standing(square)), levels[square[1]][square[0]] == DARK
            near = feet <= sensed, feet <= senses.darkvision, feet <= max(senses.truesight, darksight(view, who))
            pierced = dark and avoids_magical_darkness(view, start, square)
            if (kind := (dark, near, pierced)) not in answers:
                answers[kind] = why_obscured(view, who, board.standing(square))
            found[square] = answers[kind]
    yield SquareMap(found, True)


def _sight_over_ground(
    view: View, who: str, window: _Window, squares: int, found: dict[Square, str | None]
) -> Iterator[SquareMap[str | None]]:
    """Adds those squares to what is `found`, the nearest first."""
    board, start = window.board, view.space(who)
    if squares and not blindsight(view, who):
        hidden = squares & _sealed(window.lines(start, window.obstacles(WALLS, False, _NONE)))
        if walled := window.squares(hidden):
            found |= dict.fromkeys(walled, why_obscured(view, who, board.standing(walled[0])))
        squares &= ~hidden
    for number, square in enumerate(
        sorted(window.squares(squares), key=lambda s: apart_on_the_map(Space.at(s), start)), 1
    ):
        if number % _SLOPES_AT_ONCE == 0:
            yield SquareMap(dict(found))
        found[square] = why_obscured(view, who, board.standing(square))


def _without(found: dict[Square, T], squares: Iterable[Square]) -> dict[Square, T]:
    found = dict(found)
    for square in squares:
        found.pop(square, None)
    return found


def _with_a_line(window: _Window, start: Space, through_fog: bool) -> Generator[SquareMap[str | None], None, int]:
    grid, homes = window.grid, window.inner(start).corner_squares
    obstacles = window.obstacles(WALLS if through_fog else _OPAQUE, not through_fog, _NONE)
    fog, sure, doubt = 0 if through_fog else window.fog, 0, 0
    for home, lines in zip(homes, window.lines(start, obstacles), strict=True):
        if not grid.bits([home]) & fog:
            sure |= ~lines.sealed & ~lines.doubtful
            doubt |= lines.doubtful
    for number, square in enumerate(grid.squares(doubt & ~sure & window.unwalled), 1):
        if number % _LINES_AT_ONCE == 0:
            yield SquareMap({})
        if has_line(window.board, start, window.outer(square), through_fog):
            sure |= grid.bits([square])
    return sure & window.unwalled & ~fog


def _window_for(view: View, start: Space) -> _Window | None:
    """None while it is being dragged across a place where it cannot stand."""
    board = board_of(view.layout)
    left, top = (
        max(0, min((at - WIDEST // 2 + _SHIFT // 2) // _SHIFT * _SHIFT, length - WIDEST))
        for at, length in ((start.x, board.width), (start.y, board.height))
    )
    return _windows(board, left, top) if board.fits(start) else None
