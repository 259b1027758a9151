"""A card, written from the top down and then framed to whatever height it came to."""

import math
from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.model.rolls import Term
from game.ui.kit import palette, panels, text, vector
from game.ui.kit.fonts import Face
from game.ui.kit.icons import icon
from game.ui.kit.palette import Colour
from game.ui.widgets.frame import Frame

Topic = str | Term


class Sheet:
    def __init__(self, frame: Frame, width: int) -> None:
        self.frame, self.width = frame, width
        self.margin = frame.px(15)
        self.inner = width - 2 * self.margin
        self.y = frame.px(13)
        self.links: list[tuple[Rect, Topic]] = []
        """The rows that can be clicked for their rule."""
        self._parts: list[tuple[Surface, tuple[int, int]]] = []

    @property
    def height(self) -> int:
        return self.y + self.frame.px(14)

    def gap(self, designed: int) -> None:
        self.y += self.frame.px(designed)

    def centred(self, picture: Surface) -> None:
        self._parts.append((picture, ((self.width - picture.width) // 2, self.y)))
        self.y += picture.height

    def flush_left(self, picture: Surface) -> None:
        self._parts.append((picture, (self.margin + self.frame.px(6), self.y)))
        self.y += picture.height

    def divider(self) -> None:
        self.gap(2)
        self.centred(panels.divider(self.inner - self.frame.px(10), self.frame.scale))
        self.gap(3)

    def say(
        self, words: str, colour: Colour = palette.TEXT, face: Face = Face.REGULAR, size: int = 16, most: int = 12
    ) -> None:
        if words:
            self.centred(text.paragraph(words, self.frame.font(size), self.inner, colour, face, most, "centre"))

    def beside(self, picture: Surface, side: int, lines: Callable[[int], Sequence[Surface]]) -> None:
        """A picture in a square of that side, and lines made to fit the room to its right."""
        left = self.margin + side + self.frame.px(12)
        made = lines(self.margin + self.inner - left)
        tall = sum(line.height for line in made)
        height = max(side, tall)
        self._parts.append(
            (picture, (self.margin + (side - picture.width) // 2, self.y + (height - picture.height) // 2))
        )
        y = self.y + (height - tall) // 2
        for line in made:
            self._parts.append((line, (left, y)))
            y += line.height
        self.y += height

    def title(self, words: str, size: int, room: int, colour: Colour = palette.GOLD) -> Surface:
        """One that is too long for a heading takes two lines of a plainer face."""
        size = self.frame.font(size)
        if text.width(words, math.ceil(size * 0.85), Face.HEADING) <= room:
            return text.shrunk(words, size, colour, Face.HEADING, room)
        return text.paragraph(words, self.frame.font(19), room, colour, Face.BOLD, 2)

    def header(self, token: Surface, title: str, subtitle: str) -> None:
        font = self.frame.font
        self.beside(
            token,
            self.frame.px(66),
            lambda room: [
                self.title(title, 24, room),
                text.paragraph(subtitle, font(16), room, max_lines=2),
            ],
        )
        self.divider()

    def row(
        self,
        icon_name: str,
        words: str,
        value: str = "",
        colour: Colour = palette.TEXT,
        note: str = "",
        topic: Topic | None = None,
    ) -> None:
        """The words wrap: a reason is never cut short to fit."""
        px, font = self.frame.px, self.frame.font
        amount = text.line(value, font(17), colour, Face.BOLD, self.inner // 2)
        room = self.inner - px(48) - amount.width
        blocks = [text.paragraph(words, font(16), room, face=Face.SEMIBOLD if note else Face.REGULAR, max_lines=4)]
        if note:
            blocks.append(text.paragraph(note, font(15), self.inner - px(42), palette.SECONDARY, max_lines=10))
        pad = px(5)
        band = panels.row((self.inner, sum(block.height for block in blocks) + 2 * pad), self.frame.scale).copy()
        middle = pad + blocks[0].height / 2
        vector.put(band, icon(icon_name, px(20), colour), (px(18), middle))
        vector.put(band, amount, (self.inner - px(8) - amount.width / 2, middle))
        for block in blocks:
            band.blit(block, (px(36), pad))
            pad += block.height
        if topic:
            self.links.append((band.get_rect(topleft=(self.margin, self.y)), topic))
        self.centred(band)
        self.gap(3)

    def framed(self) -> Surface:
        card = panels.panel((self.width, self.height), self.frame.scale).copy()
        card.blits(self._parts)
        return card


def card(frame: Frame, width: int, tallest: int, write: Callable[[Sheet], None]) -> Surface:
    return written(frame, width, tallest, write).framed()


def written(frame: Frame, width: int, tallest: int, write: Callable[[Sheet], None]) -> Sheet:
    """A card that is too tall is written again, smaller, so that nothing is left off. Small type shrinks last."""
    for shrink, type_shrink in (
        (1, 1),
        (0.9, 1),
        (0.8, 1),
        (0.7, 1),
        (0.7, 0.93),
        (0.7, 0.87),
        (0.65, 0.8),
        (0.6, 0.74),
        (0.5, 0.6),
        (0.42, 0.55),
    ):
        sheet = Sheet(frame._replace(scale=frame.scale * shrink, least=round(frame.least * type_shrink)), width)
        write(sheet)
        if sheet.height <= tallest:
            break
    return sheet
