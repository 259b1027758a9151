"""The bottom bar while the height brush is in hand: what the brush does, and the ceiling."""

from functools import partial

from pygame import Rect

from game.lab import height_edits
from game.model import limits
from game.model.srd_terms import FEET
from game.ui.kit import palette, text
from game.ui.kit.fonts import Face
from game.ui.lab import popups
from game.ui.lab.session import Workspace
from game.ui.lab.tools import Shaping
from game.ui.widgets import forms
from game.ui.widgets.menu import columns
from game.ui.widgets.page import Page, Press, Tip

_SHARES = {"Height brush": 420, "Set to": 190, "Ceiling": 190, "": 130}
_WAYS: dict[Shaping, str] = {"raise": "Raise 5 ft", "lower": "Lower 5 ft", "set": "Set"}


def draw_height_bar(page: Page, workspace: Workspace) -> None:
    frame, px, bar = page.frame, page.frame.px, page.frame.bottom
    row = Rect(0, bar.top + px(50), px(sum(_SHARES.values())), px(36)).move_to(centerx=bar.centerx)
    ways, level, ceiling, usual = places = columns(row, px(16), *_SHARES.values())
    for words, place in zip(_SHARES, places, strict=True):
        caption = text.line(words, frame.font(16), palette.SECONDARY, Face.SEMIBOLD)
        page.put(caption, midbottom=(place.centerx, place.top - px(5)))
    forms.segmented(page, "shaping", ways, _WAYS, workspace.shaping, partial(setattr, workspace, "shaping"))

    def aim(feet: int) -> Press | None:
        return partial(workspace.shape_to, feet) if limits.LOWEST_FEET <= feet <= limits.HIGHEST_FEET else None

    feet = workspace.level
    forms.stepper(page, "level", level, f"{feet} ft", aim(feet - FEET), aim(feet + FEET))
    page.add("level:type", level.inflate(-2 * level.h, 0), partial(popups.level, workspace), Tip("Type a number"))

    state = workspace.editor.state
    top, roof = state.ground.top * FEET, partial(workspace.edit, height_edits.set_ceiling)
    forms.stepper(page, "ceiling", ceiling, f"{top} ft", partial(roof, top - FEET), partial(roof, top + FEET))
    middle = ceiling.inflate(-2 * ceiling.h, 0)
    page.add("ceiling:type", middle, partial(popups.ceiling, workspace), Tip("Type a number"))
    stated = state.ground.ceiling != (state.drawn.ground.ceiling if state.drawn else None)
    tip = Tip("The usual ceiling", "The map’s own, or else 20 ft above the highest ground, and 120 ft outdoors.")
    page.button("usual ceiling", usual, partial(roof, None), "Usual", tip, not stated)
