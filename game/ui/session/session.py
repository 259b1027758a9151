"""Runs a battle at the pace of its animation: takes the player's orders, and lets the computer take its turns."""

from collections.abc import Callable, Collection
from typing import cast

from msgspec.structs import replace

from game.battle.battle import Battle
from game.forecast.forecast import foresee
from game.model.commands import Command, CreatureCommand, Dash, EndTurn, Move
from game.model.notices import MoveCutShort
from game.model.view import View
from game.preview.action_menu.choice import Choice
from game.preview.end_turn_warning import unspent
from game.preview.pointer import Ranges, ranges
from game.rules.actions.basic import ActionPlan
from game.rules.actions.casting import PowerPlan
from game.rules.actions.move import MovePlan
from game.rules.operations.prompts import Answer, Prompt
from game.rules.plans import plan
from game.rules.refusal import Refusal
from game.rules.wary_moves import UNSEEN_OBSTACLE
from game.text.targets import target_summaries
from game.ui.input.aiming import Order, Preview
from game.ui.input.auto_reactions import habitual
from game.ui.input.selection import Selection
from game.ui.input.undo import UndoStack
from game.ui.playback.player import Playback
from game.ui.playback.shown_world import ShownWorld
from game.ui.session.ai_turns import AiTurns
from game.ui.session.hot_seat import HotSeat
from game.ui.session.players import Humans
from game.ui.settings import Habit, Settings
from game.ui.widgets.memo import Memo


def reading_seconds(notice: str) -> float:
    return 3.0 + 0.04 * len(notice)


