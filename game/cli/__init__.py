"""The fivefoot command."""
