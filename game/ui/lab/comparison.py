"""One question under each ruleset, side by side."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec.structs import replace
from pygame import Rect, Surface

from game.geometry.squares import Space, Square
from game.lab.compare import Row, Template, area_powers, compare, under_each
from game.lab.state import State
from game.model.commands import AttackCommand, Cast, CreatureCommand, Move, UseFeature, UsePower
from game.model.creature import Position
from game.model.srd_terms import title
from game.model.terrain import Point, layer_of
from game.model.view import View
from game.preview.range_maps import lay_area
from game.rules.combat.weapons import attacks_of, find_attack
from game.rules.refusal import Refusal
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_bracket
from game.ui.board.ranges import region
from game.ui.kit import palette, panels, text, vector
from game.ui.kit.fonts import Face
from game.ui.lab.lenses import Subject
from game.ui.widgets import forms
from game.ui.widgets.frame import Frame
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Page, Press, Tip

Kind = Literal["move", "attack", "area"]
_KINDS: dict[Kind, str] = {"move": "Move", "attack": "Attack", "area": "Area"}
_LABELS = 92
_SHORT = 18
"""The keyboard stops only at cells with more letters, which may have been cut."""


class ComparisonPanel:
    def __init__(self, close: Press, adopt: Callable[[str], object]) -> None:
        """`adopt` gets the id of a ruleset to switch to."""
        self.rows: list[Row] = []
        self.question: CreatureCommand | Template | None = None
        self._close, self._adopt = close, adopt
        self._kind: Kind = "attack"
        self._chosen: dict[Kind, str] = {}
        self._latest: dict[Kind, CreatureCommand] = {}
        self._offered: CreatureCommand | None = None
        self._point: Point | None = None
        self._aim: Space | None = None
        self._elevation: int | None = None
        self._covered: set[Square] = set()
        self._views, self._rows = Memo[dict[str, View]](), Memo[list[Row]]()
        self._pages, self._turned = Memo[list[list[tuple[Row, Surface]]]](), 0

    def draw(
        self, page: Page, rect: Rect, state: State, subject: Subject, question: CreatureCommand | None = None
    ) -> None:
        """`question` is one being asked elsewhere on the screen, which the panel takes up when it changes."""
        px = page.frame.px
        self._point = subject.point or self._point
        self._take_up(question)
        subject = subject._replace(point=self._point).filled_in()
        page.surface.blit(panels.panel(rect.size, page.frame.scale), rect)
        page.add("comparison", rect, stop=False)
        inner = rect.inflate(-px(36), -px(28))
        options, asking = self._ask(subject)
        self._draw_head(page, Rect(inner.topleft, (inner.w, px(34))), options, asking)
        views, bodies = self._views.get(state, lambda: under_each(state)), dict(subject.view.bodies)
        # A creature that is being carried in is on no ruleset's board yet.
        if not (asked := self.question) or not bodies.keys() <= views[""].bodies.keys():
            self.rows = []
            return
        self.rows = self._rows.get(
            (views, asked, bodies), lambda: compare([_as_held(view, subject) for view in views.values()], asked)
        )
        body = Rect(inner.x, inner.y + px(42), inner.w, inner.h - px(42))
        self._draw_rulesets(page, Rect(body.topleft, (body.w, px(30))), views)
        body = Rect(body.x, body.y + px(34), body.w, body.h - px(34))
        self._draw_rows(page, body)

    def draw_aim(self, page: Page, camera: Camera) -> None:
        """Marks on the map what is being asked about."""
        clip = page.surface.get_clip()
        page.surface.set_clip(page.frame.map)
        if isinstance(self.question, Template):
            region(page.surface, camera, self._covered, palette.VIOLET, 60)
        elif self.question and self._aim:
            draw_bracket(page.surface, camera, self._aim, palette.VIOLET)
        page.surface.set_clip(clip)

    def _take_up(self, question: CreatureCommand | None) -> None:
        """Pointing about the map asks for moves and attacks, which must not take the panel away from an area."""
        self._elevation = None if question else self._elevation
        if isinstance(question, Move) and (end := question.end):
            self._point = end[0] + 0.4, end[1] + 0.4
            last = question.path[-1] if question.path else ()
            self._elevation = last[2] if len(last) > 2 else question.elevation
            question = Move(by=question.by, to=end)
        elif isinstance(question, UsePower) and question.point:
            self._point, self._elevation = question.point, question.elevation
        if question and question != self._offered:
            self._offered = question
            if isinstance(question, Cast | UseFeature) and question.point:
                self._kind, self._chosen["area"] = "area", question.power
            elif self._kind != "area":
                self._kind = "move" if isinstance(question, Move) else "attack"
                self._latest[self._kind] = question
                if isinstance(question, AttackCommand) and question.using:
                    self._chosen["attack"] = question.using

    def _ask(self, subject: Subject) -> tuple[dict[str, str], str]:
        """Sets the question. Returns what it may be asked with, and the question in words."""
        view, who, target, *_ = subject
        elevation = self._elevation if subject.elevation is None else subject.elevation
        self.question, chosen, latest = None, self._chosen.get(self._kind), self._latest.get(self._kind)
        named = {getattr(latest, key, None) for key in ("target", "ally")} | {*getattr(latest, "targets", ())}
        latest = latest if latest and latest.by == who and named - {None} <= view.bodies.keys() else None
        if not who or (self._kind == "attack" and not target):
            return {}, "Put another creature on the board." if who else "Put a creature on the board."
        if self._kind == "move":
            self.question, self._aim = (
                Move(by=who, to=subject.square, elevation=elevation),
                Space.at(subject.square),
            )
            return {}, f"{view.name(who)} moves to {list(subject.square)}"
        if self._kind == "area":
            powers = area_powers(view, who)
            power = next((power for power in powers if power.id == chosen), powers[0])
            aim = subject.corner, layer_of(elevation)
            self.question, plan = Template(who, power, *aim), lay_area(view, who, power, *aim)
            self._covered = set() if isinstance(plan, Refusal) else set(plan.squares)
            return {power.id: power.name for power in powers}, f"{view.name(who)} aims at {list(subject.corner)}"
        if latest and not isinstance(latest, AttackCommand):
            self.question, self._aim = latest, None
            return {}, f"{view.name(who)}: {title(getattr(latest, 'power', str(latest.__struct_config__.tag)))}"
        options = {attack.id: attack.name for attack in attacks_of(view, who)}
        strike = latest if isinstance(latest, AttackCommand) else AttackCommand(by=who, target=target)
        if strike.using and strike.using not in options:
            options[strike.using] = title(strike.using)
        using = chosen if chosen in options else find_attack(view, who, None).id
        self.question, self._aim = replace(strike, using=using), view.space(strike.target)
        return options, f"{view.name(who)} attacks {view.name(strike.target)}"

    def _draw_head(self, page: Page, rect: Rect, options: dict[str, str], asking: str) -> None:
        px, asked = page.frame.px, self.question
        place = Rect(rect.topleft, (px(230), rect.h))
        forms.segmented(page, "compare", place, _KINDS, self._kind, partial(setattr, self, "_kind"))
        if options and isinstance(asked, AttackCommand | Template):
            place = Rect(place.right + px(10), rect.y, px(220), rect.h)
            value = asked.power.id if isinstance(asked, Template) else asked.using or ""
            forms.cycle(page, "compare-with", place, options, value, partial(self._chosen.__setitem__, self._kind))
        room = rect.right - rect.h - place.right - px(24)
        words = text.shrunk(asking, page.frame.font(18), palette.TEXT, Face.SEMIBOLD, room)
        page.put(words, midleft=(place.right + px(14), rect.centery))
        place = Rect(rect.right - rect.h, rect.y, rect.h, rect.h)
        page.icon_button("close", place, self._close, Tip("Close the comparison"))

    def _draw_rows(self, page: Page, rect: Rect) -> None:
        """Each cell's tip holds all of its words."""
        px, frame, y = page.frame.px, page.frame, rect.y
        pages = self._pages.get((frame, rect, self.rows), lambda: _pages(frame, rect, self.rows))
        at = self._turned % len(pages)
        for row, line in pages[at]:
            step = (rect.w - px(_LABELS)) // len(row.cells)
            for number, cell in enumerate(row.cells):
                place = Rect(rect.x + px(_LABELS) + number * step, y, step, line.height)
                page.add(f"cell:{row.label}:{number}", place, tip=Tip(row.label, cell), stop=len(cell) > _SHORT)
            y = page.put(line, topleft=(rect.x, y)).bottom
        corner = Rect(rect.x, rect.y - px(34), px(_LABELS - 4), px(30))
        if pages[1:]:
            turn = partial(setattr, self, "_turned", at + 1)
            page.button("compare:rows", corner, turn, f"{at + 1} of {len(pages)}", Tip("More rows"))
        else:
            words = "≠ differs" if any(any(row.marked) for row in self.rows) else "All alike"
            page.put(
                text.shrunk(words, frame.font(15), palette.SELECTION, Face.SEMIBOLD, corner.w), center=corner.center
            )

    def _draw_rulesets(self, page: Page, rect: Rect, views: dict[str, View]) -> None:
        px = page.frame.px
        step = (rect.w - px(_LABELS)) // len(views)
        for number, (rules, view) in enumerate(views.items()):
            place, name = Rect(rect.x + px(_LABELS) + number * step, rect.y, step - px(4), rect.h), view.rules.name
            if rules:
                tip = Tip(f"Switch to {name}", view.rules.text)
                page.button(f"adopt:{rules}", place, partial(self._adopt, rules), name.split()[0], tip)
            else:
                words = f"{(name.split() or [''])[0]} (in use)"
                page.put(text.shrunk(words, page.frame.font(17), palette.GOLD, Face.BOLD, place.w), center=place.center)


