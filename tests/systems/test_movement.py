from tests.story import Fight, ally, foe


def test_a_step_must_be_affordable_in_full():
    fight = Fight(".....:.", a=ally(0, 0, speed=25))
    assert "costs 30 ft" in fight.refuses("move", "a", to=[5, 0])


def test_surcharges_of_different_kinds_add_up():
    fight = Fight(".~.", a=ally(0, 0, conditions=["prone"]), b=ally(1, 0))
    assert fight.ask("move", "a", to=[2, 0]).cost == (5 + 5 + 5 + 5) + (5 + 5)


def test_a_swimmer_pays_nothing_for_water_and_a_flier_nothing_for_any_ground():
    fight = Fight(".~~..\n.~~..\n.:_^.", croc=foe(0, 0, kind="merfolk"), bat=foe(0, 2, kind="bat"))
    assert fight.ask("move", "croc", path=[[1, 0], [2, 0]]).cost == 10
    assert fight.ask("move", "bat", path=[[1, 2], [2, 2], [3, 2], [4, 2]]).cost == 20


def test_what_is_left_follows_a_change_of_speed_at_once():
    fight = Fight(a=ally(0, 0))
    fight.do("move", "a", to=[2, 0])
    fight.do("exhaust", target="a", levels=2)
    assert fight.a.movement_left == 5


def test_the_dead_take_no_space_and_the_dying_do():
    fight = Fight("....", a=ally(0, 0), hero=ally(1, 0, hero=True), mook=ally(2, 0))
    fight.do("damage", target="hero", amount=30)
    fight.do("damage", target="mook", amount=30)
    fight.refuses("move", "a", to=[1, 0])
    fight.do("move", "a", to=[2, 0])
    assert fight.a.movement_left == 15


def test_a_big_creature_pays_for_the_worst_square_that_it_newly_enters():
    fight = Fight("..:..\n.....", ogre=foe(0, 0, size="large"))
    assert fight.ask("move", "ogre", path=[[1, 0], [2, 0]]).cost == 10 + 5


def test_a_large_creature_squeezes_and_a_huge_one_cannot_use_the_same_gap():
    grid = "...#...\n.......\n...#..."
    assert Fight(grid, a=foe(0, 1, size="large")).ask("move", "a", to=[4, 1]).cost == 5 + 10 + 10 + 5
    assert not Fight(grid, a=foe(0, 0, size="huge")).ask("move", "a", to=[4, 0]).legal


def test_a_pit_hurts_topples_and_ends_the_move_and_costs_20_ft_to_leave():
    fight = Fight("._..", a=ally(0, 0, speed=60))
    fight.do("move", "a", path=[[1, 0], [2, 0]], dice=[4])
    assert (fight.a.at, fight.a.hp, fight.a.conditions) == ([1, 0], 26, ["prone"])
    fight.do("stand", "a")
    fight.do("move", "a", to=[2, 0])
    assert (fight.a.hp, fight.a.movement_left) == (26, 60 - 5 - 30 - 20)


def test_the_cheapest_path_goes_round_a_pit():
    fight = Fight("._.\n...", a=ally(0, 0))
    fight.do("move", "a", to=[2, 0])
    assert (fight.a.at, fight.a.hp) == ([2, 0], 30)


def test_a_flier_knocked_prone_over_a_pit_falls_in():
    fight = Fight("._", bird=foe(0, 0, kind="blood-hawk"))
    fight.do("move", "bird", to=[1, 0])
    fight.do("condition", target="bird", add="prone", dice=[3])
    assert fight.bird.hp == fight.bird.max_hp - 3


def test_among_equally_cheap_paths_the_one_that_provokes_least_is_taken():
    fight = Fight(a=ally(0, 2), orc=foe(2, 0, weapons=["mace"]), other=foe(2, 4, weapons=["mace"]))
    assert fight.ask("move", "a", to=[5, 2]).provokes == []


def test_a_door_opens_for_free_once_and_then_for_the_action():
    fight = Fight(".+.+.", a=ally(0, 0))
    fight.refuses("move", "a", to=[2, 0])
    fight.do("interact", "a", at=[1, 0])
    assert "not next to" in fight.refuses("interact", "a", at=[3, 0])
    fight.do("move", "a", to=[2, 0])
    assert fight.a.action
    fight.do("interact", "a", at=[3, 0])
    assert not fight.a.action
    fight.refuses("interact", "a", at=[1, 0])


def test_a_door_cannot_close_on_someone():
    fight = Fight(".+.", a=ally(0, 0))
    fight.do("interact", "a", at=[1, 0])
    fight.do("move", "a", to=[1, 0])
    assert "in the doorway" in fight.refuses("interact", "a", at=[1, 0])


def test_drolanar_bars_standing_after_more_than_half_the_movement_even_with_enough_left():
    for rules, stands in (("standard", True), ("drolanar", False)):
        fight = Fight(rules=rules, a=ally(0, 0))
        fight.do("dash", "a")
        fight.do("move", "a", to=[7, 0])
        fight.do("drop-prone", "a")
        (fight.do if stands else fight.refuses)("stand", "a")
