"""The computer at the controls of a battle."""

from game.ai import simple
from game.battle.battle import Battle
from game.model.events import Event
from game.rules.refusal import Refusal

ROUND_LIMIT = 100


def play_one(battle: Battle) -> list[Event]:
    """Makes the one decision that is due."""
    if battle.prompt:
        return battle.answer(simple.respond(battle.prompt))
    command = simple.decide(battle.view)
    events = battle.submit(command)
    if isinstance(events, Refusal):
        raise RuntimeError(f"the computer's {command} was refused: {events.reason}")
    return events


def play_out(battle: Battle) -> list[Event]:
    """Plays every creature until the battle is over or its last allowed round has passed."""
    events: list[Event] = []
    view = battle.view
    while battle.prompt or (battle.decider and view.turn.contested and view.turn.round <= ROUND_LIMIT):
        latest = play_one(battle)
        if view.turn.round > ROUND_LIMIT and battle.can_undo:
            battle.undo()
            break
        events += latest
    return events
