import shutil

import pytest

from game.battle.json_report import state_of
from game.content.io.files import MAPS
from game.lab import creature_edits, height_edits, settings_edits, terrain_edits
from game.lab.compare import compare, under_each
from game.lab.editor import Editor
from game.lab.forum_export import MARKDOWN, post
from game.lab.height_edits import set_ceiling, set_elevation, set_mount, shape_ground
from game.model.commands import Dismount, EndTurn, Jump, Mount, Move
from game.model.terrain import Terrain
from game.rules.refusal import Refusal
from tests.lab.boards import duel, edit, of, run


def place(editor, who):
    return *of(editor, who)["at"], of(editor, who)["elevation"]


def play(editor, command):
    played = editor.submit(command)
    assert not isinstance(played, Refusal), played


def reopened(editor, path):
    assert editor.save(path) == []
    return Editor.open(path)


@pytest.fixture
def board():
    """The duel, with a horse at [4, 3] and a harpy 15 ft above [8, 1]."""
    editor = duel()
    edit(editor, creature_edits.add, (4, 3), "party", "warhorse")
    edit(editor, creature_edits.add, (8, 1), "foes", "harpy")
    edit(editor, set_elevation, "harpy", 15)
    return editor


def test_creatures_rise_and_sink_with_their_ground_unhurt(board):
    edit(board, shape_ground, [(2, 1), (5, 4)], 40)
    assert (place(board, "orc"), place(board, "warhorse")) == ((2, 1, 40), (4, 3, 40))
    edit(board, shape_ground, [(2, 1)], -60, relative=True)
    assert place(board, "orc") == (2, 1, -20) and of(board, "orc")["hp"] == of(board, "orc")["max_hp"]
    edit(board, terrain_edits.paint, [(2, 1)], Terrain.PIT)
    assert place(board, "orc") == (2, 1, -30) and not of(board, "orc")["conditions"]


def test_a_flier_keeps_its_elevation_until_the_ground_another_or_the_ceiling_meets_it(board):
    edit(board, creature_edits.move, "orc", (8, 1))
    edit(board, shape_ground, [(8, 1)], 10)
    assert place(board, "harpy") == (8, 1, 15)
    edit(board, shape_ground, [(8, 1)], 30)
    assert (place(board, "orc"), place(board, "harpy")) == ((8, 1, 30), (8, 1, 35))
    edit(board, creature_edits.move, "harpy", (10, 1))
    assert place(board, "harpy") == (10, 1, 35)
    edit(board, set_ceiling, 35)
    assert place(board, "harpy") == (10, 1, 30)


