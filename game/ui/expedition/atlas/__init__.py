"""An illustrated chart, drawn from nothing but places and roads. It knows no rules."""
