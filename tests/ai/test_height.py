"""One small board for each thing that the computer does with height."""

import pytest

from game.ai.player import LEVELS, play_one, play_out
from game.model.commands import Cast, Dismount, Dodge, EndTurn, Jump, Mount, Move, Ready, Shove, UseFeature
from game.model.events import Attacked, PowerUsed
from tests.ai.test_tactical import AXE, BOW, SWORD, Turn
from tests.story import Fight, ally, foe

LANCE = {"weapons": ["lance"], "abilities": {"str": 18}, "level": 5}
MAGE = {"level": 5, "abilities": {"int": 18}, "slots": [4, 3, 2]}


def rows(row, count=5):
    return "\n".join([row] * count)


def cliff(heights, **keys):
    """The same from north to south."""
    return Fight(rows("." * len(heights)), heights=rows(heights), **keys)


def open_air(**keys):
    return Fight(sunlit=True, **keys)


def play_turn(fight, level):
    who, events = fight.state.turn, []
    while fight.battle.decider and fight.state.turn == who:
        events += play_one(fight.battle, level)
    return events


@pytest.mark.parametrize("level", LEVELS)
def test_it_climbs_a_tall_cliff_over_several_turns(level):
    fight = cliff("00aaa", a=ally(1, 2, **SWORD), b=foe(4, 2, speed=0, hp=50))
    play_turn(fight, level)
    assert (fight.a.at[0], 0 < fight.a.elevation < 50) == (1, True)
    fight.turn_of("a")
    play_turn(fight, level)
    assert fight.a.elevation == 50


@pytest.mark.parametrize("level", LEVELS)
def test_it_strikes_from_the_face_of_a_pillar_that_has_no_room_on_top(level):
    fight = Fight(rows("....."), heights="00000\n00000\n00300\n00000\n00000", a=ally(1, 2, **SWORD), b=foe(2, 2, hp=50))
    events = play_turn(fight, level)
    fight.turn_of("a")
    assert any(isinstance(event, Attacked) for event in events + play_turn(fight, level))
    assert fight.a.elevation == 10


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("own", "other"), [(0, 30), (60, 0)])
def test_a_flier_goes_up_or_down_to_its_foe(level, own, other):
    a, b = ally(2, 2, kind="giant-eagle", elevation=own), foe(8, 2, kind="harpy", elevation=other)
    assert any(isinstance(event, Attacked) for event in play_turn(open_air(a=a, b=b), level))


@pytest.mark.parametrize("level", LEVELS)
def test_it_shoots_what_it_cannot_reach(level):
    fight = open_air(a=ally(5, 5, kind="orc"), b=foe(6, 5, kind="manticore", elevation=20))
    assert [event.ranged for event in play_turn(fight, level) if isinstance(event, Attacked)] == [True]


@pytest.mark.parametrize("level", LEVELS)
def test_a_buried_burrower_comes_up_to_fight(level):
    fight = Fight(a=foe(5, 5, kind="bulette", elevation=-10), b=ally(8, 5, hp=90))
    assert any(isinstance(event, Attacked) for event in play_turn(fight, level))


@pytest.mark.parametrize("level", LEVELS)
def test_a_rider_rides_to_the_fight(level):
    fight = Fight(a=ally(0, 5, riding="horse", **SWORD), horse=ally(0, 5, kind="riding-horse"), b=foe(20, 5, hp=50))
    assert any(isinstance(event, Attacked) for event in play_turn(fight, level))


@pytest.mark.parametrize("level", LEVELS)
def test_a_rider_lands_on_its_feet_when_its_mount_is_killed(level):
    fight = Fight(
        b=foe(2, 5, level=20, **AXE), a=ally(0, 5, riding="horse"), horse=ally(0, 5, kind="pony", size="large", hp=1)
    )
    fight.battle.submit(fight.step(do="damage", target="horse", amount=50).command)
    assert fight.battle.prompt.rule == "dismount"
    play_one(fight.battle, level)
    assert (fight.a.riding, fight.a.conditions) == (None, [])


@pytest.mark.parametrize("level", LEVELS)
def test_a_rider_gets_off_where_its_mount_cannot_go(level):
    grid = "......#....\n......#....\n...........\n......#....\n......#...."
    fight = Fight(grid, a=ally(0, 1, riding="beast", **SWORD), beast=ally(0, 1, kind="elephant"), b=foe(10, 0, speed=0))
    play_out(fight.battle, level)
    assert (fight.view.turn.winner, fight.a.riding) == ("party", None)


