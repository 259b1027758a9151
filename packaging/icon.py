"""The game's emblem, in the format that each system wants. All three hold PNG pictures."""

import io
import struct

import pygame

from game.ui.kit.emblem import emblem

_ICO_SIDES = (16, 24, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(side: int = 256) -> bytes:
    file = io.BytesIO()
    pygame.image.save(emblem(side), file, "png")
    return file.getvalue()


def ico() -> bytes:
    pictures = [png(side) for side in _ICO_SIDES]
    head, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in zip(_ICO_SIDES, pictures, strict=True):
        head += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return head + b"".join(pictures)


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, png(side)) for kind, side in _ICNS_SIDES.items()))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(data)) + data
