"""Spells that strike at once."""

import pytest

from tests.spells.casting import FAIL, HIT, MISS, PASS, STURDY, SWORD, Trial, rival
from tests.story import ally, foe

# With every die showing 2: the damage, the damage from a slot one higher (a cantrip's at level 5), and its type.
ATTACKS = {
    "chill-touch": (2, 4, "necrotic"),
    "fire-bolt": (2, 4, "fire"),
    "guiding-bolt": (8, 10, "radiant"),
    "inflict-wounds": (6, 8, "necrotic"),
    "produce-flame": (2, 4, "fire"),
    "ray-of-frost": (2, 4, "cold"),
    "shocking-grasp": (2, 4, "lightning"),
    "vampiric-touch": (6, 8, "necrotic"),
}
# The same, then the ability that saves, and the damage after a save.
SAVES = {
    "acid-splash": (2, 4, "acid", "dex", 0),
    "blight": (16, 18, "necrotic", "con", 8),
    "burning-hands": (6, 8, "fire", "dex", 3),
    "call-lightning": (6, 8, "lightning", "dex", 3),
    "cone-of-cold": (16, 18, "cold", "con", 8),
    "fireball": (16, 18, "fire", "dex", 8),
    "flame-strike": (16, 18, "fire radiant", "dex", 8),
    "ice-storm": (12, 14, "bludgeoning cold", "dex", 6),
    "insect-plague": (8, 10, "piercing", "con", 4),
    "lightning-bolt": (16, 18, "lightning", "dex", 8),
    "poison-spray": (2, 4, "poison", "con", 0),
    "sacred-flame": (2, 4, "radiant", "dex", 0),
    "shatter": (6, 8, "thunder", "con", 3),
    "thunderwave": (4, 6, "thunder", "con", 2),
    "vicious-mockery": (2, 4, "psychic", "wis", 0),
}


def damage_from(spell, face, raised=False, **victim):
    fight = Trial(
        spell, me={"level": 5 if raised else 1, "at": (4, 5)}, b=foe(3, 5, **STURDY, **victim), order=["b", "a"]
    )
    fight.end()
    level = fight.level and fight.level + raised
    fight.cast("b", level=level, d20=[face, face], dice=[2] * 20)
    return 200 - fight.b.hp


@pytest.mark.parametrize("spell", ATTACKS)
def test_an_attack_spell_deals_its_dice_on_a_hit_and_grows(spell):
    plain, raised, kind = ATTACKS[spell]
    assert damage_from(spell, HIT) == plain
    assert damage_from(spell, HIT, raised=True) == raised
    assert damage_from(spell, MISS) == damage_from(spell, HIT, immune=[kind]) == 0


@pytest.mark.parametrize("spell", SAVES)
def test_a_save_spell_deals_its_dice_on_a_failure_and_grows(spell):
    plain, raised, kinds, ability, saved = SAVES[spell]
    assert damage_from(spell, 12) == plain
    assert damage_from(spell, FAIL, raised=True) == raised
    assert damage_from(spell, 12, abilities={ability: 12}) == saved
    assert damage_from(spell, FAIL, immune=kinds.split()) == 0


@pytest.mark.parametrize(
    ("spell", "point", "squares"),
    [
        ("burning-hands", [9, 6], 4),
        ("thunderwave", [9, 5], 9),
        ("lightning-bolt", [29, 5], 20),
        ("flame-strike", [9, 6], 12),
        ("fireball", [9, 6], 52),
        ("web", [9, 6], 16),
        ("grease", [9, 6], 4),
    ],
)
def test_an_area_has_its_size(spell, point, squares):
    assert len(Trial(spell, b=foe(0, 0)).ask("area", "a", spell=spell, point=point).squares) == squares


def test_acid_splash_takes_two_only_if_they_stand_together():
    fight = Trial("acid-splash", b=foe(6, 5), c=foe(7, 6), d=foe(9, 5))
    assert "within 5 ft of each other" in fight.cannot_cast("b", "d")
    fight.cast("b", "c", d20=[FAIL, FAIL], dice=[4])
    assert (fight.b.hp, fight.c.hp) == (26, 26)


def test_blight_withers_a_plant_and_does_nothing_to_the_undead():
    fight = Trial("blight", b=foe(5, 5, kind="shambling-mound", **STURDY), c=foe(5, 2, kind="zombie"))
    assert fight.cast("b", d20=[PASS, FAIL]).saves[0].mode == "disadvantage"
    assert fight.b.hp == 136
    fight.turn_of("a")
    assert not fight.cast("c").rolls
    assert fight.c.hp == fight.c.max_hp


