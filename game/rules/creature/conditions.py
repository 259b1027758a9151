"""The yes-or-no consequences of traits and conditions."""

from game.model.creature import Health, Position, Speed, Stats
from game.model.definition_terms import Flag, ModifierTarget, RuleName
from game.model.definitions import Trait
from game.model.effects import ActiveEffects, ActiveModifier, Effect, Traits
from game.model.srd_terms import CONDITIONS, SPAN
from game.model.view import View
from game.rules.refusal import forbid


def flagged(view: View, who: str, flag: Flag) -> Trait | None:
    """The trait that gives the creature this flag, if any does."""
    return view.get(who, ActiveEffects).flags.get(flag) or view.get(who, Traits).flags.get(flag)


def flags_of(view: View, who: str) -> dict[Flag, Trait]:
    innate, passing = view.get(who, Traits).flags, view.get(who, ActiveEffects).flags
    return innate | passing if passing else innate


def exceptions_of(view: View, who: str, on: ModifierTarget, rule: RuleName) -> list[ActiveModifier]:
    """Whatever their `when`. That is the whole answer for `UNCONDITIONAL` rules; `traits.exceptions` asks the rest."""
    passing, innate = view.get(who, ActiveEffects).exceptions, view.get(who, Traits).exceptions
    return passing.get((on, rule), []) + innate.get((on, rule), []) if passing or innate else []


def has(view: View, who: str, condition: str) -> bool:
    return condition in view.get(who, ActiveEffects).ids


def sources(view: View, who: str, flag: Flag) -> list[str]:
    """Whoever caused the conditions that give this flag, if they are still in the fight."""
    conditions = view.get(who, ActiveEffects)
    if flag not in conditions.flags:
        return []
    causes = (effect.source for trait, effect in conditions.each() if effect and flag in trait.flags)
    return [source for source in causes if source is not None and source in view.bodies]


def incapacitated(view: View, who: str) -> bool:
    return view.get(who, Health).status != "up" or has(view, who, "incapacitated")


def squeezing(view: View, who: str) -> bool:
    return view.get(who, Position).span < SPAN[view.get(who, Stats).size] and not exceptions_of(
        view, who, "ignore", "squeezing"
    )


def effects_on(view: View, who: str) -> list[Effect]:
    """As the table would have it: a mark is on whom it marks, though it is its maker who gains by it."""
    if who not in view.bodies:
        return []
    every = ((bearer, effect) for bearer, conditions in view.all(ActiveEffects) for effect in conditions.effects)
    return [effect for bearer, effect in every if subject_of(bearer, effect) == who]


def subject_of(bearer: str, effect: Effect) -> str:
    return effect.about if effect.about and effect.source == bearer and effect.trait.marks else bearer


def is_flying(view: View, who: str) -> bool:
    speed = view.get(who, Speed)
    able = speed.hover or flagged(view, who, "hovers") is not None or (speed.fly > 0 and not has(view, who, "prone"))
    return able and not flagged(view, who, "floats")


def check_uncharmed(view: View, by: str, target: str) -> None:
    if target in sources(view, by, "spares-source"):
        forbid(view, f"{view.name(by)} is charmed by {view.name(target)} and will not harm it.")


def stated_traits(effect: Effect) -> list[Trait]:
    """Its traits, less those that come only with one of the SRD's conditions."""
    implied = {name for trait in effect.traits if trait.id in CONDITIONS for name in trait.implies}
    return [trait for trait in effect.traits if trait.id not in implied]
