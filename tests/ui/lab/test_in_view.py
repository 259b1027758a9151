"""What the DM needs to read stays on the screen."""

import pygame
import pytest

from game.ui.hud.banners import draw_notice
from game.ui.widgets.page import OFFER, Page
from tests.ui.lab.dm import DM


@pytest.fixture
def dm():
    dm = DM()
    dm.archer, dm.orc, dm.goblin = dm.add("Archer", (4, 5)), dm.add("Orc", (9, 5)), dm.add("Goblin", (9, 7))
    return dm


def headings(dm):
    return [line.who for line in dm.table.playback.log if line.rule == "turns"]


def test_a_given_turn_has_a_heading_in_the_log_which_replaces_an_empty_one(dm):
    dm.click("give turn")
    assert headings(dm) == [dm.goblin]
    dm.click(dm.orc)
    dm.click("give turn")
    assert headings(dm) == [dm.orc]
    dm.click((10, 3))
    dm.key(pygame.K_SPACE)
    dm.settle()
    dm.click("tool:Arrange")
    dm.click(dm.archer)
    dm.click("give turn")
    assert headings(dm) == [dm.orc, dm.archer]
    dm.undo()
    assert headings(dm) == [dm.orc]


def test_the_comparison_leaves_nine_rows_of_the_map_in_the_smallest_window(dm):
    dm.click("compare")
    assert dm.screen.camera.view.h >= 9 * dm.screen.camera.side
    assert dm.shell.page.at(dm.shell.page.mouse).tip is None


def test_a_form_can_be_cancelled_with_the_mouse(dm):
    dm.click("dice")
    dm.type("20")
    dm.click("cancel")
    assert dm.scene is dm.lab
    assert not dm.bench.state.forced.d20


def test_a_notice_does_not_cover_an_offer():
    page = Page(pygame.Surface((1280, 720), pygame.SRCALPHA))
    offer = pygame.Rect(page.frame.map.move(0, 8).topleft, (page.frame.map.w, 52))
    page.add(OFFER, offer)
    draw_notice(page, "Recording.")
    assert page.surface.get_bounding_rect().top >= offer.bottom


def test_an_exercise_stays_while_the_pointer_asks_about_the_board(dm):
    dm.screen.exercise = "Walk round the wall."
    dm.hover((2, 2))
    assert dm.screen.question
    assert "exercise" in [spot.name for spot in dm.shell.page.hotspots]
    dm.click("close")
    assert "exercise" not in [spot.name for spot in dm.shell.page.hotspots]
