"""Turns per CPU second on one core: python -m tests.benchmarks.turns [BATTLES]"""

import sys
import time
from pathlib import Path

from game.ai.player import play_out
from game.battle.battle import Battle
from game.content.scenarios import read_scenario
from game.model.events import StatusChanged, TurnBegan


def turns_in(events):
    """Only those of creatures that are up: a dying hero's turn is no work."""
    down, turns = set(), 1
    for event in events:
        if isinstance(event, StatusChanged):
            (down.discard if event.status == "up" else down.add)(event.who)
        turns += isinstance(event, TurnBegan) and event.who not in down
    return turns


def main(battles):
    scenario = read_scenario(Path(__file__).with_name("skirmish.toml"))
    turns, start = 0, time.process_time()
    for seed in range(battles):
        turns += turns_in(play_out(Battle.begin(scenario, seed, remembers=False), "simple"))
    print(f"simple: {turns / (time.process_time() - start):,.0f} turns a CPU second, over {battles} battles")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
