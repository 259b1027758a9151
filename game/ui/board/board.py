"""Draws the middle of the screen, from the scenery up."""

from pygame import Rect, Surface

from game.geometry.squares import Space
from game.ui.board import overlay, pieces, strokes
from game.ui.board.camera import Camera
from game.ui.board.fixtures import draw_fixtures
from game.ui.board.notes import Notes
from game.ui.board.ranges import draw_ranges, hatch
from game.ui.kit import palette
from game.ui.scenery import Scenery
from game.ui.table.aiming import Preview
from game.ui.table.table import Table
from game.ui.widgets.frame import Frame
from game.ui.widgets.memo import Memo


class Board:
    def __init__(self, table: Table) -> None:
        setting = table.battle.setting
        self.camera = Camera(setting.ground.width, setting.ground.height)
        self._table, self._scenery = table, Scenery(setting.ground, setting.picture)
        self._canvas, self._backdrop = Memo[Surface](), Memo[Surface]()
        self._notes = Memo[list[tuple[Surface, Rect]]]()

    def draw(self, surface: Surface, frame: Frame, preview: Preview) -> None:
        table, camera, shown = self._table, self.camera, self._table.shown
        lens = (frame, camera.origin, camera.side)
        key = (lens, shown.layout, table.actor and table.playback.version)
        surface.blit(self._backdrop.get(key, lambda: self._paint(surface, frame)), frame.middle, frame.middle)
        surface.set_clip(frame.middle)
        self._under_tokens(surface, preview)
        prompt = table.prompt
        marked = {prompt.who, prompt.about} if prompt else {None if table.over else shown.turn.active, preview.creature}
        pieces.draw_tokens(surface, camera, table.playback, {who for who in marked if who})
        if preview.attack:
            overlay.draw_cover(surface, camera, preview.attack)
        surface.blits(self._notes.get((lens, preview), lambda: self._annotate(frame, preview)), False)
        pieces.draw_missile(surface, camera, table.playback)
        pieces.draw_floaters(surface, camera, table.playback, frame.scale)
        surface.set_clip(None)

    def _paint(self, like: Surface, frame: Frame) -> Surface:
        table, camera, shown = self._table, self.camera, self._table.shown
        canvas = self._canvas.get(frame, lambda: Surface(like.size, 0, like))
        canvas.set_clip(frame.middle)
        self._scenery.draw(canvas, camera.origin, camera.side, dict(shown.layout.changed))
        if table.actor and table.ranges:
            draw_ranges(canvas, camera, shown, table.actor, table.ranges)
        draw_fixtures(canvas, camera, shown)
        return canvas

    def _under_tokens(self, surface: Surface, preview: Preview) -> None:
        ranges, route = self._table.ranges, preview.route
        if route and route.move:
            if ranges and not route.refusal:
                foes = {each.by for step in route.move.steps for each in step.provokes}
                hatch(surface, self.camera, {s for foe in foes for s in ranges.threatened.get(foe, ())}, bright=True)
            overlay.draw_path(surface, self.camera, self._table.shown, route)
        if preview.square and (preview.action or preview.refusal):
            self._bracket(surface, (*preview.square, 1), palette.SECONDARY if preview.refusal else palette.SELECTION)

    def _bracket(self, surface: Surface, space: Space, colour: palette.Colour) -> None:
        x, y, span = space
        pixel, lines = self.camera.pixel, []
        for cx, dx in ((x + 0.06, 0.2), (x + span - 0.06, -0.2)):
            for cy, dy in ((y + 0.06, 0.2), (y + span - 0.06, -0.2)):
                lines += [((pixel((cx, cy)), pixel(end)), colour) for end in ((cx + dx, cy), (cx, cy + dy))]
        strokes.inked(surface, lines, self.camera.side / 24)

    def _annotate(self, frame: Frame, preview: Preview) -> list[tuple[Surface, Rect]]:
        shown, route = self._table.shown, preview.route
        spaces = [body.space for body in shown.bodies.values()]
        spaces += [step.end for step in route.move.steps] if route and route.move else []
        notes = Notes(frame.map, frame.font(16), map(self.camera.rect, spaces))
        overlay.annotate(notes, self.camera, shown, preview)
        return notes.placed
