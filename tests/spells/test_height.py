"""The spells that lift, hold up and let down, and areas that have a top."""

import pytest

from game.rules.action_economy import movement_left
from game.rules.powers.known import power_named
from game.text.power_cards import facts_of
from game.text.prompts import option_texts
from tests.spells.casting import FAIL, PASS, STURDY, SWORD, Trial
from tests.story import ally, foe

FAR = {"z": foe(29, 13)}
ONES = [1] * 20


def ledge(mark, width=4):
    """The west of the field is raised."""
    return "\n".join([mark * width + "0" * (30 - width)] * 14)


def walled(*squares, mark="#"):
    return "\n".join("".join(mark if (x, y) in squares else "." for x in range(30)) for y in range(14))


def test_fly_gives_sixty_feet_through_the_air_and_its_end_is_a_fall():
    fight = Trial("fly", me=STURDY, sunlit=True, **FAR)
    fight.refuses("move", "a", to=[2, 5], elevation=10)
    fight.cast("a")
    assert "65 ft" in fight.refuses("move", "a", to=[2, 5], elevation=65)
    fight.do("move", "a", to=[14, 5], elevation=30)
    fight.do("damage", target="a", amount=1, type="force", d20=[1], dice=[2, 3, 4])
    assert (fight.a.elevation, fight.a.hp, fight.a.conditions) == (0, 190, ["prone"])


def test_fly_holds_up_a_creature_that_is_knocked_prone_and_takes_one_more_for_a_higher_slot():
    fight = Trial("fly", b=ally(3, 5), c=foe(1, 5))
    fight.cannot_cast("c")
    fight.cast("a", "b", level=4)
    fight.do("move", "a", to=[2, 5], elevation=5)
    fight.do("condition", target="a", add="prone")
    assert fight.a.elevation == 5 and "fly" in fight.under("b")


def test_levitate_hangs_a_foe_in_the_air_as_its_card_says():
    fight = Trial("levitate", sunlit=True, b=foe(6, 5, **SWORD))
    assert "; floats to [6, 5] at elevation 20 ft." in fight.card("cast", "a", spell="levitate", target="b")
    assert "floats to [6, 5] at elevation 20 ft" in fight.cast("b", d20=[FAIL]).text
    fight.end()
    fight.refuses("move", "b", to=[5, 5])
    fight.refuses("move", "b", to=[6, 5], elevation=15)
    fight.refuses("move", "b", path=[[5, 5]], drop=True)
    assert fight.b.elevation == 20


def test_levitate_is_resisted_and_has_a_limit_of_weight():
    fight = Trial("levitate", b=foe(6, 5), c=foe(6, 8, kind="ogre"))
    assert "no larger than Medium" in fight.cannot_cast("c")
    fight.cast("b", d20=[PASS])
    assert (fight.b.elevation, fight.a.concentrating) == (0, None)


def test_levitate_moves_its_target_for_an_action_and_lets_it_down_gently():
    fight = Trial("levitate", sunlit=True, b=ally(6, 5, **STURDY), **FAR)
    assert not fight.cast("b", elevation=10).saves and fight.b.elevation == 10
    fight.turn_of("a")
    fight.cannot_again("z")
    fight.again("b")
    assert fight.b.elevation == 30
    fight.cannot_again("b")
    fight.turn_of("a")
    fight.again("b", answers=[5])
    assert fight.b.elevation == 25
    fight.break_concentration()
    assert (fight.b.elevation, fight.b.hp, fight.b.conditions) == (0, 200, [])


def test_levitate_stops_at_the_ceiling_and_lets_its_target_climb_along_that():
    fight = Trial("levitate", b=ally(6, 5), **FAR)
    fight.cast("b")
    assert fight.b.elevation == 15
    fight.end()
    fight.do("move", "b", to=[9, 5], elevation=15)
    fight.refuses("move", "b", to=[10, 5], elevation=15)


def test_levitate_grounds_the_wings_of_a_flier():
    fight = Trial("levitate", sunlit=True, b=foe(6, 5, kind="harpy"))
    fight.cast("b", d20=[FAIL])
    fight.end()
    fight.refuses("move", "b", to=[3, 5], elevation=20)


def test_levitate_on_its_caster_is_steered_with_movement_which_provokes():
    fight = Trial("levitate", me=STURDY, sunlit=True, b=foe(3, 5, **SWORD))
    assert not fight.cast("a", elevation=5).attacks
    card = fight.card("feature", "a", name="levitate")
    assert "at elevation 25 ft" in card and "B may make an opportunity attack" in card
    assert len(fight.again(d20=[2]).attacks) == 1
    assert (fight.a.elevation, movement_left(fight.view, "a")) == (25, 10)
    fight.cannot_again()


def test_levitate_lifts_a_rider_out_of_the_saddle():
    steed = foe(6, 5, kind="riding-horse")
    fight = Trial("levitate", sunlit=True, b=foe(6, 5, riding="c"), c=steed)
    fight.cast("b", d20=[FAIL])
    assert (fight.b.elevation, fight.b.riding, fight.c.elevation) == (20, None, 0)


