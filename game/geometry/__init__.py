"""Squares, lines, areas and paths. Knows no rules."""
