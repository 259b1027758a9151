"""Heights in feet and the look of cliffs, as a map's properties state them."""

from typing import cast, get_args

from game.content.io.files import slug
from game.content.maps.tiled.values import Properties, to_whole
from game.model import limits
from game.model.errors import BadInput, unknown
from game.model.map_art import Cliffs
from game.model.srd_terms import FEET


def stated_height(properties: Properties, key: str = "elevation", highest: int = limits.HIGHEST_FEET) -> int | None:
    """In layers."""
    if (value := properties.get(key, "")) == "":
        return None
    feet = to_whole(value, f"{key}, in feet,", limits.LOWEST_FEET, highest)
    if feet % FEET:
        raise BadInput(f"{key}, in feet, must be a multiple of {FEET}, not {feet}")
    return feet // FEET


def stated_cliffs(properties: Properties) -> Cliffs | None:
    name = slug(str(properties.get("cliffs", "")))
    if name and name not in get_args(Cliffs):
        raise unknown("kind of cliffs", name, get_args(Cliffs))
    return cast("Cliffs", name) or None
