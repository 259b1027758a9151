"""Every kind of component."""

from typing import get_args

from game.model.build import Build
from game.model.creature import Budget, Cover, Gear, Health, Identity, Position, Reach, Riding, Speed, Stats
from game.model.effects import ActiveEffects, Traits
from game.model.knowledge import Contacts, Remembered, Survey
from game.model.map_objects import Dropped, Gate, Lever, Stunt
from game.model.objective import Goal
from game.model.spellcasting import Casting, Concentration, Resources, Zone
from game.model.transformation import TrueForm
from game.model.turn import Turn
from game.model.turn_state import Hidden, LongAction, Readied

_Always = (
    Identity | Stats | Traits | Position | Speed | Reach | ActiveEffects | Cover | Gear | Health | Budget
    | Casting | Resources
)  # fmt: skip
_Sometimes = Build | Concentration | Hidden | LongAction | Readied | Riding | TrueForm
_Knowing = Survey | Contacts | Remembered

Component = _Always | _Sometimes | _Knowing | Gate | Lever | Stunt | Dropped | Zone | Turn | Goal

COMPONENTS: dict[str, type[Component]] = {kind.__struct_config__.tag: kind for kind in get_args(Component)}

CREATURE_PARTS: frozenset[type[Component]] = frozenset(get_args(_Always))
"""Every creature has these."""

Entities = dict[str, tuple[Component, ...]]
