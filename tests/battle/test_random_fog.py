"""Random commands under fog of war, watched by one side."""

import json
from random import Random

import pytest

from game.ai.player import LEVELS, play_one
from game.battle import saves
from game.ui.playback.player import Playback
from game.ui.playback.viewpoint import shown_to
from tests.battle.random_play import act_at_random, check_invariants, random_battle


@pytest.mark.parametrize("seed", range(16))
def test_knowledge_survives_saves_and_undo_and_the_screen_keeps_up(seed):
    lighting = ("bright", "dark")[seed // 2 % 2]
    battle, random = random_battle(seed, rugged=seed % 2, fog_of_war=True, lighting=lighting), Random(seed)
    start, side = battle.snapshot(), battle.view.side(battle.view.turn.order[0])
    watchers = [who for who in battle.view.turn.order if battle.view.side(who) == side]
    playback = Playback(battle, watchers)
    for _ in range(80):
        if not battle.decider:
            break
        told = len(battle.events)
        if random.random() < 0.4:
            play_one(battle, random.choice(LEVELS))
        else:
            act_at_random(battle, random)
        check_invariants(battle)
        playback.play(battle.events[told:])
        playback.skip()
        fresh = shown_to(battle.view, watchers)
        assert (playback.shown.bodies, playback.shown.markers) == (fresh.bodies, fresh.markers)
    loaded, notices = saves.decode(json.loads(saves.encode(battle)))
    assert (loaded.snapshot(), loaded.events, notices) == (battle.snapshot(), battle.events, [])
    while loaded.can_undo:
        loaded.undo()
    assert loaded.snapshot() == start
