"""The terrain that a layer stands for, from names as people write them: "Outer Walls", "walls_2", "DeepWater"."""

import re
from itertools import pairwise
from typing import NamedTuple

from game.content.maps.tiled.terrain_names import named_terrain, names_stairs, stated_terrain
from game.content.maps.tiled.values import Properties
from game.model.terrain import Terrain

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_]+|[&+/,(\[:]|(?<=\s)[-–—](?=\s)")
_SYNONYMS = {
    Terrain.WALL: ("collider", "impassable", "obstacle", "blocker"),
    Terrain.LOW_WALL: ("lowwall", "half-cover"),
    Terrain.DIFFICULT: ("rough-terrain", "rough-ground", "rubble"),
    Terrain.WATER: ("river", "lake", "pond"),
    Terrain.PIT: ("chasm", "pit-trap"),
    Terrain.CLIMB: ("climbable", "climbing"),
    Terrain.DIM: ("dim-light", "dim-lighting"),
    Terrain.TRAPDOOR: ("trap-door",),
    Terrain.ARROW_SLIT: ("arrowslit",),
}
_MEANINGS = {phrase: terrain for terrain, phrases in _SYNONYMS.items() for phrase in phrases}


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FILLERS = _listed(
    "layer tile terrain ground area zone square map mask copy of level floor main extra base inner outer inside "
    "outside interior exterior north south east west left right upper lower deep shallow low half hidden secret a b c "
    "top front back side segment piece cloud bank locked closed"
)
"""After a terrain's name, these only say which of its layers is meant."""
_DECORATIONS = _listed(
    "art deco decor decoration decorative decal detail shadow shading overlay effect fx prop trim reflection label "
    "note sound torch hanging ornament highlight frame paint"
)
_DENIALS = _listed("above below under beneath behind over on near beside no not non without fake illusory open war")
_NO_DENIALS = frozenset(("open water", "open pit", "on level", "on floor"))
_CONJUNCTIONS = _listed("and or & + /")
_ASIDES = _listed(", ( [ : - – —")
_COLLISION = _listed("collision collider impassable")


class Naming(NamedTuple):
    terrain: Terrain | None = None
    because: str = ""
    loose: bool = False
    """Whether it was picked out of a longer name."""
    passed_over: tuple[Terrain, ...] = ()
    """The terrains that its name mentions and does not give."""

    def inherited(self, group: str) -> "Naming":
        if self.terrain is None:
            return Naming()
        return self if self.because.startswith("its group") else self._replace(because=f"its group {group[:80]!r}")


def naming_of(name: str, kind: str, properties: Properties, group: Naming) -> Naming:
    if terrain := stated_terrain(properties):
        return Naming(terrain, "its terrain property")
    if terrain := named_terrain(name):
        return Naming(terrain, "its name")
    if terrain := named_terrain(kind):
        return Naming(terrain, "its class")
    words = [word.lower() for word in _WORD.findall(name[:200])]
    mentions = _mentions(words)
    if terrain := _meant(words, mentions):
        return Naming(terrain, "its name", loose=True)
    if group.terrain and not (group.loose and _is_denied(words)):
        return group
    return Naming(passed_over=tuple(dict.fromkeys(mention.terrain for mention in mentions)))


def is_of_stairs(name: str, kind: str, own: Naming, group_is: bool) -> bool:
    """`own` is what the layer says of its terrain without its group."""
    words = [word.lower() for word in _WORD.findall(name[:200])]
    mentions = [_Mention(Terrain.STAIRS, at) for at, word in enumerate(words, 1) if names_stairs(word)]
    if own.terrain:
        return False
    return names_stairs(kind) or bool(_meant(words, mentions)) or (group_is and not _is_denied(words))


class _Mention(NamedTuple):
    terrain: Terrain
    end: int
    """The index of the word after it."""


def _mentions(words: list[str]) -> list[_Mention]:
    """Floor is left out: in "Floor 2" it is a storey, and as terrain it would wipe out the walls of a lower layer."""
    found, at = [], 0
    pairs = [f"{first}-{second}" for first, second in pairwise(words)]
    while at < len(words):
        double = _terrain(pairs[at]) if at < len(pairs) else None
        terrain, at = double or _terrain(words[at]), at + (2 if double else 1)
        if terrain and terrain is not Terrain.FLOOR:
            found.append(_Mention(terrain, at))
    return found


def _terrain(phrase: str) -> Terrain | None:
    return named_terrain(phrase) or _MEANINGS.get(phrase.removesuffix("s"))


def _meant(words: list[str], mentions: list[_Mention]) -> Terrain | None:
    """English puts the noun last: "Stone walls" are walls, and "Wall banners" are banners."""
    if not mentions or _is_denied(words):
        return None
    # "Water collision" is where the water is.
    named = [each for each in mentions if not _is_in(words[each.end - 1], _COLLISION)] or mentions
    mixed = len({each.terrain for each in named}) > 1
    if not _CONJUNCTIONS.isdisjoint(words) and (mixed or any(_is_in(w, _listed("floor ground")) for w in words)):
        return None
    terrain, end = named[-1]
    rest = [word for word in words[end:] if not _is_in(word, _FILLERS | _COLLISION)]
    # A plural is the noun wherever it stands, as in "walls_stone".
    is_noun = not rest or rest[0] in _ASIDES or words[end - 1].endswith("s")
    if not is_noun or (mixed and any(words[each.end - 1].endswith("s") for each in named[:-1])):
        return None
    return Terrain.LOW_WALL if terrain is Terrain.WALL and not {"low", "half"}.isdisjoint(words) else terrain


def _is_denied(words: list[str]) -> bool:
    """Water and pits may be open, and walls may be on a level."""
    pairs = zip(words, [*words[1:], ""], strict=False)
    denials = (word for word, then in pairs if word in _DENIALS and not _is_in(f"{word} {then}", _NO_DENIALS))
    return any(denials) or any(_is_in(word, _DECORATIONS) for word in words)


def _is_in(word: str, singulars: frozenset[str]) -> bool:
    return not singulars.isdisjoint((word, word.removesuffix("s"), word.removesuffix("es")))
