"""The lens that is in use: what it reads, drawn on the map and on a card."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.model.effects import ActiveEffects
from game.model.terrain import Point
from game.rules.combat.attack import AttackPlan
from game.rules.grid.area_of_effect import layer_at
from game.rules.grid.board import board_of
from game.rules.movement.mover import mover_of
from game.ui.board.camera import Camera
from game.ui.board.labels import MapLabels
from game.ui.board.markers import draw_bracket
from game.ui.board.overlay import label_cover_notes
from game.ui.hud.side_view import write_side_view
from game.ui.kit import labels, palette, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.lab.lenses import marks
from game.ui.lab.lenses.aiming import AreaLens, RangeLens
from game.ui.lab.lenses.movement import CostLens, ReachLens, RulerLens
from game.ui.lab.lenses.reading import Height, Lens, Question, Reading, Subject
from game.ui.lab.lenses.side import SideLens
from game.ui.lab.lenses.sight import CoverLens, LinesLens, SightLens
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.memo import Memo
from game.ui.widgets.page import Page
from game.ui.widgets.sheet import Sheet, card

LENSES: tuple[type[Lens], ...] = (
    ReachLens,
    CostLens,
    CoverLens,
    LinesLens,
    SightLens,
    RulerLens,
    AreaLens,
    RangeLens,
    SideLens,
)
_ROW, _GAP = 34, 5
_NOBODY = Reading("Nobody yet", detail="Put a creature on the board.")


class Lenses:
    def __init__(self) -> None:
        self.active = ""
        self.reading: Reading | None = None
        self.height, self._asker = Height(), ""
        self._lenses = {kind.id: kind() for kind in LENSES}
        self._subject: Subject | None = None
        self._point: Point | None = None
        self._readings, self._blits, self._card = Memo[Reading](), Memo[marks.Blits](), Memo[Surface]()

    @property
    def question(self) -> Question | None:
        return self.reading.question if self.active and self.reading else None

    @property
    def working(self) -> bool:
        return bool(self.reading and not self.reading.whole)

    def toggle(self, lens: str) -> None:
        self.active, self.reading = "" if lens == self.active else lens, None
        self.height.reset()

    def look(self, subject: Subject, version: object) -> None:
        """`version` changes whenever anything does but the places of creatures."""
        self._point = subject.point or self._point
        self._follow_height(subject._replace(point=self._point))
        if not (lens := self._lenses.get(self.active)):
            return
        self._subject = subject = subject._replace(point=self._point, height=self.height).filled_in()
        if lens.needs_creature and not subject.who:
            self.reading = _NOBODY
            return
        # In play the view trails the battle, so it can change while the version does not.
        view = subject.view
        board = version, subject.who, dict(view.bodies), view.layout, view.all(ActiveEffects), subject.elevation
        place = subject.corner if lens.id == "area" else (subject.square, subject.pointed)
        key = lens, lens.choices(), board, subject.target, place
        if self.working:
            self._readings = Memo()
        self.reading = self._readings.get(key, lambda: lens.read(subject, board))

    def click(self, point: Point) -> bool:
        """Returns whether the lens had a use for it."""
        lens = self._lenses.get(self.active)
        return bool(lens and self._subject and lens.click(self._subject._replace(point=point)))

    def draw_under(self, surface: Surface, camera: Camera) -> None:
        if self._subject and self.reading and (found := self.reading.marks):
            ground, seen = self._subject.view.layout.ground, surface.get_clip()
            lay = partial(marks.laid_out, camera, seen, (ground.width, ground.height), found)
            surface.fblits(self._blits.get((found, camera.origin, camera.side, seen), lay))

    def draw_over(self, page: Page, camera: Camera, attack: AttackPlan | None, written: Sequence[Rect]) -> None:
        """The board has already drawn `attack`, and put its words at `written`."""
        if not (self._subject and self.reading):
            return
        view, who, clip = self._subject.view, self._subject.who, page.surface.get_clip()
        page.surface.set_clip(page.frame.map)
        if who and self.active != "ruler":
            draw_bracket(page.surface, camera, view.space(who), palette.WHITE)
        if self.reading.over:
            self.reading.over(page, camera)
        tokens = (camera.rect(body.space) for body in view.bodies.values())
        notes, cover = MapLabels(page.frame.map, page.frame.font(16), [*tokens, *written]), self.reading.cover
        if not (attack and attack.cover == cover):
            for space, words in self.reading.tags:
                pill = labels.dark_pill(words, notes.size)
                notes.beside(pill, camera.middle(space), camera.side * (space.span / 2 + 0.1))
            if cover:
                label_cover_notes(notes, camera, view, cover)
        page.surface.blits(notes.placed, False)
        page.surface.set_clip(clip)

    def draw_card(self, page: Page, rect: Rect) -> Rect:
        """Returns the part of `rect` that it took. Its controls stay at the top, so they never move under the hand."""
        subject, reading, px = self._subject, self.reading, page.frame.px
        if not (subject and reading):
            return Rect(rect.topleft, (rect.w, 0))
        lens = self._lenses[self.active]
        count = lens.rows if subject.who or not lens.needs_creature else 0
        rows = [
            Rect(rect.x + px(15), rect.y + px(54 + n * (_ROW + _GAP)), rect.w - px(30), px(_ROW)) for n in range(count)
        ]
        write = partial(_write, lens, reading, subject, px(54 + count * (_ROW + _GAP)))
        key = page.frame, rect, lens, reading[:3], reading.key, reading.side
        taken = page.put(self._card.get(key, lambda: card(page.frame, rect.w, rect.h, write)), topleft=rect.topleft)
        page.add("lens-card", taken, stop=False)
        if rows:
            lens.draw_controls(page, rows, subject)
        return taken

    def _follow_height(self, subject: Subject) -> None:
        """A height is for one creature's questions."""
        view, who, (x, y) = subject.view, subject.who, subject.corner
        if who != self._asker:
            self._asker, self.height.elevation = who, None
        if self.active == "area":
            self.height.usual = layer_at(board_of(view.layout), (2 * x, 2 * y))
        elif who in view.bodies:
            self.height.usual = mover_of(view, who).space_at(subject.square).z


