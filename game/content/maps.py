"""What reading any kind of map gives."""

from typing import Any

from game.geometry.squares import Square
from game.model.ground import Ground, Segment
from game.model.picture import Picture
from game.model.record import Record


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
