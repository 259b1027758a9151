"""Spells that stay on the map."""

import pytest

from tests.spells.casting import FAIL, HIT, PASS, STURDY, Trial, caster, rival
from tests.story import ally, foe

BOW = {"weapons": ["longbow"]}


def cost(fight, who, *path):
    return fight.ask("move", who, path=list(path)).cost


def test_black_tentacles_seize_and_then_crush_with_no_save():
    fight = Trial("black-tentacles", b=foe(9, 5))
    fight.cast(point=[9, 5])
    fight.end(d20=[FAIL], dice=[1, 1, 1])
    assert (fight.b.hp, fight.b.conditions) == (27, ["restrained"])
    fight.end()
    assert not fight.end(dice=[2, 2, 2]).saves
    assert fight.b.hp == 21


def test_darkness_defeats_darkvision():
    fight = Trial("darkness", b=foe(15, 5, darkvision=120, **BOW), c=ally(8, 5))
    fight.cast(point=[8, 5])
    assert fight.mode("b", "c") == "disadvantage"
    fight.break_concentration()
    assert fight.mode("b", "c") == "normal"


def test_entangle_holds_only_those_who_were_there():
    fight = Trial("entangle", b=foe(9, 5), c=foe(12, 5))
    fight.cast(point=[10, 5], d20=[FAIL])
    assert fight.b.conditions == ["restrained"]
    fight.end()
    fight.do("escape", "b", d20=[13])
    assert fight.b.conditions == []
    fight.end()
    assert not fight.do("move", "c", to=[11, 5]).saves
    assert fight.c.movement_left == 20


def test_flaming_sphere_burns_its_neighbours_and_rams():
    fight = Trial("flaming-sphere", b=foe(9, 5), c=foe(14, 5))
    fight.cast(point=[8, 4])
    fight.end()
    fight.end(d20=[FAIL], dice=[3, 3])
    assert not fight.end().saves
    fight.again("c", d20=[PASS], dice=[4, 4])
    fight.end()
    assert not fight.end().saves
    assert (fight.b.hp, fight.c.hp) == (24, 26)


def test_flaming_sphere_aimed_at_a_neighbour_keeps_clear_of_its_caster():
    fight = Trial("flaming-sphere", b=foe(3, 5))
    fight.cast("b")
    assert not fight.end().saves
    assert fight.end().saves


def test_fog_cloud_hides_what_is_behind_it_and_grows_with_the_slot():
    fight = Trial("fog-cloud", b=rival("magic-missile", at=(22, 5)))
    fight.cast(point=[12, 6], level=2)
    assert {(4, 5), (19, 5)} <= set(fight.zones[0].squares)
    fight.end()
    assert "fog" in fight.refuses("cast", "b", spell="magic-missile", targets=["a"])


def test_grease_trips_on_appearing_on_entry_and_at_the_end_of_a_turn():
    fight = Trial("grease", b=foe(9, 5), c=foe(11, 4), d=foe(8, 4), bird=foe(8, 5, kind="hawk"))
    assert len(fight.cast(point=[9, 5], d20=[FAIL, PASS]).saves) == 2
    assert (fight.b.conditions, fight.d.conditions) == (["prone"], [])
    fight.turn_of("c")
    fight.do("move", "c", path=[[10, 4], [9, 4]], d20=[FAIL])
    assert (fight.c.conditions, fight.c.movement_left) == (["prone"], 15)
    fight.end()
    fight.end(d20=[FAIL])
    assert fight.d.conditions == ["prone"]


def test_grease_is_gone_after_a_minute():
    fight = Trial("grease", b=foe(20, 5))
    fight.cast(point=[9, 5])
    for _ in range(10):
        assert fight.zones
        fight.turn_of("a")
    assert not fight.zones


def test_gust_of_wind_pushes_and_turns_and_clears_fog():
    fight = Trial("gust-of-wind", b=foe(5, 5), c=rival("fog-cloud", at=(20, 12)))
    fight.cast(point=[12, 5])
    fight.end(d20=[FAIL])
    assert fight.b.at == [8, 5]
    fight.end()
    fight.do("cast", "c", spell="fog-cloud", point=[3, 13])
    fight.end()
    fight.again(point=[2, 13])
    assert fight.c.concentrating is None
    assert not fight.end().saves


