"""Gaps that a long jump clears, as part of a way toward a foe."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from game.geometry.pathfinding import Edge
from game.geometry.squares import DIRECTIONS, Space, Square
from game.model.commands import Jump, Move
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.action_economy import usable_speed
from game.rules.actions.jump import jump_feet
from game.rules.actions.move import RUN_UP, MovePlan
from game.rules.creature.riding import steed_of
from game.rules.grid.board import Board, board_cache
from game.rules.movement.mover import Mover, mover_of
from game.rules.plans import is_legal, plan


def edges_with_jumps(mover: Mover) -> Callable[[Square], Iterable[Edge]]:
    """A jump is priced with its run-up, and is never longer than one turn's move allows."""
    view, board, gait = mover.view, mover.board, mover.gait
    if (board.level and not board.pitted) or gait.flies or gait.floats or gait.drags or gait.crawl_feet or mover.feared:
        return mover.edges
    longest = min(jump_feet(view, mover.who, True) // FEET + 1, (usable_speed(view, mover.who).walk - RUN_UP) // FEET)

    def leaps(here: Square) -> Iterator[Edge]:
        for arc in _arcs(board, gait.span, here, longest):
            if not any(map(mover.in_the_way, arc)):
                yield arc[-1].square, len(arc) * FEET + RUN_UP, arc[-1].x != here[0] and arc[-1].y != here[1]

    return lambda here: chain(mover.edges(here), leaps(here))


def leap(view: View, who: str, to: Square) -> Jump | Move | None:
    """From the brink: the jump, or else a step back and a step forward, which give it a run."""
    if is_legal(view, jump := Jump(who, to)):
        return jump
    mover = mover_of(view, steed_of(view, who))
    for back, *_ in sorted(mover.edges(here := mover.start.square)):
        run = plan(view, run_up := Move(who, (back, here)))
        if isinstance(run, MovePlan) and not any(s.provokes for s in run.steps) and is_legal(run.after(view), jump):
            return run_up
    return None


@board_cache(1 << 13)
def _arcs(board: Board, span: int, square: Square, longest: int) -> tuple[tuple[Space, ...], ...]:
    """The spaces that each jump over a drop passes through. It lands at most 5 ft lower."""
    start, found = board.standing(square, span), []
    for way in DIRECTIONS if board.at(square) not in (Terrain.WATER, Terrain.CLIMB, Terrain.LOW_WALL) else ():
        arc, here = list[Space](), start
        while len(arc) < longest and board.fits(to := here.shifted(*way)) and not board.bars_step(here, to):
            arc.append(here := to)
            if (drop := start.z - board.ground_under(to)) <= 1:
                if drop >= 0 and arc[1:]:
                    found.append(tuple(arc))
                break
    return tuple(found)
