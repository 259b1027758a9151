"""Tiled maps, their tilesets and the scenarios played on them. Installed as fivefoot_maps."""
