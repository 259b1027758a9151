"""The lab's overlays give, on every square, the answer that a real question gets."""

from random import Random

import pytest

from game.geometry.squares import Space, squares_of
from game.model.commands import AttackCommand, Move
from game.model.creature import Position
from game.preview.range_maps import bands_of, costs_everywhere
from game.preview.visibility_map import WIDEST, cover_map, sight_map
from game.rules.combat.opportunity_attacks import threatened_squares
from game.rules.combat.weapons import find_attack
from game.rules.grid.board import board_of
from game.rules.grid.cover import cover_at
from game.rules.grid.distance import distance
from game.rules.grid.vision import why_unseen
from game.rules.plans import ask
from game.rules.refusal import Refusal
from tests.story import Fight, ally, foe

WIDTH, HEIGHT = 11, 9


def cover_everywhere(view, who):
    return list(cover_map(view, who))[-1].found


def sight_everywhere(view, who):
    return list(sight_map(view, who))[-1].found


def random_board(seed, hilly=False):
    """The probe waits in the bottom right, behind nothing that matters: each test moves it."""
    random = Random(seed)
    marks = random.choice(["#", "##+=", "#=|!", "#%*,", ":~_#=", "#+=|!%*:~_"])
    share = random.choice([0.08, 0.2, 0.35])
    rows = [[random.choice(marks) if random.random() < share else "." for _ in range(WIDTH)] for _ in range(HEIGHT)]
    places = random.sample([(x, y) for x in range(0, WIDTH - 1, 2) for y in range(0, HEIGHT - 1, 2)], 5)
    sizes = [random.choice(["medium", "medium", "large"]) for _ in places[:-1]] + ["medium"]
    taken = {s for at, size in zip(places, sizes, strict=True) for s in squares_of(Space.at(at, 1 + (size == "large")))}
    for x, y in taken:
        rows[y][x] = "."
    walls = []
    while len(walls) < seed % 3 * 3:
        x, y, length = random.randrange(WIDTH), random.randrange(HEIGHT), random.randint(1, 3)
        ways = [(length, 0), (0, length)] + [(1, 1), (1.3, 0.4), (0.5, 0)] * (seed % 6 > 2)
        dx, dy = random.choice(ways)
        crossed = {(x + i, y + j) for i in range(-1, 4) for j in range(-1, 4) if i < dx and j < dy}
        if x + dx <= WIDTH and y + dy <= HEIGHT and not (crossed & taken and (dx * dy or "large" in sizes)):
            walls.append([[x, y], [x + dx, y + dy]])
        elif random.random() < 0.05:
            break
    asker = ally(*places[0], size=sizes[0], weapons=["longbow", "dagger"], darkvision=random.choice([0, 15]))
    relief = {}
    if hilly:
        heights = [[0] * WIDTH for _ in range(HEIGHT)]
        for _ in range(seed % 4):
            x, y, top = random.randrange(WIDTH), random.randrange(HEIGHT), random.randint(1, 4)
            for u, v in squares_of(Space(x - 2, y - 2, 4)):
                heights[v % HEIGHT][u % WIDTH] = top
        relief = {"heights": ["".join(str(top + seed % 5) for top in row) for row in heights], "sunlit": True}
    view = Fight(
        "\n".join(map("".join, rows)),
        **relief,
        walls=walls,
        rules=random.choice(["standard", "srd", "drolanar", "forums"]),
        options={"diagonals": random.choice(["equal", "alternating"]), "crawl_extra_feet": random.choice([5, 5, 3])},
        asker=asker | {"conditions": ["prone"] * (seed % 4 == 3)},
        friend=ally(*places[1], size=sizes[1]),
        first=foe(*places[2], size=sizes[2]),
        second=foe(*places[3], size=sizes[3], conditions=["prone"] * (seed % 2)),
        probe=foe(*places[4], conditions=["prone"]),
    ).view
    for who in random.sample(["asker", "friend", "first"], 1 + seed % 2) if hilly else ():
        view = view.with_components(
            who, Position.of(view.space(who).in_layer(view.space(who).z + random.randint(1, 3)))
        )
    return view


def probed(view):
    """Each free square, and the world with the probe on it. Being prone, it gave no cover where it was."""
    taken = {square for body in view.bodies.values() if body.id != "probe" for square in squares_of(body.space)}
    for square in sorted({(x, y) for x in range(WIDTH) for y in range(HEIGHT)} - taken):
        if board_of(view.layout).fits(Space.at(square)):
            yield square, view.with_components("probe", Position.of(board_of(view.layout).standing(square)))


def cover_asked(view, target):
    plan = ask(view, AttackCommand(by="asker", target=target, using="longbow"))
    if isinstance(plan, Refusal):
        assert "total cover" in plan.reason
        return "total"
    return plan.cover.level


