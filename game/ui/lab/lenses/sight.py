"""The lenses about lines: cover to every square, the lines behind one ruling, and sight."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic, TypeVar

from game.geometry.squares import Space
from game.model.commands import AttackCommand
from game.model.english import sentence
from game.model.srd_terms import CoverLevel
from game.model.view import View
from game.preview.side_view import side_view
from game.preview.visibility_map import WIDEST, SquareMap, cover_map, sight_map
from game.rules.grid.board import board_of
from game.rules.grid.cover import BONUS, CoverResult, cover, cover_at
from game.rules.grid.vision import why_unseen
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_bracket
from game.ui.board.overlay import draw_cover_lines
from game.ui.kit import palette
from game.ui.lab.lenses.marks import Mark, Marks
from game.ui.lab.lenses.reading import Lens, Reading, Subject
from game.ui.widgets.page import Page

_COVER: dict[CoverLevel, Mark] = {
    "half": Mark(palette.SELECTION, "half"),
    "three-quarters": Mark(palette.ENEMY, "three-quarters"),
    "total": Mark(palette.DISABLED, "shade"),
}
_COVER_KEY = [
    (Mark(palette.TEXT, "bare"), "No cover"),
    (_COVER["half"], f"Half: +{BONUS['half']}"),
    (_COVER["three-quarters"], f"¾: +{BONUS['three-quarters']}"),
    (_COVER["total"], "Total"),
]
_UNSEEN = {
    "a wall": Mark(palette.DISABLED, "shade"),
    "the ground": Mark(palette.GOLD, "shade"),
    "fog": Mark(palette.TEXT, "stripes"),
    "darkness": Mark(palette.VIOLET, "dots"),
}
_SIGHT_KEY = [
    (Mark(palette.TEXT, "bare"), "In sight"),
    (_UNSEEN["a wall"], "Blocked"),
    (_UNSEEN["fog"], "Fog"),
    (_UNSEEN["darkness"], "Darkness"),
]
_NO_ROOM = "It cannot stand there."
_PENDING = Mark(palette.DISABLED, "rings")

T = TypeVar("T")


class _Surveyor(Generic[T]):
    """Takes one instalment of a survey each time that it is asked, so that no frame waits for the whole."""

    def __init__(self, begin: Callable[[View, str], Iterator[SquareMap[T]]], mark: Callable[[T], Mark | None]) -> None:
        self._begin, self._mark = begin, mark
        self._board: object = None
        self._rest: Iterator[SquareMap[T]] = iter(())
        self._latest: tuple[SquareMap[T], Marks]

    def __call__(self, subject: Subject, board: object) -> tuple[SquareMap[T], Marks]:
        if board != self._board:
            self._board, self._rest = board, self._begin(subject.view, subject.who)
        if survey := next(self._rest, None):
            looks = {each: self._mark(each) for each in set(survey.found.values())}
            marks = {square: looks[each] for square, each in survey.found.items()}
            self._latest = survey, marks.get if survey.whole else lambda square: marks.get(square, _PENDING)
        return self._latest


class LinesLens(Lens):
    id, name, icon = "lines", "Lines", "cover-lines"
    tip = "The lines that decide one creature’s cover from another."

    def read(self, subject: Subject, board: object) -> Reading:
        reading = ruling(subject, subject.target)
        key = "Solid lines are clear; dashed ones, ending in ×, are not."
        if reading.cover and reading.cover.aim.rises:
            key = "Each line here stands for two, one above the other. A half disc marks a pair with one blocked."
        return reading._replace(detail=f"{reading.detail} {key}")


class CoverLens(Lens):
    id, name, icon, tip = "cover", "Cover", "cover", "The cover that a creature on each square has from this one."

    def __init__(self) -> None:
        self._survey = _Surveyor(cover_map, _COVER.get)

    def read(self, subject: Subject, board: object) -> Reading:
        view, who = subject.view, subject.who
        survey, marks = self._survey(subject, board)
        if subject.pointed == who:
            reading = Reading(f"From {view.name(who)}", detail="Point at a creature or a square for its lines.")
        else:
            reading = ruling(subject, subject.pointed)
        detail = reading.detail + _limit(subject)
        return reading._replace(detail=detail, marks=marks, key=_COVER_KEY, whole=survey.whole)


class SightLens(Lens):
    id, name, icon, tip = "sight", "Sight", "eye", "What the creature can see, and what hides the rest."

    def __init__(self) -> None:
        self._survey = _Surveyor(sight_map, lambda why: _UNSEEN.get(why, _UNSEEN["a wall"]) if why else None)

    def read(self, subject: Subject, board: object) -> Reading:
        view, who = subject.view, subject.who
        (hidden, whole), marks = self._survey(subject, board)
        if whole and not hidden:
            return Reading(view.name(who), detail=_NO_ROOM, key=_SIGHT_KEY)
        other = subject.target if subject.pointed == who else subject.pointed
        why = why_unseen(view, who, other) if other else hidden.get(subject.square, "a wall")
        what = view.name(other) if other else list(subject.square)
        known = other or subject.square in hidden
        verdict = "" if not known else f"Cannot see {what}: {why}" if why else f"Sees {what}"
        back = other and why_unseen(view, other, who)
        detail = f"{what} {f'cannot see it: {back}' if back else 'sees it'}." if other else ""
        return Reading(
            view.name(who),
            verdict,
            detail + _limit(subject),
            marks,
            _SIGHT_KEY + [(_UNSEEN["the ground"], "Ground")] * ("the ground" in hidden.values()),
            [(view.space(other), f"Unseen: {why}" if why else "Seen")] if other else [],
            whole=whole,
        )


def ruling(subject: Subject, target: str) -> Reading:
    """About that creature, or else the square pointed at."""
    view, who, board = subject.view, subject.who, board_of(subject.view.layout)
    space = view.space(target) if target else board.standing(subject.square)
    if not board.fits(view.space(who)):
        return Reading(f"From {view.name(who)}", detail=_NO_ROOM)
    if not board.fits(space) or (not target and subject.pointed):
        return Reading(f"From {view.name(who)}", detail="Point at a creature or an open square.")
    finding = cover(view, who, target) if target else cover_at(view, who, space)
    level = "No cover" if finding.level == "none" else f"{finding.level.capitalize()} cover"
    bonus = f" +{BONUS[finding.level]} to AC and Dexterity saves." if finding.level in BONUS else ""
    side = side_view(view, finding, who, target or space) if finding.aim.rises else None
    return Reading(
        f"{view.name(who)} to {view.name(target) if target else list(subject.square)}",
        level,
        f"{sentence(finding.reason)}.{bonus}",
        tags=[(space, level)],
        over=partial(_draw_lines, finding, space),
        cover=finding,
        side=side if side and side.matters else None,
        question=AttackCommand(by=who, target=target) if target else None,
    )


def _limit(subject: Subject) -> str:
    ground = subject.view.layout.ground
    return f" Only the nearest {WIDEST} × {WIDEST} squares are marked." * (max(ground.width, ground.height) > WIDEST)


def _draw_lines(finding: CoverResult, space: Space, page: Page, camera: Camera) -> None:
    draw_bracket(page.surface, camera, space, palette.SELECTION)
    draw_cover_lines(page.surface, camera, finding)
