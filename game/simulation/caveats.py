"""What the game leaves out of this battle that could change who wins it."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.content.creatures.prose.spells import idle_spells
from game.content.definitions.library import bare
from game.content.definitions.validation import records_in
from game.content.io.decoding import convert
from game.content.io.files import DATA, read_table
from game.geometry.squares import squares_of
from game.model.creature import Identity, Stats
from game.model.definitions import Trait
from game.model.effects import Traits
from game.model.record import Record
from game.model.terrain import Terrain
from game.model.view import View
from game.rules.grid.board import board_of


class Caveat(NamedTuple):
    name: str
    text: str = ""
    """What is left out, or what happens instead. Empty if all of it is left out."""

    def __str__(self) -> str:
        if self.text.endswith("."):
            return f"{self.name}. {self.text}"
        return f"{self.name} ({self.text})" if self.text else self.name


class _Bearing(Record, frozen=True):
    never: frozenset[str]
    on: dict[str, tuple[str, ...]]
    against: dict[str, tuple[str, ...]]


def caveats_in(view: View) -> dict[str, tuple[Caveat, ...]]:
    """By creature, for those who are still in the fight and have any."""
    found = {who: (*_unlike_the_table(view, who), *_unenforced(view, who)) for who in view.bodies}
    return {who: caveats for who, caveats in found.items() if caveats}


def caveats_by_name(view: View) -> list[tuple[str, tuple[Caveat, ...]]]:
    """With "Goblin 1" and "Goblin 2" as one, if they have the same."""
    alike: dict[tuple[str, tuple[Caveat, ...]], list[str]] = {}
    for who, each in caveats_in(view).items():
        alike.setdefault((view.name(who).rstrip("0123456789 "), each), []).append(view.name(who))
    return [(f"{kind} ×{len(names)}" if names[1:] else names[0], each) for (kind, each), names in alike.items()]


@cache
def _bearing() -> _Bearing:
    return convert(read_table(DATA / "skews.toml"), _Bearing)


def _unenforced(view: View, who: str) -> Iterator[Caveat]:
    identity = view.get(who, Identity)
    gaps = dict(identity.gaps)
    return (Caveat(name, gaps.get(name, "")) for name in identity.unenforced if _matters(view, who, bare(name)))


def _matters(view: View, who: str, name: str) -> bool:
    bearing, layout = _bearing(), view.layout
    if name in bearing.on:
        present = {terrain.id for terrain in board_of(layout).terrains}
        thin = {kind for kind, segments in (("wall", layout.ground.walls), ("door", layout.doors)) if segments}
        if not board_of(layout).level or any(view.get(each, Stats).speed.fly for each in view.bodies):
            present.add("drop")
        return not (present | thin).isdisjoint(bearing.on[name])
    if name in bearing.against:
        foes = (view.get(body.id, Identity) for body in view.bodies.values() if body.side != view.side(who))
        return any(foe.kind in bearing.against[name] for foe in foes)
    return name not in bearing.never and name not in idle_spells()


def _unlike_the_table(view: View, who: str) -> Iterator[Caveat]:
    """What is applied as written, but would go otherwise with a DM, who minds breath and the time of day."""
    speed, traits, board = view.get(who, Stats).speed, view.get(who, Traits), board_of(view.layout)
    in_water = any(board.at(square) is Terrain.WATER for square in squares_of(view.space(who)))
    if speed.swim and in_water:
        if not view.rules.underwater_combat:
            yield Caveat("Swimming", "under these rules, nobody fights with the penalties of being underwater")
    elif speed.swim and not speed.pace:
        yield Caveat("On dry land", "it can move only into water, and does not suffocate")
    elif "water-breathing" in traits.ids:
        yield Caveat("On dry land", f"it moves at {speed.pace} ft, and does not suffocate")
    if not view.layout.ground.sunlit:
        text = "the map is not sunlit, so sunlight never hinders it; set sunlit = true for daylight"
        if minding := [trait.name for trait in traits.traits if _minds_sunlight(trait)]:
            yield Caveat(minding[-1], text)


def _minds_sunlight(trait: Trait) -> bool:
    return any("sunlit" in getattr(record, "when", ()) for record in records_in(trait))
