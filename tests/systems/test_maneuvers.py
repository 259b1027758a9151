import pytest

from tests.story import FIELD, Fight, ally, foe

WINS, TIES = [15, 5], [9, 9]


def facing(grid=FIELD, a=None, orc=None, **keys):
    return Fight(grid, a=ally(4, 0, **a or {}), orc=foe(5, 0, **orc or {}), **keys)


def holding(*arguments, **keys):
    fight = facing(*arguments, **keys)
    fight.do("grapple", "a", target="orc", d20=[20, 1])
    return fight


def test_athletics_meets_the_better_of_athletics_and_acrobatics():
    fight = facing(a={"skills": ["athletics"]}, orc={"abilities": {"str": 12, "dex": 16}})
    rolls = fight.do("grapple", "a", target="orc", d20=[10, 9]).checks
    assert [(roll.by, roll.total) for roll in rolls] == [("a", 12), ("orc", 12)]
    assert fight.orc.conditions == []


@pytest.mark.parametrize("what", ["grapple", "shove"])
def test_the_target_is_at_most_one_size_larger_and_within_reach(what):
    assert "more than one size" in facing(orc={"size": "huge"}).refuses(what, "a", target="orc")
    assert "not within 5 ft" in Fight(a=ally(0, 0), orc=foe(2, 0)).refuses(what, "a", target="orc")
    facing(orc={"size": "large"}).do(what, "a", target="orc")


def test_a_grapple_needs_a_free_hand_and_a_shove_does_not():
    fight = facing(a={"weapons": ["shortsword", "dagger"]})
    assert "free hand" in fight.refuses("grapple", "a", target="orc")
    fight.do("shove", "a", target="orc")


def test_a_hand_that_holds_a_foe_is_not_on_the_weapon():
    assert "two hands" in holding(a={"weapons": ["greatsword"]}).ask("attack", "a", target="orc").text
    assert "1d8" in holding(a={"weapons": ["longsword"]}).ask("attack", "a", target="orc").text


@pytest.mark.parametrize(("rules", "attacks"), [("standard", True), ("drolanar", False)])
def test_a_shove_replaces_one_attack_or_under_drolanar_the_whole_action(rules, attacks):
    fight = facing(a={"kind": "thug"}, rules=rules)
    fight.do("shove", "a", target="orc", effect="prone", d20=WINS)
    if attacks:
        assert fight.do("attack", "a", target="orc", d20=[1, 1]).attacks[0].mode == "advantage"
    assert "already used" in fight.refuses("attack", "a", target="orc")


def test_the_incapacitated_do_not_resist():
    fight = facing(orc={"conditions": ["stunned"]})
    assert not fight.do("grapple", "a", target="orc").rolls
    assert "grappled" in fight.orc.conditions


@pytest.mark.parametrize(("rules", "free"), [("standard", False), ("drolanar", True)])
def test_a_tied_escape_changes_nothing_unless_the_starter_wins_ties(rules, free):
    fight = holding(rules=rules)
    fight.end()
    assert fight.do("escape", "orc", d20=TIES).checks[0].by == "orc"
    assert (fight.orc.conditions == [], fight.orc.action) == (free, False)


def test_the_holder_resists_an_escape_with_athletics_only():
    fight = holding(a={"abilities": {"dex": 20}}, orc={"abilities": {"dex": 12}})
    fight.end()
    fight.do("escape", "orc", d20=TIES)
    assert fight.orc.movement_left == 30


def test_release_is_free_and_needs_a_hold():
    fight = holding()
    fight.do("release", "a")
    assert fight.orc.conditions == []
    assert "not holding" in fight.refuses("release", "a")
    fight.end()
    assert "Nothing holds" in fight.refuses("escape", "orc")


@pytest.mark.parametrize(
    ("what", "keys"), [("condition", {"add": "stunned"}), ("damage", {"amount": 99}), ("place", {"at": [0, 0]})]
)
def test_a_grapple_ends_when_the_holder_is_incapacitated_or_out_of_reach(what, keys):
    fight = holding()
    fight.do(what, target="a", **keys)
    assert fight.orc.conditions == []


def test_pushing_the_holder_away_breaks_the_hold():
    fight = holding()
    fight.end()
    fight.do("shove", "orc", target="a", effect="push", d20=WINS)
    assert (fight.a.at, fight.orc.conditions) == ([3, 0], [])


