"""The window and its loop."""

import os
import sys
import traceback

import pygame

from game.model.errors import BadInput
from game.ui import crash_recovery, high_dpi, menus, sound
from game.ui.kit import palette
from game.ui.kit.emblem import emblem
from game.ui.lab.load import lab_in
from game.ui.shell import Shell
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.frame import DESIGNED

FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1
"""Seconds. After a stall the animation goes on from where it was."""
_DOZE = 50
"""Milliseconds for which a still screen waits on events, before its timers get a turn."""
_REPEATING = (
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
    pygame.K_BACKSPACE,
)
_HINTS = {
    # Or Windows would draw the window small and stretch it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # By this name a Linux desktop matches the window to its entry.
    "SDL_VIDEO_X11_WMCLASS": "fivefoot",
    "SDL_VIDEO_WAYLAND_WMCLASS": "fivefoot",
}
_GONE_WRONG = "Fivefoot has gone wrong"
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_NO_DISPLAY = "there is no display to open a window on; `fivefoot run FILE` plays a battle without one"


def play(name: str | None = None, in_lab: bool = False) -> int:
    """Opens the title or the lab, or else a file or something shipped. Returns the exit status."""
    try:
        window, shell, launched = _open_window(), Shell(), name is None and not in_lab
        sound.start()
        while not shell.done:
            try:
                if not launched:
                    launched = True
                    shell.launch(name, in_lab)
                _loop(window, shell)
            except KeyboardInterrupt:
                if shell.fight:
                    shell.fight.autosave()
                elif shell.expedition_scene:
                    shell.expedition_scene.autosave()
                if shell.editor and shell.editor.unsaved:
                    print(crash_recovery.save_board(shell.editor), file=sys.stderr)
                break
            except Exception as error:
                shell = _after(error, shell)
        return shell.status
    finally:
        pygame.quit()


def _after(error: Exception, broken: Shell) -> Shell:
    """Begins anew at the title, unless it was the apology for the last error that failed."""
    traceback.print_exc()
    message = crash_recovery.rescue(error, broken.game, broken.editor)
    print(message, file=sys.stderr)
    if lab := lab_in(broken):
        lab.screen.odds.close()
    shell = Shell()
    shell.status, shell.done = 1, broken.dialog is not None and broken.dialog.title == _GONE_WRONG
    ways = [menus.choice(shell, "Title screen"), menus.choice(shell, "Quit", shell.quit)]
    shell.show(Dialog(_GONE_WRONG, message, ways, ways[0].press, palette.ENEMY, width=720))
    shell.deafen()
    return shell


def _open_window() -> pygame.Window:
    """Only the display is started, so no sound device is needed."""
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        # With no display, SDL does not fail: it falls back to a driver that shows nothing.
        if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
            raise BadInput(_NO_DISPLAY)
        workspace = DESIGNED if driver in _UNSEEN_DRIVERS else pygame.display.get_desktop_sizes()[0]
        window = pygame.Window("Fivefoot", high_dpi.first_size(workspace), resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise BadInput(f"{_NO_DISPLAY} ({error})") from None
    # SDL may remake the window when it is first drawn on, losing input, so that is got over with now.
    window.get_surface()
    window.minimum_size = high_dpi.least_size(workspace)
    window.set_icon(emblem(128))
    pygame.key.set_repeat(320, 60)
    return window


def _loop(window: pygame.Window, shell: Shell) -> None:
    clock, held, drew, full = pygame.Clock(), set[int](), True, False
    while not shell.done:
        if full != shell.settings.full_screen:
            full = shell.settings.full_screen
            if full:
                window.set_fullscreen(desktop=True)
            else:
                window.set_windowed()
        woke = [] if drew else [event for event in [pygame.event.wait(_DOZE)] if event.type != pygame.NOEVENT]
        seconds = min(_LONGEST_FRAME, clock.tick(FRAMES_A_SECOND) / 1000)
        # Events first: a resize among them replaces the surface.
        events = [_with_shift(event, held) for event in (*woke, *pygame.event.get()) if _is_wanted(event, held)]
        surface = window.get_surface()
        density = surface.width / window.size[0]
        if drew := shell.step(surface, [high_dpi.in_pixels(event, density) for event in events], seconds):
            window.flip()


def _with_shift(event: pygame.Event, held: set[int]) -> pygame.Event:
    """SDL does not say what was held down while the wheel turned."""
    if event.type == pygame.MOUSEWHEEL and not held.isdisjoint((pygame.K_LSHIFT, pygame.K_RSHIFT)):
        return pygame.Event(event.type, event.dict | {"mod": pygame.KMOD_SHIFT})
    return event


def _is_wanted(event: pygame.Event, held: set[int]) -> bool:
    """Only some keys repeat: a held Space or Enter must not end turn after turn, or answer what comes up."""
    if event.type == pygame.KEYUP:
        held.discard(event.key)
    elif event.type == pygame.KEYDOWN:
        if event.key in held:
            return event.key in _REPEATING
        held.add(event.key)
    return True
