"""The events of a whole battle that the player has witnessed."""

from collections.abc import Collection

from msgspec.structs import replace

from game.battle.battle import Battle
from game.battle.history import Entry, unpacked
from game.model.events import Event
from game.model.knowledge import Contacts, mind_of
from game.model.notices import HidingChanged
from game.rules.fog.witness import Witness
from game.rules.perception import witness
from game.ui.playback.shown_world import WorldCopy
from game.ui.playback.viewpoint import fogged_side


def witnessed_so_far(battle: Battle, humans: Collection[str]) -> list[Event]:
    if side := fogged_side(battle.view, humans):
        return witnessed_by(Witness(battle.view, side), battle)
    events = battle.events
    if not any(isinstance(event, HidingChanged) for event in events):
        return events
    world, parts = WorldCopy(battle.view), []
    for entry in reversed(_entries(battle)):
        after = world.unknown_to(humans)
        world.wind_back(entry)
        parts.append(witness(entry.events, world.unknown_to(humans), after))
    return [event for part in reversed(parts) for event, witnessed in part if witnessed]


def witnessed_by(witness: Witness, battle: Battle) -> list[Event]:
    """Under fog of war. The witness is left ready for what happens next."""
    entries, key = _entries(battle), (mind_of(witness.side), Contacts)
    now = contacts = battle.view.find(*key)
    before = []
    for entry in reversed(entries):
        earlier = unpacked(entry.changes).get(key, contacts)
        before.append(contacts := earlier if isinstance(earlier, Contacts) else None)
    events = []
    for entry, contacts in zip(entries, reversed(before), strict=True):
        witness.resume(contacts)
        events += witness.told(entry.events)
    witness.resume(now)
    return events


def _entries(battle: Battle) -> list[Entry]:
    """With the command that is under way."""
    entries = list(battle.history)
    if unfinished := battle.unfinished():
        told = sum(len(entry.events) for entry in entries)
        entries.append(replace(unfinished, events=tuple(battle.events[told:])))
    return entries
