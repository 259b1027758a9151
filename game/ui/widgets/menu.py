"""What every menu shares: its backdrop, its header and its panels."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.kit import buttons, palette, panels, text, vector
from game.ui.kit.vector import Size, style
from game.ui.widgets.page import Page, Press, Tip

_WIDEST = 1520
_NIGHT, _EMBER = (15, 14, 23), (122, 72, 40)


def draw_menu(page: Page, title: str, back: Press, subtitle: str = "") -> Rect:
    """Draws the backdrop and the header. Returns the room below, at least 1360 × 670 as designed."""
    frame, px, top = page.frame, page.frame.px, page.frame.top
    page.surface.blit(backdrop(page.surface.size, frame.scale))
    page.surface.blit(panels.bar(top.size, "top", frame.scale))
    body = Rect(0, top.bottom + px(18), min(px(_WIDEST), frame.width - px(56)), frame.height - top.h - px(38))
    body.centerx = top.centerx
    place, room = Rect(body.x, px(22), px(120), px(42)), body.w - px(300)
    state = page.state("back", place, back, Tip("Back", "Esc"), stop=False)
    page.surface.blit(buttons.dark_button(place.size, "Back", "previous", state, frame.scale), place)
    page.put(text.heading(title, px(34), max_width=room), center=(top.centerx, px(32 if subtitle else 43)))
    if subtitle:
        page.put(text.line(subtitle, frame.font(16), palette.SECONDARY, max_width=room), center=(top.centerx, px(66)))
    return body


def draw_panel(page: Page, rect: Rect, title: str = "") -> Rect:
    """Returns the room inside it, below the title."""
    frame, px = page.frame, page.frame.px
    page.surface.blit(panels.panel(rect.size, frame.scale), rect)
    inner = rect.inflate(-px(44), -px(44))
    if not title:
        return inner
    page.put(text.heading(title, frame.font(21), max_width=inner.w), midleft=(inner.x + px(4), rect.y + px(32)))
    page.put(panels.divider(inner.w, frame.scale), center=(rect.centerx, rect.y + px(54)))
    return Rect(inner.x, inner.y + px(44), inner.w, inner.h - px(44))


def main_button(page: Page, name: str, rect: Rect, press: Press | None, label: str, tip: Tip | None = None) -> None:
    """The gold one. With nothing to press it is grey, and `tip` should say why."""
    page.surface.blit(
        buttons.gold_button(rect.size, label, "", page.state(name, rect, press, tip), page.frame.scale), rect
    )


def columns(rect: Rect, gap: int, *shares: float) -> list[Rect]:
    room, x, parts = rect.w - gap * (len(shares) - 1), rect.x, []
    for share in shares:
        parts.append(Rect(x, rect.y, round(room * share / sum(shares)), rect.h))
        x = parts[-1].right + gap
    return parts


@lru_cache(maxsize=1)
def backdrop(size: Size, scale: float) -> Surface:
    """A dark battle grid, lit from below. The light is drawn small and stretched, which costs little at 4K."""
    light = vector.draw(
        (160, 90),
        vector.inset((160, 90), 0, 0, style(_NIGHT)),
        vector.halo((120, 0), 95, (46, 48, 88), 0, 0.6),
        vector.halo((50, 112), 100, _EMBER, 0, 0.6),
    )
    picture, step = Surface(size, 0, 32), round(64 * scale)
    picture.blit(pygame.transform.smoothscale(light, size))
    thick = max(1, round(scale))
    for x in range(size[0] // 2 % step, size[0], step):
        picture.fill((7, 6, 7), (x, 0, thick, size[1]), pygame.BLEND_RGB_ADD)
    for y in range(size[1] % step, size[1], step):
        picture.fill((7, 6, 7), (0, y, size[0], thick), pygame.BLEND_RGB_ADD)
    return picture
