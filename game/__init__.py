"""Fivefoot."""
