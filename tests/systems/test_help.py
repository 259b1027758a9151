from tests.story import Fight, ally, foe


def helped(**keys):
    fight = Fight(helper=ally(0, 1), a=ally(0, 0, weapons=["longbow"]), orc=foe(9, 0), **keys)
    fight.do("help", "helper", ally="a")
    fight.end()
    return fight


def test_help_serves_one_check_and_then_no_attack():
    fight = helped()
    assert fight.do("improvise", "a", skill="athletics", dc=15, d20=[2, 15]).checks[0].success
    assert fight.ask("attack", "a", target="orc").mode == "normal"


def test_help_lapses_as_the_helpers_next_turn_starts():
    fight = helped()
    fight.end()
    assert fight.ask("attack", "a", target="orc").mode == "advantage"
    fight.end()
    assert fight.ask("attack", "a", target="orc").mode == "normal"


def test_help_neither_aids_nor_is_spent_by_a_save():
    fight = helped(mage=foe(9, 9, spells=["hold-person"], slots=[0, 1]))
    fight.turn_of("mage")
    assert fight.do("cast", "mage", spell="hold-person", target="a", d20=[19]).saves[0].mode == "normal"
    assert fight.ask("attack", "a", target="orc").mode == "advantage"


def test_help_needs_another_creature_of_the_same_side_within_5_ft():
    fight = Fight(a=ally(0, 0), far=ally(2, 0), walled=ally(0, 1), orc=foe(1, 0), walls=[[[0, 1], [30, 1]]])
    assert "not within 5 ft" in fight.refuses("help", "a", ally="far")
    assert "nothing solid between" in fight.refuses("help", "a", ally="walled")
    assert "not an ally" in fight.refuses("help", "a", ally="orc")
    assert "not an ally" in fight.refuses("help", "a", ally="a")


def test_srd_help_counts_against_its_foe_only_and_each_helper_is_spent_apart():
    fight = Fight(
        rules="srd",
        h=ally(9, 0),
        i=ally(9, 9),
        a=ally(0, 5, weapons=["longbow"]),
        b=foe(10, 0),
        c=foe(10, 9),
        d=foe(9, 5),
    )
    assert "not within 5 ft" in fight.refuses("help", "h", ally="a", target="c")
    assert "not a foe" in fight.refuses("help", "h", ally="a", target="i")
    fight.do("help", "h", ally="a", target="b")
    fight.end()
    fight.do("help", "i", ally="a", target="c")
    fight.end()
    assert fight.do("attack", "a", target="b", d20=[2, 2]).attacks[0].mode == "advantage"
    assert [fight.ask("attack", "a", target=who).mode for who in "bcd"] == ["normal", "advantage", "normal"]


def test_srd_help_without_a_foe_aids_checks_only():
    fight = helped(rules="srd")
    assert fight.ask("attack", "a", target="orc").mode == "normal"
    assert fight.do("improvise", "a", ability="str", dc=10).checks[0].mode == "advantage"
