"""The world as one side knows it under fog of war. The screen and the computer both work from this alone."""

from collections.abc import Collection
from typing import Any, cast

from msgspec.structs import replace

from game.geometry.square_sets import unpacked
from game.geometry.squares import Space
from game.model.components import COMPONENTS, CREATURE_PARTS, Component
from game.model.creature import Health, Identity, Position, Riding, Stats
from game.model.effects import ActiveEffects
from game.model.knowledge import MIND, Contacts, Remembered, Survey, Thing, mind_of
from game.model.map_objects import Gate, Lever, Stunt
from game.model.spellcasting import Zone
from game.model.turn import BATTLE, Turn
from game.model.turn_state import Hidden
from game.model.view import C, View
from game.rules.fog.known_ground import known_ground, known_light
from game.rules.fog.memory import THINGS, Knowledge, knowledge_of


class KnownView(View):
    """A snapshot. It lists only the creatures that are located, and the bodies that are remembered.

    An effect or a goal may still name another creature, so `get` answers for it, as it was last known.
    """

    def __init__(
        self, base: View, side: str, knowledge: Knowledge | None = None, exposed: Collection[str] = (), only: str = ""
    ) -> None:
        """With `only`, the rest of the side is known only by that creature's contacts."""
        self._base, self.book, self.rules, self.bestiary = base, base.book, base.rules, base.bestiary
        survey, contacts, remembered = knowledge or knowledge_of(base, side)
        self._contacts, everyone = contacts.creatures, dict(base.all(Identity))
        present = {who for who, one in everyone.items() if (who == only if only else one.side == side)}
        present.update(exposed, (who for who, each in self._contacts.items() if each.located))
        fallen = {who for who, each in self._contacts.items() if each.health.gone} - present
        self._strangers = strangers = everyone.keys() - present - fallen
        parts: dict[type, dict[str, Any]] = {
            kind: {key: part for key, part in base.all(kind) if key not in strangers and not key.startswith(MIND)}
            for kind in COMPONENTS.values()
        }
        self._parts = parts
        for who in fallen & everyone.keys():
            parts[Position][who], parts[Health][who] = (
                Position.of(self._contacts[who].space),
                self._contacts[who].health,
            )
            parts[ActiveEffects][who] = ActiveEffects()
        for who, hidden in parts[Hidden].items():
            parts[Hidden][who] = replace(hidden, from_=tuple(foe for foe in hidden.from_ if foe not in strangers))
        parts[Riding] = {who: each for who, each in parts[Riding].items() if each.mount not in strangers}
        own = {key: zone for key, zone in base.all(Zone) if base.side(zone.owner) == side}
        parts |= things_by_kind(remembered.things | own)
        mind = mind_of(side)
        parts |= {Survey: {mind: survey}, Contacts: {mind: contacts}, Remembered: {mind: remembered}}
        self.bodies = {who: body for who, body in base.bodies.items() if who in present}
        parts[Turn] = {BATTLE: turn_as_known(base.turn, parts[Identity], self.bodies)}
        ground = base.layout.ground
        self.layout = self.laid_out(known_ground(ground, unpacked(survey.explored)))
        self.seen_light, self.answers = known_light(ground, survey), {}

    def get(self, who: str, kind: type[C]) -> C:
        try:
            return cast("C", self._parts[kind][who])
        except KeyError:
            return cast("C", self._last_known(who, kind))

    def find(self, who: str, kind: type[C]) -> C | None:
        found = self._parts[kind].get(who)
        if found is None and who in self._strangers and kind in CREATURE_PARTS:
            found = self._last_known(who, kind)
        return cast("C | None", found)

    def all(self, kind: type[C]) -> list[tuple[str, C]]:
        return list(self._parts[kind].items())

    def _last_known(self, who: str, kind: type[C]) -> Component:
        contact = self._contacts.get(who)
        if kind is Position:
            return Position.of(contact.space if contact else Space(0, 0, 1))
        if kind is Health:
            return contact.health if contact else Health(self._base.get(who, Stats).max_hp)
        return ActiveEffects() if kind is ActiveEffects else self._base.get(who, kind)


def things_by_kind(things: dict[str, Thing]) -> dict[type, dict[str, Any]]:
    """A lever or a stunt is not known to open a gate that has not been seen."""
    parts: dict[type, dict[str, Any]] = {kind: {} for kind in THINGS}
    for key, thing in sorted(things.items()):
        if isinstance(thing, Lever | Stunt):
            thing = replace(thing, opens=tuple(gate for gate in thing.opens if isinstance(things.get(gate), Gate)))
        parts[type(thing)][key] = thing
    return parts


def turn_as_known(turn: Turn, known: Collection[str], standing: Collection[str]) -> Turn:
    """While an unknown creature acts, it still seems to be the turn before. Nobody seems to win by default."""
    order = tuple(who for who in turn.order if who in known)
    active, number = turn.active, turn.round
    if active not in known and order:
        shown = [who for who in order if who in standing] or order
        earlier = [who for who in shown if turn.order.index(who) < turn.index]
        active = earlier[-1] if earlier else shown[-1 if number > 1 else 0]
        number -= not earlier and number > 1
    initiative = {who: total for who, total in turn.initiative.items() if who in known}
    index = order.index(active) if order else 0
    return replace(turn, order=order, initiative=initiative, index=index, round=number, contested=False)