def test_it_takes_the_stairs_rather_than_the_cliff():
    grid, heights = "..////....\n" + rows("." * 10, 3), "0012344444\n" + rows("0000004444", 3)
    fight = Fight(grid, heights=heights, a=ally(0, 1, **SWORD), b=foe(9, 1, speed=0, hp=50))
    turn = Turn(fight)
    assert fight.a.elevation == 20
    assert all(step[1] == 0 for step in turn.did(Move)[0].path if 2 <= step[0] <= 5)


def test_an_archer_takes_the_high_ground():
    grid, heights = "..//" + "." * 20 + "\n" + rows("." * 24, 3), "2221" + "0" * 20 + "\n" + rows("222" + "0" * 21, 3)
    fight = Fight(grid, heights=heights, a=ally(5, 1, **BOW), b=foe(22, 2, hp=50, **SWORD))
    assert Turn(fight).attacks
    assert fight.a.elevation == 10


def test_an_archer_steps_to_the_lip_to_see_those_below():
    fight = cliff("6666600000", a=ally(0, 2, **BOW), b=foe(6, 2, hp=50, **SWORD))
    assert fight.ask("attack", "a", target="b").cover == "total"
    assert Turn(fight).attacks


def test_an_archer_with_no_view_keeps_to_the_top_to_find_one():
    screen = "." * 12 + "#" + "." * 11
    grid = "\n".join(["." * 24, "." * 24, "." * 8 + "#" * 8 + "." + "#" * 7, screen, screen, "." * 24])
    heights = rows("2" * 24, 3) + "\n" + rows("0" * 24, 3)
    fight = Fight(grid, heights=heights, a=ally(17, 0, **BOW), b=foe(11, 3, speed=0, hp=50))
    fight.again()
    Turn(fight)
    assert (fight.a.elevation, fight.a.at[0] < 12) == (10, True)


def test_a_climber_is_not_held_in_reach_by_a_foe_at_the_foot_of_the_cliff():
    fight = cliff("66000", a=ally(2, 2, kind="bugbear", elevation=20), b=foe(3, 2, hp=90, **SWORD))
    Turn(fight)
    assert fight.a.elevation < 20


def test_it_jumps_a_gorge_and_backs_up_for_the_run():
    fight = cliff("88880088888", a=ally(3, 2, **SWORD), b=foe(7, 2, speed=0, hp=50))
    turn = Turn(fight)
    assert (len(turn.did(Jump)), len(turn.attacks), fight.a.elevation) == (1, 1, 40)


def test_a_brawler_climbs_on_after_throwing():
    fight = cliff("00444", a=ally(1, 2, kind="orc"), b=foe(2, 2, speed=0, hp=50))
    assert Turn(fight).attacks
    assert fight.a.elevation > 0


def test_it_does_not_climb_after_a_flier():
    fight = cliff("66600", a=ally(1, 2, kind="orc"), b=foe(3, 2, kind="harpy"))
    fight.again()
    assert Turn(fight).attacks
    assert fight.a.elevation == 30


def test_it_shoves_a_foe_off_a_cliff():
    turn = Turn(cliff("88888000", a=ally(1, 2, **SWORD), b=foe(4, 2, hp=40, **SWORD)))
    assert turn.did(Shove)
    assert turn.reasons == ["goes to shove B over the edge."]


def test_it_blasts_a_foe_off_a_cliff():
    fight = cliff(
        "88888000", a=ally(1, 2, spells=["thunderwave", "magic-missile"], **MAGE), b=foe(4, 2, hp=60, **SWORD)
    )
    assert Turn(fight).did(Cast)[0].power == "thunderwave"


def test_it_does_not_fight_with_its_back_to_a_drop():
    fight = cliff("00888888", a=ally(2, 0, **SWORD), b=foe(3, 2, hp=40, speed=0, **AXE))
    assert Turn(fight).attacks
    assert fight.a.at[0] > 2


def test_it_knocks_a_flier_out_of_the_air():
    fight = cliff("888000", a=ally(2, 2, **SWORD), b=foe(3, 2, kind="harpy", elevation=40))
    assert Turn(fight).did(Shove)[0].effect == "prone"


def test_it_holds_a_flier_only_for_the_fall():
    def casts(elevation):
        mage = ally(2, 5, spells=["hideous-laughter", "magic-missile"], **MAGE)
        return Turn(open_air(a=mage, b=foe(5, 5, kind="harpy", elevation=elevation))).did(Cast)[0].power

    assert (casts(0), casts(30)) == ("magic-missile", "hideous-laughter")


@pytest.mark.parametrize(("weapons", "elevation"), [(["greataxe"], 10), (["greataxe", "javelin"], 35)])
def test_a_manticore_shoots_from_just_above_reach_or_an_easy_throw(weapons, elevation):
    foes = {name: ally(2, y, hp=40, **AXE | {"weapons": weapons}) for y, name in enumerate("bc", 1)}
    fight = Fight(rows("." * 9), sunlit=True, a=foe(6, 2, kind="manticore"), **foes)
    for _ in range(2):
        assert [attack.ranged for attack in Turn(fight).attacks] == [True] * 3
        fight.turn_of("a")
    assert fight.a.elevation == elevation


