"""Planning a Ready action, and knowing when it is set off."""

from msgspec.structs import replace

from game.geometry.squares import Space, squares_of
from game.model.commands import Cast, Deed, Enters, Invoke, Maneuver, Ready, Strike, Watch
from game.model.creature import Position, Reach
from game.model.effects import Grant
from game.model.view import View
from game.rules.actions import ActionPlan
from game.rules.casting import check_usable, pay_for_power, use_of
from game.rules.cover import walled_off
from game.rules.distance import feet_between
from game.rules.economy import pay
from game.rules.powers import find_power, power_named
from game.rules.refusal import Refusal
from game.rules.sight import sees
from game.rules.weapons import find_attack

_WATCHING = {
    "in-reach": "comes within reach",
    "in-sight": "comes into sight",
    "attacks": "attacks",
    "casts": "casts a spell",
}


def watch_text(watch: Watch) -> str:
    if isinstance(watch, Enters):
        return f"a foe enters {' or '.join(str(list(square)) for square in watch.enters[:4])}"
    return f"a foe {_WATCHING[watch]}"


def deed_text(deed: Deed) -> str:
    name = deed.power if isinstance(deed, Invoke) else deed.using if isinstance(deed, Strike) else None
    return (name or str(deed.__struct_config__.tag)).replace("-", " ")


def readied_power(view: View, deed: Deed) -> Grant | None:
    if isinstance(deed, Invoke):
        return power_named(view, deed.by, deed.power, isinstance(deed, Cast))
    return find_power(view, deed.by, deed.using, True) if isinstance(deed, Strike) and deed.using else None


def plan_ready(view: View, ready: Ready) -> ActionPlan:
    who, deed = ready.by, ready.then
    budget, held = pay(view, who, "action"), ""
    if deed.by != who:
        raise Refusal(f"{view.name(who)} can ready only something of its own.")
    if grant := readied_power(view, deed):
        power = grant.power
        if power.cost not in ("action", "attack") or power.turns > 1 or power.triggers:
            raise Refusal(f"Only what takes one action can be readied, and {power.name} does not.")
        use = use_of(view, who, grant, deed.level if isinstance(deed, Invoke) else None)
        check_usable(view, use)
        budget = replace(pay_for_power(view, use)[0], attacks=())
        held = " The spell is paid for now, and held by concentration." if power.school else ""
    elif isinstance(deed, Strike):
        find_attack(view, who, deed.using)
    return ActionPlan(ready, budget, f"When {watch_text(ready.when)}, the reaction goes on: {deed_text(deed)}.{held}")


def set_off_by_step(view: View, watcher: str, watch: Watch, mover: str, start: Space) -> bool:
    end = view.space(mover)
    if isinstance(watch, Enters):
        return not set(watch.enters).isdisjoint(set(squares_of(end)) - set(squares_of(start))) and sees(
            view, watcher, mover
        )
    before = view.supposing(mover, Position(*start))
    if watch == "in-sight":
        return sees(view, watcher, mover) and not sees(before, watcher, mover)
    return (
        watch == "in-reach"
        and _in_reach(view, watcher, end)
        and not _in_reach(view, watcher, start)
        and sees(view, watcher, mover)
    )


def aimed_at(deed: Deed, foe: str) -> Deed:
    if isinstance(deed, Strike | Maneuver) and not deed.target:
        return replace(deed, target=foe)
    if isinstance(deed, Invoke) and not (deed.target or deed.targets or deed.point):
        return replace(deed, target=foe)
    return deed


def _in_reach(view: View, who: str, space: Space) -> bool:
    own = view.space(who)
    return feet_between(view.rules, own, space) <= view.get(who, Reach).feet and not walled_off(view, own, space)
