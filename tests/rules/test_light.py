from random import Random

import pytest

from game.model.creature import Identity
from game.model.errors import BadInput
from game.rules.grid.board import board_of
from game.rules.grid.light import BRIGHT, DARK, DIM, light_at, light_map
from game.rules.grid.vision import in_dim_light, sees, why_unseen
from game.rules.traits.predicates import matches
from game.rules.traits.situation import Situation
from tests.spells.casting import FAIL, MISS, caster
from tests.story import Fight, ally, foe

HALL = ["." * 14]


def night(grid=HALL, **keys):
    return Fight(grid, **{"lighting": "dark", "a": ally(0, 0), "b": foe(13, 0), **keys})


def row(fight, y=0):
    return light_map(fight.view)[y]


@pytest.mark.parametrize(
    ("light", "levels"),
    [
        ("candle", "..,***********"),
        ("torch", ".....,,,,*****"),
        ("lamp", "....,,,,,,****"),
        ("Hooded Lantern", ".......,,,,,,*"),
        ("none", "**************"),
    ],
)
def test_a_carried_light_has_the_srds_radii(light, levels):
    assert row(night(a=ally(0, 0, light=light))) == levels


def test_a_torch_goes_with_its_bearer_who_is_seen_before_seeing():
    fight = night(a=ally(0, 0, light="torch"))
    assert sees(fight.view, "b", "a") and why_unseen(fight.view, "a", "b") == "darkness"
    fight.do("move", "a", to=[5, 0])
    assert row(fight) == ",.........,,,," and in_dim_light(fight.view, "a", "b") and sees(fight.view, "a", "b")


def test_the_hand_that_holds_a_torch_is_shown_as_not_enforced():
    assert "Holding the torch" in night(a=ally(0, 0, light="torch")).view.get("a", Identity).unenforced


def test_a_light_is_put_out_in_passing_and_takes_an_action_to_relight():
    fight = night(a=ally(0, 0, light="candle"))
    fight.do("feature", "a", name="put-out-light")
    assert row(fight) == "*" * 14 and not sees(fight.view, "b", "a")
    fight.do("feature", "a", name="relight")
    assert row(fight) == "..,***********" and fight.refuses("dodge", "a")


def test_light_stops_at_a_closed_door_and_passes_once_it_opens():
    fight = night(["...+.........."], lights=[{"at": [1, 0], "bright": 15}], a=ally(2, 0))
    assert row(fight)[4:] == "*" * 10
    fight.do("interact", "a", at=[3, 0])
    assert row(fight) == ".....,,,******"


def test_light_stops_at_a_thin_wall_but_not_at_a_window():
    keys = {"lights": [{"at": [1, 0], "bright": 15}], "doors": [[[3, 0], [3, 1]]]}
    assert row(night(**keys)) == "...***********"
    assert row(night(**keys, windows=[[3, 0.5]])) == ".....,,,******"


def test_light_lies_over_terrain_and_two_dim_lights_stay_dim():
    fight = night(["..~:/........."], lights=[{"at": [2, 0], "dim": 10}, {"at": [3, 0], "dim": 10}])
    assert row(fight) == ",,,,,,********" and fight.view.layout.ground.rows == ("..~:/.........",)


def test_painted_shade_only_darkens_the_ambient_light():
    grid = [".,*..........."]
    assert [row(night(grid, lighting=level))[:3] for level in ("bright", "dim", "dark")] == [".,*", ",,*", "***"]


def test_without_lighting_a_lamp_lifts_only_painted_darkness():
    assert row(Fight(["..*****......."], lights=[{"at": [1, 0], "bright": 10}], a=ally(0, 0))) == "....,,*......."


def test_a_ridge_casts_a_shadow_that_a_higher_lamp_reaches_over():
    keys = {"heights": ["00040000000000"], "ceiling": 100}
    assert light_at(night(**keys, lights=[{"at": [1, 0], "bright": 60}]).view, (6, 0)) is DARK
    assert light_at(night(**keys, lights=[{"at": [1, 0], "bright": 60, "elevation": 50}]).view, (6, 0)) is BRIGHT


@pytest.mark.parametrize(("feet", "level"), [(20, BRIGHT), (40, DIM), (60, DARK)])
def test_a_flier_above_a_torch_leaves_its_light(feet, level):
    fight = night(ceiling=100, a=ally(0, 0, light="torch"), b=foe(1, 0, kind="hawk", elevation=feet))
    assert sees(fight.view, "a", "b") == (level is not DARK)
    assert in_dim_light(fight.view, "a", "b") == matches(("in:dim",), Situation(fight.view, "b")) == (level is DIM)
    assert matches(("in:darkness",), Situation(fight.view, "b")) == (level is DARK)


