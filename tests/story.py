"""A battle that a test can tell as a story, in the words of a scenario's steps."""

from pathlib import Path
from types import SimpleNamespace
from typing import get_args

from game.battle.battle import Battle
from game.battle.json_report import rolls_in, state_of
from game.battle.script import perform
from game.content.scenarios.reader import scenario_from
from game.forecast.forecast import foresee
from game.model.objective import GoalKind
from game.rules.plans import plan
from game.text.plans import explain
from game.text.targets import target_summaries

FIELD = "\n".join(["." * 30] * 14)


def ally(x, y, **keys):
    return {"side": "party", "at": [x, y], **keys}


def foe(x, y, **keys):
    return {"side": "foes", "at": [x, y], **keys}


class Fight:
    """Creatures act in the order given. `fight.a.hp` reads creature a as `run --json` reports it.

    A keyword that ends in an underscore loses it: `with_="bite"`.
    """

    def __init__(self, grid=FIELD, folder=Path(), **keys):
        creatures = {who: keys.pop(who) for who, value in list(keys.items()) if _is_creature(value)}
        self.table = {"grid": grid, "order": list(creatures), "seed": 1, "creatures": creatures, **keys}
        self.folder = folder
        self.battle = Battle.begin(scenario_from(self.table, folder), self.table["seed"])

    @property
    def view(self):
        return self.battle.view

    @property
    def state(self):
        return SimpleNamespace(**state_of(self.view))

    def __getattr__(self, who):
        if who not in self.table["creatures"]:
            raise AttributeError(who)
        return SimpleNamespace(**self.state.creatures[who])

    def step(self, **keys):
        keys = {key.removesuffix("_"): value for key, value in keys.items()}
        return scenario_from(self.table | {"steps": [keys]}, self.folder).steps[0]

    def do(self, what, by=None, **keys):
        """Returns `text`, `events`, `rolls`, and the rolls by kind as `attacks`, `saves` and `checks`."""
        outcome = self._perform("do", what, by, keys)
        assert outcome.ok, outcome.text
        rolls = [SimpleNamespace(**roll) for roll in rolls_in(outcome.events)]
        kinds = {f"{kind}s": [roll for roll in rolls if roll.kind == kind] for kind in ("attack", "save", "check")}
        return SimpleNamespace(text=" ".join(outcome.text), events=outcome.events, rolls=rolls, **kinds)

    def refuses(self, what, by=None, **keys):
        """Returns the reason."""
        before = self.battle.snapshot(), self.battle.roller.count
        outcome = self._perform("do", what, by, keys)
        assert not outcome.ok, outcome.text
        assert (self.battle.snapshot(), self.battle.roller.count) == before
        return outcome.text[0]

    def ask(self, what, by, **keys):
        outcome = self._perform("ask", what, by, keys)
        return SimpleNamespace(**outcome.answer, text=" ".join(outcome.text))

    def card(self, what, by, **keys):
        """What the game says of a command before it is given."""
        return " ".join(explain(self.view, plan(self.view, self.step(do=what, by=by, **keys).command)))

    def again(self):
        """Ends turns until the same creature's next one."""
        self.turn_of(self.state.turn)

    def end(self, **keys):
        return self.do("end", **keys)

    def turn_of(self, who):
        """Ends turns until this creature's next one."""
        for _ in self.table["creatures"]:
            self.end()
            if self.state.turn == who:
                return
        raise AssertionError(f"{who} gets no turn")

    def _perform(self, verb, what, by, keys):
        return perform(self.battle, self.step(**{verb: what}, **({"by": by} if by else {}), **keys))


def _is_creature(value):
    return isinstance(value, dict) and "side" in value and value.get("kind") not in get_args(GoalKind)


def summaries(view, planned):
    """What the card says of each target."""
    return target_summaries(foresee(view, planned))


def homebrew_fight(folder, definitions, **keys):
    """With these definitions, in TOML."""
    (folder / "homebrew.toml").write_text(definitions)
    return Fight(folder=folder, definitions=["homebrew.toml"], **keys)
