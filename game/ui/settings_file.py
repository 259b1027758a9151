"""The settings file."""

from collections import Counter
from pathlib import Path
from typing import Any

import msgspec
import platformdirs
from msgspec.structs import asdict, replace

from game.content.io.decoding import by_slug
from game.content.io.files import is_file, read_table, write_whole
from game.model.errors import BadInput, within
from game.ui import keys, storage
from game.ui.settings import Settings

VERSION = 1


def path() -> Path:
    return platformdirs.user_config_path("fivefoot", appauthor=False) / "settings.json"


def load() -> tuple[Settings, str]:
    """With what the player must be told. A file that cannot be used is set aside, so that nothing overwrites it."""
    try:
        return _read(path()) if is_file(path()) else Settings(), ""
    except BadInput as error:
        try:
            fate = f"It was set aside as {_set_aside().name}"
        except OSError as failure:
            fate = f"It could not be set aside ({failure.strerror})"
        return Settings(), f"{error}\n{fate}, and the usual settings are in use."


def keep(settings: Settings) -> None:
    table = {"version": VERSION, **msgspec.to_builtins(settings)}
    storage.make_folder(path().parent)
    write_whole(path(), msgspec.json.format(msgspec.json.encode(table)) + b"\n")


def keep_changes(settings: Settings, before: Settings) -> str:
    """Stores what has changed since `before`, among whatever another window has stored meanwhile.

    `settings` learns of that window's wins. Returns what the player must be told."""
    stored, notice = before, ""
    try:
        stored = _read(path()) if is_file(path()) else before
    except BadInput as error:
        try:
            notice = f"The settings file could not be read, and was set aside as {_set_aside().name}."
        except OSError:
            raise error from None
    merged = _merged(stored, before, settings)
    keep(merged)
    settings.won = merged.won
    return notice


def _merged(stored: Settings, before: Settings, ours: Settings) -> Settings:
    changed = {name: value for name, value in asdict(ours).items() if value != getattr(before, name)}
    merged = replace(stored, **{name: value for name, value in changed.items() if not isinstance(value, dict)})
    merged.won = dict(Counter(stored.won) + (Counter(ours.won) - Counter(before.won)))
    for reaction in (*before.reactions, *ours.reactions):
        if ours.habit(reaction) != before.habit(reaction):
            merged.set_habit(reaction, ours.habit(reaction))
    merged.keys = dict(stored.keys)
    for action in keys.ACTIONS:
        if (key := keys.bound(action, ours)) != keys.bound(action, before):
            keys.rebind(action, key, merged)
    return merged


def _set_aside() -> Path:
    return path().rename(storage.unused(path().with_stem("settings-damaged")))


def _read(file: Path) -> Settings:
    table = read_table(file)
    with within(file):
        return _settings({name.replace("-", "_"): value for name, value in by_slug(table).items()})


def _settings(table: dict[str, Any]) -> Settings:
    version = table.pop("version", VERSION)
    if str(version).strip() != str(VERSION):
        raise BadInput(f"is in format {str(version)[:20]}, and this Fivefoot reads format {VERSION}")
    if strange := table.keys() - set(Settings.__struct_fields__):
        raise BadInput(f"has no setting called {min(strange)[:40]!r}")
    for name in ("reactions", "keys"):
        if isinstance(words := table.get(name), dict):
            table[name] = {what.strip(): str(word).strip().lower() for what, word in words.items()}
    if isinstance(won := table.get("won"), dict):
        table["won"] = by_slug(won)
    try:
        settings = msgspec.convert(table, Settings, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"is damaged: {error}") from None
    # Binding each afresh settles any clash, even with a default that is newer than the file.
    rebound, settings.keys = settings.keys, {}
    for name, key in by_slug(rebound).items():
        if name in keys.ACTIONS and keys.is_free(key):
            keys.rebind(name, key, settings)
    for name in [name for name in settings.keys if name not in by_slug(rebound)]:
        if (spare := keys.ACTIONS[name].spare) and not keys.holder(spare, settings):
            keys.rebind(name, spare, settings)
    return settings
