"""How much cover a target has, and the lines that show it."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from game.geometry.lines import UNIT, enters
from game.geometry.slopes import enters_cube
from game.geometry.squares import Space, is_near_the_way, squares_of
from game.model.creature import Cover
from game.model.rolls import Term
from game.model.srd_terms import COVER_LEVELS, CoverLevel
from game.model.terrain import Point, Terrain
from game.model.view import Body, View
from game.rules.creature.conditions import has
from game.rules.grid.board import board_of
from game.rules.grid.line_of_sight import (
    GROUND,
    Sightlines,
    has_line,
    meets_only_pillars,
    sightlines_between,
)

BONUS: dict[CoverLevel, int] = {"half": 2, "three-quarters": 5}
_RANK = {level: rank for rank, level in enumerate(COVER_LEVELS)}
_NAMES: dict[str, str] = {terrain: f"the {terrain.id.replace('-', ' ')}" for terrain in Terrain}
_NAMES[GROUND] = "the ground"
_WALL = _NAMES[Terrain.WALL]


class CoverLine(NamedTuple):
    start: Point
    end: Point
    blocker: str | None
    heights: tuple[float, float] | None = None
    """Of its start and its end, in layers, where height matters."""


class CoverResult(NamedTuple):
    level: CoverLevel
    aim: Sightlines
    blockers: tuple[str | None, ...]
    """For each of the aim's lines, the name of what blocks it."""
    granted: bool = False

    @property
    def lines(self) -> list[CoverLine]:
        start = self.aim.origin[0] / UNIT, self.aim.origin[1] / UNIT
        heights = [(a / UNIT, b / UNIT) for a, b in self.aim.rises]
        lines = zip_longest(self.aim.ends, self.blockers, heights)
        return [CoverLine(start, (x / UNIT, y / UNIT), by, rise) for (x, y), by, rise in lines]

    @property
    def reason(self) -> str:
        if self.granted:
            return "granted by the DM"
        names = [name for name in self.blockers if name]
        lines = f"{len(self.blockers)} lines"
        return f"{' and '.join(dict.fromkeys(names))}, {len(names)} of {lines}" if names else f"all {lines} are clear"

    @property
    def terms(self) -> list[Term]:
        """What it adds to AC and Dexterity saves."""
        bonus = BONUS.get(self.level)
        return (
            [Term(f"{self.level.capitalize()} cover: {self.reason}", "cover", bonus, cause=self.level)] if bonus else []
        )


def cover(view: View, attacker: str, target: str) -> CoverResult:
    return _with_granted(view, _between(view, attacker, view.space(target), target), target)


def least_cover(
    view: View, choices: Iterable[Sightlines], around: Space, attacker: str | None, target: str
) -> CoverResult:
    """The best of some aims, once creatures between `around` and the target are counted."""
    return _with_granted(
        view, _least(view, choices, _screens(view, around, view.space(target), attacker, target)), target
    )


def _with_granted(view: View, best: CoverResult, target: str) -> CoverResult:
    granted = view.get(target, Cover).granted
    return best._replace(level=granted, granted=True) if _RANK[granted] > _RANK[best.level] else best


def cover_at(view: View, attacker: str, space: Space) -> CoverResult:
    """What a creature would have if it stood there."""
    return _between(view, attacker, space, None)


def _between(view: View, attacker: str, end: Space, target: str | None) -> CoverResult:
    board, start = board_of(view.layout), view.space(attacker)
    screens = _screens(view, start, end, attacker, target)
    return _least(view, sightlines_between(board, start, end, bool(screens)), screens)


def screening(view: View, who: str) -> bool:
    """Whether it covers those behind it, under rules where creatures do."""
    return view.get(who, Cover).gives != "none" and not has(view, who, "prone")


def _least(view: View, choices: Iterable[Sightlines], screens: list[Body]) -> CoverResult:
    best: CoverResult | None = None
    for aim in choices:
        cover_result = _with_screens(view, aim, screens)
        if best is None or _worse(best) > _worse(cover_result):
            best = cover_result
            if best.level == "none":
                break
    assert best is not None
    return _with_pillars(view, best) if _WALL in best.blockers else best


def _with_pillars(view: View, cover_result: CoverResult) -> CoverResult:
    board, aim = board_of(view.layout), cover_result.aim
    lines = zip(cover_result.blockers, aim.ends, strict=True)
    names = ["the pillar" if by == _WALL and meets_only_pillars(board, aim.origin, end) else by for by, end in lines]
    return CoverResult(cover_result.level, aim, tuple(names))


def walled_off(view: View, start: Space, end: Space) -> bool:
    """Total cover from terrain, found without choosing the best lines."""
    board = board_of(view.layout)
    layer = end.layer_nearest(start.z)
    return not any(has_line(board, start, square, True, layer) for square in squares_of(end))


def _worse(cover_result: CoverResult) -> tuple[int, int]:
    return _RANK[cover_result.level], -cover_result.blockers.count(None)


def _screens(view: View, around: Space, end: Space, attacker: str | None, target: str | None) -> list[Body]:
    """A rider and its mount share one space, and neither covers the other."""
    if not view.rules.creature_cover:
        return []
    left, right = min(around.x, end.x), max(around.x + around.span, end.x + end.span)
    top, bottom = min(around.y, end.y), max(around.y + around.span, end.y + end.span)
    bottom_layer, top_layer = sorted((around.layer_nearest(end.z), end.layer_nearest(around.z)))
    return [
        body
        for body in view.bodies.values()
        if left - body.space.span < body.space.x < right
        and top - body.space.span < body.space.y < bottom
        and bottom_layer - body.space.span < body.space.z <= top_layer
        and attacker != body.id != target
        and is_near_the_way(around, end, body.space)
        and body.space != end
        and not (attacker and body.space == view.space(attacker))
        and screening(view, body.id)
    ]


def _with_screens(view: View, aim: Sightlines, screens: list[Body]) -> CoverResult:
    level = aim.level
    names = [terrain and _NAMES[terrain] for terrain in aim.blockers]
    for body in screens:
        for line, end in enumerate(aim.ends):
            if (
                enters_cube(aim.origin, end, aim.rises[line], body.space)
                if aim.rises
                else enters(aim.origin, end, body.space)
            ):
                names[line] = names[line] or view.name(body.id)
                level = max(level, view.get(body.id, Cover).gives, key=_RANK.__getitem__)
    return CoverResult(level, aim, tuple(names))
