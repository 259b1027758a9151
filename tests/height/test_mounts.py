"""Riders and their mounts."""

import pytest

from game.model.errors import BadInput
from tests.story import Fight, ally, foe


def knight(**keys):
    """The rider a, on the warhorse h at [2, 2], and a foe b."""
    rider = {"side": "party", "riding": "h", "weapons": ["lance"], **keys.pop("rider", {})}
    return Fight(**{"a": rider, "h": ally(2, 2, kind="warhorse"), "b": foe(20, 2, weapons=["mace"]), **keys})


def test_a_rider_spends_the_mounts_movement_and_action_and_the_mounts_turn_is_passed():
    fight = knight()
    fight.do("dash", "a")
    fight.do("move", "a", to=[16, 2])
    assert (fight.a.action, fight.a.movement_left, fight.h.action, fight.h.movement_left) == (True, 30, False, 50)
    assert "moves on A’s turn" in fight.end().text
    assert fight.state.turn == "b"
    fight.turn_of("a")
    assert (fight.h.action, fight.h.movement_left) == (True, 60)


def test_a_mount_dodges_with_its_own_action_until_its_riders_next_turn():
    fight = knight(b=foe(4, 2, weapons=["mace"]))
    fight.do("dodge", "a", mount=True)
    assert (fight.a.action, fight.h.action) == (True, False)
    fight.turn_of("b")
    assert [fight.ask("attack", "b", target=who).mode for who in "ha"] == ["disadvantage", "normal"]
    fight.turn_of("a")
    assert fight.ask("attack", "b", target="h").mode == "normal"
    assert "controls no mount" in Fight(a=ally(0, 0)).refuses("dodge", "a", mount=True)


def test_dragging_a_mount_tests_its_riders_seat_once_and_dragging_the_rider_unseats_it():
    for held, saves in (("h", 1), ("a", 0)):
        fight = knight(b=foe(4, 2, size="large"))
        fight.turn_of("b")
        fight.do("grapple", "b", target=held, d20=[20, 1])
        assert len(fight.do("move", "b", to=[6, 2], d20=[1], decline=["a", "h"]).saves) == saves
        assert (fight.a.riding, "prone" in fight.a.conditions) == (None, True)


def test_getting_on_or_off_costs_half_the_speed_once_in_a_turn():
    fight = Fight(a=ally(1, 2), h=ally(2, 2, kind="warhorse"))
    fight.do("mount", "a", target="h")
    assert (fight.a.movement_left, fight.a.riding) == (15, "h")
    assert "only once" in fight.refuses("dismount", "a", to=[4, 2])
    fight.end()
    assert "not a free space within 5 ft" in fight.refuses("dismount", "a", to=[5, 2])
    fight.do("dismount", "a", to=[4, 3])
    assert (fight.a.at, fight.a.riding, fight.a.movement_left) == ([4, 3], None, 15)


def test_a_mount_must_be_larger_willing_and_free():
    fight = knight(c=ally(1, 2), d=ally(0, 2), e=foe(0, 3, kind="warhorse"))
    fight.turn_of("c")
    assert "already carries" in fight.refuses("mount", "c", target="h")
    assert "one size larger" in fight.refuses("mount", "c", target="d")
    assert "not willing" in fight.refuses("mount", "c", target="e")


def test_a_dragon_goes_its_own_way_and_carries_its_rider():
    fight = knight(sunlit=True, h=ally(2, 2, kind="young-red-dragon"))
    assert "goes its own way" in fight.refuses("move", "a", to=[5, 2])
    fight.end()
    fight.do("move", "h", to=[6, 2], elevation=20)
    assert (fight.a.at, fight.a.elevation) == ([6, 2], 20)


def test_a_lance_needs_one_hand_only_in_the_saddle():
    fight = knight(rider={"shield": True}, b=foe(5, 2))
    assert fight.ask("attack", "a", target="b").legal
    fight.do("dismount", "a", to=[4, 1])
    assert "two hands" in fight.refuses("attack", "a", target="b")


