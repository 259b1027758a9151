"""A scenario, from its file to everything that a battle starts with."""

from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.content.creatures.homebrew import read_definitions
from game.content.creatures.schema import given
from game.content.definitions.library import Library
from game.content.io.decoding import convert
from game.content.io.files import linked, read_table, slug
from game.content.maps.ascii import read_grid
from game.content.maps.battle_map import BattleMap
from game.content.maps.reader import is_map, read_map
from game.content.maps.saved_picture import read_saved_picture
from game.content.rulesets import DEFAULT, library_of, read_rulebook, with_options
from game.content.scenarios import roster
from game.content.scenarios.deployment import deploy
from game.content.scenarios.lights import with_lights
from game.content.scenarios.objectives import read_goal
from game.content.scenarios.overlay import as_it_stands, with_heights, with_overlay
from game.content.scenarios.riders import read_riders
from game.content.scenarios.schema import ScenarioForm
from game.content.scenarios.script import read_steps
from game.model import limits
from game.model.components import Entities
from game.model.errors import BadInput, in_file, within
from game.model.ruleset import Rulebook
from game.model.scenario import Scenario, Setting
from game.model.srd_terms import title
from game.model.turn import BATTLE, Turn
from game.model.tutorial import CoachTip


class Assembled(NamedTuple):
    """A scenario, with what it was made from."""

    scenario: Scenario
    form: ScenarioForm
    drawn: BattleMap | None
    entrants: dict[str, roster.Entrant]
    library: Library


def scenario_table(path: Path) -> dict[str, Any]:
    """A Tiled map with creatures on it is a scenario too."""
    return {"map": path.name} if is_map(path) else read_table(path)


def read_scenario(path: Path, rules: str | None = None, table: dict[str, Any] | None = None) -> Scenario:
    """`rules` replaces the file's own ruleset. `table` saves reading the file again, for a caller that has."""
    return read_assembled(path, rules, table).scenario


def read_assembled(path: Path, rules: str | None = None, table: dict[str, Any] | None = None) -> Assembled:
    book = _chosen(rules)
    table = scenario_table(path) if table is None else table
    with in_file(path):
        return assemble(table, path.parent, book, title(slug(path.stem)))


def map_files(path: Path) -> tuple[Path, ...]:
    """All that a scenario's map is read from."""
    form = convert(scenario_table(path), ScenarioForm)
    own = () if form.picture is None else (linked(path.parent, form.picture),)
    return (*drawn.files, *own) if (drawn := _drawn(form, path.parent)) else own


def scenario_from(table: dict[str, Any], folder: Path, rules: str | None = None) -> Scenario:
    """The files that the table names are relative to `folder`."""
    return assemble(table, folder, _chosen(rules), "Battle").scenario


def _chosen(rules: str | None) -> Rulebook | None:
    """It comes from the command line, so its path starts from the working folder and its errors are not the file's."""
    return None if rules is None else read_rulebook(rules)


