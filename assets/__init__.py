"""Rules data and art. Installed as fivefoot_assets."""
