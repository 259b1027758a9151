import pytest

from tests.story import Fight, ally, foe

SHIELD = {"spells": ["shield"], "slots": [2]}
COUNTER = {"spells": ["counterspell", "magic-missile", "fire-bolt", "shield"], "slots": [2, 0, 2, 1]}


@pytest.mark.parametrize(("face", "hit", "slots"), [(7, False, 2), (8, False, 1), (12, False, 1), (13, True, 2)])
def test_shield_is_on_offer_only_when_it_would_turn_a_hit_into_a_miss(face, hit, slots):
    fight = Fight(orc=foe(0, 0), a=ally(1, 0, **SHIELD))
    assert fight.do("attack", "orc", target="a", d20=[face]).attacks[0].success == hit
    assert fight.a.slots == [slots]


def test_shield_cannot_stop_a_natural_20():
    fight = Fight(orc=foe(0, 0), a=ally(1, 0, ac=20, **SHIELD))
    assert fight.do("attack", "orc", target="a", d20=[20]).attacks[0].critical
    assert fight.a.reaction


def test_shield_against_one_opportunity_attack_serves_against_the_next_and_ends_at_the_next_turn():
    fight = Fight(a=ally(1, 1, **SHIELD), b=foe(0, 0), c=foe(0, 2))
    assert [roll.success for roll in fight.do("move", "a", to=[5, 1], d20=[9, 12]).attacks] == [False, False]
    assert (fight.a.at, fight.a.slots) == ([5, 1], [1])
    fight.again()
    assert fight.a.ac == 10


def test_counterspell_on_counterspell_lets_the_spell_through():
    fight = Fight(a=ally(0, 0, **COUNTER), b=foe(6, 0, **COUNTER))
    fight.do("cast", "a", spell="magic-missile", target="b", dice=[1])
    assert (fight.a.slots, fight.b.slots, fight.b.hp) == ([1, 0, 1, 1], [2, 0, 1, 1], 24)


def test_a_countered_spell_costs_its_slot_and_action():
    fight = Fight(a=ally(0, 0, **COUNTER), b=foe(6, 0, **COUNTER))
    fight.do("cast", "a", spell="magic-missile", target="b", decline=["a"])
    assert (fight.a.slots[0], fight.a.action, fight.b.hp) == (1, False, 30)


def test_a_second_counterspeller_steps_in_only_if_the_first_fails():
    for face, slots in ((13, 1), (14, 2)):
        fight = Fight(a=ally(0, 0, **COUNTER), b=foe(6, 0, **COUNTER), c=foe(6, 2, **COUNTER))
        told = fight.do("cast", "a", spell="magic-missile", target="b", level=4, d20=[face], decline=["a"])
        assert (told.checks[0].dc, fight.c.slots[2]) == (14, slots)


def test_a_countered_shield_lets_the_blow_land():
    fight = Fight(orc=foe(0, 0), a=ally(1, 0, **SHIELD), mage=foe(5, 5, **COUNTER))
    assert fight.do("attack", "orc", target="a", d20=[9]).attacks[0].success
    assert (fight.a.ac, fight.a.slots) == (10, [1])


def test_an_attack_is_lost_if_the_reaction_to_it_gets_its_maker_killed():
    fight = Fight(
        mage=foe(9, 0, spells=["fireball"], slots=[0, 0, 1]), orc=foe(0, 0, hp=1), a=ally(1, 0, hp=99, **SHIELD)
    )
    fight.do("ready", "mage", when="casts", then={"do": "cast", "spell": "fireball"})
    fight.end()
    assert "loses the attack" in fight.do("attack", "orc", target="a", d20=[9], dice=[1] * 8).text
    assert fight.orc.status == "dead"


def test_a_caster_dropped_between_rays_fires_no_more():
    caster = foe(5, 0, hp=1, hero=True, spells=["eldritch-blast"], level=5)
    fight = Fight(a=ally(0, 0, weapons=["shortbow"]), mage=caster, other=foe(9, 9))
    fight.do("ready", "a", when="attacks", then={"do": "attack"})
    fight.end()
    told = fight.do("cast", "mage", spell="eldritch-blast", targets=["a", "a"], d20=[2, 15], dice=[1])
    assert [roll.by for roll in told.attacks] == ["mage", "a"]


def test_an_opportunity_attack_that_grabs_the_mover_stops_it():
    fight = Fight(a=ally(0, 0), crab=foe(1, 0, kind="giant-crab"))
    fight.do("move", "a", to=[0, 4], d20=[15], dice=[1])
    assert (fight.a.conditions, fight.a.at[1]) == (["grappled"], 1)
