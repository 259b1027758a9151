"""Draws the middle of the screen, from the scenery up."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.geometry.squares import Space, Square
from game.model.commands import Enters, Ready
from game.model.map_objects import Stunt
from game.model.spellcasting import Zone
from game.model.terrain import Terrain
from game.model.turn_state import Readied
from game.rules.grid.light import moving_sources
from game.ui.board import effects, floating_text, fog, overlay, paths, projectiles, templates, tokens, zones
from game.ui.board.camera import Camera
from game.ui.board.labels import MapLabels
from game.ui.board.lights import Lights
from game.ui.board.map_objects import draw_fixtures, draw_things
from game.ui.board.markers import (
    NO_MARKERS,
    Markers,
    draw_bracket,
    draw_counts,
    draw_danger,
    draw_goal,
    draw_goal_creatures,
)
from game.ui.board.ranges import Borders, borders_of, draw_ranges, hatch, region
from game.ui.input.aiming import Draft, Preview
from game.ui.kit import palette
from game.ui.scenery import Scenery
from game.ui.session.session import Session
from game.ui.widgets.frame import Frame
from game.ui.widgets.memo import Memo


class Board:
    def __init__(self, session: Session) -> None:
        setting = session.battle.setting
        self.camera = Camera(setting.ground.width, setting.ground.height, session.playback.settings)
        self._session, self._lights = session, Lights(self.camera)
        self._scenery = Scenery(setting.ground, setting.picture, even=bool(setting.ground.lighting))
        self.lead = ""
        """Who gets the halo, if not the creature whose turn it is."""
        self._seconds = 0.0
        self._pieces = tokens.Tokens(self.camera)
        self._canvas, self._backdrop = Memo[Surface](), Memo[Surface]()
        self._changes = Memo[dict[Square, Terrain]]()
        self._borders = Memo[Borders]()
        self._notes = Memo[list[tuple[Surface, Rect]]]()

    def advance(self, seconds: float) -> bool:
        """Moves the map's animated tiles on. Returns whether any has changed."""
        self._seconds = 0 if self._session.playback.calm else self._seconds + seconds
        return self._scenery.animate(self._seconds)

    @property
    def changes(self) -> dict[Square, Terrain]:
        """The squares that look unlike the map."""
        return self._changes.get(self._session.playback.version, lambda: zones.scenery_changes(self._session.shown))

    def draw(
        self,
        surface: Surface,
        frame: Frame,
        preview: Preview,
        markers: Markers = NO_MARKERS,
        under: Callable[[Surface], object] | None = None,
    ) -> None:
        """`under` draws between the scenery and the tokens."""
        session, camera, shown = self._session, self.camera, self._session.shown
        lens, selection = (frame, camera.origin, camera.side), session.selection
        lasting = (
            self.changes,
            self._scenery.phase,
            shown.layout,
            moving_sources(shown),
            shown.all(Zone),
            shown.all(Readied),
            shown.trapdoors(found=True),
            dict(shown.secrets),
            shown.survey,
            shown.markers,
            shown.all(Stunt),
        )
        key = (
            lens,
            lasting,
            markers.danger,
            session.actor and (session.playback.version, selection.draft, selection.elevation, selection.way.drop),
        )
        surface.blit(self._backdrop.get(key, lambda: self._paint(surface, frame, markers)), frame.middle, frame.middle)
        surface.set_clip(frame.middle)
        if under:
            under(surface)
        self._under_tokens(surface, preview)
        prompt, draft = session.prompt, session.selection.draft
        lead = self.lead or (None if session.over else shown.turn.active)
        marked = {prompt.who, prompt.about} if prompt else {lead, preview.creature}
        marked |= {*(each.target for each in preview.targets), *(draft.targets if draft else ())}
        effects.draw_under(surface, camera, session.playback)
        self._pieces.draw(surface, session.playback, {who for who in marked if who})
        zones.draw_summoned(surface, camera, shown)
        zones.draw_holds(surface, camera, shown)
        draw_things(surface, camera, session.selection.things)
        draw_goal_creatures(surface, camera, shown)
        if markers.danger:
            side = shown.side(session.actor) if session.actor else shown.home
            taken = (body.space.square for body in shown.bodies.values() if body.side == side)
            draw_counts(surface, camera, markers.danger, taken)
        if markers.cursor:
            draw_bracket(surface, camera, Space.at(markers.cursor), palette.WHITE)
        if preview.attack:
            overlay.draw_cover(surface, camera, preview.attack)
        surface.blits(self._notes.get((lens, preview), lambda: self._annotate(frame, preview)), False)
        projectiles.draw_projectiles(surface, camera, session.playback)
        effects.draw_over(surface, camera, session.playback)
        floating_text.draw_floaters(surface, camera, session.playback, frame)
        surface.set_clip(None)

    def _paint(self, like: Surface, frame: Frame, markers: Markers) -> Surface:
        session, camera, shown = self._session, self.camera, self._session.shown
        canvas = self._canvas.get(frame, lambda: Surface(like.size, 0, like))
        canvas.set_clip(frame.middle)
        self._scenery.draw(canvas, camera.origin, camera.side, self.changes)
        self._lights.draw(canvas, shown, session.battle.setting.picture)
        self._scenery.annotate(canvas, camera.origin, camera.side)
        zones.draw_zones(canvas, camera, shown)
        if shown.survey:
            fog.draw_fog(canvas, camera.origin, camera.side, shown.survey)
            fog.trace_walls(canvas, camera, shown, shown.survey)
        draw_goal(canvas, camera, shown)
        if markers.danger is not None:
            draw_danger(canvas, camera, markers.danger)
        elif draft := session.selection.draft:
            self._paint_draft(canvas, draft)
        elif (who := session.actor) and (ranges := session.ranges):
            draw_ranges(
                canvas,
                camera,
                self._borders.get(
                    (session.playback.version, ranges.z, ranges.drop), lambda: borders_of(shown, who, ranges)
                ),
            )
        draw_fixtures(canvas, camera, shown)
        fog.draw_markers(canvas, camera, shown)
        return canvas

    def _paint_draft(self, canvas: Surface, draft: Draft) -> None:
        command = draft.choice.command
        wash = 0 if draft.choice.aim == "point" else 40
        region(canvas, self.camera, self._session.selection.openings, palette.VIOLET, wash)
        watched = command.when.enters if isinstance(command, Ready) and isinstance(command.when, Enters) else ()
        zones.draw_watched(canvas, self.camera, {*draft.squares, *watched})

    def _under_tokens(self, surface: Surface, preview: Preview) -> None:
        ranges, route = self._session.ranges, preview.route
        if route and route.move:
            if ranges and not route.refusal:
                foes = {each.by for step in route.move.steps for each in step.provokes}
                hatch(surface, self.camera, {s for foe in foes for s in ranges.threatened.get(foe, ())}, bright=True)
            paths.draw_path(surface, self.camera, self._session.shown, route)
        templates.draw_template(surface, self.camera, self._session.shown, preview)
        if preview.square and (preview.action or preview.refusal or preview.then):
            colour = palette.SECONDARY if preview.refusal else palette.SELECTION
            draw_bracket(surface, self.camera, Space.at(preview.square), colour)

    def _annotate(self, frame: Frame, preview: Preview) -> list[tuple[Surface, Rect]]:
        shown, route = self._session.shown, preview.route
        spaces = [body.space for body in shown.bodies.values()]
        spaces += [step.end for step in route.move.steps] if route and route.move else []
        target = self.camera.rect(shown.space(preview.creature)) if preview.creature else None
        hints = Rect(frame.map.left, frame.map.bottom - frame.px(32), frame.map.w, frame.px(32))
        notes = MapLabels(frame.map, frame.font(16), [*map(self.camera.rect, spaces), hints], target)
        overlay.annotate(notes, self.camera, shown, preview)
        return notes.placed
