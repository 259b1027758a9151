"""Whatever a preview promises is what the dice then do."""

from itertools import product

import pytest

from game.model.scenario import Forced
from game.rules.plans import plan
from tests.story import Fight, ally, foe

RULESETS = ("standard", "srd", "drolanar", "forums")
MAGE = {"spells": ["hold-person", "sacred-flame", "fire-bolt"], "slots": [2, 2], "level": 5, "abilities": {"int": 16}}


def previewed_and_counted(fight, step, d20s, landed):
    """The chance shown, and the share of all faces with which it does land."""
    battle, count = fight.battle, 0
    command = fight.step(**step).command
    chance = plan(battle.view, command).outlooks[0].chance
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
