"""What a beat is made of. Places are in squares, so a cue knows nothing of the camera."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pygame import Vector2

from game.geometry.squares import Square
from game.model.rolls import Roll
from game.ui.kit import palette
from game.ui.kit.palette import Colour

TUMBLE_SECONDS = 0.26
"""How long a d20 rolls before it shows its face."""

Shot = Literal["arrow", "spear", "knife", "axe", "stone", "bolt", "dart"]
Figure = Literal["cut", "stab", "smash", "sparks", "rise", "sigil", "blast", "cone", "line"]

_AREAS = ("blast", "cone", "line")


class Pose(NamedTuple):
    shift: tuple[float, float] = (0, 0)
    flash: float = 0
    opacity: float = 1
    scale: float = 1
    turn: float = 0
    """In degrees."""
    lift: float = 0
    """Off its shadow, which stays on the ground."""


class FloatingText(NamedTuple):
    """Words that float up from a creature."""

    who: str
    words: str
    colour: Colour = palette.TEXT
    loud: bool = False
    icon: str = ""

    @property
    def seconds(self) -> float:
        return 1.1


class DieThrow(NamedTuple):
    """A d20 beside the creature that rolled it."""

    who: str
    roll: Roll
    above: bool = False
    tumble: float = TUMBLE_SECONDS

    @property
    def seconds(self) -> float:
        return 1.7


class Burst(NamedTuple):
    """Light and debris, from `source` to `at`."""

    figure: Figure
    element: str
    """A type of damage, or "heal", "magic" or "dust"."""
    source: Vector2
    at: Vector2
    size: float = 1
    squares: tuple[Square, ...] = ()
    shake: float = 0

    @property
    def seconds(self) -> float:
        return 0.95 if self.figure in _AREAS else 0.7 if self.figure in ("rise", "sigil") else 0.4


class Projectile(NamedTuple):
    start: Vector2
    end: Vector2
    shot: Shot
    element: str = ""


class Sound(NamedTuple):
    name: str


Cue = FloatingText | DieThrow | Burst | Sound


class Animation(NamedTuple):
    seconds: float = 0
    lands: float = 0
    """The share of the time after which the event has happened."""
    who: str | None = None
    pose: Callable[[float], Pose] = lambda _: Pose()
    opening: tuple[Cue, ...] = ()
    landing: tuple[Cue, ...] = ()
    missiles: tuple[Projectile, ...] = ()
    looses: float = 0
    """The share of the time at which missiles leave, or a blow begins."""
    loosing: tuple[Cue, ...] = ()
    aims: tuple[tuple[Vector2, Vector2], ...] = ()
    """From whom to whom. With reduced motion, a still line says so in place of the lunge or the missile."""
