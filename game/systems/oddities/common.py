"""Oddities that spells, features and monsters share."""

from game.model.creature import Health
from game.systems.damage import revive, set_status
from game.systems.oddities.occasion import Occasion, Oddity


def _cancel(now: Occasion) -> None:
    """Whatever triggered it does not happen: the save is not failed, the creature does not drop."""
    if now.trigger:
        now.trigger.cancelled = True


def _halve(now: Occasion) -> None:
    if now.trigger and now.trigger.blow:
        now.trigger.blow = now.trigger.blow._replace(halved=True)


def _revive(now: Occasion) -> None:
    for who in now.targets:
        if now.stage.world.get(who, Health).status != "up":
            revive(now.stage, who)


def _stabilize(now: Occasion) -> None:
    for who in now.targets:
        if now.stage.world.get(who, Health).status == "dying":
            set_status(now.stage, who, "stable")


def _kill(now: Occasion) -> None:
    for who in now.targets:
        set_status(now.stage, who, "dead")


ODDITIES: dict[str, Oddity] = {
    "cancel": _cancel,
    "halve": _halve,
    "revive": _revive,
    "stabilize": _stabilize,
    "kill": _kill,
}
