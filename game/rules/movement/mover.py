"""One creature about to move among the others: which steps it may take, and where it may stop."""

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator, Sequence

from game.geometry.pathfinding import Edge
from game.geometry.squares import Cube, Space, Square, squares_apart, squares_of
from game.model.commands import Waypoint
from game.model.creature import Speed, Stats
from game.model.effects import ActiveEffects
from game.model.map_objects import Layout
from game.model.srd_terms import FEET, SIZES, SPAN
from game.model.view import Body, View, memoized
from game.rules.creature.conditions import flags_of, has, incapacitated, sources
from game.rules.creature.grappling import grappled_by
from game.rules.creature.riding import mount_of, rider_of
from game.rules.grid.board import board_of
from game.rules.grid.distance import feet_between
from game.rules.movement.step_costs import Gait, Stride, cubes_entered, drops_in
from game.rules.movement.steps import NO_HOLD, steps_on
from game.rules.movement.ways import Course, Ways, course_of, entry, leg, resting, rests_on, ways_from, ways_on
from game.rules.refusal import Refusal
from game.rules.traits.derived_stats import has_climbing_speed
from game.rules.traits.exceptions import ignores


def gait_of(view: View, who: str) -> Gait:
    speed, prone, flags = view.get(who, Speed), has(view, who, "prone"), flags_of(view, who)
    light = 2 if view.rules.small_loads_drag_free else len(SIZES)
    return Gait(
        SPAN[view.get(who, Stats).size],
        flies=((speed.fly > 0 and not prone) or speed.hover or "hovers" in flags) and "floats" not in flags,
        swims=speed.swim > 0 or bool(ignores(view, who, "underwater")),
        climbs=speed.climb > 0 or bool(ignores(view, who, "climbing")),
        crawl_feet=view.rules.crawl_extra_feet if prone else 0,
        sure_footed=bool(ignores(view, who, "difficult-terrain")),
        amorphous=bool(ignores(view, who, "squeezing")),
        drags=any(sizes_apart(view, who, held) < light for held in grappled_by(view, who)),
        burrows=view.get(who, Stats).speed.burrow > 0,
        clings=not (prone or incapacitated(view, who)) or has_climbing_speed(view, who) or "floats" in flags,
        walks_walls="walks-walls" in flags,
        floats="floats" in flags,
    )


def occupants(view: View) -> dict[Square, str]:
    """Who is seen from above in each square: the highest, and a rider before its mount."""
    bodies = sorted(view.bodies.values(), key=lambda body: (body.space.z, mount_of(view, body.id) is not None))
    return {square: body.id for body in bodies for square in squares_of(body.space)}


def occupant(view: View, space: Space) -> str | None:
    return next((body.id for body in view.bodies.values() if not squares_apart(body.space, space)), None)


def sizes_apart(view: View, a: str, b: str) -> int:
    """Positive if `a` is the larger."""
    return SIZES.index(view.get(a, Stats).size) - SIZES.index(view.get(b, Stats).size)


