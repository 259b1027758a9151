"""The parts of the day, and the light that each gives a battle in the open."""

from msgspec.structs import replace

from game.model.terrain import Ground

_PARTS = ((5, "Night"), (7, "Dawn"), (12, "Morning"), (18, "Afternoon"), (20.5, "Dusk"), (24, "Night"))


def part_of_day(hour: float) -> str:
    return next(word for until, word in _PARTS if hour % 24 < until)


def lit_for(ground: Ground, hour: float) -> Ground:
    """A map with sunlight is outdoors, whether or not it says so. One that is set at night stays so."""
    if ground.night or ground.lighting in ("dim", "dark") or not (ground.outdoors or ground.sunlit):
        return ground
    part = part_of_day(hour)
    return replace(ground, outdoors=True, sunlit=part in ("Morning", "Afternoon"), night=part == "Night")
