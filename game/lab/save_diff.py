"""In words, how a board that was saved and opened again differs from what it was."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.lab.state import State
from game.model.components import Component
from game.model.creature import Budget, Gear, Health, Identity, Position, Riding, Stats
from game.model.effects import ActiveEffects, Traits
from game.model.map_objects import Dropped, Gate
from game.model.objective import Goal
from game.model.spellcasting import Casting, Concentration, Resources, Zone
from game.model.turn import BATTLE
from game.model.turn_state import Hidden, LongAction, Readied

_PASSING: dict[type[Component], str] = {
    Concentration: "its concentration",
    Hidden: "being hidden",
    LongAction: "its unfinished casting or stunt",
    Riding: "its mount",
    Readied: "its readied action",
}
_HEALTH = {"hp": "its hit points", "temp_hp": "its temporary hit points", "death_saves": "its death saves"}


def differences(live: State, again: State) -> list[str]:
    found = []
    for who in live.turn.order:
        if who in again.keys and (lost := list(dict.fromkeys(_lost(live, again, who)))):
            found.append(f"Not kept of {live.get(who, Identity).name}: {', '.join(lost)}.")
    found += [f"The area of {zone.power.name} is not kept." for _, zone in live.all(Zone)]
    found += [f"The {d.weapon.name.lower()} on the ground at {list(d.at)} is not kept." for _, d in live.all(Dropped)]
    if any(gate.found_by for _, gate in live.all(Gate)):
        found.append("The trapdoors that were found are hidden again.")
    if live.find(BATTLE, Goal) and not again.find(BATTLE, Goal):
        found.append("The goal is not kept, since not all whom it concerns are.")
    if live.turn.round and live.turn.order and again.turn.order and live.turn.active != again.turn.active:
        idle, first = (state.get(state.turn.active, Identity).name for state in (live, again))
        found.append(f"{idle} cannot act, so the scenario starts on {first}’s turn.")
    if live.turn.minutes:
        found.append("The clock is not kept. Record a lesson to keep the steps that moved it.")
    if live.turn.round > 1:
        found.append(f"A scenario starts in round 1, not round {live.turn.round}.")
    return found


def _lost(live: State, again: State, who: str) -> Iterator[str]:
    def spent(state: State) -> Budget:
        return replace(state.get(who, Budget), round=0, target=None)

    health, fresh = live.get(who, Health), again.get(who, Health)
    if spent(live) != spent(again):
        yield "what it has spent of its turn"
    yield from (words for key, words in _HEALTH.items() if getattr(health, key) != getattr(fresh, key))
    if health.status != fresh.status:
        yield f"being {health.status}"
    if health.wounds != fresh.wounds:
        yield "its wounds"
    if live.get(who, Position).space != again.get(who, Position).space:
        yield "its place"
    kept = again.get(who, ActiveEffects)
    for effect in live.get(who, ActiveEffects).effects:
        name = effect.trait.name
        if effect.trait.id not in kept.ids:
            yield name if not effect.trait.quiet else "a passing effect"
        elif effect not in kept.effects and effect.trait.id != "surprised":
            yield f"the cause and the end of being {name.lower()}"
    yield from (words for kind, words in _PASSING.items() if live.find(who, kind) != again.find(who, kind))
    if live.get(who, Resources).awake:
        yield "its time without sleep"
    if replace(live.get(who, Resources), awake=0) != again.get(who, Resources):
        yield "the slots and uses that it has spent"
    gear, other = live.get(who, Gear), again.get(who, Gear)
    if sorted(gear.holding) != sorted(other.holding):
        yield "what it has in hand"
    if not all(weapon in other.weapons for weapon in gear.weapons) or gear.armor != other.armor or gear.stowed:
        yield "its gear as it is now"
    if any(live.get(who, kind) != again.get(who, kind) for kind in (Stats, Traits, Casting)):
        yield "some of its stat block"
