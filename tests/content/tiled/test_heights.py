import json

import pytest

from game.cli.main import main
from game.content.scenarios.reader import read_scenario
from game.model.creature import Position, Riding
from game.model.errors import BadInput
from tests.content.tiled.helpers import layer, objects, props, thing, tileset

ALL, LEFT = "1,1,1,1,1,1,1,1", "1,1,0,0,1,1,0,0"


def feet(read):
    return [[5 * height for height in row] for row in read.ground.height_rows]


def box(x, inner, kind="", width=32, **values):
    return thing(kind, inner, x=32 * x, y=0, width=width, height=32, **values)


def part(scenario, who, kind):
    return next(each for each in scenario.entities[who] if isinstance(each, kind))


def test_the_topmost_of_a_tile_a_layer_a_group_and_a_rectangle_gives_the_height(tiled):
    tiles = tileset(f'<tile id="1">{props(elevation=15)}</tile>')
    read = tiled.read(
        f"<group>{props(elevation=10)}{layer('1,1,1,2,1,0,0,0')}{layer('0,1,0,0,0,0,0,0', props(elevation=0))}</group>",
        layer("0,0,0,0,0,0,1,0", props(Elevation=" -20 "), visible=0),
        objects(box(2, props(elevation=30.0))),
        layer(ALL, name="Decoration"),
        tiles=tiles,
    )
    assert feet(read) == [[10, 0, 30, 15], [10, 0, -20, 0]]


@pytest.mark.parametrize(
    ("value", "cause"),
    [("high", "must be a number"), (7, "multiple of 5"), (2.5, "whole"), (505, "-100 to 500"), (-105, "-100 to 500"),
     ("nan", "-100 to 500"), (True, "must be a number")],
)  # fmt: skip
def test_a_bad_elevation_is_refused_with_its_place(tiled, value, cause):
    bad = props(elevation=value)
    for place, message in {
        "layer 'Ledge'": tiled.refusal(layer(ALL, bad, name="Ledge")),
        "object 7": tiled.refusal(layer(ALL), objects(box(0, bad, id=7))),
        "tile 0": tiled.refusal(layer(ALL), tiles=tileset(f'<tile id="0">{bad}</tile>')),
    }.items():
        assert place in message and "elevation" in message and cause in message


def test_a_map_states_its_ceiling_and_must_leave_room_under_it(tiled):
    assert tiled.read(props(ceiling=15), layer(LEFT, props(elevation=10))).ground.top == 3
    assert "10 ft leaves no room" in tiled.refusal(props(ceiling=10), layer(LEFT, props(elevation=10)))
    assert "multiple of 5" in tiled.refusal(props(ceiling=12), layer(ALL))


@pytest.mark.parametrize("name", ["Stairs", "Stone stairs", "staircase_2"])
def test_a_layer_called_stairs_clears_nothing_on_a_level_map(tiled, name):
    parts = layer("2,4,0,0,0,0,0,0"), layer("1,1,1,0,0,0,0,0", name=name)
    assert tiled.read(*parts).ground.rows[0] == "#~/."
    assert tiled.read(*parts, layer(LEFT, props(elevation=5))).ground.rows[0] == "///."


@pytest.mark.parametrize(
    ("name", "row"), [("Walls and stairs", "##.."), ("Under stairs", "...."), ("Stair decor", "....")]
)
def test_a_name_that_only_mentions_stairs_reads_as_it_would_without_them(tiled, name, row):
    assert tiled.read(layer(LEFT, props(elevation=5), name=name)).ground.rows[0] == row


def test_a_layer_that_raises_none_of_its_shapes_is_doubted(tiled):
    read = tiled.read(layer(ALL), objects(props(elevation=10), box(0, "")))
    assert not read.ground.heights and "elevation property" in read.layers[1].doubt


def test_check_reports_heights_and_a_creatures_own_elevation_does_not_raise_the_ground(tiled, capsys):
    bat, orc = props(kind="bat", side="foes", elevation=15), props(kind="orc", side="party")
    tiled.read(layer(LEFT, props(elevation=10)), objects(box(3, bat, "creature"), box(0, orc, "creature")))
    assert main(["check", str(tiled.folder / "map.tmx"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["heights"] == [[10, 10, 0, 0]] * 2 and report["ceiling"] == 30
    assert {each["id"]: each["elevation"] for each in report["creatures"]} == {"bat": 15, "orc": 10}


@pytest.mark.parametrize("riding", ['value="Old Grey"', 'type="object" value="9"'])
def test_a_rider_names_its_mount_or_points_at_it(tiled, riding):
    rider = props(kind="knight", side="party").replace("</prop", f'<property name="riding" {riding}/></prop')
    horse = box(0, props(kind="warhorse", side="party"), "creature", id=9, name="Old Grey")
    tiled.read(layer(LEFT, props(elevation=10)), objects(box(3, rider, "creature", id=2), horse))
    scenario = read_scenario(tiled.folder / "map.tmx")
    assert part(scenario, "knight", Riding).mount == "old-grey"
    assert part(scenario, "knight", Position) == part(scenario, "old-grey", Position) == Position(0, 0, 2, 2)
    assert main(["check", str(tiled.folder / "map.tmx")]) == 0


def test_a_big_creature_starts_on_level_ground_in_its_zone(tiled):
    zone = thing("start", name="foes", x=0, y=0, width=128, height=64)
    tiled.read(layer("0,1,1,0,0,1,1,0", props(elevation=20)), objects(zone))
    path = tiled.write("a.toml", 'map = "map.tmx"\n[creatures]\nogre = { side = "foes", kind = "ogre" }')
    assert part(read_scenario(path), "ogre", Position) == Position(1, 0, 2, 4)


def test_a_scenario_sets_single_squares_over_its_maps_heights(tiled):
    def with_elevations(items):
        return read_scenario(
            tiled.write(
                "a.toml", f'map = "map.tmx"\nelevations = [{items}]\ncreatures.a = {{ side = "a", at = [0, 0] }}'
            )
        )

    tiled.read(layer(LEFT, props(elevation=10)))
    read = with_elevations("{ feet = -100, at = [[0, 0]] }, { feet = 500, at = [[3, 1]] }")
    assert feet(read.setting) == [[-100, 10, 0, 0], [10, 10, 0, 500]]
    with pytest.raises(BadInput, match=r"elevations.*item 2.*\[0, 0\] is already at 5 ft"):
        with_elevations("{ feet = 5, at = [[0, 0]] }, { feet = 10, at = [[0, 0]] }")
    with pytest.raises(BadInput, match="outside the 4 × 2 map"):
        with_elevations("{ feet = 5, at = [[4, 0]] }")
