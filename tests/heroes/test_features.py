"""A story for each feature. `proves` says which, so that none can be added without one."""

import pytest

from game.model.effects import ActiveEffects
from game.model.spellcasting import Resources
from game.rules.grid.vision import sees
from tests.shipped import LIBRARY
from tests.story import Fight, ally, foe

PROVEN = set()


def proves(*features):
    PROVEN.update(features)
    return lambda test: test


def duel(hero, level=3, foe_keys=None, **keys):
    """The hero is a, and b beside it has AC 10 and 100 hit points."""
    rules = keys.pop("rules", "standard")
    return Fight(
        a=ally(2, 2, kind=hero, level=level, **keys), b=foe(3, 2, **foe_keys or {"hp": 100, "level": 9}), rules=rules
    )


def dealt(fight, by="a", target="b", **keys):
    before = getattr(fight, target).hp
    fight.do("attack", by, target=target, **{"d20": [15, 15], "dice": [1] * 12} | keys)
    return before - getattr(fight, target).hp


def use(fight, name, **keys):
    return fight.do("feature", "a", name=name, **keys)


def test_every_feature_has_a_story():
    assert set(LIBRARY.ids("features")) == PROVEN


@proves("great-weapon-fighting")
def test_a_great_weapon_rerolls_its_low_dice_once():
    def fighter(weapon, **keys):
        return Fight(a=ally(2, 2, weapons=[weapon], features=["great-weapon-fighting"], **keys), b=foe(3, 2))

    fight = fighter("greatsword")
    assert "rerolls 2 or less" in fight.ask("attack", "a", target="b").text
    assert dealt(fight, dice=[2, 3, 1, 6]) == 1 + 3
    assert dealt(fighter("longsword"), dice=[1, 10]) == 10
    assert dealt(fighter("longsword", shield=True), dice=[1, 8]) == 1


def protected(attacker=None, **keys):
    guard = ally(2, 3, **{"features": ["protection"], "shield": True} | keys)
    return Fight(b=foe(3, 2, **attacker or {}), a=ally(2, 2), guard=guard)


@proves("protection")
def test_a_shield_bearer_spends_its_reaction_to_hinder_an_attack_on_a_neighbour():
    fight = protected()
    assert fight.do("attack", "b", target="a").attacks[0].mode == "disadvantage"
    assert not fight.guard.reaction


@pytest.mark.parametrize(
    ("keys", "target"),
    [({"shield": False}, "a"), ({"at": [2, 4]}, "a"), ({"conditions": ["blinded"]}, "a"), ({}, "guard")],
)
def test_protection_needs_a_shield_a_neighbour_and_sight_of_the_attacker(keys, target):
    fight = protected(**keys)
    assert fight.do("attack", "b", target=target).attacks[0].mode == "normal"
    assert fight.guard.reaction


def test_protection_cancels_the_advantage_that_a_sneak_attack_needs():
    for decline, damage in ((["guard"], 2), ([], 1)):
        fight = protected({"weapons": ["dagger"], "features": ["sneak-attack"]})
        fight.do("condition", target="a", add="prone")
        assert dealt(fight, "b", "a", decline=decline) == damage


@proves("extra-attack")
@pytest.mark.parametrize("hero", ["brannoc", "hrolf", "wren", "amara"])
@pytest.mark.parametrize(("level", "attacks"), [(4, 1), (5, 2)])
def test_a_warrior_attacks_twice_from_level_five(hero, level, attacks):
    fight = duel(hero, level)
    for _ in range(attacks):
        dealt(fight)
    assert "action" in fight.refuses("attack", "a", target="b")


@proves("archery")
def test_archery_helps_a_bow_and_not_a_thrown_spear():
    fight = Fight(a=ally(0, 0, features=["archery"], weapons=["longbow", "spear"]), b=foe(3, 0))
    assert [fight.ask("attack", "a", target="b", with_=weapon).bonus for weapon in ("longbow", "spear")] == [4, 2]


@proves("defense")
def test_defense_needs_armor_and_leaves_a_given_armor_class_alone():
    assert [duel("amara", **keys).a.ac for keys in ({}, {"armor": "none"}, {"ac": 15})] == [19, 12, 15]


