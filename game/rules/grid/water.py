"""Who is under water, and what that does to an attack."""

from game.model.creature import Speed, Stats
from game.model.equipment import Attack
from game.model.rolls import Term
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.creature.conditions import exceptions_of, is_flying
from game.rules.creature.riding import mount_of
from game.rules.grid.board import board_of

_THRUSTING = frozenset(("dagger", "javelin", "shortsword", "spear", "trident"))
_SHOOTING = frozenset(("crossbow", "net", "javelin", "spear", "trident", "dart"))


def is_underwater(view: View, who: str) -> bool:
    """With all of its squares in water. A flier skims over it unless it can swim, and a rider sits above it."""
    board, space = board_of(view.layout), view.space(who)
    if not board.is_all(space, Terrain.WATER) or space.z != board.ground_under(space) or mount_of(view, who):
        return False
    return not is_flying(view, who) or view.get(who, Speed).swim > 0


def fights_underwater(view: View, who: str) -> bool:
    return Terrain.WATER in board_of(view.layout).terrains and view.rules.underwater_combat and is_underwater(view, who)


def underwater_terms(view: View, who: str, attack: Attack, ranged: bool) -> list[Term]:
    """For a weapon attack by one who `fights_underwater`. A stat block's “Silvered Shortsword” is a shortsword."""
    if exceptions_of(view, who, "ignore", "underwater"):
        return []
    words = attack.id.split("-")
    if ranged and _SHOOTING.isdisjoint(words):
        return [Term("Shooting under water", "underwater", mode="disadvantage")]
    swims = view.get(who, Stats).speed.swim or view.get(who, Speed).swim
    if not ranged and not swims and _THRUSTING.isdisjoint(words):
        return [Term("Under water, with no swimming speed", "underwater", mode="disadvantage")]
    return []
