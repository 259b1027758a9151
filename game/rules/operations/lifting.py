"""The operation that raises or lowers a creature where it is."""

from functools import cache

from game.geometry.squares import Space, squares_apart
from game.model.definitions import Alternative, Choose, Lift
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import movement_left
from game.rules.actions.move import MovePlan, planned_steps
from game.rules.creature.riding import mount_of
from game.rules.movement.falling import fall_from
from game.rules.movement.mover import Mover
from game.rules.movement.step_costs import Stride
from game.rules.operations.outcomes import Decision, Described, Movement, Outcomes, RunOperations, Targets, in_order
from game.rules.powers.activation import Activation


def lift(view: View, use: Activation, op: Lift, targets: Targets) -> Outcomes:
    if use.anyone:
        yield Described(use.by, _in_words(op))
        return
    for who in dict.fromkeys(in_order(view, targets)):
        mover, pays = Mover(view, who), use.power.cost == "movement" and who == use.by
        start, feet = mover.start, min(abs(op.feet), movement_left(view, who)) if pays else abs(op.feet)
        if op.lands:
            if (drop := fall_from(view, who, start)).feet > 0 and not mount_of(view, who):
                yield Movement(who, (drop.end,), "lifted")
            continue
        way = 1 if op.feet > 0 else -1
        ends = _room(mover, way, feet)[::-1] + (_room(mover, -way, feet) if op.either_way else [])
        if use.z is not None and (op.at_most or op.either_way):
            wanted = use.z
            ends = [end for end in [min((start, *ends), key=lambda end: abs(end.z - wanted))] if end != start]
        if ends[1:] and (op.at_most or op.either_way):
            yield _how_far(use, who, [(end.z - start.z) * FEET for end in ends])
        elif ends and pays:
            yield _own_move(mover, ends[0])
        else:
            yield Movement(who, tuple(ends[:1]), "lifted")


def _room(mover: Mover, way: int, feet: int) -> list[Space]:
    """The spaces that it could stop in, up to the ceiling, the ground or another creature."""
    start, mount, found = mover.start, mount_of(mover.view, mover.who), []
    for layers in range(1, feet // FEET + 1):
        space = mover.board.space_at(start.square, mover.gait.span, start.z + way * layers)
        if space is None or any(not squares_apart(b.space, space) for b in mover.others if b.id != mount):
            break
        if not mover.in_the_way(space):
            found.append(space)
    return found


def _how_far(use: Activation, who: str, rises: list[int]) -> Decision:
    options = tuple(map(_alternative, rises))
    runs = tuple((each.name, RunOperations(use, each.do, (who,))) for each in options)
    return Decision(use.by, Choose(options, text="How far?"), runs)


@cache
def _alternative(feet: int) -> Alternative:
    """A forecast knows an operation by its identity, so each rehearsal must meet the same one."""
    return Alternative(f"{'Up' if feet > 0 else 'Down'} {abs(feet)} ft", (Lift(feet),))


def _own_move(mover: Mover, end: Space) -> MovePlan:
    """It is paid for, and provokes, as any other."""
    start, way = mover.start, 1 if end.z > mover.start.z else -1
    strides = [Stride(end.in_layer(z + way), FEET, (), False, "air") for z in range(start.z, end.z, way)]
    return MovePlan(mover.who, planned_steps(mover, strides), flat=False)


def _in_words(op: Lift) -> str:
    if op.lands:
        return "floats to the ground"
    verb = "rises or sinks" if op.either_way else "rises" if op.feet > 0 else "sinks"
    return f"{verb} {'up to ' * (op.at_most or op.either_way)}{abs(op.feet)} ft"
