"""The screens of the game. Each is a Scene, and takes its Host first."""
