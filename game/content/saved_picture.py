"""A map's picture in a file of its own, as the lab writes it for a board that came from a save."""

from pathlib import Path

import msgspec

from game.content.files import read_bytes
from game.model.errors import BadInput
from game.model.ground import Ground
from game.model.picture import Picture


def read_saved_picture(path: Path, ground: Ground) -> Picture:
    try:
        picture = msgspec.json.decode(read_bytes(path).removeprefix(b"\xef\xbb\xbf"), type=Picture)
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise BadInput(f"is not a picture that the lab saved: {error}", path) from None
    if not is_whole(picture, ground):
        raise BadInput(f"is damaged, or is not the picture of a {ground.width} × {ground.height} grid", path)
    return picture


def is_whole(picture: Picture, ground: Ground) -> bool:
    sprites = range(len(picture.sprites))
    return (
        min(picture.tile_size) > 0
        and all(0 <= sprite.image < len(picture.images) for sprite in picture.sprites)
        and all(len(layer.tiles) in (0, ground.width * ground.height) for layer in picture.layers)
        and all(not tile or tile - 1 in sprites for layer in picture.layers for tile in layer.tiles)
        and all(stamp.sprite in sprites for layer in picture.layers for stamp in layer.stamps)
    )
