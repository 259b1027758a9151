"""Who can see whom."""

from game.geometry.squares import Space, squares_of
from game.model.creature import Senses, Stats
from game.model.ground import Terrain
from game.model.view import View
from game.rules.board import board_of
from game.rules.cover import walled_off
from game.rules.distance import feet_between
from game.rules.flags import flagged, incapacitated
from game.rules.sightlines import has_line


def sees(view: View, viewer: str, seen: str) -> bool:
    return why_unseen(view, viewer, seen) is None


def why_unseen(view: View, viewer: str, seen: str) -> str | None:
    """A word or two for what hides `seen`, or None if it is in sight."""
    if viewer == seen:
        return None
    start, end = view.space(viewer), view.space(seen)
    senses = view.get(viewer, Stats).senses
    feet = feet_between(view.rules, start, end)
    # Blindsight makes up for blinded eyes, but not for being unaware.
    if (blind := flagged(view, viewer, "blind")) and incapacitated(view, viewer):
        return blind.name.lower()
    if senses.blindsight and feet <= senses.blindsight:
        return "a wall" if walled_off(view, start, end) else None
    if blind:
        return blind.name.lower()
    if flagged(view, seen, "invisible") and not (senses.truesight and feet <= senses.truesight):
        return "invisible"
    return what_obscures(view, senses, start, end)


def what_obscures(view: View, senses: Senses, start: Space, end: Space) -> str | None:
    board = board_of(view.layout)
    in_line = [square for square in squares_of(end) if has_line(board, start, square, False)]
    if not in_line:
        return "a wall" if walled_off(view, start, end) else "fog"
    night_eyes = max(senses.darkvision, senses.truesight)
    for square in in_line:
        if board.at(square) is not Terrain.DARKNESS or feet_between(view.rules, start, (*square, 1)) <= night_eyes:
            return None
    return "darkness"
