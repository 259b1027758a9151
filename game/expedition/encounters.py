"""A scenario, with its own heroes taken out and squares found for the real party."""

from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path

from msgspec.structs import replace

from game.content.catalog import shipped_files
from game.content.io.decoding import by_slug, convert
from game.content.io.files import is_file, linked, names_a_file, slug
from game.content.scenarios.deployment import firmest
from game.content.scenarios.objectives import read_goal
from game.content.scenarios.reader import Assembled, assemble, scenario_table
from game.content.scenarios.roster import HUMAN_SIDE
from game.content.scenarios.schema import ScenarioForm
from game.expedition.definition import Encounter
from game.geometry.pathfinding import cost_of, end_of, search_paths
from game.geometry.squares import Space, Square, squares_of
from game.model import limits
from game.model.creature import Identity, Position
from game.model.errors import BadInput, in_file, unknown, within
from game.model.ruleset import Rulebook
from game.model.srd_terms import FEET, title
from game.model.terrain import Terrain
from game.model.turn import BATTLE, Turn
from game.model.view import View
from game.model.world import EsperWorld
from game.rules.actions.stealth import passive_perception
from game.rules.grid.board import board_of
from game.rules.movement.step_costs import Gait
from game.rules.movement.ways import ways_on

_SPREAD_FEET = 30
"""How far from the first of the party a hero may start, if the scenario has no square for it."""
_SCRIPTED = ("goal", "order", "steps", "tips", "rating", "exercise")
"""These speak of the scenario's own heroes."""


def find_battle(name: str, folder: Path) -> Path:
    if is_file(path := linked(folder, name)):
        return path
    if slug(name) in (known := shipped_files()):
        return known[slug(name)]
    raise BadInput("there is no such file", path) if names_a_file(folder, name) else unknown("battle", name, known)


def read_encounter(path: Path, book: Rulebook, spans: Mapping[str, int]) -> tuple[Encounter, tuple[str, ...]]:
    """`spans` gives each hero's size in squares. Also returns what was doubtful in the foes' stat blocks."""
    table = scenario_table(path)
    with in_file(path):
        form = convert(table, ScenarioForm)
        bare = {key: value for key, value in by_slug(table).items() if key not in _SCRIPTED}
        made = assemble(bare, path.parent, book, title(slug(path.stem)))
        return _emptied(made, form, spans), made.scenario.notes


def _emptied(made: Assembled, form: ScenarioForm, spans: Mapping[str, int]) -> Encounter:
    setting, entities = made.scenario.setting, made.scenario.entities
    view = EsperWorld(setting.book, setting.ground, entities, ())
    sheets = {who: entrant.sheet for who, entrant in made.entrants.items()}
    own = [who for who, sheet in sheets.items() if sheet.identity.side == HUMAN_SIDE and sheet.stats.hero]
    others = [who for who in sheets if who not in own]
    if not (foes := [who for who in others if view.side(who) != HUMAN_SIDE]):
        raise BadInput("has no foes for the party")
    if len(others) + len(spans) > limits.CREATURES:
        raise BadInput(f"has more than {limits.CREATURES} creatures once the party joins it")
    if fight := next((who for who in others if slug(who) in spans), None):
        raise BadInput("has the id of one of the party; give it another", f"creature {fight!r}")
    # A hero keeps the square that the scenario gave it, and the others take those that are left.
    heirs = {who: slug(who) for who in own if slug(who) in spans}
    heirs |= zip([w for w in own if w not in heirs], [w for w in spans if w not in heirs.values()], strict=False)
    zone = made.drawn.starts.get(HUMAN_SIDE, ()) if made.drawn else ()
    posts = _posts(view, spans, {heir: view.space(who).square for who, heir in heirs.items()}, zone, others)
    sides = dict.fromkeys(spans, HUMAN_SIDE) | {who: view.side(who) for who in others}
    goals = []
    if goal := form.goal:
        renamed = dict.fromkeys(map(slug, own), "") | {slug(who): heir for who, heir in heirs.items()}
        named = tuple(filter(None, (renamed.get(slug(who), who) for who in goal.who)))
        runners = len(named) or sum(side == goal.side for side in sides.values())
        needed = min(goal.needed, runners) if goal.needed and goal.side == HUMAN_SIDE else goal.needed
        with within("goal"):
            goals.append(read_goal(replace(goal, who=named, needed=needed), sides, setting.ground))
    kept = {key: parts for key, parts in entities.items() if key not in own}
    kept[BATTLE] = (Turn(tuple(sides)), *goals)
    names = tuple(view.get(foe, Identity).name for foe in foes)
    perception = max(passive_perception(view, foe) for foe in foes)
    return Encounter(replace(setting, undo="honest"), kept, posts, names, perception)


def _posts(
    view: View, spans: Mapping[str, int], given: dict[str, Square], zone: tuple[Square, ...], others: list[str]
) -> dict[str, Position]:
    if not given and not zone:
        raise BadInput(f"has no room for the party: it needs a hero of the side {HUMAN_SIDE!r}, or a start zone")
    board = board_of(view.layout)
    ways = ways_on(board, Gait(1))
    first = [*given.values(), *zone][0]
    trails = search_paths(first, lambda here: ways(here).edges, least=FEET)
    near = list(map(end_of, takewhile(lambda trail: cost_of(trail) <= _SPREAD_FEET, trails)))
    # A cliff must not split the party while there is room on the ledge.
    near.sort(key=lambda square: abs(board.rim(square) - board.rim(first)))
    taken = {square for who in others for square in squares_of(view.space(who))}

    def is_free(space: Space) -> bool:
        fits = board.space_at(space.square, space.span) == space
        return fits and taken.isdisjoint(squares_of(space)) and not board.is_all(space, Terrain.PIT)

    posts = {}
    for who in sorted(spans, key=lambda who: who not in given):
        own = [board.standing(given[who], spans[who])] if who in given else []
        nearby = [board.standing(square, spans[who]) for square in (*(near if given else ()), *zone, *near)]
        if not (space := next(filter(is_free, own), None) or firmest(board, filter(is_free, nearby))):
            raise BadInput(f"has no room for the party: there is no square for {who!r}")
        posts[who] = Position.of(space)
        taken.update(squares_of(space))
    return posts
