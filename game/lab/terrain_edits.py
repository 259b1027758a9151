"""Edits to the ground, its thin walls, its doors and its levers."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist, floor
from pathlib import Path

from msgspec.structs import replace

from game.content.maps.battle_map import BattleMap
from game.content.maps.thin_walls import gap, handle
from game.content.scenarios.map_objects import GATES, check_on_map, gate_ids, with_walls
from game.content.scenarios.overlay import repainted, under_paint
from game.content.scenarios.schema import ScenarioForm
from game.content.scenarios.stunts import stunts_of
from game.geometry.squares import Square, squares_of
from game.lab.footing import refitted
from game.lab.state import State, battle_of
from game.model import limits
from game.model.creature import Position
from game.model.map_objects import Dropped, Gate, Lever, Stunt
from game.model.spellcasting import Zone
from game.model.terrain import PIT_LAYERS, Ground, Lamp, Point, Segment, Terrain
from game.rules.actions.interact import in_doorway
from game.rules.grid.board import NO_ENTRY
from game.rules.refusal import Refusal

NEAR = 0.35
"""How far from a thin wall a click still means it, in squares."""


def paint(state: State, squares: Iterable[Square], terrain: Terrain) -> State:
    """A stroke passes over what lies off the map, and a solid one over creatures."""
    ground, view = state.ground, battle_of(state).view
    inside = {(x, y) for x, y in squares if 0 <= x < ground.width and 0 <= y < ground.height}
    inside = {square for square in inside if ground.at(square) is not terrain or _changed_by_stunt(state, square)}
    if terrain in NO_ENTRY:
        standing = {square: body.id for body in view.bodies.values() for square in squares_of(body.space)}
        if inside and inside <= standing.keys():
            raise Refusal(f"{view.name(standing[min(inside)])} is standing there.")
        inside -= standing.keys()
    return on_ground(state, repainted(ground, dict.fromkeys(inside, terrain)), inside) if inside else state


def painted(state: State) -> dict[Square, Terrain]:
    """The squares that differ from the map's file."""
    rows = zip(state.ground.rows, under_paint(state.drawn, state.form).rows, strict=True) if state.drawn else ()
    return {
        (x, y): Terrain(mark)
        for y, (row, drawn) in enumerate(rows)
        if row != drawn
        for x, mark in enumerate(row)
        if mark != drawn[x]
    }


def resize(state: State, width: int, height: int) -> State:
    """It grows and shrinks at the right and the bottom. Walls, doors and levers that are left outside go."""
    ground, most = state.ground, limits.SQUARES_A_SIDE
    if state.drawn or state.setting.picture:
        raise Refusal("The size of this board is its map’s. Change it in the program that made the map.")
    if not (1 <= width <= most and 1 <= height <= most):
        raise Refusal(f"A board is 1 to {most} squares a side.")
    view = battle_of(state).view
    for who, position in state.all(Position):
        if position.x + position.span > width or position.y + position.span > height:
            raise Refusal(f"{view.name(who)} would be left off the board, and must be moved first.")

    def within(segment: Segment) -> bool:
        return all(x <= width and y <= height for x, y in segment)

    rows = [row[:width].ljust(width, Terrain.FLOOR) for row in ground.rows[:height]]
    rows += [Terrain.FLOOR * width] * (height - len(rows))
    # New ground carries on at the height of the old edge.
    heights = [(*row, *[row[-1]] * width)[:width] for row in (*ground.heights, *ground.heights[-1:] * height)[:height]]
    ground = replace(ground, heights=tuple(heights) if any(map(any, heights)) else ())
    cut = {(x, y) for y in range(ground.height) for x in range(ground.width) if x >= width or y >= height}
    for key, at in [(key, lever.at) for key, lever in state.all(Lever)] + [(k, d.at) for k, d in state.all(Dropped)]:
        state = state.drop(key) if at in cut else state
    for key, zone in list(state.all(Zone)):
        state = state if cut.isdisjoint(zone.squares) else state.drop(key)
    state = _without_doors(state, {key for key, gate in state.all(Gate) if not all(map(within, gate.along))})
    return on_ground(state, replace(ground, rows=tuple(rows), walls=tuple(filter(within, ground.walls))), cut)


def add_wall(state: State, points: Sequence[Point]) -> State:
    known = set(state.ground.walls)
    added = [(a, b) for a, b in _segments(state, points) if (a, b) not in known and (b, a) not in known]
    return on_ground(state, replace(state.ground, walls=(*state.ground.walls, *added))) if added else state


