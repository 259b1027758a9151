"""Opening whatever a user names: a scenario, a save, or the id of something shipped."""

from pathlib import Path
from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.saves import decode, is_save
from game.content.catalog import locate
from game.content.files import is_file
from game.content.mapfiles import MAP_SUFFIXES, PICTURE_SUFFIXES
from game.content.scenarios import read_scenario, scenario_table
from game.model.errors import BadInput, within
from game.model.scenario import Scenario, ScriptStep


class Opened(NamedTuple):
    battle: Battle
    steps: tuple[ScriptStep, ...] = ()
    notices: tuple[str, ...] = ()


def read_battle(name: str, rules: str | None = None) -> Scenario | Opened:
    """A scenario that has yet to begin, or a save where it stood."""
    path = locate(name)
    if not is_save(table := scenario_table(path)):
        return read_scenario(path, rules, table)
    with within(path):
        battle, notices = decode(table)
    if rules:
        notices.append(f"A save keeps the rules that it began with: {battle.view.rules.name}.")
    return Opened(battle, (), tuple(notices))


def open_battle(name: str, rules: str | None = None, seed: int | None = None, default_seed: int = 0) -> Opened:
    """`rules` and `seed` override a scenario's own. A save goes on under the rules that it holds."""
    return begun(read_battle(name, rules), seed, default_seed)


def remarks(found: Scenario | Opened) -> tuple[str, ...]:
    return found.notes if isinstance(found, Scenario) else found.notices


def begun(found: Scenario | Opened, seed: int | None, default_seed: int = 0) -> Opened:
    if isinstance(found, Scenario):
        seed = next(given for given in (seed, found.seed, default_seed) if given is not None)
        return Opened(Battle.begin(found, seed), found.steps)
    # Mid-command, a new seed would leave a save that cannot be run forward to the same prompt.
    if seed is not None and not found.battle.prompt:
        found.battle.roller.seed = seed
    return found


def check_save_target(path: Path) -> None:
    """A slip of the keys must not turn a scenario or a map into a save."""
    try:
        precious = is_file(path) and not is_save(scenario_table(path))
    except BadInput:
        # Such as an empty file or a damaged save.
        precious = path.suffix.lower() in (".toml", *MAP_SUFFIXES, *PICTURE_SUFFIXES)
    if precious:
        raise BadInput("is not a save, so it will not be overwritten", path)
