"""Milliseconds for each of the lab's edits, on 40 × 30 squares with 20 creatures.

python -m tests.benchmarks.edits
"""

import time
from statistics import median

from game.lab import creatures, table, terrain
from game.lab.bench import Bench
from game.model.ground import Terrain

EDITS = {
    "move": lambda n: (creatures.move, "orc", (n % 40, 10)),
    "paint": lambda n: (terrain.paint, [(n % 40, 12 + n // 40)], Terrain.WALL),
    "thin wall": lambda n: (terrain.add_wall, [(n % 40, 20 + n // 40), (n % 40 + 1, 20 + n // 40)]),
    "weapon": lambda n: (creatures.wield, "orc", ("glaive", "longbow")[n % 2]),
    "condition": lambda n: (creatures.set_condition, "orc", "prone", n % 2 == 0),
    "ruleset": lambda n: (table.set_rules, ("srd", "forums")[n % 2]),
}


def main():
    bench = Bench.blank(40, 30, seed=1)
    for n in range(20):
        bench.edit(creatures.add, (2 * n, 3), ("foes", "party")[n % 2], ("orc", "wren")[n % 2])
    for name, edit in EDITS.items():
        times = []
        for n in range(80):
            start = time.process_time()
            assert bench.edit(*edit(n)) is None
            times.append(1000 * (time.process_time() - start))
        print(f"{name:10} median {median(times):.1f} ms, worst {max(times):.1f} ms")


if __name__ == "__main__":
    main()
