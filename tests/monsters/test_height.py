"""Monsters that fly, leap, climb, burrow, carry and lure."""

import pytest

from game.ai.player import play_out
from game.ai.simple import respond
from game.model.commands import EndTurn
from game.model.events import Attacked
from game.model.scenario import Forced
from game.rules.action_economy import movement_left
from game.text.prompts import option_texts, prompt_question, prompt_title
from tests.monsters.duels import ONES, duel, ground, harm, hit, proves, use
from tests.shipped import monster
from tests.story import Fight, ally, foe

SWORD = {"weapons": ["longsword"]}
POOL = ground("~", *((x, y) for x in range(3, 16) for y in range(3, 11)))


def rising(*marks):
    """The ground's heights from the west. The last goes on to the edge."""
    return "\n".join(["".join(marks).ljust(30, marks[-1][-1])] * 14)


def beating_wings(**keys):
    """At the prompt that follows the Wing Attack."""
    fight = duel("adult-red-dragon", first="a", a=SWORD, **keys)
    battle = fight.battle
    battle.submit(EndTurn("a"), Forced(d20=(1,)))
    battle.answer([plan.use.power.id for plan in battle.prompt.options].index("wing-attack"))
    return fight, {text.label: (n, text.detail) for n, text in enumerate(option_texts(fight.view, battle.prompt))}


@proves("adult-red-dragon: Wing Attack (legendary)")
def test_after_a_wing_attack_a_dragon_may_fly_half_its_speed_which_provokes():
    fight, ways = beating_wings(sunlit=True)
    prompt = fight.battle.prompt
    assert prompt_title(prompt) == "Wing Attack" and "may fly" in prompt_question(fight.view, prompt)
    assert {"Up out of reach", "As high as it can", "Away from its foes"} <= ways.keys()
    number, words = ways["As high as it can"]
    assert words.startswith("To [5, 5] at elevation 40 ft. It provokes A.") and "longsword · 4%" in words
    fight.battle.answer(number)
    assert (fight.battle.prompt.who, fight.battle.prompt.rule) == ("a", "opportunity")
    fight.battle.answer(0)
    assert (fight.it.elevation, fight.a.conditions) == (40, ["prone"])
    assert (fight.state.turn, movement_left(fight.view, "it")) == ("it", 80)


def test_every_flight_on_offer_ends_where_it_says():
    for label, (number, words) in beating_wings(heights=rising("0" * 10, "3"), sunlit=True)[1].items():
        fight, _ = beating_wings(heights=rising("0" * 10, "3"), sunlit=True)
        fight.battle.answer(number)
        while fight.battle.prompt:
            fight.battle.answer(None)
        height = f" at elevation {fight.it.elevation} ft" * bool(fight.it.elevation)
        assert words.startswith(f"To {fight.it.at}{height}."), label


def test_a_low_ceiling_leaves_a_dragon_no_room_to_rise_out_of_reach():
    assert "Up out of reach" not in beating_wings()[1]


def test_the_computer_flies_to_where_its_tail_reaches_and_swords_do_not():
    fight, ways = beating_wings(sunlit=True, b=ally(4, 5, hp=200, weapons=["greatsword"], abilities={"str": 20}))
    assert respond(fight.view, fight.battle.prompt) == ways["Up out of reach"][0]


def test_a_dragon_may_beat_its_wings_only_to_fly_but_a_script_does_not_do_so_unasked():
    assert "Wing Attack" not in duel("adult-red-dragon", gap=9, first="a").end().text
    fight = duel("adult-red-dragon", gap=9, first="a")
    assert "Wing Attack" in fight.end(answers=[1, 1]).text and fight.it.elevation == 5


def test_a_script_leaves_the_dragon_where_it_is_unless_it_answers():
    crowd = {who: ally(4, y, hp=200) for who, y in (("b", 5), ("c", 6), ("d", 7))}
    for answers, elevation in (([], 0), ([1, 1], 10)):
        fight = duel("adult-red-dragon", first="a", sunlit=True, **crowd)
        assert "Wing Attack" in fight.end(answers=answers, d20=[1] * 4).text
        assert fight.it.elevation == elevation


@proves("tarrasque: Move (legendary)")
def test_a_legendary_move_goes_half_the_speed_toward_a_foe():
    fight = duel("tarrasque", gap=10, first="a")
    fight.battle.submit(EndTurn("a"))
    for _ in range(2):
        fight.battle.answer(respond(fight.view, fight.battle.prompt))
    assert fight.it.at[0] == 9


@proves("vampire-vampire: Move (legendary)")
def test_a_vampires_legendary_move_does_not_provoke():
    fight = duel("vampire-vampire", first="a", a=SWORD)
    battle = fight.battle
    battle.submit(EndTurn("a"))
    battle.answer([plan.use.power.id for plan in battle.prompt.options].index("move"))
    battle.answer(battle.prompt.cause.purposes.index("Away from its foes"))
    assert battle.prompt is None and fight.it.at != [5, 5]
    fight.do("place", target="it", at=[5, 5])
    assert fight.do("move", "it", to=[3, 5]).attacks


def test_flyby_holds_in_the_air_but_not_crawling_or_swimming():
    assert not duel("flying-snake", a=SWORD).do("move", "it", to=[5, 5], elevation=15).attacks
    assert duel("flying-snake", a=SWORD, it={"conditions": ["prone"]}).do("move", "it", to=[4, 5]).attacks
    assert duel("flying-snake", a=SWORD, grid=POOL).do("move", "it", to=[4, 5]).attacks


