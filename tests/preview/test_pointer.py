"""Whatever a preview promises is what the dice then do."""

from itertools import product

import pytest

from game.forecast.forecast import foresee
from game.model.commands import AttackCommand
from game.model.events import Rolled
from game.model.scenario import Forced
from game.preview.action_menu.choices import choices
from game.preview.approach import approach
from game.preview.attack_hints import attack_hints
from game.preview.pointer import ranges, valid_squares
from game.rules.combat.attack import changes_weapon
from game.rules.d20.odds import odds
from game.rules.plans import plan
from game.text.actions import action_summary
from game.text.log import narrate
from game.text.power_cards import trait_text, upcast_text
from game.text.targets import summary_for
from tests.story import Fight, ally, foe, summaries

RULESETS = ("standard", "srd", "drolanar", "forums")
MAGE = {"spells": ["hold-person", "sacred-flame", "fire-bolt"], "slots": [2, 2], "level": 5, "abilities": {"int": 16}}


def previewed_and_counted(fight, step, d20s, landed):
    """The chance shown, and the share of all faces with which it does land."""
    battle, count = fight.battle, 0
    command = fight.step(**step).command
    chance = summaries(battle.view, plan(battle.view, command))[0].odds.chance
    for faces in product(range(1, 21), repeat=d20s):
        battle.submit(command, Forced(faces))
        count += bool(landed())
        battle.undo()
    return chance, count / 20**d20s


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("spell", ["hold-person", "sacred-flame", "fire-bolt"])
def test_a_spell_lands_as_often_as_its_preview_says(rules, spell):
    fight = Fight("...|.", rules=rules, a=ally(0, 0, **MAGE), b=foe(4, 0, abilities={"dex": 14, "wis": 18}, level=9))
    before = fight.b
    step = {"do": "cast", "by": "a", "spell": spell, "target": "b"}
    chance, share = previewed_and_counted(fight, step, 1, lambda: fight.b != before)
    assert 0 < chance == pytest.approx(share)


def test_a_save_with_disadvantage_fails_as_often_as_its_preview_says():
    fight = Fight(a=ally(0, 0, **MAGE), b=foe(4, 0, exhaustion=3))
    step = {"do": "cast", "by": "a", "spell": "hold-person", "target": "b"}
    chance, share = previewed_and_counted(fight, step, 2, lambda: fight.b.conditions)
    assert chance == pytest.approx(share)


@pytest.mark.parametrize(("rules", "what"), [("standard", "grapple"), ("srd", "shove"), ("drolanar", "disarm")])
def test_a_contest_is_won_as_often_as_its_preview_says(rules, what):
    fight = Fight(
        rules=rules, a=ally(0, 0, abilities={"str": 16}), b=foe(1, 0, weapons=["mace"], skills=["acrobatics"])
    )
    before = fight.b
    chance, share = previewed_and_counted(fight, {"do": what, "by": "a", "target": "b"}, 2, lambda: fight.b != before)
    assert chance == pytest.approx(share)


@pytest.mark.parametrize("rules", ["standard", "forums"])
def test_hiding_and_stunts_succeed_as_often_as_their_previews_say(rules):
    fight = Fight("*...", rules=rules, a=ally(0, 0, skills=["stealth"]), b=foe(3, 0, abilities={"wis": 16}))
    chance, share = previewed_and_counted(fight, {"do": "hide", "by": "a"}, 1, lambda: fight.a.hidden)
    assert chance == pytest.approx(share)
    step = {"do": "improvise", "by": "a", "skill": "stealth", "dc": 15}
    chance, share = previewed_and_counted(fight, step, 1, lambda: fight.battle.history[-1].events[0].roll.success)
    assert chance == pytest.approx(share)


def test_a_blessed_attack_says_what_the_d20_and_its_d4_must_come_to():
    fight = Fight(a=ally(1, 1, kind="amara", level=5), b=foe(2, 1, ac=18))
    fight.do("cast", "a", spell="bless", targets=["a"])
    fight.again()
    said = fight.ask("attack", "a", target="b").text
    assert "+7 + 1d4 against AC 18" in said
    assert "Need 11+ on the d20 + 1d4: 63% to hit" in said


