"""What is kept when the game goes wrong: the battle, and a report."""

import platform
import traceback
from datetime import datetime

import pygame

from game import __version__
from game.battle.battle import Battle
from game.content.files import write_whole
from game.model.errors import BadInput
from game.ui import storage


def rescue(error: Exception, battle: Battle | None) -> str:
    """Returns what to tell the player."""
    saved = _save(battle) if battle else "No battle was in play."
    about = f"Fivefoot {__version__}, Python {platform.python_version()}, pygame-ce {pygame.__version__}"
    report = "\n".join([about, platform.platform(), saved, "", *traceback.format_exception(error)])
    path = storage.unused(storage.home() / "reports" / f"error-{datetime.now():%Y-%m-%d-%H%M%S}.txt")
    try:
        storage.make_folder(path.parent)
        write_whole(path, report.encode(errors="replace"))
        reported = f"A report was written to {path}"
    except BadInput as failure:
        reported = f"No report could be written: {failure}"
    return f"{type(error).__name__}: {str(error)[:200]}\n{saved}\n{reported}"


def _save(battle: Battle) -> str:
    try:
        return f"The battle was saved to {storage.save(battle, 'rescued')}"
    except Exception as error:
        return f"The battle could not be saved: {error}"
