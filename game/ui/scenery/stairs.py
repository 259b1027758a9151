"""Which way a flight of stairs rises."""

from collections.abc import Callable

from game.geometry.squares import Square
from game.model.terrain import Terrain

WAYS: dict[Square, str] = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


def way_up(at: Callable[[Square], Terrain], height: Callable[[Square], int], square: Square) -> Square | None:
    """The side to which it leads up, going by the steps of 5 ft beside it. Other stairs count for more."""
    (x, y), own = square, height(square)

    def pull(dx: int, dy: int) -> int:
        other = x + dx, y + dy
        rise = height(other) - own
        return 0 if abs(rise) != 1 or at(other) is Terrain.WALL else rise * (3 if at(other) is Terrain.STAIRS else 2)

    def score(way: Square) -> tuple[int, bool]:
        return pull(*way) - pull(-way[0], -way[1]), pull(*way) > 0

    best = max(WAYS, key=score)
    return best if score(best)[0] > 0 else None
