"""What may be taken back in a battle whose undo is honest."""

from collections.abc import Sequence

from game.battle.battle import Battle
from game.battle.history import Entry
from game.model.creature import Budget, Identity
from game.model.events import Event, GateMoved, TurnBegan
from game.model.knowledge import Perceived, Survey, mind_of
from game.model.map_objects import Gate
from game.model.notices import Acted, GearChanged
from game.model.turn_state import Hidden


def why_kept(battle: Battle, entries: Sequence[Entry]) -> str:
    """Why the latest entries of the history, and any command under way, cannot be undone. Empty if they can."""
    waiting = battle.unfinished()
    entries = [*entries, *([waiting] if waiting else [])]
    if battle.setting.undo == "free" or not entries:
        return ""
    if entries[0].rolled != battle.roller.count:
        return "Dice have been rolled, and in this battle they stand."
    view = battle.view
    earlier = battle.history[: len(battle.history) + bool(waiting) - len(entries)]
    began = (event for entry in reversed(earlier) for event in reversed(entry.events) if isinstance(event, TurnBegan))
    side = view.side(next((event.who for event in began), view.turn.active))
    news = battle.events[sum(len(entry.events) for entry in earlier) :]
    if any(isinstance(event, Perceived) and event.side == side and _tells(event, news) for event in news):
        return "That showed you something new, and in this battle it stands."
    for entry in entries:
        for who, _, before in entry.changes:
            if (
                who == mind_of(side)
                and isinstance(before, Survey)
                and before.explored != view.get(who, Survey).explored
            ):
                return "That explored new ground, and in this battle it stands."
            if isinstance(before, Hidden) and view.side(who) != side:
                return "That gave away a hidden foe, and in this battle it stands."
            if isinstance(before, Budget) and view.side(who) != side and _has_reacted(before, view.find(who, Budget)):
                return "A foe has reacted, and in this battle that stands."
            if isinstance(before, Gate) and before.kind == "trapdoor":
                return "That gave away a trapdoor, and in this battle it stands."
    turns = (event.who for entry in entries[:-1] for event in entry.events if isinstance(event, TurnBegan))
    if any(view.get(who, Identity).side != side for who in turns):
        return "The other side has moved, and in this battle that stands."
    return ""


def _tells(event: Perceived, news: Sequence[Event]) -> bool:
    """A door that the side has just worked, or a weapon that it has handled, is no discovery."""
    worked = {each.gate for each in news if isinstance(each, GateMoved)}
    things = (thing for key, thing in event.things.items() if key not in worked)
    handled = any(isinstance(each, GearChanged | Acted) for each in news) and not event.survey
    return bool(event.spotted) or None in event.contacts.values() or (not handled and any(True for _ in things))


def _has_reacted(before: Budget, now: Budget | None) -> bool:
    return before.reaction and now is not None and not now.reaction
