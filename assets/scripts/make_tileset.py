"""Draws maps/keep.png and writes maps/keep.tsx. Tile ids can change, so run make_gatehouse afterwards.

python -m assets.scripts.make_tileset
"""

from xml.etree import ElementTree as xml

import numpy as np
import pygame

from game.content.files import MAPS

from .tiles.floors import floors
from .tiles.furniture import furniture
from .tiles.gates import gates
from .tiles.litter import litter
from .tiles.masonry import masonry
from .tiles.paint import SIZE, Tile
from .tiles.patches import patches
from .tiles.tiled_xml import add, add_properties, write

COLUMNS = 16
BRUSHES = {
    "wall": "#8e8896",
    "low-wall": "#b3ab9c",
    "water": "#5aa39a",
    "dirt": "#97805a",
    "pit": "#17121a",
    "climb": "#b09f84",
    "fog": "#eef2f4",
    "darkness": "#4a3678",
    "dim": "#15142e",
}
"""The Wang sets, which Tiled offers as terrain brushes."""


def sheet(tiles: list[Tile]) -> pygame.Surface:
    pixels = np.zeros((-(-len(tiles) // COLUMNS) * SIZE, COLUMNS * SIZE, 4))
    for index, tile in enumerate(tiles):
        y, x = divmod(index, COLUMNS)
        pixels[y * SIZE : (y + 1) * SIZE, x * SIZE : (x + 1) * SIZE] = tile.pixels
    # Saves embed this image. Coarser steps of colour make it far smaller, and look the same.
    steps = np.array([3, 3, 3, 5])
    levels = (np.round(np.clip(pixels, 0, 1) * 255 / steps) * steps).astype(np.uint8)
    levels[levels[..., 3] == 0] = 0
    return pygame.image.frombytes(levels.tobytes(), (levels.shape[1], levels.shape[0]), "RGBA")


def tileset(tiles: list[Tile], image: pygame.Surface) -> xml.Element:
    count = COLUMNS * image.height // SIZE
    root = add(
        None, "tileset", version="1.8", name="keep", tilewidth=SIZE, tileheight=SIZE, tilecount=count, columns=COLUMNS
    )
    add(root, "image", source="keep.png", width=image.width, height=image.height)
    for index, tile in enumerate(tiles):
        add_properties(add(root, "tile", id=index), look=tile.look, terrain=tile.terrain)
    brushes = add(root, "wangsets")
    for name, colour in BRUSHES.items():
        brush = add(brushes, "wangset", name=name, type="edge" if name == "low-wall" else "mixed", tile=-1)
        add(brush, "wangcolor", name=name, color=colour, tile=-1, probability=1)
        for index, tile in enumerate(tiles):
            family, _, joins = tile.look.rpartition("-")
            if family == name and int(joins):
                add(brush, "wangtile", tileid=index, wangid=",".join(str(int(joins) >> bit & 1) for bit in range(8)))
    return root


def main() -> None:
    tiles = [*floors(), *gates(), *furniture(), *litter(), *masonry(), *patches()]
    image = sheet(tiles)
    pygame.image.save(image, MAPS / "keep.png")
    write(tileset(tiles, image), MAPS / "keep.tsx")


if __name__ == "__main__":
    main()
