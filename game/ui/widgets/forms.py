"""Controls that keep nothing: each draws a value, and calls back with a new one. Left and Right work them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import pygame
from pygame import Event, Rect

from game.ui.kit import buttons, palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.widgets.page import Handler, Page, Press

T = TypeVar("T")


def labelled(page: Page, rect: Rect, label: str, note: str = "", control: int = 260) -> Rect:
    """Draws a form's row, and returns the place at its right for a control of that designed width."""
    frame, px = page.frame, page.frame.px
    page.surface.blit(panels.row(rect.size, frame.scale), rect)
    place = Rect(0, 0, px(control), min(px(38), rect.h - px(8)))
    place.midright = rect.right - px(8), rect.centery
    left, room = rect.x + px(14), place.x - rect.x - px(24)
    words = text.shrunk(label, frame.font(18), palette.TEXT, Face.SEMIBOLD, room)
    page.put(words, midleft=(left, rect.centery - px(10) * bool(note)))
    if note:
        page.put(text.line(note, frame.font(15), palette.SECONDARY, max_width=room), topleft=(left, rect.centery))
    return place


def toggle(page: Page, name: str, rect: Rect, on: bool, change: Callable[[bool], object]) -> None:
    """A switch at the right of `rect`, with its state in words."""
    frame, px = page.frame, page.frame.px
    hovered = page.add(name, rect, partial(change, not on))
    track = Rect(0, 0, px(58), min(px(28), rect.h - px(2)))
    track.midright = rect.right - px(6), rect.centery
    fill, ink = (palette.SELECTION_DARK, palette.SELECTION) if on else (palette.PANEL_DARK, palette.SECONDARY)
    edge = palette.WHITE if hovered else ink if on else palette.EDGE
    page.surface.blit(panels.box(track.size, fill, edge, track.h, 2 * frame.scale), track)
    knob = panels.box((px(18), px(18)), ink, None, px(18))
    page.put(knob, center=(track.right - px(15) if on else track.x + px(15), track.centery))
    words = text.line("On" if on else "Off", frame.font(17), ink, Face.SEMIBOLD)
    page.put(words, midright=(track.x - px(10), rect.centery))


def stepper(page: Page, name: str, rect: Rect, shown: str, less: Press | None, more: Press | None) -> None:
    """A value between two arrows, which are the hotspots NAME:less and NAME:more."""
    frame = page.frame
    page.surface.blit(panels.box(rect.size, palette.PANEL_DARK, palette.EDGE, 7 * frame.scale, frame.scale), rect)
    page.add(name, rect, handle=_sideways(less, more))
    # Where room is short, the arrows give way to the value.
    spare = rect.w - text.width(shown, frame.font(16), Face.SEMIBOLD) - frame.px(6)
    arrow = min(rect.h, rect.w // 4, max(frame.px(20), spare // 2))
    for part, icon, x, press in (("less", "previous", rect.x, less), ("more", "next", rect.right - arrow, more)):
        place = Rect(x, rect.y, arrow, rect.h)
        state = page.state(f"{name}:{part}", place, press, stop=False)
        page.surface.blit(buttons.dark_button(place.size, "", icon, state, frame.scale), place)
    room = rect.w - 2 * arrow - frame.px(6)
    size = next((n for n in (18, 17) if text.width(shown, frame.font(n), Face.SEMIBOLD) <= room), 16)
    page.put(text.condensed(shown, frame.font(size), palette.TEXT, Face.SEMIBOLD, room), center=rect.center)


def cycle(page: Page, name: str, rect: Rect, options: Mapping[T, str], value: T, choose: Callable[[T], object]) -> None:
    """A stepper through labelled values."""
    stepper(page, name, rect, options[value], *_neighbours(list(options), value, choose))


def segmented(
    page: Page,
    name: str,
    rect: Rect,
    options: Mapping[T, str],
    value: T,
    choose: Callable[[T], object],
    stop: bool = True,
) -> None:
    """A few labelled values side by side. Each is the hotspot NAME:LABEL."""
    px = page.frame.px
    page.add(name, rect, handle=_sideways(*_neighbours(list(options), value, choose)), stop=stop)
    step = (rect.w + px(4)) / len(options)
    for number, (option, label) in enumerate(options.items()):
        place = Rect(rect.x + round(number * step), rect.y, round(step) - px(4), rect.h)
        state = page.state(f"{name}:{label}", place, partial(choose, option), stop=False)
        state = "selected" if option == value else state
        page.surface.blit(buttons.dark_button(place.size, label, "", state, page.frame.scale), place)
        if option == value:
            page.surface.fill(palette.SELECTION, (place.centerx - px(12), place.bottom - px(6), px(24), px(2)))


def _neighbours(values: list[T], value: T, choose: Callable[[T], object]) -> tuple[Press | None, Press | None]:
    at = values.index(value) if value in values else -1
    before, after = (partial(choose, values[n]) if 0 <= n < len(values) else None for n in (at - 1, at + 1))
    return before, after


def _sideways(less: Press | None, more: Press | None) -> Handler:
    def handle(event: Event) -> bool:
        presses = {pygame.K_LEFT: less, pygame.K_RIGHT: more}
        if event.type != pygame.KEYDOWN or event.key not in presses:
            return False
        if press := presses[event.key]:
            press()
        return True

    return handle
