"""What the scenery leaves out: thin doors, windows, and the signs of levers, stunts, trapdoors and hidden foes."""

from functools import lru_cache

from pygame import Surface

from game.geometry.square_sets import unpacked
from game.geometry.squares import Space
from game.model.map_objects import Gate, Stunt
from game.model.terrain import BARE, Terrain
from game.rules.fog.ground_senses import sets_of
from game.rules.fog.memory import footprint
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.input.aiming import Thing
from game.ui.kit import palette, tokens, vector
from game.ui.kit.vector import style
from game.ui.playback.appearance import choice_icon
from game.ui.playback.shown_world import ShownWorld

WOOD = (176, 126, 74)
GLASS = (150, 214, 232)
_IRON = (150, 150, 166)
_SWING_DEGREES = 75


def draw_fixtures(surface: Surface, camera: Camera, shown: ShownWorld) -> None:
    side = camera.side
    for _, gate in shown.all(Gate):
        wood = WOOD if _is_in_sight(shown, gate) else palette.mix(WOOD, palette.INK, 0.55)
        for start, end in gate.along:
            hinge, post = camera.pixel(start), camera.pixel(end)
            if gate.open:
                # Two short leaves stay clear of the squares' middles, where tokens stand.
                leaf = (post - hinge).move_towards((0, 0), max(0, hinge.distance_to(post) - side)) * 0.36
                leaves = [(hinge, hinge + leaf.rotate(_SWING_DEGREES)), (post, post - leaf.rotate(-_SWING_DEGREES))]
            else:
                leaves = [(hinge, post)]
            if gate.kind == "window":
                _draw_panes(surface, leaves, side)
            else:
                strokes.inked(surface, [(each, wood) for each in leaves], side / 8)
            for at in (hinge, post):
                strokes.dot(surface, at, side / 14, _IRON)
            if gate.kind == "door" and not gate.open:
                strokes.dot(surface, hinge.lerp(post, 0.5), side / 16, palette.SELECTION)
    for _, stunt in shown.all(Stunt):
        if not stunt.done and stunt.becomes is Terrain.LOW_WALL and shown.layout.ground.at(stunt.at) in BARE:
            surface.blit(_session(side), camera.pixel(stunt.at))
    signs = [(square, "trapdoor", palette.ENEMY) for square in shown.trapdoors(found=True)]
    signs += [
        (square, "unseen", palette.SECONDARY) for who, square in shown.secrets.items() if who not in shown.markers
    ]
    for square, name, colour in signs:
        badge = tokens.badge(name, round(side * 0.46), colour)
        surface.blit(badge, badge.get_rect(center=camera.middle(Space.at(square))))


def _is_in_sight(shown: ShownWorld, gate: Gate) -> bool:
    return not shown.survey or bool(footprint(sets_of(shown), gate) & unpacked(shown.survey.in_sight))


def _draw_panes(surface: Surface, leaves: list[strokes.Line], side: int) -> None:
    """Glass between bars, so that it differs from a door in shape as well as in colour."""
    strokes.inked(surface, [(each, GLASS) for each in leaves], side / 8)
    for start, end in leaves:
        across = (end - start).rotate(90)
        across = across.normalize() * side / 12 if across else across
        for bar in (start.lerp(end, 1 / 3), start.lerp(end, 2 / 3)):
            strokes.stroke(surface, (bar - across, bar + across), side / 32, palette.INK)


def draw_things(surface: Surface, camera: Camera, things: list[Thing]) -> None:
    """Over the tokens, so that a weapon at a creature's feet can be clicked."""
    for thing in things:
        badge = tokens.badge(choice_icon(thing.choice), round(camera.side * thing.radius * 2), palette.GOLD)
        surface.blit(badge, badge.get_rect(center=camera.pixel(thing.middle)))


@lru_cache(maxsize=2)
def _session(side: int) -> Surface:
    """One that stands ready to be tipped."""
    unit, dark = side / 64, palette.mix(WOOD, palette.INK, 0.5)
    top = style(palette.mix(WOOD, palette.INK, 0.2), palette.INK, 2 * unit)
    return vector.draw(
        (side, side),
        vector.rect(11 * unit, 19 * unit, 48 * unit, 36 * unit, 4 * unit, style(palette.INK, opacity=0.4)),
        vector.rect(8 * unit, 14 * unit, 48 * unit, 36 * unit, 3 * unit, top),
        *(
            vector.polyline([(10 * unit, y * unit), (54 * unit, y * unit)], style(None, dark, unit))
            for y in (23, 32, 41)
        ),
        vector.circle((23 * unit, 33 * unit), 7 * unit, style(_IRON, palette.INK, 1.5 * unit)),
    )
