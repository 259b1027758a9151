"""Overlays that answer one question for every square, and follow a drag."""

from game.ui.lab.lenses.lenses import LENSES, Lenses
from game.ui.lab.lenses.reading import Subject

__all__ = ["LENSES", "Lenses", "Subject"]
