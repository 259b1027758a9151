"""The oddities of monsters."""

from game.rules.stealth import search_test
from game.systems.oddities.occasion import Occasion, Oddity
from game.systems.stealth import search


def _search(now: Occasion) -> None:
    search(now.stage, search_test(now.stage.world, now.use.by, "perception"))


ODDITIES: dict[str, Oddity] = {"search": _search}
