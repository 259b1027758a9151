"""The square under the pointer, in a corner of the map: its coordinates, and what lies on it."""

from game.geometry.square_sets import unpacked
from game.geometry.squares import Square, squares_of
from game.model.spellcasting import Zone
from game.model.srd_terms import FEET, title
from game.model.terrain import BARE, Terrain
from game.preview.heights import is_flat
from game.rules.fog.ground_senses import sets_of
from game.rules.fog.memory import is_explored
from game.rules.grid.board import board_of
from game.rules.grid.light import BRIGHT, DARK, DIM, light_at
from game.ui.kit import labels, palette
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.page import Page

_LIGHT = {BRIGHT: "Bright light", DIM: "Dim light", DARK: "Darkness"}


def draw_locator(page: Page, shown: ShownWorld, square: Square, changed: Terrain | None) -> None:
    frame, terrain = page.frame, changed or shown.layout.ground.at(square)
    names = [title(terrain.id)] * (terrain not in BARE)
    if terrain is not Terrain.WALL and (
        (level := light_at(shown, square)) is not BRIGHT or shown.layout.ground.lighting
    ):
        names.append(_LIGHT[level])
    board = board_of(shown.layout)
    if not board.level and terrain is not Terrain.WALL:
        names.insert(0, f"Ground {board.ground(square) * FEET} ft")
    names += [_zone_name(shown, zone, square) for _, zone in shown.all(Zone) if square in zone.squares]
    if (survey := shown.survey) and not is_explored(survey, square):
        names = ["Unexplored"]
    elif survey and not sets_of(shown).has(unpacked(survey.in_sight), square):
        names.append("Out of sight")
    names += [f"{shown.name(who)} was last here" for who, space in shown.markers.items() if square in squares_of(space)]
    words = " · ".join([str(list(square)), *dict.fromkeys(names)])
    pill = labels.pill(words, frame.font(15), palette.SECONDARY, palette.PANEL_DARK, palette.EDGE)
    page.put(pill, bottomleft=(frame.map.left + frame.px(6), frame.map.bottom - frame.px(5)))


def _zone_name(shown: ShownWorld, zone: Zone, square: Square) -> str:
    layers = zone.columns.get(square) if zone.layers else None
    if not layers or zone.power.area is None or (is_flat(shown) and layers.start <= board_of(shown.layout).floor):
        return zone.power.name
    return f"{zone.power.name}, {layers.start * FEET} to {layers.stop * FEET} ft"
