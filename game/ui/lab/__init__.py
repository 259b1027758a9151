"""The screen of the DM's lab."""