def test_the_log_shows_a_flat_bonus_beside_the_dice_that_it_adds_to():
    fight = Fight(a=ally(1, 1, kind="hrolf", level=5), b=foe(2, 1, ac=1))
    fight.do("feature", "a", name="rage")
    events = fight.do("attack", "a", target="b", d20=[10], dice=[8]).events
    assert ("B takes 14 slashing damage.", "1d12+4 rolled 8; Rage +2") in [
        (line.text, line.detail) for line in narrate(fight.view, events)
    ]


def test_revivify_outlines_the_remains_that_it_can_reach():
    fight = Fight(a=ally(1, 1, kind="ilsa", level=5), b=foe(9, 1), c=foe(2, 1, hp=1, ac=1))
    fight.do("attack", "a", target="c", d20=[10])
    fight.again()
    revivify = next(choice for choice in choices(fight.view, "a") if choice.id == "revivify")
    assert valid_squares(fight.view, revivify, ()) == {(2, 1)}


@pytest.mark.parametrize("rules", RULESETS)
def test_the_chance_shown_for_a_web_is_that_of_the_roll_which_follows(rules):
    mage = ally(1, 1, **MAGE | {"spells": ["web"]})
    fight = Fight(rules=rules, a=mage, b=foe(8, 2, abilities={"dex": 16}))
    planned = plan(fight.view, fight.step(do="cast", by="a", spell="web", point=[8, 2]).command)
    shown = summary_for(foresee(fight.view, planned), "b").later
    fight.do("cast", "a", spell="web", point=[8, 2])
    (test,) = [event.roll.test for event in fight.end().events if isinstance(event, Rolled)]
    assert shown == pytest.approx(odds(test).success if test.by == "a" else 1 - odds(test).success)


def test_a_move_refused_for_want_of_any_speed_names_the_cause():
    fight = Fight(a=ally(1, 1, conditions=["restrained"]), b=foe(9, 1))
    assert fight.refuses("move", "a", to=[2, 1]).endswith("has 0 ft left: restrained.")


def test_the_log_keeps_the_count_of_death_saves():
    fight = Fight(b=foe(9, 1), a=ally(1, 1, kind="ilsa", hp=0), c=ally(1, 3))
    assert "has passed 0 and failed 2 of 3 death saves. A natural 1 counts twice." in fight.end(d20=[1]).text


def test_no_remedy_keeps_the_advantage_of_the_fog_that_it_would_leave():
    fight = Fight(grid="..%%%.....", a=ally(0, 0, weapons=["longbow"]), b=foe(8, 0))
    planned = plan(fight.view, fight.step(do="attack", by="a", target="b").command)
    assert {term.mode for term in planned.test.terms} >= {"advantage", "disadvantage"}
    assert attack_hints(fight.view, planned) == []


def summary(fight, do, **keys):
    return action_summary(fight.view, plan(fight.view, fight.step(do=do, by="a", **keys).command))


def test_a_lever_says_what_it_works_but_keeps_the_secret_of_a_trapdoor():
    levers = [{"at": [0, 0], "opens": [[2, 0], [3, 0], [4, 0]]}]
    fight = Fight("..||O.", levers=levers, a=ally(1, 0), b=foe(5, 0))
    assert summary(fight, "interact", at=[0, 0]).endswith("It opens the portcullis and something unseen.")
    fight.do("interact", "a", at=[0, 0])
    fight.do("place", target="b", at=[3, 0])
    assert summary(fight, "interact", at=[0, 0]).endswith(
        "It closes the portcullis and the trapdoor. B keeps the portcullis from closing there."
    )


def test_the_walk_to_a_lever_goes_on_past_the_portcullis_that_it_drops():
    levers = [{"at": [0, 0], "opens": [[2, 0]]}, {"at": [3, 0], "opens": [[2, 0]]}]
    fight = Fight("..|...", levers=levers, a=ally(1, 0), b=foe(5, 0))
    fight.do("interact", "a", at=[0, 0])
    pull = fight.step(do="interact", by="a", at=[3, 0]).command
    assert approach(fight.view, pull, ranges(fight.view, "a")).steps[-1].end.square == (3, 0)


