"""The keys that are easy to miss, along the foot of the map."""

from pygame import Surface

from game.preview.danger_zone import shoots
from game.preview.heights import is_flat
from game.preview.pointer import Route, provocations
from game.rules.creature.riding import steed_of
from game.rules.grid.board import board_of
from game.rules.movement.mover import gait_of
from game.ui import keys
from game.ui.input.selection import Selection
from game.ui.kit import labels, palette
from game.ui.playback.shown_world import ShownWorld
from game.ui.widgets.page import Page

_USUAL = {"pin": "Pin card", "target": "Targets", "danger": "Danger", "careful": "Safest path", "waypoint": "Waypoint"}
_MOST = 4
_LOCATOR = 215
"""The designed width that is kept for the square's name."""


def draw_hints(page: Page, shown: ShownWorld, selection: Selection, route: Route | None, usual: bool) -> None:
    """A height or a drop that is set takes the place of them all. Unless `usual`, only height's are given."""
    frame, careful = page.frame, selection.way.careful
    if selection.elevation is not None:
        draw_height(page, selection.elevation)
    elif selection.way.drop and not selection.draft:
        words = f"Drops off edges  ·  {keys.label('drop', page.settings)} or Esc climbs again"
        _draw_setting(page, labels.signed("fall", words, frame.font(17), palette.ENEMY))
    # They would hide the squares that are being pointed at.
    elif not (page.mouse and 0 <= frame.map.bottom - page.mouse[1] < frame.px(32)):
        hints = [(words, False) for words in _of_height(page, shown, selection)]
        for name in _of_use(route, careful)[: _MOST - len(hints)] if usual else ():
            on = careful and name == "careful"
            hints.append((f"{keys.label(name, page.settings)} · {_USUAL[name]}{': on' * on}", on))
        right = frame.map.right - frame.px(2)
        for words, on in hints:
            ink, edge = (palette.SELECTION, palette.SELECTION) if on else (palette.SECONDARY, palette.EDGE)
            pill = labels.pill(words, frame.font(15), ink, palette.PANEL_DARK, edge)
            if on or right - pill.width > frame.map.left + frame.px(_LOCATOR):
                right = page.put(pill, bottomright=(right, frame.map.bottom - frame.px(5))).left - frame.px(4)


def _of_use(route: Route | None, careful: bool) -> list[str]:
    """For what is being pointed at, the most useful first."""
    risky = careful or bool(route and route.move and provocations(route.move))
    return ["careful"] * risky + (["danger", "waypoint"] if route else ["danger", "pin", "target"])


def draw_height(page: Page, elevation: int) -> None:
    words = f"Height {elevation} ft  ·  {_height_keys(page)}  ·  Esc resets"
    _draw_setting(page, labels.signed("height", words, page.frame.font(17)))


def _draw_setting(page: Page, pill: Surface) -> None:
    frame = page.frame
    page.put(pill, bottomright=(frame.map.right - frame.px(2), frame.map.bottom - frame.px(5)))


def _height_keys(page: Page) -> str:
    return f"{keys.label('higher', page.settings)}, {keys.label('lower', page.settings)} or Shift+wheel"


def _of_height(page: Page, shown: ShownWorld, selection: Selection) -> list[str]:
    """Only where they are of use."""
    if not selection.layers:
        return []
    gait, moves = gait_of(shown, steed_of(shown, shown.turn.active)), not selection.draft
    rises = not is_flat(shown) or (moves and (gait.flies or gait.burrows or gait.walks_walls))
    board = board_of(shown.layout)
    high = not board.level and shown.space(shown.turn.active).z > board.floor + 1
    drops = moves and high and not (gait.flies or gait.floats)
    higher, lower, drop = (keys.label(name, page.settings) for name in ("higher", "lower", "drop"))
    return [f"{higher}, {lower} · Height"] * rises + [f"{drop} · Drop off"] * drops


def draw_danger_key(page: Page, shown: ShownWorld, foes: list[str], pointed: str | None) -> None:
    frame, alone = page.frame, pointed in foes
    if pointed and alone:
        words = f"Where {shown.name(pointed)} can move and strike next turn" + " · it can also shoot" * shoots(
            shown, pointed
        )
    else:
        archers = sum(shoots(shown, foe) for foe in foes)
        words = "How many foes can strike there next turn" + f" · {archers} can also shoot" * bool(archers)
    pill = labels.dark_pill(words, frame.font(16), palette.ENEMY)
    page.put(pill, bottomright=(frame.map.right - frame.px(2), frame.map.bottom - frame.px(5)))
