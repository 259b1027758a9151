import pytest

from game.model.creature import Gear
from tests.monsters.duels import ONES, bears, duel, harm, hit, mode, proves, use
from tests.story import Fight, ally, foe


@proves("wolf: Bite")
@pytest.mark.parametrize(("save", "conditions"), [(10, ["prone"]), (11, [])])
def test_a_wolf_trips_whoever_fails_the_save(save, conditions):
    fight = duel("wolf")
    assert hit(fight, "bite", save).saves[0].dc == 11
    assert fight.a.conditions == conditions


@proves("gladiator: Shield Bash")
@pytest.mark.parametrize(("size", "saves"), [("medium", 1), ("large", 0)])
def test_a_shield_bash_floors_nobody_larger_than_medium(size, saves):
    assert len(hit(duel("gladiator", a={"size": size}), "shield-bash", 1).saves) == saves


@proves("giant-scorpion: Sting")
@pytest.mark.parametrize(("save", "lost"), [(1, 3 + 4), (20, 3 + 2)])
def test_a_save_halves_a_scorpions_poison(save, lost):
    fight = duel("giant-scorpion")
    hit(fight, "sting", save)
    assert fight.a.hp == 200 - lost


@proves("giant-spider: Bite")
@pytest.mark.parametrize("hero", [True, False])
def test_a_spiders_poison_leaves_its_prey_stable_and_paralyzed(hero):
    fight = duel("giant-spider", a={"hp": 5, "hero": hero})
    hit(fight, "bite", 1)
    assert fight.a.status == "stable"
    fight.do("heal", target="a", amount=5)
    assert fight.a.status == "up" and {"paralyzed", "poisoned"} <= set(fight.a.conditions)


def test_a_spiders_fangs_alone_spare_nobody():
    fight = duel("giant-spider", a={"hp": 4})
    hit(fight, "bite", 1)
    assert fight.a.status == "dead"


@proves("swarm-of-centipedes: Bites")
def test_a_thinned_swarm_bites_for_half_and_centipedes_spare_their_prey():
    fight = duel("swarm-of-centipedes", a={"hp": 6})
    hit(fight, "bites")
    harm(fight, 11, "fire")
    fight.again()
    hit(fight, "bites")
    assert (fight.a.hp, fight.a.status) == (0, "stable")
    thinned = duel("swarm-of-centipedes", it={"hp": 11, "max_hp": 22})
    hit(thinned, "bites")
    assert thinned.a.hp == 198


@proves("ghoul: Claws", "ghast: Claws")
def test_a_ghouls_paralysis_lasts_until_a_save_and_spares_elves_and_the_undead():
    fight = duel("ghoul")
    hit(fight, "claws", 1)
    fight.end(d20=[9])
    assert "paralyzed" in fight.a.conditions
    fight.turn_of("it")
    fight.end(d20=[10])
    assert fight.a.conditions == []
    assert not hit(duel("ghoul", a={"kind": "drow"}), "claws").saves
    assert hit(duel("ghast", a={"kind": "drow"}), "claws").saves
    assert not hit(duel("ghast", a={"type": "undead"}), "claws").saves


@proves("bearded-devil: Beard", "mummy: Rotting Fist")
@pytest.mark.parametrize(("kind", "attack"), [("bearded-devil", "beard"), ("mummy", "rotting-fist")])
def test_some_wounds_bar_healing(kind, attack):
    fight = duel(kind)
    hit(fight, attack, 1)
    before = fight.a.hp
    fight.do("heal", target="a", amount=3)
    assert fight.a.hp == before < 200


@proves("drow: Hand Crossbow", "sprite: Shortbow", "pseudodragon: Sting")
@pytest.mark.parametrize(
    ("kind", "attack", "dc"), [("drow", "crossbow-hand", 13), ("sprite", "shortbow", 10), ("pseudodragon", "sting", 11)]
)
def test_a_badly_failed_save_brings_sleep_that_damage_or_a_shake_ends(kind, attack, dc):
    hit(narrow := duel(kind), attack, dc - 4)
    assert narrow.a.conditions == ["poisoned"]
    hurt, shaken = duel(kind), duel(kind, b=ally(7, 5))
    for fight in (hurt, shaken):
        hit(fight, attack, dc - 5)
        assert "unconscious" in fight.a.conditions
    harm(hurt, 1, target="a")
    shaken.turn_of("b")
    shaken.do("help", "b", ally="a")
    assert hurt.a.conditions == shaken.a.conditions == ["poisoned", "prone"]


