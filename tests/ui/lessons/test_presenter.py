"""Presenter mode and the list of lessons, through the mouse and the keys."""

import pygame
import pytest
from pygame import Event, Rect

from game.battle.load import open_battle
from game.battle.script import perform
from game.cli.screenshot import shoot
from game.content.catalog import catalog
from game.geometry.squares import Space
from game.model.commands import Move
from game.ui.board import strokes
from game.ui.kit import palette
from game.ui.lessons.library import LessonList, is_lesson, present
from game.ui.lessons.presenter import Presenter
from game.ui.lessons.slides import Deck
from game.ui.screenshot import shot
from tests.ui.driver import Player

SCRIPT = """
text = "Mind the mace."
exercise = "Get past the orc."
steps = [
  { ask = "move", by = "ann", to = [0, 3], say = "Leaving provokes." },
  { do = "move", by = "ann", to = [0, 3], d20 = [19], dice = [4], say = "She goes." },
  { do = "move", by = "ann", to = [9, 3], say = "And no farther." },
  { do = "end" },
  { ask = "attack", by = "ann", target = "orc", with = "longbow" },
]"""


@pytest.fixture
def player():
    return Player(size=(1280, 720))


@pytest.fixture
def tried():
    return []


@pytest.fixture
def lesson(player, hall, tried):
    present(player.shell, str(hall(extra=SCRIPT)), lambda *handed: tried.append(handed))
    return player.settle()


def point(player, square, kind=pygame.MOUSEMOTION):
    x, y = player.scene.renderer.camera.middle(Space.at(square))
    player.send(Event(kind, pos=(round(x), round(y)), rel=(0, 0), buttons=(0, 0, 0), button=pygame.BUTTON_LEFT))


def test_each_step_shows_its_caption_and_the_engines_answer(lesson, words):
    lesson.click("next")
    assert "Leaving provokes." in words()
    assert "Provokes Orc" in words()
    lesson.key(pygame.K_SPACE)
    assert lesson.scene.renderer.playback.busy
    assert "19 + 2 = 21" not in words()
    lesson.settle()
    assert "19 + 2 = 21 vs AC 10" in words()
    assert "Ann: 26 / 30 HP" in words()


def test_a_refused_step_gives_its_reason(lesson, hall, words):
    battle, steps, _ = open_battle(str(hall(extra=SCRIPT)))
    refused = [perform(battle, step) for step in steps][2]
    lesson.click("slide:3")
    assert not refused.ok
    assert refused.text[0] in words()


def test_a_silent_end_plays_on_and_a_silent_question_explains_itself(lesson):
    lesson.click("slide:3")
    lesson.key(pygame.K_RIGHT)
    slide = lesson.settle().scene.slide
    assert lesson.scene.renderer.playback.shown.turn.active == "orc"
    assert slide.preview.attack.attack.id == "longbow"
    assert "%" in slide.caption


def test_a_press_during_a_step_finishes_it_and_passes_no_slide(lesson):
    for _ in range(3):
        lesson.key(pygame.K_SPACE)
    assert lesson.scene.slide.caption == "She goes."
    assert lesson.scene.renderer.playback.shown.space("ann").square == (0, 3)


def test_going_back_restores_the_board(lesson):
    start = lesson.scene.deck.battle.snapshot()
    lesson.key(pygame.K_END)
    assert lesson.scene.deck.battle.snapshot() != start
    for _ in range(9):
        lesson.key(pygame.K_LEFT)
    assert lesson.scene.deck.battle.snapshot() == start
    assert lesson.scene.renderer.playback.shown.space("ann").square == (1, 1)


def test_try_it_hands_over_the_board_as_the_script_leaves_it(lesson, hall, tried):
    battle, steps, _ = open_battle(str(hall(extra=SCRIPT)))
    for step in steps:
        perform(battle, step)
    lesson.key(pygame.K_END)
    lesson.click("try")
    [(handed, exercise)] = tried
    assert exercise == lesson.scene.slide.caption == "Get past the orc."
    assert (handed.snapshot(), handed.roller.count) == (battle.snapshot(), battle.roller.count)


