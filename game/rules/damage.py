"""Damage on its way to a creature, and what immunity, resistance and vulnerability make of it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.model.rolls import DamagePart
from game.model.srd_terms import WOUNDS, DamageType, Wound
from game.model.view import View
from game.rules.creature.riding import mount_of
from game.rules.grid.water import fights_underwater
from game.rules.traits.exceptions import ignores
from game.rules.traits.modifiers import modifiers_for

Defence = Literal["immune", "resist", "vulnerable"]

_WOUND_FROM_AVERAGE = (10, 20, 40)


class DamagePacket(NamedTuple):
    parts: tuple[DamagePart, ...]
    tier: Wound = "light"
    """What it deals where there are wounds."""
    tags: frozenset[str] = frozenset()
    source: str | None = None
    halved: int = 0
    """How many times."""
    once: tuple[str, ...] = ()
    """Marks of the once-a-turn extras in it."""
    evaded: bool = False
    """Whether it is Evasion that halved it."""

    @property
    def tags_and_types(self) -> frozenset[str]:
        return self.tags.union(part.type for part in self.parts if part.type)


class Damage(NamedTuple):
    who: str
    packet: DamagePacket
    defences: tuple[tuple[DamageType | None, Defence], ...] = ()

    def against(self, kind: DamageType | None) -> list[Defence]:
        return [defence for each, defence in self.defences if each == kind]

    def taken(self, amounts: Iterable[tuple[DamageType | None, int]]) -> int:
        """Given what was rolled of each type."""
        total = odd = 0
        for kind, amount in amounts:
            # The whole is halved, not each type, so an odd point carries over.
            amount, odd = divmod(amount + odd, 2**self.packet.halved)
            for defence in self.against(kind) if self.defences else ():
                amount = 0 if defence == "immune" else amount // 2 if defence == "resist" else amount * 2
            total += amount
        return total


def damage_to(view: View, who: str, packet: DamagePacket) -> Damage:
    found: list[tuple[DamageType | None, Defence]] = []
    for kind in dict.fromkeys([part.type for part in packet.parts]):
        tags = packet.tags | {kind} if kind else packet.tags
        for defence in ("immune", "resist", "vulnerable"):
            if modifiers_for(view, who, defence, packet.source, tags) or (
                defence == "resist" and _sheltered(view, who, packet.source, tags)
            ):
                found.append((kind, defence))
                if defence == "immune":
                    break
    return Damage(who, packet, tuple(found))


def _sheltered(view: View, who: str, source: str | None, tags: frozenset[str]) -> bool:
    """Water gives resistance to fire, and a mount may give some to its rider."""
    if (
        "fire" in tags
        and fights_underwater(view, who)
        and not (source and ignores(view, source, "quenching", who, tags))
    ):
        return True
    return bool((mount := mount_of(view, who)) and modifiers_for(view, mount, "rider-resist", source, tags))


def average_of(parts: Iterable[DamagePart]) -> int:
    return sum(int(part.dice.average) for part in parts)


def wound_for_average(parts: Iterable[DamagePart]) -> Wound:
    average = average_of(parts)
    return WOUNDS[sum(average >= least for least in _WOUND_FROM_AVERAGE)]
