import pytest

from tests.story import Fight, ally, foe

MAGE = {"spells": ["fireball", "hold-person", "fire-bolt", "cure-wounds"], "slots": [2, 2, 2], "weapons": ["dagger"]}


def afflicted(condition, x=1):
    fight = Fight(mage=foe(0, 0, **MAGE), a=ally(x, 0, hp=99, **MAGE))
    fight.do("condition", target="a", add=condition, source="mage")
    return fight


@pytest.mark.parametrize(
    ("condition", "attacks", "attacked", "speed", "implied"),
    [
        ("blinded", "disadvantage", "advantage", 30, []),
        ("deafened", "normal", "normal", 30, []),
        ("frightened", "disadvantage", "normal", 30, []),
        ("grappled", "normal", "normal", 0, []),
        ("incapacitated", None, "normal", 30, []),
        ("invisible", "advantage", "disadvantage", 30, []),
        ("paralyzed", None, "advantage", 0, ["incapacitated"]),
        ("petrified", None, "advantage", 0, ["incapacitated"]),
        ("poisoned", "disadvantage", "normal", 30, []),
        ("prone", "disadvantage", "advantage", 30, []),
        ("restrained", "disadvantage", "advantage", 0, []),
        ("stunned", None, "advantage", 0, ["incapacitated"]),
        ("unconscious", None, "advantage", 0, ["incapacitated", "prone"]),
    ],
)
def test_each_condition_bears_on_attacks_and_speed(condition, attacks, attacked, speed, implied):
    fight = afflicted(condition)
    assert (fight.a.speed, fight.a.conditions) == (speed, sorted([condition, *implied]))
    assert fight.ask("attack", "mage", target="a").mode == attacked
    fight.end()
    if attacks:
        assert fight.do("attack", "a", target="mage").attacks[0].mode == attacks
    else:
        assert fight.state.turn == "mage"
        assert not fight.do("move", "mage", to=[0, 5]).attacks


@pytest.mark.parametrize(
    ("condition", "lost"), [("paralyzed", 8), ("stunned", 8), ("unconscious", 8), ("petrified", 4)]
)
def test_the_helpless_fail_dexterity_saves_without_a_roll_and_stone_resists_everything(condition, lost):
    fight = afflicted(condition, 9)
    assert not fight.do("cast", "mage", spell="fireball", point=[9, 0], d20=[20], dice=[1] * 8).rolls
    assert fight.a.hp == 99 - lost


def test_the_stunned_still_roll_wisdom_saves_and_are_not_hit_critically():
    fight = afflicted("stunned")
    assert fight.ask("attack", "mage", target="a").critical == pytest.approx(0.0975)
    assert fight.do("cast", "mage", spell="hold-person", target="a", d20=[10]).saves[0].success


def test_the_restrained_save_on_dexterity_with_disadvantage():
    assert afflicted("restrained", 9).do("cast", "mage", spell="fireball", point=[9, 0]).saves[0].mode == "disadvantage"


@pytest.mark.parametrize("condition", ["poisoned", "frightened"])
def test_poison_and_fear_hinder_checks_but_not_saves(condition):
    fight = afflicted(condition)
    assert fight.do("cast", "mage", spell="hold-person", target="a", d20=[20]).saves[0].mode == "normal"
    fight.end()
    assert fight.do("improvise", "a", ability="str", dc=10).checks[0].mode == "disadvantage"


def test_fear_out_of_sight_hinders_nothing_but_still_bars_the_way():
    fight = Fight("....*", a=ally(1, 0), friend=ally(0, 0), wraith=foe(4, 0))
    fight.do("condition", target="a", add="frightened", source="wraith")
    assert fight.do("improvise", "a", ability="str", dc=10).checks[0].mode == "normal"
    assert "frightened" in fight.refuses("move", "a", path=[[2, 0]])