class Session:
    def __init__(self, battle: Battle, humans: Collection[str] | None = None, settings: Settings | None = None) -> None:
        self.battle, self.settings = battle, settings or Settings()
        self.humans = Humans(battle) if humans is None else humans
        self._seat = HotSeat(battle, self.humans) if humans is None else None
        self.playback = Playback(battle, self.viewers, self.settings)
        self.selection = Selection(self.playback)
        self.notice, self._notice_left = "", 0.0
        self.keep_settings: Callable[[], object] = lambda: None
        self.touched = False
        """Whether the player has done anything worth keeping."""
        self._decisions = UndoStack(battle, self.humans)
        self._orders: list[Order] = []
        self._hurried: tuple[int, int] | None = None
        self._ranges, self._undo = Memo[Ranges](), Memo[str]()
        self._computer = AiTurns(battle)
        self._doubted_at: int | None = None

    @property
    def shown(self) -> ShownWorld:
        return self.playback.shown

    @property
    def waiting(self) -> bool:
        """For a player's command or answer."""
        if self.playback.busy or self.battle.decider not in self.humans or self.curtain:
            return False
        return not self._by_habit() if self.battle.prompt else not self._orders

    @property
    def viewers(self) -> Collection[str]:
        """Those whose view the screen shows."""
        return self.humans if self._seat is None else self._seat

    @property
    def curtain(self) -> str:
        """The side that must take the screen before anything more is shown."""
        return self._seat.side if self._seat is not None and self._seat.curtained else ""

    def lift_curtain(self) -> None:
        if self._seat is not None:
            self._seat.curtained = False

    @property
    def is_shared(self) -> bool:
        """Whether people play more than one side."""
        return len({self.battle.view.side(who) for who in self.humans}) > 1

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
    def ranges(self) -> Ranges | None:
        who, how = self.actor, (self.selection.way.elevation, self.selection.way.drop)
        return self._ranges.get((self.playback.version, how), lambda: ranges(self.shown, who, *how)) if who else None

    @property
    def can_undo(self) -> bool:
        return not self.why_no_undo

    @property
    def why_no_undo(self) -> str:
        # The battle runs ahead of what is shown, and a command that waits at a prompt is not yet in its history.
        battle = self.battle
        moment = self.playback.version, len(battle.history), battle.roller.count, battle.prompt
        return self._undo.get(moment, self._decisions.why_kept)

    @property
    def doubt(self) -> str:
        """What would go to waste, while the player is being asked whether to end the turn."""
        who = self.actor
        return unspent(self.shown, who) if who and self._doubted_at == self.playback.version else ""

    def tell(self, words: str) -> None:
        self.notice, self._notice_left = words, reading_seconds(words)

    def choose(self, choice: Choice) -> None:
        if choice.refusal:
            self.tell(choice.refusal)
        elif self.actor and not self.selection.take(choice):
            self._give(choice.command)

    def act(self, preview: Preview) -> None:
        """Does what was shown."""
        if preview.refusal:
            self.tell(preview.refusal)
        elif self.actor and preview.then:
            self.selection.draft = preview.then
        elif self.actor and preview.orders:
            self._give(preview.orders[0].command)
            # A move whose first step provokes has nothing to show yet, but it has begun.
            self._orders = list(preview.orders[1:]) if self.playback.busy or self.battle.prompt else []

    def confirm(self) -> None:
        self.act(self.selection.finished)

    def add_waypoint(self, preview: Preview) -> None:
        if preview.refusal:
            self.tell(preview.refusal)
        elif not (preview.route and preview.route.move) or self.selection.draft:
            self.tell("Point at a square to make it a waypoint.")
        elif any(step.falls for step in preview.route.move.steps):
            self.tell("A fall ends the move, so a pit or a drop cannot be a waypoint.")
        else:
            self.selection.add_waypoint(preview.route.move)

    def step_height(self, by: int, preview: Preview) -> None:
        if not (who := self.actor):
            return
        if self.selection.layers:
            self.selection.step_height(by, preview.usual_layer)
        elif draft := self.selection.draft:
            self.tell(f"{draft.choice.name} has no height to set.")
        else:
            self.tell(f"{self.shown.name(who)} cannot fly, and there is nothing here to climb.")

    def end_turn(self) -> None:
        """Asks first, if that would waste the action."""
        who = self.actor
        if who and self.settings.confirm_end_turn and not self.doubt and unspent(self.shown, who):
            self._doubted_at = self.playback.version
        else:
            self._give(EndTurn(who, inspiration=self.selection.inspired))

    def play_on(self) -> bool:
        """Returns whether the end of the turn was in doubt."""
        doubt, self._doubted_at = self.doubt, None
        return bool(doubt)

    def answer(self, answer: Answer) -> None:
        if self.prompt:
            self.touched = True
            self.playback.play(self.battle.answer(answer))
            self._pass_the_screen()

    def set_habit(self, reaction: str, habit: Habit) -> None:
        """It also answers a prompt that is open."""
        self.settings.set_habit(reaction, habit)
        self.keep_settings()

    def undo(self) -> None:
        if self.can_undo:
            self._decisions.undo()
            self._jump()
        else:
            self.tell(self.why_no_undo)

    def redo(self) -> None:
        if self.battle.can_redo:
            self._decisions.redo()
            self._jump()

    def skip(self) -> None:
        """Skips the rest of this creature's turn, or as much of it as needs no player."""
        self._hurried = self._turn()
        self.playback.skip()
        self._pass_the_screen()

    def advance(self, seconds: float) -> None:
        if not self.curtain:
            self._run(seconds)
            self._pass_the_screen()

    def _pass_the_screen(self) -> None:
        """To whoever must decide now, if that is a person on another side."""
        seat, who = self._seat, self.battle.decider
        if seat is None or not who or self.playback.busy or who not in self.humans or who in seat or self._by_habit():
            return
        seat.pass_to(who)
        self.selection.cancel()
        floaters = self.playback.floaters
        self.playback.reset()
        if seat.curtained:
            self.notice = ""
        else:
            self.playback.floaters = floaters

    def _run(self, seconds: float) -> None:
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = ""
        before = self.playback.version
        self.playback.advance(seconds)
        if self.playback.busy and self.playback.version != before:
            # This frame draws the bars and the log anew, and has no time left for thinking.
            return
        decider = self.battle.decider
        thinks = decider is not None and decider not in self.humans
        unseen = bool(self.shown.viewer) and not self.shown.knows(decider) and not self.playback.busy
        ready = not thinks or self._computer.is_ready_after(seconds, hurried=unseen or self._hurried == self._turn())
        if self.playback.busy or not ready:
            return
        if thinks:
            if not self.battle.prompt:
                self._decisions.note(sequel=False)
            self.playback.play(self._computer.play())
        elif answers := self._by_habit():
            self.playback.play(self.battle.answer(answers[0]))
        elif self._orders and not self.battle.prompt:
            self._follow_up()
        else:
            self._hurried = None
        if self._hurried == self._turn():
            self.playback.skip()

    def _by_habit(self) -> list[Answer]:
        prompt = self.battle.prompt
        return habitual(self.battle.view, prompt, self.settings) if prompt else []

    def _follow_up(self) -> None:
        order = self._orders.pop(0)
        cut_short = self.shown.viewer and any(isinstance(each, MoveCutShort) for each in self.battle.history[-1].events)
        if cut_short or not _kept(self.shown, order):
            self._orders = []
            self.tell("Things changed on the way, so the rest of that order was not carried out.")
        elif not self._submit(order.command, sequel=True) and self._has_only_dashed():
            # A move that a hidden foe blocks costs nothing, not even the Dash that was taken for it.
            self._decisions.undo()
            self._jump()

    def _has_only_dashed(self) -> bool:
        return isinstance(self.battle.history[-1].command, Dash) and self.can_undo

    def _give(self, command: CreatureCommand | EndTurn) -> None:
        if self.actor:
            self.notice = ""
            self._submit(command, sequel=False)

    def _submit(self, command: CreatureCommand | EndTurn, sequel: bool) -> bool:
        """Returns whether the battle took it."""
        self._decisions.note(sequel)
        self.selection.cancel()
        if isinstance(command, Move) and self.shown.viewer:
            command = replace(command, wary=True)
        result = self.battle.submit(cast("Command", command))
        if isinstance(result, Refusal):
            # The true reason could name a hidden foe.
            seen = plan(self.shown, cast("Command", command))
            self.tell(seen.reason if isinstance(seen, Refusal) else UNSEEN_OBSTACLE)
            return False
        self.touched = True
        self.selection.inspired &= not command.inspiration and not isinstance(command, EndTurn)
        self.playback.play(result)
        # Inspiration is one creature's, and a turn can pass without being ended.
        self.selection.inspired &= self.battle.view.turn.active == command.by
        self._pass_the_screen()
        return True

    def _jump(self) -> None:
        self._orders, self._hurried, self.touched = [], None, True
        self.selection.draft, self.selection.inspired = None, False
        self._computer.forget()
        self.playback.reset()
        self._pass_the_screen()

    def _turn(self) -> tuple[int, int]:
        return self.shown.turn.round, self.shown.turn.index


def _kept(view: View, order: Order) -> bool:
    """An action's plan holds the whole budget, which the move before it has rightly changed."""
    promised, now = order.promised, plan(view, order.command)
    if isinstance(promised, ActionPlan) and isinstance(now, ActionPlan):
        return promised._replace(budget=now.budget) == now
    if isinstance(promised, MovePlan) and isinstance(now, MovePlan) and now.jumps:
        # A foe that struck during the run has no reaction left for the jump.
        pairs = zip(promised.steps, now.steps, strict=False)
        return all(
            {*new.provokes} <= {*old.provokes} and new._replace(provokes=old.provokes) == old for old, new in pairs
        )
    if promised == now and isinstance(now, PowerPlan):
        summaries = target_summaries(foresee(view, now, order.command, thorough=False))
        return tuple(each.odds.chance for each in summaries) == order.chances
    return promised == now
