"""The skirmish builder."""

from game.ui.scenes.builder.builder import Builder

__all__ = ["Builder"]