def test_ice_storm_leaves_rough_ground_until_the_casters_next_turn_ends():
    fight = Trial("ice-storm", b=foe(16, 5))
    fight.cast(point=[12, 6])
    fight.turn_of("a")
    assert cost(fight, "b", [15, 5]) == 10
    fight.end()
    assert cost(fight, "b", [15, 5]) == 5


def test_insect_plague_bites_whoever_enters_and_again_as_its_turn_ends():
    fight = Trial("insect-plague", b=foe(16, 5))
    fight.cast(point=[12, 6])
    fight.end()
    fight.do("move", "b", to=[15, 5], d20=[FAIL], dice=[2] * 4)
    fight.end(d20=[PASS], dice=[2] * 4)
    assert fight.b.hp == 18


def test_moonbeam_burns_as_a_turn_starts_and_an_action_moves_it():
    fight = Trial("moonbeam", b=foe(9, 5), c=foe(20, 5))
    assert not fight.cast(point=[9, 5], level=3).saves
    fight.end(d20=[FAIL], dice=[1, 2, 3])
    fight.turn_of("a")
    assert "60 ft" in fight.cannot_again(point=[25, 5])
    fight.again(point=[20, 5])
    fight.end()
    fight.end(d20=[PASS], dice=[4, 4, 2])
    assert (fight.b.hp, fight.c.hp) == (24, 25)


def test_moonbeam_is_worse_for_a_shapechanger():
    fight = Trial("moonbeam", b=foe(9, 5, kind="doppelganger"))
    fight.cast(point=[9, 5])
    assert fight.end(d20=[PASS, FAIL]).saves[0].total == FAIL + 2


def test_pass_without_trace_muffles_allies_who_keep_close():
    fight = Trial("pass-without-trace", c=ally(8, 5), b=foe(20, 5))
    fight.cast()
    assert fight.a.concentrating == "pass-without-trace"
    fight.end()
    assert fight.do("improvise", "c", skill="stealth", dc=10, d20=[3]).checks[0].total == 13
    fight.do("move", "c", to=[9, 5])
    assert not fight.under("c")


def test_sleet_storm_trips_and_breaks_concentration():
    fight = Trial("sleet-storm", b=rival("blur", at=(20, 5)), order=["b", "a"])
    fight.do("cast", "b", spell="blur")
    fight.end()
    fight.cast(point=[20, 5])
    fight.end(d20=[FAIL, 12])
    assert (fight.b.conditions, fight.b.concentrating) == (["prone"], None)


def test_spike_growth_cuts_for_every_square_walked_but_not_flown():
    fight = Trial("spike-growth", b=foe(16, 5), bird=foe(16, 6, kind="hawk"))
    fight.cast(point=[12, 6])
    fight.end()
    fight.do("move", "b", path=[[15, 5], [14, 5], [13, 5]], dice=[1, 2, 3, 4, 1, 1])
    assert (fight.b.hp, fight.b.movement_left) == (18, 0)
    fight.end()
    fight.do("move", "bird", to=[12, 6])
    assert fight.bird.status == "up"


def test_spike_growth_cuts_whoever_is_pushed_through_it():
    fight = Trial("spike-growth", c=rival("thunderwave", at=(17, 5)), b=ally(16, 5))
    fight.cast(point=[12, 6])
    fight.end()
    fight.do("cast", "c", spell="thunderwave", targets=["b"], d20=[FAIL], dice=[1, 1, 4, 4, 3, 3])
    assert (fight.b.at, fight.b.hp) == ([14, 5], 14)


def test_spirit_guardians_strike_once_a_turn_on_entry_and_halve_speed():
    fight = Trial("spirit-guardians", b=foe(6, 5, speed=60))
    fight.cast()
    fight.end()
    assert len(fight.do("move", "b", path=[[5, 5], [6, 5], [5, 5]], d20=[FAIL], dice=[2, 2, 2]).saves) == 1
    assert (fight.b.hp, fight.b.speed, fight.b.movement_left) == (24, 30, 15)


