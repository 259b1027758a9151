"""Runs a battle at the pace of its animation: takes the player's orders, and lets the computer take its turns."""

from collections.abc import Collection, Sequence
from typing import cast

from game.ai.player import play_one
from game.battle.battle import Battle
from game.model.commands import Act, Command, EndTurn
from game.model.creature import Identity
from game.model.prompts import Answer, Prompt
from game.rules.actions import ActionPlan
from game.rules.choices import Choice, choices
from game.rules.plans import Plan, plan
from game.rules.previews import Ranges, ranges
from game.rules.refusal import Refusal
from game.ui.table.aiming import Order
from game.ui.table.decisions import Decisions
from game.ui.table.playback import Playback
from game.ui.table.shown import Shown
from game.ui.widgets.memo import Memo

NOTICE_SECONDS = 3.0
READING_SECONDS_A_LETTER = 0.04


class Table:
    def __init__(self, battle: Battle, humans: Collection[str] | None = None) -> None:
        self.battle = battle
        people = battle.view.all(Identity)
        self.humans = {who for who, one in people if one.control == "human"} if humans is None else humans
        self.playback = Playback(battle)
        self.notice, self._notice_left = "", 0.0
        self.touched = False
        """Whether the player has done anything worth keeping."""
        self._decisions = Decisions(battle, self.humans)
        self._orders: list[Order] = []
        self._armed: dict[str, str] = {}
        self._hurried: tuple[int, int] | None = None
        self._choices, self._ranges, self._undo = Memo[list[Choice]](), Memo[Ranges](), Memo[bool]()

    @property
    def shown(self) -> Shown:
        return self.playback.shown

    @property
    def waiting(self) -> bool:
        """For a player's command or answer."""
        return not self.playback.busy and not self._orders and self.battle.decider in self.humans

    @property
    def actor(self) -> str | None:
        """The creature to which the player can give a command right now."""
        return self.battle.decider if self.waiting and not self.battle.prompt else None

    @property
    def prompt(self) -> Prompt | None:
        return self.battle.prompt if self.waiting else None

    @property
    def over(self) -> bool:
        return not self.playback.busy and self.battle.decider is None

    @property
    def running(self) -> bool:
        return not self.waiting and not self.over

    @property
    def choices(self) -> list[Choice]:
        return self._choices.get(self.playback.version, lambda: choices(self.shown, self.shown.turn.active))

    @property
    def ranges(self) -> Ranges | None:
        who = self.actor
        return self._ranges.get(self.playback.version, lambda: ranges(self.battle.view, who)) if who else None

    @property
    def armed(self) -> Choice | None:
        """The choice that the pointer aims: the last one picked or, before that, what is in hand."""
        aimed = [choice for choice in self.choices if choice.aim != "none"]
        picked = self._armed.get(self.shown.turn.active)
        return max(aimed, key=lambda choice: (choice.id == picked, choice.in_hand), default=None)

    @property
    def can_undo(self) -> bool:
        return self._undo.get(self.playback.version, lambda: self._decisions.latest() is not None)

    def tell(self, words: str) -> None:
        self.notice, self._notice_left = words, NOTICE_SECONDS + READING_SECONDS_A_LETTER * len(words)

    def choose(self, choice: Choice) -> None:
        if choice.refusal:
            self.tell(choice.refusal)
        elif choice.aim != "none":
            self._armed[choice.command.by] = choice.id
        else:
            self._give(choice.command)

    def order(self, orders: Sequence[Order]) -> None:
        if self.actor and orders:
            self._give(orders[0].command)
            self._orders = list(orders[1:])

    def end_turn(self) -> None:
        self._give(EndTurn(self.actor))

    def answer(self, answer: Answer) -> None:
        if self.prompt:
            self.touched = True
            self.playback.play(self.battle.answer(answer))

    def undo(self) -> None:
        if self.can_undo:
            self._decisions.undo()
            self._jump()

    def redo(self) -> None:
        if self.battle.can_redo:
            self._decisions.redo()
            self._jump()

    def skip(self) -> None:
        """Skips the rest of this creature's turn, or as much of it as needs no player."""
        self._hurried = self._turn()
        self.playback.skip()

    def advance(self, seconds: float) -> None:
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = ""
        self.playback.advance(seconds)
        if self.playback.busy:
            return
        decider = self.battle.decider
        if decider is not None and decider not in self.humans:
            if not self.battle.prompt:
                self._decisions.note(sequel=False)
            self.playback.play(play_one(self.battle))
        elif self._orders and not self.battle.prompt:
            self._follow_up()
        else:
            self._orders, self._hurried = [], None
        if self._hurried == self._turn():
            self.playback.skip()

    def _follow_up(self) -> None:
        command, promised = self._orders.pop(0)
        if _kept(promised, plan(self.battle.view, command)):
            self._submit(command, sequel=True)
        else:
            self._orders = []
            self.tell("Things changed on the way, so the rest of that order was not carried out.")

    def _give(self, command: Act | EndTurn) -> None:
        if self.actor:
            self.notice = ""
            self._submit(command, sequel=False)

    def _submit(self, command: Act | EndTurn, sequel: bool) -> None:
        self._decisions.note(sequel)
        result = self.battle.submit(cast("Command", command))
        if isinstance(result, Refusal):
            self.tell(result.reason)
        else:
            self.touched = True
            self.playback.play(result)

    def _jump(self) -> None:
        self._orders, self._hurried, self.touched = [], None, True
        self.playback.reset()

    def _turn(self) -> tuple[int, int]:
        return self.shown.turn.round, self.shown.turn.index


def _kept(promised: Plan, now: Plan | Refusal) -> bool:
    """An action's plan holds the whole budget, which the move before it has rightly changed."""
    if isinstance(promised, ActionPlan) and isinstance(now, ActionPlan):
        return promised.summary == now.summary
    return promised == now
