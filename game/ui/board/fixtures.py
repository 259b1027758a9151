"""Thin doors and levers, which the scenery leaves out."""

from pygame import Surface

from game.model.fixtures import Gate, Lever
from game.model.view import View
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.kit import palette, tokens

_WOOD = (176, 126, 74)
_IRON = (150, 150, 166)
_SWING_DEGREES = 75


def draw_fixtures(surface: Surface, camera: Camera, view: View) -> None:
    side = camera.side
    for _, gate in view.all(Gate):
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
    for _, lever in view.all(Lever):
        badge = tokens.badge("lever", round(side * 0.6), palette.GOLD)
        surface.blit(badge, badge.get_rect(center=camera.middle((*lever.at, 1))))
