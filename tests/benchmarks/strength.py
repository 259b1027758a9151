"""How often `tactical` beats `simple` in mirror matches, sides swapped.

python -m tests.benchmarks.strength [BATTLES] [PARTY...]
"""

import sys
from pathlib import Path

from game.ai.player import play_out
from game.battle.battle import Battle
from game.battle.gc_tuning import collect_seldom
from game.content.scenarios.reader import scenario_from

# Each is the left half of a map, with digits where a party starts.
HALVES = {
    "open": [
        "..........",
        ".1........",
        "..........",
        ".2........",
        ".3........",
        "..........",
        ".4........",
        "..........",
    ],
    "ruins": [
        "..........",
        ".....#..=.",
        ".1...#..=.",
        ".2......::",
        "...=......",
        ".3.=..#...",
        ".4....#.._",
        "..........",
    ],
    "rooms": ["#########", "#1...#...", "#2...+...", "#....#.#.", "#3.=.#...", "#4.......", "#....#...", "#########"],
    "close": ["......", "..1...", "..2..#", "......", "..3.:.", "..4...", "......"],
}
HALVES["ledges"] = [
    "......//..",
    ".1........",
    "..........",
    ".2........",
    ".3........",
    "..........",
    ".4.//.....",
    "..........",
]
HEIGHTS = {
    "ledges": [
        "0000001233",
        "0000000333",
        "0000000033",
        "0000000000",
        "0000000000",
        "0000022000",
        "0001222200",
        "0000222200",
    ]
}
SWORD = {"weapons": ["longsword"], "armor": "chain-mail", "hp": 28, "level": 3, "abilities": {"str": 16, "con": 14}}
BOW = {"weapons": ["longbow", "shortsword"], "armor": "leather", "hp": 24, "level": 3, "abilities": {"dex": 16}}
SPELLS = ["fire-bolt", "magic-missile", "burning-hands", "shield", "scorching-ray", "hold-person", "shatter"]
MAGE = {"spells": SPELLS, "slots": [4, 2], "hp": 22, "level": 3, "abilities": {"int": 16, "dex": 14}}
PARTIES = {
    "melee": [SWORD, SWORD, SWORD | {"weapons": ["glaive"]}, SWORD | {"weapons": ["greataxe"]}],
    "archers": [BOW] * 4,
    "casters": [MAGE] * 3,
    "mixed": [{"kind": kind} for kind in ("wren", "brannoc", "ilsa", "oswin")],
    "monsters": [{"kind": kind} for kind in ("goblin", "orc", "wolf", "skeleton")],
    "fliers": [{"kind": kind} for kind in ("gargoyle", "flying-snake", "sprite", "scout")],
}


def mirror(half, party, rules="standard", heights=None):
    rows = [row + row[::-1] for row in half]
    creatures = {}
    for y, row in enumerate(half):
        for x, mark in enumerate(row):
            if mark.isdigit() and int(mark) <= len(party):
                for side, at in (("west", [x, y]), ("east", [len(rows[0]) - 1 - x, y])):
                    creatures[f"{side}-{mark}"] = {"side": side, "at": at, **party[int(mark) - 1]}
    grid = "\n".join("".join("." if mark.isdigit() else mark for mark in row) for row in rows)
    relief = {"heights": "\n".join(row + row[::-1] for row in heights), "sunlit": True} if heights else {}
    return scenario_from({"grid": grid, "creatures": creatures, "rules": rules, **relief}, Path())


def score(scenario, battles):
    """The shares won by `tactical`, and left unfinished."""
    wins = unfinished = 0
    for seed in range(battles):
        strong, weak = ("west", "east") if seed % 2 else ("east", "west")
        battle = Battle.begin(scenario, seed, remembers=False)
        play_out(battle, sides={strong: "tactical", weak: "simple"})
        wins += battle.view.turn.winner == strong
        unfinished += not battle.view.turn.over
    return wins / battles, unfinished / battles


def main(battles, parties):
    print(f"{'':10}", *(f"{name:>12}" for name in HALVES))
    for party in parties:
        results = [
            score(mirror(half, PARTIES[party], heights=HEIGHTS.get(name)), battles) for name, half in HALVES.items()
        ]
        print(
            f"{party:10}", *(f"{f'{won:.0%}' + f' ({left:.1%})' * bool(left):>12}" for won, left in results), flush=True
        )


if __name__ == "__main__":
    collect_seldom()
    main(int(sys.argv[1]) if sys.argv[1:] else 400, sys.argv[2:] or PARTIES)