def test_a_bare_board_answers_the_pointer_and_never_changes(player, hall):
    battle = open_battle(str(hall(orc='at = [5, 1], weapons = ["mace"]'))).battle
    before, scene = battle.snapshot(), player.push(Presenter, battle)
    point(player, (3, 1), pygame.MOUSEBUTTONDOWN)
    assert scene.slide.preview.route.move.cost == 15
    point(player, (5, 1))
    assert scene.slide.preview.refusal
    player.key(pygame.K_w)
    assert scene.slide.preview.attack.attack.id == "longbow"
    player.key(pygame.K_RETURN)
    player.key(pygame.K_DOWN)
    assert scene.slide.question == Move("orc", to=(5, 2))
    assert battle.snapshot() == scene.deck.battle.snapshot() == before


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024)])
def test_a_long_caption_covers_neither_the_board_nor_the_card(hall, size):
    player = Player(size=size)
    steps = f'steps = [{{ ask = "attack", by = "ann", target = "orc", say = "{"On and on. " * 400}" }}]'
    present(player.shell, str(hall(extra=steps)))
    player.key(pygame.K_SPACE)
    camera = player.scene.renderer.camera
    parts = [Rect(camera.origin, (14 * camera.side, 5 * camera.side))]
    parts += [player.buttons[name].rect for name in ("caption", "card", "done", "previous", "export")]
    assert all(player.surface.get_rect().contains(part) and len(part.collidelistall(parts)) == 1 for part in parts)


def test_a_shots_caption_leaves_the_board_and_the_card_as_they_were(hall):
    battle, [step], _ = open_battle(str(hall(extra='steps = [{ ask = "move", by = "ann", to = [0, 4], say = "So." }]')))
    said, silent = (shot(battle, (1280, 720), each) for each in (step, type(step)(step.command, asks=True)))
    above, below = Rect(0, 0, 1280, 620), Rect(0, 630, 1280, 90)
    assert pygame.image.tobytes(said.subsurface(above), "RGB") == pygame.image.tobytes(silent.subsurface(above), "RGB")
    assert pygame.image.tobytes(said.subsurface(below), "RGB") != pygame.image.tobytes(silent.subsurface(below), "RGB")


def test_a_shot_of_a_lesson_counts_every_step(hall, tmp_path, words):
    shoot(str(hall(extra=SCRIPT)), tmp_path / "out.png", 4, (640, 360), False)
    assert "Orc begins a turn" in words()
    assert pygame.image.load(tmp_path / "out.png").size == (640, 360)


def test_the_list_is_in_teaching_order_and_each_lesson_leads_to_the_next(player):
    rows, listing = catalog("lessons"), player.push(LessonList)
    listed = [name for name in player.buttons if name.startswith("lesson:")]
    player.click("next")
    listed += [name for name in player.buttons if name.startswith("lesson:")]
    assert listed == [f"lesson:{row['id']}" for row in rows]
    player.click(f"lesson:{rows[-2]['id']}")
    player.key(pygame.K_END)
    player.click("next-lesson")
    player.key(pygame.K_END)
    assert player.scene.deck.battle.setting.title == rows[-1]["name"]
    assert "next-lesson" not in player.buttons
    player.key(pygame.K_ESCAPE)
    assert player.scene is listing


def test_every_shipped_lesson_ends_on_something_to_try():
    for row in catalog("lessons"):
        slides = Deck(*open_battle(row["id"])[:2]).slides
        assert is_lesson(row["id"])
        assert slides[-1].is_exercise
        assert all(slide.caption for slide in slides)
    assert not is_lesson("gatehouse")
    assert not is_lesson("no-such-thing")


def test_play_presents_a_lesson_and_try_it_opens_the_lab(hall):
    player = Player(hall(extra=SCRIPT), (1280, 720))
    player.key(pygame.K_END)
    player.key(pygame.K_RETURN)
    assert player.shell.editor.view.space("ann").square == (0, 3)
    assert player.scene.screen.exercise == "Get past the orc."


@pytest.mark.parametrize("way", [(200, 13), (200, 31), (140, 110)])
def test_a_cover_line_is_evenly_thick_and_keeps_to_its_course(way):
    surface, start = pygame.Surface((240, 160), 0, 32), pygame.Vector2(10.3, 20.6)
    strokes.stroke(surface, (start, start + way), 2.8, palette.WHITE)
    thickness = []
    for x in range(20, way[0]):
        ink = [surface.get_at((x, y)).r / 255 for y in range(surface.height)]
        middle = sum(y * share for y, share in enumerate(ink)) / sum(ink)
        assert middle == pytest.approx(start.y + (x - start.x) * way[1] / way[0], abs=0.1)
        thickness.append(sum(ink))
    assert max(thickness) - min(thickness) < 0.1
