"""Draws the tiles of maps/keep.png. Light comes from the upper left, so a transposed tile is still lit rightly."""
