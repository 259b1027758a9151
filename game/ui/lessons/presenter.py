"""Presenter mode: a script a slide at a time, or a board that answers whatever is pointed at."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, Rect

from game.battle.battle import Battle
from game.geometry.squares import Space, centre
from game.model.scenario import ScriptStep
from game.ui import keys
from game.ui.board.camera_controls import WAYS, CameraControls
from game.ui.board.markers import Markers
from game.ui.kit import buttons, palette, panels, text
from game.ui.lessons.exports import Exports
from game.ui.lessons.queries import PointerQueries
from game.ui.lessons.slide_renderer import SlideRenderer
from game.ui.lessons.slides import Deck, Slide, copy_of
from game.ui.scene import Host, Scene
from game.ui.widgets.focus import ENTER
from game.ui.widgets.menu import main_button
from game.ui.widgets.page import Page, Press, Tip

TryIt = Callable[[Battle, str], object]
"""Hands a board over to be played on, with the words of what to try."""

_MOST_PIPS = 16
_ON = (pygame.K_SPACE, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_PAGEDOWN)
_BACK = (pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_UP, pygame.K_PAGEUP)


class Presenter(Scene):
    is_menu = False

    def __init__(
        self,
        host: Host,
        battle: Battle,
        steps: Sequence[ScriptStep] = (),
        try_it: TryIt | None = None,
        next_lesson: Press | None = None,
    ) -> None:
        """It works on a copy of the battle, which must have a creature."""
        self._host, self._try_it, self._next_lesson = host, try_it, next_lesson
        self.deck = Deck(battle, steps)
        self.renderer = SlideRenderer(self.deck.battle, host.settings)
        self.pointing = None if steps else PointerQueries(self.renderer.playback.shown)
        self._steering, self._by_keys = CameraControls(self.renderer.camera), False

    @property
    def slide(self) -> Slide:
        return self.pointing.slide if self.pointing else self.deck.slide

    def advance(self, seconds: float) -> bool:
        playback, camera = self.renderer.playback, self.renderer.camera
        moving = bool(playback.busy or playback.floaters or camera.moving)
        moving |= self.renderer.board.advance(seconds)
        was_busy = playback.busy
        playback.advance(seconds)
        if playback.sight:
            camera.follow(playback.sight)
        elif playback.animation and playback.shown.knows(who := playback.animation.who) and who:
            camera.follow(centre(playback.shown.space(who)))
        elif was_busy and not playback.busy:
            self.renderer.look_at(self.slide)
        return self._steering.advance(seconds) or moving

    def handle(self, event: Event, page: Page) -> bool:
        spot = page.at(page.mouse)
        on_map = None if spot else page.mouse
        clicked = keys.is_click(event)
        if event.type == pygame.KEYDOWN and not event.mod & pygame.KMOD_SHIFT and (press := self._key(event, page)):
            press()
        elif clicked and spot and spot.press:
            spot.press()
        elif self._steering.handle(event, on_map, page.settings):
            pass
        elif self.pointing and on_map and (clicked or event.type == pygame.MOUSEMOTION):
            self.pointing.point(self.renderer.camera.point(on_map))
            self._by_keys = False
            if clicked:
                self.pointing.pick()
        elif clicked and on_map:
            self._on()
        else:
            return False
        return True

    def draw(self, page: Page) -> None:
        cursor = self.pointing.square if self.pointing and self._by_keys else None
        self.renderer.draw(page, self.slide, Markers(cursor=cursor))
        frame, px = page.frame, page.frame.px
        leave, export = Rect(px(14), px(7), px(84), px(32)), Rect(frame.width - px(118), px(7), px(104), px(32))
        self._button(page, "back", leave, self._host.back, "Close", "close", "Esc")
        self._button(page, "export", export, self._export, "Export", "save", "E: a picture of this, or the log")
        left = export.x if self.pointing else self._draw_pips(page, export.x - px(16))
        self.renderer.draw_title(page, leave.right + px(18), left - px(16))
        room = Rect(frame.width - px(250), frame.bottom.y + px(17), px(234), frame.bottom.h - px(28))
        self.renderer.draw_caption(page, self.slide, room.x - px(16))
        if self.pointing:
            self._draw_asker(page, room, self.pointing)
        else:
            self._draw_ways_on(page, room)

    def _draw_pips(self, page: Page, right: int) -> int:
        """Returns where they begin."""
        frame, px, deck = page.frame, page.frame.px, self.deck
        count, y = len(deck.slides), px(23)
        words = text.line(f"{deck.place + 1} of {count}", frame.font(16), palette.SECONDARY)
        page.put(words, midright=(right, y))
        if count > _MOST_PIPS:
            return right - words.width
        left = right - px(66) - px(17) * count
        for place in range(count):
            spot = Rect(left + px(17) * place, y - px(14), px(17), px(28))
            hovered = page.add(f"slide:{place}", spot, partial(self._seek, place))
            side = px(14 if place == deck.place or hovered else 9)
            fill = palette.SELECTION if place == deck.place else palette.GOLD if place < deck.place else palette.INK
            page.put(panels.box((side, side), fill, palette.GOLD_DARK, side, frame.scale), center=spot.center)
        return left

    def _draw_ways_on(self, page: Page, room: Rect) -> None:
        px, deck = page.frame.px, self.deck
        leads_on = deck.at_end and self._next_lesson
        row = Rect(room.x, room.y, room.w, px(48)) if leads_on else room.inflate(0, -px(26))
        back = partial(self._seek, deck.place - 1) if deck.place else None
        self._button(page, "previous", Rect(row.topleft, (px(48), row.h)), back, "", "previous", "Left arrow")
        main = Rect(row.x + px(54), row.y, row.w - px(54), row.h)
        if not deck.at_end:
            main_button(page, "next", main, self._on, "Next" if deck.place else "Begin")
        elif self._try_it:
            main_button(page, "try", main, self._try, "Try it", Tip("Try it", "Enter: opens this board in the lab"))
        else:
            main_button(page, "done", main, self._host.back, "Done")
        if leads_on:
            place = Rect(room.x, row.bottom + px(5), room.w, room.bottom - row.bottom - px(5))
            self._button(page, "next-lesson", place, self._next_lesson, "Next lesson", "", "N")

    def _draw_asker(self, page: Page, room: Rect, pointing: PointerQueries) -> None:
        frame, px, name = page.frame, page.frame.px, self.renderer.playback.shown.name(pointing.asker)
        words = text.shrunk(f"{name} is asking", frame.font(18), palette.SELECTION, text.Face.BOLD, room.w)
        page.put(words, center=(room.centerx, room.y + px(18)))
        if weapon := pointing.weapon:
            press = pointing.next_weapon if pointing.weapons[1:] else None
            place = Rect(room.x, room.y + px(40), room.w, px(42))
            state = page.state("weapon", place, press, Tip("Another attack", "W"))
            page.surface.blit(buttons.dark_button(place.size, weapon.name, "redo", state, frame.scale), place)

    def _button(self, page: Page, name: str, rect: Rect, press: Press | None, label: str, icon: str, key: str) -> None:
        state = page.state(name, rect, press, Tip(label or "Step back", key))
        page.surface.blit(buttons.dark_button(rect.size, label, icon, state, page.frame.scale * 0.9), rect)

    def _key(self, event: Event, page: Page) -> Press | None:
        presses: dict[int, Press | None] = {pygame.K_ESCAPE: self._host.back, pygame.K_e: self._export}
        action, deck = keys.action(event, page.settings), self.deck
        if pointing := self.pointing:
            if action in WAYS:
                return partial(self._nudge, pointing, WAYS[action])
            presses |= dict.fromkeys(ENTER, pointing.pick) | {
                pygame.K_w: pointing.next_weapon,
                pygame.K_TAB: pointing.sift,
            }
        else:
            last = self._try if self._try_it else self._host.back
            presses |= dict.fromkeys(_ON, self._on) | dict.fromkeys(_BACK, partial(self._seek, deck.place - 1))
            presses |= dict.fromkeys(ENTER, last if deck.at_end else self._on)
            presses |= {pygame.K_END: partial(self._seek, len(deck.slides)), pygame.K_HOME: partial(self._seek, 0)}
            presses |= {pygame.K_n: self._next_lesson, pygame.K_r: self._again}
        refit = partial(self.renderer.fit, page.frame) if action == "fit" or event.key == pygame.K_0 else None
        return presses.get(event.key) or refit

    def _nudge(self, pointing: PointerQueries, way: tuple[int, int]) -> None:
        self._by_keys = True
        pointing.nudge(way)
        if pointing.square:
            self.renderer.camera.follow(centre(Space.at(pointing.square)))

    def _on(self) -> None:
        """While a step is playing, a press finishes it: no slide is passed unseen."""
        if self.renderer.playback.busy:
            self.renderer.playback.skip()
        elif not self.deck.at_end:
            self.deck.seek(self.deck.place + 1)
            self.renderer.play(self.slide)
        if not self.renderer.playback.busy:
            self.renderer.look_at(self.slide)

    def _again(self) -> None:
        if self.deck.place:
            self._seek(self.deck.place - 1)
            self._on()

    def _seek(self, place: int) -> None:
        self.deck.seek(place)
        self.renderer.playback.reset()
        self.renderer.look_at(self.slide)

    def _try(self) -> None:
        if self._try_it:
            self._try_it(copy_of(self.deck.battle), self.deck.battle.setting.exercise)

    def _export(self) -> None:
        slide = Slide("") if self.pointing and not self.slide.question else self.slide
        self._host.push(Exports(self._host, self.deck.battle, slide=slide))
