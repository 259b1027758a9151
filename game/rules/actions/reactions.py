"""The ways in which a creature's powers could answer a trigger."""

from collections.abc import Iterator

from game.model.definitions import Power, operations_in
from game.model.effects import GrantedPower
from game.model.view import View
from game.rules.action_economy import why_idle
from game.rules.actions.casting import PowerPlan, activation_of, check_usable, pay_for_power, plan_activation
from game.rules.actions.destinations import own_move_in
from game.rules.creature.riding import mount_of
from game.rules.grid.cover import walled_off
from game.rules.grid.distance import distance
from game.rules.grid.vision import hidden_from
from game.rules.movement.falling import must_fall
from game.rules.powers.activation import Activation
from game.rules.powers.resources import levels_open
from game.rules.refusal import Refusal
from game.rules.triggers import Trigger


def reaction_plans(
    view: View, who: str, grant: GrantedPower, other: str | None, trigger: Trigger
) -> Iterator[PowerPlan]:
    """One for each level that makes a difference and, for a legendary action, each foe that it could be aimed at."""
    power, legendary = grant.power, grant.power.cost == "legendary"
    if legendary and why_idle(view, who):
        return
    aims: list[tuple[str, ...]] = [(other,) if other and power.aim != "self" else ()]
    if legendary and power.aim != "self":
        side = view.side(who)
        aims = [(b.id,) for b in view.bodies.values() if b.up and b.side != side and not hidden_from(view, who, b.id)]
    if trigger.point in ("falling", "near-falling") and power.aim == "creature":
        aims = [_falling_together(view, who, power, trigger.who)]
    levels = levels_open(view, who, grant)
    for level in levels if levels[1:] and _scales(grant) else levels[:1]:
        use = activation_of(view, who, grant, level)._replace(
            heard=trigger.tags, amount=trigger.amount, packet=trigger.packet, trigger=trigger.point, other=trigger.other
        )
        for targets in aims:
            if (plan := _planned(view, use, targets, other)) and (plan.targets or own_move_in(plan)):
                yield plan


def _falling_together(view: View, who: str, power: Power, first: str) -> tuple[str, ...]:
    """The one who falls, and such others of its side as are about to."""
    others = (each for each in view.bodies if view.side(each) == view.side(first))
    falling = (
        each for each in others if must_fall(view, mount_of(view, each) or each) or mount_of(view, each) == first
    )
    near = (
        each
        for each in falling
        if distance(view, who, each) <= power.range and not walled_off(view, view.space(who), view.space(each))
    )
    return tuple(dict.fromkeys((first, *near)))[: power.targets]


def _planned(view: View, use: Activation, targets: tuple[str, ...], other: str | None) -> PowerPlan | None:
    try:
        check_usable(view, use, targets[0] if targets else other)
        pay_for_power(view, use)
        return plan_activation(view, use, targets)
    except Refusal:
        return None


def _scales(grant: GrantedPower) -> bool:
    """Shield is no better for a higher slot."""
    every = list(operations_in(grant.power.do))
    dice = (each for op in every for each in (op, *getattr(op, "damage", ())))
    return any(getattr(each, "upcast", None) for each in dice) or any("within-level" in op.when for op in every)
