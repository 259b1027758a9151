"""The bars and cards around the map."""
