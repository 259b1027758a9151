"""How well lit each cube is. A level of light is one of `Terrain.FLOOR` (bright), `DIM` and `DARKNESS`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.squares import Space, Square
from game.model.effects import ActiveEffects, ActiveModifier, Traits
from game.model.map_objects import Layout
from game.model.ruleset import Ruleset
from game.model.spellcasting import Zone
from game.model.srd_terms import FEET
from game.model.terrain import Ground, Lamp, Terrain
from game.model.view import View, memoized
from game.rules.grid.board import Board, board_cache, board_of
from game.rules.grid.distance import feet_between
from game.rules.grid.line_of_sight import has_line

BRIGHT, DIM, DARK = Terrain.FLOOR, Terrain.DIM, Terrain.DARKNESS


class Source(NamedTuple):
    """Anything that shines."""

    space: Space
    bright: int
    """In feet. With 0, even its own space is only dim."""
    dim: int
    """In feet beyond that."""
    above: int = 0
    """How many more layers it fills, as a beam does."""


def light_at(view: View, square: Square, z: int | None = None) -> Terrain:
    """In one layer or, without `z`, on the ground."""
    board = board_of(view.layout)
    cube = Space.at(square, 1, board.ground(square) if z is None else z)
    level = _unlit(view.layout, board, cube)
    if view.seen_light and board.holds(square) and square not in board.dark:
        level = Terrain(view.seen_light[square[1]][square[0]])
    elif level is not BRIGHT and view.layout.ground.lamps:
        level = _by_lamps(view.layout, view.rules, cube, level)
    return level if level is BRIGHT else _brightest(view.layout, view.rules, _moving(view, None), cube, level)


def light_map(view: View) -> tuple[str, ...]:
    """Rows of `light_at` for the ground of every square. It is quick to ask again after a step."""
    return view.seen_light or _light_map(view.layout, view.rules, _moving(view, None))


def moving_sources(view: View) -> tuple[Source, ...]:
    """Those of creatures and of spells' areas."""
    return _moving(view, None)


def _glows(view: View, who: str) -> list[ActiveModifier]:
    effects = view.get(who, ActiveEffects)
    own = () if "doused" in effects.flags else view.get(who, Traits).modifiers.get("light", ())
    return [*own, *effects.modifiers.get("light", ())]


def glow_source(space: Space, glow: ActiveModifier) -> Source:
    bright, dim = glow.modifier.add, glow.modifier.dim
    return Source(space, bright, bright if dim is None else dim)


def zone_sources(zone: Zone) -> list[Source]:
    """A thing that a spell has made shines from where it is, and an area from all of itself."""
    bright, dim = zone.rules.light, zone.rules.dim
    if not bright and dim is None:
        return []
    dim = bright if dim is None else dim
    if not zone.power.area:
        return [Source(zone.anchor, bright, dim)]
    return [Source(Space.at(at, 1, z.start), bright, dim, len(z) - 1) for at, z in zone.columns.items()]


def lamp_source(board: Board, lamp: Lamp) -> Source:
    """Ground that has been raised under a lamp lifts it."""
    ground = board.ground(lamp.at)
    return Source(Space.at(lamp.at, 1, ground if lamp.z is None else max(lamp.z, ground)), lamp.bright, lamp.dim)


def shines_into(view: View, source: Source, zone: Zone) -> bool:
    """Brightly or dimly, were there no magical darkness."""
    board, z = board_of(view.layout), source.space.z
    cubes = (Space.at(at, 1, max(layers.start, min(z, layers.stop - 1))) for at, layers in zone.columns.items())
    return any(_shed(board, view.rules, source, cube) for cube in cubes)


def avoids_magical_darkness(view: View, start: Space, square: Square, z: int | None = None) -> bool:
    """Whether some line that is clear for sight is clear of it too. Neither darkvision nor light passes through it."""
    return not view.layout.dark or has_line(_for_light(view.layout), start, square, False, z)


@board_cache(1 << 10)
def _pool(layout: Layout, rules: Ruleset, source: Source) -> dict[Square, Terrain]:
    """The ground that one source lights."""
    board = _for_light(layout)
    near = board.squares_in(source.space.grown((source.bright + source.dim) // FEET))
    return {at: level for at in near if (level := _shed(board, rules, source, Space.at(at, 1, board.ground(at))))}


@memoized
def _moving(view: View, _: None) -> tuple[Source, ...]:
    carried = [glow_source(body.space, glow) for body in view.bodies.values() for glow in _glows(view, body.id)]
    return (*carried, *(source for _, zone in view.all(Zone) for source in zone_sources(zone)))


def _unlit(layout: Layout, board: Board, cube: Space) -> Terrain:
    """Before any source is counted. Painted shade only ever darkens the ambient light."""
    look, ground = board.look(cube.square, cube.z), layout.ground
    if look is Terrain.FOG:
        if ground.lighting is None:
            return BRIGHT
        look = board.own_look(cube.square)
    ambient = DARK if look is DARK else ambient_light(ground)
    return DIM if look is DIM and ambient is BRIGHT else ambient


def ambient_light(ground: Ground) -> Terrain:
    return DARK if ground.lighting == "dark" else DIM if ground.night or ground.lighting == "dim" else BRIGHT


def _shed(board: Board, rules: Ruleset, source: Source, cube: Space) -> Terrain | None:
    space = source.space
    if source.above:
        space = space.in_layer(max(space.z, min(cube.z, space.z + source.above)))
    feet = feet_between(rules, space, cube)
    if feet > source.bright + source.dim or not has_line(board, space, cube.square, False, cube.z):
        return None
    return BRIGHT if source.bright and feet <= source.bright else DIM


def _brightest(layout: Layout, rules: Ruleset, sources: Iterable[Source], cube: Space, level: Terrain) -> Terrain:
    for source in sources:
        level = _shed(_for_light(layout), rules, source, cube) or level
        if level is BRIGHT:
            break
    return level


def _lamps(layout: Layout) -> Iterator[Source]:
    return (lamp_source(board_of(layout), lamp) for lamp in layout.ground.lamps)


@board_cache(1 << 14)
def _by_lamps(layout: Layout, rules: Ruleset, cube: Space, level: Terrain) -> Terrain:
    return _brightest(layout, rules, _lamps(layout), cube, level)


@board_cache(8)
def _lamplit(layout: Layout, rules: Ruleset) -> tuple[str, ...]:
    board = board_of(layout)
    squares = (((x, y) for x in range(board.width)) for y in range(board.height))
    rows = ("".join(_unlit(layout, board, Space.at(at, 1, board.ground(at))) for at in row) for row in squares)
    return _with_pools(layout, rules, tuple(rows), _lamps(layout))


@board_cache(64)
def _light_map(layout: Layout, rules: Ruleset, moving: tuple[Source, ...]) -> tuple[str, ...]:
    return _with_pools(layout, rules, _lamplit(layout, rules), moving)


def _with_pools(layout: Layout, rules: Ruleset, rows: tuple[str, ...], sources: Iterable[Source]) -> tuple[str, ...]:
    if not any(DIM in row or DARK in row for row in rows):
        return rows
    levels = [list(row) for row in rows]
    for source in sources:
        for (x, y), level in _pool(layout, rules, source).items():
            if levels[y][x] != BRIGHT:
                levels[y][x] = level
    return tuple(map("".join, levels))


def _for_light(layout: Layout) -> Board:
    return _with_opaque_darkness(layout) if layout.dark else board_of(layout)


@board_cache(8)
def _with_opaque_darkness(layout: Layout) -> Board:
    return Board(replace(layout, fog=layout.fog | layout.dark))
