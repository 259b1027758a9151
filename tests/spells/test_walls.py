"""A wall runs through the points that its caster names."""

import pytest

from game.model.spellcasting import Zone
from game.model.terrain import Terrain
from game.preview.pointer import lit_squares
from game.rules.grid.light import light_at
from tests.story import ally, foe, homebrew_fight

WALLS = """
[spells.rampart]
school = "evocation"
aim = "point"
range = 60
rounds = 10
area = { shape = "wall", feet = 25 }
do = [{ op = "zone", terrain = ["wall"] }]

[spells.glow]
like = "rampart"
do = [{ op = "zone", light = 10 }]

[spells.blaze]
like = "rampart"
do = [{ op = "zone", beyond = 10, at = ["end"], do = [{ op = "damage", damage = [{ dice = "5", type = "fire" }] }] }]
"""


@pytest.fixture
def fight(tmp_path):
    mage = ally(0, 5, spells=["rampart", "blaze", "fire-bolt"])
    return homebrew_fight(tmp_path, WALLS, a=mage, behind=foe(7, 5), before=foe(4, 6), far=foe(8, 4))


def squares(fight):
    return [list(square) for _, zone in fight.view.all(Zone) for square in zone.squares]


def test_it_turns_a_corner_and_blocks_shots(fight):
    fight.do("cast", "a", spell="rampart", points=[[5, 4], [5, 6], [7, 6]])
    assert squares(fight) == [[5, 4], [5, 5], [5, 6], [6, 6], [7, 6]]
    fight.again()
    assert "total cover" in fight.refuses("cast", "a", spell="fire-bolt", target="behind")


@pytest.mark.parametrize("aim", [{"point": [5, 5]}, {"points": [[5, 5]]}])
def test_with_one_point_it_stands_straight_and_faces_its_caster(fight, aim):
    fight.do("cast", "a", spell="rampart", **aim)
    assert squares(fight) == [[5, y] for y in range(3, 8)]


@pytest.mark.parametrize(
    ("points", "cause"),
    [([[5, 2], [5, 7]], "30 ft long"), ([[12, 5], [13, 5]], "65 ft away"), ([[5, 0], [5, -1]], "off the map")],
)
def test_it_keeps_to_its_length_its_range_and_the_map(fight, points, cause):
    assert cause in fight.refuses("cast", "a", spell="rampart", points=points)


def test_only_the_far_side_burns(fight):
    fight.do("cast", "a", spell="blaze", points=[[5, 3], [5, 7]])
    fight.again()
    assert (fight.behind.hp, fight.before.hp, fight.far.hp) == (25, 30, 30)


def test_a_glowing_wall_lights_the_dark_around_it(tmp_path):
    grid = "\n".join([".." + "*" * 12] * 5)
    fight = homebrew_fight(tmp_path, WALLS, grid=grid, a=ally(0, 2, spells=["glow"]), b=foe(13, 0))
    fight.do("cast", "a", spell="glow", point=[5, 2])
    assert [light_at(fight.view, (x, 2)) for x in (7, 9, 10)] == [Terrain.FLOOR, Terrain.DIM, Terrain.DARKNESS]
    assert lit_squares(fight.view)[9, 2] is Terrain.DIM
