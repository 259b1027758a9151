"""Planning to get on or off a mount, and where a rider who is thrown comes down."""

from msgspec.structs import replace

from game.geometry.squares import Space, Square, outward, squares_apart
from game.model.commands import Dismount, Mount
from game.model.creature import Budget, Stats
from game.model.rolls import D20Test
from game.model.view import View
from game.rules.action_economy import current_speed, movement_left, this_turn
from game.rules.actions.basic import ActionPlan, check_beside
from game.rules.creature.conditions import has, incapacitated
from game.rules.creature.riding import mount_of, rider_of
from game.rules.d20.checks import dc_term, save_test
from game.rules.grid.cover import walled_off
from game.rules.movement.mover import Mover, sizes_apart
from game.rules.movement.placement import nearest_room
from game.rules.refusal import Refusal, forbid

SEAT_DC = 10


def plan_mount(view: View, mount: Mount) -> ActionPlan:
    who, target = mount.by, mount.target
    check_beside(view, who, target)
    if why := why_unfit(view, who, target):
        raise Refusal(why)
    if view.side(target) != view.side(who):
        forbid(view, f"{view.name(target)} is not willing to carry {view.name(who)}.")
    for each in (who, target):
        if has(view, each, "prone") or incapacitated(view, each):
            raise Refusal(f"{view.name(each)} must be on its feet first.")
        if other := mount_of(view, each):
            raise Refusal(f"{view.name(each)} is already riding {view.name(other)}.")
        if other := rider_of(view, each):
            raise Refusal(f"{view.name(each)} already carries {view.name(other)}.")
    return ActionPlan(mount, _pay(view, who), to=view.space(target))


def why_unfit(view: View, who: str, mount: str) -> str | None:
    if sizes_apart(view, mount, who) > 0:
        return None
    size = view.get(mount, Stats).size.capitalize()
    return f"{view.name(mount)} is {size}, and a mount must be at least one size larger than {view.name(who)}."


def plan_dismount(view: View, dismount: Dismount) -> ActionPlan:
    who = dismount.by
    if not (mount := mount_of(view, who)):
        raise Refusal(f"{view.name(who)} is not riding.")
    budget, end = _pay(view, who), beside_mount(view, who, dismount.to)
    if end is None:
        where = f"{list(dismount.to)} is not a" if dismount.to else "There is no"
        raise Refusal(f"{where} free space within 5 ft of {view.name(mount)}.")
    return ActionPlan(dismount, budget, to=end)


def beside_mount(view: View, who: str, square: Square | None = None) -> Space | None:
    """On the ground if that is within 5 ft, and otherwise in the air. Without a square, the best of them."""
    mover, found = Mover(view, who), []
    saddle, board, span = mover.start, mover.board, mover.gait.span
    for there in [square] if square else outward(saddle.square, saddle.span + span):
        stands = board.space_at(there, span)
        space = stands if stands is None or stands.z >= saddle.z - 1 else board.space_at(there, span, saddle.z)
        if (
            space
            and squares_apart(space, saddle) == 1
            and not mover.in_the_way(space)
            and not walled_off(view, saddle, space)
        ):
            found.append(space)
    return min(found, key=lambda space: (space.z - board.ground_under(space), space.span < span), default=None)


def thrown_to(view: View, who: str) -> Space | None:
    return beside_mount(view, who) or nearest_room(view, who, view.space(who).square, grounded=True)


def seat_test(view: View, who: str) -> D20Test | None:
    return save_test(view, who, "dex", dc_term(SEAT_DC, "DC to stay mounted"), None, ("prone",))


def _pay(view: View, who: str) -> Budget:
    """Half of its speed, once in a turn."""
    budget, speed, left, name = (
        view.get(who, Budget),
        current_speed(view, who),
        movement_left(view, who),
        view.name(who),
    )
    if not speed:
        forbid(view, f"{name} cannot mount or dismount at speed 0.")
    if (mark := this_turn(view, "mount")) in budget.once:
        forbid(view, f"{name} can mount or dismount only once in a turn.")
    if speed // 2 > left:
        forbid(view, f"Mounting or dismounting costs {speed // 2} ft, and {name} has {left} ft left.")
    return replace(budget, moved=budget.moved + speed // 2, once=(*budget.once, mark), run=0)
