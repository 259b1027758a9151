"""A store of surfaces that cannot outgrow its budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

import pygame

Key = TypeVar("Key", bound=Hashable)


class SurfaceCache(Generic[Key]):
    """Forgets the least recently used first."""

    def __init__(self, pixels: int) -> None:
        self.budget = pixels
        self.pixels = 0
        self._surfaces: OrderedDict[Key, pygame.Surface] = OrderedDict()

    def __contains__(self, key: Key) -> bool:
        return key in self._surfaces

    def get(self, key: Key, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self.pixels += surface.width * surface.height
        while self.pixels > self.budget and len(self._surfaces) > 1:
            self._drop(next(iter(self._surfaces)))
        return surface

    def forget(self, stale: Callable[[Key], bool]) -> None:
        for key in [key for key in self._surfaces if stale(key)]:
            self._drop(key)

    def _drop(self, key: Key) -> None:
        surface = self._surfaces.pop(key)
        self.pixels -= surface.width * surface.height
