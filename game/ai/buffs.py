"""Powers that improve their user’s attacks for a short while, as Reckless does, and so need an attack to follow."""

from game.ai.positioning import Candidate, Positioning
from game.model.commands import AttackCommand, Cast, Command, UsePower
from game.model.definitions import Power, Trait, traits_in
from game.model.effects import ActiveEffects, Effect
from game.model.view import View
from game.rules.actions.casting import activation_of
from game.rules.combat.attack import AttackPlan
from game.rules.operations.expected_damage import attack_worth
from game.rules.plans import ask
from game.rules.powers.activation import Activation
from game.rules.powers.known import power_named


def attack_buffs(power: Power) -> list[Trait]:
    """Not those that are kept up by concentration, which can wait for their moment."""
    traits = [] if power.concentration else traits_in(power.do)
    helps = [trait for trait in traits if any(modifier.on in ("attack", "damage") for modifier in trait.modifiers)]
    return helps if power.aim == "self" and not power.area and not power.rounds else []


def with_buffs(view: View, use: Activation) -> ActiveEffects:
    effects = view.get(use.by, ActiveEffects).effects
    return ActiveEffects((*effects, *(Effect((trait,), use.by) for trait in attack_buffs(use.power))))


def improves(view: View, use: Activation, command: Command | None) -> bool:
    """Whether the command is an attack that would be the better for it."""
    if not isinstance(command, AttackCommand):
        return False
    before, after = ask(view, command), ask(view.with_components(use.by, with_buffs(view, use)), command)
    if not (isinstance(before, AttackPlan) and isinstance(after, AttackPlan)):
        return False
    return attack_worth(view, after) > attack_worth(view, before)


def buffs_what_follows(places: Positioning, command: Command | None, best: Candidate | None) -> bool:
    """True too of a power that is not of this kind."""
    assert isinstance(command, UsePower)
    view, who = places.threats.view, places.threats.who
    use = activation_of(view, who, power_named(view, who, command.power, isinstance(command, Cast)), command.level)
    return not attack_buffs(use.power) or (
        best is not None and improves(places.view_from(best.spot), use, best.command)
    )
