import json

import pytest

from game.battle.load import open_battle
from game.content.check_report import report_on
from game.content.scenarios.reader import scenario_from
from game.lab import creature_edits, light_edits, terrain_edits
from game.lab.editor import Editor
from game.model.errors import BadInput
from game.model.terrain import Terrain
from game.rules.grid.light import light_map
from tests.lab.boards import duel, edit
from tests.story import ally


def light(x, y, **keys):
    properties = "".join(f'<property name="{name}" value="{value}"/>' for name, value in keys.items())
    return f'<object type="light" x="{x * 32}" y="{y * 32}"><properties>{properties}</properties><point/></object>'


def tiled(folder, *objects, lighting=""):
    path = folder / "cave.tmx"
    path.write_text(
        '<map orientation="orthogonal" width="12" height="2" tilewidth="32" tileheight="32">'
        f'<properties><property name="Lighting" value="{lighting}"/></properties>'
        f'<objectgroup name="Things">{"".join(objects)}</objectgroup></map>'
    )
    return path


def export(folder):
    """Dark, with a wall just east of a light of range 4, in a square whose centre is beyond that wall."""
    path = folder / "cellar.dd2vtt"
    table = {
        "resolution": {"map_size": {"x": 12, "y": 1}},
        "line_of_sight": [[{"x": 6.3, "y": 0}, {"x": 6.3, "y": 1}]],
        "environment": {"ambient_light": "ff000000"},
        "lights": [{"position": {"x": 6.2, "y": 0.5}, "range": 4}],
    }
    path.write_text(json.dumps(table))
    return path


def lamps(path, **keys):
    ground = scenario_from({"map": path.name, "creatures": {"a": ally(0, 0)}, **keys}, path.parent).setting.ground
    return [(lamp.at, lamp.bright, lamp.dim, lamp.z) for lamp in ground.lamps]


def test_a_maps_lights_are_rules_only_once_it_or_its_scenario_states_the_lighting(tmp_path):
    torch, counted = light(2.5, 0.5), [((2, 0), 10, 10, None)]
    assert lamps(tiled(tmp_path, torch)) == []
    assert lamps(tiled(tmp_path, torch), lighting="dim") == counted
    assert lamps(tiled(tmp_path, torch, lighting=" Dark")) == counted
    assert lamps(tiled(tmp_path, torch, lighting="dark"), ignore=["lights"]) == []


def test_a_tiled_light_takes_feet_or_falls_back_on_its_radius(tmp_path):
    lights = (
        light(1.5, 0.5, bright=15, dim=30, elevation=10),
        light(2.5, 0.5, radius=5),
        light(3.5, 0.5, radius=2, colour="#60ffffff"),
        light(4.5, 0.5, radius=22),
        light(14, 0.5, radius=6),
    )
    assert lamps(tiled(tmp_path, *lights, lighting="dark")) == [
        ((1, 0), 15, 30, 2),
        ((2, 0), 10, 15, None),
        ((3, 0), 0, 10, None),
        ((11, 0), 5, 15, None),
    ]


def test_a_bad_radius_in_feet_names_the_file_and_the_key(tmp_path):
    with pytest.raises(BadInput, match=r"cave\.tmx.*bright"):
        lamps(tiled(tmp_path, light(1, 1, bright="very")))


def test_the_lab_turns_an_exports_shade_into_light_that_stays_on_its_side_of_the_wall(tmp_path):
    editor = Editor.open(export(tmp_path))
    edit(editor, terrain_edits.paint, [(4, 0)], Terrain.WATER)
    edit(editor, creature_edits.add, (0, 0), "party")
    edit(editor, light_edits.set_lighting, "dark")
    assert editor.state.ground.rows == ("....~.......",) and light_map(editor.view) == ("*,,...******",)
    assert editor.save(tmp_path / "cellar.toml") == []
    assert Editor.open(tmp_path / "cellar.toml").state.ground == editor.state.ground


def test_the_lab_saves_a_map_whose_own_light_was_removed(tmp_path):
    editor = Editor.open(tiled(tmp_path, light(2.5, 0.5), light(8.5, 0.5, colour="#4080ff"), lighting="dark"))
    edit(editor, creature_edits.add, (0, 0), "party")
    edit(editor, light_edits.remove_lamp, (2, 0))
    editor.save(tmp_path / "cave.toml")
    assert Editor.open(tmp_path / "cave.toml").state.ground.lamps == editor.state.ground.lamps != ()


def test_a_saved_board_keeps_its_lights_and_check_reports_them(tmp_path):
    editor, path = duel(light="candle"), tmp_path / "duel.toml"
    edit(editor, light_edits.set_lighting, "dark")
    edit(editor, light_edits.add_lamp, (9, 2), 10, 5)
    edit(editor, light_edits.add_lamp, (12, 2), 10, 5)
    edit(editor, terrain_edits.paint, [(12, 2)], Terrain.WALL)
    assert editor.save(path) == []
    assert light_map(open_battle(str(path), None)[0].view)[2] == "...,**,.....**"
    report = report_on(path, None)
    assert (report["lighting"], report["lights"]) == ("dark", [{"at": (9, 2), "bright": 10, "dim": 5}])
