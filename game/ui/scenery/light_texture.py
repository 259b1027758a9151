"""The rules' light as a small picture that multiplies the map: a shade for each level, warmer towards each flame."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from math import dist

import pygame
from pygame import Rect, Surface

from game.geometry.lines import UNIT, Stroke, meets, middle
from game.geometry.squares import Square, centre, outward, squares_of
from game.model.map_objects import Layout
from game.model.srd_terms import FEET
from game.rules.grid.board import Board, board_of
from game.rules.grid.light import BRIGHT, DARK, DIM, Source
from game.rules.grid.line_of_sight import WALLS

Rgb = tuple[int, int, int]
Thin = tuple[tuple[Square, tuple[Stroke, ...]], ...]

TEXELS = 8
"""Along a square."""
SHADES: dict[str, Rgb] = {BRIGHT: (180, 166, 150), DIM: (104, 100, 114), DARK: (52, 57, 86)}
"""They are laid on scenery that `overexpose` has made brighter."""
_DAYLIGHT = (192, 190, 186)
_GLOW: dict[str, Rgb] = {BRIGHT: (76, 76, 76), DIM: (34, 34, 34)}
"""The most of its colour that a light adds. No glow may lift one level to look like the next."""
_BLUR = 2


def light_texture(layout: Layout, levels: Sequence[str], flames: Iterable[tuple[Source, Rgb]], area: Rect) -> Surface:
    """Of the squares in `area`."""
    board = board_of(layout)
    shades = SHADES | ({BRIGHT: _DAYLIGHT} if layout.ground.lighting == "bright" else {})
    squares, glows = _painted(levels, area, shades), Surface(area.size, 0, 32)
    for source, colour in flames:
        if (reach := _reach(source)).colliderect(area):
            place = reach.x - area.x, reach.y - area.y
            glows.blit(_glow(source, colour, *_walls_in(board, reach)), place, special_flags=pygame.BLEND_RGB_MAX)
    glows.blit(_painted(levels, area, _GLOW), special_flags=pygame.BLEND_RGB_MULT)
    squares.blit(glows, special_flags=pygame.BLEND_RGB_ADD)
    sharp = pygame.transform.scale(_onto_walls(squares, board, area), (area.w * TEXELS, area.h * TEXELS))
    if not board.thin:
        return _softened(sharp)
    for (x, y), walls in board.thin.items():
        for owner, run in _cut_off((x, y), walls) if area.collidepoint(x, y) else ():
            if area.collidepoint(owner):
                shade = squares.get_at((owner[0] - area.x, owner[1] - area.y))
                sharp.fill(shade, run.move(-area.x * TEXELS, -area.y * TEXELS))
    # Beside a thin wall nothing is softened, or light would seep through it.
    soft, beside = _softened(sharp), _beside_thin_walls(board, tuple(area))
    soft.blit(beside, special_flags=pygame.BLEND_RGB_SUB)
    sharp.blit(beside, special_flags=pygame.BLEND_RGB_MIN)
    soft.blit(sharp, special_flags=pygame.BLEND_RGB_ADD)
    return soft


def _painted(rows: Sequence[str], area: Rect, colours: dict[str, Rgb]) -> Surface:
    """A pixel for each square, coloured by its character, or else black."""
    marks = "".join(row[area.left : area.right] for row in rows[area.top : area.bottom])
    indexed, picture = pygame.image.frombytes(marks.encode(), area.size, "P"), Surface(area.size, 0, 32)
    indexed.set_palette([colours.get(chr(code), (0, 0, 0)) for code in range(128)])
    picture.blit(indexed)
    return picture


def _reach(source: Source) -> Rect:
    box = source.space.grown((source.bright + source.dim) // FEET)
    return Rect(box.x, box.y, box.span, box.span)


def _walls_in(board: Board, box: Rect) -> tuple[tuple[str, ...], Thin]:
    """All that a glow depends on. Under fog of war the board is new at every step, but this part seldom is."""
    rows = tuple(row[max(0, box.left) : box.right] for row in board.rows[max(0, box.top) : box.bottom])
    return rows, tuple(entry for entry in board.thin.items() if box.collidepoint(entry[0]))


@lru_cache(maxsize=512)
def _glow(source: Source, colour: Rgb, rows: tuple[str, ...], thin: Thin) -> Surface:
    """It spreads outwards as far as walls allow. The rules' light then says how much of it shows."""
    reach, (middle_x, middle_y), walls = _reach(source), centre(source.space), dict(thin)
    glow, flame = Surface(reach.size, 0, 32), (middle_x - 0.5, middle_y - 0.5)
    radius = source.bright / FEET * 1.4 + 1.5 if source.bright else reach.w * 0.7
    marks = ((x, y, mark) for y, row in enumerate(rows, max(0, reach.y)) for x, mark in enumerate(row, max(0, reach.x)))
    unreached = {(x, y) for x, y, mark in marks if mark not in WALLS and dist((x, y), flame) < radius}
    # The colour is deepened, since the grey to which it is added washes it out.
    red, green, blue = (part * part / 255 for part in colour)
    reached = [square for square in squares_of(source.space) if square in unreached]
    unreached.difference_update(reached)
    for x, y in reached:
        share = 1 - ((far := dist((x, y), flame)) / radius) ** 2
        glow.set_at((x - reach.x, y - reach.y), (int(red * share), int(green * share), int(blue * share)))
        for onward in unreached & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}:
            between = walls.get((x, y), ()) + walls.get(onward, ())
            if dist(onward, flame) > far and not any(meets(middle((x, y)), middle(onward), each) for each in between):
                unreached.remove(onward)
                reached.append(onward)
    return glow


