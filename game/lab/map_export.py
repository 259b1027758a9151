"""The scenario keys for a board's ground and fixtures: all of them, or what differs from its map."""

from collections.abc import Iterable
from pathlib import Path
from string import ascii_lowercase, digits
from typing import Any

from msgspec import to_builtins

from game.content.io.decoding import convert
from game.content.maps.battle_map import BattleMap
from game.content.maps.thin_walls import handle
from game.content.scenarios.lights import form_of, own_lamps
from game.content.scenarios.overlay import Fixtures, repainted, with_overlay
from game.content.scenarios.schema import ScenarioForm
from game.geometry.squares import Square
from game.lab.state import State
from game.lab.terrain_edits import painted, thin_doors, usual_stunts
from game.model.map_objects import Gate, Lever, Stunt
from game.model.srd_terms import FEET
from game.model.terrain import Ground, Point, Segment

Table = dict[str, Any]
_MARKS = digits + ascii_lowercase


def ground_keys(state: State) -> Table:
    """A stunt that is done is left as what it made."""
    made = {stunt.at: stunt.becomes for _, stunt in state.all(Stunt) if stunt.done and stunt.becomes}
    ground, drawn = repainted(state.ground, made), state.drawn or BattleMap(state.ground)
    own_walls, own_doors = (drawn.ground.walls, drawn.doors) if state.drawn else ((), ())
    doors = [gate for _, gate in thin_doors(state)]
    standing, known = set(ground.walls), set(own_walls)
    kept_doors = {gate.along for gate in doors}
    keys: Table = {"paint": {}} if state.drawn else {"grid": list(ground.rows)}
    if state.drawn:
        for square, terrain in (painted(state) | made).items():
            keys["paint"].setdefault(terrain.id, []).append(square)
    erased = [wall for wall in own_walls if wall not in standing] + [d[0] for d in own_doors if d not in kept_doors]
    # What is erased is erased wherever it lies, so a wall or door on the same segment is written again.
    gone = {*erased, *((end, start) for start, end in erased)}
    keys["erase"] = erased
    keys["walls"] = _polylines(wall for wall in ground.walls if wall not in known or wall in gone)
    added = (gate.along for gate in doors if gate.along not in own_doors or not gone.isdisjoint(gate.along))
    keys["doors"] = [line for along in added for line in _polylines(along)]
    keys["open"] = [gate.at for _, gate in state.all(Gate) if gate.open and gate.at]
    keys["ignore"] = ["creatures"] * bool(drawn.creatures) + ["ambient-light"] * ("ambient-light" in state.form.ignore)
    keys = {key: value for key, value in keys.items() if value}
    keys |= _height_keys(ground, drawn.ground if state.drawn else None)
    keys |= _door_states(doors, drawn.thin_gates)

    levers = [_lever(state, lever) for _, lever in state.all(Lever)]
    usual = usual_stunts(state, ground)
    stunts = [_stunt(state, stunt) for _, stunt in state.all(Stunt) if not stunt.done and stunt not in usual]
    own = _own_fixtures(state, drawn, keys) if drawn.levers or drawn.stunts else {}
    own_levers = [_lever(state, each) for each in own.values() if isinstance(each, Lever)]
    own_stunts = [_stunt(state, each) for each in own.values() if isinstance(each, Stunt) and each not in usual]
    for key, mine, theirs in (("levers", levers, own_levers), ("stunts", stunts, own_stunts)):
        if all(each in mine for each in theirs):
            mine = [each for each in mine if each not in theirs]
        else:
            keys["ignore"] = [*keys.get("ignore", ()), key]
        keys |= {key: mine} if mine else {}
    table: Table = to_builtins(keys | _light_keys(ground, drawn if state.drawn else None, keys.get("ignore", [])))
    return table


def _height_keys(ground: Ground, drawn: Ground | None) -> Table:
    """`heights` says what it can of a typed grid. `elevations` says the rest, or what differs from the map."""
    keys: Table = {}
    if drawn:
        said = drawn.height_rows
    else:
        said = tuple(tuple(each if 0 <= each < len(_MARKS) else 0 for each in row) for row in ground.height_rows)
        keys |= {"heights": ["".join(_MARKS[each] for each in row) for row in said]} if any(map(any, said)) else {}
    levels: dict[int, list[Square]] = {}
    for y, (row, other) in enumerate(zip(ground.height_rows, said, strict=True)):
        for x in (x for x, height in enumerate(row) if height != other[x]) if row != other else ():
            levels.setdefault(row[x], []).append((x, y))
    keys |= {"elevations": [{"feet": z * FEET, "at": levels[z]} for z in sorted(levels)]} if levels else {}
    return keys | ({} if ground.ceiling in (None, drawn and drawn.ceiling) else {"ceiling": ground.top * FEET})


def _light_keys(ground: Ground, drawn: BattleMap | None, ignored: list[str]) -> Table:
    own = own_lamps(drawn) if drawn and ground.lighting else ()
    whole = set(own) <= set(ground.lamps)
    keys = {
        "lighting": None if drawn and drawn.ground.lighting == ground.lighting else ground.lighting,
        "lights": [form_of(lamp) for lamp in ground.lamps if not whole or lamp not in own],
        "ignore": None if whole else [*ignored, "lights"],
    }
    return {key: value for key, value in keys.items() if value}


def _door_states(doors: list[Gate], own: list[Gate]) -> Table:
    """Which thin doors are open and which are windows, unless all is as the map has it."""

    def unusual(gates: list[Gate]) -> set[Gate]:
        return {Gate(gate.kind, along=gate.along, open=gate.open) for gate in gates if gate.open or gate.kind != "door"}

    if unusual(doors) == unusual(own):
        return {}
    keys = {"open_doors": [handle(gate.along) for gate in doors if gate.open]}
    windows = [handle(gate.along) for gate in doors if gate.kind == "window"]
    return keys | ({"windows": windows} if windows else {})


def _own_fixtures(state: State, drawn: BattleMap, keys: Table) -> Fixtures:
    form = convert(to_builtins(keys) | {"liftable_portcullises": state.form.liftable_portcullises}, ScenarioForm)
    return with_overlay(drawn, form, state.map_path or Path())[1]


def _polylines(segments: Iterable[Segment]) -> list[list[Point]]:
    lines: list[list[Point]] = []
    for start, end in segments:
        if lines and lines[-1][-1] == start:
            lines[-1].append(end)
        else:
            lines.append([start, end])
    return lines


def _links(state: State, opens: Iterable[str]) -> Table:
    gates = [gate for key in opens if (gate := state.find(key, Gate))]
    links = {"opens": [g.at for g in gates if g.at], "opens_doors": [handle(g.along) for g in gates if g.along]}
    return {key: value for key, value in links.items() if value}


def _lever(state: State, lever: Lever) -> Table:
    return {"at": lever.at, **_links(state, lever.opens)}


def _stunt(state: State, stunt: Stunt) -> Table:
    keys: Table = {"at": stunt.at, "name": stunt.name, "dc": stunt.dc}
    keys |= {"check": stunt.check} if stunt.check != "athletics" else {}
    keys |= {"turns": stunt.turns} if stunt.turns > 1 else {}
    return keys | _links(state, stunt.opens) | ({"becomes": stunt.becomes.id} if stunt.becomes else {})
