from game.content import srd


def test_a_passage_that_is_applied_in_part_says_which_part_is_not():
    assert dict(srd.monster("adult-red-dragon").identity.gaps) == {"Wing Attack (legendary)": "the flight afterwards"}
    frog = srd.monster("giant-frog")
    assert "Swallow" in frog.unenforced and not frog.identity.gaps