@proves("dueling")
def test_dueling_adds_two_to_a_weapon_in_one_hand():
    assert dealt(duel("brannoc")) == 1 + 3 + 2
    assert dealt(duel("brannoc", shield=False)) == 1 + 3
    assert dealt(duel("brannoc", shield=False, weapons=["handaxe", "handaxe"])) == 1 + 3
    assert dealt(duel("brannoc"), with_="unarmed") == 1 + 3


@proves("two-weapon-fighting")
def test_two_weapon_fighting_adds_the_modifier_to_the_off_hand():
    fight = duel("wren", features=["two-weapon-fighting"], weapons=["shortsword", "dagger"])
    assert (dealt(fight), dealt(fight, offhand=True)) == (4, 4)


@proves("second-wind")
def test_second_wind_heals_once_for_a_bonus_action():
    fight = duel("brannoc", hp=5)
    use(fight, "second-wind", dice=[7])
    assert (fight.a.hp, fight.a.action, fight.a.bonus_action) == (15, True, False)
    fight.turn_of("a")
    assert "no Second Wind left" in fight.refuses("feature", "a", name="second-wind")


@proves("action-surge")
def test_action_surge_gives_a_whole_second_attack_action():
    fight = duel("brannoc", 5)
    assert "spent first" in fight.refuses("feature", "a", name="action-surge")
    dealt(fight)
    use(fight, "action-surge")
    assert [dealt(fight) for _ in range(3)] == [7, 7, 7]
    fight.refuses("attack", "a", target="b")
    fight.refuses("feature", "a", name="action-surge")


@proves("improved-critical")
def test_a_champion_scores_a_critical_hit_on_nineteen():
    assert duel("brannoc").ask("attack", "a", target="b").critical == pytest.approx(0.1)
    assert [dealt(duel("brannoc", level), d20=[19]) for level in (2, 3)] == [6, 7]


@proves("colossus-slayer")
def test_colossus_slayer_adds_a_die_once_a_turn_against_the_hurt():
    fight = duel("wren", 5, weapons=["shortsword"])
    assert (dealt(fight), dealt(fight, dice=[1, 8])) == (5, 13)
    fight.turn_of("a")
    assert (dealt(fight, dice=[1, 8]), dealt(fight, dice=[1, 8])) == (13, 5)


def flanked(level=3, rules="standard", **keys):
    return Fight(a=ally(2, 2, kind="nix", level=level, **keys), b=foe(3, 2, hp=100, level=9), c=ally(4, 2), rules=rules)


@proves("sneak-attack")
@pytest.mark.parametrize(("level", "damage"), [(1, 4 + 6), (3, 4 + 12), (5, 5 + 18)])
def test_sneak_attack_grows_with_level_and_comes_once_a_turn(level, damage):
    fight = flanked(level)
    assert dealt(fight, dice=[1, 6, 6, 6]) == damage
    assert dealt(fight, offhand=True) == 1


def test_sneak_attack_needs_advantage_or_an_ally_and_the_right_weapon():
    assert dealt(duel("nix")) == 4
    assert dealt(duel("nix", foe_keys={"conditions": ["prone"]})) == 4 + 2
    assert dealt(flanked(conditions=["poisoned"])) == 4
    assert dealt(flanked(weapons=["greatclub"]), dice=[5]) == 4


def test_sneak_attack_comes_again_with_an_opportunity_attack_and_doubles_on_a_critical_hit():
    fight = flanked()
    assert dealt(fight, d20=[20]) == 2 + 3 + 4
    fight.end()
    fight.do("move", "b", path=[[4, 1]], d20=[15], dice=[1, 1, 1])
    assert fight.b.hp == 100 - 9 - 6


def test_where_there_are_wounds_sneak_attack_deals_a_moderate_one():
    fight = flanked(rules="forums")
    dealt(fight)
    dealt(fight, offhand=True)
    assert fight.b.wounds == {"light": 1, "moderate": 1, "serious": 0, "grave": 0}


@proves("cunning-action")
def test_a_rogue_of_level_two_slips_away_with_a_bonus_action():
    for level, keeps_action in ((1, False), (2, True)):
        fight = duel("nix", level)
        fight.do("disengage", "a")
        assert (fight.a.action, fight.a.bonus_action) == (keeps_action, not keeps_action)
        assert not fight.do("move", "a", to=[0, 2]).attacks


