"""What the vocabulary cannot say. A `special` operation names a key of this fixed table, and never code."""

from game.systems.oddities import common, features, monsters, spells
from game.systems.oddities.occasion import Oddity

ODDITIES: dict[str, Oddity] = common.ODDITIES | features.ODDITIES | monsters.ODDITIES | spells.ODDITIES
