"""The events that one side witnesses under fog of war."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.model.creature import Identity
from game.model.events import Attacked, Event, GateMoved, InitiativeRolled, Moved, PowerUsed, Rolled, TurnBegan
from game.model.knowledge import Contacts, Perceived
from game.model.notices import Acted, Found, HidingChanged, Noted, Prevented, Spotted
from game.model.view import View


class Witness:
    """It is told a battle's events in order. `view` is the true world, and is asked only for sides and names."""

    def __init__(self, view: View, side: str) -> None:
        self._view, self.side = view, side
        self._located: set[str] = set()
        self._unseen_turn: TurnBegan | None = None
        self._begun = False
        """Whoever is located before the first turn is there from the start, and is not said to arrive."""
        self._unseen_gate: GateMoved | None = None
        """Just worked by a stranger, whom the open door may now show."""

    @property
    def knows_the_turn(self) -> bool:
        """Whether it has located the creature whose turn this is, at any time in that turn."""
        return self._unseen_turn is None

    def resume(self, contacts: Contacts | None) -> None:
        """The lab changes what a side knows with no event."""
        self._located = {who for who, each in contacts.creatures.items() if each.located} if contacts else set()

    def told(self, events: Iterable[Event]) -> list[Event]:
        """Without all that it missed, and without the names of those whom it has not located."""
        seen: list[Event] = []
        for event in events:
            if isinstance(event, Perceived):
                if event.side == self.side:
                    self._perceive(event, seen)
                continue
            self._unseen_gate = event if isinstance(event, GateMoved) and not self._knows(event.who) else None
            if isinstance(event, TurnBegan):
                self._begun, self._unseen_turn = True, None if self._knows(event.who) else event
            if self._knows(getattr(event, "who", None)) and (kept := self._censored(event)):
                seen.append(kept)
        return seen

    def _knows(self, who: str | None) -> bool:
        return not who or who in self._located or self._is_ours(who)

    def _is_ours(self, who: str) -> bool:
        identity = self._view.find(who, Identity)
        return identity is not None and identity.side == self.side

    def _perceive(self, event: Perceived, seen: list[Event]) -> None:
        for who, contact in event.contacts.items():
            if contact and contact.located:
                self._located.add(who)
            elif who in self._located:
                self._located.remove(who)
                # The step that took it out of view would show where it went.
                for at in reversed(range(len(seen))):
                    step = seen[at]
                    if isinstance(step, Perceived) and who in step.spotted:
                        break
                    if isinstance(step, Moved) and step.who == who:
                        if contact and step.end == contact.space:
                            break
                        del seen[at]
        seen.append(event)
        for who in event.spotted:
            contact = event.contacts[who]
            if self._unseen_turn and self._unseen_turn.who == who:
                seen.append(self._unseen_turn)
                self._unseen_turn = None
            if self._begun and contact and not contact.health.gone and self._view.find(who, Identity):
                seen.append(Spotted(who, contact.space, contact.how == "seen"))
        if (gate := self._unseen_gate) and gate.who in event.spotted and gate.gate in event.things:
            seen.append(gate)

    def _censored(self, event: Event) -> Event | None:
        match event:
            case InitiativeRolled(rolls):
                return InitiativeRolled(tuple(roll for roll in rolls if self._knows(roll.test.by)))
            case PowerUsed(targets=targets):
                return replace(event, targets=tuple(filter(self._knows, targets)))
            case HidingChanged(who, how, noticed_by):
                known = tuple(filter(self._knows, noticed_by))
                return HidingChanged(who, how, known) if known or how == "hid" or not noticed_by else None
            case Rolled(who, roll) if any(self._names_a_stranger(term.source) for term in roll.test.against):
                return Rolled(who, replace(roll, test=replace(roll.test, against=())))
            case Noted(who, "tactics") if not self._is_ours(who):
                return None
            case Prevented(reason=reason) if self._names_a_stranger(reason):
                return None
            case Attacked(target=other) | Acted(target=other) | Found(creature=other) if not self._knows(other):
                return None
        return event if self._knows(getattr(event, "marked", None)) else None

    def _names_a_stranger(self, words: str) -> bool:
        return any(one.name in words and not self._knows(who) for who, one in self._view.all(Identity))