@pytest.mark.parametrize(
    ("rules", "size", "cost"), [("standard", "small", 30), ("standard", "tiny", 15), ("drolanar", "tiny", 30)]
)
def test_dragging_doubles_each_step_unless_the_load_is_two_sizes_smaller(rules, size, cost):
    assert holding("..:...", rules=rules, orc={"size": size}).ask("move", "a", to=[2, 0]).cost == cost


def test_dragging_doubles_a_second_diagonal_too():
    assert holding(options={"diagonals": "alternating"}).ask("move", "a", path=[[3, 1], [2, 2]]).cost == 30


def test_only_the_dragger_provokes():
    fight = Fight(a=ally(4, 0), friend=ally(5, 0, conditions=["unconscious"]), near=foe(4, 1), far=foe(6, 0))
    fight.do("grapple", "a", target="friend")
    told = fight.do("move", "a", path=[[3, 0], [2, 0]], d20=[2])
    assert [(roll.by, roll.target) for roll in told.attacks] == [("near", "a")]
    assert fight.friend.at == [3, 0]


def test_a_big_load_follows_into_the_nearest_free_space():
    fight = holding(orc={"size": "large"})
    fight.do("move", "a", path=[[3, 0], [2, 0]])
    assert (fight.orc.at, fight.orc.conditions) == ([3, 0], ["grappled"])


def test_a_drag_that_would_double_back_through_the_load_is_refused_whole():
    fight = holding("......", a={"speed": 60})
    assert "Orc is there" in fight.refuses("move", "a", path=[[3, 0], [4, 0], [3, 0]])


@pytest.mark.parametrize(("at", "size", "to"), [((5, 5), "medium", [6, 6]), ((5, 3), "large", [6, 3])])
def test_a_push_takes_the_grid_direction_nearest_the_line_of_centres(at, size, to):
    fight = Fight(a=ally(4, 4), orc=foe(*at, size=size))
    fight.do("shove", "a", target="orc", effect="push", d20=WINS)
    assert fight.orc.at == to


@pytest.mark.parametrize("keys", [{"grid": "......#"}, {"grid": "......"}, {"other": foe(6, 0)}])
def test_a_push_stops_at_a_wall_the_edge_or_a_creature(keys):
    fight = facing(**keys)
    fight.do("shove", "a", target="orc", effect="push", d20=WINS)
    assert (fight.orc.at, fight.a.action) == ([5, 0], False)


def test_a_push_into_a_pit_is_a_fall():
    fight = facing("......_")
    fight.do("shove", "a", target="orc", effect="push", d20=WINS, dice=[6])
    assert (fight.orc.at, fight.orc.hp, fight.orc.conditions) == ([6, 0], 24, ["prone"])


@pytest.mark.parametrize(("what", "keys"), [("shove", {"to": [5, 1]}), ("disarm", {}), ("overrun", {}), ("tumble", {})])
def test_the_extra_maneuvers_are_not_in_the_standard_rules(what, keys):
    assert "There is no" in facing(orc={"weapons": ["mace"]}).refuses(what, "a", target="orc", **keys)


def test_drolanar_shove_aside_needs_a_free_square_next_to_the_target():
    fight = facing(rules="drolanar")
    for square in ([4, 0], [7, 0], [5, 0]):
        assert "not a free square" in fight.refuses("shove", "a", target="orc", effect="push", to=square)


def test_drolanar_disarm_rolls_an_attack_and_anyone_may_take_the_weapon():
    fight = facing(rules="drolanar", orc={"weapons": ["mace"], "abilities": {"dex": 14}})
    told = fight.do("disarm", "a", target="orc", d20=TIES)
    assert (told.attacks[0].total, told.checks[0].total, fight.orc.hp, fight.orc.holding) == (11, 11, 30, [])
    fight.do("interact", "a", at=[5, 0])
    assert fight.a.holding == ["mace"]
    fight.end()
    assert "no mace" in fight.refuses("attack", "orc", target="a", with_="mace")


def test_drolanar_the_empty_handed_cannot_be_disarmed():
    assert "no weapon" in facing(rules="drolanar").refuses("disarm", "a", target="orc")


@pytest.mark.parametrize(("what", "passes"), [("tumble", True), ("overrun", False)])
def test_drolanar_tumble_is_dexterity_against_dexterity_and_overrun_strength_against_strength(what, passes):
    fight = facing("........", rules="drolanar", orc={"abilities": {"str": 20}})
    fight.do(what, "a", target="orc", d20=TIES)
    assert fight.ask("move", "a", to=[6, 0]).legal == passes
    assert not fight.ask("move", "a", to=[5, 0]).legal
    fight.again()
    assert not fight.ask("move", "a", to=[6, 0]).legal