def add_door(state: State, points: Sequence[Point]) -> State:
    """A thin door. Where it lies along a thin wall, it takes that stretch's place."""
    along, doors = _segments(state, points), thin_doors(state)
    # A file names a door by its middle, so no two may share one.
    if any(handle([leaf]) == handle([own]) for _, gate in doors for leaf in gate.along for own in along):
        raise Refusal("There is already a door there.")
    walls = state.ground.walls
    for leaf in along:
        walls = tuple(piece for wall in walls for piece in _around(wall, leaf))
    (key,) = gate_ids(state.ground, (), [len(doors)])
    return on_ground(state.put(key, Gate("door", along=along)), replace(state.ground, walls=walls))


def erase_thin(state: State, point: Point, within: float = NEAR) -> State:
    """The nearest thin door, or segment of thin wall."""
    walls = state.ground.walls
    door = min(((gap(point, leaf), key) for key, g in thin_doors(state) for leaf in g.along), default=(within + 1, ""))
    wall = min(((gap(point, segment), segment) for segment in walls), default=None)
    if door[0] <= within and (wall is None or door[0] <= wall[0]):
        return on_ground(_without_doors(state, {door[1]}), state.ground)
    if wall is None or wall[0] > within:
        raise Refusal("There is no thin wall or door there.")
    return on_ground(state, replace(state.ground, walls=tuple(each for each in walls if set(each) != set(wall[1]))))


def gate_at(state: State, point: Point) -> str | None:
    """A thin door near the point, else the gate that fills its square."""
    near = min(((gap(point, leaf), key) for key, g in thin_doors(state) for leaf in g.along), default=None)
    if near and near[0] <= NEAR:
        return near[1]
    return next((key for key, gate in state.all(Gate) if gate.at == (floor(point[0]), floor(point[1]))), None)


def thin_doors(state: State) -> list[tuple[str, Gate]]:
    """Windows too, in the order of their numbers."""
    return sorted(
        ((key, gate) for key, gate in state.all(Gate) if gate.along), key=lambda door: (len(door[0]), door[0])
    )


def swing(state: State, gate: str) -> State:
    """Opens or closes it. Whoever stands on a trapdoor is put at the bottom, unhurt."""
    found, view = state.get(gate, Gate), battle_of(state).view
    if found.open and found.kind != "trapdoor" and (blocker := in_doorway(view, found)):
        raise Refusal(f"{view.name(blocker)} is in the doorway.")
    return refitted(state.change(gate, Gate, open=not found.open), state)


def flip_window(state: State, gate: str) -> State:
    """A window becomes an open door, and a thin door becomes a window."""
    found, view = state.get(gate, Gate), battle_of(state).view
    if not found.along:
        raise Refusal("Only a thin door can become a window.")
    if found.kind == "window":
        forced = any(gate in stunt.opens for _, stunt in state.all(Stunt))
        return on_ground(state.change(gate, Gate, kind="door", open=True, stuck=forced), state.ground)
    if blocker := in_doorway(view, found):
        raise Refusal(f"{view.name(blocker)} is in the doorway.")
    return on_ground(state.change(gate, Gate, kind="window", open=False, stuck=False), state.ground)


def add_lever(state: State, at: Square) -> State:
    check_on_map(state.ground, at)
    return state if _lever_id(at) in state.entities else state.put(_lever_id(at), Lever(at))


def remove_lever(state: State, at: Square) -> State:
    _lever(state, at)
    return state.drop(_lever_id(at))


def link(state: State, at: Square, gate: str) -> State:
    """Links the lever to the gate or, if it was linked, unlinks it."""
    opens = _lever(state, at).opens
    state.get(gate, Gate)
    linked = tuple(key for key in opens if key != gate) if gate in opens else (*opens, gate)
    # In the order that a file lists them: squares, then thin doors.
    return state.change(
        _lever_id(at), Lever, opens=tuple(sorted(linked, key=lambda key: bool(state.get(key, Gate).along)))
    )


def _lever_id(at: Square) -> str:
    return f"@lever-{at[0]}-{at[1]}"


def _lever(state: State, at: Square) -> Lever:
    if (lever := state.find(_lever_id(at), Lever)) is None:
        raise Refusal(f"There is no lever at {list(at)}.")
    return lever


