import pytest

from assets.scripts.rate_skirmishes import with_rating
from game.ai.player import play_out
from game.battle.battle import Battle
from game.content.catalog import catalog, locate
from game.content.rulesets import shipped_rulesets
from game.content.scenarios.reader import read_scenario
from game.model.commands import EndTurn, Jump, Move, Place
from game.model.creature import Identity
from game.model.scenario import GRADES, Rating
from tests.shipped import LIBRARY

SKIRMISHES = [row for row in catalog("scenarios") if row["rating"]]
RULESETS = sorted(shipped_rulesets())


def test_the_skirmishes_range_over_maps_goals_grades_and_heroes_and_their_monsters_are_enforced():
    assert len(SKIRMISHES) >= 10 and len({row["map"] for row in SKIRMISHES}) >= 6
    assert {row["goal"] for row in SKIRMISHES} == {"defeat", "escape", "hold", "protect", "slay"}
    assert {row["rating"] for row in SKIRMISHES} == set(GRADES)
    assert all(row["idea"] and row["battles"] >= 40 for row in SKIRMISHES)
    entities = [parts for row in SKIRMISHES for parts in read_scenario(locate(row["id"])).entities.values()]
    everyone = [part for parts in entities for part in parts if isinstance(part, Identity)]
    assert {one.kind for one in everyone} >= set(LIBRARY.ids("heroes"))
    assert not [one.name for one in everyone if one.side == "foes" and one.unenforced]


@pytest.mark.parametrize(("name", "rules"), [(row["id"], RULESETS[n % 4]) for n, row in enumerate(SKIRMISHES)])
def test_a_skirmish_ends_when_the_computer_plays_it(name, rules):
    """Each under one ruleset, in turn, to be quick."""
    battle = Battle.begin(read_scenario(locate(name), rules), 0, remembers=False)
    play_out(battle)
    assert battle.view.turn.winner


def test_a_rating_is_shown_only_under_the_rules_that_it_was_measured_in():
    ratings = [read_scenario(locate("wolf-ring"), rules).setting.rating for rules in (None, "Standard", "forums")]
    assert ratings[0] and ratings == [ratings[0], ratings[0], None]


def test_rating_again_replaces_the_old_line():
    twice = with_rating(with_rating('map = "a.tmx"\n[creatures]\n', Rating(1, 2)), Rating(3, 4))
    assert twice == 'map = "a.tmx"\nrating = { wins = 3, battles = 4 }\n[creatures]\n'


def test_the_gap_in_the_gorge_takes_a_running_jump():
    battle = Battle.begin(read_scenario(locate("harpy-gorge")), 0)
    battle.submit(Place("brannoc", (8, 12)))
    while battle.view.turn.active != "brannoc":
        battle.submit(EndTurn())
    battle.submit(Move("brannoc", to=(9, 10)))
    battle.submit(Jump("brannoc", (12, 10)))
    assert battle.view.space("brannoc").cube == (12, 10, 0)
