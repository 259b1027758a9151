"""Which part of the map is in view, and how large."""

import math

from pygame import Rect, Vector2

from game.geometry.squares import Space, centre
from game.model.terrain import Point
from game.ui.settings import Settings
from game.ui.widgets.frame import Frame

_LEAST_FIT, _MOST_FIT, _ROAMING = 38, 96, 56
_LEAST, _MOST = 20, 128
_ZOOM = 1.2
_EASE = 9.0


class Camera:
    def __init__(self, width: int, height: int, settings: Settings | None = None) -> None:
        self._size, self._settings = Vector2(width, height), settings or Settings()
        self._frame = Frame.of((0, 0))
        self._centre = self._size / 2
        self._goal: Vector2 | None = None
        self.view = Rect(0, 0, 1, 1)
        self.side = 1
        """A square's, in pixels."""

    @property
    def origin(self) -> tuple[int, int]:
        corner = self.view.center - self._centre * self.side
        return round(corner.x), round(corner.y)

    @property
    def moving(self) -> bool:
        return self._goal is not None

    def pixel(self, point: Point | Vector2) -> Vector2:
        return Vector2(point) * self.side + self.origin

    def middle(self, space: Space) -> Vector2:
        return self.pixel(centre(space))

    def rect(self, space: Space) -> Rect:
        return Rect(self.pixel(space.square), (space.span * self.side, space.span * self.side))

    def point(self, pixel: tuple[int, int]) -> Point:
        x, y = (Vector2(pixel) - self.origin) / self.side
        return x, y

    def frame(self, frame: Frame) -> bool:
        """Returns whether the window has changed."""
        if frame == self._frame:
            return False
        self._frame, self.view = frame, frame.map
        self.fit()
        return True

    def resize(self, width: int, height: int) -> None:
        self._size = Vector2(width, height)
        self.fit()

    def fit(self) -> None:
        """The whole map, unless its squares would be too small to play on."""
        px, whole = self._frame.px, self._whole()
        self.side = min(whole, px(_MOST_FIT)) if whole >= px(_LEAST_FIT) else px(_ROAMING)
        self._move_to(self._centre)

    def zoom(self, notches: int, about: tuple[int, int]) -> None:
        px, fixed = self._frame.px, Vector2(self.point(about))
        least = max(px(_LEAST), min(self._whole(), px(_ROAMING)))
        self.side = max(least, min(px(_MOST), round(self.side * _ZOOM**notches)))
        self._move_to(fixed - (Vector2(about) - self.view.center) / self.side)

    def pan(self, pixels: tuple[float, float]) -> None:
        self._move_to(self._centre - Vector2(pixels) / self.side)

    def centre_on(self, point: Point) -> None:
        self._move_to(Vector2(point))

    def follow(self, point: Point, at_once: bool = False) -> None:
        """Turns to a point that has left the middle of the view."""
        if self.view.scale_by(0.6).collidepoint(self.pixel(point)):
            return
        goal = self._bounded(Vector2(point))
        # Gliding far would bake all of the scenery on the way.
        if at_once or self._settings.reduced_motion or goal.distance_to(self._centre) * self.side > 1.5 * self.view.w:
            self._move_to(goal)
        elif goal != self._centre:
            self._goal = goal

    def advance(self, seconds: float) -> None:
        if self._goal is not None:
            share = 1 - math.exp(-seconds * _EASE * max(1, self._settings.animation_speed))
            self._centre = self._centre.lerp(self._goal, share)
            if self._centre.distance_to(self._goal) * self.side < 1:
                self._move_to(self._goal)

    def _whole(self) -> int:
        return int(min(self.view.w / self._size.x, self.view.h / self._size.y))

    def _move_to(self, point: Vector2) -> None:
        self._centre, self._goal = self._bounded(point), None

    def _bounded(self, point: Vector2) -> Vector2:
        def along(at: float, length: float, pixels: int) -> float:
            half = pixels / self.side / 2
            return length / 2 if length <= 2 * half else min(max(at, half - 0.5), length - half + 0.5)

        return Vector2(along(point.x, self._size.x, self.view.w), along(point.y, self._size.y, self.view.h))
