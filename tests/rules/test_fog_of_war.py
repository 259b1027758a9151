"""What a side sees, hears and remembers."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from game.battle import saves
from game.battle.battle import Battle
from game.battle.undo_policy import why_kept
from game.content.scenarios.reader import scenario_from
from game.geometry.square_sets import square_sets, unpacked
from game.geometry.squares import Space
from game.model.creature import Senses, Stats
from game.model.errors import BadInput
from game.model.knowledge import Perceived
from game.model.map_objects import Gate, Layout
from game.model.terrain import Ground
from game.rules.fog.field_of_view import field_of_view
from game.rules.fog.ground_senses import ground_in_sight, sets_of
from game.rules.fog.locating import Lookout
from game.rules.fog.memory import knowledge_of
from game.rules.fog.witness import Witness
from game.rules.grid.board import board_of
from game.rules.grid.line_of_sight import has_line
from game.rules.grid.vision import sees, why_obscured
from game.rules.perception import as_known_to
from game.text.log import narrate
from tests.story import Fight, ally, foe

CORNER = ["............", "#########.##", "#########.##", "............", "............"]
DARK = ["*" * 16] * 3


def fogged(grid, fog_of_war=True, **keys):
    """A creature may have `senses`, which in a file only a stat block can give."""
    senses = {
        who: Senses(**each.pop("senses")) for who, each in keys.items() if isinstance(each, dict) and "senses" in each
    }
    fight = Fight(grid, fog_of_war=fog_of_war, **keys)
    scenario = scenario_from(fight.table, fight.folder)
    for who, own in senses.items():
        parts = scenario.entities[who]
        scenario.entities[who] = tuple(replace(part, senses=own) if isinstance(part, Stats) else part for part in parts)
    fight.battle = Battle.begin(scenario, 1)
    return fight


def contacts(fight, side="party"):
    return {who: each.how for who, each in knowledge_of(fight.view, side).contacts.creatures.items()}


def knows(fight, square, how="explored"):
    return sets_of(fight.view).has(unpacked(getattr(knowledge_of(fight.view, "party").survey, how)), square)


def told(fight, side="party"):
    return [line.text for line in narrate(fight.view, Witness(fight.view, side).told(fight.battle.events))]


def test_without_the_key_nothing_is_kept():
    fight = Fight(CORNER, a=ally(0, 0), b=foe(0, 4))
    fight.do("move", "a", to=[3, 0])
    assert not [who for who in fight.battle.snapshot() if "knows" in who]
    assert not any(isinstance(event, Perceived) for event in fight.battle.events)


def test_a_foe_behind_a_wall_is_unknown_and_unexplored_ground_seems_open():
    known = as_known_to(fogged(CORNER, a=ally(0, 0), b=foe(0, 4)).view, "party")
    assert list(known.bodies) == list(known.turn.order) == ["a"]
    assert [row[:6] for row in known.layout.ground.rows[1:3]] == ["######", "......"]


@pytest.mark.parametrize(
    ("x", "keys", "how"),
    [
        (3, {}, "heard"),
        (4, {}, None),
        (3, {"conditions": ["deafened"]}, None),
        (12, {"senses": {"darkvision": 60}}, "seen"),
        (13, {"senses": {"darkvision": 60}}, None),
        (6, {"senses": {"blindsight": 30}, "conditions": ["blinded"]}, "seen"),
        (6, {"senses": {"tremorsense": 30}}, "heard"),
    ],
)
def test_senses_in_the_dark(x, keys, how):
    assert contacts(fogged(DARK, a=ally(0, 1, **keys), b=foe(x, 1))).get("b") == how


def test_nothing_is_heard_through_a_wall_but_tremorsense_feels_through_it():
    assert contacts(fogged([".#."], a=ally(0, 0), b=foe(2, 0))) == {}
    assert contacts(fogged([".#."], a=ally(0, 0, senses={"tremorsense": 30}), b=foe(2, 0))) == {"b": "heard"}


def test_tremorsense_misses_a_flier_aloft():
    bat = foe(2, 0, kind="giant-bat", elevation=10)
    assert contacts(fogged([".#..", ".#.."], a=ally(0, 0, senses={"tremorsense": 30}), b=bat)) == {}


def test_nobody_on_the_ground_hides_from_tremorsense_even_without_fog_of_war():
    fight = fogged(["%" * 20], False, a=ally(19, 0), b=foe(0, 0, senses={"tremorsense": 60}))
    fight.do("hide", "a", d20=[20])
    assert "no longer hidden" not in fight.do("move", "a", to=[13, 0]).text
    fight.again()
    assert "no longer hidden" in fight.do("move", "a", to=[12, 0]).text
    assert "by tremorsense" in fight.refuses("hide", "a")


def test_an_archer_in_the_dark_is_located_until_it_moves():
    fight = fogged(DARK, b=foe(10, 1, weapons=["longbow"], senses={"darkvision": 60}), a=ally(0, 1))
    fight.do("move", "b", to=[11, 1])
    fight.do("attack", "b", target="a")
    assert contacts(fight) == {"b": "heard"}
    fight.do("move", "b", to=[12, 2])
    assert contacts(fight) == {"b": "lost"}
    assert knowledge_of(fight.view, "party").contacts.creatures["b"].space.square == (11, 1)
    assert any("longbow" in line for line in told(fight))
    assert not any("moves" in line for line in told(fight))


def test_an_archer_that_stays_put_is_lost_when_its_next_turn_begins():
    fight = fogged(DARK, b=foe(10, 1, weapons=["longbow"], senses={"darkvision": 60}), a=ally(0, 1))
    fight.do("attack", "b", target="a")
    fight.end()
    assert contacts(fight) == {"b": "heard"}
    fight.end()
    assert contacts(fight) == {"b": "lost"}


def test_a_foe_that_crosses_a_doorway_is_seen_for_those_steps_alone():
    grid = ["........."] + ["####.####"] * 5
    fight = fogged(grid, b=foe(1, 0), a=ally(4, 5))
    fight.do("move", "b", to=[7, 0])
    assert told(fight) == ["B begins a turn in round 1.", "B comes into view at [3, 0].", "B moves 10 ft to [5, 0]."]
    assert as_known_to(fight.view, "party").space("b").square == (5, 0)


def test_a_ridge_hides_the_ground_and_the_foe_behind_it_but_not_a_flier_above():
    keys = {"heights": ["000003000000"] * 2, "a": ally(0, 0), "sunlit": True}
    fight = fogged(["." * 12] * 2, b=foe(9, 0), **keys)
    assert (contacts(fight), knows(fight, (5, 0)), knows(fight, (9, 0))) == ({}, True, False)
    assert contacts(fogged(["." * 12] * 2, b=foe(9, 0, kind="eagle", elevation=40), **keys)) == {"b": "seen"}


def test_a_wary_walk_stops_at_a_new_foe_and_a_scripted_one_does_not():
    def walked(**keys):
        fight = fogged(CORNER, a=ally(5, 0), b=foe(9, 4))
        return fight.do("move", "a", to=[11, 0], **keys).text, fight.a.at

    text, at = walked(wary=True)
    assert (at, "a foe has been noticed" in text) == ([8, 0], True)
    assert walked()[1] == [11, 0]


@pytest.mark.parametrize("obstacle", "#:")
def test_a_wary_walk_into_the_dark_goes_as_far_as_it_was_foreseen(obstacle):
    fight = fogged([f"....{obstacle}......#."], lighting="dark", a=ally(0, 0), b=foe(12, 0))
    fight.do("move", "a", to=[6, 0], wary=True)
    assert fight.a.at == [3, 0]
    assert knows(fight, (4, 0))


def test_a_door_is_remembered_as_it_was_last_seen():
    fight = fogged([".....###", "###.####", "###.####", "#....+.."], a=ally(3, 3), b=foe(6, 3))
    fight.do("move", "a", to=[0, 0])
    fight.end()
    fight.do("interact", "b", at=[5, 3])
    assert [gate.open for _, gate in as_known_to(fight.view, "party").all(Gate)] == [False]
    assert knows(fight, (4, 3)) and not knows(fight, (4, 3), "in_sight")
    fight.end()
    fight.do("move", "a", to=[3, 3])
    assert [gate.open for _, gate in as_known_to(fight.view, "party").all(Gate)] == [True]


def test_undo_redo_and_saves_keep_memory_and_honest_undo_keeps_discoveries():
    fight = fogged(CORNER, undo="honest", a=ally(5, 0), b=foe(0, 4))
    battle, before = fight.battle, knowledge_of(fight.view, "party")
    fight.do("move", "a", to=[9, 0])
    after = knowledge_of(fight.view, "party")
    assert after != before
    assert "explored new ground" in why_kept(battle, battle.history[-1:])
    loaded, _ = saves.decode(json.loads(saves.encode(battle)))
    assert knowledge_of(loaded.view, "party") == after
    loaded.undo()
    assert knowledge_of(loaded.view, "party") == before
    loaded.redo()
    assert knowledge_of(loaded.view, "party") == after
    fight.do("move", "a", to=[8, 0])
    assert why_kept(battle, battle.history[-1:]) == ""


def test_a_save_whose_memory_is_damaged_is_refused():
    table = json.loads(saves.encode(fogged(CORNER, a=ally(5, 0), b=foe(0, 0)).battle))
    survey = next(part for part in table["entities"]["@knows:party"] if part["is"] == "survey")
    survey["explored"] = "not squares"
    with pytest.raises(BadInput, match="damaged save"):
        saves.decode(table)


def test_the_fog_lifts_when_the_battle_is_over():
    fight = fogged(CORNER, a=ally(0, 0, weapons=["mace"]), b=foe(1, 0, hp=1))
    assert not knows(fight, (0, 4))
    fight.do("attack", "a", target="b", d20=[20])
    assert knows(fight, (0, 4), "in_sight")


def random_board(random, rugged):
    rows = tuple("".join(random.choices(".#%", (86, 11, 3), k=14)) for _ in range(10))
    heights = [[0] * 14 for _ in rows]
    for _ in range(6 * rugged):
        x, y, width, depth, top = (random.randrange(most) for most in (14, 10, 5, 5, 5))
        for row in heights[y : y + depth + 1]:
            row[x : x + width + 1] = [top] * len(row[x : x + width + 1])
    x, y = random.randrange(14), random.randrange(7)
    return board_of(Layout(Ground(rows, (((x, y), (x, y + 3)),), heights=tuple(map(tuple, heights)))))


@pytest.mark.parametrize("rugged", [False, True])
def test_the_field_of_view_agrees_with_single_lines(rugged):
    """Exactly on the flat. With heights, it may add a square whose only line squeezes past a corner."""
    random, sets, asked, added = Random(1), square_sets(14, 10), 0, 0
    for _ in range(40):
        board = random_board(random, rugged)
        space = board.standing((random.randrange(13), random.randrange(9)), random.choice((1, 1, 2)))
        space = space.in_layer(space.z + random.choice((0, 0, 2)) * rugged)
        for through_fog in (False, True) if board.fits(space) else ():
            field = field_of_view(board, space, through_fog)
            for square in board.squares_in(Space(0, 0, 14)):
                exact = board.at(square) != "#" and has_line(board, space, square, through_fog)
                assert sets.has(field, square) or not exact
                asked, added = asked + 1, added + (sets.has(field, square) != exact)
    assert asked > 5000
    assert added <= asked * 0.002 * rugged


@pytest.mark.parametrize("diagonals", ["equal", "alternating"])
def test_the_ground_in_sight_is_what_the_rules_of_vision_say(diagonals):
    random = Random(2)
    for senses in ({}, {"darkvision": 30}, {"blindsight": 20}, {"truesight": 25}):
        rows = [random.choices(".#*", (45, 5, 50), k=20) for _ in range(14)]
        rows[7][9] = rows[0][0] = "."
        keys = {"a": ally(9, 7, senses=senses), "b": foe(0, 0), "options": {"diagonals": diagonals}}
        view = fogged(["".join(row) for row in rows], **keys).view
        seen = ground_in_sight(view, [view.bodies["a"]])
        for x, y in board_of(view.layout).squares_in(Space(0, 0, 20)):
            if rows[y][x] != "#":
                assert sets_of(view).has(seen, (x, y)) == (why_obscured(view, "a", Space(x, y, 1)) is None)


def test_a_stranger_who_opens_the_door_is_seen_to_do_it():
    fight = fogged(["..+.."], b=foe(3, 0), a=ally(0, 0))
    fight.do("interact", "b", at=[2, 0])
    assert told(fight) == ["B begins a turn in round 1.", "B comes into view at [3, 0].", "B opens the door."]


@pytest.mark.parametrize("seed", range(6))
def test_the_shortcuts_of_locating_miss_nobody_who_is_seen(seed):
    random = Random(seed)
    board = random_board(random, True)
    places = random.sample([s for s in board.squares_in(Space(0, 0, 14)) if board.at(s) != "#"], 16)
    kinds = [{"light": "candle"}, {"darkvision": 30}, {}, {"kind": "eagle", "elevation": 30}]
    creatures = {f"c{n}": (foe if n % 2 else ally)(*at, **random.choice(kinds)) for n, at in enumerate(places)}
    heights = ["".join(map(str, row)) for row in board.rims]
    view = fogged(board.rows, heights=heights, ceiling=60, lighting=("dark", "bright")[seed % 2], **creatures).view
    pairs = [(one, other) for one in view.bodies.values() for other in view.bodies.values() if one != other]
    seen = [sees(view, one.id, other.id) for one, other in pairs]
    assert [Lookout(view, [one]).locates(other) == "seen" for one, other in pairs] == seen
    assert any(seen) and not all(seen)


def test_a_long_thin_wall_is_known_only_as_far_as_it_has_been_seen():
    fight = fogged(["." * 12] * 2, lighting="dark", walls=[[[0, 1], [12, 1]]], a=ally(0, 0), b=foe(11, 1))
    assert as_known_to(fight.view, "party").layout.ground.walls == (((0, 1), (1, 1)), ((1, 1), (2, 1)))


def test_a_tiled_map_can_ask_for_fog_of_war_and_a_scenario_can_overrule_it(tmp_path):
    layer = '<layer name="Floor" width="2" height="1"><data encoding="csv">0,0</data></layer>'
    asked = '<properties><property name="fog_of_war" type="bool" value="true"/></properties>'
    frame = 'orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"'
    (tmp_path / "m.tmx").write_text(f"<map {frame}>{asked}{layer}</map>")
    table = {"map": "m.tmx", "creatures": {"a": ally(0, 0)}}
    tables = table, table | {"fog_of_war": False}
    assert [scenario_from(each, tmp_path).setting.ground.fog_of_war for each in tables] == [True, False]