@proves("second-story-work")
def test_a_thief_climbs_at_full_speed():
    fights = (Fight(".^^..", a=ally(0, 0, kind="nix", level=level), b=foe(4, 0)) for level in (2, 3))
    assert [fight.ask("move", "a", to=[2, 0]).cost for fight in fights] == [20, 10]


@proves("uncanny-dodge")
@pytest.mark.parametrize(("conditions", "damage"), [([], 5), (["invisible"], 11)])
def test_uncanny_dodge_halves_a_hit_that_the_rogue_sees_coming(conditions, damage):
    fight = duel("nix", 5, {"weapons": ["greataxe"], "conditions": conditions})
    fight.end()
    assert dealt(fight, "b", "a", d20=[19, 19], dice=[11]) == damage
    assert fight.a.reaction == bool(conditions)


def raging(level=3, **keys):
    fight = duel("hrolf", level, {"hp": 100, "weapons": ["greataxe"]}, **keys)
    use(fight, "rage")
    return fight


def rages(fight):
    return "raging" in fight.view.get("a", ActiveEffects).ids


@proves("rage")
def test_a_raging_barbarian_hits_harder_shrugs_off_steel_and_casts_nothing():
    fight = raging(spells=["fire-bolt"])
    assert "cannot cast" in fight.refuses("cast", "a", spell="fire-bolt", target="b")
    assert dealt(fight) == 1 + 3 + 2
    fight.end()
    assert dealt(fight, "b", "a", dice=[9]) == 4
    fight.end()
    assert fight.do("shove", "a", target="b").checks[0].mode == "advantage"


def test_a_rage_ends_after_a_round_with_no_attack_and_no_hurt():
    idle = raging()
    idle.end()
    assert not rages(idle)
    fight = raging()
    dealt(fight, d20=[1])
    fight.end()
    dealt(fight, "b", "a", dice=[4])
    fight.end()
    fight.end()
    assert rages(fight)
    fight.end()
    assert rages(fight)
    fight.end()
    assert not rages(fight)


def test_a_rage_lasts_ten_rounds_at_most():
    fight, rounds = raging(), 0
    while rages(fight):
        dealt(fight, d20=[1])
        fight.turn_of("a")
        rounds += 1
    assert rounds == 10


@pytest.mark.parametrize(("level", "count"), [(2, 2), (3, 3)])
def test_rages_are_counted(level, count):
    fight = duel("hrolf", level)
    for _ in range(count):
        use(fight, "rage")
        fight.turn_of("a")
    assert "no Rage left" in fight.refuses("feature", "a", name="rage")


def test_a_rage_breaks_concentration_and_can_be_ended():
    fight = duel("hrolf", spells=["hold-person"], slots=[0, 1])
    fight.do("cast", "a", spell="hold-person", target="b", d20=[1])
    use(fight, "rage")
    assert fight.a.concentrating is None
    fight = raging()
    dealt(fight)
    fight.turn_of("a")
    use(fight, "end-rage")
    assert not rages(fight)


@proves("frenzy")
def test_a_frenzy_gives_a_bonus_attack_from_the_next_turn_and_then_exhausts():
    fight = raging()
    use(fight, "frenzy")
    dealt(fight)
    assert "bonus action" in fight.refuses("feature", "a", name="frenzied-attack", target="b")
    fight.turn_of("a")
    use(fight, "frenzied-attack", target="b", d20=[15], dice=[4])
    assert (fight.b.hp, fight.a.action) == (100 - 6 - 9, True)
    fight.turn_of("a")
    assert (rages(fight), fight.a.exhaustion) == (True, 0)
    fight.end()
    assert (rages(fight), fight.a.exhaustion) == (False, 1)
    fight.turn_of("a")
    assert fight.a.exhaustion == 1


def test_a_frenzy_cannot_begin_in_the_middle_of_a_rage():
    fight = raging()
    dealt(fight)
    fight.turn_of("a")
    assert "began this turn" in fight.refuses("feature", "a", name="frenzy")


