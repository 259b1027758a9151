"""The esper processors. They never roll or prompt, and look only at what has changed."""

from game.model.creature import Budget, Gear, Health, Identity, Stats
from game.model.effects import Conditions, Traits
from game.model.turn import BATTLE, Turn
from game.model.world import Sweep, World
from game.rules.derived import reach_of, speed_of


class RefreshBudget(Sweep):
    watches = (Turn,)

    def process(self, world: World) -> None:
        if Turn in world.touched:
            turn = world.turn
            if world.get(turn.active, Budget).round != turn.round:
                world.set(turn.active, Budget(turn.round))


class DeriveSpeed(Sweep):
    watches = Conditions, Traits, Gear, Stats

    def process(self, world: World) -> None:
        for who in world.touched_in(*self.watches):
            world.set(who, speed_of(world, who))


class DeriveReach(Sweep):
    watches = Gear, Stats

    def process(self, world: World) -> None:
        for who in world.touched_in(*self.watches):
            world.set(who, reach_of(world, who))


class Victory(Sweep):
    watches = Health, Identity

    def process(self, world: World) -> None:
        if (Health in world.touched or Identity in world.touched) and world.turn.contested:
            standing = {body.side for body in world.bodies.values() if body.up}
            over = len(standing) < 2
            world.change(BATTLE, Turn, over=over, winner=min(standing, default=None) if over else None)


def sweeps() -> list[Sweep]:
    return [RefreshBudget(), DeriveSpeed(), DeriveReach(), Victory()]
