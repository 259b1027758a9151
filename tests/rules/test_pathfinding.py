"""The one search, and those built on it, against slow and plain ways to find the same paths."""

from itertools import product
from math import inf
from random import Random

import pytest

from game.ai.pathfinding import safest_paths
from game.ai.positioning import Positioning
from game.ai.threat_map import ThreatMap
from game.geometry.pathfinding import cheapest_costs, nodes_along, search
from game.preview.safest_path import safest_path
from game.rules.actions.move import plan_steps
from game.rules.actions.move_search import reachable
from game.rules.movement.mover import mover_of
from tests.story import Fight, ally, foe


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_the_cheapest_cost_of_every_node_from_the_nearest_start(seed):
    random, nodes = Random(seed), list(product(range(3), repeat=3))
    steps = {node: [(to, random.randint(0, 9)) for to in random.sample(nodes, 2)] for node in nodes}
    starts = random.sample(nodes, 2)
    expected = dict.fromkeys(starts, 0)
    for _, here in product(nodes, nodes):
        for to, price in steps[here] if here in expected else ():
            expected[to] = min(expected.get(to, inf), expected[here] + price)
    found = cheapest_costs(starts, lambda here, _: steps[here])
    assert found == expected
    assert list(found.values()) == sorted(expected.values())


def test_an_estimate_leads_the_search_through_endless_space_without_a_wasted_step():
    def steps(here, _):
        return [((*here[:axis], here[axis] + way, *here[axis + 1 :]), 1) for axis in range(3) for way in (-1, 1)]

    def left(node):
        return sum(abs(part - 4) for part in node)

    trails = enumerate(search([(0, 0, 0)], steps, left))
    looked_at, trail = next((count, trail) for count, trail in trails if trail[2] == (4, 4, 4))
    assert looked_at == len(nodes_along(trail)) == 12


def scattered(seed, diagonals):
    random = Random(seed)
    rows = [random.choices(".#:", (8, 1, 1), k=7) for _ in range(6)]
    start, *others = random.sample(list(product(range(7), range(6))), 4)
    for x, y in (start, *others):
        rows[y][x] = "."
    foes = {f"foe{n}": foe(*at, weapons=[random.choice(["club", "glaive"])]) for n, at in enumerate(others)}
    return Fight("\n".join(map("".join, rows)), options={"diagonals": diagonals}, a=ally(*start), **foes).view


def score(mover, path):
    steps = plan_steps(mover, path)
    return sum(len(step.provokes) for step in steps), steps[-1].total


@pytest.mark.parametrize(("seed", "diagonals"), list(product(range(8), ["equal", "alternating"])))
def test_no_path_of_twenty_feet_provokes_less_than_the_safest_or_as_little_for_fewer_feet(seed, diagonals):
    view = scattered(seed, diagonals)
    mover, best = mover_of(view, "a"), {}
    paths = [(mover.start.square,)]
    for path in paths:
        for to, _, _ in mover.edges(path[-1]):
            if to not in path and (found := score(mover, (*path[1:], to)))[1] <= 20:
                best[to] = min(found, best.get(to, found))
                paths.append((*path, to))
    assert best
    for to, (provoked, feet) in best.items():
        assert score(mover, safest_path(view, "a", to, 20, provoked + 1)) == (provoked, feet)
        assert safest_path(view, "a", to, 20, provoked) is None


@pytest.mark.parametrize(("seed", "diagonals"), list(product(range(30), ["equal", "alternating"])))
def test_with_nothing_to_fear_the_computer_gets_as_far_as_a_player_and_as_cheaply(seed, diagonals):
    view = scattered(seed, diagonals)
    mover = mover_of(view, "a")
    paths = safest_paths(mover, 30, False, set(), lambda *_: [])
    assert {square: paths.feet(square) for square in paths} == reachable(view, "a")
    for square in paths.keys() - {mover.start.square}:
        assert plan_steps(mover, paths.to(square))[-1].total == paths.feet(square)


@pytest.mark.parametrize("diagonals", ["equal", "alternating"])
@pytest.mark.parametrize(
    "guard",
    [{"weapons": ["club"]}, {"weapons": ["glaive"]}, {"weapons": ["club", "whip"]}, {"conditions": ["blinded"]}],
)
def test_the_computer_fears_just_the_moves_that_provoke(guard, diagonals):
    view = Fight(options={"diagonals": diagonals}, a=ally(6, 5), guard=foe(7, 5, **guard)).view
    places = Positioning(ThreatMap(view, "a"))
    for square in places.stops - {places.here}:
        provoked, _ = score(places.mover, places.paths.to(square))
        assert places.provokes(square) == bool(provoked), square
