"""The battle screen's board, for a map that changes and may have nobody on it."""

from msgspec.structs import replace
from pygame import Rect, Surface

from game.geometry.squares import Square
from game.model.terrain import Ground, Terrain
from game.ui.board import zones
from game.ui.board.board import Board
from game.ui.board.map_objects import draw_fixtures
from game.ui.input.aiming import Preview
from game.ui.lab.play_session import LabSession
from game.ui.scenery import Scenery
from game.ui.widgets.frame import Frame
from game.ui.widgets.memo import Memo


class LabBoard(Board):
    def __init__(self, session: LabSession) -> None:
        super().__init__(session)
        setting = session.editor.setting
        self._baked, self._picture = setting.ground, setting.picture
        self._painted = Memo[dict[Square, Terrain]]()
        self.written: list[Rect] = []
        """Where its words lie, for a lens to keep clear of."""

    @property
    def changes(self) -> dict[Square, Terrain]:
        shown = self._session.shown
        ground = shown.drawn_ground
        painted = self._painted.get((self._baked, ground), lambda: _differences(self._baked, ground))
        return self._changes.get(
            (self._session.playback.version, self._baked), lambda: painted | zones.scenery_changes(shown)
        )

    def keep_up(self, painting: bool) -> None:
        """Baking is slow, so a stroke is laid over the old scenery until it ends."""
        setting, baked = self._session.battle.setting, self._baked
        ground, picture = setting.ground, setting.picture
        resized = (ground.width, ground.height) != (baked.width, baked.height)
        if resized:
            self.camera.resize(ground.width, ground.height)
        elif painting:
            ground = replace(ground, rows=baked.rows)
        if painting and ground.heights != baked.heights and not resized:
            self._baked, self._backdrop = ground, Memo[Surface]()
            self._scenery.reshape(ground.heights)
        elif ground != baked or picture is not self._picture:
            self._baked, self._picture = ground, picture
            self._scenery, self._backdrop = Scenery(ground, picture, even=bool(ground.lighting)), Memo[Surface]()

    def draw_empty(self, surface: Surface, frame: Frame) -> None:
        surface.set_clip(frame.middle)
        self._scenery.draw(surface, self.camera.origin, self.camera.side, self.changes)
        self._lights.draw(surface, self._session.shown, self._picture)
        self._scenery.annotate(surface, self.camera.origin, self.camera.side)
        draw_fixtures(surface, self.camera, self._session.shown)
        surface.set_clip(None)

    def _annotate(self, frame: Frame, preview: Preview) -> list[tuple[Surface, Rect]]:
        placed = super()._annotate(frame, preview)
        self.written = [rect for _, rect in placed]
        return placed


def _differences(old: Ground, new: Ground) -> dict[Square, Terrain]:
    rows = ((y, was, now) for y, (was, now) in enumerate(zip(old.rows, new.rows, strict=True)) if was != now)
    return {(x, y): Terrain(mark) for y, was, now in rows for x, mark in enumerate(now) if mark != was[x]}
