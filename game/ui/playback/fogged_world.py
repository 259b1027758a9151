"""The shown world under fog of war: one side's view, which learns and forgets as the events play."""

from msgspec.structs import replace

from game.geometry.square_sets import unpacked
from game.model.creature import Health, Identity, Position
from game.model.events import Event, GateMoved, TurnBegan, ZoneChanged
from game.model.knowledge import Contact, Perceived, Survey
from game.model.spellcasting import Zone
from game.model.turn import BATTLE, Turn
from game.model.turn_state import Hidden
from game.model.view import C, View
from game.rules.fog.known_ground import known_ground, known_light
from game.rules.fog.known_view import KnownView, things_by_kind, turn_as_known
from game.rules.fog.memory import Knowledge, knowledge_of, refreshed
from game.ui.playback.shown_world import ShownWorld, home_side


class FoggedWorld(ShownWorld):
    survey: Survey

    def __init__(self, live: View, side: str, knowledge: Knowledge | None = None, only: str = "") -> None:
        knowledge = knowledge or knowledge_of(live, side)
        self._known = KnownView(live, side, knowledge, only=only)
        super().__init__(self._known, ())
        self.viewer, self._sides, self.home, self.drawn_ground = side, {side}, home_side(live), live.layout.ground
        self.survey, self.seen_light = knowledge.survey, self._known.seen_light
        self._contacts, self._things = dict(knowledge.contacts.creatures), dict(knowledge.remembered.things)
        self._whole_turn = live.turn
        self._mark()

    @classmethod
    def at_a_glance(cls, live: View, side: str, only: str = "") -> "FoggedWorld":
        """What a side, or one creature, perceives right now. Only a side under fog of war has memories too."""
        if live.turn.over:
            live = live.with_components(BATTLE, replace(live.turn, over=False))
        old = Knowledge() if only else knowledge_of(live, side)
        return cls(live, side, refreshed(live, side, old, only or None), only)

    def get(self, who: str, kind: type[C]) -> C:
        found = self.find(who, kind)
        return self._known.get(who, kind) if found is None else found

    def follow(self, event: Event, live: View) -> None:
        if isinstance(event, Perceived):
            self._learn(event, live)
        elif isinstance(event, TurnBegan) and event.who in (order := self._whole_turn.order):
            self._whole_turn = replace(self._whole_turn, index=order.index(event.who), round=event.round)
            super().follow(event, live)
        # Gates and others' zones change only as they are seen to.
        elif not isinstance(event, GateMoved | ZoneChanged) or (
            isinstance(event, ZoneChanged) and self.is_played(event.who)
        ):
            super().follow(event, live)

    def _learn(self, event: Perceived, live: View) -> None:
        self.answers = {}
        for who, contact in event.contacts.items():
            self._meet(who, contact, live)
        if event.contacts:
            self._parts[Turn][BATTLE] = turn_as_known(self._whole_turn, self._parts[Identity], self.bodies)
            self._mark()
        if event.things:
            self._things = {key: thing for key, thing in (self._things | event.things).items() if thing}
            own = {key: zone for key, zone in self.all(Zone) if self.is_played(zone.owner)}
            self._parts |= things_by_kind(self._things | own)
        if event.survey:
            self.survey, self.seen_light = event.survey, known_light(self.drawn_ground, event.survey)
        if event.survey or event.things:
            self.layout = self.laid_out(known_ground(self.drawn_ground, unpacked(self.survey.explored)))

    def _meet(self, who: str, contact: Contact | None, live: View) -> None:
        self._contacts.pop(who, None)
        self._contacts |= {who: contact} if contact else {}
        if contact and (contact.located or contact.health.gone) and live.find(who, Identity):
            if not self.knows(who):
                self._admit(who, live)
                self._parts[Hidden].pop(who, None)
            self._parts[Position][who], self._parts[Health][who] = Position.of(contact.space), contact.health
            self.secrets.pop(who, None)
            self._place_body(who)
        else:
            self.bodies.pop(who, None)
            for parts in self._parts.values():
                parts.pop(who, None)

    def _mark(self) -> None:
        contacts = sorted(self._contacts.items())
        self.markers = {who: each.space for who, each in contacts if not each.located and not each.health.gone}
        self.secrets = {who: space.square for who, space in self.markers.items()}
        self.heard = frozenset(who for who, each in contacts if each.how == "heard")
