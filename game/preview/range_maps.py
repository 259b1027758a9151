"""Questions about squares, not creatures, for the lab's overlays."""

from collections.abc import Hashable, Iterable
from math import inf
from typing import Literal, NamedTuple

from game.geometry.pathfinding import Edge, cost_of, end_of, search
from game.geometry.squares import Square
from game.model.commands import Move
from game.model.creature import Budget
from game.model.definitions import Power
from game.model.equipment import Attack
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.actions.casting import PowerPlan, plan_activation
from game.rules.actions.move import MovePlan
from game.rules.actions.move_search import paths_from
from game.rules.combat.attack import farthest, is_ranged
from game.rules.combat.ranges import range_policy
from game.rules.creature.riding import steed_of
from game.rules.grid.board import Board, board_cache
from game.rules.movement.mover import Mover
from game.rules.movement.routes import Routes
from game.rules.movement.step_costs import Gait
from game.rules.plans import ask
from game.rules.powers.activation import Activation
from game.rules.refusal import Refusal

_Steps = list[tuple[int, int]]


class Band(NamedTuple):
    """A stretch of distance over which an attack is made on the same terms."""

    nearest: int
    farthest: int
    kind: Literal["melee", "normal", "disadvantage"]
    name: str | None
    """Under rules that name their bands."""


def costs_everywhere(view: View, who: str, z: int | None = None) -> dict[Square, int]:
    """The cheapest move to each square that the creature could stop in, however long. A fall ends a move."""
    mover = Mover(view, steed_of(view, who))
    if not mover.board.fits(mover.start):
        return {}
    if z is not None or not mover.on_the_flat:
        costs = Routes(mover, z, z is not None and z < mover.board.rim_under(mover.start)).costs(lambda *_: inf)
        costs |= _into_pits(view, who, mover, costs) if z is None and mover.board.pitted else {}
    else:
        costs = _searched(mover) if mover.gait.crawl_feet % FEET else _flooded(mover)
    for square in mover.busy:
        if square in costs and mover.in_the_way(
            mover.space_at(square) if z is None else mover.steps.filled((*square, z))
        ):
            del costs[square]
    if not costs.get(mover.start.square):
        costs.pop(mover.start.square, None)
    return costs


def bands_of(view: View, who: str, attack: Attack) -> list[Band]:
    policy, bands = range_policy(view), list[Band]()
    for feet in range(FEET, farthest(view, who, attack) + 1, FEET):
        hindered = any(term.mode == "disadvantage" for term in policy.terms(attack, feet))
        ranged = is_ranged(view, who, attack, feet)
        band = Band(feet, feet, "melee" if not ranged else "disadvantage" if hindered else "normal", policy.band(feet))
        if bands and bands[-1][2:] == band[2:]:
            band = band._replace(nearest=bands.pop().nearest)
        bands.append(band)
    return bands


def lay_area(view: View, who: str, power: Power, point: Square, z: int | None = None) -> PowerPlan | Refusal:
    """The plan of a power with an area, whether or not the creature has it."""
    try:
        return plan_activation(view, Activation(who, power, power.level, z=z), (), point)
    except Refusal as refusal:
        return refusal.with_traceback(None)


def _flooded(mover: Mover) -> dict[Square, int]:
    """Each diagonal is charged half of a second diagonal's price, and the half left over is dropped at the end.

    Squares are numbered, since numbers hash and sort far quicker than tuples.
    """
    extra, (x, y), width = mover.second_diagonal, mover.start.square, mover.board.width
    whole, first = 2 * extra or 2, extra * mover.view.get(mover.who, Budget).odd_diagonal

    def numbered(edges: Iterable[Edge]) -> _Steps:
        return [(ty * width + tx, 2 * feet + extra * diagonal) for (tx, ty), feet, diagonal in edges]

    known = {} if (crowd := mover.crowd) is None else _known_steps(mover.board, mover.gait, extra, crowd)

    def steps(number: int, _: int) -> _Steps:
        return known.get(number) or known.setdefault(number, numbered(mover.edges((number % width, number // width))))

    found = {(n % width, n // width): twice for _, _, n, twice, _ in search([y * width + x], steps, spent=first)}
    settled = set(found)
    for here in _brinks(mover) & settled:
        for to, price in numbered(mover.edges_with_falls(here)):
            if (square := (to % width, to // width)) not in settled:
                found[square] = min(found[here] + price, found.get(square, found[here] + price))
    return {square: twice // whole * whole // 2 for square, twice in found.items()}


@board_cache(4)
def _known_steps(board: Board, gait: Gait, extra: int, crowd: Hashable) -> dict[int, _Steps]:
    """A store for the steps out of each square, which dragging the mover does not change."""
    return {}


def _searched(mover: Mover) -> dict[Square, int]:
    """Slower, for house rules whose costs are not whole squares."""
    costs: dict[Square, int] = {}

    def until_it_falls(here: Square) -> Iterable[Edge]:
        fallen = here != mover.start.square and mover.space_at(here).z < mover.board.floor
        return () if fallen and not mover.board.is_all(mover.start, Terrain.PIT) else mover.edges_with_falls(here)

    for trail in paths_from(mover, edges=until_it_falls):
        costs.setdefault(end_of(trail), cost_of(trail))
    return costs


def _into_pits(view: View, who: str, mover: Mover, costs: dict[Square, int]) -> dict[Square, int]:
    """The search in three dimensions leaves out every move that ends in a fall."""
    brinks = _brinks(mover) & costs.keys()
    near = {edge[0] for square in brinks for edge in mover.edges_with_falls(square)}
    pits = (square for square in near - costs.keys() if mover.board.at(square) is Terrain.PIT)
    moves = {square: ask(view, Move(who, to=square)) for square in pits}
    return {s: m.cost for s, m in moves.items() if isinstance(m, MovePlan) and m.steps and m.steps[-1].end.square == s}


def _brinks(mover: Mover) -> set[Square]:
    rows = enumerate(mover.board.rows)
    pits = [(x, y) for y, row in rows if Terrain.PIT in row for x, mark in enumerate(row) if mark == Terrain.PIT]
    return {(x + dx, y + dy) for x, y in pits for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
