"""The map as it was drawn: terrain, heights and thin walls."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from game.geometry.squares import Square
from game.model import limits
from game.model.record import Record
from game.model.srd_terms import FEET

Point = tuple[float, float]
"""In squares from the top left. Whole numbers are grid points."""

Segment = tuple[Point, Point]
Elevation = Annotated[int, Meta(ge=limits.LOWEST_FEET, le=limits.HIGHEST_FEET, multiple_of=FEET)]
"""In feet, as users write it. The game counts in layers of 5 ft."""
Height = Annotated[int, Meta(ge=-200, le=200)]
"""In layers."""
Heights = tuple[tuple[Height, ...], ...]
PIT_LAYERS = 2
_HEADROOM, _OPEN_SKY = 20 // FEET, 120 // FEET


def layer_of(elevation: int | None) -> int | None:
    return None if elevation is None else elevation // FEET


class Terrain(StrEnum):
    """Each value is the character that stands for it in a scenario's grid."""

    FLOOR = "."
    WALL = "#"
    DIFFICULT = ":"
    WATER = "~"
    CLIMB = "^"
    FOG = "%"
    DARKNESS = "*"
    DIM = ","
    LOW_WALL = "="
    PORTCULLIS = "|"
    ARROW_SLIT = "!"
    DOOR = "+"
    PIT = "_"
    TRAPDOOR = "O"
    STAIRS = "/"

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")


TERRAIN_BY_ID = {terrain.id: terrain for terrain in Terrain} | {"furniture": Terrain.LOW_WALL}
BARE = (Terrain.FLOOR, Terrain.DIM, Terrain.DARKNESS)
"""Open floor, in any light."""
Lighting = Literal["bright", "dim", "dark"]
LIGHT_LEVELS: dict[Lighting, Terrain] = {"bright": Terrain.FLOOR, "dim": Terrain.DIM, "dark": Terrain.DARKNESS}
LightFeet = Annotated[int, Meta(ge=0, le=limits.LIGHT_FEET)]
Channel = Annotated[int, Meta(ge=0, le=255)]
FLAME = (255, 190, 110)


class Lamp(Record, frozen=True):
    """A light that stays where it is, and that the rules count."""

    at: Square
    bright: LightFeet
    dim: LightFeet
    """Beyond the bright light."""
    z: Height | None = None
    """Without it, on the ground."""
    colour: tuple[Channel, Channel, Channel] = FLAME


class Ground(Record, frozen=True, cache_hash=True):
    rows: tuple[str, ...]
    walls: tuple[Segment, ...] = ()
    sunlit: bool = False
    outdoors: bool = False
    """On an expedition, its light then follows the hour."""
    night: bool = False
    """All that would be bright is dim, but for what creatures light up."""
    shade: tuple[str, ...] = ()
    """Rows of the map's own light, which also lies over water, rubble and whatever else is painted there."""
    heights: Heights = ()
    """Rows of the ground's height in layers, before any pit. Without them it is 0 everywhere."""
    ceiling: Height | None = None
    """In layers above 0, if the map states it."""
    lighting: Lighting | None = None
    """The ambient light. Without it, that is bright, and the picture's lights are only for show."""
    lamps: tuple[Lamp, ...] = ()
    fog_of_war: bool = False
    """Whether a side knows only what its creatures see and hear."""

    @property
    def top(self) -> int:
        """The ceiling as it applies."""
        if self.ceiling is not None:
            return self.ceiling
        return max(map(max, self.heights), default=0) + (_OPEN_SKY if self.sunlit or self.outdoors else _HEADROOM)

    @property
    def is_level(self) -> bool:
        return not self.heights or min(map(min, self.heights)) == max(map(max, self.heights))

    @property
    def height_rows(self) -> Heights:
        """With a row for each of the map's, even where all is at 0."""
        return self.heights or ((0,) * self.width,) * self.height

    def height_at(self, square: Square) -> int:
        return self.heights[square[1]][square[0]] if self.heights and self.holds(square) else 0

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def at(self, square: Square) -> Terrain:
        """Beyond the edge there is only wall."""
        x, y = square
        return Terrain(self.rows[y][x]) if 0 <= x < self.width and 0 <= y < self.height else Terrain.WALL