def test_neither_covers_the_other_and_an_area_holds_both():
    fight = knight(b=foe(12, 2, weapons=["longbow"], spells=["fireball"], slots=[4, 3, 2]))
    assert [fight.ask("attack", "b", target=who).cover for who in "ah"] == ["none", "none"]
    assert fight.ask("area", "b", spell="fireball", point=[7, 4]).creatures == ["a", "h"]


def test_when_the_mount_provokes_the_foe_chooses_whom_to_strike_and_disengage_spares_both():
    fight = knight(b=foe(4, 2, weapons=["mace"]))
    assert fight.do("move", "a", to=[1, 2], d20=[2]).attacks[0].target == "a"
    fight.do("move", "a", to=[2, 2])
    fight.again()
    assert fight.do("move", "a", to=[1, 2], d20=[2], answers=[2]).attacks[0].target == "h"
    fight.do("move", "a", to=[2, 2])
    fight.again()
    fight.do("disengage", "a")
    assert not fight.do("move", "a", to=[1, 2]).attacks


@pytest.mark.parametrize(("face", "riding", "conditions"), [(10, "h", []), (9, None, ["prone"])])
def test_a_rider_saves_to_stay_on_when_knocked_prone_or_when_the_mount_is_pushed(face, riding, conditions):
    fight = knight()
    fight.do("condition", target="a", add="prone", d20=[face])
    assert (fight.a.riding, fight.a.conditions) == (riding, conditions)
    fight = knight(b=foe(4, 2), order=["b", "a", "h"])
    fight.do("shove", "b", target="h", d20=[20, 1, face])
    assert (fight.h.at, fight.a.riding, fight.a.conditions) == ([1, 2], riding, conditions)


def test_a_rider_who_is_pushed_falls_off_the_far_side():
    fight = knight(b=foe(4, 2), order=["b", "a", "h"])
    fight.do("shove", "b", target="a", d20=[20, 1])
    assert (fight.a.at, fight.a.riding, fight.a.conditions, fight.h.at) == ([1, 2], None, ["prone"], [2, 2])


@pytest.mark.parametrize("down", [{"what": "condition", "add": "prone"}, {"what": "damage", "amount": 99}])
def test_when_the_mount_goes_down_a_reaction_lands_the_rider_standing(down):
    fight = knight()
    fight.do(target="h", **down)
    assert (fight.a.riding, fight.a.conditions, fight.a.reaction) == (None, [], False)
    fight = knight()
    fight.do(target="h", decline=["a"], **down)
    assert (fight.a.riding, fight.a.conditions, fight.a.reaction) == (None, ["prone"], True)


def test_a_rider_who_drops_falls_off_and_the_mount_has_its_turns_again():
    fight = knight(rider={"hero": True})
    fight.do("damage", target="a", amount=30)
    assert (fight.a.riding, fight.state.turn) == (None, "h")


def test_both_fall_when_a_flying_mount_does():
    fight = knight(sunlit=True, h=ally(2, 2, kind="griffon", elevation=20))
    fight.do("condition", target="h", add="stunned", dice=[1, 1, 2, 2])
    assert (fight.h.hp, fight.a.hp, fight.a.elevation, fight.a.riding) == (57, 26, 0, None)
    assert fight.a.conditions == ["prone"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"rider": {"riding": "horse"}}, "unknown creature 'horse'"),
        ({"rider": {"size": "large"}}, "at least one size larger"),
        ({"rider": {"at": [9, 9]}}, "is not on its mount"),
        ({"c": {"side": "party", "riding": "h"}}, "already carries 'a'"),
    ],
)
def test_a_scenario_that_seats_a_rider_wrongly_says_why(keys, cause):
    with pytest.raises(BadInput, match=cause):
        knight(**keys)


def test_a_rider_and_its_mount_escape_together():
    fight = knight(goal={"kind": "escape", "area": [[0, 0], [0, 9]]})
    fight.do("move", "a", to=[0, 2])
    fight.end()
    assert (fight.a.status, fight.h.status, fight.state.winner) == ("escaped", "escaped", "party")
