"""A question with buttons. Enter takes the first, a digit takes its own, and Esc the way out."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.kit import buttons, labels, palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.kit.palette import Colour
from game.ui.widgets.page import Page, Press
from game.ui.widgets.sheet import Sheet

DIGITS = (*range(pygame.K_1, pygame.K_9 + 1), pygame.K_0)


class Button(NamedTuple):
    label: str
    press: Press | None
    detail: str = ""


class Dialog(NamedTuple):
    title: str
    words: str
    buttons: Sequence[Button]
    escape: Press | None = None
    colour: Colour = palette.GOLD
    pictures: Sequence[Surface] = ()
    title_size: int = 27
    width: int = 500

    def key(self, key: int) -> bool:
        """Returns whether the key meant anything."""
        presses = dict(zip(DIGITS, (button.press for button in self.buttons), strict=False))
        presses |= {pygame.K_RETURN: self.buttons[0].press, pygame.K_ESCAPE: self.escape}
        if press := presses.get(key):
            press()
        return press is not None

    def draw(self, page: Page, within: Rect | None = None) -> None:
        """With nowhere given, it takes the whole screen: all else is dimmed and cannot be pressed."""
        frame, whole = page.frame, page.surface.get_rect()
        if within is None:
            page.surface.fill((110, 106, 120), special_flags=pygame.BLEND_RGB_MULT)
            page.add("veil", whole)
        sheet = self._heading(Sheet(frame, frame.px(self.width)))
        heights = [frame.px(58 if button.detail else 42) for button in self.buttons]
        top, gap = sheet.y, frame.px(7)
        sheet.y += sum(heights) + gap * len(heights)
        picture = sheet.framed()
        rect = picture.get_rect(center=(within or whole).center).clamp(frame.middle if within else whole)
        page.surface.blit(picture, rect)
        page.add("dialog", rect)
        for number, (button, height) in enumerate(zip(self.buttons, heights, strict=True)):
            place = Rect(rect.x + frame.px(30), rect.y + top, rect.w - frame.px(60), height)
            _draw_button(page, place, button, number)
            top += height + gap

    def _heading(self, sheet: Sheet) -> Sheet:
        frame = sheet.frame
        sheet.gap(6)
        sheet.centred(text.shrunk(self.title, frame.font(self.title_size), self.colour, Face.HEADING, sheet.inner))
        sheet.centred(panels.divider(sheet.inner - frame.px(40), frame.scale))
        if self.pictures:
            strip = Surface((sum(each.width for each in self.pictures), self.pictures[0].height), pygame.SRCALPHA)
            strip.blits([(each, (number * each.width, 0)) for number, each in enumerate(self.pictures)])
            sheet.centred(strip)
        if self.words:
            sheet.gap(4)
            sheet.say(self.words, size=17, most=16)
        sheet.gap(12)
        return sheet


def _draw_button(page: Page, rect: Rect, button: Button, number: int) -> None:
    frame, state = page.frame, page.state(button.label, rect, button.press)
    room = rect.w - frame.px(76)
    if number == 0:
        hint = text.fit(button.detail, frame.px(15), room, Face.BOLD)
        page.surface.blit(buttons.gold_button(rect.size, button.label, hint, state, frame.scale), rect)
    else:
        page.surface.blit(buttons.dark_button(rect.size, "", "", state, frame.scale), rect)
        ink = palette.TEXT if button.press else palette.DISABLED
        label = text.shrunk(button.label, frame.font(18), ink, Face.SEMIBOLD, room)
        page.put(label, center=(rect.centerx, rect.y + rect.h * (0.33 if button.detail else 0.5)))
        detail = text.shrunk(button.detail, frame.font(15), palette.SECONDARY, Face.REGULAR, room)
        page.put(detail, center=(rect.centerx, rect.y + rect.h * 0.71))
    if number < len(DIGITS):
        page.put(labels.chip(str((number + 1) % 10), frame.font(15)), midleft=(rect.x + frame.px(12), rect.centery))