def test_the_charmed_will_not_harm_the_charmer_in_any_way_but_may_heal_it():
    fight = afflicted("charmed")
    assert not fight.do("move", "mage", path=[[0, 1], [0, 2], [0, 1]]).attacks
    fight.end()
    for what, keys in (("attack", {}), ("shove", {}), ("grapple", {}), ("cast", {"spell": "hold-person"})):
        assert "charmed" in fight.refuses(what, "a", target="mage", **keys)
    assert "charmed" in fight.refuses("cast", "a", spell="fireball", point=[0, 4])
    fight.do("damage", target="mage", amount=5)
    fight.do("cast", "a", spell="cure-wounds", target="mage", dice=[3])
    assert fight.mage.hp == 28


def test_the_blind_cannot_aim_what_needs_sight():
    fight = afflicted("blinded")
    fight.end()
    assert "cannot see" in fight.refuses("cast", "a", spell="hold-person", target="mage")


def test_the_petrified_cannot_be_poisoned():
    fight = afflicted("petrified")
    fight.do("condition", target="a", add="poisoned")
    assert "poisoned" not in fight.a.conditions


def test_a_sleeper_wakes_prone_and_empty_handed_and_takes_up_its_weapon():
    fight = afflicted("unconscious")
    fight.do("condition", target="a", remove="unconscious")
    assert (fight.a.conditions, fight.a.holding) == (["prone"], [])
    fight.end()
    fight.do("interact", "a", at=[1, 0])
    assert (fight.a.holding, fight.a.action) == (["dagger"], True)


def test_a_condition_from_two_causes_lasts_until_both_end():
    fight = afflicted("paralyzed")
    fight.do("cast", "mage", spell="hold-person", target="a", d20=[2])
    fight.do("damage", target="mage", amount=1, d20=[2])
    assert (fight.mage.concentrating, "paralyzed" in fight.a.conditions) == (None, True)


@pytest.mark.parametrize(
    ("level", "check", "save"), [(1, "disadvantage", "normal"), (3, "disadvantage", "disadvantage")]
)
def test_exhaustion_hinders_checks_and_then_saves(level, check, save):
    fight = Fight(a=ally(0, 0, exhaustion=level), mage=foe(5, 0, **MAGE))
    assert fight.do("improvise", "a", ability="int", dc=10).checks[0].mode == check
    fight.end()
    assert fight.do("cast", "mage", spell="hold-person", target="a", d20=[20, 20]).saves[0].mode == save


def test_being_raised_removes_a_level_of_exhaustion():
    fight = Fight(a=ally(0, 0), b=ally(1, 0))
    fight.do("exhaust", target="b", levels=6)
    fight.do("revive", target="b")
    assert (fight.b.status, fight.b.hp, fight.b.exhaustion, fight.b.speed) == ("up", 1, 5, 0)


@pytest.mark.parametrize(
    ("rules", "attacked", "save"),
    [("standard", "disadvantage", "normal"), ("srd", "normal", "advantage"), ("drolanar", "disadvantage", "advantage")],
)
def test_what_dodge_does_against_an_unseen_foe_depends_on_the_rules(rules, attacked, save):
    fight = Fight("*" + "." * 9, rules=rules, a=ally(9, 0, hp=99), mage=foe(0, 0, **MAGE))
    fight.do("dodge", "a")
    fight.end()
    assert ("Dodging" in fight.ask("attack", "mage", target="a", with_="fire-bolt").text) == (
        attacked == "disadvantage"
    )
    assert fight.do("cast", "mage", spell="fireball", point=[9, 0]).saves[0].mode == save


def test_the_surprised_lose_one_turn_only_and_cannot_shield_before_it():
    fight = Fight(a=ally(0, 0), mage=foe(1, 0, surprised=True, spells=["shield"], slots=[1]))
    assert fight.do("attack", "a", target="mage", d20=[9]).attacks[0].success
    fight.end()
    assert (fight.state.turn, fight.state.round, fight.mage.reaction) == ("a", 2, True)
    fight.end()
    assert fight.state.turn == "mage"
