"""Puts words on the map where they hide the least."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from pygame import Rect, Surface, Vector2

from game.ui.kit import labels, palette, vector
from game.ui.kit.palette import Colour
from game.ui.kit.vector import style

_WAYS: tuple[Literal["up", "down"], ...] = ("up", "down")
_TARGET = 3
"""How many other tokens the target is worth."""


class MapLabels:
    def __init__(self, view: Rect, size: int, taken: Iterable[Rect], target: Rect | None = None) -> None:
        self.view, self.size = view, size
        self._tokens = [(1, rect) for rect in taken] + ([(_TARGET, target)] if target else [])
        self.placed: list[tuple[Surface, Rect]] = []

    def pin(self, picture: Surface, at: Vector2) -> None:
        self.placed.append((picture, picture.get_rect(center=at)))

    def edge(self, picture: Surface, at: Vector2, radius: float) -> None:
        """On the lower edge of a token, or another if that hides less."""
        aside = radius and radius + picture.width / 3
        clear = radius and radius + picture.height / 2
        shifts = ((0, radius), (0, -radius), (0, clear), (0, -clear), (aside, 0), (-aside, 0))
        places = (picture.get_rect(center=at + shift).clamp(self.view) for shift in shifts)
        self.placed.append((picture, min(places, key=partial(self._hides, least=_TARGET))))

    def beside(self, picture: Surface, at: Vector2, clear: float, roam: float = 0) -> None:
        """`clear` is how far from the point it must keep. It may go `roam` farther up or down, to hide less."""
        if self.view.collidepoint(at):
            places = [
                picture.get_rect(midbottom=at - (0, clear)),
                picture.get_rect(midtop=at + Vector2(0, clear)),
                picture.get_rect(midleft=at + Vector2(clear * 1.3, 0)),
                picture.get_rect(midright=at - (clear * 1.3, 0)),
                picture.get_rect(midbottom=at - (0, clear + roam)),
                picture.get_rect(midtop=at + Vector2(0, clear + roam)),
            ]
            self.placed.append((picture, min((rect.clamp(self.view) for rect in places), key=self._hides)))

    def callout(self, title: str, detail: str, colour: Colour, at: Vector2, clear: float) -> None:
        if not self.view.collidepoint(at):
            return
        plain = labels.callout(title, detail, self.size, colour)
        slide = plain.width / 2 - self.size * 1.5
        places = []
        for further in (clear, clear * 2, clear * 3.5, clear * 5.5):
            for shift in (0, -slide, slide):
                for way in _WAYS:
                    down = (further + plain.height / 2) * (1 if way == "up" else -1)
                    rect = plain.get_rect(center=at + Vector2(shift, down)).clamp(self.view)
                    places.append((self._hides(rect) + (further - clear) * self.size, way, rect))
        _, way, rect = min(places, key=lambda place: place[0])
        tip = Vector2(min(max(at.x, rect.left), rect.right), rect.top if way == "up" else rect.bottom)
        if tip.distance_to(at) > 1.5 * clear:
            self._leader(at.move_towards(tip, clear * 0.7), tip, colour)
        self.placed.append((labels.callout(title, detail, self.size, colour, way, round(at.x - rect.centerx)), rect))

    def _leader(self, start: Vector2, end: Vector2, colour: Colour) -> None:
        """Ties a callout that had to stand off to what it is about."""
        rect = Rect(start, end - start)
        rect.normalize()
        rect.inflate_ip(self.size, self.size)
        ends = [(x - rect.x, y - rect.y) for x, y in (start, end)]
        looks = (style(None, palette.INK, self.size / 3.5), style(None, colour, self.size / 8))
        self.placed.insert(0, (vector.draw(rect.size, *(vector.polyline(ends, look) for look in looks)), rect))

    def _hides(self, rect: Rect, least: int = 1) -> int:
        """Hiding other words is worse than hiding a token."""
        others = [(4, other) for _, other in self.placed] + self._tokens
        hidden = (others[n] for n in rect.collidelistall([other for _, other in others]))
        return sum(weight * rect.clip(other).w * rect.clip(other).h for weight, other in hidden if weight >= least)