def assemble(
    table: dict[str, Any],
    folder: Path,
    book: Rulebook | None,
    untitled: str,
    drawn: BattleMap | None = None,
    empty: bool = False,
) -> Assembled:
    """`drawn` saves reading the map again. With `empty`, it need have no creatures."""
    form = convert(table, ScenarioForm)
    own_rules = slug(form.rules or DEFAULT) if book else None
    with within("rules"):
        book = book or read_rulebook(DEFAULT if form.rules is None else form.rules, folder)
    book = with_options(book, form.options, folder)
    drawn = drawn or _drawn(form, folder)
    battle_map, fixtures = with_overlay(_with_heights(_map(form, drawn), form), form, linked(folder, form.map or ""))
    battle_map = replace(battle_map, ground=with_lights(battle_map.ground, drawn, form))
    library = read_definitions(form.definitions, folder, library_of(book.ruleset))
    entrants = _entrants(form, folder, battle_map, library)
    if not (entrants or empty):
        raise BadInput("has no creatures")
    names, cast = roster.names_of(entrants), roster.CreatureIds(entrants)
    riders = read_riders(entrants, cast)
    positions = deploy(entrants, as_it_stands(battle_map, fixtures), book.ruleset)
    sheets = {who: entrant.sheet for who, entrant in entrants.items()}
    with within("order"):
        order = _order(form.order, tuple(entrants), cast)
    sides = {who: sheet.identity.side for who, sheet in sheets.items()}
    with within("goal"):
        goals = [read_goal(form.goal, sides, battle_map.ground)] if form.goal else []
    entities: Entities = {
        **{who: roster.components_of(who, names[who], sheet, positions[who], book) for who, sheet in sheets.items()},
        **{name: (fixture,) for name, fixture in fixtures.items()},
        BATTLE: (Turn(order, contested=len(set(sides.values())) > 1), *goals),
    }
    entities |= {who: (*entities[who], riding) for who, riding in riders.items()}
    attacks = {attack.id for sheet in sheets.values() for attack in (*sheet.gear.weapons, *sheet.stats.attacks)}
    for sheet in sheets.values():
        attacks.update(power.id for power in sheet.casting.spells)
        attacks.update(power.id for trait in sheet.traits + sheet.features for power in trait.powers)
    ground = battle_map.ground
    # A rating was measured under the file's own rules.
    rating = form.rating if own_rules in (None, book.ruleset.id) else None
    with within("tips"):
        tips = tuple(_cast_in(tip, cast) for tip in form.tips)
    picture = battle_map.picture if form.picture is None else read_saved_picture(linked(folder, form.picture), ground)
    setting = Setting(form.title or untitled, book, ground, picture, form.text, form.idea, rating, form.undo, tips)
    setting = replace(setting, exercise=form.exercise)
    scenario = Scenario(setting, entities, not form.order, form.seed, read_steps(form.steps, cast, attacks, library))
    notes = tuple(dict.fromkeys(note for sheet in sheets.values() for note in sheet.notes))
    return Assembled(replace(scenario, notes=notes), form, drawn, entrants, library)


def _cast_in(tip: CoachTip, cast: roster.CreatureIds) -> CoachTip:
    return replace(tip, by=tip.by and cast.find(tip.by), about=tip.about and cast.find(tip.about))


def _drawn(form: ScenarioForm, folder: Path) -> BattleMap | None:
    return None if form.map is None else read_map(linked(folder, form.map), form.alignment)


def _map(form: ScenarioForm, drawn: BattleMap | None) -> BattleMap:
    if form.alignment and drawn is None:
        raise BadInput("is only for a 'map' that is a plain picture", "alignment")
    if drawn is not None and form.grid is None:
        return drawn
    if form.grid is not None and drawn is None:
        with within("grid"):
            return BattleMap(read_grid(form.grid))
    raise BadInput("needs exactly one of 'grid' and 'map'")


def _with_heights(battle_map: BattleMap, form: ScenarioForm) -> BattleMap:
    """And with the sky, on which the ceiling depends."""
    if form.night and form.sunlit:
        raise BadInput("cannot be true when 'sunlit' is", "night")
    sky = ({"sunlit": False} if form.night else {}) | given(form, "sunlit", "outdoors", "night", "fog_of_war")
    if (form.lighting or battle_map.ground.lighting) in ("dim", "dark"):
        if form.sunlit:
            raise BadInput("cannot be true when 'lighting' is dim or dark", "sunlit")
        # The sun has set, but the sky is as high.
        sky = {"sunlit": False, "outdoors": battle_map.ground.sunlit or battle_map.ground.outdoors} | sky
    ground = replace(battle_map.ground, **sky)
    ground = with_heights(ground, form)
    return replace(battle_map, ground=ground)


def _entrants(form: ScenarioForm, folder: Path, battle_map: BattleMap, library: Library) -> dict[str, roster.Entrant]:
    if (count := len(form.creatures) + len(battle_map.creatures)) > limits.CREATURES:
        raise BadInput(f"has {count} creatures with those on its map; the limit is {limits.CREATURES}")
    listed = roster.listed(form.creatures, folder, library)
    return listed | roster.drawn(battle_map.creatures, linked(folder, form.map or ""), library, listed)


def _order(listed: tuple[str, ...], everyone: tuple[str, ...], cast: roster.CreatureIds) -> tuple[str, ...]:
    order = tuple(map(cast.find, listed)) or everyone
    for who in everyone:
        if order.count(who) != 1:
            raise BadInput(f"{'repeats' if who in order else 'leaves out'} {who!r}; list every creature once")
    return order
