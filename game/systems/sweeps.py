"""The esper processors. They never roll or prompt, and look only at what has changed."""

import esper

from game.model.creature import Budget, Gear, Health, Identity, Stats
from game.model.effects import Conditions, Traits
from game.model.turn import BATTLE, Turn
from game.model.world import World
from game.rules.derived import reach_of, speed_of


class RefreshBudget(esper.Processor):
    def process(self, world: World) -> None:
        if Turn in world.touched:
            turn = world.turn
            if world.get(turn.active, Budget).round != turn.round:
                world.set(turn.active, Budget(turn.round))


class DeriveSpeed(esper.Processor):
    def process(self, world: World) -> None:
        for who in world.touched_in(Conditions, Traits, Gear, Stats):
            world.set(who, speed_of(world, who))


class DeriveReach(esper.Processor):
    def process(self, world: World) -> None:
        for who in world.touched_in(Gear, Stats):
            world.set(who, reach_of(world, who))


class Victory(esper.Processor):
    def process(self, world: World) -> None:
        if (Health in world.touched or Identity in world.touched) and world.turn.contested:
            standing = {body.side for body in world.bodies.values() if body.up}
            over = len(standing) < 2
            world.change(BATTLE, Turn, over=over, winner=min(standing, default=None) if over else None)


def sweeps() -> list[esper.Processor]:
    return [RefreshBudget(), DeriveSpeed(), DeriveReach(), Victory()]
