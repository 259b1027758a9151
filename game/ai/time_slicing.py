"""The computer's next decision, worked out a few milliseconds at a time so that the window never waits for it."""

from time import perf_counter

from game.ai.lurking import lies_in_wait
from game.ai.player import Level, is_going_round, play_one
from game.ai.positioning import Intent
from game.ai.tactical import ponder
from game.battle.battle import Battle
from game.model.commands import EndTurn
from game.model.events import Event
from game.rules.perception import as_known_to


class SlicedDecision:
    """Good only until the battle changes."""

    def __init__(self, battle: Battle, level: Level) -> None:
        self._battle, self._level, view = battle, level, battle.view
        self._intent = Intent([EndTurn()], "") if is_going_round(battle) else None
        instant = level == "simple" or battle.prompt or self._intent
        known = None if instant else as_known_to(view, view.side(view.turn.active))
        self._pondering = ponder(known) if known and not lies_in_wait(known, view.turn.active) else None

    def is_ready_after(self, seconds: float) -> bool:
        until = perf_counter() + seconds
        while self._pondering:
            try:
                next(self._pondering)
            except StopIteration as done:
                self._pondering, self._intent = None, done.value
            if perf_counter() >= until:
                break
        return not self._pondering

    def play(self) -> list[Event]:
        return play_one(self._battle, self._level, self._intent)
