"""The world as the screen shows it. The rules finish a command at once; this copy catches up an event at a time.

Foes that are hidden from the player take up no space in it, so no preview that is made from it gives them away.
"""

from collections.abc import Collection, Iterable
from typing import Any, cast

from msgspec.structs import replace

from game.battle.history import Entry, unpacked
from game.geometry.squares import Space, Square
from game.model.components import COMPONENTS, Component
from game.model.creature import Budget, Health, Identity, Position, Riding, Stats
from game.model.effects import ActiveEffects, Effect
from game.model.events import (
    Damaged,
    EffectChanged,
    Event,
    GateMoved,
    Healed,
    Moved,
    StatusChanged,
    TurnBegan,
    ZoneChanged,
)
from game.model.knowledge import Survey
from game.model.map_objects import Gate
from game.model.notices import Acted, FormChanged
from game.model.spellcasting import Zone
from game.model.turn import BATTLE, Turn
from game.model.turn_state import Hidden
from game.model.view import C, View
from game.rules.creature.riding import rider_of
from game.rules.perception import knows_of, secrets_from


def home_side(view: View) -> str:
    people = [identity for _, identity in view.all(Identity)]
    return min(people, key=lambda one: (one.control != "human", one.side != "party")).side if people else ""


def sole_side(view: View, humans: Collection[str]) -> str | None:
    """If they are all on one."""
    sides = {one.side for who, one in view.all(Identity) if who in humans}
    return sides.pop() if len(sides) == 1 else None


class WorldCopy(View):
    def __init__(self, live: View) -> None:
        self.book, self.rules, self.layout, self.bodies = live.book, live.rules, live.layout, dict(live.bodies)
        self._parts: dict[type, dict[str, Component]] = {kind: dict(live.all(kind)) for kind in COMPONENTS.values()}
        self.bestiary = live.bestiary
        self.home = home_side(self)
        """The side that is drawn as allies."""

    def get(self, who: str, kind: type[C]) -> C:
        return cast("C", self._parts[kind][who])

    def find(self, who: str, kind: type[C]) -> C | None:
        return cast("C | None", self._parts[kind].get(who))

    def all(self, kind: type[C]) -> list[tuple[str, C]]:
        return cast("list[tuple[str, C]]", list(self._parts[kind].items()))

    def knows(self, who: str | None) -> bool:
        return who in self._parts[Identity]

    def unknown_to(self, humans: Collection[str]) -> dict[str, Square]:
        """Someone who only watches sees everything."""
        secrets = secrets_from(self, sole_side(self, humans) or self.home) if self._parts[Hidden] and humans else {}
        return {who: at for who, at in secrets.items() if who not in humans}

    def wind_back(self, entry: Entry) -> None:
        for (who, kind), before in unpacked(entry.changes).items():
            if before is None:
                self._parts[kind].pop(who, None)
            else:
                self._parts[kind][who] = before
            if kind is Health and before is None:
                self.bodies.pop(who, None)
            elif kind is Health:
                self._place_body(who)


