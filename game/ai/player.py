"""The computer at the controls of a battle."""

from collections.abc import Callable, Mapping
from itertools import takewhile
from operator import not_
from typing import get_args

from msgspec.structs import replace

from game.ai import simple
from game.ai.explore import head_for
from game.ai.lurking import lies_in_wait
from game.ai.positioning import Intent
from game.ai.seek_hidden import seek_hidden
from game.ai.tactical import respond, think
from game.battle.battle import Battle
from game.geometry.squares import Space, apart_on_the_map
from game.model.commands import Command, EndTurn, Move
from game.model.creature import Budget, Identity
from game.model.events import EffectChanged, Event, Moved, TurnBegan
from game.model.knowledge import Perceived
from game.model.notices import MoveCutShort, Notice
from game.model.srd_terms import AiLevel
from game.model.view import View
from game.rules.grid.distance import distance
from game.rules.perception import as_known_to
from game.rules.refusal import Refusal

Level = AiLevel
LEVELS: tuple[Level, ...] = get_args(Level)
ROUND_LIMIT = 100

_FORESEEN = Moved | EffectChanged | Notice
_MOST_COMMANDS = 60
"""In one turn. A user's definition could offer a free power that is always worth using."""


def level_of(view: View, who: str) -> Level:
    """As the scenario set it for the window."""
    return view.get(who, Identity).ai


def is_going_round(battle: Battle) -> bool:
    """Whether this turn has had all the commands that the computer allows itself, going by the history."""
    begins = (any(isinstance(event, TurnBegan) for event in entry.events) for entry in reversed(battle.history))
    return len(list(takewhile(not_, begins))) > _MOST_COMMANDS


def play_one(battle: Battle, level: Level = "tactical", intent: Intent | None = None) -> list[Event]:
    """Makes the decision that is due: an answer, a command, or a move and what follows it.

    `intent` is what `Forethought` has already worked out."""
    if prompt := battle.prompt:
        known = as_known_to(battle.view, battle.view.side(prompt.who))
        baseline = known if battle.view.layout.ground.fog_of_war else battle.view
        return battle.answer(simple.respond(baseline, prompt) if level == "simple" else respond(known, prompt))
    view = battle.view
    who, fogged = view.turn.active, view.layout.ground.fog_of_war
    if level == "simple" and not fogged:
        return _play_simply(battle)
    intent = intent or intent_of(as_known_to(view, view.side(who)), level)
    if (events := _follow(battle, intent)) is None:
        # A refusal gives away whoever was hiding in the way, as it would to a player.
        events = _follow(battle, intent_of(as_known_to(view, view.side(who), _in_the_way(view, intent)), level))
    if events is None:
        return _look_closer(battle) if fogged else _play_simply(battle)
    return events


def intent_of(known: View, level: Level) -> Intent:
    """From its side's view."""
    if lies_in_wait(known, known.turn.active):
        return Intent([EndTurn()], "")
    if level != "simple":
        return think(known)
    who, commands = known.turn.active, simple.decide(known)
    if commands == [EndTurn()] and not _foes(known):
        commands = [seek_hidden(known, who) or EndTurn()]
    return Intent(commands, "")


def play_out(
    battle: Battle,
    level: Level = "tactical",
    sides: Mapping[str, Level] | None = None,
    until: Callable[[list[Event]], bool] | None = None,
) -> list[Event]:
    """Plays every creature, at its side's level, until the battle is over or its last allowed round has passed.

    `until` is told what each decision led to, and can stop it sooner."""
    events: list[Event] = []
    view, sides = battle.view, sides or {}
    turn, given = (0, 0), 0
    while (who := battle.decider) and (battle.prompt or (view.turn.contested and view.turn.round <= ROUND_LIMIT)):
        now = view.turn.round, view.turn.index
        turn, given = now, given + 1 if now == turn else 0
        stuck = given > _MOST_COMMANDS and not battle.prompt
        latest = _submit(battle, EndTurn()) if stuck else play_one(battle, sides.get(view.side(who), level))
        if view.turn.round > ROUND_LIMIT and battle.can_undo:
            battle.undo()
            break
        events += latest
        if until and until(latest):
            break
    return events


def _play_simply(battle: Battle) -> list[Event]:
    first, *rest = simple.decide(battle.view)
    events = _submit(battle, first)
    if rest and not isinstance(told := battle.submit(rest[0]), Refusal):
        events += told
    return events


def _look_closer(battle: Battle) -> list[Event]:
    """Something that it has not seen stands between it and what it meant to do."""
    known = as_known_to(battle.view, battle.view.side(who := battle.view.turn.active))
    foe = min(_foes(known), key=lambda other: distance(known, who, other), default=None)
    step = foe and head_for(known, who, known.space(foe).square)
    events = _follow(battle, Intent([step], "")) if step else None
    return _submit(battle, EndTurn()) if events is None else events


def _foes(view: View) -> list[str]:
    side = view.side(view.turn.active)
    return [body.id for body in view.bodies.values() if body.up and body.side != side]


def _follow(battle: Battle, intent: Intent) -> list[Event] | None:
    """It stops to think again as soon as anything unforeseen happens. None if it could not even begin."""
    view = battle.view
    events: list[Event] = []
    turn = view.turn
    budget = view.get(turn.active, Budget)

    def is_foreseen(event: Event) -> bool:
        """What the other side has noticed is no news to this one."""
        if isinstance(event, Perceived):
            return event.side != view.side(turn.active) or not event.spotted
        return isinstance(event, _FORESEEN) and not (isinstance(event, MoveCutShort) and view.layout.ground.fog_of_war)

    first = budget.action and budget.bonus_action and budget.interaction and not budget.trail and not budget.once
    for number, command in enumerate(intent.commands):
        if isinstance(command, Move) and view.layout.ground.fog_of_war:
            command = replace(command, wary=True)
        told = battle.submit(
            replace(command, why=f"{intent.reason}.") if first and intent.reason and not number else command
        )
        if isinstance(told, Refusal):
            return events if number else None
        events += told
        if battle.prompt or view.turn.active != turn.active or not all(map(is_foreseen, told)):
            break
    return events


def _submit(battle: Battle, command: Command) -> list[Event]:
    events = battle.submit(command)
    if isinstance(events, Refusal):
        raise RuntimeError(f"the computer's {command} was refused: {events.reason}")
    return events


def _in_the_way(view: View, intent: Intent) -> list[str]:
    path = [square for command in intent.commands if isinstance(command, Move) for square in command.path or ()]
    span = view.space(view.turn.active).span
    spaces = [Space(step[0], step[1], span) for step in path]
    return [body.id for body in view.bodies.values() if any(not apart_on_the_map(body.space, s) for s in spaces)]
