"""A battle as a scene: its pause menu, its autosave, and what follows its end."""

import random
import sys
from collections.abc import Callable
from functools import partial

from pygame import Event

from game.battle.battle import Battle
from game.battle.shipped import shipped_id
from game.model.commands import Begin
from game.model.creature import Identity
from game.model.errors import BadInput
from game.model.scenario import Scenario
from game.ui import menus, storage
from game.ui.battle_screen import BattleScreen, Exits
from game.ui.coach.card import draw_tip, handle_tip
from game.ui.coach.coach import Coach
from game.ui.lessons.exports import Exports
from game.ui.scene import Host, Scene
from game.ui.scenes.options import Options
from game.ui.scenes.results import Results
from game.ui.scenes.saves import Saves
from game.ui.scenes.skirmishes import Skirmishes
from game.ui.session.session import Session
from game.ui.widgets.dialog import Button, Dialog
from game.ui.widgets.page import Page, Press

Afterwards = Callable[[Battle], None]


class BattleScene(Scene):
    is_menu = False

    def __init__(self, host: Host, battle: Battle, afterwards: Afterwards | None = None) -> None:
        self._host, self._afterwards = host, afterwards
        self.session = Session(battle, None, host.settings)
        self.session.keep_settings = host.keep_settings
        exits = Exits(self._quick_save, self._pause, self._again, host.home)
        self.screen = BattleScreen(self.session, exits, opening=is_new(battle))
        self.coach = Coach(self.session)
        self._autosaved: object = None
        self._ended = self._counted = False

    @property
    def question(self) -> object:
        return self.session.prompt or self.session.curtain or None

    @property
    def kept(self) -> storage.Game:
        """What its saves hold."""
        return self.session.battle

    @property
    def _failure(self) -> str:
        return f"The {storage.noun_of(self.kept)} was not saved"

    def draw(self, page: Page) -> None:
        self.screen.draw(page)
        draw_tip(page, self.coach, self.screen.camera)

    def handle(self, event: Event, page: Page) -> bool:
        if not handle_tip(event, self.coach, page.settings):
            self.screen.handle(event, page)
        return True

    def advance(self, seconds: float) -> bool:
        changed, session = self.screen.advance(seconds), self.session
        changed |= self.coach.advance(seconds, self.screen.preview)
        # The battle's own turn, which runs ahead of the one that is being shown.
        turn = session.battle.view.turn
        if self._autosaved != (moment := (turn.round, turn.index, session.battle.decider is None)):
            self._autosaved = moment
            self.autosave()
        ended, self._ended = self._ended, session.over
        if session.over and not ended:
            self._count_win()
            self._show_results()
        return changed

    def leave(self, then: Press) -> None:
        if error := self.autosave():
            menus.confirm(self._host, self._failure, str(error), "Leave it anyway", then)
        else:
            then()

    def autosave(self) -> BadInput | None:
        """Not before the player has acted: a glance at a new battle must not cost the unfinished one."""
        if self.session.touched:
            try:
                self._host.autosaves.write(self.kept)
            except BadInput as error:
                print(error, file=sys.stderr)
                self._host.tell(f"No autosave: {error}")
                return error
        return None

    def _pause(self) -> None:
        host, battle, choice = self._host, self.session.battle, partial(menus.choice, self._host)
        restart = partial(menus.confirm, host, "Start again?", "This battle begins anew, with new dice.", "Start again")
        buttons = [
            choice("Results", self._show_results) if self.session.over else choice("Resume"),
            choice("Save", lambda: host.push(Saves(host, battle))),
            choice("Load", lambda: host.push(Saves(host))),
            choice("Rules", lambda: host.explain(None)),
            choice("Settings", lambda: host.push(Options(host))),
            choice("Start again", partial(restart, self._again)),
            choice("Open in the lab", partial(host.lab, battle)),
            choice("Export the log", lambda: host.push(Exports(host, battle, humans=self.session.viewers))),
            choice("Title screen", host.home),
            choice("Quit", host.quit),
        ]
        words = f"{battle.setting.title} · round {self.session.shown.turn.round}"
        host.show(Dialog("Paused", words, buttons, partial(host.show, None), width=420))

    def _quick_save(self) -> None:
        try:
            self._host.tell(f"Saved to {storage.save(self.kept)}")
        except BadInput as error:
            menus.trouble(self._host, self._failure, error)

    def _again(self) -> None:
        # Or the battle would be autosaved after it is wound back.
        self.autosave()
        self.session.touched = False
        self._host.play(_afresh(self.session.battle), self._afterwards)

    def _count_win(self) -> None:
        """Once, however often the last blow is undone, and never when people played both sides."""
        battle, won = self.session.battle, self._host.settings.won
        if self.session.touched and not self._counted and _is_won(battle):
            self._counted = True
            if name := shipped_id(battle):
                won[name] = won.get(name, 0) + 1
                self._host.keep_settings()

    def _show_results(self) -> None:
        host = self._host
        ways = [Button("Continue", self._go_on)]
        if not self._afterwards:
            again, another = Button("Play again", self._again), Button("Another battle", self._another)
            ways = [another, again] if _is_won(self.session.battle) else [again, another]
            ways.append(Button("Title screen", host.home))
        host.push(Results(host, self.session.battle, ways))

    def _another(self) -> None:
        """Back to where this one was chosen or, from the title, on to the skirmishes."""
        self._go_on()
        if len(self._host.scenes) == 1:
            self._host.push(Skirmishes(self._host))

    def _go_on(self) -> None:
        """Closes the results, and the battle under them."""
        self._host.back()
        self._host.back()
        if self._afterwards:
            self._afterwards(self.session.battle)


def is_new(battle: Battle) -> bool:
    return len(battle.history) <= 1 and not battle.prompt


def _is_won(battle: Battle) -> bool:
    """By the one side that people played."""
    return {one.side for _, one in battle.view.all(Identity) if one.control == "human"} == {battle.view.turn.winner}


def _afresh(battle: Battle) -> Battle:
    """Winds it back to before initiative, so that a battle loaded from a save can start again too."""
    while battle.can_undo:
        battle.undo()
    first = battle.history[0]
    battle.rewind(first)
    rolls = not isinstance(first.command, Begin) or first.command.roll
    return Battle.begin(Scenario(battle.setting, battle.snapshot(), rolls), random.getrandbits(32))
