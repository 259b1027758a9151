"""Many battles of one encounter, played by the computer, and what they add up to."""
