"""What a lens is pointed at, and what it makes of it."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.geometry.squares import Space, Square
from game.model.commands import AttackCommand, Cast, Move, UseFeature
from game.model.limits import HIGHEST_FEET, LOWEST_FEET
from game.model.srd_terms import FEET
from game.model.terrain import Point
from game.model.view import View
from game.preview.side_view import SideView
from game.rules.grid.board import board_of
from game.rules.grid.cover import CoverResult
from game.rules.grid.distance import distance
from game.ui.board.camera import Camera
from game.ui.lab.lenses.marks import Mark, Marks
from game.ui.playback.seats import creature_at, handle_of
from game.ui.widgets.page import Page

Question = Move | AttackCommand | Cast | UseFeature


class Height:
    """That of the move or the area that is asked about."""

    def __init__(self) -> None:
        self.elevation: int | None = None
        self.usual = 0
        """The layer, were none set."""

    def step(self, view: View, by: int) -> None:
        feet = (self.usual * FEET if self.elevation is None else self.elevation) + by * FEET
        feet = max(LOWEST_FEET, min(feet, HIGHEST_FEET, (board_of(view.layout).ceiling - 1) * FEET))
        self.elevation = None if feet == self.usual * FEET else feet

    def reset(self) -> bool:
        """Returns whether one was set."""
        was, self.elevation = self.elevation, None
        return was is not None


class Subject(NamedTuple):
    view: View
    """With a dragged creature where it is being held."""
    who: str = ""
    target: str = ""
    point: Point | None = None
    height: Height | None = None

    @property
    def elevation(self) -> int | None:
        return self.height.elevation if self.height else None

    @property
    def square(self) -> Square:
        return math.floor(self._on_map[0]), math.floor(self._on_map[1])

    @property
    def corner(self) -> Square:
        """The nearest grid point."""
        return round(self._on_map[0]), round(self._on_map[1])

    @property
    def pointed(self) -> str:
        return creature_at(self.view, self._on_map) or ""

    @property
    def _on_map(self) -> Point:
        (x, y), ground = self.point or (0, 0), self.view.layout.ground
        return min(max(x, 0), ground.width - 0.01), min(max(y, 0), ground.height - 0.01)

    def filled_in(self) -> "Subject":
        """With nothing chosen, it is about whoever's turn it is and the nearest foe."""
        view, who, target, point, _ = self
        if who not in view.bodies:
            who = view.turn.active if view.bodies and view.turn.active in view.bodies else next(iter(view.bodies), "")
        if target == who or target not in view.bodies:
            others = [other for other in view.bodies if other != who]
            target = min(others, key=lambda o: (view.side(o) == view.side(who), distance(view, who, o)), default="")
        if point is None and who:
            point = handle_of(view, target or who)
        return self._replace(who=who, target=target, point=point)


class Reading(NamedTuple):
    about: str
    verdict: str = ""
    detail: str = ""
    marks: Marks | None = None
    key: Sequence[tuple[Mark, str]] = ()
    tags: Sequence[tuple[Space, str]] = ()
    """Words to put beside spaces."""
    over: Callable[[Page, Camera], None] | None = None
    """Draws whatever goes over the tokens."""
    question: Question | None = None
    whole: bool = True
    """Until it is, the lens has more marks for each frame."""
    cover: CoverResult | None = None
    """Whose lines `over` draws."""
    side: SideView | None = None
    """For the card."""


class Lens:
    id: str
    name: str
    icon: str
    tip: str
    rows = 0
    """Of controls, at the foot of its card."""
    needs_creature = True

    def read(self, subject: Subject, board: object) -> Reading:
        """`board` is equal for as long as only the pointer moves."""
        raise NotImplementedError

    def draw_controls(self, page: Page, rows: list[Rect], subject: Subject) -> None:
        pass

    def click(self, subject: Subject) -> bool:
        return False

    def choices(self) -> object:
        """Whatever its controls have set."""
        return None
