"""Draws the tilesets in maps/, all three or those named. Tile ids can change, so run make_maps afterwards.

python -m assets.scripts.make_tileset [keep] [wilds] [caverns]
"""

import sys
import zlib
from collections.abc import Iterator
from struct import pack
from xml.etree import ElementTree as xml

import numpy as np
from numpy.typing import NDArray

from game.content.io.files import MAPS
from game.ui.scenery.neighbours import SURROUNDED

from .tiles.caverns import caverns
from .tiles.debris import litter
from .tiles.floors import floors
from .tiles.furniture import furniture
from .tiles.gates import gates
from .tiles.masonry import masonry
from .tiles.paint import SIZE, Tile
from .tiles.patches import patches
from .tiles.ruins import crypt
from .tiles.stairs import stairs
from .tiles.tiled_xml import add, add_properties, write
from .tiles.wilderness import wilds

COLUMNS = 16
CLIFFS = {"keep": "masonry", "wilds": "earth", "caverns": "rock"}
BRUSHES = {
    "wall": "#8e8896",
    "low-wall": "#b3ab9c",
    "forest": "#3f7a45",
    "crag": "#a5a39c",
    "rock": "#8d8299",
    "log": "#7d5a3a",
    "stalagmites": "#cbbda4",
    "deck": "#9a7248",
    "deck-down": "#9a7248",
    "coins": "#f0c24a",
    "water": "#5aa39a",
    "dirt": "#97805a",
    "pit": "#17121a",
    "climb": "#b09f84",
    "fog": "#eef2f4",
    "darkness": "#4a3678",
    "dim": "#15142e",
}
"""The Wang sets, which Tiled offers as terrain brushes."""


def sheet(tiles: list[Tile]) -> NDArray[np.uint8]:
    pixels = np.zeros((-(-len(tiles) // COLUMNS) * SIZE, COLUMNS * SIZE, 4))
    for index, tile in enumerate(tiles):
        y, x = divmod(index, COLUMNS)
        pixels[y * SIZE : (y + 1) * SIZE, x * SIZE : (x + 1) * SIZE] = tile.pixels
    # Saves embed this image. Coarser steps of colour make it far smaller, and look the same.
    steps = np.array([3, 3, 3, 5])
    levels = (np.round(np.clip(pixels, 0, 1) * 255 / steps) * steps).astype(np.uint8)
    levels[levels[..., 3] == 0] = 0
    return np.asarray(levels)


def png(image: NDArray[np.uint8]) -> bytes:
    """With its rows unfiltered, which makes flat art a quarter smaller than pygame saves it."""
    height, width, _ = image.shape
    rows = np.pad(image.reshape(height, -1), ((0, 0), (1, 0))).tobytes()
    chunks = (b"IHDR" + pack(">2I5B", width, height, 8, 6, 0, 0, 0), b"IDAT" + zlib.compress(rows, 9), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(pack(">I", len(c) - 4) + c + pack(">I", zlib.crc32(c)) for c in chunks)


def tileset(name: str, tiles: list[Tile], height: int) -> xml.Element:
    count = COLUMNS * height // SIZE
    root = add(
        None, "tileset", version="1.8", name=name, tilewidth=SIZE, tileheight=SIZE, tilecount=count, columns=COLUMNS
    )
    add_properties(root, cliffs=CLIFFS[name])
    add(root, "image", source=f"{name}.png", width=COLUMNS * SIZE, height=height)
    for index, tile in enumerate(tiles):
        cliffs = "timber" if tile.look.startswith(("deck", "bridge")) else ""
        add_properties(add(root, "tile", id=index), look=tile.look, terrain=tile.terrain, cliffs=cliffs)
    brushes = add(root, "wangsets")
    for family, colour in BRUSHES.items():
        parts = (tile.look.rpartition("-") for tile in tiles)
        members = {
            index: int(joins) for index, (look, _, joins) in enumerate(parts) if look == family and joins.isdigit()
        }
        if members:
            kind = "mixed" if SURROUNDED in members.values() else "edge"
            brush = add(brushes, "wangset", name=family, type=kind, tile=-1)
            add(brush, "wangcolor", name=family, color=colour, tile=-1, probability=1)
            for index, joins in members.items():
                if joins:
                    add(brush, "wangtile", tileid=index, wangid=",".join(str(joins >> bit & 1) for bit in range(8)))
    return root


def keep() -> Iterator[Tile]:
    yield from (*floors(), *gates(), *furniture(), *litter(), *crypt(), *masonry(), *patches(), *stairs("#a39d92"))


TILESETS = {"keep": keep, "wilds": wilds, "caverns": caverns}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or TILESETS:
        drawn = list(TILESETS[chosen]())
        picture = sheet(drawn)
        (MAPS / f"{chosen}.png").write_bytes(png(picture))
        write(tileset(chosen, drawn, len(picture)), MAPS / f"{chosen}.tsx")