@pytest.mark.parametrize("spell", ["darkness", "fog-cloud"])
def test_a_flier_above_a_cloud_is_out_of_it(spell):
    hawks = {"low": foe(20, 5, kind="hawk"), "high": foe(20, 5, kind="hawk", elevation=80)}
    fight = Fight(sunlit=True, a=caster(spell, at=(9, 5)), **hawks)
    fight.do("cast", "a", spell=spell, point=[20, 5])
    assert [sees(fight.view, "a", who) for who in hawks] == [False, True]
    assert not matches(("in:darkness",), Situation(fight.view, "high"))


def test_faerie_fire_is_only_dim_and_shows_its_victim_in_the_dark():
    fight = night(a=caster("faerie-fire", at=(0, 0)), b=foe(9, 0))
    fight.do("cast", "a", spell="faerie-fire", point=[9, 0], d20=[FAIL])
    assert row(fight) == "*******,,,,,**" and sees(fight.view, "a", "b")


def test_a_moonbeam_lights_only_itself():
    fight = night(a=caster("moonbeam", at=(0, 0)))
    fight.do("cast", "a", spell="moonbeam", point=[6, 0])
    assert row(fight).replace("*", "") in (",,", ",,,") and light_at(fight.view, (6, 0)) is DIM


def test_a_flaming_sphere_shines_from_its_own_square_until_darkness_puts_it_out():
    fight = night(a=caster("flaming-sphere", at=(0, 0)), b=caster("darkness", at=(13, 0), side="foes"))
    fight.do("cast", "a", spell="flaming-sphere", point=[2, 0])
    assert row(fight) == ".......,,,,***"
    fight.end()
    fight.do("cast", "b", spell="darkness", point=[11, 0])
    assert row(fight) == "*" * 14


def test_produce_flame_is_held_as_a_light_until_it_is_hurled():
    fight = night(a=caster("produce-flame", at=(0, 0)), b=foe(4, 0))
    assert not fight.do("cast", "a", spell="produce-flame", targets=["a"]).attacks
    assert row(fight) == "...,,*********"
    fight.again()
    assert fight.do("cast", "a", spell="produce-flame", targets=["b"], d20=[MISS, MISS]).attacks
    assert row(fight) == "*" * 14


@pytest.mark.parametrize("seed", range(6))
def test_the_whole_boards_light_agrees_with_each_squares(seed):
    random = Random(seed)
    grid = [[*random.choices(".#+~%*,_", (30, 5, 1, 2, 1, 2, 2, 1), k=12)] for _ in range(9)]
    grid[0][0] = grid[4][6] = grid[8][11] = grid[7][2] = "."
    fight = Fight(
        ["".join(each) for each in grid],
        heights=["".join(random.choices("013", (8, seed % 2, seed % 2), k=12)) for _ in grid],
        lighting=random.choice(["dim", "dark"]),
        options={"diagonals": random.choice(["equal", "alternating"])},
        lights=[{"at": [2, 7], "bright": 10, "dim": 15}],
        a=ally(0, 0, light="candle"),
        b=foe(6, 4, light="lamp"),
    )
    board = board_of(fight.view.layout)
    each = ["".join(light_at(fight.view, (x, y)) for x in range(board.width)) for y in range(board.height)]
    assert list(light_map(fight.view)) == each


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"lighting": "gloomy"}, "lighting.*gloomy"),
        ({"sunlit": True}, "sunlit: cannot be true when 'lighting' is dim or dark"),
        ({"lights": [{"at": [40, 0]}]}, r"lights: item 1: .*\[40, 0\]"),
        ({"lights": [{"at": [3, 0]}]}, "lights: item 1: .*inside a wall"),
        ({"lights": [{"at": [1, 0], "elevation": -5}]}, "elevation: -5 ft is inside the ground"),
        ({"lights": [{"at": [1, 0], "elevation": 20}]}, "elevation: 20 ft is not below the ceiling"),
        ({"lights": [{"at": [1, 0], "bright": 999}]}, "bright.*300"),
        ({"a": ally(0, 0, light="rage")}, "light: unknown light 'rage'"),
    ],
)
def test_bad_light_keys_are_named_with_their_cause(keys, message):
    with pytest.raises(BadInput, match=message):
        night(["...#.........."], **keys)
