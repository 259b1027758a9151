"""Distance, cover, sight and areas in three dimensions."""

from tests.story import Fight, ally, foe, homebrew_fight

MAGE = {"spells": ["fireball", "burning-hands", "lightning-bolt", "fog-cloud", "spirit-guardians"], "slots": [4, 3, 3]}


def harpy(x, y, feet):
    return foe(x, y, kind="harpy", elevation=feet)


def test_alternating_diagonals_add_half_of_the_second_longest_gap():
    fight = Fight(sunlit=True, options={"diagonals": "alternating"}, a=ally(0, 0), b=harpy(4, 2, 30))
    assert fight.ask("attack", "a", target="b").distance == 40


def test_a_creature_or_a_low_wall_gives_no_cover_to_a_flier_well_above_it():
    fight = Fight("...=....", a=ally(0, 0, weapons=["longbow"]), b=foe(2, 0), c=harpy(7, 0, 0), sunlit=True)
    assert fight.ask("attack", "a", target="c").cover == "half"
    fight.do("place", target="c", at=[7, 0], elevation=40)
    assert fight.ask("attack", "a", target="c").cover == "none"


def test_the_attacker_gets_the_best_corner_even_when_that_is_a_low_one():
    """From there, the ground stops each line that would pass through the bars."""
    grid, heights = [".....", "..|..", "....."], ["33301", "11202", "10000"]
    fight = Fight(grid, heights=heights, a=ally(0, 1, weapons=["longbow"]), b=foe(4, 1))
    assert fight.ask("attack", "a", target="b").cover == "half"


def test_the_maps_walls_reach_the_ceiling():
    fight = Fight(".#.", sunlit=True, a=ally(0, 0, kind="harpy", elevation=100), b=harpy(2, 0, 100))
    assert fight.ask("attack", "a", target="b").cover == "total"


def test_a_ridge_hides_and_the_card_blames_the_ground():
    fight = Fight(".....", heights="00300", a=ally(0, 0, weapons=["longbow"]), b=foe(4, 0))
    assert "the ground, 8 of 8 lines" in fight.ask("attack", "a", target="b").text


def test_a_flier_just_overhead_hinders_a_shot_and_one_higher_up_does_not():
    fight = Fight(a=ally(0, 0, weapons=["longbow"]), b=foe(9, 0), c=harpy(0, 0, 5))
    assert fight.ask("attack", "a", target="b").mode == "disadvantage"
    fight.do("place", target="c", at=[0, 0], elevation=10)
    assert fight.ask("attack", "a", target="b").mode == "normal"


def test_flanking_holds_across_a_step_but_not_from_overhead():
    keys = {"options": {"flanking": True}, "a": ally(0, 0), "b": foe(1, 0)}
    assert Fight("...", heights="001", **keys, c=ally(2, 0)).ask("attack", "a", target="b").mode == "advantage"
    above = ally(1, 0, kind="harpy", elevation=5)
    assert Fight("...", **keys, c=above).ask("attack", "a", target="b").mode == "normal"


def test_a_cone_or_a_line_aimed_at_a_flier_tilts_up_and_passes_over_those_below():
    fight = Fight(sunlit=True, a=ally(0, 5, **MAGE), b=foe(6, 5), c=harpy(6, 5, 30), d=harpy(2, 5, 10))
    assert fight.ask("area", "a", spell="lightning-bolt", target="c").creatures == ["c", "d"]
    assert fight.ask("area", "a", spell="lightning-bolt", target="b").creatures == ["b"]
    assert fight.ask("area", "a", spell="burning-hands", target="d").creatures == ["d"]


def test_a_cone_can_point_straight_up():
    fight = Fight(a=ally(5, 5, **MAGE), b=harpy(5, 5, 10), c=foe(6, 5))
    assert fight.ask("area", "a", spell="burning-hands", point=[5, 5], elevation=15).creatures == ["b"]


def test_ground_shields_from_a_line_and_a_fireball_spreads_over_a_low_ridge():
    fight = Fight("." * 12, heights="000000100000", a=ally(0, 0, **MAGE), b=foe(7, 0))
    assert fight.ask("area", "a", spell="lightning-bolt", target="b").creatures == []
    assert fight.ask("area", "a", spell="fireball", point=[5, 0]).creatures == ["b"]


def test_a_point_inside_the_ground_is_refused():
    fight = Fight("....", heights="0044", a=ally(0, 0, **MAGE))
    assert "no clear line" in fight.refuses("cast", "a", spell="fireball", point=[3, 0], elevation=5)


def test_an_aura_reaches_as_far_up_as_across():
    fight = Fight(sunlit=True, a=ally(5, 5, **MAGE), b=harpy(8, 5, 15), c=harpy(5, 5, 20))
    fight.do("cast", "a", spell="spirit-guardians")
    assert (fight.b.speed, fight.c.speed) == (20, 40)


def test_a_conjured_fog_has_a_top_that_fliers_see_over():
    fight = Fight(sunlit=True, a=ally(0, 5, weapons=["longbow"], **MAGE), b=foe(20, 5), c=harpy(10, 5, 70))
    fight.do("cast", "a", spell="fog-cloud", point=[10, 5])
    assert "fog" in fight.ask("attack", "a", target="b").text
    assert "fog" not in fight.ask("attack", "a", target="c").text


def test_a_conjured_wall_is_one_panel_high_and_cannot_be_climbed(tmp_path):
    wall = """
    [spells.bulwark]
    school = "evocation"
    aim = "point"
    range = 60
    rounds = 10
    area = { shape = "wall", feet = 30, height = 10 }
    do = [{ op = "zone", terrain = ["wall"] }]
    """
    fight = homebrew_fight(tmp_path, wall, grid=".......", a=ally(0, 0, spells=["bulwark"]), b=harpy(6, 0, 0))
    fight.do("cast", "a", spell="bulwark", point=[3, 0])
    assert fight.ask("attack", "a", target="b").cover == "total"
    assert not fight.ask("move", "a", to=[4, 0]).legal
    assert fight.ask("move", "b", to=[1, 0]).cost == 25


def test_a_point_inside_a_wide_pit_is_on_its_floor():
    fight = Fight(["..__", "..__"], a=ally(1, 0, spells=["grease"], slots=[2]), b=foe(3, 1))
    assert fight.ask("area", "a", spell="grease", point=[3, 1]).creatures == ["b"]


def test_a_wall_of_ice_aimed_into_the_air_buries_nobody_below():
    fight = Fight(sunlit=True, a=foe(0, 0, kind="ice-devil"), b=ally(8, 4))
    fight.do("feature", "a", name="wall-of-ice", point=[8, 4], elevation=40)
    assert fight.ask("attack", "b", target="a").cover == "none"
    assert fight.ask("move", "b", path=[[7, 4]]).cost == 5
