"""Where saves are kept, and what they are called."""

import re
import zlib
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from game.battle.battle import Battle
from game.battle.saves import write_save
from game.model.errors import BadInput


def folder() -> Path:
    return platformdirs.user_data_path("fivefoot", appauthor=False) / "saves"


def save(battle: Battle, kind: str = "save") -> Path:
    """Always to a new file."""
    stem = f"{kind}-{_safe(battle.setting.title)}-round-{battle.view.turn.round}"
    paths = (folder() / f"{stem}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
    taken = set(saves())
    return _write(battle, next(path for path in paths if path not in taken))


def autosave_path(battle: Battle) -> Path:
    """One for each scenario. Titles alone would not do: two may be the same, or differ only in unsafe letters."""
    setting = battle.setting
    mark = repr((setting.title, setting.ground, setting.book.ruleset, sorted(battle.view.turn.order)))
    return folder() / f"autosave-{_safe(setting.title)}-{zlib.crc32(ascii(mark).encode()):08x}.json"


def autosave(battle: Battle) -> None:
    """A finished battle leaves nothing to resume."""
    if battle.decider is not None:
        _write(battle, autosave_path(battle))
    else:
        with suppress(OSError):
            autosave_path(battle).unlink()


def saves() -> dict[Path, datetime]:
    """Each with when it was written, newest first."""
    found = {}
    with suppress(OSError):
        for path in folder().glob("*.json"):
            with suppress(OSError):
                found[path] = datetime.fromtimestamp(path.stat().st_mtime)
    return dict(sorted(found.items(), key=lambda item: item[1], reverse=True))


def _safe(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:48] or "battle"


def _write(battle: Battle, path: Path) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot be made ({error.strerror})", path.parent) from None
    write_save(battle, path)
    return path
