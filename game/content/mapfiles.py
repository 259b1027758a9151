"""Reads any kind of map file."""

from pathlib import Path

from msgspec.structs import replace

from game.content.maps import Alignment, BattleMap
from game.content.pictures import read_picture
from game.content.tiled import read_tiled
from game.content.uvtt import read_uvtt
from game.model.errors import BadInput

UVTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
MAP_SUFFIXES = (".tmx", ".tmj", *UVTT_SUFFIXES)
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES


def is_map(path: Path) -> bool:
    return path.suffix.lower() in MAP_SUFFIXES or is_picture(path)


def read_map(path: Path, alignment: Alignment | None = None) -> BattleMap:
    """A plain picture needs an alignment. Whatever is wrong raises `BadInput`."""
    if is_picture(path):
        read = read_picture(path, alignment)
    elif alignment:
        raise BadInput("has a grid of its own; 'alignment' is only for a plain picture", path)
    else:
        read = read_uvtt(path) if path.suffix.lower() in UVTT_SUFFIXES else read_tiled(path)
    return replace(read, picture=read.picture and replace(read.picture, rows=read.ground.rows))
