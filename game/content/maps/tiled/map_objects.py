"""What a map's objects mean, by their class."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from game.content.io.decoding import convert
from game.content.io.files import slug
from game.content.maps.battle_map import BattleMap, MapLever, Marker
from game.content.maps.tiled.frame import Frame
from game.content.maps.tiled.layers import MapLayer
from game.content.maps.tiled.objects import MapObject
from game.content.maps.tiled.outlines import Outline, outline_of
from game.content.maps.tiled.terrain import terrain_of
from game.content.maps.tiled.values import to_colour, to_number, to_whole
from game.geometry.squares import Square
from game.model import limits
from game.model.errors import BadInput, within
from game.model.map_art import Light
from game.model.terrain import Elevation, Ground, LightFeet, Segment, Terrain

_OPENS = re.compile(r"opens-?\d*")
_OPENABLE = (Terrain.DOOR, Terrain.PORTCULLIS, Terrain.TRAPDOOR)


class MapObjects:
    def __init__(self, layers: list[MapLayer], frame: Frame) -> None:
        self._frame = frame
        self._layer_of = {thing: layer for layer in layers for thing in layer.objects}
        self._by_id = {thing.id: thing for thing in self._layer_of}

    def furnish(self, rows: tuple[str, ...], sunlit: bool) -> BattleMap:
        if (count := len(self._of("creature"))) > limits.CREATURES:
            raise BadInput(f"has {count:,} creatures; the limit is {limits.CREATURES}")
        thin = dict(self._thin())
        ground = Ground(
            rows, tuple(part for thing, parts in thin.items() if thing.kind == "wall" for part in parts), sunlit
        )
        doors = {thing: index for index, thing in enumerate(thing for thing in thin if thing.kind == "door")}
        return BattleMap(
            ground=ground,
            doors=tuple(thin[door] for door in doors),
            levers=tuple(self._lever(thing, ground, doors) for thing in self._of("lever")),
            creatures=tuple(map(self._creature, self._of("creature"))),
            stunts=tuple(self._stunt(thing, ground, doors) for thing in self._of("stunt")),
            starts=self._starts(),
        )

    def lights(self) -> tuple[Light, ...]:
        """Hidden ones are off."""
        return tuple(self._light(t) for t in self._of("light") if t.visible and self._layer_of[t].visible)

    def _of(self, *kinds: str) -> list[MapObject]:
        return [thing for thing in self._layer_of if thing.kind in kinds]

    def _outline(self, thing: MapObject) -> Outline:
        return outline_of(thing, self._layer_of[thing], self._frame)

    def _square(self, thing: MapObject) -> Square:
        if not self._frame.holds(square := self._outline(thing).square):
            size = f"{self._frame.width} × {self._frame.height}"
            raise BadInput(f"the {thing.kind} is at {list(square)}, outside the {size} map", thing.place)
        return square

    def _thin(self) -> Iterator[tuple[MapObject, tuple[Segment, ...]]]:
        count = 0
        for thing in self._of("wall", "door"):
            if terrain_of(thing, self._layer_of[thing]):
                continue
            outline = self._outline(thing)
            if len(set(outline.points)) == 1:
                raise BadInput(f"the {thing.kind} has no length; draw it as a polyline", thing.place)
            segments = tuple(outline.segments())
            count += max(len(segments), len(thing.points) - 1)
            if count > limits.WALL_SEGMENTS:
                raise BadInput(
                    f"the map has more than the limit of {limits.WALL_SEGMENTS:,} wall segments", thing.place
                )
            if segments:
                yield thing, segments

    def _marker(self, thing: MapObject) -> Marker:
        keys = {key: value for key, value in thing.properties.items() if key != "terrain"}
        return Marker(self._square(thing), thing.name, keys, thing.place)

    def _creature(self, thing: MapObject) -> Marker:
        """`riding` is a name, or an object reference."""
        marker = self._marker(thing)
        if type(number := marker.keys.get("riding")) is not int:
            return marker
        creatures = [each.id for each in self._of("creature")]
        if number and number not in creatures:
            raise BadInput(f"riding refers to object {number}, which is not a creature on the map", thing.place)
        keys = {key: value for key, value in marker.keys.items() if key != "riding"}
        return replace(marker, keys=keys, mount=creatures.index(number) if number else None)

    def _stunt(self, thing: MapObject, ground: Ground, doors: dict[MapObject, int]) -> Marker:
        marker, links = self._marker(thing), self._lever(thing, ground, doors)
        keys = {key: value for key, value in marker.keys.items() if not _OPENS.fullmatch(key) and key != "elevation"}
        return replace(marker, keys=keys, opens=links.opens, opens_thin=links.opens_thin)

    def _starts(self) -> dict[str, tuple[Square, ...]]:
        zones: dict[str, dict[Square, None]] = {}
        for thing in self._of("start"):
            if not (side := slug(str(thing.properties.get("side", thing.name)))):
                raise BadInput("a start zone needs a side: give it a side property or a name", thing.place)
            zones.setdefault(side, {}).update(dict.fromkeys(self._outline(thing).squares() or [self._square(thing)]))
        return {side: tuple(zone) for side, zone in zones.items()}

    def _lever(self, lever: MapObject, ground: Ground, doors: dict[MapObject, int]) -> MapLever:
        at = self._square(lever)
        squares: list[Square] = []
        thin: list[int] = []
        with within(lever.place):
            for target in self._targets(lever):
                if target in doors:
                    thin.append(doors[target])
                elif found := [square for square in self._outline(target).squares() if ground.at(square) in _OPENABLE]:
                    squares += found
                else:
                    raise BadInput(f"opens object {target.id}, which is not on a door, portcullis or trapdoor")
        return MapLever(at, tuple(dict.fromkeys(squares)), tuple(dict.fromkeys(thin)))

    def _targets(self, lever: MapObject) -> Iterator[MapObject]:
        for key, value in lever.properties.items():
            if _OPENS.fullmatch(key):
                for item in value if isinstance(value, list) else [value]:
                    # An object property that is not yet set holds 0.
                    if number := to_whole(item, f"{key} (an object reference)", 0):
                        if number not in self._by_id:
                            raise BadInput(f"{key} refers to object {number}, which is not in the map")
                        yield self._by_id[number]

    def _light(self, thing: MapObject) -> Light:
        light, keys = Light(self._outline(thing).centre), thing.properties
        with within(thing.place):
            radius = to_number(keys.get("radius", light.radius), "radius", 0, limits.SQUARES_A_SIDE)
            colour = to_colour(keys.get("colour", keys.get("color", "")), "colour")
            feet = {}
            for key, kind in (("bright", LightFeet), ("dim", LightFeet), ("elevation", Elevation)):
                with within(key):
                    feet[key] = convert(keys[key], kind, from_text=True) if key in keys else None
        return replace(light, radius=radius, colour=colour or light.colour, **feet)
