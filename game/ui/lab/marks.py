"""What editing draws on the map: the selection, the brush, levers' links, and the terrain that a map's art hides."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from pygame import Surface, Vector2

from game.geometry.squares import Space, Square
from game.model.map_objects import Gate, Lever
from game.model.srd_terms import FEET
from game.model.terrain import Ground, Point, Terrain
from game.ui.board import strokes
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_bracket
from game.ui.kit import labels, palette, tokens
from game.ui.lab.gestures import Gestures, grid_point
from game.ui.lab.session import Workspace
from game.ui.lab.swatches import terrain_swatch
from game.ui.lab.tools import BRUSHES, HEIGHT
from game.ui.playback.shown_world import ShownWorld
from game.ui.scenery import height_labels
from game.ui.widgets.page import Page


def draw_marks(page: Page, camera: Camera, workspace: Workspace, gestures: Gestures, point: Point | None) -> None:
    surface, shown, tool, carried = page.surface, workspace.session.shown, workspace.tool, gestures.carried
    surface.set_clip(page.frame.map)
    if tool == HEIGHT:
        _draw_heights(surface, camera, shown.layout.ground)
    elif tool in BRUSHES and workspace.editor.setting.picture:
        _draw_terrain(surface, camera, shown)
    _draw_levers(surface, camera, shown, linked=tool in BRUSHES or not workspace.editor.setting.picture)
    if carried and carried.refusal:
        space = Space.at(carried.at, carried.view.space(carried.who).span)
        draw_bracket(surface, camera, space, palette.RED)
        page.put(labels.dark_pill("No room", page.frame.font(15), palette.RED), center=camera.middle(space))
    elif who := carried.who if carried else workspace.selected:
        draw_bracket(surface, camera, shown.space(who), palette.SELECTION)
    if point and tool in BRUSHES:
        _draw_brush(surface, camera, workspace, gestures.anchor, point)
    surface.set_clip(None)


def _draw_brush(surface: Surface, camera: Camera, workspace: Workspace, anchor: Point | None, point: Point) -> None:
    thin = workspace.tool.use in ("wall", "door")
    end = camera.pixel(grid_point(point) if thin else point)
    if anchor:
        strokes.inked(surface, [((camera.pixel(anchor), end), palette.SELECTION)], camera.side / 12)
    if thin:
        strokes.dot(surface, end, camera.side / 10, palette.SELECTION)
    else:
        draw_bracket(surface, camera, Space(int(point[0]), int(point[1]), 1), palette.WHITE)


def _draw_levers(surface: Surface, camera: Camera, shown: ShownWorld, linked: bool) -> None:
    for _, lever in shown.all(Lever):
        middle = camera.middle(Space.at(lever.at))
        for gate in filter(None, (shown.find(key, Gate) for key in lever.opens if linked)):
            end = (
                camera.middle(Space.at(gate.at))
                if gate.at
                else camera.pixel(sum(map(Vector2, gate.along[0]), Vector2()) / 2)
            )
            dashes = strokes.dashes((middle, end), camera.side / 3)
            strokes.inked(surface, [(dash, palette.GOLD) for dash in dashes], camera.side / 24)
            strokes.dot(surface, end, camera.side / 12, palette.GOLD)
        if not any(body.space.square == lever.at for body in shown.bodies.values()):
            badge = tokens.badge("lever", round(camera.side * 0.6), palette.GOLD)
            surface.blit(badge, badge.get_rect(center=middle))


def _draw_terrain(surface: Surface, camera: Camera, shown: ShownWorld) -> None:
    """In each square's corner, what the rules take it for."""
    ground = shown.layout.ground
    for x, y in _in_view(camera, ground):
        if (terrain := ground.at((x, y))) is not Terrain.FLOOR:
            surface.blit(_tag(terrain, round(camera.side * 0.42)), camera.pixel((x + 0.04, y + 0.04)))


def _draw_heights(surface: Surface, camera: Camera, ground: Ground) -> None:
    """In the corner of each square that is not at 0."""
    for x, y in _in_view(camera, ground) if camera.side >= height_labels.SMALLEST else ():
        if height := ground.height_at((x, y)):
            surface.blit(labels.chip(str(height * FEET), 13), camera.pixel((x + 0.04, y + 0.04)))


def _in_view(camera: Camera, ground: Ground) -> Iterator[Square]:
    (left, top), (right, bottom) = camera.point(camera.view.topleft), camera.point(camera.view.bottomright)
    columns = range(max(0, int(left)), min(ground.width, int(right) + 1))
    return product(columns, range(max(0, int(top)), min(ground.height, int(bottom) + 1)))


@lru_cache(maxsize=32)
def _tag(terrain: Terrain, side: int) -> Surface:
    tag = Surface((side + 2, side + 2), 0, 32)
    tag.fill(palette.SELECTION)
    tag.blit(terrain_swatch(terrain, side), (1, 1))
    return tag
