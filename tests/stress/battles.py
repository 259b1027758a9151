"""Random battles by the thousand, with the invariants checked after every command.

python -m tests.stress.battles COUNT [FIRST_SEED [PERCENT_TACTICAL]]

Each opens with random orders. The computer then plays on, to the end or for ROUNDS rounds: walls and immunities make
some random battles endless.
"""

import sys
import traceback
from collections import Counter
from random import Random

from game.ai.player import ROUND_LIMIT, play_one
from game.battle.gc_tuning import collect_seldom
from tests.battle.random_play import act_at_random, check_invariants, random_battle

ROUNDS = 10
MOST_IN_A_TURN = 60


def checked(battle):
    """Makes the battle check itself after each command and answer, however many the computer gives at once."""
    count = Counter()

    def checking(give):
        def given(*arguments):
            result = give(*arguments)
            check_invariants(battle)
            count["commands"] += 1
            return result

        return given

    battle.submit, battle.answer = checking(battle.submit), checking(battle.answer)
    return count


def fight(seed, tactical=4):
    random = Random(seed)
    battle = random_battle(seed, (random.randint(5, 14), random.randint(5, 10)), remembers=False, rugged=seed % 3 == 0)
    count, level = checked(battle), "tactical" if random.random() < tactical / 100 else "simple"
    for _ in range(random.choice([0, 10, 20, 40])):
        if battle.decider:
            act_at_random(battle, random)
    last, turn, given = ROUND_LIMIT if random.random() < 0.01 else ROUNDS, None, 0
    while battle.decider and battle.view.turn.round <= last:
        turn, given = battle.view.turn, given + 1 if turn == battle.view.turn else 0
        assert given < MOST_IN_A_TURN, "the computer stalled"
        play_one(battle, level)
    return count + Counter({"battles": 1, level: 1, "ended": int(battle.view.turn.over)})


def main(count, first=0, tactical=4):
    total = Counter()
    for seed in range(first, first + count):
        try:
            total += fight(seed, tactical)
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            print(f"seed {seed}: {error!r:.200} in {where.name}: {where.line}", flush=True)
            total["faults"] += 1
        if (seed + 1) % 5000 == 0 or seed + 1 == first + count:
            print(dict(total), flush=True)
    return total["faults"]


if __name__ == "__main__":
    collect_seldom()
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