def _as_held(view: View, subject: Subject) -> View:
    """With a dragged creature where it is being held."""
    for who, body in subject.view.bodies.items():
        if who in view.bodies and view.bodies[who].space != body.space:
            view = view.with_components(who, subject.view.get(who, Position))
    return view


def _pages(frame: Frame, rect: Rect, rows: list[Row]) -> list[list[tuple[Row, Surface]]]:
    """When room is short, cells get fewer lines. If that is not enough, the rows that differ come first."""
    for size, most in ((16, 4), (15, 3), (15, 2), (15, 1)):
        lines = [(row, _line(frame, rect.w, row, frame.font(size), most)) for row in rows]
        if sum(line.height for _, line in lines) <= rect.h:
            return [lines]
    lines.sort(key=lambda line: not any(line[0].marked))
    count = max(1, rect.h // lines[0][1].height)
    return [lines[start : start + count] for start in range(0, len(lines), count)]


def _line(frame: Frame, width: int, row: Row, size: int, most: int) -> Surface:
    px, step = frame.px, (width - frame.px(_LABELS)) // len(row.cells)
    cells = [
        text.paragraph(
            cell,
            size,
            step - px(26),
            *((palette.SELECTION, Face.SEMIBOLD) if marked else (palette.TEXT, Face.REGULAR)),
            most,
        )
        for cell, marked in zip(row.cells, row.marked, strict=True)
    ]
    height = max(cell.height for cell in cells) + px(4)
    picture = vector.blank((width, height + px(2)))
    picture.blit(panels.row((width, height), frame.scale))
    picture.blit(text.condensed(row.label, size, palette.SECONDARY, Face.SEMIBOLD, px(_LABELS - 10)), (px(6), px(2)))
    for number, (cell, marked) in enumerate(zip(cells, row.marked, strict=True)):
        x = px(_LABELS) + number * step
        if marked:
            picture.blit(panels.box((step - px(4), height), palette.SELECTION_DARK, None, px(5)), (x, 0))
            picture.blit(text.line("≠", size, palette.SELECTION, Face.BOLD), (x + px(5), px(2)))
        picture.blit(cell, (x + px(19), px(2)))
    return picture