def test_one_who_can_fly_or_burrow_is_added_on_the_ground(board):
    edit(board, shape_ground, [(10, 4)], -20)
    edit(board, shape_ground, [(12, 4)], 20)
    edit(board, creature_edits.add, (10, 4), "foes", "bat")
    edit(board, creature_edits.add, (12, 4), "foes", "badger")
    assert (place(board, "bat"), place(board, "badger")) == ((10, 4, -20), (12, 4, 20))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ((set_elevation, "orc", 10), "would fall"),
        ((set_elevation, "orc", -5), "the ground there"),
        ((set_elevation, "harpy", 20), "ceiling"),
        ((shape_ground, [(0, 0)], 505), "-100 to 500"),
        ((shape_ground, [(0, 0)], 7), "steps of 5"),
        ((set_ceiling, 0), "no room"),
        ((set_mount, "orc", "warhorse"), "its own side"),
        ((set_mount, "warhorse", "archer"), "larger"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(board, change, why):
    before = board.state
    assert why in board.edit(*change).reason and board.state is before


def test_a_mount_and_its_rider_go_together_until_they_no_longer_suit(board):
    edit(board, set_mount, "archer", "warhorse")
    edit(board, creature_edits.move, "archer", (6, 3))
    edit(board, shape_ground, [(6, 3)], 10)
    assert place(board, "archer") == place(board, "warhorse") == (6, 3, 10)
    for parting in ((set_mount, "archer", None), (creature_edits.remove, "warhorse")):
        edit(board, *parting)
        assert of(board, "archer")["riding"] is None and board.view.space("archer").span == 1
        board.undo()
    edit(board, creature_edits.change, "archer", size="large")
    assert of(board, "archer")["riding"] is None and place(board, "archer") != place(board, "warhorse")


def test_a_scenario_keeps_every_height_the_ceiling_elevations_riders_and_options(board, tmp_path):
    for square, feet in (((0, 0), -100), ((1, 0), 175), ((2, 0), 180), ((2, 1), 10)):
        edit(board, shape_ground, [square], feet)
    edit(board, set_ceiling, 250)
    edit(board, set_mount, "archer", "warhorse")
    edit(board, settings_edits.set_option, "high_ground", True)
    edit(board, settings_edits.set_option, "underwater_combat", not board.view.rules.underwater_combat)
    edit(board, settings_edits.give_turn, "archer")
    again = reopened(board, tmp_path / "a.toml")
    assert (again.state.ground, again.view.rules) == (board.state.ground, board.view.rules)
    assert state_of(again.view) == state_of(board.view)
    assert 'heights = """\n0z000' in (tmp_path / "a.toml").read_text()
    edit(again, shape_ground, [(0, 0), (1, 0), (2, 0), (2, 1)], 0)
    edit(again, set_elevation, "harpy", 0)
    edit(again, set_mount, "archer", None)
    again.save(tmp_path / "a.toml")
    assert not any(word in (tmp_path / "a.toml").read_text() for word in ("heights", "elevation", "riding"))


def test_heights_painted_over_a_tiled_map_are_saved_and_outlast_a_change_to_it(tmp_path):
    for name in ("keep.tsx", "keep.png"):
        shutil.copy(MAPS / name, tmp_path)
    path = shutil.copytree(MAPS / "starter", tmp_path / "starter") / "starter.tmx"
    editor = Editor.open(path)
    edit(editor, shape_ground, [(11, 1), (3, 2)], -5)
    assert reopened(editor, tmp_path / "a.toml").state.ground == editor.state.ground
    path.write_text(path.read_text().replace('type="int" value="10"', 'type="int" value="125"'))
    assert editor.watch_map().startswith("Reloaded")
    assert [editor.state.ground.height_at(square) * 5 for square in ((10, 1), (11, 1))] == [125, -5]
    assert (place(editor, "goblin"), place(editor, "knight")) == ((10, 2, 125), (3, 2, -5))


def test_a_board_grows_at_the_height_of_its_edge(board):
    edit(board, shape_ground, [(13, 5)], 10)
    edit(board, terrain_edits.resize, 15, 7)
    assert [row[12:] for row in board.state.ground.heights[4:]] == [(0, 0, 0), (0, 2, 2), (0, 2, 2)]
    edit(board, terrain_edits.resize, 12, 6)
    assert board.state.ground.is_level


def test_a_lesson_replays_jumps_drops_flights_mounts_and_placings(board, tmp_path):
    edit(board, creature_edits.change, "archer", speed=100)
    edit(board, creature_edits.move, "orc", (13, 5))
    edit(board, shape_ground, [(1, 1), (1, 2), (1, 4)], 10)
    edit(board, settings_edits.give_turn, "archer")
    board.record()
    commands = [Move("archer", to=(1, 2)), Move("archer", path=((1, 1), (1, 2))), Jump("archer", (1, 4))]
    commands += [Move("archer", path=((2, 4),), drop=True), EndTurn(), EndTurn(), EndTurn()]
    commands += [Move("harpy", to=(9, 1), elevation=5), EndTurn()]
    for command in commands:
        play(board, command)
    edit(board, creature_edits.set_condition, "archer", "prone", False)
    edit(board, creature_edits.move, "archer", (3, 4))
    play(board, Mount("archer", "warhorse"))
    edit(board, creature_edits.move, "archer", (6, 3))
    edit(board, height_edits.set_elevation, "harpy", 20)
    for command in (EndTurn(), EndTurn(), EndTurn(), Dismount("archer", (8, 3))):
        play(board, command)
    assert "cannot replay" in board.edit(set_mount, "archer", "warhorse").reason
    board.save(tmp_path / "lesson.toml")
    replayed = run(tmp_path / "lesson.toml")
    assert all(step["ok"] for step in replayed["steps"])
    assert replayed["final"]["creatures"] == state_of(board.view)["creatures"]


def test_compare_tells_a_fall_from_a_pit(board):
    edit(board, shape_ground, [(1, 1)], 20)
    rows = dict(compare(list(under_each(board.state).values()), Move("archer", path=((0, 1),), drop=True)))
    assert set(rows["Ends"]) == {"After a fall of 20 ft, at [0, 1]"}


def test_a_forum_post_gives_heights_elevations_and_riders(board):
    edit(board, shape_ground, [(0, 0)], -10)
    edit(board, set_mount, "archer", "warhorse")
    text = post(MARKDOWN, "Ledge", board.view, ())
    assert "  0 -10   0" in text and "elevation 15 ft" in text and "riding Warhorse" in text
