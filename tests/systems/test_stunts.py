from tests.story import Fight, ally, foe


def test_a_portcullis_is_lifted_from_beside_it():
    fight = Fight("..|.", stunts=[{"at": [2, 0], "dc": "hard"}], a=ally(0, 0))
    assert "no stunt" in fight.refuses("improvise", "a", at=[2, 0])
    fight.do("move", "a", to=[1, 0])
    for face, through in ((19, False), (20, True)):
        fight.do("improvise", "a", at=[2, 0], d20=[face])
        assert fight.ask("move", "a", to=[3, 0]).legal == through
        fight.end()


def test_a_stuck_door_must_be_forced_and_then_works_like_any_other():
    fight = Fight(".+.", stunts=[{"at": [1, 0], "dc": 15}], a=ally(0, 0))
    assert "stuck" in fight.refuses("interact", "a", at=[1, 0])
    fight.do("improvise", "a", at=[1, 0], d20=[15])
    assert "closes the door" in fight.do("interact", "a", at=[1, 0]).text


def test_a_tipped_table_gives_cover_and_is_tipped_only_once():
    stunt = {"at": [1, 0], "name": "Tip the table", "dc": "easy", "becomes": "furniture"}
    fight = Fight("......", stunts=[stunt], a=ally(0, 0), orc=foe(5, 0, weapons=["shortbow"]))
    fight.do("improvise", "a", at=[1, 0], d20=[10])
    assert fight.ask("attack", "orc", target="a").cover == "half"
    fight.again()
    assert "no stunt" in fight.refuses("improvise", "a", at=[1, 0])
