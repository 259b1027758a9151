"""Reads the sentences of a stat block, wherever it came from. Each reader also says what it could not read."""

import re
from typing import NamedTuple, cast

from game.content.files import slug
from game.model.definitions import Apply, Damage, Save
from game.model.dice import Dice
from game.model.equipment import Attack
from game.model.vocabulary import DAMAGE_TYPES, FEET, DamageType
from game.model.words import When

_TYPE = "|".join(DAMAGE_TYPES)
_DAMAGE = rf"(?P<flat>\d+) ?(?:\((?P<dice>[\dd +-]+)\))? ?(?P<type>{_TYPE})(?P<choice> or (?:{_TYPE}))? damage"
_FEET = r" ?(?:ft|feet)\b\.?"


class Prose:
    """Text that is consumed from the front."""

    def __init__(self, text: str) -> None:
        self.rest = " ".join(re.sub("[−–]", "-", text).split())

    def take(self, pattern: str) -> re.Match[str] | None:
        """Consumes the pattern, and the punctuation before it, if it comes next."""
        if found := re.match(rf"[ ,.]*(?:{pattern})", self.rest, re.IGNORECASE):
            self.rest = self.rest[found.end() :]
        return found


class ReadAttack(NamedTuple):
    attack: Attack
    unread: tuple[str, ...]
    """Riders, limits on the target, and anything else that `attack` leaves out."""


def read_attack(name: str, text: str) -> ReadAttack | None:
    """None if the text is no attack roll. Impossible dice raise `ValueError`."""
    prose = Prose(text)
    head = prose.take(r"(?:melee or ranged|melee|ranged) (weapon|spell) attack ?: ?([+-]) ?(\d{1,3}) to hit")
    if not head:
        return None
    aside = prose.take(r"\(.*?\)")
    reach = prose.take(rf"reach (\d{{1,4}}){_FEET}")
    ranges = prose.take(rf"(?:or |and )?ranged? (\d{{1,4}})(?:(?:{_FEET})? ?/ ?(\d{{1,4}}))?{_FEET}")
    prose.take(r"one (?:target|creature)(?= ?\.)")
    limit = prose.take(r"(.*?)hit ?:")
    if not limit or not (reach or ranges):
        return None
    damage, versatile, skipped = _hit(prose)
    name = re.sub(r"\s*\(.*", "", name).strip()
    trip = prose.take(
        r"if the target is a creature, it must succeed on a DC (\d+) Strength saving throw or be knocked prone"
    )
    attack = Attack(
        slug(name),
        name,
        damage,
        # A swarm bites at 0 ft, from a space that creatures cannot share here.
        reach=max(FEET, int(reach[1])) if reach else None,
        range=(int(ranges[1]), int(ranges[2] or ranges[1])) if ranges else None,
        versatile=versatile,
        bonus=int(head[2] + head[3]),
        spell=head[1].lower() == "spell",
        riders=(Save("str", int(trip[1]), fail=(Apply(("prone",)),)),) if trip else (),
    )
    unread = (part.strip(" ,.") for part in (aside[0] if aside else "", limit[1], *skipped, prose.rest))
    return ReadAttack(attack, tuple(filter(None, unread)))


def _hit(prose: Prose) -> tuple[tuple[Damage, ...], Dice | None, list[str]]:
    if not (first := prose.take(_DAMAGE)):
        return (), None, []
    skipped = []
    # An attack has one damage. A creature that throws a weapon has a better one for melee, so keep the thrown damage.
    if thrown := prose.take(rf"in melee or {_DAMAGE} at range"):
        skipped.append(f"{first[0]} in melee")
        first = thrown
    both_hands = prose.take(rf"(?:or )?{_DAMAGE} if (?:used|wielded) with two hands(?: to make a melee attack)?")
    found = [first]
    while more := prose.take(rf"plus {_DAMAGE}"):
        found.append(more)
    skipped += [part["choice"] for part in found if part["choice"]]
    return tuple(map(_damage, found)), _damage(both_hands).dice if both_hands else None, skipped


def _damage(found: re.Match[str]) -> Damage:
    return Damage(Dice.parse(found["dice"] or found["flat"]), cast("DamageType", found["type"].lower()))


def read_defence(text: str) -> When | None:
    """When a resistance, immunity or vulnerability applies. None unless the whole text is understood."""
    prose = Prose(text.lower())
    kinds = []
    while kind := prose.take(rf"(?:and )?({_TYPE})"):
        kinds.append(kind[1])
    when = [" or ".join(kinds)] if kinds else []
    if prose.take("damage from spells"):
        when.append("spell")
    elif prose.take("from nonmagical (?:weapons|attacks)"):
        # A fall is not magical, but is no weapon either.
        when += ["weapon", "not magic"]
        if metal := prose.take("that aren['’]t (silvered|adamantine)"):
            when.append(f"not {metal[1]}")
    return tuple(when) if when and not prose.rest else None
