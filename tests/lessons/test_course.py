"""What all the shipped lessons have in common."""

import re
from pathlib import Path

import pytest

from game.battle.load import open_battle
from game.battle.script import perform
from game.cli.run import Run, run
from game.content.catalog import catalog, locate
from game.content.io.files import read_table
from game.model.commands import EndTurn
from tests.lessons.helpers import Caption, Lesson, taught

LESSONS = [row["id"] for row in catalog("lessons")]


def test_lessons_are_listed_in_teaching_order():
    assert [read_table(locate(name))["lesson"] for name in LESSONS] == list(range(1, 27))
    assert LESSONS[0] == "squares"


def test_no_lesson_takes_the_id_of_something_else():
    others = {row["id"] for kind in ("scenarios", "expeditions", "heroes", "rules") for row in catalog(kind)}
    assert not others.intersection(LESSONS)


def test_every_lesson_has_a_test_of_its_captions():
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert set(re.findall(r'with taught\("([\w-]+)"\) as lesson', sources)) == set(LESSONS)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_short_and_tells_the_same_story_with_any_seed(name):
    told = []
    for seed in (1, 2):
        battle, steps, _ = open_battle(name, seed=seed)
        told.append([perform(battle, step).text for step in steps])
    assert told[0] == told[1]
    assert 5 <= len(steps) <= 10 and {step.asks for step in steps} == {True, False}
    assert all(step.say or isinstance(step.command, EndTurn) for step in steps)
    captions = [battle.setting.text, *(step.say for step in steps), battle.setting.exercise]
    assert max(map(len, captions)) <= 150 and len(" ".join(captions).split()) <= 200


def test_running_a_lesson_ends_with_something_to_try(capsys):
    assert run(["squares"], Run()) == 0
    assert capsys.readouterr().out.splitlines()[-1].startswith("> Try it: Walk Brannoc round the wall")


def test_an_unused_ready_lapses_as_the_lesson_says():
    lesson = Lesson("ready")
    lesson.next()
    lesson.next()
    assert "lets the readied action lapse" in " ".join(lesson.end().text for _ in lesson.view.turn.order)


def test_a_number_that_no_test_quotes_is_noticed():
    caption = Caption("Three squares take 30 feet.")
    assert not caption.says("0 feet") and caption.says("30 feet")
    assert caption.unchecked_numbers() == ["three"]
    with pytest.raises(AssertionError, match="never tried"), taught("squares"):
        pass
