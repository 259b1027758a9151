"""The window and its loop."""

import os
import sys
import traceback

import pygame

from game.model.errors import BadInput
from game.ui import storage
from game.ui.kit import tokens
from game.ui.shell import Shell
from game.ui.widgets.frame import DESIGNED, SMALLEST

FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1
"""Seconds. After a stall the animation goes on from where it was."""
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_NO_DISPLAY = "there is no display to open a window on; `fivefoot run FILE` plays a battle without one"


def play(name: str) -> int:
    """Plays a scenario, a save or something shipped. Returns the exit status."""
    try:
        window, shell = _open_window(), Shell()
        try:
            shell.open(name)
            _loop(window, shell)
        except KeyboardInterrupt:
            shell.leave()
        except Exception as error:
            traceback.print_exc()
            message = f"{type(error).__name__}: {error}\n{_rescue(shell)}"
            print(message, file=sys.stderr)
            shell = Shell()
            shell.stop("Fivefoot has gone wrong", message, 1)
            _loop(window, shell)
        return shell.status
    finally:
        pygame.quit()


def _open_window() -> pygame.Window:
    """Only the display is started, so no sound device is needed."""
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        # With no display, SDL does not fail: it falls back to a driver that shows nothing.
        if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
            raise BadInput(_NO_DISPLAY)
        desk = DESIGNED if driver in _UNSEEN_DRIVERS else pygame.display.get_desktop_sizes()[0]
        least = min(SMALLEST[0], desk[0]), min(SMALLEST[1], desk[1])
        window = pygame.Window(
            "Fivefoot", DESIGNED if min(desk[0] - DESIGNED[0], desk[1] - DESIGNED[1]) >= 0 else least, resizable=True
        )
    except pygame.error as error:
        raise BadInput(f"{_NO_DISPLAY} ({error})") from None
    window.minimum_size = least
    window.set_icon(tokens.token(["fighter"], 48, True))
    return window


def _loop(window: pygame.Window, shell: Shell) -> None:
    clock = pygame.Clock()
    while not shell.done:
        seconds = min(_LONGEST_FRAME, clock.tick(FRAMES_A_SECOND) / 1000)
        # Events first: a resize among them replaces the surface.
        events = pygame.event.get()
        if shell.step(window.get_surface(), events, seconds):
            window.flip()


def _rescue(shell: Shell) -> str:
    if not shell.screen:
        return "No battle was in play."
    try:
        return f"The battle was saved to {storage.save(shell.screen.table.battle, 'rescued')}"
    except Exception as error:
        return f"The battle could not be saved: {error}"
