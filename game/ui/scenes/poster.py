"""The picture behind the title: one turn on a battle grid, seen from the table's edge."""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import pygame
from pygame import Surface

from game.ui.kit import labels, palette, panels, text, tokens, vector
from game.ui.kit.icons import icon
from game.ui.kit.palette import Colour
from game.ui.kit.vector import Point, style
from game.ui.widgets.frame import Frame

_NIGHT, _STONE, _FIRE = (13, 12, 20), (62, 62, 80), (238, 128, 52)
_DRAGON = (1.5, 5.5)
_PIECES = (
    ("skeleton", (-2.5, 6.5), 1, False),
    ("red-dragon", _DRAGON, 3, False),
    ("kobold", (4.5, 4.5), 1, False),
    ("goblin", (-1.5, 3.5), 1, False),
    ("cleric", (3.5, 2.2), 1, True),
    ("wizard", (2.5, 0.2), 1, True),
    ("fighter", (-1.5, 0.5), 1, True),
)
"""Portrait, the middle of its space, its size, and whether it is an ally. The farthest comes first."""
_PATH = ((-1.5, 0.5), (-0.5, 1.5), (0.5, 2.5), (1.5, 3.5))
_MOVES = ((-2, -1), (-2, 2), (-1, 2), (-1, 3), (0, 3), (0, 4), (3, 4), (3, 2), (2, 2), (2, -1))


class _Lens:
    """From squares, across and away, to pixels."""

    def __init__(self, frame: Frame) -> None:
        self.unit = min(frame.width / 1600, frame.height / 900)
        self._x, self._y = frame.width / 2 + 230 * self.unit, frame.height / 2

    def side(self, away: float) -> float:
        return self.unit * 1500 / (away + 10)

    def __call__(self, across: float, away: float) -> Point:
        side = self.side(away)
        return self._x + across * side, self._y + side * 6.4 - 590 * self.unit

    def patch(self, x: float, y: float, size: float = 1, inset: float = 0) -> list[Point]:
        low, high = inset, size - inset
        return [self(x + dx, y + dy) for dx, dy in ((low, low), (high, low), (high, high), (low, high))]


@lru_cache(maxsize=1)
def poster(frame: Frame) -> Surface:
    size, lens = frame[:2], _Lens(frame)
    # Smooth lines leave specks along the edge at which they are cut, so that edge is cut off in turn.
    floor = Surface((frame.width + 2, frame.height + 2), 0, 32)
    floor.fill(_NIGHT)
    _lay_floor(floor, lens)
    picture = floor.subsurface((0, 0), size)
    picture.blit(_air(frame, lens))
    picture.blit(vector.draw(size, *_marks(lens)))
    for name, (x, y), squares, ally in _PIECES:
        across, (left, foot) = round(lens.side(y) * (1.25 * squares if squares > 1 else 0.92)), lens(x, y)
        token = tokens.token([name], across, ally, selected=name == "fighter")
        vector.put(picture, token, (left, foot - across * 0.47))
    for feet, square in zip(("5", "10"), _PATH[1:], strict=False):
        vector.put(picture, labels.pill(f"{feet} ft", round(21 * lens.unit)), lens(*square))
    x, y = lens(*_PATH[-1])
    vector.put(picture, labels.dark_pill("65% to hit", round(24 * lens.unit)), (x + 70 * lens.unit, y + 30 * lens.unit))
    return picture


def menu_middle(frame: Frame) -> tuple[int, int]:
    """Of the dark that the picture leaves free."""
    return round(frame.width / 2 - 455 * _Lens(frame).unit), frame.height // 2


@lru_cache(maxsize=1)
def logo(width: int, scale: float) -> Surface:
    """The name in gold that darkens downward, under a die."""
    # Letter by letter: at this size, the weight that headings are given would run them together.
    letters = [text.heading(letter, round(98 * scale), palette.WHITE) for letter in "Fivefoot"]
    word, x = vector.blank((sum(letter.width for letter in letters), letters[0].height)), 0
    for letter in letters:
        x = word.blit(letter, (x, 0), special_flags=pygame.BLEND_RGBA_MAX).right
    for y in range(word.height):
        gold = palette.mix((255, 244, 196), (186, 128, 52), min(1, max(0, (y / word.height - 0.2) / 0.6)))
        word.fill((*gold, 255), (0, y, word.width, 1), pygame.BLEND_RGBA_MULT)
    picture = vector.blank((max(width, word.width), round(168 * scale)))
    middle = picture.width / 2
    vector.put(picture, icon("d20", round(54 * scale), palette.GOLD), (middle, 28 * scale))
    for side in (-1, 1):
        vector.put(picture, panels.divider(round(190 * scale), scale), (middle + side * 140 * scale, 28 * scale))
    vector.put(picture, word, (middle, 110 * scale))
    return picture