@proves("unarmored-defense")
def test_unarmored_defense_adds_constitution_and_allows_a_shield():
    assert [duel("hrolf", **keys).a.ac for keys in ({}, {"shield": True}, {"armor": "leather"})] == [15, 17, 13]


@proves("reckless-attack")
def test_a_reckless_barbarian_has_and_gives_advantage_until_its_next_turn():
    fight = duel("hrolf")

    def modes():
        return fight.ask("attack", "a", target="b").mode, fight.ask("attack", "b", target="a").mode

    use(fight, "reckless-attack")
    assert modes() == ("advantage", "advantage")
    fight.end()
    assert modes() == ("normal", "advantage")
    fight.end()
    assert modes() == ("normal", "normal")
    dealt(fight)
    assert "first attack" in fight.refuses("feature", "a", name="reckless-attack")


def mage(x, y, side=foe, **keys):
    return side(x, y, spells=["fireball"], slots=[0, 0, 1], **keys)


@proves("danger-sense")
@pytest.mark.parametrize(("conditions", "mode"), [([], "advantage"), (["deafened"], "normal")])
def test_danger_sense_helps_against_a_fireball(conditions, mode):
    fight = Fight(b=mage(20, 2), a=ally(2, 2, kind="hrolf", conditions=conditions))
    assert fight.do("cast", "b", spell="fireball", point=[2, 2], dice=[1] * 8).saves[0].mode == mode


@proves("fast-movement")
def test_fast_movement_is_lost_in_heavy_armor():
    assert [duel("hrolf", 4).a.speed, duel("hrolf", 5).a.speed, duel("hrolf", 5, armor="plate").a.speed] == [30, 40, 30]


@proves("disciple-of-life")
def test_disciple_of_life_adds_to_spells_and_not_to_potions():
    fight = duel("ilsa", hp=1, potions=1)
    fight.do("cast", "a", spell="healing-word", target="a", level=2, dice=[1, 1])
    assert fight.a.hp == 1 + 2 + 3 + 4
    use(fight, "potion-of-healing", dice=[1, 1])
    assert fight.a.hp == 10 + 4


def haunted(hero="ilsa", level=3, kind="zombie", grid="." * 30):
    return Fight(grid, a=ally(0, 0, kind=hero, level=level), b=foe(1, 0, kind=kind), c=foe(29, 0, kind="skeleton"))


@proves("turn-undead")
def test_a_turned_zombie_runs_until_it_is_hurt():
    fight = haunted()
    assert [(save.by, save.dc) for save in use(fight, "turn-undead", d20=[2]).saves] == [("b", 13)]
    fight.end(decline=["a"])
    assert (fight.b.at, fight.b.action) == ([9, 0], False)
    fight.do("damage", target="b", amount=1)
    fight.turn_of("b")
    assert (fight.b.at, fight.b.action) == ([9, 0], True)


def test_a_turned_creature_with_nowhere_to_go_dodges():
    fight = haunted(grid="..#" + "." * 27)
    use(fight, "turn-undead", d20=[2])
    fight.end()
    assert fight.ask("attack", "a", target="b").mode == "disadvantage"


def test_turning_spares_the_living_and_shares_its_use_with_preserve_life():
    fight = haunted(kind="imp")
    assert not use(fight, "turn-undead").saves
    fight.turn_of("a")
    fight.do("damage", target="a", amount=20)
    assert "left" in fight.refuses("feature", "a", name="preserve-life", target="a")


@proves("destroy-undead")
@pytest.mark.parametrize(("level", "kind", "status"), [(5, "shadow", "dead"), (5, "ghoul", "up"), (4, "shadow", "up")])
def test_a_cleric_of_level_five_destroys_weak_undead(level, kind, status):
    fight = haunted(level=level, kind=kind)
    use(fight, "turn-undead", d20=[1, 1])
    assert fight.b.status == status


@proves("turn-the-unholy")
def test_a_paladin_turns_fiends_too():
    fight = haunted("amara", kind="lemure")
    use(fight, "turn-the-unholy", d20=[1])
    fight.end(decline=["a"])
    assert fight.b.at == [7, 0]


