"""Who rides whom."""

from game.model.creature import Riding, Stats
from game.model.view import View
from game.rules.creature.conditions import incapacitated

_BIDDABLE_UP_TO = 10
"""In Intelligence. The SRD says only that intelligent creatures, such as dragons, act independently."""


def mount_of(view: View, who: str) -> str | None:
    return riding.mount if (riding := view.find(who, Riding)) else None


def rider_of(view: View, who: str) -> str | None:
    for rider, riding in view.all(Riding):
        if riding.mount == who:
            return rider
    return None


def steed_of(view: View, who: str) -> str:
    """Whose legs it moves on: those of a mount that it controls, or else its own."""
    riding = view.find(who, Riding)
    return riding.mount if riding and riding.controls and not incapacitated(view, who) else who


def controller_of(view: View, who: str) -> str | None:
    """The rider on whose turn it moves."""
    for rider, riding in view.all(Riding):
        if riding.mount == who and steed_of(view, rider) == who:
            return rider
    return None


def can_be_controlled(stats: Stats) -> bool:
    return stats.type != "dragon" and stats.abilities.int_ <= _BIDDABLE_UP_TO
