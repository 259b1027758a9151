"""Where the parts of the screen go, and how large things are drawn."""

from typing import NamedTuple

from pygame import Rect

from game.ui.kit.text import LEAST_SIZE

SMALLEST = (1280, 720)
DESIGNED = (1600, 900)
_LEGIBLE = 0.9
"""The scale at the smallest size: bars give up room before text gives up more size."""


class Frame(NamedTuple):
    width: int
    height: int
    scale: float
    least: int = LEAST_SIZE
    """The smallest type, in pixels."""
    inset: tuple[int, int, int] = (0, 0, 0)
    """The pixels that other panels take from the map's left, top and bottom."""

    @classmethod
    def of(cls, size: tuple[int, int], ui_scale: float = 1) -> "Frame":
        """The player's scale is followed only as far as everything still fits."""
        width, height = size
        largest = _LEGIBLE * min(width / SMALLEST[0], height / SMALLEST[1])
        usual = max(min(_LEGIBLE, largest), min(width / DESIGNED[0], height / DESIGNED[1]))
        scale = max(0.3, min(largest, usual * ui_scale))
        return cls(width, height, scale, round(LEAST_SIZE * min(1, scale / _LEGIBLE)))

    def px(self, designed: float) -> int:
        return round(designed * self.scale)

    def font(self, designed: int) -> int:
        return max(self.px(designed), self.least)

    @property
    def top(self) -> Rect:
        return Rect(0, 0, self.width, self.px(90))

    @property
    def bottom(self) -> Rect:
        return Rect(0, self.height - self.px(106), self.width, self.px(106))

    @property
    def middle(self) -> Rect:
        return Rect(0, self.top.bottom, self.width, max(1, self.bottom.top - self.top.bottom))

    @property
    def column(self) -> Rect:
        margin, width = self.px(8), self.px(332)
        return Rect(self.width - width - margin, self.middle.top + margin, width, self.middle.height - 2 * margin)

    @property
    def map(self) -> Rect:
        """The part of the middle that no panel covers."""
        left, top, bottom = self.inset
        width, height = self.column.left - self.px(4) - left, self.middle.height - top - bottom
        return Rect(left, self.middle.top + top, max(1, width), max(1, height))
