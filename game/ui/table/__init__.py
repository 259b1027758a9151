"""The battle as the player meets it: what is shown so far, what a click would do, and who is to decide."""