@proves("preserve-life")
def test_preserve_life_lifts_the_neediest_first_and_nobody_above_half():
    fight = Fight(
        a=ally(0, 0, kind="ilsa"),
        b=ally(6, 0, hp=0, hero=True),
        c=ally(0, 6, hp=3, max_hp=10),
        d=foe(9, 9),
        e=ally(1, 1),
    )
    assert "half its hit points" in fight.refuses("feature", "a", name="preserve-life", targets=["e"])
    use(fight, "preserve-life", targets=["b", "c"])
    assert (fight.b.hp, fight.b.status, fight.c.hp) == (13, "up", 5)


def test_where_there_are_wounds_preserve_life_mends_them_back_to_half():
    fight = duel("ilsa", rules="forums")
    for wound in ("moderate", "moderate", "light", "light"):
        fight.do("damage", target="a", wound=wound)
    use(fight, "preserve-life", target="a")
    assert fight.a.wounds == {"light": 2, "moderate": 0, "serious": 0, "grave": 0}


def test_where_there_are_wounds_half_is_half_of_the_endurance():
    frail, hardy = (ally(x, 3, level=8, abilities={"con": con}) for x, con in ((2, 6), (3, 18)))
    fight = Fight(rules="forums", a=ally(2, 2, kind="ilsa"), frail=frail, hardy=hardy)
    for who in ("frail", "hardy", "hardy"):
        fight.do("damage", target=who, wound="moderate")
    fight.refuses("feature", "a", name="preserve-life", target="hardy")
    use(fight, "preserve-life", target="frail")
    assert fight.frail.wounds["moderate"] == 0


@proves("lay-on-hands")
def test_lay_on_hands_spends_from_one_pool_on_healing_and_on_poison():
    fight = duel("amara", hp=1, conditions=["poisoned"])
    use(fight, "lay-on-hands", target="a", amount=7)
    fight.turn_of("a")
    use(fight, "cure-poison", target="a")
    fight.turn_of("a")
    fight.refuses("feature", "a", name="lay-on-hands", target="a", amount=4)
    use(fight, "lay-on-hands", target="a", amount=3)
    assert (fight.a.hp, fight.a.conditions) == (11, [])


def test_where_there_are_wounds_lay_on_hands_takes_five_for_each():
    fight = duel("amara", rules="forums")
    fight.do("damage", target="a", wound="moderate")
    use(fight, "lay-on-hands", target="a")
    assert (fight.a.wounds["moderate"], fight.view.get("a", Resources).uses) == (0, {"lay-on-hands": 5})


@proves("divine-smite")
def test_a_smite_is_chosen_after_the_hit_and_doubles_on_a_critical_one():
    assert dealt(fight := duel("amara"), decline=["a"]) == 4
    assert fight.a.slots == [3]
    assert dealt(fight := duel("amara"), d20=[20]) == 2 + 3 + 4
    assert fight.a.slots == [2]
    assert dealt(duel("amara", foe_keys={"kind": "zombie"})) == 4 + 3
    assert dealt(duel("amara", slots=[0, 1])) == 4 + 3
    assert dealt(duel("amara", slots=[0])) == 4


def test_where_there_are_wounds_a_smite_spends_a_point_for_a_moderate_one():
    fight = duel("amara", rules="forums")
    dealt(fight)
    assert (fight.b.wounds["moderate"], fight.a.spell_points) == (1, 2 * 3 + 3 - 1)


@proves("sacred-weapon")
def test_a_sacred_weapon_hits_more_often_and_is_magical():
    fight = duel("amara", foe_keys={"kind": "wight"})
    use(fight, "sacred-weapon")
    fight.turn_of("a")
    assert fight.ask("attack", "a", target="b").bonus == 5 + 3
    assert dealt(fight, dice=[5], decline=["a"]) == 8


@proves("sculpt-spells")
def test_an_evoker_shapes_a_fireball_round_a_friend():
    fight = Fight(a=ally(0, 0, kind="oswin", level=5), b=foe(10, 2), c=ally(11, 2))
    fight.do("cast", "a", spell="fireball", point=[11, 2], d20=[1], dice=[2] * 8)
    assert (fight.b.hp, fight.c.hp) == (14, 30)


