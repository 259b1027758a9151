import pytest

from game.expedition.reader import read_expedition
from game.model.errors import BadInput
from tests.expedition.helpers import FOLDER, definition, route

ORC = 'orc = { side = "foes", kind = "orc", at = [2, 0] }\n'
WREN = 'wren = { side = "party", kind = "wren", at = [0, 0] }\n'


def with_places(**more):
    table = route({"roads": [{"to": "keep", "miles": 1}, *([{"to": "fen", "miles": 1}] if "fen" in more else [])]})
    return table | {"places": table["places"] | {key: {"at": [1, 1]} | keys for key, keys in more.items()}}


def road(to):
    return {"roads": [{"to": to, "miles": 1}]}


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (route(road("kepe")), "place 'ford': roads: unknown place 'kepe'; did you mean 'keep'?"),
        (route({"roads": []}), "place 'ford': is a dead end"),
        (with_places(isle=road("keep")), "place 'isle': cannot be reached"),
        (
            with_places(fen=road("bog"), bog=road("fen")),
            "place 'fen': is on a loop with no way out to a goal (fen, bog)",
        ),
        (with_places(keep=road("home")), "has no goal"),
        (route({"battle": "gone.toml"}), "gone.toml: there is no such file"),
        (route({"battle": "tol-bridge"}), "place 'ford': battle: unknown battle 'tol-bridge'; did you mean"),
        (route({"raid": {"battle": "errand.toml"}}), "place 'ford': raid: "),
        (route({"level": 9}), "place 'ford': level: Brannoc cannot be level 9: the highest is 5"),
        (route({"level": 2}), "place 'ford': level: 2 is no rise"),
        (route({"ambush": 2}), "place 'ford': ambush: means nothing without a 'battle'"),
        (route({"challenge": {"name": "Swim", "check": "athletics", "dc": 12}}), "place 'ford': challenge: dc:"),
        (route({"challenge": {"name": "Swim", "check": "swimming"}}), "place 'ford': challenge: check:"),
        (route({"scenery": "forrest"}), "did you mean 'forest'"),
        (route(party={"brannock": {}}), "party: creature 'brannock': kind: unknown hero or monster"),
        (route(party={"wren": {"level": 4}}), "party: creature 'wren': level: is not for one hero"),
    ],
)
def test_a_wrong_file_is_named_with_its_place(table, message):
    with pytest.raises(BadInput) as error:
        definition(table)
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("creatures", "message"),
    [
        (WREN + ORC, "has no room for the party: there is no square for 'oswin'"),
        (ORC, "has no room for the party: it needs a hero"),
        (WREN, "has no foes"),
        (WREN + ORC.replace("orc =", "ilsa ="), "creature 'ilsa': has the id of one of the party"),
        (WREN + ORC.replace('"orc"', '"orcc"'), "creature 'orc': kind: unknown"),
    ],
)
def test_a_battle_that_cannot_take_the_party_is_named(tmp_path, creatures, message):
    (tmp_path / "cell.toml").write_text(f'grid = "..."\n[creatures]\n{creatures}')
    with pytest.raises(BadInput) as error:
        read_expedition(tmp_path / "trip.toml", table=route({"battle": "cell.toml"}))
    assert f"place 'ford': battle: {tmp_path / 'cell.toml'}: {message}" in str(error.value)


def test_the_party_takes_the_squares_of_the_scenarios_heroes_and_the_envoy_stays():
    posts = definition(route({"battle": "yard.toml"})).battles["yard.toml"].posts
    assert (posts["ilsa"].square, posts["brannoc"].square) == ((0, 2), (0, 0))
    assert max(posts["oswin"].square) == 1
    vigil = definition(route({"battle": "vigil"})).battles["vigil"]
    assert "envoy" in vigil.entities
    assert "amara" not in vigil.entities


def test_the_party_starts_on_the_ground_and_on_its_leaders_ledge(tmp_path):
    wren = 'wren = { side = "party", kind = "wren", at = [2, 0] }'
    orc = 'orc = { side = "foes", kind = "orc", at = [7, 0] }'
    (tmp_path / "ledge.toml").write_text(f'grid = "........"\nheights = "55544444"\n[creatures]\n{wren}\n{orc}')
    trip = read_expedition(tmp_path / "trip.toml", table=route({"battle": "ledge.toml"}))
    assert sorted((post.x, post.z) for post in trip.battles["ledge.toml"].posts.values()) == [(0, 5), (1, 5), (2, 5)]


def test_a_file_from_notepad_in_any_case_reads_the_same(tmp_path):
    text = (FOLDER / "errand.toml").read_text()
    text = text.replace("[places.", "[Places.").replace('to = "ford"', 'To = " Ford "').replace('"wis"', '"WIS"')
    (tmp_path / "errand.toml").write_text(text.replace("\n", "\r\n\r\n"), encoding="utf-8-sig", newline="")
    (tmp_path / "yard.toml").write_text((FOLDER / "yard.toml").read_text())
    assert read_expedition(tmp_path / "errand.toml") == read_expedition(FOLDER / "errand.toml")


def test_the_manuals_example_loads(tmp_path):
    page = (FOLDER.parents[1] / "docs" / "expedition-files.md").read_text(encoding="utf-8")
    (tmp_path / "salt-road.toml").write_text(page.split("```toml\n")[1].split("```")[0])
    assert read_expedition(tmp_path / "salt-road.toml").miles_left("saltby") == 24
