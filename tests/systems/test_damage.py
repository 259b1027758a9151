import pytest

from tests.story import Fight, ally, foe


def dying_hero():
    fight = Fight(b=ally(0, 0), a=ally(5, 5, hero=True, weapons=["mace"]), orc=foe(9, 9))
    fight.do("damage", target="a", amount=30)
    return fight


def save_against_death(fight, *faces):
    for face in faces:
        if fight.state.turn != "b":
            fight.turn_of("b")
        fight.end(d20=[face])


@pytest.mark.parametrize(
    ("faces", "status", "saves"),
    [
        ((10, 9), "dying", [1, 1]),
        ((10, 12, 19), "stable", [0, 0]),
        ((9, 2, 5), "dead", [0, 3]),
        ((1,), "dying", [0, 2]),
    ],
)
def test_death_saves_count_to_three(faces, status, saves):
    fight = dying_hero()
    save_against_death(fight, *faces)
    assert (fight.a.status, fight.a.death_saves) == (status, saves)


def test_a_natural_20_gives_the_hero_its_turn_prone_and_empty_handed():
    fight = dying_hero()
    save_against_death(fight, 20)
    assert (fight.state.turn, fight.a.hp, fight.a.conditions, fight.a.holding) == ("a", 1, ["prone"], [])


def test_damage_makes_the_stable_dying_again():
    fight = dying_hero()
    save_against_death(fight, 10, 10, 10)
    fight.do("damage", target="a", amount=1)
    assert (fight.a.status, fight.a.death_saves) == ("dying", [0, 1])


@pytest.mark.parametrize(("amount", "status"), [(59, "dying"), (60, "dead")])
def test_damage_left_over_kills_if_it_meets_the_maximum(amount, status):
    fight = Fight(a=ally(0, 0, hero=True))
    fight.do("damage", target="a", amount=amount)
    assert fight.a.status == status


def test_resistance_halves_before_vulnerability_doubles():
    fight = Fight(a=ally(0, 0, resist=["fire"], vulnerable=["fire"]))
    fight.do("damage", target="a", amount=7, type="fire")
    assert fight.a.hp == 24


def test_the_dead_cannot_be_healed_but_can_be_revived_beside_whoever_stands_on_them():
    fight = Fight(b=ally(1, 0), a=ally(0, 0, exhaustion=2))
    fight.do("damage", target="a", amount=30)
    fight.do("move", "b", to=[0, 0])
    assert "dead" in fight.refuses("heal", target="a", amount=5)
    fight.do("revive", target="a")
    assert (fight.a.status, fight.a.hp, fight.a.exhaustion) == ("up", 1, 1)
    assert fight.a.at != [0, 0]


def test_forums_three_moderate_wounds_raise_the_next_and_three_serious_make_a_grave_one():
    fight = Fight(rules="forums", a=ally(0, 0, level=20), b=foe(5, 5))
    for wound in ("moderate", "moderate", "moderate", "light", "light"):
        fight.do("damage", target="a", wound=wound)
    assert (fight.a.status, fight.a.wounds) == ("up", {"light": 0, "moderate": 3, "serious": 2, "grave": 0})
    assert "maiming" not in fight.do("heal", target="a", wound="serious").text
    fight.do("damage", target="a", wound="serious")
    fight.do("damage", target="a", wound="serious")
    assert (fight.a.status, fight.a.wounds["grave"], fight.state.winner) == ("defeated", 1, "foes")


def test_forums_an_ogres_club_deals_a_moderate_wound_and_the_log_describes_it():
    fight = Fight(rules="forums", ogre=foe(1, 0, kind="ogre"), a=ally(0, 0, level=5))
    assert "cracked bones" in fight.do("attack", "ogre", target="a", d20=[15]).text
    assert fight.a.wounds["moderate"] == 1


def test_forums_defences_shift_a_wound_and_temporary_hit_points_absorb_a_light_one():
    fight = Fight(rules="forums", a=ally(0, 0, level=9, resist=["fire"], vulnerable=["cold"], immune=["acid"]))
    fight.do("temp-hp", target="a", amount=9)
    for kind, wound in (("acid", "grave"), ("fire", "moderate"), ("cold", "light")):
        fight.do("damage", target="a", wound=wound, type=kind)
    assert (fight.a.temp_hp, fight.a.wounds) == (0, {"light": 0, "moderate": 1, "serious": 0, "grave": 0})


def test_a_melee_attack_may_knock_out_instead_of_killing():
    fight = Fight(a=ally(0, 0, weapons=["dagger"]), near=foe(1, 0, hp=1), far=foe(3, 0))
    assert "melee" in fight.refuses("attack", "a", target="far", knockout=True)
    fight.do("attack", "a", target="near", knockout=True, d20=[15])
    assert (fight.near.status, fight.near.hp) == ("stable", 0)


def test_temporary_hit_points_shield_the_dying_but_do_not_wake_them():
    fight = dying_hero()
    fight.do("temp-hp", target="a", amount=5)
    fight.do("damage", target="a", amount=5)
    assert (fight.a.status, fight.a.temp_hp, fight.a.death_saves) == ("dying", 0, [0, 0])


def test_each_type_in_a_blow_meets_its_own_defence():
    fight = Fight(
        a=ally(0, 0, spells=["flame-strike"], slots=[0] * 4 + [1]), b=foe(6, 0, immune=["fire"], vulnerable=["radiant"])
    )
    fight.do("cast", "a", spell="flame-strike", point=[6, 0], d20=[2], dice=[2] * 8)
    assert fight.b.hp == 14
