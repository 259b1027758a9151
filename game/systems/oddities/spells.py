"""The oddities of spells."""

from game.model.magic import Casting, Zone
from game.rules.checks import check_test, dc_term
from game.rules.use import zone_of
from game.systems.d20 import check
from game.systems.oddities.occasion import Occasion, Oddity

_COUNTER_DC = 10


def _counter(now: Occasion) -> None:
    """The trigger's amount is the level of the spell being cast."""
    world, who, trigger = now.stage.world, now.use.by, now.trigger
    if trigger:
        test = check_test(world, who, world.get(who, Casting).ability, dc_term(_COUNTER_DC + trigger.amount))
        trigger.cancelled = now.use.level >= trigger.amount or check(now.stage, test).success


def _move_zone(now: Occasion) -> None:
    world, use = now.stage.world, now.use
    if use.point and (found := zone_of(world, use.origin)):
        squares = tuple(sorted(use.spread.squares)) if use.spread else (use.point,)
        world.change(found[0], Zone, squares=squares, point=use.point)


ODDITIES: dict[str, Oddity] = {"counter": _counter, "move-zone": _move_zone}