def test_call_lightning_strikes_again_without_a_slot():
    fight = Trial("call-lightning", b=foe(9, 5))
    fight.cast(point=[20, 5], level=4)
    fight.turn_of("a")
    fight.again(point=[9, 5], d20=[FAIL], dice=[1, 2, 3, 4])
    assert (fight.b.hp, fight.a.slots[2:4], fight.a.action) == (20, [3, 2], False)


def test_chill_touch_stops_healing_until_the_casters_next_turn():
    fight = Trial("chill-touch", b=foe(6, 5))
    fight.cast("b", d20=[HIT], dice=[8])
    fight.end()
    fight.do("heal", target="b", amount=5)
    assert fight.b.hp == 22
    fight.end()
    fight.do("heal", target="b", amount=5)
    assert fight.b.hp == 27


def test_chill_touch_hinders_the_undead_against_the_caster_alone_and_a_turn_longer():
    fight = Trial("chill-touch", b=foe(3, 5, kind="zombie"), c=ally(4, 5))
    fight.cast("b", d20=[HIT, HIT], dice=[1])
    fight.turn_of("a")
    assert (fight.mode("b", "a"), fight.mode("b", "c")) == ("disadvantage", "normal")
    fight.end()
    assert fight.mode("b", "a") == "normal"


@pytest.mark.parametrize(("level", "beams"), [(4, 1), (5, 2), (11, 3), (17, 4)])
def test_eldritch_blast_gains_beams(level, beams):
    fight = Trial("eldritch-blast", me={"level": level}, b=foe(9, 5))
    assert len(fight.cast("b", d20=[HIT] * 4, dice=[3] * 4).attacks) == beams
    assert fight.b.hp == 30 - 3 * beams


def test_eldritch_blast_splits_its_beams():
    fight = Trial("eldritch-blast", me={"level": 5}, b=foe(9, 5), c=foe(9, 9))
    fight.cast("b", "c", d20=[MISS, HIT], dice=[7])
    assert (fight.b.hp, fight.c.hp) == (30, 23)


def test_guiding_bolt_lights_the_way_for_one_attack():
    fight = Trial("guiding-bolt", c=ally(7, 6, **SWORD), b=foe(6, 5))
    fight.cast("b", d20=[HIT], dice=[1] * 4)
    fight.end()
    assert fight.do("attack", "c", target="b", d20=[MISS, MISS]).attacks[0].mode == "advantage"
    assert fight.mode("c", "b") == "normal"


def test_heat_metal_burns_the_same_armoured_foe_on_each_turn():
    fight = Trial("heat-metal", b=foe(3, 5, armor="chain-mail"), c=foe(6, 6, armor="hide-armor"))
    assert "metal armour" in fight.cannot_cast("c")
    fight.cast("b", dice=[3, 4])
    assert (fight.b.hp, fight.mode("b", "a")) == (23, "disadvantage")
    assert "later turn" in fight.cannot_again("b")
    fight.turn_of("a")
    fight.cannot_again("c")
    fight.again("b", dice=[1, 1])
    assert (fight.b.hp, fight.a.bonus_action) == (21, False)


def test_hellish_rebuke_answers_a_blow():
    fight = Trial("hellish-rebuke", b=foe(3, 5, **SWORD))
    fight.end()
    fight.do("attack", "b", target="a", d20=[HIT, FAIL], dice=[1, 6, 7])
    assert (fight.b.hp, fight.a.reaction, fight.a.slots[0]) == (17, False, 2)


def test_lightning_bolt_strikes_all_in_its_line_and_stops_at_a_wall():
    creatures = {"b": foe(3, 0), "c": foe(5, 0), "aside": foe(4, 2), "behind": foe(8, 0)}
    fight = Trial("lightning-bolt", me={"at": (0, 0)}, grid=".......#..\n" * 3, **creatures)
    fight.cast("c", d20=[FAIL, PASS], dice=[3] * 8)
    assert (fight.b.hp, fight.c.hp, fight.aside.hp, fight.behind.hp) == (6, 18, 30, 30)


def test_magic_missile_shares_out_darts_that_cannot_miss():
    fight = Trial("magic-missile", b=foe(9, 5, ac=30), c=foe(9, 9))
    assert "at most 3" in fight.cannot_cast("b", "b", "b", "c")
    fight.cast("b", "b", "b", "c", level=2, dice=[3])
    assert (fight.b.hp, fight.c.hp) == (18, 26)