class ShownWorld(WorldCopy):
    viewer: str | None = None
    """Under fog of war, the side whose view this is. The next three are for that too."""
    survey: Survey | None = None
    markers: dict[str, Space] = {}
    """Where lost foes were last located."""
    heard: frozenset[str] = frozenset()
    """Those who are located but not seen."""

    def __init__(self, live: View, humans: Collection[str], exposed: str | None = None) -> None:
        super().__init__(live)
        self.drawn_ground = live.layout.ground
        """The whole map, which the scenery draws under any fog of war."""
        self._sides = {self.side(who) for who in humans}
        self.secrets = {who: at for who, at in sorted(self.unknown_to(humans).items()) if who != exposed}
        """The hidden foes, each with the square where it was last seen."""
        for who in self.secrets:
            del self._parts[Hidden][who], self.bodies[who]
        self.answers = {}

    def is_played(self, who: str) -> bool:
        """Whether its side's plans are the player's to know."""
        return not self._sides or self.side(who) in self._sides

    def trapdoors(self, found: bool) -> list[Square]:
        """The closed ones."""
        closed = (gate for _, gate in self.all(Gate) if gate.kind == "trapdoor" and not gate.open)
        return [g.at for g in closed if g.at and found == (not self._sides or knows_of(self._sides, g))]

    def reveal(self, who: str) -> None:
        del self.secrets[who]
        self.answers = {}
        self._place_body(who)

    def follow(self, event: Event, live: View) -> None:
        """Whatever an event changes that is not followed here appears when its command has played out."""
        self.answers = {}
        if isinstance(event, Moved) and not self.knows(event.who):
            self._admit(event.who, live)
        if not self.knows(getattr(event, "who", None)):
            return
        match event:
            case TurnBegan(who, number) if who in self.turn.order:
                self._change(BATTLE, Turn, index=self.turn.order.index(who), round=number)
                self._parts[Budget][who] = Budget(number)
            case Moved(who=who, start=start, end=end, how=how, feet=feet):
                self._parts[Position][who] = Position.of(end)
                self._change(who, Budget, moved=self.get(who, Budget).moved + feet * (how != "fell"))
                self._place_body(who)
                self._carry_auras(who, end.x - start.x, end.y - start.y)
                self._parts[Riding].pop(who, None)
                if rider := rider_of(self, who):
                    self._seat(rider, who)
            case Acted(who, "mount", str(mount)) if self.knows(mount):
                self._parts[Riding][who] = live.find(who, Riding) or Riding(mount)
                self._seat(who, mount)
            case FormChanged(who):
                self._admit(who, live, (Identity, Stats, Health))
            case Damaged(who, health) | Healed(who, health):
                self._parts[Health][who] = replace(health, status=self.get(who, Health).status)
            case StatusChanged(who, status):
                self._change(who, Health, status=status)
                self._place_body(who)
            case EffectChanged(who=who, trait=trait, began=began):
                kept = [effect for effect in self.get(who, ActiveEffects).effects if effect.trait.id != trait]
                self._parts[ActiveEffects][who] = ActiveEffects((*kept, *(_effects(live, who, trait) if began else ())))
            case GateMoved(gate=gate, open=is_open):
                self._change(gate, Gate, open=is_open)
                self._lay_out()
            case ZoneChanged(zone=key, began=began):
                self._parts[Zone].pop(key, None)
                if began and (zone := live.find(key, Zone)):
                    self._parts[Zone][key] = zone
                self._lay_out()

    def _place_body(self, who: str) -> None:
        if who not in self.secrets:
            super()._place_body(who)

    def _admit(self, who: str, live: View, kinds: Iterable[type[Component]] = COMPONENTS.values()) -> None:
        """A creature that joins in mid-battle, as half of a pudding does, or that changes its form."""
        for kind in kinds:
            if part := live.find(who, kind):
                self._parts[kind][who] = part

    def _seat(self, rider: str, mount: str) -> None:
        start, end = self.space(rider), self.space(mount)
        self._parts[Position][rider] = Position.of(end)
        self._place_body(rider)
        self._carry_auras(rider, end.x - start.x, end.y - start.y)

    def _lay_out(self) -> None:
        self.layout = self.laid_out(self.layout.ground)

    def _carry_auras(self, who: str, across: int, down: int) -> None:
        for key, zone in self.all(Zone):
            if zone.follows and zone.owner == who:
                self._change(key, Zone, squares=tuple((x + across, y + down) for x, y in zone.squares))

    def _change(self, who: str, kind: type[C], **fields: Any) -> None:
        self._parts[kind][who] = replace(self.get(who, kind), **fields)


def _effects(live: View, who: str, trait: str) -> list[Effect]:
    return [effect for effect in live.get(who, ActiveEffects).effects if effect.trait.id == trait]
