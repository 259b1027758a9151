"""What the scenery leaves out: thin doors, and the signs of levers, stunts, trapdoors and hidden foes."""

from pygame import Surface

from game.model.fixtures import Gate
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.kit import palette, tokens
from game.ui.table.aiming import Thing
from game.ui.table.looks import choice_icon
from game.ui.table.shown import Shown

_WOOD = (176, 126, 74)
_IRON = (150, 150, 166)
_SWING_DEGREES = 75


def draw_fixtures(surface: Surface, camera: Camera, shown: Shown) -> None:
    side = camera.side
    for _, gate in shown.all(Gate):
        for start, end in gate.along:
            hinge, post = camera.pixel(start), camera.pixel(end)
            if gate.open:
                # Two short leaves stay clear of the squares' middles, where tokens stand.
                leaf = (post - hinge).move_towards((0, 0), max(0, hinge.distance_to(post) - side)) * 0.36
                leaves = [(hinge, hinge + leaf.rotate(_SWING_DEGREES)), (post, post - leaf.rotate(-_SWING_DEGREES))]
            else:
                leaves = [(hinge, post)]
            strokes.inked(surface, [(each, _WOOD if gate.kind == "door" else _IRON) for each in leaves], side / 8)
            for at in (hinge, post):
                strokes.dot(surface, at, side / 14, _IRON)
            if not gate.open:
                strokes.dot(surface, hinge.lerp(post, 0.5), side / 16, palette.SELECTION)
    signs = [(square, "trapdoor", palette.ENEMY) for square in shown.trapdoors(found=True)]
    for square, name, colour in signs + [(square, "unseen", palette.SECONDARY) for square in shown.secrets.values()]:
        badge = tokens.badge(name, round(side * 0.46), colour)
        surface.blit(badge, badge.get_rect(center=camera.middle((*square, 1))))


def draw_things(surface: Surface, camera: Camera, things: list[Thing]) -> None:
    """Over the tokens, so that a weapon at a creature's feet can be clicked."""
    for thing in things:
        badge = tokens.badge(choice_icon(thing.choice), round(camera.side * thing.radius * 2), palette.GOLD)
        surface.blit(badge, badge.get_rect(center=camera.pixel(thing.middle)))
