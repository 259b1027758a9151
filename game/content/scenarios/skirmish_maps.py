"""Maps on which to set a battle of one's own."""

import math
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.io.files import MAPS, read_table, shipped, slug
from game.content.maps.battle_map import BattleMap
from game.content.maps.reader import read_map
from game.geometry.pathfinding import end_of, search_paths
from game.geometry.squares import Space, Square, outward
from game.model.errors import BadInput
from game.model.srd_terms import FEET, title
from game.model.terrain import Terrain
from game.rules.grid.board import board_of
from game.rules.movement.step_costs import Gait
from game.rules.movement.ways import ways_on

SIDES = PARTY, FOES = "party", "foes"
_FITTINGS = ("levers", "stunts", "walls", "sunlit", "liftable_portcullises")
_OVERFLOW, _CRAMPED = 300, 60


class SkirmishMap(NamedTuple):
    path: Path
    name: str
    map: BattleMap
    """Its start zones run on over the ground nearest to them, so that a large side finds room."""
    zones: dict[str, tuple[Square, ...]]
    """As they were drawn."""
    fittings: dict[str, Any]
    """The keys with which a shipped skirmish makes the map work, such as the lever of its portcullis."""


def shipped_maps() -> dict[str, Path]:
    return shipped(MAPS, "*.tmx")


def read_skirmish_map(path: Path) -> SkirmishMap:
    drawn = read_map(path)
    beside = path.with_suffix(".toml")
    table = read_table(beside) if path.parent == MAPS and beside.is_file() else {}
    starts = {side: _room_for(side, drawn, path) for side in SIDES}
    fittings = {key: table[key] for key in _FITTINGS if key in table}
    fittings |= {"outdoors": True} if path.parent == MAPS and _is_outdoors(path.name) else {}
    return SkirmishMap(path, title(slug(path.stem)), replace(drawn, starts=starts), drawn.starts, fittings)


def _is_outdoors(name: str) -> bool:
    """As the shipped skirmishes on that map say. Otherwise fliers would meet a ceiling at 20 ft."""
    tables = map(read_table, shipped(MAPS).values())
    return any(table.get("map") == name and (table.get("outdoors") or table.get("sunlit")) for table in tables)


def _room_for(side: str, drawn: BattleMap, path: Path) -> tuple[Square, ...]:
    """With no zone, the party gathers to the west and its foes to the east."""
    ground, zone = drawn.ground, drawn.starts.get(side, ())
    board = board_of(drawn.layout)
    aim = ground.width * (1 if side == PARTY else 3) // 4, ground.height // 2
    squares = chain(zone[len(zone) // 2 :], zone, outward(aim, max(ground.width, ground.height)))
    start = next((s for s in squares if board.fits(Space.at(s)) and ground.at(s) != Terrain.PIT), None)
    if start is None:
        raise BadInput("has nowhere to stand", path)
    ways = ways_on(board, Gait(1))
    near = map(end_of, search_paths(start, lambda here: ways(here).edges, least=FEET))
    # Those who are listed first stand nearest to the foe.
    facing = drawn.starts.get(FOES if side == PARTY else PARTY) or (start,)
    front = sorted(zone, key=lambda square: math.dist(square, facing[len(facing) // 2]))
    reached = list(islice(near, _OVERFLOW))
    # From a small, shut room they spill into the next.
    beyond = filter(ground.holds, outward(start, max(ground.width, ground.height))) if len(reached) < _CRAMPED else ()
    return tuple(dict.fromkeys(chain(front, [start], reached, islice(beyond, _OVERFLOW))))
