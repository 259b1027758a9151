"""The esper processors. They never roll or prompt, and look only at what has changed."""

from game.model.creature import Budget, Gear, Health, Identity, Stats
from game.model.effects import ActiveEffects, Traits
from game.model.objective import Goal
from game.model.turn import BATTLE, Turn
from game.model.world import Processor, World
from game.rules.creature.riding import steed_of
from game.rules.objectives import ending
from game.rules.traits.derived_stats import reach_of, speed_of


class RefreshBudget(Processor):
    watches = (Turn,)

    def process(self, world: World) -> None:
        if Turn in world.touched:
            turn = world.turn
            for who in (turn.active, steed_of(world, turn.active)):
                if (old := world.get(who, Budget)).round != turn.round:
                    world.set(who, Budget(turn.round, fought=old.fought))


class DeriveSpeed(Processor):
    watches = ActiveEffects, Traits, Gear, Stats

    def process(self, world: World) -> None:
        for who in world.touched_in(*self.watches):
            world.set(who, speed_of(world, who))


class DeriveReach(Processor):
    watches = Gear, Stats

    def process(self, world: World) -> None:
        for who in world.touched_in(*self.watches):
            world.set(who, reach_of(world, who))


class Victory(Processor):
    watches = Health, Identity, Goal

    def process(self, world: World) -> None:
        if not world.touched.keys().isdisjoint(self.watches) and world.turn.contested:
            end = ending(world)
            world.change(BATTLE, Turn, over=end is not None, winner=end.winner if end else None)


def processors() -> list[Processor]:
    return [RefreshBudget(), DeriveSpeed(), DeriveReach(), Victory()]
