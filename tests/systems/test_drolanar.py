import pytest

from tests.story import Fight, ally, foe


@pytest.mark.parametrize(("rules", "bonus"), [("standard", 0), ("drolanar", 2)])
def test_everyone_is_proficient_with_every_weapon(rules, bonus):
    fight = Fight(rules=rules, a=ally(0, 0, weapons=["greataxe"], trained_weapons=["simple"]), b=foe(1, 0))
    assert fight.ask("attack", "a", target="b").bonus == bonus


@pytest.mark.parametrize(("rules", "long"), [("standard", False), ("drolanar", True)])
def test_a_long_weapon_strikes_and_threatens_at_10_ft(rules, long):
    fight = Fight(rules=rules, a=ally(0, 0, weapons=["greatsword"], long=["greatsword"]), b=foe(2, 0))
    assert fight.ask("attack", "a", target="b").legal == long
    assert bool(fight.ask("move", "b", to=[3, 0]).provokes) == long


@pytest.mark.parametrize(("rules", "totals"), [("standard", [10, 10, 12]), ("drolanar", [12, 12, 10])])
def test_a_hero_may_be_proficient_with_two_abilities_in_place_of_skills(rules, totals):
    fight = Fight(rules=rules, a=ally(0, 0, skills=["arcana"], check_abilities=["str", "dex"]))
    for check, total in zip(({"ability": "str"}, {"skill": "stealth"}, {"skill": "arcana"}), totals, strict=True):
        assert fight.do("improvise", "a", d20=[10], **check).checks[0].total == total
        fight.end()
