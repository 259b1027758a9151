"""Where a foe could strike on its next turn."""

from game.geometry.squares import Square, squares_apart, squares_of
from game.model.creature import Budget
from game.model.effects import ActiveEffects
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import current_speed, why_idle
from game.rules.actions.move import reachable
from game.rules.combat.opportunity_attacks import reaches
from game.rules.combat.weapons import attacks_of
from game.rules.creature.conditions import has
from game.rules.creature.riding import steed_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.movement.mover import Mover


def danger_zone(view: View, who: str) -> set[Square]:
    """The squares that it could walk to and strike in melee on a fresh turn, were nobody else to move."""
    feet = max(reaches(view, who).values(), default=0)
    if why_idle(view, who) or not feet:
        return set()
    fresh = _afoot(view, steed_of(view, who))
    mover, out = Mover(fresh, steed_of(view, who)), feet // FEET
    spaces = [space for space in map(mover.space_at, reachable(fresh, who)) if not mover.in_the_way(space)]
    struck = {square for space in spaces for square in squares_of(space)}
    for space in spaces:
        for square in set(mover.board.squares_in(space.grown(out))) - struck:
            there = mover.board.standing(square)
            near = squares_apart(space, there) == 1 or feet_between(view.rules, space, there) <= feet
            if near and mover.board.fits(there) and not walled_off(view, space, there):
                struck.add(square)
    return struck


def shoots(view: View, who: str) -> bool:
    return not why_idle(view, who) and any(attack.range for attack in attacks_of(view, who))


def _afoot(view: View, who: str) -> View:
    speed = current_speed(view, who)
    if not speed or not has(view, who, "prone"):
        return view.with_components(who, Budget())
    rest = tuple(effect for effect in view.get(who, ActiveEffects).effects if effect.trait.id != "prone")
    return view.with_components(who, Budget(moved=speed // 2), ActiveEffects(rest))
