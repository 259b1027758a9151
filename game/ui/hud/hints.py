"""The keys that are easy to miss, along the foot of the map."""

from game.preview.danger_zone import shoots
from game.preview.heights import is_flat
from game.rules.creature.riding import steed_of
from game.rules.grid.board import board_of
from game.rules.movement.mover import gait_of
from game.ui import keys
from game.ui.input.selection import Selection
from game.ui.kit import labels, palette
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.page import Page


def draw_hints(page: Page, careful: bool) -> None:
    hints = {
        "pin": "Pin card",
        "target": "Targets",
        "danger": "Danger",
        "careful": "Safest path",
        "waypoint": "Waypoint",
    }
    frame, right = page.frame, page.frame.map.right - page.frame.px(2)
    if page.mouse and 0 <= frame.map.bottom - page.mouse[1] < frame.px(32):
        # They would hide the squares that are being pointed at.
        return
    for name, words in hints.items():
        on = careful and name == "careful"
        ink, edge = (palette.SELECTION, palette.SELECTION) if on else (palette.SECONDARY, palette.EDGE)
        words = f"{keys.label(name, page.settings)} · {words}{': on' * on}"
        pill = labels.pill(words, frame.font(15), ink, palette.PANEL_DARK, edge)
        right = page.put(pill, bottomright=(right, frame.map.bottom - frame.px(5))).left - frame.px(4)


def draw_height(page: Page, shown: ShownWorld, selection: Selection) -> None:
    """Above the other hints: the height or the drop that is set, or else the keys, where they are of use."""
    frame, elevation, board = page.frame, selection.elevation, board_of(shown.layout)
    higher, lower, drop = (keys.label(name, page.settings) for name in ("higher", "lower", "drop"))
    gait, steps = gait_of(shown, steed_of(shown, shown.turn.active)), f"{higher}, {lower} or Shift+wheel"
    place, size = (frame.map.right - frame.px(2), frame.map.bottom - frame.px(34)), frame.font(15)
    if elevation is not None:
        words = f"Height {elevation} ft  ·  {steps}  ·  Esc resets"
        page.put(labels.signed("height", words, frame.font(17)), bottomright=place)
    elif selection.way.drop and not selection.draft:
        words = f"Drops off edges  ·  {drop} or Esc climbs again"
        page.put(labels.signed("fall", words, frame.font(17), palette.ENEMY), bottomright=place)
    elif selection.layers and not (page.mouse and 0 <= frame.map.bottom - page.mouse[1] < frame.px(64)):
        unusual = gait.flies or gait.burrows or gait.walks_walls
        hints = [f"{steps} · Height"] * (not is_flat(shown) or (unusual and not selection.draft))
        hints += [f"{drop} · Drop off edges"] * (not (board.level or gait.flies or selection.draft))
        for words in hints:
            pill = labels.pill(words, size, palette.SECONDARY, palette.PANEL_DARK, palette.EDGE)
            place = page.put(pill, bottomright=place).left - frame.px(4), place[1]


def draw_danger_key(page: Page, shown: ShownWorld, foes: list[str], pointed: str | None) -> None:
    frame, alone = page.frame, pointed in foes
    if pointed and alone:
        words = f"Where {shown.name(pointed)} can move and strike next turn" + " · it can also shoot" * shoots(
            shown, pointed
        )
    else:
        archers = sum(shoots(shown, foe) for foe in foes)
        words = "How many foes can move and strike there next turn" + f" · {archers} can also shoot" * bool(archers)
    pill = labels.dark_pill(words, frame.font(16), palette.ENEMY)
    page.put(pill, bottomright=(frame.map.right - frame.px(2), frame.map.bottom - frame.px(5)))
