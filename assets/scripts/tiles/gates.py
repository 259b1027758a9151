"""What opens and shuts: doors, portcullises and trapdoors."""

from collections.abc import Iterator

from .paint import INK, Pixels, Tile, both_ways
from .pen import Pen

OAK = "#b9803f"
IRON = "#4b4a57"
STEEL = "#b4b8c6"
BRASS = "#f0cb6a"


def _jambs(pen: Pen) -> None:
    for x in (-2, 58):
        pen.block(x, 11, 8, 42, "#a39cab", 2, chip=1.4)


def _handle(pen: Pen, x: float, y: float) -> None:
    pen.disc(x, y, 5.5, "none", 5)
    pen.disc(x, y, 5.5, "none", 2.4, BRASS)
    pen.disc(x, y - 5.5, 2.6, BRASS, 1.2)


def _strap(pen: Pen, x: float, y: float, length: float) -> None:
    pen.box(x, y, length, 5, IRON, 1.2)
    for along in range(4, int(length), 9):
        pen.disc(x + along, y + 2.5, 1.1, STEEL)


def _door() -> Pixels:
    """Far thicker than life, so that it reads at a glance."""
    pen = Pen("door")
    for index in range(5):
        pen.plank(6 + index * 10.4, 14, 10.4, 36, OAK)
    _strap(pen, 6, 17.5, 52)
    _strap(pen, 6, 41.5, 52)
    pen.box(6, 14, 52, 36, "none", 3)
    _handle(pen, 32, 33)
    _jambs(pen)
    return pen.pixels()


def _open_door() -> Pixels:
    pen = Pen("open door")
    pen.path("M60 12A50 50 0 0 1 12 61L8 12Z", INK, opacity=0.12)
    _jambs(pen)
    pen.polygon([(8, 14), (17, 14), (23, 63), (14, 64)], INK, opacity=0.35)
    pen.polygon([(5, 12), (14, 11), (19, 60), (10, 61)], OAK, 2.2)
    for x, y in ((6, 22), (9, 50)):
        pen.line([(x + 1, y), (x + 8, y - 1)], 3.5, IRON)
    pen.disc(20, 45, 3, BRASS, 1.4)
    return pen.pixels()


def _portcullis() -> Pixels:
    pen = Pen("portcullis")
    for y in (21, 38):
        pen.box(-3, y, 70, 5.5, IRON, 1.8)
    for x in (8, 24, 40, 56):
        pen.polygon([(x, 5), (x + 3.6, 14), (x + 3.6, 50), (x, 59), (x - 3.6, 50), (x - 3.6, 14)], STEEL, 2)
        pen.polygon([(x, 7), (x + 3, 14), (x + 3, 50), (x, 57)], INK, opacity=0.33)
        for y in (23.7, 40.7):
            pen.disc(x, y, 1.7, "#e4e2e8", 1)
    return pen.pixels()


def _open_portcullis() -> Pixels:
    """Only the sill is left, with a socket for each spike."""
    pen = Pen("sill")
    pen.box(-3, 25, 70, 14, "#6d6a70", 1.2, 0.8)
    for x in (8, 24, 40, 56):
        pen.disc(x + 0.6, 32.8, 3.6, "#b9b3a8")
        pen.disc(x, 32, 3.3, INK)
    return pen.pixels()


def _trapdoor() -> Pixels:
    pen = Pen("trapdoor")
    pen.box(6, 6, 52, 52, IRON, 2.2)
    for index in range(4):
        pen.plank(10 + index * 11, 10, 11, 44, "#86603a")
    _strap(pen, 7, 16, 30)
    _strap(pen, 7, 43, 30)
    _handle(pen, 44, 33)
    return pen.pixels()


def gates() -> Iterator[Tile]:
    yield from both_ways("door", _door(), "door")
    yield from both_ways("open-door", _open_door(), "floor")
    yield from both_ways("portcullis", _portcullis(), "portcullis")
    yield from both_ways("open-portcullis", _open_portcullis(), "floor")
    yield Tile("trapdoor", _trapdoor(), "trapdoor")
