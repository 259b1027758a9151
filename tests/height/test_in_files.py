"""Heights as people type them, and get them wrong."""

import pytest

from game.cli.main import main
from game.model.errors import BadInput
from tests.story import Fight, ally, foe


def test_heights_may_have_capitals_stray_spaces_blank_lines_and_windows_line_ends():
    fight = Fight("..\n..", heights="\r\n 0A \r\n\r\n1z\r\n\r\n", a=ally(1, 0), b=ally(1, 1))
    assert (fight.a.elevation, fight.b.elevation) == (50, 175)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"heights": "000"}, "heights: has 1 row, but the map has 2"),
        ({"heights": "000\n00"}, "heights: row 2: has 2 squares, but the map is 3 wide"),
        ({"heights": "000\n0-1"}, r"heights: row 2, column 2 \(square \[1, 1\]\): '-' is no height"),
        ({"ceiling": 12}, "ceiling: must be a multiple of 5"),
        ({"ceiling": 10, "heights": "000\n002"}, "ceiling: 10 ft leaves no room above the highest ground"),
        ({"a": ally(0, 0, elevation=5), "heights": "200\n000"}, "creature 'a': elevation: 5 ft is inside the ground"),
        ({"a": ally(0, 0, size="large", elevation=0), "heights": "010\n000"}, "elevation: 0 ft is inside the ground"),
        ({"a": ally(0, 0, kind="harpy", elevation=20)}, "creature 'a': elevation: .* above the ceiling at 20 ft"),
        ({"a": ally(0, 0, elevation=505)}, "creature 'a': elevation: must be from -100 to 500"),
        ({"b": foe(0, 0, kind="harpy", elevation=0)}, "creature 'b': at: overlaps 'a'"),
        ({"steps": [{"do": "move", "by": "a", "path": [[1, 0, 7]]}]}, "step 1: path: entry 1: .*multiple of 5"),
        ({"steps": [{"do": "move", "by": "a", "path": [[1, 0, 900]]}]}, "step 1: path: entry 1: .*from -100 to 500"),
    ],
)
def test_a_wrong_height_names_its_place_and_cause(keys, message):
    with pytest.raises(BadInput, match=message):
        Fight("...\n...", **{"a": ally(0, 0), **keys})


def test_the_message_names_the_file(tmp_path, capsys):
    path = tmp_path / "cliff.toml"
    path.write_text('grid = ".."\nheights = "0"\ncreatures.a = { side = "party", at = [0, 0] }')
    assert main(["run", str(path)]) == 2
    assert "cliff.toml: heights: row 1" in capsys.readouterr().err


def test_a_walker_that_starts_in_the_air_falls_as_the_battle_begins():
    fight = Fight(a=ally(0, 0, elevation=10))
    assert (fight.a.elevation, fight.a.conditions) == (0, ["prone"])
