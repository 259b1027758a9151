"""Seeded battles on boards with every kind of height, which both levels must play by the rules."""

from random import Random

import pytest

from game.ai import player
from game.ai.player import LEVELS, play_out
from game.model.commands import Move
from game.model.events import Attacked, Moved
from game.rules.actions.move import plan_move
from game.rules.movement.mover import mover_of
from tests.story import Fight, ally, foe

KINDS = ("orc", "goblin", "harpy", "manticore", "giant-spider", "ankheg", "ogre", "giant-owl", "oswin", "wren")
WIDTH, DEPTH = 12, 8


def rough_country(seed, raised=0, **keys):
    """Ledges, pits, water and pillars between two sides, each with a rider."""
    dice = Random(seed)
    marks = [
        [dice.choice("." * 22 + "#_~=/") if 2 < x < WIDTH - 3 else "." for x in range(WIDTH)] for _ in range(DEPTH)
    ]
    heights = [[raised] * WIDTH for _ in range(DEPTH)]
    for _ in range(seed % 4):
        left, top, rise = dice.randrange(WIDTH - 2), dice.randrange(DEPTH - 2), dice.randint(1, 5)
        for row in heights[top : top + 4]:
            row[left : left + 4] = [raised + rise] * len(row[left : left + 4])
    creatures = {}
    for side, x in (("west", 0), ("east", WIDTH - 2)):
        for y in (0, 3):
            creatures[f"{side}-{y}"] = {"side": side, "kind": dice.choice(KINDS), "at": [x, y]}
        creatures[f"{side}-horse"] = {"side": side, "kind": "warhorse", "at": [x, 6]}
        creatures[f"{side}-rider"] = {"side": side, "kind": "guard", "at": [x, 6], "riding": f"{side}-horse"}
    return Fight(
        "\n".join(map("".join, marks)),
        heights="\n".join("".join("0123456789abcdefghij"[z] for z in row) for row in heights),
        sunlit=seed % 2 == 0,
        seed=seed,
        **creatures,
        **keys,
    )


@pytest.fixture
def no_refusals(monkeypatch):
    """`tactical` thinks again after a refusal, which would hide one."""
    follow = player._follow

    def strictly(battle, intent):
        events = follow(battle, intent)
        assert events is not None, intent
        return events

    monkeypatch.setattr(player, "_follow", strictly)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(4))
def test_it_fights_to_the_end_and_is_never_refused(level, seed, no_refusals):
    fight = rough_country(seed)
    play_out(fight.battle, level)
    assert fight.view.turn.over


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", [8, 11])
def test_raising_the_whole_map_by_50_ft_changes_no_battle(level, seed):
    def told(raised):
        fight = rough_country(seed, raised)
        events = play_out(fight.battle, level)
        ends = {
            who: (each["at"], each["elevation"] - 5 * raised, each["hp"]) for who, each in fight.state.creatures.items()
        }
        return [(type(event), event.who) for event in events if isinstance(event, Attacked | Moved)], ends

    assert told(10) == told(0)


def test_a_burrower_whose_path_names_no_elevation_climbs_a_cliff_and_does_not_dig_through_it():
    fight = Fight("....\n" * 4, heights="0022\n" * 4, a=foe(0, 0, kind="ankheg"), b=ally(3, 3))
    fight.do("move", "a", path=[[1, 0]])
    assert fight.a.elevation == 10


def test_no_way_is_offered_that_climbs_down_through_a_foe():
    fight = Fight("...", heights="400", a=ally(1, 0, elevation=15), b=foe(1, 0, elevation=5))
    assert [to for to, _, _ in mover_of(fight.view, "a").edges((1, 0))] == [(0, 0)]


def test_a_dragon_that_can_burrow_flies_over_a_crag_that_others_would_squeeze_past():
    fight = Fight(".....\n" * 3, heights="00000\n00900\n00900", a=foe(0, 0, kind="young-blue-dragon"), b=ally(4, 2))
    planned = plan_move(fight.view, Move("a", to=(3, 0), elevation=5))
    assert "burrow" not in [step.way for step in planned.steps]


def test_a_swimmer_does_not_count_on_its_swimming_speed_ashore(no_refusals):
    fight = Fight("~~~.......\n" * 4, a=foe(0, 0, kind="plesiosaurus"), b=ally(8, 0))
    play_out(fight.battle)
    assert fight.view.turn.over
