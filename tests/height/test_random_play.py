"""Random commands among ledges, fliers and riders."""

import json
from random import Random

import pytest

from game.battle import saves
from game.battle.json_report import state_of
from tests.battle.random_play import act_at_random, check_invariants, random_battle


@pytest.mark.parametrize("seed", range(25))
def test_nobody_is_left_in_the_air_the_ground_or_another_and_all_can_be_saved_and_undone(seed):
    battle, random = random_battle(seed, (8, 6), rugged=True), Random(seed)
    start = battle.snapshot()
    for _ in range(80):
        if battle.decider:
            act_at_random(battle, random)
            check_invariants(battle)
    assert state_of(saves.decode(json.loads(saves.encode(battle)))[0].view) == state_of(battle.view)
    while battle.can_undo:
        battle.undo()
    assert battle.snapshot() == start
