"""The DM's own files: finding them, and the screens that bring a stat block or a plain picture in."""
