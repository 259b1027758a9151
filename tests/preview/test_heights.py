"""Previews where the ground is not level, or someone is off it."""

from random import Random

import pytest

from game.geometry.squares import Space, squares_apart
from game.model.commands import AttackCommand, Jump, Move
from game.model.creature import Position
from game.preview.action_menu.choices import choices
from game.preview.approach import approach
from game.preview.cover_notes import cover_notes
from game.preview.danger_zone import danger_zone
from game.preview.heights import rises_of
from game.preview.pointer import as_far_as_it_climbs, ranges, route
from game.preview.reach_map import level_of
from game.preview.side_view import side_view
from game.rules.grid.board import board_of
from game.rules.grid.cover import cover, cover_at, walled_off
from game.rules.plans import ask, plan
from game.rules.refusal import Refusal
from tests.preview.test_range_maps import HEIGHT, WIDTH, random_board
from tests.story import Fight, ally, foe


def on(heights, rows=3, grid=None, **keys):
    return Fight(grid or "\n".join(["." * len(heights)] * rows), heights=[heights] * rows, sunlit=True, **keys).view


def offered(view, who="a"):
    return {choice.id for choice in choices(view, who)} & {"jump", "mount", "dismount", "let-go"}


def test_a_cliff_that_is_too_high_for_one_turn_is_climbed_as_far_as_the_speed_allows():
    view = on("00aa", a=ally(1, 1), b=foe(3, 0))
    whole = route(view, "a", (2, 1), ranges(view, "a"))
    part = as_far_as_it_climbs(view, whole)
    assert whole.refusal and not part.refusal and not part.dash
    assert (part.move.cost, part.move.steps[-1].end.z, part.rest[-1].total) == (30, 3, 100)
    assert [(rise.words, rise.extra) for rise in rises_of(view, part.move)] == [("Climbs up to 15 ft", 15)]


def test_a_walk_that_is_merely_too_long_is_not_cut_short():
    view = on("0" * 18 + "aa", a=ally(0, 1), b=foe(19, 0))
    assert as_far_as_it_climbs(view, route(view, "a", (18, 1), ranges(view, "a"))) is None


@pytest.mark.parametrize(
    ("attacker", "target", "heights", "layer"),
    [
        (ally(0, 1, kind="gargoyle", elevation=30), foe(4, 1), "000000", 1),
        (ally(0, 1, kind="gargoyle"), foe(4, 1, kind="harpy", elevation=30), "000000", 5),
        (ally(2, 1, weapons=["longsword"]), foe(3, 1), "000444", 3),
    ],
)
def test_an_attack_goes_up_or_down_no_farther_than_it_must(attacker, target, heights, layer):
    view, strike = on(heights, a=attacker, b=target), AttackCommand("a", "b")
    move = approach(view, strike, ranges(view, "a"))
    assert move.steps[-1].end.z == layer
    assert not isinstance(plan(move.after(view), strike), Refusal)


def test_a_jump_that_needs_a_run_gets_one():
    view, jump = on("4444004444", a=ally(1, 1), b=foe(9, 0)), Jump("a", (6, 1))
    run = approach(view, jump, ranges(view, "a"))
    assert (run.cost, run.steps[-1].end.x) == (10, 3)
    assert not isinstance(plan(run.after(view), jump), Refusal)


def test_a_flier_rises_in_a_straight_line():
    view = on("0" * 9, a=ally(1, 1, kind="gargoyle", elevation=15), b=foe(8, 0))
    assert {step.end.y for step in ask(view, Move("a", to=(5, 1), elevation=25)).steps} == {1}


def test_a_climber_goes_straight_up():
    view = on("00aa", a=ally(1, 1), b=foe(3, 0))
    assert {step.end.y for step in ask(view, Move("a", to=(1, 1), elevation=15)).steps} == {1}


def test_ways_to_move_are_offered_only_where_they_apply():
    assert offered(on("000000", a=ally(1, 1), b=foe(5, 0))) == set()
    assert offered(on("440044", a=ally(1, 1), b=foe(5, 0))) == {"jump"}
    assert offered(on("00000044", a=ally(1, 1), b=foe(5, 0))) == set()
    assert offered(on("44444400", a=ally(1, 1), b=foe(5, 0))) == {"jump"}
    assert offered(on("440044", a=ally(1, 1, kind="gargoyle"), b=foe(5, 0))) == set()
    assert offered(on("440044", a=ally(2, 1, elevation=10), b=foe(5, 0))) == {"let-go"}
    horse = ally(2, 0, kind="warhorse")
    assert offered(on("000000", a=ally(1, 1), h=horse, b=foe(5, 0))) == {"mount"}
    assert offered(on("000000", a=ally(2, 0, riding="h"), h=horse, b=foe(5, 0))) == {"dismount"}


