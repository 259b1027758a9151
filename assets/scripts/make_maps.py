"""Writes maps/NAME.tmx for each plan in assets/scripts/plans, or for those named.

python -m assets.scripts.make_maps [NAME ...]
"""

import sys
from collections.abc import Iterator
from itertools import count
from xml.etree import ElementTree as xml

from pygame import Rect

from game.content.io.files import MAPS
from game.geometry.squares import Square
from game.model.srd_terms import FEET
from game.ui.scenery.tilesets import own_tiles

from .map_builder.plan import PLANS, Glow, Plan, read_plan
from .map_builder.themes import SHINING
from .map_builder.tile_choice import Dressing
from .tiles.tiled_xml import add, add_properties, add_whole, write

_GIDS_A_TILESET = 1000


def _lights(plan: Plan) -> list[Glow]:
    return plan.lights + [
        (x + dx, y + dy, radius, colour)
        for look, (dx, dy, radius, colour) in SHINING.items()
        for x, y in sorted(plan.looks.get(look, ()))
    ]


def _plateaus(plan: Plan) -> Iterator[tuple[int, Rect]]:
    """Rectangles that cover the ground that is not at 0, each with its height."""
    left = {square: height for square in plan.squares if (height := plan.ground.height_at(square))}
    while left:
        (x, y), height = next(iter(left.items()))
        width = next(n for n in count(1) if left.get((x + n, y)) != height)
        depth = next(n for n in count(1) if any(left.get((x + dx, y + n)) != height for dx in range(width)))
        box = Rect(x, y, width, depth)
        left = {square: each for square, each in left.items() if not box.collidepoint(square)}
        yield height, box


def tiled_map(plan: Plan) -> xml.Element:
    dressing, side = Dressing(plan), own_tiles(plan.setting).picture.tile_size[0]
    size = {"width": plan.ground.width, "height": plan.ground.height}
    root = add(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", **size)
    root.attrib.update(tilewidth=str(side), tileheight=str(side), infinite="0")
    add_properties(root, title=plan.title)
    sources = {look: dressing.tileset(look) or "" for looks in dressing.layers.values() for look in looks.values()}
    firsts = dict(zip(sorted(set(sources.values())), count(1, _GIDS_A_TILESET), strict=False))
    for name, first in firsts.items():
        add(root, "tileset", firstgid=first, source=f"{name}.tsx")

    def gid(look: str | None, square: Square) -> str:
        return str(firsts[sources[look]] + own_tiles(sources[look]).pick(look, square) if look else 0)

    layer_ids, object_ids = count(1), count(1)
    for name, looks in dressing.layers.items():
        if looks:
            gids, width = [gid(looks.get(square), square) for square in plan.squares], plan.ground.width
            rows = (",".join(gids[start : start + width]) for start in range(0, len(gids), width))
            layer = add(root, "layer", id=next(layer_ids), name=name, **size)
            if plan.tint and name != "Things that shine":
                layer.set("tintcolor", plan.tint)
            add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    group = add(root, "objectgroup", id=next(layer_ids), name="Lights")
    for x, y, radius, colour in _lights(plan):
        light = add(group, "object", id=next(object_ids), type="light", x=round(x * side), y=round(y * side))
        add_properties(light, colour=colour, radius=radius)
        add(light, "point")

    group = add(root, "objectgroup", id=next(layer_ids), name="Starts")
    for name, zone in plan.starts.items():
        bounds = {key: value * side for key, value in zip(("x", "y", "width", "height"), zone, strict=True)}
        add_properties(add(group, "object", id=next(object_ids), name=name, type="start", **bounds), side=name)

    if plan.ground.heights:
        group = add(root, "objectgroup", id=next(layer_ids), name="Heights")
        for height, box in _plateaus(plan):
            bounds = {key: getattr(box, key) * side for key in ("x", "y", "width", "height")}
            plateau = add(group, "object", id=next(object_ids), name=f"{height * FEET} ft", **bounds)
            add_whole(plateau, "elevation", height * FEET)
    root.attrib.update(nextlayerid=str(next(layer_ids)), nextobjectid=str(next(object_ids)))
    return root


if __name__ == "__main__":
    for path in [PLANS / f"{name}.txt" for name in sys.argv[1:]] or sorted(PLANS.glob("*.txt")):
        write(tiled_map(read_plan(path)), MAPS / f"{path.stem}.tmx")
