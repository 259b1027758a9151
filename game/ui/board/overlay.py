"""A preview on the map: the path with its costs and warnings, and an attack's cover lines."""

from functools import lru_cache
from itertools import groupby

from pygame import Surface, Vector2

from game.geometry.squares import Space
from game.model.view import View
from game.preview.cover_notes import cover_notes
from game.preview.pointer import Route
from game.rules.actions.move import MovePlan
from game.rules.combat.attack import AttackPlan
from game.rules.d20.odds import odds, percent
from game.rules.grid.cover import CoverResult
from game.text.plans import hazard_text, opportunity_summaries, term_text
from game.ui.board import strokes, templates
from game.ui.board.camera import Camera
from game.ui.board.labels import MapLabels
from game.ui.board.tokens import diameter
from game.ui.input.aiming import Preview
from game.ui.kit import labels, marks, palette, vector
from game.ui.kit.palette import Colour
from game.ui.playback.appearance import token_of
from game.ui.playback.shown_world import ShownWorld

_MOST_OPTIONS = 3


def draw_path(surface: Surface, camera: Camera, shown: ShownWorld, route: Route) -> None:
    """Beneath the tokens."""
    if not route.move or not route.move.steps:
        return
    steps, side = route.move.steps, camera.side
    last = steps[-1]
    way = (camera.middle(last.end) - camera.middle(last.start)).normalize()
    tip = camera.middle(last.end) - way * diameter(camera, last.end) * 0.46
    lines: list[tuple[strokes.Line, Colour]] = []
    for number, step in enumerate(steps):
        line = camera.middle(step.start), tip - way * side / 5 if step is last else camera.middle(step.end)
        beyond = number >= route.within
        colour = palette.ENEMY if step.provokes else palette.SECONDARY if beyond and route.refusal else palette.WHITE
        lines += [(part, colour) for part in (strokes.dashes(line, side / 4) if beyond else [line])]
    strokes.inked(surface, lines, side / 14)
    if not route.refusal:
        ghost = token_of(shown, route.move.by, diameter(camera, last.end), "ghost", health=False)
        x, y = camera.middle(last.end)
        vector.put(surface, ghost, (x, y))
    strokes.arrowhead(surface, tip, way, side / 4, lines[-1][1])


def draw_cover(surface: Surface, camera: Camera, attack: AttackPlan) -> None:
    if _has_lines(attack):
        draw_cover_lines(surface, camera, attack.cover)


def _has_lines(attack: AttackPlan) -> bool:
    return attack.ranged or attack.cover.level != "none"


def draw_cover_lines(surface: Surface, camera: Camera, cover: CoverResult) -> None:
    side, lines = camera.side, cover.lines
    clear = [(camera.pixel(start), camera.pixel(end)) for start, end, blocker, _ in lines if not blocker]
    blocked = [(camera.pixel(start), camera.pixel(end)) for start, end, blocker, _ in lines if blocker]
    # A dark thread joins the dashes, or those of lines that run close together read as scattered.
    drawn = [(line, palette.WHITE) for line in clear] + [(line, palette.ENEMY_DARK) for line in blocked]
    drawn += [(dash, palette.ENEMY) for line in blocked for dash in strokes.dashes(line, side / 4)]
    strokes.inked(surface, drawn, side / 30)
    strokes.dot(surface, camera.pixel(lines[0].start), side / 14, palette.WHITE)
    for _, end, blocker, _ in lines:
        at = camera.pixel(end)
        if blocker:
            arms = (Vector2(side, side) / 11, Vector2(side, -side) / 11)
            strokes.inked(surface, [((at - arm, at + arm), palette.ENEMY) for arm in arms], side / 18)
        else:
            strokes.dot(surface, at, side / 18, palette.WHITE)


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
        _costs(notes, camera, route, move)
    for number, (x, y) in enumerate(preview.way.stops, 1):
        notes.pin(labels.chip(f"via {number}", notes.size - 1, palette.SELECTION), camera.pixel((x + 0.5, y + 0.14)))
    if attack and not (preview.power and preview.power.targets[1:]):
        space, level = shown.space(attack.target), attack.cover.level
        words = [percent(odds(attack.test).success), f"{level} cover" * (level != "none")]
        words.append(attack.test.mode * (attack.test.mode != "normal"))
        pill = labels.dark_pill(" · ".join(filter(None, words)), notes.size + 1)
        notes.beside(pill, camera.middle(space), camera.side * (space.span / 2 + 0.1))
    else:
        templates.annotate(notes, camera, shown, preview)
    if move and move.steps and not preview.refusal:
        _warnings(notes, camera, shown, move)
        _surcharges(notes, camera, move)
    if attack and _has_lines(attack):
        label_cover_notes(notes, camera, shown, attack.cover)
    for _, chances in preview.prospects:
        space = shown.space(chances.target)
        pill = labels.dark_pill(percent(chances.chance), notes.size - 1)
        notes.beside(pill, camera.middle(space), camera.side * (space.span / 2 - 0.12))
    if preview.action and preview.square and not preview.targets and not (preview.choice and preview.choice.readied):
        at = camera.middle(Space.at(preview.square))
        does, follows = preview.sentences[0].removesuffix("."), " ".join(preview.sentences[1:]).removesuffix(".")
        notes.callout(does, follows, palette.SELECTION, at, camera.side * 0.45)


