"""What the map says of an expedition: its survey, and what each place is known to hold."""

from collections import Counter
from typing import NamedTuple

from game.expedition.charter import Charter, minutes_in
from game.expedition.words import duration, food, joined
from game.model.vocabulary import title
from game.ui.expedition.atlas.survey import Site, Survey, Way
from game.ui.kit import palette
from game.ui.kit.palette import Colour


class Sign(NamedTuple):
    icon: str
    colour: Colour
    meaning: str


BATTLE = Sign("sword", palette.ENEMY, "Battle")
CHALLENGE = Sign("d20", palette.VIOLET, "Challenge")
CAMP = Sign("camp", palette.TEXT, "Camp")
LEVEL = Sign("level-up", palette.GREEN, "Level up")
TEMPLE = Sign("heal", palette.ALLY, "Temple")
GOAL = Sign("flag", palette.SELECTION, "Goal")
VISITED = Sign("tick", palette.SECONDARY, "Visited")
SIGNS = (BATTLE, CHALLENGE, CAMP, LEVEL, TEMPLE, GOAL, VISITED)


class Holding(NamedTuple):
    sign: Sign
    words: str


def survey_of(charter: Charter) -> Survey:
    places = charter.places.items()
    return Survey(
        charter.title,
        tuple(Site(key, place.name, place.at, place.scenery) for key, place in places),
        tuple(Way(key, road.to, f"{road.miles:g} mi") for key, place in places for road in place.roads),
    )


def holdings(charter: Charter, key: str, visited: bool = False) -> list[Holding]:
    """Once it is visited, only what can be had again."""
    place, held = charter.places[key], []
    if visited:
        held.append(Holding(VISITED, "The party has been here"))
    if (challenge := place.challenge) and not visited:
        checks = joined(map(title, challenge.checks), "or")
        held.append(Holding(CHALLENGE, f"{challenge.name}: {checks}, DC {challenge.needed}"))
    if place.battle and not visited:
        foes = Counter(name.rstrip("0123456789 ") for name in charter.battles[place.battle].foes)
        listed = ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in foes.items())
        held.append(Holding(BATTLE, f"Battle: {listed}"))
    if place.level and not visited:
        held.append(Holding(LEVEL, f"The party rises to level {place.level}"))
    if place.goal:
        return [*held, Holding(GOAL, "The goal")]
    if price := place.raising:
        cost = f"{duration(minutes_in(price.hours))} and {food(price.supplies)}"
        held.append(Holding(TEMPLE, f"The dead are raised for {cost}"))
    if place.camp:
        held.append(
            Holding(CAMP, f"A camp, with a {place.raid.chance}% risk of a raid" if place.raid else "A safe camp")
        )
    return held
