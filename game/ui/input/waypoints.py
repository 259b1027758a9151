"""How the player wants to get there: by which waypoints, to what height, and whether to go round foes."""

from typing import NamedTuple

from game.geometry.squares import Square
from game.model.srd_terms import FEET
from game.rules.actions.move import MovePlan


class Waypoints(NamedTuple):
    legs: tuple[MovePlan, ...] = ()
    """The whole move as far as each waypoint."""
    careful: bool = False
    elevation: int | None = None
    drop: bool = False
    """Off an edge, in place of climbing down."""

    @property
    def via(self) -> MovePlan | None:
        return self.legs[-1] if self.legs else None

    @property
    def stops(self) -> tuple[Square, ...]:
        return tuple(leg.steps[-1].end.square for leg in self.legs)

    @property
    def last_elevation(self) -> int | None:
        """Of the last waypoint, unless it goes without saying."""
        return self.via.steps[-1].end.z * FEET if self.via and not self.via.flat else None
