"""Draws the tiles of the three tilesets. Light comes from the upper left, so a transposed tile is still lit rightly."""
