"""The keyboard's pointer on the map."""

from game.geometry.squares import Space, apart_on_the_map, squares_apart, squares_of
from game.model.map_objects import Gate
from game.model.terrain import Point
from game.ui.playback.seats import IN_SQUARE, bare_point, creatures_over, handle_of, on_token
from game.ui.session.session import Session

_NEAR = 6
"""How far off a door is still a target, in squares."""


class Cursor:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.point: Point | None = None
        """None while the mouse is in use."""

    def move(self, across: int, down: int) -> None:
        shown = self._session.shown
        (x, y), ground = self.point or self._home(), shown.layout.ground
        column, row = min(max(0, int(x) + across), ground.width - 1), min(max(0, int(y) + down), ground.height - 1)
        self.point = column + IN_SQUARE, row + IN_SQUARE

    def come_home(self) -> None:
        self.point = self.point and self._home()

    def cycle(self, by: int) -> None:
        if targets := self._targets():
            now = targets.index(self.point) if self.point in targets else -1 if by > 0 else 0
            self.point = targets[(now + by) % len(targets)]

    def sift(self, by: int) -> bool:
        """Goes to the next of the creatures over its square, and then to the bare square. Returns whether it could."""
        if not self.point:
            return False
        shown, square = self._session.shown, (int(self.point[0]), int(self.point[1]))
        over = creatures_over(shown, square)
        points = [*(handle_of(shown, who, square) for who in over), *filter(None, [bare_point(shown, square)])]
        if over:
            pointed = on_token(shown, self.point)
            self.point = points[((over.index(pointed) if pointed in over else len(over)) + by) % len(points)]
        return bool(over)

    def _home(self) -> Point:
        shown = self._session.shown
        return (IN_SQUARE, IN_SQUARE) if shown.turn.active in shown.secrets else handle_of(shown, shown.turn.active)

    def _targets(self) -> list[Point]:
        """Nearest first: those that a half-aimed order could take, or else foes, things, doors and allies."""
        shown, selection = self._session.shown, self._session.selection
        me = shown.bodies.get(shown.turn.active)
        if me is None:
            return []
        bodies = sorted(shown.bodies.values(), key=lambda body: squares_apart(body.space, me.space))
        legal = [body for body in bodies if not selection.openings.isdisjoint(squares_of(body.space))]
        foes, allies = (
            [handle_of(shown, b.id) for b in legal or bodies if (b.side == me.side) == mine] for mine in (False, True)
        )
        if selection.draft:
            return foes + allies
        doors = [point for _, gate in shown.all(Gate) if gate.kind == "door" for point in _handles(gate)]
        near = [(x, y) for x, y in doors if apart_on_the_map(Space(int(x), int(y), 1), me.space) <= _NEAR]
        # A turn begins with the cursor at home, so that comes last, and the nearest foe next.
        allies.sort(key=lambda point: point == self._home())
        return list(dict.fromkeys([*foes, *(thing.middle for thing in selection.things), *near, *allies]))


def _handles(door: Gate) -> list[Point]:
    if door.at:
        return [] if door.open else [(door.at[0] + IN_SQUARE, door.at[1] + IN_SQUARE)]
    return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in door.along[:1]]
