"""Every kind of component."""

from typing import get_args

from game.model.creature import Budget, Cover, Gear, Health, Identity, Position, Reach, Speed, Stats
from game.model.effects import Conditions, Traits
from game.model.fixtures import Gate, Lever
from game.model.turn import Turn

Component = (
    Identity | Stats | Traits | Position | Speed | Reach | Conditions | Cover | Gear | Health | Budget
    | Gate | Lever | Turn
)  # fmt: skip

COMPONENTS: dict[str, type[Component]] = {kind.__struct_config__.tag: kind for kind in get_args(Component)}

Entities = dict[str, tuple[Component, ...]]

CREATURE_PARTS = frozenset((Identity, Stats, Traits, Position, Speed, Reach, Conditions, Cover, Gear, Health, Budget))
"""Every creature has these."""
