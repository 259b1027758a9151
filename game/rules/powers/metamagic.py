"""Altering a spell as it is cast."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.model.definitions import AnyOperation, AttackRoll, Power, SavingThrow
from game.model.srd_terms import FEET
from game.model.view import View
from game.rules.grid.area_of_effect import AT_A_POINT
from game.rules.powers.activation import Activation
from game.rules.powers.known import grants_of
from game.rules.refusal import Refusal, forbid


def metamagic_of(view: View, who: str) -> dict[str, Power]:
    return {grant.power.id: grant.power for grant in grants_of(view, who) if grant.power.alters}


def with_metamagic(view: View, use: Activation, names: Iterable[str]) -> Activation:
    for name in dict.fromkeys(names):
        if not (metamagic := metamagic_of(view, use.by).get(name)):
            raise Refusal(f"{view.name(use.by)} has no metamagic called {name}.")
        if not use.power.school or use.effect:
            raise Refusal(f"{metamagic.name} alters only a spell that is being cast.")
        if not use.allows(view, metamagic.when, None):
            forbid(view, f"{metamagic.name} needs {metamagic.needs or 'another spell'}.")
        if (altered := _altered(use, metamagic)) == use.power:
            raise Refusal(f"{metamagic.name} would change nothing about {use.power.name}.")
        use = use._replace(power=altered, metamagic=(*use.metamagic, metamagic))
    return use


def _altered(use: Activation, metamagic: Power) -> Power:
    power, change = use.power, metamagic.alters
    assert change

    def modified(op: AnyOperation) -> AnyOperation:
        if not isinstance(op, AttackRoll | SavingThrow):
            return op
        roll = "attack" if isinstance(op, AttackRoll) else "save"
        added = (replace(each, note=each.note or metamagic.name) for each in change.modifiers if each.on == roll)
        return replace(op, modifiers=(*op.modifiers, *added))

    # An area that starts at the caster has a range of Self, which nothing lengthens.
    ranged = power.aim != "self" and (not power.area or power.area.shape in AT_A_POINT)
    farther = max(FEET, change.touch_range) if power.range == FEET else power.range * change.range_times
    single = power.aim == "creature" and power.targets + use.steps * power.upcast_targets == 1
    return replace(
        power,
        cost=change.cost if change.cost and power.cost == "action" and power.turns == 1 else power.cost,
        range=min(farther, 10_000) if ranged else power.range,
        rounds=min(power.rounds * change.rounds_times, 1_000_000),
        targets=power.targets + change.targets * single,
        silent=power.silent or change.silent,
        do=tuple(map(modified, power.do)),
    )
