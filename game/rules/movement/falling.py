"""Who falls, how far, and where they land."""

from typing import NamedTuple

from game.geometry.squares import Space
from game.model.dice import Dice
from game.model.rolls import DamagePart
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.creature.conditions import is_flying
from game.rules.creature.grappling import grapples_on
from game.rules.creature.riding import mount_of
from game.rules.damage import DamagePacket, wound_for_average
from game.rules.grid.board import board_of
from game.rules.movement.mover import Mover, gait_of
from game.rules.movement.placement import nearest_room
from game.rules.movement.step_costs import has_hold

FEET_A_DIE, _MOST_DICE = 10, 20


class Fall(NamedTuple):
    end: Space
    feet: int

    @property
    def packet(self) -> DamagePacket:
        dice = min(self.feet // FEET_A_DIE, _MOST_DICE)
        parts = (DamagePart("The fall", Dice(dice, 6), "bludgeoning"),) * bool(dice)
        return DamagePacket(parts, wound_for_average(parts), frozenset(("falling",)))


def fall_from(view: View, who: str, space: Space) -> Fall:
    """Whoever would land in another's space lands in the nearest free one, and falls on if that is lower."""
    below = space.in_layer(board_of(view.layout).ground_under(space))
    taken = who in view.bodies and Mover(view, who).in_the_way(below)
    end = (nearest_room(view, who, space.square, grounded=True) if taken else None) or below
    return Fall(end, (space.z - min(below.z, end.z)) * FEET if space != below else 0)


def must_fall(view: View, who: str) -> bool:
    """Whether it is above the ground with nothing to keep it there. A rider falls only with its mount."""
    return not (_stays_up(view, who) or mount_of(view, who) or carrier_of(view, who))


def carrier_of(view: View, who: str) -> str | None:
    """Whoever holds it up: one who grapples it from off the ground or from above, and is not falling (our ruling)."""
    board, z = board_of(view.layout), view.space(who).z
    for holder in (hold.source for hold in grapples_on(view, who)):
        if holder is not None and holder in view.bodies and _stays_up(view, mount_of(view, holder) or holder):
            there = view.space(holder)
            if there.z > z or there.z > board.ground_under(there):
                return holder
    return None


def _stays_up(view: View, who: str) -> bool:
    if who in view.bodies and is_flying(view, who):
        return True
    board, space = board_of(view.layout), view.space(who)
    if space.z <= board.ground_under(space):
        return True
    gait = gait_of(view, who)
    return who in view.bodies and (gait.floats or has_hold(board, gait, space))
