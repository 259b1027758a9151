"""Cliffs, stairs, pits and long jumps."""

from tests.story import Fight, ally, foe


def test_a_path_of_plain_squares_climbs_the_cliff_in_its_way():
    fight = Fight("...", heights="044", a=ally(0, 0, speed=50))
    told = fight.do("move", "a", path=[[1, 0], [2, 0]])
    assert (fight.a.elevation, fight.a.movement_left) == (20, 5)
    assert "moves 45 ft to [2, 0] at elevation 20 ft" in told.text


def test_a_cliff_costs_the_same_going_down_and_half_with_a_climbing_speed():
    fight = Fight("..\n..", heights="40\n40", a=ally(0, 0), b=ally(0, 1, kind="ape"))
    assert fight.ask("move", "a", to=[1, 0]).cost == 40
    assert fight.ask("move", "b", to=[1, 1]).cost == 20


def test_a_walker_cannot_hang_in_the_open_air_or_on_a_wall():
    fight = Fight("...#", heights="2000", a=ally(2, 0))
    assert "nothing to stand on or cling to" in fight.refuses("move", "a", to=[2, 0], elevation=5)
    assert "nothing to stand on or cling to" in fight.refuses("move", "a", path=[[2, 0, 5]])
    fight.do("move", "a", to=[1, 0], elevation=5)


def test_no_diagonal_step_cuts_the_corner_of_higher_ground():
    fight = Fight("..\n..", heights="01\n00", a=ally(0, 0))
    assert "corner of higher ground" in fight.refuses("move", "a", path=[[1, 1]])
    assert fight.ask("move", "a", to=[1, 1]).cost == 10


def test_a_large_creature_stands_on_the_highest_ground_under_it():
    fight = Fight("....\n....", heights="0010\n0000", a=ally(0, 0, size="large"))
    fight.do("move", "a", to=[1, 0])
    assert (fight.a.elevation, fight.a.movement_left) == (5, 20)


def test_a_climber_who_is_stunned_falls_and_one_with_a_climbing_speed_does_not():
    fight = Fight("..\n..", heights="06\n06", a=ally(0, 0, elevation=20), b=ally(0, 1, kind="ape", elevation=20))
    fight.do("condition", target="b", add="stunned")
    fight.do("condition", target="a", add="stunned", dice=[3, 4])
    assert (fight.a.elevation, fight.a.hp, fight.b.elevation) == (0, 23, 20)


def test_a_climber_may_let_go_for_nothing():
    fight = Fight("..", heights="04", a=ally(0, 0, elevation=10))
    assert "falls 10 ft" in fight.ask("move", "a", to=[0, 0], drop=True).text
    fight.do("move", "a", to=[0, 0], drop=True, dice=[2])
    assert (fight.a.elevation, fight.a.hp, fight.a.movement_left) == (0, 28, 30)


def test_a_drop_falls_even_beside_a_face_that_could_be_clung_to():
    fight = Fight("...", heights="206", a=ally(0, 0))
    fight.do("move", "a", path=[[1, 0]], drop=True, dice=[1])
    assert (fight.a.elevation, fight.a.conditions, fight.a.movement_left) == (0, ["prone"], 25)


def test_whoever_is_in_a_pit_is_ten_feet_from_the_rim():
    fight = Fight("._.", a=ally(0, 0, weapons=["mace"]), b=foe(1, 0))
    asked = fight.ask("attack", "a", target="b")
    assert (fight.b.elevation, asked.distance, asked.legal) == (-10, 10, False)
    assert fight.ask("move", "b", to=[2, 0]).cost == 20


def test_a_walker_can_climb_down_into_a_pit_if_it_says_so():
    fight = Fight("._", a=ally(0, 0))
    fight.do("move", "a", to=[1, 0], elevation=-10)
    assert (fight.a.elevation, fight.a.hp, fight.a.movement_left) == (-10, 30, 10)


