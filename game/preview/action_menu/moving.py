"""Jumping, letting go, mounting and dismounting. Each is offered only where it could be of use."""

from collections.abc import Iterator

from game.geometry.squares import Space
from game.model.commands import Dismount, Jump, Mount, Move
from game.model.creature import Stats
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.model.view import View
from game.preview.action_menu.choice import Choice, whole, why_not
from game.rules.action_economy import current_speed, movement_left
from game.rules.actions.jump import has_run, jump_feet
from game.rules.actions.mounting import plan_dismount, why_unfit
from game.rules.actions.move import RUN_UP
from game.rules.creature.conditions import has
from game.rules.creature.riding import mount_of, rider_of, steed_of
from game.rules.grid.distance import distance
from game.rules.movement.falling import carrier_of, fall_from
from game.rules.movement.mover import Mover, mover_of
from game.text.places import fall_harm

_WORTH_CLEARING = (Terrain.DIFFICULT, Terrain.WATER)


def ways_to_move(view: View, who: str) -> Iterator[Choice]:
    if who not in view.bodies:
        return
    mover, mount = mover_of(view, steed_of(view, who)), mount_of(view, who)
    if mount:
        text = f"Gets off {view.name(mount)}, for half the speed."
        refusal = why_not(view, who, lambda *_: plan_dismount(view, Dismount(who)))
        yield Choice("dismount", "Dismount", "movement", text, Dismount(who), "square", refusal, timely=True)
    else:
        yield from _mounting(view, who)
    if mover.gait.flies or mover.gait.floats or mount_of(view, mover.who):
        return
    if not mover.falls_at(mover.start):
        yield from _jumping(view, who, mover)
    elif not carrier_of(view, mover.who):
        fall = fall_from(view, mover.who, mover.start)
        choice = whole(view, "let-go", "Drop down", "free", Move(who, to=mover.start.square, drop=True))
        yield choice._replace(text=f"Falls {fall.feet} ft: {fall_harm(view, mover.who, fall)}.", timely=True)


def _mounting(view: View, who: str) -> Iterator[Choice]:
    """A companion can carry a halfling, but is no steed to walk over to."""
    fit = [
        other
        for other, body in view.bodies.items()
        if body.side == view.side(who) and body.up and not (why_unfit(view, who, other) or rider_of(view, other))
    ]
    steeds = [other for other in fit if view.get(other, Stats).type != "humanoid"]
    near = any(distance(view, who, other) <= max(FEET, current_speed(view, who)) for other in steeds)
    if not rider_of(view, who) and (near or any(distance(view, who, other) <= FEET for other in fit)):
        text = "Gets on a willing creature that is at least one size larger, for half the speed."
        yield Choice("mount", "Mount", "movement", text, Mount(who, ""), "creature", timely=near)


def _jumping(view: View, who: str, mover: Mover) -> Iterator[Choice]:
    board, start, running = mover.board, mover.start, jump_feet(view, mover.who, True)
    near = board.squares_in(start.grown(RUN_UP // FEET + 1))
    gap = any(board.ground(square) < start.z - 1 and board.fits(Space.at(square)) for square in near)
    rough = any(board.at(square) in _WORTH_CLEARING or square in board.rough for square in near)
    useful = gap or rough or start.z > board.floor + 1
    if running < FEET or start.z != board.ground_under(start) or has(view, mover.who, "prone") or not useful:
        return
    text = f"A long jump clears {running} ft, after the run that it has had."
    if not has_run(view, mover.who):
        text = f"Clears {jump_feet(view, mover.who, False)} ft from standing, or {running} ft after a run of "
        text += f"{RUN_UP} ft. Point farther, and it runs first."
    spent = f"{view.name(mover.who)} has no movement left." if movement_left(view, mover.who) < FEET else None
    yield Choice("jump", "Long jump", "movement", text, Jump(who, start.square), "square", spent, timely=gap)
