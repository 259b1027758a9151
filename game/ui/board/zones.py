"""Spells that lie on the ground, and the marks of grapples and readied actions."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.geometry.squares import Square
from game.model.commands import Enters
from game.model.spellcasting import Zone
from game.model.terrain import Ground, Terrain
from game.model.turn_state import Readied
from game.preview.pointer import lit_squares
from game.rules.creature.grappling import grapples_on
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.board.ranges import region
from game.ui.kit import palette, tokens, vector
from game.ui.kit.icons import icon
from game.ui.kit.palette import Colour
from game.ui.playback.appearance import colour_of, power_colour, zone_icon
from game.ui.playback.shown_world import ShownWorld

_COLOURS: dict[str, Colour] = {
    "web": (236, 234, 226),
    "grease": (222, 190, 84),
    "spikes": (150, 196, 96),
    "fog": (214, 220, 230),
    "darkness": (150, 118, 210),
    **palette.ELEMENTS,
}


def scenery_changes(shown: ShownWorld) -> dict[Square, Terrain]:
    layout = shown.layout
    veiled = dict.fromkeys(dict(layout.dark), Terrain.DARKNESS) | dict.fromkeys(dict(layout.fog), Terrain.FOG)
    veiled |= dict.fromkeys(dict(layout.conjured), Terrain.WALL)
    # Where the ambient light is stated, `Lights` shades every square, and painted shade would be laid on twice.
    lit = _unshaded(shown.drawn_ground) | veiled if layout.ground.lighting else veiled | lit_squares(shown)
    return lit | dict.fromkeys(shown.trapdoors(found=False), Terrain.FLOOR) | dict(layout.changed)


@lru_cache(maxsize=2)
def _unshaded(ground: Ground) -> dict[Square, Terrain]:
    marks = (((x, y), mark) for y, row in enumerate(ground.rows) for x, mark in enumerate(row))
    return {square: Terrain.FLOOR for square, mark in marks if mark in (Terrain.DIM, Terrain.DARKNESS)}


def zone_colour(zone: Zone) -> Colour:
    words = (zone_icon(zone), zone.rules.look, *zone.rules.terrain)
    return next((_COLOURS[word] for word in words if word in _COLOURS), power_colour(zone.power))


def draw_zones(surface: Surface, camera: Camera, shown: ShownWorld) -> None:
    for _, zone in shown.all(Zone):
        colour, squares = zone_colour(zone), set(zone.squares)
        if not zone.power.area or (zone.follows and zone.owner in shown.secrets):
            continue
        # The scenery itself shows vapours and walls.
        plain = set(zone.rules.terrain) <= {"difficult"}
        bold = "difficult" in zone.rules.terrain
        # A pale pattern is lost on pale stone, so the ground is darkened under it.
        region(surface, camera, squares, palette.INK, 70 * (plain and bold))
        region(surface, camera, squares, colour, (24 if bold else 44) * plain)
        if plain:
            motif = _motif(zone_icon(zone), camera.side, colour, bold)
            surface.blits([(motif, camera.pixel(s)) for s in squares if bold or sum(s) % 2], False)
    for who, readied in shown.all(Readied):
        if isinstance(readied.when, Enters) and shown.is_played(who):
            draw_watched(surface, camera, set(readied.when.enters))


def draw_watched(surface: Surface, camera: Camera, squares: set[Square]) -> None:
    region(surface, camera, squares, palette.VIOLET, 40)
    surface.blits([(_motif("eye", camera.side, palette.VIOLET, False), camera.pixel(s)) for s in squares], False)


def draw_summoned(surface: Surface, camera: Camera, shown: ShownWorld) -> None:
    """What a spell leaves in one square, such as a weapon."""
    taken = {body.space.square for body in shown.bodies.values()}
    for _, zone in shown.all(Zone):
        for x, y in zone.squares if not zone.power.area else ():
            size, at = (0.42, 0.2) if (x, y) in taken else (0.7, 0.5)
            picture = _spirit(zone_icon(zone), round(camera.side * size), colour_of(shown, zone.owner))
            surface.blit(picture, picture.get_rect(center=camera.pixel((x + at, y + at))))


def draw_holds(surface: Surface, camera: Camera, shown: ShownWorld) -> None:
    for held in shown.bodies:
        for holder in (hold.source for hold in grapples_on(shown, held) if hold.source):
            if holder in shown.bodies:
                here, there = (shown.space(who) for who in (holder, held))
                start, end = camera.middle(here), camera.middle(there)
                start, end = (
                    start.move_towards(end, camera.side * here.span * 0.3),
                    end.move_towards(start, camera.side * there.span * 0.3),
                )
                strokes.inked(surface, [((start, end), colour_of(shown, holder))], camera.side / 9)
                badge = tokens.badge("grapple", round(camera.side * 0.36), colour_of(shown, holder))
                surface.blit(badge, badge.get_rect(center=start.lerp(end, 0.5)))


@lru_cache(maxsize=16)
def _motif(name: str, side: int, colour: Colour, bold: bool) -> Surface:
    picture, size = vector.blank((side, side)), round(side * (0.86 if bold else 0.4))
    vector.put(picture, icon(name, size, palette.INK), (side / 2 + 1, side / 2 + 1.5))
    vector.put(picture, icon(name, size, colour), (side / 2, side / 2))
    picture.fill((255, 255, 255, 190), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=8)
def _spirit(name: str, size: int, colour: Colour) -> Surface:
    whole = round(size * 1.6)
    middle = whole / 2, whole / 2
    picture = vector.draw((whole, whole), vector.halo(middle, whole / 2, colour, 0.35, 0.85))
    vector.put(picture, icon(name, size, palette.INK), (whole / 2 + 1.5, whole / 2 + 1.5))
    vector.put(picture, icon(name, size, palette.WHITE), middle)
    return picture
