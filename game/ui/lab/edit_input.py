"""Turns the mouse and the keys into gestures, while the board is being arranged."""

from functools import partial

import pygame
from pygame import Event

from game.lab import creature_edits
from game.model.commands import CreatureCommand
from game.model.terrain import Point
from game.ui import keys
from game.ui.board.camera import Camera
from game.ui.board.camera_controls import WAYS
from game.ui.controls import Controls
from game.ui.lab.gestures import Gestures
from game.ui.lab.lenses import LENSES, Lenses
from game.ui.lab.queries import question_at
from game.ui.lab.session import Workspace
from game.ui.lab.sidebar import TOOL
from game.ui.lab.tools import ARRANGE, PLAY
from game.ui.playback.seats import IN_SQUARE, handle_of
from game.ui.widgets.dialog import DIGITS
from game.ui.widgets.page import Page, Press

_SWAP, _OVERRULE = "e", "v"


class EditInput:
    def __init__(
        self, workspace: Workspace, controls: Controls, camera: Camera, lenses: Lenses, save: Press, menu: Press
    ) -> None:
        self._workspace, self._controls, self._camera, self._lenses = workspace, controls, camera, lenses
        self._save, self._menu = save, menu
        self.gestures = Gestures(workspace)
        self._held = False

    def point(self, page: Page) -> Point | None:
        """Where the keyboard's cursor or the mouse is, while that is on the board."""
        mouse, ground = page.mouse, self._workspace.editor.setting.ground
        on_map = self._camera.point(mouse) if mouse and page.frame.map.collidepoint(mouse) else None
        point = self._controls.cursor.point or on_map
        return point if point and 0 <= point[0] < ground.width and 0 <= point[1] < ground.height else None

    def question_at(self, point: Point | None) -> CreatureCommand | None:
        workspace = self._workspace
        return question_at(workspace.session.shown, workspace.selected, point, self._lenses.height.elevation)

    def hold(self) -> None:
        """The button is down on a creature of the palette."""
        self._held = True

    def shortcut(self, event: Event) -> bool:
        """The lab's own keys, which work in play too. One that the player has bound to something else is theirs."""
        workspace = self._workspace
        if event.type != pygame.KEYDOWN or keys.action(event, workspace.session.settings):
            return False
        pressed, refused = keys.chord(event), workspace.session.refused
        if pressed == _SWAP:
            workspace.take(ARRANGE if workspace.tool == PLAY else PLAY)
        elif pressed == _OVERRULE and refused:
            refused.overrule()
        else:
            return pressed == "escape" and workspace.session.let_stand()
        return True

    def handle(self, event: Event, page: Page) -> None:
        controls, spot = self._controls, page.at(page.mouse)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            controls.cursor.point, controls.focus.shown = None, False
        point = self.point(page) if spot is None or controls.cursor.point else None
        if controls.is_right_click(event):
            self._pin_or_back_out(point)
        if (steps := keys.height_steps(event, page.settings)) and self._workspace.tool == ARRANGE:
            self._lenses.height.step(self._workspace.session.shown, steps)
            return
        if controls.steering.handle(event, page.mouse if spot is None else None, page.settings):
            return
        if event.type == pygame.MOUSEMOTION:
            self.gestures.move(point)
        elif keys.is_click(event):
            self._held = True
            if spot and spot.press:
                spot.press()
            elif not spot and (at := point or self._rim(page)):
                self._press(at, by_keys=False)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._held:
            self._held = False
            self.gestures.release(point or self._rim(page))
        elif event.type == pygame.MOUSEWHEEL and spot:
            controls.wheel(event.y, spot, page)
        elif event.type == pygame.KEYDOWN and event.key not in keys.MODIFIERS:
            self._key(event, page, point)

    def _rim(self, page: Page) -> Point | None:
        """A thin wall may end on the board's edge, which the pointer is as likely to be just outside."""
        ground, mouse = self._workspace.editor.setting.ground, page.mouse
        if self._workspace.tool.use not in ("wall", "door") or not mouse or not page.frame.map.collidepoint(mouse):
            return None
        x, y = self._camera.point(mouse)
        return min(max(0, x), ground.width), min(max(0, y), ground.height)

    def _press(self, point: Point, by_keys: bool) -> None:
        workspace = self._workspace
        if workspace.tool != ARRANGE or self.gestures.carried or self.gestures.creature_at(point):
            self.gestures.press(point, by_keys)
        elif not self._lenses.click(point):
            self._pin(self.question_at(point))

    def _key(self, event: Event, page: Page, point: Point | None) -> None:
        workspace, focus, name = self._workspace, self._controls.focus, keys.action(event, page.settings) or ""
        backward, carrying = bool(event.mod & pygame.KMOD_SHIFT), self.gestures.carried
        # A carried creature is shown where it would land, but is not on the board to be asked about or attacked.
        pointed = None if carrying else self.question_at(point)
        presses: dict[str, Press] = {
            "undo": workspace.session.redo if backward else workspace.session.undo,
            "redo": workspace.session.redo,
            "save": self._save,
            "pin": partial(self._pin, pointed),
            "target": partial(self._next_creature, -1 if backward else 1),
            "buttons": lambda: setattr(focus, "shown", not focus.shown),
        }
        if event.key == pygame.K_ESCAPE:
            if not self._back_out():
                self._menu()
        elif name in presses:
            presses[name]()
        elif event.key in DIGITS[: len(LENSES)]:
            self._lenses.toggle(LENSES[DIGITS.index(event.key)].id)
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE) and workspace.selected:
            workspace.edit(creature_edits.remove, workspace.selected)
        elif focus.shown:
            self._walk(event, page)
        elif event.key == pygame.K_TAB:
            focus.name, focus.shown = focus.name or TOOL + workspace.tool.label, True
        elif name in WAYS:
            self._step(*WAYS[name])
        elif name == "confirm" and point:
            self._press(point, by_keys=True)
        elif name == "end-turn" and not carrying and (question := workspace.pinned or pointed):
            workspace.play(question)

    def _walk(self, event: Event, page: Page) -> None:
        """A tool is used on the map, so taking one sends the arrows back there."""
        focus, tool = self._controls.focus, self._workspace.tool
        focus.handle(event, page)
        if self._workspace.tool != tool:
            focus.shown = False
            self.gestures.keep_up()
            self._step(0, 0)

    def _step(self, across: int, down: int) -> None:
        workspace, cursor = self._workspace, self._controls.cursor
        ground = workspace.editor.setting.ground
        x, y = (
            workspace.session.shown.space(workspace.selected).square
            if workspace.selected
            else (ground.width // 2, ground.height // 2)
        )
        cursor.point = cursor.point or (x + IN_SQUARE, y + IN_SQUARE)
        cursor.move(across, down)
        self._camera.follow(cursor.point)
        self.gestures.move(cursor.point)

    def _next_creature(self, by: int) -> None:
        shown, cursor = self._workspace.session.shown, self._controls.cursor
        points = [handle_of(shown, who) for who in shown.turn.order]
        if points and not self.gestures.carried:
            at = ((points.index(cursor.point) if cursor.point in points else -1 if by > 0 else 0) + by) % len(points)
            cursor.point, self._controls.focus.shown = points[at], False
            self._camera.follow(points[at])

    def _pin(self, question: CreatureCommand | None) -> None:
        self._workspace.pin(None if question == self._workspace.pinned else question)

    def _pin_or_back_out(self, point: Point | None) -> None:
        workspace = self._workspace
        if workspace.tool == ARRANGE and not self.gestures.carried:
            self._pin(self.question_at(point))
        else:
            self._back_out()

    def _back_out(self) -> bool:
        """Puts away the latest thing that was taken up. Returns whether there was one."""
        workspace, focus = self._workspace, self._controls.focus
        if focus.shown:
            focus.shown = False
        elif self.gestures.cancel() and not workspace.tool.recruit:
            pass
        elif workspace.tool != ARRANGE:
            workspace.take(ARRANGE)
        elif workspace.pinned:
            workspace.pin(None)
        else:
            return self._lenses.height.reset()
        return True
