"""The creatures' tokens, and what flies between them and floats above them."""

import math
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.geometry.squares import Space
from game.model.creature import Health, Identity
from game.model.magic import Hidden
from game.rules.flags import flagged
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.kit import labels, palette, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.kit.palette import Colour
from game.ui.kit.tokens import Look
from game.ui.table.looks import token_of
from game.ui.table.playback import FLOAT_SECONDS, Playback
from game.ui.table.shown import Shown

_GLOW_STEPS = 8
_NEAT_SQUARES = 4
"""A larger burst strays from the grid, or it would look tiled."""


def diameter(camera: Camera, space: Space) -> int:
    return round(camera.side * (space[2] - 0.12))


def draw_tokens(surface: Surface, camera: Camera, playback: Playback, marked: set[str]) -> None:
    shown, seen = playback.shown, surface.get_clip().inflate(camera.side, camera.side)
    acting = playback.beat.who if playback.beat else None
    near = [
        who
        for who, _ in shown.all(Identity)
        if who not in shown.secrets and seen.colliderect(camera.rect(shown.space(who)))
    ]
    for who in sorted(near, key=lambda who: (who in shown.bodies, who == acting, who in marked)):
        space, pose = shown.space(who), playback.pose(who)
        if who not in shown.bodies:
            picture = _remains(round(camera.side * 0.42 * space[2]))
        else:
            up = shown.get(who, Health).status == "up"
            look: Look = "dimmed" if not up else "ghost" if _is_veiled(shown, who) else "normal"
            size = diameter(camera, space)
            picture = token_of(shown, who, size, look, badges=True, selected=who in marked)
        if pose.flash or pose.opacity < 1:
            picture = picture.copy()
            picture.fill(palette.mix((0, 0, 0), (255, 190, 170), pose.flash), special_flags=pygame.BLEND_RGB_ADD)
            picture.set_alpha(round(255 * pose.opacity))
        x, y = camera.middle(space) + Vector2(pose.shift) * camera.side
        vector.put(surface, picture, (x, y))
        if who in shown.bodies and (number := shown.name(who).rpartition(" ")[2]).isdigit():
            # The log and the initiative bar speak of "Goblin 2", which looks just like Goblin 1.
            chip = labels.chip(number, min(text.LEAST_SIZE, round(camera.side * 0.3)))
            vector.put(surface, chip, vector.around((x, y), diameter(camera, space) / 2, -45))


def draw_missiles(surface: Surface, camera: Camera, playback: Playback) -> None:
    beat, side = playback.beat, camera.side
    if not beat or playback.progress >= beat.lands:
        return
    for start, end in ([camera.pixel(at) for at in missile] for missile in beat.missiles):
        if start == end:
            continue
        way = (end - start).normalize()
        tip = (start + way * side * 0.7).lerp(end, playback.progress / beat.lands)
        if beat.magic:
            for behind in range(5, -1, -1):
                x, y = tip.move_towards(start, side * 0.17 * behind)
                vector.put(surface, _glow(round(side * (0.75 - 0.1 * behind)), beat.magic, 1), (x, y))
        else:
            strokes.inked(surface, [((tip - way * side * 0.6, tip - way * side * 0.1), palette.TEXT)], side / 22)
            strokes.arrowhead(surface, tip, way, side / 5, palette.SELECTION)


def draw_burst(surface: Surface, camera: Camera, playback: Playback) -> None:
    """A wave of light that runs outward through the squares."""
    beat = playback.beat
    if not beat or not beat.magic or not beat.burst or not beat.who or playback.progress < beat.lands:
        return
    source = camera.pixel(beat.missiles[0][1]) if beat.missiles else camera.middle(playback.shown.space(beat.who))
    stray = 0.28 * (len(beat.burst) > _NEAT_SQUARES)
    places = [
        camera.pixel(Vector2(x + 0.5, y + 0.5) + Vector2(stray, 0).rotate(x * x * 97 + y * y * 151 + x * y * 59))
        for x, y in beat.burst
    ]
    farthest, time = max(1, *map(source.distance_to, places)), (playback.progress - beat.lands) / (1 - beat.lands)
    for place in places:
        age = (time - 0.35 * source.distance_to(place) / farthest) / 0.65
        if 0 < age < 1 and (strength := round(math.sin(math.pi * age**0.6) * _GLOW_STEPS)):
            glow = _glow(round(camera.side * 1.9), beat.magic, 0.8 * strength / _GLOW_STEPS)
            surface.blit(glow, glow.get_rect(center=place))


def draw_floaters(surface: Surface, camera: Camera, playback: Playback, scale: float) -> None:
    for floater in playback.floaters:
        cry, share = floater.cry, floater.age / FLOAT_SECONDS
        picture = _outlined(cry.words, round((32 if cry.loud else 21) * scale), cry.colour)
        if share > 0.7:
            picture = picture.copy()
            picture.set_alpha(round(255 * (1 - share) / 0.3))
        rise = (30 * (1 - (1 - share) ** 3) - 10) * scale
        rect = picture.get_rect(center=camera.pixel(floater.at) - (0, rise + 30 * scale * floater.row))
        # At the top edge they stack downward, or they would all be pressed into one place.
        rect.top = max(rect.top, camera.view.top + round(30 * scale * floater.row))
        if camera.view.inflate(camera.side, camera.side).collidepoint(camera.pixel(floater.at)):
            surface.blit(picture, rect.clamp(camera.view))


def _is_veiled(shown: Shown, who: str) -> bool:
    return bool(shown.find(who, Hidden) or flagged(shown, who, "invisible"))


@lru_cache(maxsize=32)
def _glow(size: int, colour: Colour, opacity: float) -> Surface:
    middle, core = (size / 2, size / 2), palette.mix(colour, palette.WHITE, 0.6)
    halos = (
        vector.halo(middle, size / 2, colour, 0.3, opacity),
        vector.halo(middle, size / 4.5, core, 0.3, opacity * 0.7),
    )
    return vector.draw((size, size), *halos)


@lru_cache(maxsize=8)
def _remains(size: int) -> Surface:
    picture = vector.blank((size + 2, size + 2))
    picture.blit(icon("skull", size, palette.INK), (2, 2))
    picture.blit(icon("skull", size, palette.TEXT))
    picture.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=64)
def _outlined(words: str, size: int, colour: Colour) -> Surface:
    rim, ink = max(2, round(size / 11)), text.line(words, size, palette.INK, Face.BOLD)
    picture = vector.blank((ink.width + 2 * rim + 2, ink.height + 2 * rim + 2))
    for degrees in range(0, 360, 30):
        vector.put(picture, ink, vector.around((picture.width / 2, picture.height / 2), rim, degrees))
    vector.put(picture, text.line(words, size, colour, Face.BOLD), (picture.width / 2, picture.height / 2))
    return picture
