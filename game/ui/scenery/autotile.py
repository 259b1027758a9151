"""Chooses which of our own tiles show a square, from its terrain and its neighbours'."""

from collections.abc import Callable

from game.geometry.squares import Square
from game.model.terrain import Ground, Terrain
from game.ui.scenery.neighbours import SIDES, around, joins
from game.ui.scenery.stairs import WAYS, way_up
from game.ui.scenery.tilesets import scatter

TerrainAt = Callable[[Square], Terrain]
HeightAt = Callable[[Square], int]

MASONRY = frozenset({Terrain.WALL, Terrain.ARROW_SLIT})
GATES = frozenset({Terrain.DOOR, Terrain.PORTCULLIS})
VEILS = frozenset({Terrain.FOG, Terrain.DARKNESS, Terrain.DIM})
OVERLAYS = VEILS | {Terrain.DIFFICULT}
"""What a spell can lay over a square without hiding what was there."""
ON_THE_FLOOR = VEILS | {Terrain.TRAPDOOR}
"""Without these the map's own floor shows: a tile of ours would give a trapdoor away."""

_MOSS = {"moss-north": (0, -1), "moss-east": (1, 0), "moss-south": (0, 1), "moss-west": (-1, 0)}


def feature(at: TerrainAt, square: Square, height: HeightAt = lambda _: 0) -> str | None:
    """The look of whatever stands on the square's floor."""
    terrain = at(square)
    match terrain:
        case Terrain.FLOOR:
            return None
        case Terrain.WALL:
            bits = joins(square, lambda other: at(other) in MASONRY)
            is_pillar = not bits and not around(square, lambda other: at(other) in GATES) & SIDES
            return "pillar" if is_pillar else f"wall-{bits}"
        case Terrain.LOW_WALL:
            bits = joins(square, lambda other: at(other) is terrain) & SIDES
            return f"low-wall-{bits}" if bits else ("crate", "crate", "barrels")[scatter(square, 1) % 3]
        case Terrain.DOOR | Terrain.PORTCULLIS | Terrain.ARROW_SLIT:
            return f"{terrain.id}-{_run(at, square)}"
        case Terrain.DIFFICULT:
            return "rubble"
        case Terrain.TRAPDOOR:
            return "trapdoor"
        case Terrain.STAIRS:
            return f"stairs-{WAYS[way_up(at, height, square) or (0, -1)]}"
        case Terrain.PIT | Terrain.CLIMB:
            return f"{terrain.id}-{joins(square, lambda other: at(other) is terrain)}"
        case _:
            # Water and vapours run right up to a wall, with no shore.
            return f"{terrain.id}-{joins(square, lambda other: at(other) is terrain or at(other) in MASONRY)}"


def moss(ground: Ground, square: Square) -> str | None:
    """Grows here and there at the foot of a wall."""
    x, y = square
    if scatter(square, 2) % 5 < 2 and ground.at(square) is Terrain.FLOOR:
        for look, (dx, dy) in _MOSS.items():
            inside = 0 <= x + dx < ground.width and 0 <= y + dy < ground.height
            if inside and ground.at((x + dx, y + dy)) is Terrain.WALL:
                return look
    return None


def lies_over(was: Terrain, now: Terrain) -> bool:
    """Whether what the map drew still shows. Dim light where darkness was is the darkness lifting."""
    return now in OVERLAYS and (was, now) != (Terrain.DARKNESS, Terrain.DIM)


def alteration(before: TerrainAt, at: TerrainAt, square: Square, height: HeightAt, lasting: bool = False) -> list[str]:
    """Bottom first, the looks to lay over a square that is no longer as the map drew it.

    A `lasting` change was painted before the battle, so it is no opened gate or tipped table.
    """
    was, now = before(square), at(square)
    if now is Terrain.FLOOR and was in ON_THE_FLOOR:
        return []
    if now is Terrain.FLOOR and was in GATES and not lasting:
        # A whole floor tile, as the shut gate may be painted into the map's only layer.
        return ["flagstone", f"open-{was.id}-{_run(before, square)}"]
    floor = [] if was is Terrain.FLOOR or now in OVERLAYS else ["flagstone"]
    look = (
        f"tipped-table-{_run(at, square)}" if now is Terrain.LOW_WALL and not lasting else feature(at, square, height)
    )
    return [*floor, look] if look else floor


def _run(at: TerrainAt, square: Square) -> str:
    """Which way the wall runs that the square is set in."""
    x, y = square
    own = at(square)

    def support(*others: Square) -> int:
        return sum(3 if at(other) is own else 2 if at(other) in MASONRY | GATES else 0 for other in others)

    return "down" if support((x, y - 1), (x, y + 1)) > support((x - 1, y), (x + 1, y)) else "across"
