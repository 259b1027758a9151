"""The words that name a terrain."""

from game.content.io.files import slug
from game.content.maps.tiled.values import Properties
from game.model.errors import unknown
from game.model.terrain import TERRAIN_BY_ID, Terrain

_NAMES = {name: each for name, each in TERRAIN_BY_ID.items() if each is not Terrain.STAIRS} | {
    "collision": Terrain.WALL
}
_STAIRS = ("stair", "staircase", "stairway")


def named_terrain(name: str) -> Terrain | None:
    """Layers are usually named in the plural. Most names and classes are not meant as terrain, so none is an error."""
    word = slug(name)
    return _NAMES.get(word) or _NAMES.get(word.removesuffix("s")) or _NAMES.get(word.removesuffix("es"))


def names_stairs(name: str) -> bool:
    """Apart from the other terrains, since on a level map such a name must not clear a wall or a pool."""
    return slug(name).removesuffix("s") in _STAIRS


def stated_terrain(properties: Properties) -> Terrain | None:
    if not (name := str(properties.get("terrain", ""))):
        return None
    if not (terrain := Terrain.STAIRS if names_stairs(name) else named_terrain(name)):
        raise unknown("terrain", slug(name), TERRAIN_BY_ID)
    return terrain
