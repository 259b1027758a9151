"""Things to press and read that know nothing of battles: the frame, hotspots, cards and dialogs."""
