"""The oddities of class features."""

from game.model.creature import Budget
from game.systems.oddities.occasion import Occasion, Oddity


def _extra_action(now: Occasion) -> None:
    now.stage.world.change(now.use.by, Budget, action=True)


ODDITIES: dict[str, Oddity] = {"extra-action": _extra_action}
