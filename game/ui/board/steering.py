"""The player's hand on the camera: wheel, drag and arrow keys."""

import pygame
from pygame import Event, Vector2

from game.ui.board.camera import Camera

_ARROWS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
_ZOOMS = {pygame.K_EQUALS: 1, pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}
_VIEWS_A_SECOND = 0.8


class Steering:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._held: set[int] = set()

    def handle(self, event: Event, on_map: tuple[int, int] | None) -> bool:
        """Returns whether the event was for the camera."""
        camera = self._camera
        if event.type == pygame.MOUSEWHEEL and on_map:
            camera.zoom(max(-3, min(3, event.y)), on_map)
        elif event.type == pygame.MOUSEMOTION and any(event.buttons[1:]):
            camera.pan(event.rel)
        elif event.type == pygame.KEYDOWN and event.key in _ARROWS:
            self._held.add(event.key)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key in _ZOOMS:
            camera.zoom(_ZOOMS[event.key], camera.view.center)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_HOME:
            camera.fit()
        else:
            return False
        return True

    def advance(self, seconds: float) -> bool:
        """Returns whether a key is moving the view."""
        for key in self._held:
            x, y = Vector2(_ARROWS[key]) * self._camera.view.w * _VIEWS_A_SECOND * seconds
            self._camera.pan((x, y))
        self._camera.advance(seconds)
        return bool(self._held)
