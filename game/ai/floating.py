"""Powers that raise or lower whoever floats, as Levitate's do."""

from collections.abc import Iterator

from game.ai.positioning import Intent, Positioning
from game.model.commands import UseFeature
from game.model.definitions import Lift
from game.model.srd_terms import FEET
from game.rules.creature.conditions import flagged
from game.rules.plans import is_legal
from game.rules.powers.known import powers_of


def bring_down(places: Positioning) -> Intent | None:
    """With nothing to attack, it leaves nobody hanging: itself, or a foe that it holds up."""
    threats = places.threats
    for each in (threats.me, *threats.foes):
        if each.space.z > (ground := threats.board.ground_under(each.space)) and flagged(
            threats.view, each.id, "floats"
        ):
            for command, _ in _lifts(places, each.id, ground):
                return Intent([command], "comes down" if each is threats.me else f"lowers {threats.view.name(each.id)}")
    return None


def float_up(places: Positioning) -> Intent | None:
    """Once it has acted, if that is safer."""
    me = places.threats.me
    if not places.mover.gait.floats or places.is_threatened(places.here) or not me.profile.shoots or not places.left:
        return None
    for command, feet in _lifts(places, me.id, places.threats.board.ceiling):
        top = min(me.space.z + min(feet, places.left) // FEET, places.threats.board.ceiling - me.space.span)
        if places.exposure_at(me.space.in_layer(top)) < places.exposure(places.here):
            return Intent([command], "floats up out of reach")
    return None


def _lifts(places: Positioning, target: str, z: int) -> Iterator[tuple[UseFeature, int]]:
    """Each legal one toward that layer, with how far it could go."""
    view, who = places.threats.view, places.threats.who
    for grant in powers_of(view, who):
        for op in grant.power.do:
            if isinstance(op, Lift) and op.either_way and (grant.power.aim == "self") == (target == who):
                command = UseFeature(who, grant.power.id, targets=(target,) * (target != who), elevation=z * FEET)
                if is_legal(view, command):
                    yield command, op.feet
