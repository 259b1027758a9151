"""The operations on what a creature can spend and do: its actions, its limited uses, and the weapons in its hands."""

from typing import Literal

from msgspec.structs import replace

from game.model.creature import Budget, Gear
from game.model.definitions import ChangeBudget, DropWeapons, FreeAction, SpendUses
from game.model.map_objects import Dropped
from game.model.notices import Acted, BudgetChanged, GearChanged
from game.model.spellcasting import Resources
from game.model.turn import BATTLE
from game.model.view import View
from game.rules.action_economy import spent
from game.rules.creature.riding import controller_of
from game.rules.operations.effects import condition, until_of
from game.rules.operations.outcomes import GainEffect, Outcomes, TakeAction, Targets, Update
from game.rules.powers.activation import Activation
from game.rules.powers.known import powers_of


def free_action(view: View, use: Activation, op: FreeAction, targets: Targets) -> Outcomes:
    for who in targets:
        if op.take == "dash":
            budget = view.get(who, Budget)
            yield Update(who, ((who, replace(budget, dashes=budget.dashes + 1)),), Acted(who, "dash"))
        elif op.take == "dodge" or op.take == "disengage":
            yield stance(view, who, op.take)
        else:
            yield TakeAction(who, op.take)


def stance(view: View, who: str, action: Literal["dodge", "disengage"]) -> GainEffect | Update:
    if action == "dodge":
        return condition(view, who, "dodging", until=until_of(view, "user-start", controller_of(view, who) or who, who))
    return condition(view, who, "disengaged", until=until_of(view, "turn-end", who, who))


def change_budget(view: View, use: Activation, op: ChangeBudget, targets: Targets) -> Outcomes:
    for who in targets:
        for what in ("action", "bonus_action", "reaction"):
            if (gained := getattr(op, what)) is not None:
                budget = replace(view.get(who, Budget), **{what: gained})
                budget = budget if gained or what == "reaction" else spent(view, who, budget)
                yield Update(who, ((who, budget),), BudgetChanged(who, what, gained))
        if op.strides:
            budget = replace(budget := view.get(who, Budget), strides=budget.strides + op.strides)
            yield Update(who, ((who, budget),), BudgetChanged(who, "movement", True))


def spend_uses(view: View, use: Activation, op: SpendUses, targets: Targets) -> Outcomes:
    pool, price = op.pool or use.power.pool_id, op.uses
    if op.per_level:
        price = max(0, price - op.per_level * use.level)
    for who in targets:
        most = max((grant.power.uses for grant in powers_of(view, who) if grant.power.pool_id == pool), default=0)
        used = view.get(who, Resources)
        uses = used.uses | {pool: max(0, min(most, used.uses.get(pool, 0) + price))}
        yield Update(who, ((who, replace(used, uses=uses)),))


def drop_weapons(view: View, use: Activation, op: DropWeapons, targets: Targets) -> Outcomes:
    return (dropping(view, who, name) for who in targets for name in view.get(who, Gear).holding)


def dropping(view: View, who: str, name: str) -> Update:
    gear, turn = view.get(who, Gear), replace(view.turn, made=view.turn.made + 1)
    weapons, holding = list(gear.weapons), list(gear.holding)
    weapon = weapons.pop([carried.id for carried in weapons].index(name))
    holding.remove(name)
    after = replace(gear, weapons=tuple(weapons), holding=tuple(holding))
    fallen = Dropped(view.space(who).square, weapon)
    changes = (who, after), (BATTLE, turn), (f"@dropped-{turn.made}", fallen)
    return Update(who, changes, GearChanged(who, "drop", weapon.name))
