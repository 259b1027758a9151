"""The world and the events as the people at the screen may know them."""

from collections.abc import Collection

from game.model.view import View
from game.ui.playback.fogged_world import FoggedWorld
from game.ui.playback.shown_world import ShownWorld, sole_side


def fogged_side(view: View, humans: Collection[str]) -> str | None:
    """Someone who only watches, or who plays every side as the DM does, sees through the fog of war."""
    return sole_side(view, humans) if view.layout.ground.fog_of_war else None


def shown_to(view: View, humans: Collection[str], exposed: str | None = None) -> ShownWorld:
    side = fogged_side(view, humans)
    return FoggedWorld(view, side) if side else ShownWorld(view, humans, exposed)
