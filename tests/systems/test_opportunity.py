from game.model.commands import Move
from tests.story import Fight, ally, foe

MACE = {"weapons": ["mace"]}


def test_the_prompt_comes_in_the_middle_of_the_move():
    fight = Fight(a=ally(3, 5), orc=foe(5, 6, **MACE))
    fight.battle.submit(Move("a", ((4, 5), (5, 5), (6, 5), (7, 5))))
    assert (fight.battle.prompt.who, fight.a.at, fight.a.movement_left) == ("orc", [6, 5], 15)
    assert "must decide first" in fight.battle.submit(Move("a", to=(0, 0))).reason
    fight.battle.answer(None)
    assert (fight.battle.prompt, fight.a.at, fight.orc.reaction) == (None, [7, 5], True)


def test_several_foes_strike_in_initiative_order_and_the_dead_mover_is_spared_the_rest():
    fight = Fight(a=ally(4, 5, hp=5), z=foe(5, 4, **MACE), y=foe(5, 5, **MACE), x=foe(5, 6, **MACE), b=ally(0, 0))
    moved = fight.do("move", "a", path=[[3, 5]], d20=[2, 15], dice=[6])
    assert [attack.by for attack in moved.attacks] == ["z", "y"]
    assert fight.x.reaction


def test_a_foe_that_declined_is_asked_again_when_its_reach_is_left_again():
    fight = Fight(a=ally(4, 5), orc=foe(5, 5, **MACE))
    fight.battle.submit(Move("a", ((3, 5), (4, 5), (3, 5))))
    fight.battle.answer(None)
    assert fight.battle.prompt.who == "orc"


def test_an_archer_threatens_with_its_fists():
    fight = Fight(a=ally(4, 5), archer=foe(5, 5, weapons=["longbow", "glaive"]))
    moved = fight.do("move", "a", path=[[3, 5]], d20=[15])
    assert (getattr(moved.attacks[0], "with"), fight.a.hp) == ("unarmed", 29)


def test_being_placed_provokes_nothing_and_the_incapacitated_threaten_nothing():
    fight = Fight(a=ally(4, 5), orc=foe(5, 5, **MACE), dazed=foe(0, 0, conditions=["stunned"], **MACE))
    assert not fight.do("place", target="a", at=[1, 0]).attacks
    assert not fight.do("move", "a", to=[2, 0]).attacks


def test_a_mover_dropped_in_an_allys_space_ends_in_the_last_free_square():
    fight = Fight("....\n....", a=ally(0, 0, hero=True, hp=1, max_hp=30), b=ally(1, 0), orc=foe(0, 1, **MACE))
    fight.do("move", "a", path=[[1, 0], [2, 0]], d20=[15], dice=[3])
    assert (fight.a.status, fight.a.at) == ("dying", [0, 0])
