"""The air, the ground under it, and the way from one to the other."""

import pytest

from game.rules.plans import ask
from tests.story import Fight, ally, foe, summaries


def test_a_flier_aloft_keeps_its_elevation_and_rises_over_higher_ground():
    fight = Fight(".....", heights="00040", a=ally(0, 0, kind="harpy", elevation=10))
    fight.do("move", "a", to=[2, 0])
    assert fight.a.elevation == 10
    fight.do("move", "a", to=[3, 0])
    assert (fight.a.elevation, fight.a.movement_left) == (20, 20)


def test_a_skimming_flier_does_not_hop_over_a_foe_unless_it_is_given_an_elevation():
    fight = Fight(".....", a=ally(0, 0, kind="harpy"), b=foe(2, 0))
    assert not fight.ask("move", "a", to=[4, 0]).legal
    assert fight.ask("move", "a", to=[4, 0], elevation=0).cost == 20


def test_a_skimming_flier_crosses_a_ridge_and_a_pit_for_no_more_than_the_distance():
    fight = Fight("......_.", heights="00030000", a=ally(0, 0, kind="harpy"))
    assert fight.ask("move", "a", to=[7, 0]).cost == 35
    fight.do("move", "a", to=[6, 0])
    assert (fight.a.elevation, fight.a.hp) == (0, 38)


def test_a_large_flier_does_not_squeeze_up_against_the_ceiling():
    fight = Fight(a=ally(0, 0, kind="giant-eagle"))
    assert fight.ask("move", "a", to=[0, 0], elevation=10).legal
    assert "ceiling is at 20 ft" in fight.refuses("move", "a", to=[0, 0], elevation=15)


def test_two_creatures_share_a_square_if_their_cubes_do_not_overlap():
    fight = Fight(a=ally(0, 0, kind="harpy"), b=ally(2, 0, size="large"))
    assert "cannot end a move" in fight.refuses("move", "a", to=[2, 0], elevation=5)
    fight.do("move", "a", to=[2, 0], elevation=10)


@pytest.mark.parametrize("condition", ["prone", "restrained", "stunned", "paralyzed", "unconscious", "grappled"])
def test_a_flier_that_cannot_move_falls(condition):
    fight = Fight(a=ally(0, 0), b=foe(5, 0, kind="harpy", elevation=15))
    fight.do("condition", target="b", add=condition, dice=[5])
    assert (fight.b.elevation, fight.b.hp) == (0, 33)
    assert "prone" in fight.b.conditions


def test_a_flier_that_is_only_incapacitated_or_surprised_stays_up():
    fight = Fight(a=ally(0, 0), b=foe(5, 0, kind="harpy", elevation=15, surprised=True))
    fight.do("condition", target="b", add="incapacitated")
    assert fight.b.elevation == 15


def test_a_dead_flier_drops_to_the_ground_even_if_it_hovered():
    fight = Fight(a=ally(0, 0), b=foe(5, 0, kind="flying-sword", elevation=15), c=foe(9, 9))
    fight.do("damage", target="b", amount=99)
    assert (fight.b.at, fight.b.elevation) == ([5, 0], 0)


def test_a_fall_is_twenty_dice_at_most_and_five_feet_does_no_harm():
    fight = Fight(ceiling=500, a=ally(0, 0, hp=200), b=ally(3, 0))
    fight.do("place", target="a", at=[0, 0], elevation=400, dice=[2] * 30)
    fight.do("place", target="b", at=[3, 0], elevation=5)
    assert (fight.a.hp, fight.b.hp, fight.b.elevation, fight.b.conditions) == (160, 30, 0, [])


def test_a_fall_that_does_not_hurt_leaves_nobody_prone():
    fight = Fight(a=ally(0, 0, immune=["bludgeoning"]))
    fight.do("place", target="a", at=[0, 0], elevation=15)
    assert (fight.a.elevation, fight.a.conditions) == (0, [])


def test_a_long_fall_is_a_worse_wound():
    fight = Fight(rules="forums", sunlit=True, a=ally(0, 0, level=20))
    fight.do("place", target="a", at=[0, 0], elevation=60)
    assert fight.a.wounds == {"light": 0, "moderate": 0, "serious": 1, "grave": 0}


def test_one_who_would_land_on_another_lands_beside_it_and_provokes_nothing():
    fight = Fight(a=ally(3, 3, weapons=["glaive"]), b=foe(3, 3, kind="harpy", elevation=10))
    told = fight.do("condition", target="b", add="prone", dice=[1])
    assert (told.attacks, fight.b.elevation, fight.a.hp) == ([], 0, 30)
    assert fight.ask("attack", "a", target="b").distance == 5


