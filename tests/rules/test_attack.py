import pytest

from tests.story import Fight, ally, foe

NIMBLE = {"str": 12, "dex": 18}


@pytest.mark.parametrize(
    ("weapon", "x", "bonus"),
    [("mace", 1, 3), ("rapier", 1, 6), ("longbow", 4, 6), ("javelin", 4, 3), ("dagger", 4, 6)],
)
def test_each_weapon_uses_its_ability(weapon, x, bonus):
    fight = Fight(a=ally(0, 0, weapons=[weapon], abilities=NIMBLE), b=foe(x, 0))
    assert fight.ask("attack", "a", target="b").bonus == bonus


def test_a_thrown_weapon_within_its_reach_makes_a_melee_attack():
    fight = Fight(a=ally(0, 0, weapons=["javelin"]), b=foe(1, 0), c=foe(0, 3))
    assert fight.ask("attack", "a", target="b").mode == "normal"
    assert fight.ask("attack", "a", target="c").mode == "disadvantage"


def test_a_versatile_weapon_uses_its_bigger_die_only_with_the_other_hand_free():
    for shield, dice in ((False, "1d10"), (True, "1d8")):
        fight = Fight(a=ally(0, 0, weapons=["longsword"], shield=shield), b=foe(1, 0))
        assert dice in fight.ask("attack", "a", target="b").text


def test_changing_weapon_is_the_free_interaction():
    fight = Fight("+...\n....", a=ally(1, 0, weapons=["mace", "longbow"]), b=foe(3, 0))
    fight.do("interact", "a", at=[0, 0])
    assert "free interaction" in fight.refuses("attack", "a", target="b", with_="longbow")
    fight.turn_of("a")
    fight.do("attack", "a", target="b", with_="longbow")
    assert fight.a.holding == ["longbow"]


@pytest.mark.parametrize(("armor", "ac"), [("leather", 15), ("scale-mail", 16), ("chain-mail", 16)])
def test_armour_limits_dexterity(armor, ac):
    assert Fight(a=ally(0, 0, armor=armor, abilities=NIMBLE)).a.ac == ac


def test_every_term_names_its_source():
    grid = "....=.\n....=.\n....=."
    fight = Fight(grid, a=ally(0, 1, weapons=["shortbow"], conditions=["poisoned"]), b=foe(5, 1))
    text = fight.ask("attack", "a", target="b").text
    for source in ("Dexterity (+0)", "Proficiency (+2)", "Poisoned (disadvantage)", "Half cover: the low wall"):
        assert source in text


def test_forums_a_natural_1_can_hit_and_a_natural_20_is_no_critical():
    fight = Fight(rules="forums", a=ally(0, 0, weapons=["mace"], ranks={"melee": 9}), b=foe(1, 0))
    answer = fight.ask("attack", "a", target="b")
    assert (answer.hit, answer.critical, answer.band) == (1, 0, "engaged")
