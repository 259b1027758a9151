"""The components of things on the map that can change."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from game.geometry.squares import Square
from game.model.equipment import Attack
from game.model.record import Record, Tagged
from game.model.spellcasting import Zone
from game.model.srd_terms import Ability, Skill
from game.model.terrain import Ground, Segment, Terrain


class Gate(Tagged, frozen=True, tag="gate"):
    """Something that opens. It fills a square or, if it is a thin door or a window, lies along segments."""

    kind: Literal["door", "portcullis", "trapdoor", "window"]
    at: Square | None = None
    along: tuple[Segment, ...] = ()
    open: bool = False
    stuck: bool = False
    """A door that only a lever or a stunt opens."""
    found_by: tuple[str, ...] = ()
    """The sides that know of a closed trapdoor."""


class Lever(Tagged, frozen=True, tag="lever"):
    at: Square
    opens: tuple[str, ...] = ()
    pulled: bool = False


class Stunt(Tagged, frozen=True, tag="stunt"):
    """Something that the map offers to Improvise."""

    at: Square
    name: str
    check: Ability | Skill = "athletics"
    dc: int = 15
    turns: Annotated[int, Meta(ge=1)] = 1
    opens: tuple[str, ...] = ()
    becomes: Terrain | None = None
    """What its square is afterwards."""
    done: bool = False


class Dropped(Tagged, frozen=True, tag="dropped"):
    at: Square
    weapon: Attack


Cloud = frozenset[tuple[Square, range]]
"""Squares, each with the layers that are filled over it."""


class Layout(Record, frozen=True, cache_hash=True):
    """The map as it stands now. Battles whose layouts are equal share their traced lines and steps."""

    ground: Ground
    changed: tuple[tuple[Square, Terrain], ...] = ()
    doors: tuple[Segment, ...] = ()
    """The thin ones that are closed."""
    fog: Cloud = frozenset()
    dark: Cloud = frozenset()
    rough: frozenset[Square] = frozenset()
    """These three are spells', and lie over the terrain."""
    windows: tuple[Segment, ...] = ()
    """The closed ones. They stop creatures, but not sight or shots."""
    conjured: Cloud = frozenset()
    """Spells' solid walls."""


def opened_by(gates: Iterable[Gate]) -> dict[Square, Terrain]:
    return {g.at: Terrain.PIT if g.kind == "trapdoor" else Terrain.FLOOR for g in gates if g.open and g.at}


def lay_out(ground: Ground, gates: list[Gate], stunts: Iterable[Stunt], zones: list[Zone]) -> Layout:
    def under(terrain: str) -> Cloud:
        return frozenset(column for zone in zones if terrain in zone.rules.terrain for column in zone.columns.items())

    def closed(kind: str) -> tuple[Segment, ...]:
        return tuple(segment for gate in gates if gate.kind == kind and not gate.open for segment in gate.along)

    changed = opened_by(gates)
    changed |= {stunt.at: stunt.becomes for stunt in stunts if stunt.done and stunt.becomes}
    rough = frozenset(square for square, layers in under("difficult") if layers.start <= ground.height_at(square))
    spells = under("fog"), under("darkness"), rough
    return Layout(ground, tuple(changed.items()), closed("door"), *spells, closed("window"), under("wall"))
