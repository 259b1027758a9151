"""Reads Universal VTT exports, as Dungeondraft and others write them. Their coordinates are in squares."""

from itertools import pairwise
from math import ceil
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.io.decoding import by_slug, convert
from game.content.io.files import read_table, slug
from game.content.maps.ambient_light import level_of, shaded_rows
from game.content.maps.battle_map import BattleMap, check_squares
from game.content.maps.pictures import backdrop, bare_ground
from game.content.maps.tiled.cells import decode_base64
from game.content.maps.tiled.images import measure
from game.content.maps.tiled.values import to_colour, to_number
from game.geometry.clipping import clipped
from game.model import limits
from game.model.errors import BadInput, within
from game.model.map_art import Light, Picture
from game.model.terrain import Ground, Lighting, Point, Segment

Table = dict[str, Any]

_WALLS = ("line_of_sight", "objects_line_of_sight")
_MOST_UNCLIPPED = 5 * limits.WALL_SEGMENTS
"""A cropped export keeps the walls of the whole drawing, so it may list more than the map can hold."""


def read_uvtt(path: Path) -> BattleMap:
    table = read_table(path)
    with within(path):
        table = by_slug(table)
        if "resolution" not in table:
            raise BadInput("is not a Universal VTT export: it has no 'resolution'")
        return replace(_Export(table).battle_map(), files=(path,))


class _Export:
    def __init__(self, table: Table) -> None:
        self._table = table
        with within("resolution"):
            resolution = by_slug(table["resolution"])
            with within("map_origin"):
                self._origin = _point(resolution.get("map-origin", {"x": 0, "y": 0}))
            with within("map_size"):
                self._extent = _point(_needed(resolution, "map_size"))
                self._size = ceil(round(self._extent[0], 3)), ceil(round(self._extent[1], 3))
                if min(self._size) < 1:
                    raise BadInput("must be at least one square each way")
                check_squares(*self._size)

    def battle_map(self) -> BattleMap:
        lines = [line for key in _WALLS for line in _listed(self._table, key)]
        listed = sum(max(1, len(line) - 1) if isinstance(line, list) else 1 for line in lines)
        _check_segments(listed + len(_listed(self._table, "portals")), _MOST_UNCLIPPED)
        walls = tuple(segment for key in _WALLS for segment in self._walls(key))
        doors = self._doors()
        _check_segments(len(walls) + len(doors), limits.WALL_SEGMENTS)
        lights = self._lights()
        with within("environment"):
            environment = by_slug(self._table.get("environment") or {})
            baked = convert(environment.get("baked-lighting", False), bool, from_text=True)
        ambient, warnings = _ambient_light(environment)
        opaque = (*walls, *(segment for segment, closed in doors if closed))
        rows, picture = shaded_rows(self._size, ambient, lights, opaque), self._picture()
        # Where the picture does not show the dark, the screen lays it over the picture.
        pictured = rows if baked else bare_ground(*self._size).rows
        return BattleMap(
            Ground(rows, walls, shade=() if ambient == "bright" else rows),
            doors=tuple((segment,) for segment, _ in doors),
            # Dungeondraft's `closed` means "blocks light". Arkenforge's open doors look the same, until flipped.
            windows=frozenset(index for index, (_, closed) in enumerate(doors) if not closed),
            picture=picture and replace(picture, lights=lights, lit=baked, rows=pictured),
            ambient_light=ambient,
            warnings=warnings,
            lights=lights,
        )

    def _place(self, value: object) -> Point:
        x, y = _point(value)
        return x - self._origin[0], y - self._origin[1]

    def _segments(self, line: object) -> list[Segment]:
        if not isinstance(line, list):
            raise BadInput("must be a list of points")
        return [segment for a, b in pairwise(map(self._place, line)) if (segment := clipped(a, b, *self._size))]

    def _walls(self, key: str) -> list[Segment]:
        walls = []
        for number, line in enumerate(_listed(self._table, key), 1):
            with within(f"{key}: item {number}"):
                walls += self._segments(line)
        return walls

    def _doors(self) -> list[tuple[Segment, bool]]:
        """Each with whether it is closed."""
        doors = []
        for number, entry in enumerate(_listed(self._table, "portals"), 1):
            with within(f"portals: item {number}"):
                portal = by_slug(entry)
                if len(bounds := _listed(portal, "bounds")) != 2:
                    raise BadInput("needs 'bounds': the door's two ends")
                with within("closed"):
                    closed = convert(portal.get("closed", True), bool, from_text=True)
                doors += [(segment, closed) for segment in self._segments(bounds)]
        return doors

    def _lights(self) -> tuple[Light, ...]:
        """Those that shine on the map, from on it or beside it."""
        if len(entries := _listed(self._table, "lights")) > limits.LIGHTS:
            raise BadInput(f"has {len(entries):,} lights; the limit is {limits.LIGHTS:,}")
        lights = []
        for number, entry in enumerate(entries, 1):
            with within(f"lights: item {number}"):
                keys = by_slug(entry)
                at = self._place(_needed(keys, "position"))
                radius = min(to_number(_needed(keys, "range"), "range", 0), limits.SQUARES_A_SIDE)
                red, green, blue, alpha = to_colour(str(keys.get("color", "")).strip(), "color") or Light(at).colour
                strength = min(1, to_number(keys.get("intensity", 1), "intensity", 0))
            if all(-radius < at[axis] < self._size[axis] + radius for axis in (0, 1)):
                lights.append(Light(at, radius, (red, green, blue, round(alpha * strength))))
        return tuple(lights)

    def _picture(self) -> Picture | None:
        if not (encoded := self._table.get("image")):
            return None
        with within("image"):
            if not isinstance(encoded, str):
                raise BadInput("must be base64 text")
            image = decode_base64(encoded.partition(",")[2] if encoded.startswith("data:") else encoded)
            width, _ = measure(image)
        # The image covers the map whatever `pixels_per_grid` says, as it does after someone has shrunk it.
        side = max(1, round(width / max(1, self._extent[0])))
        return backdrop(image, side, (0, 0), self._extent)


def _ambient_light(environment: Table) -> tuple[Lighting, tuple[str, ...]]:
    """With a warning if it cannot be read, which is no reason to refuse the map."""
    try:
        return level_of(to_colour(str(environment.get("ambient-light") or "").strip(), "ambient_light")), ()
    except BadInput as error:
        return "bright", (f"{error}, so the map is left bright",)


def _check_segments(count: int, most: int) -> None:
    if count > most:
        raise BadInput(f"has {count:,} wall segments; the limit is {limits.WALL_SEGMENTS:,}")


def _needed(table: Table, key: str) -> Any:
    if slug(key) not in table:
        raise BadInput(f"needs {key!r}")
    return table[slug(key)]


def _listed(table: Table, key: str) -> list[Any]:
    if not isinstance(value := table.get(slug(key)) or [], list):
        raise BadInput("must be a list", key)
    return value


def _point(value: object) -> Point:
    point = value if isinstance(value, dict) and "x" in value and "y" in value else by_slug(value)
    return to_number(_needed(point, "x"), "x"), to_number(_needed(point, "y"), "y")
