import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from game.battle.saves import write_save
from game.cli.check import check
from game.model.errors import BadInput
from tests.content.helpers import PAIR, marker, write, write_map
from tests.story import Fight, ally, foe

Checked = Callable[[object], Any]


@pytest.fixture
def checked(capsys: pytest.CaptureFixture[str]) -> Checked:
    def run(name: object) -> Any:
        check(str(name), as_json=True)
        return json.loads(capsys.readouterr().out)

    return run


def test_a_map_shows_its_grid_thin_walls_and_creatures(checked: Checked, tmp_path: Path) -> None:
    wall = '<object type="wall" x="64" y="0"><polyline points="0,0 0,32"/></object>'
    report = checked(write_map(tmp_path / "den.tmx", wall, marker(3, 1, kind="Dire Wolf", side="Foes")))
    assert [report[key] for key in ("width", "height", "grid", "walls", "doors")] == [6, 4, ["......"] * 4, 1, 0]
    assert report["creatures"] == [
        {"id": "dire-wolf", "kind": "dire-wolf", "side": "foes", "at": [3, 1], "elevation": 0, "riding": None}
    ]


def test_a_hero_shows_the_numbers_that_a_battle_would_use(checked: Checked) -> None:
    [wren] = checked("wren")["creatures"]
    assert [wren[key] for key in ("name", "size", "ac", "max_hp", "speed")] == ["Wren", "medium", 15, 25, 30]
    assert wren["attacks"] == [
        {"id": "longbow", "bonus": 7, "range": [150, 600], "damage": [{"dice": "1d8+3", "type": "piercing"}]},
        {"id": "shortsword", "bonus": 5, "reach": 5, "damage": [{"dice": "1d6+3", "type": "piercing"}]},
    ]


def test_a_monster_is_checked_by_its_id(checked: Checked) -> None:
    assert checked("Giant Spider")["creatures"][0]["unenforced"] == ["Web"]


def test_a_scenario_and_house_rules_are_told_apart_by_their_keys(checked: Checked, tmp_path: Path) -> None:
    house = checked(write(tmp_path / "house.toml", 'name = "Ours"\nextends = "forums"\nflanking = true'))
    assert (house["is"], house["flanking"], house["harm"]) == ("ruleset", True, "wounds")
    duel = checked(write(tmp_path / "duel.toml", f'grid = ".."\nrules = "house.toml"{PAIR}'))
    assert (duel["is"], duel["title"], duel["rules"], len(duel["creatures"])) == ("scenario", "Duel", "house", 2)


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ('extend = "srd"\nflanking = true', "extends"),
        ('name = "Tom"\nlevle = 3\nhp = 4', "level"),
        ('gird = "."', "grid"),
    ],
)
def test_a_mistyped_key_is_judged_by_the_format_that_the_rest_suggests(tmp_path: Path, text: str, nearest: str) -> None:
    path = write(tmp_path / "typo.toml", text)
    with pytest.raises(BadInput) as caught:
        check(str(path), as_json=False)
    assert str(caught.value).startswith(str(path)) and f"'{nearest}'" in str(caught.value)


def test_a_users_text_is_neither_markup_nor_a_terminal_command(
    tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    creature = 'creatures.a = { side = "party", at = [0, 0], name = "[/red]:ox:", weapons = ["mace"] }'
    check(str(write(tmp_path / "odd.toml", f'title = "Wipe\\u001b[2J"\ngrid = ".#"\n{creature}')), as_json=False)
    shown = capsys.readouterr().out
    assert "\x1b" not in shown and "title: Wipe\\x1b[2J" in shown
    assert shown.count("[/red]:ox:") == 2 and "\n.#\n" in shown
    assert "mace: +2 to hit, reach 5 ft, 1d6 bludgeoning" in shown


def test_a_save_shows_where_its_battle_stands_or_that_it_is_damaged(checked: Checked, tmp_path: Path) -> None:
    fight, path = Fight(a=ally(0, 0), b=foe(5, 5)), tmp_path / "evening.json"
    fight.do("move", "a", to=[2, 1])
    fight.end()
    write_save(fight.battle, path)
    report = checked(path)
    assert (report["is"], report["round"], report["turn"], report["creatures"][0]["at"]) == ("save", 1, "b", [2, 1])
    path.write_text(path.read_text().replace('"entities"', '"entitles"'))
    with pytest.raises(BadInput, match=r"evening\.json: is a damaged save"):
        checked(path)
