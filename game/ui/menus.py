"""The dialogs about the game, as against those about the battle."""

from datetime import datetime

from game.ui.kit import palette
from game.ui.scene import Host
from game.ui.widgets.dialog import Button, Dialog
from game.ui.widgets.page import Press


def choice(host: Host, label: str, then: Press | None = None, detail: str = "") -> Button:
    """A button that closes its dialog first."""

    def press() -> None:
        host.show(None)
        if then:
            then()

    return Button(label, press, detail)


def trouble(host: Host, title: str, message: object, label: str = "Back", then: Press | None = None) -> None:
    way_out = choice(host, label, then)
    host.show(Dialog(title, str(message), [way_out], way_out.press, palette.ENEMY, width=680))


def confirm(host: Host, title: str, words: str, label: str, then: Press) -> None:
    """For what cannot be taken back. Enter alone cancels."""
    cancel = choice(host, "Cancel")
    host.show(Dialog(title, words, [cancel, choice(host, label, then)], cancel.press, palette.ENEMY))


def when(moment: datetime) -> str:
    return f"Today, {moment:%H:%M}" if moment.date() == datetime.now().date() else f"{moment:%d %b %Y, %H:%M}"