def _changed_by_stunt(state: State, square: Square) -> bool:
    stunt = state.find(f"@stunt-{square[0]}-{square[1]}", Stunt)
    return bool(stunt and stunt.done and stunt.becomes)


def _segments(state: State, points: Sequence[Point]) -> tuple[Segment, ...]:
    exact = tuple((float(x), float(y)) for x, y in points)
    if len(set(exact)) < 2:
        raise Refusal("A thin wall or door needs two different points.")
    with_walls(BattleMap(state.ground, tuple(gate.along for _, gate in thin_doors(state))), (exact,))
    return tuple((start, end) for start, end in pairwise(exact) if start != end)


def _around(wall: Segment, leaf: Segment) -> list[Segment]:
    """What is left of a wall once a door is cut into it."""
    if max(gap(leaf[0], wall), gap(leaf[1], wall)) < 1e-9:
        near, far = sorted(leaf, key=lambda point: dist(point, wall[0]))
        return [(a, b) for a, b in ((wall[0], near), (far, wall[1])) if a != b]
    return [] if max(gap(wall[0], leaf), gap(wall[1], leaf)) < 1e-9 else [wall]


def _without_doors(state: State, gone: set[str]) -> State:
    """The rest are numbered again, as a file would number them."""
    doors = thin_doors(state)
    kept = [(key, gate) for key, gate in doors if key not in gone]
    names = dict(zip((key for key, _ in kept), gate_ids(state.ground, (), range(len(kept))), strict=True))
    state = _unlinked(state, gone)
    entities = {key: parts for key, parts in state.entities.items() if key not in names and key not in gone}
    state = replace(state, entities=entities | {names[key]: (state.get(key, Gate),) for key, _ in kept})
    linked: list[tuple[str, Lever | Stunt]] = [*state.all(Lever), *state.all(Stunt)]
    for key, thing in linked:
        state = state.put(key, replace(thing, opens=tuple(names.get(gate, gate) for gate in thing.opens)))
    return state


def _unlinked(state: State, gone: set[str]) -> State:
    """A stunt goes with any of its gates, and a door is stuck only while a stunt can force it."""
    for key, lever in list(state.all(Lever)):
        state = state.change(key, Lever, opens=tuple(gate for gate in lever.opens if gate not in gone))
    for key, stunt in list(state.all(Stunt)):
        state = state if gone.isdisjoint(stunt.opens) else state.drop(key)
    forced = {gate for _, stunt in state.all(Stunt) for gate in stunt.opens}
    for key, gate in list(state.all(Gate)):
        state = state.change(key, Gate, stuck=False) if gate.stuck and key not in forced else state
    return state


def usual_stunts(state: State, ground: Ground) -> list[Stunt]:
    form = ScenarioForm(liftable_portcullises=state.form.liftable_portcullises)
    return stunts_of(BattleMap(ground), form, Path())


def on_ground(state: State, ground: Ground, changed: Iterable[Square] = ()) -> State:
    """The same board on other ground."""
    was, squares = state, set(changed)
    if squares:
        usual = usual_stunts(state, was.ground)
        for key, stunt in list(state.all(Stunt)):
            state = state.drop(key) if stunt.at in squares or stunt in usual else state
        gone = {key for key, gate in state.all(Gate) if gate.at in squares}
        state = _unlinked(replace(state, entities={k: v for k, v in state.entities.items() if k not in gone}), gone)
        for square in squares:
            if (terrain := ground.at(square)) in GATES:
                state = state.put(gate_ids(ground, [square])[0], replace(GATES[terrain], at=square))
        taken = {gate for _, stunt in state.all(Stunt) for gate in stunt.opens}
        for lift in usual_stunts(state, ground):
            key = f"@stunt-{lift.at[0]}-{lift.at[1]}"
            state = state.put(key, lift) if key not in state.entities and taken.isdisjoint(lift.opens) else state
    lamps = (_hung(lamp, ground) for lamp in ground.lamps if ground.at(lamp.at) is not Terrain.WALL)
    ground = replace(ground, lamps=tuple(lamps))
    return refitted(replace(state, setting=replace(state.setting, ground=ground)), was)


def _hung(lamp: Lamp, ground: Ground) -> Lamp:
    """Between the ground and the ceiling."""
    lowest = ground.height_at(lamp.at) - PIT_LAYERS * (ground.at(lamp.at) is Terrain.PIT)
    return lamp if lamp.z is None else replace(lamp, z=min(max(lamp.z, lowest), ground.top - 1))
