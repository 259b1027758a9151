"""How the simulator and the tactical AI grow with the job.

python -m tests.benchmarks.scale [processes] [memory] [thinking]
"""

import resource
import sys
import time
from pathlib import Path
from random import Random
from statistics import quantiles

from game.ai.player import play_one
from game.battle.battle import Battle
from game.battle.gc_tuning import collect_seldom
from game.content.scenarios.reader import read_scenario, scenario_from
from game.simulation.pool import Pool, play_here
from game.simulation.tally import Tally
from game.simulation.trial import trial_of
from tests.benchmarks.turns import SKIRMISH

HEROES = ("brannoc", "wren", "ilsa", "oswin", "nix", "hrolf", "amara", "vesper")
FLIERS = ("harpy", "hippogriff", "gargoyle", "manticore", "pseudodragon")
MONSTERS = ("goblin", "orc", "skeleton", "wolf", "ogre", "cult-fanatic", "hobgoblin", "ghoul")


def crowd(width, height, creatures, seed=0, rugged=False):
    """Heroes and monsters scattered over the two halves of a ruin.

    A `rugged` one has ledges and fog of war, and a third of its creatures are in the air.
    """
    random = Random(seed)
    rows = [random.choices(".#:=", (90, 4, 4, 2), k=width) for _ in range(height)]
    plots = [(x, y) for x in range(0, width - 1, 2) for y in range(0, height - 1, 2)]
    placed = {}
    for side, kinds, half in (("party", HEROES, False), ("foes", MONSTERS, True)):
        ours = [plot for plot in plots if (plot[0] >= width // 2) == half]
        for number, (x, y) in enumerate(random.sample(ours, creatures // 2)):
            rows[y][x : x + 2] = rows[y + 1][x : x + 2] = ".."
            placed[f"{side}-{number}"] = {"side": side, "kind": kinds[number % len(kinds)], "at": [x, y]}
    table = {"grid": "\n".join(map("".join, rows)), "creatures": placed}
    return scenario_from(_rugged(table, width, height, random) if rugged else table, Path())


def _rugged(table, width, height, random):
    heights = [[0] * width for _ in range(height)]
    for _ in range(width * height // 100):
        left, top, level = 2 * random.randrange(width // 2), 2 * random.randrange(height // 2), random.randint(1, 4)
        wide, deep = 2 * random.randint(2, 4), 2 * random.randint(1, 3)
        for row in heights[top : top + deep]:
            row[left : left + wide] = [level] * len(row[left : left + wide])
    for number, keys in enumerate(list(table["creatures"].values())[2::3]):
        keys |= {"kind": FLIERS[number % len(FLIERS)], "elevation": 25 + 5 * (number % 3)}
    return table | {"heights": ["".join(map(str, row)) for row in heights], "sunlit": True, "fog_of_war": True}


def processes():
    trial, seconds = trial_of(read_scenario(SKIRMISH), 0), []
    for jobs in (1, 2):
        start = time.perf_counter()
        with Pool(trial, 600, jobs) as pool:
            list(pool.results())
        seconds.append(time.perf_counter() - start)
    print(f"two processes: {seconds[0] / seconds[1]:.2f} times one, over 600 tactical battles")


def memory():
    tally = Tally()
    for result in play_here(trial_of(read_scenario(SKIRMISH), 0, {"party": "tactical"}, "simple"), 10_000):
        tally.add(result)
        if tally.battles % 2000 == 0:
            print(f"{tally.battles:,} battles: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB at most")


def thinking():
    sizes = (40, 30, 30), (126, 95, 30), (40, 30, 200), (126, 95, 200)
    for width, height, creatures, rugged in (*((*size, False) for size in sizes), (40, 30, 30, True)):
        times = []
        for seed in range(4 if creatures == 30 else 1):
            battle = Battle.begin(crowd(width, height, creatures, seed, rugged), seed, remembers=False)
            while battle.decider and battle.view.turn.round <= 4:
                turn, start = battle.view.turn, time.process_time()
                while battle.decider and battle.view.turn.active == turn.active:
                    play_one(battle)
                times.append(1000 * (time.process_time() - start))
        cuts = quantiles(times, n=20)
        name = f"{creatures} on {width} × {height}{', rugged' * rugged}"
        print(f"{name}: {cuts[9]:.0f} ms a turn, {cuts[18]:.0f} ms at the 95th percentile")


if __name__ == "__main__":
    collect_seldom()
    for measure in (processes, memory, thinking):
        if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
            measure()