def test_one_who_clings_half_way_down_a_pit_and_lies_down_falls():
    fight = Fight("._", a=ally(1, 0, elevation=-5))
    assert "falls 5 ft into the pit" in fight.do("drop-prone", "a").text


def test_a_walker_who_steps_onto_a_pit_on_raised_ground_drops_in():
    fight = Fight(".._.", heights="0222", a=ally(1, 0))
    fight.do("move", "a", to=[2, 0], dice=[4])
    assert (fight.a.elevation, fight.a.hp, fight.a.movement_left) == (0, 26, 25)


def test_a_walkers_change_of_height_makes_no_diagonal():
    fight = Fight(
        "////",
        heights="0123",
        options={"diagonals": "alternating"},
        a=ally(0, 0),
        b=ally(0, 0, kind="harpy", elevation=5),
    )
    assert fight.ask("move", "a", to=[3, 0]).cost == 15
    assert fight.ask("move", "b", to=[3, 0], elevation=20).cost == 20


def test_a_standing_jump_clears_half_as_much_and_the_refusal_says_what_would_help():
    fight = Fight("._.__.", a=ally(0, 0))
    fight.do("jump", "a", to=[2, 0])
    assert (fight.a.at, fight.a.hp, fight.a.movement_left) == ([2, 0], 30, 20)
    assert "After 10 ft on foot, it could" in fight.refuses("jump", "a", to=[5, 0])


def test_a_jump_lands_no_higher_and_falls_if_it_lands_lower():
    fight = Fight(".....", heights="30200", a=ally(2, 0))
    assert "no higher" in fight.refuses("jump", "a", to=[0, 0])
    fight.do("jump", "a", to=[4, 0], dice=[6])
    assert (fight.a.elevation, fight.a.hp, fight.a.conditions) == (0, 24, ["prone"])


def test_a_jump_passes_no_wall_no_higher_ground_and_no_foe():
    fight = Fight(".#.\n...\n...", heights="000\n010\n000", a=ally(0, 0), b=ally(0, 1), c=ally(0, 2), d=foe(1, 2))
    for who, row in zip("abc", range(3), strict=True):
        fight.refuses("jump", who, to=[2, row])
        fight.end()


def test_landing_in_rubble_takes_a_check():
    fight = Fight("._:", a=ally(0, 0))
    told = fight.do("jump", "a", to=[2, 0], d20=[9])
    assert (told.checks[0].dc, fight.a.conditions) == (10, ["prone"])


def test_a_jump_provokes_and_a_jumper_who_is_dropped_in_mid_air_falls():
    fight = Fight("._.\n...", a=ally(0, 0, hp=1, hero=True), b=foe(0, 1, weapons=["mace"]), c=ally(2, 1))
    told = fight.do("jump", "a", to=[2, 0], d20=[18], dice=[1, 1])
    assert told.attacks[0].opportunity
    assert (fight.a.at, fight.a.elevation) == ([1, 0], -10)


def test_a_jumper_who_is_seized_as_it_leaves_goes_nowhere():
    fight = Fight(["....._.", "......."], a=ally(4, 0), b=foe(2, 0, kind="crocodile"))
    fight.do("jump", "a", to=[6, 0], d20=[18])
    assert (fight.a.at, fight.a.conditions) == ([4, 0], ["grappled", "restrained"])


def test_a_drop_may_name_the_ground_that_it_falls_to():
    fight = Fight("....", heights="4400", a=ally(0, 0))
    for keys in ({"path": [[1, 0], [2, 0, 0]]}, {"path": [[1, 0], [2, 0]], "elevation": 0}, {"to": [2, 0]}):
        answer = fight.ask("move", "a", drop=True, **keys)
        assert (answer.cost, "falls 20 ft" in answer.text) == (10, True)


def test_a_crawler_is_told_to_stand_before_it_climbs():
    fight = Fight("..", heights="04", a=ally(0, 0, conditions=["prone"]))
    assert "must stand up" in fight.refuses("move", "a", to=[1, 0])
