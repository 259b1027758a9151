"""What reading any kind of map gives."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from game.geometry.squares import Square
from game.model import limits
from game.model.errors import BadInput
from game.model.fixtures import Layout
from game.model.ground import Ground, Segment, Terrain
from game.model.picture import Picture
from game.model.record import Record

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


class MapLever(Record, frozen=True):
    at: Square
    opens: tuple[Square, ...] = ()
    opens_thin: tuple[int, ...] = ()
    """Indices into the map's `doors`."""


class BattleMap(Record, frozen=True):
    ground: Ground
    doors: tuple[tuple[Segment, ...], ...] = ()
    """Thin doors, each a polyline's segments. Doors that fill a square are terrain."""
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

    @property
    def unmarked(self) -> bool:
        """Whether it tells the rules nothing but its size."""
        return not (self.ground.walls or self.doors or "".join(self.ground.rows).strip(Terrain.FLOOR))

    @property
    def layout(self) -> Layout:
        """As a battle starts."""
        closed = (door for index, door in enumerate(self.doors) if index not in self.open_doors)
        return Layout(self.ground, doors=tuple(segment for door in closed for segment in door))


def check_squares(width: int, height: int) -> None:
    if max(width, height) > (most := limits.SQUARES_A_SIDE):
        raise BadInput(f"is {width:,} × {height:,} squares; the limit is {most} × {most}")