def test_a_flier_that_has_run_out_of_shots_comes_down():
    spent = ally(2, 5, kind="gargoyle", elevation=100, spells=["scorching-ray"], slots=[0, 1])
    fight = open_air(a=spent, b=foe(9, 5, hp=200, **AXE))
    assert Turn(fight).did(Cast)
    fight.turn_of("a")
    Turn(fight)
    assert fight.a.elevation < 50


def test_a_dragon_breathes_and_ends_its_turn_in_the_air():
    fight = open_air(
        a=foe(12, 5, kind="young-red-dragon"), **{n: ally(2, y, hp=60, **AXE) for y, n in enumerate("bcd", 4)}
    )
    turn = Turn(fight)
    assert turn.did(UseFeature)
    assert [len(event.targets) for event in turn.events if isinstance(event, PowerUsed)] == [3]
    assert fight.a.elevation >= 10


def test_with_flyby_it_swoops_and_rises_again():
    fight = open_air(a=foe(10, 5, kind="giant-owl", elevation=20), b=ally(5, 5, hp=60, **AXE))
    turn = Turn(fight)
    assert (len(turn.attacks), turn.provoked, fight.a.elevation >= 10) == (1, False, True)


def test_without_flyby_it_rises_again_only_if_one_blow_spares_it_several():
    def rises(kind):
        fight = open_air(a=foe(8, 5, kind="griffon", elevation=10), b=ally(5, 5, kind=kind, hp=200))
        return Turn(fight).provoked

    assert (rises("troll"), rises("ogre")) == (True, False)


def test_it_readies_a_blow_against_a_swoop():
    fight = open_air(a=ally(5, 5, hp=60, **AXE), b=foe(8, 5, kind="giant-owl", elevation=20))
    assert Turn(fight).did(Ready)[0].when == "in-reach"
    assert next(event.who for event in Turn(fight).events if isinstance(event, Attacked)) == "a"


def test_with_nothing_to_shoot_back_with_it_takes_cover():
    grid = "\n".join(["." * 20] * 2 + ["...#" + "." * 16] * 3 + ["." * 20] * 2)
    fight = Fight(grid, sunlit=True, a=ally(5, 3, hp=60, **AXE), b=foe(16, 3, kind="manticore", elevation=15))
    assert Turn(fight).did(Dodge)
    assert fight.ask("attack", "b", target="a", with_="tail-spike").cover == "total"


def test_it_bursts_a_fireball_in_the_air_over_its_friends():
    harpies = {name: foe(12, y, kind="harpy", elevation=15) for y, name in enumerate("cd", 5)}
    fight = open_air(a=ally(2, 5, spells=["fireball"], **MAGE), b=ally(12, 5, **SWORD), **harpies)
    assert [event.targets for event in Turn(fight).events if isinstance(event, PowerUsed)] == [("c", "d")]


def test_a_mage_beset_by_a_troll_flies_and_stays_up_to_shoot():
    fight = open_air(a=ally(2, 5, spells=["fly", "fire-bolt"], hp=30, **MAGE), b=foe(9, 5, kind="troll"))
    assert Turn(fight).did(Cast)[0].power == "fly"
    fight.turn_of("a")
    assert Turn(fight).did(Cast)[0].power == "fire-bolt"
    assert fight.a.elevation >= 15


def test_flying_is_no_use_against_archers():
    fight = open_air(a=ally(2, 5, spells=["fly", "fire-bolt"], hp=30, **MAGE), b=foe(9, 5, kind="scout"))
    assert Turn(fight).did(Cast)[0].power == "fire-bolt"


def test_it_gives_wings_to_a_friend_who_cannot_reach_the_foe():
    mage, knight = ally(2, 5, spells=["fly", "fire-bolt"], **MAGE), ally(3, 5, kind="troll")
    fight = open_air(a=mage, b=knight, c=foe(9, 5, kind="manticore", elevation=40))
    assert Turn(fight).did(Cast)[0].targets == ("b",)


def test_it_levitates_out_of_reach_and_comes_down_when_there_is_nothing_to_shoot():
    fight = open_air(a=ally(2, 5, spells=["levitate", "poison-spray"], hp=30, **MAGE), b=foe(7, 5, kind="troll"))
    assert Turn(fight).did(Cast)[0].power == "levitate"
    assert fight.a.elevation == 20
    fight.turn_of("a")
    Turn(fight)
    assert fight.a.elevation == 0