def test_the_card_of_a_shove_tells_of_the_fall():
    fight = Fight("....", heights="4400", a=ally(0, 0), b=foe(1, 0))
    (card,) = summaries(fight.view, ask(fight.view, fight.step(do="shove", by="a", target="b").command))
    assert "falls 20 ft to [2, 0]" in card.text
    assert "2d6" in card.text


def test_higher_ground_stops_a_push_and_a_drop_ends_one():
    caster = ally(0, 1, spells=["thunderwave"], slots=[2])
    fight = Fight(".....\n" * 3, heights="22322\n22222\n22000", a=caster, b=foe(1, 0), c=foe(1, 1))
    fight.do("place", target="a", at=[0, 0])
    fight.do("cast", "a", spell="thunderwave", point=[3, 1], d20=[1, 1], dice=[1, 1, 1])
    assert fight.b.at == [1, 0]
    assert (fight.c.at, fight.c.elevation) == ([2, 2], 0)


def test_a_pushed_flier_keeps_its_elevation_and_one_straight_above_is_not_moved():
    fight = Fight("....", heights="2200", a=ally(0, 0, level=5, kind="hrolf"), b=foe(1, 0, kind="harpy"))
    fight.do("shove", "a", target="b", d20=[19, 1])
    assert (fight.b.at, fight.b.elevation) == ([2, 0], 10)
    fight.do("place", target="b", at=[0, 0], elevation=15)
    fight.again()
    fight.do("shove", "a", target="b", d20=[19, 1])
    assert (fight.b.at, fight.b.elevation) == ([0, 0], 15)


def test_whoever_is_carried_aloft_falls_when_let_go():
    fight = Fight(sunlit=True, a=foe(1, 1, kind="giant-eagle"), b=ally(3, 1, size="small"))
    fight.do("grapple", "a", target="b", d20=[19, 1])
    fight.do("move", "a", to=[1, 1], elevation=30)
    assert (fight.b.elevation, fight.b.conditions) == (25, ["grappled"])
    fight.do("release", "a", dice=[3, 3])
    assert (fight.b.elevation, fight.b.hp) == (0, 24)


def test_a_burrower_has_total_cover_both_ways_and_digs_at_its_own_speed():
    fight = Fight(a=foe(1, 1, kind="giant-badger"), b=ally(4, 1, weapons=["longbow"]))
    fight.do("move", "a", to=[2, 1], elevation=-5)
    assert fight.ask("attack", "b", target="a").cover == "total"
    fight.do("move", "a", to=[3, 1])
    assert (fight.a.elevation, fight.a.movement_left) == (-5, 0)
    assert fight.ask("attack", "a", target="b").cover == "total"
    fight.again()
    fight.do("move", "a", to=[3, 1], elevation=0)
    assert fight.ask("attack", "a", target="b").legal


def test_only_a_burrower_goes_under_the_ground():
    fight = Fight(a=foe(1, 1, kind="giant-badger"), b=ally(2, 1, weapons=["mace"]))
    assert "the ground there is 0 ft high" in fight.ask("move", "b", to=[3, 1], elevation=-5).text


def test_one_who_lands_beside_another_on_lower_ground_falls_the_whole_way():
    fight = Fight("...", heights="840", a=ally(0, 0), b=foe(1, 0), c=foe(1, 0, kind="harpy", elevation=35))
    assert "falls 35 ft" in fight.do("condition", target="c", add="prone", dice=[2, 2, 2]).text
    assert (fight.c.at, fight.c.hp) == ([2, 0], 32)


def test_a_push_from_straight_below_says_why_it_moves_nobody():
    fight = Fight(a=ally(2, 2), b=foe(2, 2, kind="harpy", elevation=5))
    assert "straight above or below" in fight.do("shove", "a", target="b", effect="push", d20=[20, 1]).text


def test_a_burrower_digs_down_to_lower_ground_if_that_is_cheaper_than_climbing():
    fight = Fight("....", heights="4400", a=ally(0, 0, kind="giant-badger", elevation=15))
    assert fight.ask("move", "a", to=[3, 0]).cost == 20


def test_a_flier_that_takes_a_form_without_wings_falls():
    fight = Fight(a=foe(0, 0, kind="imp", elevation=15), b=ally(9, 9))
    fight.do("feature", "a", name="rat-form")
    assert fight.a.elevation == 0


def test_a_big_creature_that_falls_into_a_cleft_does_not_land_in_whoever_is_there():
    fight = Fight(["..", ".."], heights=["04", "44"], a=ally(0, 0), b=foe(0, 0, size="large"))
    fight.do("place", target="b", at=[0, 0], elevation=15)
    fight.do("condition", target="b", add="prone")
    assert fight.b.elevation != fight.a.elevation