def test_a_spider_crosses_the_ceiling():
    fight = duel("giant-wolf-spider", gap=8, grid=ground("#", (4, 5)))
    fight.do("move", "it", to=[9, 5], elevation=15)
    fight.again()
    assert fight.it.elevation == 15


@proves("giant-frog: Standing Leap")
def test_a_standing_leap_needs_no_run_and_may_land_higher():
    assert "jumps 20 ft" in duel("giant-frog", gap=9).refuses("jump", "it", to=[11, 5])
    duel("giant-frog", gap=9).do("jump", "it", to=[10, 5])
    fight = duel("giant-frog", gap=9, heights=rising("0" * 7, "2", "3"))
    assert "at most 10 ft high" in fight.refuses("jump", "it", to=[8, 5])
    assert "elevation 10 ft for 20 ft" in fight.card("jump", "it", to=[7, 5])
    fight.do("jump", "it", to=[7, 5])
    assert fight.it.elevation == 10


@proves("lion: Running Leap")
def test_a_running_leap_needs_the_run():
    fight = duel("lion", gap=15)
    fight.refuses("jump", "it", to=[11, 5])
    fight.do("move", "it", to=[7, 5])
    fight.do("jump", "it", to=[13, 5])


@proves("purple-worm: Tunneler")
def test_a_burrower_goes_under_and_only_its_tunnel_is_left_out():
    fight = duel("earth-elemental", gap=3)
    fight.do("move", "it", to=[5, 5], elevation=-10)
    assert fight.it.elevation == -10 and "Earth Glide" not in monster("earth-elemental").unenforced
    assert "the ground closes behind it" in monster("purple-worm").gaps["Tunneler"]


@proves("dragon-turtle: Steam Breath")
def test_water_is_no_shelter_from_steam():
    fight = duel("dragon-turtle", grid=POOL)
    assert "resist" not in fight.card("feature", "it", name="steam-breath", target="a")
    use(fight, "steam-breath", 1, target="a")
    harm(fight, 10, "fire", "a")
    assert fight.a.hp == 200 - 15 - 5


@proves("nightmare: Confer Fire Resistance")
def test_a_nightmare_shields_its_rider_from_fire():
    fight = Fight(a=foe(5, 5, hp=50, riding="it"), it=foe(5, 5, kind="nightmare"), b=foe(4, 5, hp=50), z=ally(20, 5))
    for who in "ab":
        harm(fight, 10, "fire", who)
    assert (fight.a.hp, fight.b.hp) == (45, 40)


def test_a_roc_carries_its_prey_aloft_and_the_prey_falls_when_it_is_free():
    fight = duel("roc", sunlit=True)
    hit(fight, "talons")
    fight.do("move", "it", to=[5, 5], elevation=40)
    high, hp = fight.a.elevation, fight.a.hp
    fight.end()
    fight.do("escape", "a", d20=[20], dice=ONES, decline=["it"])
    assert high >= 35 and (fight.a.elevation, fight.a.hp) == (0, hp - high // 10)


@pytest.mark.parametrize(("kind", "elevation"), [("specter", 10), ("harpy", 0)])
def test_only_what_hovers_stays_up_when_it_cannot_move(kind, elevation):
    fight = duel(kind, it={"elevation": 10, "hp": 50})
    fight.do("condition", target="it", add="stunned")
    assert fight.it.elevation == elevation


def lured(**keys):
    """The harpy sings from 40 ft off, and `a` fails its save where `z` passes."""
    fight = duel("harpy", gap=7, sunlit=True, **keys)
    assert "charmed" in fight.card("feature", "it", name="luring-song")
    use(fight, "luring-song", 1, 20)
    return fight


@proves("harpy: Luring Song")
def test_a_luring_song_draws_its_hearer_in_until_it_saves():
    fight = lured()
    assert {"charmed", "incapacitated"} <= set(fight.a.conditions)
    fight.end(d20=[1])
    assert (fight.a.at, fight.state.turn) == ([7, 5], "z")
    fight.end()
    assert not fight.it.bonus_action
    fight.end(d20=[20])
    assert (fight.a.at, fight.a.conditions) == ([6, 5], [])
    fight.turn_of("it")
    use(fight, "stop-singing")
    assert not use(fight, "luring-song").saves


@pytest.mark.parametrize(("save", "at", "hp"), [(20, [11, 5], 200), (1, [10, 5], 197)])
def test_the_lured_save_again_at_the_brink(save, at, hp):
    fight = lured(heights=rising("0" * 11, "6"))
    fight.end(d20=[save, 1, 1], dice=ONES)
    assert (fight.a.at, fight.a.hp) == (at, hp)


def test_the_lured_go_round_a_wall_and_past_a_foes_blade():
    fight = lured(grid=ground("#", (11, 4), (11, 5), (11, 6)), b=foe(14, 5, **SWORD), order=["it", "a", "b", "z"])
    assert len(fight.end(d20=[1, 1]).attacks) == 1 and fight.a.at[0] < 10


def test_the_song_ends_with_its_singer():
    fight = lured(b=foe(20, 1))
    harm(fight, 99)
    assert fight.a.conditions == []


@proves("manticore: Tail Spike Regrowth")
def test_a_manticore_runs_out_of_spikes_and_then_comes_down():
    fight = Fight(sunlit=True, m=foe(9, 0, kind="manticore", elevation=40), a=ally(0, 0, hp=900, weapons=["mace"]))
    for _ in range(8):
        for _ in range(3):
            fight.do("attack", "m", target="a", with_="tail-spike")
        fight.again()
    assert "cannot attack" in fight.refuses("attack", "m", target="a", with_="tail-spike")
    assert any(isinstance(event, Attacked) and event.using == "bite" for event in play_out(fight.battle))
