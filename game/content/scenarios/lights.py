"""A scenario's ambient light and lamps, laid over its map's."""

from msgspec.structs import replace

from game.content.maps.battle_map import BattleMap
from game.content.maps.lamps import lamps_of, radii
from game.content.scenarios.map_objects import check_on_map
from game.content.scenarios.schema import LightForm, ScenarioForm
from game.model.errors import BadInput, within
from game.model.srd_terms import FEET
from game.model.terrain import PIT_LAYERS, Ground, Lamp, Terrain, layer_of

TORCH = 20, 20


def own_lamps(drawn: BattleMap) -> tuple[Lamp, ...]:
    return lamps_of(drawn.lights, drawn.layout) if drawn.lights else ()


def with_lights(ground: Ground, drawn: BattleMap | None, form: ScenarioForm) -> Ground:
    """The map's own lights are rules only where the map or the scenario states the ambient light."""
    ground = replace(ground, lighting=form.lighting or ground.lighting)
    lamps = list(own_lamps(drawn)) if drawn and ground.lighting and "lights" not in form.ignore else []
    for number, light in enumerate(form.lights, 1):
        with within("lights"), within(f"item {number}"):
            lamps.append(lamp_from(light, ground))
    return replace(ground, lamps=tuple(lamps))


def lamp_from(light: LightForm, ground: Ground) -> Lamp:
    check_on_map(ground, light.at)
    if ground.at(light.at) is Terrain.WALL:
        raise BadInput(f"{list(light.at)} is inside a wall; put the light on the square in front of it")
    z, lowest = layer_of(light.elevation), ground.height_at(light.at)
    if z is not None and z < lowest - PIT_LAYERS * (ground.at(light.at) is Terrain.PIT):
        raise BadInput(f"{light.elevation} ft is inside the ground, which is at {lowest * FEET} ft there", "elevation")
    if z is not None and z >= ground.top:
        raise BadInput(f"{light.elevation} ft is not below the ceiling, at {ground.top * FEET} ft", "elevation")
    lamp = Lamp(light.at, *radii(light.bright, light.dim, TORCH), z)
    return lamp if light.colour is None else replace(lamp, colour=light.colour)


def form_of(lamp: Lamp) -> LightForm:
    colour = None if lamp.colour == Lamp(lamp.at, 0, 0).colour else lamp.colour
    return LightForm(lamp.at, lamp.bright, lamp.dim, None if lamp.z is None else lamp.z * FEET, colour)
