"""The shadows of raised ground: which sloping lines from one point pass through a block, for all of them at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from game.geometry.shadows import Shadows
from game.geometry.squares import Square

TOWERING = 1 << 20
"""The top of a wall, or of the map's edge. These count only to close the seams beside them."""


class Block(NamedTuple):
    top: int
    x: int
    y: int
    width: int
    depth: int


def blocks_of(tops: Sequence[Sequence[int]]) -> list[Block]:
    """Highest first. They overlap, so that the line between any two raised squares is inside one of them."""
    found: set[Block] = set()
    rim = [TOWERING] * (len(tops[0]) + 2)
    rows = [rim, *([TOWERING, *row, TOWERING] for row in tops), rim]
    columns = list(zip(*rows, strict=True))
    for top in sorted({top for row in tops for top in row} - {TOWERING})[1:]:
        found.update(Block(top, x - 1, y - 1, width, depth) for x, y, width, depth in _runs(rows, top))
        found.update(Block(top, x - 1, y - 1, width, depth) for y, x, depth, width in _runs(columns, top))
    found.update(_pinches(tops))
    return sorted(found, reverse=True)


def _pinches(tops: Sequence[Sequence[int]]) -> Iterator[Block]:
    """Where two raised squares meet only at a corner, that point is a block of no size."""
    for y, (upper, lower) in enumerate(pairwise(tops), 1):
        for x, ((a, b), (c, d)) in enumerate(zip(pairwise(upper), pairwise(lower), strict=True), 1):
            for top, between in ((min(a, d), max(b, c)), (min(b, c), max(a, d))) if a != b else ():
                if between < top < TOWERING:
                    yield Block(top, x, y, 0, 0)


def _runs(tops: Sequence[Sequence[int]], top: int) -> Iterator[tuple[int, int, int, int]]:
    """The runs along rows that are at least that high, and somewhere just that high. Equal ones are stacked."""
    begun: dict[tuple[int, int], int] = {}
    for y, row in enumerate([*tops, ()]):
        runs, x = set(), 0
        for high, group in groupby(row, top.__le__) if top in row else ():
            run = list(group)
            if high and top in run:
                runs.add((x, len(run)))
            x += len(run)
        for start, length in begun.keys() - runs:
            first = begun.pop((start, length))
            yield start, first, length, y - first
        begun |= dict.fromkeys(runs - begun.keys(), y)


class Relief(Shadows):
    def under_ground(self, origin: Square, rises: Sequence[tuple[int, int]], blocks: Iterable[Block]) -> list[int]:
        """For each pair of heights at which lines start and end, the points whose line passes through a block."""
        hidden, lowest, past = [0] * len(rises), min(map(min, rises)), self._past
        far = max(self.width, self.height) + 1
        for top, x, y, width, depth in blocks:
            if top <= lowest:
                break
            x, y = x - origin[0], y - origin[1]
            faces = (1, 0, x), (-1, 0, -x - width), (0, 1, y), (0, -1, -y - depth)
            (a, e), (b, f) = self._sides(x, y), self._sides(x + width, y)
            (c, g), (d, h) = self._sides(x, y + depth), self._sides(x + width, y + depth)
            behind = (a | b | c | d) & (e | f | g | h)
            for dx, dy, near in faces:
                if near >= 0:
                    behind &= past(dx, dy, near)
            if not width:
                behind = self._ray(x, y) | self._multiples(x, y, 1) if x or y else 0
            for number, (start, end) in enumerate(rises):
                if top <= start and top <= end:
                    continue
                shadow = behind
                # A line is as high as the top at one share of its length, so the shadow's end is the block, scaled.
                if top < start:
                    for dx, dy, near in faces:
                        if near < 0 and (limit := near * (start - end) // (start - top)) > -far:
                            shadow &= past(dx, dy, limit)
                elif top < end:
                    for dx, dy, near in faces:
                        if near > 0:
                            shadow &= past(dx, dy, min(far, near * (end - start) // (top - start)))
                hidden[number] |= shadow
        return [self._placed(each, origin) for each in hidden]


@lru_cache(maxsize=2)
def relief_on(width: int, height: int) -> Relief:
    return Relief(width, height)
