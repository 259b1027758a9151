from contextlib import suppress
from random import Random

import pytest

from game.battle.json_report import state_of
from game.battle.load import open_battle
from game.battle.script import perform
from game.lab import creature_edits, height_edits, settings_edits, terrain_edits
from game.lab.editor import Editor
from game.model.commands import AttackCommand, Move
from game.model.map_objects import Gate, Lever
from game.model.srd_terms import CONDITIONS, COVER_LEVELS, SPAN
from game.model.terrain import Terrain
from game.rules.refusal import Refusal
from tests.battle.random_play import RULESETS, act_at_random, random_battle
from tests.lab.boards import told

SEEDS = range(8)
KINDS = (None, None, "orc", "goblin", "ogre", "wren", "oswin", "wolf", "ghost")


def edit_at_random(editor, random):
    def square():
        return random.randrange(12), random.randrange(9)

    who = random.choice(editor.view.turn.order or ["nobody"])
    gate = random.choice([key for key, _ in editor.view.all(Gate)] or ["@none"])
    lever = random.choice([lever.at for _, lever in editor.view.all(Lever)] or [(0, 0)])
    keys = {
        "size": random.choice(sorted(SPAN)),
        "speed": random.choice([0, 25, 60]),
        "side": random.choice(["party", "foes", "wild"]),
        "hp": random.choice([0, 1, 20, 90]),
        "max_hp": random.choice([5, 50]),
        "name": random.choice(["Orc", "Orc 2", 'A "B"']),
        "cover": random.choice(COVER_LEVELS),
        "inspiration": random.random() < 0.5,
        "exhaustion": random.randrange(5),
    }
    if random.random() < 0.2:
        return editor.edit(creature_edits.change, who, **dict(random.sample(sorted(keys.items()), 2)))
    return editor.edit(
        *random.choice(
            [
                *[(creature_edits.add, square(), random.choice(["party", "foes"]), random.choice(KINDS))] * 3,
                (creature_edits.move, who, square()),
                (creature_edits.remove, who),
                (creature_edits.wield, who, random.choice(["longbow", "glaive", "dagger"])),
                (creature_edits.set_condition, who, random.choice(CONDITIONS), random.random() < 0.7),
                *[(terrain_edits.paint, [square() for _ in range(4)], random.choice(list(Terrain)))] * 2,
                (terrain_edits.resize, random.randint(10, 13), random.randint(8, 10)),
                *[(height_edits.shape_ground, [square() for _ in range(9)], random.choice([-10, 5, 20, 200]))] * 2,
                (height_edits.set_ceiling, random.choice([None, 30, 300])),
                (height_edits.set_elevation, who, random.choice([-5, 0, 5, 15])),
                *[(height_edits.set_mount, who, random.choice([None, *editor.view.turn.order]))] * 2,
                (terrain_edits.add_wall, [square(), square()]),
                (terrain_edits.add_door, [square(), square()]),
                (terrain_edits.erase_thin, square(), 3),
                (terrain_edits.add_lever, square()),
                (terrain_edits.link, lever, gate),
                (terrain_edits.swing, gate),
                (settings_edits.give_turn, who),
                (settings_edits.set_rules, random.choice(RULESETS)),
                (settings_edits.set_option, "flanking", random.random() < 0.5),
            ]
        )
    )


class Overruler:
    """Stands in for the bench, and overrules every refusal."""

    def __init__(self, editor):
        self._editor = editor

    def __getattr__(self, name):
        return getattr(self._editor, name)

    def submit(self, command):
        if isinstance(result := self._editor.submit(command), Refusal):
            self._editor.overrule(command)
            # The chaos monkey checks what is previewed, which an overruled command was not.
            raise StopIteration
        return result


def play_at_random(editor, random):
    with suppress(StopIteration):
        act_at_random(Overruler(editor), random)
    while editor.prompt:
        act_at_random(editor, random)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_edits_and_play_can_all_be_undone_and_redone(seed):
    random, editor = Random(seed), Editor.of_battle(random_battle(seed))
    while editor.prompt:
        editor.undo()
    first = editor.snapshot(), editor.setting
    for _ in range(50):
        (edit_at_random if editor.empty or random.random() < 0.5 else play_at_random)(editor, random)
        told(editor)
    editor.losses()
    last = editor.snapshot(), editor.setting, editor.roller.count
    while editor.can_undo:
        editor.undo()
    assert ((editor.snapshot(), editor.setting), editor.unsaved) == (first, False)
    while editor.can_redo:
        editor.redo()
    assert (editor.snapshot(), editor.setting, editor.roller.count) == last


@pytest.mark.parametrize("fixed", [True, False], ids=["fixed order", "rolled order"])
@pytest.mark.parametrize("seed", SEEDS)
def test_any_board_gives_the_same_answers_once_saved(seed, fixed, tmp_path):
    def answer(board, question):
        found = board.ask(question).answer
        # Foes that are provoked together come in turn order.
        return found if fixed else found | {"provokes": sorted(map(str, found.get("provokes", ())))}

    random, editor = Random(seed), Editor.blank(12, 9, seed=seed)
    for _ in range(50):
        edit_at_random(editor, random)
    assert editor.edit(settings_edits.fix_order, fixed) is None
    losses = editor.save(tmp_path / "board.toml")
    again = Editor.open(tmp_path / "board.toml", seed=seed)
    assert again.setting == editor.setting
    assert (again.view.all(Gate), again.view.all(Lever)) == (editor.view.all(Gate), editor.view.all(Lever))
    kept = [who for who in editor.view.bodies if not any(f"of {editor.view.name(who)}:" in loss for loss in losses)]
    for who in kept:
        assert again.view.name(who) == editor.view.name(who)
        for question in [Move(who, to=(5, 5)), *(AttackCommand(who, other) for other in kept)]:
            assert answer(again, question) == answer(editor, question), losses


@pytest.mark.parametrize("seed", SEEDS)
def test_any_recording_replays_the_same(seed, tmp_path):
    random, editor = Random(seed), Editor.of_battle(random_battle(seed))
    while editor.prompt:
        editor.undo()
    editor.record()
    for _ in range(30):
        (edit_at_random if editor.empty or random.random() < 0.3 else play_at_random)(editor, random)
    editor.save(tmp_path / "lesson.toml")
    battle, steps, _ = open_battle(str(tmp_path / "lesson.toml"))
    battle.roller.seed += 1
    assert all(perform(battle, step).ok for step in steps)
    assert (battle.snapshot(), state_of(battle.view)) == (editor.snapshot(), state_of(editor.view))
