"""Draws docs/expedition.png: the real camp screen, as the party weighs a night's sleep."""

from pathlib import Path

import pygame

from game.content.catalog import locate
from game.expedition.choices import Linger, March, Settle
from game.expedition.expedition import Expedition
from game.expedition.reading import read_charter
from game.expedition.running import fight
from game.ui.expedition.venture import Venture
from game.ui.shell import Shell
from game.ui.widgets.frame import DESIGNED
from game.ui.widgets.page import Page

OUT = Path(__file__).parents[2] / "docs" / "expedition.png"


def staged() -> Expedition:
    """The first battle is behind it, and night is falling on the first camp."""
    expedition = Expedition.begin(read_charter(locate("fever-road")), 5)
    expedition.choose(March("gallows", "slow"))
    fight(expedition)
    expedition.choose(Settle())
    expedition.choose(March("fold", "slow"))
    expedition.choose(Linger(6))
    return expedition


def main() -> None:
    venture, surface = Venture(Shell(), staged()), pygame.Surface(DESIGNED, 0, 32)
    venture.tab, venture.camp.kind = "camp", "long"
    venture.draw(Page(surface))
    pygame.image.save(surface, OUT)


if __name__ == "__main__":
    main()
