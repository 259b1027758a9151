"""The ways in which a creature could damage one foe from where it stands."""

from collections.abc import Iterator

from game.model.commands import AttackCommand, Cast, UseFeature
from game.model.creature import Budget, Cover, Gear
from game.model.definitions import Power
from game.model.equipment import Attack
from game.model.spellcasting import Concentration
from game.model.view import View
from game.rules.actions.casting import PowerPlan, is_cast
from game.rules.combat.attack import AttackPlan, check_attack, farthest, pay_for_attack
from game.rules.combat.multiattack import attacks_left, routines_of
from game.rules.combat.ranges import range_policy
from game.rules.combat.weapons import attacks_of
from game.rules.grid.cover import walled_off
from game.rules.grid.water import fights_underwater
from game.rules.operations.expected_damage import attack_worth, hit_damage, power_worth
from game.rules.plans import plan
from game.rules.powers.known import powers_of
from game.rules.powers.resources import levels_open
from game.rules.refusal import Refusal


def most_damaging(view: View, who: str, foe: str, feet: int) -> AttackCommand | Cast | UseFeature | None:
    """Weapons are compared by their damage, and with powers by what each is expected to deal."""
    best = best_weapon_attack(view, who, foe, feet)
    power = max(_powers(view, who, foe, feet), key=lambda pair: pair[0], default=None)
    if best and power:
        routine = max(map(len, routines_of(view, who)), default=1) if view.get(who, Budget).action else 1
        return power[1] if power[0] > attack_worth(view, best) * routine else _command(best)
    return _command(best) if best else power[1] if power else None


def can_attack(view: View, who: str, foe: str, feet: int) -> bool:
    """Quicker than finding the best."""
    for attack in attacks_of(view, who):
        if feet > _useful_range(view, who, attack):
            continue
        try:
            pay_for_attack(view, who, attack, check_attack(view, who, foe, attack, feet))
        except Refusal:
            continue
        if not walled_off(view, view.space(who), view.space(foe)) and view.get(foe, Cover).granted != "total":
            return True
    return next(_powers(view, who, foe, feet), None) is not None


def longest_range(view: View, who: str) -> int:
    powers = (_range(grant.power) for grant in powers_of(view, who) if grant.power.deals_damage)
    return max(*(farthest(view, who, attack) for attack in attacks_of(view, who)), *powers, 0)


def _useful_range(view: View, who: str, attack: Attack) -> int:
    """Under water, a shot past its normal range is legal but hopeless."""
    longest = farthest(view, who, attack)
    return range_policy(view).normal_range(attack) if attack.range and fights_underwater(view, who) else longest


def _command(attack: AttackPlan) -> AttackCommand:
    return AttackCommand(attack.by, attack.target, attack.attack.id, attack.offhand)


def best_weapon_attack(view: View, who: str, foe: str, feet: int) -> AttackPlan | None:
    budget = view.get(who, Budget)
    strikes = []
    if budget.action or attacks_left(view, who):
        within = [attack for attack in attacks_of(view, who) if feet <= _useful_range(view, who, attack)]
        strikes = [AttackCommand(who, foe, attack.id) for attack in within]
    # The unarmed strike comes last, and is planned only if nothing else will do.
    plans = [planned for strike in strikes[:-1] if isinstance(planned := plan(view, strike), AttackPlan)]
    if (
        strikes
        and (not plans or strikes[-1].using != "unarmed")
        and isinstance(last := plan(view, strikes[-1]), AttackPlan)
    ):
        plans.append(last)
    if not plans and budget.attacks and budget.bonus_action and len(view.get(who, Gear).holding) == 2:
        plans = [
            planned
            for planned in [plan(view, AttackCommand(who, foe, offhand=True))]
            if isinstance(planned, AttackPlan)
        ]
    if len(plans) < 2:
        return plans[0] if plans else None
    return max(plans, key=lambda planned: (hit_damage(view, planned), not planned.ranged))


def _powers(view: View, who: str, foe: str, feet: int) -> Iterator[tuple[float, Cast | UseFeature]]:
    for grant in powers_of(view, who):
        power = grant.power
        if power.triggers or power.turns > 1 or power.aim == "square" or not power.deals_damage:
            continue
        if feet > _range(power) or (power.concentration and view.find(who, Concentration)):
            continue
        # With no cost and no limit, it would be used for ever.
        if power.cost in ("free", "movement") and not (power.uses or power.recharge):
            continue
        for level in levels_open(view, who, grant)[:1]:
            targets = () if power.aim == "self" else (foe,)
            command: Cast | UseFeature = (Cast if is_cast(grant) else UseFeature)(
                who, power.id, targets=targets, level=level
            )
            planned = plan(view, command)
            if isinstance(planned, PowerPlan) and (worth := power_worth(view, planned)) > 0:
                yield worth, command


def _range(power: Power) -> int:
    return (
        10_000
        if power.from_zone or (power.aim == "creature" and not power.range)
        else (power.range if power.aim != "self" else 0) + (power.area.feet if power.area else 0)
    )
