"""A scenario, from its file to everything that a battle starts with."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content import roster
from game.content.decoding import convert
from game.content.deployment import deploy
from game.content.files import linked, read_table, slug
from game.content.fixtures import fixtures_of, with_levers, with_walls
from game.content.forms import ScenarioForm, given
from game.content.goals import read_goal
from game.content.grids import read_grid
from game.content.homebrew import read_definitions
from game.content.library import Library
from game.content.mapfiles import is_map, read_map
from game.content.maps import BattleMap
from game.content.rulesets import DEFAULT, read_rulebook, with_options
from game.content.script import read_steps
from game.content.stunts import stunts_of, with_stunts
from game.model import limits
from game.model.components import Entities
from game.model.errors import BadInput, within
from game.model.ruleset import Rulebook
from game.model.scenario import Scenario, Setting
from game.model.tips import CoachTip
from game.model.turn import BATTLE, Turn
from game.model.vocabulary import title


def scenario_table(path: Path) -> dict[str, Any]:
    """A Tiled map with creatures on it is a scenario too."""
    return {"map": path.name} if is_map(path) else read_table(path)


def read_scenario(path: Path, rules: str | None = None, table: dict[str, Any] | None = None) -> Scenario:
    """`rules` replaces the file's own ruleset. `table` saves reading the file again, for a caller that has."""
    book = _chosen(rules)
    table = scenario_table(path) if table is None else table
    try:
        return _scenario(table, path.parent, book, title(slug(path.stem)))
    except BadInput as error:
        raise error if path in error.places[:1] else BadInput(error.cause, path, *error.places) from None


def scenario_from(table: dict[str, Any], folder: Path, rules: str | None = None) -> Scenario:
    """The files that the table names are relative to `folder`."""
    return _scenario(table, folder, _chosen(rules), "Battle")


def _chosen(rules: str | None) -> Rulebook | None:
    """It comes from the command line, so its path starts from the working folder and its errors are not the file's."""
    return None if rules is None else read_rulebook(rules)


def _scenario(table: dict[str, Any], folder: Path, book: Rulebook | None, untitled: str) -> Scenario:
    form = convert(table, ScenarioForm)
    own_rules = slug(form.rules or DEFAULT) if book else None
    with within("rules"):
        book = book or read_rulebook(DEFAULT if form.rules is None else form.rules, folder)
    book = with_options(book, form.options)
    battle_map = with_levers(with_walls(map_of(form, folder), form.walls), form.levers)
    entrants = _entrants(form, folder, battle_map)
    positions, names, cast = (
        deploy(entrants, battle_map, book.ruleset),
        roster.names_of(entrants),
        roster.Cast(entrants),
    )
    sheets = {who: entrant.sheet for who, entrant in entrants.items()}
    with within("order"):
        order = _order(form.order, tuple(entrants), cast)
    stunts = stunts_of(battle_map, form, linked(folder, form.map or ""))
    sides = {who: sheet.identity.side for who, sheet in sheets.items()}
    with within("goal"):
        goals = [read_goal(form.goal, sides, battle_map.ground)] if form.goal else []
    entities: Entities = {
        **{who: roster.components_of(who, names[who], sheet, positions[who], book) for who, sheet in sheets.items()},
        **{name: (fixture,) for name, fixture in with_stunts(fixtures_of(battle_map), stunts).items()},
        BATTLE: (Turn(order, contested=len(set(sides.values())) > 1), *goals),
    }
    attacks = {attack.id for sheet in sheets.values() for attack in (*sheet.gear.weapons, *sheet.stats.attacks)}
    for sheet in sheets.values():
        attacks.update(power.id for power in sheet.casting.spells)
        attacks.update(power.id for trait in sheet.traits + sheet.features for power in trait.powers)
    ground = replace(battle_map.ground, **given(form, "sunlit"))
    # A rating was measured under the file's own rules.
    rating = form.rating if own_rules in (None, book.ruleset.id) else None
    with within("tips"):
        tips = tuple(_cast_in(tip, cast) for tip in form.tips)
    setting = Setting(
        form.title or untitled, book, ground, battle_map.picture, form.text, form.idea, rating, form.undo, tips
    )
    setting = replace(setting, exercise=form.exercise)
    return Scenario(setting, entities, not form.order, form.seed, read_steps(form.steps, cast, attacks))


def _cast_in(tip: CoachTip, cast: roster.Cast) -> CoachTip:
    return replace(tip, by=tip.by and cast.find(tip.by), about=tip.about and cast.find(tip.about))


def map_of(form: ScenarioForm, folder: Path) -> BattleMap:
    """With both a map and a grid, the grid is the terrain as it has been painted over the map."""
    drawn = None if form.map is None else read_map(linked(folder, form.map), form.alignment)
    if form.alignment and drawn is None:
        raise BadInput("is only for a 'map' that is a plain picture", "alignment")
    if form.grid is None:
        if drawn is None:
            raise BadInput("needs a 'grid' or a 'map'")
        return drawn
    with within("grid"):
        grid = read_grid(form.grid)
        if drawn is None:
            return BattleMap(grid)
        if (grid.width, grid.height) != (size := (drawn.ground.width, drawn.ground.height)):
            raise BadInput(f"is {grid.width} × {grid.height} squares, but its map is {size[0]} × {size[1]}")
    return replace(drawn, ground=replace(drawn.ground, rows=grid.rows))


def _entrants(form: ScenarioForm, folder: Path, battle_map: BattleMap) -> dict[str, roster.Entrant]:
    if (count := len(form.creatures) + len(battle_map.creatures)) > limits.CREATURES:
        raise BadInput(f"has {count} creatures with those on its map; the limit is {limits.CREATURES}")
    if not count:
        raise BadInput("has no creatures")
    library = read_definitions(form.definitions, folder, Library())
    listed = roster.listed(form.creatures, folder, library)
    return listed | roster.drawn(battle_map.creatures, linked(folder, form.map or ""), library, listed)


def _order(listed: tuple[str, ...], everyone: tuple[str, ...], cast: roster.Cast) -> tuple[str, ...]:
    order = tuple(map(cast.find, listed)) or everyone
    for who in everyone:
        if order.count(who) != 1:
            raise BadInput(f"{'repeats' if who in order else 'leaves out'} {who!r}; list every creature once")
    return order