def test_it_hangs_a_brawler_in_the_air():
    mage = ally(2, 5, spells=["levitate", "fire-bolt"], **MAGE)
    fight = open_air(a=mage, b=ally(2, 6, **BOW), c=foe(9, 5, kind="gladiator", weapons=["greatsword"]))
    assert [(cast.power, cast.targets) for cast in Turn(fight).did(Cast)] == [("levitate", ("c",))]


@pytest.mark.parametrize(("height", "slots"), [(2, [1]), (8, [0])])
def test_it_spends_feather_fall_only_on_a_long_drop(height, slots):
    fight = cliff(f"{height}{height}00", b=foe(3, 0), a=ally(1, 2, hp=40, spells=["feather-fall"], slots=[1]))
    fight.turn_of("a")
    fight.battle.submit(Move("a", ((2, 2),), drop=True))
    play_one(fight.battle)
    assert (fight.a.slots, fight.a.elevation) == (slots, 0)


def test_a_dragon_beats_its_wings_and_flies_clear():
    fight = open_air(b=ally(4, 5, kind="troll"), c=ally(4, 7, kind="troll"), a=foe(6, 6, kind="adult-white-dragon"))
    fight.battle.submit(EndTurn())
    events = []
    while fight.battle.prompt:
        events += play_one(fight.battle)
    assert "wing-attack" in [event.power for event in events if isinstance(event, PowerUsed)]
    assert fight.a.elevation > 0


def test_a_bulette_tunnels_under_fire_and_bursts_out():
    fight = Fight(a=foe(16, 5, kind="bulette"), b=ally(5, 5, hp=90, **BOW))
    Turn(fight)
    assert fight.a.elevation < 0
    fight.turn_of("a")
    assert Turn(fight).attacks


def test_a_knight_mounts_and_charges_with_its_lance_at_10_ft():
    fight = Fight(a=ally(1, 5, **LANCE), horse=ally(2, 5, kind="riding-horse"), b=foe(14, 5, hp=60, **AXE))
    turn = Turn(fight)
    assert turn.did(Mount) == [Mount("a", "horse", why=turn.did(Mount)[0].why)]
    assert (turn.attacks[0].roll.test.mode, turn.provoked) == ("normal", False)


def test_a_lancer_wheels_away_from_a_foe_that_has_closed():
    fight = Fight(
        a=ally(4, 5, riding="horse", **LANCE), horse=ally(4, 5, kind="riding-horse"), b=foe(6, 5, hp=60, **AXE)
    )
    turn = Turn(fight)
    assert (turn.attacks[0].roll.test.mode, turn.provoked) == ("normal", False)


def test_a_lancer_stays_on_even_a_fierce_mount():
    lancer = ally(4, 5, kind="hobgoblin", weapons=["lance"], riding="worg")
    fight = Fight(a=lancer, worg=ally(4, 5, kind="worg"), b=foe(12, 5, hp=60, **AXE))
    assert Turn(fight).attacks
    assert fight.a.riding == "worg"


def test_a_horse_waits_for_its_rider():
    fight = Fight(horse=ally(2, 5, kind="warhorse"), a=ally(1, 5, **LANCE), b=foe(28, 5, **AXE))
    assert (Turn(fight).reasons, fight.horse.at) == (["waits for its rider."], [2, 5])


def test_it_gets_off_a_mount_that_is_the_better_fighter():
    fight = Fight(a=ally(4, 5, kind="commoner", riding="wolf"), wolf=ally(4, 5, kind="dire-wolf"), b=foe(6, 5, hp=60))
    turn = Turn(fight)
    assert turn.attacks
    assert turn.did(Dismount)
    assert Turn(fight).attacks


def test_it_keeps_out_of_water_that_would_hinder_its_axe():
    fight = Fight(".....\n..~..\n..~..\n..~..\n.....", a=ally(1, 2, **AXE), b=foe(3, 2, hp=60, speed=0))
    assert Turn(fight).attacks[0].roll.test.mode == "normal"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("kind", "elevation"), [("giant-owl", 100), ("manticore", 100), ("bulette", -30), ("badger", -10)]
)
def test_a_fight_that_one_side_cannot_reach_still_ends(level, kind, elevation):
    fight = Fight(rows("." * 12, 6), sunlit=True, a=ally(1, 2, **SWORD), b=foe(9, 2, kind=kind, elevation=elevation))
    play_out(fight.battle, level)
    assert fight.view.turn.over


def test_two_sides_that_wait_on_their_own_cliffs_break_the_deadlock():
    fight = cliff("66600000666", a=ally(1, 2, **SWORD), b=foe(9, 2, **SWORD))
    play_out(fight.battle)
    assert fight.view.turn.over
