"""Making a board consistent after it was laid out or edited by hand."""

from game.model.commands import DmCommand
from game.model.creature import Gear, Health, Identity, Stats
from game.model.effects import ActiveEffects
from game.rules.health import health_policy
from game.systems.context import Context
from game.systems.damage import set_status
from game.systems.dm_commands import carry_out_dm_command
from game.systems.signals import Flow
from game.systems.state_based_effects import settle


def resync(context: Context, ruling: DmCommand | None = None) -> Flow[None]:
    """No turn passes. Whoever has been left in the air falls."""
    world = context.world
    if ruling:
        yield from carry_out_dm_command(context, ruling)
    for who, _ in world.all(Identity):
        world.touch(who, ActiveEffects, Gear, Health)
        health = world.get(who, Health)
        if health.hp == 0 and health.status == "up" and health_policy(world).rolls_damage:
            set_status(context, who, "dying" if world.get(who, Stats).hero else "dead")
    yield from settle(context)
