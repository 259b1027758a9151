"""Things made of wood and cloth."""

from collections.abc import Iterator
from itertools import product

from .paint import INK, Pixels, Tile, both_ways, shade, sliced, weather
from .pen import Pen

WOOD = "#9a7248"
GOLD = "#c9a45c"


def _crate() -> Pixels:
    pen = Pen("crate")
    for index in range(4):
        pen.plank(12 + index * 10, 10, 10, 44, shade(WOOD, 0.85), 1)
    pen.polygon([(13, 13), (20, 13), (51, 44), (51, 51), (44, 51), (13, 20)], shade(WOOD, 1.15), 1.4)
    for x, y, w, h in ((8, 8, 7, 48), (49, 8, 7, 48), (8, 8, 48, 7), (8, 49, 48, 7)):
        pen.plank(x, y, w, h, shade(WOOD, 1.18))
    pen.box(8, 8, 48, 48, "none", 2.4)
    for nail in product((11.5, 52.5), repeat=2):
        pen.disc(nail[0], nail[1], 1.2, INK)
    return pen.pixels()


def _barrels(*barrels: tuple[float, float, float]) -> Pixels:
    pen = Pen("barrels")
    for x, y, r in barrels:
        pen.disc(x, y, r, shade(WOOD, 0.75), 2.2)
        pen.disc(x, y, r - 3, "none", 2.4, "#8b8b99")
        lid = r - 5
        pen.disc(x, y, lid, shade(WOOD, 1.15), 1.3)
        for part in (-0.5, 0, 0.5):
            half = lid * (1 - part**2) ** 0.5
            pen.line([(x + lid * part, y - half), (x + lid * part, y + half)], 1, INK, 0.55)
        pen.disc(x + lid / 4, y - lid / 3, 1.7, INK, opacity=0.7)
    return pen.pixels()


def _table() -> Pixels:
    pen = Pen("table", 2)
    for index in range(4):
        pen.plank(8, 10 + index * 11, 112, 11, "#b98850", 1)
    pen.box(8, 10, 112, 44, "none", 2.4)
    pen.polygon([(20, 20), (52, 16), (55, 43), (23, 47)], "#eadcb4", 1.4)
    pen.path("M27 39Q31 22 37 31T48 24", "none", 1.4, "#9a4632")
    pen.path("M44 35l5 5m0 -5l-5 5", "none", 1.3, "#9a4632")
    pen.disc(92, 35, 10, "#cfccd0", 1.5)
    pen.disc(92, 35, 5.5, "#b06a3a", 1)
    pen.disc(108, 21, 4, "#5a3a2a", 1.5)
    pen.disc(70, 24, 5, GOLD, 1.3)
    pen.disc(70, 24, 2.6, "#fff3c8")
    return pen.pixels()


def _tipped_table() -> Pixels:
    pen = Pen("tipped table")
    for x in (11, 47):
        pen.plank(x, 32, 6, 23, shade(WOOD, 0.9), 1.8)
    for y in (14, 21, 28):
        pen.plank(4, y, 56, 7, "#b98850", 1)
    pen.box(4, 14, 56, 21, "none", 2.4)
    return pen.pixels()


def _stool() -> Pixels:
    pen = Pen("stool")
    pen.disc(34, 15, 11, INK, opacity=0.3)
    pen.disc(32, 12, 10, shade(WOOD, 1.12), 1.8)
    pen.disc(32, 12, 6, "none", 0.8, opacity=0.35)
    return pen.pixels()


def _shelf() -> Pixels:
    pen = Pen("shelf")
    pen.box(5, 1, 54, 24, shade(WOOD, 0.5), 2)
    for index, cover in enumerate(("#a08a48", "#8c3c38", "#3e6078", "#56703f", "#6a4a7c", "#a86a3a")):
        pen.box(8 + index * 8, 3, 7.5, pen.about(17, 2.5), cover, 1.1)
        pen.box(9.5 + index * 8, 7, 4.5, 1.2, "#eadcb4", opacity=0.7)
    return pen.pixels()


def _bridge() -> Pixels:
    """Four squares by two. Its middle columns repeat, for a wider river."""
    pen = Pen("bridge", 4, 2)
    pen.box(44, 10, 178, 118, INK, opacity=0.35)
    for index in range(14):
        pen.plank(38.4 + index * 12.8, pen.about(6, 1), 12.8, 114, WOOD, 1.4)
    for y in (5, 113):
        pen.box(38, y + 6, 180, 6, INK, opacity=0.28)
        pen.plank(36, y, 184, 8, shade(WOOD, 0.85), 2)
        for x in (38, 98, 158, 218):
            pen.disc(x, y + 4, 7, shade(WOOD, 1.08), 2)
            pen.disc(x, y + 4, 3.2, "none", 0.9, opacity=0.4)
    return weather(pen.pixels(), "bridge", grain=0.01)


def _carpet() -> Pixels:
    pen = Pen("carpet", 4, 2)
    rags = [(pen.about(238 + 6 * (-1) ** step, 7), 14 + step * 100 / 9) for step in range(10)]
    rim = [(6, 14), *rags, (6, 114)]
    pen.polygon([(x + 1.5, y + 2.5) for x, y in rim], INK, opacity=0.3)
    pen.polygon(rim, "#62446c", 1.8)
    pen.box(7, 33, 210, 62, "#533a60")
    for y, width in ((22, 2.6), (28, 1), (100, 1), (106, 2.6)):
        pen.line([(9, y), (pen.about(214, 8), y)], width, GOLD, 0.75)
    for x in (38, 88, 138, 188):
        pen.path(f"M{x} 42l20 22l-20 22l-20 -22Z", "#684a72", 1.6, GOLD, 0.8)
        pen.path(f"M{x} 55l8 9l-8 9l-8 -9Z", GOLD, opacity=0.75)
    return weather(pen.pixels(), "carpet", 0.04, 0.025)


def stores() -> Iterator[Tile]:
    yield Tile("crate", _crate(), "furniture")
    yield Tile("barrel", _barrels((32, 32, 23)), "furniture")
    yield Tile("barrels", _barrels((21, 21, 17), (44, 44, 16)), "furniture")


def furniture() -> Iterator[Tile]:
    yield from stores()
    yield from sliced("table", _table(), "furniture")
    yield from sliced("table-down", _table().transpose(1, 0, 2), "furniture")
    yield from both_ways("tipped-table", _tipped_table(), "furniture")
    yield Tile("stool", _stool())
    yield Tile("shelf", _shelf())
    yield from sliced("bridge", _bridge(), "floor")
    yield from sliced("bridge-down", _bridge().transpose(1, 0, 2), "floor")
    yield from sliced("carpet", _carpet())
