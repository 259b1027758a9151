"""What the rail offers while the Light brush is in hand: the ambient light, and the kind of light to place."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.lab import light_edits
from game.model.terrain import LIGHT_LEVELS, Lighting
from game.ui.kit import palette, text
from game.ui.lab.session import Workspace
from game.ui.lab.tools import LAMPS
from game.ui.widgets import forms
from game.ui.widgets.page import Page


def draw_light_options(page: Page, workspace: Workspace, row: Rect) -> None:
    px, ground = page.frame.px, workspace.editor.state.ground
    bright, dim = LAMPS[workspace.lamp]
    places = [Rect(row.x, row.y + px(top), row.w, px(30)) for top in (0, 40, 72)]
    levels: dict[Lighting | None, str] = {level: level.title() for level in LIGHT_LEVELS}
    set_lighting: Callable[..., object] = partial(workspace.edit, light_edits.set_lighting)
    forms.segmented(page, "lighting", places[0], levels, ground.lighting, set_lighting)
    kinds = {kind: kind.title() for kind in LAMPS}
    forms.segmented(page, "lamp", places[1], kinds, workspace.lamp, partial(setattr, workspace, "lamp"))
    words = f"Bright for {bright} ft, dim for {dim} more"
    page.put(text.line(words, page.frame.font(15), palette.SECONDARY, max_width=row.w), center=places[2].center)
