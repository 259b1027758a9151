"""A creature that keeps to its place under fog of war, so that a dungeon can be met a room at a time."""

from game.model.creature import Budget, Health, Identity
from game.model.view import View
from game.rules.fog.locating import Lookout
from game.rules.fog.memory import knowledge_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.traits.derived_stats import max_hp

_PATIENCE = 40
"""In rounds, after which it goes looking like any other. Two sides that both lurk would never meet."""
_ALARM, _FRESH = 30, 2
"""A foe or a marker within so many feet and in a clear line rouses it. The marker must be so few rounds old."""


def lies_in_wait(view: View, who: str) -> bool:
    """In its side's view. It does not answer a fight that it has not noticed for itself."""
    turn, health, budget = view.turn, view.get(who, Health), view.get(who, Budget)
    if not (view.layout.ground.fog_of_war and view.get(who, Identity).lurks) or who not in view.bodies:
        return False
    if turn.round > _PATIENCE or health.hp < max_hp(view, who) or any(health.wounds) or budget.moved or budget.fought:
        return False
    me = view.bodies[who]
    for each in knowledge_of(view, me.side).contacts.creatures.values():
        fresh = each.health.status == "up" and (each.located or turn.round <= each.round + _FRESH)
        if (
            fresh
            and feet_between(view.rules, me.space, each.space) <= _ALARM
            and not walled_off(view, me.space, each.space)
        ):
            return False
    lookout = Lookout(view, [me])
    return not any(body.side != me.side and body.up and lookout.locates(body) for body in view.bodies.values())
