import pytest

from tests.story import Fight, ally, foe

ATTACK = {"do": "attack"}
MAGE = {"spells": ["magic-missile", "fire-bolt", "hold-person", "misty-step"], "slots": [2, 2]}


def waiting(when, then=ATTACK, grid="." * 12, orc=None, **keys):
    fight = Fight(grid, a=ally(0, 0, **({"weapons": ["mace"]} | keys)), orc=orc or foe(4, 0, weapons=["shortbow"]))
    fight.do("ready", "a", when=when, then=then)
    fight.end()
    return fight


def test_a_readied_attack_fires_once_the_foe_is_in_reach_and_is_no_opportunity_attack():
    fight = waiting("in-reach")
    assert not fight.do("move", "orc", to=[2, 0]).attacks
    (attack,) = fight.do("move", "orc", path=[[1, 0], [2, 0], [1, 0]], d20=[15], dice=[4]).attacks
    assert (attack.target_at, attack.opportunity) == ([1, 0], False)
    assert (fight.orc.hp, fight.a.reaction, fight.a.action) == (26, False, False)


def test_a_declined_trigger_leaves_the_action_ready_until_the_next_turn():
    fight = waiting("in-reach")
    assert not fight.do("move", "orc", path=[[3, 0], [2, 0], [1, 0], [2, 0]], decline=["a"]).attacks
    assert fight.do("move", "orc", to=[1, 0], d20=[2]).attacks


def test_a_readied_action_lapses_at_the_next_turn():
    fight = waiting("in-reach")
    fight.again()
    assert not fight.do("move", "orc", to=[1, 0]).attacks


def test_an_opportunity_attack_takes_the_reaction_that_a_readied_action_needs():
    fight = waiting("attacks", weapons=["dagger"], orc=foe(1, 0, weapons=["shortbow"]))
    fight.do("move", "orc", to=[3, 0], d20=[2])
    assert len(fight.do("attack", "orc", target="a", d20=[2]).attacks) == 1


def test_allies_set_nothing_off():
    fight = Fight(a=ally(0, 0), friend=ally(3, 0), orc=foe(9, 9))
    fight.do("ready", "a", when="in-reach", then=ATTACK)
    fight.end()
    assert not fight.do("move", "friend", to=[1, 0]).attacks


def test_in_reach_means_the_reach_of_what_is_readied():
    fight = waiting("in-reach", {"do": "attack", "with": "unarmed"}, weapons=["glaive"])
    assert fight.do("move", "orc", to=[1, 0], d20=[2]).attacks[0].target_at == [1, 0]
    fight = waiting("in-reach", weapons=["glaive"])
    assert fight.do("move", "orc", to=[1, 0], d20=[2]).attacks[0].target_at == [2, 0]


def test_a_foe_comes_into_sight_by_leaving_the_dark():
    fight = waiting("in-sight", grid="...**", weapons=["shortbow"])
    assert fight.do("move", "orc", to=[1, 0], d20=[2]).attacks[0].target_at == [2, 0]


def test_a_foe_comes_into_sight_by_opening_a_door():
    fight = waiting("in-sight", grid="...+.", weapons=["shortbow"])
    assert fight.do("interact", "orc", at=[3, 0], d20=[2]).attacks[0].by == "a"


def test_a_foe_already_in_sight_or_placed_there_sets_nothing_off():
    fight = waiting("in-sight", grid="....*", weapons=["shortbow"])
    assert not fight.do("place", target="orc", at=[3, 0]).attacks
    assert not fight.do("move", "orc", to=[2, 0]).attacks
    assert not fight.do("dodge", "orc").attacks


def test_the_triggering_attack_comes_first_even_from_the_dark():
    fight = waiting("attacks", grid="....*", weapons=["shortbow"])
    assert [roll.by for roll in fight.do("attack", "orc", target="a", d20=[2, 2, 2, 2]).attacks] == ["orc", "a"]


def test_whoever_the_trigger_drops_does_not_react():
    fight = waiting("attacks", weapons=["shortbow"], hp=1, hero=True)
    assert len(fight.do("attack", "orc", target="a", d20=[15]).attacks) == 1


def test_the_triggering_spell_takes_effect_first():
    fight = waiting("casts", weapons=["shortbow"], orc=foe(4, 0, **MAGE))
    told = fight.do("cast", "orc", spell="magic-missile", target="a", dice=[1, 5], d20=[15])
    assert (fight.a.hp, fight.orc.hp, len(told.attacks)) == (24, 25, 1)


def test_a_readied_move_goes_up_to_the_speed_and_provokes():
    fight = waiting("in-reach", {"do": "move", "to": [6, 1]}, grid="\n".join(["." * 9] * 2))
    told = fight.do("move", "orc", path=[[3, 0], [2, 0], [1, 0]], d20=[2])
    assert (fight.a.at, fight.a.reaction) == ([6, 1], False)
    assert [(roll.by, roll.opportunity) for roll in told.attacks] == [("orc", True)]


