"""Getting to the fight: on foot, up a cliff, over a gap, through the air or under the ground."""

from game.ai.advance import Route, guard_candidates, headway, route_to_battle
from game.ai.approach import can_steer, follow, is_cut_short, move_along
from game.ai.floating import bring_down
from game.ai.jumping import leap
from game.ai.pathfinding import Spot
from game.ai.positioning import Candidate, Intent, Positioning
from game.ai.riding import awaits_a_rider, go_on_foot, step_down
from game.ai.seek_hidden import open_the_way
from game.ai.threat_map import ThreatMap
from game.ai.tunnelling import dig_in
from game.geometry.squares import Space, apart_on_the_map, squares_apart
from game.model.commands import Command, Dash
from game.model.srd_terms import FEET
from game.model.terrain import Terrain
from game.rules.actions.move import PlannedStep, affordable_steps, plan_steps
from game.rules.grid.walls import squares_through
from game.rules.plans import is_legal

_POSTS = 6


def march(places: Positioning) -> Intent:
    """With the action unspent and nothing to attack."""
    threats, mover = places.threats, places.mover
    view, who = threats.view, threats.who
    if down := step_down(view, who):
        return Intent([down], "goes on afoot")
    if sinking := bring_down(places):
        return sinking
    if not can_steer(view, who):
        return places.intent(_best_post(places, {places.here: 0.0}))
    if awaits_a_rider(places):
        return places.intent(_best_post(places, {places.here: 0.0})._replace(reason="waits for its rider"))
    if (route := route_to_battle(threats)) is None:
        posts = dict.fromkeys((spot for spot in places.shortlist if not places.needs_bonus(spot)), 0.0)
        return places.intent(_best_post(places, posts))
    toward = f"toward {view.name(route.foe)}"
    if not (route.arrives or route.path) and (down := go_on_foot(view, who, route.foe)):
        return Intent([down], "dismounts, to go where its mount cannot")
    if not route.arrives and (way := open_the_way(view, who)):
        return Intent([way], "looks for a way through")
    if dive := dig_in(places):
        return Intent([dive], f"digs in, to tunnel {toward}")
    if jump := _jump(places, route):
        return Intent([jump], f"leaps the gap {toward}")
    steps = plan_steps(mover, open_part := mover.open_part(route.path))
    walked = affordable_steps(view, mover, steps)
    if walked == len(steps) and is_cut_short(route.path, steps) and (step := follow(mover, route.path, steps)):
        return Intent([step], f"presses on {toward}")
    return _along(places, route, steps, len(route.path) - len(open_part))


def press_on(places: Positioning) -> Intent | None:
    """A brawler that has thrown something goes on with the rest of its move, where the way is no straight walk."""
    threats, mover = places.threats, places.mover
    if threats.me.profile.shoots or mover.gait.flies or _is_a_plain_walk(threats):
        return None
    threw = any(kind == "ranged" for _, kind in threats.budget.attacks)
    if not threw or threats.objective or places.is_threatened(places.here):
        return None
    # A flier would be gone before the climb was done.
    if not (route := route_to_battle(threats)) or not route.arrives or threats.gait(route.foe).flies:
        return None
    steps = plan_steps(mover, open_part := mover.open_part(route.path))
    if open_part == route.path and all(step.start.z == step.end.z for step in steps):
        return None
    step = _jump(places, route) or follow(mover, route.path, steps)
    return Intent([step], f"presses on toward {threats.view.name(route.foe)}") if step else None


def _is_a_plain_walk(threats: ThreatMap) -> bool:
    """To the nearest foe: over level ground, with no pit on the straight line."""
    board, ends = threats.board, (threats.me.space.square, threats.foes[0].space.square)
    return board.level and not (board.pitted and Terrain.PIT in map(board.at, squares_through(ends)))


def _jump(places: Positioning, route: Route) -> Command | None:
    landing = (route.path[0][0], route.path[0][1]) if route.path else None
    if landing is None or apart_on_the_map(Space.at(landing), Space.at(places.mover.start.square)) <= 1:
        return None
    return leap(places.threats.view, places.threats.who, landing)


def _along(places: Positioning, route: Route, steps: tuple[PlannedStep, ...], beyond: int) -> Intent:
    """It weighs stopping on its guard against going farther. `beyond` squares lie past a door or a gap."""
    threats, mover = places.threats, places.mover
    view, who, there = threats.view, threats.who, threats.view.space(route.foe)
    # A step of a climb takes twice as long, and so is twice the headway.
    gained = [0]
    for step in steps:
        gained.append(gained[-1] + (step.feet // FEET if step.way == "climb" else 1))
    worth, walked = headway(threats, gained[-1] + beyond), affordable_steps(view, mover, steps)
    dashes = is_legal(view, dash := Dash(who, bonus=False))
    ahead: dict[Spot, float] = {places.here: 0.0}
    onward = []
    for count, step in enumerate(steps[: affordable_steps(view, mover, steps, dashes)], 1):
        if count <= walked and (spot := places.spot_of(step.end)):
            if places.is_free(spot) and not places.needs_bonus(spot):
                ahead[spot] = worth(gained[count])
        elif not (mover.in_the_way(step.end) or (step.falls and count <= walked)):
            blows = sum(len(each.provokes) for each in steps[:count]) * threats.foes[0].profile.might * threats.patience
            onward.append((worth(gained[count]) - places.exposure_at(step.end) - blows, count))
    lengths = squares_apart(threats.me.space, there)
    for spot in places.shortlist if gained[-1] + beyond <= lengths else ():
        ahead.setdefault(spot, worth(lengths - squares_apart(places.space_at(spot), there) - 1))
    best, toward = _best_post(places, ahead), f"toward {view.name(route.foe)}"
    if onward and (farther := max(onward))[0] > best.score:
        move = move_along(mover, route.path, steps[: farther[1]])
        if farther[1] > walked:
            return Intent([dash, move], f"dashes {toward}")
        return Intent([move], f"{'flies' if mover.gait.flies else 'climbs'} {toward}")
    if steps and steps[-1].falls and walked == len(steps):
        return Intent([move_along(mover, route.path, steps)], f"takes the only way {toward}, through the pit")
    return places.intent(best)


def _best_post(places: Positioning, ahead: dict[Spot, float]) -> Candidate:
    kept = sorted(ahead, key=lambda spot: places.toll(spot) + places.exposure(spot) - ahead[spot])[:_POSTS]
    return max(guard_candidates(places, {spot: ahead[spot] for spot in kept}), key=lambda candidate: candidate.score)
