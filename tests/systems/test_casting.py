import pytest

from tests.story import Fight, ally, foe

BOOK = ["fire-bolt", "magic-missile", "hold-person", "misty-step", "fireball", "shield", "burning-hands"]
MAGE = {"spells": BOOK, "slots": [2, 2, 2]}


def duel(**mage):
    return Fight(a=ally(0, 0, **MAGE | mage), b=foe(6, 0), c=foe(6, 2))


def holding(**mage):
    fight = duel(**mage)
    fight.do("cast", "a", spell="hold-person", target="b", d20=[2])
    return fight


def test_a_spell_takes_a_slot_of_its_own_level_unless_another_is_named():
    fight = duel(slots=[0, 1])
    assert "no slot of level 1" in fight.refuses("cast", "a", spell="magic-missile", target="b")
    assert "needs level 2" in fight.refuses("cast", "a", spell="hold-person", target="b", level=1)
    fight.do("cast", "a", spell="magic-missile", target="b", level=2, dice=[1])
    assert (fight.a.slots, fight.b.hp) == ([0, 0], 22)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"spell": "bless", "target": "a"}, "has no bless"),
        ({"spell": "fire-bolt"}, "needs a target"),
        ({"spell": "fireball"}, "needs a point"),
        ({"spell": "hold-person", "targets": ["b", "c"]}, "at most 1"),
        ({"spell": "hold-person", "targets": ["b", "b"], "level": 3}, "twice"),
        ({"spell": "misty-step", "point": [7, 7]}, "beyond"),
        ({"spell": "misty-step", "point": [6, 0]}, "is there"),
        ({"spell": "shield"}, "not used on a turn"),
    ],
)
def test_a_refused_spell_says_why_and_spends_nothing(keys, why):
    assert why in duel().refuses("cast", "a", **keys)


def test_total_cover_bars_a_target_and_a_point():
    fight = Fight("..#...", a=ally(0, 0, **MAGE), b=foe(4, 0))
    assert "total cover" in fight.refuses("cast", "a", spell="magic-missile", target="b")
    assert "no clear line" in fight.refuses("cast", "a", spell="fireball", point=[4, 0])


def test_several_targets_roll_in_initiative_order_however_they_are_listed():
    fight = duel()
    saves = fight.do("cast", "a", spell="hold-person", targets=["c", "b"], level=3, d20=[2, 19]).saves
    assert [(roll.by, roll.success) for roll in saves] == [("b", False), ("c", True)]


def test_cover_from_an_areas_origin_adds_to_dexterity_saves():
    fight = Fight("........|.", a=ally(0, 0, **MAGE), b=foe(9, 0, hp=99))
    assert fight.do("cast", "a", spell="fireball", point=[6, 0], d20=[5]).saves[0].total == 10


def test_an_area_catches_its_caster_and_allies_and_a_save_halves_before_resistance():
    fight = Fight(a=ally(0, 0, **MAGE), friend=ally(2, 0, resist=["fire"]), b=foe(20, 0))
    fight.do("cast", "a", spell="fireball", point=[1, 1], d20=[2, 19], dice=[2] * 7 + [1])
    assert (fight.a.hp, fight.friend.hp) == (15, 27)


def test_a_cone_starts_at_the_casters_rim_and_ignores_the_rule_for_diagonals():
    for diagonals in ("equal", "alternating"):
        fight = Fight(a=ally(5, 5, **MAGE), options={"diagonals": diagonals})
        squares = fight.ask("area", "a", spell="burning-hands", point=[9, 9]).squares
        assert squares == [[6, 6], [6, 7], [7, 6], [7, 7], [7, 8], [8, 7]]


def test_a_levelled_spell_bars_a_later_bonus_action_spell_and_a_cantrip_does_not():
    fight = duel()
    fight.do("cast", "a", spell="magic-missile", target="b")
    assert "cantrip" in fight.refuses("cast", "a", spell="misty-step", point=[1, 1])
    fight.again()
    fight.do("cast", "a", spell="fire-bolt", target="b", d20=[1])
    fight.do("cast", "a", spell="misty-step", point=[1, 1])


