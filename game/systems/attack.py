"""Rolling an attack and dealing its damage."""

from game.model.creature import Gear
from game.model.events import Attacked
from game.rules.attack import AttackPlan, critical_parts, pay_for_attack
from game.rules.weapons import holding_for
from game.systems.aftermath import settle
from game.systems.damage import hurt
from game.systems.stage import Flow, Stage


def strike(stage: Stage, plan: AttackPlan) -> Flow[None]:
    """An attack on the attacker's own turn."""
    world = stage.world
    world.set(plan.by, pay_for_attack(world, plan))
    gear = world.get(plan.by, Gear)
    if (holding := holding_for(gear, plan.attack)) != gear.holding:
        world.change(plan.by, Gear, holding=holding)
        stage.note(plan.by, "interaction", f"changes to the {plan.attack.name.lower()}.")
    yield from resolve(stage, plan)


def resolve(stage: Stage, plan: AttackPlan) -> Flow[None]:
    """An attack that has been paid for."""
    roll, attack, blow = stage.roll(plan.test), plan.attack, plan.blow
    at, kind = stage.world.space(plan.target)[:2], blow.parts[0].type if blow.parts else None
    stage.emit(Attacked(plan.by, plan.target, at, attack.id, attack.name, roll, plan.ranged, plan.opportunity, kind))
    if roll.success and blow.parts:
        if roll.critical:
            blow = blow._replace(parts=critical_parts(blow.parts), tags=blow.tags | {"critical"})
        yield from hurt(stage, plan.target, blow._replace(parts=stage.roll_damage(blow.parts)))
    yield from settle(stage)
