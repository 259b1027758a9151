"""Lasting spell areas, and whom they act on."""

from game.geometry.squares import Space, squares_of
from game.model.magic import Zone
from game.model.view import View
from game.rules.circumstances import Situation, holds
from game.rules.powers import leaves_out


def acts_on(view: View, zone: Zone, who: str) -> bool:
    if leaves_out(view, zone.power, zone.owner, who):
        return False
    return holds(zone.power.target_when, Situation(view, zone.owner, who))


def zones_at(view: View, who: str, space: Space) -> list[tuple[str, Zone]]:
    """Those that would act on it there."""
    squares = set(squares_of(space))
    return [
        (key, zone) for key, zone in view.all(Zone) if not squares.isdisjoint(zone.squares) and acts_on(view, zone, who)
    ]


def met_by_step(view: View, who: str, start: Space, end: Space) -> list[tuple[str, Zone]]:
    """The zones whose operations this step sets off, if it has not entered them already this turn."""
    left = {key for key, _ in zones_at(view, who, start)}
    return [
        (key, zone)
        for key, zone in zones_at(view, who, end)
        if "step" in zone.rules.at or ("enter" in zone.rules.at and key not in left)
    ]
