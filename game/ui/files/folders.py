"""What is in a folder, and which file a typed path means."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from game.model.errors import BadInput


class Entry(NamedTuple):
    path: Path
    is_folder: bool
    size: int = 0
    changed: float = 0


def entries(folder: Path) -> list[Entry]:
    """Folders first, and "map 9" before "map 10". Pipes, devices and broken links are left out."""
    try:
        with os.scandir(folder) as listing:
            found = [entry for each in listing if (entry := _entry(each))]
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot be opened ({getattr(error, 'strerror', error)})", shown(folder)) from None
    return sorted(found, key=_order)


def _entry(found: os.DirEntry[str]) -> Entry | None:
    try:
        if found.is_dir():
            return Entry(Path(found.path), True)
        return Entry(Path(found.path), False, found.stat().st_size, found.stat().st_mtime) if found.is_file() else None
    except OSError:
        return None


def _order(entry: Entry) -> tuple[bool, str]:
    return not entry.is_folder, re.sub(r"\d+", lambda number: number[0].zfill(12), entry.path.name.casefold())


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def meant(typed: str, folder: Path) -> Path:
    """File managers copy a path in quotes, or as a file: address."""
    name = typed.strip()
    if len(name) > 1 and name[0] == name[-1] and name[0] in "\"'":
        name = name[1:-1]
    try:
        if name.lower().startswith("file://"):
            name = url2pathname(urlsplit(name).path)
        path = Path(name).expanduser() if re.match(r"~($|[/\\])", name) else Path(name)
    except (ValueError, OSError):
        raise BadInput("is not a path", shown(name)) from None
    return Path(os.path.normpath(folder / path))


def shown(name: object) -> str:
    """Bytes that are no letters, and line breaks, are marked so that two odd names do not look alike."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(name))


def size_text(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{-(-size // 1000)} kB"
