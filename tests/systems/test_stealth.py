import pytest

from tests.story import Fight, ally, foe


def lurking(grid="*.........", rules="standard", **guard):
    return Fight(grid, rules=rules, a=ally(0, 0, weapons=["shortbow"], spells=["fire-bolt"]), guard=foe(9, 0, **guard))


def hidden(*arguments, **keys):
    fight = lurking(*arguments, **keys)
    fight.do("hide", "a", d20=[15])
    assert fight.a.hidden
    return fight


@pytest.mark.parametrize(
    ("grid", "guard", "noticed"),
    [
        ("*.........", {}, 10),
        ("%.........", {"abilities": {"wis": 14}, "skills": ["perception"]}, 14),
        (".|........", {}, 10),
        (",|........", {}, 5),
        (",|........", {"darkvision": 60}, 10),
        ("*|........", {"darkvision": 60}, 5),
        ("*.........", {"conditions": ["poisoned"]}, 5),
    ],
)
def test_stealth_must_beat_passive_perception_which_dim_light_lowers(grid, guard, noticed):
    for face in (noticed, noticed + 1):
        fight = lurking(grid, **guard)
        fight.do("hide", "a", d20=[face])
        assert fight.a.hidden == (face > noticed)
        assert not fight.a.action


@pytest.mark.parametrize(
    ("grid", "guard"), [(",.........", {}), (".=........", {}), ("*.........", {"darkvision": 45})]
)
def test_dim_light_half_cover_and_darkness_within_darkvision_hide_nobody(grid, guard):
    assert "can see" in lurking(grid, **guard).refuses("hide", "a")


@pytest.mark.parametrize("condition", ["unconscious", "petrified", "deafened"])
def test_the_unaware_and_the_deaf_notice_nothing_in_the_dark(condition):
    fight = lurking(conditions=[condition])
    fight.do("hide", "a", d20=[1])
    assert fight.a.hidden


def test_help_does_not_raise_passive_perception():
    fight = Fight("*.........", friend=foe(8, 0), a=ally(0, 0), guard=foe(9, 0))
    fight.do("help", "friend", ally="guard")
    fight.end()
    fight.do("hide", "a", d20=[11])
    assert fight.a.hidden


def test_a_creature_may_be_hidden_from_one_foe_and_not_from_another():
    fight = Fight(
        ".|...\n.|...", a=ally(0, 0, weapons=["shortbow"]), dull=foe(4, 0), keen=foe(4, 1, abilities={"wis": 20})
    )
    fight.do("hide", "a", d20=[12])
    assert not fight.a.hidden
    assert [fight.ask("attack", "a", target=who).mode for who in ("dull", "keen")] == ["advantage", "normal"]
    assert [fight.ask("attack", who, target="a").legal for who in ("dull", "keen")] == [False, False]


def test_noisy_armour_hinders_stealth():
    fight = Fight("*...", a=ally(0, 0, armor="scale-mail"), b=foe(3, 0))
    assert fight.do("hide", "a", d20=[20, 3]).checks[0].total == 3


def test_a_spell_from_hiding_has_advantage_and_reveals_its_caster():
    fight = hidden(".|........")
    fight.again()
    assert fight.do("cast", "a", spell="fire-bolt", target="guard", d20=[2, 2]).attacks[0].mode == "advantage"
    assert not fight.a.hidden


def test_a_breath_from_hiding_reveals():
    fight = Fight("*...", a=ally(0, 0, kind="blue-dragon-wyrmling"), b=foe(3, 0, hp=99))
    fight.do("hide", "a", d20=[19])
    fight.again()
    assert fight.a.hidden
    fight.do("feature", "a", name="lightning-breath", target="b")
    assert not fight.a.hidden


def test_stepping_into_the_light_reveals_for_good():
    fight = hidden()
    fight.do("move", "a", path=[[1, 0], [0, 0]])
    assert not fight.a.hidden


def test_a_foe_that_comes_within_its_darkvision_sees_the_hider():
    fight = hidden(darkvision=30)
    fight.end()
    fight.do("move", "guard", to=[7, 0])
    assert fight.a.hidden
    fight.do("move", "guard", to=[6, 0])
    assert not fight.a.hidden


def test_a_door_that_opens_takes_the_cover_away():
    fight = hidden("........+.")
    fight.end()
    fight.do("interact", "guard", at=[8, 0])
    assert not fight.a.hidden


@pytest.mark.parametrize(
    ("rules", "face", "found"), [("standard", 16, True), ("standard", 15, False), ("drolanar", 15, True)]
)
def test_search_is_a_contest_against_the_stealth_total(rules, face, found):
    fight = hidden(rules=rules)
    fight.end()
    assert fight.do("search", "guard", d20=[face]).checks[0].success == found
    assert fight.a.hidden != found


def test_search_uses_the_better_skill_and_dim_light_hinders_only_perception():
    for keys, total in (({}, 3), ({"abilities": {"int": 14}}, 20)):
        fight = hidden(",|........", **keys)
        fight.end()
        assert fight.do("search", "guard", d20=[18, 3]).checks[0].total == total


def test_search_finds_a_trapdoor_in_sight_at_dc_15():
    fight = Fight(".O#O", a=ally(0, 0))
    assert "finds nothing" in fight.do("search", "a", d20=[14]).text
    fight.end()
    text = fight.do("search", "a", d20=[15]).text
    assert "[1, 0]" in text
    assert "[3, 0]" not in text
