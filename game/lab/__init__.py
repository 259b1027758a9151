"""The DM's lab, without its screen: a board that can be edited, played, recorded and saved."""
