"""The look of the game: plain arguments in, cached Surfaces out. It knows no rules and handles no input.

Every size is in pixels. A `scale` argument thickens trim and corners that do not follow from the size (1 at 1600×900).
The Surfaces are shared between callers, so copy one before drawing on it.
"""
