"""Where a foe could strike on its next turn."""

from itertools import product

from game.geometry.squares import Space, Square, squares_apart
from game.model.creature import Budget
from game.model.effects import ActiveEffects
from game.model.srd_terms import FEET
from game.model.view import View
from game.preview.reach_map import Level
from game.rules.action_economy import current_speed, why_idle
from game.rules.actions.move_search import reachable
from game.rules.combat.opportunity_attacks import reaches
from game.rules.combat.weapons import attacks_of
from game.rules.creature.conditions import has
from game.rules.creature.riding import steed_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.movement.mover import Mover


def danger_zone(view: View, who: str, level: Level | None = None) -> set[Square]:
    """Where it could strike a creature at that level in melee on a fresh turn, were nobody else to move."""
    feet = max(reaches(view, who).values(), default=0)
    if why_idle(view, who) or not feet:
        return set()
    fresh = _afoot(view, steed_of(view, who))
    mover, out = Mover(fresh, steed_of(view, who)), feet // FEET
    level, struck = level or Level(mover.board), set[Square]()
    missed: dict[Square, int] = {}
    """Squares that it came near at the wrong height, each with a layer to try."""

    def strike_from(spaces: list[Space]) -> None:
        spaces = [space for space in spaces if not mover.in_the_way(space)]
        # The squares that it covers need no lines, and leave few others to try.
        for ring, space in product((0, out), spaces):
            for square in set(mover.board.squares_in(space.grown(ring))) - struck:
                if not (there := level.cube_nearest(square, space)):
                    continue
                apart = squares_apart(space, there)
                if apart > out:
                    missed.setdefault(square, there.z + out if space.z > there.z else there.z - space.span + 1 - out)
                elif apart > 1 and feet_between(view.rules, space, there) > feet:
                    continue
                elif apart and walled_off(view, space, there):
                    missed.update({square: there.z} if there.z != space.z else {})
                else:
                    struck.add(square)

    strike_from([mover.start, *map(mover.space_at, reachable(fresh, who))])
    for z in sorted({z for square, z in missed.items() if square not in struck}):
        strike_from([mover.steps.filled((*square, z)) for square in reachable(fresh, who, 0, z)])
    return struck


def shoots(view: View, who: str) -> bool:
    return not why_idle(view, who) and any(attack.range for attack in attacks_of(view, who))


def _afoot(view: View, who: str) -> View:
    speed = current_speed(view, who)
    if not speed or not has(view, who, "prone"):
        return view.with_components(who, Budget())
    rest = tuple(effect for effect in view.get(who, ActiveEffects).effects if effect.trait.id != "prone")
    return view.with_components(who, Budget(moved=speed // 2), ActiveEffects(rest))
