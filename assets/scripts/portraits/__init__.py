"""Token portraits: busts on a 100-unit square, of which a token shows the inscribed circle."""
