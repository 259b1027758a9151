"""The lenses about aiming: area templates and range bands."""

from collections.abc import Callable
from functools import cache, partial
from typing import Literal

from pygame import Rect, Vector2

from game.geometry.lines import UNIT
from game.geometry.squares import Space, Square
from game.lab.compare import area_powers
from game.model.commands import AttackCommand, Cast, UseFeature
from game.model.creature import Reach
from game.model.definitions import Area, Power
from game.model.english import counted, joined
from game.model.equipment import Attack
from game.model.ruleset import Ruleset
from game.model.srd_terms import FEET, title
from game.model.terrain import layer_of
from game.model.view import View
from game.preview.heights import passed_by, span_text
from game.preview.range_maps import Band, bands_of, lay_area
from game.rules.combat.attack import AttackPlan
from game.rules.combat.weapons import attacks_of, find_attack
from game.rules.d20.odds import odds, percent
from game.rules.grid.area_of_effect import AreaOfEffect, area_cover
from game.rules.grid.board import board_of
from game.rules.grid.distance import distance, feet_between
from game.rules.plans import ask
from game.rules.powers.known import find_power
from game.rules.refusal import Refusal
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.kit import palette
from game.ui.lab.lenses.marks import Mark
from game.ui.lab.lenses.reading import Lens, Reading, Subject
from game.ui.playback.appearance import power_colour
from game.ui.widgets import forms
from game.ui.widgets.memo import Memo
from game.ui.widgets.menu import columns
from game.ui.widgets.page import Page

Shape = Literal["sphere", "cylinder", "square", "cone", "line", "spell"]
_Keyed = tuple[list[tuple[Mark, str]], Callable[[int, int, int], Mark | None]]
_SHAPES: dict[Shape, str] = {
    "sphere": "Sphere",
    "cylinder": "Cylinder",
    "square": "Cube",
    "cone": "Cone",
    "line": "Line",
    "spell": "Spell",
}
_LONGEST, _ANYWHERE = 500, 10_000
_CLEAR_SHOTS = (
    Mark(palette.GREEN),
    Mark(palette.SELECTION, "dots"),
    Mark(palette.VIOLET, "rings"),
    Mark(palette.TEXT, "bare"),
)
_BANDS = {"melee": Mark(palette.ALLY, "mesh"), "disadvantage": Mark(palette.ENEMY, "stripes")}
_BEYOND = Mark(palette.DISABLED, "shade")


class AreaLens(Lens):
    id, name, icon, tip = (
        "area",
        "Area",
        "area",
        "A sphere, cylinder, cube, cone or line of any size, or a spell’s own area.",
    )
    rows = 4

    def __init__(self) -> None:
        self._shape: Shape = "sphere"
        self._feet: dict[Shape, int] = {"sphere": 20, "cylinder": 20, "square": 15, "cone": 15, "line": 30}
        self._spell, self._tall = "", 20
        self._pinned: Square | None = None

    def choices(self) -> object:
        return self._shape, self._feet.get(self._shape), self._spell, self._tall, self._pinned

    def click(self, subject: Subject) -> bool:
        self._pinned = None if self._pinned else subject.corner
        return True

    def read(self, subject: Subject, board: object) -> Reading:
        view, who, point = subject.view, subject.who, self._pinned or subject.corner
        power = self._power(subject)
        about, question = f"{power.name}, from {view.name(who)}", None
        if find_power(view, who, power.id, True):
            question = (Cast if power.school else UseFeature)(
                by=who, power=power.id, point=point, elevation=subject.elevation
            )
        plan = lay_area(view, who, power, point, layer_of(subject.elevation))
        pin = "Click to pick it up." if self._pinned else "Click to put it down."
        if isinstance(plan, Refusal) or not (spread := plan.use.spread):
            reason = plan.reason if isinstance(plan, Refusal) else ""
            return Reading(about, "Cannot be aimed there", f"{reason} {pin}", question=question)
        mark, tags = Mark(power_colour(power), "stripes"), []
        for target in plan.targets:
            level = area_cover(view, spread, who, target).level
            tags.append((view.space(target), "Caught" if level == "none" else f"Caught · {level} cover"))
        count, span = len(spread.squares), span_text(view, spread)
        passed = passed_by(view, spread, who).items()
        said = [f"Its heights run from {span}."] * bool(span)
        said += [f"It passes {way} {joined(list(map(view.name, each)))}." for way, each in passed]
        return Reading(
            about,
            f"Catches {', '.join(map(view.name, plan.targets)) or 'nobody'}",
            " ".join([*said, pin]),
            dict.fromkeys(spread.squares, mark).get,
            [(mark, f"{counted(count, 'square')}, aimed at {list(point)}")],
            tags,
            partial(_draw_origin, spread),
            question,
        )

    def draw_controls(self, page: Page, rows: list[Rect], subject: Subject) -> None:
        shapes, gap = list(_SHAPES.items()), page.frame.px(3)
        places = [place for row in rows[:2] for place in columns(row, gap, 1, 1, 1)]
        for (shape, name), place in zip(shapes, places, strict=True):
            page.button(
                f"shape:{name}", place, partial(setattr, self, "_shape", shape), name, main=shape == self._shape
            )
        if height := subject.height:
            words = "On the ground" if height.elevation is None else f"At elevation {height.elevation} ft"
            forms.stepper(
                page, "area-height", rows[3], words, *(partial(height.step, subject.view, by) for by in (-1, 1))
            )
        if self._shape == "spell":
            names = {power.id: power.name for power in area_powers(subject.view, subject.who)}
            forms.cycle(page, "area", rows[2], names, self._power(subject).id, partial(setattr, self, "_spell"))
            return
        size, measure = rows[2], {"sphere": "radius", "cylinder": "radius", "square": "a side"}.get(self._shape, "long")
        if self._shape == "cylinder":
            size, tall = columns(size, gap, 1.15, 1)
            _feet_stepper(page, "area-tall", tall, self._tall, "tall", partial(setattr, self, "_tall"))
        _feet_stepper(
            page, "area", size, self._feet[self._shape], measure, partial(self._feet.__setitem__, self._shape)
        )

    def _power(self, subject: Subject) -> Power:
        if self._shape == "spell":
            powers = area_powers(subject.view, subject.who)
            return next((power for power in powers if power.id == self._spell), powers[0])
        feet = self._feet[self._shape]
        name = f"{feet} ft {_SHAPES[self._shape].lower()}"
        return Power(id=name, name=name, aim="point", range=_ANYWHERE, area=Area(self._shape, feet, height=self._tall))


