"""Rolling to hide and to search."""

from msgspec.structs import replace

from game.model.events import Rolled
from game.model.map_objects import Gate
from game.model.notices import Found, HidingChanged
from game.model.rolls import D20Test
from game.model.turn_state import Hidden
from game.rules.actions.stealth import (
    TRAPDOOR_DC,
    could_notice,
    hiding_from,
    noticed_up_to,
    unfound_trapdoors,
    watchers,
)
from game.rules.d20.odds import wins
from game.systems import effects
from game.systems.context import Context
from game.systems.d20 import EXACT, check, roll_quietly
from game.systems.perception import give_away, hush


def hide(context: Context, test: D20Test) -> None:
    world, who = context.world, test.by
    total = check(context, test, EXACT).total
    foes, keen = watchers(world, who), noticed_up_to(world, who)
    fooled = tuple(foe for foe in foes if foe not in keen or total > keen[foe])
    if fooled:
        world.set(who, Hidden(total, fooled, world.space(who).square))
        hush(context, who)
        context.emit(HidingChanged(who, "hid", tuple(foe for foe in foes if foe not in fooled)))
    else:
        world.remove(who, Hidden)
        context.emit(HidingChanged(who, "failed"))


def search(context: Context, test: D20Test) -> None:
    """What one finds, it points out to its side."""
    world, who = context.world, test.by
    roll, side = roll_quietly(context, test, EXACT), world.side(who)
    creatures = [
        other
        for other in hiding_from(world, who)
        if wins(roll.total, world.get(other, Hidden).stealth, world.rules.starter_wins_ties)
        and could_notice(world, who, other)
    ]
    trapdoors = unfound_trapdoors(world, who) if roll.total >= TRAPDOOR_DC else []
    context.emit(Rolled(who, replace(roll, success=bool(creatures or trapdoors))))
    for other in creatures:
        give_away(context, other, (who,))
        context.emit(Found(who, other))
        if still := tuple(foe for foe in world.get(other, Hidden).from_ if world.side(foe) != side):
            world.change(other, Hidden, from_=still)
        else:
            effects.reveal(context, other)
    for key in trapdoors:
        gate = world.get(key, Gate)
        world.change(key, Gate, found_by=(*gate.found_by, side))
        context.emit(Found(who, trapdoor=gate.at))
    if not creatures and not trapdoors:
        context.emit(Found(who))
