"""What reading any kind of map gives."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from game.geometry.squares import Square
from game.model import limits
from game.model.errors import BadInput
from game.model.map_art import Light, Picture
from game.model.map_objects import Gate, Layout, lay_out
from game.model.record import Record
from game.model.srd_terms import FEET
from game.model.terrain import BARE, Ground, Lighting, Segment, Terrain

_Offset = Annotated[float, Meta(ge=-limits.PIXELS_A_SIDE, le=limits.PIXELS_A_SIDE)]


class Alignment(Record, frozen=True):
    """Where the grid lies on a plain picture, in its pixels."""

    square: Annotated[float, Meta(ge=1, le=limits.PIXELS_A_SIDE)]
    offset: tuple[_Offset, _Offset] = (0.0, 0.0)
    """Of grid point [0, 0]."""


class Marker(Record, frozen=True):
    """A creature or a stunt drawn on the map."""

    at: Square
    """The square that holds the object's centre."""
    name: str
    keys: dict[str, Any]
    """Its properties, with names as slugs. Values are as the map typed them: text, numbers or booleans."""
    place: str
    """Where to find it in the file, for messages."""
    opens: tuple[Square, ...] = ()
    opens_thin: tuple[int, ...] = ()
    """A stunt's, as a lever has them."""
    mount: int | None = None
    """A rider's, as an index into the map's `creatures`."""


class MapLever(Record, frozen=True):
    at: Square
    opens: tuple[Square, ...] = ()
    opens_thin: tuple[int, ...] = ()
    """Indices into the map's `doors`."""


class LayerReading(Record, frozen=True):
    """What one of a Tiled map's layers gave the rules."""

    name: str
    terrain: Terrain | None = None
    """Of its tiles that say nothing themselves."""
    because: str = ""
    """What gave it that terrain, such as "its name"."""
    squares: dict[Terrain, int] = {}
    """How many it painted, before any higher layer painted over them."""
    objects: dict[str, int] = {}
    """How many it holds of each class that means something."""
    doubt: str = ""
    """Why its name gave less terrain than its author may have meant."""
    heights: dict[int, int] = {}
    """How many squares it gave each height, in layers."""


class BattleMap(Record, frozen=True):
    ground: Ground
    doors: tuple[tuple[Segment, ...], ...] = ()
    """Thin doors and windows, each a polyline's segments. Doors that fill a square are terrain."""
    levers: tuple[MapLever, ...] = ()
    creatures: tuple[Marker, ...] = ()
    stunts: tuple[Marker, ...] = ()
    starts: dict[str, tuple[Square, ...]] = {}
    """Each side's deployment zone."""
    picture: Picture | None = None
    open_doors: frozenset[int] = frozenset()
    """Indices into `doors`."""
    files: tuple[Path, ...] = ()
    """All that it was read from."""
    windows: frozenset[int] = frozenset()
    """Indices into `doors`."""
    ambient_light: Lighting = "bright"
    """What an export says of the light away from its lamps. The terrain already shows it."""
    layers: tuple[LayerReading, ...] = ()
    """Bottom first."""
    warnings: tuple[str, ...] = ()
    lights: tuple[Light, ...] = ()
    """Those that become rules once the ambient light is stated."""

    @property
    def unmarked(self) -> bool:
        """Whether it tells the rules nothing but its size and its ambient light."""
        marks = "".join(self.ground.rows).strip(Terrain.FLOOR if self.ambient_light == "bright" else "".join(BARE))
        return not (self.ground.walls or self.doors or marks or not self.ground.is_level)

    @property
    def layout(self) -> Layout:
        """As a battle starts."""
        return lay_out(self.ground, self.thin_gates, (), [])

    @property
    def thin_gates(self) -> list[Gate]:
        return [
            Gate("window" if index in self.windows else "door", along=along, open=index in self.open_doors)
            for index, along in enumerate(self.doors)
        ]


def check_squares(width: int, height: int) -> None:
    if max(width, height) > (most := limits.SQUARES_A_SIDE):
        raise BadInput(f"is {width:,} × {height:,} squares; the limit is {most} × {most}")


def check_headroom(ground: Ground) -> None:
    if ground.top <= (summit := max(map(max, ground.heights), default=0)):
        raise BadInput(
            f"{ground.top * FEET} ft leaves no room above the highest ground, at {summit * FEET} ft", "ceiling"
        )