def _write(lens: Lens, reading: Reading, subject: Subject, top: int, sheet: Sheet) -> None:
    px, font = sheet.frame.px, sheet.frame.font
    name = text.heading(lens.name, font(22))
    head = vector.blank((sheet.inner - px(12), name.height))
    vector.put(head, icon(lens.icon, px(24), palette.GOLD), (px(12), name.height / 2))
    room = head.width - head.blit(name, (px(32), 0)).right - px(10)
    about = text.shrunk(reading.about, font(16), palette.SECONDARY, Face.REGULAR, room)
    head.blit(about, about.get_rect(midright=(head.width, name.height // 2)))
    sheet.gap(3)
    sheet.centred(head)
    sheet.y = top
    _write_key(sheet, reading)
    sheet.divider()
    sheet.say(reading.verdict, palette.SELECTION, Face.BOLD, 20, 3)
    sheet.say(reading.detail.strip(), most=5)
    if isinstance(subject.view, ShownWorld):
        write_side_view(sheet, subject.view, reading.side)


def _write_key(sheet: Sheet, reading: Reading) -> None:
    """Two to a line, where they fit."""
    px, size, side = sheet.frame.px, sheet.frame.font(16), sheet.frame.px(24)
    entries, half = list(reading.key), sheet.inner // 2
    while entries:
        short = all(text.width(words, size) <= half - side - px(12) for _, words in entries[:2])
        line = vector.blank((sheet.inner, side + px(4)))
        for number, (mark, words) in enumerate(entries[: 1 + short]):
            line.blit(marks.swatch(mark, side), (number * half + px(4), 0))
            label = text.line(words, size, max_width=sheet.inner - side - px(12))
            line.blit(label, label.get_rect(midleft=(number * half + side + px(11), side // 2)))
        del entries[: 1 + short]
        sheet.centred(line)