def _costs(notes: MapLabels, camera: Camera, route: Route, move: MovePlan) -> None:
    size, last = min(notes.size, round(camera.side * 0.3)), move.steps[-1]
    for number, step in enumerate(move.steps[:-1]):
        wasted = route.refusal and number >= route.within
        fill = palette.SECONDARY if wasted else palette.SELECTION if step.causes else palette.TEXT
        notes.pin(labels.pill(str(step.total), size, fill=fill), camera.middle(step.end))
    for step in move.steps:
        if step.provokes:
            notes.pin(
                marks.warning(round(camera.side * 0.5)), camera.middle(step.start).lerp(camera.middle(step.end), 0.5)
            )
    words = f"{move.cost} ft" + (" · too far" if route.refusal else " · Dash" if route.dash else "")
    fill = palette.SECONDARY if route.refusal else palette.SELECTION if route.dash else palette.ALLY
    pill = labels.pill(words, notes.size + 1, fill=fill)
    notes.edge(pill, camera.middle(last.end), camera.side * last.end.span / 2)


def _warnings(notes: MapLabels, camera: Camera, shown: ShownWorld, move: MovePlan) -> None:
    for step in move.steps:
        if step.provokes:
            lines = [
                f"{shown.name(plan.by)}, {plan.attack.name.lower()} · {brief}"
                for provocation in step.provokes
                for plan, _, brief in opportunity_summaries(shown, (move.by, step, provocation))[:_MOST_OPTIONS]
            ]
            title = "Opportunity attack" + "s" * (len(step.provokes) > 1)
            at = camera.middle(step.start).lerp(camera.middle(step.end), 0.5)
            notes.callout(title, "\n".join(lines), palette.ENEMY, at, camera.side * 0.3)
        if step.falls:
            notes.callout("Falls into the pit", "", palette.ENEMY, camera.middle(step.end), camera.side * 0.5)
    firsts = {zone.origin: (zone, step) for step in reversed(move.steps) for zone in step.hazards}
    for zone, step in firsts.values():
        detail = hazard_text(shown, (zone, move.by))
        notes.callout(zone.power.name, detail, palette.ENEMY, camera.middle(step.end), camera.side * 0.4)


def _surcharges(notes: MapLabels, camera: Camera, move: MovePlan) -> None:
    """One label for each run of steps with the same causes."""
    for causes, run in groupby(move.steps, lambda step: step.causes):
        if causes:
            step = next(run)
            pill = labels.dark_pill(", ".join(map(term_text, causes)), notes.size - 1)
            notes.beside(pill, camera.middle(step.end), camera.side * 0.5, camera.side)
