"""Advantage and disadvantage on an attack that come from where everyone stands."""

from game.geometry.squares import on_opposite_sides, squares_apart
from game.model.creature import Reach
from game.model.rolls import Term
from game.model.srd_terms import FEET
from game.model.view import Body, View
from game.rules.creature.conditions import incapacitated, squeezing
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.grid.vision import sees, why_unseen

HIGH_GROUND_FEET, HIGH_GROUND_BONUS = 10, 2


def exposure_terms(view: View, attacker: str, target: str) -> list[Term]:
    """Those of any attack roll, even an area's."""
    terms = []
    if why := why_unseen(view, attacker, target):
        terms.append(Term(f"Cannot see {view.name(target)}: {why}", "sight", mode="disadvantage", cause=why))
    if why := why_unseen(view, target, attacker):
        terms.append(Term(f"Unseen by {view.name(target)}: {why}", "sight", mode="advantage", cause=why))
    if squeezing(view, attacker):
        terms.append(Term("Squeezing", "squeezing", mode="disadvantage"))
    if squeezing(view, target):
        terms.append(Term("Target: Squeezing", "squeezing", mode="advantage"))
    return terms


def position_terms(view: View, attacker: str, target: str, ranged: bool) -> list[Term]:
    terms = exposure_terms(view, attacker, target)
    if ranged:
        side = view.side(attacker)
        if view.rules.high_ground and (view.space(attacker).z - view.space(target).z) * FEET >= HIGH_GROUND_FEET:
            terms.append(Term("High ground", "high-ground", HIGH_GROUND_BONUS))
        if foe := next((b for b in view.bodies.values() if b.side != side and _hinders(view, b, attacker)), None):
            terms.append(Term(f"Shooting within {view.name(foe.id)}’s reach", "ranged-in-reach", mode="disadvantage"))
    elif view.rules.flanking and (ally := _flanker(view, attacker, target)):
        terms.append(Term(f"Flanking with {view.name(ally)}", "flanking", mode="advantage"))
    return terms


def _hinders(view: View, foe: Body, shooter: str) -> bool:
    rule, space = view.rules.shot_hindered_by, view.space(shooter)
    limit = view.get(foe.id, Reach).feet if rule == "reach" else FEET
    if not foe.up or feet_between(view.rules, foe.space, space) > limit or walled_off(view, foe.space, space):
        return False
    if rule == "any-neighbour":
        return True
    return not incapacitated(view, foe.id) and (rule == "reach" or sees(view, foe.id, shooter))


def _flanker(view: View, attacker: str, target: str) -> str | None:
    """Heights do not matter, so long as both are within 5 ft of the target (our ruling)."""
    mine, middle, side = view.space(attacker), view.space(target), view.side(attacker)
    for ally in view.bodies.values():
        if (
            ally.side == side
            and attacker != ally.id != target
            and squares_apart(ally.space, middle) == 1 == squares_apart(mine, middle)
            and on_opposite_sides(mine, ally.space, middle)
            and not incapacitated(view, ally.id)
            and not walled_off(view, ally.space, middle)
        ):
            return ally.id
    return None
