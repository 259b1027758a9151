"""Whose view the screen shows, when people who play different sides share it."""

from collections.abc import Collection, Iterator

from game.battle.battle import Battle
from game.model.map_objects import Gate
from game.model.turn_state import Hidden, Readied
from game.model.view import View


class HotSeat(Collection[str]):
    """As a collection, the people's creatures on the side that has the screen."""

    def __init__(self, battle: Battle, humans: Collection[str]) -> None:
        self._battle, self._humans, view = battle, humans, battle.view
        sides = [view.side(who) for who in (battle.decider or "", *view.turn.order) if who in humans]
        self.side = sides[0] if sides else ""
        self.curtained = len(set(sides)) > 1 and not view.turn.over and has_secrets(view)
        """Until the next person says that the other has looked away."""

    def __contains__(self, who: object) -> bool:
        return who in self._humans and self._battle.view.side(str(who)) == self.side

    def __iter__(self) -> Iterator[str]:
        return (who for who in self._humans if who in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def pass_to(self, who: str) -> None:
        self.side, self.curtained = self._battle.view.side(who), has_secrets(self._battle.view)


def has_secrets(view: View) -> bool:
    """Whether the sides' views may differ."""
    found = any(gate.found_by and not gate.open for _, gate in view.all(Gate))
    return view.layout.ground.fog_of_war or found or bool(view.all(Hidden) or view.all(Readied))
