"""Sides that cannot meet, and battles that come to a standstill."""

import json
from pathlib import Path
from random import Random

import pytest

from game.ai.player import play_out
from game.battle.battle import Battle
from game.cli.main import main
from game.content.scenarios.reader import scenario_from
from game.simulation.pool import play_here
from game.simulation.reachability import can_meet
from game.simulation.summary import summary_of
from game.simulation.trial import trial_of
from tests.story import Fight, ally, foe

SEALED = str(Path(__file__).parent / "faults" / "sealed.toml")
BOW, FIXED = {"weapons": ["longbow"]}, {"liftable_portcullises": False}
MISTY, DOOR = ({"spells": [spell], "slots": [1, 1, 1, 1]} for spell in ("misty-step", "dimension-door"))


def lever(x):
    return {"levers": [{"at": [x, 0], "opens": [[3, 0]]}], **FIXED}


MEETINGS = {
    "a wall": (False, "...#...", BOW, {}),
    "a thin wall": (False, ".......", BOW, {"walls": [[[3, 0], [3, 1]]]}),
    "two walls that touch at a corner": (False, "...#...\n....#..", BOW, {}),
    "a wall on high ground": (False, "...#...", BOW, {"heights": "aaaaaaa"}),
    "a cliff": (True, ".......", {}, {"heights": "000zzzz"}),
    "bars and a bow on high ground": (True, "...|...", BOW, FIXED | {"heights": "aaaaaaa"}),
    "bars and a bow below a ridge": (True, "...|...", BOW, FIXED | {"heights": "0040000"}),
    "a wall and wings": (False, "...#...", {"kind": "harpy", "elevation": 15}, {"sunlit": True}),
    "a wall and a burrower": (False, "...#...", {"kind": "badger"}, {}),
    "the air between a flier and a walker": (True, ".......", {"kind": "hawk", "elevation": 100}, {"sunlit": True}),
    "a door": (True, "...+...", {}, {}),
    "a pit": (True, "..___..", {}, {}),
    "bars that can be lifted": (True, "...|...", {}, {}),
    "bars that cannot": (False, "...|...", {}, FIXED),
    "bars and a bow": (True, "...|...", BOW, FIXED),
    "bars and a glaive": (True, "...|...", {"weapons": ["glaive"]}, FIXED),
    "bars and a cantrip": (True, "...|...", {"spells": ["fire-bolt"]}, FIXED),
    "bars and a lever": (True, "...|...", {}, lever(1)),
    "bars and a lever that only the foe can get to": (True, "...|...", {}, lever(5)),
    "bars and a lever that is walled in": (False, "...|...#.", {}, lever(8)),
    "an arrow slit": (False, "...!...", {}, {}),
    "an arrow slit and a bow": (True, "...!...", BOW, {}),
    "an arrow slit and a step through the mist": (True, "...!...", MISTY, {}),
    "a wall and a teleport that needs sight": (False, "...#...", MISTY, {}),
    "a wall and a teleport that does not": (True, "...#...", DOOR, {}),
    "a wall that a stunt brings down": (
        True,
        "...#...",
        {},
        {"stunts": [{"at": [3, 0], "name": "Dig", "becomes": "floor"}]},
    ),
}


@pytest.mark.parametrize("name", MEETINGS)
def test_whether_two_can_meet_across(name):
    meet, grid, keys, more = MEETINGS[name]
    assert can_meet(Fight(grid, a=ally(0, 0, **keys), b=foe(6, 0), **more).view) == meet


@pytest.mark.parametrize(("size", "meet"), [("large", True), ("huge", False)])
def test_big_creatures_meet_only_if_one_can_squeeze_through(size, meet):
    grid = "...###...\n.........\n...###..."
    assert can_meet(Fight(grid, a=ally(0, 0, size=size), b=foe(6, 0, size="huge")).view) == meet


@pytest.mark.parametrize(("kind", "meet"), [("elephant", False), ("remorhaz", True)])
def test_only_a_burrower_passes_ground_that_leaves_it_no_room_under_the_ceiling(kind, meet):
    cave = {"grid": "\n".join(["." * 14] * 3), "heights": "\n".join(["00004444440000"] * 3), "ceiling": 25}
    assert can_meet(Fight(**cave, a=ally(0, 0, kind=kind), b=foe(11, 0, kind="elephant")).view) == meet


@pytest.mark.parametrize(("grid", "meet"), [("~~~..~~", False), ("~~~~.~~", False), ("~~~~~~~", True)])
def test_sharks_do_not_cross_dry_land(grid, meet):
    assert can_meet(Fight(grid, a=ally(0, 0, kind="reef-shark"), b=foe(6, 0, kind="reef-shark")).view) == meet


@pytest.mark.parametrize(("kind", "meet"), [("wolf", False), ("orc", True)])
@pytest.mark.parametrize(("grid", "keys"), [("...+...", {}), ("...|...", lever(1))])
def test_doors_and_levers_need_hands(kind, meet, grid, keys):
    orc = {"weapons": ["greataxe"]} if meet else {}
    assert can_meet(Fight(grid, a=ally(0, 0, kind=kind, **orc), b=foe(6, 0, kind="wolf"), **keys).view) == meet


