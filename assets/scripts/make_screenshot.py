"""Draws docs/battle.png: the real screen, with the pointer on a foe that the archer must run a risk to reach."""

from pathlib import Path

import pygame

from game.battle.battle import Battle
from game.battle.opening import open_battle
from game.battle.script import perform
from game.model.commands import Cast, EndTurn, Move, Step, Strike
from game.model.scenario import Forced, ScriptStep
from game.ui.shot import still
from game.ui.widgets.frame import DESIGNED
from game.ui.widgets.page import Page

OUT = Path(__file__).parents[2] / "docs" / "battle.png"
HERO, FOE = "wren", "ogre"

TURNS: dict[str, list[Step]] = {
    "brannoc": [Move("brannoc", to=(10, 3)), Strike("brannoc", "ogre")],
    "ilsa": [Move("ilsa", to=(8, 2)), Strike("ilsa", "skeleton"), Cast("ilsa", "spiritual-weapon", target="ogre")],
    "oswin": [Move("oswin", to=(6, 7)), Cast("oswin", "web", point=(16, 7))],
    "ogre": [Strike("ogre", "brannoc", "greatclub")],
    "skeleton": [Strike("skeleton", "ilsa", "shortsword")],
}
ROLLS = {"brannoc": 14, "ilsa": 11, "oswin": 4, "ogre": 15, "skeleton": 7}


def _suits(order: tuple[str, ...]) -> bool:
    places = [order.index(who) for who in ("brannoc", "ogre", HERO)]
    return places == sorted(places) and max(order.index("ilsa"), order.index("oswin")) < places[-1] < len(order) - 1


def staged() -> Battle:
    """The archer's first turn, once the lines have met."""
    battles = (open_battle("gatehouse", seed=seed).battle for seed in range(1000))
    battle = next(b for b in battles if _suits(b.view.turn.order))
    while (who := battle.view.turn.active) != HERO:
        for command in [*TURNS.get(who, []), EndTurn()]:
            perform(battle, ScriptStep(command, forced=Forced(d20=(ROLLS.get(who, 10),), dice=(3, 4))))
    return battle


def main() -> None:
    screen, surface = still(staged()), pygame.Surface(DESIGNED, 0, 32)
    screen.table.choose(next(choice for choice in screen.table.hand.choices if choice.id == "shortsword"))
    screen.draw(Page(surface))
    x, y = screen.camera.middle(screen.table.shown.space(FOE))
    screen.draw(Page(surface, (round(x), round(y))))
    pygame.image.save(surface, OUT)


if __name__ == "__main__":
    main()
