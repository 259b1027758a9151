"""The real screen, drawn once with no window."""

import pygame
from pygame import Surface

from game.battle.battle import Battle
from game.model.commands import Act
from game.model.scenario import ScriptStep
from game.ui.screen import BattleScreen, Exits
from game.ui.table.aiming import answer_to
from game.ui.table.table import Table
from game.ui.widgets.frame import SMALLEST
from game.ui.widgets.page import Page


def still(battle: Battle) -> BattleScreen:
    """A screen that takes no input. As in a script, every creature is the player's."""
    return BattleScreen(Table(battle, battle.view.turn.order), Exits(*[lambda: None] * len(Exits._fields)))


def shot(battle: Battle, size: tuple[int, int], step: ScriptStep | None = None) -> Surface:
    """`step` is the last one performed: its caption is shown and, if it was a question, its answer."""
    screen = still(battle)
    if step:
        screen.caption = step.say
        if step.asks and isinstance(step.command, Act):
            screen.pinned, screen.asker = answer_to(battle.view, step.command), step.command.by
    # Below the smallest window, the picture is that window's, shrunk.
    grow = min(4, max(1, SMALLEST[0] / size[0], SMALLEST[1] / size[1]))
    surface = Surface((round(size[0] * grow), round(size[1] * grow)), 0, 32)
    screen.draw(Page(surface))
    return surface if surface.size == size else pygame.transform.smoothscale(surface, size)
