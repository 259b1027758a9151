"""Where each creature starts: on its own square, in its side's zone, or at the ruleset's distance from the foe."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from game.content.maps.battle_map import BattleMap
from game.content.scenarios.map_objects import check_on_map
from game.content.scenarios.riders import read_riders, seated
from game.content.scenarios.roster import CreatureIds, Entrant, blaming
from game.geometry.pathfinding import end_of, search_paths
from game.geometry.squares import Cube, Space, Square, cubes_of, outward, squares_of
from game.model.creature import Position
from game.model.errors import BadInput, within
from game.model.ruleset import Ruleset
from game.model.srd_terms import FEET, SPAN, title
from game.model.terrain import Terrain, layer_of
from game.rules.grid.board import NO_ENTRY, Board, board_of
from game.rules.grid.distance import feet_between
from game.rules.movement.step_costs import Gait
from game.rules.movement.ways import ways_on

_CANDIDATES = 60


def deploy(entrants: dict[str, Entrant], battle_map: BattleMap, rules: Ruleset) -> dict[str, Position]:
    field, riders = _Field(battle_map, rules), read_riders(entrants, CreatureIds(entrants))

    def freedom(who: str) -> tuple[bool, bool, int]:
        """Those with the least choice go first."""
        entrant = entrants[who]
        if entrant.at is not None:
            return False, False, _may_shrink(entrant)
        zoned = entrant.sheet.identity.side in battle_map.starts
        return True, not zoned, -SPAN[entrant.sheet.stats.size] * zoned

    positions = {}
    for who in sorted((who for who in entrants if who not in riders), key=freedom):
        with blaming(entrants[who].places):
            positions[who] = Position.of(field.put(who, entrants[who]))
    return positions | seated(riders, entrants, positions)


def _may_shrink(entrant: Entrant) -> bool:
    """A shapechanger that starts in a big form needs only the room of its smallest, and is then squeezed."""
    stats = entrant.sheet.stats
    return any(SPAN[form.size] == SPAN[stats.size] - 1 for form in stats.forms)


def firmest(board: Board, spaces: Iterable[Space]) -> Space | None:
    """The first that is clear of pits, trapdoors and the edges of cliffs or, if none is, the first."""
    first = None
    for space in spaces:
        if _is_sure(board, space):
            return space
        first = first or space
    return first


def _is_sure(board: Board, space: Space) -> bool:
    return board.is_firm(space) and len(set(map(board.rim, squares_of(space)))) == 1


class _Field:
    def __init__(self, battle_map: BattleMap, rules: Ruleset) -> None:
        self._map, self._rules = battle_map, rules
        self._board = board_of(battle_map.layout)
        self._taken: dict[Cube, str] = {}
        self._sides: dict[str, list[Space]] = {}
        self._rallies: dict[str, Square] = {}

    def put(self, who: str, entrant: Entrant) -> Space:
        side, span = entrant.sheet.identity.side, SPAN[entrant.sheet.stats.size]
        try:
            space = self._room_for(entrant, span)
        except BadInput:
            if not _may_shrink(entrant):
                raise
            space = self._room_for(entrant, span - 1)
        self._taken |= dict.fromkeys(cubes_of(space), who)
        self._sides.setdefault(side, []).append(space)
        return space

    def _room_for(self, entrant: Entrant, span: int) -> Space:
        side, z = entrant.sheet.identity.side, layer_of(entrant.form.elevation)
        if entrant.at is not None:
            with within("at"):
                space = self._at(entrant.at, span)
        elif side in self._map.starts:
            space = self._in_zone(side, span)
        elif self._rules.opening_feet:
            space = self._facing_foes(side, span)
        else:
            raise BadInput(f"needs 'at', since the map has no start zone for the side {side[:80]!r}")
        if z is not None:
            with within("elevation"):
                space = self._raised(space, span, z, entrant.sheet.stats.speed.burrow > 0)
        for cube in cubes_of(space):
            if cube in self._taken:
                raise BadInput(f"overlaps {self._taken[cube]!r} at {list(cube[:2])}", "at")
        return space

    def _at(self, square: Square, span: int) -> Space:
        check_on_map(self._map.ground, square)
        board = self._board
        if (terrain := board.at(square)) in NO_ENTRY:
            name = title(terrain.id).lower()
            raise BadInput(f"{list(square)} is inside {'an' if name[0] == 'a' else 'a'} {name}")
        if (space := board.space_at(square, span)) is None:
            if board.fits(Space.at(square, max(1, span - 1))):
                raise BadInput(f"it is too tall for the ceiling at {board.ceiling * FEET} ft, even squeezing")
            raise BadInput(f"its {span} × {span} squares from {list(square)} meet a wall or the edge, even squeezing")
        return space

    def _raised(self, standing: Space, span: int, z: int, burrows: bool) -> Space:
        """Below the highest ground under it, there is room only in a cleft that it must squeeze into."""
        board = self._board
        space = board.space_at(standing.square, span, z, burrows)
        if z < standing.z and not burrows and not (space and self._in_cleft(space)):
            where = f"{standing.z * FEET} ft high at {list(standing.square)}"
            raise BadInput(f"{z * FEET} ft is inside the ground, which is {where}, and it cannot burrow")
        if space is None:
            top = (z + standing.span) * FEET
            raise BadInput(
                f"at {z * FEET} ft its space would reach {top} ft, above the ceiling at {board.ceiling * FEET} ft"
            )
        return space

    def _in_cleft(self, space: Space) -> bool:
        sides = ((space.shifted(dx, dy), space.shifted(-dx, -dy)) for dx, dy in ((1, 0), (0, 1)))
        return any(min(map(self._board.ground_under, pair)) > space.z for pair in sides)

    def _free(self, space: Space) -> bool:
        return (
            self._taken.keys().isdisjoint(cubes_of(space))
            and self._board.fits(space)
            and space.z + space.span <= self._board.ceiling
            and not self._board.is_all(space, Terrain.PIT)
        )

    def _in_zone(self, side: str, span: int) -> Space:
        """Wholly inside it if possible, else sticking out, else squeezed."""
        zone = self._map.starts[side]
        inside = frozenset(zone)
        spaces = chain(
            (space for x, y in zone if inside.issuperset(squares_of(space := Space(x, y, span)))),
            (Space(x - dx, y - dy, span) for x, y in zone for dx, dy in squares_of(Space(0, 0, span))),
            filter(None, (self._board.space_at(square, span) for square in zone)),
        )
        if found := firmest(self._board, filter(self._free, (self._board.standing(s.square, s.span) for s in spaces))):
            return found
        raise BadInput(f"there is no room left in the start zone of {side[:80]!r}; give it an 'at'")

    def _facing_foes(self, side: str, span: int) -> Space:
        feet, board = self._rules.opening_feet, self._board
        foes = [space for other, spaces in self._sides.items() if other != side for space in spaces]
        # The first side leaves room for the second, so that the two straddle the middle.
        middle = max(0, (board.width - 1 - feet // FEET) // 2), board.height // 2
        start = self._rallies.get(side) or (foes[0].square if foes else middle)

        def gap(space: Space) -> int:
            return min((feet_between(self._rules, space, foe) for foe in foes), default=feet)

        around = (board.standing(square, span) for square in self._around(start))
        free = (space for space in around if self._free(space) and gap(space) >= feet)
        if not (spaces := list(islice(free, _CANDIDATES))):
            raise BadInput(f"there is no room for it {feet} ft from its foes; give it an 'at'")
        space = min(spaces, key=lambda each: (not _is_sure(board, each), gap(each)))
        self._rallies.setdefault(side, space.square)
        return space

    def _around(self, start: Square) -> Iterator[Square]:
        """Nearest first, and on this side of the walls before the other."""
        ways = ways_on(self._board, Gait(1))
        if self._board.fits(Space.at(start)):
            yield from map(end_of, search_paths(start, lambda here: ways(here).edges, least=FEET))
        yield from outward(start, max(self._board.width, self._board.height))
