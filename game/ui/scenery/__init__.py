"""Draws a map: its tiles, shadows and torchlight."""

from game.ui.scenery.layers import map_only
from game.ui.scenery.scenery import Scenery

__all__ = ["Scenery", "map_only"]