def test_ray_of_frost_slows_until_the_casters_next_turn():
    fight = Trial("ray-of-frost", b=foe(9, 5))
    fight.cast("b", d20=[HIT])
    fight.end()
    assert fight.b.speed == 20
    fight.end()
    assert fight.b.speed == 30


def test_sacred_flame_ignores_cover():
    fight = Trial("sacred-flame", me={"at": (0, 0)}, grid="...=..", b=foe(4, 0))
    assert fight.cast("b", d20=[12]).saves[0].total == 12


def test_scorching_ray_rolls_for_each_ray():
    fight = Trial("scorching-ray", b=foe(9, 5))
    fight.cast("b", level=3, d20=[HIT, MISS, HIT, HIT], dice=[2] * 6)
    assert fight.b.hp == 18


def test_shatter_is_worse_for_a_construct():
    fight = Trial("shatter", b=foe(9, 5, kind="animated-armor"), c=foe(9, 6))
    assert [save.mode for save in fight.cast(point=[9, 6]).saves] == ["disadvantage", "normal"]


def test_shillelagh_swings_a_club_with_the_casting_ability():
    assert "club or quarterstaff" in Trial("shillelagh", me=SWORD, b=foe(3, 5)).cannot_cast()
    fight = Trial("shillelagh", me={"weapons": ["club"]}, b=foe(3, 5))
    fight.cast()
    assert fight.do("attack", "a", target="b", with_="shillelagh", d20=[5], dice=[8]).attacks[0].total == 10
    assert fight.b.hp == 19


def test_shocking_grasp_loves_metal_and_lets_the_caster_walk_away():
    fight = Trial("shocking-grasp", b=foe(3, 5, armor="chain-mail", **SWORD))
    assert fight.cast("b", d20=[MISS, HIT]).attacks[0].mode == "advantage"
    assert not fight.do("move", "a", to=[0, 5]).attacks


def test_thunderwave_throws_a_foe_into_a_pit_and_leaves_one_who_saves():
    fight = Trial("thunderwave", me={"at": (0, 1)}, grid="......\n..._..\n......", b=foe(1, 1), c=foe(3, 0))
    fight.cast("b", d20=[FAIL, PASS], dice=[4, 4, 5])
    assert (fight.b.at, fight.b.hp, fight.b.conditions) == ([3, 1], 17, ["prone"])
    assert (fight.c.at, fight.c.hp) == ([3, 0], 26)


def test_vampiric_touch_feeds_the_caster_on_each_turn():
    fight = Trial("vampiric-touch", me={"hp": 5, "max_hp": 30}, b=foe(3, 5))
    fight.cast("b", d20=[HIT], dice=[3, 3, 3])
    fight.turn_of("a")
    fight.again("b", d20=[HIT], dice=[2, 2, 2])
    assert (fight.a.hp, fight.b.hp, fight.a.slots[2]) == (12, 15, 2)


def test_vicious_mockery_spoils_one_attack_and_is_lost_on_the_deaf():
    fight = Trial("vicious-mockery", b=foe(3, 5), c=foe(9, 5, conditions=["deafened"]))
    fight.cast("b", d20=[FAIL])
    fight.end()
    assert fight.do("attack", "b", target="a").attacks[0].mode == "disadvantage"
    assert fight.mode("b", "a") == "normal"
    fight.turn_of("a")
    assert not fight.cast("c").rolls


@pytest.mark.parametrize(("face", "held"), [(PASS, "call-lightning"), (FAIL, None)])
def test_a_caster_struck_by_its_own_bolt_must_save_to_keep_the_storm(face, held):
    fight = Trial("call-lightning", b=foe(20, 5))
    struck = fight.cast(point=[2, 5], d20=[FAIL, face], dice=[1, 1, 1])
    assert ([save.dc for save in struck.saves], fight.a.concentrating) == ([13, 10], held)
    assert bool(fight.under("a")) == bool(held)


def test_a_rebuke_can_break_the_very_spell_that_provoked_it():
    fight = Trial("heat-metal", b=rival("hellish-rebuke", at=(6, 5), armor="chain-mail"))
    fight.cast("b", d20=[FAIL, FAIL], dice=[1] * 4)
    assert (fight.a.concentrating, fight.under("a"), fight.under("b")) == (None, set(), set())