class Mover:
    """What takes a square answers for the elevation at which a move to that square would end, were none given."""

    def __init__(self, view: View, who: str, layout: Layout | None = None, gait: Gait | None = None) -> None:
        self.view, self.who = view, who
        self.board = board = board_of(layout or view.layout)
        self.gait = gait = gait or gait_of(view, who)
        self.start = start = view.space(who)
        self.course = course_of(board, gait, start)
        self.second_diagonal = FEET * (1 + gait.drags) if view.rules.diagonals == "alternating" else 0
        self.steps, self.rest = steps_on(board, gait), rests_on(board, gait, self.course)
        self.ways = ways_on(board, gait, self.course)
        rests = (rest := self.rest(start.square)) is None or rest.z == start.z
        if not rests:
            own, usual = ways_from(self.steps, start.cube, self.rest), self.ways
            self.ways = lambda square: own if square == start.square else usual(square)
        self.on_the_flat = board.level and rests and not self.course
        """Whether squares say all that there is to say of its cheapest paths."""
        rider = rider_of(view, who)
        self.others = [body for body in view.bodies.values() if who != body.id != rider]
        self._occupants: dict[Square, list[Body]] = {}
        for body in self.others:
            for square in squares_of(body.space):
                self._occupants.setdefault(square, []).append(body)
        self.feared = sources(view, who, "shuns-source") + (sources(view, rider, "shuns-source") if rider else [])
        self._prices: dict[object, int] = {}
        self._walks: dict[tuple[Waypoint, ...], list[Stride]] = {}
        span = gait.span
        self.busy = (
            set(self._occupants)
            if span == 1
            else {near for square in self._occupants for near in squares_of(Space.at(square).anchors(span))}
        )
        """Where a step needs more than the empty board's cached answer."""
        self._shafts = () if self.on_the_flat else self.busy
        """Where a way out may begin with a climb past another creature."""

    def falls_at(self, space: Space) -> bool:
        """Whether it would fall, were it pushed there."""
        return not (self.gait.flies or self.gait.floats) and space.z > self.board.ground_under(space)

    @property
    def crowd(self) -> Hashable | None:
        """Movers on the flat with one board, gait and crowd have the same `edges`. A frightened one has None."""
        return None if self.feared else tuple((body.space, self.may_pass(body.id)) for body in self.others)

    def space_at(self, square: Square) -> Space:
        """Whether or not there is room."""
        return self.rest(square) or self.board.standing(square, self.gait.span)

    def step(self, start: Cube, to: Cube, drop: bool = False) -> Stride:
        step = self.try_step(start, to, drop)
        if (
            isinstance(step, Stride)
            and step.falls
            and not (drop or drops_in(self.board, self.steps.filled(start), step.end))
        ):
            step = NO_HOLD
        if isinstance(step, str):
            raise self._refusal(to[:2], step)
        return step

    def try_step(self, start: Cube, to: Cube, drop: bool = False) -> Stride | str:
        """The step, or what bars it. One who means to `drop` takes no hold at the end of a level step."""
        steps = steps_on(self.board, self.gait._replace(clings=False)) if drop and start[2] == to[2] else self.steps
        plain = steps.between(start, to)
        if isinstance(plain, str) or (to[:2] not in self.busy and not self.feared):
            return plain
        begin = self.steps.filled(start)
        if why := self._barred(begin, plain):
            return why
        entered = cubes_entered(begin, plain.end)
        crowded = tuple(
            [(x, y) for x, y, z in entered if any(z in b.space.layers for b in self._occupants.get((x, y), ()))]
        )
        return steps.among(start, plain.end, crowded) if crowded else plain

    def strides_along(self, path: Sequence[Waypoint], z: int | None = None, drop: bool = False) -> Iterator[Stride]:
        """A square with no elevation may take several steps to climb to. `z` and `drop` are for the last."""
        here, course = self.start.cube, self.course
        plain = self.on_the_flat and z is None and not (drop or self.feared)
        for count, waypoint in enumerate(path, 1):
            # Most steps are those of the empty board.
            if plain and waypoint not in self.busy and (known := self.ways(here[:2]).strides.get(waypoint)):
                here = known.end.cube
                yield known
                continue
            plain = plain and len(waypoint) == 2
            square, last = (waypoint[0], waypoint[1]), count == len(path)
            if last and drop and (end := self.rest(square)) and end.z < here[2] - 1:
                # A drop may name the ground that it falls to.
                waypoint, z = square if waypoint[2:] == (end.z * FEET,) else waypoint, None if z == end.z else z
            if len(waypoint) > 2:
                if waypoint[2] % FEET:
                    raise self._refusal(square, f"{waypoint[2]} ft is not a whole number of squares high")
                cubes: tuple[Cube, ...] = ((*square, waypoint[2] // FEET),)
                course = course_of(self.board, self.gait, self.steps.filled(cubes[0]))
                if last and z not in (None, cubes[0][2]):
                    cubes += self._leg(cubes[0], square, course, z, False)
            else:
                cubes = self._leg(here, square, course, z if last else None, drop and last)
            for cube in cubes:
                yield (step := self.step(here, cube, drop and last and cube == cubes[-1]))
                here = self.steps.landed(step) if step.falls else cube

    def walk(self, path: tuple[Waypoint, ...]) -> list[Stride]:
        """Remembered, since a path is tried, priced and then planned."""
        if path not in self._walks:
            self._walks[path] = list(self.strides_along(path))
        return self._walks[path]

    def open_part(self, path: tuple[Waypoint, ...]) -> tuple[Waypoint, ...]:
        """As much of a path as it may take now."""

        def is_barred(count: int) -> bool:
            try:
                self.walk(path[:count])
            except Refusal:
                return True
            return False

        return path[: bisect_left(range(1, len(path)), True, key=is_barred)] if is_barred(len(path)) else path

    def edges(self, start: Square) -> Iterable[Edge]:
        """The ways for a search, which leave out any that would fall into a pit."""
        ways = self.ways(start)
        if ways.ends.isdisjoint(self.busy) and not self.feared and start not in self._shafts:
            return ways.edges
        return self._edges_among_others(ways, ways.edges)

    def edges_past(self, start: Square, settled: set[Square]) -> Iterable[Edge]:
        """The same in no set order, less the steps into squares that a search has done with: which is most of them."""
        ways = self.ways(start)
        ends = ways.ends - settled
        edges = map(ways.by_end.__getitem__, ends)
        crowded = self.feared or start in self._shafts or not ends.isdisjoint(self.busy)
        return self._edges_among_others(ways, edges) if crowded else edges

    def edges_with_falls(self, start: Square) -> Iterable[Edge]:
        return self._edges_among_others(ways := self.ways(start), ways.with_falls)

    def in_the_way(self, space: Space) -> str | None:
        """Whoever keeps the mover from stopping there."""
        return next(self._overlapped(space), None)

    def may_pass(self, other: str) -> bool:
        view, who = self.view, self.who
        if (
            view.bodies[other].side == view.side(who)
            or abs(sizes_apart(view, who, mount_of(view, other) or other)) >= 2
        ):
            return True
        beaten = (e.about for e in view.get(who, ActiveEffects).effects if "passes-marked" in e.trait.flags)
        return other in beaten or ignores(view, who, "creature-space", other) is not None

    def _overlapped(self, space: Space) -> Iterator[str]:
        for square in squares_of(space):
            for body in self._occupants.get(square, ()):
                if space.z - body.space.span < body.space.z < space.z + space.span:
                    yield body.id

    def _leg(self, here: Cube, square: Square, course: Course | None, z: int | None, drop: bool) -> tuple[Cube, ...]:
        """If there is none, the one step that tells why."""
        end = self.rest(square) if course == self.course else resting(self.board, self.gait, course, square)
        if z is None and end is None:
            near = max(abs(square[0] - here[0]), abs(square[1] - here[1])) == 1
            raise self._refusal(
                square, self.steps.why_no_room(square) if near else f"it is not next to {list(here[:2])}"
            )
        if z is None and end and drop and not self.gait.flies and end.z < here[2] - 1:
            z = here[2]
        to = entry(self.steps, here, end) if z is None and end else (*square, z or 0)
        if cubes := leg(self.steps, here, to):
            return cubes
        step = self.steps.between((here[0], here[1], to[2]), to)
        if isinstance(step, Stride) and abs(to[2] - here[2]) > 1:
            raise self._refusal(square, "there is no way to climb there")
        if isinstance(step, str) and to[:2] != here[:2] and abs(to[2] - here[2]) > 1:
            raise self._refusal(square, step)
        return (to,)

    def _refusal(self, square: Sequence[int], why: str) -> Refusal:
        return Refusal(f"{self.view.name(self.who)} cannot step to {list(square)}: {why}.")

    def _edges_among_others(self, ways: Ways, plain: Iterable[Edge]) -> list[Edge]:
        # For a fearless mover of one square on level ground, all steps into a square cost the same.
        alike = self.gait.span == 1 and not self.feared and self.on_the_flat and ways.start[2] == self.board.floor
        edges, busy, prices = [], self.busy, self._prices
        always = self.feared or ways.start[:2] in self._shafts
        for edge in plain:
            to, _, diagonal = edge
            if to not in busy and not always:
                edges.append(edge)
                continue
            if (key := to if alike else (ways.start, to)) not in prices:
                prices[key] = self._price(ways.start, ways.legs[to])
            if feet := prices[key]:
                edges.append((to, feet, diagonal))
        return edges

    def _price(self, start: Cube, cubes: tuple[Cube, ...]) -> int:
        """0 if the way is barred."""
        feet = 0
        for to in cubes:
            if isinstance(step := self.try_step(start, to), str):
                return 0
            feet, start = feet + step.feet, to
        return feet

    def _barred(self, start: Space, step: Stride) -> str | None:
        view, end = self.view, step.end
        into_pit = step.falls and drops_in(self.board, start, end)
        if into_pit and (other := self.in_the_way(end.in_layer(self.board.ground_under(end)))):
            return f"{view.name(other)} fills the pit"
        for other in self._overlapped(end):
            if not self.may_pass(other):
                return f"{view.name(other)} is there, and only a foe two sizes larger or smaller can be passed"
        for feared in self.feared:
            there = view.space(feared)
            if feet_between(view.rules, end, there) < feet_between(view.rules, start, there):
                return f"it is too frightened of {view.name(feared)} to come closer"
        return None


@memoized
def mover_of(view: View, who: str) -> Mover:
    return Mover(view, who)
