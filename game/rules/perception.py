"""What a side knows: the world without the foes that are hidden from it, and the events that it witnesses."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, cast

from msgspec.structs import replace

from game.geometry.squares import Square
from game.model.creature import Position
from game.model.events import Attacked, Event, PowerUsed, StatusChanged
from game.model.map_objects import Gate
from game.model.notices import HidingChanged
from game.model.turn_state import Hidden
from game.model.view import C, View
from game.rules.fog.known_view import KnownView
from game.rules.grid.board import board_of


class Happening(NamedTuple):
    event: Event
    witnessed: bool


def secrets_from(view: View, side: str) -> dict[str, Square]:
    """The creatures whose place nobody of this side knows, each with the square where it was last seen."""
    if not (hiding := view.all(Hidden)):
        return {}
    ours = {body.id for body in view.bodies.values() if body.side == side and body.up}
    foes = ((who, hidden) for who, hidden in hiding if who in view.bodies and view.side(who) != side)
    return {who: hidden.last_seen for who, hidden in foes if ours and ours <= set(hidden.from_)}


def knows_of(sides: Collection[str], gate: Gate) -> bool:
    return gate.kind != "trapdoor" or gate.open or any(side in gate.found_by for side in sides)


def as_known_to(view: View, side: str, exposed: Collection[str] = ()) -> View:
    """`exposed` are hidden foes that have been given away, as by bumping into them."""
    if view.layout.ground.fog_of_war:
        return KnownView(view, side, exposed=exposed)
    secrets = {who: square for who, square in secrets_from(view, side).items() if who not in exposed}
    return _SideView(view, secrets) if secrets else view


def witness(events: Iterable[Event], before: Collection[str], after: Collection[str]) -> Iterator[Happening]:
    """None of what a hidden foe does, until it gives itself away. `before` and `after` are the side's secrets."""
    hidden = set(before)
    for event in events:
        who = getattr(event, "who", "")
        gives_away = isinstance(event, PowerUsed | StatusChanged | HidingChanged) and who not in after
        if gives_away or isinstance(event, Attacked):
            hidden.discard(who)
        if isinstance(event, PowerUsed) and hidden:
            event = replace(event, targets=tuple(target for target in event.targets if target not in hidden))
        yield Happening(event, who not in hidden)


class _SideView(View):
    """A hidden foe takes up no space in it, and seems to be where it was last seen."""

    def __init__(self, base: View, secrets: dict[str, Square]) -> None:
        self._base, self.book, self.rules, self.layout = base, base.book, base.rules, base.layout
        self.bestiary = base.bestiary
        self.bodies = {who: body for who, body in base.bodies.items() if who not in secrets}
        self._places = {
            who: Position.of(board_of(base.layout).standing(square, base.space(who).span))
            for who, square in secrets.items()
        }

    def get(self, who: str, kind: type[C]) -> C:
        return cast("C", self._places[who]) if kind is Position and who in self._places else self._base.get(who, kind)

    def find(self, who: str, kind: type[C]) -> C | None:
        return self.get(who, kind) if kind is Position and who in self._places else self._base.find(who, kind)

    def all(self, kind: type[C]) -> list[tuple[str, C]]:
        found = self._base.all(kind)
        return [(who, self.get(who, kind)) for who, _ in found] if kind is Position else found
