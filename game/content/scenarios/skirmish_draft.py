"""A skirmish that is being put together. Each change gives a new one, or is refused with BadInput."""

from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Literal, NamedTuple

from game.content.creatures.sheet import Sheet
from game.content.rulesets import DEFAULT, library_of, read_library, read_ruleset
from game.content.scenarios import roster
from game.content.scenarios.deployment import deploy
from game.content.scenarios.random_encounters import difficulty_of, random_encounter
from game.content.scenarios.reader import scenario_from
from game.content.scenarios.skirmish_maps import FOES, PARTY, SIDES, SkirmishMap
from game.geometry.squares import Space, Square, squares_of
from game.model.creature import Stats
from game.model.errors import BadInput
from game.model.scenario import Scenario
from game.model.terrain import Terrain

Control = Literal["human", "ai"]
MOST_A_SIDE = 20
HIGHEST_LEVEL = 5
_FIRST_PARTY = ("brannoc", "wren", "ilsa", "oswin")


class Member(NamedTuple):
    kind: str
    side: str
    at: Square | None = None


class Standing(NamedTuple):
    name: str
    sheet: Sheet
    space: Space


@dataclass(frozen=True)
class SkirmishDraft:
    site: SkirmishMap
    members: dict[str, Member] = field(default_factory=dict)
    level: int = 3
    """Every hero's."""
    rules: str = DEFAULT
    ai: str = "tactical"
    control: dict[str, Control] = field(default_factory=lambda: {PARTY: "human", FOES: "ai"})
    fog_of_war: bool | None = None
    """None leaves it to the map."""
    band: str = ""
    """The foes' name, while they are as they were drawn."""
    standing: dict[str, Standing] = field(default_factory=dict)
    """The members, and any creatures that are drawn on the map itself."""

    @classmethod
    def usual(cls, site: SkirmishMap, seed: int) -> "SkirmishDraft":
        return cls(site).adding(PARTY, *_FIRST_PARTY).against_band("fair", seed)

    def on(self, site: SkirmishMap) -> "SkirmishDraft":
        return replace(self, site=site).regrouped()

    def regrouped(self) -> "SkirmishDraft":
        """With everyone back in their start zones."""
        return self._with({who: member._replace(at=None) for who, member in self.members.items()})

    def at_level(self, level: int) -> "SkirmishDraft":
        return replace(self, level=level)._with(self.members)

    def under(self, rules: str) -> "SkirmishDraft":
        return replace(self, rules=rules)._with(self.members)

    def adding(self, side: str, *kinds: str) -> "SkirmishDraft":
        if len(self.of(side)) + len(kinds) > MOST_A_SIDE:
            raise BadInput(f"a side has room for {MOST_A_SIDE} creatures")
        members = dict(self.members)
        for kind in kinds:
            who = next(who for n in count(1) if (who := f"{kind}-no-{n}") not in members)
            members[who] = Member(kind, side)
        return self._changing(side)._with(members)

    def without(self, who: str) -> "SkirmishDraft":
        return self._changing(self.members[who].side)._with({k: m for k, m in self.members.items() if k != who})

    def against_band(self, difficulty: str, seed: int) -> "SkirmishDraft":
        if not self.of(PARTY):
            raise BadInput("choose a party first, for the band to be measured against")
        band = random_encounter(self._stats(PARTY), difficulty, seed, read_library(self.rules).pack)
        party = replace(self, members={who: self.members[who] for who in self.of(PARTY)})
        return replace(party.adding(FOES, *band.kinds), band=band.name)

    def placing(self, who: str, square: Square) -> "SkirmishDraft":
        """Two of a size change places."""
        mine, members = self.standing[who], dict(self.members)
        if self.site.map.ground.at(square) == Terrain.PIT:
            raise BadInput("nobody starts in a pit")
        other = self.occupant(square)
        if other in members and self.standing[other].space.span == mine.space.span and other != who:
            members[other], square = members[other]._replace(at=mine.space.square), self.standing[other].space.square
        try:
            return self._with(members | {who: members[who]._replace(at=square)})
        except BadInput:
            raise BadInput(f"there is no room for {mine.name} there") from None

    def of(self, side: str) -> list[str]:
        return [who for who, member in self.members.items() if member.side == side]

    def occupant(self, square: Square) -> str | None:
        return next((who for who, one in self.standing.items() if square in squares_of(one.space)), None)

    @property
    def lacking(self) -> str:
        """A side that has nobody on it yet."""
        return next((side for side in SIDES if not self._stats(side)), "")

    @property
    def fogged(self) -> bool:
        return self.site.map.ground.fog_of_war if self.fog_of_war is None else self.fog_of_war

    @property
    def difficulty(self) -> str:
        return difficulty_of(self._stats(PARTY), self._stats(FOES))

    def table(self) -> dict[str, Any]:
        """What a scenario's file would hold, were it beside the map."""
        site = self.site
        title = f"{site.name}: {self.band}" if self.band else site.name
        table = {"title": title, "map": site.path.name, "rules": self.rules, **site.fittings}
        return (
            table | ({} if self.fog_of_war is None else {"fog_of_war": self.fog_of_war}) | {"creatures": self._keys()}
        )

    def scenario(self) -> Scenario:
        return scenario_from(self.table(), self.site.path.parent)

    def _stats(self, side: str) -> list[Stats]:
        return [one.sheet.stats for one in self.standing.values() if one.sheet.identity.side == side]

    def _changing(self, side: str) -> "SkirmishDraft":
        return replace(self, band="") if side == FOES else self

    def _keys(self) -> dict[str, object]:
        heroes = read_library(self.rules).entries("heroes")
        return {
            who: {"kind": kind, "side": side, "control": self.control[side], "ai": self.ai}
            | ({"at": list(at)} if at else {})
            | ({"level": self.level} if kind in heroes else {})
            for who, (kind, side, at) in self.members.items()
        }

    def _with(self, members: dict[str, Member]) -> "SkirmishDraft":
        """Read and deployed as a scenario would be. Everyone then keeps their square, whoever else comes or goes."""
        site, rules = self.site, read_ruleset(self.rules)
        library = library_of(rules)
        entrants = roster.listed(replace(self, members=members)._keys(), site.path.parent, library)
        entrants |= roster.drawn(site.map.creatures, site.path, library, entrants)
        try:
            positions = deploy(entrants, site.map, rules)
        except BadInput:
            raise BadInput(f"{site.name} has no room for them all") from None
        names = roster.names_of(entrants)
        standing = {who: Standing(names[who], entrants[who].sheet, p.space) for who, p in positions.items()}
        placed = {who: member._replace(at=standing[who].space.square) for who, member in members.items()}
        return replace(self, members=placed, standing=standing)
