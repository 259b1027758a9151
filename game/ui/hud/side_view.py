"""Draws a side view: small on a card, or large with a scale and names."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.model.srd_terms import FEET
from game.model.terrain import Point
from game.preview.side_view import Block, Figure, Ray, SideView
from game.ui.board import strokes
from game.ui.kit import labels, palette, panels, text, vector
from game.ui.kit.fonts import Face
from game.ui.playback.appearance import colour_of, token_of
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.frame import Frame
from game.ui.widgets.sheet import Sheet

_SKY, _RULE = (24, 28, 42), (40, 45, 62)
_EARTH, _BESIDE, _TURF = (92, 80, 72), (55, 52, 57), (176, 158, 128)
_STONE = {"wall": (112, 112, 128), "low-wall": (150, 148, 156), "bars": (70, 74, 94), "ground": _EARTH}
_ON_A_CARD = 124


class _Scale(NamedTuple):
    """Length and height have a scale each, which leaves lines straight."""

    origin: Point
    across: float
    up: float

    def pixel(self, point: Point) -> Vector2:
        return Vector2(self.origin[0] + point[0] * self.across, self.origin[1] - point[1] * self.up)

    def rect(self, left: float, right: float, bottom: float, top: float) -> Rect:
        (x, y), (far, low) = (map(round, self.pixel(corner)) for corner in ((left, top), (right, bottom)))
        return Rect(x, y, far - x, low - y)


def write_side_view(sheet: Sheet, shown: ShownWorld, side: SideView | None) -> None:
    if side:
        # A crowded card shrinks its pictures before its type, and this one holds type.
        size = sheet.inner, max(sheet.frame.px(_ON_A_CARD), sheet.frame.least * 8)
        sheet.gap(2)
        sheet.centred(side_picture(shown, side, size, sheet.frame))
        sheet.gap(4)


def side_picture(
    shown: ShownWorld, side: SideView, size: tuple[int, int], frame: Frame, large: bool = False
) -> Surface:
    px, picture = frame.px, Surface(size, 0, 32)
    picture.fill(_SKY)
    room = Rect(px(58 if large else 4), px(30 if large else 22), 0, 0)
    room.size = size[0] - room.x - px(4), size[1] - room.y - px(14 if large else 9)
    scale = _fitted(side, room, px(64 if large else 36))
    if large:
        _draw_rules(picture, scale, frame)
    for block in side.blocks:
        _draw_block(picture, scale, block, px(4))
    _draw_ground(picture, scale, side, max(2, px(2)))
    least, ends = max(20, px(30 if large else 24)), (side.attacker, side.target)
    figures, unit = (*side.others, *ends), max(0.9, frame.scale) * (1.5 if large else 1)
    boxes = [_draw_cubes(picture, shown, scale, each, each in ends) for each in figures]
    if side.rays:
        _draw_rays(picture, scale, side.rays, unit)
    heads = [(f, _draw_token(picture, shown, f, box, least, f in ends)) for f, box in zip(figures, boxes, strict=True)]
    _draw_ends(picture, scale, side.rays, unit)
    taken, lines = list[Rect](), [(scale.pixel(ray.start), scale.pixel(ray.stop)) for ray in side.rays]
    for figure, head in reversed(heads if large else heads[-2:]):
        name = shown.name(figure.who) if figure.who and large else ""
        if figure in ends or figure.blocks:
            words = " · ".join(filter(None, [name, f"{figure.space.z * FEET} ft" * (figure in ends)]))
            _label(picture, labels.chip(words, frame.font(15 if large else 14)), head, taken, lines)
    if large:
        picture.blit(_scale_of_heights(scale, (px(56), size[1]), frame))
    framed = panels.box(size, palette.WHITE, None, 6 * frame.scale).copy()
    framed.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    pygame.draw.rect(framed, palette.EDGE, framed.get_rect(), 1, px(6))
    return framed


def _fitted(side: SideView, room: Rect, largest: int) -> _Scale:
    ends, left, right = (side.attacker.space, side.target.space), side.ground[0].left, side.ground[-1].right
    feet, head = min(space.z for space in ends), max(space.z + space.span for space in ends)
    # Ground far below or far above the lines would only shrink them.
    spare = max(3, head - feet)
    tops = [strip.high for strip in side.ground] + [block.top for block in side.blocks if block.kind == "low-wall"]
    bottom = min(feet, max(feet - 2 * spare, min(strip.low for strip in side.ground)))
    top = max(head, min(head + spare, max(tops)))
    across = min(largest * 1.4, room.w / (right - left))
    up = min(largest, room.h / (top - bottom), across * 2.2)
    across = min(across, max(up * 2.2, largest * 0.6))
    below = (room.h - (top - bottom) * up) * 0.35
    return _Scale((room.centerx - across * (left + right) / 2, room.bottom - below + bottom * up), across, up)


def _marked_layers(scale: _Scale, height: int, apart: int) -> range:
    step = next((step for step in (1, 2, 4, 10) if step * scale.up >= apart), 20)
    lowest, highest = (round((scale.origin[1] - y) / scale.up) for y in (height, 0))
    return range(lowest // step * step, highest + 1, step)


def _draw_rules(picture: Surface, scale: _Scale, frame: Frame) -> None:
    for z in _marked_layers(scale, picture.height, frame.px(24)):
        picture.fill(_RULE, (0, round(scale.pixel((0, z)).y), picture.width, 1))


def _scale_of_heights(scale: _Scale, size: tuple[int, int], frame: Frame) -> Surface:
    picture = vector.blank(size)
    picture.fill((*palette.PANEL_DARK, 215))
    for z in _marked_layers(scale, size[1], frame.px(24)):
        words = text.line(f"{z * FEET} ft", frame.font(14), palette.SECONDARY, Face.SEMIBOLD)
        place = words.get_rect(midright=(size[0] - frame.px(6), scale.pixel((0, z)).y))
        if picture.get_rect().contains(place):
            picture.blit(words, place)
    return picture


def _draw_ground(picture: Surface, scale: _Scale, side: SideView, thick: int) -> None:
    """What only some of the lines pass over is darker."""
    whole = picture.get_rect()
    for number, (left, right, low, high) in enumerate(side.ground):
        for top, fill, edge in ((high, _BESIDE, palette.mix(_BESIDE, _TURF, 0.35)), (low, _EARTH, _TURF)):
            rect = scale.rect(left, right, top, top)
            x, far = 0 if number == 0 else rect.x, whole.w if number == len(side.ground) - 1 else rect.right
            picture.fill(fill, Rect(x, rect.y, far - x, whole.h - rect.y).clip(whole))
            picture.fill(edge, Rect(x, rect.y, far - x, thick).clip(whole))


def _draw_block(picture: Surface, scale: _Scale, block: Block, least: int) -> None:
    rect = scale.rect(*block[:4])
    rect = rect.inflate(max(0, least - rect.w), 0).clip(picture.get_rect().inflate(0, 4))
    fill = _STONE[block.kind] if block.lines == 4 else palette.mix(_STONE[block.kind], _SKY, 0.45)
    pygame.draw.rect(picture, fill, rect)
    joint = palette.mix(fill, palette.WHITE if block.kind == "bars" else palette.INK, 0.35)
    if block.kind == "bars":
        for x in range(rect.x + least // 2, rect.right, least + 1):
            pygame.draw.line(picture, joint, (x, rect.y), (x, rect.bottom))
    else:
        for y in range(rect.bottom, rect.y, -2 * least):
            pygame.draw.line(picture, joint, (rect.x, y), (rect.right - 1, y))
    pygame.draw.rect(picture, palette.INK, rect, 1)


def _draw_cubes(picture: Surface, shown: ShownWorld, scale: _Scale, figure: Figure, main: bool) -> Rect:
    space, who = figure.space, figure.who
    box = scale.rect(figure.left, figure.right, space.z, space.z + space.span)
    colour = palette.ENEMY if figure.blocks else colour_of(shown, who) if who else palette.SELECTION
    bold = main or figure.blocks
    pygame.draw.rect(picture, palette.mix(_SKY, colour, 0.2 if bold else 0.06), box)
    pygame.draw.rect(picture, palette.mix(_SKY, colour, 0.7 if bold else 0.25), box, 1)
    return box


def _draw_token(picture: Surface, shown: ShownWorld, figure: Figure, box: Rect, least: int, main: bool) -> Rect:
    """Returns all that the creature covers."""
    if not (who := figure.who):
        return box
    size = max(least if main else least * 3 // 4, round(min(box.size) * 0.78))
    place = Rect(0, 0, size, size)
    place.midbottom = box.centerx, min(box.bottom, box.centery + size // 2)
    vector.put(
        picture, token_of(shown, who, size, "normal" if main or figure.blocks else "ghost", health=False), place.center
    )
    return place.union(box)


def _draw_rays(picture: Surface, scale: _Scale, rays: tuple[Ray, ...], unit: float) -> None:
    """Past its blocker, a line is only a trace. Two may coincide, so the clear ones lie on top."""
    start = scale.pixel(rays[0].start)
    blocked = [(scale.pixel(ray.stop), scale.pixel(ray.end)) for ray in rays if ray.blocker]
    clear = [scale.pixel(ray.end) for ray in rays if not ray.blocker]
    for line in blocked:
        for dash in strokes.dashes(line, 8 * unit) if line[0] != line[1] else ():
            pygame.draw.aaline(picture, palette.mix(palette.ENEMY, _SKY, 0.3), *dash)
    for colour, ends in ((palette.ENEMY, [stop for stop, _ in blocked]), (palette.WHITE, clear)):
        for end in ends:
            pygame.draw.aaline(picture, colour, start, end, round(unit + 0.2))


def _draw_ends(picture: Surface, scale: _Scale, rays: tuple[Ray, ...], unit: float) -> None:
    for end in map(scale.pixel, (*(ray.start for ray in rays[:1]), *(ray.end for ray in rays if not ray.blocker))):
        strokes.dot(picture, end, 2.2 * unit, palette.WHITE)
    crossed: list[Vector2] = []
    for at in (scale.pixel(ray.stop) for ray in rays if ray.blocker):
        if all(at.distance_to(other) > 7 * unit for other in crossed):
            crossed.append(at)
            arms = (Vector2(3, 3) * unit, Vector2(3, -3) * unit)
            strokes.inked(picture, [((at - arm, at + arm), palette.ENEMY) for arm in arms], 1.8 * unit)


def _label(picture: Surface, chip: Surface, head: Rect, taken: list[Rect], lines: list[strokes.Line]) -> None:
    gap = chip.height // 5
    places = (
        chip.get_rect(midbottom=(head.centerx, head.top - gap)),
        chip.get_rect(midleft=(head.right + gap, head.centery)),
        chip.get_rect(midright=(head.left - gap, head.centery)),
        chip.get_rect(midtop=(head.centerx, head.bottom + gap)),
    )
    inside = [place.clamp(picture.get_rect().inflate(-gap, -gap)) for place in places]

    def hides(place: Rect) -> tuple[int, int]:
        return len(place.collidelistall([*taken, head])), sum(bool(place.clipline(*line)) for line in lines)

    place = min(inside, key=hides)
    picture.blit(chip, place)
    taken += [place, head]
