"""The lenses about getting about: reach, movement cost and the ruler."""

from functools import partial
from itertools import pairwise

from pygame import Rect

from game.geometry.squares import Space, Square, gap
from game.model.commands import Move
from game.model.srd_terms import FEET
from game.model.terrain import layer_of
from game.preview.heights import rises_of
from game.preview.range_maps import costs_everywhere
from game.preview.reach_map import level_of, reach_map
from game.rules.action_economy import can_react, current_speed, why_idle
from game.rules.actions.move import MovePlan
from game.rules.combat.opportunity_attacks import reaches, threatened_squares, threatens
from game.rules.combat.ranges import range_policy
from game.rules.creature.riding import steed_of
from game.rules.grid.board import board_of
from game.rules.grid.distance import feet_between
from game.rules.plans import ask
from game.rules.refusal import Refusal
from game.text.plans import term_text
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_bracket
from game.ui.kit import marks, palette
from game.ui.lab.lenses.marks import Mark, Marks
from game.ui.lab.lenses.reading import Lens, Reading, Subject
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Page

_OWN, _FOES = Mark(palette.ALLY, "dots"), Mark(palette.ENEMY, "stripes")
_BOTH = Mark(palette.VIOLET, "mesh")
_MOVE, _DASH, _FAR = Mark(palette.ALLY), Mark(palette.SELECTION, "dots"), Mark(palette.SECONDARY, "bare")
_LONGEST_PATH = 24
"""In squares. Searching further for the path that provokes least would make the pointer lag."""


class ReachLens(Lens):
    id, name, icon, tip = "reach", "Reach", "reach", "Where the creature can strike, and where its foes can."

    def read(self, subject: Subject, board: object) -> Reading:
        view, who = subject.view, subject.who
        level = level_of(view, who, layer_of(subject.elevation))
        foes = {b.id: reach_map(view, b.id, level) for b in view.bodies.values() if b.side != view.side(who)}
        own, theirs = threatened_squares(view, who), set[Square]().union(*foes.values())
        found = dict.fromkeys(own, _OWN) | dict.fromkeys(theirs, _FOES) | dict.fromkeys(own & theirs, _BOTH)
        near = [foe for foe in foes if threatens(view, foe, view.space(who))]
        names = [view.name(foe) + " (no reaction)" * (not can_react(view, foe)) for foe in near]
        feet = max(reaches(view, who).values(), default=0)
        return Reading(
            view.name(who),
            why_idle(view, who) or f"Reach {feet} ft",
            f"Within the reach of {', '.join(names)}." if names else "No foe can reach it.",
            found.get,
            [(_OWN, "Its reach"), (_FOES, "A foe’s reach"), (_BOTH, "Both")],
        )


class CostLens(Lens):
    id, name, icon, tip = "cost", "Move", "dash", "What it costs the creature to move to each square."

    def __init__(self) -> None:
        self._costs, self._marks = Memo[dict[Square, int]](), Memo[Marks]()

    def read(self, subject: Subject, board: object) -> Reading:
        view, who, square = subject.view, subject.who, subject.square
        costs = self._costs.get(board, lambda: costs_everywhere(view, who, layer_of(subject.elevation)))
        speed = current_speed(view, steed_of(view, who))
        key = [(_MOVE, f"Move: {speed} ft"), (_DASH, f"Dash: {2 * speed} ft"), (_FAR, "Further")]
        reading = Reading(view.name(who), "", "Point at a square for the way there.", None, key)
        reading = reading._replace(marks=self._marks.get(board, lambda: _priced(costs, speed)))
        if subject.pointed and square not in costs:
            return reading
        move = Move(by=who, to=square, elevation=subject.elevation)
        if square not in costs:
            return reading._replace(verdict=f"No way to {list(square)}", detail="", question=move)
        reading = reading._replace(verdict=f"{costs[square]} ft to {list(square)}", detail="", question=move)
        plan = ask(view, move) if costs[square] <= max(2 * speed, _LONGEST_PATH * FEET) else None
        if not isinstance(plan, MovePlan):
            return reading._replace(detail=plan.reason if isinstance(plan, Refusal) else "")
        causes = dict.fromkeys(term_text(cause) for step in plan.steps for cause in step.causes)
        foes = [view.name(each.by) for step in plan.steps for each in step.provokes]
        words = [f"Provokes {', '.join(foes)}" if foes else "Provokes nobody", *causes]
        words += [rise.words for rise in rises_of(view, plan)]
        return reading._replace(detail=" · ".join(words), over=partial(_draw_path, plan))


