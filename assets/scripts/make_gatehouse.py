"""Lays out maps/gatehouse.tmx, The Drowned Gatehouse, from the tiles of maps/keep.tsx.

python -m assets.scripts.make_gatehouse
"""

from itertools import count, product
from xml.etree import ElementTree as xml

from game.content.files import MAPS
from game.geometry.squares import Square
from game.model.ground import Ground, Terrain
from game.ui.scenery.autotile import feature, moss
from game.ui.scenery.keep import keep
from game.ui.scenery.neighbours import joins

from .tiles.paint import SIZE
from .tiles.tiled_xml import add, add_properties, write

PLAN = Ground(
    (
        ".~~~.###############",
        "..~~:#=......=#.===#",
        ":.~~.!........+....#",
        "..~~.#........##!###",
        "..~~.|............=#",
        "..~~.|.............#",
        "..~~.#...:===......#",
        ":~~~.#...:......#..#",
        ".~~..:...:.......~~#",
        ".~~..:......_.~~~~~#",
        ":~~~.###############",
    )
)
"""The river is drawn whole. The bridge goes over it, and makes those squares floor."""

SQUARES = [(x, y) for y in range(PLAN.height) for x in range(PLAN.width)]
WEST_WALL = 5
GUARDROOM = set(product(range(15, 19), (1, 2)))
ROAD = {*product(range(-1, 6), (4, 5)), (4, 8), (4, 9), (5, 8), (5, 9), (3, 8)}

FURNITURE = {
    (6, 1): "barrels",
    (13, 1): "crate",
    (16, 1): "table-0-0",
    (17, 1): "table-1-0",
    (18, 1): "barrel",
    (18, 4): "crate",
}
LITTER = {
    (15, 1): "shelf",
    (16, 2): "stool",
    (17, 2): "stool",
    (14, 5): "skull",
    **dict.fromkeys([(7, 3), (15, 8)], "bones"),
    **dict.fromkeys([(2, 2), (1, 8), (2, 7), (15, 9), (18, 8)], "lilies"),
    **dict.fromkeys([(8, 8), (6, 8), (10, 7), (11, 2), (13, 7), (4, 7), (0, 5), (17, 5), (7, 9)], "pebbles"),
    **dict.fromkeys([(2, 3), (1, 9)], "reeds-west"),
    **dict.fromkeys([(3, 1), (3, 6), (2, 9)], "reeds-east"),
}
TORCHES = {
    (4, 3): "east",
    (6, 3): "west",
    (10, 1): "north",
    (15, 4): "north",
    (18, 6): "east",
    (6, 9): "south",
    (11, 9): "south",
}
FLAMES = {"north": (0.5, 0.3), "east": (0.75, 0.5), "south": (0.5, 0.7), "west": (0.25, 0.5)}
STARTS = {"party": (0, 4, 5, 2), "foes": (10, 1, 3, 5)}


def _terrain(square: Square) -> Terrain:
    """The river flows on past the edge of the map, where the walls end."""
    x, y = square
    if 0 <= x < PLAN.width and 0 <= y < PLAN.height:
        return PLAN.at(square)
    return Terrain.WATER if PLAN.at((x, min(max(y, 0), PLAN.height - 1))) is Terrain.WATER else Terrain.FLOOR


def _floor(square: Square) -> str:
    x, y = square
    return f"grass-{x % 4}-{y % 4}" if x < WEST_WALL else "boards" if square in GUARDROOM else "flagstone"


def _spread(look: str, left: int, top: int, columns: int, rows: int) -> dict[Square, str]:
    return {(left + x, top + y): f"{look}-{x}-{y}" for x in range(columns) for y in range(rows)}


def layers() -> dict[str, dict[Square, str]]:
    """No layer is named after a terrain, which would overrule its tiles."""
    features = {square: look for square in SQUARES if (look := feature(_terrain, square))}
    bushes = {square: "bush" for square in SQUARES if square[0] < WEST_WALL and PLAN.at(square) is Terrain.DIFFICULT}
    river = {square: features.pop(square) for square in SQUARES if PLAN.at(square) is Terrain.WATER}
    road = {s: f"dirt-{joins(s, ROAD.__contains__)}" for s in ROAD if 0 <= s[0] < WEST_WALL}
    mossy = {s: look for s in SQUARES if s[0] > WEST_WALL and s not in GUARDROOM and (look := moss(PLAN, s))}
    return {
        "Ground": {square: _floor(square) for square in SQUARES},
        "Road and moss": road | mossy,
        "River": river,
        "Bridge and carpet": _spread("bridge", 1, 4, 4, 2) | _spread("carpet", 6, 4, 4, 2),
        "Keep": features | bushes | FURNITURE,
        "Litter": LITTER,
        "Torches": {square: f"torch-{side}" for square, side in TORCHES.items()},
    }


def gatehouse() -> xml.Element:
    size = {"width": PLAN.width, "height": PLAN.height}
    root = add(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", **size)
    root.attrib.update(tilewidth=str(SIZE), tileheight=str(SIZE), infinite="0")
    add_properties(root, title="The Drowned Gatehouse")
    add(root, "tileset", firstgid=1, source="keep.tsx")
    layer_ids, object_ids = count(1), count(1)
    for name, looks in layers().items():
        gids = [str(keep().pick(looks[square], square) + 1 if square in looks else 0) for square in SQUARES]
        rows = (",".join(gids[start : start + PLAN.width]) for start in range(0, len(gids), PLAN.width))
        layer = add(root, "layer", id=next(layer_ids), name=name, **size)
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    group = add(root, "objectgroup", id=next(layer_ids), name="Lights")
    torches = [(x + FLAMES[side][0], y + FLAMES[side][1], 3.8, "#ffffac50") for (x, y), side in TORCHES.items()]
    for x, y, radius, colour in [*torches, (17.1, 1.4, 2.8, "#ffe0a860"), (1.5, 5.0, 7.0, "#ff828282")]:
        light = add(group, "object", id=next(object_ids), type="light", x=round(x * SIZE), y=round(y * SIZE))
        add_properties(light, colour=colour, radius=radius)
        add(light, "point")

    group = add(root, "objectgroup", id=next(layer_ids), name="Starts")
    for side, zone in STARTS.items():
        bounds = {key: value * SIZE for key, value in zip(("x", "y", "width", "height"), zone, strict=True)}
        add_properties(add(group, "object", id=next(object_ids), name=side, type="start", **bounds), side=side)
    root.attrib.update(nextlayerid=str(next(layer_ids)), nextobjectid=str(next(object_ids)))
    return root


if __name__ == "__main__":
    write(gatehouse(), MAPS / "gatehouse.tmx")
