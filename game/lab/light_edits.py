"""Edits to the ambient light and the lamps."""

from msgspec.structs import replace

from game.content.scenarios.lights import lamp_from, own_lamps
from game.content.scenarios.overlay import repainted, under_paint
from game.content.scenarios.schema import LightForm
from game.geometry.squares import Square
from game.lab.state import State, settled
from game.lab.terrain_edits import painted
from game.model.terrain import Ground, Lighting, Terrain
from game.rules.refusal import Refusal


def set_lighting(state: State, lighting: Lighting) -> State:
    """The first time, the map's own lights become rules, in place of any shade that was made from them."""
    ground, form = replace(state.ground, lighting=lighting), replace(state.form, lighting=lighting)
    if state.drawn and not state.ground.lighting:
        bare = under_paint(state.drawn, form)
        ground = repainted(replace(ground, rows=bare.rows, shade=bare.shade), painted(state))
        ground = replace(ground, lamps=(*own_lamps(state.drawn), *ground.lamps))
    if lighting == "bright":
        ground = replace(ground, night=False)
    elif ground.sunlit:
        ground = replace(ground, sunlit=False, outdoors=True)
    return _on(replace(state, form=form), ground)


def add_lamp(state: State, at: Square, bright: int, dim: int) -> State:
    if state.ground.at(at) is Terrain.WALL:
        raise Refusal("A light cannot go inside a wall. Put it on the square in front.")
    lamp = lamp_from(LightForm(at, bright, dim), state.ground)
    return _on(state, replace(state.ground, lamps=(*state.ground.lamps, lamp)))


def remove_lamp(state: State, at: Square) -> State:
    kept = tuple(lamp for lamp in state.ground.lamps if lamp.at != at)
    if kept == state.ground.lamps:
        raise Refusal("There is no light there.")
    return _on(state, replace(state.ground, lamps=kept))


def _on(state: State, ground: Ground) -> State:
    return settled(replace(state, setting=replace(state.setting, ground=ground)))
