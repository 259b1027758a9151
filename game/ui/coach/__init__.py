"""Tips over a battle, which go on as the player does what they teach."""
