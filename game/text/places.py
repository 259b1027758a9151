"""Places and falls in words."""

from game.geometry.squares import Space
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.damage import damage_to
from game.rules.grid.board import board_of
from game.rules.movement.falling import Fall
from game.rules.traits.exceptions import ignores
from game.rules.traits.modifiers import modifiers_for
from game.text.health import damage_words


def place_text(view: View, space: Space) -> str:
    """Its elevation is given unless that goes without saying."""
    board = board_of(view.layout)
    ground = board.ground_under(space)
    plain = space.z in (board.floor, ground) if board.level else space.z == ground == 0
    return f"{list(space.square)}" + f" at elevation {space.z * FEET} ft" * (not plain)


def fall_text(view: View, end: Space, feet: int) -> str:
    """To follow the creature's name."""
    into = "into the pit at" if board_of(view.layout).is_all(end, Terrain.PIT) else "to"
    return f"falls {feet} ft {into} {list(end.square)}"


def fall_harm(view: View, who: str, fall: Fall) -> str:
    """What the landing does."""
    if not fall.packet.parts:
        return "unhurt"
    if trait := ignores(view, who, "falling"):
        return f"unhurt, by {trait.name}"
    damage = damage_to(view, who, fall.packet)
    spared = "immune" in damage.against("bludgeoning") or modifiers_for(view, who, "immune", None, ("prone",))
    return damage_words(view, damage) + ", and prone if that hurts" * (not spared)