def test_a_stunt_says_what_it_does_and_what_the_tiers_may_cost():
    fight = Fight("..|.", rules="forums", a=ally(1, 0), b=foe(3, 0))
    planned = plan(fight.view, fight.step(do="improvise", by="a", at=[2, 0]).command)
    assert (summaries(fight.view, planned)[0].text, planned.odds.test.bonus) == ("opens the portcullis", 0)
    assert "25%: a success that costs the turn’s movement. 5%: a failure that leaves it prone." in action_summary(
        fight.view, planned
    )


def test_a_clear_line_gives_away_one_whom_only_cover_hides():
    fight = Fight("...|...", a=ally(0, 0, weapons=["longbow"]), b=foe(6, 0))
    fight.do("hide", "a", d20=[20])
    fight.end()
    fight.end()
    planned = plan(fight.view, fight.step(do="attack", by="a", target="b").command)
    in_the_open = Fight(a=ally(0, 0, weapons=["longbow"]), b=foe(6, 0))
    plain = plan(in_the_open.view, AttackCommand("a", "b"))
    assert planned.test.mode == "advantage"
    assert attack_hints(fight.view, planned) == [("Find a clear line", odds(plain.test).success)]


def test_an_attack_warns_that_changing_weapon_is_the_free_interaction():
    fight = Fight(a=ally(0, 0, weapons=["mace", "dagger"]), b=foe(1, 0))
    plans = [plan(fight.view, AttackCommand("a", "b", weapon)) for weapon in ("mace", "dagger")]
    assert [changes_weapon(fight.view, each) for each in plans] == [False, True]


@pytest.mark.parametrize(
    ("spell", "level", "dice"),
    [
        ("burning-hands", 2, "4d6 fire"),
        ("heat-metal", 3, "3d8 fire"),
        ("blight", 5, "9d8 necrotic"),
        ("ice-storm", 5, "3d8 bludgeoning + 4d6 cold"),
        ("moonbeam", 4, "4d10 radiant"),
        ("cure-wounds", 3, "heals 3d8"),
    ],
)
def test_a_spell_cast_from_a_higher_slot_shows_the_dice_of_that_slot(spell, level, dice):
    fight = Fight(a=ally(0, 0, level=9, spells=[spell], slots=[1] * 5), b=foe(1, 0))
    choice = next(each for each in choices(fight.view, "a") if each.grant)
    assert upcast_text(fight.view, "a", choice.grant, choice.level) == ""
    assert upcast_text(fight.view, "a", choice.grant, level) == f"At level {level}: {dice}"


@pytest.mark.parametrize(("kind", "falls"), [("orc", True), ("bat", False)])
def test_springing_a_trapdoor_says_who_will_fall_and_leaves_out_what_is_open(kind, falls):
    stunts, levers = [{"at": [1, 0], "opens": [[1, 0], [2, 0], [3, 1]]}], [{"at": [0, 1], "opens": [[3, 1]]}]
    fight = Fight(".OO.\n...+", stunts=stunts, levers=levers, a=ally(0, 0), b=foe(1, 0, kind=kind, name="B"))
    fight.do("interact", "a", at=[0, 1])
    planned = plan(fight.view, fight.step(do="improvise", by="a", at=[1, 0]).command)
    assert summaries(fight.view, planned)[0].text == "opens the trapdoor and something unseen"
    assert ("B falls in." in action_summary(fight.view, planned)) == falls
    assert ("B falls 10 ft into the pit" in fight.do("improvise", "a", at=[1, 0], d20=[20]).text) == falls


def test_under_forums_no_card_promises_a_critical_hit():
    view = Fight(rules="forums", a=ally(0, 0), b=foe(1, 0)).view
    for condition in ("paralyzed", "unconscious"):
        assert trait_text(view, "a", view.book.conditions[condition]).endswith("attacked with advantage.")
