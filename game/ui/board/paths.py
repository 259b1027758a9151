"""A move on the map: its line, what each square costs, where it changes height, and what may befall it."""

from itertools import groupby, pairwise

from pygame import Surface, Vector2

from game.geometry.squares import Space
from game.preview.heights import rises_of
from game.preview.pointer import Route
from game.rules.actions.move import MovePlan, PlannedStep
from game.rules.movement.falling import Fall
from game.text.places import fall_harm
from game.text.plans import hazard_text, opportunity_summaries, term_text
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.board.labels import MapLabels
from game.ui.board.tokens import diameter, draw_ghost
from game.ui.kit import labels, marks, palette
from game.ui.kit.palette import Colour
from game.ui.playback.shown_world import ShownWorld

_MOST_OPTIONS = 3
_ARC, _ARC_PARTS = 0.42, 12


def draw_path(surface: Surface, camera: Camera, shown: ShownWorld, route: Route) -> None:
    """Beneath the tokens."""
    if not route.move or not route.move.steps:
        return
    steps, side = route.move.steps, camera.side
    lines: list[tuple[strokes.Line, Colour, bool]] = []
    for number, (step, line) in enumerate(zip(steps, _lines(camera, steps), strict=True)):
        beyond = number >= route.within
        colour = palette.ENEMY if step.provokes else palette.SECONDARY if beyond and route.refusal else palette.WHITE
        lines += [(part, colour, beyond and len(line) == 1) for part in line if part[0] != part[1]]
    later = [(camera.middle(step.start), camera.middle(step.end)) for step in route.rest]
    dashes = [dash for line in later if line[0] != line[1] for dash in strokes.dashes(line, side / 4)]
    strokes.inked(surface, [(dash, palette.SECONDARY) for dash in dashes], side / 20)
    tip = way = None
    if lines:
        end, clear = lines[-1][0][1], diameter(camera, steps[-1].end) * 0.46
        while len(lines) > 1 and lines[-1][0][0].distance_to(end) < clear + side / 5:
            lines.pop()
        (start, _), colour, dashed = lines.pop()
        way = (end - start or Vector2(0, -1)).normalize()
        tip = end - way * clear
        lines.append(((start, tip - way * side / 5), colour, dashed))
    parts = [
        (part, colour)
        for line, colour, dashed in lines
        for part in (strokes.dashes(line, side / 4) if dashed else [line])
    ]
    strokes.inked(surface, parts, side / 14)
    if not route.refusal:
        draw_ghost(surface, camera, shown, route.move.by, route.fall.end if route.fall else steps[-1].end)
    if tip is not None and way is not None:
        strokes.arrowhead(surface, tip, way, side / 4, lines[-1][1])


def label_costs(notes: MapLabels, camera: Camera, route: Route, move: MovePlan) -> None:
    """A square that takes several steps to climb shows the total after the last."""
    size, last = min(notes.size, round(camera.side * 0.3)), move.steps[-1]
    stays = [list(run) for _, run in groupby(enumerate(move.steps), lambda each: each[1].end.square)]
    for stay in stays[:-1]:
        number, step = stay[-1]
        wasted, dear = route.refusal and number >= route.within, any(each.causes for _, each in stay)
        fill = palette.SECONDARY if wasted else palette.SELECTION if dear else palette.TEXT
        if step.end.square != move.steps[0].start.square and step.way != "jump":
            notes.pin(labels.pill(str(step.total), size, fill=fill), camera.middle(step.end))
    for step in move.steps:
        if step.provokes:
            notes.pin(marks.warning(round(camera.side * 0.5)), _midway(camera, step))
    words = f"{move.cost} ft" + (" · too far" if route.refusal else " · Dash" if route.dash else "")
    fill = palette.SECONDARY if route.refusal else palette.SELECTION if route.dash else palette.ALLY
    pill = labels.pill(words + " · part way" * bool(route.rest), notes.size + 1, fill=fill)
    notes.edge(pill, camera.middle(last.end), camera.side * last.end.span / 2)


