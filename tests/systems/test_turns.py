from tests.story import Fight, ally, foe


def test_initiative_ties_go_to_the_higher_dexterity_score():
    ties = 0
    for seed in range(120):
        fight = Fight(order=[], seed=seed, slow=ally(0, 0), quick=foe(5, 5, abilities={"dex": 11}))
        turn = fight.view.turn
        assert turn.initiative[turn.order[0]] >= turn.initiative[turn.order[1]]
        if turn.initiative["slow"] == turn.initiative["quick"]:
            ties += 1
            assert turn.order[0] == "quick"
    assert ties


def test_the_turns_of_the_dead_and_the_stunned_are_passed():
    fight = Fight(a=ally(0, 0), b=foe(2, 2), c=foe(4, 4, conditions=["stunned"]), d=foe(6, 6))
    fight.do("damage", target="b", amount=30)
    assert "stunned and loses the turn" in fight.end().text
    assert fight.state.turn == "d"


def test_a_paralyzed_creature_keeps_its_side_in_the_battle_and_nothing_runs_for_ever():
    fight = Fight(a=ally(0, 0, conditions=["paralyzed"]), b=foe(2, 2, conditions=["paralyzed"]))
    fight.end()
    assert (fight.state.turn, fight.state.round, fight.state.winner) == ("b", 1, None)


def test_after_victory_nobody_acts():
    fight = Fight(a=ally(0, 0), b=foe(2, 2))
    assert "party won" in fight.do("damage", target="b", amount=30).text
    assert fight.refuses("dash", "a") == "The battle is over."


def test_a_battle_with_one_side_never_ends():
    fight = Fight(a=ally(0, 0))
    fight.end()
    assert (fight.state.round, fight.state.winner) == (2, None)


def test_dodge_is_lost_at_speed_0_and_does_not_come_back():
    fight = Fight(a=ally(0, 0), b=foe(1, 0))
    fight.do("dodge", "a")
    fight.do("condition", target="a", add="grappled")
    fight.do("condition", target="a", remove="grappled")
    assert fight.ask("attack", "b", target="a").mode == "normal"
