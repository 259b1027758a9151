"""What opens and shuts: doors, portcullises and trapdoors."""

from collections.abc import Iterator

from .paint import INK, Pixels, Tile, both_ways, stack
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


def _door(down: bool) -> Pixels:
    """Shown face on and upright, as a door seen from above is only a line, or looks like a chest."""
    frame = Pen("door frame")
    frame.box(-3, 16, 70, 32, "#5f5966", 2.4)
    pen = Pen("door")
    pen.path("M4 62V28A28 26 0 0 1 60 28V62Z", "#a39cab", 2.6)
    for joint in ("M4 46h7", "M4 30h7", "M11 11l5 5", "M25 3l2 7", "M39 3l-2 7", "M53 11l-5 5", "M53 30h7", "M53 46h7"):
        pen.path(joint, "none", 1.3)
    leaf = "M11 61V29A21 20 0 0 1 53 29V61Z"
    pen.path(leaf, OAK)
    for x, top in ((19.5, 14), (28, 10), (36, 10), (44.5, 14)):
        pen.line([(x, top), (x, 60)], 1.2, INK, 0.6)
        pen.line([(x + 1.4, top + 1), (x + 1.4, 60)], 1, "#ffe9c4", 0.3)
    _strap(pen, 11, 24, 26)
    _strap(pen, 11, 49, 26)
    pen.path(leaf, "none", 2.2)
    _handle(pen, 43, 41)
    return stack(frame.pixels().transpose(1, 0, 2) if down else frame.pixels(), pen.pixels())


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
        for rail in (23.7, 40.7):
            pen.disc(x, rail, 1.7, "#e4e2e8", 1)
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
    yield Tile("door-across", _door(down=False), "door")
    yield Tile("door-down", _door(down=True), "door")
    yield from both_ways("open-door", _open_door(), "floor")
    yield from both_ways("portcullis", _portcullis(), "portcullis")
    yield from both_ways("open-portcullis", _open_portcullis(), "floor")
    yield Tile("trapdoor", _trapdoor(), "trapdoor")
