"""Carrying out what the DM rules."""

from game.model.commands import (
    DmCommand,
    DmDamage,
    DmHeal,
    Exhaust,
    Fate,
    GrantTempHp,
    Inspire,
    Place,
    Revive,
    SetCondition,
)
from game.model.dice import Dice
from game.model.notices import Acted
from game.model.rolls import DamagePart
from game.model.terrain import layer_of
from game.rules.damage import DamagePacket, damage_to, wound_for_average
from game.rules.movement.placement import room_at
from game.rules.operations.effects import exhausted
from game.rules.operations.outcomes import flat_healing
from game.systems import effects
from game.systems.context import Context
from game.systems.damage import deal_damage, grant_temp_hp, heal, revive, set_status
from game.systems.inspiration import inspire
from game.systems.placement import put
from game.systems.signals import Flow


def carry_out_dm_command(context: Context, ruling: DmCommand) -> Flow[None]:
    match ruling:
        case Place(who, at, elevation):
            put(context, who, room_at(context.world, who, at, layer_of(elevation)), "placed")
        case DmDamage(who, amount, kind, wound):
            parts = (DamagePart("The DM", Dice(plus=amount or 0), kind),) if amount or wound else ()
            yield from deal_damage(
                context, damage_to(context.world, who, DamagePacket(parts, wound or wound_for_average(parts)))
            )
        case DmHeal(who, amount, wound):
            heal(context, flat_healing(who, amount or 0)._replace(wound=wound))
        case GrantTempHp(who, amount):
            yield from grant_temp_hp(
                context, flat_healing(who, 1 if amount is None else amount)._replace(temporary=True)
            )
        case SetCondition(who, add, remove, source):
            if add:
                effects.inflict(context, who, add, source)
            if remove:
                effects.cure(context, who, remove)
        case Exhaust(who, levels):
            context.update(exhausted(context.world, who, levels))
        case Revive(who):
            revive(context, who)
        case Fate(who, "dead"):
            set_status(context, who, "dead")
        case Fate(who):
            context.emit(Acted(who, "leave"))
        case Inspire(who):
            inspire(context, who, "dm")