def test_spirit_guardians_follow_the_caster_and_spare_allies():
    fight = Trial("spirit-guardians", b=foe(9, 5), c=ally(5, 6))
    fight.cast(level=4)
    assert not fight.do("move", "a", to=[6, 5]).saves
    fight.end(d20=[PASS], dice=[2] * 4)
    assert not fight.end().saves
    assert (fight.b.hp, fight.b.speed, fight.c.speed) == (26, 15, 30)


@pytest.mark.parametrize("point", [{}, {"point": [10, 5]}, {"point": [9, 5]}])
def test_spiritual_weapon_strikes_as_it_appears(point):
    fight = Trial("spiritual-weapon", b=foe(9, 5))
    attack = fight.cast("b", d20=[HIT], dice=[5], **point).attacks[0]
    assert (attack.mode, fight.b.hp, fight.a.action, fight.a.concentrating) == ("normal", 22, True, None)


def test_spiritual_weapon_moves_twenty_feet_and_swings_as_a_bonus_action():
    fight = Trial("spiritual-weapon", b=foe(14, 5, **STURDY), c=foe(20, 5))
    assert not fight.cast(point=[9, 5], level=4).attacks
    fight.turn_of("a")
    assert "20 ft" in fight.cannot_again("c")
    fight.again("b", d20=[HIT], dice=[5, 6])
    assert (fight.b.hp, fight.a.bonus_action, fight.a.slots[1:4]) == (186, False, [3, 3, 2])
    fight.turn_of("a")
    fight.again(point=[17, 5])
    fight.turn_of("a")
    fight.do("attack", "a", target="c", with_="spiritual-weapon", d20=[HIT], dice=[1, 1])
    assert fight.c.hp == 25


def test_spiritual_weapon_cast_again_replaces_the_first_and_lasts_a_minute():
    fight = Trial("spiritual-weapon", b=foe(20, 5))
    fight.cast(point=[9, 5])
    fight.turn_of("a")
    fight.cast(point=[4, 9], level=3)
    assert [zone.squares for zone in fight.zones] == [((4, 9),)]
    for _ in range(10):
        fight.turn_of("a")
    assert (fight.zones, fight.under("a")) == ([], set())


def test_stinking_cloud_costs_the_action_of_those_who_can_be_poisoned():
    fight = Trial("stinking-cloud", b=foe(12, 5), c=foe(12, 6, kind="skeleton"))
    fight.cast(point=[12, 6])
    fight.end(d20=[FAIL])
    assert (fight.b.action, fight.b.movement_left) == (False, 30)
    assert not fight.end().saves


def test_web_catches_whoever_walks_in_until_it_breaks_free():
    fight = Trial("web", b=foe(12, 5))
    fight.cast(point=[10, 5])
    assert cost(fight, "b", [11, 5], [10, 5]) == 20
    fight.end()
    fight.do("move", "b", path=[[11, 5], [10, 5]], d20=[FAIL])
    assert (fight.b.at, fight.b.conditions) == ([11, 5], ["restrained"])
    fight.do("escape", "b", d20=[12])
    fight.turn_of("b")
    assert fight.b.conditions == ["restrained"]
    fight.do("escape", "b", d20=[13])
    assert fight.b.conditions == []


def test_web_lets_go_of_one_pushed_out_and_does_not_catch_one_pushed_in():
    fight = Trial("web", b=foe(11, 5), c=ally(10, 5), d=ally(13, 5))
    fight.cast(point=[10, 5])
    fight.end(d20=[FAIL])
    fight.end(d20=[PASS])
    assert fight.b.conditions == ["restrained"]
    fight.do("shove", "c", target="b", effect="push", d20=[PASS, FAIL])
    assert fight.b.conditions == []
    fight.end()
    assert not fight.do("shove", "d", target="b", effect="push", d20=[PASS, FAIL]).saves
    assert fight.b.at == [11, 5]


def test_where_two_castings_of_one_spell_overlap_only_the_stronger_strikes():
    fight = Trial("spirit-guardians", c=caster("spirit-guardians", at=(2, 6)), b=foe(4, 5))
    fight.cast()
    fight.end()
    fight.do("cast", "c", spell="spirit-guardians", level=4)
    fight.end(d20=[FAIL, FAIL], dice=[1] * 7)
    assert (fight.b.hp, fight.b.speed) == (26, 15)
