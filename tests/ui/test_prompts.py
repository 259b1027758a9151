"""Each question that the rules can ask, answered in its dialog."""

import pygame
import pytest

from game.model.commands import GrantTempHp
from game.model.creature import Health
from game.model.events import Damaged, PowerUsed
from game.rules.powers.resources import slots_left
from game.text.prompts import option_texts, prompt_title

MISSILES = 'at = [1, 4], spells = ["magic-missile"], slots = [1]'


def fire_missiles(player):
    player.settle().pick("spell", "magic-missile")
    player.click("ann")
    player.key(pygame.K_RETURN)
    return player.settle().session.prompt


@pytest.mark.parametrize("spell", ["shield", "counterspell"])
@pytest.mark.parametrize("taken", [True, False])
def test_a_spell_can_be_answered_with_a_spell(session, spell, taken):
    player = session(orc=MISSILES, ann=f'at = [5, 4], spells = ["{spell}"], slots = [1, 0, 1]')
    prompt = fire_missiles(player)
    assert prompt_title(prompt) == spell.capitalize()
    player.click(option_texts(player.view, prompt)[0].label if taken else "Decline")
    assert (player.settle().view.get("ann", Health).hp == 30) is taken


def test_a_smite_is_offered_at_each_level(session):
    player = session(ann='at = [1, 4], kind = "amara", level = 5', orc="at = [2, 4], ac = 1, hp = 99").settle()
    player.click("orc")
    assert len(player.settle().session.prompt.options) == 2
    player.key(pygame.K_2)
    assert "radiant" in [part.type for event in player.happened(Damaged) for part in event.parts]
    assert slots_left(player.view, "ann") == [4, 1]


def test_temporary_hit_points_are_one_or_the_other(session):
    player = session(ann='at = [1, 4], spells = ["false-life"], slots = [1]', orc="at = [9, 4]").settle()
    player.session.playback.play(player.battle.submit(GrantTempHp("ann", 20)))
    player.settle().pick("spell", "false-life")
    player.key(pygame.K_RETURN)
    assert player.settle().session.prompt
    assert "Decline" not in player.buttons
    player.key(pygame.K_2)
    assert 5 <= player.settle().view.get("ann", Health).temp_hp <= 8


def test_a_legendary_action_is_chosen_from_a_dialog_that_fits(session):
    heroes = {f"hero{n}": f"at = [4, {n}], hp = 99" for n in range(1, 7)}
    player = session(**heroes, orc='at = [5, 2], kind = "adult-black-dragon"').settle()
    player.key(pygame.K_SPACE)
    prompt = player.settle().session.prompt
    assert prompt_title(prompt) == "Legendary action"
    assert player.shell.page.frame.middle.contains(player.buttons["dialog"].rect)
    player.click(option_texts(player.view, prompt)[1].label)
    assert [event.who for event in player.happened(PowerUsed)] == ["orc"]


def test_levitate_asks_how_far(session):
    player = session(ann='at = [1, 4], spells = ["levitate"], slots = [0, 1]', orc="at = [9, 4]", extra="sunlit = true")
    player.settle().pick("spell", "levitate")
    player.click("ann")
    player.settle().click("Up 10 ft")
    assert player.settle().view.space("ann").z == 2
