"""Extra Attack and Multiattack: what one Attack action may hold."""

from functools import lru_cache

from msgspec.structs import replace

from game.model.creature import Budget
from game.model.effects import Conditions, Traits
from game.model.view import View
from game.rules.economy import pay
from game.rules.flags import flagged
from game.rules.refusal import Refusal

Made = tuple[str, str]
"""An id, and "melee", "ranged", "maneuver" or "power"."""


def routines_of(view: View, who: str) -> list[tuple[str, ...]]:
    return view.get(who, Traits).routines + view.get(who, Conditions).routines


def pay_attack(view: View, who: str, made: Made) -> Budget:
    """The first attack takes the action, and the rest of a routine come with it."""
    if trait := flagged(view, who, "cannot-attack"):
        raise Refusal(f"{view.name(who)} cannot attack: {trait.name.lower()}.")
    budget = view.get(who, Budget)
    attacks = (*budget.attacks, made)
    if budget.attacks and any(_fits(attacks, routine) for routine in routines_of(view, who)):
        return replace(budget, attacks=attacks)
    if not budget.action and attacks_left(view, who):
        raise Refusal(f"What is left of {view.name(who)}’s attacks this turn does not include that one.")
    return replace(pay(view, who, "action"), attacks=(made,))


def attacks_left(view: View, who: str) -> int:
    """In the Attack action that it has begun, at the most."""
    made = view.get(who, Budget).attacks
    if not made:
        return 0
    return max((len(routine) - len(made) for routine in routines_of(view, who) if _fits(made, routine)), default=0)


@lru_cache(maxsize=4096)
def _fits(attacks: tuple[Made, ...], places: tuple[str, ...]) -> bool:
    if not attacks:
        return True
    return any(
        _allows(place, *attacks[0]) and _fits(attacks[1:], places[:n] + places[n + 1 :])
        for n, place in enumerate(places)
    )


def _allows(place: str, name: str, kind: str) -> bool:
    words = place.split(" or ")
    return name in words or kind in words or kind == "maneuver" or ("any" in words and kind != "power")
