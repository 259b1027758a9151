"""The components of things on the map that can change."""

from typing import Literal

from game.geometry.squares import Square
from game.model.ground import Ground, Segment, Terrain
from game.model.record import Record, Tagged


class Gate(Tagged, frozen=True, tag="gate"):
    """Something that opens. It fills a square or, if it is a thin door, lies along segments."""

    kind: Literal["door", "portcullis", "trapdoor"]
    at: Square | None = None
    along: tuple[Segment, ...] = ()
    open: bool = False


class Lever(Tagged, frozen=True, tag="lever"):
    at: Square
    opens: tuple[str, ...] = ()


class Layout(Record, frozen=True, cache_hash=True):
    """The map as it stands now. Battles whose layouts are equal share their traced lines and steps."""

    ground: Ground
    changed: tuple[tuple[Square, Terrain], ...] = ()
    doors: tuple[Segment, ...] = ()
    """The thin ones that are closed."""


def lay_out(ground: Ground, gates: list[Gate]) -> Layout:
    changed = {g.at: Terrain.PIT if g.kind == "trapdoor" else Terrain.FLOOR for g in gates if g.open and g.at}
    return Layout(ground, tuple(changed.items()), tuple(s for gate in gates if not gate.open for s in gate.along))