@proves("homunculus: Bite")
def test_a_homunculus_sleep_outlasts_damage():
    fight = duel("homunculus")
    hit(fight, "bite", 5)
    harm(fight, 1, target="a")
    assert "unconscious" in fight.a.conditions


@proves("couatl: Bite")
def test_a_couatls_poison_brings_a_sleep_that_a_shake_ends():
    fight = duel("couatl", b=ally(7, 5))
    hit(fight, "bite", 12)
    assert {"poisoned", "unconscious"} <= set(fight.a.conditions)
    fight.turn_of("b")
    fight.do("help", "b", ally="a")
    assert "unconscious" not in fight.a.conditions


@proves("death-dog: Bite", "werewolf-wolf: Bite", "deva: Healing Touch", "unicorn: Healing Touch")
@pytest.mark.parametrize(
    ("kind", "affliction", "healer", "healed"),
    [("death-dog", "poisoned", "unicorn", 4), ("werewolf-wolf", "lycanthropy", "deva", 6)],
)
def test_a_disease_or_curse_lasts_until_a_healing_touch(kind, affliction, healer, healed):
    fight = duel(kind, b=ally(7, 5, kind=healer))
    hit(fight, "bite", 1)
    harm(fight, 20, target="a")
    fight.turn_of("b")
    before = fight.a.hp
    assert bears(fight, "a", affliction)
    use(fight, "healing-touch", by="b", target="a")
    assert not bears(fight, "a", affliction) and fight.a.hp == before + healed


def test_only_a_humanoid_catches_lycanthropy():
    assert not hit(duel("werewolf-wolf", a={"type": "beast"}), "bite").saves


@proves("lamia: Intoxicating Touch")
def test_a_lamias_touch_hinders_checks():
    fight = duel("lamia")
    hit(fight, "intoxicating-touch")
    fight.end()
    assert fight.do("improvise", "a", skill="arcana", dc=10).checks[0].mode == "disadvantage"


@proves("wight: Life Drain")
def test_life_drain_lowers_the_maximum_each_time_and_kills_at_nothing():
    fight = duel("wight", a={"hp": 6, "max_hp": 6, "hero": True})
    hit(fight, "life-drain", 1)
    assert (fight.a.hp, fight.a.max_hp) == (3, 3)
    fight.again()
    hit(fight, "life-drain", 1)
    assert fight.a.status == "dead"
    hit(saved := duel("wight"), "life-drain", 20)
    assert saved.a.max_hp == 200


@proves("vampire-spawn: Bite", "vampire-spawn: Claws")
def test_a_vampire_seizes_instead_of_clawing_and_then_drinks():
    fight = duel("vampire-spawn", it={"hp": 50})
    before = fight.it.hp
    assert "needs" in fight.refuses("attack", "it", target="a", with_="bite")
    hit(fight, "claws")
    assert (fight.a.hp, fight.a.conditions) == (200, ["grappled"])
    hit(fight, "bite")
    assert (fight.a.hp, fight.a.max_hp, fight.it.hp) == (194, 198, before + 2)
    clawed = duel("vampire-spawn")
    clawed.do("attack", "it", target="a", with_="claws", d20=[15], dice=ONES, decline=["it"])
    assert (clawed.a.hp, clawed.a.conditions) == (195, [])


@proves("shadow: Strength Drain")
def test_a_shadow_saps_strength_until_none_is_left():
    fight = duel("shadow", a={"abilities": {"str": 8}})
    hit(fight, "strength-drain", dice=[1, 1, 4])
    assert fight.ask("attack", "a", target="it").bonus == 2 - 3
    fight.again()
    hit(fight, "strength-drain", dice=[1, 1, 4])
    assert fight.a.status == "dead"


@proves("cockatrice: Bite")
@pytest.mark.parametrize(("second", "conditions"), [(10, ["incapacitated", "petrified"]), (11, [])])
def test_a_cockatrice_petrifies_on_the_second_failure(second, conditions):
    fight = duel("cockatrice")
    hit(fight, "bite", 1)
    fight.end()
    assert fight.a.conditions == ["restrained"]
    fight.end(d20=[second])
    assert fight.a.conditions == conditions