def test_a_bonus_action_spell_bars_shield_on_that_turn_only():
    fight = duel()
    fight.do("cast", "a", spell="misty-step", point=[5, 0])
    assert fight.do("move", "a", path=[[4, 0]], d20=[9]).attacks[0].success
    fight.do("move", "a", path=[[5, 0]])
    fight.end()
    assert not fight.do("attack", "b", target="a", d20=[9]).attacks[0].success


def test_other_spells_may_be_cast_while_concentrating_but_a_second_such_spell_ends_the_first():
    fight = holding()
    fight.end(d20=[2])
    fight.end()
    fight.do("cast", "a", spell="fire-bolt", target="c", d20=[1])
    fight.end(d20=[2])
    fight.end()
    assert "paralyzed" in fight.b.conditions
    fight.do("cast", "a", spell="hold-person", target="c", d20=[2])
    assert (fight.b.conditions, fight.c.conditions) == ([], ["incapacitated", "paralyzed"])


def test_concentration_ends_without_a_roll_on_being_incapacitated_or_dropped():
    for what, keys in (("condition", {"add": "incapacitated"}), ("damage", {"amount": 30})):
        fight = holding(hero=True)
        assert not fight.do(what, target="a", **keys).saves
        assert (fight.a.concentrating, fight.b.conditions) == (None, [])


def test_damage_to_temporary_hit_points_tests_concentration_and_no_damage_does_not():
    fight = holding(immune=["fire"])
    fight.do("temp-hp", target="a", amount=9)
    assert not fight.do("damage", target="a", amount=9, type="fire").saves
    assert fight.do("damage", target="a", amount=1, type="cold").saves


def test_each_dart_tests_concentration():
    fight = Fight(a=ally(0, 0, **MAGE), b=foe(6, 0), mage=foe(6, 2, **MAGE))
    fight.do("cast", "a", spell="hold-person", target="b", d20=[2])
    fight.end(d20=[2])
    saves = fight.do("cast", "mage", spell="magic-missile", target="a", d20=[10, 9], decline=["a"]).saves
    assert [roll.success for roll in saves] == [True, False]


def test_a_passed_turn_still_has_its_end_of_turn_save():
    fight = holding()
    assert fight.end(d20=[10]).saves[0].by == "b"
    assert (fight.state.turn, fight.b.conditions, fight.a.concentrating) == ("c", [], None)


def test_a_spell_of_one_minute_ends_after_ten_rounds():
    fight = holding()
    while fight.a.concentrating:
        fight.end(d20=[1])
    assert (fight.state.round, fight.state.turn, fight.state.clock) == (11, "a", 1)


def praying():
    fight = Fight(a=ally(0, 0, hp=5, spells=["prayer-of-healing"], slots=[0, 1]))
    fight.do("cast", "a", spell="prayer-of-healing", target="a")
    assert (fight.a.action, fight.a.concentrating, fight.a.slots) == (False, "prayer-of-healing", [0, 1])
    return fight


def test_a_casting_of_ten_minutes_takes_a_hundred_actions_and_only_then_its_slot():
    fight = praying()
    for _ in range(99):
        assert fight.a.hp == 5
        fight.end()
        fight.do("cast", "a", spell="prayer-of-healing", target="a", dice=[3, 4])
    assert (fight.a.hp, fight.a.slots, fight.a.concentrating) == (12, [0, 0], None)


def test_a_long_casting_is_lost_with_concentration_or_a_missed_turn_but_keeps_its_slot():
    fight = praying()
    fight.do("damage", target="a", amount=1, d20=[9])
    assert (fight.a.concentrating, fight.a.slots) == (None, [0, 1])
    fight.end()
    assert "1 of 100" in fight.do("cast", "a", spell="prayer-of-healing", target="a").text
    fight.end()
    fight.end()
    assert (fight.a.concentrating, fight.a.slots) == (None, [0, 1])
