"""What a scenario lays over its map: paint, walls, doors, levers and stunts, and what it takes away."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from game.content.maps.ascii import read_heights
from game.content.maps.battle_map import BattleMap, MapLever, Marker, check_headroom
from game.content.maps.thin_walls import doors_at
from game.content.scenarios.map_objects import GATES, check_on_map, fixtures_of, gate_ids, with_levers, with_walls
from game.content.scenarios.schema import ElevationForm, ScenarioForm
from game.content.scenarios.stunts import stunts_of, with_stunts
from game.geometry.squares import Square
from game.model.errors import BadInput, unknown, within
from game.model.map_objects import Gate, Lever, Stunt, opened_by
from game.model.srd_terms import FEET
from game.model.terrain import TERRAIN_BY_ID, Ground, Terrain

Fixtures = dict[str, Gate | Lever | Stunt]
Linked = TypeVar("Linked", MapLever, Marker)


def with_overlay(drawn: BattleMap, form: ScenarioForm, map_path: Path) -> tuple[BattleMap, Fixtures]:
    battle_map = _with_doors(with_walls(_altered(drawn, form), form.walls), form)
    battle_map = with_levers(battle_map, form.levers)
    fixtures = with_stunts(fixtures_of(battle_map), stunts_of(battle_map, form, map_path))
    for square in form.open:
        with within("open"):
            check_on_map(battle_map.ground, square)
            (key,) = gate_ids(battle_map.ground, [square])
            if not isinstance(gate := fixtures.get(key), Gate):
                raise BadInput(f"{list(square)} is not a door, portcullis or trapdoor")
        fixtures[key] = replace(gate, open=True)
    return battle_map, fixtures


def as_it_stands(battle_map: BattleMap, fixtures: Fixtures) -> BattleMap:
    """Without the gates that are open, since a creature may start in a doorway."""
    opened = opened_by(gate for gate in fixtures.values() if isinstance(gate, Gate))
    return replace(battle_map, ground=repainted(battle_map.ground, opened))


def under_paint(drawn: BattleMap, form: ScenarioForm) -> Ground:
    """The map's ground, as the scenario finds it before any painting."""
    ground = drawn.ground
    if ("ambient-light" in form.ignore or form.lighting) and drawn.ambient_light != "bright":
        return replace(ground, rows=(Terrain.FLOOR * ground.width,) * ground.height, shade=())
    return ground


def repainted(ground: Ground, squares: Mapping[Square, Terrain]) -> Ground:
    rows = list(ground.rows)
    for (x, y), terrain in squares.items():
        rows[y] = rows[y][:x] + terrain.value + rows[y][x + 1 :]
    return replace(ground, rows=tuple(rows))


def reshaped(ground: Ground, squares: Mapping[Square, int]) -> Ground:
    """With those squares at those heights, in layers."""
    rows = list(map(list, ground.height_rows))
    for (x, y), height in squares.items():
        rows[y][x] = height
    return replace(ground, heights=tuple(map(tuple, rows)) if any(map(any, rows)) else ())


def with_heights(ground: Ground, form: ScenarioForm) -> Ground:
    if form.heights is not None:
        with within("heights"):
            ground = replace(ground, heights=read_heights(form.heights, ground))
    ground = _with_elevations(ground, form.elevations)
    if form.ceiling is not None:
        ground = replace(ground, ceiling=form.ceiling // FEET)
    check_headroom(ground)
    return ground


def _with_elevations(ground: Ground, elevations: Sequence[ElevationForm]) -> Ground:
    found: dict[Square, int] = {}
    for number, level in enumerate(elevations, 1):
        with within("elevations"), within(f"item {number}"):
            for square in level.at:
                check_on_map(ground, square)
                if found.setdefault(square, level.feet // FEET) * FEET != level.feet:
                    raise BadInput(f"{list(square)} is already at {found[square] * FEET} ft")
    return reshaped(ground, found) if found else ground


def _altered(drawn: BattleMap, form: ScenarioForm) -> BattleMap:
    """A link to a gate that is painted over or erased goes with it."""
    ignored = {key: () for key in form.ignore if key != "ambient-light"}
    drawn = replace(drawn, ground=under_paint(drawn, form), **ignored)
    if not (form.paint or form.erase):
        return drawn
    with within("paint"):
        paint = _paint(drawn.ground, form.paint)
    erased = {*form.erase, *((end, start) for start, end in form.erase)}
    ground = replace(repainted(drawn.ground, paint), walls=tuple(w for w in drawn.ground.walls if w not in erased))
    kept = [index for index, along in enumerate(drawn.doors) if erased.isdisjoint(along)]
    place = {old: new for new, old in enumerate(kept)}

    def relinked(thing: Linked) -> Linked:
        opens = tuple(square for square in thing.opens if ground.at(square) in GATES)
        return replace(thing, opens=opens, opens_thin=tuple(place[n] for n in thing.opens_thin if n in place))

    stunts = (stunt for stunt in drawn.stunts if stunt.at not in paint and relinked(stunt).opens == stunt.opens)
    return replace(
        drawn,
        ground=ground,
        doors=tuple(drawn.doors[index] for index in kept),
        open_doors=frozenset(place[index] for index in drawn.open_doors if index in place),
        windows=frozenset(place[index] for index in drawn.windows if index in place),
        levers=tuple(map(relinked, drawn.levers)),
        stunts=tuple(relinked(stunt) for stunt in stunts if all(index in place for index in stunt.opens_thin)),
    )


def _paint(ground: Ground, paint: Mapping[str, Sequence[Square]]) -> dict[Square, Terrain]:
    found: dict[Square, Terrain] = {}
    for name, squares in paint.items():
        if name not in TERRAIN_BY_ID:
            raise unknown("terrain", name, TERRAIN_BY_ID)
        for square in squares:
            with within(name):
                check_on_map(ground, square)
                if found.setdefault(square, TERRAIN_BY_ID[name]) is not TERRAIN_BY_ID[name]:
                    raise BadInput(f"{list(square)} is already painted as {found[square].id}")
    return found


def _with_doors(battle_map: BattleMap, form: ScenarioForm) -> BattleMap:
    try:
        with_walls(battle_map, form.doors)
    except BadInput as error:
        raise BadInput(error.cause.replace("the wall", "the door"), "doors", *error.places[1:]) from None
    added = (tuple((start, end) for start, end in pairwise(points) if start != end) for points in form.doors)
    doors = (*battle_map.doors, *added)
    if form.open_doors is None and form.windows is None:
        return replace(battle_map, doors=doors)
    # An export has one list of what is not closed, windows and all, and either key replaces it.
    with within("windows"):
        windows = frozenset(doors_at(doors, form.windows or ()))
    with within("open_doors"):
        listed = frozenset(doors_at(doors, form.open_doors or ()))
    opened = battle_map.windows - windows if form.open_doors is None else listed
    return replace(battle_map, doors=doors, open_doors=opened, windows=windows)
