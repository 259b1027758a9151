"""A foe's reach on the map, for a creature at some height."""

from typing import NamedTuple

from game.geometry.squares import Space, Square
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import why_idle
from game.rules.combat.opportunity_attacks import reaches
from game.rules.creature.riding import mount_of
from game.rules.grid.board import Board, board_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import feet_between
from game.rules.movement.mover import gait_of
from game.rules.movement.step_costs import Gait
from game.rules.movement.ways import Course, course_of, rests_on


class Level(NamedTuple):
    """How high a creature would be over each square. By default it is of one square, and on foot."""

    board: Board
    gait: Gait = Gait(1)
    tall: int = 1
    course: Course | None = None
    z: int | None = None

    def cube_nearest(self, square: Square, foe: Space) -> Space | None:
        """None if it could not be there."""
        if self.z is None:
            feet = rests_on(self.board, self.gait, self.course)(square)
        else:
            feet = self.board.space_at(square, 1, self.z, self.gait.burrows)
        return feet.in_layer(min(foe.z, feet.z + self.tall - 1)) if feet and foe.z > feet.z else feet


def level_of(view: View, who: str, z: int | None = None) -> Level:
    """At the end of a move to the layer `z`, or else of a plain one."""
    board, space, gait = board_of(view.layout), view.space(who), gait_of(view, mount_of(view, who) or who)
    return Level(board, Gait(1, gait.flies, burrows=gait.burrows), space.span, course_of(board, gait, space), z)


def reach_map(view: View, foe: str, level: Level) -> set[Square]:
    if why_idle(view, foe):
        return set()
    space, feet = view.space(foe), max(reaches(view, foe).values(), default=0)
    near = (level.cube_nearest(square, space) for square in level.board.squares_in(space.grown(feet // FEET)))
    return {
        there.square
        for there in near
        if there and 0 < feet_between(view.rules, space, there) <= feet and not walled_off(view, space, there)
    }
