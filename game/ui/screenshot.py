"""The real screen, drawn once with no window."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Surface

from game.battle.battle import Battle
from game.model import limits
from game.model.commands import CreatureCommand
from game.model.scenario import ScriptStep
from game.ui.battle_screen import BattleScreen, Exits
from game.ui.input.aiming import answer_to
from game.ui.lessons.slide_renderer import picture_of
from game.ui.lessons.slides import Deck
from game.ui.session.players import Humans
from game.ui.session.session import Session
from game.ui.widgets.frame import SMALLEST
from game.ui.widgets.page import Page


def still(battle: Battle, asker: str = "") -> BattleScreen:
    """A screen that takes no input. As in a script, every creature is the player's, but for fog of war."""
    view, humans = battle.view, Humans(battle)
    played = view.turn.order
    viewer = asker or next((who for who in (view.turn.active, *played) if who in humans), None)
    if view.layout.ground.fog_of_war and viewer:
        played = tuple(who for who in played if view.side(who) == view.side(viewer))
    return BattleScreen(Session(battle, played), Exits(*[lambda: None] * len(Exits._fields)))


def shot(battle: Battle, size: tuple[int, int], step: ScriptStep | None = None) -> Surface:
    """`step` is the last one performed: its caption is shown and, if it was a question, its answer."""
    question = step.command if step and step.asks and isinstance(step.command, CreatureCommand) else None
    screen = still(battle, question.by if question else "")
    if step:
        screen.caption = step.say
    if question:
        shown = screen.session.shown
        screen.pinned, screen.asker = answer_to(shown if shown.viewer else battle.view, question), question.by

    def draw(whole: tuple[int, int]) -> Surface:
        page = Page(Surface(whole, 0, 32))
        screen.draw(page)
        return page.surface

    return _sized(draw, size)


def lesson_shot(battle: Battle, steps: Sequence[ScriptStep], step: int | None, size: tuple[int, int]) -> Surface:
    """The presenter's slide after that many steps, or its last."""
    deck = Deck(battle, steps[:step], every_step=step is not None)
    deck.seek(len(deck.slides) if step is None else step)
    return _sized(partial(picture_of, deck.battle, deck.slide), size)


def _sized(draw: Callable[[tuple[int, int]], Surface], size: tuple[int, int]) -> Surface:
    """Below the smallest window, the picture is that window's, shrunk."""
    grow = max(1, SMALLEST[0] / size[0], SMALLEST[1] / size[1])
    width, height = (min(round(side * grow), limits.PIXELS_A_SIDE) for side in size)
    surface = draw((width, height))
    return surface if surface.size == size else pygame.transform.smoothscale(surface, size)