class RulerLens(Lens):
    id, name, icon, tip = "ruler", "Ruler", "ruler", "Distance as the rules count it. Click to measure from a square."
    rows, needs_creature = 1, False

    def __init__(self) -> None:
        self._start: Square | None = None
        self._end: Square | None = None

    def choices(self) -> object:
        return self._start, self._end

    def click(self, subject: Subject) -> bool:
        if self._start and not self._end:
            self._end = subject.square
        else:
            self._start, self._end = subject.square, None
        return True

    def read(self, subject: Subject, board: object) -> Reading:
        view, who, pointed = subject.view, subject.who, subject.pointed
        if not self._start and not who:
            return Reading("No start", detail="Click a square to measure from it.")
        terrain, z = board_of(view.layout), layer_of(subject.elevation)
        start = terrain.standing(self._start) if self._start else view.space(who)
        end = terrain.standing(self._end or subject.square)
        end = end if z is None else end.in_layer(z)
        if pointed and not self._end and z is None:
            # While the creature itself is held, the distance that matters is to the other one.
            end = view.space((subject.target or who) if pointed == who and not self._start else pointed)
        feet, (across, down, rise) = feet_between(view.rules, start, end), gap(start, end)
        band = range_policy(view).band(feet)
        verdict = f"{feet} ft" + (f" · {band.replace('-', ' ')}" if band else "")
        rule = "every second diagonal counts double" if view.rules.diagonals == "alternating" else "a diagonal is 5 ft"
        apart = f"{across} across and {down} down"
        if rise:
            apart = f"{across} across, {down} down and {rise} {'higher' if end.z > start.z else 'lower'}"
        hint = "Click to fix its end." if self._start and not self._end else "Click to measure from a square."
        return Reading(
            f"From {list(self._start) if self._start else view.name(who)}",
            verdict,
            f"{apart}; {rule}. {hint}",
            tags=[(end, verdict)],
            over=partial(_draw_ruler, start, end, max(across, down)),
        )

    def draw_controls(self, page: Page, rows: list[Rect], subject: Subject) -> None:
        page.button("ruler:reset", rows[0], self._reset if self._start else None, "Measure from the creature")

    def _reset(self) -> None:
        self._start = self._end = None


def _priced(costs: dict[Square, int], speed: int) -> Marks:
    by_cost = {
        feet: (_MOVE if feet <= speed else _DASH if feet <= 2 * speed else _FAR)._replace(label=str(feet))
        for feet in set(costs.values())
    }
    return {square: by_cost[feet] for square, feet in costs.items()}.get


def _draw_path(plan: MovePlan, page: Page, camera: Camera) -> None:
    """Its line stops short of each square's middle, where the cost is."""
    lines = []
    for step in (step for step in plan.steps if step.start.square != step.end.square):
        start, end = camera.middle(step.start), camera.middle(step.end)
        lines.append(((start.lerp(end, 0.3), start.lerp(end, 0.7)), palette.ENEMY if step.provokes else palette.WHITE))
    strokes.inked(page.surface, lines, camera.side / 12)
    for step in plan.steps:
        if step.provokes:
            x, y = camera.middle(step.start).lerp(camera.middle(step.end), 0.5)
            page.put(marks.warning(round(camera.side * 0.5)), center=(x, y))
    if plan.steps:
        draw_bracket(page.surface, camera, plan.steps[-1].end, palette.WHITE)


def _draw_ruler(start: Space, end: Space, squares: int, page: Page, camera: Camera) -> None:
    a, b = camera.middle(start), camera.middle(end)
    for space in (start, end):
        draw_bracket(page.surface, camera, space, palette.SELECTION)
    if squares and a != b:
        aside = (b - a).normalize().rotate(90) * camera.side / 9
        stops = [a.lerp(b, n / squares) for n in range(squares + 1)]
        lines = [*pairwise((a, b)), *((at - aside, at + aside) for at in stops)]
        strokes.inked(page.surface, [(line, palette.SELECTION) for line in lines], camera.side / 20)
