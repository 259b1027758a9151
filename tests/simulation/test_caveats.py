"""The list of what skews the odds holds what matters to this fight, and nothing else."""

import json

import pytest

from game.cli.main import main
from game.simulation.caveats import caveats_by_name, caveats_in
from tests.story import FIELD, Fight, ally, foe


def caveats(kind, grid=FIELD, against="goblin", level=None, **keys):
    creature = ally(1, 1, kind=kind, **({"level": level} if level else {}))
    view = Fight(grid, a=creature, b=foe(9, 1, kind=against), **keys).view
    return [caveat.name for caveat in caveats_in(view).get("a", ())]


@pytest.mark.parametrize("hero", ["nix", "wren", "amara", "oswin"])
def test_features_with_no_bearing_on_a_fight_are_left_out(hero):
    assert caveats(hero, level=5) == []


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("reef-shark", "On dry land"),
        ("killer-whale", "On dry land"),
        ("giant-octopus", "On dry land"),
        ("kobold", "Sunlight Sensitivity"),
        ("vampire-spawn", "Vampire Weaknesses"),
    ],
)
def test_what_a_dry_sunless_map_takes_away_is_named(kind, name):
    assert name in caveats(kind)


@pytest.mark.parametrize("kind", ["giant-eagle", "giant-badger", "giant-wolf-spider"])
def test_flying_burrowing_and_climbing_skew_nothing(kind):
    assert caveats(kind) == []


def test_it_depends_on_the_map():
    lake = FIELD.replace(".", "~")
    assert caveats("reef-shark", lake) == caveats("crocodile", lake) == caveats("crocodile") == []
    assert caveats("crocodile", lake, options={"underwater_combat": False}) == ["Swimming"]
    assert caveats("kobold", sunlit=True) == []
    assert "Incorporeal Movement" not in caveats("specter")
    assert "Incorporeal Movement" in caveats("specter", walls=[[[5, 0], [5, 4]]])
    assert "Incorporeal Movement" in caveats("specter", FIELD.replace(".", "#", 1))


def test_it_depends_on_the_foes():
    assert caveats("amara", against="otyugh", level=5) == ["Divine Health"]


def test_the_dead_skew_nothing_and_creatures_alike_are_named_once():
    fight = Fight(a=ally(0, 0), **{f"kobold{n}": foe(n, 5, kind="kobold") for n in (1, 2, 3)})
    fight.do("damage", target="kobold1", amount=9)
    assert [name for name, _ in caveats_by_name(fight.view)] == ["Kobold ×2"]


def test_the_report_names_a_shark_on_dry_land_and_not_thieves_cant(tmp_path, capsys):
    table = Fight(nix=ally(0, 0, kind="nix"), shark=foe(3, 0, kind="reef-shark")).table
    (path := tmp_path / "beach.json").write_text(json.dumps(table))
    command = ["simulate", str(path), "-n", "1", "--jobs", "1"]
    assert main(command) == 0
    listed = capsys.readouterr().out.partition("skews these odds:")[2]
    assert listed.strip().endswith("Shark: On dry land (it can move only into water, and does not suffocate)")
    assert "Thieves" not in listed
    assert main([*command, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["unenforced"] == {"shark": ["On dry land"]}
    assert "does not suffocate" in found["skews"]["shark"][0]["text"]