def _lay_floor(picture: Surface, lens: _Lens) -> None:
    """Each flagstone takes one shade, from the dragon's fire and from the dark round the edges."""
    chance = random.Random(5)
    for y, x in product(range(16, -5, -1), range(-14, 15)):
        heat = 1 / (1 + ((x + 0.5 - _DRAGON[0]) ** 2 + (y + 0.5 - _DRAGON[1]) ** 2) / 11)
        light = 1 / (1 + (((x - 1) / 5.5) ** 2 + ((y - 3.5) / 7.5) ** 2) ** 2) * chance.uniform(0.78, 1)
        stone = palette.mix(_NIGHT, palette.mix(_STONE, _FIRE, heat * 0.8), light)
        corners = lens.patch(x, y, inset=0.025)
        pygame.draw.polygon(picture, stone, corners)
        pygame.draw.aalines(picture, palette.mix(stone, palette.WHITE, 0.07 * light), True, corners)


def _marks(lens: _Lens) -> Iterator[str]:
    """What the battle screen would draw: where she can move, what threatens her, and her path."""
    unit, moves = lens.unit, [lens(*corner) for corner in _MOVES]
    yield vector.polygon(moves, style(palette.ALLY, opacity=0.16))
    yield vector.polygon(moves, style(None, palette.ALLY, 13 * unit, 0.22))
    yield vector.polygon(moves, style(None, palette.ALLY, 4 * unit))
    for x, y in product((-1.0, 0, 1, 2, 3), (3.0, 4, 5, 6, 7)):
        if x in (-1, 3) or y in (3, 7):
            yield vector.polygon(lens.patch(x, y, inset=0.08), style(None, palette.ENEMY, 2 * unit, 0.8))
            for share in (0.35, 0.65, 0.92):
                for start, end in (((0.08, 1 - share), (share, 0.92)), ((1 - share, 0.08), (0.92, share))):
                    ends = [lens(x + dx, y + dy) for dx, dy in (start, end)]
                    yield vector.polyline(ends, style(None, palette.ENEMY, 1.6 * unit, 0.45))
    for _, (x, y), squares, _ in _PIECES:
        ring = (vector.around((x, y), 0.42 * squares, turn) for turn in range(0, 360, 12))
        yield vector.polygon((lens(*point) for point in ring), style(palette.INK, opacity=0.6))
    path, (x, y) = [lens(*square) for square in _PATH], _PATH[-1]
    head = [lens(x + dx, y + dy) for dx, dy in ((0.16, 0.16), (-0.3, 0.02), (0.02, -0.3))]
    for colour, thick in ((palette.INK, 12), (palette.TEXT, 6)):
        yield vector.polyline(path, style(None, colour, thick * unit))
        yield vector.polygon(head, style(colour, colour, (thick - 4) * unit))


def _air(frame: Frame, lens: _Lens) -> Surface:
    """The glow behind the dragon, drawn small and stretched, and its sparks."""
    shrink, (x, y) = frame.width / 200, lens(*_DRAGON)
    middle = (x / shrink, (y - 170 * lens.unit) / shrink)
    halos: tuple[tuple[int, Colour, float], ...] = ((620, (150, 44, 30), 0.4), (340, _FIRE, 0.6))
    glow = vector.draw(
        (200, round(frame.height / shrink)),
        *(vector.halo(middle, radius * lens.unit / shrink, colour, 0.15, opacity) for radius, colour, opacity in halos),
    )
    air, chance = pygame.transform.smoothscale(glow, frame[:2]), random.Random(20)
    for _ in range(90):
        at = x + chance.gauss(0, 230) * lens.unit, y - abs(chance.gauss(90, 210)) * lens.unit
        pygame.draw.aacircle(
            air, palette.mix(_FIRE, palette.SELECTION, chance.random()), at, chance.uniform(1, 2.8) * lens.unit
        )
    return air
