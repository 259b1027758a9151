import pygame
import pytest

from game.battle.load import open_battle
from game.battle.saves import write_save
from game.rules.grid.light import BRIGHT, DARK, DIM, light_map
from game.ui.board.lights import Lights
from tests.ui.lab.driver import DM

GRID = ("." * 16,) * 3 + ("......#.........",) * 3 + ("." * 16,) * 3
EXTRA = (
    'lighting = "dark"\nlights = [{ at = [14, 7], bright = 10 }]\nwalls = [[[12, 4], [12, 9]], [[12, 4], [16, 4.2]]]'
)


@pytest.fixture
def player(session):
    return session(grid=GRID, extra=EXTRA, ann='at = [1, 1], light = "torch"', orc="at = [15, 0]").settle()


def shade(player):
    """How light the screen makes a white floor at each point."""
    white, camera = pygame.Surface(player.surface.size, 0, 32), player.screen.camera
    white.fill("white")
    Lights(camera).draw(white, player.session.shown, None)
    return lambda x, y: white.get_at([round(at) for at in camera.pixel((x, y))]).grayscale().r


def test_every_bright_square_is_drawn_lighter_than_every_dim_one_and_those_than_the_dark(player):
    at, drawn = shade(player), {BRIGHT: [], DIM: [], DARK: []}
    for y, row in enumerate(light_map(player.view)):
        for x, level in enumerate(row):
            drawn[level] += [at(x + 0.5, y + 0.5)] * (GRID[y][x] != "#" and (x, y) != (14, 7))
    assert max(drawn[DARK]) + 25 < min(drawn[DIM]) and max(drawn[DIM]) + 25 < min(drawn[BRIGHT])


def test_no_light_is_drawn_through_a_thin_wall(player):
    at = shade(player)
    assert at(11.9, 7.5) == at(10.5, 8.5) < at(12.1, 7.5) - 80


def test_the_light_on_the_screen_follows_its_bearer_and_the_pointer_names_it(player, words):
    before = player.surface.get_at(player.pixel((11, 0))).grayscale().r
    player.hover((11, 0))
    assert "[11, 0] · Darkness" in words()
    player.click((7, 1))
    player.settle().hover((11, 1))
    assert "[11, 1] · Bright light" in words()
    assert player.surface.get_at(player.pixel((11, 0))).grayscale().r > 1.5 * before


def test_a_saved_battle_keeps_its_lights(player, tmp_path):
    write_save(player.battle, tmp_path / "night.json")
    assert light_map(open_battle(str(tmp_path / "night.json"), None)[0].view) == light_map(player.view)


def test_a_dm_darkens_the_board_and_places_and_removes_a_light():
    dm = DM()
    for where in ("tool:Light", "lighting:Dark", "lamp:Candle", (3, 2)):
        dm.click(where)
    assert light_map(dm.editor.view)[2].startswith("*,...,*")
    dm.click((3, 2))
    assert light_map(dm.editor.view)[2].startswith("*******")


def test_a_dm_hands_a_creature_a_torch_and_takes_it_back(hall):
    dm = DM(hall(extra='lighting = "dark"'))
    dm.click("tool:Light")
    dm.click("ann")
    assert light_map(dm.editor.view)[1].startswith("......,,,,")
    dm.click("ann")
    assert light_map(dm.editor.view)[1].startswith("**********")
