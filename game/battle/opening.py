"""Opening whatever a user names: a scenario, a save, or the id of something shipped."""

from typing import NamedTuple

from game.battle.battle import Battle
from game.battle.saves import decode, is_save
from game.content.catalog import locate
from game.content.scenarios import read_scenario, scenario_table
from game.model.errors import within
from game.model.scenario import ScriptStep


class Opened(NamedTuple):
    battle: Battle
    steps: tuple[ScriptStep, ...] = ()
    notices: tuple[str, ...] = ()


def open_battle(name: str, rules: str | None = None, seed: int | None = None, default_seed: int = 0) -> Opened:
    """`rules` and `seed` override a scenario's own. A save goes on under the rules that it holds."""
    path = locate(name)
    if is_save(table := scenario_table(path)):
        with within(path):
            battle, notices = decode(table)
        if rules:
            notices.append(f"A save keeps the rules that it began with: {battle.view.rules.name}.")
        # Mid-command, a new seed would leave a save that cannot be run forward to the same prompt.
        if seed is not None and not battle.prompt:
            battle.roller.seed = seed
        return Opened(battle, (), tuple(notices))
    scenario = read_scenario(path, rules, table)
    seed = next(given for given in (seed, scenario.seed, default_seed) if given is not None)
    return Opened(Battle.begin(scenario, seed), scenario.steps)
