"""The operations that move a creature without its walking, or out of its turn."""

from game.model.definitions import Push, Reposition, Teleport
from game.model.view import View
from game.rules.grid.distance import distance
from game.rules.movement.forced_movement import is_upright, push_path
from game.rules.movement.placement import room_at
from game.rules.operations.outcomes import Described, Movement, MoveOffer, Outcomes, Targets, in_order
from game.rules.powers.activation import Activation


def push(view: View, use: Activation, op: Push, targets: Targets) -> Outcomes:
    living = in_order(view, targets)
    # The farthest go first, so that they are not in the others' way.
    for who in sorted(living, key=lambda who: -op.feet * distance(view, use.by, who)):
        if who in view.bodies and who != use.by:
            path = tuple(push_path(view, view.space(use.by), who, op.feet))
            upright = is_upright(view.space(use.by), view.space(who))
            yield Movement(who, path, "pushed", op.feet, together=len(living) > 1, upright=upright)


def teleport(view: View, use: Activation, op: Teleport, targets: Targets) -> Outcomes:
    if use.point or use.anyone:
        yield Movement(use.by, (room_at(view, use.by, use.point, use.z),) if use.point else (), "teleport")


def reposition(view: View, use: Activation, op: Reposition, targets: Targets) -> Outcomes:
    if use.anyone:
        share = {0.5: "half ", 1: ""}.get(op.speeds, f"{op.speeds:g} times ")
        yield Described(use.by, f"may {'fly' if op.flying else 'move'} up to {share}its speed")
    else:
        yield from (MoveOffer(who, op, use.power.name) for who in dict.fromkeys(in_order(view, targets)))