@pytest.mark.parametrize("hilly", [False, True])
@pytest.mark.parametrize("seed", range(24))
def test_cover_and_sight_on_every_square_are_what_an_attack_there_meets(seed, hilly):
    view = random_board(seed, hilly)
    covers, sights = cover_everywhere(view, "asker"), sight_everywhere(view, "asker")
    for square, there in probed(view):
        assert covers[square] == cover_asked(there, "probe"), square
        assert sights[square] == why_unseen(there, "asker", "probe"), square
    for who in ("friend", "first", "second"):
        assert {covers[square] for square in squares_of(view.space(who))} == {cover_asked(view, who)}


@pytest.mark.parametrize("hilly", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_the_cost_of_every_square_is_what_a_move_there_costs(seed, hilly):
    view = random_board(seed, hilly)
    if hilly:
        own = view.space("asker")
        view = view.with_components("asker", Position.of(board_of(view.layout).standing(own.square, own.span)))
    costs = costs_everywhere(view, "asker")
    for square in ((x, y) for x in range(WIDTH) for y in range(HEIGHT)):
        plan = ask(view, Move(by="asker", to=square))
        arrives = not isinstance(plan, Refusal) and plan.steps and plan.steps[-1].end.square == square
        assert costs.get(square) == (plan.cost if arrives else None), square


@pytest.mark.parametrize("rules", ["standard", "forums"])
@pytest.mark.parametrize("weapon", ["dagger", "shortbow", "glaive"])
def test_range_bands_are_the_terms_of_an_attack_at_each_distance(rules, weapon):
    view = Fight("." * 110, rules=rules, asker=ally(0, 0, weapons=[weapon]), probe=foe(1, 0)).view
    bands = bands_of(view, "asker", find_attack(view, "asker", weapon))
    for x in range(1, 110):
        there = view.with_components("probe", Position(x, 0))
        plan, feet = ask(there, AttackCommand(by="asker", target="probe")), distance(there, "asker", "probe")
        found = [band[2:] for band in bands if band.nearest <= feet <= band.farthest]
        if isinstance(plan, Refusal):
            assert not found
        else:
            far = any(term.rule == "range" for term in plan.test.terms)
            assert found == [("melee" if not plan.ranged else "disadvantage" if far else "normal", plan.band)]


def test_a_huge_map_is_surveyed_around_the_creature():
    random = Random(1)
    rows = ["".join("#" if random.random() < 0.03 and y != 70 else "." for _ in range(120)) for y in range(100)]
    walls = [[[84, 2], [84, 98]], [[2, 75], [118, 75]]]
    view = Fight("\n".join(rows), walls=walls, asker=ally(80, 70), far=foe(1, 70), near=foe(76, 70)).view
    covers = cover_everywhere(view, "asker")
    assert WIDEST**2 * 0.9 < len(covers) < WIDEST**2
    for square in random.sample(sorted(covers), 150):
        assert covers[square] == cover_at(view, "asker", Space.at(square)).level


def test_a_creature_dragged_over_a_wall_has_no_answers():
    view = Fight(".#..", asker=ally(0, 0), probe=foe(3, 0)).view.with_components("asker", Position(1, 0))
    assert cover_everywhere(view, "asker") == sight_everywhere(view, "asker") == costs_everywhere(view, "asker") == {}


@pytest.mark.parametrize("seed", range(6))
def test_reach_marks_the_squares_where_a_melee_attack_is_allowed(seed):
    view = random_board(seed)
    marked = threatened_squares(view, "first")
    for square, there in probed(view):
        assert (square in marked) != isinstance(ask(there, AttackCommand(by="first", target="probe")), Refusal), square


def test_costs_are_found_afresh_when_another_creature_moves_into_the_way():
    view = Fight(".....", asker=ally(0, 0), probe=foe(4, 0)).view
    assert costs_everywhere(view, "asker")[3, 0] == 15
    assert costs_everywhere(view.with_components("probe", Position(2, 0)), "asker") == {(1, 0): 5}


@pytest.mark.parametrize("seed", range(3))
def test_cover_among_rough_cave_walls_that_hide_one_another(seed):
    random = Random(seed)

    def rough(at, start):
        line = [[at + random.randint(-2, 2) / 8, start + step / 2] for step in range(11)]
        return [point[::-1] for point in line] if random.random() < 0.5 else line

    walls = [rough(at, random.randint(0, 8)) for at in (2, 4, 4, 9, 9, 11, 12)]
    view = Fight("\n".join(["." * 14] * 14), walls=walls, asker=ally(6, 6), probe=foe(0, 0)).view
    covers = cover_everywhere(view, "asker")
    assert covers == {square: cover_at(view, "asker", Space.at(square)).level for square in covers}
    assert {"none", "total"} <= set(covers.values())
