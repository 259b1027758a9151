"""Where a move can get to, and by which path: the cheapest, and of those the one that provokes least."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from game.geometry.pathfinding import Box, Edge, GridTrail, cost_of, end_of, search_paths, squares_along
from game.geometry.squares import Cube, Space, Square, squares_apart
from game.model.commands import Waypoint
from game.model.creature import Budget
from game.model.srd_terms import FEET
from game.model.view import View, memoized
from game.rules.action_economy import speed_by, speed_over, usable_speed
from game.rules.combat.opportunity_attacks import provoked, threats_to
from game.rules.creature.riding import mount_of, steed_of
from game.rules.movement.mover import Mover, mover_of
from game.rules.movement.planes import unless_sealed
from game.rules.movement.routes import Routes
from game.rules.movement.step_costs import drops_in, way_of
from game.rules.movement.steps import HIGHEST, NO_HOLD
from game.rules.refusal import Refusal


def reachable(view: View, who: str, extra_dashes: int = 0, z: int | None = None) -> dict[Square, int]:
    """The cost of each square that the creature can get to with what it has left, even if it could not stop there.

    With `z`, of that layer over each square.
    """
    if mount_of(view, who := steed_of(view, who)):
        return {}
    mover, speed, budget = mover_of(view, who), usable_speed(view, who), view.get(who, Budget)
    if z is not None or not mover.on_the_flat:

        def allows(start: Space, end: Space) -> int:
            fastest = speed_by(speed, way_of(mover.board, mover.gait, start, end), mover.board.at(end.square))
            return max(0, budget.allows(fastest, extra_dashes) - budget.moved)

        most = budget.allows(max(speed.pace, speed.swim, speed.climb, speed.burrow), extra_dashes) - budget.moved
        routes = routes_of(view, (who, z, z is not None and z < mover.board.rim_under(mover.start)))
        own = speed.fly if mover.gait.flies else speed.walk
        one_speed = own == speed.pace >= max(speed.swim, speed.climb) and not mover.gait.burrows
        return routes.within(max(0, most)) if one_speed else routes.costs(allows, max(0, most))
    costs = {mover.start.square: 0}

    def within_means(here: Square) -> Iterable[Edge]:
        return mover.edges(here) if here in costs else ()

    for trail in paths_from(mover, edges=within_means):
        most = budget.allows(speed_over(speed, mover.board.at(end_of(trail))), extra_dashes)
        if budget.moved + cost_of(trail) <= most:
            costs.setdefault(end_of(trail), cost_of(trail))
    return costs


@memoized
def routes_of(view: View, question: tuple[str, int | None, bool]) -> Routes:
    """Of a mover, to a layer, and whether that lies below the surface."""
    who, z, sinks = question
    return Routes(mover_of(view, who), z, sinks)


def routes_to(mover: Mover, end: Space, z: int | None) -> Routes:
    return routes_of(mover.view, (mover.who, z, z is not None and z < mover.board.rim_under(end)))


def paths_from(
    mover: Mover,
    toward: Box | None = None,
    edges: Callable[[Square], Iterable[Edge]] | None = None,
    risks: Callable[[Square, Square], int] | None = None,
    safest_within: int | None = None,
) -> Iterator[GridTrail]:
    odd = mover.view.get(mover.who, Budget).odd_diagonal
    return search_paths(
        mover.start.square,
        edges or mover.edges,
        least=FEET,
        toward=toward,
        second_diagonal=mover.second_diagonal,
        odd=odd,
        risks=risks,
        safest_within=safest_within,
    )


def cheapest_path(mover: Mover, to: Square, z: int | None, drop: bool) -> tuple[Waypoint, ...]:
    """It goes through a pit only if that is where it is going, or there is no other way."""
    name, z = mover.view.name(mover.who), None if drop else z
    end = mover.rest(to) if z is None else mover.steps.space((*to, z))
    if end is None or not (z is None or mover.steps.is_supported(end.cube) or drops_in(mover.board, mover.start, end)):
        raise Refusal(f"{name} cannot go to {list(to)}: {NO_HOLD if end else mover.steps.why_no_room(to, z)}.")
    if not drop:
        check_stop(mover, end)
    if z is not None or not mover.on_the_flat:
        if (path := routes_to(mover, end, z).cheapest(end, risks_of(mover.view, mover.who), drop)) is None:
            height = f" at elevation {end.z * FEET} ft" * (z is not None)
            crawls = not (mover.gait.clings or mover.gait.flies) and end.z != mover.start.z
            raise Refusal(f"{name} has no way to {list(to)}{height}." + " It must stand up to climb a cliff." * crawls)
        return path

    def falling_only_at_the_end(here: Square) -> Iterable[Edge]:
        if squares_apart(Space.at(here), Space.at(to)) > 1:
            return mover.edges(here)
        return {*mover.edges(here), *(edge for edge in mover.edges_with_falls(here) if edge[0] == to)}

    for edges in (falling_only_at_the_end, mover.edges_with_falls):
        trails = paths_from(mover, (*to, *to), edges, risks_of(mover.view, mover.who))
        for trail in unless_sealed(trails, mover.board, mover.gait.span, mover.start.square, to):
            if end_of(trail) == to:
                return squares_along(trail)
    raise Refusal(f"{name} has no way to {list(to)}.")


def check_stop(mover: Mover, space: Space) -> None:
    if other := mover.in_the_way(space):
        raise Refusal(f"{mover.view.name(mover.who)} cannot end a move in {mover.view.name(other)}’s space.")


@memoized
def risks_of(view: View, who: str) -> Callable[[Square | Cube, Square | Cube], int] | None:
    """Gives the foes that a step provokes, as a bit mask."""
    mover = mover_of(view, who)
    threats = threats_to(view, who, mover.board.width + mover.board.height + HIGHEST)
    if not threats:
        return None
    longest = [max(threat.reach.values(), default=0) // FEET for threat in threats]
    near: dict[Square | Cube, list[int]] = {}

    def space_at(place: Square | Cube) -> Space:
        return mover.space_at(place) if len(place) == 2 else mover.steps.filled(place)

    @cache
    def risks(start: Square | Cube, to: Square | Cube) -> int:
        if start not in near:
            space = space_at(start)
            near[start] = [
                n for n, threat in enumerate(threats) if squares_apart(threat.body.space, space) <= longest[n]
            ]
        return sum(1 << n for n in near[start] if provoked(view, threats[n], who, space_at(start), space_at(to)))

    return risks
