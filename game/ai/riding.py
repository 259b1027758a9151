"""When to get on a mount, and when to get off."""

from game.ai.approach import path_toward
from game.ai.positioning import Intent, Positioning
from game.ai.profiles import profile_of
from game.geometry.squares import squares_apart
from game.model.commands import Dismount, Mount
from game.model.creature import Riding, Speed, Stats
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.action_economy import current_speed, why_idle
from game.rules.actions.basic import ActionPlan
from game.rules.actions.mounting import why_unfit
from game.rules.creature.riding import mount_of, rider_of
from game.rules.grid.board import board_of
from game.rules.plans import is_legal, plan

_BETTER = 1.5
"""How many times its rider's damage a mount must deal, to be left to fight."""


def mount_up(places: Positioning) -> Intent | None:
    """For a lance, or to get to a fight that is more than a walk away."""
    threats = places.threats
    view, who, profile = threats.view, threats.who, threats.me.profile
    steeds = [friend for friend in threats.friends if _would_ride(view, who, friend.id)]
    if not steeds or places.is_threatened(places.here) or threats.objective:
        return None
    far = squares_apart(threats.foes[0].space, threats.me.space) > places.speed // FEET + profile.melee.squares
    for steed in steeds:
        fights = _fights_better(view, steed.id, who)
        if not (far or _has_a_lance(view, who)) or not _has_a_way(view, steed.id, threats.foes[0].id):
            continue
        mount = Mount(who, steed.id, independent=fights)
        for spot in sorted(places.around(steed.space, 1), key=places.paths.rank)[:2]:
            spare = places.left - places.paths.feet(spot)
            if spare >= places.speed // 2 and not places.paths.risk(spot) and is_legal(places.view_from(spot), mount):
                reason = f"mounts {view.name(steed.id)}" + ", and gives it its head" * fights
                return Intent([*places.going_to(spot), mount], reason)
    return None


def awaits_a_rider(places: Positioning) -> bool:
    """In the first round, a mount does not run off from one who stands by it and has yet to act."""
    threats = places.threats
    view, turn = threats.view, threats.view.turn
    if turn.round > 1 or threats.objective or places.is_threatened(places.here):
        return False
    later = (friend for friend in threats.friends if friend.id in turn.order[turn.index :])
    return any(
        _would_ride(view, friend.id, threats.who)
        and squares_apart(friend.space, threats.me.space) <= 1 + current_speed(view, friend.id) // 2 // FEET
        and squares_apart(friend.space, threats.foes[0].space) > 1 + current_speed(view, friend.id) // FEET
        for friend in later
    )


def let_it_fight(places: Positioning) -> Intent | None:
    """Once it has struck its own blow, it gets off a mount that would do more unridden."""
    threats, steed = places.threats, places.mover.who
    view, who = threats.view, threats.who
    if not (places.rides and threats.budget.attacked and _fights_better(view, steed, who)) or threats.objective:
        return None
    if squares_apart(threats.foes[0].space, threats.me.space) * FEET > places.speed:
        return None
    down = _to_the_ground(view, who)
    return Intent([down], f"dismounts, to let {view.name(steed)} fight") if down else None


def step_down(view: View, who: str) -> Dismount | None:
    """From a mount that is going nowhere."""
    mount = mount_of(view, who)
    return _to_the_ground(view, who) if mount and (why_idle(view, mount) or not current_speed(view, mount)) else None


def go_on_foot(view: View, who: str, foe: str) -> Dismount | None:
    """For a rider whose mount has no way to the foe: it gets off if it would have one."""
    if not (mount := mount_of(view, who)):
        return None
    afoot = view.with_components(who, Riding(mount, controls=False))
    return _to_the_ground(view, who) if _has_a_way(afoot, who, foe) else None


def _has_a_way(view: View, who: str, foe: str) -> bool:
    return path_toward(view, who, foe, lambda _: False)[1]


def _would_ride(view: View, who: str, steed: str) -> bool:
    """The rules would let a goblin ride an ogre. The computer keeps to people, on beasts that outrun them."""
    return (
        view.get(steed, Stats).type == "beast"
        and view.get(who, Stats).type == "humanoid"
        and not (why_unfit(view, who, steed) or mount_of(view, who) or rider_of(view, steed) or why_idle(view, steed))
        and view.get(steed, Speed).pace > view.get(who, Speed).pace
        and not profile_of(view, who).shoots
    )


def _fights_better(view: View, steed: str, rider: str) -> bool:
    """A lancer keeps the reins, since it can strike and ride clear unanswered."""
    return profile_of(view, steed).might > _BETTER * profile_of(view, rider).might and not _has_a_lance(view, rider)


def _has_a_lance(view: View, who: str) -> bool:
    return any("cavalry" in attack.properties for attack, _ in profile_of(view, who).attacks)


def _to_the_ground(view: View, who: str) -> Dismount | None:
    planned = plan(view, dismount := Dismount(who))
    end = planned.to if isinstance(planned, ActionPlan) else None
    return dismount if end and end.z == board_of(view.layout).ground_under(end) else None
