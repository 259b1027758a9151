"""A preview on the map: the path with its costs and warnings, and an attack's cover lines."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.geometry.squares import Space
from game.model.view import View
from game.preview.cover_notes import cover_notes
from game.rules.combat.attack import AttackPlan
from game.rules.d20.odds import odds, percent
from game.rules.grid.cover import CoverResult
from game.ui.board import paths, strokes, templates
from game.ui.board.camera import Camera
from game.ui.board.labels import MapLabels
from game.ui.input.aiming import Preview
from game.ui.kit import labels, palette, vector
from game.ui.playback.shown_world import ShownWorld


def draw_cover(surface: Surface, camera: Camera, attack: AttackPlan) -> None:
    if _has_lines(attack):
        draw_cover_lines(surface, camera, attack.cover)


def _has_lines(attack: AttackPlan) -> bool:
    return attack.ranged or attack.cover.level != "none"


def draw_cover_lines(surface: Surface, camera: Camera, cover: CoverResult) -> None:
    """From above, the lines to a bottom corner and to the one over it are one. If they differ, it is half blocked."""
    side, lines = camera.side, cover.lines
    start = camera.pixel(lines[0].start)
    ends = [(camera.pixel(lines[n].end), {bool(line.blocker) for line in lines[n::4]}) for n in range(4)]
    # A dark thread joins the dashes, or those of lines that run close together read as scattered.
    drawn = [((start, end), palette.WHITE if False in blocked else palette.ENEMY_DARK) for end, blocked in ends]
    strokes.inked(surface, drawn, side / 30)
    for end in (end for end, blocked in ends if True in blocked):
        for dash in strokes.dashes((start, end), side / 4):
            strokes.stroke(surface, dash, side / 30, palette.ENEMY)
    strokes.dot(surface, start, side / 14, palette.WHITE)
    for at, blocked in ends:
        if blocked == {True}:
            arms = (Vector2(side, side) / 11, Vector2(side, -side) / 11)
            strokes.inked(surface, [((at - arm, at + arm), palette.ENEMY) for arm in arms], side / 18)
        elif blocked == {False}:
            strokes.dot(surface, at, side / 18, palette.WHITE)
        else:
            strokes.dot(surface, at, side / 12, palette.ENEMY)
            pygame.draw.aacircle(surface, palette.WHITE, at, side / 12, draw_top_left=True, draw_top_right=True)


def label_cover_notes(notes: MapLabels, camera: Camera, view: View, cover: CoverResult) -> None:
    """A low wall is drawn unbroken, so the squares that a clear line passes between or over are outlined."""
    for why, squares in cover_notes(view, cover):
        rects = [camera.rect(Space.at(square)) for square in squares]
        notes.placed[:0] = [(_square_outline(camera.side), rect) for rect in rects]
        around = rects[0].unionall(rects)
        notes.beside(labels.dark_pill(why, notes.size - 2), Vector2(around.center), around.h / 2, camera.side)


@lru_cache(maxsize=4)
def _square_outline(side: int) -> Surface:
    looks = vector.style(None, palette.INK, side / 14, 0.7), vector.style(None, palette.WHITE, side / 32)
    return vector.draw((side, side), *(vector.inset((side, side), side / 9, side / 8, look) for look in looks))


def annotate(notes: MapLabels, camera: Camera, shown: ShownWorld, preview: Preview) -> None:
    """The most important words are placed first, and get the best places."""
    route, attack = preview.route, preview.attack
    move = route.move if route else None
    if route and move and move.steps:
        paths.label_costs(notes, camera, route, move)
    for number, (x, y) in enumerate(preview.way.stops, 1):
        notes.pin(labels.chip(f"via {number}", notes.size - 1, palette.SELECTION), camera.pixel((x + 0.5, y + 0.14)))
    if attack and not (preview.power and preview.power.targets[1:]):
        level = attack.cover.level
        words = [percent(odds(attack.test).success), f"{level} cover" * (level != "none")]
        words.append(attack.test.mode * (attack.test.mode != "normal"))
        pill = labels.dark_pill(" · ".join(filter(None, words)), notes.size + 1)
        templates.label_token(notes, camera, shown, attack.target, pill, 0.16)
        templates.label_falls(notes, camera, shown, preview)
    else:
        templates.annotate(notes, camera, shown, preview)
    if route and move and move.steps and not preview.refusal:
        paths.label_dangers(notes, camera, shown, route, move)
        paths.label_surcharges(notes, camera, shown, move)
    if attack and _has_lines(attack):
        label_cover_notes(notes, camera, shown, attack.cover)
    for _, chances in preview.prospects:
        pill = labels.dark_pill(percent(chances.chance), notes.size - 1)
        templates.label_token(notes, camera, shown, chances.target, pill, -0.06)
    if (
        preview.action
        and preview.sentences
        and preview.square
        and not preview.targets
        and not (preview.choice and preview.choice.readied)
    ):
        at = camera.middle(Space.at(preview.square))
        does, follows = preview.sentences[0].removesuffix("."), " ".join(preview.sentences[1:]).removesuffix(".")
        notes.callout(does, follows, palette.SELECTION, at, camera.side * 0.45)
