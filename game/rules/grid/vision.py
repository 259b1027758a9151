"""Who can see whom."""

from game.geometry.squares import Space, squares_of
from game.model.creature import Stats
from game.model.effects import ActiveEffects, Traits
from game.model.terrain import Terrain
from game.model.turn_state import Hidden
from game.model.view import View
from game.rules.creature.conditions import exceptions_of, flagged, flags_of, has, sources
from game.rules.grid.board import board_of
from game.rules.grid.cover import cover, walled_off
from game.rules.grid.distance import feet_between
from game.rules.grid.light import avoids_magical_darkness, light_at
from game.rules.grid.line_of_sight import has_line, on_the_flat
from game.rules.grid.tremorsense import feels


def sees(view: View, viewer: str, seen: str) -> bool:
    return why_unseen(view, viewer, seen) is None


def hidden_from(view: View, viewer: str, seen: str) -> bool:
    hidden = view.find(seen, Hidden)
    return hidden is not None and viewer in hidden.from_


def why_unseen(view: View, viewer: str, seen: str) -> str | None:
    """A word or two for what hides `seen`, or None if it is in sight."""
    # The cover is asked about afresh, so that a preview from another square knows what it would give away.
    if hidden_from(view, viewer, seen) and concealed_from(view, viewer, seen):
        return "hidden"
    return why_out_of_sight(view, viewer, seen)


def concealed_from(view: View, foe: str, who: str) -> bool:
    """Well enough to hide."""
    if feels(view, foe, who):
        return False
    return why_out_of_sight(view, foe, who) is not None or cover(view, foe, who).level in ("three-quarters", "total")


def still_hidden_from(view: View, who: str, hidden: Hidden) -> tuple[str, ...]:
    return tuple(foe for foe in hidden.from_ if foe in view.bodies and concealed_from(view, foe, who))


def why_out_of_sight(view: View, viewer: str, seen: str) -> str | None:
    """The same, whether or not it is hiding."""
    if viewer == seen:
        return None
    return why_obscured(view, viewer, view.space(seen), seen)


def why_obscured(view: View, viewer: str, end: Space, seen: str | None = None) -> str | None:
    """`seen` is the creature there, if the question is about one."""
    feet = blindsight(view, viewer)
    # Blindsight makes up for blinded eyes, but not for being unaware.
    if feet and feet_between(view.rules, view.space(viewer), end) <= feet and not is_unaware(view, viewer):
        return _solid(view, view.space(viewer), end) if walled_off(view, view.space(viewer), end) else None
    return why_eyes_miss(view, viewer, end, seen)


def why_eyes_miss(view: View, viewer: str, end: Space, seen: str | None = None) -> str | None:
    start, senses, flags = view.space(viewer), view.get(viewer, Stats).senses, flags_of(view, viewer)
    if blind := flags.get("blind"):
        return blind.name.lower()
    if "cannot-see-source" in flags and seen in sources(view, viewer, "cannot-see-source"):
        return flags["cannot-see-source"].name.lower()
    invisible = (
        seen is not None and _is_invisible(view, seen) and not exceptions_of(view, viewer, "ignore", "invisibility")
    )
    if invisible and max(1, feet_between(view.rules, start, end)) > senses.truesight:
        return "invisible"
    board, why, z = board_of(view.layout), None, end.layer_nearest(start.z)
    for square in squares_of(end):
        if not has_line(board, start, square, False, z):
            continue
        if light_at(view, square, z) is not Terrain.DARKNESS:
            return None
        night_eyes = max(senses.truesight, darksight(view, viewer))
        if exceptions_of(view, viewer, "ignore", "magical-darkness") or avoids_magical_darkness(view, start, square, z):
            night_eyes = max(night_eyes, senses.darkvision)
        if night_eyes and feet_between(view.rules, start, Space.at(square, 1, z)) <= night_eyes:
            return None
        why = "darkness"
    return why or (_solid(view, start, end) if walled_off(view, start, end) else "fog")


def _solid(view: View, start: Space, end: Space) -> str:
    """What walls two spaces off from each other."""
    board = board_of(view.layout)
    over = (has_line(board, start.in_layer(board.summit), s, True, board.summit) for s in squares_of(end))
    return "the ground" if not on_the_flat(board, start, end) and not board.conjured and any(over) else "a wall"


def blindsight(view: View, who: str) -> int:
    """In feet, as things stand."""
    senses = view.get(who, Stats).senses
    if not senses.blindsight or not has(view, who, "deafened"):
        return senses.blindsight
    if senses.deafened_blindsight is not None:
        return senses.deafened_blindsight
    return 0 if flagged(view, who, "echolocates") else senses.blindsight


def darksight(view: View, who: str) -> int:
    """How far it sees in any darkness as if in bright light."""
    bearers = view.get(who, Traits), view.get(who, ActiveEffects)
    return max((each.added for bearer in bearers for each in bearer.modifiers.get("darksight", ())), default=0)


def is_unaware(view: View, who: str) -> bool:
    return has(view, who, "unconscious") or has(view, who, "petrified")


def in_dim_light(view: View, viewer: str, seen: str) -> bool:
    """As the viewer sees it: darkvision makes dim light bright and darkness dim. In the dark, others listen."""
    space = view.space(seen)
    night_eyes = view.get(viewer, Stats).senses.darkvision >= max(
        1, feet_between(view.rules, view.space(viewer), space)
    )
    if night_eyes and darksight(view, viewer) >= max(1, feet_between(view.rules, view.space(viewer), space)):
        return False
    dim = Terrain.DARKNESS if night_eyes else Terrain.DIM
    z = space.layer_nearest(view.space(viewer).z)
    return all(light_at(view, square, z) is dim for square in squares_of(space))


def _is_invisible(view: View, who: str) -> bool:
    return flagged(view, who, "invisible") is not None and not flagged(view, who, "outlined")
