"""What makes a drawing an old chart: grain, browned edges, a ruled border and a compass rose."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from game.ui.expedition.atlas import pen
from game.ui.expedition.atlas.pen import line, oval, shape, through, wash
from game.ui.kit import palette, text, vector
from game.ui.kit.vector import Size, style

_BROWNED = (196, 160, 112)


def age(sheet: Surface, scale: float, random: Random) -> None:
    width, height = sheet.size
    stains = Surface((48, 28), 0, 32)
    for x in range(48):
        for y in range(28):
            edge = max(0, 1 - min(x, 47 - x, y, 27 - y) / 4) ** 2
            stains.set_at((x, y), palette.mix(palette.WHITE, _BROWNED, edge * 0.75 + random.uniform(0, 0.12)))
    sheet.blit(pygame.transform.smoothscale(stains, sheet.size), special_flags=pygame.BLEND_RGB_MULT)
    grain = _grain(max(1, round(256 * scale)))
    for x in range(0, width, grain.width):
        for y in range(0, height, grain.height):
            sheet.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    sheet.blit(_border(sheet.size, scale))


@lru_cache(maxsize=2)
def _grain(side: int) -> Surface:
    greys = bytes(255 - byte % 15 for byte in Random(0).randbytes(192 * 192) for _ in range(4))
    return pygame.transform.smoothscale(pygame.image.frombytes(greys, (192, 192), "BGRA"), (side, side))


def _border(size: Size, scale: float) -> Surface:
    (width, height), by, bar = size, 9 * scale, 36 * scale
    bars = [f"M{n * bar:.1f} {y:.1f}h{bar:.1f}" for n in range(1, int(width / bar) - 1, 2) for y in (by, height - by)]
    bars += [f"M{x:.1f} {n * bar:.1f}v{bar:.1f}" for n in range(1, int(height / bar) - 1, 2) for x in (by, width - by)]
    corners = [(x, y) for x in (by, width - by) for y in (by, height - by)]
    return vector.draw(
        size,
        vector.inset(size, 5 * scale, 0, style(None, pen.PAPER, 14 * scale)),
        vector.inset(size, 0, 0, style(None, pen.INK, 4 * scale)),
        *(vector.inset(size, by + side * 3 * scale, 0, style(None, pen.INK, 1.1 * scale)) for side in (-1, 1)),
        line("".join(bars), 3 * scale, pen.TIMBER),
        *(vector.diamond(corner, 8 * scale, style(pen.TILE, pen.INK, scale)) for corner in corners),
    )


def compass(side: int) -> Surface:
    def point(turn: int, reach: float, fill: palette.Colour) -> str:
        tip, left, right = (vector.around((0, 0), r, turn + by) for r, by in ((reach, 0), (9, -45), (9, 45)))
        return shape(through([(0, 0), left, tip]), pen.CREAM, 0.9) + shape(through([(0, 0), right, tip]), fill, 0.9)

    ticks = "".join(through([vector.around((0, 0), r, turn) for r in (29, 33)]) for turn in range(0, 360, 10))
    rose = wash(oval(0, 0, 33, 33), pen.CREAM, 0.6) + line(oval(0, 0, 33, 33) + oval(0, 0, 29, 29) + ticks, 0.8)
    rose += "".join(point(turn, 28, pen.THATCH) for turn in range(45, 360, 90))
    rose += "".join(point(turn, 43, pen.SLATE if turn else pen.TILE) for turn in range(0, 360, 90))
    rose += shape(oval(0, 0, 3, 3), pen.FLAME, 0.9)
    picture = vector.draw((side, side), pen.at(side / 2, side * 0.58, side / 108, rose))
    vector.put(picture, text.heading("N", max(1, round(side * 0.16)), pen.INK), (side / 2, side * 0.1))
    return picture