@proves("magmin: Touch")
def test_a_magmins_victim_burns_until_it_douses_the_fire():
    fight = duel("magmin")
    hit(fight, "touch")
    fight.end()
    fight.end(dice=[5])
    assert fight.a.hp == 200 - 2 - 5
    fight.turn_of("a")
    use(fight, "douse", by="a")
    fight.end()
    assert fight.a.hp == 193


@proves("merrow: Harpoon")
@pytest.mark.parametrize(("contest", "x"), [((10, 13), 8), ((10, 14), 12)])
def test_a_harpoon_hauls_in_the_loser_of_a_contest(contest, x):
    fight = duel("merrow", gap=5)
    hit(fight, "harpoon", *contest)
    assert fight.a.at == [x, 5]


@proves("black-pudding: Pseudopod", "gray-ooze: Pseudopod")
def test_an_ooze_eats_armour_until_it_is_gone():
    hit(fight := duel("black-pudding", a={"armor": "leather"}), "pseudopod")
    assert (fight.a.hp, fight.a.ac, fight.view.get("a", Gear).armor) == (200 - 4 - 4, 10, None)
    for armor, ac in (("leather", 11), ("chain-mail", 15)):
        hit(fight := duel("gray-ooze", a={"armor": armor}), "pseudopod")
        assert fight.a.ac == ac


@proves("crocodile: Bite", "octopus: Tentacles")
def test_a_crocodile_holds_one_creature_until_it_escapes():
    fight = duel("crocodile", b=ally(4, 5))
    hit(fight, "bite")
    assert fight.a.conditions == ["grappled", "restrained"]
    assert not fight.ask("attack", "it", target="b", with_="bite").legal
    fight.end()
    assert fight.do("escape", "a", d20=[12]).checks[0].dc == 12
    assert fight.a.conditions == [] and fight.ask("attack", "it", target="b", with_="bite").legal


@proves("giant-crab: Claw", "chuul: Pincer", "otyugh: Tentacle")
def test_two_claws_hold_two_creatures():
    crab, chuul = (duel(kind, b=ally(4, 5), c=ally(5, 4)) for kind in ("giant-crab", "chuul"))
    for fight, attack in ((crab, "claw"), (chuul, "pincer")):
        for who in "ab":
            hit(fight, attack, target=who)
            fight.again()
        assert fight.a.conditions == fight.b.conditions == ["grappled"]
    crab.refuses("attack", "it", target="c", with_="claw")
    hit(chuul, "pincer", target="c")
    assert chuul.c.conditions == []


@proves("ankheg: Bite", "ankheg: Acid Spray", "mimic: Grappler")
def test_an_ankheg_worries_what_it_holds_and_cannot_spit_meanwhile():
    fight = duel("ankheg")
    assert len(use(duel("ankheg"), "acid-spray", point=[12, 5]).saves) == 1
    hit(fight, "bite")
    fight.again()
    assert mode(fight, "it", "a", "bite") == "advantage"
    assert "jaws" in fight.refuses("feature", "it", name="acid-spray", point=[12, 5])
    mimic = duel("mimic")
    mimic.do("grapple", "it", target="a", d20=[20, 1])
    assert mode(mimic, "it", "a", "bite") == "advantage"


@proves("rug-of-smothering: Smother")
def test_a_rug_crushes_a_medium_creature_on_each_of_its_turns():
    duel("rug-of-smothering", a={"size": "large"}).refuses("attack", "it", target="a", with_="smother")
    fight = duel("rug-of-smothering")
    hit(fight, "smother")
    fight.end(dice=[2, 2])
    assert (fight.a.hp, fight.a.conditions) == (193, ["blinded", "grappled", "restrained"])


@proves("roper: Tendril", "roper: Reel")
def test_a_roper_reels_in_what_its_tendril_has_weakened():
    fight = duel("roper", gap=6)
    hit(fight, "tendril")
    use(fight, "reel")
    assert fight.a.at == [8, 5]
    fight.end()
    assert fight.do("improvise", "a", ability="str", dc=10).checks[0].mode == "disadvantage"