class RangeLens(Lens):
    id, name, icon, tip = "range", "Range", "range", "How far a weapon carries, and where it has disadvantage."
    rows = 1

    def __init__(self) -> None:
        self._weapon = ""
        self._bands = Memo[_Keyed]()

    def choices(self) -> object:
        return self._weapon

    def read(self, subject: Subject, board: object) -> Reading:
        view, who, attack = subject.view, subject.who, self._attack(subject)
        space, rules = view.space(who), view.rules
        # What is drawn depends only on the offset, so a drag reuses it.
        key, by_offset = self._bands.get(
            (rules, space.span, attack, view.get(who, Reach)),
            lambda: _keyed(rules, space.span, bands_of(view, who, attack)),
        )

        terrain, z = board_of(view.layout), layer_of(subject.elevation)

        def mark(square: Square) -> Mark | None:
            return by_offset(
                square[0] - space.x, square[1] - space.y, (terrain.ground(square) if z is None else z) - space.z
            )

        reading = Reading(f"{view.name(who)}’s {attack.name.lower()}", marks=mark, key=key)
        if not subject.target:
            return reading
        strike, feet = (
            AttackCommand(by=who, target=subject.target, using=attack.id),
            distance(view, who, subject.target),
        )
        verdict, detail = f"{view.name(subject.target)}: {feet} ft", _shot(view, strike)
        tags = [(view.space(subject.target), f"{feet} ft")]
        return reading._replace(verdict=verdict, detail=detail, tags=tags, question=strike)

    def draw_controls(self, page: Page, rows: list[Rect], subject: Subject) -> None:
        names = {attack.id: attack.name for attack in attacks_of(subject.view, subject.who)}
        forms.cycle(page, "range", rows[0], names, self._attack(subject).id, partial(setattr, self, "_weapon"))

    def _attack(self, subject: Subject) -> Attack:
        """The one chosen, else the first that has a range."""
        attacks = [find_attack(subject.view, subject.who, None), *attacks_of(subject.view, subject.who)]
        return min(attacks, key=lambda attack: (attack.id != self._weapon, not attack.range))


def _feet_stepper(page: Page, name: str, rect: Rect, feet: int, measure: str, choose: Callable[[int], object]) -> None:
    less, more = (partial(choose, to) if FEET <= to <= _LONGEST else None for to in (feet - FEET, feet + FEET))
    forms.stepper(page, name, rect, f"{feet} ft {measure}", less, more)


def _keyed(rules: Ruleset, span: int, bands: list[Band]) -> _Keyed:
    key, by_feet, clear = [], dict[int, Mark](), 0
    for band in bands:
        mark = _BANDS.get(band.kind) or _CLEAR_SHOTS[clear % len(_CLEAR_SHOTS)]
        clear += band.kind == "normal"
        name = title(band.name or {"disadvantage": "long"}.get(band.kind, band.kind))
        note = (
            ", disadvantage" if band.kind == "disadvantage" else ", melee" * (band.kind == "melee" and bool(band.name))
        )
        key.append((mark, f"{name}: {band.farthest} ft{note}"))
        by_feet |= dict.fromkeys(range(band.nearest, band.farthest + 1, FEET), mark)

    @cache
    def by_offset(x: int, y: int, z: int) -> Mark | None:
        feet = feet_between(rules, Space(0, 0, span), Space(x, y, 1, z))
        return by_feet.get(feet, _BEYOND) if feet else None

    return [*key, (_BEYOND, "Too far")], by_offset


def _shot(view: View, strike: AttackCommand) -> str:
    plan = ask(view, strike)
    if not isinstance(plan, AttackPlan):
        return plan.reason if isinstance(plan, Refusal) else ""
    reasons = [f"{term.source}: {term.mode}" for term in plan.test.terms if term.mode != "normal"]
    return " · ".join([f"{percent(odds(plan.test).success)} to hit", *reasons])


def _draw_origin(spread: AreaOfEffect, page: Page, camera: Camera) -> None:
    strokes.dot(page.surface, camera.pixel(Vector2(spread.origin) / UNIT), camera.side / 9, palette.WHITE)
