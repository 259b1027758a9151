"""The dialogs about the game, as against those about the battle."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from game.ui import storage
from game.ui.kit import palette
from game.ui.screen import Exits
from game.ui.widgets.dialog import Button, Dialog
from game.ui.widgets.page import Press

_SAVES_A_PAGE = 5
_CONTROLS = """Point to preview, click to act.
1 to 9: a weapon or an action · Tab: more · Space: end turn
Ctrl+Z: undo · Ctrl+Y: redo · Ctrl+S: save
Wheel: zoom · Right-drag or arrows: pan · Home: fit"""


def pause(exits: Exits, close: Press, load: Press) -> Dialog:
    buttons = [
        Button("Resume", close),
        Button("Save", exits.save),
        Button("Load", load),
        Button("Start again", exits.again),
        Button("Quit", exits.leave),
    ]
    return Dialog("Paused", _CONTROLS, buttons, close, width=520)


def loading(open_file: Callable[[str], None], show: Callable[[Dialog], None], back: Press, first: int = 0) -> Dialog:
    found = list(storage.saves().items())
    page = found[first : first + _SAVES_A_PAGE]
    buttons = [Button("Back", back), *(Button(_label(p), partial(open_file, str(p)), _when(at)) for p, at in page)]
    if len(found) > _SAVES_A_PAGE:
        following = first + _SAVES_A_PAGE if first + _SAVES_A_PAGE < len(found) else 0
        buttons.append(
            Button("Older" if following else "Newest", lambda: show(loading(open_file, show, back, following)))
        )
    words = f"{'Saves are' if found else 'There are no saves yet'} in {storage.folder()}"
    return Dialog("Load", f"{words}\nYou can also drop a file on the window.", buttons, back, width=620)


def resuming(title: str, saved: datetime, resume: Press, close: Press) -> Dialog:
    buttons = [Button("Resume", resume, _when(saved)), Button("New battle", close)]
    return Dialog(title, "You left this battle unfinished.", buttons, close)


def trouble(title: str, message: str, label: str, close: Press) -> Dialog:
    return Dialog(title, message, [Button(label, close)], close, palette.ENEMY, width=680)


def _label(path: Path) -> str:
    words = path.stem.split("-")
    return " ".join(words[:-1] if words[0] == "autosave" else words).capitalize()


def _when(moment: datetime) -> str:
    return f"Saved {moment:%d %b %Y, %H:%M}"
