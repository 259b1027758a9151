"""Whether what the DM asks for makes sense."""

from game.model.commands import DmCommand, DmDamage, DmHeal, Exhaust, Fate, GrantTempHp, Place, Revive, SetCondition
from game.model.creature import Health
from game.model.terrain import layer_of
from game.model.view import View
from game.rules.health import health_policy
from game.rules.movement.placement import nearest_room, room_at
from game.rules.refusal import Refusal


def check_dm_command(view: View, ruling: DmCommand) -> None:
    name, health = view.name(ruling.target), view.get(ruling.target, Health)
    match ruling:
        case _ if health.absent:
            raise Refusal(f"{name} has {health.status}.")
        case Place(target, at, elevation):
            room_at(view, target, at, layer_of(elevation))
        case Revive(target) if not health.gone and health.status == "up":
            raise Refusal(f"{name} is not down.")
        case Revive(target):
            if not nearest_room(view, target, view.space(target).square):
                raise Refusal(f"There is no room for {name}.")
        case Fate() if health.status != "defeated":
            raise Refusal(f"{name} is not defeated.")
        case DmDamage() | DmHeal() | GrantTempHp() | SetCondition() | Exhaust() if health.status == "dead":
            raise Refusal(f"{name} is dead.")
        case DmDamage() | DmHeal() | GrantTempHp() if ruling.amount is None and health_policy(view).rolls_damage:
            raise Refusal("These rules count hit points: give an amount.")
        case SetCondition(remove="unconscious") if health.status in ("dying", "stable"):
            raise Refusal(f"{name} stays unconscious until it regains a hit point.")
