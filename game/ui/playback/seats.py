"""Where each token is drawn, and so whom a point on the map picks. Places and sizes are in squares."""

import math
from typing import Literal, NamedTuple

from game.geometry.squares import DIRECTIONS, Space, Square, centre, squares_of
from game.model.creature import Riding
from game.model.terrain import Point
from game.model.view import View, memoized
from game.rules.grid.board import Board, board_of
from game.rules.movement.falling import carrier_of
from game.rules.movement.mover import gait_of
from game.rules.movement.step_costs import has_hold

Stance = Literal["stand", "fly", "climb", "burrow", "fall"]
IN_SQUARE = 0.49
"""Just short of the middle, so that the nearest grid point is always the top left one."""
_MARGIN, _SUNK, _CLINGING = 0.12, 0.8, 0.84
_LEAST_LIFT, _MOST_LIFT, _LIFT_A_LAYER = 0.17, 0.3, 0.025


class Seat(NamedTuple):
    space: Space
    foot: Point
    """Where its middle would be, were it not lifted."""
    size: float
    lift: float = 0
    stance: Stance = "stand"
    covered: bool = False
    """Whether another token lies over its top left."""
    mount: str | None = None
    stacked: bool = False

    @property
    def middle(self) -> Point:
        return self.foot[0], self.foot[1] - self.lift

    def holds(self, point: Point) -> bool:
        return math.dist(point, self.middle) <= self.size / 2

    def part(self, share: float, along: float) -> "Seat":
        """A smaller one inside it, from the top left (-1) to the bottom right (1)."""
        shift = along * self.size * (1 - share) * 0.56
        return self._replace(foot=(self.foot[0] + shift, self.foot[1] + shift), size=self.size * share)


def stance_of(view: View, who: str, space: Space) -> Stance:
    board = board_of(view.layout)
    if space.z <= (ground := board.ground_under(space)):
        return "stand" if space.z == ground else "burrow"
    gait = gait_of(view, who)
    if gait.flies or gait.floats:
        return "fly"
    if has_hold(board, gait, space):
        return "climb"
    return "fly" if space == view.space(who) and carrier_of(view, who) else "fall"


def seat_alone(view: View, who: str, space: Space) -> Seat:
    """Were it there, with the square to itself."""
    board, stance, (x, y), size = (
        board_of(view.layout),
        stance_of(view, who, space),
        centre(space),
        space.span - _MARGIN,
    )
    if stance == "fly":
        lift = min(_MOST_LIFT, _LEAST_LIFT + _LIFT_A_LAYER * (space.z - board.ground_under(space) - 1))
        # In the top row it would be lifted off the map, so its shadow goes down instead.
        return Seat(space, (x, y + lift * (space.y == 0)), size, lift, stance)
    if stance == "climb":
        dx, dy = _toward_the_face(board, space)
        return Seat(space, (x + 0.2 * dx, y + 0.2 * dy), size * _CLINGING, 0, stance)
    return Seat(space, (x, y), size * (_SUNK if space.z < board.rim_under(space) else 1), 0, stance)


def seats_of(view: View) -> dict[str, Seat]:
    """In the order that they are drawn. Small tokens lie over large ones at any height, or they would be lost."""
    return _seats(view, None)


def on_token(view: View, point: Point) -> str | None:
    return next((who for who, seat in reversed(seats_of(view).items()) if seat.holds(point)), None)


def creature_at(view: View, point: Point) -> str | None:
    """The token under the point, or else the nearest of those over its square."""
    seats, over = seats_of(view), creatures_over(view, (math.floor(point[0]), math.floor(point[1])))
    return on_token(view, point) or min(
        over, key=lambda who: math.dist(point, seats[who].middle) - seats[who].size / 2, default=None
    )


def creatures_over(view: View, square: Square) -> list[str]:
    """The topmost token first."""
    return [who for who, seat in reversed(seats_of(view).items()) if square in squares_of(seat.space)]


def handle_of(view: View, who: str, square: Square | None = None) -> Point:
    """A point that picks it, for the keyboard's cursor: in that square, if there is such a point."""
    space, seat = view.space(who), seats_of(view).get(who)
    points = [(x + IN_SQUARE, y + IN_SQUARE) for x, y in (square or space.square, space.square)]
    if seat:
        (x, y), out = seat.middle, seat.size * 0.3
        points += [(x, y), *((x + dx * out, y + dy * out) for dx, dy in reversed(DIRECTIONS))]
    own = [point for point in points if (int(point[0]), int(point[1])) in squares_of(space)]
    own.sort(key=lambda point: bool(square) and (int(point[0]), int(point[1])) != square)
    return next((point for point in own if on_token(view, point) == who), points[0])


def bare_point(view: View, square: Square) -> Point | None:
    """A corner of the square that no token covers."""
    corners = ((square[0] + x, square[1] + y) for x, y in ((0.03, 0.97), (0.97, 0.03), (0.97, 0.97), (0.03, 0.03)))
    return next((point for point in corners if not on_token(view, point)), None)


@memoized
def _seats(view: View, _: None) -> dict[str, Seat]:
    bodies = view.bodies
    riders = {
        riding.mount: who
        for who, riding in view.all(Riding)
        if who in bodies and riding.mount in bodies and bodies[who].space == bodies[riding.mount].space
    }
    stacks: dict[tuple[Square, int], list[str]] = {}
    for body in sorted(bodies.values(), key=lambda body: (-body.space.span, body.space.z)):
        if body.id not in riders.values():
            stacks.setdefault((body.space.square, body.space.span), []).append(body.id)
    seats = {}
    for stack in stacks.values():
        for place, who in enumerate(stack):
            seat = seat_alone(view, who, bodies[who].space)
            if above := len(stack) - 1:
                seat = seat._replace(foot=centre(seat.space), lift=seat.lift / 3, covered=place < above, stacked=True)
                seat = seat._replace(size=seat.space.span - _MARGIN).part(
                    0.7 if above == 1 else 0.55, 1 - 2 * place / above
                )
            # A rider whose mount has just dropped is still as wide as the mount, by the rules.
            stranded = (riding := view.find(who, Riding)) and view.space(riding.mount) == seat.space
            seats[who] = _saddle(seat) if stranded else seat
            if rider := riders.get(who):
                seats[who] = seat.part(0.86, 0.9)._replace(covered=True)
                seats[rider] = _saddle(seat)._replace(mount=who)
    # A token that was fanned out may have come after a higher one of its size.
    return dict(sorted(seats.items(), key=lambda each: (-each[1].space.span, each[1].space.z)))


def _saddle(mount: Seat) -> Seat:
    return mount.part(0.5 if mount.space.span > 1 else 0.6, -0.85)


def _toward_the_face(board: Board, space: Space) -> Square:
    def rise(way: Square) -> int:
        beside = squares_of(space.shifted(*way))
        return max(board.ground(s) if board.fits(Space.at(s)) else space.z + 1 for s in beside if s not in own)

    own = squares_of(space)
    way = max(DIRECTIONS[:4], key=rise)
    return way if rise(way) > space.z else (0, 0)
