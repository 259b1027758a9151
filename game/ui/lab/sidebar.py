"""The left rail: arranging or playing, creatures to drag in, brushes, and the commonest options."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.content.creatures.reader import pack_creature
from game.content.definitions.library import Pack
from game.content.scenarios.skirmish_maps import PARTY
from game.lab import settings_edits
from game.ui.kit import buttons, palette, panels, text, tokens
from game.ui.kit.fonts import Face
from game.ui.lab.light_options import draw_light_options
from game.ui.lab.session import Workspace
from game.ui.lab.swatches import swatch
from game.ui.lab.tools import ARRANGE, BRUSHES, PLAY, RECRUITS, Recruit, recruiting
from game.ui.widgets import forms
from game.ui.widgets.menu import columns
from game.ui.widgets.page import Page, Press, Tip

WIDTH = 252
TOOL = "tool:"
"""With a label, the name of a tool's hotspot."""


def draw_sidebar(page: Page, workspace: Workspace, more: Press, stat_block: Press) -> None:
    frame, px = page.frame, page.frame.px
    rect = Rect(px(6), frame.column.top, px(WIDTH - 10), frame.column.h)
    page.surface.blit(panels.panel(rect.size, frame.scale), rect)
    page.add("rail", rect)
    # What a tall window has to spare goes between the sections.
    air = min(px(24), max(0, rect.h - px(586)) // 4)
    row = Rect(rect.x + px(13), rect.y + px(15) + air // 3, rect.w - px(26), px(36))
    for tool, place in zip((ARRANGE, PLAY), columns(row, px(4), 1, 1), strict=True):
        tip = Tip(f"{tool.label} · E", tool.how)
        page.button(TOOL + tool.label, place, partial(workspace.take, tool), tool.label, tip, workspace.tool == tool)

    row = _heading(page, row, air, "Creatures")
    for recruit, place in zip(RECRUITS, _cells(row, 4, px(60)), strict=False):
        _draw_recruit(page, workspace, recruit, place)
    row = Rect(row.x, row.y + px(124), row.w, px(30))
    left, right = columns(row, px(4), 4, 5)
    page.button("more creatures", left, more, "More…", Tip("Every hero and monster"))
    page.button("stat block", right, stat_block, "Stat block…", Tip("Paste or open a stat block"))

    _draw_brushes(page, workspace, row, air)
    row = row.move(0, air + px(29 + 172))
    if workspace.tool.use == "light":
        draw_light_options(page, workspace, _heading(page, row, air, "Ambient light"))
    else:
        _draw_options(page, workspace, _heading(page, row, air, "Options"))


def _heading(page: Page, above: Rect, air: int, words: str) -> Rect:
    """Returns an empty row under it."""
    px, top = page.frame.px, above.bottom + air
    page.put(text.heading(words, page.frame.font(17), max_width=above.w), midleft=(above.x + px(2), top + px(16)))
    return Rect(above.x, top + px(29), above.w, 0)


def _cells(row: Rect, across: int, height: int) -> Iterator[Rect]:
    for number in range(across * across):
        yield Rect(
            row.x + number % across * row.w // across, row.y + number // across * height, row.w // across, height
        )


def _draw_brushes(page: Page, workspace: Workspace, above: Rect, air: int) -> None:
    """The heading names the brush that is pointed at: a tip would cover its neighbours."""
    px, named = page.frame.px, workspace.tool.label if workspace.tool in BRUSHES else "Brushes"
    row = Rect(above.x, above.bottom + air + px(29), above.w, 0)
    for tool, cell in zip(BRUSHES, _cells(row, 6, px(43)), strict=False):
        state, held = page.state(TOOL + tool.label, cell, partial(workspace.take, tool)), workspace.tool == tool
        named, size = tool.label if state == "hover" else named, cell.inflate(-px(2), -px(2)).size
        page.put(buttons.dark_button(size, "", "", "selected" if held else state, page.frame.scale), center=cell.center)
        page.put(swatch(tool, px(25 if held else 30)), center=cell.center)
    _heading(page, above, air, named)


def _draw_recruit(page: Page, workspace: Workspace, recruit: Recruit, rect: Rect) -> None:
    frame, tool = page.frame, recruiting(recruit)
    tip = None if recruit.kind else Tip(recruit.label, "A creature with no stat block. Set it up in the bottom bar.")
    hovered = page.add(TOOL + tool.label, rect, partial(workspace.take, tool), tip)
    if hovered or workspace.tool == tool:
        page.surface.blit(panels.highlight(rect.size, frame.scale), rect)
    portraits = _portraits(recruit.kind, workspace.editor.state.library.pack)
    token = tokens.token(portraits, frame.px(36), recruit.side == PARTY)
    page.put(token, center=(rect.centerx, rect.y + frame.px(22)))
    name = text.condensed(recruit.label, frame.font(15), palette.TEXT, Face.REGULAR, rect.w)
    page.put(name, center=(rect.centerx, rect.y + frame.px(50)))


def _portraits(kind: str | None, pack: Pack) -> tuple[str, ...]:
    if kind is None:
        return ("humanoid",)
    sheet = pack_creature(kind, pack)
    return sheet.identity.portrait, sheet.identity.kind, sheet.stats.type


def _draw_options(page: Page, workspace: Workspace, row: Rect) -> None:
    frame, rules = page.frame, workspace.editor.view.rules
    options = (
        ("Flanking", "flanking", False, True),
        ("5-10-5 diagonals", "diagonals", "equal", "alternating"),
        ("Creature cover", "creature_cover", False, True),
    )
    switches = [
        (label, key, getattr(rules, key) == on, partial(_switch, workspace, key, (off, on)))
        for label, key, off, on in options
    ]
    fogged = workspace.editor.state.ground.fog_of_war
    switches.append(("Fog of war", "fog_of_war", fogged, partial(_switch_fog, workspace)))
    step = min(frame.px(31), (frame.column.bottom - frame.px(9) - row.y) // len(switches))
    for number, (label, key, is_on, switch) in enumerate(switches):
        place = Rect(row.x + frame.px(2), row.y + number * step, row.w + frame.px(4), step - frame.px(1))
        words = text.condensed(label, frame.font(16), palette.TEXT, Face.REGULAR, place.w - frame.px(102))
        page.put(words, midleft=place.midleft)
        forms.toggle(page, f"option:{key}", place, is_on, switch)


def _switch_fog(workspace: Workspace, on: bool) -> None:
    workspace.edit(settings_edits.set_fog_of_war, on)


def _switch(workspace: Workspace, key: str, values: tuple[object, object], on: bool) -> None:
    workspace.edit(settings_edits.set_option, key, values[on])
