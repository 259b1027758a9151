"""The computer under fog of war."""

import pytest

from game.ai.player import LEVELS, play_one, play_out
from game.battle.load import open_battle
from game.model.events import GateMoved
from game.model.notices import Found
from tests.story import Fight, ally, foe

ROOMS = [
    "....#......#.....",
    "....#......#.....",
    "....+......#.....",
    "....#......#.....",
    "#########.##.....",
    "...........+.....",
]
ARMED = {"weapons": ["longsword"]}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("lighting", ["bright", "dark"])
def test_two_sides_that_start_behind_closed_doors_find_each_other(level, lighting):
    fight = Fight(ROOMS, fog_of_war=True, lighting=lighting, a=ally(0, 0, **ARMED), b=foe(16, 0, **ARMED))
    events = play_out(fight.battle, level)
    assert fight.view.turn.over
    assert any(isinstance(event, GateMoved) for event in events)


@pytest.mark.parametrize("level", LEVELS)
def test_it_goes_to_where_it_lost_its_foe_and_not_to_where_the_foe_is(level):
    grid = ["." * 21, "#" * 10 + "." + "#" * 10, *["#" * 10 + "." + "#" * 10] * 8]

    def chase(to):
        fight = Fight(grid, fog_of_war=True, a=ally(10, 0), b=foe(10, 9, **ARMED))
        fight.do("move", "a", to=to)
        fight.end()
        play_one(fight.battle, level)
        return fight.b.at

    assert chase([4, 0]) == chase([16, 0]) == [10, 3]


def test_it_searches_near_a_foe_that_hid():
    fight = Fight(["..%%%%"] * 2, fog_of_war=True, a=ally(3, 0), b=foe(0, 0, **ARMED))
    fight.do("hide", "a", d20=[15])
    fight.end()
    assert any(isinstance(event, Found) for event in play_one(fight.battle))


@pytest.mark.parametrize("name", ["black-grotto", "dark-tomb"])
def test_the_shipped_battles_with_fog_end(name):
    battle = open_battle(name, default_seed=1).battle
    assert battle.setting.ground.fog_of_war
    play_out(battle)
    assert battle.view.turn.over


@pytest.mark.parametrize("level", LEVELS)
def test_a_lurker_ignores_a_fight_in_the_next_room_until_its_own_door_opens(level):
    keys = {"lurker": foe(0, 0, lurks=True, **ARMED), "guard": foe(9, 0, speed=0), "a": ally(5, 2, **ARMED)}
    fight = Fight(ROOMS, fog_of_war=True, **keys)
    play_one(fight.battle, level)
    assert (fight.state.turn, fight.lurker.at) == ("guard", [0, 0])
    fight.end()
    fight.do("interact", "a", at=[4, 2])
    fight.end()
    play_one(fight.battle, level)
    assert fight.lurker.at != [0, 0]
