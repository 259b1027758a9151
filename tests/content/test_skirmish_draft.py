from dataclasses import replace

import pytest

from game.content.scenarios.random_encounters import (
    DIFFICULTIES,
    MOST_MEMBERS,
    difficulty_of,
    might,
    random_encounter,
    themed_groups,
)
from game.content.scenarios.skirmish_draft import MOST_A_SIDE, SkirmishDraft
from game.content.scenarios.skirmish_maps import read_skirmish_map, shipped_maps
from game.model.creature import Identity, Position, Stats
from game.model.errors import BadInput
from tests.shipped import PACK, monster


@pytest.fixture(scope="module")
def duel():
    return (
        SkirmishDraft(read_skirmish_map(shipped_maps()["gatehouse"]))
        .adding("party", "wren")
        .adding("foes", "goblin", "ogre")
    )


def part(scenario, who, kind):
    return next(component for component in scenario.entities[who] if isinstance(component, kind))


def test_every_company_is_of_real_monsters_that_can_walk_or_fly():
    for kinds in themed_groups().values():
        assert all(monster(kind).stats.speed.pace >= 15 for kind in kinds)


@pytest.mark.parametrize("level", [1, 3, 5])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_band_is_of_one_company_and_as_hard_as_was_asked(level, difficulty):
    party = [Stats(level=level)] * 4
    for seed in range(6):
        band = random_encounter(party, difficulty, seed, PACK)
        assert band == random_encounter(party, difficulty, seed, PACK)
        assert set(band.kinds) <= set(themed_groups()[band.name])
        assert 2 <= len(band.kinds) <= MOST_MEMBERS
        assert difficulty_of(party, [monster(kind).stats for kind in band.kinds]) == difficulty


def test_seeds_differ_and_fully_enforced_monsters_are_preferred():
    bands = [random_encounter([Stats(level=3)] * 4, "hard", seed, PACK) for seed in range(100)]
    drawn = [bool(monster(kind).unenforced) for band in bands for kind in band.kinds]
    listed = [bool(monster(kind).unenforced) for kinds in themed_groups().values() for kind in kinds]
    assert len({band.name for band in bands}) >= 10
    assert sum(drawn) / len(drawn) < sum(listed) / len(listed) / 2


def test_a_party_beyond_any_band_or_beneath_it_gets_the_nearest():
    assert random_encounter([Stats(challenge=0)], "easy", 1, PACK).kinds == ("hyena",)
    assert (
        sum(might(monster(k).stats) for k in random_encounter([Stats(challenge=30)] * 9, "brutal", 1, PACK).kinds) > 20
    )


@pytest.mark.parametrize("name", shipped_maps())
def test_two_full_sides_with_giants_fit_on_every_shipped_map(name):
    skirmish = SkirmishDraft(read_skirmish_map(shipped_maps()[name])).adding("party", *["wren"] * MOST_A_SIDE)
    skirmish = skirmish.adding("foes", "hill-giant", "ogre", *["goblin"] * (MOST_A_SIDE - 2))
    scenario = skirmish.scenario()
    assert all(part(scenario, who, Position) == Position.of(one.space) for who, one in skirmish.standing.items())
    with pytest.raises(BadInput, match="room for 20"):
        skirmish.adding("foes", "rat")


def test_the_scenario_has_all_that_was_chosen(duel):
    skirmish = duel.at_level(5).placing("wren-no-1", (7, 7))
    scenario = replace(skirmish, rules="forums", ai="simple", control={"party": "ai", "foes": "human"}).scenario()
    wren, ogre = (part(scenario, who, Identity) for who in ("wren-no-1", "ogre-no-1"))
    assert (wren.name, wren.control, wren.ai, ogre.control) == ("Wren", "ai", "simple", "human")
    assert (part(scenario, "wren-no-1", Stats).level, part(scenario, "wren-no-1", Position)) == (5, Position(7, 7))
    assert scenario.setting.book.ruleset.id == "forums"


@pytest.mark.parametrize("square", [(5, 0), (12, 9), (-1, 3), (99, 3)])
def test_nobody_is_deployed_in_a_wall_or_a_pit_or_off_the_map(duel, square):
    with pytest.raises(BadInput):
        duel.placing("wren-no-1", square)


def test_two_of_a_size_change_places_but_nobody_stands_on_an_ogre(duel):
    wren, goblin, ogre = (duel.standing[who].space for who in duel.members)
    swapped = duel.placing("wren-no-1", goblin.square)
    assert (swapped.standing["wren-no-1"].space, swapped.standing["goblin-no-1"].space) == (goblin, wren)
    with pytest.raises(BadInput, match="no room for Wren"):
        duel.placing("wren-no-1", ogre.square)


@pytest.mark.parametrize("name", ["cliff-stair", "harpy-gorge", "royal-tomb"])
def test_everyone_starts_on_the_ground_however_high_it_is(name):
    site = read_skirmish_map(shipped_maps()[name])
    skirmish = SkirmishDraft.usual(site, 1).adding("foes", "harpy", "badger")
    spaces = [one.space for one in skirmish.standing.values()]
    assert all(space.z == site.map.ground.height_at(space.square) for space in spaces)


def test_a_map_that_its_skirmish_sets_outdoors_has_the_sky_for_a_ceiling():
    tops = [
        SkirmishDraft.usual(read_skirmish_map(shipped_maps()[name]), 1).scenario().setting.ground.top
        for name in ("standing-stones", "undercroft")
    ]
    assert tops == [24, 4]
