"""What flight costs between all cubes at once, with a set of cubes as the bits of one number.

The open air has too many cubes to search one by one. This says only what paths cost: each step of the path that is
taken is still judged by `steps.py`, and the tests hold the two to the same answers.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, reduce
from heapq import heappop, heappush
from itertools import product
from operator import or_

from game.geometry.squares import DIRECTIONS, Cube, Space, cubes_of, gap
from game.model.ruleset import Ruleset
from game.model.srd_terms import FEET
from game.rules.grid.board import Board, board_cache
from game.rules.grid.distance import squares_across
from game.rules.movement.mover import Mover
from game.rules.movement.planes import fenced_off, planes_of, shifted
from game.rules.movement.step_costs import cubes_entered

_HEADINGS = [(dx, dy, dz) for dx, dy in (*DIRECTIONS, (0, 0)) for dz in (0, 1, -1) if dx or dy or dz]
_RINGS = 8
"""No step changes a distance by half as many squares, so what is left over from this tells nearer from farther."""


@board_cache(16)
def skimming_heights(board: Board, span: int) -> list[list[int]]:
    """How high a skimming flier may go over each square: as high as it needs, to rise to any ground at full slope."""
    rows = [[board.rim_under(Space(x, y, span)) for x in range(board.width)] for y in range(board.height)]
    for way in (1, -1):
        for y, x in product(range(board.height)[::way], range(board.width)[::way]):
            before = ((x - way, y), (x - 1, y - way), (x, y - way), (x + 1, y - way))
            rows[y][x] = max([rows[y][x], *(rows[v][u] - 1 for u, v in before if board.holds((u, v)))])
    return rows


@board_cache(1 << 9)
def _above_ground(board: Board, z: int) -> int:
    planes = planes_of(board)
    return planes.where([ground <= z for ground in row] for row in planes.grounds)


@board_cache(1 << 9)
def _skimmable(board: Board, span: int, z: int) -> int:
    return planes_of(board).where([most >= z for most in row] for row in skimming_heights(board, span))


class _Volume:
    """The layers from `low` to `high` of one board, for fliers of one size. A burrower never squeezes past ground."""

    def __init__(self, board: Board, span: int, low: int, high: int, burrows: bool) -> None:
        self.planes, self.low, self.layers = planes_of(board), low, range(low, high + 1)
        full = self.stack(self._room(board, span, z) * (z + span <= board.ceiling) for z in self.layers)
        self.rooms = {span: full}
        """By the span that it fills there."""
        if span > 1:
            roomy = self._room(board, span, board.ceiling - span)
            tight = (
                self._room(board, span - 1, z) & ~(roomy * (burrows or z + span > board.ceiling)) for z in self.layers
            )
            rooms = (room * (z + span - 1 <= board.ceiling) for z, room in zip(self.layers, tight, strict=True))
            self.rooms[span - 1] = self.stack(rooms) & ~full
        self.steps: dict[tuple[Cube, int, int], int] = {}
        """Where a step may end, by its heading and by the spans filled before and after."""
        for before, after in product(self.rooms, repeat=2):
            fenced, planes = fenced_off(board, least := min(before, after)), self.planes
            corners = self.stack(planes.anchors(planes.open & _above_ground(board, z), least) for z in self.layers)
            for heading in _HEADINGS:
                dx, dy, dz = heading
                ends = self.moved(self.rooms[before], heading) & self.rooms[after]
                if dx and dy:
                    ends &= self.moved(corners, (0, dy, min(dz, 0))) & self.moved(corners, (dx, 0, min(dz, 0)))
                if (dx or dy) and fenced[dx, dy]:
                    ends &= ~self.stack(fenced[dx, dy] for _ in self.layers)
                if ends:
                    self.steps[heading, before, after] = ends

    def stack(self, planes: Iterable[int]) -> int:
        return sum(plane << n * self.planes.size for n, plane in enumerate(planes))

    def bit(self, cube: Cube) -> int:
        return (cube[2] - self.low) * self.planes.size + self.planes.bit(cube[:2])

    def offset(self, heading: Cube) -> int:
        return heading[2] * self.planes.size + heading[1] * self.planes.row + heading[0]

    def moved(self, cubes: int, heading: Cube) -> int:
        return shifted(cubes, self.offset(heading))

    def filled_by(self, spaces: Iterable[Space]) -> int:
        cubes = {cube for space in spaces for cube in cubes_of(space)}
        return sum(1 << self.bit(cube) for cube in cubes if cube[2] >= self.low)

    def touching(self, filled: int, offsets: Iterable[Cube]) -> int:
        """The cubes from which any of those offsets is filled."""
        return reduce(or_, (filled >> self.offset(offset) for offset in offsets)) if filled else 0

    def _room(self, board: Board, span: int, z: int) -> int:
        planes = self.planes
        return planes.anchors(planes.open & _above_ground(board, z), span) & ~fenced_off(board, span)[0, 0]


@board_cache(32)
def _volume(board: Board, span: int, low: int, high: int, burrows: bool) -> _Volume:
    return _Volume(board, span, low, high, burrows)


@board_cache(8)
def _rings(volume: _Volume, rules: Ruleset, span: int, centre: Space) -> list[int]:
    """The spaces of that span, by what is left of their distance from `centre` when it is divided by `_RINGS`."""
    board = volume.planes.board
    columns = [gap(Space(x, 0, span), centre)[0] for x in range(-1, board.width + 1)]
    rows = [gap(Space(0, y, span), centre)[1] for y in range(-1, board.height + 1)]

    @cache
    def row(dy: int, dz: int) -> str:
        return "".join([str(squares_across(rules, (dx, dy, dz)) % _RINGS) for dx in columns])

    layers = (gap(Space(0, 0, span, z), centre)[2] for z in volume.layers)
    digits = "".join([row(*sorted((dy, dz))) for dz in layers for dy in rows])[::-1]
    tables = ({ord(str(n)): "01"[n == ring] for n in range(_RINGS)} for ring in range(_RINGS))
    return [int(digits.translate(table), 2) for table in tables]


def _nearing(volume: _Volume, rules: Ruleset, feared: Space, heading: Cube, before: int, after: int) -> int:
    """Where a step ends that has come nearer to it."""
    starts, ends = _rings(volume, rules, before, feared), _rings(volume, rules, after, feared)
    nearer = (
        volume.moved(start, heading) & (ends[n - 1] | ends[n - 2] | ends[n - 3]) for n, start in enumerate(starts)
    )
    return reduce(or_, nearer)


class Airspace:
    """For one flier among the others. One that `skims` rises no higher than the ground makes it."""

    def __init__(self, mover: Mover, layers: range, skims: bool) -> None:
        gait, board = mover.gait, mover.board
        self._volume = volume = _volume(board, gait.span, layers.start, layers[-1], gait.burrows)
        self._second_diagonal = mover.second_diagonal
        passable = volume.filled_by(body.space for body in mover.others if mover.may_pass(body.id))
        hostile = volume.filled_by(body.space for body in mover.others if not mover.may_pass(body.id))
        barred = {span: volume.touching(hostile, cubes_of(Space(0, 0, span))) for span in volume.rooms}
        low = (
            volume.stack(_skimmable(board, gait.span, z if z > mover.start.z else board.floor) for z in layers)
            if skims
            else -1
        )
        self._moves: list[tuple[int, bool, int, int]] = []
        """Each with its offset in bits, whether it is diagonal, its feet, and where it may end."""
        for (heading, before, after), ends in volume.steps.items():
            start = Space(-heading[0], -heading[1], before, -heading[2])
            crowded, ends = (
                volume.touching(passable, cubes_entered(start, Space(0, 0, after))),
                ends & low & ~barred[after],
            )
            for feared in mover.feared:
                ends &= ~_nearing(volume, mover.view.rules, mover.view.space(feared), heading, before, after)
            feet = FEET + gait.crawl_feet + FEET * (after < gait.span and not gait.amorphous)
            for price, where in ((feet, ends & ~crowded), (feet + FEET, ends & crowded)):
                if where:
                    diagonal = bool(mover.second_diagonal) and heading.count(0) < 2
                    self._moves.append((volume.offset(heading), diagonal, price * (1 + gait.drags), where))

    def costs_from(self, start: Cube, odd: bool, most: float) -> "Costs":
        """Up to so many feet. They go by whether the next diagonal would be a second, on arriving."""
        first = 1 << self._volume.bit(start)
        return self._flood([first * (not odd), first * odd], most, None)

    def costs_to(self, goal: Cube, start: Cube, odd: bool, most: float) -> "Costs":
        """From as far off as `start`, or else so many feet. They go by whether the first diagonal would be a second."""
        last = 1 << self._volume.bit(goal)
        return self._flood([last, last * bool(self._second_diagonal)], most, (1 << self._volume.bit(start), odd))

    def _flood(self, first: list[int], most: float, back_to: tuple[int, bool] | None) -> "Costs":
        costs, waiting, queue = Costs(self._volume), {0: first}, [0]
        while queue and (queue[0] <= most or (back_to and not costs.within[back_to[1]][-1] & back_to[0])):
            feet = heappop(queue)
            for odd, cubes in enumerate(waiting.pop(feet)):
                if not (cubes := costs.add(odd, feet, cubes)):
                    continue
                for offset, diagonal, price, ends in self._moves:
                    if back_to:
                        found = (cubes & ends) >> offset if offset > 0 else (cubes & ends) << -offset
                    else:
                        found = (cubes << offset if offset > 0 else cubes >> -offset) & ends
                    if found:
                        total = feet + price + self._second_diagonal * (diagonal and odd != bool(back_to))
                        if total not in waiting:
                            waiting[total] = [0, 0]
                            heappush(queue, total)
                        waiting[total][odd ^ diagonal] |= found
        return costs


class Costs:
    def __init__(self, volume: _Volume) -> None:
        self._volume, self._feet = volume, ([-1], [-1])
        self.within = [0], [0]
        """For an even and an odd count of diagonals, all that costs each of those feet or less."""
        self._bytes: dict[tuple[int, int], bytes] = {}

    def add(self, odd: int, feet: int, cubes: int) -> int:
        """Returns those that are new."""
        if cubes := cubes & ~self.within[odd][-1]:
            self._feet[odd].append(feet)
            self.within[odd].append(self.within[odd][-1] | cubes)
        return cubes

    def feet(self, cube: Cube, odd: bool) -> int | None:
        if cube[2] not in self._volume.layers:
            return None
        (at, bit), levels = divmod(self._volume.bit(cube), 8), self.within[odd]

        def holds(level: int) -> bool:
            if (cubes := self._bytes.get((odd, level))) is None:
                cubes = self._bytes[odd, level] = levels[level].to_bytes(levels[-1].bit_length() // 8 + 1, "little")
            return at < len(cubes) and cubes[at] >> bit & 1 == 1

        return self._feet[odd][bisect_left(range(len(levels)), True, key=holds)] if holds(len(levels) - 1) else None
