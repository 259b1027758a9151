"""Fog of war: what a side perceives, what it remembers, and the world as it therefore knows it."""
