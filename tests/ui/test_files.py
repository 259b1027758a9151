import pygame
import pytest

from game.battle.opening import open_battle
from game.model.errors import BadInput
from game.ui import app
from game.ui.shell import Shell
from tests.ui.driving import Player

ENTER = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
SPACE = pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)


@pytest.fixture
def dialogs(monkeypatch):
    """The words of each dialog that the real loop shows, which Enter then closes. Otherwise Space is pressed."""
    seen, step = [], Shell.step

    def watched(shell, surface, events, seconds):
        if shell.dialog:
            seen.append(shell.dialog.words)
        return step(shell, surface, [*events, ENTER if shell.dialog else SPACE], seconds)

    monkeypatch.setattr(Shell, "step", watched)
    return seen


def test_a_save_says_where_it_went_and_loads_from_the_menu(playing, saves):
    player = playing(orc="at = [13, 4]")
    player.click((2, 3))
    player.settle().key(pygame.K_s, pygame.KMOD_LCTRL)
    saved = player.battle.snapshot()
    assert str(saves / "save-the-hall-round-1.json") in player.table.notice

    player.click((4, 3))
    player.settle().key(pygame.K_ESCAPE)
    player.click("Load")
    player.click("Save the hall round 1")
    assert player.battle.snapshot() == saved


def test_a_title_cannot_steer_a_save_and_no_save_replaces_another(hall, saves):
    path = hall()
    path.write_text(path.read_text().replace("The Hall", "../..\\\\CON: ?"))
    player = Player(path).settle()
    player.click("save")
    player.click("save")
    assert sorted(each.name for each in saves.iterdir()) == ["save-con-round-1-2.json", "save-con-round-1.json"]


def test_a_save_that_fails_says_so_and_the_battle_goes_on(playing, saves):
    saves.parent.write_text("in the way")
    player = playing()
    player.click("save")
    assert str(saves) in player.shell.dialog.words
    player.click("Back")
    player.key(pygame.K_SPACE)
    assert player.settle().battle.view.turn.round == 2


def test_a_save_at_a_prompt_resumes_at_the_prompt(playing, saves):
    player = playing(orc='at = [2, 1], control = "human"', order=("orc", "ann"))
    player.click((5, 3))
    player.settle().click("save")
    assert "Decline" in Player(next(saves.glob("save-*"))).buttons


def test_each_turn_is_autosaved_and_offered_even_after_a_glance_at_a_new_battle(playing):
    player = playing()
    player.key(pygame.K_SPACE)
    left = player.settle().battle.snapshot()

    glance = playing()
    glance.click("New battle")
    glance.send(pygame.Event(pygame.QUIT))
    assert glance.battle.snapshot() != left

    player = playing()
    player.click("Resume")
    assert player.battle.snapshot() == left


def test_quitting_in_mid_turn_autosaves(playing, saves):
    player = playing(orc="at = [13, 4]")
    player.click((2, 3))
    player.send(pygame.Event(pygame.QUIT))
    assert player.shell.done
    assert open_battle(str(next(saves.iterdir()))).battle.view.space("ann") == (2, 3, 1)


def test_a_dropped_file_opens_and_a_bad_one_leaves_the_battle_alone(hall, tmp_path):
    player = Player("gatehouse")
    player.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "absent.toml")))
    assert "absent.toml" in player.shell.dialog.words
    player.key(pygame.K_ESCAPE)
    assert (player.battle.setting.title, player.shell.done) == ("The Drowned Gatehouse", False)

    player.send(pygame.Event(pygame.DROPFILE, file=str(hall())))
    assert player.battle.setting.title == "The Hall"


def test_bad_input_is_shown_as_it_is_printed_and_exits_2(hall, dialogs, capsys):
    assert app.play(str(hall(ann='weapons = ["longsord"]'))) == 2
    assert dialogs == [capsys.readouterr().err.strip()]
    assert "longsword" in dialogs[0]


def test_an_unexpected_error_saves_the_battle_and_says_where(hall, dialogs, saves, monkeypatch):
    monkeypatch.setattr("game.ui.table.table.play_one", lambda _: 1 / 0)
    assert app.play(str(hall())) == 1
    rescued = next(saves.glob("rescued-*"))
    assert str(rescued) in dialogs[0]
    assert open_battle(str(rescued)).battle.decider == "orc"


def test_a_driver_that_sdl_fell_back_to_counts_as_no_display(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(BadInput, match=r"no display.*fivefoot run"):
        app.play("gatehouse")
