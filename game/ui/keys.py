"""What each key does in battle, by name, so that the player can move it to another key."""

from typing import NamedTuple

import pygame
from pygame import Event

from game.ui.settings import Settings


class Action(NamedTuple):
    label: str
    key: str
    """As pygame names it, after any of "ctrl+" and "shift+"."""
    spare: str = ""
    """For when a settings file that is older than the action has given its key away."""


ACTIONS = {
    "end-turn": Action("End the turn", "space"),
    "confirm": Action("Confirm", "return"),
    "undo": Action("Undo", "ctrl+z"),
    "redo": Action("Redo", "ctrl+y"),
    "attacks": Action("Attacks", "a"),
    "spells": Action("Spells", "s"),
    "features": Action("Features", "f"),
    "use": Action("Use", "u"),
    "maneuvers": Action("Maneuvers", "m"),
    "other": Action("Other actions", "o"),
    "inspiration": Action("Spend Inspiration", "i"),
    "next": Action("Next page or level", "tab"),
    "target": Action("Next target", "t"),
    "waypoint": Action("Add a waypoint", "w"),
    "careful": Action("Path that provokes least", "c"),
    "higher": Action("Raise a move or an area", "q", "]"),
    "lower": Action("Lower a move or an area", "z", "["),
    "drop": Action("Drop off edges", "x", "/"),
    "danger": Action("Show danger (hold)", "d"),
    "pin": Action("Pin the card", "p"),
    "reactions": Action("Reactions", "r"),
    "buttons": Action("Walk the buttons", "b"),
    "left": Action("Left", "left"),
    "right": Action("Right", "right"),
    "up": Action("Up", "up"),
    "down": Action("Down", "down"),
    "zoom-in": Action("Zoom in", "="),
    "zoom-out": Action("Zoom out", "-"),
    "fit": Action("Fit the map", "home"),
    "log-up": Action("Scroll the log back", "page up"),
    "log-down": Action("Scroll the log on", "page down"),
    "log-rule": Action("The log’s dice and rules", "l"),
    "save": Action("Quick save", "ctrl+s"),
    "skip-tip": Action("Skip a tip", "f2"),
    "hide-tips": Action("Hide the tips", "f3"),
    "rules": Action("Rules reference", "f1"),
    "full-screen": Action("Full screen", "f11"),
}
_FIXED = ("escape", *"1234567890")
"""These press what is labelled with them, so they cannot be given away."""
MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_TWINS = {"enter": "return", "[+]": "=", "+": "=", "[-]": "-"}
_PRINTED = {"return": "Enter", "escape": "Esc"}


def is_click(event: Event) -> bool:
    return bool(event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT)


def height_steps(event: Event, settings: Settings) -> int:
    """By how many layers it asks to go up: one of the two keys, or the wheel with Shift."""
    if event.type == pygame.MOUSEWHEEL:
        # macOS turns the wheel sideways while Shift is held.
        notches: int = event.y or -event.x
        return max(-1, min(1, notches)) * bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
    return {"higher": 1, "lower": -1}.get(action(event, settings) or "", 0)


def chord(event: Event) -> str:
    """The name of a key press, with its modifiers. Cmd counts as Ctrl."""
    held = 0 if event.key in MODIFIERS else event.mod
    ctrl, shift = bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI)), bool(held & pygame.KMOD_SHIFT)
    return "ctrl+" * ctrl + "shift+" * shift + _name(event.key)


def is_free(key: str) -> bool:
    """Whether an action may be bound to it."""
    return key.removeprefix("ctrl+").removeprefix("shift+") not in ("", *_FIXED)


def bound(name: str, settings: Settings) -> str:
    return settings.keys.get(name, ACTIONS[name].key)


def action(event: Event, settings: Settings) -> str | None:
    """What a key press asks for. Shift is ignored unless something is bound with it, so an action can read it."""
    if event.type != pygame.KEYDOWN:
        return None
    chords = (chord(Event(event.type, key=key, mod=event.mod)) for key in _codes(event))
    found = (holder(each, settings) for pressed in chords for each in (pressed, pressed.replace("shift+", "")))
    return next(filter(None, found), None)


def released(event: Event, settings: Settings) -> list[str]:
    """The actions that a key's release ends, whatever became of the modifiers meanwhile."""
    if event.type != pygame.KEYUP:
        return []
    keys = set(map(_name, _codes(event)))
    return [name for name in ACTIONS if bound(name, settings).removeprefix("ctrl+").removeprefix("shift+") in keys]


def holder(key: str, settings: Settings) -> str | None:
    return next((name for name in ACTIONS if key and bound(name, settings) == key), None)


def label(name: str, settings: Settings) -> str:
    """An action's key, as it is written on a button."""
    return printed(bound(name, settings))


def printed(key: str) -> str:
    return "+".join(_PRINTED.get(part, part.title()) for part in key.split("+"))


def rebind(name: str, key: str, settings: Settings) -> str | None:
    """An action that had the key gets this one's old key, so none is left without. Returns that action."""
    other, old = holder(key, settings), bound(name, settings)
    changed = settings.keys | ({other: old} if other else {}) | {name: key}
    settings.keys = {each: key for each, key in changed.items() if each in ACTIONS and key != ACTIONS[each].key}
    return other if other != name else None


def _codes(event: Event) -> tuple[int, int]:
    """The layout's own comes first, since settings may bind an action to it."""
    return getattr(event, "layout_key", event.key), event.key


def _name(key: int) -> str:
    """pygame has no name for the letters of most layouts, but their codes are the letters themselves."""
    name = pygame.key.name(key) or (chr(key) if 0xA0 < key < 0xD800 else "")
    return _TWINS.get(name, name)
