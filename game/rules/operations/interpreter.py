"""From a list of operations to their outcomes."""

from collections.abc import Callable, Iterator
from typing import Any

from game.model import definitions as ops
from game.model.view import View
from game.rules.combat.saving_throws import as_played
from game.rules.operations import creatures, effects, flow, health, lifting, movement, rolls, specials, turn, zones
from game.rules.operations.outcomes import Outcomes, RunOperations, Targets
from game.rules.powers.activation import Activation

HANDLERS: dict[type[ops.Operation], Callable[[View, Activation, Any, Targets], Outcomes]] = {
    ops.AttackRoll: rolls.attack,
    ops.WeaponAttack: rolls.attack,
    ops.SavingThrow: rolls.saving_throw,
    ops.AbilityCheck: rolls.ability_check,
    ops.RandomTable: rolls.random_table,
    ops.Choose: flow.choose,
    ops.Group: flow.group,
    ops.FollowUp: flow.follow_up,
    ops.Interrupt: flow.interrupt,
    ops.DealDamage: health.deal_damage,
    ops.Heal: health.heal,
    ops.SetStatus: health.set_status,
    ops.Drain: health.drain,
    ops.Apply: effects.apply,
    ops.Remove: effects.remove,
    ops.AddExhaustion: effects.add_exhaustion,
    ops.EndSpells: effects.end_spells,
    ops.MoveMark: effects.move_mark,
    ops.Push: movement.push,
    ops.Teleport: movement.teleport,
    ops.Lift: lifting.lift,
    ops.Reposition: movement.reposition,
    ops.MakeZone: zones.make_zone,
    ops.MoveZone: zones.move_zone,
    ops.DropWeapons: turn.drop_weapons,
    ops.FreeAction: turn.free_action,
    ops.ChangeBudget: turn.change_budget,
    ops.SpendUses: turn.spend_uses,
    ops.Summon: creatures.summon,
    ops.Transform: creatures.transform,
    ops.Special: specials.special,
}
_NEED_NO_TARGET = (
    ops.Summon,
    ops.MakeZone,
    ops.MoveZone,
    ops.Teleport,
    ops.EndSpells,
    ops.Group,
    ops.Choose,
    ops.Special,
)


def resolve(view: View, run: RunOperations) -> Iterator[tuple[ops.Operation, Outcomes]]:
    """Each operation in turn, with its outcomes."""
    targets = run.targets
    for written in run.operations:
        use, op = run.use, as_played(view, run.use, written)
        if op is not written and isinstance(written, ops.SavingThrow):
            use = use._replace(save=written)
        chosen = tuple([who for who in targets if use.allows(view, op.when, who)]) if op.when else targets
        if not chosen and (targets or not use.allows(view, op.when, None)):
            continue
        if op.on != "target":
            use = use._replace(marked=next((who for who in chosen if who != use.by), use.marked))
            chosen = (use.creature(op.on),)
        if chosen or isinstance(op, _NEED_NO_TARGET):
            yield written, HANDLERS[type(op)](view, use, op, chosen)