def label_dangers(notes: MapLabels, camera: Camera, shown: ShownWorld, route: Route, move: MovePlan) -> None:
    for step in move.steps:
        if step.provokes:
            lines = [
                f"{shown.name(plan.by)}, {plan.attack.name.lower()}{at} · {brief}"
                for provocation in step.provokes
                for plan, _, brief, at in opportunity_summaries(shown, (move.by, step, provocation))[:_MOST_OPTIONS]
            ]
            title = "Opportunity attack" + "s" * (len(step.provokes) > 1)
            notes.callout(title, "\n".join(lines), palette.ENEMY, _midway(camera, step), camera.side * 0.3)
    if route.fall:
        label_fall(notes, camera, shown, move.by, route.fall)
    firsts = {zone.origin: (zone, step) for step in reversed(move.steps) for zone in step.hazards}
    for zone, step in firsts.values():
        detail = hazard_text(shown, (zone, move.by))
        notes.callout(zone.power.name, detail, palette.ENEMY, camera.middle(step.end), camera.side * 0.4)


def label_fall(notes: MapLabels, camera: Camera, shown: ShownWorld, who: str, fall: Fall) -> None:
    harm = fall_harm(shown, who, fall).partition(", and")[0]
    notes.callout(
        f"Falls {fall.feet} ft", harm, palette.ENEMY, camera.middle(fall.end), camera.side * 0.5 * fall.end.span
    )


def label_surcharges(notes: MapLabels, camera: Camera, shown: ShownWorld, move: MovePlan) -> None:
    """One label for each change of height, and one for each run of steps with the same other causes."""
    rises = rises_of(shown, move)
    for rise in [rise for rise in rises if rise.icon != "height"] or rises:
        colour = palette.SELECTION if rise.extra else palette.ALLY
        words = rise.words + f" (+{rise.extra} ft)" * bool(rise.extra)
        _beside(notes, camera, labels.signed(rise.icon, words, notes.size - 1, colour), rise.steps[-1].end)
    told = {step for rise in rises for step in rise.steps}

    def others(step: PlannedStep) -> list[str]:
        return [term_text(c) for c in step.causes if step not in told or c.rule not in ("climbing", "pit")]

    for causes, run in groupby(move.steps, others):
        if causes:
            _beside(notes, camera, labels.dark_pill(", ".join(causes), notes.size - 1), next(run).end)


def jump_arc(camera: Camera, start: Space, end: Space, parts: int = _ARC_PARTS) -> list[strokes.Line]:
    a, b = camera.middle(start), camera.middle(end)
    bow = (b - a).normalize().rotate(-90 if b.x >= a.x else 90) * camera.side * _ARC * 4
    return list(pairwise(a.lerp(b, t) + bow * t * (1 - t) for t in (part / parts for part in range(parts + 1))))


def _beside(notes: MapLabels, camera: Camera, pill: Surface, space: Space) -> None:
    notes.beside(pill, camera.middle(space), camera.side * space.span / 2, camera.side)


def _midway(camera: Camera, step: PlannedStep) -> Vector2:
    """Of a step straight up or down, the top of the token."""
    start, end = camera.middle(step.start), camera.middle(step.end)
    return start.lerp(end, 0.5) - (0, camera.side / 2 * (start == end))


def _lines(camera: Camera, steps: tuple[PlannedStep, ...]) -> list[list[strokes.Line]]:
    """For each step. Those of a jump are parts of one arc."""
    lines = [[(camera.middle(step.start), camera.middle(step.end))] for step in steps if step.way != "jump"]
    if leaps := steps[len(lines) :]:
        count = _ARC_PARTS // len(leaps) + 2
        arc = jump_arc(camera, leaps[0].start, leaps[-1].end, count * len(leaps))
        lines += [arc[first : first + count] for first in range(0, len(arc), count)]
    return lines
