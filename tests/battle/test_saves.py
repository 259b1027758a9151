import json
import os
from pathlib import Path
from random import Random

import pytest

from game.ai.player import play_out
from game.battle import saves
from game.battle.load import open_battle
from game.battle.save_upgrades import FORMAT
from game.geometry.squares import Space
from game.model.commands import Move
from game.model.errors import BadInput
from tests.story import Fight, ally, foe

SAMPLES = Path(__file__).parent / "saves"


@pytest.fixture
def at_prompt():
    fight = Fight(a=ally(4, 5), first=foe(5, 5, weapons=["mace"]), second=foe(5, 4, weapons=["mace"]))
    fight.battle.submit(Move("a", ((4, 4), (3, 3))))
    fight.battle.answer(0)
    return fight.battle


def test_a_save_made_at_a_prompt_resumes_there(at_prompt, tmp_path):
    saves.write_save(at_prompt, tmp_path / "save.json")
    loaded = open_battle(str(tmp_path / "save.json")).battle
    assert (loaded.prompt, loaded.snapshot()) == (at_prompt.prompt, at_prompt.snapshot())
    assert loaded.answer(0) == at_prompt.answer(0)


def test_if_the_rules_no_longer_reach_the_prompt_it_opens_before_the_command_and_says_so(at_prompt):
    table = json.loads(saves.encode(at_prompt))
    table["waiting"]["rule"] = "some-old-rule"
    loaded, notices = saves.decode(table)
    assert (loaded.prompt, loaded.view.space("a"), len(notices)) == (None, Space(4, 5, 1), 1)


def test_a_space_is_saved_as_four_numbers_and_too_few_or_many_are_refused():
    fight = Fight(a=ally(4, 5), b=foe(9, 9))
    fight.battle.submit(Move("a", ((3, 5),)))
    text = saves.encode(fight.battle).decode()
    assert '"start":[4,5,1,0],"end":[3,5,1,0]' in text
    for wrong in ("[3,5]", "[3,5,1,0,0]"):
        with pytest.raises(BadInput, match="is a damaged save"):
            saves.decode(json.loads(text.replace('"end":[3,5,1,0]', f'"end":{wrong}')))


def test_a_failed_write_leaves_the_old_save_whole(at_prompt, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "save.json").write_text("the old save")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match=r"save\.json: cannot be written \(No space"):
        saves.write_save(at_prompt, path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["the old save"]


def test_a_truncated_save_and_a_later_format_are_named(at_prompt, tmp_path):
    (path := tmp_path / "cut.json").write_bytes(saves.encode(at_prompt)[:900])
    with pytest.raises(BadInput, match=r"cut\.json: is not whole"):
        open_battle(str(path))
    path.write_text(json.dumps(json.loads(saves.encode(at_prompt)) | {"version": 99}))
    with pytest.raises(BadInput, match="later Fivefoot"):
        open_battle(str(path))


def test_a_save_whose_stunt_opens_no_gate_is_refused():
    table = json.loads(saves.encode(Fight(".|.", stunts=[{"at": [1, 0]}], a=ally(0, 0)).battle))
    (stunt,) = [part for parts in table["entities"].values() for part in parts if part["is"] == "stunt"]
    stunt["opens"] = ["a"]
    with pytest.raises(BadInput, match="a stunt in it does not fit"):
        saves.decode(table)


@pytest.mark.parametrize("seed", range(8))
def test_a_damaged_save_is_refused_or_plays(at_prompt, seed):
    random, text = Random(seed), saves.encode(at_prompt)
    for _ in range(25):
        table = json.loads(text)
        holder, key = table, random.choice(list(table))
        while isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.85:
            holder = holder[key]
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = random.choice([None, -1, 999, "x", [], {}])
        try:
            battle, _ = saves.decode(table)
        except BadInput:
            continue
        play_out(battle)
        assert not battle.prompt


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_sample_of_each_format_opens_at_its_prompt_undoes_and_plays_on(version):
    battle, _, notices = open_battle(str(SAMPLES / f"version-{version}.json"))
    assert (battle.prompt.rule, notices) == ("opportunity", ())
    while battle.can_undo:
        battle.undo()
    while battle.can_redo:
        battle.redo()
    play_out(battle)
    assert battle.view.turn.winner
