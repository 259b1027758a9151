"""Fighting in water."""

import pytest

from tests.story import Fight, ally, foe

POOL = "~" * 3 + "." * 20


@pytest.mark.parametrize(
    ("weapon", "x", "mode"),
    [
        ("longsword", 1, "disadvantage"),
        ("shortsword", 1, "normal"),
        ("shortbow", 5, "disadvantage"),
        ("crossbow-light", 5, "normal"),
        ("handaxe", 3, "disadvantage"),
        ("javelin", 3, "normal"),
    ],
)
def test_only_some_weapons_suit_the_water(weapon, x, mode):
    assert Fight(POOL, a=ally(0, 0, weapons=[weapon]), b=foe(x, 0)).ask("attack", "a", target="b").mode == mode


def test_a_swimming_speed_frees_melee_attacks_and_whoever_is_on_the_bank_is_not_hindered():
    fight = Fight(POOL, a=ally(3, 0, weapons=["longsword"]), b=foe(2, 0, kind="lizardfolk"))
    assert fight.ask("attack", "a", target="b").mode == fight.ask("attack", "b", target="a").mode == "normal"


def test_a_shot_from_the_water_misses_beyond_normal_range_even_on_a_twenty():
    fight = Fight(POOL, a=ally(0, 0, weapons=["crossbow-light"]), b=foe(20, 0))
    assert fight.ask("attack", "a", target="b").hit == 0
    assert not fight.do("attack", "a", target="b", d20=[20, 20]).attacks[0].success


def test_water_halves_fire_but_not_for_a_flier_that_skims_it():
    fight = Fight(POOL, a=ally(0, 0), b=ally(1, 0, kind="harpy"))
    for who in "ab":
        fight.do("damage", target=who, amount=10, type="fire")
    assert (fight.a.hp, fight.b.hp) == (25, 28)


def test_a_table_with_shallow_water_can_turn_all_of_it_off():
    fight = Fight(POOL, options={"underwater_combat": False}, a=ally(0, 0, weapons=["longsword"]), b=foe(1, 0))
    fight.do("damage", target="a", amount=10, type="fire")
    assert (fight.ask("attack", "a", target="b").mode, fight.a.hp) == ("normal", 20)


def test_where_there_are_range_bands_they_say_what_normal_range_is():
    fight = Fight(POOL, rules="forums", a=ally(0, 0, weapons=["javelin"]), b=foe(10, 0), c=foe(11, 0))
    assert fight.ask("attack", "a", target="b").hit > 0 == fight.ask("attack", "a", target="c").hit
