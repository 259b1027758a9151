"""One drawn frame, which remembers what can be pressed on it. So a click always lands on what was seen."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.kit import buttons, labels, palette
from game.ui.kit.buttons import State
from game.ui.kit.palette import Colour
from game.ui.widgets.frame import Frame

Pixel = tuple[int, int]
Press = Callable[[], object]


class Tip(NamedTuple):
    title: str
    detail: str = ""
    colour: Colour = palette.GOLD


class Hotspot(NamedTuple):
    name: str
    rect: Rect
    press: Press | None
    tip: Tip | None


class Page:
    def __init__(self, surface: Surface, mouse: Pixel | None = None) -> None:
        self.surface, self.mouse = surface, mouse
        self.frame = Frame.of(surface.size)
        self.hotspots: list[Hotspot] = []

    def add(self, name: str, rect: Rect, press: Press | None = None, tip: Tip | None = None) -> bool:
        """Returns whether the pointer is on it."""
        self.hotspots.append(Hotspot(name, rect, press, tip))
        return self.mouse is not None and rect.collidepoint(self.mouse)

    def state(self, name: str, rect: Rect, press: Press | None, tip: Tip | None = None) -> State:
        hovered = self.add(name, rect, press, tip)
        return "disabled" if press is None else "hover" if hovered else "normal"

    def icon_button(self, name: str, rect: Rect, press: Press | None, tip: Tip) -> None:
        state = self.state(name, rect, press, tip)
        self.surface.blit(buttons.dark_button(rect.size, "", name, state, self.frame.scale), rect)

    def button(
        self, name: str, rect: Rect, press: Press, label: str, tip: Tip | None = None, main: bool = False
    ) -> None:
        state = self.state(name, rect, press, tip)
        state = "selected" if main and state == "normal" else state
        self.surface.blit(buttons.dark_button(rect.size, label, "", state, self.frame.scale), rect)

    def put(self, picture: Surface, **anchor: object) -> Rect:
        """Blits by any attribute of a Rect, such as `midleft`."""
        rect = picture.get_rect(**anchor)
        self.surface.blit(picture, rect)
        return rect

    def at(self, pixel: Pixel | None) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if pixel and spot.rect.collidepoint(pixel)), None)

    def draw_tip(self) -> None:
        spot = self.at(self.mouse)
        if not spot or not spot.tip:
            return
        title, detail, colour = spot.tip
        size, below = self.frame.font(16), spot.rect.centery < self.frame.height / 2
        plain = labels.callout(title, detail, size, colour)
        rect = plain.get_rect(midtop=spot.rect.midbottom) if below else plain.get_rect(midbottom=spot.rect.midtop)
        rect.clamp_ip(self.surface.get_rect())
        offset = spot.rect.centerx - rect.centerx
        self.surface.blit(labels.callout(title, detail, size, colour, "up" if below else "down", offset), rect)
