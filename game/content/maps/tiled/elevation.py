"""Heights in feet, as a map's properties state them."""

from game.content.maps.tiled.values import Properties, to_whole
from game.model import limits
from game.model.errors import BadInput
from game.model.srd_terms import FEET


def stated_height(properties: Properties, key: str = "elevation", highest: int = limits.HIGHEST_FEET) -> int | None:
    """In layers."""
    if (value := properties.get(key, "")) == "":
        return None
    feet = to_whole(value, f"{key}, in feet,", limits.LOWEST_FEET, highest)
    if feet % FEET:
        raise BadInput(f"{key}, in feet, must be a multiple of {FEET}, not {feet}")
    return feet // FEET