def blasting(level, **keys):
    return Fight(a=ally(0, 2, kind="vesper", level=level), b=foe(3, 2, **keys), c=foe(20, 9))


def blast(fight, **keys):
    fight.do("cast", "a", spell="eldritch-blast", target="b", d20=[15, 15], dice=[2, 2], **keys)
    return fight


@proves("dark-ones-blessing")
def test_dropping_a_foe_gives_a_fiends_warlock_temporary_hit_points():
    assert [blast(blasting(3, hp=hp)).a.temp_hp for hp in (1, 30)] == [6, 0]


@proves("agonizing-blast")
def test_agonizing_blast_adds_charisma_to_each_beam():
    assert [30 - blast(blasting(level)).b.hp for level in (1, 2, 5)] == [2, 5, 12]


@proves("repelling-blast")
def test_repelling_blast_may_push_with_each_beam():
    assert [blast(blasting(level)).b.at[0] for level in (1, 2, 5)] == [3, 5, 7]
    assert blast(blasting(2), decline=["a"]).b.at == [3, 2]


@proves("devils-sight")
@pytest.mark.parametrize(("level", "mode"), [(4, "normal"), (5, "advantage")])
def test_devils_sight_sees_through_a_spells_darkness(level, mode):
    fight = blasting(level)
    fight.do("cast", "a", spell="darkness", point=[2, 2])
    assert fight.ask("attack", "a", target="b", with_="eldritch-blast").mode == mode


@proves("pact-magic", "arcane-recovery")
@pytest.mark.parametrize(("hero", "left"), [("vesper", [2, 2]), ("oswin", [2, 1])])
def test_a_short_rest_gives_a_warlock_slots_every_time_and_a_wizard_once(hero, left):
    fight = Fight(a=ally(0, 0, kind=hero, level=3, spells=["mage-armor"], armor="none"))
    for expected in left:
        fight.do("cast", "a", spell="mage-armor", target="a", level=2)
        assert fight.a.slots[1] == 1
        fight.do("rest", kind="short")
        assert fight.a.slots[1] == expected


@proves("pact-of-the-tome")
def test_the_tome_lends_a_warlock_a_clerics_cantrip():
    blasting(2).refuses("cast", "a", spell="sacred-flame", target="b")
    assert blasting(3).do("cast", "a", spell="sacred-flame", target="b").saves[0].dc == 13


@proves("potion-of-healing", "potion-of-greater-healing", "potion-of-superior-healing", "potion-of-supreme-healing")
@pytest.mark.parametrize(
    ("kind", "healed"), [("healing", 6), ("greater-healing", 12), ("superior-healing", 24), ("supreme-healing", 40)]
)
def test_a_potion_is_drunk_with_an_action_and_is_then_gone(kind, healed):
    fight = Fight(a=ally(0, 0, hp=1, max_hp=99, potions={kind: 1}), b=foe(9, 9))
    use(fight, f"potion-of-{kind}", dice=[2] * 10)
    assert (fight.a.hp, fight.a.action) == (1 + healed, False)
    fight.turn_of("a")
    assert "left" in fight.refuses("feature", "a", name=f"potion-of-{kind}")


def test_a_potion_is_given_only_to_an_ally_within_reach():
    fight = Fight(a=ally(0, 0, potions=2), b=ally(2, 0, hp=0, hero=True), c=foe(9, 9))
    assert "10 ft away" in fight.refuses("feature", "a", name="potion-of-healing", target="b")
    fight.do("move", "a", to=[1, 0])
    use(fight, "Potion of Healing", target="b", dice=[3, 4])
    assert (fight.b.hp, fight.b.status) == (9, "up")


@proves("candle", "torch", "lamp", "hooded-lantern")
@pytest.mark.parametrize(("light", "squares"), [("candle", 2), ("torch", 8), ("lamp", 9), ("hooded-lantern", 12)])
def test_a_carried_light_shows_a_foe_at_its_edge_until_it_is_put_out(light, squares):
    fight = Fight(lighting="dark", a=ally(0, 2, light=light), b=foe(squares, 2), c=foe(squares + 1, 2))
    assert sees(fight.view, "a", "b") and not sees(fight.view, "a", "c")
    use(fight, "put-out-light")
    assert not sees(fight.view, "a", "b")
