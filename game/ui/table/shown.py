"""The world as the screen shows it. The rules finish a command at once; this copy catches up an event at a time."""

from typing import Any, cast

from msgspec.structs import replace

from game.model.components import COMPONENTS, Component
from game.model.creature import Budget, Health, Identity, Position
from game.model.effects import Conditions, Effect
from game.model.events import EffectChanged, Event, GateMoved, Harmed, Healed, Moved, StatusChanged, TurnBegan
from game.model.fixtures import Gate
from game.model.turn import BATTLE, Turn
from game.model.view import C, View


class Shown(View):
    def __init__(self, live: View) -> None:
        self.book, self.rules, self.layout, self.bodies = live.book, live.rules, live.layout, dict(live.bodies)
        self._parts: dict[type, dict[str, Component]] = {kind: dict(live.all(kind)) for kind in COMPONENTS.values()}
        people = [identity for _, identity in self.all(Identity)]
        ranked = sorted(people, key=lambda one: (one.control != "human", one.side != "party"))
        self.home = ranked[0].side if ranked else ""
        """The side that is drawn as allies."""

    def get(self, who: str, kind: type[C]) -> C:
        return cast("C", self._parts[kind][who])

    def find(self, who: str, kind: type[C]) -> C | None:
        return cast("C | None", self._parts[kind].get(who))

    def all(self, kind: type[C]) -> list[tuple[str, C]]:
        return cast("list[tuple[str, C]]", list(self._parts[kind].items()))

    def knows(self, who: str | None) -> bool:
        return who in self._parts[Identity]

    def follow(self, event: Event, live: View) -> None:
        """Whatever an event changes that is not followed here appears when its command has played out."""
        if not self.knows(getattr(event, "who", None)):
            return
        match event:
            case TurnBegan(who, number) if who in self.turn.order:
                self._change(BATTLE, Turn, index=self.turn.order.index(who), round=number)
                self._parts[Budget][who] = Budget(number)
            case Moved(who=who, end=end, feet=feet):
                self._parts[Position][who] = Position(*end)
                self._change(who, Budget, moved=self.get(who, Budget).moved + feet)
                self._place_body(who)
            case Harmed(who, health) | Healed(who, health):
                self._parts[Health][who] = replace(health, status=self.get(who, Health).status)
            case StatusChanged(who, status):
                self._change(who, Health, status=status)
                self._place_body(who)
            case EffectChanged(who=who, trait=trait, began=began):
                kept = [effect for effect in self.get(who, Conditions).effects if effect.trait.id != trait]
                self._parts[Conditions][who] = Conditions((*kept, *(_effects(live, who, trait) if began else ())))
            case GateMoved(gate=gate, open=is_open):
                self._change(gate, Gate, open=is_open)
                self.layout = self.laid_out(self.layout.ground, [each for _, each in self.all(Gate)])

    def _change(self, who: str, kind: type[C], **fields: Any) -> None:
        self._parts[kind][who] = replace(self.get(who, kind), **fields)


def _effects(live: View, who: str, trait: str) -> list[Effect]:
    return [effect for effect in live.get(who, Conditions).effects if effect.trait.id == trait]
