"""Edits to how high the ground, the ceiling and the creatures are, and to who rides whom. All take feet."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.scenarios.overlay import reshaped
from game.geometry.squares import Square
from game.lab.footing import carried_to, mounts_for, stood, unseated
from game.lab.state import State, battle_of, settled
from game.lab.terrain_edits import on_ground
from game.model import limits
from game.model.creature import Position, Riding, Stats
from game.model.srd_terms import FEET
from game.model.terrain import Ground
from game.rules.creature.riding import can_be_controlled, mount_of
from game.rules.movement.falling import must_fall
from game.rules.refusal import Refusal


def shape_ground(state: State, squares: Iterable[Square], feet: int, relative: bool = False) -> State:
    """To that height or, if `relative`, by that much."""
    ground = state.ground
    wanted = {at: feet + relative * ground.height_at(at) * FEET for at in squares if ground.holds(at)}
    return _under_ceiling(state, reshaped(ground, {at: _layer(each) for at, each in wanted.items()}))


def set_ceiling(state: State, feet: int | None) -> State:
    """With None, it is the map's, or else follows the highest ground."""
    own = state.drawn.ground.ceiling if state.drawn else None
    ceiling = own if feet is None else _layer(feet, limits.HIGHEST_CEILING)
    return _under_ceiling(state, replace(state.ground, ceiling=ceiling))


def set_elevation(state: State, who: str, feet: int) -> State:
    at = state.get(who, Position).square
    state = stood(state, carried_to(battle_of(state).view, who, at, _layer(feet)))
    view = battle_of(state).view
    if must_fall(view, bearer := mount_of(view, who) or who):
        raise Refusal(f"{view.name(bearer)} would fall from {feet} ft: it cannot fly, and has nothing to cling to.")
    return settled(state)


def set_mount(state: State, who: str, mount: str | None) -> State:
    view = battle_of(state).view
    if mount is None:
        return settled(unseated(state, who)) if state.find(who, Riding) else state
    saddle, stats = state.get(mount, Position), state.get(mount, Stats)
    if mount not in mounts_for(view, who):
        raise Refusal(f"{view.name(who)} can ride only a larger creature of its own side that carries nobody else.")
    return settled(state.put(who, Riding(mount, can_be_controlled(stats)), saddle))


def _layer(feet: int, highest: int = limits.HIGHEST_FEET) -> int:
    if feet % FEET or not limits.LOWEST_FEET <= feet <= highest:
        raise Refusal(f"Heights run from {limits.LOWEST_FEET} to {highest} ft, in steps of {FEET}.")
    return feet // FEET


def _under_ceiling(state: State, ground: Ground) -> State:
    if ground.top <= (summit := max(map(max, ground.height_rows))):
        raise Refusal(f"A ceiling at {ground.top * FEET} ft leaves no room above ground at {summit * FEET} ft.")
    return state if ground == state.ground else on_ground(state, ground)