@proves("salamander: Tail")
def test_a_salamander_cannot_miss_what_its_tail_holds():
    fight = duel("salamander", a={"ac": 24})
    hit(fight, "tail")
    fight.again()
    assert fight.do("attack", "it", target="a", with_="tail", d20=[1, 1]).attacks[0].success


@proves("giant-rat-diseased: Bite")
def test_a_rats_disease_yields_only_to_magical_healing():
    fight = duel("giant-rat-diseased", a={"kind": "brannoc", "hp": 9}, b=ally(7, 5, kind="deva"))
    hit(fight, "bite", 1)
    fight.end()
    use(fight, "second-wind", by="a")
    assert fight.a.hp == 6
    fight.end()
    use(fight, "healing-touch", by="b", target="a")
    assert fight.a.hp == 12


@proves("giant-crocodile: Tail", "elk: Hooves")
def test_some_attacks_are_only_for_the_prone_or_the_unheld():
    assert "prone" in duel("elk").refuses("attack", "it", target="a", with_="hooves")
    hit(duel("elk", a={"conditions": ["prone"]}), "hooves")
    hit(fight := duel("giant-crocodile"), "bite")
    assert "does not hold" in fight.refuses("attack", "it", target="a", with_="tail")


@proves("giant-spider: Web")
def test_a_web_restrains_until_it_is_burst_and_must_recharge():
    fight = duel("giant-spider", gap=3)
    hit(fight, "web")
    fight.end()
    assert fight.a.conditions == ["restrained"]
    fight.do("escape", "a", d20=[12])
    assert fight.a.conditions == []
    fight.end()
    fight.end(dice=[4])
    assert "recharged" in fight.refuses("attack", "it", target="a", with_="web")


def test_a_bugbears_javelin_hurts_more_in_its_hand():
    for gap, lost in ((0, 4), (2, 3)):
        hit(fight := duel("bugbear", gap=gap), "javelin")
        assert fight.a.hp == 200 - lost


@pytest.mark.parametrize(("size", "conditions"), [("large", ["restrained"]), ("huge", [])])
def test_a_net_holds_nothing_larger_than_large(size, conditions):
    fight = Fight(it=foe(5, 5, weapons=["net"]), a=ally(7, 5, size=size))
    hit(fight, "net")
    assert (fight.a.conditions, fight.a.hp) == (conditions, 30)


@proves("mimic: Pseudopod", "mimic: Adhesive")
def test_a_mimic_sticks_only_while_it_is_an_object():
    hit(fight := duel("mimic"), "pseudopod")
    assert fight.a.conditions == []
    fight.again()
    use(fight, "object-form")
    fight.again()
    hit(fight, "pseudopod")
    fight.end()
    check = fight.do("escape", "a").checks[0]
    assert (check.dc, check.mode) == (13, "disadvantage")


@proves("rug-of-smothering: Damage Transfer")
def test_a_rug_shares_its_damage_with_whoever_it_smothers():
    hit(fight := duel("rug-of-smothering"), "smother")
    harm(fight, 10)
    assert (fight.it.hp, fight.a.hp) == (33 - 5, 195)


@proves("shambling-mound: Multiattack", "shambling-mound: Engulf")
def test_two_slams_engulf_and_the_mound_then_crushes_on_its_turn():
    hit(fight := duel("shambling-mound"), "slam")
    assert fight.a.conditions == []
    hit(fight, "slam")
    assert fight.a.conditions == ["blinded", "grappled", "restrained"]
    fight.turn_of("z")
    fight.end(d20=[13], dice=ONES)
    assert fight.a.hp == 200 - 3 * 6


@proves("bearded-devil: Glaive")
@pytest.mark.parametrize("cure", ["stanch", "healing-touch"])
def test_an_infernal_wound_deepens_until_it_is_stanched_or_healed(cure):
    hit(fight := duel("bearded-devil", b=ally(7, 5, kind="deva")), "glaive", 1)
    fight.end(dice=[7])
    assert fight.a.hp == 200 - 4 - 7
    fight.turn_of("it")
    assert not hit(fight, "glaive").saves
    fight.end(dice=[2, 3])
    assert fight.a.hp == 189 - 4 - 5
    fight.end()
    use(fight, cure, 20, by="b", target="a")
    assert not bears(fight, "a", "infernal-wound")
