"""The column beside the map: a place, the price of each pace to it, and the button that sets out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.expedition.choices import PACES, March, Pace
from game.expedition.plans import Plan
from game.expedition.words import counted
from game.rules.refusal import Refusal
from game.ui.expedition.atlas.chart import emblem
from game.ui.expedition.cards import Card, Plans, write_line
from game.ui.expedition.outing import Outing
from game.ui.expedition.route_facts import holdings
from game.ui.expedition.route_paces import figures, pace_columns, pace_table
from game.ui.kit import palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.widgets.frame import Frame
from game.ui.widgets.memo import Memo
from game.ui.widgets.menu import main_button
from game.ui.widgets.page import Page, Tip
from game.ui.widgets.sheet import Sheet


class _Head(NamedTuple):
    card: Surface
    table: Surface
    place: Rect
    """The table's, on the card."""


class RouteCard:
    def __init__(self, outing: Outing, set_pace: Callable[[Pace], object]) -> None:
        self._outing, self._plans, self._set_pace = outing, Plans(outing), set_pace
        self._heads, self._cards = Memo[dict[str, _Head]](), Memo[dict[tuple[str, str], Card]]()

    def draw(self, page: Page, column: Rect, to: str, pace: Pace, chosen: bool) -> None:
        """A place that is not `chosen` is only being pointed at."""
        px, key = page.frame.px, (self._outing.revision, page.frame)
        plan, shown, below = self._plans(March(to, pace)), pace, column
        if any(isinstance(self._plans(March(to, each)), Plan) for each in PACES):
            heads = self._heads.get(key, dict)
            head = heads.get(to) or heads.setdefault(to, self._head(page.frame, column.w, to))
            shown = self._draw_head(page, column, head, to, pace)
            below = Rect(column.x, column.y + head.card.height + px(4), column.w, column.h - head.card.height - px(4))
        card = self._cards.get(key, dict).setdefault((to, shown), Card("route"))
        card.draw(page, below, None, partial(self._write, to, shown, below is column), px(54))
        button = Rect(column.x + px(18), column.bottom - px(62), column.w - px(36), px(46))
        if isinstance(plan, Refusal):
            main_button(page, "march", button, None, "March", Tip("Cannot march there", plan.reason, palette.ENEMY))
        else:
            label = f"March: {pace} pace" if chosen else "Click to choose"
            main_button(page, "march", button, partial(self._outing.choose, plan.choice), label)

    def _draw_head(self, page: Page, column: Rect, head: _Head, to: str, pace: Pace) -> Pace:
        """Returns the pace to explain: the one under the pointer, else the chosen one."""
        page.surface.blit(head.card, column)
        table, shown = head.place.move(column.topleft), pace
        for each, place in pace_columns(table).items():
            plan = self._plans(March(to, each))
            tip = Tip("Not at this pace", plan.reason, palette.ENEMY) if isinstance(plan, Refusal) else None
            if page.add(f"pace:{each}", place, partial(self._set_pace, each), tip):
                page.surface.blit(panels.row(place.size, page.frame.scale, True), place)
                shown = each
            if each == pace:
                page.surface.blit(panels.highlight(place.size, page.frame.scale), place)
        page.surface.blit(head.table, table)
        return shown

    def _head(self, frame: Frame, width: int, to: str) -> _Head:
        sheet = Sheet(frame, width)
        self._write_name(sheet, to)
        rows = figures(self._outing.expedition, {pace: self._plans(March(to, pace)) for pace in PACES})
        table = pace_table(frame, sheet.inner, rows)
        place = table.get_rect(topleft=(sheet.margin, sheet.y + frame.px(2)))
        sheet.y = place.bottom
        return _Head(sheet.framed(), table, place)

    def _write_name(self, sheet: Sheet, to: str) -> None:
        expedition, frame = self._outing.expedition, sheet.frame
        place, road = expedition.charter.places[to], next((r for r in expedition.place.roads if r.to == to), None)
        if road:
            where = " · ".join(filter(None, (counted(road.miles, "mile"), road.name)))
        elif to == expedition.state.at:
            where = "The party is here"
        else:
            where = "The goal" if place.goal else f"{counted(expedition.charter.miles_left(to), 'mile')} from the goal"
        side = frame.px(54)
        sheet.beside(
            emblem(place.scenery, side),
            side,
            lambda room: [sheet.title(place.name, 23, room), text.line(where, frame.font(16), max_width=room)],
        )

    def _write(self, to: str, pace: Pace, alone: bool, sheet: Sheet) -> None:
        expedition, plan = self._outing.expedition, self._plans(March(to, pace))
        place = expedition.charter.places[to]
        if isinstance(plan, Plan):
            for line in plan.lines:
                write_line(sheet, line)
            return
        if alone:
            self._write_name(sheet, to)
            sheet.divider()
            sheet.say(place.text, palette.SECONDARY)
            sheet.gap(8)
            for sign, words in holdings(expedition.charter, to, to in expedition.state.trail):
                sheet.row(sign.icon, words, colour=sign.colour)
            if not place.camp and not place.goal:
                sheet.row("close", "Nowhere to camp", colour=palette.SECONDARY)
            sheet.divider()
        sheet.say(plan.reason, palette.ENEMY, Face.SEMIBOLD)