def test_threatened_squares_are_those_at_the_movers_height():
    view = on("0" * 9, a=ally(0, 1, kind="gargoyle"), orc=foe(3, 1), harpy=foe(7, 1, kind="harpy", elevation=20))
    for elevation, counts in {None: (8, 0), 5: (9, 0), 10: (0, 0), 15: (0, 9), 20: (0, 8)}.items():
        threatened = ranges(view, "a", elevation).threatened
        assert (len(threatened["orc"]), len(threatened["harpy"])) == counts, elevation


def test_a_walker_is_no_danger_to_a_flier_high_above_it():
    view = on("0" * 9, a=ally(0, 1, kind="gargoyle", elevation=10), orc=foe(3, 1))
    assert not danger_zone(view, "orc", level_of(view, "a"))
    assert (0, 1) in danger_zone(view, "orc", level_of(view, "a", 1))


@pytest.mark.parametrize("seed", range(6))
def test_danger_is_wherever_some_move_at_some_height_brings_a_foe_within_reach(seed):
    random = Random(seed)
    heights = "00" + "".join(random.choice("0024") * 2 for _ in range(5))
    keys = {"kind": "harpy", "elevation": random.choice([15, 30, 45])} if seed % 2 else {}
    view = on(heights, 2, b=foe(0, 0, **keys), a=ally(11, 1))
    board, squares = board_of(view.layout), [(x, y) for x in range(12) for y in range(2)]
    moves = (plan(view, Move("b", to=square, elevation=5 * z)) for square in squares for z in range(10))
    ends = [view.space("b"), *(move.steps[-1].end for move in moves if not isinstance(move, Refusal) and move.steps)]
    struck = {
        there.square
        for there in map(board.standing, squares)
        if any(squares_apart(end, there) <= 1 and not walled_off(view, end, there) for end in ends)
    }
    assert danger_zone(view, "b") == struck


def test_a_line_over_a_low_wall_needs_no_excuse():
    view = on("440000", grid="......\n...=..\n......", a=ally(1, 1), b=foe(5, 1))
    assert (ruling := cover(view, "a", "b")).level == "none"
    assert not cover_notes(view, ruling)


def test_the_side_view_of_a_ledge_stops_the_lines_at_its_face():
    view = on("00000444", a=ally(0, 1), b=foe(6, 1))
    side = side_view(view, cover(view, "a", "b"), "a", "b")
    assert side.matters
    assert [(strip.low, strip.high) for strip in side.ground] == [(0, 0), (4, 4)]
    assert {round(ray.stop[0], 3) for ray in side.rays if ray.blocker} == {5}


def test_the_side_view_marks_only_the_creature_that_is_in_the_way():
    flier = foe(3, 1, kind="ogre")
    view = on(
        "0" * 9, a=ally(0, 1), b=foe(8, 1, kind="harpy", elevation=5), c=flier, d=foe(6, 1, kind="harpy", elevation=30)
    )
    side = side_view(view, cover(view, "a", "b"), "a", "b")
    assert {figure.who: figure.blocks for figure in side.others} == {"c": True, "d": False}


@pytest.mark.parametrize("seed", range(24))
def test_in_a_side_view_each_blocked_line_ends_on_something_and_no_clear_one_is_underground(seed):
    view = random_board(seed, hilly=True)
    board, own = board_of(view.layout), view.space("asker")
    view = view.with_components("probe", Position.of(view.space("probe").in_layer(40)))
    for there in (board.standing((x, y)) for x in range(WIDTH) for y in range(HEIGHT) if (x + y + seed) % 3 == 0):
        if not board.fits(Space.at(there.square)) or not squares_apart(own, there):
            continue
        side = side_view(view, ruling := cover_at(view, "asker", there), "asker", there)
        assert tuple(ray.blocker for ray in side.rays) == ruling.blockers
        solids = [(strip.left, strip.right, -99, strip.high) for strip in side.ground] + [b[:4] for b in side.blocks]
        solids += [(f.left, f.right, f.space.z, f.space.z + f.space.span) for f in side.others if f.blocks]
        for start, end, blocker, (x, z) in side.rays:
            if blocker:
                assert any(a - 0.01 < x < b + 0.01 and c - 0.01 < z < d + 0.01 for a, b, c, d in solids), (
                    there,
                    blocker,
                )
                continue
            for part in range(1, 20):
                x, z = (a + (b - a) * part / 20 for a, b in zip(start, end, strict=True))
                assert not any(s.left + 0.01 < x < s.right - 0.01 and z < s.low - 0.01 for s in side.ground), there
