"""Taking up a map again after its file has changed."""

from msgspec.structs import replace

from game.content.io.decoding import convert
from game.content.maps.reader import read_map
from game.content.scenarios.lights import with_lights
from game.content.scenarios.overlay import with_heights, with_overlay
from game.content.scenarios.schema import ScenarioForm
from game.lab.footing import refitted
from game.lab.map_export import ground_keys
from game.lab.state import State, battle_of, stamps_of
from game.model.creature import Position, Riding, Stats
from game.model.errors import BadInput, within
from game.model.map_objects import Dropped, Gate, Lever, Stunt
from game.model.spellcasting import Zone
from game.model.srd_terms import SPAN
from game.rules.grid.board import board_of
from game.rules.movement.placement import nearest_room


def reloaded(state: State) -> tuple[State, list[str]]:
    """The new map under the same creatures and paint, and the names of those who had to step aside."""
    assert state.map_path
    drawn = read_map(state.map_path, state.form.alignment)
    keys = ground_keys(state) | {"liftable_portcullises": state.form.liftable_portcullises}
    # The map may no longer have these, and they are put back below where it does.
    keys = {key: value for key, value in keys.items() if key not in ("open", "open_doors", "windows")}
    with within("what was added in the lab does not fit the new map"):
        form = convert(keys, ScenarioForm)
        battle_map, fixtures = with_overlay(
            replace(drawn, ground=with_heights(drawn.ground, form)), form, state.map_path
        )
        battle_map = replace(battle_map, ground=with_lights(battle_map.ground, drawn, form))
    was = {(gate.at, gate.along): gate for _, gate in state.all(Gate)}
    as_drawn = {gate.along: gate.kind for gate in state.drawn.thin_gates} if state.drawn else {}
    ground = replace(
        battle_map.ground, sunlit=state.ground.sunlit, outdoors=state.ground.outdoors, night=state.ground.night
    )
    ground = replace(ground, fog_of_war=state.ground.fog_of_war)

    def stays(part: object) -> bool:
        squares = part.squares if isinstance(part, Zone) else (part.at,) if isinstance(part, Dropped) else ()
        inside = all(x < ground.width and y < ground.height for x, y in squares)
        return inside and not isinstance(part, Gate | Lever | Stunt)

    entities = {key: parts for key, parts in state.entities.items() if all(map(stays, parts))}
    for key, fixture in fixtures.items():
        if isinstance(fixture, Gate) and (old := was.get((fixture.at, fixture.along))):
            flipped = old.along and old.kind != as_drawn.get(old.along)
            if flipped or old.kind == fixture.kind:
                fixture = replace(fixture, kind=old.kind, open=old.open, found_by=old.found_by)
        entities[key] = (fixture,)
    setting = replace(state.setting, ground=ground, picture=drawn.picture)
    before, state, moved = state, replace(state, setting=setting, entities=entities, drawn=drawn), []
    for who in (who for who in state.turn.order if not state.find(who, Riding)):
        view, (x, y) = battle_of(state).view, state.get(who, Position).square
        near = min(x, ground.width - 1), min(y, ground.height - 1)
        if who not in view.bodies:
            state = state.change(who, Position, x=near[0], y=near[1])
        elif not board_of(view.layout).space_at((x, y), SPAN[view.get(who, Stats).size]):
            if (space := nearest_room(view, who, near)) is None:
                raise BadInput(f"has no room for {view.name(who)}", state.map_path)
            state = state.put(who, Position.of(space))
            moved.append(view.name(who))
    return refitted(replace(state, stamps=stamps_of(state)), before), moved