def test_one_lever_may_lead_to_another():
    grid = "...|...\n.######\n.|...##"
    levers = [{"at": [0, 1], "opens": [[1, 2]]}, {"at": [4, 2], "opens": [[3, 0]]}]
    assert can_meet(Fight(grid, a=ally(0, 0), b=foe(6, 0), levers=levers, **FIXED).view)
    assert not can_meet(Fight(grid, a=ally(0, 0), b=foe(6, 0), levers=levers[1:], **FIXED).view)


def summary(fight, level="tactical"):
    trial = trial_of(scenario_from(fight.table, Path()), 0, others=level)
    (tally,) = play_here(trial, 1)
    return summary_of(trial, tally)


def test_a_sealed_room_is_noticed_after_one_round_and_said_plainly(capsys):
    assert main(["simulate", SEALED, "-n", "2", "--jobs", "1", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["sides_can_meet"], found["unfinished"], found["draws"]) == (False, 2, 0)
    assert (found["stalemates"], found["turns"], found["rounds"]["most"]) == (
        {"cannot_meet": 2, "no_progress": 0},
        10,
        1,
    )
    for command in (["simulate", SEALED, "-n", "1", "--jobs", "1"], ["run", SEALED, "--auto"]):
        assert main(command) == 0
        assert "The sides cannot meet" in capsys.readouterr().out


def test_a_battle_stops_when_those_who_are_left_cannot_meet():
    found = summary(Fight("...#...", a=ally(0, 0, kind="knight"), b=foe(1, 0, kind="rat"), c=foe(6, 0)))
    assert (found["sides_can_meet"], found["creatures"]["b"]["dies"]) == (True, 1)
    assert (found["stalemates"]["cannot_meet"], found["rounds"]["most"] < 8) == (1, True)
    assert found["notes"][-1] == "1 battle was stopped early, because those who were left could not meet."


def test_a_battle_stops_when_the_computer_finds_no_way_that_there_is():
    found = summary(Fight("...|...", a=ally(0, 0), b=foe(6, 0), **lever(1)), "simple")
    assert (found["stalemates"], found["rounds"]["most"]) == ({"cannot_meet": 0, "no_progress": 1}, 30)
    assert "the computer had found no way forward" in found["notes"][-1]


@pytest.mark.parametrize(
    ("goal", "winner", "rounds"),
    [
        ({"kind": "hold", "rounds": 40}, "party", 40),
        ({"kind": "slay", "who": ["b"], "rounds": 6}, "foes", 6),
        ({"kind": "escape", "area": [[0, 0], [0, 0]]}, "party", 5),
    ],
)
def test_a_goal_still_ends_a_battle_whose_sides_cannot_meet(goal, winner, rounds):
    found = summary(Fight("." * 11 + "#.", a=ally(10, 0, speed=5), b=foe(12, 0), goal=goal))
    assert (found["wins"][winner], found["rounds"]["most"], found["sides_can_meet"]) == (1, rounds, False)
    assert found["notes"][-1].endswith("Only the goal can decide the battle.")


def test_an_exit_that_is_walled_off_ends_nothing():
    found = summary(Fight("..#..#.", a=ally(0, 0), b=foe(6, 0), goal={"kind": "escape", "area": [[3, 0], [4, 0]]}))
    assert (found["stalemates"]["cannot_meet"], found["rounds"]["most"]) == (1, 1)


def test_sunlight_can_still_end_a_battle_whose_sides_cannot_meet():
    found = summary(Fight("..#..", a=ally(0, 0), b=foe(4, 0, kind="vampire-spawn"), sunlit=True))
    assert (found["wins"]["party"], found["rounds"]["most"]) == (1, 5)


def test_a_long_march_is_no_stalemate():
    fight = Fight("." * 90, a=ally(0, 0, speed=5, hp=1), b=foe(89, 0, speed=0, kind="knight", weapons=["greatsword"]))
    trial = trial_of(scenario_from(fight.table, Path()), 0, others="simple")
    played = Battle.begin(trial.scenario, trial.seed_of(0))
    play_out(played, "simple")
    assert (played.view.turn.over, played.view.turn.round > 40) == (True, True)
    assert trial.play(0)[0].snapshot() == played.snapshot()


def random_table(seed):
    """Two rooms, with anything at all between them."""
    random = Random(seed)
    rows = [[random.choice("........#~_") for _ in range(9)] for _ in range(4)]
    for row in rows:
        row[:2] = row[-2:] = ".."
        row[4] = random.choice("#########|!+_")
    kinds = ["wolf", "scout", "mage", "ogre", "reef-shark", "blink-dog", "knight", "zombie"]
    cast = {"a": ally(0, 0), "b": foe(7, 0), "c": random.choice([ally, foe])(random.choice([0, 7]), 2)}
    cast = {who: keys | {"kind": random.choice(kinds)} for who, keys in cast.items()}
    return {"grid": ["".join(row) for row in rows], "creatures": cast, "liftable_portcullises": random.random() < 0.3}


@pytest.mark.parametrize("seed", range(24))
def test_a_battle_that_is_stopped_early_would_have_had_no_winner(seed):
    level = ("simple", "tactical")[seed % 2]
    trial = trial_of(scenario_from(random_table(seed), Path()), seed, others=level)
    played = Battle.begin(trial.scenario, trial.seed_of(0), remembers=False)
    play_out(played, level)
    turn = trial.play(0)[0].view.turn
    assert (turn.over, turn.winner) == (played.view.turn.over, played.view.turn.winner)
    assert not (trial.apart and turn.over)
