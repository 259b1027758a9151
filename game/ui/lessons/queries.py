"""Questions put to a board by pointing at it. Nothing here changes the board."""

import math

from game.geometry.squares import Square
from game.model.commands import CreatureCommand, Move
from game.model.terrain import Point
from game.model.view import View
from game.preview.action_menu.choice import Choice
from game.preview.action_menu.choices import choices
from game.ui.input.aiming import passes_by
from game.ui.lessons.slides import Slide, asking
from game.ui.playback.seats import IN_SQUARE, creature_at, creatures_over, handle_of
from game.ui.widgets.memo import Memo

_HINT = "Point at a square to ask about moving there, or at a creature to ask about attacking it."


class PointerQueries:
    def __init__(self, view: View) -> None:
        self._view, self._slide = view, Memo[Slide]()
        self.square: Square | None = None
        """The last one pointed at, so that its answer stays while the pointer goes to a button."""
        self._point: Point = (0, 0)
        self.choose(view.turn.active)

    @property
    def weapon(self) -> Choice | None:
        return self.weapons[0] if self.weapons else None

    @property
    def slide(self) -> Slide:
        question = self._question()
        hint = Slide(f"{_HINT} {self._view.name(self.asker)} is asking: click another creature to ask for it instead.")
        return self._slide.get((self.asker, question), lambda: asking(self._view, question) if question else hint)

    def choose(self, who: str) -> None:
        self.asker = who
        attacks = [choice for choice in choices(self._view, who) if choice.group == "attack" or choice.staple]
        self.weapons = sorted(attacks, key=lambda choice: not choice.in_hand)

    def pick(self) -> None:
        """Whoever is pointed at asks from now on."""
        if self.square and (who := creature_at(self._view, self._point)):
            self.choose(who)

    def point(self, point: Point) -> None:
        if self._view.layout.ground.holds(square := (math.floor(point[0]), math.floor(point[1]))):
            self.square, self._point = square, point

    def sift(self) -> None:
        """Goes on to the next of those who share the square."""
        if self.square and (over := creatures_over(self._view, self.square)):
            now = creature_at(self._view, self._point)
            self._point = handle_of(self._view, over[(over.index(now) + 1) % len(over) if now in over else 0])

    def nudge(self, way: tuple[int, int]) -> None:
        x, y = self.square or self._view.space(self.asker).square
        self.point((x + way[0] + IN_SQUARE, y + way[1] + IN_SQUARE))

    def next_weapon(self) -> None:
        self.weapons = self.weapons[1:] + self.weapons[:1]

    def _question(self) -> CreatureCommand | None:
        if self.square is None:
            return None
        who = creature_at(self._view, self._point)
        if who is None or (
            self.asker in self._view.bodies and passes_by(self._view, self.asker, self._point, self.square)
        ):
            return Move(self.asker, to=self.square)
        return self.weapon.at(who) if self.weapon and who != self.asker else None
