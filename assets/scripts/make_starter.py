"""Writes the starter map: a small keep with one of each kind of object on it.

python -m assets.scripts.make_starter
"""

from itertools import count
from xml.etree import ElementTree as xml

from game.content.maps.starter import STARTER
from game.content.scenarios.overlay import reshaped
from game.model.terrain import Ground

from .make_maps import tiled_map
from .map_builder.plan import Plan
from .tiles.tiled_xml import add, add_properties, write

_SIDE = 64
_ROWS = (
    "################",
    "#......#./.....#",
    "#......+.......#",
    "#..==..#.......#",
    "#......!...:...#",
    "#......#..::...#",
    "#~~....|.......#",
    "#~~~...#....._.#",
    "################",
)
_HEIGHTS = {(x, y): 2 for x in (10, 11) for y in (1, 2)} | {(9, 1): 1}
"""A platform 10 ft high, and the stairs up to it."""


def starter_map() -> xml.Element:
    starts = {"party": [1, 1, 2, 4], "foes": [12, 4, 3, 3]}
    root = tiled_map(Plan("Starter map", "keep", reshaped(Ground(_ROWS), _HEIGHTS), starts, {}, [], ""))
    for tileset in root.iter("tileset"):
        tileset.set("source", f"../{tileset.get('source')}")
    layers, ids = count(int(root.attrib["nextlayerid"])), count(int(root.attrib["nextobjectid"]))

    def place(group: xml.Element, kind: str, name: str, x: int, y: int, squares: int = 1) -> xml.Element:
        size = {"width": squares * _SIDE, "height": squares * _SIDE} if squares else {}
        return add(group, "object", id=next(ids), name=name, type=kind, x=x * _SIDE, y=y * _SIDE, **size)

    fittings = add(root, "objectgroup", id=next(layers), name="Fittings")
    add(place(fittings, "wall", "Thin wall", 12, 1, 0), "polyline", points="0,0 0,128 64,128")
    add(place(fittings, "door", "Thin door", 13, 3, 0), "polyline", points="0,0 64,0")
    add(place(fittings, "wall", "Thin wall", 14, 3, 0), "polyline", points="0,0 64,0")
    gate = place(fittings, "", "Portcullis", 7, 6)
    links = add(place(fittings, "lever", "Lever", 6, 7), "properties")
    add(links, "property", name="opens", type="object", value=gate.attrib["id"])

    creatures = add(root, "objectgroup", id=next(layers), name="Creatures")
    add_properties(place(creatures, "creature", "Knight", 3, 2), kind="knight", side="party")
    add_properties(place(creatures, "creature", "Goblin", 10, 2), kind="goblin", side="foes")
    add_properties(place(creatures, "creature", "Orc", 12, 5), kind="orc", side="foes")
    root.attrib.update(nextlayerid=str(next(layers)), nextobjectid=str(next(ids)))
    return root


if __name__ == "__main__":
    write(starter_map(), STARTER)