def test_a_readied_move_can_bar_the_way():
    fight = waiting({"enters": [[3, 0]]}, {"do": "move", "to": [2, 0]})
    fight.do("move", "orc", to=[1, 0])
    assert (fight.orc.at, fight.orc.movement_left) == ([3, 0], 25)


def test_a_readied_action_that_kills_the_mover_stops_it():
    fight = waiting({"enters": [[3, 0]]}, weapons=["shortbow"], orc=foe(4, 0, hp=1))
    fight.do("move", "orc", to=[1, 0], d20=[15])
    assert (fight.orc.at, fight.orc.status, fight.state.winner) == ([3, 0], "dead", "party")


@pytest.mark.parametrize(
    ("then", "at", "conditions"),
    [
        ({"do": "shove", "effect": "push"}, [2, 0], []),
        ({"do": "shove", "effect": "prone"}, [1, 0], ["prone"]),
        ({"do": "grapple"}, [1, 0], ["grappled"]),
    ],
)
def test_a_readied_contest_cuts_the_move_short(then, at, conditions):
    fight = waiting("in-reach", then, grid=".....\n.....")
    fight.do("move", "orc", path=[[3, 0], [2, 0], [1, 0], [0, 1]], d20=[15, 5])
    assert (fight.orc.at, fight.orc.conditions) == (at, conditions)


def test_a_readied_door_shuts_in_the_movers_face():
    fight = Fight(".+...", a=ally(0, 0), orc=foe(4, 0))
    fight.do("interact", "a", at=[1, 0])
    fight.do("ready", "a", when={"enters": [[2, 0]]}, then={"do": "interact", "at": [1, 0]})
    fight.end()
    fight.do("move", "orc", to=[1, 0])
    assert fight.orc.at == [2, 0]


def test_a_readied_spell_is_paid_for_at_once_and_not_again():
    fight = waiting("attacks", {"do": "cast", "spell": "hold-person"}, **MAGE)
    assert (fight.a.slots, fight.a.concentrating) == ([2, 1], "hold-person")
    fight.do("attack", "orc", target="a", d20=[2, 2, 2])
    assert (fight.a.slots, fight.a.concentrating) == ([2, 1], "hold-person")
    assert "paralyzed" in fight.orc.conditions


def test_a_readied_area_waits_until_it_would_catch_the_foe_unless_its_point_was_named():
    mage = {"spells": ["burning-hands"], "slots": [1]}
    fight = waiting({"enters": [[5, 0], [3, 0]]}, {"do": "cast", "spell": "burning-hands"}, **mage)
    fight.do("move", "orc", to=[5, 0])
    assert fight.a.reaction
    assert fight.do("move", "orc", to=[3, 0]).saves[0].by == "orc"
    fight = waiting("attacks", {"do": "cast", "spell": "burning-hands", "point": [3, 0]}, **mage)
    fight.do("attack", "orc", target="a", d20=[1])
    assert (fight.a.reaction, fight.orc.hp) == (False, 30)


def test_a_readied_spell_is_lost_with_concentration():
    fight = waiting("attacks", {"do": "cast", "spell": "magic-missile"}, **MAGE)
    fight.do("attack", "orc", target="a", d20=[15, 9], dice=[1])
    assert (fight.a.slots, fight.a.concentrating, fight.a.reaction, fight.orc.hp) == ([1, 2], None, True, 30)


def test_an_unused_readied_spell_wastes_its_slot():
    fight = waiting("casts", {"do": "cast", "spell": "magic-missile"}, **MAGE)
    fight.end()
    assert (fight.a.slots, fight.a.concentrating) == ([1, 2], None)


def test_readying_even_a_cantrip_ends_other_concentration():
    fight = Fight(a=ally(0, 0, **MAGE), orc=foe(4, 0), other=foe(9, 9))
    fight.do("cast", "a", spell="hold-person", target="orc", d20=[2])
    fight.end(d20=[2])
    fight.end()
    fight.do("ready", "a", when="casts", then={"do": "cast", "spell": "fire-bolt"})
    assert (fight.a.concentrating, fight.orc.conditions) == ("fire-bolt", [])


def test_the_second_readied_action_is_kept_if_the_first_kills():
    fight = Fight(a=ally(0, 0), b=ally(0, 2), orc=foe(2, 1, hp=1), other=foe(9, 9))
    for who in "ab":
        fight.do("ready", who, when="in-reach", then=ATTACK)
        fight.end()
    assert len(fight.do("move", "orc", to=[1, 1], d20=[15]).attacks) == 1
    assert fight.b.reaction


@pytest.mark.parametrize(
    ("then", "why"),
    [
        ({"do": "cast", "spell": "misty-step", "point": [1, 1]}, "one action"),
        ({"do": "cast", "spell": "hold-person", "level": 3}, "no slot"),
        ({"do": "attack", "with": "longbow"}, "no longbow"),
        ({"do": "attack", "offhand": True}, "bonus action"),
        ({"do": "disarm"}, "no Disarm"),
    ],
)
def test_what_could_never_fire_cannot_be_readied(then, why):
    assert why in Fight(a=ally(0, 0, **MAGE), orc=foe(4, 0)).refuses("ready", "a", when="attacks", then=then)
