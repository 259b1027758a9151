"""A question with buttons. Enter takes the first, a digit takes its own, and Esc the way out."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.kit import buttons, labels, palette, panels, text
from game.ui.kit.fonts import Face
from game.ui.kit.palette import Colour
from game.ui.widgets.frame import Frame
from game.ui.widgets.page import VEIL, Page, Press
from game.ui.widgets.sheet import Sheet

DIGITS = (*range(pygame.K_1, pygame.K_9 + 1), pygame.K_0)
_MOST_DETAIL_LINES = 4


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
            page.add(VEIL, whole)
        sheet = self._heading(Sheet(frame, frame.px(self.width)))
        top, gap, area = sheet.y, frame.px(7), frame.middle if within else whole
        # A long list gives up its details a line at a time, to keep every button on the screen.
        for lines in range(_MOST_DETAIL_LINES, -1, -1):
            details = [self._detail(frame, number, lines) for number in range(len(self.buttons))]
            heights = [frame.px(42) + (detail.height if detail else 0) for detail in details]
            if sheet.height + sum(heights) + gap * len(heights) <= area.h:
                break
        sheet.y += sum(heights) + gap * len(heights)
        picture = sheet.framed()
        rect = picture.get_rect(center=(within or whole).center).clamp(area)
        page.surface.blit(picture, rect)
        page.add("dialog", rect)
        for number, (button, height) in enumerate(zip(self.buttons, heights, strict=True)):
            place = Rect(rect.x + frame.px(30), rect.y + top, rect.w - frame.px(60), height)
            _draw_button(page, place, button, number, details[number])
            top += height + gap

    def _detail(self, frame: Frame, number: int, lines: int) -> Surface | None:
        words, room = self.buttons[number].detail, frame.px(self.width - 136)
        ink, face = (palette.SECONDARY, Face.REGULAR) if number else (palette.INK, Face.SEMIBOLD)
        return text.paragraph(words, frame.font(15), room, ink, face, lines, "centre") if words and lines else None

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


def _draw_button(page: Page, rect: Rect, button: Button, number: int, detail: Surface | None) -> None:
    frame, state = page.frame, page.state(button.label, rect, button.press)
    room = rect.w - frame.px(76)
    if number == 0:
        page.surface.blit(buttons.gold_button(rect.size, "", "", state, frame.scale), rect)
        label = text.shrunk(button.label, frame.font(21), palette.INK, Face.HEADING, room)
        if text.width(button.label, frame.font(18), Face.HEADING) > room:
            label = text.condensed(button.label, frame.font(18), palette.INK, Face.BOLD, room)
    else:
        page.surface.blit(buttons.dark_button(rect.size, "", "", state, frame.scale), rect)
        ink = palette.TEXT if button.press else palette.DISABLED
        label = text.condensed(button.label, frame.font(18), ink, Face.SEMIBOLD, room)
    page.put(label, center=(rect.centerx, rect.y + frame.px(21)))
    if detail:
        page.put(detail, midbottom=(rect.centerx, rect.bottom - frame.px(9)))
    if number < len(DIGITS):
        page.put(labels.chip(str((number + 1) % 10), frame.font(15)), midleft=(rect.x + frame.px(12), rect.centery))