def _onto_walls(squares: Surface, board: Board, area: Rect) -> Surface:
    """At twice the size. Each quarter of a wall is as light as the floor that it faces."""
    size = 2 * area.w, 2 * area.h
    walls = pygame.transform.scale(_painted(board.rows, area, dict.fromkeys(WALLS, (255, 255, 255))), size)
    floors = pygame.transform.scale(squares, size)
    floors.blit(walls, special_flags=pygame.BLEND_RGB_SUB)
    spread = floors.copy()
    for shift in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        spread.blit(spread.copy(), shift, special_flags=pygame.BLEND_RGB_MAX)
    spread.fill(SHADES[DARK], special_flags=pygame.BLEND_RGB_MAX)
    spread.blit(walls, special_flags=pygame.BLEND_RGB_MIN)
    floors.blit(spread, special_flags=pygame.BLEND_RGB_ADD)
    return floors


def _softened(sharp: Surface) -> Surface:
    return pygame.transform.box_blur(sharp, _BLUR)


@lru_cache(maxsize=1 << 13)
def _cut_off(square: Square, walls: tuple[Stroke, ...]) -> list[tuple[Square, Rect]]:
    """Runs of texels that a wall off the grid parts from their square's centre, each with the square on their side."""

    def owner(texel: Square) -> Square:
        dot = tuple((2 * at + 1) * UNIT // (2 * TEXELS) for at in texel)

        def is_open(other: Square) -> bool:
            return not any(meets((dot[0], dot[1]), middle(other), wall) for wall in walls)

        if is_open(square):
            return square
        return next(filter(is_open, sorted(outward(square, 1), key=lambda other: dist(dot, middle(other)))), square)

    if all((a[0] == b[0] and not a[0] % UNIT) or (a[1] == b[1] and not a[1] % UNIT) for a, b in walls):
        return []
    runs, (left, top) = [], (at * TEXELS for at in square)
    for y in range(top, top + TEXELS):
        for other, texels in groupby(((x, y) for x in range(left, left + TEXELS)), owner):
            if other != square:
                run = list(texels)
                runs.append((other, Rect(run[0], (len(run), 1))))
    return runs


@lru_cache(maxsize=4)
def _beside_thin_walls(board: Board, area: tuple[int, ...]) -> Surface:
    left, top, width, height = area
    mask = Surface((width * TEXELS, height * TEXELS), 0, 32)
    for wall in {wall for walls in board.thin.values() for wall in walls}:
        start, end = (((x / UNIT - left) * TEXELS - 0.5, (y / UNIT - top) * TEXELS - 0.5) for x, y in wall)
        pygame.draw.line(mask, (255, 255, 255), start, end, 2 * _BLUR + 3)
    return mask
