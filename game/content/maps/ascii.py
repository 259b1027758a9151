"""A map typed as rows of characters."""

from collections.abc import Sequence

from game.content.maps.battle_map import check_squares
from game.model.english import counted
from game.model.errors import BadInput
from game.model.terrain import Ground, Terrain

_MARKS = frozenset(Terrain)


def read_grid(grid: str | Sequence[str]) -> Ground:
    rows = [row.strip() for row in (grid.strip().splitlines() if isinstance(grid, str) else grid)]
    if not rows or not rows[0]:
        raise BadInput("has no squares")
    check_squares(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark not in _MARKS:
                place = f"row {y + 1}, column {x + 1} (square {[x, y]})"
                raise BadInput(f"{mark!r} is no terrain; choose from {' '.join(Terrain)}", place)
        if len(row) != len(rows[0]):
            place = f"row {y + 1}, column {min(len(row), len(rows[0])) + 1}"
            raise BadInput(f"the row has {len(row)} squares, but the first has {len(rows[0])}", place)
    return Ground(tuple(rows))


def read_heights(heights: str | Sequence[str], ground: Ground) -> tuple[tuple[int, ...], ...]:
    """A character for each square: 0 to 9 and then a to z, in layers."""
    rows = [row.strip() for row in (heights.splitlines() if isinstance(heights, str) else heights) if row.strip()]
    if len(rows) != ground.height:
        raise BadInput(f"has {counted(len(rows), 'row')}, but the map has {ground.height}")
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if not (mark.isascii() and mark.isalnum()):
                place = f"row {y + 1}, column {x + 1} (square {[x, y]})"
                raise BadInput(f"{mark!r} is no height; use 0 to 9 and then a to z, each 5 ft above the last", place)
        if len(row) != ground.width:
            raise BadInput(f"has {counted(len(row), 'square')}, but the map is {ground.width} wide", f"row {y + 1}")
    return tuple(tuple(int(mark, 36) for mark in row) for row in rows)
