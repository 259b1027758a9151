"""Checks of where a command is to write, so that a slip of the keys loses nobody's work."""

import os
import re
from contextlib import suppress
from pathlib import Path

from game.content.files import is_file, read_bytes, read_text
from game.model.errors import BadInput
from game.model.picture import Picture

_SAVE = re.compile(r'"format"\s*:\s*"fivefoot-')
"""Of a battle or an expedition, even one that is damaged."""
_PNG = b"\x89PNG"
_OTHER_PICTURES = (".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".svg", ".pdf")


def check_save_target(path: Path) -> None:
    if _holds_something(path):
        with suppress(BadInput):
            if _SAVE.search(read_text(path)):
                return
        raise BadInput("is not a save, so it will not be overwritten", path)


def check_picture_target(path: Path, drawn_from: Picture | None) -> None:
    if path.suffix.lower() in _OTHER_PICTURES:
        raise BadInput("would hold a PNG picture, so its name must end in .png", path)
    if not _holds_something(path):
        return
    data = read_bytes(path)
    if drawn_from and data in drawn_from.images:
        raise BadInput("is one of the map's own pictures, so it will not be overwritten", path)
    if not data.startswith(_PNG) and path.suffix.lower() != ".png":
        raise BadInput("is not a PNG picture, so it will not be overwritten", path)


def _holds_something(path: Path) -> bool:
    """Raises `BadInput` if nothing could be written there."""
    if os.path.isdir(path) or not os.access(path if os.path.exists(path) else path.parent, os.W_OK):  # noqa: PTH110, PTH112
        raise BadInput("cannot be written: it needs a writable file's name, in a folder that exists", path)
    return is_file(path) and path.stat().st_size > 0
