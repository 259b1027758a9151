"""The square under the pointer, in a corner of the map: its coordinates, and what lies on it."""

from game.geometry.squares import Square
from game.model.ground import Terrain
from game.model.magic import Zone
from game.model.vocabulary import title
from game.ui.board.zones import scenery_changes
from game.ui.kit import labels, palette
from game.ui.table.shown import Shown
from game.ui.widgets.page import Page


def draw_locator(page: Page, shown: Shown, square: Square) -> None:
    frame = page.frame
    pill = labels.pill(located(shown, square), frame.font(15), palette.SECONDARY, palette.PANEL_DARK, palette.EDGE)
    page.put(pill, bottomleft=(frame.px(6), frame.map.bottom - frame.px(5)))


def located(shown: Shown, square: Square) -> str:
    terrain = scenery_changes(shown).get(square) or shown.layout.ground.at(square)
    names = ["Dim light" if terrain is Terrain.DIM else title(terrain.id)] * (terrain is not Terrain.FLOOR)
    names += [zone.power.name for _, zone in shown.all(Zone) if square in zone.squares]
    return " · ".join([str(list(square)), *dict.fromkeys(names)])
