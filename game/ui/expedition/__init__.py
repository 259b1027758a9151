"""An expedition in the window: the route, the camp, the party, and what happens on the way."""
