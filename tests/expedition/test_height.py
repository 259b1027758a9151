"""Nobody stays in the air or in the saddle between battles."""

import pytest

from game.expedition.choices import March
from game.expedition.expedition import Expedition
from game.expedition.reader import read_expedition
from game.model.creature import Position, Riding
from game.model.effects import ActiveEffects
from tests.expedition.helpers import choose, route, win
from tests.spells.casting import STURDY, Trial
from tests.story import ally

LEDGE = """
grid = "........\\n........"
heights = "55555555\\n55555555"
[creatures]
wren = { side = "party", kind = "wren", at = [0, 0] }
horse = { side = "party", kind = "riding-horse", at = [3, 0] }
orc = { side = "foes", kind = "orc", at = [7, 0] }
"""


def test_the_party_leaves_a_battle_on_its_own_feet(tmp_path):
    (tmp_path / "ledge.toml").write_text(LEDGE)
    trip = Expedition.begin(read_expedition(tmp_path / "trip.toml", table=route({"battle": "ledge.toml"})), 1)
    choose(trip, March("ford"))
    field, floating = trip.battle.view, Trial("levitate", b=ally(3, 5))
    floating.cast("b")
    field.set("ilsa", floating.view.get("b", ActiveEffects))
    field.set("brannoc", Riding("horse"))
    field.set("brannoc", field.get("horse", Position))
    win(trip)
    assert {body.space.z for body in trip.view.bodies.values()} == {0}
    assert not trip.view.all(Riding) and not trip.view.get("ilsa", ActiveEffects).effects


@pytest.mark.parametrize("step", [{"what": "rest", "kind": "short"}, {"what": "travel", "hours": 1}])
def test_a_flier_lands_before_it_rests_or_travels_and_so_before_its_spell_runs_out(step):
    camp = Trial("fly", me=STURDY, sunlit=True)
    camp.cast("a")
    camp.do("move", "a", to=[2, 5], elevation=50)
    camp.do(**step)
    assert (camp.a.elevation, camp.a.hp, camp.a.conditions) == (0, 200, [])
