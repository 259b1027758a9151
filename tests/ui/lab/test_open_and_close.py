"""Ways into the lab and out of it, none of which loses work."""

import os

import pygame
import pytest
from pygame import Event

from game.geometry.squares import Space
from game.lab.editor import Editor
from game.model.commands import EndTurn
from game.ui import app
from game.ui.files.grid_alignment import GridAlignment
from game.ui.files.monsters import MonsterImport
from game.ui.files.picker import FilePicker
from game.ui.files.places import own_folder
from game.ui.lab.lab import Lab
from game.ui.lessons.presenter import Presenter
from game.ui.lessons.review import Review
from game.ui.scenes.title import Title
from tests.ui.driver import Player
from tests.ui.lab.driver import DM

BARE_MAP = """<map version="1.10" orientation="{way}" width="4" height="2" tilewidth="8" tileheight="8">
<objectgroup name="things">{objects}</objectgroup></map>"""
WALL = (
    '<object id="1" x="24" y="0" width="8" height="8">'
    '<properties><property name="terrain" value="wall"/></properties></object>'
)
STAT_BLOCK = """Bog Lurker
Medium monstrosity, unaligned
Armor Class 13
Hit Points 22 (4d8 + 4)
Speed 30 ft.
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 12 (+1) 3 (-4) 10 (+0) 5 (-3)
Challenge 1 (200 XP)
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.
"""


@pytest.fixture
def dm():
    """With unsaved work."""
    dm = DM()
    dm.add("Orc", (3, 3))
    return dm


def test_the_title_leads_to_the_lab_and_an_untouched_board_closes_without_a_question():
    player = Player(size=(1280, 720))
    player.click("The DM’s lab")
    player.click("Blank grid")
    assert isinstance(player.scene, Lab)
    player.key(pygame.K_ESCAPE)
    player.click("Leave the lab")
    assert isinstance(player.scene, Title)


def test_a_paused_battle_opens_in_the_lab_as_a_copy(playing):
    player = playing()
    player.key(pygame.K_ESCAPE)
    player.click("Open in the lab")
    player.key(pygame.K_DELETE)
    assert player.scene.editor.view.turn.order == ("orc",)
    assert player.battle.view.turn.order == ("ann", "orc")


@pytest.mark.parametrize("way", ["Quit", "Leave the lab", "close", "drop"])
def test_unsaved_work_is_asked_about_on_every_way_out(dm, hall, way):
    def go():
        if way == "close":
            dm.send(Event(pygame.WINDOWCLOSE))
        elif way == "drop":
            dm.drop(hall())
        else:
            dm.key(pygame.K_ESCAPE)
            dm.click(way)

    lab = dm.lab
    go()
    dm.click("Cancel")
    assert dm.scene is lab and not dm.shell.done
    go()
    dm.click("Save")
    dm.key(pygame.K_ESCAPE)
    assert dm.scene is lab and not dm.shell.done
    go()
    dm.click("Discard")
    assert dm.lab is not lab and dm.shell.done == (way in ("Quit", "close"))


def test_saving_on_the_way_out_writes_the_board_and_then_leaves(dm, tmp_path):
    dm.send(Event(pygame.QUIT))
    dm.click("Save")
    dm.type(str(tmp_path / "kept"))
    dm.key(pygame.K_RETURN)
    assert dm.shell.done and Editor.open(tmp_path / "kept.toml").view.turn.order == ("orc",)


@pytest.mark.parametrize(
    ("name", "holds", "cause"),
    [
        ("slant.tmx", BARE_MAP.format(way="isometric", objects=""), "isometric"),
        ("broken.toml", "grid = [", "broken.toml"),
        ("notes.txt", "Buy more dice.", "notes.txt"),
        ("cave.png", "no picture", "cave.png"),
    ],
)
def test_a_bad_file_gets_a_message_and_leaves_the_board(dm, tmp_path, name, holds, cause):
    (tmp_path / name).write_text(holds)
    lab, state = dm.lab, dm.editor.state
    dm.drop(tmp_path / name)
    assert cause in dm.shell.dialog.words
    assert dm.scene is lab and dm.editor.state is state


def test_an_unmarked_map_has_a_hint_and_is_reloaded_when_it_is_saved(tmp_path):
    (path := tmp_path / "bare.tmx").write_text(BARE_MAP.format(way="orthogonal", objects=""))
    dm = DM(path)
    assert "no terrain marks" in dm.screen.hint
    dm.add("Orc", (0, 0))
    path.write_text(BARE_MAP.format(way="orthogonal", objects=WALL))
    os.utime(path, (1, 1))
    dm.send(seconds=1.5)
    assert dm.session.shown.layout.ground.rows == ("...#", "....") and dm.view.turn.order == ("orc",)
    assert "Reloaded" in dm.shell.notice


def test_a_dropped_stat_block_joins_the_open_board(dm, tmp_path):
    (tmp_path / "lurker.txt").write_text(STAT_BLOCK)
    dm.drop(tmp_path / "lurker.txt")
    assert isinstance(dm.scene, MonsterImport)
    dm.click("add")
    dm.click((6, 6))
    assert [dm.view.name(who) for who in dm.view.turn.order] == ["Orc", "Bog Lurker"]


def test_a_picture_is_lined_up_and_becomes_the_map(tmp_path):
    pygame.image.save(pygame.Surface((420, 280)), tmp_path / "cave.png")
    dm = DM(tmp_path / "cave.png")
    assert isinstance(dm.scene, GridAlignment)
    dm.click("use")
    assert dm.scene is dm.lab and dm.editor.setting.picture


def test_a_lesson_opens_in_the_lab_and_can_be_presented():
    dm = DM("leaving-reach")
    dm.click("present")
    assert isinstance(dm.scene, Presenter)


def test_saving_a_recording_leaves_the_scenario_that_was_saved_before(dm, tmp_path):
    dm.click("save")
    dm.type(str(tmp_path / "board"))
    dm.key(pygame.K_RETURN)
    saved = (tmp_path / "board.toml").read_text()
    dm.click("menu")
    dm.click("Record a lesson")
    dm.click((5, 5))
    dm.click("Play it")
    dm.settle().key(pygame.K_s, pygame.KMOD_CTRL)
    assert isinstance(dm.scene, Review) and len(dm.editor.recorded) == 1
    assert (tmp_path / "board.toml").read_text() == saved


def test_an_unexpected_error_rescues_the_board(dm):
    shell = app._after(RuntimeError("oh"), dm.shell)
    assert str(own_folder() / "rescued.toml") in shell.dialog.words
    assert Editor.open(own_folder() / "rescued.toml").view.space("orc") == Space(3, 3, 1)


def test_a_quick_save_does_not_write_the_board_over_a_lesson_saved_under_its_name(dm, tmp_path):
    dm.key(pygame.K_s, pygame.KMOD_CTRL)
    dm.drop(path := tmp_path / "ruling.toml")
    dm.editor.record()
    dm.editor.submit(EndTurn())
    dm.editor.save(path)
    dm.editor.stop_recording()
    lesson = path.read_text()
    dm.key(pygame.K_s, pygame.KMOD_CTRL)
    assert isinstance(dm.scene, FilePicker) and path.read_text() == lesson


def test_a_grid_that_was_lined_up_is_kept_when_its_picture_cannot_be_opened(tmp_path):
    pygame.image.save(pygame.Surface((200, 100)), path := tmp_path / "room.png")
    dm = DM(path)
    path.unlink()
    dm.click("use")
    assert dm.shell.dialog and isinstance(dm.scene, GridAlignment)