def test_feather_fall_catches_an_ally_who_is_shoved_off_a_cliff():
    fight = Trial("feather-fall", heights=ledge("6"), b=ally(3, 7, **STURDY), c=foe(2, 7))
    fight.turn_of("c")
    assert "A may use Feather Fall" in fight.card("shove", "c", target="b")
    fight.do("shove", "c", target="b", d20=[20, 1])
    assert (fight.b.at, fight.b.elevation, fight.b.hp, fight.b.conditions) == ([4, 7], 0, 200, [])
    assert fight.a.slots[0] == 2 and not fight.under("b")


def test_feather_fall_saves_its_own_caster_unless_it_is_declined():
    for declined, hp in (([], 200), (["a"], 197)):
        fight = Trial("feather-fall", me=STURDY, heights=ledge("6"), **FAR)
        fight.do("move", "a", to=[4, 5], drop=True, decline=declined, dice=ONES)
        assert (fight.a.elevation, fight.a.hp) == (0, hp)


def test_feather_fall_is_not_offered_for_a_foe_or_from_too_far():
    fight = Trial("feather-fall", heights=ledge("6", 20), b=foe(19, 5, **STURDY), c=ally(19, 8, **STURDY))
    for who, y in (("b", 5), ("c", 8)):
        fight.turn_of(who)
        fight.do("move", who, to=[20, y], drop=True, dice=ONES)
    assert (fight.b.hp, fight.c.hp, fight.a.slots[0]) == (197, 197, 3)


def test_feather_fall_sinks_sixty_feet_a_round():
    fight = Trial("feather-fall", me=STURDY, heights=ledge("u"), **FAR)
    fight.do("move", "a", to=[4, 5], drop=True)
    heights = [fight.a.elevation]
    for _ in range(2):
        fight.turn_of("a")
        heights.append(fight.a.elevation)
    assert (heights, fight.a.hp, set(fight.under("a"))) == ([90, 30, 0], 200, set())


def test_jump_triples_a_jump_which_still_costs_movement():
    fight = Trial("jump", **FAR)
    assert "jumps 5 ft" in fight.refuses("jump", "a", to=[6, 5])
    fight.cast("a")
    assert "jumps 15 ft" in fight.refuses("jump", "a", to=[7, 5])
    fight.do("jump", "a", to=[6, 5])
    assert movement_left(fight.view, "a") == 10


def test_spider_climb_goes_up_a_wall_and_along_the_ceiling_until_it_ends():
    fight = Trial("spider-climb", me=STURDY, grid=walled((1, 5)), **FAR)
    fight.refuses("move", "a", to=[2, 5], elevation=15)
    fight.cast("a")
    fight.do("move", "a", to=[5, 5], elevation=15)
    fight.do("damage", target="a", amount=1, type="force", d20=[1], dice=[4])
    assert (fight.a.elevation, fight.a.hp) == (0, 195)


def test_freedom_of_movement_lifts_the_penalties_of_water_and_of_magic_bonds():
    pool = walled(*((x, 5) for x in range(2, 12)), mark="~")
    fight = Trial("freedom-of-movement", me=SWORD, grid=pool, b=foe(2, 6, spells=["hold-person"], slots=[0, 1]))
    assert fight.mode("a", "b") == "disadvantage"
    fight.cast("a")
    assert fight.mode("a", "b") == "normal" and fight.ask("move", "a", to=[3, 5]).cost == 5
    fight.end()
    fight.do("cast", "b", spell="hold-person", target="a", d20=[FAIL])
    assert "paralyzed" not in fight.a.conditions


def caught(spell, elevation, **keys):
    """Whether an owl so high over the point is in the area."""
    fight = Trial(spell, sunlit=True, b=foe(8, 5, kind="owl", elevation=elevation, **STURDY), **keys)
    cast = fight.cast(point=[8, 5])
    return bool(cast.saves) or any(zone.catches(fight.view.space("b")) for zone in fight.zones)


@pytest.mark.parametrize(
    ("spell", "top", "words"),
    [
        ("moonbeam", 40, "5 ft cylinder, 40 ft high"),
        ("sleet-storm", 20, "40 ft cylinder, 20 ft high"),
        ("ice-storm", 40, "20 ft cylinder, 40 ft high"),
        ("flame-strike", 40, "10 ft cylinder, 40 ft high"),
        ("grease", 5, "10 ft square of ground"),
        ("entangle", 5, "20 ft square of ground"),
        ("black-tentacles", 5, "20 ft square of ground"),
        ("spike-growth", 5, "20 ft radius of ground"),
        ("web", 5, "20 ft cube"),
    ],
)
def test_an_area_ends_where_its_card_says(spell, top, words):
    assert caught(spell, top - 5) and not caught(spell, top)
    view = Trial(spell, **FAR).view
    assert words in facts_of(view, power_named(view, "a", spell, True).power)


def test_web_fills_the_air_where_it_is_strung_between_walls():
    assert caught("web", 5, grid=walled((8, 4), (8, 7)))
    assert not caught("web", 5, grid=walled((8, 4)))


def test_the_choice_of_how_far_says_where_each_answer_leaves_the_target():
    fight = Trial("levitate", b=ally(6, 5), **FAR)
    fight.battle.submit(fight.step(do="cast", by="a", spell="levitate", target="b").command)
    texts = option_texts(fight.view, fight.battle.prompt)
    assert [text.label for text in texts] == ["Up 15 ft", "Up 10 ft", "Up 5 ft"]
    assert "elevation 10 ft" in texts[1].detail
