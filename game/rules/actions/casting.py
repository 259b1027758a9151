"""Planning the use of a power: a spell, a feature, a breath."""

from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.squares import Square
from game.model.commands import Cast, CreatureCommand, UsePower
from game.model.creature import Budget, SpellPace
from game.model.definitions import AttackRoll, Power, SavingThrow, WeaponAttack, kinds_in
from game.model.effects import GrantedPower
from game.model.spellcasting import Resources
from game.model.srd_terms import FEET
from game.model.turn_state import LongAction
from game.model.view import View, memoized_in_rehearsal
from game.rules.action_economy import check_attack_limit, pay
from game.rules.combat.attack import AttackPlan
from game.rules.combat.multiattack import pay_attack
from game.rules.combat.saving_throws import as_played, caster_rolls, plan_power_attack
from game.rules.powers.activation import Activation
from game.rules.powers.known import power_named
from game.rules.powers.metamagic import with_metamagic
from game.rules.powers.resources import check_level, pay_resources, usual_level
from game.rules.powers.targeting import aim
from game.rules.projection import without_spell
from game.rules.refusal import Refusal, forbid
from game.rules.traits.exceptions import forbidden
from game.rules.traits.predicates import matches


class PowerPlan(NamedTuple):
    use: Activation
    targets: tuple[str, ...]

    @property
    def by(self) -> str:
        return self.use.by

    @property
    def grant(self) -> GrantedPower:
        return GrantedPower(self.use.power, self.use.effect)

    @property
    def squares(self) -> tuple[Square, ...]:
        use = self.use
        return tuple(sorted(use.spread.squares)) if use.spread else (use.point,) if use.point else ()


def is_cast(grant: GrantedPower) -> bool:
    """What a spell grants later belongs to its school, but is not cast again."""
    return grant.power.school is not None and grant.effect is None


def plan_power_command(view: View, command: UsePower, name: str) -> PowerPlan:
    grant = power_named(view, command.by, name, isinstance(command, Cast))
    targets = command.targets or ((command.target,) if command.target else ())
    check_may_cast(view, use := commanded(view, grant, command))
    return plan_activation(view, use, targets, command.point)


def commanded(view: View, grant: GrantedPower, command: CreatureCommand) -> Activation:
    """With all that the command chooses about it, but for where it is aimed."""
    if not isinstance(command, UsePower):
        return activation_of(view, command.by, grant)
    use, power = activation_of(view, command.by, grant, command.level), grant.power
    if power.alters:
        raise Refusal(f"{power.name} is metamagic, which is used by casting a spell with it.")
    if command.points and not (power.area and power.area.shape == "wall"):
        raise Refusal(f"{power.name} is no wall, so it takes no points.")
    if command.into and command.into not in (kinds := kinds_in(power.do)):
        raise Refusal(
            f"{power.name} cannot bring a {command.into}" + (f", only: {', '.join(kinds)}." if kinds else ".")
        )
    if command.points or command.into:
        use = use._replace(points=command.points, into=command.into)
    if command.elevation is not None:
        use = use._replace(z=command.elevation // FEET)
    return with_metamagic(view, use, command.metamagic)


def activation_of(view: View, who: str, grant: GrantedPower, level: int | None = None) -> Activation:
    level = usual_level(view, who, grant) if level is None else level
    check_level(view, who, grant, level)
    effect = grant.effect
    return (
        Activation(who, grant.power, level, effect.dc, effect.origin, effect)
        if effect
        else Activation(who, grant.power, level)
    )


@memoized_in_rehearsal
def plan_activation(view: View, use: Activation, targets: tuple[str, ...], point: Square | None = None) -> PowerPlan:
    """Whoever's turn it is, and whatever the user has left to spend."""
    if use.power.concentration:
        view = without_spell(view, use.by)
    use, targets = aim(view, use, targets, point)
    if caster_rolls(view, use):
        targets = tuple(dict.fromkeys(targets))
    for who in dict.fromkeys(targets):
        first_attack(view, use, who)
    return PowerPlan(use, targets)


def first_attack(view: View, use: Activation, who: str) -> AttackPlan | None:
    """As things stand, if the first roll against this target is an attack. Raises `Refusal` if it cannot be made."""
    for written in use.power.do:
        op = as_played(view, use, written)
        if (
            isinstance(op, AttackRoll | WeaponAttack | SavingThrow)
            and op.on == "target"
            and use.allows(view, op.when, who)
        ):
            return None if isinstance(op, SavingThrow) else plan_power_attack(view, use, op, who)
    return None


def check_may_cast(view: View, use: Activation) -> None:
    if is_cast(GrantedPower(use.power, use.effect)) and (trait := forbidden(view, use.by, "spells", None, use.tags)):
        forbid(view, f"{view.name(use.by)} cannot cast spells: {trait.name.lower()}.")


def check_usable(view: View, use: Activation, other: str | None = None) -> None:
    power = use.power
    check_may_cast(view, use)
    if power.when and not matches(power.when, use.situation(view, other)):
        forbid(view, f"{power.name} needs {power.needs or 'other circumstances'}.")


def pay_for_power(view: View, use: Activation) -> tuple[Budget, Resources]:
    who, power, grant = use.by, use.power, GrantedPower(use.power, use.effect)
    # A conjured blade is swung as any other is.
    kind = "melee" if use.effect and power.attacks and power.range <= FEET else "power"
    if power.attacks:
        check_attack_limit(view, who)
    budget = pay_attack(view, who, (power.id, kind)) if power.cost == "attack" else pay(view, who, power.cost)
    if is_cast(grant) and view.turn.active == who:
        budget = replace(budget, spells=_with_spell(view, who, budget, power))
    return budget, resources_after_use(view, use)


def resources_after_use(view: View, use: Activation) -> Resources:
    for metamagic in use.metamagic:
        view = view.with_components(use.by, pay_resources(view, use.by, GrantedPower(metamagic), metamagic.level))
    return pay_resources(view, use.by, GrantedPower(use.power, use.effect), use.level)


def turns_done(view: View, who: str, what: str) -> int:
    """Of a long casting or stunt, before this turn."""
    long_action = view.find(who, LongAction)
    return long_action.turns_done if long_action and long_action.what == what else 0


def _with_spell(view: View, who: str, budget: Budget, power: Power) -> tuple[SpellPace, ...]:
    quick_cantrip = power.level == 0 and power.cost == "action" and power.turns == 1
    pace: SpellPace = "bonus" if power.cost == "bonus" else "cantrip" if quick_cantrip else "other"
    spells = (*budget.spells, pace)
    if "bonus" in spells and "other" in spells:
        forbid(
            view, f"In a turn with a bonus-action spell, {view.name(who)}’s other spell must be a one-action cantrip."
        )
    return spells
