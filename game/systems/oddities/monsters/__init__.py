"""The oddities of monsters."""

from game.systems.oddities.monsters import bodies, corrosion, harms, wiles

ODDITIES = bodies.ODDITIES | corrosion.ODDITIES | harms.ODDITIES | wiles.ODDITIES
