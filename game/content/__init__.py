"""Reads scenarios, Tiled maps, rules data and the SRD into the model."""
