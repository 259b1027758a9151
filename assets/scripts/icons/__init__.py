"""The icons, drawn in one colour on a 24-unit square. Strokes under 1.5 units vanish at 18 px."""
