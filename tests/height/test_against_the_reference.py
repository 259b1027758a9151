"""On random boards with heights, the game agrees with a slow and exact reading of the rules."""

from itertools import permutations
from random import Random

import pytest

from game.model.commands import Move
from game.model.errors import BadInput
from game.preview.range_maps import costs_everywhere
from game.rules.actions.move_search import reachable
from game.rules.grid.board import board_of
from game.rules.grid.cover import cover, walled_off
from game.rules.grid.distance import distance
from game.rules.grid.line_of_sight import terrain_cover
from game.rules.movement.mover import Mover
from game.rules.movement.planes import sealed_off
from game.rules.movement.routes import Routes
from game.rules.plans import ask
from game.rules.refusal import Refusal
from tests.height import reference
from tests.story import Fight

WIDTH, HEIGHT, CEILING = 7, 6, 40
MOVERS = {
    "walker": {},
    "climber": {"kind": "ape"},
    "large walker": {"size": "large"},
    "flier": {"kind": "harpy"},
    "large flier": {"kind": "hippogriff"},
}


def rugged(rng, marks):
    heights = [[0] * WIDTH for _ in range(HEIGHT)]
    for _ in range(rng.randrange(1, 7)):
        left, top, level = rng.randrange(WIDTH), rng.randrange(HEIGHT), rng.choice((0, 1, 1, 2, 3, 4))
        for row in heights[top : top + rng.randrange(1, 4)]:
            row[left : left + 3] = [level] * len(row[left : left + 3]) if rng.random() < 0.8 else row[left : left + 3]
    grid = ["".join(rng.choice(marks) if rng.random() < 0.2 else "." for _ in range(WIDTH)) for _ in range(HEIGHT)]
    return grid, ["".join(map(str, row)) for row in heights]


def peopled(rng, marks, first, fears=None, **keys):
    """Some are Large and some aloft. The board is drawn again until all have room."""
    while True:
        grid, heights = rugged(rng, marks)
        creatures = {}
        for who, own in zip("abcd", (first, *rng.choices(list(MOVERS.values()), k=3)), strict=True):
            creatures[who] = {"side": "party" if who in "ab" else "foes", **own}
            creatures[who]["at"] = [rng.randrange(WIDTH), rng.randrange(HEIGHT)]
            if own.get("kind") in ("harpy", "hippogriff") and rng.random() < 0.6:
                creatures[who]["elevation"] = 5 * rng.randrange(7)
        try:
            fight = Fight(grid, heights=heights, ceiling=CEILING, **creatures, **keys)
        except BadInput:
            continue
        if fears:
            fight.do("condition", target="a", add="frightened", source=fears)
        return fight.view, reference.Map(grid, heights, CEILING)


def box(view, who):
    space = view.space(who)
    return space.x, space.y, space.z, space.span


def check_cover(seed):
    rng = Random(seed)
    view, board = peopled(rng, "||#" if seed % 3 == 0 else "##==|_", rng.choice(list(MOVERS.values())))
    found = set()
    for a, b in permutations("abcd", 2):
        ends, others = (box(view, a), box(view, b)), [box(view, who) for who in "abcd" if who not in (a, b)]
        level = reference.cover(board, *ends, others)
        assert cover(view, a, b).level == level, (a, b)
        assert walled_off(view, view.space(a), view.space(b)) == (level == "total")
        assert distance(view, a, b) == 5 * max(reference.gaps(*ends))
        if a < b:
            bare = terrain_cover(board_of(view.layout), view.space(a), view.space(b))
            assert bare == reference.cover(board, *ends, [])
        found.add(level)
    return found


def test_cover_and_distance_agree():
    assert set().union(*map(check_cover, range(12))) == set(reference.LEVELS)


def check_costs(seed, mover, diagonals):
    rng = Random(seed)
    view, board = peopled(rng, "##::=/_", MOVERS[mover], options={"diagonals": diagonals})
    friends, foes = [box(view, "b")], [box(view, "c"), box(view, "d")]
    size, flies, climbs = 1 + ("large" in mover), "flier" in mover, mover == "climber"
    exact = reference.path_costs(board, box(view, "a"), size, flies, climbs, friends, foes, diagonals != "equal")
    own = Mover(view, "a")

    def cost(square, **keys):
        plan = ask(view, Move("a", to=square, **keys))
        if isinstance(plan, Refusal) or any(step.falls for step in plan.steps):
            return None
        assert ask(view, Move("a", path=plan.path)).steps == plan.steps
        return plan.cost

    for x, y, z in rng.sample(sorted(exact), min(25, len(exact))):
        if not own.in_the_way(own.steps.space((x, y, z))) and (flies or board.mark(x, y) != "_"):
            assert cost((x, y), elevation=5 * z) == exact[x, y, z], (x, y, z)
    shown, near = costs_everywhere(view, "a"), reachable(view, "a")
    for square in sorted(board.marks):
        end = own.rest(square)
        if end and square != own.start.square and not own.in_the_way(end) and (flies or end.z >= board.rims[square]):
            feet = cost(square)
            assert shown.get(square) == feet, square
            assert near.get(square, feet) == feet
            # A flier that is given no elevation keeps low, which may be the longer way.
            assert feet == exact.get(end.cube) or (flies and not own.course and (feet or 999) > exact[end.cube]), square


@pytest.mark.parametrize("diagonals", ["equal", "alternating"])
@pytest.mark.parametrize("mover", MOVERS)
def test_the_costs_of_paths_agree(mover, diagonals):
    for seed in range(5):
        check_costs(seed, mover, diagonals)


@pytest.mark.parametrize("diagonals", ["equal", "alternating"])
@pytest.mark.parametrize("mover", ["flier", "large flier"])
def test_a_frightened_flier_reaches_what_it_would_step_by_step(mover, diagonals):
    for seed in range(4):
        view, _ = peopled(Random(seed), "#_", MOVERS[mover], fears="c", options={"diagonals": diagonals})
        for z in (None, 5):
            at_once, step_by_step = (Routes(Mover(view, "a"), z) for _ in range(2))
            step_by_step._air = None
            assert at_once.within(60) == step_by_step.within(60), (seed, z)


@pytest.mark.parametrize("span", [1, 2, 3])
def test_nowhere_that_can_be_walked_to_is_taken_for_sealed_off(span):
    found = set()
    for seed in range(12):
        rng = Random(seed)
        grid = ["..." + "".join(rng.choice("....#") for _ in range(7)) for _ in range(3)]
        grid += ["".join(rng.choice("...#") for _ in range(10)) for _ in range(5)]
        walls = [[[rng.randrange(3, 11), rng.randrange(3, 9)], [rng.randrange(3, 11), 0]]]
        walker = {"side": "party", "at": [0, 0], "size": ("medium", "large", "huge")[span - 1], "speed": 900}
        view = Fight(grid, walls=walls, a=walker).view
        walked = reachable(view, "a")
        for square in ((x, y) for x in range(10) for y in range(8)):
            found.add(sealed := sealed_off(board_of(view.layout), span, (0, 0), square))
            assert sealed != (square in walked) or (span > 1 and not sealed), (seed, square)
    assert found == {True, False}
