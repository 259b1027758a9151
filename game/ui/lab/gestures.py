"""What pressing, dragging and letting go on the map do with each tool. The keyboard makes the same three calls."""

import math
from contextlib import suppress
from typing import NamedTuple

from pygame import Vector2

from game.geometry.squares import Square
from game.lab import creature_edits, height_edits, light_edits, terrain_edits
from game.lab.footing import carried_to
from game.lab.state import State
from game.model.map_objects import Lever
from game.model.srd_terms import FEET
from game.model.terrain import Point, Terrain
from game.model.view import View
from game.rules.refusal import Refusal
from game.ui.lab.session import Workspace
from game.ui.lab.tools import ARRANGE, LAMPS, Recruit
from game.ui.playback.seats import creature_at

_GRIP, _KEYBOARD_GRIP = 0.25, 0.5
"""How near to a thin wall the eraser must be, in squares. The keyboard's cursor keeps to their middles."""


class Carried(NamedTuple):
    view: View
    """With it where it was picked up."""
    who: str
    grip: Point
    """Where it is held, from the middle of its top left square."""
    at: Square
    refusal: str = ""
    """Why it cannot be put down there."""


class Gestures:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._tool, self._revision = workspace, workspace.tool, workspace.editor.revision
        self.carried: Carried | None = None
        self.anchor: Point | None = None
        """Where a thin wall, a door or a link begins."""
        self._brushed: Point | None = None
        self._stroke_began = 0
        self._shaped: set[Square] = set()
        """A stroke raises or lowers each square once."""

    @property
    def painting(self) -> bool:
        return self._brushed is not None

    def cancel(self) -> bool:
        """Returns whether anything was under way."""
        was = bool(self.carried or self.anchor or self._brushed)
        if self.carried:
            self._workspace.session.playback.suppose(None)
        self.carried = self.anchor = self._brushed = None
        return was

    def keep_up(self) -> None:
        """Another tool, an undo or a reloaded map ends whatever was begun."""
        workspace = self._workspace
        # Seen through another's eyes, a creature may be carried out of view.
        shown = workspace.session.shown
        vanished = self.carried and not shown.knows(self.carried.who) and not shown.viewer
        if vanished or (self._tool, self._revision) != (workspace.tool, workspace.editor.revision):
            self.cancel()
        self._tool, self._revision = workspace.tool, workspace.editor.revision

    def press(self, point: Point, by_keys: bool = False) -> None:
        workspace, square = self._workspace, _square(point)
        standing = creature_at(workspace.editor.view, point)
        match workspace.tool.use:
            case "arrange" if self.carried:
                self.release(point)
            case "arrange" if who := self.creature_at(point):
                lifts = standing and (not by_keys or who == workspace.selected)
                workspace.select(who)
                x, y = workspace.editor.view.space(who).square
                if lifts:
                    self.carried = Carried(workspace.editor.view, who, (square[0] - x, square[1] - y), (x, y))
            case "add":
                self.release(point)
            case "erase" if standing:
                workspace.edit(creature_edits.remove, standing)
            case "erase" | "paint" | "height":
                self._stroke_began, self._shaped = workspace.editor.revision, set()
                self._brush(point, _KEYBOARD_GRIP if by_keys else _GRIP)
                self._brushed = None if by_keys else point
            case "wall" | "door" | "lever" | "link" if self.anchor:
                self.release(point)
                self.anchor = None
            case "wall" | "door":
                self.anchor = grid_point(point)
            case "lever" | "link":
                self._begin_link(square)
            case "light" if standing:
                lit = workspace.editor.state.keys[standing].light not in (None, "none")
                workspace.edit(creature_edits.change, standing, light="none" if lit else workspace.lamp)
            case "light" if any(lamp.at == square for lamp in workspace.editor.state.ground.lamps):
                workspace.edit(light_edits.remove_lamp, square)
            case "light":
                workspace.edit(light_edits.add_lamp, square, *LAMPS[workspace.lamp])
            case "swing" if gate := self._gate_at(point):
                workspace.edit(terrain_edits.swing, gate)
            case "window" if gate := self._gate_at(point):
                workspace.edit(terrain_edits.flip_window, gate)
        self._revision = workspace.editor.revision

    def move(self, point: Point | None) -> None:
        """With None, the pointer has left the map."""
        recruit = self._workspace.tool.recruit
        if recruit and not point:
            self.cancel()
        elif point and recruit and not self.carried:
            self._bring(recruit, point)
        elif point and self.carried:
            self._carry(self.carried, point)
        elif point and self._brushed:
            # A quick hand skips squares between two events.
            start, steps = Vector2(self._brushed), math.ceil(math.dist(self._brushed, point) * 3)
            for step in range(1, steps + 1):
                x, y = start.lerp(point, step / steps)
                self._brush((x, y), _GRIP)
            self._brushed, self._revision = point, self._workspace.editor.revision

    def release(self, point: Point | None) -> None:
        workspace, carried, anchor = self._workspace, self.carried, self.anchor
        self._brushed = None
        if recruit := workspace.tool.recruit:
            at = point and (carried.at if carried else _square(point))
            if at and workspace.edit(creature_edits.add, at, recruit.side, recruit.kind, name=recruit.name):
                self.carried = None
                workspace.select(workspace.editor.view.turn.order[-1])
                workspace.take(ARRANGE)
        elif carried:
            self.cancel()
            if point and carried.at != carried.view.space(carried.who).square:
                workspace.edit(creature_edits.move, carried.who, carried.at)
        elif anchor and point:
            self._join(anchor, point)

    def _join(self, anchor: Point, point: Point) -> None:
        """Letting go where it began leaves the first end waiting for a second click."""
        workspace, use = self._workspace, self._workspace.tool.use
        if use in ("wall", "door") and grid_point(point) != anchor:
            self.anchor = None
            workspace.edit(
                terrain_edits.add_wall if use == "wall" else terrain_edits.add_door, (anchor, grid_point(point))
            )
        elif use in ("lever", "link") and _square(point) != _square(anchor):
            self.anchor = None
            if gate := self._gate_at(point):
                workspace.edit(terrain_edits.link, _square(anchor), gate)
        elif use == "lever":
            self.anchor = None

    def _begin_link(self, square: Square) -> None:
        workspace = self._workspace
        if self._has_lever(square) or (
            workspace.tool.use == "lever" and workspace.edit(terrain_edits.add_lever, square)
        ):
            self.anchor = square[0] + 0.5, square[1] + 0.5
        elif workspace.tool.use == "link":
            workspace.host.tell("Click a lever first.")

    def _brush(self, point: Point, grip: float) -> None:
        workspace, square = self._workspace, _square(point)
        editor, tool = workspace.editor, workspace.tool
        if tool.use == "erase" and isinstance(editor.preview(_erase, point, grip), Refusal):
            return
        join = editor.revision != self._stroke_began
        if tool.use == "erase":
            workspace.edit(_erase, point, grip, join=join)
        elif tool.use == "height":
            self._shape(square, join)
        elif editor.setting.ground.at(square) is not tool.terrain:
            workspace.edit(terrain_edits.paint, (square,), tool.terrain, join=join)

    def _shape(self, square: Square, join: bool) -> None:
        workspace = self._workspace
        if square not in self._shaped:
            self._shaped.add(square)
            feet = {"raise": FEET, "lower": -FEET, "set": workspace.level}[workspace.shaping]
            workspace.edit(height_edits.shape_ground, (square,), feet, workspace.shaping != "set", join=join)

    def _bring(self, recruit: Recruit, point: Point) -> None:
        """It is made once, at the first square with room for it, and then only moved."""
        made = self._workspace.editor.preview(
            creature_edits.add, _square(point), recruit.side, recruit.kind, name=recruit.name
        )
        if not isinstance(made, Refusal):
            who = made.view.turn.order[-1]
            self.carried = Carried(made.view, who, (0, 0), _square(point))
            self._workspace.session.playback.suppose(made.view)

    def _carry(self, carried: Carried, point: Point) -> None:
        at = _square((point[0] - carried.grip[0], point[1] - carried.grip[1]))
        if at == carried.at:
            return
        try:
            positions = carried_to(carried.view, carried.who, at)
        except Refusal as refusal:
            self.carried = carried._replace(at=at, refusal=refusal.reason)
        else:
            self.carried = carried._replace(at=at, refusal="")
            view = carried.view
            for who, position in positions.items():
                view = view.with_components(who, position)
            self._workspace.session.playback.suppose(view)

    def _gate_at(self, point: Point) -> str | None:
        """A thin door counts from anywhere in a square that it borders."""
        x, y = _square(point)
        edges = sorted([(x, y + 0.5), (x + 1, y + 0.5), (x + 0.5, y), (x + 0.5, y + 1)], key=Vector2(point).distance_to)
        gate = next(
            filter(None, (terrain_edits.gate_at(self._workspace.editor.state, at) for at in (point, *edges))), None
        )
        if gate is None:
            self._workspace.host.tell("There is no door, window, portcullis or trapdoor there.")
        return gate

    def _has_lever(self, square: Square) -> bool:
        return any(lever.at == square for _, lever in self._workspace.editor.view.all(Lever))

    def creature_at(self, point: Point) -> str | None:
        """The fallen too, so that they can be healed or removed."""
        view, square = self._workspace.editor.view, _square(point)
        fallen = (who for who in view.turn.order if view.space(who).square == square)
        return creature_at(view, point) or next(fallen, None)


def grid_point(point: Point) -> Square:
    return round(point[0]), round(point[1])


def _square(point: Point) -> Square:
    return math.floor(point[0]), math.floor(point[1])


def _erase(state: State, point: Point, grip: float) -> State:
    """The topmost thing there. It is one edit, so that a stroke over several kinds of thing is one undo."""
    with suppress(Refusal):
        return terrain_edits.erase_thin(state, point, grip)
    with suppress(Refusal):
        return terrain_edits.remove_lever(state, _square(point))
    with suppress(Refusal):
        return light_edits.remove_lamp(state, _square(point))
    if state.setting.ground.at(_square(point)) is Terrain.FLOOR:
        raise Refusal("There is nothing to erase there.")
    return terrain_edits.paint(state, (_square(point),), Terrain.FLOOR)
